//! The committed web page. Its last line records the digest of its sources.

use crate::install::{self, runtimes};
use crate::workspace;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

pub const PATH: &str = "vulkan-check/data/page.html";
const CRATE: &str = "vulkan-check/web";
pub const TARGET: &str = "wasm32-unknown-unknown";
const LARGEST: usize = 2_000_000;

const SOURCES: [&str; 11] = [
    "core/src",
    "include/samebits.glsl",
    "include/samebits.wgsl",
    "tools/xtask/src/generate/page.rs",
    "vulkan-check/model/data",
    "vulkan-check/model/harness",
    "vulkan-check/model/src",
    "vulkan-check/model/templates",
    "vulkan-check/web/page",
    "vulkan-check/web/src",
    "vulkan-check/web/templates",
];

pub fn is_current(shell: &Shell) -> Result<bool> {
    let record = record()?;
    Ok(shell.read_file(PATH).is_ok_and(|page| page.ends_with(&record)))
}

fn record() -> Result<String> {
    let mut digest = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
    for source in SOURCES {
        for entry in walkdir::WalkDir::new(workspace::root().join(source)).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.')
            {
                digest.update(std::fs::read(entry.path())?);
            }
        }
    }
    Ok(format!("<!-- sources {} -->\n", BASE64_STANDARD.encode(digest.finalize())))
}

pub fn build(shell: &Shell) -> Result<()> {
    let folder = workspace::target().join("page");
    let wasm = bound_wasm(shell, &folder)?;
    runtimes::node_modules(shell)?;
    let bundle = |file: &str, option: &str| {
        // Its glue looks for the wasm by its own address only when it is given none.
        let options =
            ["--bundle", "--minify", "--target=safari15", "--define:import.meta.url=null"];
        cmd!(
            shell,
            "esbuild {CRATE}/page/{file} {options...} {option} --alias:#model={folder}/model.js"
        )
        .arg("--tsconfig-raw={}")
        .read()
    };
    let style = shell.read_file("vulkan-check/model/templates/page.css")?;
    let mut page = shell.read_file(format!("{CRATE}/page/index.html"))?;
    for (mark, text) in [
        // Reports' colours come first in them, and this must not be taken for one.
        ("STYLE", style.replace(": #fff;", ": white;") + &bundle("style.css", "--charset=utf8")?),
        ("RUNNER", bundle("runner.js", "--global-name=runner")?),
        ("PAGE", bundle("page.js", "--format=esm")?),
        ("WASM", BASE64_STANDARD.encode(wasm)),
    ] {
        page = page.replace(&format!("/* @{mark}@ */"), &text);
    }
    ensure!(page.len() < LARGEST, "the page has {} bytes, and must stay under 2 MB", page.len());
    eprintln!("Writing {PATH} ({:.1} MB)", page.len() as f64 / 1e6);
    Ok(shell.write_file(PATH, page + &record()?)?)
}

/// Leaves the glue in `folder`, and its types in the crate.
fn bound_wasm(shell: &Shell, folder: &std::path::Path) -> Result<Vec<u8>> {
    install::rust::targets(shell, &[TARGET])?;
    // Messages of panics would otherwise hold the builder's own paths.
    let home = dirs::home_dir().context("there is no home folder")?;
    let cargo_home = shell.var_os("CARGO_HOME").map_or(home.join(".cargo"), Into::into);
    let mut renamed = vec![(cargo_home.clone(), "cargo"), (workspace::root().into(), "samebits")];
    let registries = shell.read_dir(cargo_home.join("registry/src"))?;
    renamed.extend(registries.into_iter().map(|it| (it, "crates")));
    let flags =
        renamed.iter().map(|(path, name)| format!("--remap-path-prefix={}={name}", path.display()));
    cmd!(
        shell,
        "cargo build --locked --package samebits-check-web --profile web --target {TARGET}"
    )
    .env("CARGO_ENCODED_RUSTFLAGS", Vec::from_iter(flags).join("\x1f"))
    .run()?;

    let built = workspace::target().join(TARGET).join("web/samebits_check_web.wasm");
    let bindgen = install::rust::wasm_bindgen(shell)?;
    cmd!(shell, "{bindgen} {built} --target web --out-name model --out-dir {folder}")
        .args(["--remove-name-section", "--remove-producers-section"])
        .quiet()
        .run()?;
    shell.copy_file(folder.join("model.d.ts"), CRATE)?;
    Ok(shell.read_binary_file(folder.join("model_bg.wasm"))?)
}

#[test]
fn the_page_is_current() -> Result<()> {
    assert!(is_current(&workspace::shell()?)?, "{PATH} is stale: run `cargo xtask web`");
    Ok(())
}
