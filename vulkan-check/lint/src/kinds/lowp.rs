//! A `lowp` float, or Unity's `fixed`, goes beyond ±2. This is only a warning.
//!
//! ## Why
//!
//! That range is all that `lowp` promises. Nearly every GPU of today treats it as `mediump`, but older
//! ones clamp it.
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
//!     lowp float light = uv.x * 8.0;
//!     color = vec4(vec3(light / 8.0), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Declare it `mediump`, or `half` in Unity.
//!
//! ```diff
//! -    lowp float light = uv.x * 8.0;
//! +    mediump float light = uv.x * 8.0;
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

pub static KIND: LintKind = LintKind {
    is_only_a_warning: true,
    is_only_on_phones: true,
    ..kind!("lowp", rank: 210, trials, advise)
};

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    // Neither has lowp.
    if matches!(dialect, SourceDialect::Wgsl | SourceDialect::Spirv) {
        return Vec::new();
    }
    vec![GpuTrial {
        liberty: Liberty::BeyondLowp,
        first: |_| {},
        second: |_| {},
        labels: ["on nearly every GPU", "as the spec allows"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let declaration = evidence.declaration();
    let (remedy, edit) = match evidence.dialect {
        SourceDialect::Hlsl => (
            "use half",
            declaration.map(|it| it.with_type(it.type_name().replace("fixed", "half"))),
        ),
        _ => ("declare it mediump", declaration.map(|it| it.with_qualifier("mediump"))),
    };
    let problem = format!("`{}` goes beyond ±2, which is all that lowp promises", evidence.name());
    Diagnosis::new(problem, remedy, Vec::from_iter(edit))
}
