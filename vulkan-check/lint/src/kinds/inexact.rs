//! With `--exact`: the first operation whose bits may differ between GPUs, and reach an output.
//!
//! ## Why
//!
//! A lockstep game or a replay needs the same bits everywhere. A float operation gives them only when
//! its result is representable, however it is fused or reordered. A rounded sum or product, a division,
//! a function such as `sin` or `sqrt`, an interpolated varying and a filtered texture may each differ.
//! Uniforms, buffers, invocation IDs and `gl_FragCoord.xy` are exact.
//!
//! `--exact` follows each value in the samples that it runs, and names the arithmetic that none reached.
//! So it holds for the uniforms that it tried. Give one that chooses a place its whole range, as in
//! `--set chunk=-100000..100000`, and one that is always whole a list of whole numbers.
//!
//! ## Example
//!
//! ```glsl
//! #version 450
//! #include "samebits.glsl"
//! layout(local_size_x = 64) in;
//! layout(binding = 0) buffer Units { float speeds[]; };
//!
//! void main() {
//!     uint unit = gl_GlobalInvocationID.x;
//!     speeds[unit] = float(unit) * 0.1;
//! }
//! ```
//!
//! ## Fix
//!
//! Use samebits' exact arithmetic: `sb_mul_add`, `sb_scale`, `sb_mix`, `sb_smoothstep`, `sb_remap` and
//! `sb_sine`. Integers pass too, as do small whole numbers times a power of two.
//!
//! ```diff
//! -    speeds[unit] = float(unit) * 0.1;
//! +    speeds[unit] = sb_mul_add(float(unit), 0.1, 0.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

pub static KIND: LintKind = kind!("inexact", rank: 220, trials, advise);

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![GpuTrial {
        liberty: Liberty::Inexact,
        first: |_| {},
        second: |_| {},
        labels: ["on one GPU", "on another"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let remedy = match evidence.subject {
        _ if evidence.declaration().is_some() => {
            "do not interpolate it: make it flat, or compute it from the pixel's position"
        }
        "+" | "-" | "*" | "fma" => {
            "use samebits' `sb_mul_add(a, b, c)`, or `sb_scale(p, factor)` for a vector"
        }
        "/" => "multiply by the reciprocal with samebits' `sb_mul_add` or `sb_scale`",
        "mix" => "use samebits' `sb_mix`",
        "smoothstep" => "use samebits' `sb_smoothstep`",
        "sin" | "cos" => "use samebits' `sb_sine` or `sb_cosine`",
        "float" => "keep it an integer: samebits' `sb_far_noise` and `sb_cell_hash` take any cell",
        _ => "compute with integers, or with floats whose every result fits in 24 bits",
    };
    Diagnosis::new(
        format!("{} may differ in its last bits between GPUs", evidence.noun()),
        remedy,
        Vec::new(),
    )
}
