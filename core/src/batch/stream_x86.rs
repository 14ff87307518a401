//! Philox with x86 intrinsics.
//!
//! x86 multiplies only the even 32-bit lanes to 64 bits, and the compiler spends most of its time
//! packing and unpacking around that. Here each word stays in the low half of a 64-bit lane from
//! the first round to the last, and the high half holds rubbish.

use super::backend::{Backend, arch};
use super::blocks::BlockRun;
use crate::kernels::{PHILOX_BUMP_0, PHILOX_BUMP_1, PHILOX_MULTIPLIER_0, PHILOX_MULTIPLIER_1};
use core::arch::x86_64::*;
use core::hint::black_box;
use core::mem::transmute;

/// Fills as many blocks as fit whole vectors, moves `run` past them, and returns the others.
#[inline]
pub(super) fn fill_most<'a, T>(
    run: &mut BlockRun,
    mut blocks: &'a mut [[T; 4]],
    convert: impl Fn(u32) -> T + Copy,
) -> &'a mut [[T; 4]] {
    let backend = Backend::current();
    // SAFETY: the processor can run the current back end and every narrower one.
    unsafe {
        // A round takes longer than it keeps the processor busy, so several vectors take turns.
        // Zen 5 needs six, which is also as many as fit in the registers.
        if backend == Backend::Avx512 && blocks.len() >= 8 {
            arch::with_avx512(
                #[inline(always)]
                || {
                    fill::<__m512i, 8, 6, T>(run, &mut blocks, convert);
                    fill::<__m512i, 8, 1, T>(run, &mut blocks, convert);
                },
            );
        }
        if backend >= Backend::Avx2 && blocks.len() >= 4 {
            arch::with_avx2(
                #[inline(always)]
                || {
                    fill::<__m256i, 4, 2, T>(run, &mut blocks, convert);
                    fill::<__m256i, 4, 1, T>(run, &mut blocks, convert);
                },
            );
        }
    }
    blocks
}

/// Takes `LANES * VECTORS` blocks at a time off the front of `blocks`.
///
/// # Safety
/// The processor must have the instructions of `V`.
#[inline(always)]
unsafe fn fill<V: Lanes<LANES>, const LANES: usize, const VECTORS: usize, T>(
    run: &mut BlockRun,
    blocks: &mut &mut [[T; 4]],
    convert: impl Fn(u32) -> T,
) {
    let whole = blocks.len() - blocks.len() % (LANES * VECTORS);
    let Some(front @ [_, ..]) = blocks.split_off_mut(..whole) else { return };
    let BlockRun { first, high, key } = *run;
    run.first = first.wrapping_add(whole as u32);

    // SAFETY: the caller vouches for the instructions.
    unsafe {
        let mut keys = [[V::splat(0); 2]; 10];
        let [mut k0, mut k1] = key;
        for key in &mut keys {
            *key = [V::splat(k0), V::splat(k1)];
            k0 = k0.wrapping_add(PHILOX_BUMP_0);
            k1 = k1.wrapping_add(PHILOX_BUMP_1);
        }
        let [key1, key2, key3, middle_keys @ .., last_key] = keys;
        // Hiding the count keeps the rounds a loop. Unrolled, the compiler would finish one vector
        // before it starts the next.
        let middle_keys = black_box(middle_keys.as_chunks().0);

        let mut counters = V::counters().add(V::splat(first));
        for turn in front.as_chunks_mut::<LANES>().0.as_chunks_mut::<VECTORS>().0 {
            let mut states = [[counters, V::splat(high), V::splat(0), V::splat(0)]; VECTORS];
            for state in &mut states {
                state[0] = counters;
                counters = counters.add(V::splat(LANES as u32));
            }
            // The first rounds stand apart, so that what they do to constants is hoisted.
            round(&mut states, key1);
            round(&mut states, key2);
            round(&mut states, key3);
            for &[even, odd] in middle_keys {
                round(&mut states, even);
                round(&mut states, odd);
            }
            for (output, state) in turn.iter_mut().zip(states) {
                let words = last_round(state, last_key);
                for (output, &word) in
                    output.as_flattened_mut().iter_mut().zip(words.as_flattened())
                {
                    *output = convert(word);
                }
            }
        }
    }
}

/// # Safety
/// The processor must have the instructions of `V`.
#[inline(always)]
unsafe fn round<V: Lanes<LANES>, const LANES: usize>(states: &mut [[V; 4]], [k0, k1]: [V; 2]) {
    // SAFETY: the caller vouches for the instructions.
    unsafe {
        for state in states {
            let [a, b, c, d] = *state;
            let p = a.mul_wide(V::splat(PHILOX_MULTIPLIER_0));
            let q = c.mul_wide(V::splat(PHILOX_MULTIPLIER_1));
            *state = [q.swap().xor(b.xor(k0)), q, p.swap().xor(d.xor(k1)), p];
        }
    }
}

/// The words of a block come in pairs from one product, so this leaves each pair in its lane.
///
/// # Safety
/// The processor must have the instructions of `V`.
#[inline(always)]
unsafe fn last_round<V: Lanes<LANES>, const LANES: usize>(
    [a, b, c, d]: [V; 4],
    [k0, k1]: [V; 2],
) -> [[u32; 4]; LANES] {
    // SAFETY: the caller vouches for the instructions.
    unsafe {
        let p = a.mul_wide(V::splat(PHILOX_MULTIPLIER_0));
        let q = c.mul_wide(V::splat(PHILOX_MULTIPLIER_1));
        V::blocks(q.swap().xor_low(b, k0), p.swap().xor_low(d, k1))
    }
}

/// A vector of words, each in the low half of a 64-bit lane.
///
/// Every method is unsafe only because the processor must have the vector's instructions.
trait Lanes<const LANES: usize>: Copy {
    /// 0 to `LANES - 1`, in the order that `blocks` undoes most cheaply.
    unsafe fn counters() -> Self;
    unsafe fn splat(word: u32) -> Self;
    unsafe fn add(self, other: Self) -> Self;
    unsafe fn xor(self, other: Self) -> Self;
    /// The low word of each product, with its high word in the lane's high half.
    unsafe fn mul_wide(self, other: Self) -> Self;
    /// Swaps the halves of each lane.
    unsafe fn swap(self) -> Self;
    /// XORs two words into the low halves, and keeps the high ones.
    unsafe fn xor_low(self, first: Self, second: Self) -> Self;
    /// Gathers each lane's two pairs of words.
    unsafe fn blocks(front: Self, back: Self) -> [[u32; 4]; LANES];
}

macro_rules! lanes {
    ($vector:ty, $counters:expr, $feature:literal: $splat:ident, $add:ident, $xor:ident, $mul:ident,
     $shuffle:ident, $unpack_low:ident, $unpack_high:ident, $xor_low:expr) => {
        impl Lanes<{ $counters.len() }> for $vector {
            #[inline]
            #[target_feature(enable = $feature)]
            unsafe fn counters() -> Self {
                // SAFETY: both types are plain integers, of one size.
                unsafe { transmute::<[u64; $counters.len()], Self>($counters) }
            }

            #[inline]
            #[target_feature(enable = $feature)]
            unsafe fn splat(word: u32) -> Self {
                $splat(word as i32)
            }

            #[inline]
            #[target_feature(enable = $feature)]
            unsafe fn add(self, other: Self) -> Self {
                $add(self, other)
            }

            #[inline]
            #[target_feature(enable = $feature)]
            unsafe fn xor(self, other: Self) -> Self {
                $xor(self, other)
            }

            #[inline]
            #[target_feature(enable = $feature)]
            unsafe fn mul_wide(self, other: Self) -> Self {
                $mul(self, other)
            }

            #[inline]
            #[target_feature(enable = $feature)]
            unsafe fn swap(self) -> Self {
                $shuffle::<0b10_11_00_01>(self)
            }

            #[inline]
            #[target_feature(enable = $feature)]
            unsafe fn xor_low(self, first: Self, second: Self) -> Self {
                $xor_low(self, first, second)
            }

            #[inline]
            #[target_feature(enable = $feature)]
            unsafe fn blocks(front: Self, back: Self) -> [[u32; 4]; $counters.len()] {
                let (even, odd) = ($unpack_low(front, back), $unpack_high(front, back));
                // SAFETY: both types are plain integers, of one size.
                unsafe { transmute::<[Self; 2], [[u32; 4]; $counters.len()]>([even, odd]) }
            }
        }
    };
}

lanes!(__m256i, [0, 2, 1, 3], "avx2":
    _mm256_set1_epi32, _mm256_add_epi32, _mm256_xor_si256, _mm256_mul_epu32,
    _mm256_shuffle_epi32, _mm256_unpacklo_epi64, _mm256_unpackhi_epi64,
    |x, a, b| _mm256_blend_epi32::<0x55>(x, _mm256_xor_si256(x, _mm256_xor_si256(a, b))));
lanes!(__m512i, [0, 4, 1, 5, 2, 6, 3, 7], "avx512f":
    _mm512_set1_epi32, _mm512_add_epi32, _mm512_xor_si512, _mm512_mul_epu32,
    _mm512_shuffle_epi32, _mm512_unpacklo_epi64, _mm512_unpackhi_epi64,
    // 0x96 is the truth table of a three-way XOR.
    |x, a, b| _mm512_mask_ternarylogic_epi32::<0x96>(x, 0x5555, a, b));
