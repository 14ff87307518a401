//! Ranges and choices

use super::arithmetic::mix;
use super::conversions::{from_unit, to_unit};
use super::intrinsics::{bits, from_bits, min, mul_high};
use super::soft_float::{float_add, float_before, float_mul, float_rank, float_sub, float_word};

/// A hash as a signed whole number from low to high, both included: a die is (h, 1, 6).
///
/// An empty range gives low.
///
/// - Class: exact
/// - Roles: hash, low, high
/// - Needs: low <= high
/// - Weakness: some of n results are likelier than others, by up to one part in 2^32 / n.
#[inline]
pub const fn between(h: u32, low: i32, high: i32) -> i32 {
    let count = (high as u32).wrapping_sub(low as u32).wrapping_add(1);
    let offset = if count == 0 { h } else { mul_high(h, count) };
    if high < low { low } else { (low as u32).wrapping_add(offset) as i32 }
}

/// A hash as a float from low up to high, which it never reaches.
///
/// It is low + [`to_unit`] * (high - low), rounded as in [`mul_add`](crate::mul_add), or else the
/// last float below high. An empty range gives low.
///
/// - Class: exact
/// - Roles: hash, low, high
/// - Needs: low < high
/// - Range: any
/// - Weakness: in a range of a few floats, the first has half a share and the last one and a half.
#[inline(always)]
pub const fn to_range(h: u32, low: f32, high: f32) -> f32 {
    let start = float_word(low);
    let end = float_word(high);
    let width = float_sub(end, start);
    let mut value = float_add(start, float_mul(bits(to_unit(h)), width));
    // The width may have overflowed.
    if width == 0x7f7f_ffff {
        value = bits(mix(low, high, to_unit(h)));
    }
    let inside = if float_rank(value) < float_rank(end) { value } else { float_before(end) };
    from_bits(if float_rank(start) < float_rank(end) { inside } else { start })
}

/// 1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.
///
/// - Class: exact
/// - Roles: hash, unit
/// - Needs: 0 <= probability <= 1
/// - Range: 1 bit
/// - Weakness: the probability is rounded down to a multiple of 2^-32.
#[inline]
pub const fn chance(h: u32, probability: f32) -> u32 {
    if min(h, 0xffff_fffe) < from_unit(probability) { 1 } else { 0 }
}

/// Which of an alias table's count entries to fetch for [`alias_pick`]. A count of 0 gives 0.
///
/// - Class: exact
/// - Roles: hash, count
/// - Needs: 0 < count
/// - Source: Walker 1977.
/// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
#[inline]
pub const fn alias_slot(h: u32, count: u32) -> u32 {
    mul_high(h, count)
}

/// The weighted choice, from the same hash and count as [`alias_slot`], and the entry at that slot.
///
/// Rust, C and Python build the table with alias_table.
///
/// - Class: exact
/// - Roles: hash, count, word/index
/// - Batch: none
/// - Needs: 0 < count
/// - Source: Walker 1977.
/// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
#[inline]
pub const fn alias_pick(h: u32, count: u32, entry: [u32; 2]) -> u32 {
    let [threshold, alias] = entry;
    // The product's high word is the slot, and its low word the way across that.
    if h.wrapping_mul(count) < threshold { alias_slot(h, count) } else { alias }
}
