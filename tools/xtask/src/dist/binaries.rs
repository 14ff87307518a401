//! Compiling for a platform, so that the result also runs on its older systems.

use super::platform::{GLIBC, MACOS, Platform};
use crate::install::{self, apt, python};
use crate::{android, python_package, workspace};
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// What a platform's packages are made around.
pub struct Binaries {
    pub checker: PathBuf,
    pub android_checker: PathBuf,
    /// The wheel of `samebits`, as maturin leaves it.
    pub python_wheel: PathBuf,
}

pub fn build(shell: &Shell, platform: Platform) -> Result<Binaries> {
    let android_checker = android::build(shell)?;
    let target = &platform.rust_target();
    install::rust::targets(shell, &[target])?;
    let options = ["--locked", "--package", "samebits-check", "--profile", "dist"];
    let mut maturin_options = vec!["--target", target];
    if platform.system == "linux" {
        if platform.processor != std::env::consts::ARCH {
            apt::ensure(&[&format!("crossbuild-essential-{}", debian_name(platform))])?;
        }
        let zig =
            python::environment(shell, "zig", &["cargo-zigbuild==0.24.1", "ziglang==0.15.2"])?;
        shell.set_var("PATH", workspace::path_with(shell, [zig.clone()])?);
        shell.set_var("CARGO_ZIGBUILD_PYTHON_PATH", zig.join("python"));
        cmd!(shell, "cargo zigbuild --target {target}.{GLIBC} {options...}").run()?;
        maturin_options.extend(["--zig", "--compatibility", "manylinux2014"]);
    } else {
        shell.set_var("MACOSX_DEPLOYMENT_TARGET", MACOS);
        // Then Windows needs no Visual C++ runtime.
        let runtime = "target.x86_64-pc-windows-msvc.rustflags=['-Ctarget-feature=+crt-static']";
        cmd!(shell, "cargo build --target {target} {options...} --config {runtime}").run()?;
    }
    let built = workspace::target().join(target);
    Ok(Binaries {
        checker: built.join(format!("dist/samebits-check{EXE_SUFFIX}")),
        android_checker,
        python_wheel: python_wheel(shell, &maturin_options, &built.join("wheel"))?,
    })
}

fn python_wheel(shell: &Shell, options: &[&str], folder: &Path) -> Result<PathBuf> {
    let maturin = python_package::tools(shell)?.join("maturin");
    shell.remove_path(folder)?;
    // It would pass over the `cargo` on the path, which may be the one that has this target.
    cmd!(shell, "{maturin} build --locked --release {options...} --out {folder}")
        .env_remove("CARGO")
        .run()?;
    workspace::only_file(shell, folder)
}

fn debian_name(platform: Platform) -> &'static str {
    if platform.processor == "aarch64" { "arm64" } else { "amd64" }
}
