//! The packages as users get them: from a git URL, and from `cargo package`.

use test_support::{checker::Sandbox, checkout, repository};

/// The checker's own crates are published with it.
const LIBRARIES: [&str; 5] = [
    "samebits",
    "samebits-check-devices",
    "samebits-check-lint",
    "samebits-check-model",
    "samebits-check-spirv",
];

const FIRMWARE: &str = "#![no_std]
pub fn flicker(levels: &mut [f32; 16], tick: u32) -> f32 {
    samebits::batch::random(7, tick.into(), levels);
    samebits::value_noise([levels[0], 0.5], tick)
}";

/// Builds share one folder. Optimising would cost minutes, and prove no more.
fn user() -> Sandbox {
    checkout::sandbox()
        .env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/unoptimised"))
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
}

/// `command`, which `page` must show, with the address of the user's checkout.
fn documented(user: &Sandbox, page: &str, command: &str) -> String {
    assert!(repository::read(page).contains(command), "{page} lacks `{command}`");
    command.replace("URL", &checkout::url(user))
}

#[test]
fn cargo_installs_the_checker_from_git() {
    let user = user();
    let install =
        documented(&user, "docs/install.md", "cargo install --locked --git URL samebits-check");
    user.script(&format!("{install} --root installed")).exits(0);
    let check = user.script("installed/bin/samebits-check --kernel=cell_hash");
    check.exits(0).prints(&["The promises held"]);
}

#[test]
fn firmware_takes_the_crate_from_git() {
    let user = user().with("lib.rs", FIRMWARE);
    let add = documented(&user, "docs/rust.md", "cargo add samebits --git URL");
    user.script("cargo new --lib firmware; mv lib.rs firmware/src").exits(0);
    user.script(&format!("cd firmware; {add}; cargo build --target thumbv6m-none-eabi")).exits(0);
}

#[test]
fn pip_installs_the_package_from_git() {
    let user = user();
    let install = documented(&user, "docs/install.md", "pip install git+URL");
    user.script(&format!("python3 -m venv venv; venv/bin/{install}")).exits(0);
    let hash = user.script("venv/bin/python -c 'import samebits; print(hex(samebits.pcg(0)))'");
    assert_eq!(hash.exits(0).stdout, "0x7bb2fe2\n");
}

/// Cargo's own verification would compile the dependencies again for each crate.
#[test]
fn the_checker_builds_from_the_published_archives_alone() {
    let (user, version) = (user(), env!("CARGO_PKG_VERSION"));
    let packages = LIBRARIES.map(|name| format!("--package {name} ")).concat();
    let patch = |name| format!(r#"--config 'patch.crates-io.{name}.path="../{name}-{version}"' "#);
    let patches = LIBRARIES.map(patch).concat();
    let script = format!(
        "cd samebits
        cargo package --locked --no-verify --target-dir ../archives {packages} -p samebits-check
        cd ../archives
        for archive in package/*.crate; do tar -xzmf $archive; done
        cd samebits-check-{version}
        cargo run --release {patches} -- --kernel=cell_hash"
    );
    user.script(&script).exits(0).prints(&["The promises held"]);
}
