//! The picture depends on whether a multiply and an add are fused.
//!
//! ## Why
//!
//! A GPU may compute `a * b + c` with one rounding or with two. That shows where nearly equal values
//! are subtracted, and in float hashes, which magnify their last bits. A hash for each pixel, which
//! only becomes another grain of the same look, is a warning.
//!
//! ## Example
//!
//! ```glsl
//! #version 450
//! layout(location = 0) out vec4 color;
//!
//! void main() {
//!     float x = 3000.1 + floor(gl_FragCoord.x / 128.0);
//!     float rest = x * x - floor(x * x);
//!     color = vec4(vec3(0.5 + rest), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Declare the result `precise`, which HLSL, GLSL 4.00 and GLSL ES 3.20 have. It does not reach into
//! `dot` or any other function. For random numbers, use `sb_cell_random`.
//!
//! ```diff
//! -    float rest = x * x - floor(x * x);
//! +    precise float rest = x * x - floor(x * x);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use crate::written::WrittenDeclaration;
use spirv::emulator::Liberty;

/// After `sine`, since a sine hash would show any last bit.
pub static KIND: LintKind = kind!("fused", rank: 180, trials, advise);

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![GpuTrial {
        liberty: Liberty::Fusion,
        first: |_| {},
        second: |gpu| gpu.fuses = true,
        labels: ["unfused", "fused"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let has_precise = match evidence.dialect {
        SourceDialect::Hlsl => true,
        SourceDialect::Glsl => evidence.version() >= 400,
        SourceDialect::GlslEs => evidence.version() >= 320,
        _ => false,
    };
    // `precise` does not reach into a built-in function.
    let is_operator = ["*", "+", "-"].contains(&evidence.subject);
    let result = WrittenDeclaration::assigned_on(evidence.code, evidence.line);
    let edit = result.filter(|_| has_precise && is_operator).map(|it| it.with_keyword("precise"));
    Diagnosis::new(
        "this magnifies one rounding, which a GPU that fuses a multiply and an add skips",
        match edit {
            Some(_) => "forbid fusing. For random numbers, use `sb_cell_random` from samebits",
            None => {
                "avoid subtracting nearly equal products. For random numbers, use \
                     `sb_cell_random` from samebits"
            }
        },
        Vec::from_iter(edit),
    )
}
