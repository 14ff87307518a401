//! Noise in bulk has the bits of the single call, on every back end.

mod support;

use proptest::prelude::*;
use samebits::batch::{self, Error, Fractal};
use samebits::{NOISE_GRADIENT, NOISE_SIMPLEX, far_noise, far_noise3d};
use support::{on_every_backend, seeded};

fn single(fractal: &Fractal, origin: &[i32], p: &[f32]) -> u32 {
    let &Fractal { seed, kind, octaves, frequency, gain, lacunarity, .. } = fractal;
    let origin: Vec<_> = origin.iter().map(|&it| it as u32).collect();
    let value = match (&origin[..], p) {
        (&[a, b], &[x, y]) => {
            far_noise([a, b], [x, y], seed, kind, octaves, frequency, gain, lacunarity)
        }
        (&[a, b, c], &[x, y, z]) => {
            far_noise3d([a, b, c], [x, y, z], seed, kind, octaves, frequency, gain, lacunarity)
        }
        _ => unreachable!(),
    };
    value.to_bits()
}

fn fractal() -> impl Strategy<Value = Fractal> {
    let usual = |values: &[f32]| prop::sample::select(values.to_vec());
    let frequency = prop_oneof![usual(&[0.0, 1.0 / 64.0, 0.5, 1.0, 2e9]), 0f32..0.1, 0f32..3.0];
    let gain = prop_oneof![usual(&[0.0, 0.5, 1.0]), 0f32..1.0];
    let lacunarity = prop_oneof![usual(&[0.0, 1.0, 2.0, 1e6]), 0f32..3.0];
    let octaves = prop_oneof![1..3u32, 1..=16u32];
    (any::<u32>(), 0..8u32, octaves, frequency, gain, lacunarity).prop_map(
        |(seed, kind, octaves, frequency, gain, lacunarity)| {
            Fractal::new(seed, kind, frequency)
                .with_octaves(octaves)
                .with_gain(gain)
                .with_lacunarity(lacunarity)
        },
    )
}

fn coordinate() -> impl Strategy<Value = f32> {
    let edges = vec![0.0, -0.0, -1e-40, -1e-9, -1.0, 0.999_999_94, 8_388_607.5, -2_147_483_520.0];
    prop_oneof![-2f32..2.0, -300f32..300.0, -2e9f32..2e9, prop::sample::select(edges)]
}

fn origin() -> impl Strategy<Value = i32> {
    prop_oneof![-100..100, i32::MIN..i32::MAX - 200, Just(i32::MAX - 200)]
}

fn assert_points<const N: usize>(fractal: &Fractal, axes: [&[f32]; N]) {
    let at = |index: usize| axes.map(|axis| axis[index]);
    let expected: Vec<_> = (0..axes[0].len()).map(|it| single(fractal, &[0; N], &at(it))).collect();
    on_every_backend(|backend| {
        let mut found = vec![f32::NAN; expected.len()];
        batch::noise_points(fractal, axes, &mut found).unwrap();
        let wrong = found.iter().zip(&expected).position(|(it, bits)| it.to_bits() != *bits);
        assert_eq!(wrong.map(at), None, "{backend:?} {fractal:?}");
    });
}

fn assert_grid<const N: usize>(fractal: &Fractal, origin: [i32; N], size: [usize; N]) {
    let at = |mut index: usize| {
        std::array::from_fn::<_, N, _>(|axis| {
            let along = index % size[axis];
            index /= size[axis];
            origin[axis] + along as i32
        })
    };
    let indices = 0..size.iter().product();
    let expected: Vec<_> = indices.map(|it| single(fractal, &at(it), &[0.0; N])).collect();
    on_every_backend(|backend| {
        let mut found = vec![f32::NAN; expected.len()];
        batch::noise_grid(fractal, origin, size, &mut found).unwrap();
        let wrong = found.iter().zip(&expected).position(|(it, bits)| it.to_bits() != *bits);
        assert_eq!(wrong.map(at), None, "{backend:?} {fractal:?} {origin:?} {size:?}");
    });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn points_match(
        fractal in fractal(),
        points in prop::collection::vec([coordinate(), coordinate(), coordinate()], 0..300),
    ) {
        let [x, y, z] = [0, 1, 2].map(|axis| Vec::from_iter(points.iter().map(|it| it[axis])));
        for fractal in [fractal, Fractal::new(fractal.seed, fractal.kind, 1.0)] {
            assert_points(&fractal, [&x, &y]);
            assert_points(&fractal, [&x, &y, &z]);
        }
    }

    #[test]
    fn grids_match(
        fractal in fractal(),
        origin in [origin(), origin(), origin()],
        size in (0..80usize, 0..140usize, 0..12usize),
    ) {
        assert_grid(&fractal, [origin[0], origin[1]], [size.0, size.1]);
        assert_grid(&fractal, origin, [size.0 / 2, size.1 / 2, size.2]);
    }
}

/// Fused products have narrower limits than integers, and this reaches every weight.
#[test]
fn every_fraction_matches() {
    let along: Vec<_> = (0..1 << 24).map(|step| step as f32 / 16_777_216.0).collect();
    for (seed, along) in (0..).zip(along.chunks(1 << 18)) {
        assert_points(&Fractal::new(seed, NOISE_GRADIENT, 1.0), [along, along]);
    }
    let near_corners = [0.0, 6e-8, 2.4e-7, 0.5, 0.999_999_76, 0.999_999_94];
    let [x, y, z] = [1, 6, 36].map(|step| (0..216).map(move |at| near_corners[at / step % 6]));
    let [x, y, z] = [x, y, z].map(Vec::from_iter);
    for seed in 0..100 {
        assert_points(&Fractal::new(seed, NOISE_SIMPLEX, 1.0), [&x, &y]);
        assert_points(&Fractal::new(seed, NOISE_SIMPLEX, 1.0), [&x, &y, &z]);
    }
}

#[test]
fn a_bad_argument_is_named_and_nothing_is_written() {
    let sound = Fractal::new(7, NOISE_GRADIENT, 1.0);
    let mut out = [9.0; 4];
    for (fractal, error) in [
        (Fractal::new(7, 8, 1.0), Error::Kind),
        (sound.with_octaves(0), Error::Octaves),
        (sound.with_octaves(17), Error::Octaves),
        (Fractal::new(7, NOISE_GRADIENT, f32::NAN), Error::Frequency),
        (Fractal::new(7, NOISE_GRADIENT, -1.0), Error::Frequency),
        (sound.with_gain(1.5), Error::Gain),
        (sound.with_gain(f32::NAN), Error::Gain),
        (sound.with_lacunarity(f32::INFINITY), Error::Lacunarity),
    ] {
        assert_eq!(batch::noise_grid(&fractal, [0, 0], [2, 2], &mut out), Err(error));
        assert_eq!(batch::noise_points(&fractal, [&[0.0; 4]; 2], &mut out), Err(error));
    }
    for bad in [f32::NAN, f32::NEG_INFINITY, 2_147_483_648.0] {
        let found = batch::noise_points(&sound, [&[0.0; 4], &[0.0, 0.0, 0.0, bad]], &mut out);
        assert_eq!(found, Err(Error::Position));
    }
    let short = batch::noise_points(&sound, [&[0.0; 4], &[0.0; 3]], &mut out);
    assert_eq!(short, Err(Error::Length { expected: 3, found: 4 }));
    let mut grid = |origin, size| batch::noise_grid(&sound, origin, size, &mut out);
    assert_eq!(grid([0, i32::MAX], [2, 2]), Err(Error::Position));
    assert_eq!(grid([0, 0], [2, 3]), Err(Error::Length { expected: 6, found: 4 }));
    assert_eq!(grid([0, 0], [2, usize::MAX]), Err(Error::Overflow));
    assert_eq!(out, [9.0; 4]);
}
