//! An integer of reduced precision needs more than 16 bits.
//!
//! ## Why
//!
//! A phone may keep only 16 bits of a `mediump` integer, or of HLSL's `min16int` and `min16uint`. In a
//! GLSL ES fragment shader, `int` and `uint` are `mediump` unless the file says otherwise. A desktop
//! ignores this, so a hash that is fine there collapses on a phone.
//!
//! ## Example
//!
//! ```glsl
//! #version 300 es
//! precision highp float;
//! in vec2 uv;
//! out vec4 color;
//!
//! void main() {
//!     uint h = uint(uv.x * 64.0) * 2654435761u;
//!     color = vec4(vec3(float(h >> 24u) / 255.0), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Make `highp` the default. Where there is no `highp`, hash with `sb_short_hash`.
//!
//! ```diff
//!  precision highp float;
//! +precision highp int;
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use super::precision::widen;
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

pub static KIND: LintKind =
    LintKind { is_only_on_phones: true, ..kind!("int16", rank: 10, trials, advise) };

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![GpuTrial {
        liberty: Liberty::Int16,
        first: |_| {},
        second: |gpu| gpu.int16 = true,
        labels: ["with 32-bit integers", "with 16-bit integers"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let (remedy, edits) = widen(evidence, "int");
    let problem = format!("{} needs more than the 16 bits that a phone may keep", evidence.noun());
    Diagnosis::new(problem, remedy, edits)
}
