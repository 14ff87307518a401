//! Each package is installed as the manual says, with no Rust, and does its main job.

use crate::packages::user;
use serde_json::json;
use std::collections::BTreeSet;
use test_support::checker::Sandbox;
use test_support::{markdown, process, repository};
use xtask::android::elf;
use xtask::workspace::VERSION;

const PAGE: &str = "docs/install.md";
const NUMBER: &str = "0.32469714";
const FINDING: &[&str] = &["error[domain]", "sky.gdshader:5"];

/// The manual's block of commands that has `words`.
fn commands(words: &str) -> String {
    let block = markdown::code(PAGE, "sh").into_iter().find(|it| it.contains(words));
    block.unwrap_or_else(|| panic!("{PAGE} lacks `{words}`"))
}

fn example(language: &str) -> String {
    let [code] = markdown::code(PAGE, language).try_into().unwrap();
    code
}

fn artist() -> Sandbox {
    let sky = repository::read("vulkan-check/lint/src/hosts/godot/examples/domain.sky.gdshader");
    user().with("sky.gdshader", sky)
}

fn assert_has_licences(user: &Sandbox, folder: &str, linked: &[&str]) {
    user.script(&format!("cd {folder}; cmp LICENSE-MIT $REPOSITORY/LICENSE-MIT")).exits(0);
    let texts = user.script(&format!("cat {folder}/LICENSE-THIRD-PARTY")).exits(0).stdout;
    for words in linked.iter().chain(&["Permission is hereby granted"]) {
        process::assert_has(&texts, words);
    }
}

fn assert_pushed_an_android_build(user: &Sandbox) {
    let pushed = std::fs::read(user.path("phone/android-executable")).unwrap();
    assert_eq!(elf::faults(&pushed).unwrap(), [""; 0]);
}

#[test]
fn each_file_has_a_checksum_and_the_one_version() {
    let user = user();
    let checked = user.script("sha256sum --check --ignore-missing SHA256SUMS").exits(0).stdout;
    let files = user.script("ls | grep -v SHA256SUMS").exits(0).stdout;
    assert_eq!(checked.lines().count(), files.lines().count());
    assert!(files.lines().all(|name| name.contains(VERSION)), "{files}");
    let manual = repository::read(PAGE);
    let listed = manual.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let found = user.script(&listed.map(|it| format!("ls {it}\n")).collect::<String>()).exits(0);
    assert_eq!(found.stdout.lines().count(), 8);
}

#[test]
fn pipx_installs_the_checker_with_its_android_build() {
    let user = artist();
    user.script(&commands("pipx install")).exits(0);
    user.script("samebits-check lint .").exits(1).prints(FINDING);
    user.script("samebits-check --kernel cell_hash").exits(0).prints(&["The promises held"]);
    user.script("samebits-check android devices").exits(0);
    assert_pushed_an_android_build(&user);
    let licences = "home/pipx/venvs/*/lib/*/site-packages/samebits_check-*/licenses";
    assert_has_licences(&user, licences, &["ash v", "3Dlabs", "wasm-bindgen v"]);
}

#[test]
fn pipx_runs_the_lint() {
    artist().script(&commands("pipx run")).exits(1).prints(FINDING);
}

#[test]
fn pre_commit_installs_the_lint_for_itself() {
    let user = artist();
    let wheel = user.script("ls $PWD/samebits_check-*.whl").exits(0).stdout;
    let configs = markdown::code("docs/lint-project.md", "yaml");
    let config = configs.iter().find(|it| it.contains("repo: local")).unwrap();
    let user = user.with(".pre-commit-config.yaml", config.replace("WHEEL", wheel.trim()));
    user.script("git init; git add sky.gdshader .pre-commit-config.yaml").exits(0);
    user.script("pre-commit run").exits(1).prints(FINDING);
    user.script("sed -i 's/pow(EYEDIR.y/pow(abs(EYEDIR.y)/' sky.gdshader; git add -u").exits(0);
    user.script("pre-commit run").exits(0).prints(&["Passed"]);
}

#[test]
fn the_archive_has_the_checker_and_the_c_library() {
    let user = artist().with_files_of("ffi-c/examples/cpp");
    user.script(&commands("tar -xzf")).exits(1).prints(FINDING);
    user.script(r#"diff --recursive --brief "$REPOSITORY/include" samebits/include"#).exits(0);
    let build = "cmake -B build -DCMAKE_PREFIX_PATH=$PWD/samebits; cmake --build build";
    user.script(&format!("{build}; build/trees")).exits(0).prints(&[".^..^^......^"]);
    assert_has_licences(&user, "samebits", &["ash v", "libm v", "3Dlabs"]);
    user.script("mv samebits/bin .").exits(0);
    check_a_phone_as_the_manual_does(user);
}

fn check_a_phone_as_the_manual_does(user: Sandbox) {
    let [shader] = markdown::code("docs/android.md", "glsl").try_into().unwrap();
    let user = user.with("bin/grain.glsl", shader);
    let [page, readme] =
        ["docs/android.md", "README.md"].map(|it| markdown::code(it, "sh").concat());
    let from_readme = readme.lines().filter(|line| line.starts_with("samebits-check android"));
    let mut done = BTreeSet::new();
    for line in page.lines().chain(from_readme) {
        let (command, comment) = line.split_once("  # ").unwrap_or((line, ""));
        if done.insert(command.trim()) {
            user.script(&format!("cd bin; {command}")).exits(comment.starts_with("exit 1").into());
        }
    }
    assert_pushed_an_android_build(&user);
    for name in ["phone", "grain", "bench", "report"] {
        let phone = &user.read_json(&format!("bin/{name}.json"))["phone"];
        assert_eq!(*phone, json!({"model": "Pixel 8", "android_version": "15"}), "in {name}.json");
    }
}

#[test]
fn pip_installs_the_python_package() {
    let user = user().with("first.py", example("python"));
    let install = commands("pip install");
    user.script(&format!("python3 -m venv venv; . venv/bin/activate\n{install}python first.py"))
        .exits(0);
    assert_has_licences(&user, "venv/lib/*/site-packages/samebits-*/licenses", &["pyo3 v"]);
}

#[test]
fn npm_installs_the_tarball() {
    let user = user().with("package.json", "{}").with("first.mjs", example("js"));
    user.script(&(commands("npm install") + "node first.mjs")).exits(0).prints(&[NUMBER]);
}

#[test]
fn dotnet_adds_the_nuget_package() {
    let user = user().env("UseAppHost", "false").with("Program.cs.new", example("csharp"));
    user.script("dotnet new console --no-restore --name Game -o .; mv Program.cs{.new,}").exits(0);
    let run = commands("dotnet add") + "dotnet run --no-restore";
    user.script(&run).exits(0).prints(&[NUMBER]);
}

#[test]
fn the_shader_files_come_with_a_header_that_needs_nothing() {
    let user = user().with("first.c", example("c"));
    user.script("cmake -E tar xf samebits-shaders-*.zip; mv samebits-shaders-*/ files").exits(0);
    let missing = user.script(r#"diff --brief "$REPOSITORY/include" files | grep -v LICENSE"#);
    assert_eq!(missing.stdout.split_once(": ").unwrap().1, "samebits.h\n");
    user.script("cc -Wall -Werror -Ifiles first.c; ./a.out").exits(0).prints(&[NUMBER]);
}

/// The web suite opens that one in the browsers.
#[test]
fn the_page_is_the_one_that_the_checker_writes() {
    let user = user();
    user.script(&commands("tar -xzf").replace("lint .", "page - | cmp - *.html")).exits(0);
    user.script("cat *.html.LICENSE.txt").prints(&["wasm-bindgen v", "Permission is hereby"]);
}
