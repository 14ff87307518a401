# Generated from core/src/kernels by `cargo xtask generate`. Do not edit.
"""Every kernel, as a function of one argument for each input word."""

from __future__ import annotations

from ._apply import apply
from ._types import Floats, Ints, Positions, Uints, Words

__all__ = [  # noqa: RUF022 (family by family)
    "NOISE_VALUE",
    "NOISE_GRADIENT",
    "NOISE_SIMPLEX",
    "NOISE_CELLULAR",
    "NOISE_RIDGED",
    "to_unit",
    "from_unit",
    "to_signed",
    "below",
    "cell",
    "cell_hash",
    "cell_hash3d",
    "cell_random",
    "cell_random3d",
    "value_noise",
    "value_noise3d",
    "mul_add",
    "scale",
    "scale3d",
    "mix",
    "remap",
    "smoothstep",
    "sine",
    "cosine",
    "square_root",
    "gradient_noise",
    "gradient_noise3d",
    "simplex_noise",
    "simplex_noise3d",
    "cellular_noise",
    "cellular_noise3d",
    "voronoi",
    "voronoi3d",
    "tiled_noise",
    "tiled_noise3d",
    "sloped_noise",
    "sloped_noise3d",
    "fractal_noise",
    "fractal_noise3d",
    "far_noise",
    "far_noise3d",
    "warp",
    "warp3d",
    "between",
    "to_range",
    "chance",
    "alias_slot",
    "alias_pick",
    "to_normal",
    "to_exponential",
    "to_triangular",
    "to_circle",
    "to_disc",
    "to_sphere",
    "to_ball",
    "to_cosine_hemisphere",
    "permute",
    "unpermute",
    "dither",
    "scatter",
    "short_cell_hash",
    "short_hash",
    "short_to_unit",
    "pcg",
    "pcg2",
    "pcg3",
    "pcg4",
    "pcg2d",
    "pcg3d",
    "pcg4d",
    "pcg3d16",
    "pcg_next",
    "mcg_next",
    "lcg_next",
    "lcg_xs_24_next",
    "lcg_xs_24_next_unit",
    "pixel_index",
    "scramble_seed",
    "wang",
    "iqint1",
    "iqint2",
    "iqint3",
    "xxhash32",
    "xxhash32_2",
    "xxhash32_3",
    "xxhash32_4",
    "lowbias32",
    "triple32",
    "child_seed",
    "fold_seed",
    "philox4x32",
    "threefry2x32",
    "reverse_bits",
    "hammersley",
    "r2",
    "sobol2",
    "hash11",
    "hash12",
    "hash13",
    "hash21",
    "hash22",
    "hash23",
    "hash31",
    "hash32",
    "hash33",
    "hash41",
    "hash42",
    "hash43",
    "hash44",
    "classic_hash",
    "sine_hash",
    "sphere",
]

NOISE_VALUE: int = 0
NOISE_GRADIENT: int = 1
NOISE_SIMPLEX: int = 2
NOISE_CELLULAR: int = 3
NOISE_RIDGED: int = 4


def to_unit(h: Words, *, out: Floats | None = None) -> Floats:
    """A hash as a float in [0, 1): one of the 2^24 multiples of 2^-24.

    A float holds 24 bits, so this keeps the top 24 and never rounds. Scaling all 32 would give
    exactly 1.0 for the top 128 words.

    - Class: exact
    - Weakness: stored in a half, the result can round up to 1.0.
    - Roles: word
    - Range: [0, 1)
    """
    return apply("to_unit", out, h)


def from_unit(u: Positions, *, out: Uints | None = None) -> Uints:
    """A float in [0, 1) as a word, which undoes `to_unit`: the way from even points to a sampler.

    Below 0 and NaN give 0, and 1 or more gives the largest word.

    - Class: exact
    - Weakness: a float has 24 bits, so the word's lowest are mostly 0.
    - Roles: unit
    - Range: 32 bits
    """
    return apply("from_unit", out, u)


def to_signed(h: Words, *, out: Floats | None = None) -> Floats:
    """A hash as a float in [-1, 1): one of the 2^24 multiples of 2^-23.

    - Class: exact
    - Weakness: it can give -1 but never 1, so its mean is -2^-24.
    - Roles: word
    - Range: [-1, 1)
    """
    return apply("to_signed", out, h)


def below(h: Words, n: Words, *, out: Uints | None = None) -> Uints:
    """A hash as a whole number from 0 to n - 1, taken from its top bits. Gives 0 when n is 0.

    - Class: exact
    - Weakness: some results are likelier than others, by up to one part in 2^32 / n.
    - Roles: word, bound
    - Range: 32 bits
    """
    return apply("below", out, h, n)


def cell(p: Positions, *, out: Uints | None = None) -> Uints:
    """The cell that holds a position, as a word to hash: -0.5 is in cell -1, or 0xffffffff.

    Casting a negative float straight to an unsigned integer gives different results on different
    GPUs. This clamps the floor to the range of a signed word. On CPUs, NaN gives 0.

    - Class: exact
    - Weakness: beyond 2^24 a float cannot name every cell.
    - Roles: position
    - Range: 32 bits
    """
    return apply("cell", out, p)


def cell_hash(x: Words, y: Words, seed: Words, *, out: Uints | None = None) -> Uints:
    """Hashes a cell and a seed to one word, good in every bit. The hash to reach for first.

    No row, column or seed is a shifted copy of another.

    - Class: exact
    - Source: samebits, around the steps of Chris Wellons' `triple32`.
    - Weakness: cells at a few exact, distant offsets have related words.
    - Roles: cell, cell, seed
    - Range: 32 bits
    """
    return apply("cell_hash", out, x, y, seed)


def cell_hash3d(x: Words, y: Words, z: Words, seed: Words, *, out: Uints | None = None) -> Uints:
    """Hashes a 3-D cell and a seed to one word, good in every bit.

    No row, column, layer or seed is a shifted copy of another.

    - Class: exact
    - Source: samebits.
    - Weakness: cells at a few exact, distant offsets have related words.
    - Roles: cell, cell, cell, seed
    - Range: 32 bits
    """
    return apply("cell_hash3d", out, x, y, z, seed)


def cell_random(x: Positions, y: Positions, seed: Words, *, out: Floats | None = None) -> Floats:
    """A float in [0, 1) for the cell that holds a position: the one call from position to random.

    - Class: exact
    - Source: samebits.
    - Weakness: beyond 2^24 a float cannot name every cell; give `cell_hash` integers there.
    - Roles: position, position, seed
    - Range: [0, 1)
    """
    return apply("cell_random", out, x, y, seed)


def cell_random3d(
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    *,
    out: Floats | None = None,
) -> Floats:
    """A float in [0, 1) for the 3-D cell that holds a position.

    - Class: exact
    - Source: samebits.
    - Weakness: beyond 2^24 a float cannot name every cell; give `cell_hash3d` integers there.
    - Roles: position, position, position, seed
    - Range: [0, 1)
    """
    return apply("cell_random3d", out, x, y, z, seed)


def value_noise(x: Positions, y: Positions, seed: Words, *, out: Floats | None = None) -> Floats:
    """Smooth noise in [0, 1), which equals `cell_random` at whole positions.

    It blends in fixed point, so the same position bits give the same result bits. Scaling either by
    a power of two is exact; other arithmetic of yours may round differently in a shader.

    - Class: exact
    - Source: samebits, with the quintic fade of Ken Perlin 2002.
    - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
    - Roles: position, position, seed
    - Range: [0, 1)
    """
    return apply("value_noise", out, x, y, seed)


def value_noise3d(
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    *,
    out: Floats | None = None,
) -> Floats:
    """Smooth 3-D noise in [0, 1), which equals `cell_random3d` at whole positions.

    - Class: exact
    - Source: samebits, with the quintic fade of Ken Perlin 2002.
    - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
    - Roles: position, position, position, seed
    - Range: [0, 1)
    """
    return apply("value_noise3d", out, x, y, z, seed)


def mul_add(a: Positions, b: Positions, c: Positions, *, out: Floats | None = None) -> Floats:
    """a * b + c, not fused, with the same bits everywhere.

    Each step of this family rounds to the nearest float, as strict IEEE 754 does, but is done in
    integers, which no compiler may fuse or reorder. NaN, infinity and subnormals count as 0, -0
    becomes 0, and an overflow gives the largest float.

    - Class: exact
    - Source: samebits.
    - Weakness: each step takes about 30 integer operations.
    - Roles: number, number, number
    - Range: any
    """
    return apply("mul_add", out, a, b, c)


def scale(
    x: Positions,
    y: Positions,
    factor: Positions,
    *,
    out: tuple[Floats, Floats] | None = None,
) -> tuple[Floats, Floats]:
    """A position times a factor, rounded as in `mul_add`.

    - Class: exact
    - Source: samebits.
    - Weakness: each step takes about 30 integer operations.
    - Roles: number, number, number
    - Range: any
    - Returns: the tuple (x, y).
    """
    return apply("scale", out, x, y, factor)


def scale3d(
    x: Positions,
    y: Positions,
    z: Positions,
    factor: Positions,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """`scale` in 3-D.

    - Class: exact
    - Source: samebits.
    - Weakness: each step takes about 30 integer operations.
    - Roles: number, number, number, number
    - Range: any
    - Returns: the tuple (x, y, z).
    """
    return apply("scale3d", out, x, y, z, factor)


def mix(a: Positions, b: Positions, t: Positions, *, out: Floats | None = None) -> Floats:
    """a * (1 - t) + b * t, rounded as in `mul_add`.

    - Class: exact
    - Source: samebits.
    - Weakness: each step takes about 30 integer operations.
    - Roles: number, number, number
    - Range: any
    """
    return apply("mix", out, a, b, t)


def remap(
    x: Positions,
    low: Positions,
    high: Positions,
    new_low: Positions,
    new_high: Positions,
    *,
    out: Floats | None = None,
) -> Floats:
    """Takes x from one range to another: `mix` of the new ends by (x - low) / (high - low).

    It does not clamp.

    - Class: exact
    - Source: samebits.
    - Weakness: if low equals high, the quotient is 0 there, and elsewhere the largest float.
    - Roles: number, number, number, number, number
    - Range: any
    """
    return apply("remap", out, x, low, high, new_low, new_high)


def smoothstep(
    low: Positions,
    high: Positions,
    x: Positions,
    *,
    out: Floats | None = None,
) -> Floats:
    """t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].

    The edges may be in either order. Equal ones make a step.

    - Class: exact
    - Source: samebits.
    - Weakness: each step takes about 30 integer operations.
    - Roles: number, number, number
    - Range: [0, 1]
    """
    return apply("smoothstep", out, low, high, x)


def sine(x: Positions, *, out: Floats | None = None) -> Floats:
    """The sine of x radians, within 5e-8 for every float. NaN and infinity count as 0.

    - Class: exact
    - Source: samebits.
    - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
    - Roles: number
    - Range: [-1, 1]
    """
    return apply("sine", out, x)


def cosine(x: Positions, *, out: Floats | None = None) -> Floats:
    """The cosine of x radians, as accurate as `sine`.

    - Class: exact
    - Source: samebits.
    - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
    - Roles: number
    - Range: [-1, 1]
    """
    return apply("cosine", out, x)


def square_root(x: Positions, *, out: Floats | None = None) -> Floats:
    """The square root, rounded to the nearest float as IEEE 754 demands, and GPUs do not.

    - Class: exact
    - Source: samebits.
    - Weakness: negative numbers, subnormals, NaN and infinity all give 0.
    - Roles: number
    - Range: any
    """
    return apply("square_root", out, x)


def gradient_noise(x: Positions, y: Positions, seed: Words, *, out: Floats | None = None) -> Floats:
    """Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.

    In all noise but value noise, a coordinate that is NaN or beyond 2^31 counts as 0.

    - Class: exact
    - Source: samebits, after Ken Perlin 2002.
    - Weakness: it is 0 at every whole position.
    - Roles: position, position, seed
    - Range: [-1, 1]
    """
    return apply("gradient_noise", out, x, y, seed)


def gradient_noise3d(
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    *,
    out: Floats | None = None,
) -> Floats:
    """`gradient_noise` in 3-D.

    - Class: exact
    - Source: samebits, after Ken Perlin 2002.
    - Weakness: it is 0 at every whole position.
    - Roles: position, position, position, seed
    - Range: [-1, 1]
    """
    return apply("gradient_noise3d", out, x, y, z, seed)


def simplex_noise(x: Positions, y: Positions, seed: Words, *, out: Floats | None = None) -> Floats:
    """Smooth noise on triangles, which shows its axes less than `gradient_noise`.

    - Class: exact
    - Source: samebits, after Ken Perlin 2001, on the lattice of Gustavson and McEwan 2022.
    - Weakness: its grids take as long as its points.
    - Roles: position, position, seed
    - Range: [-1, 1]
    """
    return apply("simplex_noise", out, x, y, seed)


def simplex_noise3d(
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    *,
    out: Floats | None = None,
) -> Floats:
    """`simplex_noise` in 3-D.

    - Class: exact
    - Source: samebits, after Ken Perlin 2001.
    - Weakness: it has a seam where x + y + z passes 2^31.
    - Roles: position, position, position, seed
    - Range: [-1, 1]
    """
    return apply("simplex_noise3d", out, x, y, z, seed)


def cellular_noise(x: Positions, y: Positions, seed: Words, *, out: Floats | None = None) -> Floats:
    """The distance to the nearest point, where each cell holds one: stones, scales and bubbles.

    - Class: exact
    - Source: samebits, after Steven Worley 1996.
    - Weakness: a distance over 1, which is rare, gives 1.
    - Roles: position, position, seed
    - Range: [0, 1]
    """
    return apply("cellular_noise", out, x, y, seed)


def cellular_noise3d(
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    *,
    out: Floats | None = None,
) -> Floats:
    """`cellular_noise` in 3-D.

    - Class: exact
    - Source: samebits, after Steven Worley 1996.
    - Weakness: a distance over 1, which is rare, gives 1.
    - Roles: position, position, position, seed
    - Range: [0, 1]
    """
    return apply("cellular_noise3d", out, x, y, z, seed)


def voronoi(
    x: Positions,
    y: Positions,
    seed: Words,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """`cellular_noise`, the second distance, and the nearest point's number.

    That number is `cell_random` of the point's cell. The two distances meet at the borders between
    regions.

    - Class: exact
    - Source: samebits, after Steven Worley 1996.
    - Weakness: it searches 16 cells, where the first distance alone needs 9.
    - Roles: position, position, seed
    - Range: [0, 1]/[0, 1.5]/[0, 1)
    - Returns: the tuple (x, y, z).
    """
    return apply("voronoi", out, x, y, seed)


def voronoi3d(
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """`voronoi` in 3-D.

    - Class: exact
    - Source: samebits, after Steven Worley 1996.
    - Weakness: it searches 64 cells, where the first distance alone needs 27.
    - Roles: position, position, position, seed
    - Range: [0, 1]/[0, 1.5]/[0, 1)
    - Returns: the tuple (x, y, z).
    """
    return apply("voronoi3d", out, x, y, z, seed)


def tiled_noise(
    x: Positions,
    y: Positions,
    period_x: Words,
    period_y: Words,
    seed: Words,
    *,
    out: Floats | None = None,
) -> Floats:
    """`gradient_noise` that repeats after a number of cells on each axis.

    An axis with a period of 0 does not repeat.

    - Class: exact
    - Source: samebits, after Ken Perlin 2002.
    - Weakness: it is 0 at every whole position.
    - Roles: position, position, count, count, seed
    - Range: [-1, 1]
    """
    return apply("tiled_noise", out, x, y, period_x, period_y, seed)


def tiled_noise3d(
    x: Positions,
    y: Positions,
    z: Positions,
    period_x: Words,
    period_y: Words,
    period_z: Words,
    seed: Words,
    *,
    out: Floats | None = None,
) -> Floats:
    """`tiled_noise` in 3-D.

    - Class: exact
    - Source: samebits, after Ken Perlin 2002.
    - Weakness: it is 0 at every whole position.
    - Roles: position, position, position, count, count, count, seed
    - Range: [-1, 1]
    """
    return apply("tiled_noise3d", out, x, y, z, period_x, period_y, period_z, seed)


def sloped_noise(
    x: Positions,
    y: Positions,
    seed: Words,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """`gradient_noise`, and then its derivatives along x and y, for normals.

    - Class: exact
    - Source: samebits, after Ken Perlin 2002.
    - Weakness: it is 0 at every whole position.
    - Roles: position, position, seed
    - Range: [-1, 1]/[-3.2, 3.2]/[-3.2, 3.2]
    - Returns: the tuple (x, y, z).
    """
    return apply("sloped_noise", out, x, y, seed)


def sloped_noise3d(
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    *,
    out: tuple[Floats, Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats, Floats]:
    """`gradient_noise3d`, and then its derivatives along x, y and z.

    - Class: exact
    - Source: samebits, after Ken Perlin 2002.
    - Weakness: it is 0 at every whole position.
    - Roles: position, position, position, seed
    - Range: [-1, 1]/[-3.7, 3.7]/[-3.7, 3.7]/[-3.7, 3.7]
    - Returns: the tuple (x, y, z, w).
    """
    return apply("sloped_noise3d", out, x, y, z, seed)


def fractal_noise(
    x: Positions,
    y: Positions,
    seed: Words,
    kind: Words,
    octaves: Words,
    frequency: Positions,
    gain: Positions,
    lacunarity: Positions,
    *,
    out: Floats | None = None,
) -> Floats:
    """Octaves of one kind of noise, summed (fBm) or folded into ridges: terrain, clouds and caves.

    The first octave is that noise of p * frequency. Each next one has lacunarity times the
    frequency and gain times the amplitude, and a seed and an origin of its own. The sum keeps the
    range of its kind, and ridges lie in [0, 1]. Octaves are clamped to 1 to 16, and gain to [0, 1].

    - Class: exact
    - Source: samebits.
    - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
    - Roles: position, position, seed, kind, octaves, number, unit, number
    - Range: [-1, 1]
    """
    return apply("fractal_noise", out, x, y, seed, kind, octaves, frequency, gain, lacunarity)


def fractal_noise3d(
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    kind: Words,
    octaves: Words,
    frequency: Positions,
    gain: Positions,
    lacunarity: Positions,
    *,
    out: Floats | None = None,
) -> Floats:
    """`fractal_noise` in 3-D.

    - Class: exact
    - Source: samebits.
    - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
    - Roles: position, position, position, seed, kind, octaves, number, unit, number
    - Range: [-1, 1]
    """
    return apply("fractal_noise3d", out, x, y, z, seed, kind, octaves, frequency, gain, lacunarity)


def far_noise(
    origin_x: Words,
    origin_y: Words,
    x: Positions,
    y: Positions,
    seed: Words,
    kind: Words,
    octaves: Words,
    frequency: Positions,
    gain: Positions,
    lacunarity: Positions,
    *,
    out: Floats | None = None,
) -> Floats:
    """`fractal_noise` of origin + p, as smooth a billion cells out as at 0.

    The origin is a signed cell. p is the fraction, or any other offset from it.

    - Class: exact
    - Source: samebits.
    - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
    - Roles: cell, cell, position, position, seed, kind, octaves, number, unit, number
    - Range: [-1, 1]
    """
    return apply(
        "far_noise",
        out,
        origin_x,
        origin_y,
        x,
        y,
        seed,
        kind,
        octaves,
        frequency,
        gain,
        lacunarity,
    )


def far_noise3d(
    origin_x: Words,
    origin_y: Words,
    origin_z: Words,
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    kind: Words,
    octaves: Words,
    frequency: Positions,
    gain: Positions,
    lacunarity: Positions,
    *,
    out: Floats | None = None,
) -> Floats:
    """`far_noise` in 3-D.

    - Class: exact
    - Source: samebits.
    - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
    - Roles: cell, cell, cell, position, position, position, seed, kind, octaves, number, unit,
      number
    - Range: [-1, 1]
    """
    return apply(
        "far_noise3d",
        out,
        origin_x,
        origin_y,
        origin_z,
        x,
        y,
        z,
        seed,
        kind,
        octaves,
        frequency,
        gain,
        lacunarity,
    )


def warp(
    x: Positions,
    y: Positions,
    seed: Words,
    frequency: Positions,
    reach: Positions,
    *,
    out: tuple[Floats, Floats] | None = None,
) -> tuple[Floats, Floats]:
    """Moves a position by gradient noise, as far as reach along each axis, to bend another noise.

    - Class: exact
    - Source: samebits.
    - Weakness: the result is a float, and so only as fine as the position.
    - Roles: position, position, seed, number, number
    - Range: any
    - Returns: the tuple (x, y).
    """
    return apply("warp", out, x, y, seed, frequency, reach)


def warp3d(
    x: Positions,
    y: Positions,
    z: Positions,
    seed: Words,
    frequency: Positions,
    reach: Positions,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """`warp` in 3-D.

    - Class: exact
    - Source: samebits.
    - Weakness: the result is a float, and so only as fine as the position.
    - Roles: position, position, position, seed, number, number
    - Range: any
    - Returns: the tuple (x, y, z).
    """
    return apply("warp3d", out, x, y, z, seed, frequency, reach)


def between(h: Words, low: Words, high: Words, *, out: Ints | None = None) -> Ints:
    """A hash as a signed whole number from low to high, both included: a die is (h, 1, 6).

    An empty range gives low.

    - Class: exact
    - Needs: low <= high
    - Weakness: some of n results are likelier than others, by up to one part in 2^32 / n.
    - Roles: hash, low, high
    - Range: 32 bits, signed
    """
    return apply("between", out, h, low, high)


def to_range(h: Words, low: Positions, high: Positions, *, out: Floats | None = None) -> Floats:
    """A hash as a float from low up to high, which it never reaches.

    It is low + `to_unit` * (high - low), rounded as in `mul_add`, or else the last float below
    high. An empty range gives low.

    - Class: exact
    - Needs: low < high
    - Weakness: in a range of a few floats, the first has half a share and the last one and a half.
    - Roles: hash, low, high
    - Range: any
    """
    return apply("to_range", out, h, low, high)


def chance(h: Words, probability: Positions, *, out: Uints | None = None) -> Uints:
    """1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.

    - Class: exact
    - Needs: 0 <= probability <= 1
    - Weakness: the probability is rounded down to a multiple of 2^-32.
    - Roles: hash, unit
    - Range: 1 bit
    """
    return apply("chance", out, h, probability)


def alias_slot(h: Words, count: Words, *, out: Uints | None = None) -> Uints:
    """Which of an alias table's count entries to fetch for `alias_pick`. A count of 0 gives 0.

    - Class: exact
    - Needs: 0 < count
    - Source: Walker 1977.
    - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
    - Roles: hash, count
    - Range: 32 bits
    """
    return apply("alias_slot", out, h, count)


def alias_pick(
    h: Words,
    count: Words,
    threshold: Words,
    alias: Words,
    *,
    out: Uints | None = None,
) -> Uints:
    """The weighted choice, from the same hash and count as `alias_slot`, and the entry at that
    slot.

    Rust, C and Python build the table with alias_table.

    - Class: exact
    - Needs: 0 < count
    - Source: Walker 1977.
    - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
    - Roles: hash, count, word, index
    - Range: 32 bits
    """
    return apply("alias_pick", out, h, count, threshold, alias)


def to_normal(h: Words, *, out: Floats | None = None) -> Floats:
    """A hash as a standard Gaussian: mean 0, deviation 1, and tails to 6.3.

    A larger word never gives a smaller result, and the word's complement gives its negative.

    - Class: exact
    - Source: samebits: the inverse distribution function, to within 6e-7.
    - Weakness: results are multiples of 2^-21, and never 0.
    - Roles: hash
    - Range: [-6.34, 6.34]
    """
    return apply("to_normal", out, h)


def to_exponential(h: Words, *, out: Floats | None = None) -> Floats:
    """A hash as an exponential of mean 1: the wait for an event that comes once in a unit of time.

    A larger word never gives a smaller result, and none gives 0.

    - Class: exact
    - Source: samebits: the inverse distribution function, -ln(1 - u).
    - Weakness: results near 0 are about 6e-8 apart.
    - Roles: hash
    - Range: [0, 22.19]
    """
    return apply("to_exponential", out, h)


def to_triangular(h: Words, *, out: Floats | None = None) -> Floats:
    """A hash as triangular noise: add one step's worth before rounding, and banding becomes even
    grain.

    A larger word never gives a smaller result, so it keeps the pattern of a dither.

    - Class: exact
    - Source: the inverse distribution function of the sum of two uniform numbers.
    - Weakness: within a step of black or white, clamping shifts its mean.
    - Roles: hash
    - Range: [-1, 1]
    """
    return apply("to_triangular", out, h)


def to_circle(h: Words, *, out: tuple[Floats, Floats] | None = None) -> tuple[Floats, Floats]:
    """A hash as a point on the unit circle: the cosine and sine of that fraction of a turn.

    Like all of this family, it rejects nothing, so even inputs give even points.

    - Class: exact
    - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
    - Roles: hash
    - Range: [-1, 1]
    - Returns: the tuple (x, y).
    """
    return apply("to_circle", out, h)


def to_disc(
    a: Words,
    b: Words,
    *,
    out: tuple[Floats, Floats] | None = None,
) -> tuple[Floats, Floats]:
    """Two hashes as a point inside the unit disc: a gives the angle, and b the squared radius.

    - Class: exact
    - Weakness: strata have equal areas, but are slivers near the centre.
    - Roles: hash, hash
    - Range: [-1, 1]
    - Returns: the tuple (x, y).
    """
    return apply("to_disc", out, a, b)


def to_sphere(
    a: Words,
    b: Words,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """Two hashes as a direction: a gives the angle about z, and b takes z from 1 to -1.

    - Class: exact
    - Source: Archimedes' projection of a cylinder onto a sphere.
    - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
    - Roles: hash, hash
    - Range: [-1, 1]
    - Returns: the tuple (x, y, z).
    """
    return apply("to_sphere", out, a, b)


def to_ball(
    a: Words,
    b: Words,
    c: Words,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """Three hashes as a point inside the unit ball: `to_sphere` of a and b, and c the cubed radius.

    - Class: exact
    - Weakness: strata have equal volumes, but are slivers near the centre.
    - Roles: hash, hash, hash
    - Range: [-1, 1]
    - Returns: the tuple (x, y, z).
    """
    return apply("to_ball", out, a, b, c)


def to_cosine_hemisphere(
    a: Words,
    b: Words,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """Two hashes as a direction above z = 0, as likely as its z: where a matte surface sends light.

    - Class: exact
    - Source: Malley's method, which lifts `to_disc`.
    - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
    - Roles: hash, hash
    - Range: [-1, 1]/[-1, 1]/[0, 1]
    - Returns: the tuple (x, y, z).
    """
    return apply("to_cosine_hemisphere", out, a, b)


def permute(index: Words, count: Words, seed: Words, *, out: Uints | None = None) -> Uints:
    """The item at one place in a shuffle of the numbers below count, with no memory: one for each
    seed.

    An index that is not below count is given back.

    - Class: exact
    - Needs: index < count
    - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
    - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
    - Roles: index, count, seed
    - Range: 32 bits
    """
    return apply("permute", out, index, count, seed)


def unpermute(index: Words, count: Words, seed: Words, *, out: Uints | None = None) -> Uints:
    """The place of one item in that shuffle: the inverse of `permute`.

    - Class: exact
    - Needs: index < count
    - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
    - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
    - Roles: index, count, seed
    - Range: 32 bits
    """
    return apply("unpermute", out, index, count, seed)


def dither(x: Words, y: Words, frame: Words, *, out: Floats | None = None) -> Floats:
    """A threshold in [0, 1) for a pixel, far from those of its neighbours and of the frames before.

    - Class: exact
    - Source: Martin Roberts' R2 dither of 2018, stepped by the golden ratio for each frame.
    - Weakness: it is a lattice, which shows as a fine weave in a still picture.
    - Roles: cell, cell, index
    - Range: [0, 1)
    """
    return apply("dither", out, x, y, frame)


def scatter(
    x: Words,
    y: Words,
    seed: Words,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """The point that a cell holds, as its offset in the cell and then 1, or else three zeros.

    No two points are less than one cell's width apart. Offsets are multiples of 2^-10.

    - Class: exact
    - Source: samebits, after Matern's second hard-core process.
    - Weakness: 36% of cells hold a point, so it leaves gaps where another would fit.
    - Roles: cell, cell, seed
    - Range: [0, 1)/[0, 1)/[0, 1]
    - Returns: the tuple (x, y, z).
    """
    return apply("scatter", out, x, y, seed)


def short_cell_hash(x: Words, y: Words, seed: Words, *, out: Uints | None = None) -> Uints:
    """Hashes a cell and a seed to 16 bits, and gives the same bits where integers have only 16.

    No row, column or seed is a shifted copy of another.

    - Class: exact16
    - Source: samebits.
    - Weakness: it repeats every 65536 cells, since only the low 16 bits of each input count, and in
      rows that wide it fails PractRand at 1 GB.
    - Roles: cell, cell, seed
    - Range: 16 bits
    """
    return apply("short_cell_hash", out, x, y, seed)


def short_hash(x: Words, *, out: Uints | None = None) -> Uints:
    """Hashes 16 bits to 16 bits. No two inputs below 65536 give the same result.

    - Class: exact16
    - Source: Chris Wellons, hash-prospector (hash16_xm3).
    - Weakness: 0 hashes to 0, and nesting it for x and y repeats rows; use `short_cell_hash`.
    - Roles: word
    - Range: 16 bits
    """
    return apply("short_hash", out, x)


def short_to_unit(h: Words, *, out: Floats | None = None) -> Floats:
    """A 16-bit hash as a float in [0, 1): one of the 1024 multiples of 2^-10, all exact in a half.

    - Class: exact16
    - Weakness: it has only 1024 values.
    - Roles: word
    - Range: [0, 1)
    """
    return apply("short_to_unit", out, h)


def pcg(x: Words, *, out: Uints | None = None) -> Uints:
    """Hashes one word. No two words give the same result.

    - Class: exact
    - Source: O'Neill 2014 (RXS-M-XS), as a hash by Jarzynski and Olano 2020.
    - Weakness: fails 30 of BigCrush's 160 tests, and 146 when fed a weighted sum of x and y.
    - Roles: word
    - Range: 32 bits
    """
    return apply("pcg", out, x)


def pcg2(x: Words, y: Words, *, out: Uints | None = None) -> Uints:
    """Hashes two words to one, by nesting `pcg`.

    - Class: exact
    - Source: Jarzynski and Olano 2020.
    - Weakness: every row is a shift of every other; row 1733 is row 201 moved by 124 cells.
    - Roles: cell, cell
    - Range: 32 bits
    """
    return apply("pcg2", out, x, y)


def pcg3(x: Words, y: Words, z: Words, *, out: Uints | None = None) -> Uints:
    """Hashes three words to one, by nesting `pcg`.

    - Class: exact
    - Source: Jarzynski and Olano 2020.
    - Weakness: every row is a shift of every other.
    - Roles: cell, cell, seed
    - Range: 32 bits
    """
    return apply("pcg3", out, x, y, z)


def pcg4(x: Words, y: Words, z: Words, w: Words, *, out: Uints | None = None) -> Uints:
    """Hashes four words to one, by nesting `pcg`.

    - Class: exact
    - Source: Jarzynski and Olano 2020.
    - Weakness: every row is a shift of every other.
    - Roles: word, word, word, word
    - Range: 32 bits
    """
    return apply("pcg4", out, x, y, z, w)


def pcg2d(x: Words, y: Words, *, out: tuple[Uints, Uints] | None = None) -> tuple[Uints, Uints]:
    """Hashes two words to two.

    - Class: exact
    - Source: Jarzynski and Olano 2020.
    - Weakness: fails 35 of BigCrush's 160 tests; `pcg3d` fails one.
    - Roles: word, word
    - Range: 32 bits
    - Returns: the tuple (x, y).
    """
    return apply("pcg2d", out, x, y)


def pcg3d(
    x: Words,
    y: Words,
    z: Words,
    *,
    out: tuple[Uints, Uints, Uints] | None = None,
) -> tuple[Uints, Uints, Uints]:
    """Hashes three words to three.

    - Class: exact
    - Source: Jarzynski and Olano 2020.
    - Weakness: its low bits ignore the inputs' high bits. Use the top bits, and do not feed it the
      bit patterns of floats.
    - Roles: word, word, word
    - Range: 32 bits
    - Returns: the tuple (x, y, z).
    """
    return apply("pcg3d", out, x, y, z)


def pcg4d(
    x: Words,
    y: Words,
    z: Words,
    w: Words,
    *,
    out: tuple[Uints, Uints, Uints, Uints] | None = None,
) -> tuple[Uints, Uints, Uints, Uints]:
    """Hashes four words to four.

    - Class: exact
    - Source: Jarzynski and Olano 2020.
    - Weakness: as in `pcg3d`, its low bits ignore the inputs' high bits.
    - Roles: word, word, word, word
    - Range: 32 bits
    - Returns: the tuple (x, y, z, w).
    """
    return apply("pcg4d", out, x, y, z, w)


def pcg3d16(
    x: Words,
    y: Words,
    z: Words,
    *,
    out: tuple[Uints, Uints, Uints] | None = None,
) -> tuple[Uints, Uints, Uints]:
    """Hashes three words to three numbers of 16 bits.

    - Class: exact
    - Source: Jarzynski and Olano 2020.
    - Weakness: needs 32-bit arithmetic despite its name, and fails 41 of BigCrush's 160 tests.
    - Roles: word, word, word
    - Range: 16 bits
    - Returns: the tuple (x, y, z).
    """
    return apply("pcg3d16", out, x, y, z)


def pcg_next(state: Words, *, out: tuple[Uints, Uints] | None = None) -> tuple[Uints, Uints]:
    """Draws a word from a PCG stream, and advances its state. The period is 2^32.

    - Class: exact
    - Source: O'Neill 2014 (RXS-M-XS with 32 bits of state).
    - Weakness: all states lie on one cycle, so long streams from many seeds overlap.
    - Roles: state
    - Range: 32 bits
    - Returns: the tuple (value, state).
    """
    return apply("pcg_next", out, state)


def mcg_next(state: Words, *, out: tuple[Uints, Uints] | None = None) -> tuple[Uints, Uints]:
    """Draws a word from a multiplicative generator: one multiply for each value.

    - Class: exact
    - Source: Lehmer's generator, with O'Neill's multiplier.
    - Weakness: a state of 0 stays at 0, and the lowest two bits never change.
    - Roles: state
    - Range: 32 bits
    - Returns: the tuple (value, state).
    """
    return apply("mcg_next", out, state)


def lcg_next(state: Words, *, out: tuple[Uints, Uints] | None = None) -> tuple[Uints, Uints]:
    """Draws a word from a linear congruential generator. The period is 2^32.

    - Class: exact
    - Source: the generator under PCG (O'Neill 2014).
    - Weakness: the low k bits repeat every 2^k draws, and nearby seeds give related values.
    - Roles: state
    - Range: 32 bits
    - Returns: the tuple (value, state).
    """
    return apply("lcg_next", out, state)


def lcg_xs_24_next(state: Words, *, out: tuple[Uints, Uints] | None = None) -> tuple[Uints, Uints]:
    """Draws 24 bits from a linear congruential generator whose state is xorshifted at each step.

    - Class: exact
    - Weakness: it has 23 cycles, some tiny: state 256852605 has period 2, and 3041199 has 127.
    - Roles: state
    - Range: 24 bits
    - Returns: the tuple (value, state).
    """
    return apply("lcg_xs_24_next", out, state)


def lcg_xs_24_next_unit(
    state: Words,
    *,
    out: tuple[Floats, Uints] | None = None,
) -> tuple[Floats, Uints]:
    """Draws a float in [0, 1) from the stream of `lcg_xs_24_next`.

    - Class: exact
    - Weakness: it has the short cycles of `lcg_xs_24_next`.
    - Roles: state
    - Range: [0, 1)
    - Returns: the tuple (value, state).
    """
    return apply("lcg_xs_24_next_unit", out, state)


def pixel_index(x: Words, y: Words, width: Words, *, out: Uints | None = None) -> Uints:
    """Numbers the pixels of an image row by row, to seed a stream for each.

    - Class: exact
    - Weakness: a simple stream shows a pattern in its first value; `scramble_seed` removes it.
    - Roles: cell, cell, count
    - Range: 32 bits
    """
    return apply("pixel_index", out, x, y, width)


def scramble_seed(seed: Words, *, out: Uints | None = None) -> Uints:
    """Scatters consecutive seeds, so that their streams start far apart.

    - Class: exact
    - Weakness: it prepares seeds, and is not tuned to be a hash.
    - Roles: seed
    - Range: 32 bits
    """
    return apply("scramble_seed", out, seed)


def wang(x: Words, *, out: Uints | None = None) -> Uints:
    """Hashes one word: the Wang hash of many older shaders.

    - Class: exact
    - Source: Thomas Wang.
    - Weakness: it mixes far less evenly than `lowbias32`, which costs about the same.
    - Roles: word
    - Range: 32 bits
    """
    return apply("wang", out, x)


def iqint1(x: Words, *, out: Uints | None = None) -> Uints:
    """Hashes one word with a cubic polynomial.

    - Class: exact
    - Source: Inigo Quilez, Integer Hash I.
    - Weakness: fails 112 of BigCrush's 160 tests; no bit depends on a higher input bit.
    - Roles: word
    - Range: 32 bits
    """
    return apply("iqint1", out, x)


def iqint2(
    x: Words,
    y: Words,
    z: Words,
    *,
    out: tuple[Uints, Uints, Uints] | None = None,
) -> tuple[Uints, Uints, Uints]:
    """Hashes three words to three.

    - Class: exact
    - Source: Inigo Quilez, Integer Hash II.
    - Weakness: fails 44 of BigCrush's 160 tests; equal inputs give equal outputs.
    - Roles: word, word, word
    - Range: 32 bits
    - Returns: the tuple (x, y, z).
    """
    return apply("iqint2", out, x, y, z)


def iqint3(x: Words, y: Words, *, out: Uints | None = None) -> Uints:
    """Hashes two words to one.

    - Class: exact
    - Source: Inigo Quilez, Integer Hash III.
    - Weakness: fails 84 of BigCrush's 160 tests.
    - Roles: cell, cell
    - Range: 32 bits
    """
    return apply("iqint3", out, x, y)


def xxhash32(x: Words, *, out: Uints | None = None) -> Uints:
    """Hashes one word with the steps of xxHash.

    - Class: exact
    - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
    - Weakness: fails 22 of BigCrush's 160 tests.
    - Roles: word
    - Range: 32 bits
    """
    return apply("xxhash32", out, x)


def xxhash32_2(x: Words, y: Words, *, out: Uints | None = None) -> Uints:
    """Hashes two words to one with the steps of xxHash.

    - Class: exact
    - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
    - Weakness: it starts from a weighted sum of x and y, so every row is a shift of every other.
    - Roles: cell, cell
    - Range: 32 bits
    """
    return apply("xxhash32_2", out, x, y)


def xxhash32_3(x: Words, y: Words, z: Words, *, out: Uints | None = None) -> Uints:
    """Hashes three words to one with the steps of xxHash.

    - Class: exact
    - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
    - Weakness: it starts from a weighted sum of x and z, so a change of z only shifts x.
    - Roles: cell, cell, seed
    - Range: 32 bits
    """
    return apply("xxhash32_3", out, x, y, z)


def xxhash32_4(x: Words, y: Words, z: Words, w: Words, *, out: Uints | None = None) -> Uints:
    """Hashes four words to one with the steps of xxHash.

    - Class: exact
    - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
    - Weakness: it starts from a weighted sum of x and w, so a change of w only shifts x.
    - Roles: word, word, word, word
    - Range: 32 bits
    """
    return apply("xxhash32_4", out, x, y, z, w)


def lowbias32(x: Words, *, out: Uints | None = None) -> Uints:
    """Hashes one word, very evenly for two multiplies. No two words give the same result.

    - Class: exact
    - Source: Chris Wellons, hash-prospector.
    - Weakness: 0 hashes to 0.
    - Roles: word
    - Range: 32 bits
    """
    return apply("lowbias32", out, x)


def triple32(x: Words, *, out: Uints | None = None) -> Uints:
    """Hashes one word as evenly as a random shuffle would. No two words give the same result.

    - Class: exact
    - Source: Chris Wellons, hash-prospector.
    - Weakness: 0 hashes to 0.
    - Roles: word
    - Range: 32 bits
    """
    return apply("triple32", out, x)


def child_seed(seed: Words, key: Words, *, out: Uints | None = None) -> Uints:
    """An unrelated seed for each key: one for the trees and one for the caves, or one for each
    draw.

    Under one seed no two keys share a child, and under one key no two seeds do.

    - Class: exact
    - Source: samebits, from Chris Wellons' `triple32`.
    - Weakness: among 77,000 children of different seeds and keys, two are likely to be equal.
    - Roles: seed, word
    - Range: 32 bits
    """
    return apply("child_seed", out, seed, key)


def fold_seed(low: Words, high: Words, *, out: Uints | None = None) -> Uints:
    """A seed from both words of a 64-bit number. One that fits the low word keeps its value.

    - Class: exact
    - Source: samebits, from Chris Wellons' `triple32`.
    - Weakness: among 77,000 numbers that differ in both words, two are likely to share a seed.
    - Roles: word, word
    - Range: 32 bits
    """
    return apply("fold_seed", out, low, high)


def philox4x32(
    a: Words,
    b: Words,
    c: Words,
    d: Words,
    k0: Words,
    k1: Words,
    *,
    out: tuple[Uints, Uints, Uints, Uints] | None = None,
) -> tuple[Uints, Uints, Uints, Uints]:
    """Philox4x32-10: four words of simulation quality from a counter and a key.

    - Class: exact
    - Source: Salmon, Moraes, Dror and Shaw 2011.
    - Weakness: its 20 wide multiplies are slow in WGSL, HLSL and GLSL ES 3.00, which have none.
    - Roles: index, index, index, index, seed, seed
    - Range: 32 bits
    - Returns: the tuple (x, y, z, w).
    """
    return apply("philox4x32", out, a, b, c, d, k0, k1)


def threefry2x32(
    a: Words,
    b: Words,
    k0: Words,
    k1: Words,
    *,
    out: tuple[Uints, Uints] | None = None,
) -> tuple[Uints, Uints]:
    """Threefry2x32-20: two words of simulation quality from a counter and a key, with no multiply.

    - Class: exact
    - Source: Salmon, Moraes, Dror and Shaw 2011.
    - Weakness: 20 rounds are far more than a picture needs.
    - Roles: index, index, seed, seed
    - Range: 32 bits
    - Returns: the tuple (x, y).
    """
    return apply("threefry2x32", out, a, b, k0, k1)


def reverse_bits(x: Words, *, out: Uints | None = None) -> Uints:
    """The 32 bits of a word in reverse order. Through `to_unit`, the van der Corput sequence.

    - Class: exact
    - Weakness: it spreads points evenly, and is no hash.
    - Roles: word
    - Range: 32 bits
    """
    return apply("reverse_bits", out, x)


def hammersley(
    i: Words,
    n: Words,
    rx: Words,
    ry: Words,
    *,
    out: tuple[Floats, Floats] | None = None,
) -> tuple[Floats, Floats]:
    """Point i of n spread evenly over the unit square; rx and ry scramble the set.

    n is clamped to between 1 and 2^24, and only the low 16 bits of rx count.

    - Class: exact
    - Source: Hammersley's point set, scrambled as in Unreal Engine.
    - Weakness: n must be the true number of samples; fewer cover only a part of the square.
    - Roles: index, count, seed, seed
    - Range: [0, 1)
    - Returns: the tuple (x, y).
    """
    return apply("hammersley", out, i, n, rx, ry)


def r2(i: Words, *, out: tuple[Floats, Floats] | None = None) -> tuple[Floats, Floats]:
    """Point i of an endless sequence that covers the unit square evenly at every length.

    - Class: exact
    - Source: Martin Roberts 2018.
    - Weakness: its points form a lattice, which can alias with a regular pattern.
    - Roles: index
    - Range: [0, 1)
    - Returns: the tuple (x, y).
    """
    return apply("r2", out, i)


def sobol2(
    i: Words,
    seed: Words,
    *,
    out: tuple[Floats, Floats] | None = None,
) -> tuple[Floats, Floats]:
    """Point i of an endless, randomised Sobol sequence over the unit square: one sequence per seed.

    Each aligned run of 2^k points has one point in every box of a 2^a by 2^(k - a) grid.

    - Class: exact
    - Source: Sobol 1967, shuffled and scrambled as in Burley 2020, with Nathan Vegdahl's hash.
    - Weakness: it is most even when the number of samples is a power of two.
    - Roles: index, seed
    - Range: [0, 1)
    - Returns: the tuple (x, y).
    """
    return apply("sobol2", out, i, seed)


def hash11(x: Positions, *, out: Floats | None = None) -> Floats:
    """Hashes one float to one in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position
    - Range: [0, 1)
    """
    return apply("hash11", out, x)


def hash12(x: Positions, y: Positions, *, out: Floats | None = None) -> Floats:
    """Hashes two floats to one in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position
    - Range: [0, 1)
    """
    return apply("hash12", out, x, y)


def hash13(x: Positions, y: Positions, z: Positions, *, out: Floats | None = None) -> Floats:
    """Hashes three floats to one in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position, position
    - Range: [0, 1)
    """
    return apply("hash13", out, x, y, z)


def hash21(x: Positions, *, out: tuple[Floats, Floats] | None = None) -> tuple[Floats, Floats]:
    """Hashes one float to two in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position
    - Range: [0, 1)
    - Returns: the tuple (x, y).
    """
    return apply("hash21", out, x)


def hash22(
    x: Positions,
    y: Positions,
    *,
    out: tuple[Floats, Floats] | None = None,
) -> tuple[Floats, Floats]:
    """Hashes two floats to two in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position
    - Range: [0, 1)
    - Returns: the tuple (x, y).
    """
    return apply("hash22", out, x, y)


def hash23(
    x: Positions,
    y: Positions,
    z: Positions,
    *,
    out: tuple[Floats, Floats] | None = None,
) -> tuple[Floats, Floats]:
    """Hashes three floats to two in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position, position
    - Range: [0, 1)
    - Returns: the tuple (x, y).
    """
    return apply("hash23", out, x, y, z)


def hash31(
    x: Positions,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """Hashes one float to three in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position
    - Range: [0, 1)
    - Returns: the tuple (x, y, z).
    """
    return apply("hash31", out, x)


def hash32(
    x: Positions,
    y: Positions,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """Hashes two floats to three in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position
    - Range: [0, 1)
    - Returns: the tuple (x, y, z).
    """
    return apply("hash32", out, x, y)


def hash33(
    x: Positions,
    y: Positions,
    z: Positions,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """Hashes three floats to three in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position, position
    - Range: [0, 1)
    - Returns: the tuple (x, y, z).
    """
    return apply("hash33", out, x, y, z)


def hash41(
    x: Positions,
    *,
    out: tuple[Floats, Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats, Floats]:
    """Hashes one float to four in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position
    - Range: [0, 1)
    - Returns: the tuple (x, y, z, w).
    """
    return apply("hash41", out, x)


def hash42(
    x: Positions,
    y: Positions,
    *,
    out: tuple[Floats, Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats, Floats]:
    """Hashes two floats to four in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position
    - Range: [0, 1)
    - Returns: the tuple (x, y, z, w).
    """
    return apply("hash42", out, x, y)


def hash43(
    x: Positions,
    y: Positions,
    z: Positions,
    *,
    out: tuple[Floats, Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats, Floats]:
    """Hashes three floats to four in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position, position
    - Range: [0, 1)
    - Returns: the tuple (x, y, z, w).
    """
    return apply("hash43", out, x, y, z)


def hash44(
    x: Positions,
    y: Positions,
    z: Positions,
    w: Positions,
    *,
    out: tuple[Floats, Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats, Floats]:
    """Hashes four floats to four in [0, 1).

    - Class: ordered
    - Source: David Hoskins 2014, Hash without Sine.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position, position, position
    - Range: [0, 1)
    - Returns: the tuple (x, y, z, w).
    """
    return apply("hash44", out, x, y, z, w)


def classic_hash(x: Positions, y: Positions, *, out: Floats | None = None) -> Floats:
    """Hashes two floats to one in [0, 1): the snippet that circulates under the name "hash21".

    - Class: ordered
    - Source: shader folklore.
    - Weakness: collapses in half precision, and coarsens far from the origin.
    - Roles: position, position
    - Range: [0, 1)
    """
    return apply("classic_hash", out, x, y)


def sine_hash(x: Positions, y: Positions, *, out: Floats | None = None) -> Floats:
    """The sine hash of countless shaders, here to reproduce and to diagnose them.

    - Class: unportable
    - Source: shader folklore.
    - Weakness: it magnifies the error of a GPU's sine 43758 times, so no two GPUs agree.
    - Roles: position, position
    - Range: [0, 1]
    """
    return apply("sine_hash", out, x, y)


def sphere(
    u: Positions,
    v: Positions,
    *,
    out: tuple[Floats, Floats, Floats] | None = None,
) -> tuple[Floats, Floats, Floats]:
    """Maps a point of the unit square to a direction, so that even points give even directions.

    - Class: unportable
    - Source: Archimedes' projection of a cylinder onto a sphere.
    - Weakness: GPUs agree only to about 2^-11, and v must be within [0, 1].
    - Roles: unit, unit
    - Range: [-1, 1]
    - Returns: the tuple (x, y, z).
    """
    return apply("sphere", out, u, v)
