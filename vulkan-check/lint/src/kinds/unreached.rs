//! With `--exact`: float arithmetic that no sample reached, so its bits were not checked.
//!
//! ## Why
//!
//! `--exact` can vouch only for what ran. A branch for caves, say, never runs while the uniforms place
//! every sample in the sky.
//!
//! ## Example
//!
//! ```glsl
//! #version 450
//! #include "samebits.glsl"
//! layout(local_size_x = 64) in;
//! layout(binding = 0) uniform Level { uint depth; };
//! layout(binding = 1) buffer Units { float speeds[]; };
//!
//! void main() {
//!     uint unit = gl_GlobalInvocationID.x;
//!     speeds[unit] = float(unit);
//!     if (depth == 40u) speeds[unit] = float(unit) * 0.1;
//! }
//! ```
//!
//! ## Fix
//!
//! Give the uniforms values that lead there, as `--set depth=0,40` does. Or use samebits' own exact
//! arithmetic, which needs no check. If you know that it is exact, add `// samebits: ignore[unreached]`.
//!
//! ```diff
//! -    if (depth == 40u) speeds[unit] = float(unit) * 0.1;
//! +    if (depth == 40u) speeds[unit] = sb_mul_add(float(unit), 0.1, 0.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, LintKind, kind};

pub static KIND: LintKind = kind!("unreached", rank: 225, |_| Vec::new(), advise);

fn advise(evidence: &LineEvidence) -> Diagnosis {
    Diagnosis::new(
        format!("no sample reached this `{}`, so its bits were not checked", evidence.name()),
        "give the uniforms values that lead here with `--set`, or use samebits' exact arithmetic, \
         such as `sb_mul_add`",
        Vec::new(),
    )
}
