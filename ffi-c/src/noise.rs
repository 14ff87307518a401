//! Fractal noise in bulk.

use crate::buffer::{self, require_apart, span};
use crate::grid::{checked_stride, sb_grid};
use crate::status::{sb_status, status_of};
use core::slice;
use samebits::batch::{self, Fractal};

/// Only a 64-bit processor shares work between the samples of a tile, and has the stack for it.
const TILE_SIDE: usize = if usize::BITS == 64 { 64 } else { 8 };

/// The arguments of `sb_fractal_noise` that all samples share, in its order.
///
/// The plain noise is {seed, kind, 1, 1.0f, 0.5f, 2.0f}.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct sb_fractal {
    pub seed: u32,
    /// Such as `SB_NOISE_GRADIENT`, perhaps plus `SB_NOISE_RIDGED`.
    pub kind: u32,
    /// From 1 to 16.
    pub octaves: u32,
    /// From 0 to below 2^31.
    pub frequency: f32,
    /// From 0 to 1.
    pub gain: f32,
    /// From 0 to below 2^31.
    pub lacunarity: f32,
}

impl From<sb_fractal> for Fractal {
    fn from(sb_fractal { seed, kind, octaves, frequency, gain, lacunarity }: sb_fractal) -> Self {
        Self::new(seed, kind, frequency)
            .with_octaves(octaves)
            .with_gain(gain)
            .with_lacunarity(lacunarity)
    }
}

/// Writes `sb_fractal_noise` of (x[k], y[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_noise_points(
    fractal: sb_fractal,
    x: *const f32,
    y: *const f32,
    out: *mut f32,
    count: usize,
) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { points(fractal, [x, y], out, count) }
}

/// Writes `sb_fractal_noise3d` of (x[k], y[k], z[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_noise_points3d(
    fractal: sb_fractal,
    x: *const f32,
    y: *const f32,
    z: *const f32,
    out: *mut f32,
    count: usize,
) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { points(fractal, [x, y, z], out, count) }
}

/// Writes `sb_far_noise` of each cell (x, y) of the grid, which must not reach past INT32_MAX.
///
/// Up to 2^24 that is `sb_fractal_noise` of each. A 64-bit processor needs 80 KB of stack, and
/// 16 KB more if the rows have padding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_noise_grid(
    fractal: sb_fractal,
    grid: sb_grid,
    out: *mut f32,
) -> sb_status {
    let sb_grid { x, y, width, height, .. } = grid;
    status_of(|| {
        let stride = if width == 0 || height == 0 { width } else { checked_stride(grid, out)? };
        // SAFETY: the grid has passed the checks, and the caller vouches for the memory.
        unsafe {
            if stride == width {
                packed(fractal, [x, y], [width, height], out)
            } else {
                padded(fractal, grid, stride, out)
            }
        }
    })
}

/// `sb_noise_grid` in 3-D: width * height * depth floats from (x, y, z), with no padding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_noise_grid3d(
    fractal: sb_fractal,
    x: i32,
    y: i32,
    z: i32,
    width: usize,
    height: usize,
    depth: usize,
    out: *mut f32,
) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    status_of(|| unsafe { packed(fractal, [x, y, z], [width, height, depth], out) })
}

/// # Safety
/// Each pointer that passes the checks must lead to `count` floats that no other thread writes.
unsafe fn points<const N: usize>(
    fractal: sb_fractal,
    axes: [*const f32; N],
    out: *mut f32,
    count: usize,
) -> sb_status {
    status_of(|| {
        let written = span(out, count)?;
        axes.into_iter().try_for_each(|axis| require_apart(&span(axis, count)?, &written))?;
        // SAFETY: the buffers have passed the checks, and the caller vouches for them.
        let (axes, out) = unsafe {
            let read = |axis| if count == 0 { &[][..] } else { slice::from_raw_parts(axis, count) };
            (axes.map(read), buffer::output(out, count)?)
        };
        Ok(batch::noise_points(&fractal.into(), axes, out)?)
    })
}

/// # Safety
/// If `out` passes the checks, it must lead to a float for each sample that no other thread uses.
unsafe fn packed<const N: usize>(
    fractal: sb_fractal,
    origin: [i32; N],
    size: [usize; N],
    out: *mut f32,
) -> Result<(), sb_status> {
    let count = size.into_iter().fold(1, usize::saturating_mul);
    // SAFETY: the caller vouches for the buffer.
    let out = unsafe { buffer::output(out, count)? };
    Ok(batch::noise_grid(&fractal.into(), origin, size, out)?)
}

/// The padding may be another thread's, so no slice may cover it, and one row alone would share
/// little work. So this fills a tile at a time, and copies its rows.
///
/// # Safety
/// `stride` must come from [`checked_stride`], each row must be writable, and no other thread may
/// use it.
#[inline(never)]
unsafe fn padded(
    fractal: sb_fractal,
    sb_grid { x, y, width, height, .. }: sb_grid,
    stride: usize,
    out: *mut f32,
) -> Result<(), sb_status> {
    // The last tile would find this only after the others were written.
    let fits = |start: i32, count: usize| count as u64 - 1 <= i32::MAX.abs_diff(start).into();
    if !(fits(x, width) && fits(y, height)) {
        return Err(sb_status::SB_ERROR_POSITION);
    }
    let mut tile = [0.0; TILE_SIDE * TILE_SIDE];
    let tile = tile.as_mut_ptr();
    for top in (0..height).step_by(TILE_SIDE) {
        for left in (0..width).step_by(TILE_SIDE) {
            let origin = [x.wrapping_add(left as i32), y.wrapping_add(top as i32)];
            let [columns, rows] = [width - left, height - top].map(|it| it.min(TILE_SIDE));
            // SAFETY: the samples fit the tile, and each of its rows lies within one of the grid's.
            unsafe {
                packed(fractal, origin, [columns, rows], tile)?;
                for row in 0..rows {
                    let start = out.add((top + row) * stride + left);
                    start.copy_from_nonoverlapping(tile.add(row * columns), columns);
                }
            }
        }
    }
    Ok(())
}
