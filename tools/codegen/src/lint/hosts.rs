//! The registry of hosts, and the manual's table of them.

use super::list;
use super::source::{self, SourceModule};
use anyhow::{Context, Result};

const FOLDER: &str = "vulkan-check/lint/src/hosts";

/// The path and the text of each.
pub fn files() -> Result<[(String, String); 3]> {
    let modules = source::modules(FOLDER)?;
    let mut registry = Vec::new();
    let mut table = vec!["| host | what runs | declared values |\n|---|---|---|".into()];
    for host in modules.iter().filter(|it| it.path.ends_with("/mod.rs")) {
        registry.push(format!("    super::{}::HOSTS,", host.name));
        table.push(row(host)?);
    }
    Ok([
        list::declarations(FOLDER, &modules)?,
        list::rewritten(&format!("{FOLDER}/registry.rs"), registry)?,
        list::rewritten("docs/lint-project.md", table)?,
    ])
}

fn row(host: &SourceModule) -> Result<String> {
    let bullets = host.doc().replace("\n  ", " ").replace('|', "\\|");
    let field = |label| {
        let text = bullets.lines().find_map(|line| line.strip_prefix(label));
        text.with_context(|| format!("{}: its `//!` lacks `{label}…`", host.path))
    };
    let values = field("- Declared values: ").unwrap_or_default();
    Ok(format!("| {} | {} | {values} |", field("- Name: ")?, field("- Runs: ")?))
}
