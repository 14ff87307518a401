//! A float of reduced precision is so small that it may become 0.
//!
//! ## Why
//!
//! The smallest normal half is 2⁻¹⁴, about 0.00006, and a GPU may flush anything below it to 0. So the
//! small constant that guards a division is not there on a phone.
//!
//! ## Example
//!
//! ```glsl
//! #version 300 es
//! precision mediump float;
//! in highp vec2 uv;
//! out vec4 color;
//!
//! void main() {
//!     float light = step(0.5, uv.x);
//!     color = vec4(vec3(light / (light + 0.000001)), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Use a constant of at least 0.0001, or compute at `highp`.
//!
//! ```diff
//! -    color = vec4(vec3(light / (light + 0.000001)), 1.0);
//! +    color = vec4(vec3(light / (light + 0.0001)), 1.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use super::precision::widen;
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

/// After `int16` and `half`, whose fixes of a declaration serve this kind too.
pub static KIND: LintKind =
    LintKind { is_only_on_phones: true, ..kind!("subnormal", rank: 30, trials, advise) };

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![GpuTrial {
        liberty: Liberty::Subnormal,
        first: |gpu| gpu.half = true,
        second: |gpu| (gpu.half, gpu.flushes_halves) = (true, true),
        labels: ["where tiny halves are kept", "where they are flushed to 0"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let code = evidence.code;
    let is_tiny = |at: &_| code.number(at).is_some_and(|it| it > 0.0 && it < SMALLEST_NORMAL);
    let literals = code.tokens_on(evidence.line).map(|at| at..at + 1).filter(is_tiny);
    let raised: Vec<_> = literals.map(|at| code.replace(&at, "0.0001")).collect();
    let (remedy, edits) = match raised.is_empty() {
        true => widen(evidence, "float"),
        false => ("use a constant that a half can hold".into(), raised),
    };
    Diagnosis::new("a phone may flush a reduced-precision value under 0.00006 to 0", remedy, edits)
}

const SMALLEST_NORMAL: f64 = 1.0 / 16384.0;
