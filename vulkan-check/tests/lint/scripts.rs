//! Shaders in the strings of scripts and pages.

use crate::support::{bare, findings, lint, statuses};
use test_support::checker::Sandbox;

const VERTEX: &str = "attribute vec2 position; varying float side;
void main() { side = SIDE; gl_Position = vec4(position, 0.0, 1.0); }";
const FRAGMENT: &str = "precision highp float; varying float side;
void main() { gl_FragColor = vec4(vec3(sqrt(side)), 1.0); }";

#[test]
fn a_line_and_a_column_point_into_the_script() {
    let script = r"const EDGE = 0.25 * 2;
const root = `
  float root(float x) { return sqrt(x - ${EDGE.toFixed(2)}); }`;
export const fragment = 'precision highp float;\n' + root + [
  '\nvarying vec2 uv;',
  'void main() { gl_FragColor = vec4(vec3(root(uv.x)), 1.0); }',
].join('\n');";
    let result = lint("a.mjs", script);
    assert_eq!(result.findings(), [("domain", 3)]);
    assert_eq!(result.0["findings"][0]["source"]["columns"][0][0], 32);
}

#[test]
fn no_fix_is_offered_across_the_end_of_a_string() {
    let script = "const edge = 0.5, fragment = 'precision highp float; varying vec2 uv;' +
    'void main() { gl_FragColor = vec4(vec3(sqrt(uv.x - ' + edge + ')), 1.0); }';";
    let result = lint("a.js", script);
    assert_eq!((result.findings(), result.paste_into(script)), (vec![("domain", 2)], None));
}

#[test]
fn a_fault_in_an_imported_chunk_is_found_there_once() {
    let user = "import { root } from './chunks';
    export default `precision highp float; varying vec2 uv; ${root}
    void main() { gl_FragColor = vec4(vec3(root(uv.x)), 1.0); }`;";
    let chunks = "export const root: string = `\nfloat root(float x) { return sqrt(x - 0.5); }`;";
    let folder = bare().with("a.ts", user).with("b.ts", user).with("chunks.ts", chunks);
    assert_eq!(findings(&folder, "."), ["chunks.ts:2 domain"]);
}

#[test]
fn a_fragment_shader_is_fed_by_the_vertex_shader_that_it_is_used_with() {
    let script = "import vertex from './quad.glsl?raw';
    import fragment from './shade.glsl?raw';
    createProgram(gl, vertex, fragment);";
    for (side, expected) in [("position.x", &["shade.glsl:2 domain"][..]), ("abs(position.x)", &[])]
    {
        let vertex = VERTEX.replace("SIDE", side);
        let folder = bare().with("quad.glsl", &vertex).with("shade.glsl", FRAGMENT);
        let folder = folder.with("main.js", script);
        assert_eq!(findings(&folder, "."), expected);
        assert_eq!(findings(&folder, "shade.glsl"), expected);
        let by_name = bare().with("a.vert", vertex).with("a.frag", FRAGMENT);
        assert_eq!(findings(&by_name, ".").len(), expected.len());
    }
}

#[test]
fn what_is_known_only_at_run_time_is_asked_for() {
    let script = "export const blur = (taps) => `precision highp float; varying vec2 uv;
    void main() { gl_FragColor = vec4(uv / float(${taps}), 0.0, 1.0); }`;";
    let folder = bare().with("blur.js", script);
    folder.run("lint .").refuses(&["blur.js was skipped", "defines.taps = \"VALUE\""]);
    let folder = folder.with("samebits.toml", "defines.taps = \"4\"");
    assert_eq!(statuses(&folder, "."), ["blur.js checked"]);
}

#[test]
fn a_script_without_a_shader_is_no_file_of_the_lints() {
    let folder = bare().with("app.js", "console.log('void main')").with("a.frag", FRAGMENT);
    assert_eq!(statuses(&folder, "."), ["a.frag checked"]);
    assert_eq!(statuses(&folder, "app.js a.frag"), ["app.js skipped", "a.frag checked"]);
}

#[test]
fn a_script_that_cannot_be_parsed_fails_alone() {
    let shader = format!("const shader = `{FRAGMENT}`;\n");
    let folder = bare()
        .with("a.frag", FRAGMENT)
        .with("cut.js", format!("{shader}function ("))
        .with("deep.js", format!("{shader}{}", "[".repeat(1_000_000)));
    assert_eq!(statuses(&folder, "."), ["a.frag checked", "cut.js failed", "deep.js failed"]);
    folder.run("lint .").prints(&["cut.js failed: line 3 is not JavaScript"]);
}

#[test]
fn a_string_that_doubles_itself_ends() {
    let script = format!("let text = `{FRAGMENT}`, more = ' ';{}", "more += more;".repeat(200));
    assert!(lint("a.js", script).is_clean());
}

#[test]
fn samebits_own_functions_are_read_from_its_package() {
    let script = |import: &str, call: &str| {
        format!(
            "import {import} from 'samebits/glsl';
            export const material = {{ fragmentShader: `${{{call}}}
                varying vec2 vUv;
                void main() {{
                    gl_FragColor = vec4(sqrt(sb_gradient_noise3d(vec3(vUv * 8.0, 0.5), 7u)));
                }}` }};"
        )
    };
    for (import, call) in [
        ("{ glsl }", "glsl('gradientNoise3d')"),
        ("{ glsl as text }", "text('pcg', 'sb_gradient_noise3d')"),
        ("{ glsl }", "glsl('lcgXs24Next', 'GradientNoise3D')"),
        ("* as sb", "sb.glsl()"),
        ("{}", "require('samebits/glsl').glsl()"),
    ] {
        assert_eq!(lint("a.js", script(import, call)).findings(), [("domain", 5)], "{call}");
    }
    let module = "import { wgsl } from 'https://cdn.example/samebits@0.1/wgsl';
        export const code = `${wgsl('cellRandom')}
        @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
            return vec4f(sb_cell_random(at.xy, 7u));
        }`;";
    assert!(lint("a.js", module).is_clean());
}

#[test]
fn the_example_of_the_npm_package_is_checked_and_sound() {
    let folder = Sandbox::empty().with_files_of("js/example");
    folder.run("lint ground.js --strict").exits(0).prints(&["No finding", "ran 4 of 4 lines"]);
}
