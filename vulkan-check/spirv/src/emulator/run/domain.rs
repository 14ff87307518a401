//! The operations that are defined only for some arguments, and what a GPU gives for the others.

use super::elementary;
use super::number::{LARGEST_HALF, floor};
use super::tile::TileOperation;
use crate::emulator::code::ScalarOp;
use crate::emulator::gpu::{GpuModel, OutsideDomain};

/// Outside it, each gives its value for a nearby argument.
#[inline(always)]
pub fn within_domain(op: ScalarOp, x: &mut TileOperation) {
    match op {
        ScalarOp::Sqrt => x.floats(|[a, ..]| a.abs().sqrt()),
        ScalarOp::InverseSqrt => x.floats(|[a, ..]| 1.0 / a.abs().sqrt()),
        ScalarOp::Log => x.floats(
            #[inline(always)]
            |[a, ..]| elementary::log(a),
        ),
        ScalarOp::Log2 => x.floats(
            #[inline(always)]
            |[a, ..]| elementary::log2(a),
        ),
        ScalarOp::Pow => x.floats(
            #[inline(always)]
            |[a, b, ..]| elementary::pow(a, b),
        ),
        ScalarOp::Asin => x.floats(
            #[inline(always)]
            |[a, ..]| elementary::asin(a),
        ),
        ScalarOp::Acos => x.floats(
            #[inline(always)]
            |[a, ..]| elementary::acos(a),
        ),
        _ => x.floats(
            #[inline(always)]
            |[a, b, ..]| elementary::atan2(a, b),
        ),
    }
}

#[inline(always)]
pub fn outside_domain(op: ScalarOp, x: &mut TileOperation, answers: DomainAnswers, is_ieee: bool) {
    use ScalarOp::*;
    match op {
        Sqrt => x.amend(|nearby, [a, ..]| answers.unless(a < 0.0, nearby)),
        Asin | Acos => x.amend(|nearby, [a, ..]| answers.unless(a.abs() > 1.0, nearby)),
        Atan2 if is_ieee => {}
        Atan2 => x.amend(|nearby, [a, b, ..]| answers.unless((a == 0.0) & (b == 0.0), nearby)),
        Pow if is_ieee => x.amend(|nearby, [a, b, ..]| {
            let of_whole = if floor(b / 2.0) == b / 2.0 { nearby } else { -nearby };
            let of_negative = if floor(b) == b { of_whole } else { f32::NAN };
            if a < 0.0 { of_negative } else { nearby }
        }),
        Pow => x.amend(|nearby, [a, b, ..]| match (a == 0.0) & (b < 0.0) {
            true => answers.infinity,
            false => answers.unless((a < 0.0) | (a == 0.0) & (b == 0.0), nearby),
        }),
        // These have a pole at 0, and no value below it.
        _ => x.amend(|nearby, [a, ..]| match a == 0.0 {
            true => answers.pole(nearby),
            false => answers.unless(a < 0.0, nearby),
        }),
    }
}

/// What a GPU gives outside an operation's domain.
#[derive(Clone, Copy)]
pub struct DomainAnswers {
    /// In place of the value for a nearby argument.
    fixed: Option<f32>,
    infinity: f32,
}

impl DomainAnswers {
    #[inline(always)]
    pub fn of(gpu: &GpuModel, is_relaxed: bool) -> Self {
        // Its square is finite too.
        let huge = if is_relaxed && gpu.half { LARGEST_HALF } else { (1u64 << 60) as f32 };
        let (fixed, infinity) = match gpu.domain {
            OutsideDomain::Ieee | OutsideDomain::Nan => (Some(f32::NAN), f32::INFINITY),
            OutsideDomain::Zero => (Some(0.0), huge),
            OutsideDomain::Nearby => (None, huge),
        };
        Self { fixed, infinity }
    }

    #[inline(always)]
    pub fn outside(self, nearby: f32) -> f32 {
        self.fixed.unwrap_or(nearby)
    }

    #[inline(always)]
    pub fn unless(self, is_outside: bool, nearby: f32) -> f32 {
        if is_outside { self.outside(nearby) } else { nearby }
    }

    #[inline(always)]
    pub fn pole(self, ieee: f32) -> f32 {
        if ieee.is_nan() { ieee } else { self.infinity.copysign(ieee) }
    }
}
