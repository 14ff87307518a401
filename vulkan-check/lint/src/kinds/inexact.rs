//! With `--exact`: the first operation whose bits may differ between GPUs, and reach an output.
//!
//! ## Why
//!
//! A lockstep game or a replay needs the same bits everywhere. A float operation gives them only when
//! its result is representable, however it is fused or reordered. A rounded sum or product, a division,
//! a function such as `sin` or `sqrt`, an interpolated varying and a filtered texture may each differ.
//! Uniforms, buffers, invocation IDs and `gl_FragCoord.xy` are exact.
//!
//! ## Example
//!
//! ```glsl
//! #version 450
//! layout(local_size_x = 64) in;
//! layout(binding = 0) buffer Units { float speeds[]; };
//!
//! void main() {
//!     uint unit = gl_GlobalInvocationID.x;
//!     speeds[unit] = float(unit) * 0.1;
//! }
//! ```
//!
//! ## Fix
//!
//! Compute with integers, or with floats whose every result fits in 24 bits, such as small whole
//! numbers times a power of two. samebits' exact kernels pass.
//!
//! ```diff
//! -    speeds[unit] = float(unit) * 0.1;
//! +    speeds[unit] = float(unit) * 0.125;
//! ```

use super::evidence::LineEvidence;
use super::kind::{Diagnosis, GpuTrial, LintKind, kind};
use crate::passes::SourceDialect;
use spirv::emulator::Liberty;

pub static KIND: LintKind = kind!("inexact", rank: 220, trials, advise);

fn trials(_: SourceDialect) -> Vec<GpuTrial> {
    vec![GpuTrial {
        liberty: Liberty::Inexact,
        first: |_| {},
        second: |_| {},
        labels: ["on one GPU", "on another"],
    }]
}

fn advise(evidence: &LineEvidence) -> Diagnosis {
    let remedy = match evidence.declaration() {
        Some(_) => "do not interpolate it: make it flat, or compute it from the pixel's position",
        None => "compute with integers, or with floats whose every result fits in 24 bits",
    };
    Diagnosis::new(
        format!("{} may differ in its last bits between GPUs", evidence.noun()),
        remedy,
        Vec::new(),
    )
}
