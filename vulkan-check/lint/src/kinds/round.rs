//! `round` gets a value that is halfway between two integers.
//!
//! ## Why
//!
//! GLSL and Vulkan let it go either way, and the centre of every pixel is such a value. HLSL and WGSL
//! round to even.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float column = round(pixel.x);
//!     color = vec4(vec3(fract(column * 0.5) * 2.0), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Use `floor(x + 0.5)` or `roundEven`.
//!
//! ```diff
//! -    float column = round(pixel.x);
//! +    float column = floor(pixel.x + 0.5);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

pub static KIND: LintKind = kind!("round", rank: 160, trials, advise);

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    // Both round to even.
    if matches!(dialect, SourceDialect::Hlsl | SourceDialect::Wgsl) {
        return Vec::new();
    }
    vec![GpuTrial {
        liberty: Liberty::Round,
        first: |_| {},
        second: |gpu| gpu.rounds_away = true,
        labels: ["where a half goes to even", "where it goes away from zero"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let edits = evidence.rewrite(|call| call.with_call(format!("floor({} + 0.5)", call.term(0)?)));
    Diagnosis::new("`round` of a half may go either way", "say which way it goes", edits)
}
