//! Building the C library.

use crate::install::apt;
use crate::workspace;
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

/// Builds the libraries with CMake, and installs them with the headers and the shaders.
pub fn install(shell: &Shell, target: &str, options: &[String], prefix: &Path) -> Result<()> {
    apt::ensure(&["cmake gcc libc6-dev make"])?;
    let build = workspace::target().join(target).join("cmake");
    // Cargo then builds in the workspace's folder, and so only once.
    let reuse = format!("-DSAMEBITS_CARGO_TARGET_DIR={}", workspace::target().display());
    cmd!(shell, "cmake -S . -B {build} -DCMAKE_INSTALL_LIBDIR=lib {reuse} {options...}")
        .ignore_stdout()
        .run()?;
    cmd!(shell, "cmake --build {build} --config Release").run()?;
    cmd!(shell, "cmake --install {build} --prefix {prefix}").ignore_stdout().run()?;
    Ok(())
}
