//! A fault in a shader of each host is found at its line, with no flag and no config.

use crate::support::{LintResult, assert_clean, assert_found, bare, findings, lint};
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

#[test]
fn a_custom_function_with_a_texture_is_named_as_skipped() {
    let source = "void Tint_float(float2 UV, float Gain, out float3 Out) { Out = UV.xyy * Gain; }
    void Blur_float(UnityTexture2D Source, out float Out) { Out = 1; }";
    let result = lint("a.hlsl --set Gain=0.5", source);
    assert!(result.is_clean() && result.warnings().is_empty(), "{:#}", result.0);
    assert!(result.0["reason"].as_str().unwrap().contains("Blur_float"), "{:#}", result.0);
}

#[test]
fn each_form_of_a_custom_function_is_run() {
    let root = "sqrt(UV.x - 0.5)";
    for source in [
        format!("void A_float(float2 UV, out float4 Out) {{ Out = float4(1, 1, 1, {root}); }}"),
        format!("void A_float(float2 UV, inout float Sum) {{ Sum *= {root}; }}"),
        format!("void A_float(float2 UV, in out float Sum) {{ Sum *= {root}; }}"),
        format!("void A_float(float2 UV, out float Out, float Gain = 2) {{ Out = {root}; }}"),
        format!(
            "void A_float(out float2 Out) {{ Out = 1; }} void A_float(float2 UV, out float Out) {{ Out = {root}; }}"
        ),
    ] {
        let result = lint("a.hlsl", &source);
        assert!(result.0["reason"].is_null(), "{source}\n{:#}", result.0);
        assert_eq!(result.findings(), [("domain", 1)], "{source}");
    }
    assert_clean(
        "a.hlsl",
        "void A_float(float3 Exposure, out float Out) { Out = sqrt(Exposure.x); }",
    );
}

#[test]
fn a_helpers_name_does_not_make_a_shader_unitys() {
    let source = "void to_float(int n, out float x) { x = n; }
    #ifndef UNITY_VERSION
    float4 frag(float2 uv : TEXCOORD0) : SV_Target { return sqrt(uv.x - 0.5); }
    #endif";
    assert_eq!(lint("a.hlsl", source).findings(), [("domain", 3)]);
}

#[test]
fn a_hash_in_halves_gets_a_fix_to_paste() {
    let source = "half4 frag(float2 uv : TEXCOORD0) : SV_Target {
        return frac(sin(dot(floor(uv * 8), half2(12.9898, 78.233))) * 43758.5453);
    }";
    let mut result = lint("a.hlsl", source);
    assert_eq!(result.findings(), [("half", 2), ("sine", 2)]);
    result.0["findings"].as_array_mut().unwrap().remove(0);
    assert_clean("a.hlsl", &result.paste_into(source).unwrap());
}

#[test]
fn what_is_pasted_into_a_godot_include_takes_no_name_of_a_uniform() {
    let hash = "float hash(vec2 p) {\n\treturn fract(sin(dot(p, vec2(12.9, 78.2))) * 43758.5);\n}";
    let shader = "shader_type canvas_item;\nuniform float seed;\n#include \"a.gdshaderinc\"
    void fragment() { COLOR = vec4(vec3(hash(floor(UV * 8.0))), 1.0); }";
    let folder = bare().with("a.gdshader", shader).with("a.gdshaderinc", hash);
    let report = folder.run("lint a.gdshader --json -").exits(1).json();
    let fixed = LintResult(report["files"][0].clone()).paste_into(hash).unwrap();
    assert!(fixed.contains("uint sb_seed") && !fixed.contains(" seed"), "{fixed}");
    folder.with("a.gdshaderinc", fixed).run("lint a.gdshader").exits(0);
}
