// Generated from core/src/kernels by `cargo xtask generate`. Do not edit.

#![expect(clippy::manual_range_contains)]

use crate::grid::{self, sb_grid};
use crate::{batch, status::sb_status};

/// A kind of noise for a fractal: value_noise.
#[allow(dead_code)]
pub const SB_NOISE_VALUE: u32 = 0u32;

/// A kind of noise for a fractal: gradient_noise.
#[allow(dead_code)]
pub const SB_NOISE_GRADIENT: u32 = 1u32;

/// A kind of noise for a fractal: simplex_noise.
#[allow(dead_code)]
pub const SB_NOISE_SIMPLEX: u32 = 2u32;

/// A kind of noise for a fractal: cellular_noise.
#[allow(dead_code)]
pub const SB_NOISE_CELLULAR: u32 = 3u32;

/// Add this to a kind of noise, to fold each of its octaves into ridges.
#[allow(dead_code)]
pub const SB_NOISE_RIDGED: u32 = 4u32;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct sb_uint2 { pub x: u32, pub y: u32, }

impl From<[u32; 2]> for sb_uint2 {
    #[inline]
    fn from([x, y]: [u32; 2]) -> Self { Self { x, y } }
}

impl From<sb_uint2> for [u32; 2] {
    #[inline]
    fn from(sb_uint2 { x, y }: sb_uint2) -> Self { [x, y] }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct sb_uint3 { pub x: u32, pub y: u32, pub z: u32, }

impl From<[u32; 3]> for sb_uint3 {
    #[inline]
    fn from([x, y, z]: [u32; 3]) -> Self { Self { x, y, z } }
}

impl From<sb_uint3> for [u32; 3] {
    #[inline]
    fn from(sb_uint3 { x, y, z }: sb_uint3) -> Self { [x, y, z] }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct sb_uint4 { pub x: u32, pub y: u32, pub z: u32, pub w: u32, }

impl From<[u32; 4]> for sb_uint4 {
    #[inline]
    fn from([x, y, z, w]: [u32; 4]) -> Self { Self { x, y, z, w } }
}

impl From<sb_uint4> for [u32; 4] {
    #[inline]
    fn from(sb_uint4 { x, y, z, w }: sb_uint4) -> Self { [x, y, z, w] }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct sb_float2 { pub x: f32, pub y: f32, }

impl From<[f32; 2]> for sb_float2 {
    #[inline]
    fn from([x, y]: [f32; 2]) -> Self { Self { x, y } }
}

impl From<sb_float2> for [f32; 2] {
    #[inline]
    fn from(sb_float2 { x, y }: sb_float2) -> Self { [x, y] }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct sb_float3 { pub x: f32, pub y: f32, pub z: f32, }

impl From<[f32; 3]> for sb_float3 {
    #[inline]
    fn from([x, y, z]: [f32; 3]) -> Self { Self { x, y, z } }
}

impl From<sb_float3> for [f32; 3] {
    #[inline]
    fn from(sb_float3 { x, y, z }: sb_float3) -> Self { [x, y, z] }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct sb_float4 { pub x: f32, pub y: f32, pub z: f32, pub w: f32, }

impl From<[f32; 4]> for sb_float4 {
    #[inline]
    fn from([x, y, z, w]: [f32; 4]) -> Self { Self { x, y, z, w } }
}

impl From<sb_float4> for [f32; 4] {
    #[inline]
    fn from(sb_float4 { x, y, z, w }: sb_float4) -> Self { [x, y, z, w] }
}

/// A hash as a float in [0, 1): one of the 2^24 multiples of 2^-24.
///
/// A float holds 24 bits, so this keeps the top 24 and never rounds. Scaling all 32 would give
/// exactly 1.0 for the top 128 words.
///
/// - Class: exact
/// - Weakness: stored in a half, the result can round up to 1.0.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_unit(h: u32) -> f32 {
    samebits::to_unit(h)
}

/// out[k] = sb_to_unit(h[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_unit_batch(h: *const u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::to_unit, h, out, count) }
}

/// A float in [0, 1) as a word, which undoes sb_to_unit: the way from even points to a sampler.
///
/// Below 0 and NaN give 0, and 1 or more gives the largest word.
///
/// - Class: exact
/// - Weakness: a float has 24 bits, so the word's lowest are mostly 0.
#[unsafe(no_mangle)]
pub extern "C" fn sb_from_unit(u: f32) -> u32 {
    samebits::from_unit(u)
}

/// out[k] = sb_from_unit(u[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_from_unit_batch(u: *const f32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::from_unit, u, out, count) }
}

/// A hash as a float in [-1, 1): one of the 2^24 multiples of 2^-23.
///
/// - Class: exact
/// - Weakness: it can give -1 but never 1, so its mean is -2^-24.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_signed(h: u32) -> f32 {
    samebits::to_signed(h)
}

/// out[k] = sb_to_signed(h[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_signed_batch(h: *const u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::to_signed, h, out, count) }
}

/// A hash as a whole number from 0 to n - 1, taken from its top bits. Gives 0 when n is 0.
///
/// - Class: exact
/// - Weakness: some results are likelier than others, by up to one part in 2^32 / n.
#[unsafe(no_mangle)]
pub extern "C" fn sb_below(h: u32, n: u32) -> u32 {
    samebits::below(h, n)
}

/// out[k] = sb_below(h[k], n), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_below_batch(h: *const u32, n: u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |h: u32| samebits::below(h, n), h, out, count) }
}

/// The cell that holds a position, as a word to hash: -0.5 is in cell -1, or 0xffffffff.
///
/// Casting a negative float straight to an unsigned integer gives different results on different
/// GPUs. This clamps the floor to the range of a signed word. On CPUs, NaN gives 0.
///
/// - Class: exact
/// - Weakness: beyond 2^24 a float cannot name every cell.
#[unsafe(no_mangle)]
pub extern "C" fn sb_cell(p: f32) -> u32 {
    samebits::cell(p)
}

/// out[k] = sb_cell(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cell_batch(p: *const f32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::cell, p, out, count) }
}

/// Hashes a cell and a seed to one word, good in every bit. The hash to reach for first.
///
/// No row, column or seed is a shifted copy of another.
///
/// - Class: exact
/// - Source: samebits, around the steps of Chris Wellons' sb_triple32.
/// - Weakness: cells at a few exact, distant offsets have related words.
#[unsafe(no_mangle)]
pub extern "C" fn sb_cell_hash(v: sb_uint2, seed: u32) -> u32 {
    samebits::cell_hash(v.into(), seed)
}

/// out[k] = sb_cell_hash(v[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cell_hash_batch(v: *const sb_uint2, seed: u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint2| samebits::cell_hash(v.into(), seed), v, out, count) }
}

/// Writes sb_cell_hash({x, y}, seed) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cell_hash_grid(grid: sb_grid, seed: u32, out: *mut u32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::cell_hash([x, y], seed), grid, out) }
}

/// Writes sb_to_unit(sb_cell_hash({x, y}, seed)) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cell_hash_unit_grid(grid: sb_grid, seed: u32, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::to_unit(samebits::cell_hash([x, y], seed)), grid, out) }
}

/// Hashes a 3-D cell and a seed to one word, good in every bit.
///
/// No row, column, layer or seed is a shifted copy of another.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: cells at a few exact, distant offsets have related words.
#[unsafe(no_mangle)]
pub extern "C" fn sb_cell_hash3d(v: sb_uint3, seed: u32) -> u32 {
    samebits::cell_hash3d(v.into(), seed)
}

/// out[k] = sb_cell_hash3d(v[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cell_hash3d_batch(v: *const sb_uint3, seed: u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint3| samebits::cell_hash3d(v.into(), seed), v, out, count) }
}

/// A float in [0, 1) for the cell that holds a position: the one call from position to random.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash integers there.
#[unsafe(no_mangle)]
pub extern "C" fn sb_cell_random(p: sb_float2, seed: u32) -> f32 {
    samebits::cell_random(p.into(), seed)
}

/// out[k] = sb_cell_random(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cell_random_batch(p: *const sb_float2, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::cell_random(p.into(), seed), p, out, count) }
}

/// Writes sb_cell_random({x, y}, seed) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cell_random_grid(grid: sb_grid, seed: u32, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::cell_random([x, y], seed), grid, out) }
}

/// A float in [0, 1) for the 3-D cell that holds a position.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash3d integers there.
#[unsafe(no_mangle)]
pub extern "C" fn sb_cell_random3d(p: sb_float3, seed: u32) -> f32 {
    samebits::cell_random3d(p.into(), seed)
}

/// out[k] = sb_cell_random3d(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cell_random3d_batch(p: *const sb_float3, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::cell_random3d(p.into(), seed), p, out, count) }
}

/// Smooth noise in [0, 1), which equals sb_cell_random at whole positions.
///
/// It blends in fixed point, so the same position bits give the same result bits. Scaling either
/// by a power of two is exact; other arithmetic of yours may round differently in a shader.
///
/// - Class: exact
/// - Source: samebits, with the quintic fade of Ken Perlin 2002.
/// - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_value_noise(p: sb_float2, seed: u32) -> f32 {
    samebits::value_noise(p.into(), seed)
}

/// out[k] = sb_value_noise(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_value_noise_batch(p: *const sb_float2, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::value_noise(p.into(), seed), p, out, count) }
}

/// Writes sb_value_noise({x, y}, seed) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_value_noise_grid(grid: sb_grid, seed: u32, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::value_noise([x, y], seed), grid, out) }
}

/// Smooth 3-D noise in [0, 1), which equals sb_cell_random3d at whole positions.
///
/// - Class: exact
/// - Source: samebits, with the quintic fade of Ken Perlin 2002.
/// - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_value_noise3d(p: sb_float3, seed: u32) -> f32 {
    samebits::value_noise3d(p.into(), seed)
}

/// out[k] = sb_value_noise3d(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_value_noise3d_batch(p: *const sb_float3, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::value_noise3d(p.into(), seed), p, out, count) }
}

/// a * b + c, not fused, with the same bits everywhere.
///
/// Each step of this family rounds to the nearest float, as strict IEEE 754 does, but is done in
/// integers, which no compiler may fuse or reorder. NaN, infinity and subnormals count as 0, -0
/// becomes 0, and an overflow gives the largest float.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[unsafe(no_mangle)]
pub extern "C" fn sb_mul_add(a: f32, b: f32, c: f32) -> f32 {
    samebits::mul_add(a, b, c)
}

/// out[k] = sb_mul_add(a[k], b, c), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_mul_add_batch(a: *const f32, b: f32, c: f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |a: f32| samebits::mul_add(a, b, c), a, out, count) }
}

/// A position times a factor, rounded as in sb_mul_add.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[unsafe(no_mangle)]
pub extern "C" fn sb_scale(p: sb_float2, factor: f32) -> sb_float2 {
    samebits::scale(p.into(), factor).into()
}

/// out[k] = sb_scale(p[k], factor), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_scale_batch(p: *const sb_float2, factor: f32, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::scale(p.into(), factor).into(), p, out, count) }
}

/// sb_scale in 3-D.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[unsafe(no_mangle)]
pub extern "C" fn sb_scale3d(p: sb_float3, factor: f32) -> sb_float3 {
    samebits::scale3d(p.into(), factor).into()
}

/// out[k] = sb_scale3d(p[k], factor), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_scale3d_batch(p: *const sb_float3, factor: f32, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::scale3d(p.into(), factor).into(), p, out, count) }
}

/// a * (1 - t) + b * t, rounded as in sb_mul_add.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[unsafe(no_mangle)]
pub extern "C" fn sb_mix(a: f32, b: f32, t: f32) -> f32 {
    samebits::mix(a, b, t)
}

/// Takes x from one range to another: sb_mix of the new ends by (x - low) / (high - low).
///
/// It does not clamp.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: if low equals high, the quotient is 0 there, and elsewhere the largest float.
#[unsafe(no_mangle)]
pub extern "C" fn sb_remap(x: f32, low: f32, high: f32, new_low: f32, new_high: f32) -> f32 {
    samebits::remap(x, low, high, new_low, new_high)
}

/// out[k] = sb_remap(x[k], low, high, new_low, new_high), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_remap_batch(x: *const f32, low: f32, high: f32, new_low: f32, new_high: f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |x: f32| samebits::remap(x, low, high, new_low, new_high), x, out, count) }
}

/// t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].
///
/// The edges may be in either order. Equal ones make a step.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: each step takes about 30 integer operations.
#[unsafe(no_mangle)]
pub extern "C" fn sb_smoothstep(low: f32, high: f32, x: f32) -> f32 {
    samebits::smoothstep(low, high, x)
}

/// out[k] = sb_smoothstep(low, high, x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_smoothstep_batch(low: f32, high: f32, x: *const f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |x: f32| samebits::smoothstep(low, high, x), x, out, count) }
}

/// The sine of x radians, within 5e-8 for every float. NaN and infinity count as 0.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
#[unsafe(no_mangle)]
pub extern "C" fn sb_sine(x: f32) -> f32 {
    samebits::sine(x)
}

/// out[k] = sb_sine(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_sine_batch(x: *const f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::sine, x, out, count) }
}

/// The cosine of x radians, as accurate as sb_sine.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
#[unsafe(no_mangle)]
pub extern "C" fn sb_cosine(x: f32) -> f32 {
    samebits::cosine(x)
}

/// out[k] = sb_cosine(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cosine_batch(x: *const f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::cosine, x, out, count) }
}

/// The square root, rounded to the nearest float as IEEE 754 demands, and GPUs do not.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: negative numbers, subnormals, NaN and infinity all give 0.
#[unsafe(no_mangle)]
pub extern "C" fn sb_square_root(x: f32) -> f32 {
    samebits::square_root(x)
}

/// out[k] = sb_square_root(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_square_root_batch(x: *const f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::square_root, x, out, count) }
}

/// Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.
///
/// In all noise but value noise, a coordinate that is NaN or beyond 2^31 counts as 0.
///
/// - Class: exact
/// - Source: samebits, after Ken Perlin 2002.
/// - Weakness: it is 0 at every whole position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_gradient_noise(p: sb_float2, seed: u32) -> f32 {
    samebits::gradient_noise(p.into(), seed)
}

/// out[k] = sb_gradient_noise(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_gradient_noise_batch(p: *const sb_float2, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::gradient_noise(p.into(), seed), p, out, count) }
}

/// sb_gradient_noise in 3-D.
///
/// - Class: exact
/// - Source: samebits, after Ken Perlin 2002.
/// - Weakness: it is 0 at every whole position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_gradient_noise3d(p: sb_float3, seed: u32) -> f32 {
    samebits::gradient_noise3d(p.into(), seed)
}

/// out[k] = sb_gradient_noise3d(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_gradient_noise3d_batch(p: *const sb_float3, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::gradient_noise3d(p.into(), seed), p, out, count) }
}

/// Smooth noise on triangles, which shows its axes less than sb_gradient_noise.
///
/// - Class: exact
/// - Source: samebits, after Ken Perlin 2001, on the lattice of Gustavson and McEwan 2022.
/// - Weakness: its grids take as long as its points.
#[unsafe(no_mangle)]
pub extern "C" fn sb_simplex_noise(p: sb_float2, seed: u32) -> f32 {
    samebits::simplex_noise(p.into(), seed)
}

/// out[k] = sb_simplex_noise(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_simplex_noise_batch(p: *const sb_float2, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::simplex_noise(p.into(), seed), p, out, count) }
}

/// sb_simplex_noise in 3-D.
///
/// - Class: exact
/// - Source: samebits, after Ken Perlin 2001.
/// - Weakness: it has a seam where x + y + z passes 2^31.
#[unsafe(no_mangle)]
pub extern "C" fn sb_simplex_noise3d(p: sb_float3, seed: u32) -> f32 {
    samebits::simplex_noise3d(p.into(), seed)
}

/// out[k] = sb_simplex_noise3d(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_simplex_noise3d_batch(p: *const sb_float3, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::simplex_noise3d(p.into(), seed), p, out, count) }
}

/// The distance to the nearest point, where each cell holds one: stones, scales and bubbles.
///
/// - Class: exact
/// - Source: samebits, after Steven Worley 1996.
/// - Weakness: a distance over 1, which is rare, gives 1.
#[unsafe(no_mangle)]
pub extern "C" fn sb_cellular_noise(p: sb_float2, seed: u32) -> f32 {
    samebits::cellular_noise(p.into(), seed)
}

/// out[k] = sb_cellular_noise(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cellular_noise_batch(p: *const sb_float2, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::cellular_noise(p.into(), seed), p, out, count) }
}

/// sb_cellular_noise in 3-D.
///
/// - Class: exact
/// - Source: samebits, after Steven Worley 1996.
/// - Weakness: a distance over 1, which is rare, gives 1.
#[unsafe(no_mangle)]
pub extern "C" fn sb_cellular_noise3d(p: sb_float3, seed: u32) -> f32 {
    samebits::cellular_noise3d(p.into(), seed)
}

/// out[k] = sb_cellular_noise3d(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_cellular_noise3d_batch(p: *const sb_float3, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::cellular_noise3d(p.into(), seed), p, out, count) }
}

/// sb_cellular_noise, the second distance, and the nearest point's number.
///
/// That number is sb_cell_random of the point's cell. The two distances meet
/// at the borders between regions.
///
/// - Class: exact
/// - Source: samebits, after Steven Worley 1996.
/// - Weakness: it searches 16 cells, where the first distance alone needs 9.
#[unsafe(no_mangle)]
pub extern "C" fn sb_voronoi(p: sb_float2, seed: u32) -> sb_float3 {
    samebits::voronoi(p.into(), seed).into()
}

/// out[k] = sb_voronoi(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_voronoi_batch(p: *const sb_float2, seed: u32, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::voronoi(p.into(), seed).into(), p, out, count) }
}

/// sb_voronoi in 3-D.
///
/// - Class: exact
/// - Source: samebits, after Steven Worley 1996.
/// - Weakness: it searches 64 cells, where the first distance alone needs 27.
#[unsafe(no_mangle)]
pub extern "C" fn sb_voronoi3d(p: sb_float3, seed: u32) -> sb_float3 {
    samebits::voronoi3d(p.into(), seed).into()
}

/// out[k] = sb_voronoi3d(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_voronoi3d_batch(p: *const sb_float3, seed: u32, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::voronoi3d(p.into(), seed).into(), p, out, count) }
}

/// sb_gradient_noise that repeats after a number of cells on each axis.
///
/// An axis with a period of 0 does not repeat.
///
/// - Class: exact
/// - Source: samebits, after Ken Perlin 2002.
/// - Weakness: it is 0 at every whole position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_tiled_noise(p: sb_float2, period: sb_uint2, seed: u32) -> f32 {
    samebits::tiled_noise(p.into(), period.into(), seed)
}

/// out[k] = sb_tiled_noise(p[k], period, seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_tiled_noise_batch(p: *const sb_float2, period: sb_uint2, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::tiled_noise(p.into(), period.into(), seed), p, out, count) }
}

/// sb_tiled_noise in 3-D.
///
/// - Class: exact
/// - Source: samebits, after Ken Perlin 2002.
/// - Weakness: it is 0 at every whole position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_tiled_noise3d(p: sb_float3, period: sb_uint3, seed: u32) -> f32 {
    samebits::tiled_noise3d(p.into(), period.into(), seed)
}

/// out[k] = sb_tiled_noise3d(p[k], period, seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_tiled_noise3d_batch(p: *const sb_float3, period: sb_uint3, seed: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::tiled_noise3d(p.into(), period.into(), seed), p, out, count) }
}

/// sb_gradient_noise, and then its derivatives along x and y, for normals.
///
/// - Class: exact
/// - Source: samebits, after Ken Perlin 2002.
/// - Weakness: it is 0 at every whole position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_sloped_noise(p: sb_float2, seed: u32) -> sb_float3 {
    samebits::sloped_noise(p.into(), seed).into()
}

/// out[k] = sb_sloped_noise(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_sloped_noise_batch(p: *const sb_float2, seed: u32, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::sloped_noise(p.into(), seed).into(), p, out, count) }
}

/// sb_gradient_noise3d, and then its derivatives along x, y and z.
///
/// - Class: exact
/// - Source: samebits, after Ken Perlin 2002.
/// - Weakness: it is 0 at every whole position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_sloped_noise3d(p: sb_float3, seed: u32) -> sb_float4 {
    samebits::sloped_noise3d(p.into(), seed).into()
}

/// out[k] = sb_sloped_noise3d(p[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_sloped_noise3d_batch(p: *const sb_float3, seed: u32, out: *mut sb_float4, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::sloped_noise3d(p.into(), seed).into(), p, out, count) }
}

/// Octaves of one kind of noise, summed (fBm) or folded into ridges: terrain, clouds and caves.
///
/// The first octave is that noise of p * frequency. Each next one has lacunarity times the
/// frequency and gain times the amplitude, and a seed and an origin of its own. The sum keeps the
/// range of its kind, and ridges lie in [0, 1]. Octaves are clamped to 1 to 16, and gain to [0, 1].
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
#[unsafe(no_mangle)]
pub extern "C" fn sb_fractal_noise(p: sb_float2, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32) -> f32 {
    samebits::fractal_noise(p.into(), seed, kind, octaves, frequency, gain, lacunarity)
}

/// out[k] = sb_fractal_noise(p[k], seed, kind, octaves, frequency, gain, lacunarity), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_fractal_noise_batch(p: *const sb_float2, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::fractal_noise(p.into(), seed, kind, octaves, frequency, gain, lacunarity), p, out, count) }
}

/// sb_fractal_noise in 3-D.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
#[unsafe(no_mangle)]
pub extern "C" fn sb_fractal_noise3d(p: sb_float3, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32) -> f32 {
    samebits::fractal_noise3d(p.into(), seed, kind, octaves, frequency, gain, lacunarity)
}

/// out[k] = sb_fractal_noise3d(p[k], seed, kind, octaves, frequency, gain, lacunarity), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_fractal_noise3d_batch(p: *const sb_float3, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::fractal_noise3d(p.into(), seed, kind, octaves, frequency, gain, lacunarity), p, out, count) }
}

/// sb_fractal_noise of origin + p, as smooth a billion cells out as at 0.
///
/// The origin is a signed cell. p is the fraction, or any other offset from it.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
#[unsafe(no_mangle)]
pub extern "C" fn sb_far_noise(origin: sb_uint2, p: sb_float2, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32) -> f32 {
    samebits::far_noise(origin.into(), p.into(), seed, kind, octaves, frequency, gain, lacunarity)
}

/// out[k] = sb_far_noise(origin, p[k], seed, kind, octaves, frequency, gain, lacunarity), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_far_noise_batch(origin: sb_uint2, p: *const sb_float2, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::far_noise(origin.into(), p.into(), seed, kind, octaves, frequency, gain, lacunarity), p, out, count) }
}

/// sb_far_noise in 3-D.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
#[unsafe(no_mangle)]
pub extern "C" fn sb_far_noise3d(origin: sb_uint3, p: sb_float3, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32) -> f32 {
    samebits::far_noise3d(origin.into(), p.into(), seed, kind, octaves, frequency, gain, lacunarity)
}

/// out[k] = sb_far_noise3d(origin, p[k], seed, kind, octaves, frequency, gain, lacunarity), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_far_noise3d_batch(origin: sb_uint3, p: *const sb_float3, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::far_noise3d(origin.into(), p.into(), seed, kind, octaves, frequency, gain, lacunarity), p, out, count) }
}

/// Moves a position by gradient noise, as far as reach along each axis, to bend another noise.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: the result is a float, and so only as fine as the position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_warp(p: sb_float2, seed: u32, frequency: f32, reach: f32) -> sb_float2 {
    samebits::warp(p.into(), seed, frequency, reach).into()
}

/// out[k] = sb_warp(p[k], seed, frequency, reach), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_warp_batch(p: *const sb_float2, seed: u32, frequency: f32, reach: f32, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::warp(p.into(), seed, frequency, reach).into(), p, out, count) }
}

/// sb_warp in 3-D.
///
/// - Class: exact
/// - Source: samebits.
/// - Weakness: the result is a float, and so only as fine as the position.
#[unsafe(no_mangle)]
pub extern "C" fn sb_warp3d(p: sb_float3, seed: u32, frequency: f32, reach: f32) -> sb_float3 {
    samebits::warp3d(p.into(), seed, frequency, reach).into()
}

/// out[k] = sb_warp3d(p[k], seed, frequency, reach), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_warp3d_batch(p: *const sb_float3, seed: u32, frequency: f32, reach: f32, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::warp3d(p.into(), seed, frequency, reach).into(), p, out, count) }
}

/// A hash as a signed whole number from low to high, both included: a die is (h, 1, 6).
///
/// An empty range gives low.
///
/// - Class: exact
/// - Needs: low <= high
/// - Weakness: some of n results are likelier than others, by up to one part in 2^32 / n.
#[unsafe(no_mangle)]
pub extern "C" fn sb_between(h: u32, low: i32, high: i32) -> i32 {
    samebits::between(h, low, high)
}

/// out[k] = sb_between(h[k], low, high), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_between_batch(h: *const u32, low: i32, high: i32, out: *mut i32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map_if(low <= high, #[inline(always)] move |h: u32| samebits::between(h, low, high), h, out, count) }
}

/// A hash as a float from low up to high, which it never reaches.
///
/// It is low + sb_to_unit * (high - low), rounded as in sb_mul_add, or else the
/// last float below high. An empty range gives low.
///
/// - Class: exact
/// - Needs: low < high
/// - Weakness: in a range of a few floats, the first has half a share and the last one and a half.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_range(h: u32, low: f32, high: f32) -> f32 {
    samebits::to_range(h, low, high)
}

/// out[k] = sb_to_range(h[k], low, high), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_range_batch(h: *const u32, low: f32, high: f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map_if(low.is_finite() && high.is_finite() && low < high, #[inline(always)] move |h: u32| samebits::to_range(h, low, high), h, out, count) }
}

/// 1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.
///
/// - Class: exact
/// - Needs: 0 <= probability <= 1
/// - Weakness: the probability is rounded down to a multiple of 2^-32.
#[unsafe(no_mangle)]
pub extern "C" fn sb_chance(h: u32, probability: f32) -> u32 {
    samebits::chance(h, probability)
}

/// out[k] = sb_chance(h[k], probability), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_chance_batch(h: *const u32, probability: f32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map_if(probability.is_finite() && 0.0 <= probability && probability <= 1.0, #[inline(always)] move |h: u32| samebits::chance(h, probability), h, out, count) }
}

/// Which of an alias table's count entries to fetch for sb_alias_pick. A count of 0 gives 0.
///
/// - Class: exact
/// - Needs: 0 < count
/// - Source: Walker 1977.
/// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
#[unsafe(no_mangle)]
pub extern "C" fn sb_alias_slot(h: u32, count: u32) -> u32 {
    samebits::alias_slot(h, count)
}

/// out[k] = sb_alias_slot(h[k], count), for each k below length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_alias_slot_batch(h: *const u32, count: u32, out: *mut u32, length: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map_if(0 < count, #[inline(always)] move |h: u32| samebits::alias_slot(h, count), h, out, length) }
}

/// The weighted choice, from the same hash and count as sb_alias_slot, and the entry at that slot.
///
/// Rust, C and Python build the table with alias_table.
///
/// - Class: exact
/// - Needs: 0 < count
/// - Source: Walker 1977.
/// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
#[unsafe(no_mangle)]
pub extern "C" fn sb_alias_pick(h: u32, count: u32, entry: sb_uint2) -> u32 {
    samebits::alias_pick(h, count, entry.into())
}

/// A hash as a standard Gaussian: mean 0, deviation 1, and tails to 6.3.
///
/// A larger word never gives a smaller result, and the word's complement gives its negative.
///
/// - Class: exact
/// - Source: samebits: the inverse distribution function, to within 6e-7.
/// - Weakness: results are multiples of 2^-21, and never 0.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_normal(h: u32) -> f32 {
    samebits::to_normal(h)
}

/// out[k] = sb_to_normal(h[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_normal_batch(h: *const u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::to_normal, h, out, count) }
}

/// A hash as an exponential of mean 1: the wait for an event that comes once in a unit of time.
///
/// A larger word never gives a smaller result, and none gives 0.
///
/// - Class: exact
/// - Source: samebits: the inverse distribution function, -ln(1 - u).
/// - Weakness: results near 0 are about 6e-8 apart.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_exponential(h: u32) -> f32 {
    samebits::to_exponential(h)
}

/// out[k] = sb_to_exponential(h[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_exponential_batch(h: *const u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::to_exponential, h, out, count) }
}

/// A hash as triangular noise: add one step's worth before rounding, and banding becomes even grain.
///
/// A larger word never gives a smaller result, so it keeps the pattern of a dither.
///
/// - Class: exact
/// - Source: the inverse distribution function of the sum of two uniform numbers.
/// - Weakness: within a step of black or white, clamping shifts its mean.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_triangular(h: u32) -> f32 {
    samebits::to_triangular(h)
}

/// out[k] = sb_to_triangular(h[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_triangular_batch(h: *const u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::to_triangular, h, out, count) }
}

/// A hash as a point on the unit circle: the cosine and sine of that fraction of a turn.
///
/// Like all of this family, it rejects nothing, so even inputs give even points.
///
/// - Class: exact
/// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_circle(h: u32) -> sb_float2 {
    samebits::to_circle(h).into()
}

/// out[k] = sb_to_circle(h[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_circle_batch(h: *const u32, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |h: u32| samebits::to_circle(h).into(), h, out, count) }
}

/// Two hashes as a point inside the unit disc: a gives the angle, and b the squared radius.
///
/// - Class: exact
/// - Weakness: strata have equal areas, but are slivers near the centre.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_disc(a: u32, b: u32) -> sb_float2 {
    samebits::to_disc(a, b).into()
}

/// out[k] = sb_to_disc(h[k].x, h[k].y), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_disc_batch(h: *const sb_uint2, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |sb_uint2 { x: a, y: b }| samebits::to_disc(a, b).into(), h, out, count) }
}

/// Two hashes as a direction: a gives the angle about z, and b takes z from 1 to -1.
///
/// - Class: exact
/// - Source: Archimedes' projection of a cylinder onto a sphere.
/// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_sphere(a: u32, b: u32) -> sb_float3 {
    samebits::to_sphere(a, b).into()
}

/// out[k] = sb_to_sphere(h[k].x, h[k].y), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_sphere_batch(h: *const sb_uint2, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |sb_uint2 { x: a, y: b }| samebits::to_sphere(a, b).into(), h, out, count) }
}

/// Three hashes as a point inside the unit ball: sb_to_sphere of a and b, and c the cubed radius.
///
/// - Class: exact
/// - Weakness: strata have equal volumes, but are slivers near the centre.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_ball(a: u32, b: u32, c: u32) -> sb_float3 {
    samebits::to_ball(a, b, c).into()
}

/// out[k] = sb_to_ball(h[k].x, h[k].y, h[k].z), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_ball_batch(h: *const sb_uint3, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |sb_uint3 { x: a, y: b, z: c }| samebits::to_ball(a, b, c).into(), h, out, count) }
}

/// Two hashes as a direction above z = 0, as likely as its z: where a matte surface sends light.
///
/// - Class: exact
/// - Source: Malley's method, which lifts sb_to_disc.
/// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
#[unsafe(no_mangle)]
pub extern "C" fn sb_to_cosine_hemisphere(a: u32, b: u32) -> sb_float3 {
    samebits::to_cosine_hemisphere(a, b).into()
}

/// out[k] = sb_to_cosine_hemisphere(h[k].x, h[k].y), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_to_cosine_hemisphere_batch(h: *const sb_uint2, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |sb_uint2 { x: a, y: b }| samebits::to_cosine_hemisphere(a, b).into(), h, out, count) }
}

/// The item at one place in a shuffle of the numbers below count, with no memory: one for each seed.
///
/// An index that is not below count is given back.
///
/// - Class: exact
/// - Needs: index < count
/// - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
/// - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
#[unsafe(no_mangle)]
pub extern "C" fn sb_permute(index: u32, count: u32, seed: u32) -> u32 {
    samebits::permute(index, count, seed)
}

/// out[k] = sb_permute(index[k], count, seed), for each k below length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_permute_batch(index: *const u32, count: u32, seed: u32, out: *mut u32, length: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map_if_each(|index: u32| index < count, #[inline(always)] move |index: u32| samebits::permute(index, count, seed), index, out, length) }
}

/// The place of one item in that shuffle: the inverse of sb_permute.
///
/// - Class: exact
/// - Needs: index < count
/// - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
/// - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
#[unsafe(no_mangle)]
pub extern "C" fn sb_unpermute(index: u32, count: u32, seed: u32) -> u32 {
    samebits::unpermute(index, count, seed)
}

/// out[k] = sb_unpermute(index[k], count, seed), for each k below length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_unpermute_batch(index: *const u32, count: u32, seed: u32, out: *mut u32, length: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map_if_each(|index: u32| index < count, #[inline(always)] move |index: u32| samebits::unpermute(index, count, seed), index, out, length) }
}

/// A threshold in [0, 1) for a pixel, far from those of its neighbours and of the frames before.
///
/// - Class: exact
/// - Source: Martin Roberts' R2 dither of 2018, stepped by the golden ratio for each frame.
/// - Weakness: it is a lattice, which shows as a fine weave in a still picture.
#[unsafe(no_mangle)]
pub extern "C" fn sb_dither(pixel: sb_uint2, frame: u32) -> f32 {
    samebits::dither(pixel.into(), frame)
}

/// out[k] = sb_dither(pixel[k], frame), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_dither_batch(pixel: *const sb_uint2, frame: u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |pixel: sb_uint2| samebits::dither(pixel.into(), frame), pixel, out, count) }
}

/// The point that a cell holds, as its offset in the cell and then 1, or else three zeros.
///
/// No two points are less than one cell's width apart. Offsets are multiples of 2^-10.
///
/// - Class: exact
/// - Source: samebits, after Matern's second hard-core process.
/// - Weakness: 36% of cells hold a point, so it leaves gaps where another would fit.
#[unsafe(no_mangle)]
pub extern "C" fn sb_scatter(v: sb_uint2, seed: u32) -> sb_float3 {
    samebits::scatter(v.into(), seed).into()
}

/// out[k] = sb_scatter(v[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_scatter_batch(v: *const sb_uint2, seed: u32, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint2| samebits::scatter(v.into(), seed).into(), v, out, count) }
}

/// Hashes a cell and a seed to 16 bits, and gives the same bits where integers have only 16.
///
/// No row, column or seed is a shifted copy of another.
///
/// - Class: exact16
/// - Source: samebits.
/// - Weakness: it repeats every 65536 cells, since only the low 16 bits of each input count, and
///   in rows that wide it fails PractRand at 1 GB.
#[unsafe(no_mangle)]
pub extern "C" fn sb_short_cell_hash(v: sb_uint2, seed: u32) -> u32 {
    samebits::short_cell_hash(v.into(), seed)
}

/// out[k] = sb_short_cell_hash(v[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_short_cell_hash_batch(v: *const sb_uint2, seed: u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint2| samebits::short_cell_hash(v.into(), seed), v, out, count) }
}

/// Writes sb_short_cell_hash({x, y}, seed) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_short_cell_hash_grid(grid: sb_grid, seed: u32, out: *mut u32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::short_cell_hash([x, y], seed), grid, out) }
}

/// Writes sb_short_to_unit(sb_short_cell_hash({x, y}, seed)) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_short_cell_hash_unit_grid(grid: sb_grid, seed: u32, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::short_to_unit(samebits::short_cell_hash([x, y], seed)), grid, out) }
}

/// Hashes 16 bits to 16 bits. No two inputs below 65536 give the same result.
///
/// - Class: exact16
/// - Source: Chris Wellons, hash-prospector (hash16_xm3).
/// - Weakness: 0 hashes to 0, and nesting it for x and y repeats rows; use sb_short_cell_hash.
#[unsafe(no_mangle)]
pub extern "C" fn sb_short_hash(x: u32) -> u32 {
    samebits::short_hash(x)
}

/// out[k] = sb_short_hash(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_short_hash_batch(x: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::short_hash, x, out, count) }
}

/// A 16-bit hash as a float in [0, 1): one of the 1024 multiples of 2^-10, all exact in a half.
///
/// - Class: exact16
/// - Weakness: it has only 1024 values.
#[unsafe(no_mangle)]
pub extern "C" fn sb_short_to_unit(h: u32) -> f32 {
    samebits::short_to_unit(h)
}

/// out[k] = sb_short_to_unit(h[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_short_to_unit_batch(h: *const u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::short_to_unit, h, out, count) }
}

/// Hashes one word. No two words give the same result.
///
/// - Class: exact
/// - Source: O'Neill 2014 (RXS-M-XS), as a hash by Jarzynski and Olano 2020.
/// - Weakness: fails 30 of BigCrush's 160 tests, and 146 when fed a weighted sum of x and y.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pcg(x: u32) -> u32 {
    samebits::pcg(x)
}

/// out[k] = sb_pcg(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg_batch(x: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::pcg, x, out, count) }
}

/// Hashes two words to one, by nesting sb_pcg.
///
/// - Class: exact
/// - Source: Jarzynski and Olano 2020.
/// - Weakness: every row is a shift of every other; row 1733 is row 201 moved by 124 cells.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pcg2(v: sb_uint2) -> u32 {
    samebits::pcg2(v.into())
}

/// out[k] = sb_pcg2(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg2_batch(v: *const sb_uint2, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint2| samebits::pcg2(v.into()), v, out, count) }
}

/// Writes sb_pcg2({x, y}) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg2_grid(grid: sb_grid, out: *mut u32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::pcg2([x, y]), grid, out) }
}

/// Writes sb_to_unit(sb_pcg2({x, y})) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg2_unit_grid(grid: sb_grid, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::to_unit(samebits::pcg2([x, y])), grid, out) }
}

/// Hashes three words to one, by nesting sb_pcg.
///
/// - Class: exact
/// - Source: Jarzynski and Olano 2020.
/// - Weakness: every row is a shift of every other.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pcg3(v: sb_uint3) -> u32 {
    samebits::pcg3(v.into())
}

/// out[k] = sb_pcg3(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg3_batch(v: *const sb_uint3, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint3| samebits::pcg3(v.into()), v, out, count) }
}

/// Writes sb_pcg3({x, y, seed}) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg3_grid(grid: sb_grid, seed: u32, out: *mut u32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::pcg3([x, y, seed]), grid, out) }
}

/// Writes sb_to_unit(sb_pcg3({x, y, seed})) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg3_unit_grid(grid: sb_grid, seed: u32, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::to_unit(samebits::pcg3([x, y, seed])), grid, out) }
}

/// Hashes four words to one, by nesting sb_pcg.
///
/// - Class: exact
/// - Source: Jarzynski and Olano 2020.
/// - Weakness: every row is a shift of every other.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pcg4(v: sb_uint4) -> u32 {
    samebits::pcg4(v.into())
}

/// out[k] = sb_pcg4(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg4_batch(v: *const sb_uint4, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint4| samebits::pcg4(v.into()), v, out, count) }
}

/// Hashes two words to two.
///
/// - Class: exact
/// - Source: Jarzynski and Olano 2020.
/// - Weakness: fails 35 of BigCrush's 160 tests; sb_pcg3d fails one.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pcg2d(v: sb_uint2) -> sb_uint2 {
    samebits::pcg2d(v.into()).into()
}

/// out[k] = sb_pcg2d(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg2d_batch(v: *const sb_uint2, out: *mut sb_uint2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint2| samebits::pcg2d(v.into()).into(), v, out, count) }
}

/// Hashes three words to three.
///
/// - Class: exact
/// - Source: Jarzynski and Olano 2020.
/// - Weakness: its low bits ignore the inputs' high bits. Use the top bits, and do not feed it
///   the bit patterns of floats.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pcg3d(v: sb_uint3) -> sb_uint3 {
    samebits::pcg3d(v.into()).into()
}

/// out[k] = sb_pcg3d(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg3d_batch(v: *const sb_uint3, out: *mut sb_uint3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint3| samebits::pcg3d(v.into()).into(), v, out, count) }
}

/// Hashes four words to four.
///
/// - Class: exact
/// - Source: Jarzynski and Olano 2020.
/// - Weakness: as in sb_pcg3d, its low bits ignore the inputs' high bits.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pcg4d(v: sb_uint4) -> sb_uint4 {
    samebits::pcg4d(v.into()).into()
}

/// out[k] = sb_pcg4d(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg4d_batch(v: *const sb_uint4, out: *mut sb_uint4, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint4| samebits::pcg4d(v.into()).into(), v, out, count) }
}

/// Hashes three words to three numbers of 16 bits.
///
/// - Class: exact
/// - Source: Jarzynski and Olano 2020.
/// - Weakness: needs 32-bit arithmetic despite its name, and fails 41 of BigCrush's 160 tests.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pcg3d16(v: sb_uint3) -> sb_uint3 {
    samebits::pcg3d16(v.into()).into()
}

/// out[k] = sb_pcg3d16(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg3d16_batch(v: *const sb_uint3, out: *mut sb_uint3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint3| samebits::pcg3d16(v.into()).into(), v, out, count) }
}

/// Draws a word from a PCG stream, and advances its state. The period is 2^32.
///
/// - Class: exact
/// - Source: O'Neill 2014 (RXS-M-XS with 32 bits of state).
/// - Weakness: all states lie on one cycle, so long streams from many seeds overlap.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pcg_next(state: &mut u32) -> u32 {
    samebits::pcg_next(state)
}

/// out[k] = sb_pcg_next(&state[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pcg_next_batch(state: *mut u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::draw(samebits::pcg_next, state, out, count) }
}

/// Draws a word from a multiplicative generator: one multiply for each value.
///
/// - Class: exact
/// - Source: Lehmer's generator, with O'Neill's multiplier.
/// - Weakness: a state of 0 stays at 0, and the lowest two bits never change.
#[unsafe(no_mangle)]
pub extern "C" fn sb_mcg_next(state: &mut u32) -> u32 {
    samebits::mcg_next(state)
}

/// out[k] = sb_mcg_next(&state[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_mcg_next_batch(state: *mut u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::draw(samebits::mcg_next, state, out, count) }
}

/// Draws a word from a linear congruential generator. The period is 2^32.
///
/// - Class: exact
/// - Source: the generator under PCG (O'Neill 2014).
/// - Weakness: the low k bits repeat every 2^k draws, and nearby seeds give related values.
#[unsafe(no_mangle)]
pub extern "C" fn sb_lcg_next(state: &mut u32) -> u32 {
    samebits::lcg_next(state)
}

/// out[k] = sb_lcg_next(&state[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_lcg_next_batch(state: *mut u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::draw(samebits::lcg_next, state, out, count) }
}

/// Draws 24 bits from a linear congruential generator whose state is xorshifted at each step.
///
/// - Class: exact
/// - Weakness: it has 23 cycles, some tiny: state 256852605 has period 2, and 3041199 has 127.
#[unsafe(no_mangle)]
pub extern "C" fn sb_lcg_xs_24_next(state: &mut u32) -> u32 {
    samebits::lcg_xs_24_next(state)
}

/// out[k] = sb_lcg_xs_24_next(&state[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_lcg_xs_24_next_batch(state: *mut u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::draw(samebits::lcg_xs_24_next, state, out, count) }
}

/// Draws a float in [0, 1) from the stream of sb_lcg_xs_24_next.
///
/// - Class: exact
/// - Weakness: it has the short cycles of sb_lcg_xs_24_next.
#[unsafe(no_mangle)]
pub extern "C" fn sb_lcg_xs_24_next_unit(state: &mut u32) -> f32 {
    samebits::lcg_xs_24_next_unit(state)
}

/// out[k] = sb_lcg_xs_24_next_unit(&state[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_lcg_xs_24_next_unit_batch(state: *mut u32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::draw(samebits::lcg_xs_24_next_unit, state, out, count) }
}

/// Numbers the pixels of an image row by row, to seed a stream for each.
///
/// - Class: exact
/// - Weakness: a simple stream shows a pattern in its first value; sb_scramble_seed removes it.
#[unsafe(no_mangle)]
pub extern "C" fn sb_pixel_index(x: u32, y: u32, width: u32) -> u32 {
    samebits::pixel_index(x, y, width)
}

/// out[k] = sb_pixel_index(x[k], y, width), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_pixel_index_batch(x: *const u32, y: u32, width: u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |x: u32| samebits::pixel_index(x, y, width), x, out, count) }
}

/// Scatters consecutive seeds, so that their streams start far apart.
///
/// - Class: exact
/// - Weakness: it prepares seeds, and is not tuned to be a hash.
#[unsafe(no_mangle)]
pub extern "C" fn sb_scramble_seed(seed: u32) -> u32 {
    samebits::scramble_seed(seed)
}

/// out[k] = sb_scramble_seed(seed[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_scramble_seed_batch(seed: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::scramble_seed, seed, out, count) }
}

/// Hashes one word: the Wang hash of many older shaders.
///
/// - Class: exact
/// - Source: Thomas Wang.
/// - Weakness: it mixes far less evenly than sb_lowbias32, which costs about the same.
#[unsafe(no_mangle)]
pub extern "C" fn sb_wang(x: u32) -> u32 {
    samebits::wang(x)
}

/// out[k] = sb_wang(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_wang_batch(x: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::wang, x, out, count) }
}

/// Hashes one word with a cubic polynomial.
///
/// - Class: exact
/// - Source: Inigo Quilez, Integer Hash I.
/// - Weakness: fails 112 of BigCrush's 160 tests; no bit depends on a higher input bit.
#[unsafe(no_mangle)]
pub extern "C" fn sb_iqint1(x: u32) -> u32 {
    samebits::iqint1(x)
}

/// out[k] = sb_iqint1(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_iqint1_batch(x: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::iqint1, x, out, count) }
}

/// Hashes three words to three.
///
/// - Class: exact
/// - Source: Inigo Quilez, Integer Hash II.
/// - Weakness: fails 44 of BigCrush's 160 tests; equal inputs give equal outputs.
#[unsafe(no_mangle)]
pub extern "C" fn sb_iqint2(v: sb_uint3) -> sb_uint3 {
    samebits::iqint2(v.into()).into()
}

/// out[k] = sb_iqint2(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_iqint2_batch(v: *const sb_uint3, out: *mut sb_uint3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint3| samebits::iqint2(v.into()).into(), v, out, count) }
}

/// Hashes two words to one.
///
/// - Class: exact
/// - Source: Inigo Quilez, Integer Hash III.
/// - Weakness: fails 84 of BigCrush's 160 tests.
#[unsafe(no_mangle)]
pub extern "C" fn sb_iqint3(v: sb_uint2) -> u32 {
    samebits::iqint3(v.into())
}

/// out[k] = sb_iqint3(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_iqint3_batch(v: *const sb_uint2, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint2| samebits::iqint3(v.into()), v, out, count) }
}

/// Writes sb_iqint3({x, y}) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_iqint3_grid(grid: sb_grid, out: *mut u32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::iqint3([x, y]), grid, out) }
}

/// Writes sb_to_unit(sb_iqint3({x, y})) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_iqint3_unit_grid(grid: sb_grid, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::to_unit(samebits::iqint3([x, y])), grid, out) }
}

/// Hashes one word with the steps of xxHash.
///
/// - Class: exact
/// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
/// - Weakness: fails 22 of BigCrush's 160 tests.
#[unsafe(no_mangle)]
pub extern "C" fn sb_xxhash32(x: u32) -> u32 {
    samebits::xxhash32(x)
}

/// out[k] = sb_xxhash32(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_xxhash32_batch(x: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::xxhash32, x, out, count) }
}

/// Hashes two words to one with the steps of xxHash.
///
/// - Class: exact
/// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
/// - Weakness: it starts from a weighted sum of x and y, so every row is a shift of every other.
#[unsafe(no_mangle)]
pub extern "C" fn sb_xxhash32_2(v: sb_uint2) -> u32 {
    samebits::xxhash32_2(v.into())
}

/// out[k] = sb_xxhash32_2(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_xxhash32_2_batch(v: *const sb_uint2, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint2| samebits::xxhash32_2(v.into()), v, out, count) }
}

/// Writes sb_xxhash32_2({x, y}) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_xxhash32_2_grid(grid: sb_grid, out: *mut u32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::xxhash32_2([x, y]), grid, out) }
}

/// Writes sb_to_unit(sb_xxhash32_2({x, y})) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_xxhash32_2_unit_grid(grid: sb_grid, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::to_unit(samebits::xxhash32_2([x, y])), grid, out) }
}

/// Hashes three words to one with the steps of xxHash.
///
/// - Class: exact
/// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
/// - Weakness: it starts from a weighted sum of x and z, so a change of z only shifts x.
#[unsafe(no_mangle)]
pub extern "C" fn sb_xxhash32_3(v: sb_uint3) -> u32 {
    samebits::xxhash32_3(v.into())
}

/// out[k] = sb_xxhash32_3(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_xxhash32_3_batch(v: *const sb_uint3, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint3| samebits::xxhash32_3(v.into()), v, out, count) }
}

/// Writes sb_xxhash32_3({x, y, seed}) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_xxhash32_3_grid(grid: sb_grid, seed: u32, out: *mut u32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::xxhash32_3([x, y, seed]), grid, out) }
}

/// Writes sb_to_unit(sb_xxhash32_3({x, y, seed})) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_xxhash32_3_unit_grid(grid: sb_grid, seed: u32, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::to_unit(samebits::xxhash32_3([x, y, seed])), grid, out) }
}

/// Hashes four words to one with the steps of xxHash.
///
/// - Class: exact
/// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
/// - Weakness: it starts from a weighted sum of x and w, so a change of w only shifts x.
#[unsafe(no_mangle)]
pub extern "C" fn sb_xxhash32_4(v: sb_uint4) -> u32 {
    samebits::xxhash32_4(v.into())
}

/// out[k] = sb_xxhash32_4(v[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_xxhash32_4_batch(v: *const sb_uint4, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |v: sb_uint4| samebits::xxhash32_4(v.into()), v, out, count) }
}

/// Hashes one word, very evenly for two multiplies. No two words give the same result.
///
/// - Class: exact
/// - Source: Chris Wellons, hash-prospector.
/// - Weakness: 0 hashes to 0.
#[unsafe(no_mangle)]
pub extern "C" fn sb_lowbias32(x: u32) -> u32 {
    samebits::lowbias32(x)
}

/// out[k] = sb_lowbias32(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_lowbias32_batch(x: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::lowbias32, x, out, count) }
}

/// Hashes one word as evenly as a random shuffle would. No two words give the same result.
///
/// - Class: exact
/// - Source: Chris Wellons, hash-prospector.
/// - Weakness: 0 hashes to 0.
#[unsafe(no_mangle)]
pub extern "C" fn sb_triple32(x: u32) -> u32 {
    samebits::triple32(x)
}

/// out[k] = sb_triple32(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_triple32_batch(x: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::triple32, x, out, count) }
}

/// An unrelated seed for each key: one for the trees and one for the caves, or one for each draw.
///
/// Under one seed no two keys share a child, and under one key no two seeds do.
///
/// - Class: exact
/// - Source: samebits, from Chris Wellons' sb_triple32.
/// - Weakness: among 77,000 children of different seeds and keys, two are likely to be equal.
#[unsafe(no_mangle)]
pub extern "C" fn sb_child_seed(seed: u32, key: u32) -> u32 {
    samebits::child_seed(seed, key)
}

/// out[k] = sb_child_seed(seed, key[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_child_seed_batch(seed: u32, key: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |key: u32| samebits::child_seed(seed, key), key, out, count) }
}

/// A seed from both words of a 64-bit number. One that fits the low word keeps its value.
///
/// - Class: exact
/// - Source: samebits, from Chris Wellons' sb_triple32.
/// - Weakness: among 77,000 numbers that differ in both words, two are likely to share a seed.
#[unsafe(no_mangle)]
pub extern "C" fn sb_fold_seed(low: u32, high: u32) -> u32 {
    samebits::fold_seed(low, high)
}

/// out[k] = sb_fold_seed(v[k].x, v[k].y), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_fold_seed_batch(v: *const sb_uint2, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |sb_uint2 { x: low, y: high }| samebits::fold_seed(low, high), v, out, count) }
}

/// Philox4x32-10: four words of simulation quality from a counter and a key.
///
/// - Class: exact
/// - Source: Salmon, Moraes, Dror and Shaw 2011.
/// - Weakness: its 20 wide multiplies are slow in WGSL, HLSL and GLSL ES 3.00, which have none.
#[unsafe(no_mangle)]
pub extern "C" fn sb_philox4x32(counter: sb_uint4, key: sb_uint2) -> sb_uint4 {
    samebits::philox4x32(counter.into(), key.into()).into()
}

/// out[k] = sb_philox4x32(counter[k], key), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_philox4x32_batch(counter: *const sb_uint4, key: sb_uint2, out: *mut sb_uint4, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |counter: sb_uint4| samebits::philox4x32(counter.into(), key.into()).into(), counter, out, count) }
}

/// Threefry2x32-20: two words of simulation quality from a counter and a key, with no multiply.
///
/// - Class: exact
/// - Source: Salmon, Moraes, Dror and Shaw 2011.
/// - Weakness: 20 rounds are far more than a picture needs.
#[unsafe(no_mangle)]
pub extern "C" fn sb_threefry2x32(counter: sb_uint2, key: sb_uint2) -> sb_uint2 {
    samebits::threefry2x32(counter.into(), key.into()).into()
}

/// out[k] = sb_threefry2x32(counter[k], key), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_threefry2x32_batch(counter: *const sb_uint2, key: sb_uint2, out: *mut sb_uint2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |counter: sb_uint2| samebits::threefry2x32(counter.into(), key.into()).into(), counter, out, count) }
}

/// The 32 bits of a word in reverse order. Through sb_to_unit, the van der Corput sequence.
///
/// - Class: exact
/// - Weakness: it spreads points evenly, and is no hash.
#[unsafe(no_mangle)]
pub extern "C" fn sb_reverse_bits(x: u32) -> u32 {
    samebits::reverse_bits(x)
}

/// out[k] = sb_reverse_bits(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_reverse_bits_batch(x: *const u32, out: *mut u32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::reverse_bits, x, out, count) }
}

/// Point i of n spread evenly over the unit square; rx and ry scramble the set.
///
/// n is clamped to between 1 and 2^24, and only the low 16 bits of rx count.
///
/// - Class: exact
/// - Source: Hammersley's point set, scrambled as in Unreal Engine.
/// - Weakness: n must be the true number of samples; fewer cover only a part of the square.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hammersley(i: u32, n: u32, rx: u32, ry: u32) -> sb_float2 {
    samebits::hammersley(i, n, rx, ry).into()
}

/// out[k] = sb_hammersley(i[k], n, rx, ry), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hammersley_batch(i: *const u32, n: u32, rx: u32, ry: u32, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |i: u32| samebits::hammersley(i, n, rx, ry).into(), i, out, count) }
}

/// Point i of an endless sequence that covers the unit square evenly at every length.
///
/// - Class: exact
/// - Source: Martin Roberts 2018.
/// - Weakness: its points form a lattice, which can alias with a regular pattern.
#[unsafe(no_mangle)]
pub extern "C" fn sb_r2(i: u32) -> sb_float2 {
    samebits::r2(i).into()
}

/// out[k] = sb_r2(i[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_r2_batch(i: *const u32, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |i: u32| samebits::r2(i).into(), i, out, count) }
}

/// Point i of an endless, randomised Sobol sequence over the unit square: one sequence per seed.
///
/// Each aligned run of 2^k points has one point in every box of a 2^a by 2^(k - a) grid.
///
/// - Class: exact
/// - Source: Sobol 1967, shuffled and scrambled as in Burley 2020, with Nathan Vegdahl's hash.
/// - Weakness: it is most even when the number of samples is a power of two.
#[unsafe(no_mangle)]
pub extern "C" fn sb_sobol2(i: u32, seed: u32) -> sb_float2 {
    samebits::sobol2(i, seed).into()
}

/// out[k] = sb_sobol2(i[k], seed), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_sobol2_batch(i: *const u32, seed: u32, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |i: u32| samebits::sobol2(i, seed).into(), i, out, count) }
}

/// Hashes one float to one in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash11(x: f32) -> f32 {
    samebits::hash11(x)
}

/// out[k] = sb_hash11(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash11_batch(x: *const f32, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(samebits::hash11, x, out, count) }
}

/// Hashes two floats to one in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash12(p: sb_float2) -> f32 {
    samebits::hash12(p.into())
}

/// out[k] = sb_hash12(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash12_batch(p: *const sb_float2, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::hash12(p.into()), p, out, count) }
}

/// Writes sb_hash12({x, y}) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash12_grid(grid: sb_grid, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::hash12([x, y]), grid, out) }
}

/// Hashes three floats to one in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash13(p: sb_float3) -> f32 {
    samebits::hash13(p.into())
}

/// out[k] = sb_hash13(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash13_batch(p: *const sb_float3, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::hash13(p.into()), p, out, count) }
}

/// Hashes one float to two in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash21(x: f32) -> sb_float2 {
    samebits::hash21(x).into()
}

/// out[k] = sb_hash21(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash21_batch(x: *const f32, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |x: f32| samebits::hash21(x).into(), x, out, count) }
}

/// Hashes two floats to two in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash22(p: sb_float2) -> sb_float2 {
    samebits::hash22(p.into()).into()
}

/// out[k] = sb_hash22(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash22_batch(p: *const sb_float2, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::hash22(p.into()).into(), p, out, count) }
}

/// Hashes three floats to two in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash23(p: sb_float3) -> sb_float2 {
    samebits::hash23(p.into()).into()
}

/// out[k] = sb_hash23(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash23_batch(p: *const sb_float3, out: *mut sb_float2, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::hash23(p.into()).into(), p, out, count) }
}

/// Hashes one float to three in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash31(x: f32) -> sb_float3 {
    samebits::hash31(x).into()
}

/// out[k] = sb_hash31(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash31_batch(x: *const f32, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |x: f32| samebits::hash31(x).into(), x, out, count) }
}

/// Hashes two floats to three in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash32(p: sb_float2) -> sb_float3 {
    samebits::hash32(p.into()).into()
}

/// out[k] = sb_hash32(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash32_batch(p: *const sb_float2, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::hash32(p.into()).into(), p, out, count) }
}

/// Hashes three floats to three in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash33(p: sb_float3) -> sb_float3 {
    samebits::hash33(p.into()).into()
}

/// out[k] = sb_hash33(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash33_batch(p: *const sb_float3, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::hash33(p.into()).into(), p, out, count) }
}

/// Hashes one float to four in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash41(x: f32) -> sb_float4 {
    samebits::hash41(x).into()
}

/// out[k] = sb_hash41(x[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash41_batch(x: *const f32, out: *mut sb_float4, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |x: f32| samebits::hash41(x).into(), x, out, count) }
}

/// Hashes two floats to four in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash42(p: sb_float2) -> sb_float4 {
    samebits::hash42(p.into()).into()
}

/// out[k] = sb_hash42(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash42_batch(p: *const sb_float2, out: *mut sb_float4, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::hash42(p.into()).into(), p, out, count) }
}

/// Hashes three floats to four in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash43(p: sb_float3) -> sb_float4 {
    samebits::hash43(p.into()).into()
}

/// out[k] = sb_hash43(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash43_batch(p: *const sb_float3, out: *mut sb_float4, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float3| samebits::hash43(p.into()).into(), p, out, count) }
}

/// Hashes four floats to four in [0, 1).
///
/// - Class: ordered
/// - Source: David Hoskins 2014, Hash without Sine.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_hash44(p: sb_float4) -> sb_float4 {
    samebits::hash44(p.into()).into()
}

/// out[k] = sb_hash44(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_hash44_batch(p: *const sb_float4, out: *mut sb_float4, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float4| samebits::hash44(p.into()).into(), p, out, count) }
}

/// Hashes two floats to one in [0, 1): the snippet that circulates under the name "hash21".
///
/// - Class: ordered
/// - Source: shader folklore.
/// - Weakness: collapses in half precision, and coarsens far from the origin.
#[unsafe(no_mangle)]
pub extern "C" fn sb_classic_hash(p: sb_float2) -> f32 {
    samebits::classic_hash(p.into())
}

/// out[k] = sb_classic_hash(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_classic_hash_batch(p: *const sb_float2, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::classic_hash(p.into()), p, out, count) }
}

/// Writes sb_classic_hash({x, y}) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_classic_hash_grid(grid: sb_grid, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::classic_hash([x, y]), grid, out) }
}

/// The sine hash of countless shaders, here to reproduce and to diagnose them.
///
/// - Class: unportable
/// - Source: shader folklore.
/// - Weakness: it magnifies the error of a GPU's sine 43758 times, so no two GPUs agree.
#[unsafe(no_mangle)]
pub extern "C" fn sb_sine_hash(p: sb_float2) -> f32 {
    samebits::sine_hash(p.into())
}

/// out[k] = sb_sine_hash(p[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_sine_hash_batch(p: *const sb_float2, out: *mut f32, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |p: sb_float2| samebits::sine_hash(p.into()), p, out, count) }
}

/// Writes sb_sine_hash({x, y}) for each cell (x, y) of the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_sine_hash_grid(grid: sb_grid, out: *mut f32) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { grid::fill(#[inline(always)] move |[x, y]| samebits::sine_hash([x, y]), grid, out) }
}

/// Maps a point of the unit square to a direction, so that even points give even directions.
///
/// - Class: unportable
/// - Source: Archimedes' projection of a cylinder onto a sphere.
/// - Weakness: GPUs agree only to about 2^-11, and v must be within [0, 1].
#[unsafe(no_mangle)]
pub extern "C" fn sb_sphere(uv: sb_float2) -> sb_float3 {
    samebits::sphere(uv.into()).into()
}

/// out[k] = sb_sphere(uv[k]), for each k below count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sb_sphere_batch(uv: *const sb_float2, out: *mut sb_float3, count: usize) -> sb_status {
    // SAFETY: the caller vouches for the memory.
    unsafe { batch::map(#[inline(always)] move |uv: sb_float2| samebits::sphere(uv.into()).into(), uv, out, count) }
}
