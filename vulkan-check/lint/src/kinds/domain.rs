//! An operation gets an argument for which it has no value: `pow`, `sqrt`, `inversesqrt` or `log` of a
//! negative number, `asin` or `acos` beyond ±1, `atan(0, 0)`, `pow(0, 0)`, `normalize` of a zero
//! vector, or a division by 0.
//!
//! ## Why
//!
//! The result is undefined. `pow(-2.0, 3.0)` is NaN on lavapipe and 8 on SwiftShader. One NaN pixel
//! spreads through bloom or a blur as a black square. A result that is computed and then not chosen is
//! no fault.
//!
//! HLSL promises NaN for most of these, so there it is a finding if the NaN shows, or if a compiler may
//! simplify it away.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     float x = pixel.x / iResolution.x - 0.5;
//!     color = vec4(vec3(1.0 - 4.0 * pow(x, 2.0)), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Multiply for a whole power. Otherwise keep the argument in range with `max` or `clamp`, even where
//! only rounding can push it out, as in `1.0 - dot(n, v)`.
//!
//! ```diff
//! -    color = vec4(vec3(1.0 - 4.0 * pow(x, 2.0)), 1.0);
//! +    color = vec4(vec3(1.0 - 4.0 * x * x), 1.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use crate::written::{Edit, WrittenOperation};
use spirv::emulator::{GpuModel, Liberty, OutsideDomain};

pub static KIND: LintKind = kind!("domain", rank: 50, trials, advise);

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    let zero: fn(&mut GpuModel) = |gpu| gpu.domain = OutsideDomain::Zero;
    let nan: fn(&mut GpuModel) = |gpu| gpu.domain = OutsideDomain::Nan;
    let trial =
        |first, second, labels| GpuTrial { liberty: Liberty::Domain, first, second, labels };
    match dialect {
        // Direct3D promises NaN, so code may rely on it. Its compilers still expand `pow(x, 2)`.
        SourceDialect::Hlsl => vec![
            trial(zero, nan, ["on some GPUs", "on others"]),
            trial(
                |gpu| gpu.domain = OutsideDomain::Ieee,
                nan,
                ["from some compilers", "from others"],
            ),
        ],
        _ => [nan, zero].map(|second| trial(|_| {}, second, ["on some GPUs", "on others"])).into(),
    }
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let name = evidence.name();
    let is_zero = evidence.value(0) == Some(0.0);
    let argument = if is_zero { "0" } else { "a negative number" };
    let of = |what: &str| format!("`{name}` of {what} is undefined");
    let (problem, remedy) = match evidence.subject {
        "pow" if is_zero => (of("0, to a power of 0 or less,"), "keep the base above 0"),
        "pow" if evidence.operations().iter().any(|power| whole_power(power).is_some()) => {
            (of(argument), "for a whole power, multiply, or take the base's magnitude")
        }
        "pow" => (of(argument), "keep the base from going below 0"),
        "sqrt" => (of(argument), "keep the argument from going below 0"),
        "inversesqrt" | "log" | "log2" => (of(argument), "keep the argument above 0"),
        "asin" | "acos" | "atanh" | "acosh" => {
            (of("this argument"), "clamp it, since rounding alone can push it out of range")
        }
        "atan" => (of("(0, 0)"), "keep the point off the origin"),
        "normalize" => (of("a vector of length 0"), "divide by a length that cannot be 0"),
        "smoothstep" => (format!("`{name}` with equal edges is undefined"), "keep the edges apart"),
        "/" | "mod" if evidence.value(1).is_none_or(|divisor| divisor == 0.0) => (
            "a division by 0 gives NaN or infinity on some GPUs".into(),
            "keep the divisor from being 0",
        ),
        _ => (format!("`{name}` gives NaN here"), "keep its operands finite and in range"),
    };
    Diagnosis::new(problem, remedy, evidence.rewrite(|operation| guard(evidence, operation)))
}

fn guard(evidence: &LineEvidence, operation: &WrittenOperation) -> Option<Edit> {
    // A half has nothing much smaller.
    let has_halves = !matches!(evidence.dialect, SourceDialect::Glsl | SourceDialect::Wgsl);
    let tiny = if has_halves { "0.0001" } else { "1e-10" };
    let (first, float) = (operation.argument(0)?, |literal| evidence.float(literal, 0));
    let at_least = |low| operation.with_operand(0, format!("max({first}, {})", float(low)));
    let within = |low, high| {
        operation.with_operand(0, format!("clamp({first}, {}, {})", float(low), float(high)))
    };
    match evidence.subject {
        "pow" if evidence.value(0) == Some(0.0) => at_least(tiny),
        "pow" => whole_power(operation).or_else(|| at_least("0.0")),
        "sqrt" => at_least("0.0"),
        "inversesqrt" | "log" | "log2" => at_least(tiny),
        "asin" | "acos" => within("-1.0", "1.0"),
        "atanh" => within("-0.999", "0.999"),
        "acosh" => at_least("1.0"),
        "normalize" => operation
            .with_expression(format!("{} / max(length({first}), {tiny})", operation.term(0)?)),
        "atan" | "smoothstep" => {
            operation.with_operand(1, format!("{} + {tiny}", operation.term(1)?))
        }
        // The divisor's sign is unknown, which rules out `max`.
        "/" | "mod" if operation.literal(1).is_none() && evidence.value(1) == Some(0.0) => {
            let divisor = operation.term(1)?;
            let guarded = match evidence.is_vector(1) || divisor.len() > 20 {
                true => format!("{divisor} + {tiny}"),
                false => evidence.choice(&format!("{divisor} == 0.0"), tiny, &divisor),
            };
            operation.with_operand(1, format!("({guarded})"))
        }
        _ => None,
    }
}

/// A whole power of a negative number is meant, and keeps its value.
fn whole_power(power: &WrittenOperation) -> Option<Edit> {
    let exponent = power.literal(1).filter(|exponent| exponent.fract() == 0.0)?;
    let (base, term) = (power.argument(0)?, power.term(0)?);
    if (2.0..=3.0).contains(&exponent) && term.len() <= 20 {
        power.with_expression(vec![term; exponent as usize].join(" * "))
    } else if exponent % 2.0 == 0.0 {
        power.with_operand(0, format!("abs({base})"))
    } else {
        power.with_expression(format!("sign({base}) * pow(abs({base}), {})", power.operand(1)?))
    }
}
