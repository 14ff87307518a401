//! The packages of a release, and a user who has downloaded them and has no Rust.

use crate::phone;
use std::env::{self, consts::ARCH};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::thread;
use test_support::checker::{self, Sandbox};
use test_support::repository;
use xtask::dist::{self, binaries::Binaries, platform};
use xtask::{android, python_package, workspace};

/// `PACKAGES` may name what `cargo xtask dist` built.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| match env::var_os("PACKAGES") {
    Some(folder) => workspace::root().join(folder),
    None => pack_quickly().unwrap(),
});

/// Around the checker that the tests have built. Those for users compile it twice more.
fn pack_quickly() -> anyhow::Result<PathBuf> {
    let (_turn, shell) = (phone::take_turn(), &workspace::shell()?);
    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("packages");
    shell.remove_path(&out)?;
    shell.create_dir(&out)?;
    let here = platform::ALL.into_iter().find(|it| it.is_built_here() && it.processor == ARCH);
    // The wheel keeps only one core busy.
    let wheel = thread::spawn(|| python_package::wheel(&workspace::shell()?));
    dist::pack_portable(&out)?;
    let binaries = Binaries {
        checker: checker::executable(),
        android_checker: android::build(shell)?,
        python_wheel: wheel.join().unwrap()?,
    };
    dist::pack(shell, here.unwrap(), &binaries, &out)?;
    dist::write_checksums(shell, &out)?;
    Ok(out)
}

/// The folder holds the packages that suit this system, and the stand-in phone is connected.
pub fn user() -> Sandbox {
    let user = phone::connect(Sandbox::empty());
    let other = if ARCH == "aarch64" { "x86_64" } else { "aarch64" };
    for file in FOLDER.read_dir().unwrap().map(Result::unwrap) {
        if !file.file_name().to_string_lossy().contains(other) {
            std::os::unix::fs::symlink(file.path(), user.path(file.file_name())).unwrap();
        }
    }
    let path = user.script(r#"printf %s "$PATH""#).stdout;
    let has_rust = |folder: &PathBuf| ["cargo", "rustc"].iter().any(|it| folder.join(it).exists());
    let path = env::join_paths(env::split_paths(&path).filter(|it| !has_rust(it))).unwrap();
    let [bin, home] = ["bin", "home"].map(|it| user.path(it));
    user.env("PATH", path)
        .env("REPOSITORY", repository::path(""))
        .env("PIPX_BIN_DIR", bin)
        .env("PIPX_HOME", home.join("pipx"))
        .env("PRE_COMMIT_HOME", home.join("pre-commit"))
        .env("NUGET_PACKAGES", home.join("nuget"))
}
