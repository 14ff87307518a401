//! Which files of a folder are linted, and what is said of each.

use crate::support::{FAULTY, ROOT, SOUND, USES_ROOT, bare, findings, statuses};

#[test]
fn a_folder_is_searched_as_git_would() {
    let folder = bare()
        .with(".gitignore", "build/\n*.gen.glsl\n")
        .with("src/.gitignore", "!kept.gen.glsl\n")
        .with("notes.txt", FAULTY)
        .with("src/a.glsl", SOUND)
        .with("src/kept.gen.glsl", SOUND);
    let hidden = ["build/a.glsl", "a.gen.glsl", "node_modules/b/a.glsl", ".cache/a.glsl"];
    let folder = hidden.iter().fold(folder, |folder, name| folder.with(name, FAULTY));
    assert_eq!(statuses(&folder, "."), ["src/a.glsl checked", "src/kept.gen.glsl checked"]);
    assert_eq!(findings(&folder, "a.gen.glsl"), ["a.gen.glsl:2 domain"]);
}

#[test]
fn unitys_caches_are_left_out_and_another_library_is_not() {
    let folder = bare().with("Assets/a.glsl", SOUND).with("Library/PackageCache/b.glsl", SOUND);
    assert_eq!(statuses(&folder, ".").len(), 2);
    let folder = folder.with("ProjectSettings/ProjectVersion.txt", "");
    assert_eq!(statuses(&folder, "."), ["Assets/a.glsl checked"]);
}

#[test]
fn a_folder_without_shaders_is_no_pass() {
    bare().with("notes.txt", SOUND).run("lint .").refuses(&["no shader was found"]);
}

#[test]
fn a_library_is_checked_through_the_files_that_include_it() {
    let folder = bare().with(".git/HEAD", "").with("root.glsl", ROOT).with("spare.glsl", ROOT);
    let folder = folder.with("a.glsl", USES_ROOT).with("b.glsl", USES_ROOT);
    let expected = ["a.glsl checked", "b.glsl checked", "root.glsl checked", "spare.glsl skipped"];
    assert_eq!(statuses(&folder, "."), expected);
    for paths in [".", "root.glsl"] {
        assert_eq!(findings(&folder, paths), ["root.glsl:2 domain"]);
    }
}

#[test]
fn a_library_whose_functions_never_ran_is_not_checked() {
    let folder = bare().with("root.glsl", ROOT);
    let folder = folder.with("a.glsl", format!("#include \"root.glsl\"\n{SOUND}"));
    assert_eq!(statuses(&folder, "."), ["a.glsl checked", "root.glsl skipped"]);
}

#[test]
fn strict_fails_on_a_file_that_was_not_checked() {
    let folder = bare().with("a.glsl", SOUND);
    folder.run("lint . --strict").exits(0);
    let folder = folder.with("b.glsl", SOUND.replace("pixel /", "pixle /"));
    folder.run("lint .").exits(0).prints(&["b.glsl failed", "1 file checked, 0 skipped, 1 failed"]);
    folder.run("lint . --strict --json a.json").exits(1);
    folder.run("report a.json").exits(1);
}

#[test]
fn the_page_puts_the_worst_first() {
    let slight = FAULTY.replace("- 0.5", "- 0.05");
    let folder = bare().with("a.glsl", SOUND).with("b.glsl", slight).with("c.glsl", FAULTY);
    folder.run("lint . --html all.html").exits(1);
    let page = folder.read("all.html");
    assert!(["c.glsl", "b.glsl", "a.glsl"].map(|name| page.find(name).unwrap()).is_sorted());
}
