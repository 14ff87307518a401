//! Formatting, lints and types.

use crate::bench::NOISE_PEERS;
use crate::generate::pack;
use crate::{install, workspace};
use anyhow::Result;
use xshell::{Shell, cmd};

/// It belongs to no crate.
const NEIGHBOUR: &str = "tests/c/neighbour.rs";

pub fn run(shell: &Shell) -> Result<()> {
    install::rust::linters(shell)?;
    install::cpp_compiler()?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "rustfmt --check --edition 2024 vulkan-check/shaders/src/main.rs {NEIGHBOUR}")
        .run()?;
    python(shell)?;
    javascript(shell)?;
    csharp(shell)?;
    let actionlint = install::runtimes::actionlint(shell)?;
    cmd!(shell, "{actionlint}").run()?;
    // `--all-targets` leaves out the tests that plain `cargo test` does not run.
    cmd!(shell, "cargo clippy --locked --workspace --all-features --lib --bins --examples")
        .args(["--tests", "--test", "*", "--keep-going", "--", "-D", "warnings"])
        .run()?;
    let folder = workspace::target();
    cmd!(shell, "clippy-driver {NEIGHBOUR} --edition 2024 --crate-type lib -D warnings")
        .args(["--emit", "metadata", "--out-dir"])
        .arg(folder)
        .run()?;
    cmd!(shell, "cargo fmt --check --manifest-path {NOISE_PEERS}").run()?;
    // FastNoise2 would take minutes to build.
    cmd!(shell, "cargo clippy --locked --no-default-features --manifest-path {NOISE_PEERS}")
        .env("CARGO_TARGET_DIR", workspace::target())
        .args(["--", "-D", "warnings"])
        .run()?;
    // The shaders' crate is outside the workspace.
    pack::Sources::new()?.lint(shell)
}

/// The settings are in pyproject.toml.
fn python(shell: &Shell) -> Result<()> {
    let tools = ["ruff==0.17.8", "mypy==2.5.0", "numpy==2.4.6"];
    let bin = install::python::environment(shell, "lint", &tools)?;
    cmd!(shell, "{bin}/ruff format --check").run()?;
    cmd!(shell, "{bin}/ruff check").run()?;
    cmd!(shell, "{bin}/mypy").run()?;
    // In the run above, its stub stood in for it.
    cmd!(shell, "{bin}/mypy py/python/samebits/_kernels.py").run()?;
    Ok(())
}

fn javascript(shell: &Shell) -> Result<()> {
    install::runtimes::node_modules(shell)?;
    cmd!(shell, "prettier --check **/*.js **/*.mjs js/example vulkan-check/web/page").run()?;
    cmd!(shell, "eslint --max-warnings 0").run()?;
    cmd!(shell, "tsc --project js --noEmit --emitDeclarationOnly false").run()?;
    cmd!(shell, "tsc --project vulkan-check/web").run()?;
    Ok(cmd!(shell, "publint --strict").run()?)
}

/// The build runs .NET's analysers, and the tests' runner builds the package too.
fn csharp(shell: &Shell) -> Result<()> {
    install::runtimes::dotnet(shell)?;
    for folder in ["csharp", "tests"] {
        cmd!(shell, "dotnet format whitespace {folder} --folder --verify-no-changes").run()?;
    }
    Ok(cmd!(shell, "dotnet build tests/ports/csharp -warnaserror").run()?)
}
