//! Python environments.

use super::apt;
use crate::workspace;
use anyhow::Result;
use std::path::PathBuf;
use xshell::{Shell, cmd};

/// The `bin` folder of the environment `name`, which holds the given pip requirements.
pub fn environment(shell: &Shell, name: &str, requirements: &[&str]) -> Result<PathBuf> {
    let folder = workspace::tools().join("python").join(name);
    let bin = folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let record = folder.join("requirements.txt");
    let wanted = requirements.join("\n");
    if shell.read_file(&record).is_ok_and(|installed| installed == wanted) {
        return Ok(bin);
    }
    apt::ensure(&["python3", "python3-venv"])?;
    eprintln!("Installing with pip into {}: {}", folder.display(), requirements.join(" "));
    cmd!(shell, "python3 -m venv {folder}").quiet().run()?;
    cmd!(shell, "{bin}/python -m pip install --quiet --no-compile {requirements...}")
        .quiet()
        .run()?;
    shell.write_file(record, wanted)?;
    Ok(bin)
}
