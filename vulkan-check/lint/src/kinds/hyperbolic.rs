//! `tanh`, `sinh` or `cosh` gets a large argument.
//!
//! ## Why
//!
//! A GPU may compute them from `exp`, which overflows above 88. Infinity over infinity is NaN:
//! `tanh(100.0)` is 1 on lavapipe and NaN on SwiftShader. Tone mapping with `tanh` then turns the
//! brightest pixels black.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float glow = 2e7 / dot(pixel, pixel);
//!     color = vec4(vec3(tanh(glow * 0.1)), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Clamp the argument. `tanh(10.0)` is already 1 to the last bit.
//!
//! ```diff
//! -    color = vec4(vec3(tanh(glow * 0.1)), 1.0);
//! +    color = vec4(vec3(tanh(min(glow * 0.1, 10.0))), 1.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

pub static KIND: LintKind = kind!("hyperbolic", rank: 60, trials, advise);

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![GpuTrial {
        liberty: Liberty::Hyperbolic,
        first: |_| {},
        second: |gpu| gpu.hyperbolic_by_exp = true,
        labels: ["where it is computed directly", "where it is computed from exp"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let (remedy, limits) = match evidence.subject {
        "tanh" => ("clamp the argument: beyond ±10 the result does not change", ["-10.0", "10.0"]),
        _ => ("clamp the argument", ["-80.0", "80.0"]),
    };
    let [low, high] = limits.map(|limit| evidence.float(limit, 0));
    let edits = evidence.rewrite(|call| {
        call.with_operand(0, format!("clamp({}, {low}, {high})", call.argument(0)?))
    });
    let problem = format!("`{}` of a large argument overflows on some GPUs", evidence.name());
    Diagnosis::new(problem, remedy, edits)
}
