//! An integer is shifted by 32 or more, or by a negative count.
//!
//! ## Why
//!
//! GLSL and Vulkan leave it undefined. Many GPUs use the count's low 5 bits, so that `1u << 32` is 1,
//! and others give 0. A mask of all bits and a rotation by 0 both meet it. HLSL and WGSL always use the
//! low 5 bits.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     uint bits = min(uint(pixel.x / 40.0), 32u);
//!     uint mask = (1u << bits) - 1u;
//!     color = vec4(vec3(float(mask) / 4294967296.0), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Treat such a count apart, or mask it with `& 31u` if wrapping is meant.
//!
//! ```diff
//! -    uint mask = (1u << bits) - 1u;
//! +    uint mask = bits < 32u ? (1u << bits) - 1u : ~0u;
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

pub static KIND: LintKind = kind!("shift", rank: 130, trials, advise);

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    // Both take the count modulo the width.
    if matches!(dialect, SourceDialect::Hlsl | SourceDialect::Wgsl) {
        return Vec::new();
    }
    vec![GpuTrial {
        liberty: Liberty::Shift,
        first: |_| {},
        second: |gpu| gpu.shifts_out = true,
        labels: ["where the count wraps", "where every bit moves out"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let edits = evidence.rewrite(|shift| {
        let (word, count) = (shift.term(0)?, shift.term(1)?);
        let operator = shift.name().trim_end_matches('=');
        let is_wide = shift.literal(1).is_none_or(|count| count >= 32.0);
        let shifted_out = match evidence.is_unsigned(0) {
            _ if !is_wide || evidence.is_vector(0) => return None,
            true => "0u".into(),
            false if operator == ">>" => format!("{word} >> 31"),
            false => "0".into(),
        };
        let unsigned = match evidence.is_unsigned(1) {
            true => count.clone(),
            false => format!("uint({})", shift.argument(1)?),
        };
        shift.with_expression(format!(
            "{unsigned} < 32u ? {word} {operator} {count} : {shifted_out}"
        ))
    });
    Diagnosis::new(
        "a shift by a count outside 0 to 31 is undefined",
        "treat such a count apart",
        edits,
    )
}
