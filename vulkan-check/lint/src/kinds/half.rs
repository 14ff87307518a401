//! A float of reduced precision needs more range or more digits than a half has.
//!
//! ## Why
//!
//! A phone may compute `mediump` and `lowp` floats, and HLSL's `half`, `fixed` and `min16float`, as
//! halves: about three digits, and nothing above 65504. Texture coordinates, time and squared distances
//! soon need more. A texture read has its sampler's precision, which is `lowp` by default.
//! `gl_PointCoord` is `mediump`, and so is `gl_FragCoord` in GLSL ES 1.00.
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
//!     vec2 away = (uv - 0.5) * 2000.0;
//!     color = vec4(vec3(sqrt(dot(away, away)) / 1500.0), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Declare the variable `highp`, or `float` in HLSL. An operation takes the highest precision of its
//! operands, and not that of the variable which receives it.
//!
//! ```diff
//! -    vec2 away = (uv - 0.5) * 2000.0;
//! +    highp vec2 away = (uv - 0.5) * 2000.0;
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use super::precision::widen;
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

/// After `int16`, whose fix of a declaration serves this kind too.
pub static KIND: LintKind =
    LintKind { is_only_on_phones: true, ..kind!("half", rank: 20, trials, advise) };

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![GpuTrial {
        liberty: Liberty::Half,
        first: |_| {},
        second: |gpu| gpu.half = true,
        labels: ["with 32-bit floats", "with halves"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let (remedy, edits) = widen(evidence, "float");
    // A cast goes by the name of its type.
    let noun = if evidence.subject == "half" { "this value".into() } else { evidence.noun() };
    let problem = format!("{noun} needs more than the half that a phone may use");
    Diagnosis::new(problem, remedy, edits)
}
