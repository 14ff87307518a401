//! Everything that the crate `samebits` has released. This stops compiling if an item goes or
//! changes its type or value. Add to it before a release, and never take anything out.

#![allow(clippy::type_complexity)]

use core::fmt::{Debug, Display};
use core::hash::Hash;
use rand_core::{Rng, SeedableRng};
use samebits::batch::{Coordinate, Error, Fractal, Grid};
use samebits::catalogue::{Class, Kernel, Kind, Range, Role, Word};
use samebits::rng::{BulkStream, PcgStream};
use samebits::*;

const _: fn(u32, u32, [u32; 2]) -> u32 = alias_pick;
const _: fn(u32, u32) -> u32 = alias_slot;
const _: fn(u32, u32) -> u32 = below;
const _: fn(u32, i32, i32) -> i32 = between;
const _: fn(f32) -> u32 = cell;
const _: fn([u32; 2], u32) -> u32 = cell_hash;
const _: fn([u32; 3], u32) -> u32 = cell_hash3d;
const _: fn([f32; 2], u32) -> f32 = cell_random;
const _: fn([f32; 3], u32) -> f32 = cell_random3d;
const _: fn([f32; 2], u32) -> f32 = cellular_noise;
const _: fn([f32; 3], u32) -> f32 = cellular_noise3d;
const _: fn(u32, f32) -> u32 = chance;
const _: fn(u32, u32) -> u32 = child_seed;
const _: fn([f32; 2]) -> f32 = classic_hash;
const _: fn(f32) -> f32 = cosine;
const _: fn([u32; 2], u32) -> f32 = dither;
const _: fn([u32; 2], [f32; 2], u32, u32, u32, f32, f32, f32) -> f32 = far_noise;
const _: fn([u32; 3], [f32; 3], u32, u32, u32, f32, f32, f32) -> f32 = far_noise3d;
const _: fn(u32, u32) -> u32 = fold_seed;
const _: fn([f32; 2], u32, u32, u32, f32, f32, f32) -> f32 = fractal_noise;
const _: fn([f32; 3], u32, u32, u32, f32, f32, f32) -> f32 = fractal_noise3d;
const _: fn(f32) -> u32 = from_unit;
const _: fn([f32; 2], u32) -> f32 = gradient_noise;
const _: fn([f32; 3], u32) -> f32 = gradient_noise3d;
const _: fn(u32, u32, u32, u32) -> [f32; 2] = hammersley;
const _: fn(f32) -> f32 = hash11;
const _: fn([f32; 2]) -> f32 = hash12;
const _: fn([f32; 3]) -> f32 = hash13;
const _: fn(f32) -> [f32; 2] = hash21;
const _: fn([f32; 2]) -> [f32; 2] = hash22;
const _: fn([f32; 3]) -> [f32; 2] = hash23;
const _: fn(f32) -> [f32; 3] = hash31;
const _: fn([f32; 2]) -> [f32; 3] = hash32;
const _: fn([f32; 3]) -> [f32; 3] = hash33;
const _: fn(f32) -> [f32; 4] = hash41;
const _: fn([f32; 2]) -> [f32; 4] = hash42;
const _: fn([f32; 3]) -> [f32; 4] = hash43;
const _: fn([f32; 4]) -> [f32; 4] = hash44;
const _: fn(u32) -> u32 = iqint1;
const _: fn([u32; 3]) -> [u32; 3] = iqint2;
const _: fn([u32; 2]) -> u32 = iqint3;
const _: fn(&mut u32) -> u32 = lcg_next;
const _: fn(&mut u32) -> u32 = lcg_xs_24_next;
const _: fn(&mut u32) -> f32 = lcg_xs_24_next_unit;
const _: fn(u32) -> u32 = lowbias32;
const _: fn(&mut u32) -> u32 = mcg_next;
const _: fn(f32, f32, f32) -> f32 = mix;
const _: fn(f32, f32, f32) -> f32 = mul_add;
const _: fn(u32) -> u32 = pcg;
const _: fn([u32; 2]) -> u32 = pcg2;
const _: fn([u32; 2]) -> [u32; 2] = pcg2d;
const _: fn([u32; 3]) -> u32 = pcg3;
const _: fn([u32; 3]) -> [u32; 3] = pcg3d;
const _: fn([u32; 3]) -> [u32; 3] = pcg3d16;
const _: fn([u32; 4]) -> u32 = pcg4;
const _: fn([u32; 4]) -> [u32; 4] = pcg4d;
const _: fn(&mut u32) -> u32 = pcg_next;
const _: fn(u32, u32, u32) -> u32 = permute;
const _: fn([u32; 4], [u32; 2]) -> [u32; 4] = philox4x32;
const _: fn(u32, u32, u32) -> u32 = pixel_index;
const _: fn(u32) -> [f32; 2] = r2;
const _: fn(f32, f32, f32, f32, f32) -> f32 = remap;
const _: fn(u32) -> u32 = reverse_bits;
const _: fn([f32; 2], f32) -> [f32; 2] = scale;
const _: fn([f32; 3], f32) -> [f32; 3] = scale3d;
const _: fn([u32; 2], u32) -> [f32; 3] = scatter;
const _: fn(u32) -> u32 = scramble_seed;
const _: fn([u32; 2], u32) -> u32 = short_cell_hash;
const _: fn(u32) -> u32 = short_hash;
const _: fn(u32) -> f32 = short_to_unit;
const _: fn([f32; 2], u32) -> f32 = simplex_noise;
const _: fn([f32; 3], u32) -> f32 = simplex_noise3d;
const _: fn(f32) -> f32 = sine;
const _: fn([f32; 2]) -> f32 = sine_hash;
const _: fn([f32; 2], u32) -> [f32; 3] = sloped_noise;
const _: fn([f32; 3], u32) -> [f32; 4] = sloped_noise3d;
const _: fn(f32, f32, f32) -> f32 = smoothstep;
const _: fn(u32, u32) -> [f32; 2] = sobol2;
const _: fn([f32; 2]) -> [f32; 3] = sphere;
const _: fn(f32) -> f32 = square_root;
const _: fn([u32; 2], [u32; 2]) -> [u32; 2] = threefry2x32;
const _: fn([f32; 2], [u32; 2], u32) -> f32 = tiled_noise;
const _: fn([f32; 3], [u32; 3], u32) -> f32 = tiled_noise3d;
const _: fn(u32, u32, u32) -> [f32; 3] = to_ball;
const _: fn(u32) -> [f32; 2] = to_circle;
const _: fn(u32, u32) -> [f32; 3] = to_cosine_hemisphere;
const _: fn(u32, u32) -> [f32; 2] = to_disc;
const _: fn(u32) -> f32 = to_exponential;
const _: fn(u32) -> f32 = to_normal;
const _: fn(u32, f32, f32) -> f32 = to_range;
const _: fn(u32) -> f32 = to_signed;
const _: fn(u32, u32) -> [f32; 3] = to_sphere;
const _: fn(u32) -> f32 = to_triangular;
const _: fn(u32) -> f32 = to_unit;
const _: fn(u32) -> u32 = triple32;
const _: fn(u32, u32, u32) -> u32 = unpermute;
const _: fn([f32; 2], u32) -> f32 = value_noise;
const _: fn([f32; 3], u32) -> f32 = value_noise3d;
const _: fn([f32; 2], u32) -> [f32; 3] = voronoi;
const _: fn([f32; 3], u32) -> [f32; 3] = voronoi3d;
const _: fn(u32) -> u32 = wang;
const _: fn([f32; 2], u32, f32, f32) -> [f32; 2] = warp;
const _: fn([f32; 3], u32, f32, f32) -> [f32; 3] = warp3d;
const _: fn(u32) -> u32 = xxhash32;
const _: fn([u32; 2]) -> u32 = xxhash32_2;
const _: fn([u32; 3]) -> u32 = xxhash32_3;
const _: fn([u32; 4]) -> u32 = xxhash32_4;

const _: fn(&'static str) -> u32 = text_seed;
const _: fn(&'static [u8]) -> u32 = text_seed;
const _: fn(String) -> u32 = text_seed;

const _: () = assert!(matches!(NOISE_VALUE, 0u32));
const _: () = assert!(matches!(NOISE_GRADIENT, 1u32));
const _: () = assert!(matches!(NOISE_SIMPLEX, 2u32));
const _: () = assert!(matches!(NOISE_CELLULAR, 3u32));
const _: () = assert!(matches!(NOISE_RIDGED, 4u32));

// These can be called in constants.
const _: () = {
    alias_pick(0, 0, [0; 2]);
    alias_slot(0, 0);
    below(0, 0);
    between(0, 0, 0);
    cell_hash([0; 2], 0);
    cell_hash3d([0; 3], 0);
    chance(0, 0.0);
    child_seed(0, 0);
    cosine(0.0);
    dither([0; 2], 0);
    fold_seed(0, 0);
    from_unit(0.0);
    iqint1(0);
    iqint3([0; 2]);
    lcg_next(&mut 0);
    lcg_xs_24_next(&mut 0);
    lcg_xs_24_next_unit(&mut 0);
    lowbias32(0);
    mcg_next(&mut 0);
    mix(0.0, 0.0, 0.0);
    mul_add(0.0, 0.0, 0.0);
    pcg(0);
    pcg2([0; 2]);
    pcg2d([0; 2]);
    pcg3([0; 3]);
    pcg3d([0; 3]);
    pcg3d16([0; 3]);
    pcg4([0; 4]);
    pcg4d([0; 4]);
    pcg_next(&mut 0);
    pixel_index(0, 0, 0);
    r2(0);
    remap(0.0, 0.0, 0.0, 0.0, 0.0);
    reverse_bits(0);
    scale([0.0; 2], 0.0);
    scale3d([0.0; 3], 0.0);
    short_hash(0);
    short_to_unit(0);
    sine(0.0);
    smoothstep(0.0, 0.0, 0.0);
    sobol2(0, 0);
    square_root(0.0);
    threefry2x32([0; 2], [0; 2]);
    to_ball(0, 0, 0);
    to_circle(0);
    to_cosine_hemisphere(0, 0);
    to_disc(0, 0);
    to_exponential(0);
    to_normal(0);
    to_range(0, 0.0, 0.0);
    to_signed(0);
    to_sphere(0, 0);
    to_triangular(0);
    to_unit(0);
    triple32(0);
    wang(0);
    xxhash32(0);
    xxhash32_2([0; 2]);
    xxhash32_3([0; 3]);
    xxhash32_4([0; 4]);
    let _ = Grid::new([0, 0], 0, 0).with_stride(0);
    PcgStream::new(0).state();
    Class::Exact.name();
};

type Status = Result<(), Error>;

const _: fn(fn(u8) -> i8, &[u8], &mut [i8]) -> Status = batch::map;
const _: fn(fn(u8, u16) -> i8, &[u8], &[u16], &mut [i8]) -> Status = batch::map2;
const _: fn(for<'a> fn(&'a mut u32) -> i8, &mut [u32], &mut [i8]) -> Status = batch::draw;
const _: fn(fn([f32; 2]) -> i8, Grid, &mut [i8]) -> Status = batch::grid;
const _: fn(fn([u32; 2]) -> u32, Grid, &mut [f32]) -> Status = batch::unit_grid;
const _: fn(u64, u64, &mut [f32]) = batch::random;
const _: fn(u64, u64, &mut [u32]) = batch::random_bits;
const _: fn([i32; 2], usize, usize) -> Grid = Grid::new;
const _: fn(Grid, usize) -> Grid = Grid::with_stride;
const _: [Error; 5] = [
    Error::Length { expected: 0usize, found: 0usize },
    Error::Stride,
    Error::Overflow,
    Error::Arity { expected: 0usize, found: 0usize },
    Error::NoGrid,
];
const _: [Error; 9] = [
    Error::Kind,
    Error::Octaves,
    Error::Frequency,
    Error::Gain,
    Error::Lacunarity,
    Error::Position,
    Error::Count,
    Error::Weight { index: 0usize },
    Error::NoWeight,
];

const _: fn(u64, u64, &mut [f32]) = batch::random_normal;
const _: fn(u32, u32, u32, &mut [u32]) -> Status = batch::permutation;
const _: fn(&[f32], &mut [[u32; 2]]) -> Status = batch::alias_table;
const _: fn(&[u32], &[[u32; 2]], &mut [u32]) -> Status = batch::weighted_choice;
const _: fn(&Fractal, [i32; 2], [usize; 2], &mut [f32]) -> Status = batch::noise_grid::<2>;
const _: fn(&Fractal, [&[f32]; 2], &mut [f32]) -> Status = batch::noise_points::<2>;
const _: fn(&Fractal, [i32; 3], [usize; 3], &mut [f32]) -> Status = batch::noise_grid::<3>;
const _: fn(&Fractal, [&[f32]; 3], &mut [f32]) -> Status = batch::noise_points::<3>;

const fn fields(it: Fractal) -> ([u32; 3], [f32; 3]) {
    ([it.seed, it.kind, it.octaves], [it.frequency, it.gain, it.lacunarity])
}

// The order of the arguments, and the defaults.
const _: () = {
    let plain = Fractal::new(7u32, 3u32, 0.25f32);
    assert!(matches!(fields(plain), ([7, 3, 1], [0.25, 0.5, 2.0])));
    let rough = plain.with_octaves(5u32).with_gain(0.75f32).with_lacunarity(3f32);
    assert!(matches!(fields(rough), ([7, 3, 5], [0.25, 0.75, 3.0])));
};

const _: fn() -> &'static [Kernel] = || catalogue::KERNELS;
const _: fn(&str) -> Option<&'static Kernel> = catalogue::find;
const _: fn(&Kernel) -> ([&'static str; 3], Class, [&'static [Word]; 2]) =
    |it| ([it.name, it.family, it.summary], it.class, [it.inputs, it.outputs]);
const _: fn(&Kernel, &[u32], &mut [u32]) -> Status = Kernel::call;
const _: fn(&Kernel, &[&[u32]], &mut [&mut [u32]]) -> Status = Kernel::map;
const _: fn(&Kernel) -> bool = Kernel::has_grid;
const _: fn(&Kernel, Grid, u32, &mut [u32]) -> Status = Kernel::grid;
const _: fn(&Kernel, Grid, u32, &mut [f32]) -> Status = Kernel::unit_grid;
const _: fn(Word) -> (&'static str, Kind) = |it| (it.name, it.kind);
const _: fn(Class) -> &'static str = Class::name;
const _: fn(Class) = |(Class::Exact | Class::Exact16 | Class::Ordered | Class::Unportable)| ();
const _: fn(Kind) = |(Kind::Uint | Kind::Float)| ();
const _: fn(&Kernel) -> &'static str = |it| it.needs;
const _: fn(&Kernel, &[u32]) -> bool = Kernel::accepts;
const _: fn(Word) -> (Role, Range) = |it| (it.role, it.range);
const _: fn(Range) -> [f64; 2] = |it| [it.low, it.high];
const _: fn(Role) -> &'static str = Role::name;

const fn in_constants(kernel: &Kernel, word: Word) -> (bool, bool, Option<u32>, f64) {
    (kernel.has_grid(), word.is_signed(), word.bits(), word.number(0u32))
}

const _: () = {
    let _ = in_constants;
    assert!(matches!(Class::Exact.name().as_bytes(), b"exact"));
    assert!(matches!(Class::Exact16.name().as_bytes(), b"exact16"));
    assert!(matches!(Class::Ordered.name().as_bytes(), b"ordered"));
    assert!(matches!(Class::Unportable.name().as_bytes(), b"unportable"));
    assert!(matches!(Role::Position.name().as_bytes(), b"position"));
    assert!(matches!(Role::Cell.name().as_bytes(), b"cell"));
    assert!(matches!(Role::Seed.name().as_bytes(), b"seed"));
    assert!(matches!(Role::Bound.name().as_bytes(), b"bound"));
    assert!(matches!(Role::Count.name().as_bytes(), b"count"));
    assert!(matches!(Role::Index.name().as_bytes(), b"index"));
    assert!(matches!(Role::Unit.name().as_bytes(), b"unit"));
    assert!(matches!(Role::Word.name().as_bytes(), b"word"));
    assert!(matches!(Role::State.name().as_bytes(), b"state"));
    assert!(matches!(Role::Value.name().as_bytes(), b"value"));
    assert!(matches!(Role::Number.name().as_bytes(), b"number"));
    assert!(matches!(Role::Kind.name().as_bytes(), b"kind"));
    assert!(matches!(Role::Octaves.name().as_bytes(), b"octaves"));
    assert!(matches!(Role::Hash.name().as_bytes(), b"hash"));
    assert!(matches!(Role::Low.name().as_bytes(), b"low"));
    assert!(matches!(Role::High.name().as_bytes(), b"high"));
};

const _: fn(u32) -> PcgStream = PcgStream::new;
const _: fn(&PcgStream) -> u32 = PcgStream::state;
const _: fn(u64, u64) -> BulkStream = BulkStream::new;
const _: fn(&BulkStream) -> u64 = BulkStream::offset;

const fn value<T: Copy + Debug + Eq + Send + Sync>() {}
const fn settings<T: Copy + Debug + PartialEq + Send + Sync>() {}
const fn key<T: Hash>() {}
const fn error<T: Display + core::error::Error>() {}
const fn coordinate<T: Coordinate>() {}
const fn generator<T: Rng + SeedableRng<Seed = Seed> + Clone + Debug + Eq + Send + Sync, Seed>() {}

const _: () = {
    value::<(Grid, Error, Class, Kind, Word)>();
    value::<(Role, Range)>();
    settings::<Fractal>();
    key::<(Class, Kind)>();
    key::<Role>();
    error::<Error>();
    coordinate::<u32>();
    coordinate::<f32>();
    generator::<PcgStream, [u8; 4]>();
    generator::<BulkStream, [u8; 8]>();
};
