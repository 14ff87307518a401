//! Noise on grids, at points and one call at a time.

use crate::race::{race, report};
use anyhow::Result;
use libloading::Library;
use samebits::batch::{self, Fractal};
use samebits::{NOISE_CELLULAR, NOISE_GRADIENT, NOISE_SIMPLEX};
use std::path::Path;

type PointsFn = fn(u32, &[&[f32]], &mut [f32]);
type NoiseGridFn = fn(&[usize], &mut [f32]);
type SingleCallsFn =
    unsafe extern "C" fn(u32, u32, *const f32, *const f32, *const f32, *mut f32, usize);

const PEERS: [&str; 3] = ["quick-noise", "FastNoise2", "fastnoise-lite"];
const KINDS: [(&str, u32); 3] =
    [("gradient", NOISE_GRADIENT), ("simplex", NOISE_SIMPLEX), ("cellular", NOISE_CELLULAR)];
const POINTS: usize = 1 << 14;
const SEED: u32 = 7;

pub fn beside_peers(folder: &Path) -> Result<()> {
    let symbol = |peer: &str, what| format!("{}_{what}", peer.to_lowercase().replace('-', "_"));
    // SAFETY: these libraries are peers/noise and peers/single_calls.c, which have these
    // signatures. They stay loaded until this returns.
    let (_libraries, grids, points, single_calls) = unsafe {
        let load = |name| Library::new(folder.join(libloading::library_filename(name)));
        let (peers, header) = (load("noise_peers")?, load("single_calls")?);
        let (mut grids, mut points) = (Vec::<NoiseGridFn>::new(), Vec::<PointsFn>::new());
        for peer in PEERS {
            grids.push(*peers.get(symbol(peer, "grid").as_bytes())?);
            points.push(*peers.get(symbol(peer, "points").as_bytes())?);
        }
        let single_calls: SingleCallsFn = *header.get(b"single_calls")?;
        ((peers, header), grids, points, single_calls)
    };
    on_grid("512² gradient grid", [512; 2], &grids);
    on_grid("64³ gradient grid", [64; 3], &grids);
    for (name, kind) in KINDS {
        at_points::<2>(name, kind, &points, single_calls);
        at_points::<3>(name, kind, &points, single_calls);
    }
    Ok(())
}

/// A buffer that starts on a cache line, as every contender would wish.
fn aligned(storage: &mut Vec<f32>, length: usize) -> &mut [f32] {
    storage.resize(length + 16, 0.0);
    let start = storage.as_ptr().align_offset(64);
    &mut storage[start..][..length]
}

fn on_grid<const N: usize>(work: &str, size: [usize; N], peers: &[NoiseGridFn]) {
    let fractal = Fractal::new(SEED, NOISE_GRADIENT, 1.0 / 64.0).with_octaves(4);
    let ours = |out: &mut [f32]| batch::noise_grid(&fractal, [0; N], size, out).unwrap();
    let (length, mut storage) = (size.iter().product(), Vec::new());
    let out = aligned(&mut storage, length);
    for (name, peer) in PEERS.iter().zip(peers) {
        report(work, name, race(length, out, [&ours, &|out| peer(&size, out)]));
    }
}

fn at_points<const N: usize>(name: &str, kind: u32, peers: &[PointsFn], in_c: SingleCallsFn) {
    let mut storage = Vec::new();
    let (out, inputs) = aligned(&mut storage, (N + 1) * POINTS).split_at_mut(POINTS);
    batch::random(0, 0, inputs);
    inputs.iter_mut().for_each(|it| *it = *it * 200.0 - 100.0);
    let axes: [_; N] = std::array::from_fn(|axis| &inputs[axis * POINTS..][..POINTS]);

    let plain = Fractal::new(SEED, kind, 1.0);
    let ours = |out: &mut [f32]| batch::noise_points(&plain, axes, out).unwrap();
    for (peer_name, peer) in PEERS.iter().zip(peers) {
        let rates = race(POINTS, out, [&ours, &|out| peer(kind, &axes, out)]);
        report(&format!("{N}-D {name} points"), peer_name, rates);
    }
    let [x, y, z] = [0, 1, 2].map(|axis| axes.get(axis).map_or(std::ptr::null(), |it| it.as_ptr()));
    // SAFETY: each axis is as long as `out`.
    let single = |out: &mut [f32]| unsafe { in_c(kind, SEED, x, y, z, out.as_mut_ptr(), POINTS) };
    let rates = race(POINTS, out, [&single, &|out| peers[2](kind, &axes, out)]);
    report(&format!("{N}-D {name}, one C call"), PEERS[2], rates);
}
