//! The picture depends on the last bit of a quotient, as with `mod` or `floor` at a multiple of the
//! divisor.
//!
//! ## Why
//!
//! A division may be off by 2.5 units in the last place, and most GPUs multiply by the reciprocal.
//! `41.0 / 41.0` can then be just under 1, so that `mod(41.0, 41.0)` is 41, and a sprite sheet shows
//! the wrong frame.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float tile = floor(pixel.x / 32.0);
//!     color = vec4(vec3(mod(tile, 41.0) / 41.0), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Add 0.5 to a whole number before dividing it, or use integers.
//!
//! ```diff
//! -    color = vec4(vec3(mod(tile, 41.0) / 41.0), 1.0);
//! +    color = vec4(vec3(floor(mod(tile + 0.5, 41.0)) / 41.0), 1.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use crate::written::WrittenOperation;
use spirv::emulator::Liberty;

/// After `sine`, since a sine hash would show any last bit.
pub static KIND: LintKind = kind!("division", rank: 170, trials, advise);

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![GpuTrial {
        liberty: Liberty::Division,
        first: |_| {},
        second: |gpu| gpu.divides_by_reciprocal = true,
        labels: ["with an exact division", "where a / b is a * (1 / b)"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let is_whole = |operand| evidence.value(operand).is_some_and(|it| it.fract() == 0.0);
    let edits = evidence.rewrite(|division| {
        let (name, a, b) = (division.name(), division.term(0)?, division.term(1)?);
        let truncates = |call: WrittenOperation| {
            ["floor", "trunc", "int", "uint", "i32", "u32"].contains(&call.name())
        };
        match name {
            _ if !is_whole(0) || !is_whole(1) => None,
            "mod" | "fmod" => division.with_call(format!("floor({name}({a} + 0.5, {b}))")),
            "%" | "%=" => division.with_call(format!("floor(({a} + 0.5) % {b})")),
            _ if division.caller().is_some_and(truncates) => {
                division.with_operand(0, format!("({a} + 0.5)"))
            }
            _ => None,
        }
    });
    Diagnosis::new(
        format!("`{}` may fall just short of a whole quotient", evidence.name()),
        "keep the dividend off the multiples: add 0.5 to a whole number, or use integers",
        edits,
    )
}
