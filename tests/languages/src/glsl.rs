//! samebits.glsl

use crate::answers::{FloatOrder, KnownAnswers};
use crate::{files, functions, vulkan};
use codegen::harness::{Harness, Syntax, template};
use gles_runner::{EsStage, run as on_mesa};
use samebits::catalogue::{Class, KERNELS, Kernel};
use std::collections::HashSet;
use test_support::checker::Sandbox;
use test_support::markdown;

const MEDIUMP: &str = "precision mediump float; precision mediump int;\n";
const LOWP: &str = "precision lowp float; precision lowp int;\n";

fn library() -> String {
    files::printed("samebits.glsl")
}

fn check_on_mesa(stage: EsStage, preamble: &str, order: FloatOrder) {
    let declarations = format!("{preamble}{}", library());
    KnownAnswers::all(&Syntax::GLSL, order).check(|harness| on_mesa(stage, &declarations, harness));
}

#[test]
fn es_300_fragment_with_mediump_defaults() {
    check_on_mesa(EsStage::Fragment(300), MEDIUMP, FloatOrder::Free);
}

#[test]
fn es_310_compute_with_lowp_defaults() {
    check_on_mesa(EsStage::Compute(310), LOWP, FloatOrder::Free);
}

#[test]
fn es_310_fragment_with_precise_from_the_extension() {
    let preamble = "#extension GL_EXT_gpu_shader5 : require\n#define SB_PRECISE precise\n";
    check_on_mesa(EsStage::Fragment(310), &format!("{preamble}{MEDIUMP}"), FloatOrder::Kept);
}

#[test]
fn es_320_fragment_with_mediump_defaults() {
    check_on_mesa(EsStage::Fragment(320), MEDIUMP, FloatOrder::Kept);
}

#[test]
fn a_call_on_constants_is_folded_rightly() {
    let body = "o[0] = sb_below(0xc0000000u, 1000u) + i[0];".into();
    let harness = Harness { body, inputs: 1, outputs: 1, words: vec![0] };
    for stage in [EsStage::Fragment(300), EsStage::Fragment(320), EsStage::Compute(310)] {
        assert_eq!(on_mesa(stage, &format!("{MEDIUMP}{}", library()), &harness), [750]);
    }
}

#[test]
fn desktop_450_on_vulkan() {
    let include = "#include \"samebits.glsl\"\n".repeat(2);
    let head = format!("#version 450\n#extension GL_GOOGLE_include_directive : require\n{include}");
    KnownAnswers::all(&Syntax::GLSL, FloatOrder::Kept)
        .check(|harness| vulkan::run("", &harness.source(&head, template::GLSL_COMPUTE), harness));
}

#[test]
fn every_version_compiles_in_every_stage_under_any_default_precision() {
    let versions = [
        ("300 es", "vert frag"),
        ("310 es", "vert frag comp"),
        ("320 es", "vert tesc tese geom frag comp"),
        ("330", "vert geom frag"),
        ("450", "vert tesc tese geom frag comp"),
    ];
    let harness = KnownAnswers::of(&Syntax::GLSL, FloatOrder::Kept, |_| true, 4).harness();
    // One start of glslang takes every file, and builds its tables once for each version.
    let mut sandbox = Sandbox::empty();
    for (version, stages) in versions {
        // With no statement at all, an ES fragment shader has no precision for floats.
        for (index, defaults) in ["", LOWP, MEDIUMP].into_iter().enumerate() {
            let head = format!("#version {version}\n{defaults}{}", library());
            let source = harness.source(&head, template::GLSL_ANY_STAGE);
            for stage in stages.split(' ') {
                sandbox = sandbox.with(&format!("{version} {index}.{stage}"), &source);
            }
        }
    }
    vulkan::glslang(&sandbox, "*");
}

#[test]
fn it_leaves_the_users_defaults_alone_and_draws_no_warning() {
    let relaxed_marks = |version: &str, defaults: &str, library: &str| {
        let main = "layout(location = 0) out vec4 colour;
            void main() { int n = int(colour.x); float x = float(n * n); colour = vec4(x * x); }";
        let source = format!("#version {version}\n{defaults}{library}{main}");
        let log = vulkan::glslang(&Sandbox::empty().with("a.frag", source), "-V -H a.frag");
        log.matches("RelaxedPrecision").count()
    };
    let highp = MEDIUMP.replace("mediump", "highp");
    for (version, defaults) in
        [("450", ""), ("450", MEDIUMP), ("310 es", MEDIUMP), ("310 es", &highp)]
    {
        let alone = relaxed_marks(version, defaults, "");
        assert_eq!(alone > 0, defaults == MEDIUMP);
        assert_eq!(relaxed_marks(version, defaults, &library()), alone, "{version} {defaults}");
    }
}

#[test]
fn a_misprint_is_noticed_even_where_floats_may_be_reordered() {
    let is_wanted =
        |kernel: &Kernel| ["pcg", "hash11", "hash22", "sine_hash"].contains(&kernel.name);
    let answers = KnownAnswers::of(&Syntax::GLSL, FloatOrder::Free, is_wanted, 64);
    for (right, wrong, broken) in [
        ("277803737u", "277803739u", &["pcg"][..]),
        ("33.33", "33.331", &["hash11", "hash22"]),
        ("0.0973", "0.09731", &["hash22"]),
        ("partner.y + 33.33", "partner.x + 33.33", &["hash22"]),
        ("x - floor(x)", "abs(x - trunc(x))", &["hash11", "hash22"]),
        ("78.233", "87.233", &["sine_hash"]),
    ] {
        let misprinted = library().replace(right, wrong);
        let faults =
            answers.faults(|harness| on_mesa(EsStage::Fragment(300), &misprinted, harness));
        assert_eq!(faults.iter().map(|(name, _)| *name).collect::<Vec<_>>(), broken, "{wrong}");
    }
}

#[test]
fn exact16_kernels_and_all_that_they_call_are_mediump() {
    let definitions = functions::definitions(&library());
    let kernels = KERNELS.iter().filter(|kernel| kernel.class == Class::Exact16);
    let mut names: Vec<_> = kernels.map(|kernel| format!("sb_{}", kernel.name)).collect();
    assert!(!names.is_empty());
    while let Some(name) = names.pop() {
        let (_, code) = definitions.iter().find(|(defined, _)| *defined == name).unwrap();
        assert!(code.starts_with("mediump ") && !code.contains("highp"), "{code}");
        let callees = functions::calls(code).into_iter().skip(1);
        names.extend(callees.filter(|callee| callee.starts_with("sb_")).map(String::from));
    }
}

#[test]
fn exact16_kernels_hold_at_real_mediump_where_pcg_breaks() {
    let is_wanted = |kernel: &Kernel| kernel.class == Class::Exact16 || kernel.name == "pcg";
    let answers = KnownAnswers::of(&Syntax::GLSL, FloatOrder::Kept, is_wanted, 65_536);
    let lowered = library().replace("highp", "mediump");
    for stage in [EsStage::Fragment(300), EsStage::Fragment(320), EsStage::Compute(310)] {
        let faults = answers.faults(|harness| on_mesa(stage, &lowered, harness));
        assert!(matches!(faults[..], [("pcg", _)]), "{stage:?}: {faults:?}");
    }
}

/// What a snippet in the docs may use: a row of 1,920 pixels, a day after the start.
const SNIPPET_NAMES: &str = "
    highp uvec2 pixel = uvec2(i[0], 540u);
    highp vec2 uv = (vec2(pixel) + 0.5) / vec2(1920.0, 1080.0);
    highp vec2 position = uv * 64.0;
    highp uint seed = 7u;
    highp uint frame = 5184000u;
    highp float time = 86400.0;";

/// The word `result` at each pixel, after a snippet from the docs.
fn run_snippet(snippet: &str, result: &str) -> Vec<u32> {
    let snippet = snippet.replace("#include \"samebits.glsl\"", "");
    let body = format!("{SNIPPET_NAMES}\n{{\n{snippet}\no[0] = {result};\n}}");
    let harness = Harness { body, inputs: 1, outputs: 1, words: (0..1920).collect() };
    on_mesa(EsStage::Fragment(300), &format!("{MEDIUMP}{}", library()), &harness)
}

#[test]
fn the_snippets_in_the_docs_compile() {
    for (page, result) in [("README.md", "height"), ("docs/install.md", "sparkle")] {
        let [snippet] = markdown::code(page, "glsl").try_into().unwrap();
        let quoted: f32 = snippet.split_once("// ").unwrap().1.trim().parse().unwrap();
        let words = run_snippet(&snippet, &format!("floatBitsToUint({result})"));
        assert_eq!(words[0], quoted.to_bits(), "{page}");
    }
    for block in markdown::blocks("docs/shaders.md") {
        assert_eq!(block.language, "glsl", "no test reads the block under {:?}", block.heading);
        run_snippet(&block.code, "0u");
    }
}

#[test]
fn after_a_day_a_frame_number_keeps_every_column_and_time_does_not() {
    let mut blocks = markdown::blocks("docs/shaders.md").into_iter();
    let snippet = blocks.find(|it| it.heading == "Animate with a frame number").unwrap().code;
    let distinct = |result| HashSet::<u32>::from_iter(run_snippet(&snippet, result)).len();
    assert_eq!(distinct("floatBitsToUint(smeared.x)"), 129);
    assert_eq!(distinct("sharp"), 1920);
}
