//! The npm package. Start it with `cargo xtask test javascript`, which also runs js/tests.

use samebits::catalogue::KERNELS;
use test_support::{checker::Sandbox, checkout, markdown, repository};

fn job_in(engine: &str) {
    port_tests::check(&format!(r#"node "$REPOSITORY/js/tests/hosts/run-job.js" {engine}"#));
}

#[test]
fn node_gives_cores_bits() {
    job_in("node");
}

#[test]
fn chromium_gives_cores_bits() {
    job_in("chromium");
}

#[test]
fn firefox_gives_cores_bits() {
    job_in("firefox");
}

#[test]
fn one_functions_glsl_is_what_the_checker_prints() {
    let module = serde_json::json!(repository::path("js/src/glsl.js"));
    let script = format!(
        "import {{ glsl }} from {module};
        console.log(JSON.stringify(process.argv.slice(2).map((it) => glsl(it))));"
    );
    let sandbox = Sandbox::empty().with("each.mjs", script);
    let names: Vec<_> = KERNELS.iter().map(|it| it.name).collect();
    let texts = sandbox.script(&format!("node each.mjs {}", names.join(" "))).exits(0).json();
    for (at, name) in names.iter().enumerate() {
        assert_eq!(
            texts[at],
            sandbox.run(&format!("print {name} --language glsl")).exits(0).stdout
        );
    }
}

/// A user's project, in which `install` has run.
fn project(install: impl FnOnce(&Sandbox) -> String) -> Sandbox {
    let user = checkout::sandbox().with("game/package.json", r#"{"type": "module"}"#);
    let user = user.env("npm_config_offline", "true").env("npm_config_audit", "false");
    user.script(&format!("cd game; {}", install(&user))).exits(0);
    user
}

#[test]
fn npm_installs_it_from_git() {
    let command = "npm install git+URL";
    assert!(repository::read("docs/install.md").contains(command));
    let user = project(|user| command.replace("URL", &checkout::url(user)));
    let [program] = markdown::code("README.md", "js").try_into().unwrap();
    let printed = user.with("game/main.js", &program).script("node game/main.js").exits(0).stdout;
    assert!(program.ends_with(&format!("; // {printed}")), "{printed}");
}

#[test]
fn the_manual_runs_and_has_its_types_from_the_tarball() {
    let mut user = project(|_| "npm pack ../samebits; npm install ./samebits-*.tgz".into());
    let blocks = markdown::code("docs/javascript.md", "js").concat();
    user = user.with("game/manual.js", &blocks).with("game/typed.ts", &blocks).with(
        "game/wrong.ts",
        r#"import { cellRandom, random } from "samebits"; cellRandom("1", 2, 3); random([0], 7);"#,
    );
    // A comment after a call of `console.log` is what it prints.
    let printed = blocks.lines().filter(|it| it.starts_with("console.log("));
    let printed: String =
        printed.map(|it| it.split_once("; // ").unwrap().1.to_owned() + "\n").collect();
    let tsc = r#""$REPOSITORY/node_modules/.bin/tsc" --strict --noEmit --module nodenext"#;
    user.script(r#"cd game; ln -s "$REPOSITORY/node_modules/three" node_modules"#).exits(0);
    assert_eq!(user.script("node game/manual.js").exits(0).stdout, printed);
    // three.js has no types of its own.
    let user =
        user.with("game/three.d.ts", r#"declare module "three"; declare module "three/tsl";"#);
    user.script(&format!("cd game; {tsc} typed.ts three.d.ts")).exits(0);
    user.script(&format!("cd game; {tsc} wrong.ts"))
        .prints(&["'string' is not assignable", "Float32Array"]);
}
