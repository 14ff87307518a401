//! Noise

use super::cellular_steps::{cellular_octave, cellular_octave3d};
use super::gradient_steps::{gradient_octave, gradient_octave3d};
use super::lattice::{FULL, noise_to_float, place};
use super::simplex_steps::{simplex_octave, simplex_octave3d};

/// Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.
///
/// In all noise but value noise, a coordinate that is NaN or beyond 2^31 counts as 0.
///
/// - Class: exact
/// - Roles: position, seed
/// - Grid: none
/// - Range: [-1, 1]
/// - Source: samebits, after Ken Perlin 2002.
/// - Weakness: it is 0 at every whole position.
#[inline(always)]
pub fn gradient_noise(p: [f32; 2], seed: u32) -> f32 {
    noise_to_float(gradient_octave(place(p[0]), place(p[1]), seed, FULL))
}

/// [`gradient_noise`] in 3-D.
///
/// - Class: exact
/// - Roles: position, seed
/// - Range: [-1, 1]
/// - Source: samebits, after Ken Perlin 2002.
/// - Weakness: it is 0 at every whole position.
#[inline(always)]
pub fn gradient_noise3d(p: [f32; 3], seed: u32) -> f32 {
    noise_to_float(gradient_octave3d(place(p[0]), place(p[1]), place(p[2]), seed, FULL))
}

/// Smooth noise on triangles, which shows its axes less than [`gradient_noise`].
///
/// - Class: exact
/// - Roles: position, seed
/// - Grid: none
/// - Range: [-1, 1]
/// - Source: samebits, after Ken Perlin 2001, on the lattice of Gustavson and McEwan 2022.
/// - Weakness: its grids take as long as its points.
#[inline(always)]
pub fn simplex_noise(p: [f32; 2], seed: u32) -> f32 {
    noise_to_float(simplex_octave(place(p[0]), place(p[1]), seed, FULL))
}

/// [`simplex_noise`] in 3-D.
///
/// - Class: exact
/// - Roles: position, seed
/// - Range: [-1, 1]
/// - Source: samebits, after Ken Perlin 2001.
/// - Weakness: it has a seam where x + y + z passes 2^31.
#[inline(always)]
pub fn simplex_noise3d(p: [f32; 3], seed: u32) -> f32 {
    noise_to_float(simplex_octave3d(place(p[0]), place(p[1]), place(p[2]), seed, FULL))
}

/// The distance to the nearest point, where each cell holds one: stones, scales and bubbles.
///
/// - Class: exact
/// - Roles: position, seed
/// - Grid: none
/// - Range: [0, 1]
/// - Source: samebits, after Steven Worley 1996.
/// - Weakness: a distance over 1, which is rare, gives 1.
#[inline(always)]
pub fn cellular_noise(p: [f32; 2], seed: u32) -> f32 {
    noise_to_float(cellular_octave(place(p[0]), place(p[1]), seed, FULL))
}

/// [`cellular_noise`] in 3-D.
///
/// - Class: exact
/// - Roles: position, seed
/// - Range: [0, 1]
/// - Source: samebits, after Steven Worley 1996.
/// - Weakness: a distance over 1, which is rare, gives 1.
#[inline(always)]
pub fn cellular_noise3d(p: [f32; 3], seed: u32) -> f32 {
    noise_to_float(cellular_octave3d(place(p[0]), place(p[1]), place(p[2]), seed, FULL))
}
