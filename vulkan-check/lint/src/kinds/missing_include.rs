//! An `#include` was not found, and the file was checked without it. This is only a warning.
//!
//! ## Why
//!
//! No entry point uses a name from it. It could still set a macro or a precision that changes the
//! shader, and then the verdict is on other code than yours.
//!
//! ## Example
//!
//! ```glsl
//! #include "tuning.glsl"
//!
//! void mainImage(out vec4 color, vec2 pixel) {
//!     color = vec4(pixel / iResolution.xy, 0.0, 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Name its folder with `-I DIR`, or remove the line if nothing needs it.
//!
//! ```diff
//! -#include "tuning.glsl"
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, LintKind, kind};

pub static KIND: LintKind = LintKind {
    is_only_a_warning: true,
    ..kind!("missing-include", rank: 230, |_| Vec::new(), advise)
};

fn advise(evidence: &LineEvidence) -> Diagnosis {
    Diagnosis::new(
        format!("`{}` was not found, and the file was checked without it", evidence.subject),
        "name its folder with `-I DIR`, or in samebits.toml: include = [\"FOLDER\"]",
        Vec::new(),
    )
}
