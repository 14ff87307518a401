//! The picture depends on `isnan(x)` or `x != x`.
//!
//! ## Why
//!
//! Shader compilers may assume that no value is NaN, and make either test false. The code that was
//! meant to catch the NaN then never runs.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float depth = uintBitsToFloat(pixel.x < 600.0 ? 0x7fc00000u : 0x3f000000u);
//!     bool is_missing = isnan(depth);
//!     color = is_missing ? vec4(1.0) : vec4(vec3(depth), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Test the condition that would make the NaN, before the operation. For a NaN that comes in as data,
//! test its bits.
//!
//! ```diff
//! -    bool is_missing = isnan(depth);
//! +    bool is_missing = (floatBitsToUint(depth) & 0x7fffffffu) > 0x7f800000u;
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::{Liberty, OutsideDomain};

pub static KIND: LintKind = kind!("nan-test", rank: 70, trials, advise);

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    // The tame GPU makes no NaN outside a domain, as a real one does.
    vec![GpuTrial {
        liberty: Liberty::NanTest,
        first: |gpu| gpu.domain = OutsideDomain::Ieee,
        second: |gpu| (gpu.domain, gpu.assumes_no_nan) = (OutsideDomain::Ieee, true),
        labels: ["where the test is kept", "where NaN is assumed away"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let edits = evidence.rewrite(|test| {
        let is_test = test.operand(1).is_none_or(|other| Some(other) == test.operand(0));
        let by_bits = has_nan_bits(evidence, test.argument(0).filter(|_| is_test)?, 0)?;
        test.with_expression(if test.name() == "==" { format!("!({by_bits})") } else { by_bits })
    });
    Diagnosis::new(
        "a compiler may assume that no value is NaN, and drop this test",
        "test the bits, or better, the condition that makes the NaN",
        edits,
    )
}

/// A test that no compiler drops.
pub fn has_nan_bits(evidence: &LineEvidence, value: &str, operand: usize) -> Option<String> {
    let can_test = evidence.has_bits() && !evidence.is_vector(operand);
    can_test.then(|| format!("({} & 0x7fffffffu) > 0x7f800000u", evidence.bits(value, 1)))
}
