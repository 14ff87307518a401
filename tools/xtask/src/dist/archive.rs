//! A platform's archive: the checker, the C library, include/ and the manual.

use super::binaries::Binaries;
use super::licences;
use super::platform::Platform;
use crate::{android, c_library, workspace};
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

/// It unpacks to one folder, which is also a CMake prefix.
pub fn pack(
    shell: &Shell,
    platform: Platform,
    binaries: &Binaries,
    third_party: &str,
    out: &Path,
) -> Result<()> {
    let target = platform.rust_target();
    let name = format!("samebits-{}-{target}", workspace::VERSION);
    let stage = tempfile::tempdir()?;
    let top = stage.path().join(&name);

    c_library::install(shell, &target, &platform.cmake_options(), &top)?;
    let bin = shell.create_dir(top.join("bin"))?;
    shell.copy_file(&binaries.checker, &bin)?;
    shell.copy_file(&binaries.android_checker, bin.join(android::BINARY))?;
    cmd!(shell, "cmake -E copy README.md CONTRIBUTING.md {top}").quiet().run()?;
    for folder in ["docs", "include"] {
        cmd!(shell, "cmake -E copy_directory {folder} {top}/{folder}").quiet().run()?;
    }
    licences::copy_ours(shell, &top)?;
    shell.write_file(top.join(licences::THIRD_PARTY), third_party)?;

    let extension = if platform.system == "windows" { "zip" } else { "tar.gz" };
    compress(shell, &top, &out.join(format!("{name}.{extension}")))
}

/// CMake's tar is the same on every system, and writes zip files too.
pub fn compress(shell: &Shell, folder: &Path, archive: &Path) -> Result<()> {
    let is_zip = archive.extension().is_some_and(|it| it == "zip");
    let (mode, format) = if is_zip { ("cf", "--format=zip") } else { ("czf", "--format=gnutar") };
    let _beside = shell.push_dir(folder.join(".."));
    let name = folder.file_name();
    Ok(cmd!(shell, "cmake -E tar {mode} {archive} {format} {name...}").quiet().run()?)
}
