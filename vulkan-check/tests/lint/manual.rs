//! The manual's examples do what it says.

use crate::support::{LintResult, bare, lint};
use lint::kinds::KINDS;
use test_support::{markdown, repository, surface};

fn has(result: &LintResult, kind: &str) -> bool {
    result.findings().iter().chain(&result.warnings()).any(|it| it.0 == kind)
}

fn apply(diff: &str, source: &str) -> String {
    let without = |sign| {
        let kept = diff.lines().filter(|line| !line.starts_with(sign));
        kept.map(|line| format!("{}\n", &line[1..])).collect::<String>()
    };
    assert!(source.contains(&without('+')), "{diff} does not apply");
    source.replacen(&without('+'), &without('-'), 1)
}

#[test]
fn each_kinds_example_is_found_and_its_fixes_work() {
    let mut faults = Vec::new();
    for kind in KINDS.iter().filter(|kind| kind.name != "unused-setting") {
        let page = format!("docs/kinds/{}.md", kind.name);
        let [example, diff] = ["glsl", "diff"].map(|it| markdown::code(&page, it).concat());
        let arguments =
            if kind.page.contains("With `--exact`") { "a.glsl --exact" } else { "a.glsl" };
        let result = lint(arguments, &example);
        if !has(&result, kind.name) || result.findings().is_empty() != kind.is_only_a_warning {
            faults.push(format!("{page}, as it is: {:#}", result.0));
        }
        for fixed in [apply(&diff, &example)].into_iter().chain(result.paste_into(&example)) {
            let result = lint(arguments, &fixed);
            if !result.is_clean() || has(&result, kind.name) {
                faults.push(format!("{page}, fixed:\n{fixed}\n{:#}", result.0));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_misspelt_setting_is_a_warning() {
    let page = "docs/kinds/unused-setting.md";
    let folder = bare().with("example.glsl", markdown::code(page, "glsl").concat());
    let warns = markdown::code(page, "sh").into_iter().map(|command| {
        let outcome = folder.run(command.strip_prefix("samebits-check ").unwrap()).exits(0);
        outcome.stdout.contains("warning[unused-setting]")
    });
    assert_eq!(warns.collect::<Vec<_>>(), [true, false]);
}

#[test]
fn each_kind_has_a_page_which_explain_prints() {
    let pages = std::fs::read_dir(repository::path("docs/kinds")).unwrap();
    assert_eq!(pages.count(), KINDS.len());
    let index = repository::read("docs/lint.md");
    for name in KINDS.iter().map(|kind| kind.name) {
        let printed = bare().run(&format!("lint --explain {name}")).exits(0).stdout;
        assert_eq!(printed, repository::read(&format!("docs/kinds/{name}.md")));
        assert!(index.contains(&format!("[`{name}`](kinds/{name}.md)")), "{name} is not listed");
    }
    bare().run("lint --explain domian").refuses(&["did you mean `domain`?", "int16, half"]);
}

#[test]
fn the_manual_describes_each_field() {
    let page = repository::read("docs/lint.md");
    let source = markdown::code("docs/kinds/half.md", "glsl").concat();
    let report = bare().with("a.frag", source).run("lint a.frag --json -").exits(1).json();
    for (path, _) in surface::fields("lint".into(), &report) {
        let name = path.rsplit('.').next().unwrap().trim_end_matches("[]");
        let is_named = |code: &str| code.trim_end_matches("[]") == name;
        assert!(page.split('`').any(is_named), "docs/lint.md lacks {path}");
    }
}
