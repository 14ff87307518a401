//! Fractal noise

use super::cells::{value_octave, value_octave3d};
use super::cellular_steps::{cellular_octave, cellular_octave3d};
use super::gradient_steps::{gradient_octave, gradient_octave3d};
use super::intrinsics::{max, min, mul_high};
use super::lattice::place;
use super::octaves::{
    NOISE_GRADIENT, NOISE_SIMPLEX, NOISE_VALUE, OFFSET_X, OFFSET_Y, OFFSET_Z, first_amplitude,
    fractal_to_float, gain_fraction, octave_place, octave_seed, octave_share, wide_factor,
    wide_mul,
};
use super::simplex_steps::{simplex_octave, simplex_octave3d};

/// In units of 2^-24.
#[inline]
fn octave_of(kind: u32, x: [u32; 2], y: [u32; 2], seed: u32, amplitude: u32) -> i32 {
    let mut value: i32 = 0;
    if kind & 3 == NOISE_VALUE {
        value += mul_high(value_octave(x, y, seed), amplitude + 1) as i32;
    } else if kind & 3 == NOISE_GRADIENT {
        value += 4 * gradient_octave(x, y, seed, amplitude as i32 | 1);
    } else if kind & 3 == NOISE_SIMPLEX {
        value += 4 * simplex_octave(x, y, seed, amplitude as i32 | 1);
    } else {
        value += 4 * cellular_octave(x, y, seed, amplitude as i32 | 1);
    }
    octave_share(kind, value, amplitude)
}

#[inline]
fn octave_of3d(kind: u32, x: [u32; 2], y: [u32; 2], z: [u32; 2], seed: u32, amplitude: u32) -> i32 {
    let mut value: i32 = 0;
    if kind & 3 == NOISE_VALUE {
        value += mul_high(value_octave3d(x, y, z, seed), amplitude + 1) as i32;
    } else if kind & 3 == NOISE_GRADIENT {
        value += 4 * gradient_octave3d(x, y, z, seed, amplitude as i32 | 1);
    } else if kind & 3 == NOISE_SIMPLEX {
        value += 4 * simplex_octave3d(x, y, z, seed, amplitude as i32 | 1);
    } else {
        value += 4 * cellular_octave3d(x, y, z, seed, amplitude as i32 | 1);
    }
    octave_share(kind, value, amplitude)
}

/// Octaves of one kind of noise, summed (fBm) or folded into ridges: terrain, clouds and caves.
///
/// The first octave is that noise of p * frequency. Each next one has lacunarity times the
/// frequency and gain times the amplitude, and a seed and an origin of its own. The sum keeps the
/// range of its kind, and ridges lie in [0, 1]. Octaves are clamped to 1 to 16, and gain to [0, 1].
///
/// - Class: exact
/// - Roles: position, seed, kind, octaves, number, unit, number
/// - Range: [-1, 1]
/// - Source: samebits.
/// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
#[inline]
pub fn fractal_noise(
    p: [f32; 2],
    seed: u32,
    kind: u32,
    octaves: u32,
    frequency: f32,
    gain: f32,
    lacunarity: f32,
) -> f32 {
    far_noise([0, 0], p, seed, kind, octaves, frequency, gain, lacunarity)
}

/// [`fractal_noise`] in 3-D.
///
/// - Class: exact
/// - Roles: position, seed, kind, octaves, number, unit, number
/// - Range: [-1, 1]
/// - Source: samebits.
/// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
#[inline]
pub fn fractal_noise3d(
    p: [f32; 3],
    seed: u32,
    kind: u32,
    octaves: u32,
    frequency: f32,
    gain: f32,
    lacunarity: f32,
) -> f32 {
    far_noise3d([0, 0, 0], p, seed, kind, octaves, frequency, gain, lacunarity)
}

#[inline(always)]
fn far_place(origin: u32, p: f32) -> [u32; 2] {
    let at = place(p);
    [origin.wrapping_add(at[0]), at[1]]
}

/// [`fractal_noise`] of origin + p, as smooth a billion cells out as at 0.
///
/// The origin is a signed cell. p is the fraction, or any other offset from it.
///
/// - Class: exact
/// - Roles: cell, position, seed, kind, octaves, number, unit, number
/// - Batch: p
/// - Range: [-1, 1]
/// - Source: samebits.
/// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
#[inline]
#[allow(clippy::too_many_arguments, reason = "the languages share no struct")]
pub fn far_noise(
    origin: [u32; 2],
    p: [f32; 2],
    seed: u32,
    kind: u32,
    octaves: u32,
    frequency: f32,
    gain: f32,
    lacunarity: f32,
) -> f32 {
    let [origin_x, origin_y] = origin;
    let x = far_place(origin_x, p[0]);
    let y = far_place(origin_y, p[1]);
    let growth = wide_factor(lacunarity);
    let decay = gain_fraction(gain);
    let mut fineness = wide_factor(frequency);
    let mut amplitude = first_amplitude(octaves, decay);
    let mut sum: i32 = 0;
    for octave in 0..min(max(octaves, 1), 16) {
        let u = octave_place(x, fineness, octave, OFFSET_X);
        let v = octave_place(y, fineness, octave, OFFSET_Y);
        sum += octave_of(kind, u, v, octave_seed(seed, octave), amplitude);
        fineness = wide_mul(fineness, growth);
        amplitude = mul_high(amplitude, decay);
    }
    fractal_to_float(kind, sum)
}

/// [`far_noise`] in 3-D.
///
/// - Class: exact
/// - Roles: cell, position, seed, kind, octaves, number, unit, number
/// - Batch: p
/// - Range: [-1, 1]
/// - Source: samebits.
/// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
#[inline]
#[allow(clippy::too_many_arguments, reason = "the languages share no struct")]
pub fn far_noise3d(
    origin: [u32; 3],
    p: [f32; 3],
    seed: u32,
    kind: u32,
    octaves: u32,
    frequency: f32,
    gain: f32,
    lacunarity: f32,
) -> f32 {
    let [origin_x, origin_y, origin_z] = origin;
    let x = far_place(origin_x, p[0]);
    let y = far_place(origin_y, p[1]);
    let z = far_place(origin_z, p[2]);
    let growth = wide_factor(lacunarity);
    let decay = gain_fraction(gain);
    let mut fineness = wide_factor(frequency);
    let mut amplitude = first_amplitude(octaves, decay);
    let mut sum: i32 = 0;
    for octave in 0..min(max(octaves, 1), 16) {
        let u = octave_place(x, fineness, octave, OFFSET_X);
        let v = octave_place(y, fineness, octave, OFFSET_Y);
        let w = octave_place(z, fineness, octave, OFFSET_Z);
        sum += octave_of3d(kind, u, v, w, octave_seed(seed, octave), amplitude);
        fineness = wide_mul(fineness, growth);
        amplitude = mul_high(amplitude, decay);
    }
    fractal_to_float(kind, sum)
}
