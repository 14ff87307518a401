//! A fault in a shader of each host is found at its line, with no flag and no config.

use crate::support::{assert_clean, assert_found, bare, findings, lint};
use std::fs;
use test_support::repository;

/// An example's name starts with the kind of its fault.
#[test]
fn each_hosts_examples_are_found_and_their_fixes_are_clean() {
    let entries = fs::read_dir(repository::path("vulkan-check/lint/src/hosts")).unwrap();
    let hosts: Vec<_> = entries.map(|it| it.unwrap().path()).filter(|it| it.is_dir()).collect();
    assert!(!hosts.is_empty());
    for folder in hosts.iter().map(|host| host.join("examples")) {
        let examples: Vec<_> = fs::read_dir(&folder).into_iter().flatten().flatten().collect();
        assert!(!examples.is_empty(), "{} needs a shader with a marked fault", folder.display());
        for example in examples {
            let name = example.file_name().into_string().unwrap();
            let kind = name.split('.').next().unwrap();
            assert_found(&name, &fs::read_to_string(example.path()).unwrap(), kind);
        }
    }
}

#[test]
fn webgl_and_webgpu_need_no_host() {
    for name in ["webgl.html", "webgpu.ts"] {
        let source = repository::read(&format!("vulkan-check/tests/lint/hosts/{name}"));
        assert_found(name, &source, "domain");
    }
}

#[test]
fn a_precision_macro_gives_way_to_highp() {
    let source = "#version 100
    #define COMPAT_PRECISION mediump
    precision highp float;
    varying vec2 uv;
    void main() {
        COMPAT_PRECISION vec2 away = uv * 1000.0; //!
        gl_FragColor = vec4(sqrt(dot(away, away)) / 1500.0);
    }";
    assert_found("a.frag", source, "half");
}

#[test]
fn godot_includes_start_at_the_project() {
    let shader = "shader_type canvas_item;
    #include \"res://lib/root.gdshaderinc\"
    void fragment() { COLOR = vec4(vec3(root(UV.x)), 1.0); }";
    let folder = bare()
        .with("game/project.godot", "config_version=5")
        .with("game/lib/root.gdshaderinc", "float root(float x) {\n  return sqrt(x - 0.5);\n}")
        .with("game/levels/one/a.gdshader", shader);
    assert_eq!(findings(&folder, "."), ["game/lib/root.gdshaderinc:2 domain"]);
}

#[test]
fn a_uniform_has_the_value_that_its_script_gives() {
    let script = |lift: &str| {
        "const Lifted = {
            uniforms: { lift: { value: LIFT } },
            fragmentShader: `uniform float lift; varying vec2 vUv;
                void main() { gl_FragColor = vec4(vec3(sqrt(vUv.x + lift)), 1.0); }`,
        };"
        .replace("LIFT", lift)
    };
    assert_clean("a.js", &script("0.5"));
    assert_eq!(lint("a.js", script("-0.5")).findings(), [("domain", 4)]);
}

#[test]
fn a_name_that_the_application_supplies_is_asked_for() {
    let source = "void mainImage(out vec4 color, vec2 pixel) { color = vec4(pixel / SIZE, 0, 1); }";
    let result = lint("a.glsl", source).0;
    assert_eq!(result["status"], "skipped");
    assert!(result["reason"].as_str().unwrap().contains("defines.SIZE = "), "{result:#}");
}
