//! The picture depends on what `min`, `max` or `clamp` makes of a NaN.
//!
//! ## Why
//!
//! They may give either operand, so `max(x, 0.0)` removes a NaN only on some GPUs. Direct3D always
//! gives the other operand, so HLSL has no such finding.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float depth = uintBitsToFloat(pixel.x < 600.0 ? 0x7fc00000u : 0x3f000000u);
//!     color = vec4(vec3(max(depth, 0.25)), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Guard the operation that makes the NaN. For a NaN that comes in as data, test its bits.
//!
//! ```diff
//! -    color = vec4(vec3(max(depth, 0.25)), 1.0);
//! +    bool is_missing = (floatBitsToUint(depth) & 0x7fffffffu) > 0x7f800000u;
//! +    color = vec4(vec3(is_missing ? 0.25 : max(depth, 0.25)), 1.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use super::nan_test::has_nan_bits;
use crate::passes::SourceDialect;
use spirv::emulator::{Liberty, OutsideDomain};

/// After `domain`, which names the line that made the NaN.
pub static KIND: LintKind = kind!("nan-operand", rank: 80, trials, advise);

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    // Direct3D gives the operand that is a number.
    if matches!(dialect, SourceDialect::Hlsl) {
        return Vec::new();
    }
    // The tame GPU makes no NaN outside a domain, as a real one does.
    vec![GpuTrial {
        liberty: Liberty::NanOperand,
        first: |gpu| gpu.domain = OutsideDomain::Ieee,
        second: |gpu| (gpu.domain, gpu.keeps_nan) = (OutsideDomain::Ieee, true),
        labels: ["where NaN is dropped", "where NaN is kept"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let edits = evidence.rewrite(|call| {
        let nan = (0..2).find(|&at| evidence.value(at).is_some_and(f64::is_nan))?;
        let (value, other) = (call.term(nan)?, call.term(1 - nan).unwrap_or("0.0".into()));
        let is_nan = has_nan_bits(evidence, call.argument(nan)?, nan)?;
        call.with_operand(nan, evidence.choice(&is_nan, &other, &value))
    });
    Diagnosis::new(
        format!("`{}` of a NaN may give the NaN", evidence.name()),
        "replace the NaN first, or better, guard the operation that makes it",
        edits,
    )
}
