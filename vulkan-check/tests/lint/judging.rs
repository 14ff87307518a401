//! What counts as a finding, as a warning, and as checked; and the inputs that decide it.

use crate::support::{LintResult, lint};

const START: &str = "#version 300 es\nprecision highp float; in vec2 uv; out vec4 color;";
const HASH: &str =
    "float hash(vec2 p) { return fract(sin(dot(p, vec2(12.9898, 78.233))) * 43758.5453); }";

/// The declarations are on line 3, and the body starts on line 4.
fn fragment(declarations: &str, body: &str) -> LintResult {
    let main = format!("void main() {{ {body} color = vec4(vec3(shade), 1.0); }}");
    lint("a.frag", format!("{START}\n{declarations}\n{main}"))
}

#[track_caller]
fn assert_only_warns(result: &LintResult, kind: &str, doubt: &str) {
    assert!(result.is_clean(), "{:#}", result.0);
    let warning = &result.0["warnings"][0];
    let is_doubted = warning["doubt"].as_str().is_some_and(|it| it.contains(doubt));
    assert!(warning["kind"] == kind && is_doubted, "{:#}", result.0);
}

#[track_caller]
fn assert_silent(result: &LintResult) {
    assert!(result.is_clean() && result.warnings().is_empty(), "{:#}", result.0);
}

#[test]
fn another_grain_is_a_warning_and_other_cells_or_rows_are_a_finding() {
    assert_only_warns(&fragment(HASH, "float shade = hash(uv);"), "sine", "grain");
    assert_only_warns(&fragment(HASH, "float shade = step(0.98, hash(uv));"), "sine", "grain");
    for place in ["floor(uv * 100.0)", "vec2(floor(uv.y * 300.0))"] {
        let result = fragment(HASH, &format!("float shade = hash({place});"));
        assert_eq!(result.findings(), [("sine", 3)], "{place}");
    }
}

#[test]
fn grain_that_collapses_is_a_finding() {
    let hash = "mediump float x = dot(uv, vec2(3171.7, 5713.3));\n";
    for shade in ["fract(x)", "step(0.98, fract(x))"] {
        let result = fragment("", &format!("{hash}float shade = {shade};"));
        assert_eq!(result.findings(), [("half", 4)], "{shade}");
    }
}

#[test]
fn edges_that_move_by_under_a_pixel_are_nothing() {
    let stripes = "float shade = step(0.5, fract((at.x + 0.3 * at.y) * 60.0));";
    assert_silent(&fragment("", &format!("mediump vec2 low = uv; vec2 at = low; {stripes}")));
    let far = fragment("", &format!("mediump vec2 low = uv + 30.0;\nvec2 at = low; {stripes}"));
    assert_eq!(far.findings(), [("half", 4)]);
}

#[test]
fn a_change_that_no_one_can_see_is_nothing() {
    let wrong = "float(int(uv.x * 9.0 - 9.0) % 4)";
    assert_eq!(fragment("", &format!("float shade = {wrong};")).findings().len(), 1);
    assert_silent(&fragment("", &format!("float shade = uv.y + 0.001 * {wrong};")));
    assert_silent(&fragment("", &format!("float shade = uv.x < 0.5 ? 9.0 + {wrong} : uv.y;")));
    let hidden =
        format!("{START}\nvoid main() {{ color = vec4(vec3({wrong}), step(0.9, uv.x)); }}");
    assert_silent(&lint("a.frag", hidden));
}

#[test]
fn a_few_samples_are_a_warning() {
    let result = fragment("", "float shade = sqrt(length(uv - 0.5) - 0.012);");
    assert_only_warns(&result, "domain", "few samples");
}

#[test]
fn a_finding_holds_for_every_guess() {
    let some = fragment("uniform float gain;", "float shade = sqrt(1.0 - gain * uv.x);");
    assert_only_warns(&some, "domain", "gain = ");
    let all = fragment("uniform float gain;", "float shade = sqrt(gain * (uv.x - 0.5));");
    assert_eq!(all.findings(), [("domain", 4)]);
    // Nothing says which is the larger.
    let either = fragment("uniform float a, b;", "float shade = uv.x * sqrt(a - b);");
    assert!(either.is_clean(), "{:#}", either.0);
}

#[test]
fn a_declared_range_is_tried_at_its_ends() {
    let godot = |range| {
        let uniform = format!("uniform float size : hint_range({range}) = 2.0;");
        let code = "void fragment() { COLOR = vec4(fract(UV / size), 0.0, 1.0); }";
        lint("a.gdshader", format!("shader_type canvas_item;\n{uniform}\n{code}"))
    };
    assert_only_warns(&godot("0.0, 4.0"), "domain", "slider at 0");
    assert_eq!(godot("0.0, 4.0").0["warnings"][0]["impact"]["settings"], "size = 0");
    assert_silent(&godot("0.5, 4.0"));
}

#[test]
fn a_clock_runs_for_an_hour() {
    let wave = "float shade = 0.5 + 0.5 * sin(uv.x * 6.0 + u_time);";
    assert_eq!(fragment("uniform mediump float u_time;", wave).findings(), [("half", 3)]);
    assert_silent(&fragment("uniform float u_time;", wave));
}

#[test]
fn roles_give_no_impossible_input() {
    let declarations = "in vec3 v_normal, v_world_position; uniform vec2 u_resolution; \
                        uniform vec3 lightDir; uniform sampler2D normalMap, depthMap;";
    for shade in [
        "sqrt(1.0 - gl_FragCoord.x / u_resolution.x)",
        "sqrt(v_normal.z + 0.1) * sqrt(1.001 - dot(lightDir, lightDir))",
        "normalize(v_world_position).x",
        "sqrt(texture(normalMap, uv).z * 2.0 - 1.0)",
        "fract(1.0 / texture(depthMap, uv).x)",
    ] {
        assert_silent(&fragment(declarations, &format!("float shade = {shade};")));
    }
}

#[test]
fn two_faults_are_two_findings_and_one_is_one() {
    let cells = "vec2 cell = floor(uv * 100.0) / 7.0;\n";
    let column = "float column = mod(floor(uv.x * 128.0), 41.0) / 41.0;\n";
    let one = fragment(HASH, &format!("{cells}float shade = hash(cell);"));
    assert_eq!(one.findings(), [("sine", 3)]);
    let two = fragment(HASH, &format!("{cells}{column}float shade = 0.5 * (hash(cell) + column);"));
    assert_eq!(two.findings(), [("sine", 3), ("division", 5)]);
    let clamped = fragment("", "float root = sqrt(uv.x - 0.5);\nfloat shade = max(root, 0.1);");
    assert_eq!(clamped.findings(), [("domain", 4)]);
}

#[test]
fn code_that_mostly_never_ran_is_skipped_with_its_condition() {
    let rest = "shade += 0.1;\n".repeat(6);
    let body = format!("float shade = uv.x;\nif (mode == 77) {{\n{rest}}}\n");
    let result = fragment("uniform int mode;", &body);
    assert_eq!(result.0["status"], "skipped");
    assert!(result.0["reason"].as_str().unwrap().contains("`if (mode == 77) {` at a.frag:5"));
    assert_silent(&fragment("const int mode = 0;", &body));
}

#[test]
fn a_constant_picture_is_checked_only_if_every_line_ran() {
    let flat = fragment("", "float shade = 0.5;");
    assert_eq!(flat.0["entry_points"][0]["coverage"]["constant"], true);
    let held = fragment("", "float shade = 0.5;\nif (uv.x > 2.0)\nshade = uv.y;\n");
    assert_eq!(held.0["status"], "skipped");
}

#[test]
fn a_loop_that_only_one_value_makes_endless_is_named() {
    let body = "float shade = uv.x; while (shade < 0.9) shade += gain;";
    let source =
        format!("{START}\nuniform float gain;\nvoid main() {{ {body} color = vec4(shade); }}");
    let result = lint("a.frag --set gain=0.25,0", source);
    assert!(result.is_clean());
    assert!(result.0["reason"].as_str().unwrap().contains("with gain = 0, the loop at a.frag:4"));
}

#[test]
fn the_size_of_a_draw_or_a_dispatch_causes_no_fault() {
    let triangle = "@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
        var corners = array(vec2f(0, 0.5), vec2f(-0.5, -0.5), vec2f(0.5, -0.5));
        return vec4f(corners[INDEX], 0, 1);
    }";
    assert_silent(&lint("a.wgsl", triangle.replace("INDEX", "i")));
    assert_eq!(lint("a.wgsl", triangle.replace("INDEX", "i + 1")).findings(), [("index", 3)]);
    let table = "#version 450\nlayout(local_size_x = 64) in; buffer B { uint squares[64]; };
        void main() { uint i = gl_GlobalInvocationID.x; squares[i] = i * i; }";
    assert_silent(&lint("a.comp", table));
}

#[test]
fn a_vertex_shaders_fault_is_seen_through_its_fragment_shader() {
    let pass =
        "struct V { float4 at : SV_Position; float glow : TEXCOORD0; float2 uv : TEXCOORD1; };
        V vert(float4 at : POSITION) { V v; v.at = at; v.uv = at.xy;
            v.glow = sqrt(at.x);
            return v; }
        float4 frag(V v) : SV_Target { return float4(v.uv, SHOWN, 1); }";
    assert_eq!(lint("a.hlsl", pass.replace("SHOWN", "v.glow")).findings(), [("domain", 3)]);
    assert_silent(&lint("a.hlsl", pass.replace("SHOWN", "0")));
}

#[test]
fn a_bounded_index_is_out_of_bounds_whatever_the_draws_size() {
    let table = "#version 450\nlayout(local_size_x = 64) in; buffer B { float all[64], one[]; };
        void main() { uint i = gl_GlobalInvocationID.x; one[i] = all[i % 80u]; }";
    assert_eq!(lint("a.comp", table).findings(), [("index", 3)]);
}

#[test]
fn a_normal_turns_past_the_silhouette() {
    let fresnel = "float shade = pow(dot(normalize(vNormal), normalize(vViewDir)), 5.0);";
    assert_eq!(fragment("in vec3 vNormal, vViewDir;", fresnel).findings(), [("domain", 4)]);
}

#[test]
fn the_line_to_edit_is_a_tiny_constant_or_else_a_declaration() {
    let start = "mediump float weight = floor(uv.x * 4.0);\n";
    for epsilon in ["1e-5", "1e-8"] {
        let result = fragment("", &format!("{start}float shade = weight / (weight + {epsilon});"));
        assert_eq!(result.findings(), [("subnormal", 5)], "{epsilon}");
    }
    let small = fragment("", "mediump float e = uv.x * uv.x * 1e-4;\nfloat shade = e * 1e4;");
    assert_eq!(small.findings(), [("subnormal", 4)]);
    let result = fragment(
        "mediump float far(float x) {\nreturn x + 3000.0; }",
        "float shade = far(uv.x); shade = fract(shade);",
    );
    assert_eq!(result.findings(), [("half", 3)]);
    assert_eq!(result.0["findings"][0]["subject"], "far()");
}

#[test]
fn fusing_is_a_warning_in_the_odd_cell_and_a_finding_where_it_makes_nan() {
    let hash = "float hash(vec2 p) { vec3 q = fract(p.xyx * 0.1031); q += dot(q, q.yzx + 77.77); \
                return fract((q.x + q.y) * q.z); }";
    assert_only_warns(&fragment(hash, "float shade = hash(floor(uv * 90.0));"), "fused", "few");
    let root = "float square = uv.x * uv.x;\nfloat shade = uv.y + sqrt(square - uv.x * abs(uv.x));";
    assert_eq!(fragment("", root).findings(), [("fused", 5)]);
}

#[test]
fn an_unset_value_may_be_nan_and_a_discard_parts_a_quad() {
    assert_eq!(
        fragment("", "float shade; shade *= 0.0; shade += uv.x;").findings(),
        [("unset", 4)]
    );
    let body =
        "if (fract(gl_FragCoord.x / 7.0) < 0.5) discard;\nfloat shade = uv.y + fwidth(uv.y);";
    assert_eq!(fragment("", body).findings(), [("derivative", 5)]);
}

#[test]
fn a_declared_half_runs() {
    let wgsl = |shade| {
        let main = "@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f";
        lint("a.wgsl", format!("enable f16;\n{main} {{\nreturn vec4f(f32({shade})); }}"))
    };
    assert_silent(&wgsl("sqrt(f16(uv.x) + 0.5h)"));
    assert_eq!(wgsl("sqrt(f16(uv.x) - 0.5h)").findings(), [("domain", 3)]);
    assert_eq!(wgsl("fract(f16(uv.x) + 2000h)").findings(), [("half", 3)]);
}

#[test]
fn of_two_parameters_on_a_line_the_one_at_fault_is_named() {
    let source = "float time;
    half pulse(half2 uv, half phase) { return uv.x * (0.5 + 0.5 * sin(phase)); }
    float4 frag(float2 uv : TEXCOORD0) : SV_Target { return pulse(uv, time); }";
    assert_eq!(lint("a.hlsl", source).0["findings"][0]["subject"], "phase");
}
