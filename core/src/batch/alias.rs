//! Weighted choices, by Walker's alias method.

use super::error::{Error, same_length};
use super::slices::map;
use crate::kernels::{alias_pick, alias_slot};

/// The share of all words that one slot of a table gets.
const SLOT: u64 = 1 << 32;

/// Fills `table` with a threshold and an alias for each weight, for [`weighted_choice`] here or
/// [`alias_pick`] in a shader. Every platform builds the same one, and a weight of 0 is never picked.
///
/// ```
/// use samebits::{alias_pick, alias_slot, batch};
///
/// let mut table = [[0; 2]; 3];
/// batch::alias_table(&[0.0, 3.0, 1.0], &mut table)?;
/// let h = samebits::pcg(7);
/// assert_ne!(alias_pick(h, 3, table[alias_slot(h, 3) as usize]), 0);
/// # Ok::<(), batch::Error>(())
/// ```
///
/// # Errors
/// [`Error::Weight`] for the first that is negative or not finite, [`Error::NoWeight`] if none is
/// above 0, [`Error::Length`] if the slices differ in length, and [`Error::Overflow`] from 2^32 on.
#[inline]
pub fn alias_table(weights: &[f32], table: &mut [[u32; 2]]) -> Result<(), Error> {
    same_length(weights.len(), table.len())?;
    let count = u32::try_from(weights.len()).or(Err(Error::Overflow))?;
    if let Some(index) = weights.iter().position(|it| !(0.0..=f32::MAX).contains(it)) {
        return Err(Error::Weight { index });
    }
    let total: f64 = weights.iter().copied().map(f64::from).sum();
    if total == 0.0 {
        return Err(Error::NoWeight);
    }
    // Rounding the running sum, and not each share, makes the shares fill the table exactly.
    let whole = f64::from(count) * SLOT as f64;
    let shares = weights.iter().scan((0.0, 0), |(sum, start), &weight| {
        *sum += f64::from(weight);
        let end = (*sum / total * whole) as u64;
        Some(end - core::mem::replace(start, end))
    });
    let shares = (0..count).zip(shares);

    for (slot, entry) in (0..count).zip(&mut *table) {
        *entry = [u32::MAX, slot];
    }
    // Two sweeps over the weights stand in for the usual two lists, which would need memory.
    let mut lights = shares.clone().filter(|&(_, share)| share < SLOT);
    let mut light = lights.next();
    for (heavy, mut left) in shares.filter(|&(_, share)| share >= SLOT) {
        while let Some((slot, share)) = light.filter(|_| left >= SLOT) {
            if let Some(entry) = table.get_mut(slot as usize) {
                *entry = [share as u32, heavy];
            }
            left -= SLOT - share;
            light = if left < SLOT { Some((heavy, left)) } else { lights.next() };
        }
    }
    Ok(())
}

/// Sets `output[i]` to the index that `hashes[i]` picks from a table of [`alias_table`].
///
/// # Errors
/// [`Error::NoWeight`] for an empty table, [`Error::Overflow`] for one of 2^32 entries or more, and
/// [`Error::Length`] if the other slices differ in length.
#[inline]
pub fn weighted_choice(
    hashes: &[u32],
    table: &[[u32; 2]],
    output: &mut [u32],
) -> Result<(), Error> {
    let count = u32::try_from(table.len()).or(Err(Error::Overflow))?;
    if count == 0 {
        return Err(Error::NoWeight);
    }
    let entry = |h| table.get(alias_slot(h, count) as usize).copied().unwrap_or_default();
    map(|h| alias_pick(h, count, entry(h)), hashes, output)
}
