//! The files under a folder that may hold shaders.

use crate::source::file;
use ignore::WalkBuilder;
use model::error::Error;
use std::path::{Path, PathBuf};

/// In the order of their names. An error is a folder that cannot be read.
pub fn files_under(folder: &Path) -> impl Iterator<Item = Result<PathBuf, (PathBuf, Error)>> {
    let mut walk = WalkBuilder::new(folder);
    // Only the project's own rules count, so that every machine finds the same files.
    walk.git_global(false).git_exclude(false).sort_by_file_name(Ord::cmp);
    // Within a repository, those of the folders above it do not.
    let is_in_git = folder.join(".git").exists() || file::nearest(folder, ".git").is_some();
    walk.require_git(is_in_git).parents(is_in_git);
    walk.filter_entry(|entry| entry.depth() == 0 || !is_of_others(entry.path()));
    walk.build().filter_map(move |entry| match entry {
        Ok(entry) => {
            let path = entry.path().strip_prefix(".").unwrap_or(entry.path());
            (path.is_file() && is_wanted(path)).then(|| Ok(path.into()))
        }
        Err(error) => {
            error.is_io().then(|| Err((folder.into(), Error::file("read", folder)(error))))
        }
    })
}

/// npm's packages, and Unity's with its caches. Not every project has a .gitignore that says so.
fn is_of_others(folder: &Path) -> bool {
    let is_unitys = ["Library", "Temp"].iter().any(|name| folder.ends_with(name));
    folder.ends_with("node_modules")
        || is_unitys && folder.with_file_name("ProjectSettings").is_dir()
}

fn is_wanted(path: &Path) -> bool {
    let without_extension = path.with_extension("");
    match &*file::extension(path) {
        // Its source is checked instead.
        "spv" => !without_extension.exists(),
        // F# has this extension too.
        "fs" => file::text(path).map_or(true, |it| it.content.contains("void")),
        _ if file::is_container(path) => file::extension(&without_extension) != "min",
        _ => file::is_shader(path),
    }
}
