//! An index is beyond the end of an array or a vector.
//!
//! ## Why
//!
//! A GPU may clamp the index, read 0 or read something else. WebGL and WGSL make it safe, but not the
//! same everywhere. A value that reaches exactly 1.0 and is scaled by the length is the usual cause.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float shades[3] = float[3](0.3, 0.6, 0.9);
//!     int band = int(min(pixel.x / 1500.0, 1.0) * 3.0);
//!     color = vec4(vec3(shades[band]), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Clamp the index.
//!
//! ```diff
//! -    color = vec4(vec3(shades[band]), 1.0);
//! +    color = vec4(vec3(shades[min(band, 2)]), 1.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use crate::written::{Edit, WrittenOperation};
use spirv::emulator::Liberty;

pub static KIND: LintKind = kind!("index", rank: 110, trials, advise);

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![GpuTrial {
        liberty: Liberty::Index,
        first: |_| {},
        second: |gpu| gpu.zero_out_of_bounds = true,
        labels: ["where the index is clamped", "where it reads 0"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let edits = evidence.rewrite(|access| match access.name() {
        "[" if access.literal(0).is_none() => clamp_index(evidence, access),
        "texelFetch" => {
            let (sampler, texel) = (access.operand(0)?, access.argument(1)?);
            let size = format!("textureSize({sampler}, {})", access.operand(2)?);
            let origin = evidence.code.find(&["sampler2D", sampler]).map(|_| "ivec2(0)")?;
            access.with_operand(1, format!("clamp({texel}, {origin}, {size} - 1)"))
        }
        _ => None,
    });
    Diagnosis::new("this index is out of bounds", "keep it in range", edits)
}

fn clamp_index(evidence: &LineEvidence, access: &WrittenOperation) -> Option<Edit> {
    let (code, index) = (evidence.code, access.argument(0)?);
    // The length of a buffer's last array is the application's choice.
    let array = code.before(access.head);
    let is_storage = ["storage", "RWStructuredBuffer"].iter().any(|it| code.find(&[it]).is_some());
    if is_storage || code.find(&[array, "[", "]", ";"]).is_some() || evidence.is_vector(0) {
        return None;
    }
    let last = evidence.value(1)? - 1.0;
    let clamped = match evidence.has_bits() {
        true if evidence.is_unsigned(0) => format!("min({index}, {last}u)"),
        true => format!("clamp({index}, 0, {last})"),
        false => format!("int(clamp(float({index}), 0.0, {last}.0))"),
    };
    access.with_operand(0, clamped)
}
