//! `--set` names a uniform that no checked shader reads. This is only a warning.
//!
//! ## Why
//!
//! The name may be misspelt, and then the uniform that you meant was guessed instead.
//!
//! ## Example
//!
//! ```glsl
//! uniform float strength;
//!
//! void mainImage(out vec4 color, vec2 pixel) {
//!     color = vec4(strength * pixel / iResolution.xy, 0.0, 1.0);
//! }
//! ```
//!
//! ```sh
//! samebits-check lint example.glsl --set strenght=0.5
//! ```
//!
//! ## Fix
//!
//! Spell it as the shader does. To define a macro, use `-D NAME=TEXT`.
//!
//! ```sh
//! samebits-check lint example.glsl --set strength=0.5
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, LintKind, kind};

pub static KIND: LintKind = LintKind {
    is_only_a_warning: true,
    ..kind!("unused-setting", rank: 240, |_| Vec::new(), advise)
};

fn advise(evidence: &LineEvidence) -> Diagnosis {
    Diagnosis::new(
        format!("no shader that was checked reads a uniform called `{}`", evidence.subject),
        "check its spelling. To define a macro, use `-D NAME=TEXT`",
        Vec::new(),
    )
}
