//! A float is cast to an integer type that cannot hold it.
//!
//! ## Why
//!
//! GLSL and Vulkan leave it undefined: `uint(4294967296.0)` is the largest `uint` on lavapipe and 0 on
//! SwiftShader. The literal `4294967295.0` is that same float. HLSL and WGSL clamp.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float depth = min(pixel.x / 1500.0, 1.0);
//!     uint word = uint(depth * 4294967295.0);
//!     color = vec4(vec3(float(word) / 4294967295.0), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Stay within the largest float that fits: 4294967040 for `uint`, and 2147483520 for `int`.
//!
//! ```diff
//! -    uint word = uint(depth * 4294967295.0);
//! +    uint word = uint(depth * 4294967040.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use super::negative_cast;
use crate::passes::SourceDialect;
use spirv::emulator::{Liberty, OutOfRange};

pub static KIND: LintKind = kind!("cast", rank: 140, trials, advise);

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    // Both clamp.
    if matches!(dialect, SourceDialect::Hlsl | SourceDialect::Wgsl) {
        return Vec::new();
    }
    vec![
        GpuTrial {
            liberty: Liberty::Cast,
            first: |_| {},
            second: |gpu| gpu.cast = OutOfRange::Wrap,
            labels: ["where the cast clamps", "where it wraps"],
        },
        GpuTrial {
            liberty: Liberty::Cast,
            first: |_| {},
            second: |gpu| gpu.cast = OutOfRange::Zero,
            labels: ["where the cast clamps", "where it gives 0"],
        },
    ]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let is_unsigned = evidence.subject.starts_with('u');
    if is_unsigned && evidence.value(0).is_some_and(|value| value < 0.0) {
        return negative_cast::KIND.take_over(evidence);
    }
    // The largest floats that fit.
    let range = if is_unsigned { "0.0, 4294967040.0" } else { "-2147483648.0, 2147483520.0" };
    let edits = evidence.rewrite(|cast| {
        let value = cast.argument(0).filter(|_| cast.operands.len() == 1)?;
        cast.with_operand(0, format!("clamp({value}, {range})"))
    });
    let problem = format!("`{}` of a float that it cannot hold is undefined", evidence.name());
    Diagnosis::new(problem, "clamp the float first", edits)
}
