//! Node.js, .NET and actionlint.

use crate::workspace;
use anyhow::{Context, Result};
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// Debian's is too old for ESLint.
const NODE: &str = "nodejs=22";

/// The last that brings .NET Standard 2.1 with it. Later ones download it from NuGet.
const DOTNET: &str = "dotnet-sdk=8.0.408";

pub fn node(shell: &Shell) -> Result<()> {
    if cmd!(shell, "npm --version").ignore_stdout().quiet().run().is_err() {
        shell.set_var("PATH", workspace::path_with(shell, [conda(shell, NODE)?.join("bin")])?);
    }
    Ok(())
}

/// Puts the programs of package.json on the path.
pub fn node_modules(shell: &Shell) -> Result<()> {
    node(shell)?;
    let (wanted, record) = (shell.read_file("package-lock.json")?, "node_modules/.installed");
    if !shell.read_file(record).is_ok_and(|installed| installed == wanted) {
        cmd!(shell, "npm ci --ignore-scripts --no-audit --no-fund").run()?;
        shell.write_file(record, wanted)?;
    }
    let programs = workspace::root().join("node_modules/.bin");
    shell.set_var("PATH", workspace::path_with(shell, [programs])?);
    Ok(())
}

/// Puts `dotnet` on the path. It asks no server for anything, and leaves none running.
pub fn dotnet(shell: &Shell) -> Result<()> {
    let root = conda(shell, DOTNET)?.join("lib/dotnet");
    shell.set_var("PATH", workspace::path_with(shell, [root.clone()])?);
    shell.set_var("DOTNET_ROOT", root);
    for name in [
        "DOTNET_CLI_TELEMETRY_OPTOUT",
        "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE",
        "DOTNET_NOLOGO",
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT",
        "MSBUILDDISABLENODEREUSE",
    ] {
        shell.set_var(name, "1");
    }
    for name in ["DOTNET_GENERATE_ASPNET_CERTIFICATE", "NuGetAudit", "UseSharedCompilation"] {
        shell.set_var(name, "false");
    }
    Ok(())
}

pub fn actionlint(shell: &Shell) -> Result<PathBuf> {
    Ok(conda(shell, "actionlint=1.7.12")?.join("bin/actionlint"))
}

/// The prefix of one of conda-forge's packages.
fn conda(shell: &Shell, package: &str) -> Result<PathBuf> {
    let prefix = workspace::tools().join(package.replace('=', "-"));
    let record = prefix.join("installed");
    if !record.exists() {
        eprintln!("Installing with micromamba into {}: {package}", prefix.display());
        shell.remove_path(&prefix)?;
        cmd!(
            shell,
            "micromamba create --yes --quiet --prefix {prefix} --channel conda-forge {package}"
        )
        .quiet()
        .run()
        .with_context(|| format!("could not install {package} with micromamba"))?;
        shell.write_file(record, "")?;
    }
    Ok(prefix)
}
