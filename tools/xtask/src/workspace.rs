//! Where things are, and how commands are started there.

use anyhow::{Context, Result};
pub use codegen::root;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{ExitCode, ExitStatus};
use xshell::Shell;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Cargo's build folder.
pub fn target() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), |dir| root().join(dir))
}

/// Where downloaded tools are kept. They outlive `cargo clean`, and checkouts share them.
pub fn tools() -> PathBuf {
    dirs::cache_dir().unwrap_or_else(target).join("samebits")
}

/// A shell in the workspace's root.
pub fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    Ok(shell)
}

pub fn only_file(shell: &Shell, folder: &Path) -> Result<PathBuf> {
    shell.read_dir(folder)?.pop().with_context(|| format!("{} is empty", folder.display()))
}

/// A child's exit code, to pass on as ours.
pub fn exit_code(status: ExitStatus) -> ExitCode {
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    code.map_or(ExitCode::FAILURE, ExitCode::from)
}

/// `PATH` with these folders first.
pub fn path_with(shell: &Shell, folders: impl IntoIterator<Item = PathBuf>) -> Result<OsString> {
    let others = shell.var_os("PATH").unwrap_or_default();
    Ok(env::join_paths(folders.into_iter().chain(env::split_paths(&others)))?)
}
