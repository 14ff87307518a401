//! `smoothstep`'s first edge is above its second. This is only a warning.
//!
//! ## Why
//!
//! GLSL and Vulkan leave it undefined, though nearly every driver follows the formula, and falls from 1
//! to 0. HLSL and WGSL follow the formula.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float disc = smoothstep(900.0, 800.0, length(pixel));
//!     color = vec4(vec3(disc), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Put the edges in order, and subtract from 1.
//!
//! ```diff
//! -    float disc = smoothstep(900.0, 800.0, length(pixel));
//! +    float disc = 1.0 - smoothstep(800.0, 900.0, length(pixel));
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

pub static KIND: LintKind =
    LintKind { is_only_a_warning: true, ..kind!("reversed-edges", rank: 200, trials, advise) };

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    // Both follow the formula, which then falls from 1 to 0.
    if matches!(dialect, SourceDialect::Hlsl | SourceDialect::Wgsl) {
        return Vec::new();
    }
    vec![GpuTrial {
        liberty: Liberty::ReversedEdges,
        first: |_| {},
        second: |gpu| gpu.zero_for_reversed_edges = true,
        labels: ["on nearly every GPU", "as the spec allows"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let edits = evidence.rewrite(|call| {
        let (high, low, x) = (call.operand(0)?, call.operand(1)?, call.operand(2)?);
        call.with_expression(format!("1.0 - smoothstep({low}, {high}, {x})"))
    });
    let problem = "`smoothstep` with its edges reversed is undefined";
    Diagnosis::new(problem, "put them in order, and subtract from 1", edits)
}
