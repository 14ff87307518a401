//! The licences of what is linked in, which ask to travel with it.

use crate::android;
use crate::generate::page;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::Path;
use xshell::{Shell, cmd};

const OURS: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];
const PAGE: &str = "samebits-check-web";
pub const THIRD_PARTY: &str = "LICENSE-THIRD-PARTY";

/// These come with the compilers, and not from a crate.
const RUNTIMES: &str = "==== Rust's standard library

Copyright The Rust Project Developers. Licensed under MIT OR Apache-2.0.

==== LLVM's compiler-rt, libc++ and libunwind, where they are linked in

Licensed under Apache-2.0 WITH LLVM-exception; see https://llvm.org/LICENSE.txt

";

pub fn copy_ours(shell: &Shell, folder: &Path) -> Result<()> {
    let folder = shell.create_dir(folder)?;
    OURS.iter().try_for_each(|file| Ok(shell.copy_file(file, &folder)?))
}

/// For `target`, with the Android build and the web page that come with it.
pub fn of_checker(shell: &Shell, target: &str) -> Result<String> {
    of(shell, &["samebits-check", PAGE], &[target, android::TARGET, page::TARGET])
}

pub fn of_page(shell: &Shell) -> Result<String> {
    of(shell, &[PAGE], &[page::TARGET])
}

pub fn of_python_package(shell: &Shell, target: &str) -> Result<String> {
    of(shell, &["samebits-py"], &[target])
}

/// The texts of all that any of `packages` links on any of `targets`.
fn of(shell: &Shell, packages: &[&str], targets: &[&str]) -> Result<String> {
    let linked = cmd!(shell, "cargo tree --locked --edges normal,no-proc-macro --prefix none")
        .args(["--format", "{p}"])
        .args(packages.iter().map(|package| format!("--package={package}")))
        .args(targets.iter().map(|target| format!("--target={target}")))
        .read()?;
    let metadata = cmd!(shell, "cargo metadata --locked --format-version 1").read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;

    let mut users_of_text = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("cargo metadata lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let label = format!("{} v{}", field("name"), field("version"));
        // The line of one of our own crates goes on with its path.
        if !linked.lines().any(|line| line == label) {
            continue;
        }
        let folder = Path::new(field("manifest_path")).with_file_name("");
        let mut files = shell.read_dir(&folder)?;
        // That of the C++ which glslang-sys builds in.
        files.push(folder.join("native/glslang/LICENSE.txt"));
        files.retain(|file| file.is_file() && is_licence(file));
        let mut texts =
            files.iter().map(|it| shell.read_file(it)).collect::<Result<Vec<_>, _>>()?;
        if texts.is_empty() {
            let (licence, home) = (field("license"), field("repository"));
            texts.push(format!("Licensed under {licence}; see {home}\n"));
        }
        for text in texts {
            users_of_text.entry(text).or_default().push(label.clone());
        }
    }
    let section = |(text, users): (_, Vec<_>)| format!("==== {}\n\n{text}\n", users.join(", "));
    Ok(RUNTIMES.to_owned() + &users_of_text.into_iter().map(section).collect::<String>())
}

fn is_licence(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
}
