//! Seeds

use super::integer::triple32;

/// An unrelated seed for each key: one for the trees and one for the caves, or one for each draw.
///
/// Under one seed no two keys share a child, and under one key no two seeds do.
///
/// - Class: exact
/// - Roles: seed, word
/// - Batch: key
/// - Source: samebits, from Chris Wellons' [`triple32`].
/// - Weakness: among 77,000 children of different seeds and keys, two are likely to be equal.
#[inline]
pub const fn child_seed(seed: u32, key: u32) -> u32 {
    triple32(triple32(seed ^ 0x9b05_688c).wrapping_add(triple32(key ^ 0x1f83_d9ab)))
}

/// A seed from both words of a 64-bit number. One that fits the low word keeps its value.
///
/// - Class: exact
/// - Roles: word, word
/// - Batch: low, high
/// - Source: samebits, from Chris Wellons' [`triple32`].
/// - Weakness: among 77,000 numbers that differ in both words, two are likely to share a seed.
#[inline]
pub const fn fold_seed(low: u32, high: u32) -> u32 {
    low ^ triple32(high)
}
