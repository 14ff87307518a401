//! The registry of kinds, their pages, and the manual's table of them.

use super::{list, source};
use anyhow::{Result, ensure};

const FOLDER: &str = "vulkan-check/lint/src/kinds";

/// The path and the text of each.
pub fn files() -> Result<Vec<(String, String)>> {
    let modules = source::modules(FOLDER)?;
    let (mut files, mut registry) = (Vec::new(), Vec::new());
    let mut table = vec!["| kind | cause |\n|---|---|".into()];
    for kind in modules.iter().filter(|it| it.text.contains("pub static KIND:")) {
        let (path, name, page) = (&kind.path, kind.name.replace('_', "-"), kind.doc());
        ensure!(kind.text.contains(&format!("\"{name}\",")), "{path}: name its kind \"{name}\"");
        for heading in ["## Why", "## Example", "## Fix"] {
            ensure!(page.lines().any(|it| it == heading), "{path}: its `//!` lacks `{heading}`");
        }
        let summary = page.split("\n\n").next().unwrap_or_default();
        let cause = summary.replace('\n', " ").replace('|', "\\|");
        table.push(format!("| [`{name}`](kinds/{name}.md) | {cause} |"));
        registry.push(format!("    &super::{}::KIND,", kind.name));
        files.push((format!("docs/kinds/{name}.md"), format!("# {name}\n\n{page}")));
    }
    files.push(list::declarations(FOLDER, &modules)?);
    files.push(list::rewritten(&format!("{FOLDER}/registry.rs"), registry)?);
    files.push(list::rewritten("docs/lint.md", table)?);
    Ok(files)
}
