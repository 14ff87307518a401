//! Exact arithmetic

use super::intrinsics::from_bits;
use super::soft_float::{float_add, float_div, float_mul, float_saturate, float_sub, float_word};

/// a * b + c, not fused, with the same bits everywhere.
///
/// Each step of this family rounds to the nearest float, as strict IEEE 754 does, but is done in
/// integers, which no compiler may fuse or reorder. NaN, infinity and subnormals count as 0, -0
/// becomes 0, and an overflow gives the largest float.
///
/// - Class: exact
/// - Roles: number, number, number
/// - Range: any
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[inline]
pub const fn mul_add(a: f32, b: f32, c: f32) -> f32 {
    from_bits(float_add(float_mul(float_word(a), float_word(b)), float_word(c)))
}

/// A position times a factor, rounded as in [`mul_add`].
///
/// - Class: exact
/// - Roles: number, number
/// - Range: any
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[inline]
pub const fn scale(p: [f32; 2], factor: f32) -> [f32; 2] {
    let by = float_word(factor);
    [from_bits(float_mul(float_word(p[0]), by)), from_bits(float_mul(float_word(p[1]), by))]
}

/// [`scale`] in 3-D.
///
/// - Class: exact
/// - Roles: number, number
/// - Range: any
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[inline]
pub const fn scale3d(p: [f32; 3], factor: f32) -> [f32; 3] {
    let xy = scale([p[0], p[1]], factor);
    [xy[0], xy[1], from_bits(float_mul(float_word(p[2]), float_word(factor)))]
}

/// a * (1 - t) + b * t, rounded as in [`mul_add`].
///
/// - Class: exact
/// - Roles: number, number, number
/// - Batch: none
/// - Range: any
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[inline]
pub const fn mix(a: f32, b: f32, t: f32) -> f32 {
    let of_a = float_mul(float_word(a), float_sub(0x3f80_0000, float_word(t)));
    from_bits(float_add(of_a, float_mul(float_word(b), float_word(t))))
}

/// (x - low) / (high - low)
#[inline]
const fn way_between(low: f32, high: f32, x: f32) -> u32 {
    let start = float_word(low);
    float_div(float_sub(float_word(x), start), float_sub(float_word(high), start))
}

/// Takes x from one range to another: [`mix`] of the new ends by (x - low) / (high - low).
///
/// It does not clamp.
///
/// - Class: exact
/// - Roles: number, number, number, number, number
/// - Range: any
/// - Source: samebits.
/// - Weakness: if low equals high, the quotient is 0 there, and elsewhere the largest float.
#[inline]
pub const fn remap(x: f32, low: f32, high: f32, new_low: f32, new_high: f32) -> f32 {
    mix(new_low, new_high, from_bits(way_between(low, high, x)))
}

/// t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].
///
/// The edges may be in either order. Equal ones make a step.
///
/// - Class: exact
/// - Roles: number, number, number
/// - Batch: x
/// - Range: [0, 1]
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[inline]
pub const fn smoothstep(low: f32, high: f32, x: f32) -> f32 {
    let t = float_saturate(way_between(low, high, x));
    from_bits(float_saturate(float_mul(float_mul(t, t), float_sub(0x4040_0000, float_add(t, t)))))
}
