//! Batch calls over a rectangle of cells.

use crate::buffer::span;
use crate::status::sb_status::{self, *};
use crate::status::status_of;
use core::slice;
use samebits::batch::{self, Coordinate, Grid};

/// A rectangle of cells, and how its rows lie in memory.
///
/// The element in row r and column c is that of the cell (x + c, y + r). Coordinates wrap,
/// except in `sb_noise_grid`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct sb_grid {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    /// From the start of one row to the next: 4 * width, or a mapped texture's row pitch. The
    /// padding is never touched, and the last row needs none.
    pub stride_bytes: usize,
}

/// The elements from one row to the next, if `out` could hold a grid that is not empty.
#[inline]
pub fn checked_stride<O>(grid: sb_grid, out: *mut O) -> Result<usize, sb_status> {
    let sb_grid { width, height, stride_bytes, .. } = grid;
    if stride_bytes < width.checked_mul(size_of::<O>()).ok_or(SB_ERROR_OVERFLOW)? {
        return Err(SB_ERROR_STRIDE);
    }
    if !stride_bytes.is_multiple_of(size_of::<O>()) {
        return Err(SB_ERROR_ALIGNMENT);
    }
    let stride = stride_bytes / size_of::<O>();
    let length = stride.checked_mul(height - 1).and_then(|start| start.checked_add(width));
    span(out, length.ok_or(SB_ERROR_OVERFLOW)?)?;
    Ok(stride)
}

/// Writes `kernel` of each cell of `grid` to `out`.
///
/// # Safety
/// If `out` passes the checks, each row must be writable, and no other thread may use it.
#[inline]
pub unsafe fn fill<C: Coordinate, O>(
    kernel: impl Fn([C; 2]) -> O + Copy,
    grid: sb_grid,
    out: *mut O,
) -> sb_status {
    let sb_grid { x, y, width, height, .. } = grid;
    status_of(|| {
        if width == 0 || height == 0 {
            return Ok(());
        }
        let stride = checked_stride(grid, out)?;

        // The padding may be another thread's part of the texture, so no slice may cover it.
        let rows = if stride == width { height } else { 1 };
        let mut row = 0;
        while row < height {
            // SAFETY: these rows lie within the span, with nothing between them.
            let out = unsafe { slice::from_raw_parts_mut(out.add(row * stride), rows * width) };
            let cells = Grid::new([x, y.wrapping_add(row as i32)], width, rows);
            // Only a slice of another size fails.
            let _ = batch::grid(kernel, cells, out);
            row += rows;
        }
        Ok(())
    })
}
