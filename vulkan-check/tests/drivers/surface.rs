//! Released flags and JSON fields stay: tests/surface/checker.txt lists them. Additions pass.

use crate::setup::{faulty, lavapipe};
use serde_json::Value;
use test_support::checker::Sandbox;
use test_support::{repository, surface};

/// Lines such as `bench --kernel` and `check --stage=all`, from each command's help.
fn flags() -> Vec<String> {
    let of = |command: &str| {
        let help = lavapipe().run(&format!("{} -h", command.replace("check", ""))).exits(0).stdout;
        let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
        let options = help.split_once("Options:").unwrap().1.split(" -").skip(1);
        let items = options.flat_map(|option| {
            let flag = format!("-{}", option.split([' ', ',']).next().unwrap());
            let list = option.split("[possible values: ").skip(1);
            let values = list.flat_map(|rest| rest.split(']').next().unwrap().split(", "));
            values.map(|value| format!("{flag}={value}")).chain([flag.clone()]).collect::<Vec<_>>()
        });
        items.map(|item| format!("{command} {item}")).collect::<Vec<_>>()
    };
    ["check", "devices", "report", "compare", "bench", "android", "lint", "print", "page"]
        .map(of)
        .concat()
}

/// Files that between them have every field.
fn files() -> Vec<Value> {
    let json = |sandbox: &Sandbox, arguments, code| {
        sandbox.run(&format!("{arguments} --json -")).exits(code).json()
    };
    // The scale of `to_unit`.
    let disproved = json(&faulty("corrupt 33800000 34000000"), "--kernel to_unit --exhaustive", 1);
    let stopped = json(&faulty("bare"), "--stage fragment", 3);
    let refused = json(&faulty("answer vkCreateComputePipelines 0 -13"), "--kernel pcg", 3);
    let bench = json(&lavapipe(), "bench --kernel pcg2", 0);

    let mut from_phone = disproved.clone();
    from_phone["phone"] = serde_json::json!({"model": "A phone", "android_version": "15"});
    from_phone["device"]["browser"] = "A browser".into();
    let [a, b, c] = [&disproved, &from_phone, &stopped].map(Value::to_string);
    let compared = json(&lavapipe().with("a", a).with("b", b).with("c", c), "compare a b c", 0);
    vec![disproved, stopped, refused, bench, compared]
}

#[test]
fn no_flag_or_field_is_gone() {
    let fields = files().iter().flat_map(surface::typed_fields).collect::<Vec<_>>();
    let listed = surface::assert_kept("checker", [fields, flags()].concat());

    let docs = ["android", "checker", "lint", "noise", "report-format", "shaders"]
        .map(|page| repository::read(&format!("docs/{page}.md")))
        .concat();
    for item in listed {
        let path = item.split(' ').nth(1).unwrap();
        let name = path.rsplit(['.', '=']).next().unwrap().trim_end_matches("[]");
        let is_documented = docs.split('`').skip(1).step_by(2).any(|code| code.contains(name));
        assert!(is_documented, "the docs do not describe {item}");
    }
}
