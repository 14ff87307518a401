//! `cargo xtask dist`: the packages of a release, for those who have no Rust.

mod archive;
pub mod binaries;
mod licences;
pub mod platform;
mod portable;
mod wheels;

use crate::workspace;
use anyhow::{Result, ensure};
use binaries::Binaries;
use clap::builder::PossibleValuesParser;
use platform::Platform;
use sha2::{Digest, Sha256};
use std::path::Path;
use xshell::Shell;

const PORTABLE: &str = "portable";

#[derive(clap::Args)]
pub struct Args {
    /// What to pack; by default, all that this system can build
    #[arg(value_parser = parts())]
    parts: Vec<String>,
}

fn parts() -> PossibleValuesParser {
    PossibleValuesParser::new(platform::ALL.map(|it| it.name).into_iter().chain([PORTABLE]))
}

pub fn run(shell: &Shell, Args { parts }: &Args) -> Result<()> {
    let is_chosen = |it: &Platform| match parts.is_empty() {
        true => it.is_built_here(),
        false => parts.iter().any(|part| part == it.name),
    };
    let platforms: Vec<_> = platform::ALL.into_iter().filter(is_chosen).collect();
    for it in &platforms {
        ensure!(it.is_built_here(), "{} can be built only on {}", it.name, it.system);
    }

    let out = &workspace::target().join("packages");
    shell.remove_path(out)?;
    shell.create_dir(out)?;
    if parts.is_empty() || parts.iter().any(|part| part == PORTABLE) {
        pack_portable(out)?;
    }
    for platform in platforms {
        // Each has a shell of its own, so that its variables reach no other.
        let shell = &workspace::shell()?;
        pack(shell, platform, &binaries::build(shell, platform)?, out)?;
    }
    print!("In {}:\n{}", out.display(), write_checksums(shell, out)?);
    Ok(())
}

pub fn pack_portable(out: &Path) -> Result<()> {
    portable::pack(&workspace::shell()?, out)
}

pub fn pack(shell: &Shell, platform: Platform, binaries: &Binaries, out: &Path) -> Result<()> {
    // The archive's C library links nothing but core, so the checker's licences cover it.
    let linked = licences::of_checker(shell, &platform.rust_target())?;
    archive::pack(shell, platform, binaries, &linked, out)?;
    wheels::checker(shell, platform, binaries, &linked, out)?;
    wheels::library(shell, platform, binaries, out)
}

/// As `sha256sum --check` reads them.
pub fn write_checksums(shell: &Shell, folder: &Path) -> Result<String> {
    let mut lines = String::new();
    for file in shell.read_dir(folder)? {
        let digest = Sha256::digest(shell.read_binary_file(&file)?);
        lines.extend(digest.iter().map(|byte| format!("{byte:02x}")));
        lines += &format!("  {}\n", file.strip_prefix(folder)?.display());
    }
    shell.write_file(folder.join("SHA256SUMS"), &lines)?;
    Ok(lines)
}
