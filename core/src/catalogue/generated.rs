// Generated from core/src/kernels by `cargo xtask generate`. Do not edit.

use super::description::{Class, Kind, Range, Role, Word};
use super::kernel::Kernel;
use super::planar;
use crate::batch::grid;
use crate::kernels;

// A function passed by name goes through a shim, which a large kernel is not inlined through.
#[allow(clippy::redundant_closure)]
pub const KERNELS: &[Kernel] = &[
    Kernel {
        name: "to_unit",
        family: "Conversions",
        class: Class::Exact,
        summary: "A hash as a float in [0, 1): one of the 2^24 multiples of 2^-24.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_unit, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_unit(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "from_unit",
        family: "Conversions",
        class: Class::Exact,
        summary: "A float in [0, 1) as a word, which undoes to_unit: the way from even points to a sampler.",
        inputs: &[
            Word { name: "u", kind: Kind::Float, role: Role::Unit, range: Range { low: 0.0, high: 1.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(from_unit, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| from_unit(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_signed",
        family: "Conversions",
        class: Class::Exact,
        summary: "A hash as a float in [-1, 1): one of the 2^24 multiples of 2^-23.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_signed, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_signed(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "below",
        family: "Conversions",
        class: Class::Exact,
        summary: "A hash as a whole number from 0 to n - 1, taken from its top bits. Gives 0 when n is 0.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "n", kind: Kind::Uint, role: Role::Bound, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(below, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| below(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "cell",
        family: "Conversions",
        class: Class::Exact,
        summary: "The cell that holds a position, as a word to hash: -0.5 is in cell -1, or 0xffffffff.",
        inputs: &[
            Word { name: "p", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(cell, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| cell(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "cell_hash",
        family: "Cells and noise",
        class: Class::Exact,
        summary: "Hashes a cell and a seed to one word, good in every bit. The hash to reach for first.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(cell_hash, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| cell_hash(words), inputs, outputs),
        grids: Some((
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| cell_hash([x, y, seed])[0], cells, output),
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| kernels::to_unit(cell_hash([x, y, seed])[0]), cells, output),
        )),
    },
    Kernel {
        name: "cell_hash3d",
        family: "Cells and noise",
        class: Class::Exact,
        summary: "Hashes a 3-D cell and a seed to one word, good in every bit.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(cell_hash3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| cell_hash3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "cell_random",
        family: "Cells and noise",
        class: Class::Exact,
        summary: "A float in [0, 1) for the cell that holds a position: the one call from position to random.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(cell_random, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| cell_random(words), inputs, outputs),
        grids: Some((
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| cell_random([x.to_bits(), y.to_bits(), seed])[0], cells, output),
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| f32::from_bits(cell_random([x.to_bits(), y.to_bits(), seed])[0]), cells, output),
        )),
    },
    Kernel {
        name: "cell_random3d",
        family: "Cells and noise",
        class: Class::Exact,
        summary: "A float in [0, 1) for the 3-D cell that holds a position.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(cell_random3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| cell_random3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "value_noise",
        family: "Cells and noise",
        class: Class::Exact,
        summary: "Smooth noise in [0, 1), which equals cell_random at whole positions.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(value_noise, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| value_noise(words), inputs, outputs),
        grids: Some((
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| value_noise([x.to_bits(), y.to_bits(), seed])[0], cells, output),
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| f32::from_bits(value_noise([x.to_bits(), y.to_bits(), seed])[0]), cells, output),
        )),
    },
    Kernel {
        name: "value_noise3d",
        family: "Cells and noise",
        class: Class::Exact,
        summary: "Smooth 3-D noise in [0, 1), which equals cell_random3d at whole positions.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(value_noise3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| value_noise3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "mul_add",
        family: "Exact arithmetic",
        class: Class::Exact,
        summary: "a * b + c, not fused, with the same bits everywhere.",
        inputs: &[
            Word { name: "a", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "b", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "c", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(mul_add, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| mul_add(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "scale",
        family: "Exact arithmetic",
        class: Class::Exact,
        summary: "A position times a factor, rounded as in mul_add.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "factor", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(scale, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| scale(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "scale3d",
        family: "Exact arithmetic",
        class: Class::Exact,
        summary: "scale in 3-D.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "factor", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(scale3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| scale3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "mix",
        family: "Exact arithmetic",
        class: Class::Exact,
        summary: "a * (1 - t) + b * t, rounded as in mul_add.",
        inputs: &[
            Word { name: "a", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "b", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "t", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(mix, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| mix(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "remap",
        family: "Exact arithmetic",
        class: Class::Exact,
        summary: "Takes x from one range to another: mix of the new ends by (x - low) / (high - low).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "low", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "high", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "new_low", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "new_high", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(remap, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| remap(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "smoothstep",
        family: "Exact arithmetic",
        class: Class::Exact,
        summary: "t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].",
        inputs: &[
            Word { name: "low", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "high", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "x", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(smoothstep, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| smoothstep(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "sine",
        family: "Exact functions",
        class: Class::Exact,
        summary: "The sine of x radians, within 5e-8 for every float. NaN and infinity count as 0.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(sine, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| sine(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "cosine",
        family: "Exact functions",
        class: Class::Exact,
        summary: "The cosine of x radians, as accurate as sine.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(cosine, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| cosine(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "square_root",
        family: "Exact functions",
        class: Class::Exact,
        summary: "The square root, rounded to the nearest float as IEEE 754 demands, and GPUs do not.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(square_root, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| square_root(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "gradient_noise",
        family: "Noise",
        class: Class::Exact,
        summary: "Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(gradient_noise, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| gradient_noise(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "gradient_noise3d",
        family: "Noise",
        class: Class::Exact,
        summary: "gradient_noise in 3-D.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(gradient_noise3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| gradient_noise3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "simplex_noise",
        family: "Noise",
        class: Class::Exact,
        summary: "Smooth noise on triangles, which shows its axes less than gradient_noise.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(simplex_noise, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| simplex_noise(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "simplex_noise3d",
        family: "Noise",
        class: Class::Exact,
        summary: "simplex_noise in 3-D.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(simplex_noise3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| simplex_noise3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "cellular_noise",
        family: "Noise",
        class: Class::Exact,
        summary: "The distance to the nearest point, where each cell holds one: stones, scales and bubbles.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(cellular_noise, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| cellular_noise(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "cellular_noise3d",
        family: "Noise",
        class: Class::Exact,
        summary: "cellular_noise in 3-D.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(cellular_noise3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| cellular_noise3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "voronoi",
        family: "Noise",
        class: Class::Exact,
        summary: "cellular_noise, the second distance, and the nearest point's number.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.5 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(voronoi, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| voronoi(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "voronoi3d",
        family: "Noise",
        class: Class::Exact,
        summary: "voronoi in 3-D.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.5 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(voronoi3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| voronoi3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "tiled_noise",
        family: "Noise",
        class: Class::Exact,
        summary: "gradient_noise that repeats after a number of cells on each axis.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "period_x", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "period_y", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(tiled_noise, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| tiled_noise(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "tiled_noise3d",
        family: "Noise",
        class: Class::Exact,
        summary: "tiled_noise in 3-D.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "period_x", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "period_y", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "period_z", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(tiled_noise3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| tiled_noise3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "sloped_noise",
        family: "Noise",
        class: Class::Exact,
        summary: "gradient_noise, and then its derivatives along x and y, for normals.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -3.200000047683716, high: 3.200000047683716 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: -3.200000047683716, high: 3.200000047683716 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(sloped_noise, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| sloped_noise(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "sloped_noise3d",
        family: "Noise",
        class: Class::Exact,
        summary: "gradient_noise3d, and then its derivatives along x, y and z.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -3.700000047683716, high: 3.700000047683716 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: -3.700000047683716, high: 3.700000047683716 } },
            Word { name: "w", kind: Kind::Float, role: Role::Value, range: Range { low: -3.700000047683716, high: 3.700000047683716 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(sloped_noise3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| sloped_noise3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "fractal_noise",
        family: "Fractal noise",
        class: Class::Exact,
        summary: "Octaves of one kind of noise, summed (fBm) or folded into ridges: terrain, clouds and caves.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "kind", kind: Kind::Uint, role: Role::Kind, range: Range { low: 0.0, high: 7.0 } },
            Word { name: "octaves", kind: Kind::Uint, role: Role::Octaves, range: Range { low: 1.0, high: 16.0 } },
            Word { name: "frequency", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "gain", kind: Kind::Float, role: Role::Unit, range: Range { low: 0.0, high: 1.0 } },
            Word { name: "lacunarity", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(fractal_noise, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| fractal_noise(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "fractal_noise3d",
        family: "Fractal noise",
        class: Class::Exact,
        summary: "fractal_noise in 3-D.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "kind", kind: Kind::Uint, role: Role::Kind, range: Range { low: 0.0, high: 7.0 } },
            Word { name: "octaves", kind: Kind::Uint, role: Role::Octaves, range: Range { low: 1.0, high: 16.0 } },
            Word { name: "frequency", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "gain", kind: Kind::Float, role: Role::Unit, range: Range { low: 0.0, high: 1.0 } },
            Word { name: "lacunarity", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(fractal_noise3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| fractal_noise3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "far_noise",
        family: "Fractal noise",
        class: Class::Exact,
        summary: "fractal_noise of origin + p, as smooth a billion cells out as at 0.",
        inputs: &[
            Word { name: "origin_x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "origin_y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "kind", kind: Kind::Uint, role: Role::Kind, range: Range { low: 0.0, high: 7.0 } },
            Word { name: "octaves", kind: Kind::Uint, role: Role::Octaves, range: Range { low: 1.0, high: 16.0 } },
            Word { name: "frequency", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "gain", kind: Kind::Float, role: Role::Unit, range: Range { low: 0.0, high: 1.0 } },
            Word { name: "lacunarity", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(far_noise, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| far_noise(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "far_noise3d",
        family: "Fractal noise",
        class: Class::Exact,
        summary: "far_noise in 3-D.",
        inputs: &[
            Word { name: "origin_x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "origin_y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "origin_z", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "kind", kind: Kind::Uint, role: Role::Kind, range: Range { low: 0.0, high: 7.0 } },
            Word { name: "octaves", kind: Kind::Uint, role: Role::Octaves, range: Range { low: 1.0, high: 16.0 } },
            Word { name: "frequency", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "gain", kind: Kind::Float, role: Role::Unit, range: Range { low: 0.0, high: 1.0 } },
            Word { name: "lacunarity", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(far_noise3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| far_noise3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "warp",
        family: "Fractal noise",
        class: Class::Exact,
        summary: "Moves a position by gradient noise, as far as reach along each axis, to bend another noise.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "frequency", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "reach", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(warp, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| warp(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "warp3d",
        family: "Fractal noise",
        class: Class::Exact,
        summary: "warp in 3-D.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "frequency", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "reach", kind: Kind::Float, role: Role::Number, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(warp3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| warp3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "between",
        family: "Ranges and choices",
        class: Class::Exact,
        summary: "A hash as a signed whole number from low to high, both included: a die is (h, 1, 6).",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "low", kind: Kind::Uint, role: Role::Low, range: Range { low: -2147483648.0, high: 2147483647.0 } },
            Word { name: "high", kind: Kind::Uint, role: Role::High, range: Range { low: -2147483648.0, high: 2147483647.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: -2147483648.0, high: 2147483647.0 } },
        ],
        needs: "low <= high",
        call: |inputs, outputs| planar::call(between, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| between(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_range",
        family: "Ranges and choices",
        class: Class::Exact,
        summary: "A hash as a float from low up to high, which it never reaches.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "low", kind: Kind::Float, role: Role::Low, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "high", kind: Kind::Float, role: Role::High, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        needs: "low < high",
        call: |inputs, outputs| planar::call(to_range, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_range(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "chance",
        family: "Ranges and choices",
        class: Class::Exact,
        summary: "1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "probability", kind: Kind::Float, role: Role::Unit, range: Range { low: 0.0, high: 1.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 1.0 } },
        ],
        needs: "0 <= probability <= 1",
        call: |inputs, outputs| planar::call(chance, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| chance(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "alias_slot",
        family: "Ranges and choices",
        class: Class::Exact,
        summary: "Which of an alias table's count entries to fetch for alias_pick. A count of 0 gives 0.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "count", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "0 < count",
        call: |inputs, outputs| planar::call(alias_slot, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| alias_slot(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "alias_pick",
        family: "Ranges and choices",
        class: Class::Exact,
        summary: "The weighted choice, from the same hash and count as alias_slot, and the entry at that slot.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "count", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "threshold", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "alias", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "0 < count",
        call: |inputs, outputs| planar::call(alias_pick, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| alias_pick(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_normal",
        family: "Distributions",
        class: Class::Exact,
        summary: "A hash as a standard Gaussian: mean 0, deviation 1, and tails to 6.3.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -6.340000152587891, high: 6.340000152587891 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_normal, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_normal(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_exponential",
        family: "Distributions",
        class: Class::Exact,
        summary: "A hash as an exponential of mean 1: the wait for an event that comes once in a unit of time.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 22.190000534057617 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_exponential, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_exponential(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_triangular",
        family: "Distributions",
        class: Class::Exact,
        summary: "A hash as triangular noise: add one step's worth before rounding, and banding becomes even grain.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_triangular, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_triangular(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_circle",
        family: "Points in shapes",
        class: Class::Exact,
        summary: "A hash as a point on the unit circle: the cosine and sine of that fraction of a turn.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_circle, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_circle(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_disc",
        family: "Points in shapes",
        class: Class::Exact,
        summary: "Two hashes as a point inside the unit disc: a gives the angle, and b the squared radius.",
        inputs: &[
            Word { name: "a", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "b", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_disc, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_disc(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_sphere",
        family: "Points in shapes",
        class: Class::Exact,
        summary: "Two hashes as a direction: a gives the angle about z, and b takes z from 1 to -1.",
        inputs: &[
            Word { name: "a", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "b", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_sphere, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_sphere(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_ball",
        family: "Points in shapes",
        class: Class::Exact,
        summary: "Three hashes as a point inside the unit ball: to_sphere of a and b, and c the cubed radius.",
        inputs: &[
            Word { name: "a", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "b", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "c", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_ball, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_ball(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "to_cosine_hemisphere",
        family: "Points in shapes",
        class: Class::Exact,
        summary: "Two hashes as a direction above z = 0, as likely as its z: where a matte surface sends light.",
        inputs: &[
            Word { name: "a", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "b", kind: Kind::Uint, role: Role::Hash, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(to_cosine_hemisphere, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| to_cosine_hemisphere(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "permute",
        family: "Shuffles",
        class: Class::Exact,
        summary: "The item at one place in a shuffle of the numbers below count, with no memory: one for each seed.",
        inputs: &[
            Word { name: "index", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "count", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "index < count",
        call: |inputs, outputs| planar::call(permute, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| permute(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "unpermute",
        family: "Shuffles",
        class: Class::Exact,
        summary: "The place of one item in that shuffle: the inverse of permute.",
        inputs: &[
            Word { name: "index", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "count", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "index < count",
        call: |inputs, outputs| planar::call(unpermute, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| unpermute(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "dither",
        family: "Even patterns",
        class: Class::Exact,
        summary: "A threshold in [0, 1) for a pixel, far from those of its neighbours and of the frames before.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "frame", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(dither, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| dither(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "scatter",
        family: "Even patterns",
        class: Class::Exact,
        summary: "The point that a cell holds, as its offset in the cell and then 1, or else three zeros.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(scatter, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| scatter(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "short_cell_hash",
        family: "Safe at 16 bits",
        class: Class::Exact16,
        summary: "Hashes a cell and a seed to 16 bits, and gives the same bits where integers have only 16.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 65535.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(short_cell_hash, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| short_cell_hash(words), inputs, outputs),
        grids: Some((
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| short_cell_hash([x, y, seed])[0], cells, output),
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| kernels::short_to_unit(short_cell_hash([x, y, seed])[0]), cells, output),
        )),
    },
    Kernel {
        name: "short_hash",
        family: "Safe at 16 bits",
        class: Class::Exact16,
        summary: "Hashes 16 bits to 16 bits. No two inputs below 65536 give the same result.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 65535.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(short_hash, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| short_hash(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "short_to_unit",
        family: "Safe at 16 bits",
        class: Class::Exact16,
        summary: "A 16-bit hash as a float in [0, 1): one of the 1024 multiples of 2^-10, all exact in a half.",
        inputs: &[
            Word { name: "h", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(short_to_unit, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| short_to_unit(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "pcg",
        family: "PCG",
        class: Class::Exact,
        summary: "Hashes one word. No two words give the same result.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pcg, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pcg(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "pcg2",
        family: "PCG",
        class: Class::Exact,
        summary: "Hashes two words to one, by nesting pcg.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pcg2, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pcg2(words), inputs, outputs),
        grids: Some((
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| pcg2([x, y])[0], cells, output),
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| kernels::to_unit(pcg2([x, y])[0]), cells, output),
        )),
    },
    Kernel {
        name: "pcg3",
        family: "PCG",
        class: Class::Exact,
        summary: "Hashes three words to one, by nesting pcg.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pcg3, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pcg3(words), inputs, outputs),
        grids: Some((
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| pcg3([x, y, seed])[0], cells, output),
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| kernels::to_unit(pcg3([x, y, seed])[0]), cells, output),
        )),
    },
    Kernel {
        name: "pcg4",
        family: "PCG",
        class: Class::Exact,
        summary: "Hashes four words to one, by nesting pcg.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "w", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pcg4, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pcg4(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "pcg2d",
        family: "PCG",
        class: Class::Exact,
        summary: "Hashes two words to two.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pcg2d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pcg2d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "pcg3d",
        family: "PCG",
        class: Class::Exact,
        summary: "Hashes three words to three.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pcg3d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pcg3d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "pcg4d",
        family: "PCG",
        class: Class::Exact,
        summary: "Hashes four words to four.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "w", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "w", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pcg4d, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pcg4d(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "pcg3d16",
        family: "PCG",
        class: Class::Exact,
        summary: "Hashes three words to three numbers of 16 bits.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 65535.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 65535.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 65535.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pcg3d16, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pcg3d16(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "pcg_next",
        family: "Streams",
        class: Class::Exact,
        summary: "Draws a word from a PCG stream, and advances its state. The period is 2^32.",
        inputs: &[
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pcg_next, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pcg_next(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "mcg_next",
        family: "Streams",
        class: Class::Exact,
        summary: "Draws a word from a multiplicative generator: one multiply for each value.",
        inputs: &[
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(mcg_next, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| mcg_next(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "lcg_next",
        family: "Streams",
        class: Class::Exact,
        summary: "Draws a word from a linear congruential generator. The period is 2^32.",
        inputs: &[
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(lcg_next, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| lcg_next(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "lcg_xs_24_next",
        family: "Streams",
        class: Class::Exact,
        summary: "Draws 24 bits from a linear congruential generator whose state is xorshifted at each step.",
        inputs: &[
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 16777215.0 } },
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(lcg_xs_24_next, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| lcg_xs_24_next(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "lcg_xs_24_next_unit",
        family: "Streams",
        class: Class::Exact,
        summary: "Draws a float in [0, 1) from the stream of lcg_xs_24_next.",
        inputs: &[
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "state", kind: Kind::Uint, role: Role::State, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(lcg_xs_24_next_unit, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| lcg_xs_24_next_unit(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "pixel_index",
        family: "Streams",
        class: Class::Exact,
        summary: "Numbers the pixels of an image row by row, to seed a stream for each.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "width", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(pixel_index, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| pixel_index(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "scramble_seed",
        family: "Streams",
        class: Class::Exact,
        summary: "Scatters consecutive seeds, so that their streams start far apart.",
        inputs: &[
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(scramble_seed, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| scramble_seed(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "wang",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes one word: the Wang hash of many older shaders.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(wang, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| wang(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "iqint1",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes one word with a cubic polynomial.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(iqint1, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| iqint1(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "iqint2",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes three words to three.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(iqint2, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| iqint2(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "iqint3",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes two words to one.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(iqint3, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| iqint3(words), inputs, outputs),
        grids: Some((
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| iqint3([x, y])[0], cells, output),
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| kernels::to_unit(iqint3([x, y])[0]), cells, output),
        )),
    },
    Kernel {
        name: "xxhash32",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes one word with the steps of xxHash.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(xxhash32, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| xxhash32(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "xxhash32_2",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes two words to one with the steps of xxHash.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(xxhash32_2, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| xxhash32_2(words), inputs, outputs),
        grids: Some((
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| xxhash32_2([x, y])[0], cells, output),
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| kernels::to_unit(xxhash32_2([x, y])[0]), cells, output),
        )),
    },
    Kernel {
        name: "xxhash32_3",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes three words to one with the steps of xxHash.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Cell, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(xxhash32_3, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| xxhash32_3(words), inputs, outputs),
        grids: Some((
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| xxhash32_3([x, y, seed])[0], cells, output),
            |cells, seed, output| grid(#[inline(always)] move |[x, y]: [u32; 2]| kernels::to_unit(xxhash32_3([x, y, seed])[0]), cells, output),
        )),
    },
    Kernel {
        name: "xxhash32_4",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes four words to one with the steps of xxHash.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "w", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(xxhash32_4, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| xxhash32_4(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "lowbias32",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes one word, very evenly for two multiplies. No two words give the same result.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(lowbias32, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| lowbias32(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "triple32",
        family: "Other integer hashes",
        class: Class::Exact,
        summary: "Hashes one word as evenly as a random shuffle would. No two words give the same result.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(triple32, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| triple32(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "child_seed",
        family: "Seeds",
        class: Class::Exact,
        summary: "An unrelated seed for each key: one for the trees and one for the caves, or one for each draw.",
        inputs: &[
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "key", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(child_seed, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| child_seed(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "fold_seed",
        family: "Seeds",
        class: Class::Exact,
        summary: "A seed from both words of a 64-bit number. One that fits the low word keeps its value.",
        inputs: &[
            Word { name: "low", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "high", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(fold_seed, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| fold_seed(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "philox4x32",
        family: "Counter-based generators",
        class: Class::Exact,
        summary: "Philox4x32-10: four words of simulation quality from a counter and a key.",
        inputs: &[
            Word { name: "a", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "b", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "c", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "d", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "k0", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "k1", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "z", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "w", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(philox4x32, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| philox4x32(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "threefry2x32",
        family: "Counter-based generators",
        class: Class::Exact,
        summary: "Threefry2x32-20: two words of simulation quality from a counter and a key, with no multiply.",
        inputs: &[
            Word { name: "a", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "b", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "k0", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "k1", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "y", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(threefry2x32, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| threefry2x32(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "reverse_bits",
        family: "Low discrepancy",
        class: Class::Exact,
        summary: "The 32 bits of a word in reverse order. Through to_unit, the van der Corput sequence.",
        inputs: &[
            Word { name: "x", kind: Kind::Uint, role: Role::Word, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Uint, role: Role::Value, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(reverse_bits, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| reverse_bits(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hammersley",
        family: "Low discrepancy",
        class: Class::Exact,
        summary: "Point i of n spread evenly over the unit square; rx and ry scramble the set.",
        inputs: &[
            Word { name: "i", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "n", kind: Kind::Uint, role: Role::Count, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "rx", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "ry", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hammersley, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hammersley(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "r2",
        family: "Low discrepancy",
        class: Class::Exact,
        summary: "Point i of an endless sequence that covers the unit square evenly at every length.",
        inputs: &[
            Word { name: "i", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(r2, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| r2(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "sobol2",
        family: "Low discrepancy",
        class: Class::Exact,
        summary: "Point i of an endless, randomised Sobol sequence over the unit square: one sequence per seed.",
        inputs: &[
            Word { name: "i", kind: Kind::Uint, role: Role::Index, range: Range { low: 0.0, high: 4294967295.0 } },
            Word { name: "seed", kind: Kind::Uint, role: Role::Seed, range: Range { low: 0.0, high: 4294967295.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(sobol2, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| sobol2(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash11",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes one float to one in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash11, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash11(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash12",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes two floats to one in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash12, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash12(words), inputs, outputs),
        grids: Some((
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| hash12([x.to_bits(), y.to_bits()])[0], cells, output),
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| f32::from_bits(hash12([x.to_bits(), y.to_bits()])[0]), cells, output),
        )),
    },
    Kernel {
        name: "hash13",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes three floats to one in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash13, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash13(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash21",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes one float to two in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash21, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash21(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash22",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes two floats to two in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash22, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash22(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash23",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes three floats to two in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash23, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash23(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash31",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes one float to three in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash31, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash31(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash32",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes two floats to three in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash32, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash32(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash33",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes three floats to three in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash33, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash33(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash41",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes one float to four in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "w", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash41, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash41(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash42",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes two floats to four in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "w", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash42, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash42(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash43",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes three floats to four in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "w", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash43, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash43(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "hash44",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes four floats to four in [0, 1).",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "z", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "w", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
            Word { name: "w", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(hash44, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| hash44(words), inputs, outputs),
        grids: None,
    },
    Kernel {
        name: "classic_hash",
        family: "Hash without Sine",
        class: Class::Ordered,
        summary: "Hashes two floats to one in [0, 1): the snippet that circulates under the name \"hash21\".",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 0.9999999403953552 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(classic_hash, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| classic_hash(words), inputs, outputs),
        grids: Some((
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| classic_hash([x.to_bits(), y.to_bits()])[0], cells, output),
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| f32::from_bits(classic_hash([x.to_bits(), y.to_bits()])[0]), cells, output),
        )),
    },
    Kernel {
        name: "sine_hash",
        family: "Unportable",
        class: Class::Unportable,
        summary: "The sine hash of countless shaders, here to reproduce and to diagnose them.",
        inputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
            Word { name: "y", kind: Kind::Float, role: Role::Position, range: Range { low: -3.4028234663852886e38, high: 3.4028234663852886e38 } },
        ],
        outputs: &[
            Word { name: "value", kind: Kind::Float, role: Role::Value, range: Range { low: 0.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(sine_hash, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| sine_hash(words), inputs, outputs),
        grids: Some((
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| sine_hash([x.to_bits(), y.to_bits()])[0], cells, output),
            |cells, _, output| grid(#[inline(always)] move |[x, y]: [f32; 2]| f32::from_bits(sine_hash([x.to_bits(), y.to_bits()])[0]), cells, output),
        )),
    },
    Kernel {
        name: "sphere",
        family: "Unportable",
        class: Class::Unportable,
        summary: "Maps a point of the unit square to a direction, so that even points give even directions.",
        inputs: &[
            Word { name: "u", kind: Kind::Float, role: Role::Unit, range: Range { low: 0.0, high: 1.0 } },
            Word { name: "v", kind: Kind::Float, role: Role::Unit, range: Range { low: 0.0, high: 1.0 } },
        ],
        outputs: &[
            Word { name: "x", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "y", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
            Word { name: "z", kind: Kind::Float, role: Role::Value, range: Range { low: -1.0, high: 1.0 } },
        ],
        needs: "",
        call: |inputs, outputs| planar::call(sphere, inputs, outputs),
        map: |inputs, outputs| planar::map(#[inline(always)] |words| sphere(words), inputs, outputs),
        grids: None,
    },
];

// Each kernel again, from words to words.

#[inline(always)]
fn to_unit([h]: [u32; 1]) -> [u32; 1] {
    let value = kernels::to_unit(h);
    [value.to_bits()]
}

#[inline(always)]
fn from_unit([u]: [u32; 1]) -> [u32; 1] {
    let value = kernels::from_unit(f32::from_bits(u));
    [value]
}

#[inline(always)]
fn to_signed([h]: [u32; 1]) -> [u32; 1] {
    let value = kernels::to_signed(h);
    [value.to_bits()]
}

#[inline(always)]
fn below([h, n]: [u32; 2]) -> [u32; 1] {
    let value = kernels::below(h, n);
    [value]
}

#[inline(always)]
fn cell([p]: [u32; 1]) -> [u32; 1] {
    let value = kernels::cell(f32::from_bits(p));
    [value]
}

#[inline(always)]
fn cell_hash([x, y, seed]: [u32; 3]) -> [u32; 1] {
    let value = kernels::cell_hash([x, y], seed);
    [value]
}

#[inline(always)]
fn cell_hash3d([x, y, z, seed]: [u32; 4]) -> [u32; 1] {
    let value = kernels::cell_hash3d([x, y, z], seed);
    [value]
}

#[inline(always)]
fn cell_random([x, y, seed]: [u32; 3]) -> [u32; 1] {
    let value = kernels::cell_random([f32::from_bits(x), f32::from_bits(y)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn cell_random3d([x, y, z, seed]: [u32; 4]) -> [u32; 1] {
    let value = kernels::cell_random3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn value_noise([x, y, seed]: [u32; 3]) -> [u32; 1] {
    let value = kernels::value_noise([f32::from_bits(x), f32::from_bits(y)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn value_noise3d([x, y, z, seed]: [u32; 4]) -> [u32; 1] {
    let value = kernels::value_noise3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn mul_add([a, b, c]: [u32; 3]) -> [u32; 1] {
    let value = kernels::mul_add(f32::from_bits(a), f32::from_bits(b), f32::from_bits(c));
    [value.to_bits()]
}

#[inline(always)]
fn scale([x, y, factor]: [u32; 3]) -> [u32; 2] {
    let [x, y] = kernels::scale([f32::from_bits(x), f32::from_bits(y)], f32::from_bits(factor));
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn scale3d([x, y, z, factor]: [u32; 4]) -> [u32; 3] {
    let [x, y, z] = kernels::scale3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], f32::from_bits(factor));
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn mix([a, b, t]: [u32; 3]) -> [u32; 1] {
    let value = kernels::mix(f32::from_bits(a), f32::from_bits(b), f32::from_bits(t));
    [value.to_bits()]
}

#[inline(always)]
fn remap([x, low, high, new_low, new_high]: [u32; 5]) -> [u32; 1] {
    let value = kernels::remap(f32::from_bits(x), f32::from_bits(low), f32::from_bits(high), f32::from_bits(new_low), f32::from_bits(new_high));
    [value.to_bits()]
}

#[inline(always)]
fn smoothstep([low, high, x]: [u32; 3]) -> [u32; 1] {
    let value = kernels::smoothstep(f32::from_bits(low), f32::from_bits(high), f32::from_bits(x));
    [value.to_bits()]
}

#[inline(always)]
fn sine([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::sine(f32::from_bits(x));
    [value.to_bits()]
}

#[inline(always)]
fn cosine([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::cosine(f32::from_bits(x));
    [value.to_bits()]
}

#[inline(always)]
fn square_root([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::square_root(f32::from_bits(x));
    [value.to_bits()]
}

#[inline(always)]
fn gradient_noise([x, y, seed]: [u32; 3]) -> [u32; 1] {
    let value = kernels::gradient_noise([f32::from_bits(x), f32::from_bits(y)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn gradient_noise3d([x, y, z, seed]: [u32; 4]) -> [u32; 1] {
    let value = kernels::gradient_noise3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn simplex_noise([x, y, seed]: [u32; 3]) -> [u32; 1] {
    let value = kernels::simplex_noise([f32::from_bits(x), f32::from_bits(y)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn simplex_noise3d([x, y, z, seed]: [u32; 4]) -> [u32; 1] {
    let value = kernels::simplex_noise3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn cellular_noise([x, y, seed]: [u32; 3]) -> [u32; 1] {
    let value = kernels::cellular_noise([f32::from_bits(x), f32::from_bits(y)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn cellular_noise3d([x, y, z, seed]: [u32; 4]) -> [u32; 1] {
    let value = kernels::cellular_noise3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed);
    [value.to_bits()]
}

#[inline(always)]
fn voronoi([x, y, seed]: [u32; 3]) -> [u32; 3] {
    let [x, y, z] = kernels::voronoi([f32::from_bits(x), f32::from_bits(y)], seed);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn voronoi3d([x, y, z, seed]: [u32; 4]) -> [u32; 3] {
    let [x, y, z] = kernels::voronoi3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn tiled_noise([x, y, period_x, period_y, seed]: [u32; 5]) -> [u32; 1] {
    let value = kernels::tiled_noise([f32::from_bits(x), f32::from_bits(y)], [period_x, period_y], seed);
    [value.to_bits()]
}

#[inline(always)]
fn tiled_noise3d([x, y, z, period_x, period_y, period_z, seed]: [u32; 7]) -> [u32; 1] {
    let value = kernels::tiled_noise3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], [period_x, period_y, period_z], seed);
    [value.to_bits()]
}

#[inline(always)]
fn sloped_noise([x, y, seed]: [u32; 3]) -> [u32; 3] {
    let [x, y, z] = kernels::sloped_noise([f32::from_bits(x), f32::from_bits(y)], seed);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn sloped_noise3d([x, y, z, seed]: [u32; 4]) -> [u32; 4] {
    let [x, y, z, w] = kernels::sloped_noise3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed);
    [x.to_bits(), y.to_bits(), z.to_bits(), w.to_bits()]
}

#[inline(always)]
fn fractal_noise([x, y, seed, kind, octaves, frequency, gain, lacunarity]: [u32; 8]) -> [u32; 1] {
    let value = kernels::fractal_noise([f32::from_bits(x), f32::from_bits(y)], seed, kind, octaves, f32::from_bits(frequency), f32::from_bits(gain), f32::from_bits(lacunarity));
    [value.to_bits()]
}

#[inline(always)]
fn fractal_noise3d([x, y, z, seed, kind, octaves, frequency, gain, lacunarity]: [u32; 9]) -> [u32; 1] {
    let value = kernels::fractal_noise3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed, kind, octaves, f32::from_bits(frequency), f32::from_bits(gain), f32::from_bits(lacunarity));
    [value.to_bits()]
}

#[inline(always)]
fn far_noise([origin_x, origin_y, x, y, seed, kind, octaves, frequency, gain, lacunarity]: [u32; 10]) -> [u32; 1] {
    let value = kernels::far_noise([origin_x, origin_y], [f32::from_bits(x), f32::from_bits(y)], seed, kind, octaves, f32::from_bits(frequency), f32::from_bits(gain), f32::from_bits(lacunarity));
    [value.to_bits()]
}

#[inline(always)]
fn far_noise3d([origin_x, origin_y, origin_z, x, y, z, seed, kind, octaves, frequency, gain, lacunarity]: [u32; 12]) -> [u32; 1] {
    let value = kernels::far_noise3d([origin_x, origin_y, origin_z], [f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed, kind, octaves, f32::from_bits(frequency), f32::from_bits(gain), f32::from_bits(lacunarity));
    [value.to_bits()]
}

#[inline(always)]
fn warp([x, y, seed, frequency, reach]: [u32; 5]) -> [u32; 2] {
    let [x, y] = kernels::warp([f32::from_bits(x), f32::from_bits(y)], seed, f32::from_bits(frequency), f32::from_bits(reach));
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn warp3d([x, y, z, seed, frequency, reach]: [u32; 6]) -> [u32; 3] {
    let [x, y, z] = kernels::warp3d([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)], seed, f32::from_bits(frequency), f32::from_bits(reach));
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn between([h, low, high]: [u32; 3]) -> [u32; 1] {
    let value = kernels::between(h, low as i32, high as i32);
    [value as u32]
}

#[inline(always)]
fn to_range([h, low, high]: [u32; 3]) -> [u32; 1] {
    let value = kernels::to_range(h, f32::from_bits(low), f32::from_bits(high));
    [value.to_bits()]
}

#[inline(always)]
fn chance([h, probability]: [u32; 2]) -> [u32; 1] {
    let value = kernels::chance(h, f32::from_bits(probability));
    [value]
}

#[inline(always)]
fn alias_slot([h, count]: [u32; 2]) -> [u32; 1] {
    let value = kernels::alias_slot(h, count);
    [value]
}

#[inline(always)]
fn alias_pick([h, count, threshold, alias]: [u32; 4]) -> [u32; 1] {
    let value = kernels::alias_pick(h, count, [threshold, alias]);
    [value]
}

#[inline(always)]
fn to_normal([h]: [u32; 1]) -> [u32; 1] {
    let value = kernels::to_normal(h);
    [value.to_bits()]
}

#[inline(always)]
fn to_exponential([h]: [u32; 1]) -> [u32; 1] {
    let value = kernels::to_exponential(h);
    [value.to_bits()]
}

#[inline(always)]
fn to_triangular([h]: [u32; 1]) -> [u32; 1] {
    let value = kernels::to_triangular(h);
    [value.to_bits()]
}

#[inline(always)]
fn to_circle([h]: [u32; 1]) -> [u32; 2] {
    let [x, y] = kernels::to_circle(h);
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn to_disc([a, b]: [u32; 2]) -> [u32; 2] {
    let [x, y] = kernels::to_disc(a, b);
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn to_sphere([a, b]: [u32; 2]) -> [u32; 3] {
    let [x, y, z] = kernels::to_sphere(a, b);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn to_ball([a, b, c]: [u32; 3]) -> [u32; 3] {
    let [x, y, z] = kernels::to_ball(a, b, c);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn to_cosine_hemisphere([a, b]: [u32; 2]) -> [u32; 3] {
    let [x, y, z] = kernels::to_cosine_hemisphere(a, b);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn permute([index, count, seed]: [u32; 3]) -> [u32; 1] {
    let value = kernels::permute(index, count, seed);
    [value]
}

#[inline(always)]
fn unpermute([index, count, seed]: [u32; 3]) -> [u32; 1] {
    let value = kernels::unpermute(index, count, seed);
    [value]
}

#[inline(always)]
fn dither([x, y, frame]: [u32; 3]) -> [u32; 1] {
    let value = kernels::dither([x, y], frame);
    [value.to_bits()]
}

#[inline(always)]
fn scatter([x, y, seed]: [u32; 3]) -> [u32; 3] {
    let [x, y, z] = kernels::scatter([x, y], seed);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn short_cell_hash([x, y, seed]: [u32; 3]) -> [u32; 1] {
    let value = kernels::short_cell_hash([x, y], seed);
    [value]
}

#[inline(always)]
fn short_hash([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::short_hash(x);
    [value]
}

#[inline(always)]
fn short_to_unit([h]: [u32; 1]) -> [u32; 1] {
    let value = kernels::short_to_unit(h);
    [value.to_bits()]
}

#[inline(always)]
fn pcg([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::pcg(x);
    [value]
}

#[inline(always)]
fn pcg2([x, y]: [u32; 2]) -> [u32; 1] {
    let value = kernels::pcg2([x, y]);
    [value]
}

#[inline(always)]
fn pcg3([x, y, z]: [u32; 3]) -> [u32; 1] {
    let value = kernels::pcg3([x, y, z]);
    [value]
}

#[inline(always)]
fn pcg4([x, y, z, w]: [u32; 4]) -> [u32; 1] {
    let value = kernels::pcg4([x, y, z, w]);
    [value]
}

#[inline(always)]
fn pcg2d([x, y]: [u32; 2]) -> [u32; 2] {
    kernels::pcg2d([x, y])
}

#[inline(always)]
fn pcg3d([x, y, z]: [u32; 3]) -> [u32; 3] {
    kernels::pcg3d([x, y, z])
}

#[inline(always)]
fn pcg4d([x, y, z, w]: [u32; 4]) -> [u32; 4] {
    kernels::pcg4d([x, y, z, w])
}

#[inline(always)]
fn pcg3d16([x, y, z]: [u32; 3]) -> [u32; 3] {
    kernels::pcg3d16([x, y, z])
}

#[inline(always)]
fn pcg_next([mut state]: [u32; 1]) -> [u32; 2] {
    let value = kernels::pcg_next(&mut state);
    [value, state]
}

#[inline(always)]
fn mcg_next([mut state]: [u32; 1]) -> [u32; 2] {
    let value = kernels::mcg_next(&mut state);
    [value, state]
}

#[inline(always)]
fn lcg_next([mut state]: [u32; 1]) -> [u32; 2] {
    let value = kernels::lcg_next(&mut state);
    [value, state]
}

#[inline(always)]
fn lcg_xs_24_next([mut state]: [u32; 1]) -> [u32; 2] {
    let value = kernels::lcg_xs_24_next(&mut state);
    [value, state]
}

#[inline(always)]
fn lcg_xs_24_next_unit([mut state]: [u32; 1]) -> [u32; 2] {
    let value = kernels::lcg_xs_24_next_unit(&mut state);
    [value.to_bits(), state]
}

#[inline(always)]
fn pixel_index([x, y, width]: [u32; 3]) -> [u32; 1] {
    let value = kernels::pixel_index(x, y, width);
    [value]
}

#[inline(always)]
fn scramble_seed([seed]: [u32; 1]) -> [u32; 1] {
    let value = kernels::scramble_seed(seed);
    [value]
}

#[inline(always)]
fn wang([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::wang(x);
    [value]
}

#[inline(always)]
fn iqint1([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::iqint1(x);
    [value]
}

#[inline(always)]
fn iqint2([x, y, z]: [u32; 3]) -> [u32; 3] {
    kernels::iqint2([x, y, z])
}

#[inline(always)]
fn iqint3([x, y]: [u32; 2]) -> [u32; 1] {
    let value = kernels::iqint3([x, y]);
    [value]
}

#[inline(always)]
fn xxhash32([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::xxhash32(x);
    [value]
}

#[inline(always)]
fn xxhash32_2([x, y]: [u32; 2]) -> [u32; 1] {
    let value = kernels::xxhash32_2([x, y]);
    [value]
}

#[inline(always)]
fn xxhash32_3([x, y, z]: [u32; 3]) -> [u32; 1] {
    let value = kernels::xxhash32_3([x, y, z]);
    [value]
}

#[inline(always)]
fn xxhash32_4([x, y, z, w]: [u32; 4]) -> [u32; 1] {
    let value = kernels::xxhash32_4([x, y, z, w]);
    [value]
}

#[inline(always)]
fn lowbias32([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::lowbias32(x);
    [value]
}

#[inline(always)]
fn triple32([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::triple32(x);
    [value]
}

#[inline(always)]
fn child_seed([seed, key]: [u32; 2]) -> [u32; 1] {
    let value = kernels::child_seed(seed, key);
    [value]
}

#[inline(always)]
fn fold_seed([low, high]: [u32; 2]) -> [u32; 1] {
    let value = kernels::fold_seed(low, high);
    [value]
}

#[inline(always)]
fn philox4x32([a, b, c, d, k0, k1]: [u32; 6]) -> [u32; 4] {
    kernels::philox4x32([a, b, c, d], [k0, k1])
}

#[inline(always)]
fn threefry2x32([a, b, k0, k1]: [u32; 4]) -> [u32; 2] {
    kernels::threefry2x32([a, b], [k0, k1])
}

#[inline(always)]
fn reverse_bits([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::reverse_bits(x);
    [value]
}

#[inline(always)]
fn hammersley([i, n, rx, ry]: [u32; 4]) -> [u32; 2] {
    let [x, y] = kernels::hammersley(i, n, rx, ry);
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn r2([i]: [u32; 1]) -> [u32; 2] {
    let [x, y] = kernels::r2(i);
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn sobol2([i, seed]: [u32; 2]) -> [u32; 2] {
    let [x, y] = kernels::sobol2(i, seed);
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn hash11([x]: [u32; 1]) -> [u32; 1] {
    let value = kernels::hash11(f32::from_bits(x));
    [value.to_bits()]
}

#[inline(always)]
fn hash12([x, y]: [u32; 2]) -> [u32; 1] {
    let value = kernels::hash12([f32::from_bits(x), f32::from_bits(y)]);
    [value.to_bits()]
}

#[inline(always)]
fn hash13([x, y, z]: [u32; 3]) -> [u32; 1] {
    let value = kernels::hash13([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)]);
    [value.to_bits()]
}

#[inline(always)]
fn hash21([x]: [u32; 1]) -> [u32; 2] {
    let [x, y] = kernels::hash21(f32::from_bits(x));
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn hash22([x, y]: [u32; 2]) -> [u32; 2] {
    let [x, y] = kernels::hash22([f32::from_bits(x), f32::from_bits(y)]);
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn hash23([x, y, z]: [u32; 3]) -> [u32; 2] {
    let [x, y] = kernels::hash23([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)]);
    [x.to_bits(), y.to_bits()]
}

#[inline(always)]
fn hash31([x]: [u32; 1]) -> [u32; 3] {
    let [x, y, z] = kernels::hash31(f32::from_bits(x));
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn hash32([x, y]: [u32; 2]) -> [u32; 3] {
    let [x, y, z] = kernels::hash32([f32::from_bits(x), f32::from_bits(y)]);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn hash33([x, y, z]: [u32; 3]) -> [u32; 3] {
    let [x, y, z] = kernels::hash33([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)]);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}

#[inline(always)]
fn hash41([x]: [u32; 1]) -> [u32; 4] {
    let [x, y, z, w] = kernels::hash41(f32::from_bits(x));
    [x.to_bits(), y.to_bits(), z.to_bits(), w.to_bits()]
}

#[inline(always)]
fn hash42([x, y]: [u32; 2]) -> [u32; 4] {
    let [x, y, z, w] = kernels::hash42([f32::from_bits(x), f32::from_bits(y)]);
    [x.to_bits(), y.to_bits(), z.to_bits(), w.to_bits()]
}

#[inline(always)]
fn hash43([x, y, z]: [u32; 3]) -> [u32; 4] {
    let [x, y, z, w] = kernels::hash43([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)]);
    [x.to_bits(), y.to_bits(), z.to_bits(), w.to_bits()]
}

#[inline(always)]
fn hash44([x, y, z, w]: [u32; 4]) -> [u32; 4] {
    let [x, y, z, w] = kernels::hash44([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z), f32::from_bits(w)]);
    [x.to_bits(), y.to_bits(), z.to_bits(), w.to_bits()]
}

#[inline(always)]
fn classic_hash([x, y]: [u32; 2]) -> [u32; 1] {
    let value = kernels::classic_hash([f32::from_bits(x), f32::from_bits(y)]);
    [value.to_bits()]
}

#[inline(always)]
fn sine_hash([x, y]: [u32; 2]) -> [u32; 1] {
    let value = kernels::sine_hash([f32::from_bits(x), f32::from_bits(y)]);
    [value.to_bits()]
}

#[inline(always)]
fn sphere([u, v]: [u32; 2]) -> [u32; 3] {
    let [x, y, z] = kernels::sphere([f32::from_bits(u), f32::from_bits(v)]);
    [x.to_bits(), y.to_bits(), z.to_bits()]
}
