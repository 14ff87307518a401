//! What was released stays: the names in tests/surface/lint.txt, and the files in lint-1 beside it.

use lint::kinds::KINDS;
use test_support::{checker::Sandbox, repository, surface};

fn project() -> Sandbox {
    Sandbox::empty().with_files_of("tests/surface/lint-1")
}

#[test]
fn no_kind_status_or_field_is_gone() {
    let project =
        project().with("broken.frag", "void main() { 1 = 2 }").with("lone.glsl", "int a;");
    let project = project.with("samebits.toml", "include = ['lib']\nuniforms.lift = '0.2,0.3'");
    let report = project.run("lint . --baseline new.json --json -").exits(0).json();
    let fresh = project.run("lint . --json -").exits(1).json();
    let statuses = fresh["files"].as_array().unwrap().iter().map(|it| &it["status"]);
    let statuses = statuses.map(|status| format!("status {}", status.as_str().unwrap()));
    let kinds = KINDS.iter().map(|kind| format!("kind {}", kind.name));
    let fields = [&report, &fresh, &project.read_json("new.json")].map(surface::typed_fields);
    surface::assert_kept("lint", fields.concat().into_iter().chain(statuses).chain(kinds));
}

#[test]
fn each_line_of_a_stored_config_and_baseline_still_counts() {
    let command = "lint . --strict --baseline baseline.json";
    project().run(command).exits(0).prints(&["No finding"]);
    project().run("lint . --strict").exits(1).prints(&["lib/root.glsl:2"]);

    let config = repository::read("tests/surface/lint-1/samebits.toml");
    let settings: Vec<_> = config.lines().filter(|line| line.contains(" = ")).collect();
    assert_eq!(settings.len(), 7);
    for setting in settings {
        project().with("samebits.toml", config.replace(setting, "")).run(command).exits(1);
    }
}

#[test]
fn a_stored_report_opens_whole() {
    let stored = project().read_json("report.json");
    let report: lint::findings::LintReport = serde_json::from_value(stored.clone()).unwrap();
    let opened = serde_json::to_value(report).unwrap();
    let kept = surface::fields("".into(), &opened);
    for field in surface::fields("".into(), &stored) {
        assert!(field.1.is_object() || field.1.is_array() || kept.contains(&field), "{field:?}");
    }
    let printed = project().run("report report.json --verbose").exits(1);
    printed.prints(&["error[domain]", "lib/root.glsl:2:12", "warning[reversed-edges]"]);
}
