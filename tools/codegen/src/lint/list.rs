//! A generated list, in a file that is otherwise written by hand.

use super::source::SourceModule;
use crate::workspace;
use anyhow::{Context, Result};

/// In a comment on the line above the list, which ends at an empty line or a closing bracket.
const MARKER: &str = "`cargo xtask generate` writes this list.";

/// `path` and its text, with `lines` as its list.
pub fn rewritten(path: &str, lines: impl IntoIterator<Item = String>) -> Result<(String, String)> {
    let text = workspace::read(path)?;
    let old: Vec<_> = text.lines().map(String::from).collect();
    let marker = old.iter().position(|line| line.contains(MARKER));
    let start = 1 + marker.with_context(|| format!("{path} lacks the comment \"{MARKER}\""))?;
    let is_listed = |line: &&String| !line.is_empty() && !line.starts_with(']');
    let end = start + old[start..].iter().take_while(is_listed).count();
    let new = [&old[..start], &Vec::from_iter(lines), &old[end..]].concat();
    Ok((path.into(), new.join("\n") + "\n"))
}

/// A folder's `mod.rs`. Rustfmt finds only modules that are declared plainly.
pub fn declarations(folder: &str, modules: &[SourceModule]) -> Result<(String, String)> {
    rewritten(&format!("{folder}/mod.rs"), modules.iter().map(|it| format!("mod {};", it.name)))
}
