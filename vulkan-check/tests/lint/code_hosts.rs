//! SARIF, GitHub's annotations, and the recipes for hooks and workflows.

use crate::support::{FAULTY, SOUND, bare};
use serde_json::json;
use test_support::checker::Sandbox;
use test_support::{markdown, repository};

fn checkout() -> Sandbox {
    bare().with(".git/HEAD", "").with("fx/a b,c.glsl", FAULTY).with("fx/broken.frag", "void main(")
}

#[test]
fn sarif_names_the_line_from_the_top_of_the_repository() {
    let folder = checkout();
    folder.run_in("fx", "lint . --sarif ../a.sarif").exits(1);
    let sarif = folder.read_json("a.sarif");
    assert_eq!(sarif["version"], "2.1.0");
    let run = &sarif["runs"][0];
    let [result] = &run["results"].as_array().unwrap()[..] else { panic!("{run:#}") };
    assert_eq!([&result["ruleId"], &result["level"]], ["domain", "error"]);
    let place = json!({
        "artifactLocation": { "uri": "fx/a%20b%2Cc.glsl" },
        "region": { "startLine": 2, "startColumn": 18, "endColumn": 53 },
    });
    assert_eq!(result["locations"][0]["physicalLocation"], place);
    assert!(
        run["tool"]["driver"]["rules"].as_array().unwrap().iter().any(|it| it["id"] == "domain")
    );
    let notes = run["invocations"][0]["toolExecutionNotifications"].to_string();
    assert!(notes.contains("fx/broken.frag"), "{notes}");
}

#[test]
fn sarif_never_overwrites_an_input() {
    let folder = checkout().with("samebits.toml", "target = \"all\"");
    for input in ["fx/broken.frag", "samebits.toml"] {
        let before = folder.read(input);
        folder.run(&format!("lint . --sarif {input}")).refuses(&[input]);
        assert_eq!(folder.read(input), before);
    }
}

#[test]
fn a_workflow_gets_annotations() {
    let annotation =
        "::error file=fx/a b%2Cc.glsl,line=2,col=18,endColumn=53,title=samebits domain::";
    assert!(!checkout().run("lint .").stdout.contains("::error"));
    checkout().run("lint . --github").exits(1).prints(&[annotation]);
    let outcome = checkout().env("GITHUB_ACTIONS", "true").run("lint .");
    outcome.exits(1).prints(&[annotation, "::notice file=fx/broken.frag"]);
}

#[test]
fn a_users_text_is_no_command_to_a_workflow() {
    let folder = bare().with("a.glsl", SOUND).with("::stop-commands::x\n::error::y.glsl", FAULTY);
    let folder = folder.with("b.glsl", "#error \n::error::z\nvoid main() {}");
    let printed = folder.run("lint . --github").exits(1).stdout;
    let commands = printed.lines().filter(|line| line.trim_start().starts_with("::"));
    let names: Vec<_> = commands.map(|line| line.split(" file=").next().unwrap()).collect();
    assert_eq!(names, ["::error", "::notice"], "{printed}");
}

#[test]
fn the_hook_and_the_workflow_fail_on_a_finding() {
    let hook = repository::read(".pre-commit-hooks.yaml");
    let recipes = markdown::code("docs/lint-project.md", "yaml").concat() + &hook;
    let commands: Vec<_> =
        recipes.lines().filter_map(|line| Some(line.split_once(": samebits-check ")?.1)).collect();
    assert_eq!(commands.len(), 3);
    for command in commands {
        bare().with("a.glsl", SOUND).run(command).exits(0);
        bare().with("a.glsl", FAULTY).run(command).exits(1);
    }
}
