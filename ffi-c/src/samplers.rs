//! Samplers in bulk, and seeds from text.

use crate::buffer::{self, require_apart, span};
use crate::generated::sb_uint2;
use crate::status::{sb_status, status_of};
use core::ffi::c_char;
use samebits::batch;

/// Writes `count` standard Gaussians: `sb_to_normal` of each word of `sb_random_bits`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_random_normal(
    seed: u64,
    offset: u64,
    out: *mut f32,
    count: usize,
) -> sb_status {
    // SAFETY: the caller vouches for the buffer.
    let out = unsafe { buffer::output(out, count) };
    status_of(|| out.map(|out| batch::random_normal(seed, offset, out)))
}

/// out[k] = sb_permute(offset + k, count, seed), for each k below length: a shuffle, or a part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_permutation(
    count: u32,
    seed: u32,
    offset: u32,
    out: *mut u32,
    length: usize,
) -> sb_status {
    // SAFETY: the caller vouches for the buffer.
    let out = unsafe { buffer::output(out, length) };
    status_of(|| Ok(batch::permutation(count, seed, offset, out?)?))
}

/// Writes a threshold and an alias for each weight, for `sb_weighted_choice` or `sb_alias_pick`.
///
/// Every platform builds the same table, and a weight of 0 is never picked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_alias_table(
    weights: *const f32,
    table: *mut sb_uint2,
    count: usize,
) -> sb_status {
    status_of(|| {
        require_apart(&span(weights, count)?, &span(table, count)?)?;
        // SAFETY: the buffers are apart, the caller vouches for them, and an entry is two words.
        let (weights, table) =
            unsafe { (buffer::input(weights, count)?, buffer::output(table.cast(), count)?) };
        Ok(batch::alias_table(weights, table)?)
    })
}

/// out[k] is the index that h[k] picks from the table of `sb_alias_table`, for each k below count.
///
/// It does not work in place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_weighted_choice(
    h: *const u32,
    table: *const sb_uint2,
    entries: usize,
    out: *mut u32,
    count: usize,
) -> sb_status {
    status_of(|| {
        let written = span(out, count)?;
        require_apart(&span(table, entries)?, &written)?;
        require_apart(&span(h, count)?, &written)?;
        // SAFETY: `out` is apart, the caller vouches for the buffers, and an entry is two words.
        unsafe {
            let (table, h) = (buffer::input(table.cast(), entries)?, buffer::input(h, count)?);
            Ok(batch::weighted_choice(h, table, buffer::output(out, count)?)?)
        }
    })
}

/// The seed for a name that a player typed: the 32-bit FNV-1a hash of `length` bytes of UTF-8.
///
/// `text` may be NULL only if `length` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_text_seed(text: *const c_char, length: usize) -> u32 {
    // SAFETY: the caller vouches for the text.
    samebits::text_seed(unsafe { buffer::input(text.cast::<u8>(), length) }.unwrap_or_default())
}
