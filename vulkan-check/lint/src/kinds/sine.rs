//! The picture shows the error of `sin` or `cos`.
//!
//! ## Why
//!
//! Vulkan and WGSL allow an error of 2⁻¹¹ between −π and π, and promise nothing beyond. Direct3D allows
//! 0.0008, and GLSL ES sets no bound. A sine hash multiplies that error by thousands, so each GPU draws
//! another pattern. A large angle, such as a time that has run for days, loses its fraction as it is
//! reduced to one turn.
//!
//! A hash for each pixel, which only becomes another grain of the same look, is a warning.
//!
//! ## Example
//!
//! ```glsl
//! void mainImage(out vec4 color, vec2 pixel) {
//!     vec2 cell = floor(pixel / 120.0);
//!     float shade = fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
//!     color = vec4(vec3(shade), 1.0);
//! }
//! ```
//!
//! ## Fix
//!
//! Hash with integers. Wrap a large angle on the CPU: `mod` in the shader makes the same error.
//!
//! ```diff
//! +#include "samebits.glsl"
//!  void mainImage(out vec4 color, vec2 pixel) {
//!      vec2 cell = floor(pixel / 120.0);
//! -    float shade = fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
//! +    float shade = sb_cell_random(cell, 0u);
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use super::library;
use crate::passes::SourceDialect;
use crate::written::WrittenOperation;
use spirv::emulator::{Liberty, Sine};

pub static KIND: LintKind = kind!("sine", rank: 40, trials, advise);

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![
        GpuTrial {
            liberty: Liberty::Sine,
            first: |_| {},
            second: |gpu| gpu.sine = Sine::Coarse,
            labels: ["with an exact sine", "with one that is off by 2^-11"],
        },
        GpuTrial {
            liberty: Liberty::Sine,
            first: |_| {},
            second: |gpu| gpu.sine = Sine::ShortReduction,
            labels: ["with an exact sine", "where the angle is reduced at 32 bits"],
        },
    ]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let (name, sines) = (evidence.name(), evidence.operations());
    let hashes: Vec<_> =
        sines.iter().filter_map(|sine| Some((sine, hash_of(evidence, sine)?))).collect();
    if hashes.is_empty() && evidence.value(0).is_some_and(|angle| angle.abs() > 1000.0) {
        return Diagnosis::new(
            format!("`{name}` of so large an angle differs between GPUs"),
            "keep the angle small, by wrapping time on the CPU. For random numbers, use \
             `sb_cell_random` from samebits",
            Vec::new(),
        );
    }
    let rewrite = || {
        let (mut edits, mut functions) = (Vec::new(), vec!["sb_to_unit"]);
        for (sine, hash) in &hashes {
            let (function, arguments) = integer_hash(evidence, sine)?;
            edits.push(hash.with_call(format!("sb_to_unit({function}({arguments}))"))?);
            functions.push(function);
        }
        edits.extend(library::define(evidence, &functions)?);
        Some(edits)
    };
    let edits = (!hashes.is_empty() && evidence.has_bits()).then(rewrite).flatten();
    let remedy = match edits {
        Some(_) => "hash with integers, with functions from samebits. A file needs each only once",
        None if !evidence.has_bits() => {
            "rely on only its first three digits. For random numbers, read a texture, or move to \
             GLSL ES 3.00 and use `sb_cell_random` from samebits"
        }
        None => {
            "rely on only its first three digits. For random numbers, use `sb_cell_random` from \
             samebits. It gives one for each whole cell, so scale UVs up first"
        }
    };
    let problem = format!("this magnifies the error of `{name}`, which differs between GPUs");
    Diagnosis::new(problem, remedy, edits.unwrap_or_default())
}

/// The `fract` in `fract(sin(x) * k)` or `fract(k * sin(x))`.
fn hash_of<'a>(
    evidence: &LineEvidence<'a>,
    sine: &WrittenOperation,
) -> Option<WrittenOperation<'a>> {
    let beside = [sine.whole.end, sine.whole.start.wrapping_sub(1)];
    let product = beside.into_iter().find(|&at| evidence.code.token(at) == "*")?;
    let call = WrittenOperation::at(evidence.code, product)?.caller()?;
    ["fract", "frac"].contains(&call.name()).then_some(call)
}

/// A function and its arguments. Of a dot product it hashes the vector, since the product's last bit
/// differs between GPUs too.
fn integer_hash(
    evidence: &LineEvidence,
    sine: &WrittenOperation,
) -> Option<(&'static str, String)> {
    let angle = sine.operands.first().filter(|_| !evidence.is_vector(0))?;
    let dot = WrittenOperation::at(evidence.code, angle.start);
    let Some(dot) = dot.filter(|it| it.name() == "dot" && it.whole == *angle) else {
        return Some(("sb_pcg", evidence.bits(sine.operand(0)?, 1)));
    };
    let weights = evidence.code.token(dot.operands.get(1)?.start);
    let shape = ["vec", "float", "half", "fixed"].iter().find_map(|it| weights.strip_prefix(it))?;
    let (function, width) = match shape {
        "2" | "2f" | "2<f32>" => ("sb_cell_hash", 2),
        "3" | "3f" | "3<f32>" => ("sb_cell_hash3d", 3),
        _ => return None,
    };
    Some((function, format!("{}, 0u", evidence.bits(dot.operand(0)?, width))))
}
