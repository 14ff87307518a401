//! `--exact` passes samebits' own exact kernels, and names the first operation that loses a bit.

use crate::support::{assert_clean, lint};
use codegen::harness::Syntax;
use samebits::catalogue::{Class, KERNELS, Kernel, Kind};

/// `body` is on line 7.
fn compute(body: &str) -> String {
    format!(
        "#version 450
        #include \"samebits.glsl\"
        layout(local_size_x = 64) in;
        layout(binding = 0) buffer Results {{ uint results[]; }};
        void main() {{
            uint id = gl_GlobalInvocationID.x;
            {body}
        }}"
    )
}

fn calling(kernel: &Kernel, call: &str) -> String {
    let inputs = kernel.inputs.iter().enumerate().map(|(at, word)| {
        let hash = format!("sb_pcg(id * 8u + {at}u)");
        match word.kind {
            Kind::Uint => format!("i[{at}] = {hash};"),
            Kind::Float => {
                format!("i[{at}] = floatBitsToUint(float(int({hash}) >> 8) * 0.000244140625);")
            }
        }
    });
    let (count, inputs) = (kernel.outputs.len(), inputs.collect::<String>());
    compute(&format!(
        "uint i[{}], o[{count}]; {inputs} {call}
        for (uint at = 0u; at < {count}u; at++) results[id * {count}u + at] = o[at];",
        kernel.inputs.len()
    ))
}

#[test]
fn each_exact_kernel_passes_and_the_sine_hash_does_not() {
    let calls = Syntax::GLSL.calls().unwrap();
    let source = |kernel: &Kernel| calling(kernel, &calls[kernel.name]);
    for kernel in KERNELS.iter().filter(|it| matches!(it.class, Class::Exact | Class::Exact16)) {
        assert_clean("a.comp --exact", &source(kernel));
    }
    let sine_hash = KERNELS.iter().find(|kernel| kernel.name == "sine_hash").unwrap();
    assert_ne!(lint("a.comp --exact", source(sine_hash)).findings(), []);
}

#[test]
fn only_the_first_loss_is_named() {
    let source = compute(
        "float third = float(id * 3u + 1u) / 3.0;
        results[id] = floatBitsToUint(sqrt(third) * 0.1);",
    );
    assert_eq!(lint("a.comp --exact", &source).findings(), [("inexact", 7)]);
    assert_clean("a.comp", &source.replace("floatBitsToUint", "uint"));
}

#[test]
fn a_loss_that_reaches_no_output_is_none() {
    assert_clean("a.comp --exact", &compute("float unused = sin(float(id)); results[id] = id;"));
}

#[test]
fn an_undefined_integer_is_not_exact() {
    let result = lint("a.comp --exact", compute("results[id] = 1u << id;"));
    assert!(matches!(result.findings()[..], [(_, 7)]), "{:#}", result.0);
}

#[test]
fn a_pixels_place_is_exact_and_a_varying_is_not() {
    let drawing = |x| {
        format!("#version 450\nin vec2 uv;\nout vec4 color;\nvoid main() {{ color = vec4({x}); }}")
    };
    assert_clean("a.frag --exact", &drawing("gl_FragCoord.x * 0.00048828125"));
    assert!(matches!(lint("a.frag --exact", drawing("uv.x")).findings()[..], [("inexact", _)]));
}

#[test]
fn a_chunk_is_sampled_below_the_ground_and_beyond_its_first_workgroup() {
    let voxels = |condition: &str| {
        compute(&format!("if ({condition}) results[id] = uint(float(id) / 3.0);")).replace(
            "64) in;",
            "4, local_size_y = 4) in; layout(binding = 1) uniform U { ivec3 chunk; };",
        )
    };
    for condition in ["chunk.y < 0", "gl_GlobalInvocationID.z > 20u"] {
        assert_eq!(lint("a.comp --exact", voxels(condition)).findings(), [("inexact", 7)]);
    }
    let deep = voxels("chunk.y == -90");
    assert_eq!(lint("a.comp --exact", &deep).findings(), [("unreached", 7)]);
    assert_eq!(lint("a.comp --exact --set chunk=-90", &deep).findings(), [("inexact", 7)]);
    assert_clean("a.comp", &deep);
    let own = deep.replace("float(id) / 3.0", "sb_mine(id)");
    let own =
        own.replace("void main", "float sb_mine(uint n) { return float(n) / 3.0; } void main");
    assert_eq!(lint("a.comp --exact", own).findings(), [("unreached", 5)]);
}

#[test]
fn only_the_users_own_lines_are_counted() {
    let noise = "sb_fractal_noise(vec2(id), 7u, id & 1u, 2u, 0.1, 0.5, 2.0)";
    let result =
        lint("a.comp --exact", compute(&format!("results[id] = floatBitsToUint({noise});")));
    let coverage = &result.0["entry_points"][0]["coverage"];
    assert!(
        result.is_clean() && coverage["lines"] == 2 && coverage["lines_run"] == 2,
        "{coverage}"
    );
}

#[test]
fn the_last_rows_of_a_dispatch_do_not_overwrite_all_others() {
    let source = compute(
        "uvec3 at = gl_GlobalInvocationID;
        results[at.x + 32u * (at.y + 32u * at.z)] = at.y < 12u ? uint((int(at.x) - 99) % 3) : 0u;",
    );
    let source = source.replace("64) in;", "4, local_size_y = 4, local_size_z = 4) in;");
    assert_eq!(lint("a.comp --exact", source).findings(), [("integer-division", 8)]);
}
