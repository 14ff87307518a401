//! Building the Python package, and installing it as a user would.

use crate::{install, workspace};
use anyhow::Result;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The folder of the programs `maturin` and `wheel`.
pub fn tools(shell: &Shell) -> Result<PathBuf> {
    install::python::environment(shell, "build", &["maturin==1.17.0", "wheel==0.48.0"])
}

/// Builds the sdist, and then the wheel from it, which shows that the sdist is complete.
pub fn wheel(shell: &Shell) -> Result<PathBuf> {
    let bin = tools(shell)?;
    let folder = workspace::target().join("python");
    let [sdists, source, wheels] = ["sdist", "source", "wheel"].map(|name| folder.join(name));

    shell.remove_path(&folder)?;
    cmd!(shell, "{bin}/maturin sdist --out {sdists}").run()?;
    let sdist = workspace::only_file(shell, &sdists)?;
    shell.create_dir(&source)?;
    // With today's dates (-m): by the sdist's fixed ones, cargo would take an old build as fresh.
    cmd!(shell, "tar -xzmf {sdist} --strip-components 1 -C {source}").run()?;
    cmd!(shell, "{bin}/python -m pip wheel --quiet --no-deps --wheel-dir {wheels} {source}")
        .env("CARGO_TARGET_DIR", workspace::target())
        .run()?;
    workspace::only_file(shell, &wheels)
}

/// The interpreter of the environment `name`, which holds `wheel` and the pip requirements.
pub fn install(shell: &Shell, wheel: &Path, name: &str, requirements: &[&str]) -> Result<PathBuf> {
    let python = install::python::environment(shell, name, requirements)?.join("python");
    cmd!(shell, "{python} -m pip install --quiet --no-deps --force-reinstall {wheel}").run()?;
    Ok(python)
}
