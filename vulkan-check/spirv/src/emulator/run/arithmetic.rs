//! What each scalar operation gives on a GPU.

use super::domain::{DomainAnswers, outside_domain, within_domain};
use super::elementary::{self, LARGEST_ANGLE};
use super::number::{floor, fused, low_word, round_away, round_even, trunc};
use super::tile::{OperandTiles, Tile, TileOperation, canonical};
use crate::emulator::code::ScalarOp;
use crate::emulator::gpu::{GpuModel, OutOfRange, OutsideDomain, Remainder, Sine};
use libm::{acoshf, atanhf, expf};
use std::f32::consts::TAU;

/// 2⁻¹¹ over the peak of s − s³, which is 2 / √27.
const SINE_ERROR: f32 = 2.598 / 2048.0;

#[inline(always)]
pub fn compute(
    op: ScalarOp,
    operands: OperandTiles,
    gpu: &GpuModel,
    is_relaxed: bool,
    result: &mut Tile,
) {
    use ScalarOp::*;
    let mut x = TileOperation { operands, result };
    let bits = || if is_relaxed && gpu.int16 { 16u32 } else { 32 };
    let answers = || DomainAnswers::of(gpu, is_relaxed);
    let signed = u32::cast_signed;
    let by_zero = || if gpu.zero_for_zero_divisor { 0 } else { !0 };
    // A compiler that assumes no NaN takes a value to equal itself.
    let equals_itself = |a: u32, b: u32| gpu.assumes_no_nan & (a == b);
    let choose = |a: f32, b: f32, takes_b: bool, keeps_nan: bool| {
        if takes_b | if keeps_nan { b.is_nan() } else { a.is_nan() } { b } else { a }
    };
    match op {
        Copy => x.words(|[a, ..]| a),
        Select => x.words(|[condition, a, b, _]| if condition != 0 { a } else { b }),

        AddProduct { negates_product, negates_addend } => {
            let [p, q] = [negates_product, negates_addend].map(|it| if it { -1.0 } else { 1.0 });
            match gpu.fuses {
                true => x.floats(|[_, addend, a, b]| fused(p * a, b, q * addend)),
                false => x.floats(|[product, addend, ..]| p * product + q * addend),
            }
        }
        Add => x.floats(|[a, b, ..]| a + b),
        Sub => x.floats(|[a, b, ..]| a - b),
        Mul => x.floats(|[a, b, ..]| a * b),
        Div => {
            match gpu.divides_by_reciprocal {
                true => x.floats(|[a, b, ..]| a * (1.0 / b)),
                false => x.floats(|[a, b, ..]| a / b),
            }
            if let OutsideDomain::Zero | OutsideDomain::Nearby = gpu.domain {
                let at_pole = |a: f32, b: f32| if a == 0.0 { 0.0 } else { answers().pole(a / b) };
                x.redo(|[_, b, ..]| b == 0.0, |[a, b, ..]| canonical(at_pole(a, b)));
            }
        }
        Negate => x.words(|[a, ..]| a ^ 1 << 31),
        Abs => x.words(|[a, ..]| a & !0 >> 1),
        Sign => x.floats(|[a, ..]| f32::from(a > 0.0) - f32::from(a < 0.0)),
        Floor => x.floats(|[a, ..]| floor(a)),
        Trunc => x.floats(|[a, ..]| trunc(a)),
        Round if gpu.rounds_away => x.floats(|[a, ..]| round_away(a)),
        Round | RoundEven => x.floats(|[a, ..]| round_even(a)),
        Min => x.floats(|[a, b, ..]| choose(a, b, b < a, gpu.keeps_nan)),
        Max => x.floats(|[a, b, ..]| choose(a, b, b > a, gpu.keeps_nan)),
        NumberMin => x.floats(|[a, b, ..]| choose(a, b, b < a, false)),
        NumberMax => x.floats(|[a, b, ..]| choose(a, b, b > a, false)),
        BetweenEdges if gpu.zero_for_reversed_edges => {
            x.floats(|[value, low, high, _]| if low > high { 0.0 } else { value })
        }
        BetweenEdges => x.words(|[value, ..]| value),

        Sqrt | InverseSqrt | Log | Log2 | Pow | Asin | Acos | Atan2 => {
            within_domain(op, &mut x);
            outside_domain(op, &mut x, answers(), gpu.domain == OutsideDomain::Ieee);
        }
        Exp => x.floats(
            #[inline(always)]
            |[a, ..]| elementary::exp(a),
        ),
        Exp2 => x.floats(
            #[inline(always)]
            |[a, ..]| elementary::exp2(a),
        ),
        Sin => wave(&mut x, gpu.sine, elementary::sin, libm::sinf),
        Cos => wave(&mut x, gpu.sine, elementary::cos, libm::cosf),
        Atan => x.floats(
            #[inline(always)]
            |[a, ..]| elementary::atan2(a, 1.0),
        ),
        Sinh if gpu.hyperbolic_by_exp => x.active_floats(|[a, ..]| (expf(a) - expf(-a)) / 2.0),
        Cosh if gpu.hyperbolic_by_exp => x.active_floats(|[a, ..]| (expf(a) + expf(-a)) / 2.0),
        Tanh => x.floats(
            #[inline(always)]
            |[a, ..]| {
                if gpu.hyperbolic_by_exp & tanh_overflows(a) {
                    f32::NAN
                } else {
                    elementary::tanh(a)
                }
            },
        ),
        Sinh => x.active_floats(|[a, ..]| libm::sinhf(a)),
        Cosh => x.active_floats(|[a, ..]| libm::coshf(a)),
        Asinh => x.active_floats(|[a, ..]| libm::asinhf(a)),
        Acosh => {
            x.active_floats(|[a, ..]| if a < 1.0 { answers().outside(0.0) } else { acoshf(a) })
        }
        Atanh => x.active_floats(|[a, ..]| match a.abs() >= 1.0 {
            true => answers().unless(a.abs() > 1.0, answers().pole(a * f32::INFINITY)),
            false => atanhf(a),
        }),
        Ldexp => x.active_floats(|[a, b, ..]| libm::ldexpf(a, signed(b.to_bits()))),
        Significand => x.active_floats(|[a, ..]| libm::frexpf(a).0),
        Exponent => x.words_of_floats(|[a, ..]| libm::frexpf(a).1.cast_unsigned()),

        Less => x.words_of_floats(|[a, b, ..]| u32::from(a < b)),
        LessEqual => x.words_of_floats(|[a, b, ..]| u32::from(a <= b)),
        Equal => x.words_of_floats(|[a, b, ..]| {
            u32::from((a == b) | equals_itself(a.to_bits(), b.to_bits()))
        }),
        IsNan => x.words_of_floats(|[a, ..]| u32::from(a.is_nan() & !gpu.assumes_no_nan)),
        IsInfinite => x.words_of_floats(|[a, ..]| u32::from(a.is_infinite())),

        FloatToInt => cast(&mut x, gpu.cast, -1 << (bits() - 1), (1 << (bits() - 1)) - 1),
        FloatToUint => cast(&mut x, gpu.cast, 0, (1 << bits()) - 1),
        IntToFloat if gpu.largest_word => {
            x.words(|[a, ..]| (signed(if signed(a) < 0 { a } else { largest(a) }) as f32).to_bits())
        }
        UintToFloat if gpu.largest_word => x.words(|[a, ..]| (largest(a) as f32).to_bits()),
        IntToFloat => x.words(|[a, ..]| (signed(a) as f32).to_bits()),
        UintToFloat => x.words(|[a, ..]| (a as f32).to_bits()),
        FloatToHalfBits => x.words_of_floats(|[a, ..]| half::f16::from_f32(a).to_bits().into()),
        HalfBitsToFloat => x.words(|[a, ..]| half::f16::from_bits(a as u16).to_f32().to_bits()),

        IAdd => x.words(|[a, b, ..]| a.wrapping_add(b)),
        ISub => x.words(|[a, b, ..]| a.wrapping_sub(b)),
        IMul => x.words(|[a, b, ..]| a.wrapping_mul(b)),
        UMulHigh => x.words(|[a, b, ..]| ((u64::from(a) * u64::from(b)) >> 32) as u32),
        SMulHigh => {
            x.words(|[a, b, ..]| ((i64::from(signed(a)) * i64::from(signed(b))) >> 32) as _)
        }
        UDiv => x.words(|[a, b, ..]| a.checked_div(b).unwrap_or(by_zero())),
        URem => x.words(|[a, b, ..]| a.checked_rem(b).unwrap_or(by_zero())),
        SDiv => x.words(|[a, b, ..]| match b {
            0 => by_zero(),
            _ => signed(a).wrapping_div(signed(b)).cast_unsigned(),
        }),
        SRem => x.words(|[a, b, ..]| match b {
            0 => by_zero(),
            _ => remainder(gpu.remainder, signed(a), signed(b)),
        }),
        And => x.words(|[a, b, ..]| a & b),
        Or => x.words(|[a, b, ..]| a | b),
        Xor => x.words(|[a, b, ..]| a ^ b),
        ShiftLeft | ShiftRight | ShiftRightSigned => {
            let (mask, last) = (if gpu.shifts_out { !0 } else { 0 }, bits() - 1);
            let kept = move |n: u32| if n & mask > last { 0 } else { !0 };
            match op {
                ShiftLeft => x.words(move |[a, n, ..]| a.wrapping_shl(n & last) & kept(n)),
                ShiftRight => x.words(move |[a, n, ..]| a.wrapping_shr(n & last) & kept(n)),
                _ => x.words(move |[a, n, ..]| signed(a).wrapping_shr(n & last | !kept(n)) as u32),
            }
        }
        UMin => x.words(|[a, b, ..]| a.min(b)),
        UMax => x.words(|[a, b, ..]| a.max(b)),
        SMin => x.words(|[a, b, ..]| signed(a).min(signed(b)).cast_unsigned()),
        SMax => x.words(|[a, b, ..]| signed(a).max(signed(b)).cast_unsigned()),
        IEqual => x.words(|[a, b, ..]| u32::from(a == b)),
        ULess => x.words(|[a, b, ..]| u32::from(a < b)),
        SLess => x.words(|[a, b, ..]| u32::from(signed(a) < signed(b))),
        BitCount => x.words(|[a, ..]| a.count_ones()),
        BitReverse => x.words(|[a, ..]| a.reverse_bits()),
        LowestBit => x.words(|[a, ..]| if a == 0 { !0 } else { a.trailing_zeros() }),
        HighestBit => x.words(|[a, ..]| a.checked_ilog2().unwrap_or(!0)),
        InsertBits => x.words(|[base, insert, offset, count]| {
            let field = low_bits(count).unbounded_shl(offset);
            base & !field | insert.unbounded_shl(offset) & field
        }),
        ExtractBits => x.words(|[a, offset, count, _]| a.unbounded_shr(offset) & low_bits(count)),
        ExtractSignedBits => x.words(|[a, offset, count, _]| {
            let above = 32u32.saturating_sub(count);
            signed(a.unbounded_shr(offset).unbounded_shl(above)).unbounded_shr(above) as u32
        }),
    }
}

/// GPUs compute it from e²ˣ, or from eˣ and e⁻ˣ.
#[inline(always)]
pub fn tanh_overflows(x: f32) -> bool {
    (2.0 * x).max(-x) > 88.72
}

#[inline(always)]
fn wave(x: &mut TileOperation, sine: Sine, of_small: impl Fn(f32) -> f32, of_any: fn(f32) -> f32) {
    let within_a_turn = |turns: f32| (turns - round_even(turns)) * TAU;
    match sine {
        Sine::Flat => return x.floats(|_| 0.5),
        Sine::ShortReduction => x.floats(|[angle, ..]| within_a_turn(angle * (1.0 / TAU))),
        Sine::Exact | Sine::Coarse => x.words(|[angle, ..]| angle),
    }
    x.amend(
        #[inline(always)]
        |angle, _| of_small(angle),
    );
    if sine != Sine::ShortReduction {
        x.redo(|[a, ..]| a.abs() > LARGEST_ANGLE, |[a, ..]| canonical(of_any(a)));
    }
    if sine == Sine::Coarse {
        // The error is smooth and leaves 0 and ±1 alone, so only magnifying it shows.
        x.amend(|s, _| s - (s - s * s * s) * SINE_ERROR);
    }
}

#[inline(always)]
fn cast(x: &mut TileOperation, answer: OutOfRange, lowest: i64, highest: i64) {
    x.words_of_floats(|[a, ..]| low_word(trunc(a)));
    let (first, end) = (lowest as f32, (highest + 1) as f32);
    x.redo(
        |[a, ..]| (trunc(a) < first) | (a >= end) | a.is_nan(),
        |[a, ..]| match answer {
            OutOfRange::WrapNegative if lowest == 0 && a < 0.0 => a as i32 as u32,
            OutOfRange::Clamp | OutOfRange::WrapNegative => {
                (a as i64).clamp(lowest, highest) as u32
            }
            OutOfRange::Wrap if a.is_nan() => lowest as u32,
            OutOfRange::Wrap => a as i64 as u32,
            OutOfRange::Zero => 0,
        },
    );
}

fn remainder(answer: Remainder, a: i32, b: i32) -> u32 {
    let truncated = a.wrapping_rem(b);
    match answer {
        Remainder::Floored if truncated != 0 && (truncated < 0) != (b < 0) => (truncated + b) as _,
        Remainder::Unsigned => a.cast_unsigned() % b.cast_unsigned(),
        _ => truncated.cast_unsigned(),
    }
}

/// A word that a float holds is left alone. Any other gets every bit below its highest set.
#[inline]
pub fn largest(word: u32) -> u32 {
    let ones = low_bits(32 - word.leading_zeros());
    if word & ones >> 24 == 0 { word } else { ones }
}

#[inline]
fn low_bits(count: u32) -> u32 {
    !u32::MAX.unbounded_shl(count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::emulator::run::processor::vectorised;
    use crate::emulator::run::tile::each_lane;

    #[test]
    fn wide_vectors_give_the_same_bits() {
        use ScalarOp::*;
        let fused = AddProduct { negates_product: true, negates_addend: false };
        let ops = [
            Div,
            Floor,
            Min,
            Sqrt,
            Pow,
            Exp,
            Log,
            Sin,
            Cos,
            Acos,
            Atan2,
            Tanh,
            FloatToUint,
            UintToFloat,
            ShiftRightSigned,
            fused,
        ];
        let gpu = GpuModel { fuses: true, shifts_out: true, ..GpuModel::default() };
        for (op, round) in ops.into_iter().flat_map(|op| (0..200).map(move |round| (op, round))) {
            let word = |at: usize| ((round << 8 | at) as u32).wrapping_mul(0x9e37_79b9);
            let tiles = [0, 1, 2, 3].map(|operand| each_lane(|lane| word(operand << 6 | lane)));
            let (operands, [mut plain, mut wide]) =
                (OperandTiles { tiles: tiles.each_ref(), active: !0 }, [[0; _]; 2]);
            compute(op, operands, &gpu, false, &mut plain);
            vectorised(
                #[inline(always)]
                || compute(op, operands, &gpu, false, &mut wide),
            );
            assert_eq!(plain, wide);
        }
    }
}
