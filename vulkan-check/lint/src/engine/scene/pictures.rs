//! The pictures in textures. Each has 8 bits a channel.

use crate::source::name::NameWords;
use samebits::{cell_hash, value_noise};
use spirv::emulator::Texture;
use std::sync::{Arc, OnceLock};

const ORDER: u32 = 8;
pub const TEXTURE_SIDE: u32 = 1 << ORDER;

type Painter = fn([f32; 2]) -> [f32; 4];

const PAINTERS: [Painter; 9] = [
    normals,
    depths,
    measurements,
    noise,
    heights,
    |at| artwork(at, 0),
    |at| artwork(at, 1),
    |at| opaque(artwork(at, 0)),
    |at| opaque(artwork(at, 1)),
];

/// Neighbouring textures differ, so that blending them shows.
pub fn picture_for(name: &str, ordinal: usize, has_mips: bool) -> Arc<Texture> {
    static PICTURES: [OnceLock<Arc<Texture>>; 2 * PAINTERS.len()] = [const { OnceLock::new() }; _];
    let name = NameWords::of(name);
    let roles = [
        "normal bump* nrm",
        "depth*",
        "shadow position",
        "random rand dither* grain whitenoise bluenoise",
        "noise* perlin simplex height* displace* cloud*",
    ];
    let artwork = roles.len() + 2 * usize::from(name.has("screen video")) + ordinal % 2;
    let index = roles.iter().position(|role| name.has(role)).unwrap_or(artwork);
    let texel = |x, y| {
        let at = [x, y].map(|it| (it as f32 + 0.5) / TEXTURE_SIDE as f32);
        PAINTERS[index](at).map(|it| (it * 255.0 + 0.5) as u8 as f32 / 255.0)
    };
    let paint = || {
        let mut texture = Texture::new(ORDER, texel);
        texture.has_mips = has_mips;
        Arc::new(texture)
    };
    PICTURES[2 * index + usize::from(has_mips)].get_or_init(paint).clone()
}

/// Patches of smooth colour, stripes, flat colour, grey, black, white and transparency.
fn artwork([u, v]: [f32; 2], seed: u32) -> [f32; 4] {
    let [column, row] = [u, v].map(|it| (it * 6.0) as u32);
    let [red, green, blue] = clouds([u, v], seed);
    match (column + 5 * row + 3 * seed) % 12 {
        0 => [0.0; 4],
        2 => [1.0; 4],
        4 => [0.0, 0.0, 0.0, 1.0],
        5 => [red, green, blue, (u * 6.0 - column as f32)],
        7 if (((u + v) * 32.0) as u32).is_multiple_of(2) => [0.9, 0.8, 0.1, 1.0],
        9 => [red, red, red, 1.0],
        11 => [0, 1, 2, 3].map(|channel| f32::from(channel == row % 3 || channel == 3)),
        _ => [red, green, blue, 1.0],
    }
}

fn opaque([red, green, blue, _]: [f32; 4]) -> [f32; 4] {
    [red, green, blue, 1.0]
}

fn clouds([u, v]: [f32; 2], seed: u32) -> [f32; 3] {
    [0, 1, 2].map(|channel| value_noise([u * 9.0, v * 9.0], 3 * seed + channel))
}

/// A normal map. Its alpha repeats x, as a compressed one's does.
fn normals(at: [f32; 2]) -> [f32; 4] {
    let [x, y, _] = clouds(at, 2).map(|it| it - 0.5);
    let [x, y, z] = [x, y, libm::sqrtf(1.0 - x * x - y * y)].map(|it| 0.5 + 0.5 * it);
    [x, y, z, x]
}

/// Perspective crowds a scene near 1. Half of it is 3 to 6 units from Unity's default camera.
fn depths(at: [f32; 2]) -> [f32; 4] {
    let [x, y, z, _] = measurements(at).map(|it| if it < 0.525 { 0.85 + 0.2 * it } else { it });
    [x, y, z, 1.0]
}

/// Distances and positions have steps, and are never 0.
fn measurements([u, v]: [f32; 2]) -> [f32; 4] {
    let step = if ((u * 4.0) as u32 + (v * 3.0) as u32).is_multiple_of(2) { 0.1 } else { 0.55 };
    let [x, y, z] = clouds([u, v], 3).map(|it| step + 0.4 * it);
    [x, y, z, 1.0]
}

fn heights(at: [f32; 2]) -> [f32; 4] {
    let [red, green, blue] = clouds(at, 4);
    [red, green, blue, 1.0]
}

fn noise(at: [f32; 2]) -> [f32; 4] {
    let cell = at.map(|it| (it * TEXTURE_SIDE as f32) as u32);
    cell_hash(cell, 0).to_le_bytes().map(|byte| f32::from(byte) / 255.0)
}
