//! A platform's two wheels: the Python package, and the checker for pipx and pre-commit.

use super::binaries::Binaries;
use super::licences;
use super::platform::Platform;
use crate::workspace::{self, VERSION};
use crate::{android, python_package};
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

const CHECKER_METADATA: &str = include_str!("checker-metadata.txt");

/// maturin's wheel, with the licences of what it links.
pub fn library(shell: &Shell, platform: Platform, binaries: &Binaries, out: &Path) -> Result<()> {
    let stage = tempfile::tempdir()?;
    let (wheel, folder) = (python_package::tools(shell)?.join("wheel"), stage.path());
    cmd!(shell, "{wheel} unpack --dest {folder}").arg(&binaries.python_wheel).quiet().read()?;
    let top = workspace::only_file(shell, folder)?;
    let metadata = top.join(format!("samebits-{VERSION}.dist-info/METADATA"));
    let listed = format!("\nLicense-File: {}\n", licences::THIRD_PARTY);
    shell.write_file(&metadata, shell.read_file(&metadata)?.replacen('\n', &listed, 1))?;
    let linked = licences::of_python_package(shell, &platform.rust_target())?;
    pack(shell, &top, "samebits", &linked, out)
}

/// It holds no Python. pip puts both programs in one folder, where the first finds the second.
pub fn checker(
    shell: &Shell,
    platform: Platform,
    binaries: &Binaries,
    third_party: &str,
    out: &Path,
) -> Result<()> {
    let stage = tempfile::tempdir()?;
    let top = stage.path();
    let scripts = shell.create_dir(top.join(format!("samebits_check-{VERSION}.data/scripts")))?;
    shell.copy_file(&binaries.checker, &scripts)?;
    shell.copy_file(&binaries.android_checker, scripts.join(android::BINARY))?;

    let info = top.join(format!("samebits_check-{VERSION}.dist-info"));
    shell.write_file(info.join("METADATA"), CHECKER_METADATA.replace("VERSION", VERSION))?;
    let tag = platform.wheel_tag();
    let format = "Wheel-Version: 1.0\nGenerator: cargo xtask dist\nRoot-Is-Purelib: false";
    shell.write_file(info.join("WHEEL"), format!("{format}\nTag: py3-none-{tag}\n"))?;
    pack(shell, top, "samebits_check", third_party, out)
}

fn pack(shell: &Shell, top: &Path, name: &str, third_party: &str, out: &Path) -> Result<()> {
    let folder = top.join(format!("{name}-{VERSION}.dist-info/licenses"));
    licences::copy_ours(shell, &folder)?;
    shell.write_file(folder.join(licences::THIRD_PARTY), third_party)?;
    let wheel = python_package::tools(shell)?.join("wheel");
    Ok(cmd!(shell, "{wheel} pack --dest-dir {out} {top}").quiet().ignore_stdout().run()?)
}
