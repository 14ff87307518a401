//! The packages that are the same for every system.

use super::{archive, licences};
use crate::generate::page;
use crate::install::{apt, runtimes};
use crate::workspace::VERSION;
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

pub fn pack(shell: &Shell, out: &Path) -> Result<()> {
    runtimes::node(shell)?;
    cmd!(shell, "npm pack --silent --pack-destination {out}").ignore_stdout().run()?;
    runtimes::dotnet(shell)?;
    cmd!(shell, "dotnet pack csharp --verbosity quiet --output {out}").run()?;

    let page = format!("samebits-check-{VERSION}.html");
    shell.copy_file(page::PATH, out.join(&page))?;
    shell.write_file(out.join(page + ".LICENSE.txt"), licences::of_page(shell)?)?;
    shaders(shell, out)
}

/// With the inline C header. The other one is of no use without its library.
fn shaders(shell: &Shell, out: &Path) -> Result<()> {
    apt::ensure(&["cmake"])?;
    let stage = tempfile::tempdir()?;
    let name = format!("samebits-shaders-{VERSION}");
    let top = stage.path().join(&name);
    licences::copy_ours(shell, &top)?;
    for file in shell.read_dir("include")?.iter().filter(|it| !it.ends_with("samebits.h")) {
        shell.copy_file(file, &top)?;
    }
    archive::compress(shell, &top, &out.join(name + ".zip"))
}
