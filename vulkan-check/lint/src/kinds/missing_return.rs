//! A function can end without a `return`, and its result is used.
//!
//! ## Why
//!
//! Most GLSL compilers accept it. The result is 0 on some drivers, the value of another `return` on
//! others, or garbage.
//!
//! ## Example
//!
//! ```glsl
//! float ramp(float x) {
//!     if (x < 0.5) return x * 2.0;
//! }
//!
//! void mainImage(out vec4 color, vec2 pixel) {
//!     color = vec4(vec3(ramp(pixel.x / iResolution.x)), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Return a value on every path.
//!
//! ```diff
//!      if (x < 0.5) return x * 2.0;
//! +    return 1.0;
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, LintKind, kind};
use super::zero::zero_of;

/// The trials of `unset` find it.
pub static KIND: LintKind = kind!("missing-return", rank: 100, |_| Vec::new(), advise);

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let (code, function) = (evidence.code, evidence.subject.trim_end_matches("()"));
    let edit = || {
        let [open, close] = code.body_around(code.tokens_on(evidence.line).start + 1)?;
        let name = (0..open).rfind(|&at| code.token(at) == function)?;
        let statement = format!("return {};", zero_of(evidence, code.before(name))?);
        Some(match code.starts_line(close) {
            true => code.add_line_above(close, &format!("    {statement}")),
            false => code.append(close - 1, format!(" {statement}")),
        })
    };
    Diagnosis::new(
        format!("`{function}` can end without returning a value"),
        "return one on every path",
        Vec::from_iter(edit()),
    )
}
