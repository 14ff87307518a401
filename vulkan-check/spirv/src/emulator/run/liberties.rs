//! For which operands the specs leave a step's result open.

use super::arithmetic::{largest, tanh_overflows};
use super::number::{SMALLEST_NORMAL_HALF, floor, fused, to_half};
use super::tile::{LaneMask, OperandTiles, Tile, mask_of};
use crate::emulator::code::ScalarOp;
use crate::emulator::gpu::Liberty;
use crate::types::ScalarType;

/// The lanes in which `op` meets `liberty`.
#[inline(always)]
pub fn open_lanes(op: ScalarOp, liberty: Liberty, x: OperandTiles) -> LaneMask {
    use Liberty::*;
    use ScalarOp::*;
    let signed = u32::cast_signed;
    match (liberty, op) {
        (Sine, _) => x.active,
        (Domain, Div) => x.where_floats(|[_, b, ..]| b == 0.0),
        (Domain, Sqrt) => x.where_floats(|[a, ..]| a < 0.0),
        (Domain, InverseSqrt | Log | Log2) => x.where_floats(|[a, ..]| a <= 0.0),
        (Domain, Pow) => x.where_floats(|[a, b, ..]| (a < 0.0) | (a == 0.0) & (b <= 0.0)),
        (Domain, Asin | Acos) => x.where_floats(|[a, ..]| a.abs() > 1.0),
        (Domain, Atan2) => x.where_floats(|[a, b, ..]| (a == 0.0) & (b == 0.0)),
        (Domain, Acosh) => x.where_floats(|[a, ..]| a < 1.0),
        (Domain, Atanh) => x.where_floats(|[a, ..]| a.abs() >= 1.0),
        (Hyperbolic, Tanh) => x.where_floats(|[a, ..]| tanh_overflows(a)),
        (Hyperbolic, _) => x.where_floats(|[a, ..]| a.abs() > 88.72),
        (NanTest, IsNan) => x.where_floats(|[a, ..]| a.is_nan()),
        (NanTest, _) => x.where_floats(|[a, b, ..]| a.is_nan() & (a.to_bits() == b.to_bits())),
        (NanOperand, _) => x.where_floats(|[a, b, ..]| a.is_nan() != b.is_nan()),
        (IntegerDivision, SRem) => x.where_words(|[a, b, ..]| (signed(a) < 0) | (signed(b) <= 0)),
        (IntegerDivision, _) => x.where_words(|[_, b, ..]| b == 0),
        (Shift, _) => x.where_words(|[_, count, ..]| count >= 32),
        (Cast, FloatToInt) => x.where_floats(|[a, ..]| !(-2147483648.0..2147483648.0).contains(&a)),
        (Cast, _) => x.where_floats(|[a, ..]| a.is_nan() | (a <= -1.0) | (a >= 4294967296.0)),
        (Liberty::Round, _) => x.where_floats(|[a, ..]| a - floor(a) == 0.5),
        (Division, _) => x.where_floats(|[a, b, ..]| (a / b - a * (1.0 / b)).abs() > 0.0),
        (Fusion, _) => x.where_floats(|[product, _, a, b]| fused(a, b, -product).abs() > 0.0),
        (WideInteger, _) => x.where_words(|[a, ..]| largest(a) != a),
        (ReversedEdges, _) => x.where_floats(|[_, low, high, _]| low > high),
        _ => 0,
    }
}

/// Those that it meets for some operands.
#[inline(always)]
pub fn liberties_of(op: ScalarOp) -> &'static [Liberty] {
    use Liberty::*;
    use ScalarOp::*;
    match op {
        Sin | Cos => &[Sine],
        Div => &[Domain, Division],
        Sqrt | InverseSqrt | Log | Log2 | Pow | Asin | Acos | Atan2 | Acosh | Atanh => &[Domain],
        Sinh | Cosh | Tanh => &[Hyperbolic],
        IsNan | Equal => &[NanTest],
        Min | Max => &[NanOperand],
        UDiv | URem | SDiv | SRem => &[IntegerDivision],
        ShiftLeft | ShiftRight | ShiftRightSigned => &[Shift],
        FloatToInt | FloatToUint => &[Cast],
        ScalarOp::Round => &[Liberty::Round],
        AddProduct { .. } => &[Fusion],
        IntToFloat | UintToFloat => &[WideInteger],
        BetweenEdges => &[ReversedEdges],
        _ => &[],
    }
}

/// Those that a relaxed word meets for some values.
#[inline(always)]
pub fn liberties_of_relaxed(scalar: ScalarType) -> &'static [Liberty] {
    match scalar {
        ScalarType::Float => &[Liberty::Half, Liberty::Subnormal],
        ScalarType::Int | ScalarType::Uint => &[Liberty::Int16],
        ScalarType::Bool => &[],
    }
}

/// The lanes in which a relaxed word meets `liberty`.
#[inline(always)]
pub fn narrow_lanes(tile: &Tile, scalar: ScalarType, liberty: Liberty) -> LaneMask {
    let magnitude = |lane: usize| f32::from_bits(tile[lane]).abs();
    match (liberty, scalar) {
        (Liberty::Half, _) => mask_of(|at| (to_half(magnitude(at)) - magnitude(at)).abs() > 0.0),
        (Liberty::Subnormal, _) => {
            mask_of(|at| (magnitude(at) > 0.0) & (magnitude(at) < SMALLEST_NORMAL_HALF))
        }
        (Liberty::BeyondLowp, _) => mask_of(|at| magnitude(at) > 2.0),
        (_, ScalarType::Int) => mask_of(|at| tile[at] as i16 as u32 != tile[at]),
        _ => mask_of(|at| tile[at] > 0xffff),
    }
}

/// The lanes in which the true result is no float, or a GPU need not find it.
#[inline(always)]
pub fn inexact_lanes(op: ScalarOp, x: OperandTiles) -> LaneMask {
    use ScalarOp::*;
    // Subnormals may be flushed.
    let is_float = |exact: f64| {
        let is_normal = (f32::MIN_POSITIVE..=f32::MAX).contains(&(exact as f32).abs());
        (f64::from(exact as f32) == exact) & ((exact == 0.0) | is_normal)
    };
    let is_sum =
        |a: f32, b: f32| ((a + b) - a == b) & ((a + b) - b == a) & is_float((a + b).into());
    let is_product = |a: f32, b: f32| is_float(f64::from(a) * f64::from(b));
    match op {
        Add => x.where_floats(|[a, b, ..]| !is_sum(a, b)),
        Sub => x.where_floats(|[a, b, ..]| !is_sum(a, -b)),
        AddProduct { negates_product, negates_addend } => x.where_floats(|[a, b, ..]| {
            !is_sum(a, if negates_product == negates_addend { b } else { -b })
        }),
        Mul => x.where_floats(|[a, b, ..]| !is_product(a, b)),
        Div => x.where_floats(|[a, b, ..]| {
            (f64::from(a / b) * f64::from(b) != f64::from(a)) | (a / b != a * (1.0 / b))
        }),
        IntToFloat => x.where_words(|[a, ..]| !is_float(a.cast_signed().into())),
        UintToFloat => x.where_words(|[a, ..]| !is_float(a.into())),
        FloatToHalfBits => x.where_floats(|[a, ..]| to_half(a) != a),
        _ if op.is_approximate() => x.active,
        _ => 0,
    }
}
