//! Rust toolchains for other targets.

use crate::workspace;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use xshell::{Shell, cmd};

/// The conda-forge release that has the most standard libraries prebuilt.
const CONDA_RUST: &str = "1.93.1";
const CONDA_TARGETS: &[&str] = &[
    "aarch64-apple-darwin",
    "aarch64-linux-android",
    "aarch64-unknown-linux-gnu",
    "wasm32-unknown-unknown",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
];

/// Lets the `cargo` that `shell` starts build for `targets`; an item may name several.
///
/// Where `rustup target add` fails, `fallback/cargo` goes first on the `PATH`. It uses conda-forge's
/// Rust, which has `std` for [`CONDA_TARGETS`] and builds `core`, or `$FALLBACK_CRATE`, for the rest.
pub fn targets(shell: &Shell, targets: &[&str]) -> Result<()> {
    for target in targets.iter().flat_map(|names| names.split(' ')) {
        let fallbacks = shell.var("FALLBACK_TARGETS").unwrap_or_default();
        let has_fallback = fallbacks.split(' ').any(|it| it == target);
        if has_fallback || is_installed(shell, target)? || add_with_rustup(shell, target) {
            continue;
        }
        let is_prebuilt = CONDA_TARGETS.contains(&target);
        let library = if is_prebuilt { &format!("rust-std-{target}") } else { "rust-src" };
        let prefix = conda_toolchain(shell, library).with_context(|| {
            format!("neither `rustup target add {target}` nor micromamba could install that target")
        })?;
        eprintln!("Using conda-forge's Rust {CONDA_RUST} for {target}");
        shell.set_var("USUAL_CARGO", env!("CARGO"));
        shell.set_var("FALLBACK_RUST", prefix);
        shell.set_var("FALLBACK_TARGETS", format!("{fallbacks} {target}"));
        let stand_in = workspace::root().join("tools/xtask/src/install/fallback");
        shell.set_var("PATH", workspace::path_with(shell, [stand_in])?);
    }
    Ok(())
}

/// rustup's minimal profile comes without these.
pub fn linters(shell: &Shell) -> Result<()> {
    for (component, command) in [("rustfmt", "fmt"), ("clippy", "clippy")] {
        let version = cmd!(shell, "cargo {command} --version").ignore_stdout().ignore_stderr();
        if version.quiet().run().is_err() {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

/// The program, in the version of the crate that the page is built with.
pub fn wasm_bindgen(shell: &Shell) -> Result<PathBuf> {
    let id = cmd!(shell, "cargo pkgid wasm-bindgen").read()?;
    let version = id.rsplit('@').next().unwrap_or_default();
    let root = workspace::tools().join(format!("wasm-bindgen-{version}"));
    if !root.join("bin").exists() {
        cmd!(
            shell,
            "cargo install --debug wasm-bindgen-cli@{version} --bin wasm-bindgen --root {root}"
        )
        .run()?;
    }
    Ok(root.join("bin/wasm-bindgen"))
}

fn is_installed(shell: &Shell, target: &str) -> Result<bool> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {target}").read()?;
    Ok(Path::new(&libraries).exists())
}

fn add_with_rustup(shell: &Shell, target: &str) -> bool {
    // A server that does not answer costs a whole timeout, so it is asked only once.
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    if HAS_FAILED.load(Ordering::Relaxed) {
        return false;
    }
    eprintln!("Installing with rustup: {target}");
    let add = cmd!(shell, "rustup target add {target}")
        .env("RUSTUP_DOWNLOAD_TIMEOUT", "30")
        .env("RUSTUP_MAX_RETRIES", "1");
    let is_added = add.quiet().run().is_ok();
    HAS_FAILED.store(!is_added, Ordering::Relaxed);
    is_added
}

/// The prefix of conda-forge's Rust, with the package `library` beside it.
fn conda_toolchain(shell: &Shell, library: &str) -> Result<PathBuf> {
    let prefix = workspace::tools().join(format!("rust-{CONDA_RUST}"));
    let records = shell.create_dir(prefix.join("conda-meta"))?;
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    for package in ["rust", &format!("rust-std-{host}"), library] {
        let record = format!("{package}-{CONDA_RUST}-");
        let is_record = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&record))
        };
        if !shell.read_dir(&records)?.iter().any(is_record) {
            eprintln!("Installing with micromamba into {}: {package}", prefix.display());
            // The dependencies are a C toolchain, and the system has one.
            cmd!(shell, "micromamba install --yes --quiet --no-deps --prefix {prefix}")
                .args(["--channel", "conda-forge", &format!("{package}={CONDA_RUST}")])
                .quiet()
                .run()?;
        }
    }
    Ok(prefix)
}
