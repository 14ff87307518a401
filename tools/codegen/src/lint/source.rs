//! The modules of a folder, and their doc comments.

use crate::workspace;
use anyhow::{Context, Result};

pub struct SourceModule {
    pub name: String,
    pub path: String,
    pub text: String,
}

/// In rustfmt's order.
pub fn modules(folder: &str) -> Result<Vec<SourceModule>> {
    let mut modules = Vec::new();
    let entries = workspace::root().join(folder).read_dir();
    for entry in entries.with_context(|| format!("cannot read {folder}"))? {
        let entry = entry?;
        let file = entry.file_name().to_string_lossy().into_owned();
        let (name, path) = match file.strip_suffix(".rs") {
            _ if file == "mod.rs" || file.starts_with('.') => continue,
            Some(name) => (name, format!("{folder}/{file}")),
            None if entry.path().is_dir() => (&*file, format!("{folder}/{file}/mod.rs")),
            None => continue,
        };
        modules.push(SourceModule { name: name.into(), text: workspace::read(&path)?, path });
    }
    modules.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(modules)
}

impl SourceModule {
    /// Its `//!` lines, as Markdown.
    pub fn doc(&self) -> String {
        let lines = self.text.lines().map_while(|line| line.strip_prefix("//!"));
        lines.map(|line| format!("{}\n", line.strip_prefix(' ').unwrap_or(line))).collect()
    }
}
