//! `%` has a negative operand, or an integer is divided by 0.
//!
//! ## Why
//!
//! GLSL and Vulkan leave both undefined: `-1 % 3` is −1 on lavapipe and 2 on SwiftShader. HLSL defines
//! a division by 0, but not `%` of operands whose signs differ. WGSL defines both.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     int column = int(pixel.x / 100.0) - 9;
//!     color = vec4(vec3(float(column % 3) / 2.0), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Add a multiple of the divisor that makes the dividend positive. For a power of two, use `&`.
//!
//! ```diff
//! -    color = vec4(vec3(float(column % 3) / 2.0), 1.0);
//! +    color = vec4(vec3(float((column + 9) % 3) / 2.0), 1.0);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::{Liberty, Remainder};

pub static KIND: LintKind = kind!("integer-division", rank: 120, trials, advise);

fn trials(dialect: SourceDialect) -> Vec<GpuTrial> {
    let signs = vec![
        GpuTrial {
            liberty: Liberty::IntegerDivision,
            first: |_| {},
            second: |gpu| gpu.remainder = Remainder::Floored,
            labels: ["with the dividend's sign", "with the divisor's sign"],
        },
        GpuTrial {
            liberty: Liberty::IntegerDivision,
            first: |_| {},
            second: |gpu| gpu.remainder = Remainder::Unsigned,
            labels: ["with the dividend's sign", "where it is taken as unsigned"],
        },
    ];
    let by_zero = GpuTrial {
        liberty: Liberty::IntegerDivision,
        first: |_| {},
        second: |gpu| gpu.zero_for_zero_divisor = true,
        labels: ["where it gives all ones", "where it gives 0"],
    };
    match dialect {
        SourceDialect::Wgsl => Vec::new(),
        // Direct3D defines a division by zero, and HLSL leaves operands of mixed signs open.
        SourceDialect::Hlsl => signs,
        _ => signs.into_iter().chain([by_zero]).collect(),
    }
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    if evidence.value(1) == Some(0.0) {
        let edits = evidence.rewrite(|division| {
            let divisor = division.term(1).filter(|_| division.literal(1).is_none())?;
            let guarded = match evidence.is_unsigned(1) {
                true => format!("max({}, 1u)", division.argument(1)?),
                false if evidence.is_vector(1) => return None,
                false => format!("({divisor} == 0 ? 1 : {divisor})"),
            };
            division.with_operand(1, guarded)
        });
        let problem = "an integer division by 0 is undefined";
        return Diagnosis::new(problem, "keep the divisor from being 0", edits);
    }
    let edits = evidence.rewrite(|remainder| {
        let (a, b) = (remainder.term(0)?, remainder.term(1)?);
        let is_power_of_two = |it: &f64| *it >= 1.0 && (*it as u32).is_power_of_two();
        if !remainder.name().starts_with('%') {
            None
        } else if evidence.value(1).is_some_and(|divisor| divisor < 0.0) {
            remainder.with_operand(1, format!("abs({})", remainder.argument(1)?))
        } else if let Some(divisor) = remainder.literal(1).filter(is_power_of_two) {
            remainder.with_expression(format!("{a} & {}", divisor - 1.0))
        } else if evidence.is_vector(0) {
            None
        } else {
            let last = remainder.literal(1).map_or(format!("{b} - 1"), |it| (it - 1.0).to_string());
            remainder.with_expression(format!("{a} >= 0 ? {a} % {b} : {last} - (-1 - {a}) % {b}"))
        }
    });
    Diagnosis::new(
        format!("`{}` of a negative integer is undefined", evidence.name()),
        "take the remainder of a number that is not negative",
        edits,
    )
}
