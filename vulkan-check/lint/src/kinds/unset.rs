//! A variable, an `out` parameter or an output is used before it is set.
//!
//! ## Why
//!
//! It starts as 0 on many drivers, and on others as whatever its register last held. An `out` parameter
//! does not start with the caller's value. An unset value that never reaches an output, a branch or an
//! index is no fault. WGSL zeroes every variable.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float sum;
//!     for (float i = 1.0; i < 4.0; i++) sum += fract(pixel.x * i / 900.0) / 3.0;
//!     color = vec4(vec3(sum), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Give it a value where it is declared. Set an output on every path, or declare the parameter `inout`.
//!
//! ```diff
//! -    float sum;
//! +    float sum = 0.0;
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use super::missing_return;
use super::zero::zero_of;
use crate::passes::SourceDialect;
use crate::written::Edit;
use spirv::emulator::{Liberty, UnsetValue};

pub static KIND: LintKind = kind!("unset", rank: 90, trials, advise);

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    // WGSL zeroes every variable, and refuses a function that may not return.
    if matches!(dialect, SourceDialect::Wgsl) {
        return Vec::new();
    }
    vec![
        GpuTrial {
            liberty: Liberty::Unset,
            first: |_| {},
            second: |gpu| gpu.unset = UnsetValue::Garbage,
            labels: ["where it starts at 0", "where it starts as garbage"],
        },
        GpuTrial {
            liberty: Liberty::Unset,
            first: |_| {},
            second: |gpu| gpu.unset = UnsetValue::Earlier,
            labels: ["where it starts at 0", "where it keeps an earlier value"],
        },
        GpuTrial {
            liberty: Liberty::Unset,
            first: |_| {},
            second: |gpu| gpu.unset = UnsetValue::Nan,
            labels: ["where it starts at 0", "where it starts as NaN"],
        },
    ]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let LineEvidence { code, subject, .. } = *evidence;
    if subject.ends_with("()") {
        return missing_return::KIND.take_over(evidence);
    }
    if subject.starts_with("gl_") {
        let main = code.find(&["void", "main", "("]).and_then(|at| code.partner(at + 2));
        let brace = main.filter(|_| ["gl_FragColor", "gl_Position"].contains(&subject));
        let edit = brace.map(|close| code.append(close + 1, format!(" {subject} = vec4(0.0);")));
        return left_unset(subject, edit);
    }
    let declaration = evidence.declaration();
    let is_output =
        declaration.as_ref().is_some_and(|it| it.qualifier(&["out", "varying"]).is_some());
    let edit = declaration.and_then(|declaration| {
        let zero = zero_of(evidence, declaration.type_name())?;
        let is_one_value = [";", ",", ")", ":"].contains(&code.token(declaration.name + 1));
        let body = || match code.enclosing(declaration.name).next() {
            Some(parameters) if code.token(parameters) == "(" => Some(parameters),
            _ => ["main", "vertex"].iter().find_map(|name| code.find(&["void", name, "("])),
        };
        match (is_one_value, is_output) {
            (true, true) => {
                let brace = (body()?..code.tokens().end).find(|&at| code.token(at) == "{")?;
                Some(code.append(brace, format!(" {subject} = {zero};")))
            }
            (true, false)
                if code.token(declaration.name + 1) != ":" && !declaration.is_member() =>
            {
                Some(code.append(declaration.name, format!(" = {zero}")))
            }
            _ => None,
        }
    });
    if is_output {
        return left_unset(subject, edit);
    }
    let problem = format!("`{subject}` is used before it is set");
    Diagnosis::new(problem, "give it a value first", Vec::from_iter(edit))
}

fn left_unset(output: &str, edit: Option<Edit>) -> Diagnosis {
    let problem = format!("`{output}` is read or left before it is set");
    Diagnosis::new(problem, "set it first, on every path", Vec::from_iter(edit))
}
