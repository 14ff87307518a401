//! A negative float is cast to an unsigned integer.
//!
//! ## Why
//!
//! GLSL and Vulkan leave it undefined: `uint(-1.0)` wraps on lavapipe, and is 0 on SwiftShader and
//! NVIDIA. A hash of such a cell then repeats one row and one column to the left of the origin and
//! below it. HLSL and WGSL always give 0.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float column = floor(pixel.x / 100.0) - 9.0;
//!     color = vec4(vec3(float(uint(column) & 3u) / 3.0), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Cast through a signed integer, or use `sb_cell`.
//!
//! ```diff
//! -    color = vec4(vec3(float(uint(column) & 3u) / 3.0), 1.0);
//! +    color = vec4(vec3(float(uint(int(column)) & 3u) / 3.0), 1.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, LintKind, kind};

/// The trials of `cast` find it.
pub static KIND: LintKind = kind!("negative-cast", rank: 150, |_| Vec::new(), advise);

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let edits = evidence.rewrite(|cast| {
        let signed = cast.name().replace("uint", "int").replace("uvec", "ivec");
        cast.with_call(format!(
            "{}({signed}{})",
            cast.name(),
            evidence.code.text(&(cast.head + 1..cast.whole.end))
        ))
    });
    Diagnosis::new(
        format!("`{}` of a negative float is undefined", evidence.name()),
        "cast through a signed integer, which wraps on every GPU",
        edits,
    )
}
