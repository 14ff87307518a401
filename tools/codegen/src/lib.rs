//! `cargo xtask generate`: everything that is derived from the Rust kernels, and the `lint`'s
//! lists and manual pages.
//!
//! `parse` reads core/src/kernels into a `tree`, and `class` holds each kernel to its promise.
//! `print` writes the tree in any of the `languages`, each of which is a table. The `backends`
//! make the files, and JavaScript's has `flatten` inline each call first.

mod backends;
mod class;
mod flatten;
pub mod harness;
mod languages;
mod lint;
mod parse;
mod print;
mod tree;
mod workspace;

use anyhow::Result;
use backends::{c_exports, c_header, c_test_table, catalogue, checker};
use backends::{csharp, javascript, python, reference, unity, version};
use std::collections::BTreeMap;
use tree::Library;
pub use workspace::root;

fn checked_library(more: &[(&str, &str)]) -> Result<Library> {
    let library = parse::library(more)?;
    class::check(&library)?;
    Ok(library)
}

/// The files that hold the kernels themselves, by their paths.
fn printed(library: &Library) -> BTreeMap<&'static str, String> {
    let packages = [
        (languages::JAVASCRIPT.path, javascript::kernels(library)),
        (languages::CSHARP.path, csharp::steps(library)),
        ("csharp/Runtime/Kernels.cs", csharp::kernels(library)),
        ("csharp/Runtime/Vectors.cs", csharp::vectors()),
    ];
    languages::ALL.iter().map(|it| (it.path, print::file(library, it))).chain(packages).collect()
}

/// Calls `update` with the path and the right text of each generated file that is stale.
fn for_each_stale(update: fn(&str, String) -> Result<()>) -> Result<()> {
    let file = |path: &str, text: String| match workspace::read(path) {
        Ok(current) if current == text => Ok(()),
        _ => update(path, text),
    };
    for (path, text) in version::manifests()? {
        file(path, text)?;
    }
    for (path, text) in lint::kinds::files()?.into_iter().chain(lint::hosts::files()?) {
        file(&path, text)?;
    }
    let library = &checked_library(&[])?;
    for (path, text) in printed(library) {
        file(path, text)?;
    }
    file("js/src/rows.js", javascript::rows(library))?;
    file("js/src/glsl-text.js", javascript::shader(&print::file(library, &languages::GLSL)))?;
    file("js/src/wgsl-text.js", javascript::shader(&print::file(library, &languages::WGSL)))?;
    file("csharp/Shaders/samebits.hlsl", print::file(library, &languages::HLSL))?;
    file("csharp/Shaders/ShaderGraph.hlsl", unity::shader_graph(library))?;
    // After the assets, which it lists from the disk.
    for (path, text) in unity::meta_files("csharp")? {
        file(&path, text)?;
    }
    file("core/src/catalogue/generated.rs", catalogue::text(library))?;
    file("docs/kernels.md", reference::text(library))?;
    file("ffi-c/src/generated.rs", c_exports::text(library))?;
    // After the exports, which it reads from the disk.
    file("include/samebits.h", c_header::text()?)?;
    file("tests/c/kernels.h", c_test_table::text(library))?;
    let [module, stub] = python::texts(library);
    file("py/python/samebits/_kernels.py", module)?;
    file("py/python/samebits/_kernels.pyi", stub)?;
    file("vulkan-check/model/data/calls.txt", checker::calls(library))?;
    let vectors = workspace::read("tests/vectors.txt")?;
    file("vulkan-check/model/data/vector-inputs.txt", checker::vector_inputs(library, &vectors))
}

/// Rewrites the generated files that are stale.
pub fn write_all() -> Result<()> {
    for_each_stale(|path, text| {
        eprintln!("Writing {path}");
        Ok(std::fs::write(workspace::root().join(path), text)?)
    })
}

/// The files of vulkan-check/shaders/generated, by name.
pub fn shader_sources() -> Result<[(&'static str, String); 3]> {
    Ok(checker::shader_sources(&checked_library(&[])?))
}

/// Each language's file by its path, as it would be with one more file of kernels.
pub fn print_with(path: &str, kernels: &str) -> Result<BTreeMap<&'static str, String>> {
    Ok(printed(&checked_library(&[(path, kernels)])?))
}

/// The GLSL alone, likewise.
pub fn glsl_with(path: &str, kernels: &str) -> Result<String> {
    Ok(print::file(&checked_library(&[(path, kernels)])?, &languages::GLSL))
}

#[test]
fn generated_files_are_current() -> Result<()> {
    for_each_stale(|path, _| anyhow::bail!("{path} is stale: run `cargo xtask generate`"))
}
