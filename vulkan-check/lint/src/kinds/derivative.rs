//! `dFdx`, `dFdy`, `fwidth` or a texture read with mipmaps runs in a branch or a loop that neighbouring
//! pixels do not all take.
//!
//! ## Why
//!
//! A derivative is the difference between pixels in a 2 × 2 quad, and a texture read chooses its mip
//! level from one. Where part of the quad has gone another way, the result is undefined, and shows as
//! sparkles along the edge of the branch.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float x = pixel.x / 100.0;
//!     color = vec4(0.0, 0.0, 0.0, 1.0);
//!     if (fract(pixel.x / 7.0) < 0.5) color.r = fwidth(x) * 50.0;
//! }
//! ```
//!
//! ## Fix
//!
//! Compute the derivative before the branch. For a texture, use `textureLod` or `textureGrad`.
//!
//! ```diff
//! -    if (fract(pixel.x / 7.0) < 0.5) color.r = fwidth(x) * 50.0;
//! +    float width = fwidth(x);
//! +    if (fract(pixel.x / 7.0) < 0.5) color.r = width * 50.0;
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::{GpuModel, Liberty};

pub static KIND: LintKind = kind!("derivative", rank: 190, trials, advise);

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    let second: fn(&mut GpuModel) = match dialect {
        SourceDialect::Glsl | SourceDialect::GlslEs => {
            |gpu| (gpu.garbage_derivatives, gpu.discard_parts_quads) = (true, true)
        }
        // Elsewhere a discarded fragment may go on running for the sake of its quad.
        _ => |gpu| gpu.garbage_derivatives = true,
    };
    vec![GpuTrial {
        liberty: Liberty::Derivative,
        first: |_| {},
        second,
        labels: ["where the derivative is 0", "where it is garbage"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let name = evidence.name();
    let edits = evidence.rewrite(|read| {
        let arguments = evidence.code.text(&(read.head + 2..read.whole.end - 1));
        read.with_call(match (read.name(), read.operands.len()) {
            ("texture", 2) => format!("textureLod({arguments}, 0.0)"),
            ("Sample", 2) => format!("SampleLevel({arguments}, 0)"),
            ("SAMPLE_TEXTURE2D", 3) => format!("SAMPLE_TEXTURE2D_LOD({arguments}, 0)"),
            ("textureSample", 3) => format!("textureSampleLevel({arguments}, 0.0)"),
            ("tex2D", 2) => {
                format!("tex2Dlod({}, float4({}, 0, 0))", read.operand(0)?, read.operand(1)?)
            }
            _ => return None,
        })
    });
    let remedy = match evidence.subject.starts_with("tex") {
        true => "name the mip level, or read the texture before the branch",
        false => "compute it before the branch or the loop",
    };
    let problem = format!("`{name}` is undefined where neighbouring pixels take different paths");
    Diagnosis::new(problem, remedy, edits)
}
