//! Runs the commands that the manual shows, and holds them to the output shown.

use crate::setup::lavapipe;
use test_support::{fixtures, markdown, repository};

/// A shader block whose first line is `// NAME` is that file, and a `text` block is the end of what
/// the command before it prints. Returns how many commands ran.
fn follow(page: &str) -> usize {
    let mut sandbox = lavapipe()
        .with("hash.glsl", repository::read("vulkan-check/tests/shader/cases/sine.glsl"))
        .with("h200.json", fixtures::released("check-1"));
    let sky = repository::read("vulkan-check/lint/src/hosts/godot/examples/domain.sky.gdshader");
    let game = lavapipe().with("shaders/sky.gdshader", sky.replace(" //!", ""));
    let (mut commands, mut printed) = (0, None::<String>);
    for block in markdown::blocks(page) {
        let code = &block.code;
        if let Some(printed) = printed.take().filter(|_| block.language == "text") {
            assert!(printed.ends_with(code), "{page} shows:\n{code}\nbut it prints:\n{printed}");
        }
        let name = code.lines().next().and_then(|line| line.strip_prefix("// "));
        if let Some(name) = name.filter(|name| !name.contains(' ')) {
            sandbox = sandbox.with(name, code);
        }
        for arguments in code.lines().filter_map(|line| line.strip_prefix("samebits-check ")) {
            // The Android suite has the phone that these need.
            if !arguments.starts_with("android") {
                let outcome = if arguments == "lint ." { &game } else { &sandbox }.run(arguments);
                let is_of_a_shader =
                    ["shader", "lint", "report bell"].iter().any(|it| arguments.starts_with(it));
                let has_finding = is_of_a_shader && outcome.code == Some(1);
                printed = Some(outcome.exits(has_finding.into()).stdout);
                commands += 1;
            }
        }
    }
    commands
}

#[test]
fn the_manuals_commands_work() {
    assert!(follow("docs/checker.md") >= 6);
    assert!(follow("docs/check-your-shader.md") >= 5);
    assert!(follow("docs/lint.md") >= 2);
}

#[test]
fn the_readmes_commands_work() {
    assert!(follow("README.md") >= 1);
}
