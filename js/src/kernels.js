// samebits: random numbers that every GPU, CPU and microcontroller agrees on.
// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from core/src/kernels by `cargo xtask generate`. Do not edit.

// Adding this rounds a double to a whole number, and `| 0` takes it off again.
const ROUND = 1.5 * 2 ** 52;

// One memory, as words and as floats.
const words = new Int32Array(16);
const floats = new Float32Array(words.buffer);

/** @param {number} x */
function bits(x) {
    floats[15] = x;
    return words[15];
}

/** @param {number} word */
function fromBits(word) {
    words[15] = word;
    return floats[15];
}

/** @param {number} x */
function floorToWord(x) {
    return Math.floor(Math.min(Math.max(x, -2147483648), 2147483520)) | 0;
}

/** @param {number} x */
function reverse(x) {
    x = ((x >>> 1) & 0x55555555) | ((x & 0x55555555) << 1);
    x = ((x >>> 2) & 0x33333333) | ((x & 0x33333333) << 2);
    x = ((x >>> 4) & 0x0f0f0f0f) | ((x & 0x0f0f0f0f) << 4);
    x = ((x >>> 8) & 0x00ff00ff) | ((x & 0x00ff00ff) << 8);
    return (x >>> 16) | (x << 16);
}

/** A kind of noise for a fractal: value_noise. */
export const NOISE_VALUE = 0;

/** A kind of noise for a fractal: gradient_noise. */
export const NOISE_GRADIENT = 1;

/** A kind of noise for a fractal: simplex_noise. */
export const NOISE_SIMPLEX = 2;

/** A kind of noise for a fractal: cellular_noise. */
export const NOISE_CELLULAR = 3;

/** Add this to a kind of noise, to fold each of its octaves into ridges. */
export const NOISE_RIDGED = 4;

/**
 * A hash as a float in [0, 1): one of the 2^24 multiples of 2^-24.
 *
 * A float holds 24 bits, so this keeps the top 24 and never rounds. Scaling all 32 would give
 * exactly 1.0 for the top 128 words.
 *
 * - Class: exact
 * - Weakness: stored in a half, the result can round up to 1.0.
 * - Range: [0, 1)
 *
 * @param {number} h Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function toUnit(h) {
    words[0] = h;
    toUnitSteps();
    return floats[0];
}

/**
 * A float in [0, 1) as a word, which undoes {@link toUnit}: the way from even points to a sampler.
 *
 * Below 0 and NaN give 0, and 1 or more gives the largest word.
 *
 * - Class: exact
 * - Weakness: a float has 24 bits, so the word's lowest are mostly 0.
 * - Range: 32 bits
 *
 * @param {number} u Its role is unit, as a float.
 * @returns {number}
 */
export function fromUnit(u) {
    floats[0] = u;
    fromUnitSteps();
    return words[0] >>> 0;
}

/**
 * A hash as a float in [-1, 1): one of the 2^24 multiples of 2^-23.
 *
 * - Class: exact
 * - Weakness: it can give -1 but never 1, so its mean is -2^-24.
 * - Range: [-1, 1)
 *
 * @param {number} h Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function toSigned(h) {
    words[0] = h;
    toSignedSteps();
    return floats[0];
}

/**
 * A hash as a whole number from 0 to n - 1, taken from its top bits. Gives 0 when n is 0.
 *
 * - Class: exact
 * - Weakness: some results are likelier than others, by up to one part in 2^32 / n.
 * - Range: 32 bits
 *
 * @param {number} h Its role is word, as a 32-bit integer.
 * @param {number} n Its role is bound, as a 32-bit integer.
 * @returns {number}
 */
export function below(h, n) {
    words[0] = h;
    words[1] = n;
    belowSteps();
    return words[0] >>> 0;
}

/**
 * The cell that holds a position, as a word to hash: -0.5 is in cell -1, or 0xffffffff.
 *
 * Casting a negative float straight to an unsigned integer gives different results on different
 * GPUs. This clamps the floor to the range of a signed word. On CPUs, NaN gives 0.
 *
 * - Class: exact
 * - Weakness: beyond 2^24 a float cannot name every cell.
 * - Range: 32 bits
 *
 * @param {number} p Its role is position, as a float.
 * @returns {number}
 */
export function cell(p) {
    floats[0] = p;
    cellSteps();
    return words[0] >>> 0;
}

/**
 * Hashes a cell and a seed to one word, good in every bit. The hash to reach for first.
 *
 * No row, column or seed is a shifted copy of another.
 *
 * - Class: exact
 * - Source: samebits, around the steps of Chris Wellons' {@link triple32}.
 * - Weakness: cells at a few exact, distant offsets have related words.
 * - Range: 32 bits
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function cellHash(x, y, seed) {
    words[0] = x;
    words[1] = y;
    words[2] = seed;
    cellHashSteps();
    return words[0] >>> 0;
}

/**
 * Hashes a 3-D cell and a seed to one word, good in every bit.
 *
 * No row, column, layer or seed is a shifted copy of another.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: cells at a few exact, distant offsets have related words.
 * - Range: 32 bits
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @param {number} z Its role is cell, as a 32-bit integer.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function cellHash3d(x, y, z, seed) {
    words[0] = x;
    words[1] = y;
    words[2] = z;
    words[3] = seed;
    cellHash3dSteps();
    return words[0] >>> 0;
}

/**
 * A float in [0, 1) for the cell that holds a position: the one call from position to random.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: beyond 2^24 a float cannot name every cell; give {@link cellHash} integers there.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function cellRandom(x, y, seed) {
    floats[0] = x;
    floats[1] = y;
    words[2] = seed;
    cellRandomSteps();
    return floats[0];
}

/**
 * A float in [0, 1) for the 3-D cell that holds a position.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: beyond 2^24 a float cannot name every cell; give {@link cellHash3d} integers there.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function cellRandom3d(x, y, z, seed) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = seed;
    cellRandom3dSteps();
    return floats[0];
}

/**
 * Smooth noise in [0, 1), which equals {@link cellRandom} at whole positions.
 *
 * It blends in fixed point, so the same position bits give the same result bits. Scaling either
 * by a power of two is exact; other arithmetic of yours may round differently in a shader.
 *
 * - Class: exact
 * - Source: samebits, with the quintic fade of Ken Perlin 2002.
 * - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function valueNoise(x, y, seed) {
    floats[0] = x;
    floats[1] = y;
    words[2] = seed;
    valueNoiseSteps();
    return floats[0];
}

/**
 * Smooth 3-D noise in [0, 1), which equals {@link cellRandom3d} at whole positions.
 *
 * - Class: exact
 * - Source: samebits, with the quintic fade of Ken Perlin 2002.
 * - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function valueNoise3d(x, y, z, seed) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = seed;
    valueNoise3dSteps();
    return floats[0];
}

/**
 * a * b + c, not fused, with the same bits everywhere.
 *
 * Each step of this family rounds to the nearest float, as strict IEEE 754 does, but is done in
 * integers, which no compiler may fuse or reorder. NaN, infinity and subnormals count as 0, -0
 * becomes 0, and an overflow gives the largest float.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: each step takes about 30 integer operations.
 * - Range: any
 *
 * @param {number} a Its role is number, as a float.
 * @param {number} b Its role is number, as a float.
 * @param {number} c Its role is number, as a float.
 * @returns {number}
 */
export function mulAdd(a, b, c) {
    floats[0] = a;
    floats[1] = b;
    floats[2] = c;
    mulAddSteps();
    return floats[0];
}

/**
 * A position times a factor, rounded as in {@link mulAdd}.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: each step takes about 30 integer operations.
 * - Range: any
 *
 * @param {number} x Its role is number, as a float.
 * @param {number} y Its role is number, as a float.
 * @param {number} factor Its role is number, as a float.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function scale(x, y, factor, out = /** @type {any} */ ([0, 0])) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = factor;
    scaleSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * {@link scale} in 3-D.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: each step takes about 30 integer operations.
 * - Range: any
 *
 * @param {number} x Its role is number, as a float.
 * @param {number} y Its role is number, as a float.
 * @param {number} z Its role is number, as a float.
 * @param {number} factor Its role is number, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function scale3d(x, y, z, factor, out = /** @type {any} */ ([0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    floats[3] = factor;
    scale3dSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * a * (1 - t) + b * t, rounded as in {@link mulAdd}.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: each step takes about 30 integer operations.
 * - Range: any
 *
 * @param {number} a Its role is number, as a float.
 * @param {number} b Its role is number, as a float.
 * @param {number} t Its role is number, as a float.
 * @returns {number}
 */
export function mix(a, b, t) {
    floats[0] = a;
    floats[1] = b;
    floats[2] = t;
    mixSteps();
    return floats[0];
}

/**
 * Takes x from one range to another: {@link mix} of the new ends by (x - low) / (high - low).
 *
 * It does not clamp.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: if low equals high, the quotient is 0 there, and elsewhere the largest float.
 * - Range: any
 *
 * @param {number} x Its role is number, as a float.
 * @param {number} low Its role is number, as a float.
 * @param {number} high Its role is number, as a float.
 * @param {number} newLow Its role is number, as a float.
 * @param {number} newHigh Its role is number, as a float.
 * @returns {number}
 */
export function remap(x, low, high, newLow, newHigh) {
    floats[0] = x;
    floats[1] = low;
    floats[2] = high;
    floats[3] = newLow;
    floats[4] = newHigh;
    remapSteps();
    return floats[0];
}

/**
 * t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].
 *
 * The edges may be in either order. Equal ones make a step.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: each step takes about 30 integer operations.
 * - Range: [0, 1]
 *
 * @param {number} low Its role is number, as a float.
 * @param {number} high Its role is number, as a float.
 * @param {number} x Its role is number, as a float.
 * @returns {number}
 */
export function smoothstep(low, high, x) {
    floats[0] = low;
    floats[1] = high;
    floats[2] = x;
    smoothstepSteps();
    return floats[0];
}

/**
 * The sine of x radians, within 5e-8 for every float. NaN and infinity count as 0.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is number, as a float.
 * @returns {number}
 */
export function sine(x) {
    floats[0] = x;
    sineSteps();
    return floats[0];
}

/**
 * The cosine of x radians, as accurate as {@link sine}.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is number, as a float.
 * @returns {number}
 */
export function cosine(x) {
    floats[0] = x;
    cosineSteps();
    return floats[0];
}

/**
 * The square root, rounded to the nearest float as IEEE 754 demands, and GPUs do not.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: negative numbers, subnormals, NaN and infinity all give 0.
 * - Range: any
 *
 * @param {number} x Its role is number, as a float.
 * @returns {number}
 */
export function squareRoot(x) {
    floats[0] = x;
    squareRootSteps();
    return floats[0];
}

/**
 * Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.
 *
 * In all noise but value noise, a coordinate that is NaN or beyond 2^31 counts as 0.
 *
 * - Class: exact
 * - Source: samebits, after Ken Perlin 2002.
 * - Weakness: it is 0 at every whole position.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function gradientNoise(x, y, seed) {
    floats[0] = x;
    floats[1] = y;
    words[2] = seed;
    gradientNoiseSteps();
    return floats[0];
}

/**
 * {@link gradientNoise} in 3-D.
 *
 * - Class: exact
 * - Source: samebits, after Ken Perlin 2002.
 * - Weakness: it is 0 at every whole position.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function gradientNoise3d(x, y, z, seed) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = seed;
    gradientNoise3dSteps();
    return floats[0];
}

/**
 * Smooth noise on triangles, which shows its axes less than {@link gradientNoise}.
 *
 * - Class: exact
 * - Source: samebits, after Ken Perlin 2001, on the lattice of Gustavson and McEwan 2022.
 * - Weakness: its grids take as long as its points.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function simplexNoise(x, y, seed) {
    floats[0] = x;
    floats[1] = y;
    words[2] = seed;
    simplexNoiseSteps();
    return floats[0];
}

/**
 * {@link simplexNoise} in 3-D.
 *
 * - Class: exact
 * - Source: samebits, after Ken Perlin 2001.
 * - Weakness: it has a seam where x + y + z passes 2^31.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function simplexNoise3d(x, y, z, seed) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = seed;
    simplexNoise3dSteps();
    return floats[0];
}

/**
 * The distance to the nearest point, where each cell holds one: stones, scales and bubbles.
 *
 * - Class: exact
 * - Source: samebits, after Steven Worley 1996.
 * - Weakness: a distance over 1, which is rare, gives 1.
 * - Range: [0, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function cellularNoise(x, y, seed) {
    floats[0] = x;
    floats[1] = y;
    words[2] = seed;
    cellularNoiseSteps();
    return floats[0];
}

/**
 * {@link cellularNoise} in 3-D.
 *
 * - Class: exact
 * - Source: samebits, after Steven Worley 1996.
 * - Weakness: a distance over 1, which is rare, gives 1.
 * - Range: [0, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function cellularNoise3d(x, y, z, seed) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = seed;
    cellularNoise3dSteps();
    return floats[0];
}

/**
 * {@link cellularNoise}, the second distance, and the nearest point's number.
 *
 * That number is {@link cellRandom} of the point's cell. The two distances meet
 * at the borders between regions.
 *
 * - Class: exact
 * - Source: samebits, after Steven Worley 1996.
 * - Weakness: it searches 16 cells, where the first distance alone needs 9.
 * - Range: [0, 1]/[0, 1.5]/[0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function voronoi(x, y, seed, out = /** @type {any} */ ([0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    words[2] = seed;
    voronoiSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * {@link voronoi} in 3-D.
 *
 * - Class: exact
 * - Source: samebits, after Steven Worley 1996.
 * - Weakness: it searches 64 cells, where the first distance alone needs 27.
 * - Range: [0, 1]/[0, 1.5]/[0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function voronoi3d(x, y, z, seed, out = /** @type {any} */ ([0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = seed;
    voronoi3dSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * {@link gradientNoise} that repeats after a number of cells on each axis.
 *
 * An axis with a period of 0 does not repeat.
 *
 * - Class: exact
 * - Source: samebits, after Ken Perlin 2002.
 * - Weakness: it is 0 at every whole position.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} periodX Its role is count, as a 32-bit integer.
 * @param {number} periodY Its role is count, as a 32-bit integer.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function tiledNoise(x, y, periodX, periodY, seed) {
    floats[0] = x;
    floats[1] = y;
    words[2] = periodX;
    words[3] = periodY;
    words[4] = seed;
    tiledNoiseSteps();
    return floats[0];
}

/**
 * {@link tiledNoise} in 3-D.
 *
 * - Class: exact
 * - Source: samebits, after Ken Perlin 2002.
 * - Weakness: it is 0 at every whole position.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} periodX Its role is count, as a 32-bit integer.
 * @param {number} periodY Its role is count, as a 32-bit integer.
 * @param {number} periodZ Its role is count, as a 32-bit integer.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function tiledNoise3d(x, y, z, periodX, periodY, periodZ, seed) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = periodX;
    words[4] = periodY;
    words[5] = periodZ;
    words[6] = seed;
    tiledNoise3dSteps();
    return floats[0];
}

/**
 * {@link gradientNoise}, and then its derivatives along x and y, for normals.
 *
 * - Class: exact
 * - Source: samebits, after Ken Perlin 2002.
 * - Weakness: it is 0 at every whole position.
 * - Range: [-1, 1]/[-3.2, 3.2]/[-3.2, 3.2]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function slopedNoise(x, y, seed, out = /** @type {any} */ ([0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    words[2] = seed;
    slopedNoiseSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * {@link gradientNoise3d}, and then its derivatives along x, y and z.
 *
 * - Class: exact
 * - Source: samebits, after Ken Perlin 2002.
 * - Weakness: it is 0 at every whole position.
 * - Range: [-1, 1]/[-3.7, 3.7]/[-3.7, 3.7]/[-3.7, 3.7]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z, w]
 */
export function slopedNoise3d(x, y, z, seed, out = /** @type {any} */ ([0, 0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = seed;
    slopedNoise3dSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    out[3] = floats[3];
    return out;
}

/**
 * Octaves of one kind of noise, summed (fBm) or folded into ridges: terrain, clouds and caves.
 *
 * The first octave is that noise of p * frequency. Each next one has lacunarity times the
 * frequency and gain times the amplitude, and a seed and an origin of its own. The sum keeps the
 * range of its kind, and ridges lie in [0, 1]. Octaves are clamped to 1 to 16, and gain to [0, 1].
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @param {number} kind Its role is kind, as a 32-bit integer.
 * @param {number} octaves Its role is octaves, as a 32-bit integer.
 * @param {number} frequency Its role is number, as a float.
 * @param {number} gain Its role is unit, as a float.
 * @param {number} lacunarity Its role is number, as a float.
 * @returns {number}
 */
export function fractalNoise(x, y, seed, kind, octaves, frequency, gain, lacunarity) {
    floats[0] = x;
    floats[1] = y;
    words[2] = seed;
    words[3] = kind;
    words[4] = octaves;
    floats[5] = frequency;
    floats[6] = gain;
    floats[7] = lacunarity;
    fractalNoiseSteps();
    return floats[0];
}

/**
 * {@link fractalNoise} in 3-D.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
 * - Range: [-1, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @param {number} kind Its role is kind, as a 32-bit integer.
 * @param {number} octaves Its role is octaves, as a 32-bit integer.
 * @param {number} frequency Its role is number, as a float.
 * @param {number} gain Its role is unit, as a float.
 * @param {number} lacunarity Its role is number, as a float.
 * @returns {number}
 */
export function fractalNoise3d(x, y, z, seed, kind, octaves, frequency, gain, lacunarity) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = seed;
    words[4] = kind;
    words[5] = octaves;
    floats[6] = frequency;
    floats[7] = gain;
    floats[8] = lacunarity;
    fractalNoise3dSteps();
    return floats[0];
}

/**
 * {@link fractalNoise} of origin + p, as smooth a billion cells out as at 0.
 *
 * The origin is a signed cell. p is the fraction, or any other offset from it.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
 * - Range: [-1, 1]
 *
 * @param {number} originX Its role is cell, as a 32-bit integer.
 * @param {number} originY Its role is cell, as a 32-bit integer.
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @param {number} kind Its role is kind, as a 32-bit integer.
 * @param {number} octaves Its role is octaves, as a 32-bit integer.
 * @param {number} frequency Its role is number, as a float.
 * @param {number} gain Its role is unit, as a float.
 * @param {number} lacunarity Its role is number, as a float.
 * @returns {number}
 */
export function farNoise(originX, originY, x, y, seed, kind, octaves, frequency, gain, lacunarity) {
    words[0] = originX;
    words[1] = originY;
    floats[2] = x;
    floats[3] = y;
    words[4] = seed;
    words[5] = kind;
    words[6] = octaves;
    floats[7] = frequency;
    floats[8] = gain;
    floats[9] = lacunarity;
    farNoiseSteps();
    return floats[0];
}

/**
 * {@link farNoise} in 3-D.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
 * - Range: [-1, 1]
 *
 * @param {number} originX Its role is cell, as a 32-bit integer.
 * @param {number} originY Its role is cell, as a 32-bit integer.
 * @param {number} originZ Its role is cell, as a 32-bit integer.
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @param {number} kind Its role is kind, as a 32-bit integer.
 * @param {number} octaves Its role is octaves, as a 32-bit integer.
 * @param {number} frequency Its role is number, as a float.
 * @param {number} gain Its role is unit, as a float.
 * @param {number} lacunarity Its role is number, as a float.
 * @returns {number}
 */
export function farNoise3d(
    originX,
    originY,
    originZ,
    x,
    y,
    z,
    seed,
    kind,
    octaves,
    frequency,
    gain,
    lacunarity,
) {
    words[0] = originX;
    words[1] = originY;
    words[2] = originZ;
    floats[3] = x;
    floats[4] = y;
    floats[5] = z;
    words[6] = seed;
    words[7] = kind;
    words[8] = octaves;
    floats[9] = frequency;
    floats[10] = gain;
    floats[11] = lacunarity;
    farNoise3dSteps();
    return floats[0];
}

/**
 * Moves a position by gradient noise, as far as reach along each axis, to bend another noise.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: the result is a float, and so only as fine as the position.
 * - Range: any
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @param {number} frequency Its role is number, as a float.
 * @param {number} reach Its role is number, as a float.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function warp(x, y, seed, frequency, reach, out = /** @type {any} */ ([0, 0])) {
    floats[0] = x;
    floats[1] = y;
    words[2] = seed;
    floats[3] = frequency;
    floats[4] = reach;
    warpSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * {@link warp} in 3-D.
 *
 * - Class: exact
 * - Source: samebits.
 * - Weakness: the result is a float, and so only as fine as the position.
 * - Range: any
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @param {number} frequency Its role is number, as a float.
 * @param {number} reach Its role is number, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function warp3d(x, y, z, seed, frequency, reach, out = /** @type {any} */ ([0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    words[3] = seed;
    floats[4] = frequency;
    floats[5] = reach;
    warp3dSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * A hash as a signed whole number from low to high, both included: a die is (h, 1, 6).
 *
 * An empty range gives low.
 *
 * - Class: exact
 * - Needs: low <= high
 * - Weakness: some of n results are likelier than others, by up to one part in 2^32 / n.
 * - Range: 32 bits, signed
 *
 * @param {number} h Its role is hash, as a 32-bit integer.
 * @param {number} low Its role is low, as a 32-bit integer.
 * @param {number} high Its role is high, as a 32-bit integer.
 * @returns {number}
 */
export function between(h, low, high) {
    words[0] = h;
    words[1] = low;
    words[2] = high;
    betweenSteps();
    return words[0];
}

/**
 * A hash as a float from low up to high, which it never reaches.
 *
 * It is low + {@link toUnit} * (high - low), rounded as in {@link mulAdd}, or else the
 * last float below high. An empty range gives low.
 *
 * - Class: exact
 * - Needs: low < high
 * - Weakness: in a range of a few floats, the first has half a share and the last one and a half.
 * - Range: any
 *
 * @param {number} h Its role is hash, as a 32-bit integer.
 * @param {number} low Its role is low, as a float.
 * @param {number} high Its role is high, as a float.
 * @returns {number}
 */
export function toRange(h, low, high) {
    words[0] = h;
    floats[1] = low;
    floats[2] = high;
    toRangeSteps();
    return floats[0];
}

/**
 * 1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.
 *
 * - Class: exact
 * - Needs: 0 <= probability <= 1
 * - Weakness: the probability is rounded down to a multiple of 2^-32.
 * - Range: 1 bit
 *
 * @param {number} h Its role is hash, as a 32-bit integer.
 * @param {number} probability Its role is unit, as a float.
 * @returns {number}
 */
export function chance(h, probability) {
    words[0] = h;
    floats[1] = probability;
    chanceSteps();
    return words[0] >>> 0;
}

/**
 * Which of an alias table's count entries to fetch for {@link aliasPick}. A count of 0 gives 0.
 *
 * - Class: exact
 * - Needs: 0 < count
 * - Source: Walker 1977.
 * - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
 * - Range: 32 bits
 *
 * @param {number} h Its role is hash, as a 32-bit integer.
 * @param {number} count Its role is count, as a 32-bit integer.
 * @returns {number}
 */
export function aliasSlot(h, count) {
    words[0] = h;
    words[1] = count;
    aliasSlotSteps();
    return words[0] >>> 0;
}

/**
 * The weighted choice, from the same hash and count as {@link aliasSlot}, and the entry at that slot.
 *
 * Rust, C and Python build the table with alias_table.
 *
 * - Class: exact
 * - Needs: 0 < count
 * - Source: Walker 1977.
 * - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
 * - Range: 32 bits
 *
 * @param {number} h Its role is hash, as a 32-bit integer.
 * @param {number} count Its role is count, as a 32-bit integer.
 * @param {number} threshold Its role is word, as a 32-bit integer.
 * @param {number} alias Its role is index, as a 32-bit integer.
 * @returns {number}
 */
export function aliasPick(h, count, threshold, alias) {
    words[0] = h;
    words[1] = count;
    words[2] = threshold;
    words[3] = alias;
    aliasPickSteps();
    return words[0] >>> 0;
}

/**
 * A hash as a standard Gaussian: mean 0, deviation 1, and tails to 6.3.
 *
 * A larger word never gives a smaller result, and the word's complement gives its negative.
 *
 * - Class: exact
 * - Source: samebits: the inverse distribution function, to within 6e-7.
 * - Weakness: results are multiples of 2^-21, and never 0.
 * - Range: [-6.34, 6.34]
 *
 * @param {number} h Its role is hash, as a 32-bit integer.
 * @returns {number}
 */
export function toNormal(h) {
    words[0] = h;
    toNormalSteps();
    return floats[0];
}

/**
 * A hash as an exponential of mean 1: the wait for an event that comes once in a unit of time.
 *
 * A larger word never gives a smaller result, and none gives 0.
 *
 * - Class: exact
 * - Source: samebits: the inverse distribution function, -ln(1 - u).
 * - Weakness: results near 0 are about 6e-8 apart.
 * - Range: [0, 22.19]
 *
 * @param {number} h Its role is hash, as a 32-bit integer.
 * @returns {number}
 */
export function toExponential(h) {
    words[0] = h;
    toExponentialSteps();
    return floats[0];
}

/**
 * A hash as triangular noise: add one step's worth before rounding, and banding becomes even grain.
 *
 * A larger word never gives a smaller result, so it keeps the pattern of a dither.
 *
 * - Class: exact
 * - Source: the inverse distribution function of the sum of two uniform numbers.
 * - Weakness: within a step of black or white, clamping shifts its mean.
 * - Range: [-1, 1]
 *
 * @param {number} h Its role is hash, as a 32-bit integer.
 * @returns {number}
 */
export function toTriangular(h) {
    words[0] = h;
    toTriangularSteps();
    return floats[0];
}

/**
 * A hash as a point on the unit circle: the cosine and sine of that fraction of a turn.
 *
 * Like all of this family, it rejects nothing, so even inputs give even points.
 *
 * - Class: exact
 * - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
 * - Range: [-1, 1]
 *
 * @param {number} h Its role is hash, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function toCircle(h, out = /** @type {any} */ ([0, 0])) {
    words[0] = h;
    toCircleSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * Two hashes as a point inside the unit disc: a gives the angle, and b the squared radius.
 *
 * - Class: exact
 * - Weakness: strata have equal areas, but are slivers near the centre.
 * - Range: [-1, 1]
 *
 * @param {number} a Its role is hash, as a 32-bit integer.
 * @param {number} b Its role is hash, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function toDisc(a, b, out = /** @type {any} */ ([0, 0])) {
    words[0] = a;
    words[1] = b;
    toDiscSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * Two hashes as a direction: a gives the angle about z, and b takes z from 1 to -1.
 *
 * - Class: exact
 * - Source: Archimedes' projection of a cylinder onto a sphere.
 * - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
 * - Range: [-1, 1]
 *
 * @param {number} a Its role is hash, as a 32-bit integer.
 * @param {number} b Its role is hash, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function toSphere(a, b, out = /** @type {any} */ ([0, 0, 0])) {
    words[0] = a;
    words[1] = b;
    toSphereSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * Three hashes as a point inside the unit ball: {@link toSphere} of a and b, and c the cubed radius.
 *
 * - Class: exact
 * - Weakness: strata have equal volumes, but are slivers near the centre.
 * - Range: [-1, 1]
 *
 * @param {number} a Its role is hash, as a 32-bit integer.
 * @param {number} b Its role is hash, as a 32-bit integer.
 * @param {number} c Its role is hash, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function toBall(a, b, c, out = /** @type {any} */ ([0, 0, 0])) {
    words[0] = a;
    words[1] = b;
    words[2] = c;
    toBallSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * Two hashes as a direction above z = 0, as likely as its z: where a matte surface sends light.
 *
 * - Class: exact
 * - Source: Malley's method, which lifts {@link toDisc}.
 * - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
 * - Range: [-1, 1]/[-1, 1]/[0, 1]
 *
 * @param {number} a Its role is hash, as a 32-bit integer.
 * @param {number} b Its role is hash, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function toCosineHemisphere(a, b, out = /** @type {any} */ ([0, 0, 0])) {
    words[0] = a;
    words[1] = b;
    toCosineHemisphereSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * The item at one place in a shuffle of the numbers below count, with no memory: one for each seed.
 *
 * An index that is not below count is given back.
 *
 * - Class: exact
 * - Needs: index < count
 * - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
 * - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
 * - Range: 32 bits
 *
 * @param {number} index Its role is index, as a 32-bit integer.
 * @param {number} count Its role is count, as a 32-bit integer.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function permute(index, count, seed) {
    words[0] = index;
    words[1] = count;
    words[2] = seed;
    permuteSteps();
    return words[0] >>> 0;
}

/**
 * The place of one item in that shuffle: the inverse of {@link permute}.
 *
 * - Class: exact
 * - Needs: index < count
 * - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
 * - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
 * - Range: 32 bits
 *
 * @param {number} index Its role is index, as a 32-bit integer.
 * @param {number} count Its role is count, as a 32-bit integer.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function unpermute(index, count, seed) {
    words[0] = index;
    words[1] = count;
    words[2] = seed;
    unpermuteSteps();
    return words[0] >>> 0;
}

/**
 * A threshold in [0, 1) for a pixel, far from those of its neighbours and of the frames before.
 *
 * - Class: exact
 * - Source: Martin Roberts' R2 dither of 2018, stepped by the golden ratio for each frame.
 * - Weakness: it is a lattice, which shows as a fine weave in a still picture.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @param {number} frame Its role is index, as a 32-bit integer.
 * @returns {number}
 */
export function dither(x, y, frame) {
    words[0] = x;
    words[1] = y;
    words[2] = frame;
    ditherSteps();
    return floats[0];
}

/**
 * The point that a cell holds, as its offset in the cell and then 1, or else three zeros.
 *
 * No two points are less than one cell's width apart. Offsets are multiples of 2^-10.
 *
 * - Class: exact
 * - Source: samebits, after Matern's second hard-core process.
 * - Weakness: 36% of cells hold a point, so it leaves gaps where another would fit.
 * - Range: [0, 1)/[0, 1)/[0, 1]
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function scatter(x, y, seed, out = /** @type {any} */ ([0, 0, 0])) {
    words[0] = x;
    words[1] = y;
    words[2] = seed;
    scatterSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * Hashes a cell and a seed to 16 bits, and gives the same bits where integers have only 16.
 *
 * No row, column or seed is a shifted copy of another.
 *
 * - Class: exact16
 * - Source: samebits.
 * - Weakness: it repeats every 65536 cells, since only the low 16 bits of each input count, and
 *   in rows that wide it fails PractRand at 1 GB.
 * - Range: 16 bits
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function shortCellHash(x, y, seed) {
    words[0] = x;
    words[1] = y;
    words[2] = seed;
    shortCellHashSteps();
    return words[0] >>> 0;
}

/**
 * Hashes 16 bits to 16 bits. No two inputs below 65536 give the same result.
 *
 * - Class: exact16
 * - Source: Chris Wellons, hash-prospector (hash16_xm3).
 * - Weakness: 0 hashes to 0, and nesting it for x and y repeats rows; use {@link shortCellHash}.
 * - Range: 16 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function shortHash(x) {
    words[0] = x;
    shortHashSteps();
    return words[0] >>> 0;
}

/**
 * A 16-bit hash as a float in [0, 1): one of the 1024 multiples of 2^-10, all exact in a half.
 *
 * - Class: exact16
 * - Weakness: it has only 1024 values.
 * - Range: [0, 1)
 *
 * @param {number} h Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function shortToUnit(h) {
    words[0] = h;
    shortToUnitSteps();
    return floats[0];
}

/**
 * Hashes one word. No two words give the same result.
 *
 * - Class: exact
 * - Source: O'Neill 2014 (RXS-M-XS), as a hash by Jarzynski and Olano 2020.
 * - Weakness: fails 30 of BigCrush's 160 tests, and 146 when fed a weighted sum of x and y.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function pcg(x) {
    words[0] = x;
    pcgSteps();
    return words[0] >>> 0;
}

/**
 * Hashes two words to one, by nesting {@link pcg}.
 *
 * - Class: exact
 * - Source: Jarzynski and Olano 2020.
 * - Weakness: every row is a shift of every other; row 1733 is row 201 moved by 124 cells.
 * - Range: 32 bits
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @returns {number}
 */
export function pcg2(x, y) {
    words[0] = x;
    words[1] = y;
    pcg2Steps();
    return words[0] >>> 0;
}

/**
 * Hashes three words to one, by nesting {@link pcg}.
 *
 * - Class: exact
 * - Source: Jarzynski and Olano 2020.
 * - Weakness: every row is a shift of every other.
 * - Range: 32 bits
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @param {number} z Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function pcg3(x, y, z) {
    words[0] = x;
    words[1] = y;
    words[2] = z;
    pcg3Steps();
    return words[0] >>> 0;
}

/**
 * Hashes four words to one, by nesting {@link pcg}.
 *
 * - Class: exact
 * - Source: Jarzynski and Olano 2020.
 * - Weakness: every row is a shift of every other.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @param {number} y Its role is word, as a 32-bit integer.
 * @param {number} z Its role is word, as a 32-bit integer.
 * @param {number} w Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function pcg4(x, y, z, w) {
    words[0] = x;
    words[1] = y;
    words[2] = z;
    words[3] = w;
    pcg4Steps();
    return words[0] >>> 0;
}

/**
 * Hashes two words to two.
 *
 * - Class: exact
 * - Source: Jarzynski and Olano 2020.
 * - Weakness: fails 35 of BigCrush's 160 tests; {@link pcg3d} fails one.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @param {number} y Its role is word, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function pcg2d(x, y, out = /** @type {any} */ ([0, 0])) {
    words[0] = x;
    words[1] = y;
    pcg2dSteps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    return out;
}

/**
 * Hashes three words to three.
 *
 * - Class: exact
 * - Source: Jarzynski and Olano 2020.
 * - Weakness: its low bits ignore the inputs' high bits. Use the top bits, and do not feed it
 *   the bit patterns of floats.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @param {number} y Its role is word, as a 32-bit integer.
 * @param {number} z Its role is word, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function pcg3d(x, y, z, out = /** @type {any} */ ([0, 0, 0])) {
    words[0] = x;
    words[1] = y;
    words[2] = z;
    pcg3dSteps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    out[2] = words[2] >>> 0;
    return out;
}

/**
 * Hashes four words to four.
 *
 * - Class: exact
 * - Source: Jarzynski and Olano 2020.
 * - Weakness: as in {@link pcg3d}, its low bits ignore the inputs' high bits.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @param {number} y Its role is word, as a 32-bit integer.
 * @param {number} z Its role is word, as a 32-bit integer.
 * @param {number} w Its role is word, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z, w]
 */
export function pcg4d(x, y, z, w, out = /** @type {any} */ ([0, 0, 0, 0])) {
    words[0] = x;
    words[1] = y;
    words[2] = z;
    words[3] = w;
    pcg4dSteps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    out[2] = words[2] >>> 0;
    out[3] = words[3] >>> 0;
    return out;
}

/**
 * Hashes three words to three numbers of 16 bits.
 *
 * - Class: exact
 * - Source: Jarzynski and Olano 2020.
 * - Weakness: needs 32-bit arithmetic despite its name, and fails 41 of BigCrush's 160 tests.
 * - Range: 16 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @param {number} y Its role is word, as a 32-bit integer.
 * @param {number} z Its role is word, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function pcg3d16(x, y, z, out = /** @type {any} */ ([0, 0, 0])) {
    words[0] = x;
    words[1] = y;
    words[2] = z;
    pcg3d16Steps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    out[2] = words[2] >>> 0;
    return out;
}

/**
 * Draws a word from a PCG stream, and advances its state. The period is 2^32.
 *
 * - Class: exact
 * - Source: O'Neill 2014 (RXS-M-XS with 32 bits of state).
 * - Weakness: all states lie on one cycle, so long streams from many seeds overlap.
 * - Range: 32 bits
 *
 * @param {number} state Its role is state, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [value, state]
 */
export function pcgNext(state, out = /** @type {any} */ ([0, 0])) {
    words[0] = state;
    pcgNextSteps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    return out;
}

/**
 * Draws a word from a multiplicative generator: one multiply for each value.
 *
 * - Class: exact
 * - Source: Lehmer's generator, with O'Neill's multiplier.
 * - Weakness: a state of 0 stays at 0, and the lowest two bits never change.
 * - Range: 32 bits
 *
 * @param {number} state Its role is state, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [value, state]
 */
export function mcgNext(state, out = /** @type {any} */ ([0, 0])) {
    words[0] = state;
    mcgNextSteps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    return out;
}

/**
 * Draws a word from a linear congruential generator. The period is 2^32.
 *
 * - Class: exact
 * - Source: the generator under PCG (O'Neill 2014).
 * - Weakness: the low k bits repeat every 2^k draws, and nearby seeds give related values.
 * - Range: 32 bits
 *
 * @param {number} state Its role is state, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [value, state]
 */
export function lcgNext(state, out = /** @type {any} */ ([0, 0])) {
    words[0] = state;
    lcgNextSteps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    return out;
}

/**
 * Draws 24 bits from a linear congruential generator whose state is xorshifted at each step.
 *
 * - Class: exact
 * - Weakness: it has 23 cycles, some tiny: state 256852605 has period 2, and 3041199 has 127.
 * - Range: 24 bits
 *
 * @param {number} state Its role is state, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [value, state]
 */
export function lcgXs24Next(state, out = /** @type {any} */ ([0, 0])) {
    words[0] = state;
    lcgXs24NextSteps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    return out;
}

/**
 * Draws a float in [0, 1) from the stream of {@link lcgXs24Next}.
 *
 * - Class: exact
 * - Weakness: it has the short cycles of {@link lcgXs24Next}.
 * - Range: [0, 1)
 *
 * @param {number} state Its role is state, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [value, state]
 */
export function lcgXs24NextUnit(state, out = /** @type {any} */ ([0, 0])) {
    words[0] = state;
    lcgXs24NextUnitSteps();
    out[0] = floats[0];
    out[1] = words[1] >>> 0;
    return out;
}

/**
 * Numbers the pixels of an image row by row, to seed a stream for each.
 *
 * - Class: exact
 * - Weakness: a simple stream shows a pattern in its first value; {@link scrambleSeed} removes it.
 * - Range: 32 bits
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @param {number} width Its role is count, as a 32-bit integer.
 * @returns {number}
 */
export function pixelIndex(x, y, width) {
    words[0] = x;
    words[1] = y;
    words[2] = width;
    pixelIndexSteps();
    return words[0] >>> 0;
}

/**
 * Scatters consecutive seeds, so that their streams start far apart.
 *
 * - Class: exact
 * - Weakness: it prepares seeds, and is not tuned to be a hash.
 * - Range: 32 bits
 *
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function scrambleSeed(seed) {
    words[0] = seed;
    scrambleSeedSteps();
    return words[0] >>> 0;
}

/**
 * Hashes one word: the Wang hash of many older shaders.
 *
 * - Class: exact
 * - Source: Thomas Wang.
 * - Weakness: it mixes far less evenly than {@link lowbias32}, which costs about the same.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function wang(x) {
    words[0] = x;
    wangSteps();
    return words[0] >>> 0;
}

/**
 * Hashes one word with a cubic polynomial.
 *
 * - Class: exact
 * - Source: Inigo Quilez, Integer Hash I.
 * - Weakness: fails 112 of BigCrush's 160 tests; no bit depends on a higher input bit.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function iqint1(x) {
    words[0] = x;
    iqint1Steps();
    return words[0] >>> 0;
}

/**
 * Hashes three words to three.
 *
 * - Class: exact
 * - Source: Inigo Quilez, Integer Hash II.
 * - Weakness: fails 44 of BigCrush's 160 tests; equal inputs give equal outputs.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @param {number} y Its role is word, as a 32-bit integer.
 * @param {number} z Its role is word, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function iqint2(x, y, z, out = /** @type {any} */ ([0, 0, 0])) {
    words[0] = x;
    words[1] = y;
    words[2] = z;
    iqint2Steps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    out[2] = words[2] >>> 0;
    return out;
}

/**
 * Hashes two words to one.
 *
 * - Class: exact
 * - Source: Inigo Quilez, Integer Hash III.
 * - Weakness: fails 84 of BigCrush's 160 tests.
 * - Range: 32 bits
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @returns {number}
 */
export function iqint3(x, y) {
    words[0] = x;
    words[1] = y;
    iqint3Steps();
    return words[0] >>> 0;
}

/**
 * Hashes one word with the steps of xxHash.
 *
 * - Class: exact
 * - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
 * - Weakness: fails 22 of BigCrush's 160 tests.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function xxhash32(x) {
    words[0] = x;
    xxhash32Steps();
    return words[0] >>> 0;
}

/**
 * Hashes two words to one with the steps of xxHash.
 *
 * - Class: exact
 * - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
 * - Weakness: it starts from a weighted sum of x and y, so every row is a shift of every other.
 * - Range: 32 bits
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @returns {number}
 */
export function xxhash32_2(x, y) {
    words[0] = x;
    words[1] = y;
    xxhash32_2Steps();
    return words[0] >>> 0;
}

/**
 * Hashes three words to one with the steps of xxHash.
 *
 * - Class: exact
 * - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
 * - Weakness: it starts from a weighted sum of x and z, so a change of z only shifts x.
 * - Range: 32 bits
 *
 * @param {number} x Its role is cell, as a 32-bit integer.
 * @param {number} y Its role is cell, as a 32-bit integer.
 * @param {number} z Its role is seed, as a 32-bit integer.
 * @returns {number}
 */
export function xxhash32_3(x, y, z) {
    words[0] = x;
    words[1] = y;
    words[2] = z;
    xxhash32_3Steps();
    return words[0] >>> 0;
}

/**
 * Hashes four words to one with the steps of xxHash.
 *
 * - Class: exact
 * - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
 * - Weakness: it starts from a weighted sum of x and w, so a change of w only shifts x.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @param {number} y Its role is word, as a 32-bit integer.
 * @param {number} z Its role is word, as a 32-bit integer.
 * @param {number} w Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function xxhash32_4(x, y, z, w) {
    words[0] = x;
    words[1] = y;
    words[2] = z;
    words[3] = w;
    xxhash32_4Steps();
    return words[0] >>> 0;
}

/**
 * Hashes one word, very evenly for two multiplies. No two words give the same result.
 *
 * - Class: exact
 * - Source: Chris Wellons, hash-prospector.
 * - Weakness: 0 hashes to 0.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function lowbias32(x) {
    words[0] = x;
    lowbias32Steps();
    return words[0] >>> 0;
}

/**
 * Hashes one word as evenly as a random shuffle would. No two words give the same result.
 *
 * - Class: exact
 * - Source: Chris Wellons, hash-prospector.
 * - Weakness: 0 hashes to 0.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function triple32(x) {
    words[0] = x;
    triple32Steps();
    return words[0] >>> 0;
}

/**
 * An unrelated seed for each key: one for the trees and one for the caves, or one for each draw.
 *
 * Under one seed no two keys share a child, and under one key no two seeds do.
 *
 * - Class: exact
 * - Source: samebits, from Chris Wellons' {@link triple32}.
 * - Weakness: among 77,000 children of different seeds and keys, two are likely to be equal.
 * - Range: 32 bits
 *
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @param {number} key Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function childSeed(seed, key) {
    words[0] = seed;
    words[1] = key;
    childSeedSteps();
    return words[0] >>> 0;
}

/**
 * A seed from both words of a 64-bit number. One that fits the low word keeps its value.
 *
 * - Class: exact
 * - Source: samebits, from Chris Wellons' {@link triple32}.
 * - Weakness: among 77,000 numbers that differ in both words, two are likely to share a seed.
 * - Range: 32 bits
 *
 * @param {number} low Its role is word, as a 32-bit integer.
 * @param {number} high Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function foldSeed(low, high) {
    words[0] = low;
    words[1] = high;
    foldSeedSteps();
    return words[0] >>> 0;
}

/**
 * Philox4x32-10: four words of simulation quality from a counter and a key.
 *
 * - Class: exact
 * - Source: Salmon, Moraes, Dror and Shaw 2011.
 * - Weakness: its 20 wide multiplies are slow in WGSL, HLSL and GLSL ES 3.00, which have none.
 * - Range: 32 bits
 *
 * @param {number} a Its role is index, as a 32-bit integer.
 * @param {number} b Its role is index, as a 32-bit integer.
 * @param {number} c Its role is index, as a 32-bit integer.
 * @param {number} d Its role is index, as a 32-bit integer.
 * @param {number} k0 Its role is seed, as a 32-bit integer.
 * @param {number} k1 Its role is seed, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z, w]
 */
export function philox4x32(a, b, c, d, k0, k1, out = /** @type {any} */ ([0, 0, 0, 0])) {
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = d;
    words[4] = k0;
    words[5] = k1;
    philox4x32Steps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    out[2] = words[2] >>> 0;
    out[3] = words[3] >>> 0;
    return out;
}

/**
 * Threefry2x32-20: two words of simulation quality from a counter and a key, with no multiply.
 *
 * - Class: exact
 * - Source: Salmon, Moraes, Dror and Shaw 2011.
 * - Weakness: 20 rounds are far more than a picture needs.
 * - Range: 32 bits
 *
 * @param {number} a Its role is index, as a 32-bit integer.
 * @param {number} b Its role is index, as a 32-bit integer.
 * @param {number} k0 Its role is seed, as a 32-bit integer.
 * @param {number} k1 Its role is seed, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function threefry2x32(a, b, k0, k1, out = /** @type {any} */ ([0, 0])) {
    words[0] = a;
    words[1] = b;
    words[2] = k0;
    words[3] = k1;
    threefry2x32Steps();
    out[0] = words[0] >>> 0;
    out[1] = words[1] >>> 0;
    return out;
}

/**
 * The 32 bits of a word in reverse order. Through {@link toUnit}, the van der Corput sequence.
 *
 * - Class: exact
 * - Weakness: it spreads points evenly, and is no hash.
 * - Range: 32 bits
 *
 * @param {number} x Its role is word, as a 32-bit integer.
 * @returns {number}
 */
export function reverseBits(x) {
    words[0] = x;
    reverseBitsSteps();
    return words[0] >>> 0;
}

/**
 * Point i of n spread evenly over the unit square; rx and ry scramble the set.
 *
 * n is clamped to between 1 and 2^24, and only the low 16 bits of rx count.
 *
 * - Class: exact
 * - Source: Hammersley's point set, scrambled as in Unreal Engine.
 * - Weakness: n must be the true number of samples; fewer cover only a part of the square.
 * - Range: [0, 1)
 *
 * @param {number} i Its role is index, as a 32-bit integer.
 * @param {number} n Its role is count, as a 32-bit integer.
 * @param {number} rx Its role is seed, as a 32-bit integer.
 * @param {number} ry Its role is seed, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function hammersley(i, n, rx, ry, out = /** @type {any} */ ([0, 0])) {
    words[0] = i;
    words[1] = n;
    words[2] = rx;
    words[3] = ry;
    hammersleySteps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * Point i of an endless sequence that covers the unit square evenly at every length.
 *
 * - Class: exact
 * - Source: Martin Roberts 2018.
 * - Weakness: its points form a lattice, which can alias with a regular pattern.
 * - Range: [0, 1)
 *
 * @param {number} i Its role is index, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function r2(i, out = /** @type {any} */ ([0, 0])) {
    words[0] = i;
    r2Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * Point i of an endless, randomised Sobol sequence over the unit square: one sequence per seed.
 *
 * Each aligned run of 2^k points has one point in every box of a 2^a by 2^(k - a) grid.
 *
 * - Class: exact
 * - Source: Sobol 1967, shuffled and scrambled as in Burley 2020, with Nathan Vegdahl's hash.
 * - Weakness: it is most even when the number of samples is a power of two.
 * - Range: [0, 1)
 *
 * @param {number} i Its role is index, as a 32-bit integer.
 * @param {number} seed Its role is seed, as a 32-bit integer.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function sobol2(i, seed, out = /** @type {any} */ ([0, 0])) {
    words[0] = i;
    words[1] = seed;
    sobol2Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * Hashes one float to one in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @returns {number}
 */
export function hash11(x) {
    floats[0] = x;
    hash11Steps();
    return floats[0];
}

/**
 * Hashes two floats to one in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @returns {number}
 */
export function hash12(x, y) {
    floats[0] = x;
    floats[1] = y;
    hash12Steps();
    return floats[0];
}

/**
 * Hashes three floats to one in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @returns {number}
 */
export function hash13(x, y, z) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    hash13Steps();
    return floats[0];
}

/**
 * Hashes one float to two in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function hash21(x, out = /** @type {any} */ ([0, 0])) {
    floats[0] = x;
    hash21Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * Hashes two floats to two in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function hash22(x, y, out = /** @type {any} */ ([0, 0])) {
    floats[0] = x;
    floats[1] = y;
    hash22Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * Hashes three floats to two in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y]
 */
export function hash23(x, y, z, out = /** @type {any} */ ([0, 0])) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    hash23Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    return out;
}

/**
 * Hashes one float to three in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function hash31(x, out = /** @type {any} */ ([0, 0, 0])) {
    floats[0] = x;
    hash31Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * Hashes two floats to three in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function hash32(x, y, out = /** @type {any} */ ([0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    hash32Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * Hashes three floats to three in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function hash33(x, y, z, out = /** @type {any} */ ([0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    hash33Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

/**
 * Hashes one float to four in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z, w]
 */
export function hash41(x, out = /** @type {any} */ ([0, 0, 0, 0])) {
    floats[0] = x;
    hash41Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    out[3] = floats[3];
    return out;
}

/**
 * Hashes two floats to four in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z, w]
 */
export function hash42(x, y, out = /** @type {any} */ ([0, 0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    hash42Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    out[3] = floats[3];
    return out;
}

/**
 * Hashes three floats to four in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z, w]
 */
export function hash43(x, y, z, out = /** @type {any} */ ([0, 0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    hash43Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    out[3] = floats[3];
    return out;
}

/**
 * Hashes four floats to four in [0, 1).
 *
 * - Class: ordered
 * - Source: David Hoskins 2014, Hash without Sine.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @param {number} z Its role is position, as a float.
 * @param {number} w Its role is position, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z, w]
 */
export function hash44(x, y, z, w, out = /** @type {any} */ ([0, 0, 0, 0])) {
    floats[0] = x;
    floats[1] = y;
    floats[2] = z;
    floats[3] = w;
    hash44Steps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    out[3] = floats[3];
    return out;
}

/**
 * Hashes two floats to one in [0, 1): the snippet that circulates under the name "hash21".
 *
 * - Class: ordered
 * - Source: shader folklore.
 * - Weakness: collapses in half precision, and coarsens far from the origin.
 * - Range: [0, 1)
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @returns {number}
 */
export function classicHash(x, y) {
    floats[0] = x;
    floats[1] = y;
    classicHashSteps();
    return floats[0];
}

/**
 * The sine hash of countless shaders, here to reproduce and to diagnose them.
 *
 * - Class: unportable
 * - Source: shader folklore.
 * - Weakness: it magnifies the error of a GPU's sine 43758 times, so no two GPUs agree.
 * - Range: [0, 1]
 *
 * @param {number} x Its role is position, as a float.
 * @param {number} y Its role is position, as a float.
 * @returns {number}
 */
export function sineHash(x, y) {
    floats[0] = x;
    floats[1] = y;
    sineHashSteps();
    return floats[0];
}

/**
 * Maps a point of the unit square to a direction, so that even points give even directions.
 *
 * - Class: unportable
 * - Source: Archimedes' projection of a cylinder onto a sphere.
 * - Weakness: GPUs agree only to about 2^-11, and v must be within [0, 1].
 * - Range: [-1, 1]
 *
 * @param {number} u Its role is unit, as a float.
 * @param {number} v Its role is unit, as a float.
 * @template {{ [index: number]: number }} [T=[number, number, number]]
 * @param {T} [out] Takes the results, so that the call allocates nothing.
 * @returns {T} [x, y, z]
 */
export function sphere(u, v, out = /** @type {any} */ ([0, 0, 0])) {
    floats[0] = u;
    floats[1] = v;
    sphereSteps();
    out[0] = floats[0];
    out[1] = floats[1];
    out[2] = floats[2];
    return out;
}

// ---- Steps --------------------------------------------------------------------------------------
//
// An engine boxes the numbers that it passes to a call. So each kernel above is short enough to be
// inlined, and leaves its arguments in memory for its steps, which are written out in full.

function toUnitSteps() {
    const h = words[0];
    floats[0] = (h >>> 8) * (1.0 / 16777216.0);
}

function fromUnitSteps() {
    const u = floats[0];
    const halvings = (126 - (bits(u) >>> 23)) | 0;
    const fraction = (((bits(u) << 8) | 0x80000000) >>> Math.min(halvings >>> 0, 31)) | 0;
    const end = ((bits(u) - 0x3f800000) >>> 0) <= 0x40000000 ? (0xffffffff | 0) : 0;
    words[0] = (halvings >>> 0) < 32 ? fraction : end;
}

function toSignedSteps() {
    const h = words[0];
    floats[0] = (h >>> 8) * (1.0 / 8388608.0) - 1.0;
}

function belowSteps() {
    const h = words[0];
    const n = words[1];
    words[0] = (((h >>> 0) * (n >>> 0) - (Math.imul((h >>> 0), (n >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
}

function cellSteps() {
    const p = floats[0];
    words[0] = floorToWord(p);
}

function cellHashSteps() {
    const v = words[0];
    const v2 = words[1];
    const seed = words[2];
    const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
    const row = (Math.imul(v2, 0x9e3779b9) + key) | 0;
    let h = (v + row) | 0;
    const x = h;
    const xorshift = x ^ (x >>> 17);
    h = (Math.imul(xorshift, 0xed5ad4bb) + v2 + (key << 1)) | 0;
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 11);
    h = (Math.imul(xorshift2, 0xac4c1b51) + row) | 0;
    const x3 = h;
    const xorshift3 = x3 ^ (x3 >>> 15);
    h = Math.imul(xorshift3, 0x31848bab);
    const x4 = h;
    words[0] = x4 ^ (x4 >>> 14);
}

function cellHash3dSteps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = words[2];
    const seed = words[3];
    const sum = (v + v2 + v3 + seed) | 0;
    const x = Math.imul(sum, 0x7feb352d);
    const xorshift = x ^ (x >>> 15);
    const v4 = (xorshift + v3) | 0;
    const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
    const row = (Math.imul(v2, 0x9e3779b9) + key) | 0;
    let h = (v4 + row) | 0;
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 17);
    h = (Math.imul(xorshift2, 0xed5ad4bb) + v2 + (key << 1)) | 0;
    const x3 = h;
    const xorshift3 = x3 ^ (x3 >>> 11);
    h = (Math.imul(xorshift3, 0xac4c1b51) + row) | 0;
    const x4 = h;
    const xorshift4 = x4 ^ (x4 >>> 15);
    h = Math.imul(xorshift4, 0x31848bab);
    const x5 = h;
    words[0] = x5 ^ (x5 >>> 14);
}

function cellRandomSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const seed = words[2];
    const v = floorToWord(p);
    const v2 = floorToWord(p2);
    const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
    const row = (Math.imul(v2, 0x9e3779b9) + key) | 0;
    let h = (v + row) | 0;
    const x = h;
    const xorshift = x ^ (x >>> 17);
    h = (Math.imul(xorshift, 0xed5ad4bb) + v2 + (key << 1)) | 0;
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 11);
    h = (Math.imul(xorshift2, 0xac4c1b51) + row) | 0;
    const x3 = h;
    const xorshift3 = x3 ^ (x3 >>> 15);
    h = Math.imul(xorshift3, 0x31848bab);
    const x4 = h;
    const h2 = x4 ^ (x4 >>> 14);
    floats[0] = (h2 >>> 8) * (1.0 / 16777216.0);
}

function cellRandom3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const seed = words[3];
    const v = floorToWord(p);
    const v2 = floorToWord(p2);
    const v3 = floorToWord(p3);
    const sum = (v + v2 + v3 + seed) | 0;
    const x = Math.imul(sum, 0x7feb352d);
    const xorshift = x ^ (x >>> 15);
    const v4 = (xorshift + v3) | 0;
    const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
    const row = (Math.imul(v2, 0x9e3779b9) + key) | 0;
    let h = (v4 + row) | 0;
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 17);
    h = (Math.imul(xorshift2, 0xed5ad4bb) + v2 + (key << 1)) | 0;
    const x3 = h;
    const xorshift3 = x3 ^ (x3 >>> 11);
    h = (Math.imul(xorshift3, 0xac4c1b51) + row) | 0;
    const x4 = h;
    const xorshift4 = x4 ^ (x4 >>> 15);
    h = Math.imul(xorshift4, 0x31848bab);
    const x5 = h;
    const h2 = x5 ^ (x5 >>> 14);
    floats[0] = (h2 >>> 8) * (1.0 / 16777216.0);
}

function valueNoiseSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const seed = words[2];
    let t = 0;
    const cell = floorToWord(p);
    if (((cell + 0x00800000) >>> 0) < 0x01000000) {
        const p3 = Math.floor(p * 16777216.0) - Math.floor(p) * 16777216.0;
        t = floorToWord(p3);
    }
    let t2 = 0;
    const cell2 = floorToWord(p2);
    if (((cell2 + 0x00800000) >>> 0) < 0x01000000) {
        const p4 = Math.floor(p2 * 16777216.0) - Math.floor(p2) * 16777216.0;
        t2 = floorToWord(p4);
    }
    const x = t;
    const y = t2;
    const x1 = (cell + 1) | 0;
    const y1 = (cell2 + 1) | 0;
    const t3 = x << 8;
    const square = (((t3 >>> 0) * (t3 >>> 0) - (Math.imul((t3 >>> 0), (t3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const factor = (Math.imul(6, square >>> 4) - Math.imul(15, t3 >>> 4) + 0xa0000000) | 0;
    const operand = (((square >>> 0) * (t3 >>> 0) - (Math.imul((square >>> 0), (t3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const alongX = ((((operand >>> 0) * (factor >>> 0) - (Math.imul((operand >>> 0), (factor >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 4;
    const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
    const row = (Math.imul(cell2, 0x9e3779b9) + key) | 0;
    let h = (cell + row) | 0;
    const x2 = h;
    const xorshift = x2 ^ (x2 >>> 17);
    h = (Math.imul(xorshift, 0xed5ad4bb) + cell2 + (key << 1)) | 0;
    const x3 = h;
    const xorshift2 = x3 ^ (x3 >>> 11);
    h = (Math.imul(xorshift2, 0xac4c1b51) + row) | 0;
    const x4 = h;
    const xorshift3 = x4 ^ (x4 >>> 15);
    h = Math.imul(xorshift3, 0x31848bab);
    const x5 = h;
    let h2 = (x1 + row) | 0;
    const x6 = h2;
    const xorshift4 = x6 ^ (x6 >>> 17);
    h2 = (Math.imul(xorshift4, 0xed5ad4bb) + cell2 + (key << 1)) | 0;
    const x7 = h2;
    const xorshift5 = x7 ^ (x7 >>> 11);
    h2 = (Math.imul(xorshift5, 0xac4c1b51) + row) | 0;
    const x8 = h2;
    const xorshift6 = x8 ^ (x8 >>> 15);
    h2 = Math.imul(xorshift6, 0x31848bab);
    const x9 = h2;
    const a = x5 ^ (x5 >>> 14);
    const b = x9 ^ (x9 >>> 14);
    const difference = ((b >>> 1) + 0x80000000 - (a >>> 1)) | 0;
    const row0 = ((a >>> 1) + ((((difference >>> 0) * (alongX >>> 0) - (Math.imul((difference >>> 0), (alongX >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (alongX >>> 1))
        << 1;
    const row2 = (Math.imul(y1, 0x9e3779b9) + key) | 0;
    let h3 = (cell + row2) | 0;
    const x10 = h3;
    const xorshift7 = x10 ^ (x10 >>> 17);
    h3 = (Math.imul(xorshift7, 0xed5ad4bb) + y1 + (key << 1)) | 0;
    const x11 = h3;
    const xorshift8 = x11 ^ (x11 >>> 11);
    h3 = (Math.imul(xorshift8, 0xac4c1b51) + row2) | 0;
    const x12 = h3;
    const xorshift9 = x12 ^ (x12 >>> 15);
    h3 = Math.imul(xorshift9, 0x31848bab);
    const x13 = h3;
    let h4 = (x1 + row2) | 0;
    const x14 = h4;
    const xorshift10 = x14 ^ (x14 >>> 17);
    h4 = (Math.imul(xorshift10, 0xed5ad4bb) + y1 + (key << 1)) | 0;
    const x15 = h4;
    const xorshift11 = x15 ^ (x15 >>> 11);
    h4 = (Math.imul(xorshift11, 0xac4c1b51) + row2) | 0;
    const x16 = h4;
    const xorshift12 = x16 ^ (x16 >>> 15);
    h4 = Math.imul(xorshift12, 0x31848bab);
    const x17 = h4;
    const a2 = x13 ^ (x13 >>> 14);
    const b2 = x17 ^ (x17 >>> 14);
    const difference2 = ((b2 >>> 1) + 0x80000000 - (a2 >>> 1)) | 0;
    const row1 = ((a2 >>> 1) + ((((difference2 >>> 0) * (alongX >>> 0) - (Math.imul((difference2 >>> 0), (alongX >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (alongX >>> 1))
        << 1;
    const t4 = y << 8;
    const square2 = (((t4 >>> 0) * (t4 >>> 0) - (Math.imul((t4 >>> 0), (t4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const factor2 = (Math.imul(6, square2 >>> 4) - Math.imul(15, t4 >>> 4) + 0xa0000000) | 0;
    const operand2 = (((square2 >>> 0) * (t4 >>> 0) - (Math.imul((square2 >>> 0), (t4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const weight = ((((operand2 >>> 0) * (factor2 >>> 0) - (Math.imul((operand2 >>> 0), (factor2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 4;
    const difference3 = ((row1 >>> 1) + 0x80000000 - (row0 >>> 1)) | 0;
    const h5 = ((row0 >>> 1) + ((((difference3 >>> 0) * (weight >>> 0) - (Math.imul((difference3 >>> 0), (weight >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weight >>> 1))
        << 1;
    floats[0] = (h5 >>> 8) * (1.0 / 16777216.0);
}

function valueNoise3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const seed = words[3];
    let t = 0;
    const cell = floorToWord(p);
    if (((cell + 0x00800000) >>> 0) < 0x01000000) {
        const p4 = Math.floor(p * 16777216.0) - Math.floor(p) * 16777216.0;
        t = floorToWord(p4);
    }
    let t2 = 0;
    const cell2 = floorToWord(p2);
    if (((cell2 + 0x00800000) >>> 0) < 0x01000000) {
        const p5 = Math.floor(p2 * 16777216.0) - Math.floor(p2) * 16777216.0;
        t2 = floorToWord(p5);
    }
    let t3 = 0;
    const cell3 = floorToWord(p3);
    if (((cell3 + 0x00800000) >>> 0) < 0x01000000) {
        const p6 = Math.floor(p3 * 16777216.0) - Math.floor(p3) * 16777216.0;
        t3 = floorToWord(p6);
    }
    const x = t;
    const y = t2;
    const z = t3;
    const t4 = x << 8;
    const square = (((t4 >>> 0) * (t4 >>> 0) - (Math.imul((t4 >>> 0), (t4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const factor = (Math.imul(6, square >>> 4) - Math.imul(15, t4 >>> 4) + 0xa0000000) | 0;
    const operand = (((square >>> 0) * (t4 >>> 0) - (Math.imul((square >>> 0), (t4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const t5 = y << 8;
    const square2 = (((t5 >>> 0) * (t5 >>> 0) - (Math.imul((t5 >>> 0), (t5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const factor2 = (Math.imul(6, square2 >>> 4) - Math.imul(15, t5 >>> 4) + 0xa0000000) | 0;
    const operand2 = (((square2 >>> 0) * (t5 >>> 0) - (Math.imul((square2 >>> 0), (t5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const weights = ((((operand >>> 0) * (factor >>> 0) - (Math.imul((operand >>> 0), (factor >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 4;
    const weights2 = ((((operand2 >>> 0) * (factor2 >>> 0) - (Math.imul((operand2 >>> 0), (factor2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 4;
    const x1 = (cell + 1) | 0;
    const y1 = (cell2 + 1) | 0;
    const sum = (cell + cell2 + cell3 + seed) | 0;
    const x2 = Math.imul(sum, 0x7feb352d);
    const xorshift = x2 ^ (x2 >>> 15);
    const v = (xorshift + cell3) | 0;
    const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
    const row = (Math.imul(cell2, 0x9e3779b9) + key) | 0;
    let h = (v + row) | 0;
    const x3 = h;
    const xorshift2 = x3 ^ (x3 >>> 17);
    h = (Math.imul(xorshift2, 0xed5ad4bb) + cell2 + (key << 1)) | 0;
    const x4 = h;
    const xorshift3 = x4 ^ (x4 >>> 11);
    h = (Math.imul(xorshift3, 0xac4c1b51) + row) | 0;
    const x5 = h;
    const xorshift4 = x5 ^ (x5 >>> 15);
    h = Math.imul(xorshift4, 0x31848bab);
    const x6 = h;
    const sum2 = (x1 + cell2 + cell3 + seed) | 0;
    const x7 = Math.imul(sum2, 0x7feb352d);
    const xorshift5 = x7 ^ (x7 >>> 15);
    const v2 = (xorshift5 + cell3) | 0;
    let h2 = (v2 + row) | 0;
    const x8 = h2;
    const xorshift6 = x8 ^ (x8 >>> 17);
    h2 = (Math.imul(xorshift6, 0xed5ad4bb) + cell2 + (key << 1)) | 0;
    const x9 = h2;
    const xorshift7 = x9 ^ (x9 >>> 11);
    h2 = (Math.imul(xorshift7, 0xac4c1b51) + row) | 0;
    const x10 = h2;
    const xorshift8 = x10 ^ (x10 >>> 15);
    h2 = Math.imul(xorshift8, 0x31848bab);
    const x11 = h2;
    const a = x6 ^ (x6 >>> 14);
    const b = x11 ^ (x11 >>> 14);
    const difference = ((b >>> 1) + 0x80000000 - (a >>> 1)) | 0;
    const row0 = ((a >>> 1) + ((((difference >>> 0) * (weights >>> 0) - (Math.imul((difference >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
        << 1;
    const sum3 = (cell + y1 + cell3 + seed) | 0;
    const x12 = Math.imul(sum3, 0x7feb352d);
    const xorshift9 = x12 ^ (x12 >>> 15);
    const v3 = (xorshift9 + cell3) | 0;
    const row2 = (Math.imul(y1, 0x9e3779b9) + key) | 0;
    let h3 = (v3 + row2) | 0;
    const x13 = h3;
    const xorshift10 = x13 ^ (x13 >>> 17);
    h3 = (Math.imul(xorshift10, 0xed5ad4bb) + y1 + (key << 1)) | 0;
    const x14 = h3;
    const xorshift11 = x14 ^ (x14 >>> 11);
    h3 = (Math.imul(xorshift11, 0xac4c1b51) + row2) | 0;
    const x15 = h3;
    const xorshift12 = x15 ^ (x15 >>> 15);
    h3 = Math.imul(xorshift12, 0x31848bab);
    const x16 = h3;
    const sum4 = (x1 + y1 + cell3 + seed) | 0;
    const x17 = Math.imul(sum4, 0x7feb352d);
    const xorshift13 = x17 ^ (x17 >>> 15);
    const v4 = (xorshift13 + cell3) | 0;
    let h4 = (v4 + row2) | 0;
    const x18 = h4;
    const xorshift14 = x18 ^ (x18 >>> 17);
    h4 = (Math.imul(xorshift14, 0xed5ad4bb) + y1 + (key << 1)) | 0;
    const x19 = h4;
    const xorshift15 = x19 ^ (x19 >>> 11);
    h4 = (Math.imul(xorshift15, 0xac4c1b51) + row2) | 0;
    const x20 = h4;
    const xorshift16 = x20 ^ (x20 >>> 15);
    h4 = Math.imul(xorshift16, 0x31848bab);
    const x21 = h4;
    const a2 = x16 ^ (x16 >>> 14);
    const b2 = x21 ^ (x21 >>> 14);
    const difference2 = ((b2 >>> 1) + 0x80000000 - (a2 >>> 1)) | 0;
    const row1 = ((a2 >>> 1) + ((((difference2 >>> 0) * (weights >>> 0) - (Math.imul((difference2 >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
        << 1;
    const difference3 = ((row1 >>> 1) + 0x80000000 - (row0 >>> 1)) | 0;
    const layer0 = ((row0 >>> 1) + ((((difference3 >>> 0) * (weights2 >>> 0) - (Math.imul((difference3 >>> 0), (weights2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights2 >>> 1))
        << 1;
    const v5 = (cell3 + 1) | 0;
    const sum5 = (cell + cell2 + v5 + seed) | 0;
    const x22 = Math.imul(sum5, 0x7feb352d);
    const xorshift17 = x22 ^ (x22 >>> 15);
    const v6 = (xorshift17 + v5) | 0;
    let h5 = (v6 + row) | 0;
    const x23 = h5;
    const xorshift18 = x23 ^ (x23 >>> 17);
    h5 = (Math.imul(xorshift18, 0xed5ad4bb) + cell2 + (key << 1)) | 0;
    const x24 = h5;
    const xorshift19 = x24 ^ (x24 >>> 11);
    h5 = (Math.imul(xorshift19, 0xac4c1b51) + row) | 0;
    const x25 = h5;
    const xorshift20 = x25 ^ (x25 >>> 15);
    h5 = Math.imul(xorshift20, 0x31848bab);
    const x26 = h5;
    const sum6 = (x1 + cell2 + v5 + seed) | 0;
    const x27 = Math.imul(sum6, 0x7feb352d);
    const xorshift21 = x27 ^ (x27 >>> 15);
    const v7 = (xorshift21 + v5) | 0;
    let h6 = (v7 + row) | 0;
    const x28 = h6;
    const xorshift22 = x28 ^ (x28 >>> 17);
    h6 = (Math.imul(xorshift22, 0xed5ad4bb) + cell2 + (key << 1)) | 0;
    const x29 = h6;
    const xorshift23 = x29 ^ (x29 >>> 11);
    h6 = (Math.imul(xorshift23, 0xac4c1b51) + row) | 0;
    const x30 = h6;
    const xorshift24 = x30 ^ (x30 >>> 15);
    h6 = Math.imul(xorshift24, 0x31848bab);
    const x31 = h6;
    const a3 = x26 ^ (x26 >>> 14);
    const b3 = x31 ^ (x31 >>> 14);
    const difference4 = ((b3 >>> 1) + 0x80000000 - (a3 >>> 1)) | 0;
    const row0_2 = ((a3 >>> 1) + ((((difference4 >>> 0) * (weights >>> 0) - (Math.imul((difference4 >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
        << 1;
    const sum7 = (cell + y1 + v5 + seed) | 0;
    const x32 = Math.imul(sum7, 0x7feb352d);
    const xorshift25 = x32 ^ (x32 >>> 15);
    const v8 = (xorshift25 + v5) | 0;
    let h7 = (v8 + row2) | 0;
    const x33 = h7;
    const xorshift26 = x33 ^ (x33 >>> 17);
    h7 = (Math.imul(xorshift26, 0xed5ad4bb) + y1 + (key << 1)) | 0;
    const x34 = h7;
    const xorshift27 = x34 ^ (x34 >>> 11);
    h7 = (Math.imul(xorshift27, 0xac4c1b51) + row2) | 0;
    const x35 = h7;
    const xorshift28 = x35 ^ (x35 >>> 15);
    h7 = Math.imul(xorshift28, 0x31848bab);
    const x36 = h7;
    const sum8 = (x1 + y1 + v5 + seed) | 0;
    const x37 = Math.imul(sum8, 0x7feb352d);
    const xorshift29 = x37 ^ (x37 >>> 15);
    const v9 = (xorshift29 + v5) | 0;
    let h8 = (v9 + row2) | 0;
    const x38 = h8;
    const xorshift30 = x38 ^ (x38 >>> 17);
    h8 = (Math.imul(xorshift30, 0xed5ad4bb) + y1 + (key << 1)) | 0;
    const x39 = h8;
    const xorshift31 = x39 ^ (x39 >>> 11);
    h8 = (Math.imul(xorshift31, 0xac4c1b51) + row2) | 0;
    const x40 = h8;
    const xorshift32 = x40 ^ (x40 >>> 15);
    h8 = Math.imul(xorshift32, 0x31848bab);
    const x41 = h8;
    const a4 = x36 ^ (x36 >>> 14);
    const b4 = x41 ^ (x41 >>> 14);
    const difference5 = ((b4 >>> 1) + 0x80000000 - (a4 >>> 1)) | 0;
    const row1_2 = ((a4 >>> 1) + ((((difference5 >>> 0) * (weights >>> 0) - (Math.imul((difference5 >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
        << 1;
    const difference6 = ((row1_2 >>> 1) + 0x80000000 - (row0_2 >>> 1)) | 0;
    const layer1 = ((row0_2 >>> 1) + ((((difference6 >>> 0) * (weights2 >>> 0) - (Math.imul((difference6 >>> 0), (weights2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights2 >>> 1))
        << 1;
    const t6 = z << 8;
    const square3 = (((t6 >>> 0) * (t6 >>> 0) - (Math.imul((t6 >>> 0), (t6 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const factor3 = (Math.imul(6, square3 >>> 4) - Math.imul(15, t6 >>> 4) + 0xa0000000) | 0;
    const operand3 = (((square3 >>> 0) * (t6 >>> 0) - (Math.imul((square3 >>> 0), (t6 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const weight = ((((operand3 >>> 0) * (factor3 >>> 0) - (Math.imul((operand3 >>> 0), (factor3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 4;
    const difference7 = ((layer1 >>> 1) + 0x80000000 - (layer0 >>> 1)) | 0;
    const h9 = ((layer0 >>> 1) + ((((difference7 >>> 0) * (weight >>> 0) - (Math.imul((difference7 >>> 0), (weight >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weight >>> 1))
        << 1;
    floats[0] = (h9 >>> 8) * (1.0 / 16777216.0);
}

function mulAddSteps() {
    const a = floats[0];
    const b = floats[1];
    const c = floats[2];
    const a2 = (((bits(a) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(a) : 0;
    const b2 = (((bits(b) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(b) : 0;
    const floatDigits = (a2 << 1) === 0 ? 0 : ((a2 & 0x7fffff) + 0x800000) | 0;
    const left = floatDigits << 7;
    const floatDigits2 = (b2 << 1) === 0 ? 0 : ((b2 & 0x7fffff) + 0x800000) | 0;
    const right = floatDigits2 << 8;
    const digits = ((((left >>> 0) * (right >>> 0) - (Math.imul((left >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left, right) >>> 0, 1);
    const floatExponent = (a2 >>> 23) & 255;
    const floatExponent2 = (b2 >>> 23) & 255;
    const signedAs = a2 ^ b2;
    const exponent = (floatExponent + floatExponent2 - 156) | 0;
    const dropped = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = (signedAs & 0x80000000) | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent + top) | 0) > 0 ? word : 0;
    const a3 = digits === 0 ? 0 : normal;
    const b3 = (((bits(c) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(c) : 0;
    const larger = ((a3 << 1) >>> 0) > ((b3 << 1) >>> 0) ? a3 : b3;
    const smaller = a3 ^ b3 ^ larger;
    const floatExponent3 = (larger >>> 23) & 255;
    const floatExponent4 = (smaller >>> 23) & 255;
    const apart = Math.min((floatExponent3 - floatExponent4) >>> 0, 31);
    const floatDigits3 = (smaller << 1) === 0 ? 0 : ((smaller & 0x7fffff) + 0x800000) | 0;
    const whole = floatDigits3 << 6;
    const moved = (whole >>> apart) | Math.min((whole - ((whole >>> apart) << apart)) >>> 0, 1);
    const floatDigits4 = (larger << 1) === 0 ? 0 : ((larger & 0x7fffff) + 0x800000) | 0;
    const first = floatDigits4 << 6;
    const digits2 = ((a3 ^ b3) >>> 31) === 0 ? ((first + moved) | 0) : (first - moved) | 0;
    const exponent2 = (floatExponent3 - 29) | 0;
    const dropped2 = (digits2 >>> 0) > 0xffffff ? 8 : 0;
    const top2 = (((bits((digits2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned2 = digits2 << ((30 - top2) & 31);
    const rounded2 = (aligned2 + 0x3f + ((aligned2 >>> 7) & 1)) >>> 7;
    const magnitude2 = ((Math.min((exponent2 + top2 - 1) >>> 0, 255) << 23) + rounded2) | 0;
    const word2 = (larger & 0x80000000) | Math.min(magnitude2 >>> 0, 0x7f7fffff);
    const normal2 = ((exponent2 + top2) | 0) > 0 ? word2 : 0;
    const floatAdd = digits2 === 0 ? 0 : normal2;
    floats[0] = fromBits(floatAdd >>> 0);
}

function scaleSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const factor = floats[2];
    const by = (((bits(factor) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(factor) : 0;
    const a = (((bits(p) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p) : 0;
    const floatDigits = (a << 1) === 0 ? 0 : ((a & 0x7fffff) + 0x800000) | 0;
    const left = floatDigits << 7;
    const floatDigits2 = (by << 1) === 0 ? 0 : ((by & 0x7fffff) + 0x800000) | 0;
    const right = floatDigits2 << 8;
    const digits = ((((left >>> 0) * (right >>> 0) - (Math.imul((left >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left, right) >>> 0, 1);
    const floatExponent = (a >>> 23) & 255;
    const floatExponent2 = (by >>> 23) & 255;
    const signedAs = a ^ by;
    const exponent = (floatExponent + floatExponent2 - 156) | 0;
    const dropped = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = (signedAs & 0x80000000) | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent + top) | 0) > 0 ? word : 0;
    const floatMul = digits === 0 ? 0 : normal;
    const a2 = (((bits(p2) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p2) : 0;
    const floatDigits3 = (a2 << 1) === 0 ? 0 : ((a2 & 0x7fffff) + 0x800000) | 0;
    const left2 = floatDigits3 << 7;
    const digits2 = ((((left2 >>> 0) * (right >>> 0) - (Math.imul((left2 >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left2, right) >>> 0, 1);
    const floatExponent3 = (a2 >>> 23) & 255;
    const signedAs2 = a2 ^ by;
    const exponent2 = (floatExponent3 + floatExponent2 - 156) | 0;
    const dropped2 = (digits2 >>> 0) > 0xffffff ? 8 : 0;
    const top2 = (((bits((digits2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned2 = digits2 << ((30 - top2) & 31);
    const rounded2 = (aligned2 + 0x3f + ((aligned2 >>> 7) & 1)) >>> 7;
    const magnitude2 = ((Math.min((exponent2 + top2 - 1) >>> 0, 255) << 23) + rounded2) | 0;
    const word2 = (signedAs2 & 0x80000000) | Math.min(magnitude2 >>> 0, 0x7f7fffff);
    const normal2 = ((exponent2 + top2) | 0) > 0 ? word2 : 0;
    const floatMul2 = digits2 === 0 ? 0 : normal2;
    floats[0] = fromBits(floatMul >>> 0);
    floats[1] = fromBits(floatMul2 >>> 0);
}

function scale3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const factor = floats[3];
    const by = (((bits(factor) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(factor) : 0;
    const a = (((bits(p) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p) : 0;
    const floatDigits = (a << 1) === 0 ? 0 : ((a & 0x7fffff) + 0x800000) | 0;
    const left = floatDigits << 7;
    const floatDigits2 = (by << 1) === 0 ? 0 : ((by & 0x7fffff) + 0x800000) | 0;
    const right = floatDigits2 << 8;
    const digits = ((((left >>> 0) * (right >>> 0) - (Math.imul((left >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left, right) >>> 0, 1);
    const floatExponent = (a >>> 23) & 255;
    const floatExponent2 = (by >>> 23) & 255;
    const signedAs = a ^ by;
    const exponent = (floatExponent + floatExponent2 - 156) | 0;
    const dropped = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = (signedAs & 0x80000000) | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent + top) | 0) > 0 ? word : 0;
    const floatMul = digits === 0 ? 0 : normal;
    const a2 = (((bits(p2) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p2) : 0;
    const floatDigits3 = (a2 << 1) === 0 ? 0 : ((a2 & 0x7fffff) + 0x800000) | 0;
    const left2 = floatDigits3 << 7;
    const digits2 = ((((left2 >>> 0) * (right >>> 0) - (Math.imul((left2 >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left2, right) >>> 0, 1);
    const floatExponent3 = (a2 >>> 23) & 255;
    const signedAs2 = a2 ^ by;
    const exponent2 = (floatExponent3 + floatExponent2 - 156) | 0;
    const dropped2 = (digits2 >>> 0) > 0xffffff ? 8 : 0;
    const top2 = (((bits((digits2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned2 = digits2 << ((30 - top2) & 31);
    const rounded2 = (aligned2 + 0x3f + ((aligned2 >>> 7) & 1)) >>> 7;
    const magnitude2 = ((Math.min((exponent2 + top2 - 1) >>> 0, 255) << 23) + rounded2) | 0;
    const word2 = (signedAs2 & 0x80000000) | Math.min(magnitude2 >>> 0, 0x7f7fffff);
    const normal2 = ((exponent2 + top2) | 0) > 0 ? word2 : 0;
    const floatMul2 = digits2 === 0 ? 0 : normal2;
    const xy = fromBits(floatMul >>> 0);
    const xy2 = fromBits(floatMul2 >>> 0);
    const a3 = (((bits(p3) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p3) : 0;
    const floatDigits4 = (a3 << 1) === 0 ? 0 : ((a3 & 0x7fffff) + 0x800000) | 0;
    const left3 = floatDigits4 << 7;
    const digits3 = ((((left3 >>> 0) * (right >>> 0) - (Math.imul((left3 >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left3, right) >>> 0, 1);
    const floatExponent4 = (a3 >>> 23) & 255;
    const signedAs3 = a3 ^ by;
    const exponent3 = (floatExponent4 + floatExponent2 - 156) | 0;
    const dropped3 = (digits3 >>> 0) > 0xffffff ? 8 : 0;
    const top3 = (((bits((digits3 >>> dropped3) & 0xffffff) >>> 23) & 255) - 127 + dropped3) | 0;
    const aligned3 = digits3 << ((30 - top3) & 31);
    const rounded3 = (aligned3 + 0x3f + ((aligned3 >>> 7) & 1)) >>> 7;
    const magnitude3 = ((Math.min((exponent3 + top3 - 1) >>> 0, 255) << 23) + rounded3) | 0;
    const word3 = (signedAs3 & 0x80000000) | Math.min(magnitude3 >>> 0, 0x7f7fffff);
    const normal3 = ((exponent3 + top3) | 0) > 0 ? word3 : 0;
    const floatMul3 = digits3 === 0 ? 0 : normal3;
    floats[0] = xy;
    floats[1] = xy2;
    floats[2] = fromBits(floatMul3 >>> 0);
}

function mixSteps() {
    const a = floats[0];
    const b = floats[1];
    const t = floats[2];
    const b2 = (((bits(t) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(t) : 0;
    const b3 = b2 ^ 0x80000000;
    const larger = ((0x3f800000 << 1) >>> 0) > ((b3 << 1) >>> 0) ? 0x3f800000 : b3;
    const smaller = 0x3f800000 ^ b3 ^ larger;
    const floatExponent = (larger >>> 23) & 255;
    const floatExponent2 = (smaller >>> 23) & 255;
    const apart = Math.min((floatExponent - floatExponent2) >>> 0, 31);
    const floatDigits = (smaller << 1) === 0 ? 0 : ((smaller & 0x7fffff) + 0x800000) | 0;
    const whole = floatDigits << 6;
    const moved = (whole >>> apart) | Math.min((whole - ((whole >>> apart) << apart)) >>> 0, 1);
    const floatDigits2 = (larger << 1) === 0 ? 0 : ((larger & 0x7fffff) + 0x800000) | 0;
    const first = floatDigits2 << 6;
    const digits = ((0x3f800000 ^ b3) >>> 31) === 0 ? ((first + moved) | 0) : (first - moved) | 0;
    const exponent = (floatExponent - 29) | 0;
    const dropped = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = (larger & 0x80000000) | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent + top) | 0) > 0 ? word : 0;
    const a2 = (((bits(a) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(a) : 0;
    const b4 = digits === 0 ? 0 : normal;
    const floatDigits3 = (a2 << 1) === 0 ? 0 : ((a2 & 0x7fffff) + 0x800000) | 0;
    const left = floatDigits3 << 7;
    const floatDigits4 = (b4 << 1) === 0 ? 0 : ((b4 & 0x7fffff) + 0x800000) | 0;
    const right = floatDigits4 << 8;
    const digits2 = ((((left >>> 0) * (right >>> 0) - (Math.imul((left >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left, right) >>> 0, 1);
    const floatExponent3 = (a2 >>> 23) & 255;
    const floatExponent4 = (b4 >>> 23) & 255;
    const signedAs = a2 ^ b4;
    const exponent2 = (floatExponent3 + floatExponent4 - 156) | 0;
    const dropped2 = (digits2 >>> 0) > 0xffffff ? 8 : 0;
    const top2 = (((bits((digits2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned2 = digits2 << ((30 - top2) & 31);
    const rounded2 = (aligned2 + 0x3f + ((aligned2 >>> 7) & 1)) >>> 7;
    const magnitude2 = ((Math.min((exponent2 + top2 - 1) >>> 0, 255) << 23) + rounded2) | 0;
    const word2 = (signedAs & 0x80000000) | Math.min(magnitude2 >>> 0, 0x7f7fffff);
    const normal2 = ((exponent2 + top2) | 0) > 0 ? word2 : 0;
    const ofA = digits2 === 0 ? 0 : normal2;
    const a3 = (((bits(b) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(b) : 0;
    const floatDigits5 = (a3 << 1) === 0 ? 0 : ((a3 & 0x7fffff) + 0x800000) | 0;
    const left2 = floatDigits5 << 7;
    const floatDigits6 = (b2 << 1) === 0 ? 0 : ((b2 & 0x7fffff) + 0x800000) | 0;
    const right2 = floatDigits6 << 8;
    const digits3 = ((((left2 >>> 0) * (right2 >>> 0) - (Math.imul((left2 >>> 0), (right2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left2, right2) >>> 0, 1);
    const floatExponent5 = (a3 >>> 23) & 255;
    const floatExponent6 = (b2 >>> 23) & 255;
    const signedAs2 = a3 ^ b2;
    const exponent3 = (floatExponent5 + floatExponent6 - 156) | 0;
    const dropped3 = (digits3 >>> 0) > 0xffffff ? 8 : 0;
    const top3 = (((bits((digits3 >>> dropped3) & 0xffffff) >>> 23) & 255) - 127 + dropped3) | 0;
    const aligned3 = digits3 << ((30 - top3) & 31);
    const rounded3 = (aligned3 + 0x3f + ((aligned3 >>> 7) & 1)) >>> 7;
    const magnitude3 = ((Math.min((exponent3 + top3 - 1) >>> 0, 255) << 23) + rounded3) | 0;
    const word3 = (signedAs2 & 0x80000000) | Math.min(magnitude3 >>> 0, 0x7f7fffff);
    const normal3 = ((exponent3 + top3) | 0) > 0 ? word3 : 0;
    const b5 = digits3 === 0 ? 0 : normal3;
    const larger2 = ((ofA << 1) >>> 0) > ((b5 << 1) >>> 0) ? ofA : b5;
    const smaller2 = ofA ^ b5 ^ larger2;
    const floatExponent7 = (larger2 >>> 23) & 255;
    const floatExponent8 = (smaller2 >>> 23) & 255;
    const apart2 = Math.min((floatExponent7 - floatExponent8) >>> 0, 31);
    const floatDigits7 = (smaller2 << 1) === 0 ? 0 : ((smaller2 & 0x7fffff) + 0x800000) | 0;
    const whole2 = floatDigits7 << 6;
    const moved2 = (whole2 >>> apart2)
        | Math.min((whole2 - ((whole2 >>> apart2) << apart2)) >>> 0, 1);
    const floatDigits8 = (larger2 << 1) === 0 ? 0 : ((larger2 & 0x7fffff) + 0x800000) | 0;
    const first2 = floatDigits8 << 6;
    const digits4 = ((ofA ^ b5) >>> 31) === 0 ? ((first2 + moved2) | 0) : (first2 - moved2) | 0;
    const exponent4 = (floatExponent7 - 29) | 0;
    const dropped4 = (digits4 >>> 0) > 0xffffff ? 8 : 0;
    const top4 = (((bits((digits4 >>> dropped4) & 0xffffff) >>> 23) & 255) - 127 + dropped4) | 0;
    const aligned4 = digits4 << ((30 - top4) & 31);
    const rounded4 = (aligned4 + 0x3f + ((aligned4 >>> 7) & 1)) >>> 7;
    const magnitude4 = ((Math.min((exponent4 + top4 - 1) >>> 0, 255) << 23) + rounded4) | 0;
    const word4 = (larger2 & 0x80000000) | Math.min(magnitude4 >>> 0, 0x7f7fffff);
    const normal4 = ((exponent4 + top4) | 0) > 0 ? word4 : 0;
    const floatAdd = digits4 === 0 ? 0 : normal4;
    floats[0] = fromBits(floatAdd >>> 0);
}

function remapSteps() {
    const x = floats[0];
    const low = floats[1];
    const high = floats[2];
    const newLow = floats[3];
    const newHigh = floats[4];
    const start = (((bits(low) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(low) : 0;
    const a = (((bits(x) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(x) : 0;
    const b = start ^ 0x80000000;
    const larger = ((a << 1) >>> 0) > ((b << 1) >>> 0) ? a : b;
    const smaller = a ^ b ^ larger;
    const floatExponent = (larger >>> 23) & 255;
    const floatExponent2 = (smaller >>> 23) & 255;
    const apart = Math.min((floatExponent - floatExponent2) >>> 0, 31);
    const floatDigits = (smaller << 1) === 0 ? 0 : ((smaller & 0x7fffff) + 0x800000) | 0;
    const whole = floatDigits << 6;
    const moved = (whole >>> apart) | Math.min((whole - ((whole >>> apart) << apart)) >>> 0, 1);
    const floatDigits2 = (larger << 1) === 0 ? 0 : ((larger & 0x7fffff) + 0x800000) | 0;
    const first = floatDigits2 << 6;
    const digits = ((a ^ b) >>> 31) === 0 ? ((first + moved) | 0) : (first - moved) | 0;
    const exponent = (floatExponent - 29) | 0;
    const dropped = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = (larger & 0x80000000) | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent + top) | 0) > 0 ? word : 0;
    const a2 = (((bits(high) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(high) : 0;
    const larger2 = ((a2 << 1) >>> 0) > ((b << 1) >>> 0) ? a2 : b;
    const smaller2 = a2 ^ b ^ larger2;
    const floatExponent3 = (larger2 >>> 23) & 255;
    const floatExponent4 = (smaller2 >>> 23) & 255;
    const apart2 = Math.min((floatExponent3 - floatExponent4) >>> 0, 31);
    const floatDigits3 = (smaller2 << 1) === 0 ? 0 : ((smaller2 & 0x7fffff) + 0x800000) | 0;
    const whole2 = floatDigits3 << 6;
    const moved2 = (whole2 >>> apart2)
        | Math.min((whole2 - ((whole2 >>> apart2) << apart2)) >>> 0, 1);
    const floatDigits4 = (larger2 << 1) === 0 ? 0 : ((larger2 & 0x7fffff) + 0x800000) | 0;
    const first2 = floatDigits4 << 6;
    const digits2 = ((a2 ^ b) >>> 31) === 0 ? ((first2 + moved2) | 0) : (first2 - moved2) | 0;
    const exponent2 = (floatExponent3 - 29) | 0;
    const dropped2 = (digits2 >>> 0) > 0xffffff ? 8 : 0;
    const top2 = (((bits((digits2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned2 = digits2 << ((30 - top2) & 31);
    const rounded2 = (aligned2 + 0x3f + ((aligned2 >>> 7) & 1)) >>> 7;
    const magnitude2 = ((Math.min((exponent2 + top2 - 1) >>> 0, 255) << 23) + rounded2) | 0;
    const word2 = (larger2 & 0x80000000) | Math.min(magnitude2 >>> 0, 0x7f7fffff);
    const normal2 = ((exponent2 + top2) | 0) > 0 ? word2 : 0;
    const a3 = digits === 0 ? 0 : normal;
    const b2 = digits2 === 0 ? 0 : normal2;
    const floatDigits5 = (b2 << 1) === 0 ? 0 : ((b2 & 0x7fffff) + 0x800000) | 0;
    const divisor = Math.max(floatDigits5, 0x800000);
    const floatDigits6 = (a3 << 1) === 0 ? 0 : ((a3 & 0x7fffff) + 0x800000) | 0;
    const first3 = floatDigits6 << 7;
    const second = ((first3 >>> 0) % divisor) << 7;
    const third = ((second >>> 0) % divisor) << 7;
    const fourth = ((third >>> 0) % divisor) << 7;
    const high2 = (((((first3 >>> 0) / divisor) | 0) << 21) + ((((second >>> 0) / divisor) | 0) << 14))
        | 0;
    const digits3 = (high2 + ((((third >>> 0) / divisor) | 0) << 7) + (((fourth >>> 0) / divisor) | 0))
        | Math.min(((fourth >>> 0) % divisor) | 0, 1);
    const floatExponent5 = (a3 >>> 23) & 255;
    const floatExponent6 = (b2 >>> 23) & 255;
    const exponent3 = b2 === 0 ? 255 : (floatExponent5 - floatExponent6 + 99) | 0;
    const signedAs = a3 ^ b2;
    const dropped3 = (digits3 >>> 0) > 0xffffff ? 8 : 0;
    const top3 = (((bits((digits3 >>> dropped3) & 0xffffff) >>> 23) & 255) - 127 + dropped3) | 0;
    const aligned3 = digits3 << ((30 - top3) & 31);
    const rounded3 = (aligned3 + 0x3f + ((aligned3 >>> 7) & 1)) >>> 7;
    const magnitude3 = ((Math.min((exponent3 + top3 - 1) >>> 0, 255) << 23) + rounded3) | 0;
    const word3 = (signedAs & 0x80000000) | Math.min(magnitude3 >>> 0, 0x7f7fffff);
    const normal3 = ((exponent3 + top3) | 0) > 0 ? word3 : 0;
    const wayBetween = digits3 === 0 ? 0 : normal3;
    const t = fromBits(wayBetween >>> 0);
    const b3 = (((bits(t) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(t) : 0;
    const b4 = b3 ^ 0x80000000;
    const larger3 = ((0x3f800000 << 1) >>> 0) > ((b4 << 1) >>> 0) ? 0x3f800000 : b4;
    const smaller3 = 0x3f800000 ^ b4 ^ larger3;
    const floatExponent7 = (larger3 >>> 23) & 255;
    const floatExponent8 = (smaller3 >>> 23) & 255;
    const apart3 = Math.min((floatExponent7 - floatExponent8) >>> 0, 31);
    const floatDigits7 = (smaller3 << 1) === 0 ? 0 : ((smaller3 & 0x7fffff) + 0x800000) | 0;
    const whole3 = floatDigits7 << 6;
    const moved3 = (whole3 >>> apart3)
        | Math.min((whole3 - ((whole3 >>> apart3) << apart3)) >>> 0, 1);
    const floatDigits8 = (larger3 << 1) === 0 ? 0 : ((larger3 & 0x7fffff) + 0x800000) | 0;
    const first4 = floatDigits8 << 6;
    const digits4 = ((0x3f800000 ^ b4) >>> 31) === 0 ? ((first4 + moved3) | 0) : (first4 - moved3) | 0;
    const exponent4 = (floatExponent7 - 29) | 0;
    const dropped4 = (digits4 >>> 0) > 0xffffff ? 8 : 0;
    const top4 = (((bits((digits4 >>> dropped4) & 0xffffff) >>> 23) & 255) - 127 + dropped4) | 0;
    const aligned4 = digits4 << ((30 - top4) & 31);
    const rounded4 = (aligned4 + 0x3f + ((aligned4 >>> 7) & 1)) >>> 7;
    const magnitude4 = ((Math.min((exponent4 + top4 - 1) >>> 0, 255) << 23) + rounded4) | 0;
    const word4 = (larger3 & 0x80000000) | Math.min(magnitude4 >>> 0, 0x7f7fffff);
    const normal4 = ((exponent4 + top4) | 0) > 0 ? word4 : 0;
    const a4 = (((bits(newLow) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(newLow) : 0;
    const b5 = digits4 === 0 ? 0 : normal4;
    const floatDigits9 = (a4 << 1) === 0 ? 0 : ((a4 & 0x7fffff) + 0x800000) | 0;
    const left = floatDigits9 << 7;
    const floatDigits10 = (b5 << 1) === 0 ? 0 : ((b5 & 0x7fffff) + 0x800000) | 0;
    const right = floatDigits10 << 8;
    const digits5 = ((((left >>> 0) * (right >>> 0) - (Math.imul((left >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left, right) >>> 0, 1);
    const floatExponent9 = (a4 >>> 23) & 255;
    const floatExponent10 = (b5 >>> 23) & 255;
    const signedAs2 = a4 ^ b5;
    const exponent5 = (floatExponent9 + floatExponent10 - 156) | 0;
    const dropped5 = (digits5 >>> 0) > 0xffffff ? 8 : 0;
    const top5 = (((bits((digits5 >>> dropped5) & 0xffffff) >>> 23) & 255) - 127 + dropped5) | 0;
    const aligned5 = digits5 << ((30 - top5) & 31);
    const rounded5 = (aligned5 + 0x3f + ((aligned5 >>> 7) & 1)) >>> 7;
    const magnitude5 = ((Math.min((exponent5 + top5 - 1) >>> 0, 255) << 23) + rounded5) | 0;
    const word5 = (signedAs2 & 0x80000000) | Math.min(magnitude5 >>> 0, 0x7f7fffff);
    const normal5 = ((exponent5 + top5) | 0) > 0 ? word5 : 0;
    const ofA = digits5 === 0 ? 0 : normal5;
    const a5 = (((bits(newHigh) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(newHigh) : 0;
    const floatDigits11 = (a5 << 1) === 0 ? 0 : ((a5 & 0x7fffff) + 0x800000) | 0;
    const left2 = floatDigits11 << 7;
    const floatDigits12 = (b3 << 1) === 0 ? 0 : ((b3 & 0x7fffff) + 0x800000) | 0;
    const right2 = floatDigits12 << 8;
    const digits6 = ((((left2 >>> 0) * (right2 >>> 0) - (Math.imul((left2 >>> 0), (right2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left2, right2) >>> 0, 1);
    const floatExponent11 = (a5 >>> 23) & 255;
    const floatExponent12 = (b3 >>> 23) & 255;
    const signedAs3 = a5 ^ b3;
    const exponent6 = (floatExponent11 + floatExponent12 - 156) | 0;
    const dropped6 = (digits6 >>> 0) > 0xffffff ? 8 : 0;
    const top6 = (((bits((digits6 >>> dropped6) & 0xffffff) >>> 23) & 255) - 127 + dropped6) | 0;
    const aligned6 = digits6 << ((30 - top6) & 31);
    const rounded6 = (aligned6 + 0x3f + ((aligned6 >>> 7) & 1)) >>> 7;
    const magnitude6 = ((Math.min((exponent6 + top6 - 1) >>> 0, 255) << 23) + rounded6) | 0;
    const word6 = (signedAs3 & 0x80000000) | Math.min(magnitude6 >>> 0, 0x7f7fffff);
    const normal6 = ((exponent6 + top6) | 0) > 0 ? word6 : 0;
    const b6 = digits6 === 0 ? 0 : normal6;
    const larger4 = ((ofA << 1) >>> 0) > ((b6 << 1) >>> 0) ? ofA : b6;
    const smaller4 = ofA ^ b6 ^ larger4;
    const floatExponent13 = (larger4 >>> 23) & 255;
    const floatExponent14 = (smaller4 >>> 23) & 255;
    const apart4 = Math.min((floatExponent13 - floatExponent14) >>> 0, 31);
    const floatDigits13 = (smaller4 << 1) === 0 ? 0 : ((smaller4 & 0x7fffff) + 0x800000) | 0;
    const whole4 = floatDigits13 << 6;
    const moved4 = (whole4 >>> apart4)
        | Math.min((whole4 - ((whole4 >>> apart4) << apart4)) >>> 0, 1);
    const floatDigits14 = (larger4 << 1) === 0 ? 0 : ((larger4 & 0x7fffff) + 0x800000) | 0;
    const first5 = floatDigits14 << 6;
    const digits7 = ((ofA ^ b6) >>> 31) === 0 ? ((first5 + moved4) | 0) : (first5 - moved4) | 0;
    const exponent7 = (floatExponent13 - 29) | 0;
    const dropped7 = (digits7 >>> 0) > 0xffffff ? 8 : 0;
    const top7 = (((bits((digits7 >>> dropped7) & 0xffffff) >>> 23) & 255) - 127 + dropped7) | 0;
    const aligned7 = digits7 << ((30 - top7) & 31);
    const rounded7 = (aligned7 + 0x3f + ((aligned7 >>> 7) & 1)) >>> 7;
    const magnitude7 = ((Math.min((exponent7 + top7 - 1) >>> 0, 255) << 23) + rounded7) | 0;
    const word7 = (larger4 & 0x80000000) | Math.min(magnitude7 >>> 0, 0x7f7fffff);
    const normal7 = ((exponent7 + top7) | 0) > 0 ? word7 : 0;
    const floatAdd = digits7 === 0 ? 0 : normal7;
    floats[0] = fromBits(floatAdd >>> 0);
}

function smoothstepSteps() {
    const low = floats[0];
    const high = floats[1];
    const x = floats[2];
    const start = (((bits(low) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(low) : 0;
    const a = (((bits(x) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(x) : 0;
    const b = start ^ 0x80000000;
    const larger = ((a << 1) >>> 0) > ((b << 1) >>> 0) ? a : b;
    const smaller = a ^ b ^ larger;
    const floatExponent = (larger >>> 23) & 255;
    const floatExponent2 = (smaller >>> 23) & 255;
    const apart = Math.min((floatExponent - floatExponent2) >>> 0, 31);
    const floatDigits = (smaller << 1) === 0 ? 0 : ((smaller & 0x7fffff) + 0x800000) | 0;
    const whole = floatDigits << 6;
    const moved = (whole >>> apart) | Math.min((whole - ((whole >>> apart) << apart)) >>> 0, 1);
    const floatDigits2 = (larger << 1) === 0 ? 0 : ((larger & 0x7fffff) + 0x800000) | 0;
    const first = floatDigits2 << 6;
    const digits = ((a ^ b) >>> 31) === 0 ? ((first + moved) | 0) : (first - moved) | 0;
    const exponent = (floatExponent - 29) | 0;
    const dropped = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = (larger & 0x80000000) | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent + top) | 0) > 0 ? word : 0;
    const a2 = (((bits(high) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(high) : 0;
    const larger2 = ((a2 << 1) >>> 0) > ((b << 1) >>> 0) ? a2 : b;
    const smaller2 = a2 ^ b ^ larger2;
    const floatExponent3 = (larger2 >>> 23) & 255;
    const floatExponent4 = (smaller2 >>> 23) & 255;
    const apart2 = Math.min((floatExponent3 - floatExponent4) >>> 0, 31);
    const floatDigits3 = (smaller2 << 1) === 0 ? 0 : ((smaller2 & 0x7fffff) + 0x800000) | 0;
    const whole2 = floatDigits3 << 6;
    const moved2 = (whole2 >>> apart2)
        | Math.min((whole2 - ((whole2 >>> apart2) << apart2)) >>> 0, 1);
    const floatDigits4 = (larger2 << 1) === 0 ? 0 : ((larger2 & 0x7fffff) + 0x800000) | 0;
    const first2 = floatDigits4 << 6;
    const digits2 = ((a2 ^ b) >>> 31) === 0 ? ((first2 + moved2) | 0) : (first2 - moved2) | 0;
    const exponent2 = (floatExponent3 - 29) | 0;
    const dropped2 = (digits2 >>> 0) > 0xffffff ? 8 : 0;
    const top2 = (((bits((digits2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned2 = digits2 << ((30 - top2) & 31);
    const rounded2 = (aligned2 + 0x3f + ((aligned2 >>> 7) & 1)) >>> 7;
    const magnitude2 = ((Math.min((exponent2 + top2 - 1) >>> 0, 255) << 23) + rounded2) | 0;
    const word2 = (larger2 & 0x80000000) | Math.min(magnitude2 >>> 0, 0x7f7fffff);
    const normal2 = ((exponent2 + top2) | 0) > 0 ? word2 : 0;
    const a3 = digits === 0 ? 0 : normal;
    const b2 = digits2 === 0 ? 0 : normal2;
    const floatDigits5 = (b2 << 1) === 0 ? 0 : ((b2 & 0x7fffff) + 0x800000) | 0;
    const divisor = Math.max(floatDigits5, 0x800000);
    const floatDigits6 = (a3 << 1) === 0 ? 0 : ((a3 & 0x7fffff) + 0x800000) | 0;
    const first3 = floatDigits6 << 7;
    const second = ((first3 >>> 0) % divisor) << 7;
    const third = ((second >>> 0) % divisor) << 7;
    const fourth = ((third >>> 0) % divisor) << 7;
    const high2 = (((((first3 >>> 0) / divisor) | 0) << 21) + ((((second >>> 0) / divisor) | 0) << 14))
        | 0;
    const digits3 = (high2 + ((((third >>> 0) / divisor) | 0) << 7) + (((fourth >>> 0) / divisor) | 0))
        | Math.min(((fourth >>> 0) % divisor) | 0, 1);
    const floatExponent5 = (a3 >>> 23) & 255;
    const floatExponent6 = (b2 >>> 23) & 255;
    const exponent3 = b2 === 0 ? 255 : (floatExponent5 - floatExponent6 + 99) | 0;
    const signedAs = a3 ^ b2;
    const dropped3 = (digits3 >>> 0) > 0xffffff ? 8 : 0;
    const top3 = (((bits((digits3 >>> dropped3) & 0xffffff) >>> 23) & 255) - 127 + dropped3) | 0;
    const aligned3 = digits3 << ((30 - top3) & 31);
    const rounded3 = (aligned3 + 0x3f + ((aligned3 >>> 7) & 1)) >>> 7;
    const magnitude3 = ((Math.min((exponent3 + top3 - 1) >>> 0, 255) << 23) + rounded3) | 0;
    const word3 = (signedAs & 0x80000000) | Math.min(magnitude3 >>> 0, 0x7f7fffff);
    const normal3 = ((exponent3 + top3) | 0) > 0 ? word3 : 0;
    const a4 = digits3 === 0 ? 0 : normal3;
    const t = (a4 >>> 31) === 0 ? Math.min(a4 >>> 0, 0x3f800000) : 0;
    const floatDigits7 = (t << 1) === 0 ? 0 : ((t & 0x7fffff) + 0x800000) | 0;
    const left = floatDigits7 << 7;
    const right = floatDigits7 << 8;
    const digits4 = ((((left >>> 0) * (right >>> 0) - (Math.imul((left >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left, right) >>> 0, 1);
    const floatExponent7 = (t >> 23) & 255;
    const signedAs2 = t ^ t;
    const exponent4 = (floatExponent7 + floatExponent7 - 156) | 0;
    const dropped4 = (digits4 >>> 0) > 0xffffff ? 8 : 0;
    const top4 = (((bits((digits4 >>> dropped4) & 0xffffff) >>> 23) & 255) - 127 + dropped4) | 0;
    const aligned4 = digits4 << ((30 - top4) & 31);
    const rounded4 = (aligned4 + 0x3f + ((aligned4 >>> 7) & 1)) >>> 7;
    const magnitude4 = ((Math.min((exponent4 + top4 - 1) >>> 0, 255) << 23) + rounded4) | 0;
    const word4 = (signedAs2 & 0x80000000) | Math.min(magnitude4 >>> 0, 0x7f7fffff);
    const normal4 = ((exponent4 + top4) | 0) > 0 ? word4 : 0;
    const larger3 = ((t << 1) >>> 0) > ((t << 1) >>> 0) ? t : t;
    const smaller3 = t ^ t ^ larger3;
    const floatExponent8 = (larger3 >> 23) & 255;
    const floatExponent9 = (smaller3 >>> 23) & 255;
    const apart3 = Math.min((floatExponent8 - floatExponent9) >>> 0, 31);
    const floatDigits8 = (smaller3 << 1) === 0 ? 0 : ((smaller3 & 0x7fffff) + 0x800000) | 0;
    const whole3 = floatDigits8 << 6;
    const moved3 = (whole3 >>> apart3)
        | Math.min((whole3 - ((whole3 >>> apart3) << apart3)) >>> 0, 1);
    const floatDigits9 = (larger3 << 1) === 0 ? 0 : ((larger3 & 0x7fffff) + 0x800000) | 0;
    const first4 = floatDigits9 << 6;
    const digits5 = ((t ^ t) >>> 31) === 0 ? ((first4 + moved3) | 0) : (first4 - moved3) | 0;
    const exponent5 = (floatExponent8 - 29) | 0;
    const dropped5 = (digits5 >>> 0) > 0xffffff ? 8 : 0;
    const top5 = (((bits((digits5 >>> dropped5) & 0xffffff) >>> 23) & 255) - 127 + dropped5) | 0;
    const aligned5 = digits5 << ((30 - top5) & 31);
    const rounded5 = (aligned5 + 0x3f + ((aligned5 >>> 7) & 1)) >>> 7;
    const magnitude5 = ((Math.min((exponent5 + top5 - 1) >>> 0, 255) << 23) + rounded5) | 0;
    const word5 = (larger3 & 0x80000000) | Math.min(magnitude5 >>> 0, 0x7f7fffff);
    const normal5 = ((exponent5 + top5) | 0) > 0 ? word5 : 0;
    const b3 = digits5 === 0 ? 0 : normal5;
    const b4 = b3 ^ 0x80000000;
    const larger4 = ((0x40400000 << 1) >>> 0) > ((b4 << 1) >>> 0) ? 0x40400000 : b4;
    const smaller4 = 0x40400000 ^ b4 ^ larger4;
    const floatExponent10 = (larger4 >>> 23) & 255;
    const floatExponent11 = (smaller4 >>> 23) & 255;
    const apart4 = Math.min((floatExponent10 - floatExponent11) >>> 0, 31);
    const floatDigits10 = (smaller4 << 1) === 0 ? 0 : ((smaller4 & 0x7fffff) + 0x800000) | 0;
    const whole4 = floatDigits10 << 6;
    const moved4 = (whole4 >>> apart4)
        | Math.min((whole4 - ((whole4 >>> apart4) << apart4)) >>> 0, 1);
    const floatDigits11 = (larger4 << 1) === 0 ? 0 : ((larger4 & 0x7fffff) + 0x800000) | 0;
    const first5 = floatDigits11 << 6;
    const digits6 = ((0x40400000 ^ b4) >>> 31) === 0 ? ((first5 + moved4) | 0) : (first5 - moved4) | 0;
    const exponent6 = (floatExponent10 - 29) | 0;
    const dropped6 = (digits6 >>> 0) > 0xffffff ? 8 : 0;
    const top6 = (((bits((digits6 >>> dropped6) & 0xffffff) >>> 23) & 255) - 127 + dropped6) | 0;
    const aligned6 = digits6 << ((30 - top6) & 31);
    const rounded6 = (aligned6 + 0x3f + ((aligned6 >>> 7) & 1)) >>> 7;
    const magnitude6 = ((Math.min((exponent6 + top6 - 1) >>> 0, 255) << 23) + rounded6) | 0;
    const word6 = (larger4 & 0x80000000) | Math.min(magnitude6 >>> 0, 0x7f7fffff);
    const normal6 = ((exponent6 + top6) | 0) > 0 ? word6 : 0;
    const a5 = digits4 === 0 ? 0 : normal4;
    const b5 = digits6 === 0 ? 0 : normal6;
    const floatDigits12 = (a5 << 1) === 0 ? 0 : ((a5 & 0x7fffff) + 0x800000) | 0;
    const left2 = floatDigits12 << 7;
    const floatDigits13 = (b5 << 1) === 0 ? 0 : ((b5 & 0x7fffff) + 0x800000) | 0;
    const right2 = floatDigits13 << 8;
    const digits7 = ((((left2 >>> 0) * (right2 >>> 0) - (Math.imul((left2 >>> 0), (right2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left2, right2) >>> 0, 1);
    const floatExponent12 = (a5 >>> 23) & 255;
    const floatExponent13 = (b5 >>> 23) & 255;
    const signedAs3 = a5 ^ b5;
    const exponent7 = (floatExponent12 + floatExponent13 - 156) | 0;
    const dropped7 = (digits7 >>> 0) > 0xffffff ? 8 : 0;
    const top7 = (((bits((digits7 >>> dropped7) & 0xffffff) >>> 23) & 255) - 127 + dropped7) | 0;
    const aligned7 = digits7 << ((30 - top7) & 31);
    const rounded7 = (aligned7 + 0x3f + ((aligned7 >>> 7) & 1)) >>> 7;
    const magnitude7 = ((Math.min((exponent7 + top7 - 1) >>> 0, 255) << 23) + rounded7) | 0;
    const word7 = (signedAs3 & 0x80000000) | Math.min(magnitude7 >>> 0, 0x7f7fffff);
    const normal7 = ((exponent7 + top7) | 0) > 0 ? word7 : 0;
    const a6 = digits7 === 0 ? 0 : normal7;
    const floatSaturate = (a6 >>> 31) === 0 ? Math.min(a6 >>> 0, 0x3f800000) : 0;
    floats[0] = fromBits(floatSaturate);
}

function sineSteps() {
    const x = floats[0];
    const a = (((bits(x) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(x) : 0;
    const floatExponent = (a >>> 23) & 255;
    const skipped = (Math.max(floatExponent, 86) - 86) | 0;
    const first = TURNS_IN_A_RADIAN[Math.min(skipped >> 5, 5)];
    const second = TURNS_IN_A_RADIAN[(Math.min(skipped >> 5, 5) + 1) | 0];
    const third = TURNS_IN_A_RADIAN[(Math.min(skipped >> 5, 5) + 2) | 0];
    const shift = skipped & 31;
    const high = (first << shift) | ((second >>> 1) >> (31 - shift));
    const low = (second << shift) | ((third >>> 1) >> (31 - shift));
    const floatDigits = (a << 1) === 0 ? 0 : ((a & 0x7fffff) + 0x800000) | 0;
    const radiansToPhase = (Math.imul(floatDigits, high) + (((floatDigits * (low >>> 0) - (Math.imul(floatDigits, (low >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const phase = radiansToPhase ^ (a & 0x80000000);
    const within = phase & 0x7fffffff;
    const t = Math.min(Math.min(within, (0x80000000 - within) >>> 0), 0x3fffffff) << 2;
    const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand = (0x00992b6b - ((((square >>> 0) * 0x0004f858 - (Math.imul((square >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner = (0x0a334a39 - ((((square >>> 0) * (operand >>> 0) - (Math.imul((square >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = (0x52aef1c8 - ((((square >>> 0) * (inner >>> 0) - (Math.imul((square >>> 0), (inner >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer = (0xc90fdaa2 - ((((square >>> 0) * (operand2 >>> 0) - (Math.imul((square >>> 0), (operand2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand3 = (((outer >>> 0) * (t >>> 0) - (Math.imul((outer >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size = (((operand3 >>> 0) * 0x80000000 - (Math.imul((operand3 >>> 0), 0x80000000) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps = (size + 32) >>> 6;
    const whole = (phase >>> 31) === 0 ? steps : -steps | 0;
    floats[0] = whole * (1.0 / 16777216.0);
}

function cosineSteps() {
    const x = floats[0];
    const a = (((bits(x) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(x) : 0;
    const floatExponent = (a >>> 23) & 255;
    const skipped = (Math.max(floatExponent, 86) - 86) | 0;
    const first = TURNS_IN_A_RADIAN[Math.min(skipped >> 5, 5)];
    const second = TURNS_IN_A_RADIAN[(Math.min(skipped >> 5, 5) + 1) | 0];
    const third = TURNS_IN_A_RADIAN[(Math.min(skipped >> 5, 5) + 2) | 0];
    const shift = skipped & 31;
    const high = (first << shift) | ((second >>> 1) >> (31 - shift));
    const low = (second << shift) | ((third >>> 1) >> (31 - shift));
    const floatDigits = (a << 1) === 0 ? 0 : ((a & 0x7fffff) + 0x800000) | 0;
    const radiansToPhase = (Math.imul(floatDigits, high) + (((floatDigits * (low >>> 0) - (Math.imul(floatDigits, (low >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const phase = (radiansToPhase + 0x40000000) | 0;
    const within = phase & 0x7fffffff;
    const t = Math.min(Math.min(within, (0x80000000 - within) >>> 0), 0x3fffffff) << 2;
    const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand = (0x00992b6b - ((((square >>> 0) * 0x0004f858 - (Math.imul((square >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner = (0x0a334a39 - ((((square >>> 0) * (operand >>> 0) - (Math.imul((square >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = (0x52aef1c8 - ((((square >>> 0) * (inner >>> 0) - (Math.imul((square >>> 0), (inner >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer = (0xc90fdaa2 - ((((square >>> 0) * (operand2 >>> 0) - (Math.imul((square >>> 0), (operand2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand3 = (((outer >>> 0) * (t >>> 0) - (Math.imul((outer >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size = (((operand3 >>> 0) * 0x80000000 - (Math.imul((operand3 >>> 0), 0x80000000) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps = (size + 32) >>> 6;
    const whole = (phase >>> 31) === 0 ? steps : -steps | 0;
    floats[0] = whole * (1.0 / 16777216.0);
}

function squareRootSteps() {
    const x = floats[0];
    const a = (((bits(x) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(x) : 0;
    const exponent = (a >>> 23) & 255;
    const floatDigits = (a << 1) === 0 ? 0 : ((a & 0x7fffff) + 0x800000) | 0;
    const n = floatDigits << (8 - (exponent & 1));
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const topBit = (((bits((n >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const shift = (31 - topBit) & 30;
    const m = n << shift;
    const operand = (0xd23d70a4 - ((((m >>> 0) * 0x68ded289 - (Math.imul((m >>> 0), 0x68ded289) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const guess = (0xaae147ae - ((((m >>> 0) * (operand >>> 0) - (Math.imul((m >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = (((m >>> 0) * (guess >>> 0) - (Math.imul((m >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand3 = (0xc0000000 - (((((operand2 >>> 0) * (guess >>> 0) - (Math.imul((operand2 >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y = ((((guess >>> 0) * (operand3 >>> 0) - (Math.imul((guess >>> 0), (operand3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand4 = (((m >>> 0) * (y >>> 0) - (Math.imul((m >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand5 = (0xc0000000 - (((((operand4 >>> 0) * (y >>> 0) - (Math.imul((operand4 >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y2 = ((((y >>> 0) * (operand5 >>> 0) - (Math.imul((y >>> 0), (operand5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand6 = (((m >>> 0) * (y2 >>> 0) - (Math.imul((m >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand7 = (0xc0000000 - (((((operand6 >>> 0) * (y2 >>> 0) - (Math.imul((operand6 >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y3 = ((((y2 >>> 0) * (operand7 >>> 0) - (Math.imul((y2 >>> 0), (operand7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const root = (((((m >>> 0) * (y3 >>> 0) - (Math.imul((m >>> 0), (y3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) + 4)
        >>> (4 + (shift >> 1));
    const root2 = (root - (((n << 20) - Math.imul(root, root)) >>> 31)) | 0;
    const exponent2 = (((exponent + 1) >> 1) + 38) | 0;
    const digits = root2 | 1;
    const dropped2 = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent2 + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = 0 | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent2 + top) | 0) > 0 ? word : 0;
    const rounded2 = digits === 0 ? 0 : normal;
    floats[0] = fromBits((a > 0 ? rounded2 : 0) >>> 0);
}

function gradientNoiseSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const seed = words[2];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x2 | 0;
    const steps2 = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const x3 = (whole + (steps >> 24)) | 0;
    const x4 = steps & 0xffffff;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x5 = Math.imul(x3 + lineKey, 0x9e3779b1);
    const h = x5 ^ (x5 >>> 15);
    const x6 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x6 ^ (x6 >>> 15);
    const line = (x3 + 1) | 0;
    const x7 = Math.imul(line + lineKey, 0x9e3779b1);
    const h2 = x7 ^ (x7 >>> 15);
    const x8 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x8 ^ (x8 >>> 15);
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x9 = Math.imul(y + lineKey2, 0x85ebca77);
    const h3 = x9 ^ (x9 >>> 15);
    const x10 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x10 ^ (x10 >>> 15);
    const line2 = (y + 1) | 0;
    const x11 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h4 = x11 ^ (x11 >>> 15);
    const x12 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x12 ^ (x12 >>> 15);
    const one = (3316400 * 0xffffff * 2 ** -24 + ROUND) | 0;
    const t = x4 | 1;
    const s = (t - 0x800000) | 0;
    const z = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w = (t + Math.imul(2, (Math.imul(3, ((z * z * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT = (one * t * 2 ** -24 + ROUND) | 0;
    const ofW = (one * w * 2 ** -24 + ROUND) | 0;
    const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
    const t2 = y2 | 1;
    const s2 = (t2 - 0x800000) | 0;
    const z2 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w2 = (t2 + Math.imul(2, (Math.imul(3, ((z2 * z2 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both = Math.imul(2, ((t2 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
    const x13 = xorshift | 1;
    const x14 = xorshift2 | 1;
    const y3 = xorshift3 | 1;
    const y4 = xorshift4 | 1;
    const wx = (ofT - ofBoth) | 0;
    const wx2 = (ofBoth - ofW) | 0;
    const wy = (t2 - both) | 0;
    const wy2 = (both - w2) | 0;
    const hash = Math.imul(x13, y3);
    const at = (hash >>> 27) & 28;
    const a = (0x73d99d37 << at) >> 28;
    const a2 = (0x3773d99d << at) >> 28;
    const hash2 = Math.imul(x14, y3);
    const at2 = (hash2 >>> 27) & 28;
    const b = (0x73d99d37 << at2) >> 28;
    const b2 = (0x3773d99d << at2) >> 28;
    const value = (Math.imul(a, wx) + Math.imul(b, wx2)) | 0;
    const farShare = ofW >> 2;
    const hash3 = Math.imul(x13, y4);
    const at3 = (hash3 >>> 27) & 28;
    const a3 = (0x73d99d37 << at3) >> 28;
    const a4 = (0x3773d99d << at3) >> 28;
    const hash4 = Math.imul(x14, y4);
    const at4 = (hash4 >>> 27) & 28;
    const b3 = (0x73d99d37 << at4) >> 28;
    const b4 = (0x3773d99d << at4) >> 28;
    const value2 = (Math.imul(a3, wx) + Math.imul(b3, wx2)) | 0;
    const a5 = value >> 2;
    const a6 = (Math.imul(a2, (one >> 2) - farShare) + Math.imul(b2, farShare)) | 0;
    const b5 = value2 >> 2;
    const b6 = (Math.imul(a4, (one >> 2) - farShare) + Math.imul(b4, farShare)) | 0;
    const slopes = (((a6 * wy * 2 ** -24 + ROUND) | 0) + ((b6 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const value3 = (a5 + ((((b5 - a5) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes) | 0;
    floats[0] = value3 * (1.0 / 4194304.0);
}

function gradientNoise3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const seed = words[3];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x2 | 0;
    const steps2 = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const x3 = Math.abs(p3) < 2 ** 31 ? p3 : 0;
    const whole3 = x3 | 0;
    const steps3 = Math.floor(((x3 - whole3) * 16777216.0)) | 0;
    const x4 = (whole + (steps >> 24)) | 0;
    const x5 = steps & 0xffffff;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const z = (whole3 + (steps3 >> 24)) | 0;
    const z2 = steps3 & 0xffffff;
    const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x6 = Math.imul(x4 + lineKey, 0x9e3779b1);
    const h = x6 ^ (x6 >>> 15);
    const x7 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x7 ^ (x7 >>> 15);
    const line = (x4 + 1) | 0;
    const x8 = Math.imul(line + lineKey, 0x9e3779b1);
    const h2 = x8 ^ (x8 >>> 15);
    const x9 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x9 ^ (x9 >>> 15);
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x10 = Math.imul(y + lineKey2, 0x85ebca77);
    const h3 = x10 ^ (x10 >>> 15);
    const x11 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x11 ^ (x11 >>> 15);
    const line2 = (y + 1) | 0;
    const x12 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h4 = x12 ^ (x12 >>> 15);
    const x13 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x13 ^ (x13 >>> 15);
    const lineKey3 = Math.imul(seed + 0x6a09e667, 0xc2b2ae3d);
    const x14 = Math.imul(z + lineKey3, 0xc2b2ae3d);
    const h5 = x14 ^ (x14 >>> 15);
    const x15 = Math.imul(h5, 0x2c1b3c6d);
    const xorshift5 = x15 ^ (x15 >>> 15);
    const line3 = (z + 1) | 0;
    const x16 = Math.imul(line3 + lineKey3, 0xc2b2ae3d);
    const h6 = x16 ^ (x16 >>> 15);
    const x17 = Math.imul(h6, 0x2c1b3c6d);
    const xorshift6 = x17 ^ (x17 >>> 15);
    const one = (4043000 * 0xffffff * 2 ** -24 + ROUND) | 0;
    const t = x5 | 1;
    const s = (t - 0x800000) | 0;
    const z3 = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w = (t + Math.imul(2, (Math.imul(3, ((z3 * z3 * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT = (one * t * 2 ** -24 + ROUND) | 0;
    const ofW = (one * w * 2 ** -24 + ROUND) | 0;
    const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
    const t2 = y2 | 1;
    const s2 = (t2 - 0x800000) | 0;
    const z4 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w2 = (t2 + Math.imul(2, (Math.imul(3, ((z4 * z4 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both = Math.imul(2, ((t2 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
    const t3 = z2 | 1;
    const s3 = (t3 - 0x800000) | 0;
    const z5 = (((s3 * s3 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w3 = (t3 + Math.imul(2, (Math.imul(3, ((z5 * z5 * 2 ** -24 + ROUND) | 0) - 466034) * s3 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both2 = Math.imul(2, ((t3 >> 1) * w3 * 2 ** -24 + ROUND) | 0);
    const x18 = xorshift | 1;
    const x19 = xorshift2 | 1;
    const y3 = xorshift3 | 1;
    const y4 = xorshift4 | 1;
    const z6 = xorshift5 | 1;
    const z7 = xorshift6 | 1;
    const wx = (ofT - ofBoth) | 0;
    const wx2 = (ofBoth - ofW) | 0;
    const wy = (t2 - both) | 0;
    const wy2 = (both - w2) | 0;
    const wz = (t3 - both2) | 0;
    const wz2 = (both2 - w3) | 0;
    const line4 = Math.imul(y3, z6);
    const hash = Math.imul(x18, line4);
    const at = (Math.imul(hash >>> 2, 3) >>> 27) & 30;
    const x20 = (0x77770000 << at) >> 30;
    const y5 = (0x5f007700 << at) >> 30;
    const z8 = (0x005f5f00 << at) >> 30;
    const hash2 = Math.imul(x19, line4);
    const at2 = (Math.imul(hash2 >>> 2, 3) >>> 27) & 30;
    const x21 = (0x77770000 << at2) >> 30;
    const y6 = (0x5f007700 << at2) >> 30;
    const z9 = (0x005f5f00 << at2) >> 30;
    const rest = (one - ofW) | 0;
    const value = (Math.imul(x20, wx) + Math.imul(x21, wx2)) | 0;
    const alongY = (Math.imul(y5, rest) + Math.imul(y6, ofW)) | 0;
    const alongZ = (Math.imul(z8, rest) + Math.imul(z9, ofW)) | 0;
    const line5 = Math.imul(y3, z7);
    const hash3 = Math.imul(x18, line5);
    const at3 = (Math.imul(hash3 >>> 2, 3) >>> 27) & 30;
    const x22 = (0x77770000 << at3) >> 30;
    const y7 = (0x5f007700 << at3) >> 30;
    const z10 = (0x005f5f00 << at3) >> 30;
    const hash4 = Math.imul(x19, line5);
    const at4 = (Math.imul(hash4 >>> 2, 3) >>> 27) & 30;
    const x23 = (0x77770000 << at4) >> 30;
    const y8 = (0x5f007700 << at4) >> 30;
    const z11 = (0x005f5f00 << at4) >> 30;
    const value2 = (Math.imul(x22, wx) + Math.imul(x23, wx2)) | 0;
    const alongY2 = (Math.imul(y7, rest) + Math.imul(y8, ofW)) | 0;
    const alongZ2 = (Math.imul(z10, rest) + Math.imul(z11, ofW)) | 0;
    const slopes = (((alongZ * wz * 2 ** -24 + ROUND) | 0) + ((alongZ2 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const line6 = Math.imul(y4, z6);
    const hash5 = Math.imul(x18, line6);
    const at5 = (Math.imul(hash5 >>> 2, 3) >>> 27) & 30;
    const x24 = (0x77770000 << at5) >> 30;
    const y9 = (0x5f007700 << at5) >> 30;
    const z12 = (0x005f5f00 << at5) >> 30;
    const hash6 = Math.imul(x19, line6);
    const at6 = (Math.imul(hash6 >>> 2, 3) >>> 27) & 30;
    const x25 = (0x77770000 << at6) >> 30;
    const y10 = (0x5f007700 << at6) >> 30;
    const z13 = (0x005f5f00 << at6) >> 30;
    const value3 = (Math.imul(x24, wx) + Math.imul(x25, wx2)) | 0;
    const alongY3 = (Math.imul(y9, rest) + Math.imul(y10, ofW)) | 0;
    const alongZ3 = (Math.imul(z12, rest) + Math.imul(z13, ofW)) | 0;
    const line7 = Math.imul(y4, z7);
    const hash7 = Math.imul(x18, line7);
    const at7 = (Math.imul(hash7 >>> 2, 3) >>> 27) & 30;
    const x26 = (0x77770000 << at7) >> 30;
    const y11 = (0x5f007700 << at7) >> 30;
    const z14 = (0x005f5f00 << at7) >> 30;
    const hash8 = Math.imul(x19, line7);
    const at8 = (Math.imul(hash8 >>> 2, 3) >>> 27) & 30;
    const x27 = (0x77770000 << at8) >> 30;
    const y12 = (0x5f007700 << at8) >> 30;
    const z15 = (0x005f5f00 << at8) >> 30;
    const value4 = (Math.imul(x26, wx) + Math.imul(x27, wx2)) | 0;
    const alongY4 = (Math.imul(y11, rest) + Math.imul(y12, ofW)) | 0;
    const alongZ4 = (Math.imul(z14, rest) + Math.imul(z15, ofW)) | 0;
    const slopes2 = (((alongZ3 * wz * 2 ** -24 + ROUND) | 0) + ((alongZ4 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const a = (value + ((((value2 - value) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes) | 0;
    const a2 = (alongY + ((((alongY2 - alongY) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const b = (value3 + ((((value4 - value3) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes2) | 0;
    const b2 = (alongY3 + ((((alongY4 - alongY3) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const slopes3 = (((a2 * wy * 2 ** -24 + ROUND) | 0) + ((b2 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const value5 = (a + ((((b - a) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes3) | 0;
    floats[0] = value5 * (1.0 / 4194304.0);
}

function simplexNoiseSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const seed = words[2];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x2 | 0;
    const steps2 = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const x3 = (whole + (steps >> 24)) | 0;
    const x4 = steps & 0xffffff;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const skewed = (x4 + ((((y & 1) << 24) + y2) >>> 1)) | 0;
    const column = (x3 + (y >> 1) + (skewed >>> 24)) | 0;
    const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x5 = Math.imul(column + lineKey, 0x9e3779b1);
    const h = x5 ^ (x5 >>> 15);
    const x6 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x6 ^ (x6 >>> 15);
    const line = (column + 1) | 0;
    const x7 = Math.imul(line + lineKey, 0x9e3779b1);
    const h2 = x7 ^ (x7 >>> 15);
    const x8 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x8 ^ (x8 >>> 15);
    const columns = xorshift | 1;
    const columns2 = xorshift2 | 1;
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x9 = Math.imul(y + lineKey2, 0x85ebca77);
    const h3 = x9 ^ (x9 >>> 15);
    const x10 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x10 ^ (x10 >>> 15);
    const line2 = (y + 1) | 0;
    const x11 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h4 = x11 ^ (x11 >>> 15);
    const x12 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x12 ^ (x12 >>> 15);
    const rows = xorshift3 | 1;
    const rows2 = xorshift4 | 1;
    const u = (skewed & 0xffffff) >> 2;
    const dy = y2 >> 2;
    const dx = (u - (dy >> 1)) | 0;
    const square = (((dx * Math.imul(4, dx) * 2 ** -24 + ROUND) | 0) + ((dy * Math.imul(4, dy) * 2 ** -24 + ROUND) | 0))
        | 0;
    const above = (square - Math.imul(2, dy) + 0x500000) | 0;
    const hash = Math.imul(columns, rows);
    const at = (hash >>> 27) & 28;
    const g = (0x73d99d37 << at) >> 28;
    const g2 = (0x3773d99d << at) >> 28;
    const ramp = (Math.imul(g, dx) + Math.imul(g2, dy)) >> 3;
    const reach = (square + (square >> 2)) | 0;
    const left = (0x3ffff0 - reach) | 0;
    const inside = left > 0 ? left : 0;
    const square2 = (inside * Math.imul(4, inside) * 2 ** -24 + ROUND) | 0;
    const first = (ramp * ((Math.imul(4, (square2 * Math.imul(4, square2) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
    const hash2 = u > dy ? Math.imul(columns2, rows) : Math.imul(columns, rows2);
    const x13 = u > dy ? ((dx - 0x400000) | 0) : (dx + 0x200000) | 0;
    const y3 = u > dy ? dy : (dy - 0x400000) | 0;
    const square3 = u > dy ? ((square - Math.imul(2, dx) + 0x400000) | 0) : (above + dx) | 0;
    const at2 = (hash2 >>> 27) & 28;
    const g3 = (0x73d99d37 << at2) >> 28;
    const g4 = (0x3773d99d << at2) >> 28;
    const ramp2 = (Math.imul(g3, x13) + Math.imul(g4, y3)) >> 3;
    const reach2 = (square3 + (square3 >> 2)) | 0;
    const left2 = (0x3ffff0 - reach2) | 0;
    const inside2 = left2 > 0 ? left2 : 0;
    const square4 = (inside2 * Math.imul(4, inside2) * 2 ** -24 + ROUND) | 0;
    const middle = (ramp2 * ((Math.imul(4, (square4 * Math.imul(4, square4) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
    const hash3 = Math.imul(columns2, rows2);
    const x14 = (dx - 0x200000) | 0;
    const y4 = (dy - 0x400000) | 0;
    const square5 = (above - dx) | 0;
    const at3 = (hash3 >>> 27) & 28;
    const g5 = (0x73d99d37 << at3) >> 28;
    const g6 = (0x3773d99d << at3) >> 28;
    const ramp3 = (Math.imul(g5, x14) + Math.imul(g6, y4)) >> 3;
    const reach3 = (square5 + (square5 >> 2)) | 0;
    const left3 = (0x3ffff0 - reach3) | 0;
    const inside3 = left3 > 0 ? left3 : 0;
    const square6 = (inside3 * Math.imul(4, inside3) * 2 ** -24 + ROUND) | 0;
    const last = (ramp3 * ((Math.imul(4, (square6 * Math.imul(4, square6) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
    const simplexWeight = (Math.imul(4, (2615800 * 0xffffff * 2 ** -24 + ROUND) | 0) + 1) | 0;
    const value = (Math.imul(8, first + middle + last) * simplexWeight * 2 ** -24 + ROUND) | 0;
    floats[0] = value * (1.0 / 4194304.0);
}

function simplexNoise3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const seed = words[3];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x2 | 0;
    const steps2 = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const x3 = Math.abs(p3) < 2 ** 31 ? p3 : 0;
    const whole3 = x3 | 0;
    const steps3 = Math.floor(((x3 - whole3) * 16777216.0)) | 0;
    const x4 = (whole + (steps >> 24)) | 0;
    const x5 = steps & 0xffffff;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const z = (whole3 + (steps3 >> 24)) | 0;
    const z2 = steps3 & 0xffffff;
    const cells = (x4 + y + z + 0x80000001) | 0;
    const third = ((cells >>> 0) / 3) | 0;
    const rest = (((cells - Math.imul(3, third)) << 24) + x5 + y2 + z2) | 0;
    const skew = (third - 0x2aaaaaab) | 0;
    const skew2 = ((rest >>> 0) / 3) | 0;
    const moved = (x5 + skew2) | 0;
    const moved2 = (y2 + skew2) | 0;
    const moved3 = (z2 + skew2) | 0;
    const line = (x4 + skew + (moved >>> 24)) | 0;
    const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x6 = Math.imul(line + lineKey, 0x9e3779b1);
    const h = x6 ^ (x6 >>> 15);
    const x7 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x7 ^ (x7 >>> 15);
    const line2 = (line + 1) | 0;
    const x8 = Math.imul(line2 + lineKey, 0x9e3779b1);
    const h2 = x8 ^ (x8 >>> 15);
    const x9 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x9 ^ (x9 >>> 15);
    const hx = xorshift | 1;
    const hx2 = xorshift2 | 1;
    const line3 = (y + skew + (moved2 >>> 24)) | 0;
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x10 = Math.imul(line3 + lineKey2, 0x85ebca77);
    const h3 = x10 ^ (x10 >>> 15);
    const x11 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x11 ^ (x11 >>> 15);
    const line4 = (line3 + 1) | 0;
    const x12 = Math.imul(line4 + lineKey2, 0x85ebca77);
    const h4 = x12 ^ (x12 >>> 15);
    const x13 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x13 ^ (x13 >>> 15);
    const hy = xorshift3 | 1;
    const hy2 = xorshift4 | 1;
    const line5 = (z + skew + (moved3 >>> 24)) | 0;
    const lineKey3 = Math.imul(seed + 0x6a09e667, 0xc2b2ae3d);
    const x14 = Math.imul(line5 + lineKey3, 0xc2b2ae3d);
    const h5 = x14 ^ (x14 >>> 15);
    const x15 = Math.imul(h5, 0x2c1b3c6d);
    const xorshift5 = x15 ^ (x15 >>> 15);
    const line6 = (line5 + 1) | 0;
    const x16 = Math.imul(line6 + lineKey3, 0xc2b2ae3d);
    const h6 = x16 ^ (x16 >>> 15);
    const x17 = Math.imul(h6, 0x2c1b3c6d);
    const xorshift6 = x17 ^ (x17 >>> 15);
    const hz = xorshift5 | 1;
    const hz2 = xorshift6 | 1;
    const u = (moved & 0xffffff) >> 2;
    const v = (moved2 & 0xffffff) >> 2;
    const w = (moved3 & 0xffffff) >> 2;
    const mid = (u + v + w) >> 1;
    const d = (mid - u) | 0;
    const d2 = (mid - v) | 0;
    const d3 = (mid - w) | 0;
    const square = (((d * Math.imul(4, d) * 2 ** -24 + ROUND) | 0) + ((d2 * Math.imul(4, d2) * 2 ** -24 + ROUND) | 0) + ((d3 * Math.imul(4, d3) * 2 ** -24 + ROUND) | 0))
        | 0;
    const uv = u >= v ? 1 : 0;
    const uw = u >= w ? 1 : 0;
    const vw = v >= w ? 1 : 0;
    const once = uv & uw;
    const once2 = (uv ^ 1) & vw;
    const once3 = (uw | vw) ^ 1;
    const twice = uv | uw;
    const twice2 = (uv ^ 1) | vw;
    const twice3 = (uw & vw) ^ 1;
    const square1 = (square - Math.imul(2, Math.max(Math.max(u, v), w)) + mid + 0x300000) | 0;
    const square2 = (square + Math.imul(2, Math.min(Math.min(u, v), w) - mid) + 0x400000) | 0;
    const square3 = (square - mid + 0x300000) | 0;
    const hash = Math.imul(Math.imul(hx, hy), hz);
    const at = (Math.imul(hash >>> 2, 3) >>> 27) & 30;
    const x18 = (0x77770000 << at) >> 30;
    const y3 = (0x5f007700 << at) >> 30;
    const z3 = (0x005f5f00 << at) >> 30;
    const ramp = (Math.imul(x18, d) + Math.imul(y3, d2) + Math.imul(z3, d3)) | 0;
    const reach = Math.imul(2, square);
    const left = (0x3ffff0 - reach) | 0;
    const inside = left > 0 ? left : 0;
    const square4 = (inside * Math.imul(4, inside) * 2 ** -24 + ROUND) | 0;
    let sum = (ramp * ((Math.imul(4, (square4 * Math.imul(4, square4) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
    const column = once === 0 ? hx : hx2;
    const row = once2 === 0 ? hy : hy2;
    const hash2 = Math.imul(Math.imul(column, row), once3 === 0 ? hz : hz2);
    const at2 = (Math.imul(hash2 >>> 2, 3) >>> 27) & 30;
    const x19 = (0x77770000 << at2) >> 30;
    const y4 = (0x5f007700 << at2) >> 30;
    const z4 = (0x005f5f00 << at2) >> 30;
    const halfSteps = Math.imul(once + once2 + once3, 0x200000);
    const x20 = (d + Math.imul(once, 0x400000) - halfSteps) | 0;
    const y5 = (d2 + Math.imul(once2, 0x400000) - halfSteps) | 0;
    const z5 = (d3 + Math.imul(once3, 0x400000) - halfSteps) | 0;
    const ramp2 = (Math.imul(x19, x20) + Math.imul(y4, y5) + Math.imul(z4, z5)) | 0;
    const reach2 = Math.imul(2, square1);
    const left2 = (0x3ffff0 - reach2) | 0;
    const inside2 = left2 > 0 ? left2 : 0;
    const square5 = (inside2 * Math.imul(4, inside2) * 2 ** -24 + ROUND) | 0;
    const simplexCorner3d = (ramp2 * ((Math.imul(4, (square5 * Math.imul(4, square5) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
    sum = (sum + simplexCorner3d) | 0;
    const column2 = twice === 0 ? hx : hx2;
    const row2 = twice2 === 0 ? hy : hy2;
    const hash3 = Math.imul(Math.imul(column2, row2), twice3 === 0 ? hz : hz2);
    const at3 = (Math.imul(hash3 >>> 2, 3) >>> 27) & 30;
    const x21 = (0x77770000 << at3) >> 30;
    const y6 = (0x5f007700 << at3) >> 30;
    const z6 = (0x005f5f00 << at3) >> 30;
    const halfSteps2 = Math.imul(twice + twice2 + twice3, 0x200000);
    const x22 = (d + Math.imul(twice, 0x400000) - halfSteps2) | 0;
    const y7 = (d2 + Math.imul(twice2, 0x400000) - halfSteps2) | 0;
    const z7 = (d3 + Math.imul(twice3, 0x400000) - halfSteps2) | 0;
    const ramp3 = (Math.imul(x21, x22) + Math.imul(y6, y7) + Math.imul(z6, z7)) | 0;
    const reach3 = Math.imul(2, square2);
    const left3 = (0x3ffff0 - reach3) | 0;
    const inside3 = left3 > 0 ? left3 : 0;
    const square6 = (inside3 * Math.imul(4, inside3) * 2 ** -24 + ROUND) | 0;
    const simplexCorner3d2 = (ramp3 * ((Math.imul(4, (square6 * Math.imul(4, square6) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
    sum = (sum + simplexCorner3d2) | 0;
    const hash4 = Math.imul(Math.imul(hx2, hy2), hz2);
    const at4 = (Math.imul(hash4 >>> 2, 3) >>> 27) & 30;
    const x23 = (0x77770000 << at4) >> 30;
    const y8 = (0x5f007700 << at4) >> 30;
    const z8 = (0x005f5f00 << at4) >> 30;
    const x24 = (d + 0x400000 - 0x600000) | 0;
    const y9 = (d2 + 0x400000 - 0x600000) | 0;
    const z9 = (d3 + 0x400000 - 0x600000) | 0;
    const ramp4 = (Math.imul(x23, x24) + Math.imul(y8, y9) + Math.imul(z8, z9)) | 0;
    const reach4 = Math.imul(2, square3);
    const left4 = (0x3ffff0 - reach4) | 0;
    const inside4 = left4 > 0 ? left4 : 0;
    const square7 = (inside4 * Math.imul(4, inside4) * 2 ** -24 + ROUND) | 0;
    const simplexCorner3d3 = (ramp4 * ((Math.imul(4, (square7 * Math.imul(4, square7) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
    sum = (sum + simplexCorner3d3) | 0;
    const simplexWeight = (Math.imul(4, (2516500 * 0xffffff * 2 ** -24 + ROUND) | 0) + 1) | 0;
    const value = (Math.imul(8, sum) * simplexWeight * 2 ** -24 + ROUND) | 0;
    floats[0] = value * (1.0 / 4194304.0);
}

function cellularNoiseSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const seed = words[2];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x2 | 0;
    const steps2 = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const x3 = (whole + (steps >> 24)) | 0;
    const x4 = steps & 0xffffff;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const f = x4 >> 3;
    const top = f >> 8;
    const square = (Math.imul(Math.imul(2, top), top) + (Math.imul(f & 255, f + (top << 8)) >>> 15))
        | 0;
    const line = (x3 + -1) | 0;
    const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x5 = Math.imul(line + lineKey, 0x9e3779b1);
    const h = x5 ^ (x5 >>> 15);
    const x6 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x6 ^ (x6 >>> 15);
    const left = xorshift | 1;
    const left2 = (Math.imul(-1, 0x400000) - Math.imul(2, f)) | 0;
    const left3 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f) + square)
        | 0;
    const x7 = Math.imul(x3 + lineKey, 0x9e3779b1);
    const h2 = x7 ^ (x7 >>> 15);
    const x8 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x8 ^ (x8 >>> 15);
    const own = xorshift2 | 1;
    const own2 = (0 - Math.imul(2, f)) | 0;
    const own3 = square;
    const line2 = (x3 + 1) | 0;
    const x9 = Math.imul(line2 + lineKey, 0x9e3779b1);
    const h3 = x9 ^ (x9 >>> 15);
    const x10 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x10 ^ (x10 >>> 15);
    const right = xorshift3 | 1;
    const right2 = (0x400000 - Math.imul(2, f)) | 0;
    const right3 = (0x8000000 - Math.imul(128, f) + square) | 0;
    const f2 = y2 >> 3;
    const top2 = f2 >> 8;
    const square2 = (Math.imul(Math.imul(2, top2), top2) + (Math.imul(f2 & 255, f2 + (top2 << 8)) >>> 15))
        | 0;
    const line3 = (y + -1) | 0;
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x11 = Math.imul(line3 + lineKey2, 0x85ebca77);
    const h4 = x11 ^ (x11 >>> 15);
    const x12 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x12 ^ (x12 >>> 15);
    const y3 = xorshift4 | 1;
    const y4 = (Math.imul(-1, 0x400000) - Math.imul(2, f2)) | 0;
    const y5 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f2) + square2)
        | 0;
    const hash = Math.imul(left, y3);
    const jitter = hash >>> 26;
    const cellularSquare = (Math.imul(jitter, (jitter << 15) + left2) + left3) | 0;
    const jitter2 = (hash >>> 15) & 63;
    const cellularSquare2 = (Math.imul(jitter2, (jitter2 << 15) + y4) + y5) | 0;
    const cellularPoint = (cellularSquare + cellularSquare2) | 0;
    const hash2 = Math.imul(own, y3);
    const jitter3 = hash2 >>> 26;
    const cellularSquare3 = (Math.imul(jitter3, (jitter3 << 15) + own2) + own3) | 0;
    const jitter4 = (hash2 >>> 15) & 63;
    const cellularSquare4 = (Math.imul(jitter4, (jitter4 << 15) + y4) + y5) | 0;
    const cellularPoint2 = (cellularSquare3 + cellularSquare4) | 0;
    const hash3 = Math.imul(right, y3);
    const jitter5 = hash3 >>> 26;
    const cellularSquare5 = (Math.imul(jitter5, (jitter5 << 15) + right2) + right3) | 0;
    const jitter6 = (hash3 >>> 15) & 63;
    const cellularSquare6 = (Math.imul(jitter6, (jitter6 << 15) + y4) + y5) | 0;
    const cellularPoint3 = (cellularSquare5 + cellularSquare6) | 0;
    let least = Math.min(Math.min(cellularPoint >>> 0, cellularPoint2 >>> 0) >>> 0, cellularPoint3 >>> 0)
        | 0;
    const x13 = Math.imul(y + lineKey2, 0x85ebca77);
    const h5 = x13 ^ (x13 >>> 15);
    const x14 = Math.imul(h5, 0x2c1b3c6d);
    const xorshift5 = x14 ^ (x14 >>> 15);
    const y6 = xorshift5 | 1;
    const y7 = (0 - Math.imul(2, f2)) | 0;
    const y8 = square2;
    const hash4 = Math.imul(left, y6);
    const jitter7 = hash4 >>> 26;
    const cellularSquare7 = (Math.imul(jitter7, (jitter7 << 15) + left2) + left3) | 0;
    const jitter8 = (hash4 >>> 15) & 63;
    const cellularSquare8 = (Math.imul(jitter8, (jitter8 << 15) + y7) + y8) | 0;
    const cellularPoint4 = (cellularSquare7 + cellularSquare8) | 0;
    const hash5 = Math.imul(own, y6);
    const jitter9 = hash5 >>> 26;
    const cellularSquare9 = (Math.imul(jitter9, (jitter9 << 15) + own2) + own3) | 0;
    const jitter10 = (hash5 >>> 15) & 63;
    const cellularSquare10 = (Math.imul(jitter10, (jitter10 << 15) + y7) + y8) | 0;
    const cellularPoint5 = (cellularSquare9 + cellularSquare10) | 0;
    const hash6 = Math.imul(right, y6);
    const jitter11 = hash6 >>> 26;
    const cellularSquare11 = (Math.imul(jitter11, (jitter11 << 15) + right2) + right3) | 0;
    const jitter12 = (hash6 >>> 15) & 63;
    const cellularSquare12 = (Math.imul(jitter12, (jitter12 << 15) + y7) + y8) | 0;
    const cellularPoint6 = (cellularSquare11 + cellularSquare12) | 0;
    const nearestInRow = Math.min(Math.min(cellularPoint4 >>> 0, cellularPoint5 >>> 0) >>> 0, cellularPoint6 >>> 0)
        | 0;
    least = Math.min(least >>> 0, nearestInRow >>> 0) | 0;
    const line4 = (y + 1) | 0;
    const x15 = Math.imul(line4 + lineKey2, 0x85ebca77);
    const h6 = x15 ^ (x15 >>> 15);
    const x16 = Math.imul(h6, 0x2c1b3c6d);
    const xorshift6 = x16 ^ (x16 >>> 15);
    const y9 = xorshift6 | 1;
    const y10 = (0x400000 - Math.imul(2, f2)) | 0;
    const y11 = (0x8000000 - Math.imul(128, f2) + square2) | 0;
    const hash7 = Math.imul(left, y9);
    const jitter13 = hash7 >>> 26;
    const cellularSquare13 = (Math.imul(jitter13, (jitter13 << 15) + left2) + left3) | 0;
    const jitter14 = (hash7 >>> 15) & 63;
    const cellularSquare14 = (Math.imul(jitter14, (jitter14 << 15) + y10) + y11) | 0;
    const cellularPoint7 = (cellularSquare13 + cellularSquare14) | 0;
    const hash8 = Math.imul(own, y9);
    const jitter15 = hash8 >>> 26;
    const cellularSquare15 = (Math.imul(jitter15, (jitter15 << 15) + own2) + own3) | 0;
    const jitter16 = (hash8 >>> 15) & 63;
    const cellularSquare16 = (Math.imul(jitter16, (jitter16 << 15) + y10) + y11) | 0;
    const cellularPoint8 = (cellularSquare15 + cellularSquare16) | 0;
    const hash9 = Math.imul(right, y9);
    const jitter17 = hash9 >>> 26;
    const cellularSquare17 = (Math.imul(jitter17, (jitter17 << 15) + right2) + right3) | 0;
    const jitter18 = (hash9 >>> 15) & 63;
    const cellularSquare18 = (Math.imul(jitter18, (jitter18 << 15) + y10) + y11) | 0;
    const cellularPoint9 = (cellularSquare17 + cellularSquare18) | 0;
    const nearestInRow2 = Math.min(Math.min(cellularPoint7 >>> 0, cellularPoint8 >>> 0) >>> 0, cellularPoint9 >>> 0)
        | 0;
    least = Math.min(least >>> 0, nearestInRow2 >>> 0) | 0;
    const cellularRest = Math.imul(x4 >> 3, x4 >> 3) & 0x7fff;
    const cellularRest2 = Math.imul(y2 >> 3, y2 >> 3) & 0x7fff;
    const square3 = least;
    const rest = (cellularRest + cellularRest2) | 0;
    const high = Math.min(square3 >>> 0, 0x12000000);
    const word = ((high << 15) + rest) | 0;
    const shift = high < 0x8000 ? 0 : 7;
    const n = high < 0x8000 ? word : (Math.imul(2, high) + (rest >> 14)) | 0;
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const logarithm = (bits((n >>> dropped) & 0xffffff) + (dropped << 23)) | 0;
    const guess = ((fromBits(((logarithm >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
    const closer = (guess + (((n >>> 0) / (Math.max(guess >>> 0, 1) >>> 0)) | 0)) >>> 1;
    const root = (closer + (((n >>> 0) / Math.max(closer, 1)) | 0)) >>> 1;
    const wordRoot = (Math.imul(root, root) >>> 0) > (n >>> 0) ? ((root - 1) | 0) : root;
    const top3 = wordRoot << shift;
    const root2 = (top3 + ((((word - Math.imul(top3, top3)) >>> 0) / (Math.max(Math.imul(2, top3) >>> 0, 1) >>> 0)) | 0))
        | 0;
    const wideRoot = (root2 - ((word - Math.imul(root2, root2)) >>> 31)) | 0;
    const cellularDistance = Math.imul(2, Math.min(wideRoot >>> 0, 0x200000));
    const value = (cellularDistance * 0xffffff * 2 ** -24 + ROUND) | 0;
    floats[0] = value * (1.0 / 4194304.0);
}

function cellularNoise3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const seed = words[3];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x2 | 0;
    const steps2 = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const x3 = Math.abs(p3) < 2 ** 31 ? p3 : 0;
    const whole3 = x3 | 0;
    const steps3 = Math.floor(((x3 - whole3) * 16777216.0)) | 0;
    const x4 = (whole + (steps >> 24)) | 0;
    const x5 = steps & 0xffffff;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const z = (whole3 + (steps3 >> 24)) | 0;
    const z2 = steps3 & 0xffffff;
    const f = z2 >> 3;
    const top = f >> 8;
    const square = (Math.imul(Math.imul(2, top), top) + (Math.imul(f & 255, f + (top << 8)) >>> 15))
        | 0;
    const line = (z + -1) | 0;
    const lineKey = Math.imul(seed + 0x6a09e667, 0xc2b2ae3d);
    const x6 = Math.imul(line + lineKey, 0xc2b2ae3d);
    const h = x6 ^ (x6 >>> 15);
    const x7 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x7 ^ (x7 >>> 15);
    const z3 = xorshift | 1;
    const z4 = (Math.imul(-1, 0x400000) - Math.imul(2, f)) | 0;
    const z5 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f) + square)
        | 0;
    const f2 = y2 >> 3;
    const top2 = f2 >> 8;
    const square2 = (Math.imul(Math.imul(2, top2), top2) + (Math.imul(f2 & 255, f2 + (top2 << 8)) >>> 15))
        | 0;
    const line2 = (y + -1) | 0;
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x8 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h2 = x8 ^ (x8 >>> 15);
    const x9 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x9 ^ (x9 >>> 15);
    const y3 = xorshift2 | 1;
    const y4 = (Math.imul(-1, 0x400000) - Math.imul(2, f2)) | 0;
    const y5 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f2) + square2)
        | 0;
    const f3 = x5 >> 3;
    const top3 = f3 >> 8;
    const square3 = (Math.imul(Math.imul(2, top3), top3) + (Math.imul(f3 & 255, f3 + (top3 << 8)) >>> 15))
        | 0;
    const line3 = (x4 + -1) | 0;
    const lineKey3 = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x10 = Math.imul(line3 + lineKey3, 0x9e3779b1);
    const h3 = x10 ^ (x10 >>> 15);
    const x11 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x11 ^ (x11 >>> 15);
    const x12 = xorshift3 | 1;
    const x13 = (Math.imul(-1, 0x400000) - Math.imul(2, f3)) | 0;
    const x14 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f3) + square3)
        | 0;
    const hash = Math.imul(x12, Math.imul(y3, z3));
    const jitter = hash >>> 26;
    const cellularSquare = (Math.imul(jitter, (jitter << 15) + x13) + x14) | 0;
    const jitter2 = (hash >>> 15) & 63;
    const cellularSquare2 = (Math.imul(jitter2, (jitter2 << 15) + y4) + y5) | 0;
    const inLayer = (cellularSquare + cellularSquare2) | 0;
    const jitter3 = (hash >>> 9) & 63;
    const cellularSquare3 = (Math.imul(jitter3, (jitter3 << 15) + z4) + z5) | 0;
    const left = (inLayer + cellularSquare3) | 0;
    const x15 = Math.imul(x4 + lineKey3, 0x9e3779b1);
    const h4 = x15 ^ (x15 >>> 15);
    const x16 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x16 ^ (x16 >>> 15);
    const x17 = xorshift4 | 1;
    const x18 = (0 - Math.imul(2, f3)) | 0;
    const x19 = square3;
    const hash2 = Math.imul(x17, Math.imul(y3, z3));
    const jitter4 = hash2 >>> 26;
    const cellularSquare4 = (Math.imul(jitter4, (jitter4 << 15) + x18) + x19) | 0;
    const jitter5 = (hash2 >>> 15) & 63;
    const cellularSquare5 = (Math.imul(jitter5, (jitter5 << 15) + y4) + y5) | 0;
    const inLayer2 = (cellularSquare4 + cellularSquare5) | 0;
    const jitter6 = (hash2 >>> 9) & 63;
    const cellularSquare6 = (Math.imul(jitter6, (jitter6 << 15) + z4) + z5) | 0;
    const own = (inLayer2 + cellularSquare6) | 0;
    const line4 = (x4 + 1) | 0;
    const x20 = Math.imul(line4 + lineKey3, 0x9e3779b1);
    const h5 = x20 ^ (x20 >>> 15);
    const x21 = Math.imul(h5, 0x2c1b3c6d);
    const xorshift5 = x21 ^ (x21 >>> 15);
    const x22 = xorshift5 | 1;
    const x23 = (0x400000 - Math.imul(2, f3)) | 0;
    const x24 = (0x8000000 - Math.imul(128, f3) + square3) | 0;
    const hash3 = Math.imul(x22, Math.imul(y3, z3));
    const jitter7 = hash3 >>> 26;
    const cellularSquare7 = (Math.imul(jitter7, (jitter7 << 15) + x23) + x24) | 0;
    const jitter8 = (hash3 >>> 15) & 63;
    const cellularSquare8 = (Math.imul(jitter8, (jitter8 << 15) + y4) + y5) | 0;
    const inLayer3 = (cellularSquare7 + cellularSquare8) | 0;
    const jitter9 = (hash3 >>> 9) & 63;
    const cellularSquare9 = (Math.imul(jitter9, (jitter9 << 15) + z4) + z5) | 0;
    const right = (inLayer3 + cellularSquare9) | 0;
    const below = Math.min(Math.min(left >>> 0, own >>> 0) >>> 0, right >>> 0) | 0;
    const x25 = Math.imul(y + lineKey2, 0x85ebca77);
    const h6 = x25 ^ (x25 >>> 15);
    const x26 = Math.imul(h6, 0x2c1b3c6d);
    const xorshift6 = x26 ^ (x26 >>> 15);
    const y6 = xorshift6 | 1;
    const y7 = (0 - Math.imul(2, f2)) | 0;
    const y8 = square2;
    const hash4 = Math.imul(x12, Math.imul(y6, z3));
    const jitter10 = hash4 >>> 26;
    const cellularSquare10 = (Math.imul(jitter10, (jitter10 << 15) + x13) + x14) | 0;
    const jitter11 = (hash4 >>> 15) & 63;
    const cellularSquare11 = (Math.imul(jitter11, (jitter11 << 15) + y7) + y8) | 0;
    const inLayer4 = (cellularSquare10 + cellularSquare11) | 0;
    const jitter12 = (hash4 >>> 9) & 63;
    const cellularSquare12 = (Math.imul(jitter12, (jitter12 << 15) + z4) + z5) | 0;
    const left2 = (inLayer4 + cellularSquare12) | 0;
    const hash5 = Math.imul(x17, Math.imul(y6, z3));
    const jitter13 = hash5 >>> 26;
    const cellularSquare13 = (Math.imul(jitter13, (jitter13 << 15) + x18) + x19) | 0;
    const jitter14 = (hash5 >>> 15) & 63;
    const cellularSquare14 = (Math.imul(jitter14, (jitter14 << 15) + y7) + y8) | 0;
    const inLayer5 = (cellularSquare13 + cellularSquare14) | 0;
    const jitter15 = (hash5 >>> 9) & 63;
    const cellularSquare15 = (Math.imul(jitter15, (jitter15 << 15) + z4) + z5) | 0;
    const own2 = (inLayer5 + cellularSquare15) | 0;
    const hash6 = Math.imul(x22, Math.imul(y6, z3));
    const jitter16 = hash6 >>> 26;
    const cellularSquare16 = (Math.imul(jitter16, (jitter16 << 15) + x23) + x24) | 0;
    const jitter17 = (hash6 >>> 15) & 63;
    const cellularSquare17 = (Math.imul(jitter17, (jitter17 << 15) + y7) + y8) | 0;
    const inLayer6 = (cellularSquare16 + cellularSquare17) | 0;
    const jitter18 = (hash6 >>> 9) & 63;
    const cellularSquare18 = (Math.imul(jitter18, (jitter18 << 15) + z4) + z5) | 0;
    const right2 = (inLayer6 + cellularSquare18) | 0;
    const own3 = Math.min(Math.min(left2 >>> 0, own2 >>> 0) >>> 0, right2 >>> 0) | 0;
    const line5 = (y + 1) | 0;
    const x27 = Math.imul(line5 + lineKey2, 0x85ebca77);
    const h7 = x27 ^ (x27 >>> 15);
    const x28 = Math.imul(h7, 0x2c1b3c6d);
    const xorshift7 = x28 ^ (x28 >>> 15);
    const y9 = xorshift7 | 1;
    const y10 = (0x400000 - Math.imul(2, f2)) | 0;
    const y11 = (0x8000000 - Math.imul(128, f2) + square2) | 0;
    const hash7 = Math.imul(x12, Math.imul(y9, z3));
    const jitter19 = hash7 >>> 26;
    const cellularSquare19 = (Math.imul(jitter19, (jitter19 << 15) + x13) + x14) | 0;
    const jitter20 = (hash7 >>> 15) & 63;
    const cellularSquare20 = (Math.imul(jitter20, (jitter20 << 15) + y10) + y11) | 0;
    const inLayer7 = (cellularSquare19 + cellularSquare20) | 0;
    const jitter21 = (hash7 >>> 9) & 63;
    const cellularSquare21 = (Math.imul(jitter21, (jitter21 << 15) + z4) + z5) | 0;
    const left3 = (inLayer7 + cellularSquare21) | 0;
    const hash8 = Math.imul(x17, Math.imul(y9, z3));
    const jitter22 = hash8 >>> 26;
    const cellularSquare22 = (Math.imul(jitter22, (jitter22 << 15) + x18) + x19) | 0;
    const jitter23 = (hash8 >>> 15) & 63;
    const cellularSquare23 = (Math.imul(jitter23, (jitter23 << 15) + y10) + y11) | 0;
    const inLayer8 = (cellularSquare22 + cellularSquare23) | 0;
    const jitter24 = (hash8 >>> 9) & 63;
    const cellularSquare24 = (Math.imul(jitter24, (jitter24 << 15) + z4) + z5) | 0;
    const own4 = (inLayer8 + cellularSquare24) | 0;
    const hash9 = Math.imul(x22, Math.imul(y9, z3));
    const jitter25 = hash9 >>> 26;
    const cellularSquare25 = (Math.imul(jitter25, (jitter25 << 15) + x23) + x24) | 0;
    const jitter26 = (hash9 >>> 15) & 63;
    const cellularSquare26 = (Math.imul(jitter26, (jitter26 << 15) + y10) + y11) | 0;
    const inLayer9 = (cellularSquare25 + cellularSquare26) | 0;
    const jitter27 = (hash9 >>> 9) & 63;
    const cellularSquare27 = (Math.imul(jitter27, (jitter27 << 15) + z4) + z5) | 0;
    const right3 = (inLayer9 + cellularSquare27) | 0;
    const above = Math.min(Math.min(left3 >>> 0, own4 >>> 0) >>> 0, right3 >>> 0) | 0;
    let least = Math.min(Math.min(below >>> 0, own3 >>> 0) >>> 0, above >>> 0) | 0;
    const x29 = Math.imul(z + lineKey, 0xc2b2ae3d);
    const h8 = x29 ^ (x29 >>> 15);
    const x30 = Math.imul(h8, 0x2c1b3c6d);
    const xorshift8 = x30 ^ (x30 >>> 15);
    const z6 = xorshift8 | 1;
    const z7 = (0 - Math.imul(2, f)) | 0;
    const z8 = square;
    const hash10 = Math.imul(x12, Math.imul(y3, z6));
    const jitter28 = hash10 >>> 26;
    const cellularSquare28 = (Math.imul(jitter28, (jitter28 << 15) + x13) + x14) | 0;
    const jitter29 = (hash10 >>> 15) & 63;
    const cellularSquare29 = (Math.imul(jitter29, (jitter29 << 15) + y4) + y5) | 0;
    const inLayer10 = (cellularSquare28 + cellularSquare29) | 0;
    const jitter30 = (hash10 >>> 9) & 63;
    const cellularSquare30 = (Math.imul(jitter30, (jitter30 << 15) + z7) + z8) | 0;
    const left4 = (inLayer10 + cellularSquare30) | 0;
    const hash11 = Math.imul(x17, Math.imul(y3, z6));
    const jitter31 = hash11 >>> 26;
    const cellularSquare31 = (Math.imul(jitter31, (jitter31 << 15) + x18) + x19) | 0;
    const jitter32 = (hash11 >>> 15) & 63;
    const cellularSquare32 = (Math.imul(jitter32, (jitter32 << 15) + y4) + y5) | 0;
    const inLayer11 = (cellularSquare31 + cellularSquare32) | 0;
    const jitter33 = (hash11 >>> 9) & 63;
    const cellularSquare33 = (Math.imul(jitter33, (jitter33 << 15) + z7) + z8) | 0;
    const own5 = (inLayer11 + cellularSquare33) | 0;
    const hash12 = Math.imul(x22, Math.imul(y3, z6));
    const jitter34 = hash12 >>> 26;
    const cellularSquare34 = (Math.imul(jitter34, (jitter34 << 15) + x23) + x24) | 0;
    const jitter35 = (hash12 >>> 15) & 63;
    const cellularSquare35 = (Math.imul(jitter35, (jitter35 << 15) + y4) + y5) | 0;
    const inLayer12 = (cellularSquare34 + cellularSquare35) | 0;
    const jitter36 = (hash12 >>> 9) & 63;
    const cellularSquare36 = (Math.imul(jitter36, (jitter36 << 15) + z7) + z8) | 0;
    const right4 = (inLayer12 + cellularSquare36) | 0;
    const below2 = Math.min(Math.min(left4 >>> 0, own5 >>> 0) >>> 0, right4 >>> 0) | 0;
    const hash13 = Math.imul(x12, Math.imul(y6, z6));
    const jitter37 = hash13 >>> 26;
    const cellularSquare37 = (Math.imul(jitter37, (jitter37 << 15) + x13) + x14) | 0;
    const jitter38 = (hash13 >>> 15) & 63;
    const cellularSquare38 = (Math.imul(jitter38, (jitter38 << 15) + y7) + y8) | 0;
    const inLayer13 = (cellularSquare37 + cellularSquare38) | 0;
    const jitter39 = (hash13 >>> 9) & 63;
    const cellularSquare39 = (Math.imul(jitter39, (jitter39 << 15) + z7) + z8) | 0;
    const left5 = (inLayer13 + cellularSquare39) | 0;
    const hash14 = Math.imul(x17, Math.imul(y6, z6));
    const jitter40 = hash14 >>> 26;
    const cellularSquare40 = (Math.imul(jitter40, (jitter40 << 15) + x18) + x19) | 0;
    const jitter41 = (hash14 >>> 15) & 63;
    const cellularSquare41 = (Math.imul(jitter41, (jitter41 << 15) + y7) + y8) | 0;
    const inLayer14 = (cellularSquare40 + cellularSquare41) | 0;
    const jitter42 = (hash14 >>> 9) & 63;
    const cellularSquare42 = (Math.imul(jitter42, (jitter42 << 15) + z7) + z8) | 0;
    const own6 = (inLayer14 + cellularSquare42) | 0;
    const hash15 = Math.imul(x22, Math.imul(y6, z6));
    const jitter43 = hash15 >>> 26;
    const cellularSquare43 = (Math.imul(jitter43, (jitter43 << 15) + x23) + x24) | 0;
    const jitter44 = (hash15 >>> 15) & 63;
    const cellularSquare44 = (Math.imul(jitter44, (jitter44 << 15) + y7) + y8) | 0;
    const inLayer15 = (cellularSquare43 + cellularSquare44) | 0;
    const jitter45 = (hash15 >>> 9) & 63;
    const cellularSquare45 = (Math.imul(jitter45, (jitter45 << 15) + z7) + z8) | 0;
    const right5 = (inLayer15 + cellularSquare45) | 0;
    const own7 = Math.min(Math.min(left5 >>> 0, own6 >>> 0) >>> 0, right5 >>> 0) | 0;
    const hash16 = Math.imul(x12, Math.imul(y9, z6));
    const jitter46 = hash16 >>> 26;
    const cellularSquare46 = (Math.imul(jitter46, (jitter46 << 15) + x13) + x14) | 0;
    const jitter47 = (hash16 >>> 15) & 63;
    const cellularSquare47 = (Math.imul(jitter47, (jitter47 << 15) + y10) + y11) | 0;
    const inLayer16 = (cellularSquare46 + cellularSquare47) | 0;
    const jitter48 = (hash16 >>> 9) & 63;
    const cellularSquare48 = (Math.imul(jitter48, (jitter48 << 15) + z7) + z8) | 0;
    const left6 = (inLayer16 + cellularSquare48) | 0;
    const hash17 = Math.imul(x17, Math.imul(y9, z6));
    const jitter49 = hash17 >>> 26;
    const cellularSquare49 = (Math.imul(jitter49, (jitter49 << 15) + x18) + x19) | 0;
    const jitter50 = (hash17 >>> 15) & 63;
    const cellularSquare50 = (Math.imul(jitter50, (jitter50 << 15) + y10) + y11) | 0;
    const inLayer17 = (cellularSquare49 + cellularSquare50) | 0;
    const jitter51 = (hash17 >>> 9) & 63;
    const cellularSquare51 = (Math.imul(jitter51, (jitter51 << 15) + z7) + z8) | 0;
    const own8 = (inLayer17 + cellularSquare51) | 0;
    const hash18 = Math.imul(x22, Math.imul(y9, z6));
    const jitter52 = hash18 >>> 26;
    const cellularSquare52 = (Math.imul(jitter52, (jitter52 << 15) + x23) + x24) | 0;
    const jitter53 = (hash18 >>> 15) & 63;
    const cellularSquare53 = (Math.imul(jitter53, (jitter53 << 15) + y10) + y11) | 0;
    const inLayer18 = (cellularSquare52 + cellularSquare53) | 0;
    const jitter54 = (hash18 >>> 9) & 63;
    const cellularSquare54 = (Math.imul(jitter54, (jitter54 << 15) + z7) + z8) | 0;
    const right6 = (inLayer18 + cellularSquare54) | 0;
    const above2 = Math.min(Math.min(left6 >>> 0, own8 >>> 0) >>> 0, right6 >>> 0) | 0;
    const nearestInLayer = Math.min(Math.min(below2 >>> 0, own7 >>> 0) >>> 0, above2 >>> 0) | 0;
    least = Math.min(least >>> 0, nearestInLayer >>> 0) | 0;
    const line6 = (z + 1) | 0;
    const x31 = Math.imul(line6 + lineKey, 0xc2b2ae3d);
    const h9 = x31 ^ (x31 >>> 15);
    const x32 = Math.imul(h9, 0x2c1b3c6d);
    const xorshift9 = x32 ^ (x32 >>> 15);
    const z9 = xorshift9 | 1;
    const z10 = (0x400000 - Math.imul(2, f)) | 0;
    const z11 = (0x8000000 - Math.imul(128, f) + square) | 0;
    const hash19 = Math.imul(x12, Math.imul(y3, z9));
    const jitter55 = hash19 >>> 26;
    const cellularSquare55 = (Math.imul(jitter55, (jitter55 << 15) + x13) + x14) | 0;
    const jitter56 = (hash19 >>> 15) & 63;
    const cellularSquare56 = (Math.imul(jitter56, (jitter56 << 15) + y4) + y5) | 0;
    const inLayer19 = (cellularSquare55 + cellularSquare56) | 0;
    const jitter57 = (hash19 >>> 9) & 63;
    const cellularSquare57 = (Math.imul(jitter57, (jitter57 << 15) + z10) + z11) | 0;
    const left7 = (inLayer19 + cellularSquare57) | 0;
    const hash20 = Math.imul(x17, Math.imul(y3, z9));
    const jitter58 = hash20 >>> 26;
    const cellularSquare58 = (Math.imul(jitter58, (jitter58 << 15) + x18) + x19) | 0;
    const jitter59 = (hash20 >>> 15) & 63;
    const cellularSquare59 = (Math.imul(jitter59, (jitter59 << 15) + y4) + y5) | 0;
    const inLayer20 = (cellularSquare58 + cellularSquare59) | 0;
    const jitter60 = (hash20 >>> 9) & 63;
    const cellularSquare60 = (Math.imul(jitter60, (jitter60 << 15) + z10) + z11) | 0;
    const own9 = (inLayer20 + cellularSquare60) | 0;
    const hash21 = Math.imul(x22, Math.imul(y3, z9));
    const jitter61 = hash21 >>> 26;
    const cellularSquare61 = (Math.imul(jitter61, (jitter61 << 15) + x23) + x24) | 0;
    const jitter62 = (hash21 >>> 15) & 63;
    const cellularSquare62 = (Math.imul(jitter62, (jitter62 << 15) + y4) + y5) | 0;
    const inLayer21 = (cellularSquare61 + cellularSquare62) | 0;
    const jitter63 = (hash21 >>> 9) & 63;
    const cellularSquare63 = (Math.imul(jitter63, (jitter63 << 15) + z10) + z11) | 0;
    const right7 = (inLayer21 + cellularSquare63) | 0;
    const below3 = Math.min(Math.min(left7 >>> 0, own9 >>> 0) >>> 0, right7 >>> 0) | 0;
    const hash22 = Math.imul(x12, Math.imul(y6, z9));
    const jitter64 = hash22 >>> 26;
    const cellularSquare64 = (Math.imul(jitter64, (jitter64 << 15) + x13) + x14) | 0;
    const jitter65 = (hash22 >>> 15) & 63;
    const cellularSquare65 = (Math.imul(jitter65, (jitter65 << 15) + y7) + y8) | 0;
    const inLayer22 = (cellularSquare64 + cellularSquare65) | 0;
    const jitter66 = (hash22 >>> 9) & 63;
    const cellularSquare66 = (Math.imul(jitter66, (jitter66 << 15) + z10) + z11) | 0;
    const left8 = (inLayer22 + cellularSquare66) | 0;
    const hash23 = Math.imul(x17, Math.imul(y6, z9));
    const jitter67 = hash23 >>> 26;
    const cellularSquare67 = (Math.imul(jitter67, (jitter67 << 15) + x18) + x19) | 0;
    const jitter68 = (hash23 >>> 15) & 63;
    const cellularSquare68 = (Math.imul(jitter68, (jitter68 << 15) + y7) + y8) | 0;
    const inLayer23 = (cellularSquare67 + cellularSquare68) | 0;
    const jitter69 = (hash23 >>> 9) & 63;
    const cellularSquare69 = (Math.imul(jitter69, (jitter69 << 15) + z10) + z11) | 0;
    const own10 = (inLayer23 + cellularSquare69) | 0;
    const hash24 = Math.imul(x22, Math.imul(y6, z9));
    const jitter70 = hash24 >>> 26;
    const cellularSquare70 = (Math.imul(jitter70, (jitter70 << 15) + x23) + x24) | 0;
    const jitter71 = (hash24 >>> 15) & 63;
    const cellularSquare71 = (Math.imul(jitter71, (jitter71 << 15) + y7) + y8) | 0;
    const inLayer24 = (cellularSquare70 + cellularSquare71) | 0;
    const jitter72 = (hash24 >>> 9) & 63;
    const cellularSquare72 = (Math.imul(jitter72, (jitter72 << 15) + z10) + z11) | 0;
    const right8 = (inLayer24 + cellularSquare72) | 0;
    const own11 = Math.min(Math.min(left8 >>> 0, own10 >>> 0) >>> 0, right8 >>> 0) | 0;
    const hash25 = Math.imul(x12, Math.imul(y9, z9));
    const jitter73 = hash25 >>> 26;
    const cellularSquare73 = (Math.imul(jitter73, (jitter73 << 15) + x13) + x14) | 0;
    const jitter74 = (hash25 >>> 15) & 63;
    const cellularSquare74 = (Math.imul(jitter74, (jitter74 << 15) + y10) + y11) | 0;
    const inLayer25 = (cellularSquare73 + cellularSquare74) | 0;
    const jitter75 = (hash25 >>> 9) & 63;
    const cellularSquare75 = (Math.imul(jitter75, (jitter75 << 15) + z10) + z11) | 0;
    const left9 = (inLayer25 + cellularSquare75) | 0;
    const hash26 = Math.imul(x17, Math.imul(y9, z9));
    const jitter76 = hash26 >>> 26;
    const cellularSquare76 = (Math.imul(jitter76, (jitter76 << 15) + x18) + x19) | 0;
    const jitter77 = (hash26 >>> 15) & 63;
    const cellularSquare77 = (Math.imul(jitter77, (jitter77 << 15) + y10) + y11) | 0;
    const inLayer26 = (cellularSquare76 + cellularSquare77) | 0;
    const jitter78 = (hash26 >>> 9) & 63;
    const cellularSquare78 = (Math.imul(jitter78, (jitter78 << 15) + z10) + z11) | 0;
    const own12 = (inLayer26 + cellularSquare78) | 0;
    const hash27 = Math.imul(x22, Math.imul(y9, z9));
    const jitter79 = hash27 >>> 26;
    const cellularSquare79 = (Math.imul(jitter79, (jitter79 << 15) + x23) + x24) | 0;
    const jitter80 = (hash27 >>> 15) & 63;
    const cellularSquare80 = (Math.imul(jitter80, (jitter80 << 15) + y10) + y11) | 0;
    const inLayer27 = (cellularSquare79 + cellularSquare80) | 0;
    const jitter81 = (hash27 >>> 9) & 63;
    const cellularSquare81 = (Math.imul(jitter81, (jitter81 << 15) + z10) + z11) | 0;
    const right9 = (inLayer27 + cellularSquare81) | 0;
    const above3 = Math.min(Math.min(left9 >>> 0, own12 >>> 0) >>> 0, right9 >>> 0) | 0;
    const nearestInLayer2 = Math.min(Math.min(below3 >>> 0, own11 >>> 0) >>> 0, above3 >>> 0) | 0;
    least = Math.min(least >>> 0, nearestInLayer2 >>> 0) | 0;
    const cellularRest = Math.imul(x5 >> 3, x5 >> 3) & 0x7fff;
    const cellularRest2 = Math.imul(y2 >> 3, y2 >> 3) & 0x7fff;
    const cellularRest3 = Math.imul(z2 >> 3, z2 >> 3) & 0x7fff;
    const rest = (cellularRest + cellularRest2 + cellularRest3) | 0;
    const square4 = least;
    const high = Math.min(square4 >>> 0, 0x12000000);
    const word = ((high << 15) + rest) | 0;
    const shift = high < 0x8000 ? 0 : 7;
    const n = high < 0x8000 ? word : (Math.imul(2, high) + (rest >> 14)) | 0;
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const logarithm = (bits((n >>> dropped) & 0xffffff) + (dropped << 23)) | 0;
    const guess = ((fromBits(((logarithm >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
    const closer = (guess + (((n >>> 0) / (Math.max(guess >>> 0, 1) >>> 0)) | 0)) >>> 1;
    const root = (closer + (((n >>> 0) / Math.max(closer, 1)) | 0)) >>> 1;
    const wordRoot = (Math.imul(root, root) >>> 0) > (n >>> 0) ? ((root - 1) | 0) : root;
    const top4 = wordRoot << shift;
    const root2 = (top4 + ((((word - Math.imul(top4, top4)) >>> 0) / (Math.max(Math.imul(2, top4) >>> 0, 1) >>> 0)) | 0))
        | 0;
    const wideRoot = (root2 - ((word - Math.imul(root2, root2)) >>> 31)) | 0;
    const cellularDistance = Math.imul(2, Math.min(wideRoot >>> 0, 0x200000));
    const value = (cellularDistance * 0xffffff * 2 ** -24 + ROUND) | 0;
    floats[0] = value * (1.0 / 4194304.0);
}

function voronoiSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const seed = words[2];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = (whole + (steps >> 24)) | 0;
    const x3 = steps & 0xffffff;
    const x4 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x4 | 0;
    const steps2 = Math.floor(((x4 - whole2) * 16777216.0)) | 0;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    let least = 0xffffffff | 0;
    let second = 0xffffffff | 0;
    let nearest = 0;
    for (let nth = 0; (nth >>> 0) < 16; nth++) {
        const nth2 = nth;
        const shift = ((nth2 & 3) + (x3 >> 23) - 2) | 0;
        const f = x3 >> 3;
        const top = f >> 8;
        const square = (Math.imul(Math.imul(2, top), top) + (Math.imul(f & 255, f + (top << 8)) >>> 15))
            | 0;
        const line = (x2 + shift) | 0;
        const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
        const x5 = Math.imul(line + lineKey, 0x9e3779b1);
        const h = x5 ^ (x5 >>> 15);
        const x6 = Math.imul(h, 0x2c1b3c6d);
        const xorshift = x6 ^ (x6 >>> 15);
        const nth3 = nth >>> 2;
        const shift2 = ((nth3 & 3) + (y2 >> 23) - 2) | 0;
        const f2 = y2 >> 3;
        const top2 = f2 >> 8;
        const square2 = (Math.imul(Math.imul(2, top2), top2) + (Math.imul(f2 & 255, f2 + (top2 << 8)) >>> 15))
            | 0;
        const line2 = (y + shift2) | 0;
        const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
        const x7 = Math.imul(line2 + lineKey2, 0x85ebca77);
        const h2 = x7 ^ (x7 >>> 15);
        const x8 = Math.imul(h2, 0x2c1b3c6d);
        const xorshift2 = x8 ^ (x8 >>> 15);
        const x9 = xorshift | 1;
        const x10 = (Math.imul(shift, 0x400000) - Math.imul(2, f)) | 0;
        const x11 = (Math.imul(Math.imul(shift, shift), 0x8000000) - Math.imul(Math.imul(shift, 128), f) + square)
            | 0;
        const y3 = xorshift2 | 1;
        const y4 = (Math.imul(shift2, 0x400000) - Math.imul(2, f2)) | 0;
        const y5 = (Math.imul(Math.imul(shift2, shift2), 0x8000000) - Math.imul(Math.imul(shift2, 128), f2) + square2)
            | 0;
        const hash = Math.imul(x9, y3);
        const jitter = hash >>> 26;
        const cellularSquare = (Math.imul(jitter, (jitter << 15) + x10) + x11) | 0;
        const jitter2 = (hash >>> 15) & 63;
        const cellularSquare2 = (Math.imul(jitter2, (jitter2 << 15) + y4) + y5) | 0;
        const square3 = (cellularSquare + cellularSquare2) | 0;
        nearest = (square3 >>> 0) < (least >>> 0) ? nth : nearest;
        second = Math.min(second >>> 0, Math.max(least >>> 0, square3 >>> 0) >>> 0) | 0;
        least = Math.min(least >>> 0, square3 >>> 0) | 0;
    }
    const nth4 = nearest;
    const voronoiStep = ((nth4 & 3) + (x3 >> 23) - 2) | 0;
    const column = (x2 + voronoiStep) | 0;
    const nth5 = nearest >>> 2;
    const voronoiStep2 = ((nth5 & 3) + (y2 >> 23) - 2) | 0;
    const row = (y + voronoiStep2) | 0;
    const cellularRest = Math.imul(x3 >> 3, x3 >> 3) & 0x7fff;
    const cellularRest2 = Math.imul(y2 >> 3, y2 >> 3) & 0x7fff;
    const rest = (cellularRest + cellularRest2) | 0;
    const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
    const row2 = (Math.imul(row, 0x9e3779b9) + key) | 0;
    let h3 = (column + row2) | 0;
    const x12 = h3;
    const xorshift3 = x12 ^ (x12 >>> 17);
    h3 = (Math.imul(xorshift3, 0xed5ad4bb) + row + (key << 1)) | 0;
    const x13 = h3;
    const xorshift4 = x13 ^ (x13 >>> 11);
    h3 = (Math.imul(xorshift4, 0xac4c1b51) + row2) | 0;
    const x14 = h3;
    const xorshift5 = x14 ^ (x14 >>> 15);
    h3 = Math.imul(xorshift5, 0x31848bab);
    const x15 = h3;
    const least2 = least;
    const second2 = second;
    const hash2 = x15 ^ (x15 >>> 14);
    const high = Math.min(least2 >>> 0, 0x12000000);
    const word = ((high << 15) + rest) | 0;
    const shift3 = high < 0x8000 ? 0 : 7;
    const n = high < 0x8000 ? word : (Math.imul(2, high) + (rest >> 14)) | 0;
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const logarithm = (bits((n >>> dropped) & 0xffffff) + (dropped << 23)) | 0;
    const guess = ((fromBits(((logarithm >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
    const closer = (guess + (((n >>> 0) / (Math.max(guess >>> 0, 1) >>> 0)) | 0)) >>> 1;
    const root = (closer + (((n >>> 0) / Math.max(closer, 1)) | 0)) >>> 1;
    const wordRoot = (Math.imul(root, root) >>> 0) > (n >>> 0) ? ((root - 1) | 0) : root;
    const top3 = wordRoot << shift3;
    const root2 = (top3 + ((((word - Math.imul(top3, top3)) >>> 0) / (Math.max(Math.imul(2, top3) >>> 0, 1) >>> 0)) | 0))
        | 0;
    const wideRoot = (root2 - ((word - Math.imul(root2, root2)) >>> 31)) | 0;
    const value = Math.imul(2, Math.min(wideRoot >>> 0, 0x200000));
    const high2 = Math.min(second2 >>> 0, 0x12000000);
    const word2 = ((high2 << 15) + rest) | 0;
    const shift4 = high2 < 0x8000 ? 0 : 7;
    const n2 = high2 < 0x8000 ? word2 : (Math.imul(2, high2) + (rest >> 14)) | 0;
    const dropped2 = (n2 >>> 0) > 0xffffff ? 8 : 0;
    const logarithm2 = (bits((n2 >>> dropped2) & 0xffffff) + (dropped2 << 23)) | 0;
    const guess2 = ((fromBits(((logarithm2 >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
    const closer2 = (guess2 + (((n2 >>> 0) / (Math.max(guess2 >>> 0, 1) >>> 0)) | 0)) >>> 1;
    const root3 = (closer2 + (((n2 >>> 0) / Math.max(closer2, 1)) | 0)) >>> 1;
    const wordRoot2 = (Math.imul(root3, root3) >>> 0) > (n2 >>> 0) ? ((root3 - 1) | 0) : root3;
    const top4 = wordRoot2 << shift4;
    const root4 = (top4 + ((((word2 - Math.imul(top4, top4)) >>> 0) / (Math.max(Math.imul(2, top4) >>> 0, 1) >>> 0)) | 0))
        | 0;
    const wideRoot2 = (root4 - ((word2 - Math.imul(root4, root4)) >>> 31)) | 0;
    const value2 = Math.imul(2, Math.min(wideRoot2 >>> 0, 0x300000));
    floats[0] = value * (1.0 / 4194304.0);
    floats[1] = value2 * (1.0 / 4194304.0);
    floats[2] = (hash2 >>> 8) * (1.0 / 16777216.0);
}

function voronoi3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const seed = words[3];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = (whole + (steps >> 24)) | 0;
    const x3 = steps & 0xffffff;
    const x4 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x4 | 0;
    const steps2 = Math.floor(((x4 - whole2) * 16777216.0)) | 0;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const x5 = Math.abs(p3) < 2 ** 31 ? p3 : 0;
    const whole3 = x5 | 0;
    const steps3 = Math.floor(((x5 - whole3) * 16777216.0)) | 0;
    const z = (whole3 + (steps3 >> 24)) | 0;
    const z2 = steps3 & 0xffffff;
    let least = 0xffffffff | 0;
    let second = 0xffffffff | 0;
    let nearest = 0;
    for (let pair = 0; (pair >>> 0) < 16; pair++) {
        const nth = pair;
        const shift = ((nth & 3) + (y2 >> 23) - 2) | 0;
        const f = y2 >> 3;
        const top = f >> 8;
        const square = (Math.imul(Math.imul(2, top), top) + (Math.imul(f & 255, f + (top << 8)) >>> 15))
            | 0;
        const line = (y + shift) | 0;
        const lineKey = Math.imul(seed + 0x6a09e667, 0x85ebca77);
        const x6 = Math.imul(line + lineKey, 0x85ebca77);
        const h = x6 ^ (x6 >>> 15);
        const x7 = Math.imul(h, 0x2c1b3c6d);
        const xorshift = x7 ^ (x7 >>> 15);
        const alongY = xorshift | 1;
        const alongY2 = (Math.imul(shift, 0x400000) - Math.imul(2, f)) | 0;
        const alongY3 = (Math.imul(Math.imul(shift, shift), 0x8000000) - Math.imul(Math.imul(shift, 128), f) + square)
            | 0;
        const nth2 = pair >>> 2;
        const shift2 = ((nth2 & 3) + (z2 >> 23) - 2) | 0;
        const f2 = z2 >> 3;
        const top2 = f2 >> 8;
        const square2 = (Math.imul(Math.imul(2, top2), top2) + (Math.imul(f2 & 255, f2 + (top2 << 8)) >>> 15))
            | 0;
        const line2 = (z + shift2) | 0;
        const lineKey2 = Math.imul(seed + 0x6a09e667, 0xc2b2ae3d);
        const x8 = Math.imul(line2 + lineKey2, 0xc2b2ae3d);
        const h2 = x8 ^ (x8 >>> 15);
        const x9 = Math.imul(h2, 0x2c1b3c6d);
        const xorshift2 = x9 ^ (x9 >>> 15);
        const alongZ = xorshift2 | 1;
        const alongZ2 = (Math.imul(shift2, 0x400000) - Math.imul(2, f2)) | 0;
        const alongZ3 = (Math.imul(Math.imul(shift2, shift2), 0x8000000) - Math.imul(Math.imul(shift2, 128), f2) + square2)
            | 0;
        for (let nth3 = 0; (nth3 >>> 0) < 4; nth3++) {
            const nth4 = nth3;
            const shift3 = ((nth4 & 3) + (x3 >> 23) - 2) | 0;
            const f3 = x3 >> 3;
            const top3 = f3 >> 8;
            const square3 = (Math.imul(Math.imul(2, top3), top3) + (Math.imul(f3 & 255, f3 + (top3 << 8)) >>> 15))
                | 0;
            const line3 = (x2 + shift3) | 0;
            const lineKey3 = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
            const x10 = Math.imul(line3 + lineKey3, 0x9e3779b1);
            const h3 = x10 ^ (x10 >>> 15);
            const x11 = Math.imul(h3, 0x2c1b3c6d);
            const xorshift3 = x11 ^ (x11 >>> 15);
            const alongX = xorshift3 | 1;
            const alongX2 = (Math.imul(shift3, 0x400000) - Math.imul(2, f3)) | 0;
            const alongX3 = (Math.imul(Math.imul(shift3, shift3), 0x8000000) - Math.imul(Math.imul(shift3, 128), f3) + square3)
                | 0;
            const hash = Math.imul(alongX, Math.imul(alongY, alongZ));
            const jitter = hash >>> 26;
            const cellularSquare = (Math.imul(jitter, (jitter << 15) + alongX2) + alongX3) | 0;
            const jitter2 = (hash >>> 15) & 63;
            const cellularSquare2 = (Math.imul(jitter2, (jitter2 << 15) + alongY2) + alongY3) | 0;
            const inLayer = (cellularSquare + cellularSquare2) | 0;
            const jitter3 = (hash >>> 9) & 63;
            const cellularSquare3 = (Math.imul(jitter3, (jitter3 << 15) + alongZ2) + alongZ3) | 0;
            const square4 = (inLayer + cellularSquare3) | 0;
            nearest = (square4 >>> 0) < (least >>> 0) ? ((Math.imul(4, pair) + nth3) | 0) : nearest;
            second = Math.min(second >>> 0, Math.max(least >>> 0, square4 >>> 0) >>> 0) | 0;
            least = Math.min(least >>> 0, square4 >>> 0) | 0;
        }
    }
    const nth5 = nearest;
    const voronoiStep = ((nth5 & 3) + (x3 >> 23) - 2) | 0;
    const column = (x2 + voronoiStep) | 0;
    const nth6 = nearest >>> 2;
    const voronoiStep2 = ((nth6 & 3) + (y2 >> 23) - 2) | 0;
    const row = (y + voronoiStep2) | 0;
    const nth7 = nearest >>> 4;
    const voronoiStep3 = ((nth7 & 3) + (z2 >> 23) - 2) | 0;
    const layer = (z + voronoiStep3) | 0;
    const cellularRest = Math.imul(x3 >> 3, x3 >> 3) & 0x7fff;
    const cellularRest2 = Math.imul(y2 >> 3, y2 >> 3) & 0x7fff;
    const cellularRest3 = Math.imul(z2 >> 3, z2 >> 3) & 0x7fff;
    const rest = (cellularRest + cellularRest2 + cellularRest3) | 0;
    const sum = (column + row + layer + seed) | 0;
    const x12 = Math.imul(sum, 0x7feb352d);
    const xorshift4 = x12 ^ (x12 >>> 15);
    const v = (xorshift4 + layer) | 0;
    const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
    const row2 = (Math.imul(row, 0x9e3779b9) + key) | 0;
    let h4 = (v + row2) | 0;
    const x13 = h4;
    const xorshift5 = x13 ^ (x13 >>> 17);
    h4 = (Math.imul(xorshift5, 0xed5ad4bb) + row + (key << 1)) | 0;
    const x14 = h4;
    const xorshift6 = x14 ^ (x14 >>> 11);
    h4 = (Math.imul(xorshift6, 0xac4c1b51) + row2) | 0;
    const x15 = h4;
    const xorshift7 = x15 ^ (x15 >>> 15);
    h4 = Math.imul(xorshift7, 0x31848bab);
    const x16 = h4;
    const least2 = least;
    const second2 = second;
    const hash2 = x16 ^ (x16 >>> 14);
    const high = Math.min(least2 >>> 0, 0x12000000);
    const word = ((high << 15) + rest) | 0;
    const shift4 = high < 0x8000 ? 0 : 7;
    const n = high < 0x8000 ? word : (Math.imul(2, high) + (rest >> 14)) | 0;
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const logarithm = (bits((n >>> dropped) & 0xffffff) + (dropped << 23)) | 0;
    const guess = ((fromBits(((logarithm >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
    const closer = (guess + (((n >>> 0) / (Math.max(guess >>> 0, 1) >>> 0)) | 0)) >>> 1;
    const root = (closer + (((n >>> 0) / Math.max(closer, 1)) | 0)) >>> 1;
    const wordRoot = (Math.imul(root, root) >>> 0) > (n >>> 0) ? ((root - 1) | 0) : root;
    const top4 = wordRoot << shift4;
    const root2 = (top4 + ((((word - Math.imul(top4, top4)) >>> 0) / (Math.max(Math.imul(2, top4) >>> 0, 1) >>> 0)) | 0))
        | 0;
    const wideRoot = (root2 - ((word - Math.imul(root2, root2)) >>> 31)) | 0;
    const value = Math.imul(2, Math.min(wideRoot >>> 0, 0x200000));
    const high2 = Math.min(second2 >>> 0, 0x12000000);
    const word2 = ((high2 << 15) + rest) | 0;
    const shift5 = high2 < 0x8000 ? 0 : 7;
    const n2 = high2 < 0x8000 ? word2 : (Math.imul(2, high2) + (rest >> 14)) | 0;
    const dropped2 = (n2 >>> 0) > 0xffffff ? 8 : 0;
    const logarithm2 = (bits((n2 >>> dropped2) & 0xffffff) + (dropped2 << 23)) | 0;
    const guess2 = ((fromBits(((logarithm2 >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
    const closer2 = (guess2 + (((n2 >>> 0) / (Math.max(guess2 >>> 0, 1) >>> 0)) | 0)) >>> 1;
    const root3 = (closer2 + (((n2 >>> 0) / Math.max(closer2, 1)) | 0)) >>> 1;
    const wordRoot2 = (Math.imul(root3, root3) >>> 0) > (n2 >>> 0) ? ((root3 - 1) | 0) : root3;
    const top5 = wordRoot2 << shift5;
    const root4 = (top5 + ((((word2 - Math.imul(top5, top5)) >>> 0) / (Math.max(Math.imul(2, top5) >>> 0, 1) >>> 0)) | 0))
        | 0;
    const wideRoot2 = (root4 - ((word2 - Math.imul(root4, root4)) >>> 31)) | 0;
    const value2 = Math.imul(2, Math.min(wideRoot2 >>> 0, 0x300000));
    floats[0] = value * (1.0 / 4194304.0);
    floats[1] = value2 * (1.0 / 4194304.0);
    floats[2] = (hash2 >>> 8) * (1.0 / 16777216.0);
}

function tiledNoiseSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const period = words[2];
    const period2 = words[3];
    const seed = words[4];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = (whole + (steps >> 24)) | 0;
    const x3 = steps & 0xffffff;
    const x4 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x4 | 0;
    const steps2 = Math.floor(((x4 - whole2) * 16777216.0)) | 0;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const flip = x2 >> 31;
    const wrapped = (((((x2 ^ flip) >>> 0) % (Math.max(period >>> 0, 1) >>> 0)) ^ flip) + (period & flip))
        | 0;
    const first = period === 0 ? x2 : wrapped;
    const next = (first + 1) | 0;
    const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x5 = Math.imul(first + lineKey, 0x9e3779b1);
    const h = x5 ^ (x5 >>> 15);
    const x6 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x6 ^ (x6 >>> 15);
    const line = next === period ? 0 : next;
    const x7 = Math.imul(line + lineKey, 0x9e3779b1);
    const h2 = x7 ^ (x7 >>> 15);
    const x8 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x8 ^ (x8 >>> 15);
    const flip2 = y >> 31;
    const wrapped2 = (((((y ^ flip2) >>> 0) % (Math.max(period2 >>> 0, 1) >>> 0)) ^ flip2) + (period2 & flip2))
        | 0;
    const first2 = period2 === 0 ? y : wrapped2;
    const next2 = (first2 + 1) | 0;
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x9 = Math.imul(first2 + lineKey2, 0x85ebca77);
    const h3 = x9 ^ (x9 >>> 15);
    const x10 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x10 ^ (x10 >>> 15);
    const line2 = next2 === period2 ? 0 : next2;
    const x11 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h4 = x11 ^ (x11 >>> 15);
    const x12 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x12 ^ (x12 >>> 15);
    const t = x3 | 1;
    const s = (t - 0x800000) | 0;
    const z = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w = (t + Math.imul(2, (Math.imul(3, ((z * z * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT = (3316400 * t * 2 ** -24 + ROUND) | 0;
    const ofW = (3316400 * w * 2 ** -24 + ROUND) | 0;
    const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
    const t2 = y2 | 1;
    const s2 = (t2 - 0x800000) | 0;
    const z2 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w2 = (t2 + Math.imul(2, (Math.imul(3, ((z2 * z2 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both = Math.imul(2, ((t2 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
    const x13 = xorshift | 1;
    const x14 = xorshift2 | 1;
    const y3 = xorshift3 | 1;
    const y4 = xorshift4 | 1;
    const wx = (ofT - ofBoth) | 0;
    const wx2 = (ofBoth - ofW) | 0;
    const wy = (t2 - both) | 0;
    const wy2 = (both - w2) | 0;
    const hash = Math.imul(x13, y3);
    const at = (hash >>> 27) & 28;
    const a = (0x73d99d37 << at) >> 28;
    const a2 = (0x3773d99d << at) >> 28;
    const hash2 = Math.imul(x14, y3);
    const at2 = (hash2 >>> 27) & 28;
    const b = (0x73d99d37 << at2) >> 28;
    const b2 = (0x3773d99d << at2) >> 28;
    const value = (Math.imul(a, wx) + Math.imul(b, wx2)) | 0;
    const farShare = ofW >> 2;
    const hash3 = Math.imul(x13, y4);
    const at3 = (hash3 >>> 27) & 28;
    const a3 = (0x73d99d37 << at3) >> 28;
    const a4 = (0x3773d99d << at3) >> 28;
    const hash4 = Math.imul(x14, y4);
    const at4 = (hash4 >>> 27) & 28;
    const b3 = (0x73d99d37 << at4) >> 28;
    const b4 = (0x3773d99d << at4) >> 28;
    const value2 = (Math.imul(a3, wx) + Math.imul(b3, wx2)) | 0;
    const a5 = value >> 2;
    const a6 = (Math.imul(a2, 0xca6ac - farShare) + Math.imul(b2, farShare)) | 0;
    const b5 = value2 >> 2;
    const b6 = (Math.imul(a4, 0xca6ac - farShare) + Math.imul(b4, farShare)) | 0;
    const slopes = (((a6 * wy * 2 ** -24 + ROUND) | 0) + ((b6 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const value3 = (a5 + ((((b5 - a5) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes) | 0;
    floats[0] = value3 * (1.0 / 4194304.0);
}

function tiledNoise3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const period = words[3];
    const period2 = words[4];
    const period3 = words[5];
    const seed = words[6];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = (whole + (steps >> 24)) | 0;
    const x3 = steps & 0xffffff;
    const x4 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x4 | 0;
    const steps2 = Math.floor(((x4 - whole2) * 16777216.0)) | 0;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const x5 = Math.abs(p3) < 2 ** 31 ? p3 : 0;
    const whole3 = x5 | 0;
    const steps3 = Math.floor(((x5 - whole3) * 16777216.0)) | 0;
    const z = (whole3 + (steps3 >> 24)) | 0;
    const z2 = steps3 & 0xffffff;
    const flip = x2 >> 31;
    const wrapped = (((((x2 ^ flip) >>> 0) % (Math.max(period >>> 0, 1) >>> 0)) ^ flip) + (period & flip))
        | 0;
    const first = period === 0 ? x2 : wrapped;
    const next = (first + 1) | 0;
    const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x6 = Math.imul(first + lineKey, 0x9e3779b1);
    const h = x6 ^ (x6 >>> 15);
    const x7 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x7 ^ (x7 >>> 15);
    const line = next === period ? 0 : next;
    const x8 = Math.imul(line + lineKey, 0x9e3779b1);
    const h2 = x8 ^ (x8 >>> 15);
    const x9 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x9 ^ (x9 >>> 15);
    const flip2 = y >> 31;
    const wrapped2 = (((((y ^ flip2) >>> 0) % (Math.max(period2 >>> 0, 1) >>> 0)) ^ flip2) + (period2 & flip2))
        | 0;
    const first2 = period2 === 0 ? y : wrapped2;
    const next2 = (first2 + 1) | 0;
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x10 = Math.imul(first2 + lineKey2, 0x85ebca77);
    const h3 = x10 ^ (x10 >>> 15);
    const x11 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x11 ^ (x11 >>> 15);
    const line2 = next2 === period2 ? 0 : next2;
    const x12 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h4 = x12 ^ (x12 >>> 15);
    const x13 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x13 ^ (x13 >>> 15);
    const flip3 = z >> 31;
    const wrapped3 = (((((z ^ flip3) >>> 0) % (Math.max(period3 >>> 0, 1) >>> 0)) ^ flip3) + (period3 & flip3))
        | 0;
    const first3 = period3 === 0 ? z : wrapped3;
    const next3 = (first3 + 1) | 0;
    const lineKey3 = Math.imul(seed + 0x6a09e667, 0xc2b2ae3d);
    const x14 = Math.imul(first3 + lineKey3, 0xc2b2ae3d);
    const h5 = x14 ^ (x14 >>> 15);
    const x15 = Math.imul(h5, 0x2c1b3c6d);
    const xorshift5 = x15 ^ (x15 >>> 15);
    const line3 = next3 === period3 ? 0 : next3;
    const x16 = Math.imul(line3 + lineKey3, 0xc2b2ae3d);
    const h6 = x16 ^ (x16 >>> 15);
    const x17 = Math.imul(h6, 0x2c1b3c6d);
    const xorshift6 = x17 ^ (x17 >>> 15);
    const t = x3 | 1;
    const s = (t - 0x800000) | 0;
    const z3 = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w = (t + Math.imul(2, (Math.imul(3, ((z3 * z3 * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT = (4043000 * t * 2 ** -24 + ROUND) | 0;
    const ofW = (4043000 * w * 2 ** -24 + ROUND) | 0;
    const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
    const t2 = y2 | 1;
    const s2 = (t2 - 0x800000) | 0;
    const z4 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w2 = (t2 + Math.imul(2, (Math.imul(3, ((z4 * z4 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both = Math.imul(2, ((t2 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
    const t3 = z2 | 1;
    const s3 = (t3 - 0x800000) | 0;
    const z5 = (((s3 * s3 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w3 = (t3 + Math.imul(2, (Math.imul(3, ((z5 * z5 * 2 ** -24 + ROUND) | 0) - 466034) * s3 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both2 = Math.imul(2, ((t3 >> 1) * w3 * 2 ** -24 + ROUND) | 0);
    const x18 = xorshift | 1;
    const x19 = xorshift2 | 1;
    const y3 = xorshift3 | 1;
    const y4 = xorshift4 | 1;
    const z6 = xorshift5 | 1;
    const z7 = xorshift6 | 1;
    const wx = (ofT - ofBoth) | 0;
    const wx2 = (ofBoth - ofW) | 0;
    const wy = (t2 - both) | 0;
    const wy2 = (both - w2) | 0;
    const wz = (t3 - both2) | 0;
    const wz2 = (both2 - w3) | 0;
    const line4 = Math.imul(y3, z6);
    const hash = Math.imul(x18, line4);
    const at = (Math.imul(hash >>> 2, 3) >>> 27) & 30;
    const x20 = (0x77770000 << at) >> 30;
    const y5 = (0x5f007700 << at) >> 30;
    const z8 = (0x005f5f00 << at) >> 30;
    const hash2 = Math.imul(x19, line4);
    const at2 = (Math.imul(hash2 >>> 2, 3) >>> 27) & 30;
    const x21 = (0x77770000 << at2) >> 30;
    const y6 = (0x5f007700 << at2) >> 30;
    const z9 = (0x005f5f00 << at2) >> 30;
    const rest = (4043000 - ofW) | 0;
    const value = (Math.imul(x20, wx) + Math.imul(x21, wx2)) | 0;
    const alongY = (Math.imul(y5, rest) + Math.imul(y6, ofW)) | 0;
    const alongZ = (Math.imul(z8, rest) + Math.imul(z9, ofW)) | 0;
    const line5 = Math.imul(y3, z7);
    const hash3 = Math.imul(x18, line5);
    const at3 = (Math.imul(hash3 >>> 2, 3) >>> 27) & 30;
    const x22 = (0x77770000 << at3) >> 30;
    const y7 = (0x5f007700 << at3) >> 30;
    const z10 = (0x005f5f00 << at3) >> 30;
    const hash4 = Math.imul(x19, line5);
    const at4 = (Math.imul(hash4 >>> 2, 3) >>> 27) & 30;
    const x23 = (0x77770000 << at4) >> 30;
    const y8 = (0x5f007700 << at4) >> 30;
    const z11 = (0x005f5f00 << at4) >> 30;
    const value2 = (Math.imul(x22, wx) + Math.imul(x23, wx2)) | 0;
    const alongY2 = (Math.imul(y7, rest) + Math.imul(y8, ofW)) | 0;
    const alongZ2 = (Math.imul(z10, rest) + Math.imul(z11, ofW)) | 0;
    const slopes = (((alongZ * wz * 2 ** -24 + ROUND) | 0) + ((alongZ2 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const line6 = Math.imul(y4, z6);
    const hash5 = Math.imul(x18, line6);
    const at5 = (Math.imul(hash5 >>> 2, 3) >>> 27) & 30;
    const x24 = (0x77770000 << at5) >> 30;
    const y9 = (0x5f007700 << at5) >> 30;
    const z12 = (0x005f5f00 << at5) >> 30;
    const hash6 = Math.imul(x19, line6);
    const at6 = (Math.imul(hash6 >>> 2, 3) >>> 27) & 30;
    const x25 = (0x77770000 << at6) >> 30;
    const y10 = (0x5f007700 << at6) >> 30;
    const z13 = (0x005f5f00 << at6) >> 30;
    const value3 = (Math.imul(x24, wx) + Math.imul(x25, wx2)) | 0;
    const alongY3 = (Math.imul(y9, rest) + Math.imul(y10, ofW)) | 0;
    const alongZ3 = (Math.imul(z12, rest) + Math.imul(z13, ofW)) | 0;
    const line7 = Math.imul(y4, z7);
    const hash7 = Math.imul(x18, line7);
    const at7 = (Math.imul(hash7 >>> 2, 3) >>> 27) & 30;
    const x26 = (0x77770000 << at7) >> 30;
    const y11 = (0x5f007700 << at7) >> 30;
    const z14 = (0x005f5f00 << at7) >> 30;
    const hash8 = Math.imul(x19, line7);
    const at8 = (Math.imul(hash8 >>> 2, 3) >>> 27) & 30;
    const x27 = (0x77770000 << at8) >> 30;
    const y12 = (0x5f007700 << at8) >> 30;
    const z15 = (0x005f5f00 << at8) >> 30;
    const value4 = (Math.imul(x26, wx) + Math.imul(x27, wx2)) | 0;
    const alongY4 = (Math.imul(y11, rest) + Math.imul(y12, ofW)) | 0;
    const alongZ4 = (Math.imul(z14, rest) + Math.imul(z15, ofW)) | 0;
    const slopes2 = (((alongZ3 * wz * 2 ** -24 + ROUND) | 0) + ((alongZ4 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const a = (value + ((((value2 - value) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes) | 0;
    const a2 = (alongY + ((((alongY2 - alongY) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const b = (value3 + ((((value4 - value3) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes2) | 0;
    const b2 = (alongY3 + ((((alongY4 - alongY3) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const slopes3 = (((a2 * wy * 2 ** -24 + ROUND) | 0) + ((b2 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const value5 = (a + ((((b - a) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes3) | 0;
    floats[0] = value5 * (1.0 / 4194304.0);
}

function slopedNoiseSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const seed = words[2];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = (whole + (steps >> 24)) | 0;
    const x3 = steps & 0xffffff;
    const x4 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x4 | 0;
    const steps2 = Math.floor(((x4 - whole2) * 16777216.0)) | 0;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x5 = Math.imul(x2 + lineKey, 0x9e3779b1);
    const h = x5 ^ (x5 >>> 15);
    const x6 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x6 ^ (x6 >>> 15);
    const line = (x2 + 1) | 0;
    const x7 = Math.imul(line + lineKey, 0x9e3779b1);
    const h2 = x7 ^ (x7 >>> 15);
    const x8 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x8 ^ (x8 >>> 15);
    const hx = xorshift | 1;
    const hx2 = xorshift2 | 1;
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x9 = Math.imul(y + lineKey2, 0x85ebca77);
    const h3 = x9 ^ (x9 >>> 15);
    const x10 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x10 ^ (x10 >>> 15);
    const line2 = (y + 1) | 0;
    const x11 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h4 = x11 ^ (x11 >>> 15);
    const x12 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x12 ^ (x12 >>> 15);
    const hy = xorshift3 | 1;
    const hy2 = xorshift4 | 1;
    const t = x3 | 1;
    const s = (t - 0x800000) | 0;
    const z = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w = (t + Math.imul(2, (Math.imul(3, ((z * z * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT = (3316400 * t * 2 ** -24 + ROUND) | 0;
    const ofW = (3316400 * w * 2 ** -24 + ROUND) | 0;
    const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
    const wx = (ofT - ofBoth) | 0;
    const wx2 = (ofBoth - ofW) | 0;
    const t2 = y2 | 1;
    const s2 = (t2 - 0x800000) | 0;
    const z2 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w2 = (t2 + Math.imul(2, (Math.imul(3, ((z2 * z2 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both = Math.imul(2, ((t2 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
    const wy = (t2 - both) | 0;
    const wy2 = (both - w2) | 0;
    const arch = (0x400000 - ((((t - 0x800000) | 0) * ((t - 0x800000) | 0) * 2 ** -24 + ROUND) | 0))
        | 0;
    const change = Math.imul(15, (arch * arch * 2 ** -24 + ROUND) | 0) >> 1;
    const first = (((0x1000000 - w) >> 2) - ((change * t * 2 ** -24 + ROUND) | 0)) | 0;
    const weights = change | 1;
    const weights2 = first | 1;
    const weights3 = (0x400000 - change - first) | 1;
    const dx = (3316400 * weights * 2 ** -24 + ROUND) | 0;
    const dx2 = (3316400 * weights2 * 2 ** -24 + ROUND) | 0;
    const dx3 = (3316400 * weights3 * 2 ** -24 + ROUND) | 0;
    const hash = Math.imul(hx, hy);
    const at = (hash >>> 27) & 28;
    const a = (0x73d99d37 << at) >> 28;
    const a2 = (0x3773d99d << at) >> 28;
    const hash2 = Math.imul(hx2, hy);
    const at2 = (hash2 >>> 27) & 28;
    const b = (0x73d99d37 << at2) >> 28;
    const b2 = (0x3773d99d << at2) >> 28;
    const value = (Math.imul(a, wx) + Math.imul(b, wx2)) | 0;
    const farShare = ofW >> 2;
    const hash3 = Math.imul(hx, hy2);
    const at3 = (hash3 >>> 27) & 28;
    const a3 = (0x73d99d37 << at3) >> 28;
    const a4 = (0x3773d99d << at3) >> 28;
    const hash4 = Math.imul(hx2, hy2);
    const at4 = (hash4 >>> 27) & 28;
    const b3 = (0x73d99d37 << at4) >> 28;
    const b4 = (0x3773d99d << at4) >> 28;
    const value2 = (Math.imul(a3, wx) + Math.imul(b3, wx2)) | 0;
    const a5 = value >> 2;
    const a6 = (Math.imul(a2, 0xca6ac - farShare) + Math.imul(b2, farShare)) | 0;
    const b5 = value2 >> 2;
    const b6 = (Math.imul(a4, 0xca6ac - farShare) + Math.imul(b4, farShare)) | 0;
    const slopes = (((a6 * wy * 2 ** -24 + ROUND) | 0) + ((b6 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const value3 = (a5 + ((((b5 - a5) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes) | 0;
    const value4 = (Math.imul(a, dx2) + Math.imul(b, dx3)) | 0;
    const farShare2 = dx >> 2;
    const value5 = (Math.imul(a3, dx2) + Math.imul(b3, dx3)) | 0;
    const a7 = value4 >> 2;
    const a8 = (Math.imul(a2, 0 - farShare2) + Math.imul(b2, farShare2)) | 0;
    const b7 = value5 >> 2;
    const b8 = (Math.imul(a4, 0 - farShare2) + Math.imul(b4, farShare2)) | 0;
    const slopes2 = (((a8 * wy * 2 ** -24 + ROUND) | 0) + ((b8 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const gradientSquare = (a7 + ((((b7 - a7) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes2) | 0;
    const value6 = Math.imul(4, gradientSquare);
    const arch2 = (0x400000 - ((((t2 - 0x800000) | 0) * ((t2 - 0x800000) | 0) * 2 ** -24 + ROUND) | 0))
        | 0;
    const change2 = Math.imul(15, (arch2 * arch2 * 2 ** -24 + ROUND) | 0) >> 1;
    const first2 = (((0x1000000 - w2) >> 2) - ((change2 * t2 * 2 ** -24 + ROUND) | 0)) | 0;
    const wy3 = change2 | 1;
    const wy4 = first2 | 1;
    const wy5 = (0x400000 - change2 - first2) | 1;
    const slopes3 = (((a6 * wy4 * 2 ** -24 + ROUND) | 0) + ((b6 * wy5 * 2 ** -24 + ROUND) | 0)) | 0;
    const gradientSquare2 = (((((b5 - a5) | 0) * wy3 * 2 ** -24 + ROUND) | 0) + slopes3) | 0;
    const value7 = Math.imul(4, gradientSquare2);
    floats[0] = value3 * (1.0 / 4194304.0);
    floats[1] = value6 * (1.0 / 4194304.0);
    floats[2] = value7 * (1.0 / 4194304.0);
}

function slopedNoise3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const seed = words[3];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const x2 = (whole + (steps >> 24)) | 0;
    const x3 = steps & 0xffffff;
    const x4 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x4 | 0;
    const steps2 = Math.floor(((x4 - whole2) * 16777216.0)) | 0;
    const y = (whole2 + (steps2 >> 24)) | 0;
    const y2 = steps2 & 0xffffff;
    const x5 = Math.abs(p3) < 2 ** 31 ? p3 : 0;
    const whole3 = x5 | 0;
    const steps3 = Math.floor(((x5 - whole3) * 16777216.0)) | 0;
    const z = (whole3 + (steps3 >> 24)) | 0;
    const z2 = steps3 & 0xffffff;
    const lineKey = Math.imul(seed + 0x6a09e667, 0x9e3779b1);
    const x6 = Math.imul(x2 + lineKey, 0x9e3779b1);
    const h = x6 ^ (x6 >>> 15);
    const x7 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x7 ^ (x7 >>> 15);
    const line = (x2 + 1) | 0;
    const x8 = Math.imul(line + lineKey, 0x9e3779b1);
    const h2 = x8 ^ (x8 >>> 15);
    const x9 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x9 ^ (x9 >>> 15);
    const hx = xorshift | 1;
    const hx2 = xorshift2 | 1;
    const lineKey2 = Math.imul(seed + 0x6a09e667, 0x85ebca77);
    const x10 = Math.imul(y + lineKey2, 0x85ebca77);
    const h3 = x10 ^ (x10 >>> 15);
    const x11 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x11 ^ (x11 >>> 15);
    const line2 = (y + 1) | 0;
    const x12 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h4 = x12 ^ (x12 >>> 15);
    const x13 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x13 ^ (x13 >>> 15);
    const hy = xorshift3 | 1;
    const hy2 = xorshift4 | 1;
    const lineKey3 = Math.imul(seed + 0x6a09e667, 0xc2b2ae3d);
    const x14 = Math.imul(z + lineKey3, 0xc2b2ae3d);
    const h5 = x14 ^ (x14 >>> 15);
    const x15 = Math.imul(h5, 0x2c1b3c6d);
    const xorshift5 = x15 ^ (x15 >>> 15);
    const line3 = (z + 1) | 0;
    const x16 = Math.imul(line3 + lineKey3, 0xc2b2ae3d);
    const h6 = x16 ^ (x16 >>> 15);
    const x17 = Math.imul(h6, 0x2c1b3c6d);
    const xorshift6 = x17 ^ (x17 >>> 15);
    const hz = xorshift5 | 1;
    const hz2 = xorshift6 | 1;
    const t = x3 | 1;
    const s = (t - 0x800000) | 0;
    const z3 = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w = (t + Math.imul(2, (Math.imul(3, ((z3 * z3 * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT = (4043000 * t * 2 ** -24 + ROUND) | 0;
    const ofW = (4043000 * w * 2 ** -24 + ROUND) | 0;
    const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
    const wx = (ofT - ofBoth) | 0;
    const wx2 = (ofBoth - ofW) | 0;
    const t2 = y2 | 1;
    const s2 = (t2 - 0x800000) | 0;
    const z4 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w2 = (t2 + Math.imul(2, (Math.imul(3, ((z4 * z4 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both = Math.imul(2, ((t2 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
    const wy = (t2 - both) | 0;
    const wy2 = (both - w2) | 0;
    const t3 = z2 | 1;
    const s3 = (t3 - 0x800000) | 0;
    const z5 = (((s3 * s3 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w3 = (t3 + Math.imul(2, (Math.imul(3, ((z5 * z5 * 2 ** -24 + ROUND) | 0) - 466034) * s3 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both2 = Math.imul(2, ((t3 >> 1) * w3 * 2 ** -24 + ROUND) | 0);
    const wz = (t3 - both2) | 0;
    const wz2 = (both2 - w3) | 0;
    const arch = (0x400000 - ((((t - 0x800000) | 0) * ((t - 0x800000) | 0) * 2 ** -24 + ROUND) | 0))
        | 0;
    const change = Math.imul(15, (arch * arch * 2 ** -24 + ROUND) | 0) >> 1;
    const first = (((0x1000000 - w) >> 2) - ((change * t * 2 ** -24 + ROUND) | 0)) | 0;
    const weights = change | 1;
    const weights2 = first | 1;
    const weights3 = (0x400000 - change - first) | 1;
    const dx = (4043000 * weights * 2 ** -24 + ROUND) | 0;
    const dx2 = (4043000 * weights2 * 2 ** -24 + ROUND) | 0;
    const dx3 = (4043000 * weights3 * 2 ** -24 + ROUND) | 0;
    const line4 = Math.imul(hy, hz);
    const hash = Math.imul(hx, line4);
    const at = (Math.imul(hash >>> 2, 3) >>> 27) & 30;
    const x18 = (0x77770000 << at) >> 30;
    const y3 = (0x5f007700 << at) >> 30;
    const z6 = (0x005f5f00 << at) >> 30;
    const hash2 = Math.imul(hx2, line4);
    const at2 = (Math.imul(hash2 >>> 2, 3) >>> 27) & 30;
    const x19 = (0x77770000 << at2) >> 30;
    const y4 = (0x5f007700 << at2) >> 30;
    const z7 = (0x005f5f00 << at2) >> 30;
    const rest = (4043000 - ofW) | 0;
    const value = (Math.imul(x18, wx) + Math.imul(x19, wx2)) | 0;
    const alongY = (Math.imul(y3, rest) + Math.imul(y4, ofW)) | 0;
    const alongZ = (Math.imul(z6, rest) + Math.imul(z7, ofW)) | 0;
    const line5 = Math.imul(hy, hz2);
    const hash3 = Math.imul(hx, line5);
    const at3 = (Math.imul(hash3 >>> 2, 3) >>> 27) & 30;
    const x20 = (0x77770000 << at3) >> 30;
    const y5 = (0x5f007700 << at3) >> 30;
    const z8 = (0x005f5f00 << at3) >> 30;
    const hash4 = Math.imul(hx2, line5);
    const at4 = (Math.imul(hash4 >>> 2, 3) >>> 27) & 30;
    const x21 = (0x77770000 << at4) >> 30;
    const y6 = (0x5f007700 << at4) >> 30;
    const z9 = (0x005f5f00 << at4) >> 30;
    const value2 = (Math.imul(x20, wx) + Math.imul(x21, wx2)) | 0;
    const alongY2 = (Math.imul(y5, rest) + Math.imul(y6, ofW)) | 0;
    const alongZ2 = (Math.imul(z8, rest) + Math.imul(z9, ofW)) | 0;
    const slopes = (((alongZ * wz * 2 ** -24 + ROUND) | 0) + ((alongZ2 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const line6 = Math.imul(hy2, hz);
    const hash5 = Math.imul(hx, line6);
    const at5 = (Math.imul(hash5 >>> 2, 3) >>> 27) & 30;
    const x22 = (0x77770000 << at5) >> 30;
    const y7 = (0x5f007700 << at5) >> 30;
    const z10 = (0x005f5f00 << at5) >> 30;
    const hash6 = Math.imul(hx2, line6);
    const at6 = (Math.imul(hash6 >>> 2, 3) >>> 27) & 30;
    const x23 = (0x77770000 << at6) >> 30;
    const y8 = (0x5f007700 << at6) >> 30;
    const z11 = (0x005f5f00 << at6) >> 30;
    const value3 = (Math.imul(x22, wx) + Math.imul(x23, wx2)) | 0;
    const alongY3 = (Math.imul(y7, rest) + Math.imul(y8, ofW)) | 0;
    const alongZ3 = (Math.imul(z10, rest) + Math.imul(z11, ofW)) | 0;
    const line7 = Math.imul(hy2, hz2);
    const hash7 = Math.imul(hx, line7);
    const at7 = (Math.imul(hash7 >>> 2, 3) >>> 27) & 30;
    const x24 = (0x77770000 << at7) >> 30;
    const y9 = (0x5f007700 << at7) >> 30;
    const z12 = (0x005f5f00 << at7) >> 30;
    const hash8 = Math.imul(hx2, line7);
    const at8 = (Math.imul(hash8 >>> 2, 3) >>> 27) & 30;
    const x25 = (0x77770000 << at8) >> 30;
    const y10 = (0x5f007700 << at8) >> 30;
    const z13 = (0x005f5f00 << at8) >> 30;
    const value4 = (Math.imul(x24, wx) + Math.imul(x25, wx2)) | 0;
    const alongY4 = (Math.imul(y9, rest) + Math.imul(y10, ofW)) | 0;
    const alongZ4 = (Math.imul(z12, rest) + Math.imul(z13, ofW)) | 0;
    const slopes2 = (((alongZ3 * wz * 2 ** -24 + ROUND) | 0) + ((alongZ4 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const a = (value + ((((value2 - value) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes) | 0;
    const a2 = (alongY + ((((alongY2 - alongY) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const b = (value3 + ((((value4 - value3) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes2) | 0;
    const b2 = (alongY3 + ((((alongY4 - alongY3) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const slopes3 = (((a2 * wy * 2 ** -24 + ROUND) | 0) + ((b2 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const value5 = (a + ((((b - a) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes3) | 0;
    const rest2 = (0 - dx) | 0;
    const value6 = (Math.imul(x18, dx2) + Math.imul(x19, dx3)) | 0;
    const alongY5 = (Math.imul(y3, rest2) + Math.imul(y4, dx)) | 0;
    const alongZ5 = (Math.imul(z6, rest2) + Math.imul(z7, dx)) | 0;
    const value7 = (Math.imul(x20, dx2) + Math.imul(x21, dx3)) | 0;
    const alongY6 = (Math.imul(y5, rest2) + Math.imul(y6, dx)) | 0;
    const alongZ6 = (Math.imul(z8, rest2) + Math.imul(z9, dx)) | 0;
    const slopes4 = (((alongZ5 * wz * 2 ** -24 + ROUND) | 0) + ((alongZ6 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const value8 = (Math.imul(x22, dx2) + Math.imul(x23, dx3)) | 0;
    const alongY7 = (Math.imul(y7, rest2) + Math.imul(y8, dx)) | 0;
    const alongZ7 = (Math.imul(z10, rest2) + Math.imul(z11, dx)) | 0;
    const value9 = (Math.imul(x24, dx2) + Math.imul(x25, dx3)) | 0;
    const alongY8 = (Math.imul(y9, rest2) + Math.imul(y10, dx)) | 0;
    const alongZ8 = (Math.imul(z12, rest2) + Math.imul(z13, dx)) | 0;
    const slopes5 = (((alongZ7 * wz * 2 ** -24 + ROUND) | 0) + ((alongZ8 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const a3 = (value6 + ((((value7 - value6) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes4) | 0;
    const a4 = (alongY5 + ((((alongY6 - alongY5) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const b3 = (value8 + ((((value9 - value8) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes5) | 0;
    const b4 = (alongY7 + ((((alongY8 - alongY7) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const slopes6 = (((a4 * wy * 2 ** -24 + ROUND) | 0) + ((b4 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const gradientCube = (a3 + ((((b3 - a3) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes6) | 0;
    const value10 = Math.imul(4, gradientCube);
    const arch2 = (0x400000 - ((((t2 - 0x800000) | 0) * ((t2 - 0x800000) | 0) * 2 ** -24 + ROUND) | 0))
        | 0;
    const change2 = Math.imul(15, (arch2 * arch2 * 2 ** -24 + ROUND) | 0) >> 1;
    const first2 = (((0x1000000 - w2) >> 2) - ((change2 * t2 * 2 ** -24 + ROUND) | 0)) | 0;
    const wy3 = change2 | 1;
    const wy4 = first2 | 1;
    const wy5 = (0x400000 - change2 - first2) | 1;
    const slopes7 = (((a2 * wy4 * 2 ** -24 + ROUND) | 0) + ((b2 * wy5 * 2 ** -24 + ROUND) | 0)) | 0;
    const gradientCube2 = (((((b - a) | 0) * wy3 * 2 ** -24 + ROUND) | 0) + slopes7) | 0;
    const value11 = Math.imul(4, gradientCube2);
    const arch3 = (0x400000 - ((((t3 - 0x800000) | 0) * ((t3 - 0x800000) | 0) * 2 ** -24 + ROUND) | 0))
        | 0;
    const change3 = Math.imul(15, (arch3 * arch3 * 2 ** -24 + ROUND) | 0) >> 1;
    const first3 = (((0x1000000 - w3) >> 2) - ((change3 * t3 * 2 ** -24 + ROUND) | 0)) | 0;
    const wz3 = change3 | 1;
    const wz4 = first3 | 1;
    const wz5 = (0x400000 - change3 - first3) | 1;
    const slopes8 = (((alongZ * wz4 * 2 ** -24 + ROUND) | 0) + ((alongZ2 * wz5 * 2 ** -24 + ROUND) | 0))
        | 0;
    const slopes9 = (((alongZ3 * wz4 * 2 ** -24 + ROUND) | 0) + ((alongZ4 * wz5 * 2 ** -24 + ROUND) | 0))
        | 0;
    const a5 = (((((value2 - value) | 0) * wz3 * 2 ** -24 + ROUND) | 0) + slopes8) | 0;
    const a6 = (((alongY2 - alongY) | 0) * wz3 * 2 ** -24 + ROUND) | 0;
    const b5 = (((((value4 - value3) | 0) * wz3 * 2 ** -24 + ROUND) | 0) + slopes9) | 0;
    const b6 = (((alongY4 - alongY3) | 0) * wz3 * 2 ** -24 + ROUND) | 0;
    const slopes10 = (((a6 * wy * 2 ** -24 + ROUND) | 0) + ((b6 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const gradientCube3 = (a5 + ((((b5 - a5) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes10) | 0;
    const value12 = Math.imul(4, gradientCube3);
    floats[0] = value5 * (1.0 / 4194304.0);
    floats[1] = value10 * (1.0 / 4194304.0);
    floats[2] = value11 * (1.0 / 4194304.0);
    floats[3] = value12 * (1.0 / 4194304.0);
}

function fractalNoiseSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const seed = words[2];
    const kind = words[3];
    const octaves = words[4];
    const frequency = floats[5];
    const gain = floats[6];
    const lacunarity = floats[7];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const at = (whole + (steps >> 24)) | 0;
    const at2 = steps & 0xffffff;
    const x2 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x2 | 0;
    const steps2 = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const at3 = (whole2 + (steps2 >> 24)) | 0;
    const at4 = steps2 & 0xffffff;
    const operand = fromBits(bits(lacunarity) & 0x7fffffff);
    const x3 = Math.abs(operand) < 2 ** 31 ? operand : 0;
    const whole3 = x3 | 0;
    const growth = whole3;
    const growth2 = (((x3 - whole3) * 2147483648.0) | 0) << 1;
    const a = (((bits(gain) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(gain) : 0;
    const floatSaturate = (a >>> 31) === 0 ? Math.min(a >>> 0, 0x3f800000) : 0;
    const factor = fromBits(floatSaturate);
    const operand2 = fromBits(bits(factor) & 0x7fffffff);
    const x4 = Math.abs(operand2) < 2 ** 31 ? operand2 : 0;
    const whole4 = x4 | 0;
    const wide = whole4;
    const wide2 = (((x4 - whole4) * 2147483648.0) | 0) << 1;
    const decay = wide === 0 ? wide2 : 0xffffffff | 0;
    const operand3 = fromBits(bits(frequency) & 0x7fffffff);
    const x5 = Math.abs(operand3) < 2 ** 31 ? operand3 : 0;
    const whole5 = x5 | 0;
    let fineness = whole5;
    let fineness2 = (((x5 - whole5) * 2147483648.0) | 0) << 1;
    let total = 0x8000000;
    for (let octave = 1; (octave >>> 0) < Math.min(octaves >>> 0, 16); octave++) {
        const operand4 = total;
        total = (0x8000000 + ((((operand4 >>> 0) * (decay >>> 0) - (Math.imul((operand4 >>> 0), (decay >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
            | 0;
    }
    const divisor = Math.max((total + 255) >>> 8, 1);
    const high = (0x80000000 / divisor) | 0;
    const middle = (0x80000000 % divisor) << 6;
    let amplitude = ((high << 12) + ((((middle >>> 0) / divisor) | 0) << 6) + ((((((middle >>> 0) % divisor) << 6) >>> 0) / divisor) | 0) - 1)
        | 0;
    let sum = 0;
    for (let octave2 = 0; (octave2 >>> 0) < Math.min(Math.max(octaves >>> 0, 1) >>> 0, 16); octave2++) {
        const frequency2 = fineness;
        const frequency3 = fineness2;
        const octave3 = octave2;
        const a2 = at2 << 8;
        const whole6 = (Math.imul(at, frequency2) - ((at >> 31) & frequency3)) | 0;
        const first = (((at >>> 0) * (frequency3 >>> 0) - (Math.imul((at >>> 0), (frequency3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first2 = Math.imul(at, frequency3);
        const second = (((a2 >>> 0) * (frequency2 >>> 0) - (Math.imul((a2 >>> 0), (frequency2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second2 = Math.imul(a2, frequency2);
        const fraction = (first2 + second2) | 0;
        const a3 = (first + second + ((fraction >>> 0) < (first2 >>> 0) ? 1 : 0)) | 0;
        const b = (((a2 >>> 0) * (frequency3 >>> 0) - (Math.imul((a2 >>> 0), (frequency3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction2 = (fraction + b) | 0;
        const a4 = (a3 + whole6 + ((fraction2 >>> 0) < (fraction >>> 0) ? 1 : 0)) | 0;
        const b2 = Math.imul(octave3, 0xd1b54a32);
        const fraction3 = (fraction2 + b2) | 0;
        const moved = (a4 + ((fraction3 >>> 0) < (fraction2 >>> 0) ? 1 : 0)) | 0;
        const u = fraction3 >>> 8;
        const frequency4 = fineness;
        const frequency5 = fineness2;
        const octave4 = octave2;
        const a5 = at4 << 8;
        const whole7 = (Math.imul(at3, frequency4) - ((at3 >> 31) & frequency5)) | 0;
        const first3 = (((at3 >>> 0) * (frequency5 >>> 0) - (Math.imul((at3 >>> 0), (frequency5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first4 = Math.imul(at3, frequency5);
        const second3 = (((a5 >>> 0) * (frequency4 >>> 0) - (Math.imul((a5 >>> 0), (frequency4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second4 = Math.imul(a5, frequency4);
        const fraction4 = (first4 + second4) | 0;
        const a6 = (first3 + second3 + ((fraction4 >>> 0) < (first4 >>> 0) ? 1 : 0)) | 0;
        const b3 = (((a5 >>> 0) * (frequency5 >>> 0) - (Math.imul((a5 >>> 0), (frequency5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction5 = (fraction4 + b3) | 0;
        const a7 = (a6 + whole7 + ((fraction5 >>> 0) < (fraction4 >>> 0) ? 1 : 0)) | 0;
        const b4 = Math.imul(octave4, 0xabc98388);
        const fraction6 = (fraction5 + b4) | 0;
        const moved2 = (a7 + ((fraction6 >>> 0) < (fraction5 >>> 0) ? 1 : 0)) | 0;
        const v = fraction6 >>> 8;
        const octave5 = octave2;
        const seed2 = (seed + Math.imul(octave5, 0x9e3779b9)) | 0;
        const amplitude2 = amplitude;
        let value = 0;
        if ((kind & 3) === 0) {
            const x1 = (moved + 1) | 0;
            const y1 = (moved2 + 1) | 0;
            const t = u << 8;
            const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor2 = (Math.imul(6, square >>> 4) - Math.imul(15, t >>> 4) + 0xa0000000) | 0;
            const operand5 = (((square >>> 0) * (t >>> 0) - (Math.imul((square >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const alongX = ((((operand5 >>> 0) * (factor2 >>> 0) - (Math.imul((operand5 >>> 0), (factor2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const key = (Math.imul(seed2, 0xbb67ae85) + 0x6a09e667) | 0;
            const row = (Math.imul(moved2, 0x9e3779b9) + key) | 0;
            let h = (moved + row) | 0;
            const x6 = h;
            const xorshift = x6 ^ (x6 >>> 17);
            h = (Math.imul(xorshift, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x7 = h;
            const xorshift2 = x7 ^ (x7 >>> 11);
            h = (Math.imul(xorshift2, 0xac4c1b51) + row) | 0;
            const x8 = h;
            const xorshift3 = x8 ^ (x8 >>> 15);
            h = Math.imul(xorshift3, 0x31848bab);
            const x9 = h;
            let h2 = (x1 + row) | 0;
            const x10 = h2;
            const xorshift4 = x10 ^ (x10 >>> 17);
            h2 = (Math.imul(xorshift4, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x11 = h2;
            const xorshift5 = x11 ^ (x11 >>> 11);
            h2 = (Math.imul(xorshift5, 0xac4c1b51) + row) | 0;
            const x12 = h2;
            const xorshift6 = x12 ^ (x12 >>> 15);
            h2 = Math.imul(xorshift6, 0x31848bab);
            const x13 = h2;
            const a8 = x9 ^ (x9 >>> 14);
            const b5 = x13 ^ (x13 >>> 14);
            const difference = ((b5 >>> 1) + 0x80000000 - (a8 >>> 1)) | 0;
            const row0 = ((a8 >>> 1) + ((((difference >>> 0) * (alongX >>> 0) - (Math.imul((difference >>> 0), (alongX >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (alongX >>> 1))
                << 1;
            const row2 = (Math.imul(y1, 0x9e3779b9) + key) | 0;
            let h3 = (moved + row2) | 0;
            const x14 = h3;
            const xorshift7 = x14 ^ (x14 >>> 17);
            h3 = (Math.imul(xorshift7, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x15 = h3;
            const xorshift8 = x15 ^ (x15 >>> 11);
            h3 = (Math.imul(xorshift8, 0xac4c1b51) + row2) | 0;
            const x16 = h3;
            const xorshift9 = x16 ^ (x16 >>> 15);
            h3 = Math.imul(xorshift9, 0x31848bab);
            const x17 = h3;
            let h4 = (x1 + row2) | 0;
            const x18 = h4;
            const xorshift10 = x18 ^ (x18 >>> 17);
            h4 = (Math.imul(xorshift10, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x19 = h4;
            const xorshift11 = x19 ^ (x19 >>> 11);
            h4 = (Math.imul(xorshift11, 0xac4c1b51) + row2) | 0;
            const x20 = h4;
            const xorshift12 = x20 ^ (x20 >>> 15);
            h4 = Math.imul(xorshift12, 0x31848bab);
            const x21 = h4;
            const a9 = x17 ^ (x17 >>> 14);
            const b6 = x21 ^ (x21 >>> 14);
            const difference2 = ((b6 >>> 1) + 0x80000000 - (a9 >>> 1)) | 0;
            const row1 = ((a9 >>> 1) + ((((difference2 >>> 0) * (alongX >>> 0) - (Math.imul((difference2 >>> 0), (alongX >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (alongX >>> 1))
                << 1;
            const t2 = v << 8;
            const square2 = (((t2 >>> 0) * (t2 >>> 0) - (Math.imul((t2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor3 = (Math.imul(6, square2 >>> 4) - Math.imul(15, t2 >>> 4) + 0xa0000000)
                | 0;
            const operand6 = (((square2 >>> 0) * (t2 >>> 0) - (Math.imul((square2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const weight = ((((operand6 >>> 0) * (factor3 >>> 0) - (Math.imul((operand6 >>> 0), (factor3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const difference3 = ((row1 >>> 1) + 0x80000000 - (row0 >>> 1)) | 0;
            const valueOctave = ((row0 >>> 1) + ((((difference3 >>> 0) * (weight >>> 0) - (Math.imul((difference3 >>> 0), (weight >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weight >>> 1))
                << 1;
            const operand7 = (amplitude2 + 1) | 0;
            value = (value + ((((valueOctave >>> 0) * (operand7 >>> 0) - (Math.imul((valueOctave >>> 0), (operand7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
                | 0;
        } else if ((kind & 3) === 1) {
            const amplitude3 = amplitude2 | 1;
            const lineKey = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x22 = Math.imul(moved + lineKey, 0x9e3779b1);
            const h5 = x22 ^ (x22 >>> 15);
            const x23 = Math.imul(h5, 0x2c1b3c6d);
            const xorshift13 = x23 ^ (x23 >>> 15);
            const line = (moved + 1) | 0;
            const x24 = Math.imul(line + lineKey, 0x9e3779b1);
            const h6 = x24 ^ (x24 >>> 15);
            const x25 = Math.imul(h6, 0x2c1b3c6d);
            const xorshift14 = x25 ^ (x25 >>> 15);
            const lineKey2 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x26 = Math.imul(moved2 + lineKey2, 0x85ebca77);
            const h7 = x26 ^ (x26 >>> 15);
            const x27 = Math.imul(h7, 0x2c1b3c6d);
            const xorshift15 = x27 ^ (x27 >>> 15);
            const line2 = (moved2 + 1) | 0;
            const x28 = Math.imul(line2 + lineKey2, 0x85ebca77);
            const h8 = x28 ^ (x28 >>> 15);
            const x29 = Math.imul(h8, 0x2c1b3c6d);
            const xorshift16 = x29 ^ (x29 >>> 15);
            const one = (3316400 * amplitude3 * 2 ** -24 + ROUND) | 0;
            const t3 = u | 1;
            const s = (t3 - 0x800000) | 0;
            const z = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w = (t3 + Math.imul(2, (Math.imul(3, ((z * z * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
                | 0;
            const ofT = (one * t3 * 2 ** -24 + ROUND) | 0;
            const ofW = (one * w * 2 ** -24 + ROUND) | 0;
            const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
            const t4 = v | 1;
            const s2 = (t4 - 0x800000) | 0;
            const z2 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w2 = (t4 + Math.imul(2, (Math.imul(3, ((z2 * z2 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const both = Math.imul(2, ((t4 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
            const x30 = xorshift13 | 1;
            const x31 = xorshift14 | 1;
            const y = xorshift15 | 1;
            const y2 = xorshift16 | 1;
            const wx = (ofT - ofBoth) | 0;
            const wx2 = (ofBoth - ofW) | 0;
            const wy = (t4 - both) | 0;
            const wy2 = (both - w2) | 0;
            const hash = Math.imul(x30, y);
            const at5 = (hash >>> 27) & 28;
            const a10 = (0x73d99d37 << at5) >> 28;
            const a11 = (0x3773d99d << at5) >> 28;
            const hash2 = Math.imul(x31, y);
            const at6 = (hash2 >>> 27) & 28;
            const b7 = (0x73d99d37 << at6) >> 28;
            const b8 = (0x3773d99d << at6) >> 28;
            const value2 = (Math.imul(a10, wx) + Math.imul(b7, wx2)) | 0;
            const farShare = ofW >> 2;
            const hash3 = Math.imul(x30, y2);
            const at7 = (hash3 >>> 27) & 28;
            const a12 = (0x73d99d37 << at7) >> 28;
            const a13 = (0x3773d99d << at7) >> 28;
            const hash4 = Math.imul(x31, y2);
            const at8 = (hash4 >>> 27) & 28;
            const b9 = (0x73d99d37 << at8) >> 28;
            const b10 = (0x3773d99d << at8) >> 28;
            const value3 = (Math.imul(a12, wx) + Math.imul(b9, wx2)) | 0;
            const a14 = value2 >> 2;
            const a15 = (Math.imul(a11, (one >> 2) - farShare) + Math.imul(b8, farShare)) | 0;
            const b11 = value3 >> 2;
            const b12 = (Math.imul(a13, (one >> 2) - farShare) + Math.imul(b10, farShare)) | 0;
            const slopes = (((a15 * wy * 2 ** -24 + ROUND) | 0) + ((b12 * wy2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const gradientOctave = (a14 + ((((b11 - a14) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes)
                | 0;
            value = (value + Math.imul(4, gradientOctave)) | 0;
        } else if ((kind & 3) === 2) {
            const amplitude4 = amplitude2 | 1;
            const skewed = (u + ((((moved2 & 1) << 24) + v) >>> 1)) | 0;
            const column = (moved + (moved2 >> 1) + (skewed >>> 24)) | 0;
            const lineKey3 = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x32 = Math.imul(column + lineKey3, 0x9e3779b1);
            const h9 = x32 ^ (x32 >>> 15);
            const x33 = Math.imul(h9, 0x2c1b3c6d);
            const xorshift17 = x33 ^ (x33 >>> 15);
            const line3 = (column + 1) | 0;
            const x34 = Math.imul(line3 + lineKey3, 0x9e3779b1);
            const h10 = x34 ^ (x34 >>> 15);
            const x35 = Math.imul(h10, 0x2c1b3c6d);
            const xorshift18 = x35 ^ (x35 >>> 15);
            const columns = xorshift17 | 1;
            const columns2 = xorshift18 | 1;
            const lineKey4 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x36 = Math.imul(moved2 + lineKey4, 0x85ebca77);
            const h11 = x36 ^ (x36 >>> 15);
            const x37 = Math.imul(h11, 0x2c1b3c6d);
            const xorshift19 = x37 ^ (x37 >>> 15);
            const line4 = (moved2 + 1) | 0;
            const x38 = Math.imul(line4 + lineKey4, 0x85ebca77);
            const h12 = x38 ^ (x38 >>> 15);
            const x39 = Math.imul(h12, 0x2c1b3c6d);
            const xorshift20 = x39 ^ (x39 >>> 15);
            const rows = xorshift19 | 1;
            const rows2 = xorshift20 | 1;
            const u2 = (skewed & 0xffffff) >> 2;
            const dy = v >> 2;
            const dx = (u2 - (dy >> 1)) | 0;
            const square3 = (((dx * Math.imul(4, dx) * 2 ** -24 + ROUND) | 0) + ((dy * Math.imul(4, dy) * 2 ** -24 + ROUND) | 0))
                | 0;
            const above = (square3 - Math.imul(2, dy) + 0x500000) | 0;
            const hash5 = Math.imul(columns, rows);
            const at9 = (hash5 >>> 27) & 28;
            const g = (0x73d99d37 << at9) >> 28;
            const g2 = (0x3773d99d << at9) >> 28;
            const ramp = (Math.imul(g, dx) + Math.imul(g2, dy)) >> 3;
            const reach = (square3 + (square3 >> 2)) | 0;
            const left = (0x3ffff0 - reach) | 0;
            const inside = left > 0 ? left : 0;
            const square4 = (inside * Math.imul(4, inside) * 2 ** -24 + ROUND) | 0;
            const first5 = (ramp * ((Math.imul(4, (square4 * Math.imul(4, square4) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            const hash6 = u2 > dy ? Math.imul(columns2, rows) : Math.imul(columns, rows2);
            const x40 = u2 > dy ? ((dx - 0x400000) | 0) : (dx + 0x200000) | 0;
            const y3 = u2 > dy ? dy : (dy - 0x400000) | 0;
            const square5 = u2 > dy ? ((square3 - Math.imul(2, dx) + 0x400000) | 0) : (above + dx) | 0;
            const at10 = (hash6 >>> 27) & 28;
            const g3 = (0x73d99d37 << at10) >> 28;
            const g4 = (0x3773d99d << at10) >> 28;
            const ramp2 = (Math.imul(g3, x40) + Math.imul(g4, y3)) >> 3;
            const reach2 = (square5 + (square5 >> 2)) | 0;
            const left2 = (0x3ffff0 - reach2) | 0;
            const inside2 = left2 > 0 ? left2 : 0;
            const square6 = (inside2 * Math.imul(4, inside2) * 2 ** -24 + ROUND) | 0;
            const middle2 = (ramp2 * ((Math.imul(4, (square6 * Math.imul(4, square6) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            const hash7 = Math.imul(columns2, rows2);
            const x41 = (dx - 0x200000) | 0;
            const y4 = (dy - 0x400000) | 0;
            const square7 = (above - dx) | 0;
            const at11 = (hash7 >>> 27) & 28;
            const g5 = (0x73d99d37 << at11) >> 28;
            const g6 = (0x3773d99d << at11) >> 28;
            const ramp3 = (Math.imul(g5, x41) + Math.imul(g6, y4)) >> 3;
            const reach3 = (square7 + (square7 >> 2)) | 0;
            const left3 = (0x3ffff0 - reach3) | 0;
            const inside3 = left3 > 0 ? left3 : 0;
            const square8 = (inside3 * Math.imul(4, inside3) * 2 ** -24 + ROUND) | 0;
            const last = (ramp3 * ((Math.imul(4, (square8 * Math.imul(4, square8) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            const simplexWeight = (Math.imul(4, (2615800 * amplitude4 * 2 ** -24 + ROUND) | 0) + 1)
                | 0;
            const simplexOctave = (Math.imul(8, first5 + middle2 + last) * simplexWeight * 2 ** -24 + ROUND) | 0;
            value = (value + Math.imul(4, simplexOctave)) | 0;
        } else {
            const amplitude5 = amplitude2 | 1;
            const f = u >> 3;
            const top = f >> 8;
            const square9 = (Math.imul(Math.imul(2, top), top) + (Math.imul(f & 255, f + (top << 8)) >>> 15))
                | 0;
            const line5 = (moved + -1) | 0;
            const lineKey5 = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x42 = Math.imul(line5 + lineKey5, 0x9e3779b1);
            const h13 = x42 ^ (x42 >>> 15);
            const x43 = Math.imul(h13, 0x2c1b3c6d);
            const xorshift21 = x43 ^ (x43 >>> 15);
            const left4 = xorshift21 | 1;
            const left5 = (Math.imul(-1, 0x400000) - Math.imul(2, f)) | 0;
            const left6 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f) + square9)
                | 0;
            const x44 = Math.imul(moved + lineKey5, 0x9e3779b1);
            const h14 = x44 ^ (x44 >>> 15);
            const x45 = Math.imul(h14, 0x2c1b3c6d);
            const xorshift22 = x45 ^ (x45 >>> 15);
            const own = xorshift22 | 1;
            const own2 = (0 - Math.imul(2, f)) | 0;
            const own3 = square9;
            const line6 = (moved + 1) | 0;
            const x46 = Math.imul(line6 + lineKey5, 0x9e3779b1);
            const h15 = x46 ^ (x46 >>> 15);
            const x47 = Math.imul(h15, 0x2c1b3c6d);
            const xorshift23 = x47 ^ (x47 >>> 15);
            const right = xorshift23 | 1;
            const right2 = (0x400000 - Math.imul(2, f)) | 0;
            const right3 = (0x8000000 - Math.imul(128, f) + square9) | 0;
            const f2 = v >> 3;
            const top2 = f2 >> 8;
            const square10 = (Math.imul(Math.imul(2, top2), top2) + (Math.imul(f2 & 255, f2 + (top2 << 8)) >>> 15))
                | 0;
            const line7 = (moved2 + -1) | 0;
            const lineKey6 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x48 = Math.imul(line7 + lineKey6, 0x85ebca77);
            const h16 = x48 ^ (x48 >>> 15);
            const x49 = Math.imul(h16, 0x2c1b3c6d);
            const xorshift24 = x49 ^ (x49 >>> 15);
            const y5 = xorshift24 | 1;
            const y6 = (Math.imul(-1, 0x400000) - Math.imul(2, f2)) | 0;
            const y7 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f2) + square10)
                | 0;
            const hash8 = Math.imul(left4, y5);
            const jitter = hash8 >>> 26;
            const cellularSquare = (Math.imul(jitter, (jitter << 15) + left5) + left6) | 0;
            const jitter2 = (hash8 >>> 15) & 63;
            const cellularSquare2 = (Math.imul(jitter2, (jitter2 << 15) + y6) + y7) | 0;
            const cellularPoint = (cellularSquare + cellularSquare2) | 0;
            const hash9 = Math.imul(own, y5);
            const jitter3 = hash9 >>> 26;
            const cellularSquare3 = (Math.imul(jitter3, (jitter3 << 15) + own2) + own3) | 0;
            const jitter4 = (hash9 >>> 15) & 63;
            const cellularSquare4 = (Math.imul(jitter4, (jitter4 << 15) + y6) + y7) | 0;
            const cellularPoint2 = (cellularSquare3 + cellularSquare4) | 0;
            const hash10 = Math.imul(right, y5);
            const jitter5 = hash10 >>> 26;
            const cellularSquare5 = (Math.imul(jitter5, (jitter5 << 15) + right2) + right3) | 0;
            const jitter6 = (hash10 >>> 15) & 63;
            const cellularSquare6 = (Math.imul(jitter6, (jitter6 << 15) + y6) + y7) | 0;
            const cellularPoint3 = (cellularSquare5 + cellularSquare6) | 0;
            let least = Math.min(Math.min(cellularPoint >>> 0, cellularPoint2 >>> 0) >>> 0, cellularPoint3 >>> 0)
                | 0;
            const x50 = Math.imul(moved2 + lineKey6, 0x85ebca77);
            const h17 = x50 ^ (x50 >>> 15);
            const x51 = Math.imul(h17, 0x2c1b3c6d);
            const xorshift25 = x51 ^ (x51 >>> 15);
            const y8 = xorshift25 | 1;
            const y9 = (0 - Math.imul(2, f2)) | 0;
            const y10 = square10;
            const hash11 = Math.imul(left4, y8);
            const jitter7 = hash11 >>> 26;
            const cellularSquare7 = (Math.imul(jitter7, (jitter7 << 15) + left5) + left6) | 0;
            const jitter8 = (hash11 >>> 15) & 63;
            const cellularSquare8 = (Math.imul(jitter8, (jitter8 << 15) + y9) + y10) | 0;
            const cellularPoint4 = (cellularSquare7 + cellularSquare8) | 0;
            const hash12 = Math.imul(own, y8);
            const jitter9 = hash12 >>> 26;
            const cellularSquare9 = (Math.imul(jitter9, (jitter9 << 15) + own2) + own3) | 0;
            const jitter10 = (hash12 >>> 15) & 63;
            const cellularSquare10 = (Math.imul(jitter10, (jitter10 << 15) + y9) + y10) | 0;
            const cellularPoint5 = (cellularSquare9 + cellularSquare10) | 0;
            const hash13 = Math.imul(right, y8);
            const jitter11 = hash13 >>> 26;
            const cellularSquare11 = (Math.imul(jitter11, (jitter11 << 15) + right2) + right3) | 0;
            const jitter12 = (hash13 >>> 15) & 63;
            const cellularSquare12 = (Math.imul(jitter12, (jitter12 << 15) + y9) + y10) | 0;
            const cellularPoint6 = (cellularSquare11 + cellularSquare12) | 0;
            const nearestInRow = Math.min(Math.min(cellularPoint4 >>> 0, cellularPoint5 >>> 0) >>> 0, cellularPoint6 >>> 0)
                | 0;
            least = Math.min(least >>> 0, nearestInRow >>> 0) | 0;
            const line8 = (moved2 + 1) | 0;
            const x52 = Math.imul(line8 + lineKey6, 0x85ebca77);
            const h18 = x52 ^ (x52 >>> 15);
            const x53 = Math.imul(h18, 0x2c1b3c6d);
            const xorshift26 = x53 ^ (x53 >>> 15);
            const y11 = xorshift26 | 1;
            const y12 = (0x400000 - Math.imul(2, f2)) | 0;
            const y13 = (0x8000000 - Math.imul(128, f2) + square10) | 0;
            const hash14 = Math.imul(left4, y11);
            const jitter13 = hash14 >>> 26;
            const cellularSquare13 = (Math.imul(jitter13, (jitter13 << 15) + left5) + left6) | 0;
            const jitter14 = (hash14 >>> 15) & 63;
            const cellularSquare14 = (Math.imul(jitter14, (jitter14 << 15) + y12) + y13) | 0;
            const cellularPoint7 = (cellularSquare13 + cellularSquare14) | 0;
            const hash15 = Math.imul(own, y11);
            const jitter15 = hash15 >>> 26;
            const cellularSquare15 = (Math.imul(jitter15, (jitter15 << 15) + own2) + own3) | 0;
            const jitter16 = (hash15 >>> 15) & 63;
            const cellularSquare16 = (Math.imul(jitter16, (jitter16 << 15) + y12) + y13) | 0;
            const cellularPoint8 = (cellularSquare15 + cellularSquare16) | 0;
            const hash16 = Math.imul(right, y11);
            const jitter17 = hash16 >>> 26;
            const cellularSquare17 = (Math.imul(jitter17, (jitter17 << 15) + right2) + right3) | 0;
            const jitter18 = (hash16 >>> 15) & 63;
            const cellularSquare18 = (Math.imul(jitter18, (jitter18 << 15) + y12) + y13) | 0;
            const cellularPoint9 = (cellularSquare17 + cellularSquare18) | 0;
            const nearestInRow2 = Math.min(Math.min(cellularPoint7 >>> 0, cellularPoint8 >>> 0) >>> 0, cellularPoint9 >>> 0)
                | 0;
            least = Math.min(least >>> 0, nearestInRow2 >>> 0) | 0;
            const cellularRest = Math.imul(u >> 3, u >> 3) & 0x7fff;
            const cellularRest2 = Math.imul(v >> 3, v >> 3) & 0x7fff;
            const square11 = least;
            const rest = (cellularRest + cellularRest2) | 0;
            const high2 = Math.min(square11 >>> 0, 0x12000000);
            const word = ((high2 << 15) + rest) | 0;
            const shift = high2 < 0x8000 ? 0 : 7;
            const n = high2 < 0x8000 ? word : (Math.imul(2, high2) + (rest >> 14)) | 0;
            const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
            const logarithm = (bits((n >>> dropped) & 0xffffff) + (dropped << 23)) | 0;
            const guess = ((fromBits(((logarithm >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
            const closer = (guess + (((n >>> 0) / (Math.max(guess >>> 0, 1) >>> 0)) | 0)) >>> 1;
            const root = (closer + (((n >>> 0) / Math.max(closer, 1)) | 0)) >>> 1;
            const wordRoot = (Math.imul(root, root) >>> 0) > (n >>> 0) ? ((root - 1) | 0) : root;
            const top3 = wordRoot << shift;
            const root2 = (top3 + ((((word - Math.imul(top3, top3)) >>> 0) / (Math.max(Math.imul(2, top3) >>> 0, 1) >>> 0)) | 0))
                | 0;
            const wideRoot = (root2 - ((word - Math.imul(root2, root2)) >>> 31)) | 0;
            const cellularDistance = Math.imul(2, Math.min(wideRoot >>> 0, 0x200000));
            const cellularOctave = (cellularDistance * amplitude5 * 2 ** -24 + ROUND) | 0;
            value = (value + Math.imul(4, cellularOctave)) | 0;
        }
        const value4 = value;
        const centred = (kind & 3) === 0 ? ((Math.imul(2, value4) - amplitude2 - 1) | 0) : value4;
        const folded = centred < 0 ? (-centred | 0) : centred;
        const octaveOf = (kind & 4) === 0 ? value4 : folded;
        sum = (sum + octaveOf) | 0;
        const a16 = fineness;
        const a17 = fineness2;
        const whole8 = (Math.imul(a16, growth) - ((a16 >> 31) & growth2)) | 0;
        const first6 = (((a16 >>> 0) * (growth2 >>> 0) - (Math.imul((a16 >>> 0), (growth2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first7 = Math.imul(a16, growth2);
        const second5 = (((a17 >>> 0) * (growth >>> 0) - (Math.imul((a17 >>> 0), (growth >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second6 = Math.imul(a17, growth);
        const fraction7 = (first7 + second6) | 0;
        const a18 = (first6 + second5 + ((fraction7 >>> 0) < (first7 >>> 0) ? 1 : 0)) | 0;
        const b13 = (((a17 >>> 0) * (growth2 >>> 0) - (Math.imul((a17 >>> 0), (growth2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction8 = (fraction7 + b13) | 0;
        const next = (a18 + whole8 + ((fraction8 >>> 0) < (fraction7 >>> 0) ? 1 : 0)) | 0;
        fineness = next;
        fineness2 = fraction8;
        const operand8 = amplitude;
        amplitude = (((operand8 >>> 0) * (decay >>> 0) - (Math.imul((operand8 >>> 0), (decay >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    }
    const sum2 = sum;
    const capped = sum2 < 0x1000000 ? sum2 : 0x1000000;
    const value5 = (kind & 4) === 0 ? capped : (0x1000000 - capped) | 0;
    floats[0] = value5 * (1.0 / 16777216.0);
}

function fractalNoise3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const seed = words[3];
    const kind = words[4];
    const octaves = words[5];
    const frequency = floats[6];
    const gain = floats[7];
    const lacunarity = floats[8];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const at = (whole + (steps >> 24)) | 0;
    const at2 = steps & 0xffffff;
    const x2 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x2 | 0;
    const steps2 = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const at3 = (whole2 + (steps2 >> 24)) | 0;
    const at4 = steps2 & 0xffffff;
    const x3 = Math.abs(p3) < 2 ** 31 ? p3 : 0;
    const whole3 = x3 | 0;
    const steps3 = Math.floor(((x3 - whole3) * 16777216.0)) | 0;
    const at5 = (whole3 + (steps3 >> 24)) | 0;
    const at6 = steps3 & 0xffffff;
    const operand = fromBits(bits(lacunarity) & 0x7fffffff);
    const x4 = Math.abs(operand) < 2 ** 31 ? operand : 0;
    const whole4 = x4 | 0;
    const growth = whole4;
    const growth2 = (((x4 - whole4) * 2147483648.0) | 0) << 1;
    const a = (((bits(gain) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(gain) : 0;
    const floatSaturate = (a >>> 31) === 0 ? Math.min(a >>> 0, 0x3f800000) : 0;
    const factor = fromBits(floatSaturate);
    const operand2 = fromBits(bits(factor) & 0x7fffffff);
    const x5 = Math.abs(operand2) < 2 ** 31 ? operand2 : 0;
    const whole5 = x5 | 0;
    const wide = whole5;
    const wide2 = (((x5 - whole5) * 2147483648.0) | 0) << 1;
    const decay = wide === 0 ? wide2 : 0xffffffff | 0;
    const operand3 = fromBits(bits(frequency) & 0x7fffffff);
    const x6 = Math.abs(operand3) < 2 ** 31 ? operand3 : 0;
    const whole6 = x6 | 0;
    let fineness = whole6;
    let fineness2 = (((x6 - whole6) * 2147483648.0) | 0) << 1;
    let total = 0x8000000;
    for (let octave = 1; (octave >>> 0) < Math.min(octaves >>> 0, 16); octave++) {
        const operand4 = total;
        total = (0x8000000 + ((((operand4 >>> 0) * (decay >>> 0) - (Math.imul((operand4 >>> 0), (decay >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
            | 0;
    }
    const divisor = Math.max((total + 255) >>> 8, 1);
    const high = (0x80000000 / divisor) | 0;
    const middle = (0x80000000 % divisor) << 6;
    let amplitude = ((high << 12) + ((((middle >>> 0) / divisor) | 0) << 6) + ((((((middle >>> 0) % divisor) << 6) >>> 0) / divisor) | 0) - 1)
        | 0;
    let sum = 0;
    for (let octave2 = 0; (octave2 >>> 0) < Math.min(Math.max(octaves >>> 0, 1) >>> 0, 16); octave2++) {
        const frequency2 = fineness;
        const frequency3 = fineness2;
        const octave3 = octave2;
        const a2 = at2 << 8;
        const whole7 = (Math.imul(at, frequency2) - ((at >> 31) & frequency3)) | 0;
        const first = (((at >>> 0) * (frequency3 >>> 0) - (Math.imul((at >>> 0), (frequency3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first2 = Math.imul(at, frequency3);
        const second = (((a2 >>> 0) * (frequency2 >>> 0) - (Math.imul((a2 >>> 0), (frequency2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second2 = Math.imul(a2, frequency2);
        const fraction = (first2 + second2) | 0;
        const a3 = (first + second + ((fraction >>> 0) < (first2 >>> 0) ? 1 : 0)) | 0;
        const b = (((a2 >>> 0) * (frequency3 >>> 0) - (Math.imul((a2 >>> 0), (frequency3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction2 = (fraction + b) | 0;
        const a4 = (a3 + whole7 + ((fraction2 >>> 0) < (fraction >>> 0) ? 1 : 0)) | 0;
        const b2 = Math.imul(octave3, 0xd1b54a32);
        const fraction3 = (fraction2 + b2) | 0;
        const moved = (a4 + ((fraction3 >>> 0) < (fraction2 >>> 0) ? 1 : 0)) | 0;
        const u = fraction3 >>> 8;
        const frequency4 = fineness;
        const frequency5 = fineness2;
        const octave4 = octave2;
        const a5 = at4 << 8;
        const whole8 = (Math.imul(at3, frequency4) - ((at3 >> 31) & frequency5)) | 0;
        const first3 = (((at3 >>> 0) * (frequency5 >>> 0) - (Math.imul((at3 >>> 0), (frequency5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first4 = Math.imul(at3, frequency5);
        const second3 = (((a5 >>> 0) * (frequency4 >>> 0) - (Math.imul((a5 >>> 0), (frequency4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second4 = Math.imul(a5, frequency4);
        const fraction4 = (first4 + second4) | 0;
        const a6 = (first3 + second3 + ((fraction4 >>> 0) < (first4 >>> 0) ? 1 : 0)) | 0;
        const b3 = (((a5 >>> 0) * (frequency5 >>> 0) - (Math.imul((a5 >>> 0), (frequency5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction5 = (fraction4 + b3) | 0;
        const a7 = (a6 + whole8 + ((fraction5 >>> 0) < (fraction4 >>> 0) ? 1 : 0)) | 0;
        const b4 = Math.imul(octave4, 0xabc98388);
        const fraction6 = (fraction5 + b4) | 0;
        const moved2 = (a7 + ((fraction6 >>> 0) < (fraction5 >>> 0) ? 1 : 0)) | 0;
        const v = fraction6 >>> 8;
        const frequency6 = fineness;
        const frequency7 = fineness2;
        const octave5 = octave2;
        const a8 = at6 << 8;
        const whole9 = (Math.imul(at5, frequency6) - ((at5 >> 31) & frequency7)) | 0;
        const first5 = (((at5 >>> 0) * (frequency7 >>> 0) - (Math.imul((at5 >>> 0), (frequency7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first6 = Math.imul(at5, frequency7);
        const second5 = (((a8 >>> 0) * (frequency6 >>> 0) - (Math.imul((a8 >>> 0), (frequency6 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second6 = Math.imul(a8, frequency6);
        const fraction7 = (first6 + second6) | 0;
        const a9 = (first5 + second5 + ((fraction7 >>> 0) < (first6 >>> 0) ? 1 : 0)) | 0;
        const b5 = (((a8 >>> 0) * (frequency7 >>> 0) - (Math.imul((a8 >>> 0), (frequency7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction8 = (fraction7 + b5) | 0;
        const a10 = (a9 + whole9 + ((fraction8 >>> 0) < (fraction7 >>> 0) ? 1 : 0)) | 0;
        const b6 = Math.imul(octave5, 0x8cb92ba7);
        const fraction9 = (fraction8 + b6) | 0;
        const moved3 = (a10 + ((fraction9 >>> 0) < (fraction8 >>> 0) ? 1 : 0)) | 0;
        const w = fraction9 >>> 8;
        const octave6 = octave2;
        const seed2 = (seed + Math.imul(octave6, 0x9e3779b9)) | 0;
        const amplitude2 = amplitude;
        let value = 0;
        if ((kind & 3) === 0) {
            const t = u << 8;
            const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor2 = (Math.imul(6, square >>> 4) - Math.imul(15, t >>> 4) + 0xa0000000) | 0;
            const operand5 = (((square >>> 0) * (t >>> 0) - (Math.imul((square >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const t2 = v << 8;
            const square2 = (((t2 >>> 0) * (t2 >>> 0) - (Math.imul((t2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor3 = (Math.imul(6, square2 >>> 4) - Math.imul(15, t2 >>> 4) + 0xa0000000)
                | 0;
            const operand6 = (((square2 >>> 0) * (t2 >>> 0) - (Math.imul((square2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const weights = ((((operand5 >>> 0) * (factor2 >>> 0) - (Math.imul((operand5 >>> 0), (factor2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const weights2 = ((((operand6 >>> 0) * (factor3 >>> 0) - (Math.imul((operand6 >>> 0), (factor3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const x1 = (moved + 1) | 0;
            const y1 = (moved2 + 1) | 0;
            const sum2 = (moved + moved2 + moved3 + seed2) | 0;
            const x7 = Math.imul(sum2, 0x7feb352d);
            const xorshift = x7 ^ (x7 >>> 15);
            const v2 = (xorshift + moved3) | 0;
            const key = (Math.imul(seed2, 0xbb67ae85) + 0x6a09e667) | 0;
            const row = (Math.imul(moved2, 0x9e3779b9) + key) | 0;
            let h = (v2 + row) | 0;
            const x8 = h;
            const xorshift2 = x8 ^ (x8 >>> 17);
            h = (Math.imul(xorshift2, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x9 = h;
            const xorshift3 = x9 ^ (x9 >>> 11);
            h = (Math.imul(xorshift3, 0xac4c1b51) + row) | 0;
            const x10 = h;
            const xorshift4 = x10 ^ (x10 >>> 15);
            h = Math.imul(xorshift4, 0x31848bab);
            const x11 = h;
            const sum3 = (x1 + moved2 + moved3 + seed2) | 0;
            const x12 = Math.imul(sum3, 0x7feb352d);
            const xorshift5 = x12 ^ (x12 >>> 15);
            const v3 = (xorshift5 + moved3) | 0;
            let h2 = (v3 + row) | 0;
            const x13 = h2;
            const xorshift6 = x13 ^ (x13 >>> 17);
            h2 = (Math.imul(xorshift6, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x14 = h2;
            const xorshift7 = x14 ^ (x14 >>> 11);
            h2 = (Math.imul(xorshift7, 0xac4c1b51) + row) | 0;
            const x15 = h2;
            const xorshift8 = x15 ^ (x15 >>> 15);
            h2 = Math.imul(xorshift8, 0x31848bab);
            const x16 = h2;
            const a11 = x11 ^ (x11 >>> 14);
            const b7 = x16 ^ (x16 >>> 14);
            const difference = ((b7 >>> 1) + 0x80000000 - (a11 >>> 1)) | 0;
            const row0 = ((a11 >>> 1) + ((((difference >>> 0) * (weights >>> 0) - (Math.imul((difference >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
                << 1;
            const sum4 = (moved + y1 + moved3 + seed2) | 0;
            const x17 = Math.imul(sum4, 0x7feb352d);
            const xorshift9 = x17 ^ (x17 >>> 15);
            const v4 = (xorshift9 + moved3) | 0;
            const row2 = (Math.imul(y1, 0x9e3779b9) + key) | 0;
            let h3 = (v4 + row2) | 0;
            const x18 = h3;
            const xorshift10 = x18 ^ (x18 >>> 17);
            h3 = (Math.imul(xorshift10, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x19 = h3;
            const xorshift11 = x19 ^ (x19 >>> 11);
            h3 = (Math.imul(xorshift11, 0xac4c1b51) + row2) | 0;
            const x20 = h3;
            const xorshift12 = x20 ^ (x20 >>> 15);
            h3 = Math.imul(xorshift12, 0x31848bab);
            const x21 = h3;
            const sum5 = (x1 + y1 + moved3 + seed2) | 0;
            const x22 = Math.imul(sum5, 0x7feb352d);
            const xorshift13 = x22 ^ (x22 >>> 15);
            const v5 = (xorshift13 + moved3) | 0;
            let h4 = (v5 + row2) | 0;
            const x23 = h4;
            const xorshift14 = x23 ^ (x23 >>> 17);
            h4 = (Math.imul(xorshift14, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x24 = h4;
            const xorshift15 = x24 ^ (x24 >>> 11);
            h4 = (Math.imul(xorshift15, 0xac4c1b51) + row2) | 0;
            const x25 = h4;
            const xorshift16 = x25 ^ (x25 >>> 15);
            h4 = Math.imul(xorshift16, 0x31848bab);
            const x26 = h4;
            const a12 = x21 ^ (x21 >>> 14);
            const b8 = x26 ^ (x26 >>> 14);
            const difference2 = ((b8 >>> 1) + 0x80000000 - (a12 >>> 1)) | 0;
            const row1 = ((a12 >>> 1) + ((((difference2 >>> 0) * (weights >>> 0) - (Math.imul((difference2 >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
                << 1;
            const difference3 = ((row1 >>> 1) + 0x80000000 - (row0 >>> 1)) | 0;
            const layer0 = ((row0 >>> 1) + ((((difference3 >>> 0) * (weights2 >>> 0) - (Math.imul((difference3 >>> 0), (weights2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights2 >>> 1))
                << 1;
            const v6 = (moved3 + 1) | 0;
            const sum6 = (moved + moved2 + v6 + seed2) | 0;
            const x27 = Math.imul(sum6, 0x7feb352d);
            const xorshift17 = x27 ^ (x27 >>> 15);
            const v7 = (xorshift17 + v6) | 0;
            let h5 = (v7 + row) | 0;
            const x28 = h5;
            const xorshift18 = x28 ^ (x28 >>> 17);
            h5 = (Math.imul(xorshift18, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x29 = h5;
            const xorshift19 = x29 ^ (x29 >>> 11);
            h5 = (Math.imul(xorshift19, 0xac4c1b51) + row) | 0;
            const x30 = h5;
            const xorshift20 = x30 ^ (x30 >>> 15);
            h5 = Math.imul(xorshift20, 0x31848bab);
            const x31 = h5;
            const sum7 = (x1 + moved2 + v6 + seed2) | 0;
            const x32 = Math.imul(sum7, 0x7feb352d);
            const xorshift21 = x32 ^ (x32 >>> 15);
            const v8 = (xorshift21 + v6) | 0;
            let h6 = (v8 + row) | 0;
            const x33 = h6;
            const xorshift22 = x33 ^ (x33 >>> 17);
            h6 = (Math.imul(xorshift22, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x34 = h6;
            const xorshift23 = x34 ^ (x34 >>> 11);
            h6 = (Math.imul(xorshift23, 0xac4c1b51) + row) | 0;
            const x35 = h6;
            const xorshift24 = x35 ^ (x35 >>> 15);
            h6 = Math.imul(xorshift24, 0x31848bab);
            const x36 = h6;
            const a13 = x31 ^ (x31 >>> 14);
            const b9 = x36 ^ (x36 >>> 14);
            const difference4 = ((b9 >>> 1) + 0x80000000 - (a13 >>> 1)) | 0;
            const row0_2 = ((a13 >>> 1) + ((((difference4 >>> 0) * (weights >>> 0) - (Math.imul((difference4 >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
                << 1;
            const sum8 = (moved + y1 + v6 + seed2) | 0;
            const x37 = Math.imul(sum8, 0x7feb352d);
            const xorshift25 = x37 ^ (x37 >>> 15);
            const v9 = (xorshift25 + v6) | 0;
            let h7 = (v9 + row2) | 0;
            const x38 = h7;
            const xorshift26 = x38 ^ (x38 >>> 17);
            h7 = (Math.imul(xorshift26, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x39 = h7;
            const xorshift27 = x39 ^ (x39 >>> 11);
            h7 = (Math.imul(xorshift27, 0xac4c1b51) + row2) | 0;
            const x40 = h7;
            const xorshift28 = x40 ^ (x40 >>> 15);
            h7 = Math.imul(xorshift28, 0x31848bab);
            const x41 = h7;
            const sum9 = (x1 + y1 + v6 + seed2) | 0;
            const x42 = Math.imul(sum9, 0x7feb352d);
            const xorshift29 = x42 ^ (x42 >>> 15);
            const v10 = (xorshift29 + v6) | 0;
            let h8 = (v10 + row2) | 0;
            const x43 = h8;
            const xorshift30 = x43 ^ (x43 >>> 17);
            h8 = (Math.imul(xorshift30, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x44 = h8;
            const xorshift31 = x44 ^ (x44 >>> 11);
            h8 = (Math.imul(xorshift31, 0xac4c1b51) + row2) | 0;
            const x45 = h8;
            const xorshift32 = x45 ^ (x45 >>> 15);
            h8 = Math.imul(xorshift32, 0x31848bab);
            const x46 = h8;
            const a14 = x41 ^ (x41 >>> 14);
            const b10 = x46 ^ (x46 >>> 14);
            const difference5 = ((b10 >>> 1) + 0x80000000 - (a14 >>> 1)) | 0;
            const row1_2 = ((a14 >>> 1) + ((((difference5 >>> 0) * (weights >>> 0) - (Math.imul((difference5 >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
                << 1;
            const difference6 = ((row1_2 >>> 1) + 0x80000000 - (row0_2 >>> 1)) | 0;
            const layer1 = ((row0_2 >>> 1) + ((((difference6 >>> 0) * (weights2 >>> 0) - (Math.imul((difference6 >>> 0), (weights2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights2 >>> 1))
                << 1;
            const t3 = w << 8;
            const square3 = (((t3 >>> 0) * (t3 >>> 0) - (Math.imul((t3 >>> 0), (t3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor4 = (Math.imul(6, square3 >>> 4) - Math.imul(15, t3 >>> 4) + 0xa0000000)
                | 0;
            const operand7 = (((square3 >>> 0) * (t3 >>> 0) - (Math.imul((square3 >>> 0), (t3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const weight = ((((operand7 >>> 0) * (factor4 >>> 0) - (Math.imul((operand7 >>> 0), (factor4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const difference7 = ((layer1 >>> 1) + 0x80000000 - (layer0 >>> 1)) | 0;
            const valueOctave3d = ((layer0 >>> 1) + ((((difference7 >>> 0) * (weight >>> 0) - (Math.imul((difference7 >>> 0), (weight >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weight >>> 1))
                << 1;
            const operand8 = (amplitude2 + 1) | 0;
            value = (value + ((((valueOctave3d >>> 0) * (operand8 >>> 0) - (Math.imul((valueOctave3d >>> 0), (operand8 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
                | 0;
        } else if ((kind & 3) === 1) {
            const amplitude3 = amplitude2 | 1;
            const lineKey = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x47 = Math.imul(moved + lineKey, 0x9e3779b1);
            const h9 = x47 ^ (x47 >>> 15);
            const x48 = Math.imul(h9, 0x2c1b3c6d);
            const xorshift33 = x48 ^ (x48 >>> 15);
            const line = (moved + 1) | 0;
            const x49 = Math.imul(line + lineKey, 0x9e3779b1);
            const h10 = x49 ^ (x49 >>> 15);
            const x50 = Math.imul(h10, 0x2c1b3c6d);
            const xorshift34 = x50 ^ (x50 >>> 15);
            const lineKey2 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x51 = Math.imul(moved2 + lineKey2, 0x85ebca77);
            const h11 = x51 ^ (x51 >>> 15);
            const x52 = Math.imul(h11, 0x2c1b3c6d);
            const xorshift35 = x52 ^ (x52 >>> 15);
            const line2 = (moved2 + 1) | 0;
            const x53 = Math.imul(line2 + lineKey2, 0x85ebca77);
            const h12 = x53 ^ (x53 >>> 15);
            const x54 = Math.imul(h12, 0x2c1b3c6d);
            const xorshift36 = x54 ^ (x54 >>> 15);
            const lineKey3 = Math.imul(seed2 + 0x6a09e667, 0xc2b2ae3d);
            const x55 = Math.imul(moved3 + lineKey3, 0xc2b2ae3d);
            const h13 = x55 ^ (x55 >>> 15);
            const x56 = Math.imul(h13, 0x2c1b3c6d);
            const xorshift37 = x56 ^ (x56 >>> 15);
            const line3 = (moved3 + 1) | 0;
            const x57 = Math.imul(line3 + lineKey3, 0xc2b2ae3d);
            const h14 = x57 ^ (x57 >>> 15);
            const x58 = Math.imul(h14, 0x2c1b3c6d);
            const xorshift38 = x58 ^ (x58 >>> 15);
            const one = (4043000 * amplitude3 * 2 ** -24 + ROUND) | 0;
            const t4 = u | 1;
            const s = (t4 - 0x800000) | 0;
            const z = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w2 = (t4 + Math.imul(2, (Math.imul(3, ((z * z * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
                | 0;
            const ofT = (one * t4 * 2 ** -24 + ROUND) | 0;
            const ofW = (one * w2 * 2 ** -24 + ROUND) | 0;
            const ofBoth = (ofT * w2 * 2 ** -24 + ROUND) | 0;
            const t5 = v | 1;
            const s2 = (t5 - 0x800000) | 0;
            const z2 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w3 = (t5 + Math.imul(2, (Math.imul(3, ((z2 * z2 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const both = Math.imul(2, ((t5 >> 1) * w3 * 2 ** -24 + ROUND) | 0);
            const t6 = w | 1;
            const s3 = (t6 - 0x800000) | 0;
            const z3 = (((s3 * s3 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w4 = (t6 + Math.imul(2, (Math.imul(3, ((z3 * z3 * 2 ** -24 + ROUND) | 0) - 466034) * s3 * 2 ** -24 + ROUND) | 0))
                | 0;
            const both2 = Math.imul(2, ((t6 >> 1) * w4 * 2 ** -24 + ROUND) | 0);
            const x59 = xorshift33 | 1;
            const x60 = xorshift34 | 1;
            const y = xorshift35 | 1;
            const y2 = xorshift36 | 1;
            const z4 = xorshift37 | 1;
            const z5 = xorshift38 | 1;
            const wx = (ofT - ofBoth) | 0;
            const wx2 = (ofBoth - ofW) | 0;
            const wy = (t5 - both) | 0;
            const wy2 = (both - w3) | 0;
            const wz = (t6 - both2) | 0;
            const wz2 = (both2 - w4) | 0;
            const line4 = Math.imul(y, z4);
            const hash = Math.imul(x59, line4);
            const at7 = (Math.imul(hash >>> 2, 3) >>> 27) & 30;
            const x61 = (0x77770000 << at7) >> 30;
            const y3 = (0x5f007700 << at7) >> 30;
            const z6 = (0x005f5f00 << at7) >> 30;
            const hash2 = Math.imul(x60, line4);
            const at8 = (Math.imul(hash2 >>> 2, 3) >>> 27) & 30;
            const x62 = (0x77770000 << at8) >> 30;
            const y4 = (0x5f007700 << at8) >> 30;
            const z7 = (0x005f5f00 << at8) >> 30;
            const rest = (one - ofW) | 0;
            const value2 = (Math.imul(x61, wx) + Math.imul(x62, wx2)) | 0;
            const alongY = (Math.imul(y3, rest) + Math.imul(y4, ofW)) | 0;
            const alongZ = (Math.imul(z6, rest) + Math.imul(z7, ofW)) | 0;
            const line5 = Math.imul(y, z5);
            const hash3 = Math.imul(x59, line5);
            const at9 = (Math.imul(hash3 >>> 2, 3) >>> 27) & 30;
            const x63 = (0x77770000 << at9) >> 30;
            const y5 = (0x5f007700 << at9) >> 30;
            const z8 = (0x005f5f00 << at9) >> 30;
            const hash4 = Math.imul(x60, line5);
            const at10 = (Math.imul(hash4 >>> 2, 3) >>> 27) & 30;
            const x64 = (0x77770000 << at10) >> 30;
            const y6 = (0x5f007700 << at10) >> 30;
            const z9 = (0x005f5f00 << at10) >> 30;
            const value3 = (Math.imul(x63, wx) + Math.imul(x64, wx2)) | 0;
            const alongY2 = (Math.imul(y5, rest) + Math.imul(y6, ofW)) | 0;
            const alongZ2 = (Math.imul(z8, rest) + Math.imul(z9, ofW)) | 0;
            const slopes = (((alongZ * wz * 2 ** -24 + ROUND) | 0) + ((alongZ2 * wz2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const line6 = Math.imul(y2, z4);
            const hash5 = Math.imul(x59, line6);
            const at11 = (Math.imul(hash5 >>> 2, 3) >>> 27) & 30;
            const x65 = (0x77770000 << at11) >> 30;
            const y7 = (0x5f007700 << at11) >> 30;
            const z10 = (0x005f5f00 << at11) >> 30;
            const hash6 = Math.imul(x60, line6);
            const at12 = (Math.imul(hash6 >>> 2, 3) >>> 27) & 30;
            const x66 = (0x77770000 << at12) >> 30;
            const y8 = (0x5f007700 << at12) >> 30;
            const z11 = (0x005f5f00 << at12) >> 30;
            const value4 = (Math.imul(x65, wx) + Math.imul(x66, wx2)) | 0;
            const alongY3 = (Math.imul(y7, rest) + Math.imul(y8, ofW)) | 0;
            const alongZ3 = (Math.imul(z10, rest) + Math.imul(z11, ofW)) | 0;
            const line7 = Math.imul(y2, z5);
            const hash7 = Math.imul(x59, line7);
            const at13 = (Math.imul(hash7 >>> 2, 3) >>> 27) & 30;
            const x67 = (0x77770000 << at13) >> 30;
            const y9 = (0x5f007700 << at13) >> 30;
            const z12 = (0x005f5f00 << at13) >> 30;
            const hash8 = Math.imul(x60, line7);
            const at14 = (Math.imul(hash8 >>> 2, 3) >>> 27) & 30;
            const x68 = (0x77770000 << at14) >> 30;
            const y10 = (0x5f007700 << at14) >> 30;
            const z13 = (0x005f5f00 << at14) >> 30;
            const value5 = (Math.imul(x67, wx) + Math.imul(x68, wx2)) | 0;
            const alongY4 = (Math.imul(y9, rest) + Math.imul(y10, ofW)) | 0;
            const alongZ4 = (Math.imul(z12, rest) + Math.imul(z13, ofW)) | 0;
            const slopes2 = (((alongZ3 * wz * 2 ** -24 + ROUND) | 0) + ((alongZ4 * wz2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const a15 = (value2 + ((((value3 - value2) | 0) * w4 * 2 ** -24 + ROUND) | 0) + slopes)
                | 0;
            const a16 = (alongY + ((((alongY2 - alongY) | 0) * w4 * 2 ** -24 + ROUND) | 0)) | 0;
            const b11 = (value4 + ((((value5 - value4) | 0) * w4 * 2 ** -24 + ROUND) | 0) + slopes2)
                | 0;
            const b12 = (alongY3 + ((((alongY4 - alongY3) | 0) * w4 * 2 ** -24 + ROUND) | 0)) | 0;
            const slopes3 = (((a16 * wy * 2 ** -24 + ROUND) | 0) + ((b12 * wy2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const gradientOctave3d = (a15 + ((((b11 - a15) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes3)
                | 0;
            value = (value + Math.imul(4, gradientOctave3d)) | 0;
        } else if ((kind & 3) === 2) {
            const amplitude4 = amplitude2 | 1;
            const cells = (moved + moved2 + moved3 + 0x80000001) | 0;
            const third = ((cells >>> 0) / 3) | 0;
            const rest2 = (((cells - Math.imul(3, third)) << 24) + u + v + w) | 0;
            const skew = (third - 0x2aaaaaab) | 0;
            const skew2 = ((rest2 >>> 0) / 3) | 0;
            const moved4 = (u + skew2) | 0;
            const moved5 = (v + skew2) | 0;
            const moved6 = (w + skew2) | 0;
            const line8 = (moved + skew + (moved4 >>> 24)) | 0;
            const lineKey4 = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x69 = Math.imul(line8 + lineKey4, 0x9e3779b1);
            const h15 = x69 ^ (x69 >>> 15);
            const x70 = Math.imul(h15, 0x2c1b3c6d);
            const xorshift39 = x70 ^ (x70 >>> 15);
            const line9 = (line8 + 1) | 0;
            const x71 = Math.imul(line9 + lineKey4, 0x9e3779b1);
            const h16 = x71 ^ (x71 >>> 15);
            const x72 = Math.imul(h16, 0x2c1b3c6d);
            const xorshift40 = x72 ^ (x72 >>> 15);
            const hx = xorshift39 | 1;
            const hx2 = xorshift40 | 1;
            const line10 = (moved2 + skew + (moved5 >>> 24)) | 0;
            const lineKey5 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x73 = Math.imul(line10 + lineKey5, 0x85ebca77);
            const h17 = x73 ^ (x73 >>> 15);
            const x74 = Math.imul(h17, 0x2c1b3c6d);
            const xorshift41 = x74 ^ (x74 >>> 15);
            const line11 = (line10 + 1) | 0;
            const x75 = Math.imul(line11 + lineKey5, 0x85ebca77);
            const h18 = x75 ^ (x75 >>> 15);
            const x76 = Math.imul(h18, 0x2c1b3c6d);
            const xorshift42 = x76 ^ (x76 >>> 15);
            const hy = xorshift41 | 1;
            const hy2 = xorshift42 | 1;
            const line12 = (moved3 + skew + (moved6 >>> 24)) | 0;
            const lineKey6 = Math.imul(seed2 + 0x6a09e667, 0xc2b2ae3d);
            const x77 = Math.imul(line12 + lineKey6, 0xc2b2ae3d);
            const h19 = x77 ^ (x77 >>> 15);
            const x78 = Math.imul(h19, 0x2c1b3c6d);
            const xorshift43 = x78 ^ (x78 >>> 15);
            const line13 = (line12 + 1) | 0;
            const x79 = Math.imul(line13 + lineKey6, 0xc2b2ae3d);
            const h20 = x79 ^ (x79 >>> 15);
            const x80 = Math.imul(h20, 0x2c1b3c6d);
            const xorshift44 = x80 ^ (x80 >>> 15);
            const hz = xorshift43 | 1;
            const hz2 = xorshift44 | 1;
            const u2 = (moved4 & 0xffffff) >> 2;
            const v11 = (moved5 & 0xffffff) >> 2;
            const w5 = (moved6 & 0xffffff) >> 2;
            const mid = (u2 + v11 + w5) >> 1;
            const d = (mid - u2) | 0;
            const d2 = (mid - v11) | 0;
            const d3 = (mid - w5) | 0;
            const square4 = (((d * Math.imul(4, d) * 2 ** -24 + ROUND) | 0) + ((d2 * Math.imul(4, d2) * 2 ** -24 + ROUND) | 0) + ((d3 * Math.imul(4, d3) * 2 ** -24 + ROUND) | 0))
                | 0;
            const uv = u2 >= v11 ? 1 : 0;
            const uw = u2 >= w5 ? 1 : 0;
            const vw = v11 >= w5 ? 1 : 0;
            const once = uv & uw;
            const once2 = (uv ^ 1) & vw;
            const once3 = (uw | vw) ^ 1;
            const twice = uv | uw;
            const twice2 = (uv ^ 1) | vw;
            const twice3 = (uw & vw) ^ 1;
            const square1 = (square4 - Math.imul(2, Math.max(Math.max(u2, v11), w5)) + mid + 0x300000)
                | 0;
            const square2_2 = (square4 + Math.imul(2, Math.min(Math.min(u2, v11), w5) - mid) + 0x400000)
                | 0;
            const square3_2 = (square4 - mid + 0x300000) | 0;
            const hash9 = Math.imul(Math.imul(hx, hy), hz);
            const at15 = (Math.imul(hash9 >>> 2, 3) >>> 27) & 30;
            const x81 = (0x77770000 << at15) >> 30;
            const y11 = (0x5f007700 << at15) >> 30;
            const z14 = (0x005f5f00 << at15) >> 30;
            const ramp = (Math.imul(x81, d) + Math.imul(y11, d2) + Math.imul(z14, d3)) | 0;
            const reach = Math.imul(2, square4);
            const left = (0x3ffff0 - reach) | 0;
            const inside = left > 0 ? left : 0;
            const square5 = (inside * Math.imul(4, inside) * 2 ** -24 + ROUND) | 0;
            let sum10 = (ramp * ((Math.imul(4, (square5 * Math.imul(4, square5) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            const column = once === 0 ? hx : hx2;
            const row3 = once2 === 0 ? hy : hy2;
            const hash10 = Math.imul(Math.imul(column, row3), once3 === 0 ? hz : hz2);
            const at16 = (Math.imul(hash10 >>> 2, 3) >>> 27) & 30;
            const x82 = (0x77770000 << at16) >> 30;
            const y12 = (0x5f007700 << at16) >> 30;
            const z15 = (0x005f5f00 << at16) >> 30;
            const halfSteps = Math.imul(once + once2 + once3, 0x200000);
            const x83 = (d + Math.imul(once, 0x400000) - halfSteps) | 0;
            const y13 = (d2 + Math.imul(once2, 0x400000) - halfSteps) | 0;
            const z16 = (d3 + Math.imul(once3, 0x400000) - halfSteps) | 0;
            const ramp2 = (Math.imul(x82, x83) + Math.imul(y12, y13) + Math.imul(z15, z16)) | 0;
            const reach2 = Math.imul(2, square1);
            const left2 = (0x3ffff0 - reach2) | 0;
            const inside2 = left2 > 0 ? left2 : 0;
            const square6 = (inside2 * Math.imul(4, inside2) * 2 ** -24 + ROUND) | 0;
            const simplexCorner3d = (ramp2 * ((Math.imul(4, (square6 * Math.imul(4, square6) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            sum10 = (sum10 + simplexCorner3d) | 0;
            const column2 = twice === 0 ? hx : hx2;
            const row4 = twice2 === 0 ? hy : hy2;
            const hash11 = Math.imul(Math.imul(column2, row4), twice3 === 0 ? hz : hz2);
            const at17 = (Math.imul(hash11 >>> 2, 3) >>> 27) & 30;
            const x84 = (0x77770000 << at17) >> 30;
            const y14 = (0x5f007700 << at17) >> 30;
            const z17 = (0x005f5f00 << at17) >> 30;
            const halfSteps2 = Math.imul(twice + twice2 + twice3, 0x200000);
            const x85 = (d + Math.imul(twice, 0x400000) - halfSteps2) | 0;
            const y15 = (d2 + Math.imul(twice2, 0x400000) - halfSteps2) | 0;
            const z18 = (d3 + Math.imul(twice3, 0x400000) - halfSteps2) | 0;
            const ramp3 = (Math.imul(x84, x85) + Math.imul(y14, y15) + Math.imul(z17, z18)) | 0;
            const reach3 = Math.imul(2, square2_2);
            const left3 = (0x3ffff0 - reach3) | 0;
            const inside3 = left3 > 0 ? left3 : 0;
            const square7 = (inside3 * Math.imul(4, inside3) * 2 ** -24 + ROUND) | 0;
            const simplexCorner3d2 = (ramp3 * ((Math.imul(4, (square7 * Math.imul(4, square7) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            sum10 = (sum10 + simplexCorner3d2) | 0;
            const hash12 = Math.imul(Math.imul(hx2, hy2), hz2);
            const at18 = (Math.imul(hash12 >>> 2, 3) >>> 27) & 30;
            const x86 = (0x77770000 << at18) >> 30;
            const y16 = (0x5f007700 << at18) >> 30;
            const z19 = (0x005f5f00 << at18) >> 30;
            const x87 = (d + 0x400000 - 0x600000) | 0;
            const y17 = (d2 + 0x400000 - 0x600000) | 0;
            const z20 = (d3 + 0x400000 - 0x600000) | 0;
            const ramp4 = (Math.imul(x86, x87) + Math.imul(y16, y17) + Math.imul(z19, z20)) | 0;
            const reach4 = Math.imul(2, square3_2);
            const left4 = (0x3ffff0 - reach4) | 0;
            const inside4 = left4 > 0 ? left4 : 0;
            const square8 = (inside4 * Math.imul(4, inside4) * 2 ** -24 + ROUND) | 0;
            const simplexCorner3d3 = (ramp4 * ((Math.imul(4, (square8 * Math.imul(4, square8) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            sum10 = (sum10 + simplexCorner3d3) | 0;
            const simplexWeight = (Math.imul(4, (2516500 * amplitude4 * 2 ** -24 + ROUND) | 0) + 1)
                | 0;
            const simplexOctave3d = (Math.imul(8, sum10) * simplexWeight * 2 ** -24 + ROUND) | 0;
            value = (value + Math.imul(4, simplexOctave3d)) | 0;
        } else {
            const amplitude5 = amplitude2 | 1;
            const f = w >> 3;
            const top = f >> 8;
            const square9 = (Math.imul(Math.imul(2, top), top) + (Math.imul(f & 255, f + (top << 8)) >>> 15))
                | 0;
            const line14 = (moved3 + -1) | 0;
            const lineKey7 = Math.imul(seed2 + 0x6a09e667, 0xc2b2ae3d);
            const x88 = Math.imul(line14 + lineKey7, 0xc2b2ae3d);
            const h21 = x88 ^ (x88 >>> 15);
            const x89 = Math.imul(h21, 0x2c1b3c6d);
            const xorshift45 = x89 ^ (x89 >>> 15);
            const z21 = xorshift45 | 1;
            const z22 = (Math.imul(-1, 0x400000) - Math.imul(2, f)) | 0;
            const z23 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f) + square9)
                | 0;
            const f2 = v >> 3;
            const top2 = f2 >> 8;
            const square10 = (Math.imul(Math.imul(2, top2), top2) + (Math.imul(f2 & 255, f2 + (top2 << 8)) >>> 15))
                | 0;
            const line15 = (moved2 + -1) | 0;
            const lineKey8 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x90 = Math.imul(line15 + lineKey8, 0x85ebca77);
            const h22 = x90 ^ (x90 >>> 15);
            const x91 = Math.imul(h22, 0x2c1b3c6d);
            const xorshift46 = x91 ^ (x91 >>> 15);
            const y18 = xorshift46 | 1;
            const y19 = (Math.imul(-1, 0x400000) - Math.imul(2, f2)) | 0;
            const y20 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f2) + square10)
                | 0;
            const f3 = u >> 3;
            const top3 = f3 >> 8;
            const square11 = (Math.imul(Math.imul(2, top3), top3) + (Math.imul(f3 & 255, f3 + (top3 << 8)) >>> 15))
                | 0;
            const line16 = (moved + -1) | 0;
            const lineKey9 = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x92 = Math.imul(line16 + lineKey9, 0x9e3779b1);
            const h23 = x92 ^ (x92 >>> 15);
            const x93 = Math.imul(h23, 0x2c1b3c6d);
            const xorshift47 = x93 ^ (x93 >>> 15);
            const x94 = xorshift47 | 1;
            const x95 = (Math.imul(-1, 0x400000) - Math.imul(2, f3)) | 0;
            const x96 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f3) + square11)
                | 0;
            const hash13 = Math.imul(x94, Math.imul(y18, z21));
            const jitter = hash13 >>> 26;
            const cellularSquare = (Math.imul(jitter, (jitter << 15) + x95) + x96) | 0;
            const jitter2 = (hash13 >>> 15) & 63;
            const cellularSquare2 = (Math.imul(jitter2, (jitter2 << 15) + y19) + y20) | 0;
            const inLayer = (cellularSquare + cellularSquare2) | 0;
            const jitter3 = (hash13 >>> 9) & 63;
            const cellularSquare3 = (Math.imul(jitter3, (jitter3 << 15) + z22) + z23) | 0;
            const left5 = (inLayer + cellularSquare3) | 0;
            const x97 = Math.imul(moved + lineKey9, 0x9e3779b1);
            const h24 = x97 ^ (x97 >>> 15);
            const x98 = Math.imul(h24, 0x2c1b3c6d);
            const xorshift48 = x98 ^ (x98 >>> 15);
            const x99 = xorshift48 | 1;
            const x100 = (0 - Math.imul(2, f3)) | 0;
            const x101 = square11;
            const hash14 = Math.imul(x99, Math.imul(y18, z21));
            const jitter4 = hash14 >>> 26;
            const cellularSquare4 = (Math.imul(jitter4, (jitter4 << 15) + x100) + x101) | 0;
            const jitter5 = (hash14 >>> 15) & 63;
            const cellularSquare5 = (Math.imul(jitter5, (jitter5 << 15) + y19) + y20) | 0;
            const inLayer2 = (cellularSquare4 + cellularSquare5) | 0;
            const jitter6 = (hash14 >>> 9) & 63;
            const cellularSquare6 = (Math.imul(jitter6, (jitter6 << 15) + z22) + z23) | 0;
            const own = (inLayer2 + cellularSquare6) | 0;
            const line17 = (moved + 1) | 0;
            const x102 = Math.imul(line17 + lineKey9, 0x9e3779b1);
            const h25 = x102 ^ (x102 >>> 15);
            const x103 = Math.imul(h25, 0x2c1b3c6d);
            const xorshift49 = x103 ^ (x103 >>> 15);
            const x104 = xorshift49 | 1;
            const x105 = (0x400000 - Math.imul(2, f3)) | 0;
            const x106 = (0x8000000 - Math.imul(128, f3) + square11) | 0;
            const hash15 = Math.imul(x104, Math.imul(y18, z21));
            const jitter7 = hash15 >>> 26;
            const cellularSquare7 = (Math.imul(jitter7, (jitter7 << 15) + x105) + x106) | 0;
            const jitter8 = (hash15 >>> 15) & 63;
            const cellularSquare8 = (Math.imul(jitter8, (jitter8 << 15) + y19) + y20) | 0;
            const inLayer3 = (cellularSquare7 + cellularSquare8) | 0;
            const jitter9 = (hash15 >>> 9) & 63;
            const cellularSquare9 = (Math.imul(jitter9, (jitter9 << 15) + z22) + z23) | 0;
            const right = (inLayer3 + cellularSquare9) | 0;
            const below = Math.min(Math.min(left5 >>> 0, own >>> 0) >>> 0, right >>> 0) | 0;
            const x107 = Math.imul(moved2 + lineKey8, 0x85ebca77);
            const h26 = x107 ^ (x107 >>> 15);
            const x108 = Math.imul(h26, 0x2c1b3c6d);
            const xorshift50 = x108 ^ (x108 >>> 15);
            const y21 = xorshift50 | 1;
            const y22 = (0 - Math.imul(2, f2)) | 0;
            const y23 = square10;
            const hash16 = Math.imul(x94, Math.imul(y21, z21));
            const jitter10 = hash16 >>> 26;
            const cellularSquare10 = (Math.imul(jitter10, (jitter10 << 15) + x95) + x96) | 0;
            const jitter11 = (hash16 >>> 15) & 63;
            const cellularSquare11 = (Math.imul(jitter11, (jitter11 << 15) + y22) + y23) | 0;
            const inLayer4 = (cellularSquare10 + cellularSquare11) | 0;
            const jitter12 = (hash16 >>> 9) & 63;
            const cellularSquare12 = (Math.imul(jitter12, (jitter12 << 15) + z22) + z23) | 0;
            const left6 = (inLayer4 + cellularSquare12) | 0;
            const hash17 = Math.imul(x99, Math.imul(y21, z21));
            const jitter13 = hash17 >>> 26;
            const cellularSquare13 = (Math.imul(jitter13, (jitter13 << 15) + x100) + x101) | 0;
            const jitter14 = (hash17 >>> 15) & 63;
            const cellularSquare14 = (Math.imul(jitter14, (jitter14 << 15) + y22) + y23) | 0;
            const inLayer5 = (cellularSquare13 + cellularSquare14) | 0;
            const jitter15 = (hash17 >>> 9) & 63;
            const cellularSquare15 = (Math.imul(jitter15, (jitter15 << 15) + z22) + z23) | 0;
            const own2 = (inLayer5 + cellularSquare15) | 0;
            const hash18 = Math.imul(x104, Math.imul(y21, z21));
            const jitter16 = hash18 >>> 26;
            const cellularSquare16 = (Math.imul(jitter16, (jitter16 << 15) + x105) + x106) | 0;
            const jitter17 = (hash18 >>> 15) & 63;
            const cellularSquare17 = (Math.imul(jitter17, (jitter17 << 15) + y22) + y23) | 0;
            const inLayer6 = (cellularSquare16 + cellularSquare17) | 0;
            const jitter18 = (hash18 >>> 9) & 63;
            const cellularSquare18 = (Math.imul(jitter18, (jitter18 << 15) + z22) + z23) | 0;
            const right2 = (inLayer6 + cellularSquare18) | 0;
            const own3 = Math.min(Math.min(left6 >>> 0, own2 >>> 0) >>> 0, right2 >>> 0) | 0;
            const line18 = (moved2 + 1) | 0;
            const x109 = Math.imul(line18 + lineKey8, 0x85ebca77);
            const h27 = x109 ^ (x109 >>> 15);
            const x110 = Math.imul(h27, 0x2c1b3c6d);
            const xorshift51 = x110 ^ (x110 >>> 15);
            const y24 = xorshift51 | 1;
            const y25 = (0x400000 - Math.imul(2, f2)) | 0;
            const y26 = (0x8000000 - Math.imul(128, f2) + square10) | 0;
            const hash19 = Math.imul(x94, Math.imul(y24, z21));
            const jitter19 = hash19 >>> 26;
            const cellularSquare19 = (Math.imul(jitter19, (jitter19 << 15) + x95) + x96) | 0;
            const jitter20 = (hash19 >>> 15) & 63;
            const cellularSquare20 = (Math.imul(jitter20, (jitter20 << 15) + y25) + y26) | 0;
            const inLayer7 = (cellularSquare19 + cellularSquare20) | 0;
            const jitter21 = (hash19 >>> 9) & 63;
            const cellularSquare21 = (Math.imul(jitter21, (jitter21 << 15) + z22) + z23) | 0;
            const left7 = (inLayer7 + cellularSquare21) | 0;
            const hash20 = Math.imul(x99, Math.imul(y24, z21));
            const jitter22 = hash20 >>> 26;
            const cellularSquare22 = (Math.imul(jitter22, (jitter22 << 15) + x100) + x101) | 0;
            const jitter23 = (hash20 >>> 15) & 63;
            const cellularSquare23 = (Math.imul(jitter23, (jitter23 << 15) + y25) + y26) | 0;
            const inLayer8 = (cellularSquare22 + cellularSquare23) | 0;
            const jitter24 = (hash20 >>> 9) & 63;
            const cellularSquare24 = (Math.imul(jitter24, (jitter24 << 15) + z22) + z23) | 0;
            const own4 = (inLayer8 + cellularSquare24) | 0;
            const hash21 = Math.imul(x104, Math.imul(y24, z21));
            const jitter25 = hash21 >>> 26;
            const cellularSquare25 = (Math.imul(jitter25, (jitter25 << 15) + x105) + x106) | 0;
            const jitter26 = (hash21 >>> 15) & 63;
            const cellularSquare26 = (Math.imul(jitter26, (jitter26 << 15) + y25) + y26) | 0;
            const inLayer9 = (cellularSquare25 + cellularSquare26) | 0;
            const jitter27 = (hash21 >>> 9) & 63;
            const cellularSquare27 = (Math.imul(jitter27, (jitter27 << 15) + z22) + z23) | 0;
            const right3 = (inLayer9 + cellularSquare27) | 0;
            const above = Math.min(Math.min(left7 >>> 0, own4 >>> 0) >>> 0, right3 >>> 0) | 0;
            let least = Math.min(Math.min(below >>> 0, own3 >>> 0) >>> 0, above >>> 0) | 0;
            const x111 = Math.imul(moved3 + lineKey7, 0xc2b2ae3d);
            const h28 = x111 ^ (x111 >>> 15);
            const x112 = Math.imul(h28, 0x2c1b3c6d);
            const xorshift52 = x112 ^ (x112 >>> 15);
            const z24 = xorshift52 | 1;
            const z25 = (0 - Math.imul(2, f)) | 0;
            const z26 = square9;
            const hash22 = Math.imul(x94, Math.imul(y18, z24));
            const jitter28 = hash22 >>> 26;
            const cellularSquare28 = (Math.imul(jitter28, (jitter28 << 15) + x95) + x96) | 0;
            const jitter29 = (hash22 >>> 15) & 63;
            const cellularSquare29 = (Math.imul(jitter29, (jitter29 << 15) + y19) + y20) | 0;
            const inLayer10 = (cellularSquare28 + cellularSquare29) | 0;
            const jitter30 = (hash22 >>> 9) & 63;
            const cellularSquare30 = (Math.imul(jitter30, (jitter30 << 15) + z25) + z26) | 0;
            const left8 = (inLayer10 + cellularSquare30) | 0;
            const hash23 = Math.imul(x99, Math.imul(y18, z24));
            const jitter31 = hash23 >>> 26;
            const cellularSquare31 = (Math.imul(jitter31, (jitter31 << 15) + x100) + x101) | 0;
            const jitter32 = (hash23 >>> 15) & 63;
            const cellularSquare32 = (Math.imul(jitter32, (jitter32 << 15) + y19) + y20) | 0;
            const inLayer11 = (cellularSquare31 + cellularSquare32) | 0;
            const jitter33 = (hash23 >>> 9) & 63;
            const cellularSquare33 = (Math.imul(jitter33, (jitter33 << 15) + z25) + z26) | 0;
            const own5 = (inLayer11 + cellularSquare33) | 0;
            const hash24 = Math.imul(x104, Math.imul(y18, z24));
            const jitter34 = hash24 >>> 26;
            const cellularSquare34 = (Math.imul(jitter34, (jitter34 << 15) + x105) + x106) | 0;
            const jitter35 = (hash24 >>> 15) & 63;
            const cellularSquare35 = (Math.imul(jitter35, (jitter35 << 15) + y19) + y20) | 0;
            const inLayer12 = (cellularSquare34 + cellularSquare35) | 0;
            const jitter36 = (hash24 >>> 9) & 63;
            const cellularSquare36 = (Math.imul(jitter36, (jitter36 << 15) + z25) + z26) | 0;
            const right4 = (inLayer12 + cellularSquare36) | 0;
            const below2 = Math.min(Math.min(left8 >>> 0, own5 >>> 0) >>> 0, right4 >>> 0) | 0;
            const hash25 = Math.imul(x94, Math.imul(y21, z24));
            const jitter37 = hash25 >>> 26;
            const cellularSquare37 = (Math.imul(jitter37, (jitter37 << 15) + x95) + x96) | 0;
            const jitter38 = (hash25 >>> 15) & 63;
            const cellularSquare38 = (Math.imul(jitter38, (jitter38 << 15) + y22) + y23) | 0;
            const inLayer13 = (cellularSquare37 + cellularSquare38) | 0;
            const jitter39 = (hash25 >>> 9) & 63;
            const cellularSquare39 = (Math.imul(jitter39, (jitter39 << 15) + z25) + z26) | 0;
            const left9 = (inLayer13 + cellularSquare39) | 0;
            const hash26 = Math.imul(x99, Math.imul(y21, z24));
            const jitter40 = hash26 >>> 26;
            const cellularSquare40 = (Math.imul(jitter40, (jitter40 << 15) + x100) + x101) | 0;
            const jitter41 = (hash26 >>> 15) & 63;
            const cellularSquare41 = (Math.imul(jitter41, (jitter41 << 15) + y22) + y23) | 0;
            const inLayer14 = (cellularSquare40 + cellularSquare41) | 0;
            const jitter42 = (hash26 >>> 9) & 63;
            const cellularSquare42 = (Math.imul(jitter42, (jitter42 << 15) + z25) + z26) | 0;
            const own6 = (inLayer14 + cellularSquare42) | 0;
            const hash27 = Math.imul(x104, Math.imul(y21, z24));
            const jitter43 = hash27 >>> 26;
            const cellularSquare43 = (Math.imul(jitter43, (jitter43 << 15) + x105) + x106) | 0;
            const jitter44 = (hash27 >>> 15) & 63;
            const cellularSquare44 = (Math.imul(jitter44, (jitter44 << 15) + y22) + y23) | 0;
            const inLayer15 = (cellularSquare43 + cellularSquare44) | 0;
            const jitter45 = (hash27 >>> 9) & 63;
            const cellularSquare45 = (Math.imul(jitter45, (jitter45 << 15) + z25) + z26) | 0;
            const right5 = (inLayer15 + cellularSquare45) | 0;
            const own7 = Math.min(Math.min(left9 >>> 0, own6 >>> 0) >>> 0, right5 >>> 0) | 0;
            const hash28 = Math.imul(x94, Math.imul(y24, z24));
            const jitter46 = hash28 >>> 26;
            const cellularSquare46 = (Math.imul(jitter46, (jitter46 << 15) + x95) + x96) | 0;
            const jitter47 = (hash28 >>> 15) & 63;
            const cellularSquare47 = (Math.imul(jitter47, (jitter47 << 15) + y25) + y26) | 0;
            const inLayer16 = (cellularSquare46 + cellularSquare47) | 0;
            const jitter48 = (hash28 >>> 9) & 63;
            const cellularSquare48 = (Math.imul(jitter48, (jitter48 << 15) + z25) + z26) | 0;
            const left10 = (inLayer16 + cellularSquare48) | 0;
            const hash29 = Math.imul(x99, Math.imul(y24, z24));
            const jitter49 = hash29 >>> 26;
            const cellularSquare49 = (Math.imul(jitter49, (jitter49 << 15) + x100) + x101) | 0;
            const jitter50 = (hash29 >>> 15) & 63;
            const cellularSquare50 = (Math.imul(jitter50, (jitter50 << 15) + y25) + y26) | 0;
            const inLayer17 = (cellularSquare49 + cellularSquare50) | 0;
            const jitter51 = (hash29 >>> 9) & 63;
            const cellularSquare51 = (Math.imul(jitter51, (jitter51 << 15) + z25) + z26) | 0;
            const own8 = (inLayer17 + cellularSquare51) | 0;
            const hash30 = Math.imul(x104, Math.imul(y24, z24));
            const jitter52 = hash30 >>> 26;
            const cellularSquare52 = (Math.imul(jitter52, (jitter52 << 15) + x105) + x106) | 0;
            const jitter53 = (hash30 >>> 15) & 63;
            const cellularSquare53 = (Math.imul(jitter53, (jitter53 << 15) + y25) + y26) | 0;
            const inLayer18 = (cellularSquare52 + cellularSquare53) | 0;
            const jitter54 = (hash30 >>> 9) & 63;
            const cellularSquare54 = (Math.imul(jitter54, (jitter54 << 15) + z25) + z26) | 0;
            const right6 = (inLayer18 + cellularSquare54) | 0;
            const above2 = Math.min(Math.min(left10 >>> 0, own8 >>> 0) >>> 0, right6 >>> 0) | 0;
            const nearestInLayer = Math.min(Math.min(below2 >>> 0, own7 >>> 0) >>> 0, above2 >>> 0)
                | 0;
            least = Math.min(least >>> 0, nearestInLayer >>> 0) | 0;
            const line19 = (moved3 + 1) | 0;
            const x113 = Math.imul(line19 + lineKey7, 0xc2b2ae3d);
            const h29 = x113 ^ (x113 >>> 15);
            const x114 = Math.imul(h29, 0x2c1b3c6d);
            const xorshift53 = x114 ^ (x114 >>> 15);
            const z27 = xorshift53 | 1;
            const z28 = (0x400000 - Math.imul(2, f)) | 0;
            const z29 = (0x8000000 - Math.imul(128, f) + square9) | 0;
            const hash31 = Math.imul(x94, Math.imul(y18, z27));
            const jitter55 = hash31 >>> 26;
            const cellularSquare55 = (Math.imul(jitter55, (jitter55 << 15) + x95) + x96) | 0;
            const jitter56 = (hash31 >>> 15) & 63;
            const cellularSquare56 = (Math.imul(jitter56, (jitter56 << 15) + y19) + y20) | 0;
            const inLayer19 = (cellularSquare55 + cellularSquare56) | 0;
            const jitter57 = (hash31 >>> 9) & 63;
            const cellularSquare57 = (Math.imul(jitter57, (jitter57 << 15) + z28) + z29) | 0;
            const left11 = (inLayer19 + cellularSquare57) | 0;
            const hash32 = Math.imul(x99, Math.imul(y18, z27));
            const jitter58 = hash32 >>> 26;
            const cellularSquare58 = (Math.imul(jitter58, (jitter58 << 15) + x100) + x101) | 0;
            const jitter59 = (hash32 >>> 15) & 63;
            const cellularSquare59 = (Math.imul(jitter59, (jitter59 << 15) + y19) + y20) | 0;
            const inLayer20 = (cellularSquare58 + cellularSquare59) | 0;
            const jitter60 = (hash32 >>> 9) & 63;
            const cellularSquare60 = (Math.imul(jitter60, (jitter60 << 15) + z28) + z29) | 0;
            const own9 = (inLayer20 + cellularSquare60) | 0;
            const hash33 = Math.imul(x104, Math.imul(y18, z27));
            const jitter61 = hash33 >>> 26;
            const cellularSquare61 = (Math.imul(jitter61, (jitter61 << 15) + x105) + x106) | 0;
            const jitter62 = (hash33 >>> 15) & 63;
            const cellularSquare62 = (Math.imul(jitter62, (jitter62 << 15) + y19) + y20) | 0;
            const inLayer21 = (cellularSquare61 + cellularSquare62) | 0;
            const jitter63 = (hash33 >>> 9) & 63;
            const cellularSquare63 = (Math.imul(jitter63, (jitter63 << 15) + z28) + z29) | 0;
            const right7 = (inLayer21 + cellularSquare63) | 0;
            const below3 = Math.min(Math.min(left11 >>> 0, own9 >>> 0) >>> 0, right7 >>> 0) | 0;
            const hash34 = Math.imul(x94, Math.imul(y21, z27));
            const jitter64 = hash34 >>> 26;
            const cellularSquare64 = (Math.imul(jitter64, (jitter64 << 15) + x95) + x96) | 0;
            const jitter65 = (hash34 >>> 15) & 63;
            const cellularSquare65 = (Math.imul(jitter65, (jitter65 << 15) + y22) + y23) | 0;
            const inLayer22 = (cellularSquare64 + cellularSquare65) | 0;
            const jitter66 = (hash34 >>> 9) & 63;
            const cellularSquare66 = (Math.imul(jitter66, (jitter66 << 15) + z28) + z29) | 0;
            const left12 = (inLayer22 + cellularSquare66) | 0;
            const hash35 = Math.imul(x99, Math.imul(y21, z27));
            const jitter67 = hash35 >>> 26;
            const cellularSquare67 = (Math.imul(jitter67, (jitter67 << 15) + x100) + x101) | 0;
            const jitter68 = (hash35 >>> 15) & 63;
            const cellularSquare68 = (Math.imul(jitter68, (jitter68 << 15) + y22) + y23) | 0;
            const inLayer23 = (cellularSquare67 + cellularSquare68) | 0;
            const jitter69 = (hash35 >>> 9) & 63;
            const cellularSquare69 = (Math.imul(jitter69, (jitter69 << 15) + z28) + z29) | 0;
            const own10 = (inLayer23 + cellularSquare69) | 0;
            const hash36 = Math.imul(x104, Math.imul(y21, z27));
            const jitter70 = hash36 >>> 26;
            const cellularSquare70 = (Math.imul(jitter70, (jitter70 << 15) + x105) + x106) | 0;
            const jitter71 = (hash36 >>> 15) & 63;
            const cellularSquare71 = (Math.imul(jitter71, (jitter71 << 15) + y22) + y23) | 0;
            const inLayer24 = (cellularSquare70 + cellularSquare71) | 0;
            const jitter72 = (hash36 >>> 9) & 63;
            const cellularSquare72 = (Math.imul(jitter72, (jitter72 << 15) + z28) + z29) | 0;
            const right8 = (inLayer24 + cellularSquare72) | 0;
            const own11 = Math.min(Math.min(left12 >>> 0, own10 >>> 0) >>> 0, right8 >>> 0) | 0;
            const hash37 = Math.imul(x94, Math.imul(y24, z27));
            const jitter73 = hash37 >>> 26;
            const cellularSquare73 = (Math.imul(jitter73, (jitter73 << 15) + x95) + x96) | 0;
            const jitter74 = (hash37 >>> 15) & 63;
            const cellularSquare74 = (Math.imul(jitter74, (jitter74 << 15) + y25) + y26) | 0;
            const inLayer25 = (cellularSquare73 + cellularSquare74) | 0;
            const jitter75 = (hash37 >>> 9) & 63;
            const cellularSquare75 = (Math.imul(jitter75, (jitter75 << 15) + z28) + z29) | 0;
            const left13 = (inLayer25 + cellularSquare75) | 0;
            const hash38 = Math.imul(x99, Math.imul(y24, z27));
            const jitter76 = hash38 >>> 26;
            const cellularSquare76 = (Math.imul(jitter76, (jitter76 << 15) + x100) + x101) | 0;
            const jitter77 = (hash38 >>> 15) & 63;
            const cellularSquare77 = (Math.imul(jitter77, (jitter77 << 15) + y25) + y26) | 0;
            const inLayer26 = (cellularSquare76 + cellularSquare77) | 0;
            const jitter78 = (hash38 >>> 9) & 63;
            const cellularSquare78 = (Math.imul(jitter78, (jitter78 << 15) + z28) + z29) | 0;
            const own12 = (inLayer26 + cellularSquare78) | 0;
            const hash39 = Math.imul(x104, Math.imul(y24, z27));
            const jitter79 = hash39 >>> 26;
            const cellularSquare79 = (Math.imul(jitter79, (jitter79 << 15) + x105) + x106) | 0;
            const jitter80 = (hash39 >>> 15) & 63;
            const cellularSquare80 = (Math.imul(jitter80, (jitter80 << 15) + y25) + y26) | 0;
            const inLayer27 = (cellularSquare79 + cellularSquare80) | 0;
            const jitter81 = (hash39 >>> 9) & 63;
            const cellularSquare81 = (Math.imul(jitter81, (jitter81 << 15) + z28) + z29) | 0;
            const right9 = (inLayer27 + cellularSquare81) | 0;
            const above3 = Math.min(Math.min(left13 >>> 0, own12 >>> 0) >>> 0, right9 >>> 0) | 0;
            const nearestInLayer2 = Math.min(Math.min(below3 >>> 0, own11 >>> 0) >>> 0, above3 >>> 0)
                | 0;
            least = Math.min(least >>> 0, nearestInLayer2 >>> 0) | 0;
            const cellularRest = Math.imul(u >> 3, u >> 3) & 0x7fff;
            const cellularRest2 = Math.imul(v >> 3, v >> 3) & 0x7fff;
            const cellularRest3 = Math.imul(w >> 3, w >> 3) & 0x7fff;
            const rest3 = (cellularRest + cellularRest2 + cellularRest3) | 0;
            const square12 = least;
            const high2 = Math.min(square12 >>> 0, 0x12000000);
            const word = ((high2 << 15) + rest3) | 0;
            const shift = high2 < 0x8000 ? 0 : 7;
            const n = high2 < 0x8000 ? word : (Math.imul(2, high2) + (rest3 >> 14)) | 0;
            const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
            const logarithm = (bits((n >>> dropped) & 0xffffff) + (dropped << 23)) | 0;
            const guess = ((fromBits(((logarithm >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
            const closer = (guess + (((n >>> 0) / (Math.max(guess >>> 0, 1) >>> 0)) | 0)) >>> 1;
            const root = (closer + (((n >>> 0) / Math.max(closer, 1)) | 0)) >>> 1;
            const wordRoot = (Math.imul(root, root) >>> 0) > (n >>> 0) ? ((root - 1) | 0) : root;
            const top4 = wordRoot << shift;
            const root2 = (top4 + ((((word - Math.imul(top4, top4)) >>> 0) / (Math.max(Math.imul(2, top4) >>> 0, 1) >>> 0)) | 0))
                | 0;
            const wideRoot = (root2 - ((word - Math.imul(root2, root2)) >>> 31)) | 0;
            const cellularDistance = Math.imul(2, Math.min(wideRoot >>> 0, 0x200000));
            const cellularOctave3d = (cellularDistance * amplitude5 * 2 ** -24 + ROUND) | 0;
            value = (value + Math.imul(4, cellularOctave3d)) | 0;
        }
        const value6 = value;
        const centred = (kind & 3) === 0 ? ((Math.imul(2, value6) - amplitude2 - 1) | 0) : value6;
        const folded = centred < 0 ? (-centred | 0) : centred;
        const octaveOf3d = (kind & 4) === 0 ? value6 : folded;
        sum = (sum + octaveOf3d) | 0;
        const a17 = fineness;
        const a18 = fineness2;
        const whole10 = (Math.imul(a17, growth) - ((a17 >> 31) & growth2)) | 0;
        const first7 = (((a17 >>> 0) * (growth2 >>> 0) - (Math.imul((a17 >>> 0), (growth2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first8 = Math.imul(a17, growth2);
        const second7 = (((a18 >>> 0) * (growth >>> 0) - (Math.imul((a18 >>> 0), (growth >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second8 = Math.imul(a18, growth);
        const fraction10 = (first8 + second8) | 0;
        const a19 = (first7 + second7 + ((fraction10 >>> 0) < (first8 >>> 0) ? 1 : 0)) | 0;
        const b13 = (((a18 >>> 0) * (growth2 >>> 0) - (Math.imul((a18 >>> 0), (growth2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction11 = (fraction10 + b13) | 0;
        const next = (a19 + whole10 + ((fraction11 >>> 0) < (fraction10 >>> 0) ? 1 : 0)) | 0;
        fineness = next;
        fineness2 = fraction11;
        const operand9 = amplitude;
        amplitude = (((operand9 >>> 0) * (decay >>> 0) - (Math.imul((operand9 >>> 0), (decay >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    }
    const sum11 = sum;
    const capped = sum11 < 0x1000000 ? sum11 : 0x1000000;
    const value7 = (kind & 4) === 0 ? capped : (0x1000000 - capped) | 0;
    floats[0] = value7 * (1.0 / 16777216.0);
}

function farNoiseSteps() {
    const origin = words[0];
    const origin2 = words[1];
    const p = floats[2];
    const p2 = floats[3];
    const seed = words[4];
    const kind = words[5];
    const octaves = words[6];
    const frequency = floats[7];
    const gain = floats[8];
    const lacunarity = floats[9];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const at = (whole + (steps >> 24)) | 0;
    const at2 = steps & 0xffffff;
    const x2 = (origin + at) | 0;
    const x3 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x3 | 0;
    const steps2 = Math.floor(((x3 - whole2) * 16777216.0)) | 0;
    const at3 = (whole2 + (steps2 >> 24)) | 0;
    const at4 = steps2 & 0xffffff;
    const y = (origin2 + at3) | 0;
    const operand = fromBits(bits(lacunarity) & 0x7fffffff);
    const x4 = Math.abs(operand) < 2 ** 31 ? operand : 0;
    const whole3 = x4 | 0;
    const growth = whole3;
    const growth2 = (((x4 - whole3) * 2147483648.0) | 0) << 1;
    const a = (((bits(gain) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(gain) : 0;
    const floatSaturate = (a >>> 31) === 0 ? Math.min(a >>> 0, 0x3f800000) : 0;
    const factor = fromBits(floatSaturate);
    const operand2 = fromBits(bits(factor) & 0x7fffffff);
    const x5 = Math.abs(operand2) < 2 ** 31 ? operand2 : 0;
    const whole4 = x5 | 0;
    const wide = whole4;
    const wide2 = (((x5 - whole4) * 2147483648.0) | 0) << 1;
    const decay = wide === 0 ? wide2 : 0xffffffff | 0;
    const operand3 = fromBits(bits(frequency) & 0x7fffffff);
    const x6 = Math.abs(operand3) < 2 ** 31 ? operand3 : 0;
    const whole5 = x6 | 0;
    let fineness = whole5;
    let fineness2 = (((x6 - whole5) * 2147483648.0) | 0) << 1;
    let total = 0x8000000;
    for (let octave = 1; (octave >>> 0) < Math.min(octaves >>> 0, 16); octave++) {
        const operand4 = total;
        total = (0x8000000 + ((((operand4 >>> 0) * (decay >>> 0) - (Math.imul((operand4 >>> 0), (decay >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
            | 0;
    }
    const divisor = Math.max((total + 255) >>> 8, 1);
    const high = (0x80000000 / divisor) | 0;
    const middle = (0x80000000 % divisor) << 6;
    let amplitude = ((high << 12) + ((((middle >>> 0) / divisor) | 0) << 6) + ((((((middle >>> 0) % divisor) << 6) >>> 0) / divisor) | 0) - 1)
        | 0;
    let sum = 0;
    for (let octave2 = 0; (octave2 >>> 0) < Math.min(Math.max(octaves >>> 0, 1) >>> 0, 16); octave2++) {
        const frequency2 = fineness;
        const frequency3 = fineness2;
        const octave3 = octave2;
        const a2 = at2 << 8;
        const whole6 = (Math.imul(x2, frequency2) - ((x2 >> 31) & frequency3)) | 0;
        const first = (((x2 >>> 0) * (frequency3 >>> 0) - (Math.imul((x2 >>> 0), (frequency3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first2 = Math.imul(x2, frequency3);
        const second = (((a2 >>> 0) * (frequency2 >>> 0) - (Math.imul((a2 >>> 0), (frequency2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second2 = Math.imul(a2, frequency2);
        const fraction = (first2 + second2) | 0;
        const a3 = (first + second + ((fraction >>> 0) < (first2 >>> 0) ? 1 : 0)) | 0;
        const b = (((a2 >>> 0) * (frequency3 >>> 0) - (Math.imul((a2 >>> 0), (frequency3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction2 = (fraction + b) | 0;
        const a4 = (a3 + whole6 + ((fraction2 >>> 0) < (fraction >>> 0) ? 1 : 0)) | 0;
        const b2 = Math.imul(octave3, 0xd1b54a32);
        const fraction3 = (fraction2 + b2) | 0;
        const moved = (a4 + ((fraction3 >>> 0) < (fraction2 >>> 0) ? 1 : 0)) | 0;
        const u = fraction3 >>> 8;
        const frequency4 = fineness;
        const frequency5 = fineness2;
        const octave4 = octave2;
        const a5 = at4 << 8;
        const whole7 = (Math.imul(y, frequency4) - ((y >> 31) & frequency5)) | 0;
        const first3 = (((y >>> 0) * (frequency5 >>> 0) - (Math.imul((y >>> 0), (frequency5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first4 = Math.imul(y, frequency5);
        const second3 = (((a5 >>> 0) * (frequency4 >>> 0) - (Math.imul((a5 >>> 0), (frequency4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second4 = Math.imul(a5, frequency4);
        const fraction4 = (first4 + second4) | 0;
        const a6 = (first3 + second3 + ((fraction4 >>> 0) < (first4 >>> 0) ? 1 : 0)) | 0;
        const b3 = (((a5 >>> 0) * (frequency5 >>> 0) - (Math.imul((a5 >>> 0), (frequency5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction5 = (fraction4 + b3) | 0;
        const a7 = (a6 + whole7 + ((fraction5 >>> 0) < (fraction4 >>> 0) ? 1 : 0)) | 0;
        const b4 = Math.imul(octave4, 0xabc98388);
        const fraction6 = (fraction5 + b4) | 0;
        const moved2 = (a7 + ((fraction6 >>> 0) < (fraction5 >>> 0) ? 1 : 0)) | 0;
        const v = fraction6 >>> 8;
        const octave5 = octave2;
        const seed2 = (seed + Math.imul(octave5, 0x9e3779b9)) | 0;
        const amplitude2 = amplitude;
        let value = 0;
        if ((kind & 3) === 0) {
            const x1 = (moved + 1) | 0;
            const y1 = (moved2 + 1) | 0;
            const t = u << 8;
            const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor2 = (Math.imul(6, square >>> 4) - Math.imul(15, t >>> 4) + 0xa0000000) | 0;
            const operand5 = (((square >>> 0) * (t >>> 0) - (Math.imul((square >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const alongX = ((((operand5 >>> 0) * (factor2 >>> 0) - (Math.imul((operand5 >>> 0), (factor2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const key = (Math.imul(seed2, 0xbb67ae85) + 0x6a09e667) | 0;
            const row = (Math.imul(moved2, 0x9e3779b9) + key) | 0;
            let h = (moved + row) | 0;
            const x7 = h;
            const xorshift = x7 ^ (x7 >>> 17);
            h = (Math.imul(xorshift, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x8 = h;
            const xorshift2 = x8 ^ (x8 >>> 11);
            h = (Math.imul(xorshift2, 0xac4c1b51) + row) | 0;
            const x9 = h;
            const xorshift3 = x9 ^ (x9 >>> 15);
            h = Math.imul(xorshift3, 0x31848bab);
            const x10 = h;
            let h2 = (x1 + row) | 0;
            const x11 = h2;
            const xorshift4 = x11 ^ (x11 >>> 17);
            h2 = (Math.imul(xorshift4, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x12 = h2;
            const xorshift5 = x12 ^ (x12 >>> 11);
            h2 = (Math.imul(xorshift5, 0xac4c1b51) + row) | 0;
            const x13 = h2;
            const xorshift6 = x13 ^ (x13 >>> 15);
            h2 = Math.imul(xorshift6, 0x31848bab);
            const x14 = h2;
            const a8 = x10 ^ (x10 >>> 14);
            const b5 = x14 ^ (x14 >>> 14);
            const difference = ((b5 >>> 1) + 0x80000000 - (a8 >>> 1)) | 0;
            const row0 = ((a8 >>> 1) + ((((difference >>> 0) * (alongX >>> 0) - (Math.imul((difference >>> 0), (alongX >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (alongX >>> 1))
                << 1;
            const row2 = (Math.imul(y1, 0x9e3779b9) + key) | 0;
            let h3 = (moved + row2) | 0;
            const x15 = h3;
            const xorshift7 = x15 ^ (x15 >>> 17);
            h3 = (Math.imul(xorshift7, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x16 = h3;
            const xorshift8 = x16 ^ (x16 >>> 11);
            h3 = (Math.imul(xorshift8, 0xac4c1b51) + row2) | 0;
            const x17 = h3;
            const xorshift9 = x17 ^ (x17 >>> 15);
            h3 = Math.imul(xorshift9, 0x31848bab);
            const x18 = h3;
            let h4 = (x1 + row2) | 0;
            const x19 = h4;
            const xorshift10 = x19 ^ (x19 >>> 17);
            h4 = (Math.imul(xorshift10, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x20 = h4;
            const xorshift11 = x20 ^ (x20 >>> 11);
            h4 = (Math.imul(xorshift11, 0xac4c1b51) + row2) | 0;
            const x21 = h4;
            const xorshift12 = x21 ^ (x21 >>> 15);
            h4 = Math.imul(xorshift12, 0x31848bab);
            const x22 = h4;
            const a9 = x18 ^ (x18 >>> 14);
            const b6 = x22 ^ (x22 >>> 14);
            const difference2 = ((b6 >>> 1) + 0x80000000 - (a9 >>> 1)) | 0;
            const row1 = ((a9 >>> 1) + ((((difference2 >>> 0) * (alongX >>> 0) - (Math.imul((difference2 >>> 0), (alongX >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (alongX >>> 1))
                << 1;
            const t2 = v << 8;
            const square2 = (((t2 >>> 0) * (t2 >>> 0) - (Math.imul((t2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor3 = (Math.imul(6, square2 >>> 4) - Math.imul(15, t2 >>> 4) + 0xa0000000)
                | 0;
            const operand6 = (((square2 >>> 0) * (t2 >>> 0) - (Math.imul((square2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const weight = ((((operand6 >>> 0) * (factor3 >>> 0) - (Math.imul((operand6 >>> 0), (factor3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const difference3 = ((row1 >>> 1) + 0x80000000 - (row0 >>> 1)) | 0;
            const valueOctave = ((row0 >>> 1) + ((((difference3 >>> 0) * (weight >>> 0) - (Math.imul((difference3 >>> 0), (weight >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weight >>> 1))
                << 1;
            const operand7 = (amplitude2 + 1) | 0;
            value = (value + ((((valueOctave >>> 0) * (operand7 >>> 0) - (Math.imul((valueOctave >>> 0), (operand7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
                | 0;
        } else if ((kind & 3) === 1) {
            const amplitude3 = amplitude2 | 1;
            const lineKey = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x23 = Math.imul(moved + lineKey, 0x9e3779b1);
            const h5 = x23 ^ (x23 >>> 15);
            const x24 = Math.imul(h5, 0x2c1b3c6d);
            const xorshift13 = x24 ^ (x24 >>> 15);
            const line = (moved + 1) | 0;
            const x25 = Math.imul(line + lineKey, 0x9e3779b1);
            const h6 = x25 ^ (x25 >>> 15);
            const x26 = Math.imul(h6, 0x2c1b3c6d);
            const xorshift14 = x26 ^ (x26 >>> 15);
            const lineKey2 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x27 = Math.imul(moved2 + lineKey2, 0x85ebca77);
            const h7 = x27 ^ (x27 >>> 15);
            const x28 = Math.imul(h7, 0x2c1b3c6d);
            const xorshift15 = x28 ^ (x28 >>> 15);
            const line2 = (moved2 + 1) | 0;
            const x29 = Math.imul(line2 + lineKey2, 0x85ebca77);
            const h8 = x29 ^ (x29 >>> 15);
            const x30 = Math.imul(h8, 0x2c1b3c6d);
            const xorshift16 = x30 ^ (x30 >>> 15);
            const one = (3316400 * amplitude3 * 2 ** -24 + ROUND) | 0;
            const t3 = u | 1;
            const s = (t3 - 0x800000) | 0;
            const z = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w = (t3 + Math.imul(2, (Math.imul(3, ((z * z * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
                | 0;
            const ofT = (one * t3 * 2 ** -24 + ROUND) | 0;
            const ofW = (one * w * 2 ** -24 + ROUND) | 0;
            const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
            const t4 = v | 1;
            const s2 = (t4 - 0x800000) | 0;
            const z2 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w2 = (t4 + Math.imul(2, (Math.imul(3, ((z2 * z2 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const both = Math.imul(2, ((t4 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
            const x31 = xorshift13 | 1;
            const x32 = xorshift14 | 1;
            const y2 = xorshift15 | 1;
            const y3 = xorshift16 | 1;
            const wx = (ofT - ofBoth) | 0;
            const wx2 = (ofBoth - ofW) | 0;
            const wy = (t4 - both) | 0;
            const wy2 = (both - w2) | 0;
            const hash = Math.imul(x31, y2);
            const at5 = (hash >>> 27) & 28;
            const a10 = (0x73d99d37 << at5) >> 28;
            const a11 = (0x3773d99d << at5) >> 28;
            const hash2 = Math.imul(x32, y2);
            const at6 = (hash2 >>> 27) & 28;
            const b7 = (0x73d99d37 << at6) >> 28;
            const b8 = (0x3773d99d << at6) >> 28;
            const value2 = (Math.imul(a10, wx) + Math.imul(b7, wx2)) | 0;
            const farShare = ofW >> 2;
            const hash3 = Math.imul(x31, y3);
            const at7 = (hash3 >>> 27) & 28;
            const a12 = (0x73d99d37 << at7) >> 28;
            const a13 = (0x3773d99d << at7) >> 28;
            const hash4 = Math.imul(x32, y3);
            const at8 = (hash4 >>> 27) & 28;
            const b9 = (0x73d99d37 << at8) >> 28;
            const b10 = (0x3773d99d << at8) >> 28;
            const value3 = (Math.imul(a12, wx) + Math.imul(b9, wx2)) | 0;
            const a14 = value2 >> 2;
            const a15 = (Math.imul(a11, (one >> 2) - farShare) + Math.imul(b8, farShare)) | 0;
            const b11 = value3 >> 2;
            const b12 = (Math.imul(a13, (one >> 2) - farShare) + Math.imul(b10, farShare)) | 0;
            const slopes = (((a15 * wy * 2 ** -24 + ROUND) | 0) + ((b12 * wy2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const gradientOctave = (a14 + ((((b11 - a14) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes)
                | 0;
            value = (value + Math.imul(4, gradientOctave)) | 0;
        } else if ((kind & 3) === 2) {
            const amplitude4 = amplitude2 | 1;
            const skewed = (u + ((((moved2 & 1) << 24) + v) >>> 1)) | 0;
            const column = (moved + (moved2 >> 1) + (skewed >>> 24)) | 0;
            const lineKey3 = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x33 = Math.imul(column + lineKey3, 0x9e3779b1);
            const h9 = x33 ^ (x33 >>> 15);
            const x34 = Math.imul(h9, 0x2c1b3c6d);
            const xorshift17 = x34 ^ (x34 >>> 15);
            const line3 = (column + 1) | 0;
            const x35 = Math.imul(line3 + lineKey3, 0x9e3779b1);
            const h10 = x35 ^ (x35 >>> 15);
            const x36 = Math.imul(h10, 0x2c1b3c6d);
            const xorshift18 = x36 ^ (x36 >>> 15);
            const columns = xorshift17 | 1;
            const columns2 = xorshift18 | 1;
            const lineKey4 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x37 = Math.imul(moved2 + lineKey4, 0x85ebca77);
            const h11 = x37 ^ (x37 >>> 15);
            const x38 = Math.imul(h11, 0x2c1b3c6d);
            const xorshift19 = x38 ^ (x38 >>> 15);
            const line4 = (moved2 + 1) | 0;
            const x39 = Math.imul(line4 + lineKey4, 0x85ebca77);
            const h12 = x39 ^ (x39 >>> 15);
            const x40 = Math.imul(h12, 0x2c1b3c6d);
            const xorshift20 = x40 ^ (x40 >>> 15);
            const rows = xorshift19 | 1;
            const rows2 = xorshift20 | 1;
            const u2 = (skewed & 0xffffff) >> 2;
            const dy = v >> 2;
            const dx = (u2 - (dy >> 1)) | 0;
            const square3 = (((dx * Math.imul(4, dx) * 2 ** -24 + ROUND) | 0) + ((dy * Math.imul(4, dy) * 2 ** -24 + ROUND) | 0))
                | 0;
            const above = (square3 - Math.imul(2, dy) + 0x500000) | 0;
            const hash5 = Math.imul(columns, rows);
            const at9 = (hash5 >>> 27) & 28;
            const g = (0x73d99d37 << at9) >> 28;
            const g2 = (0x3773d99d << at9) >> 28;
            const ramp = (Math.imul(g, dx) + Math.imul(g2, dy)) >> 3;
            const reach = (square3 + (square3 >> 2)) | 0;
            const left = (0x3ffff0 - reach) | 0;
            const inside = left > 0 ? left : 0;
            const square4 = (inside * Math.imul(4, inside) * 2 ** -24 + ROUND) | 0;
            const first5 = (ramp * ((Math.imul(4, (square4 * Math.imul(4, square4) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            const hash6 = u2 > dy ? Math.imul(columns2, rows) : Math.imul(columns, rows2);
            const x41 = u2 > dy ? ((dx - 0x400000) | 0) : (dx + 0x200000) | 0;
            const y4 = u2 > dy ? dy : (dy - 0x400000) | 0;
            const square5 = u2 > dy ? ((square3 - Math.imul(2, dx) + 0x400000) | 0) : (above + dx) | 0;
            const at10 = (hash6 >>> 27) & 28;
            const g3 = (0x73d99d37 << at10) >> 28;
            const g4 = (0x3773d99d << at10) >> 28;
            const ramp2 = (Math.imul(g3, x41) + Math.imul(g4, y4)) >> 3;
            const reach2 = (square5 + (square5 >> 2)) | 0;
            const left2 = (0x3ffff0 - reach2) | 0;
            const inside2 = left2 > 0 ? left2 : 0;
            const square6 = (inside2 * Math.imul(4, inside2) * 2 ** -24 + ROUND) | 0;
            const middle2 = (ramp2 * ((Math.imul(4, (square6 * Math.imul(4, square6) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            const hash7 = Math.imul(columns2, rows2);
            const x42 = (dx - 0x200000) | 0;
            const y5 = (dy - 0x400000) | 0;
            const square7 = (above - dx) | 0;
            const at11 = (hash7 >>> 27) & 28;
            const g5 = (0x73d99d37 << at11) >> 28;
            const g6 = (0x3773d99d << at11) >> 28;
            const ramp3 = (Math.imul(g5, x42) + Math.imul(g6, y5)) >> 3;
            const reach3 = (square7 + (square7 >> 2)) | 0;
            const left3 = (0x3ffff0 - reach3) | 0;
            const inside3 = left3 > 0 ? left3 : 0;
            const square8 = (inside3 * Math.imul(4, inside3) * 2 ** -24 + ROUND) | 0;
            const last = (ramp3 * ((Math.imul(4, (square8 * Math.imul(4, square8) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            const simplexWeight = (Math.imul(4, (2615800 * amplitude4 * 2 ** -24 + ROUND) | 0) + 1)
                | 0;
            const simplexOctave = (Math.imul(8, first5 + middle2 + last) * simplexWeight * 2 ** -24 + ROUND) | 0;
            value = (value + Math.imul(4, simplexOctave)) | 0;
        } else {
            const amplitude5 = amplitude2 | 1;
            const f = u >> 3;
            const top = f >> 8;
            const square9 = (Math.imul(Math.imul(2, top), top) + (Math.imul(f & 255, f + (top << 8)) >>> 15))
                | 0;
            const line5 = (moved + -1) | 0;
            const lineKey5 = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x43 = Math.imul(line5 + lineKey5, 0x9e3779b1);
            const h13 = x43 ^ (x43 >>> 15);
            const x44 = Math.imul(h13, 0x2c1b3c6d);
            const xorshift21 = x44 ^ (x44 >>> 15);
            const left4 = xorshift21 | 1;
            const left5 = (Math.imul(-1, 0x400000) - Math.imul(2, f)) | 0;
            const left6 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f) + square9)
                | 0;
            const x45 = Math.imul(moved + lineKey5, 0x9e3779b1);
            const h14 = x45 ^ (x45 >>> 15);
            const x46 = Math.imul(h14, 0x2c1b3c6d);
            const xorshift22 = x46 ^ (x46 >>> 15);
            const own = xorshift22 | 1;
            const own2 = (0 - Math.imul(2, f)) | 0;
            const own3 = square9;
            const line6 = (moved + 1) | 0;
            const x47 = Math.imul(line6 + lineKey5, 0x9e3779b1);
            const h15 = x47 ^ (x47 >>> 15);
            const x48 = Math.imul(h15, 0x2c1b3c6d);
            const xorshift23 = x48 ^ (x48 >>> 15);
            const right = xorshift23 | 1;
            const right2 = (0x400000 - Math.imul(2, f)) | 0;
            const right3 = (0x8000000 - Math.imul(128, f) + square9) | 0;
            const f2 = v >> 3;
            const top2 = f2 >> 8;
            const square10 = (Math.imul(Math.imul(2, top2), top2) + (Math.imul(f2 & 255, f2 + (top2 << 8)) >>> 15))
                | 0;
            const line7 = (moved2 + -1) | 0;
            const lineKey6 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x49 = Math.imul(line7 + lineKey6, 0x85ebca77);
            const h16 = x49 ^ (x49 >>> 15);
            const x50 = Math.imul(h16, 0x2c1b3c6d);
            const xorshift24 = x50 ^ (x50 >>> 15);
            const y6 = xorshift24 | 1;
            const y7 = (Math.imul(-1, 0x400000) - Math.imul(2, f2)) | 0;
            const y8 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f2) + square10)
                | 0;
            const hash8 = Math.imul(left4, y6);
            const jitter = hash8 >>> 26;
            const cellularSquare = (Math.imul(jitter, (jitter << 15) + left5) + left6) | 0;
            const jitter2 = (hash8 >>> 15) & 63;
            const cellularSquare2 = (Math.imul(jitter2, (jitter2 << 15) + y7) + y8) | 0;
            const cellularPoint = (cellularSquare + cellularSquare2) | 0;
            const hash9 = Math.imul(own, y6);
            const jitter3 = hash9 >>> 26;
            const cellularSquare3 = (Math.imul(jitter3, (jitter3 << 15) + own2) + own3) | 0;
            const jitter4 = (hash9 >>> 15) & 63;
            const cellularSquare4 = (Math.imul(jitter4, (jitter4 << 15) + y7) + y8) | 0;
            const cellularPoint2 = (cellularSquare3 + cellularSquare4) | 0;
            const hash10 = Math.imul(right, y6);
            const jitter5 = hash10 >>> 26;
            const cellularSquare5 = (Math.imul(jitter5, (jitter5 << 15) + right2) + right3) | 0;
            const jitter6 = (hash10 >>> 15) & 63;
            const cellularSquare6 = (Math.imul(jitter6, (jitter6 << 15) + y7) + y8) | 0;
            const cellularPoint3 = (cellularSquare5 + cellularSquare6) | 0;
            let least = Math.min(Math.min(cellularPoint >>> 0, cellularPoint2 >>> 0) >>> 0, cellularPoint3 >>> 0)
                | 0;
            const x51 = Math.imul(moved2 + lineKey6, 0x85ebca77);
            const h17 = x51 ^ (x51 >>> 15);
            const x52 = Math.imul(h17, 0x2c1b3c6d);
            const xorshift25 = x52 ^ (x52 >>> 15);
            const y9 = xorshift25 | 1;
            const y10 = (0 - Math.imul(2, f2)) | 0;
            const y11 = square10;
            const hash11 = Math.imul(left4, y9);
            const jitter7 = hash11 >>> 26;
            const cellularSquare7 = (Math.imul(jitter7, (jitter7 << 15) + left5) + left6) | 0;
            const jitter8 = (hash11 >>> 15) & 63;
            const cellularSquare8 = (Math.imul(jitter8, (jitter8 << 15) + y10) + y11) | 0;
            const cellularPoint4 = (cellularSquare7 + cellularSquare8) | 0;
            const hash12 = Math.imul(own, y9);
            const jitter9 = hash12 >>> 26;
            const cellularSquare9 = (Math.imul(jitter9, (jitter9 << 15) + own2) + own3) | 0;
            const jitter10 = (hash12 >>> 15) & 63;
            const cellularSquare10 = (Math.imul(jitter10, (jitter10 << 15) + y10) + y11) | 0;
            const cellularPoint5 = (cellularSquare9 + cellularSquare10) | 0;
            const hash13 = Math.imul(right, y9);
            const jitter11 = hash13 >>> 26;
            const cellularSquare11 = (Math.imul(jitter11, (jitter11 << 15) + right2) + right3) | 0;
            const jitter12 = (hash13 >>> 15) & 63;
            const cellularSquare12 = (Math.imul(jitter12, (jitter12 << 15) + y10) + y11) | 0;
            const cellularPoint6 = (cellularSquare11 + cellularSquare12) | 0;
            const nearestInRow = Math.min(Math.min(cellularPoint4 >>> 0, cellularPoint5 >>> 0) >>> 0, cellularPoint6 >>> 0)
                | 0;
            least = Math.min(least >>> 0, nearestInRow >>> 0) | 0;
            const line8 = (moved2 + 1) | 0;
            const x53 = Math.imul(line8 + lineKey6, 0x85ebca77);
            const h18 = x53 ^ (x53 >>> 15);
            const x54 = Math.imul(h18, 0x2c1b3c6d);
            const xorshift26 = x54 ^ (x54 >>> 15);
            const y12 = xorshift26 | 1;
            const y13 = (0x400000 - Math.imul(2, f2)) | 0;
            const y14 = (0x8000000 - Math.imul(128, f2) + square10) | 0;
            const hash14 = Math.imul(left4, y12);
            const jitter13 = hash14 >>> 26;
            const cellularSquare13 = (Math.imul(jitter13, (jitter13 << 15) + left5) + left6) | 0;
            const jitter14 = (hash14 >>> 15) & 63;
            const cellularSquare14 = (Math.imul(jitter14, (jitter14 << 15) + y13) + y14) | 0;
            const cellularPoint7 = (cellularSquare13 + cellularSquare14) | 0;
            const hash15 = Math.imul(own, y12);
            const jitter15 = hash15 >>> 26;
            const cellularSquare15 = (Math.imul(jitter15, (jitter15 << 15) + own2) + own3) | 0;
            const jitter16 = (hash15 >>> 15) & 63;
            const cellularSquare16 = (Math.imul(jitter16, (jitter16 << 15) + y13) + y14) | 0;
            const cellularPoint8 = (cellularSquare15 + cellularSquare16) | 0;
            const hash16 = Math.imul(right, y12);
            const jitter17 = hash16 >>> 26;
            const cellularSquare17 = (Math.imul(jitter17, (jitter17 << 15) + right2) + right3) | 0;
            const jitter18 = (hash16 >>> 15) & 63;
            const cellularSquare18 = (Math.imul(jitter18, (jitter18 << 15) + y13) + y14) | 0;
            const cellularPoint9 = (cellularSquare17 + cellularSquare18) | 0;
            const nearestInRow2 = Math.min(Math.min(cellularPoint7 >>> 0, cellularPoint8 >>> 0) >>> 0, cellularPoint9 >>> 0)
                | 0;
            least = Math.min(least >>> 0, nearestInRow2 >>> 0) | 0;
            const cellularRest = Math.imul(u >> 3, u >> 3) & 0x7fff;
            const cellularRest2 = Math.imul(v >> 3, v >> 3) & 0x7fff;
            const square11 = least;
            const rest = (cellularRest + cellularRest2) | 0;
            const high2 = Math.min(square11 >>> 0, 0x12000000);
            const word = ((high2 << 15) + rest) | 0;
            const shift = high2 < 0x8000 ? 0 : 7;
            const n = high2 < 0x8000 ? word : (Math.imul(2, high2) + (rest >> 14)) | 0;
            const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
            const logarithm = (bits((n >>> dropped) & 0xffffff) + (dropped << 23)) | 0;
            const guess = ((fromBits(((logarithm >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
            const closer = (guess + (((n >>> 0) / (Math.max(guess >>> 0, 1) >>> 0)) | 0)) >>> 1;
            const root = (closer + (((n >>> 0) / Math.max(closer, 1)) | 0)) >>> 1;
            const wordRoot = (Math.imul(root, root) >>> 0) > (n >>> 0) ? ((root - 1) | 0) : root;
            const top3 = wordRoot << shift;
            const root2 = (top3 + ((((word - Math.imul(top3, top3)) >>> 0) / (Math.max(Math.imul(2, top3) >>> 0, 1) >>> 0)) | 0))
                | 0;
            const wideRoot = (root2 - ((word - Math.imul(root2, root2)) >>> 31)) | 0;
            const cellularDistance = Math.imul(2, Math.min(wideRoot >>> 0, 0x200000));
            const cellularOctave = (cellularDistance * amplitude5 * 2 ** -24 + ROUND) | 0;
            value = (value + Math.imul(4, cellularOctave)) | 0;
        }
        const value4 = value;
        const centred = (kind & 3) === 0 ? ((Math.imul(2, value4) - amplitude2 - 1) | 0) : value4;
        const folded = centred < 0 ? (-centred | 0) : centred;
        const octaveOf = (kind & 4) === 0 ? value4 : folded;
        sum = (sum + octaveOf) | 0;
        const a16 = fineness;
        const a17 = fineness2;
        const whole8 = (Math.imul(a16, growth) - ((a16 >> 31) & growth2)) | 0;
        const first6 = (((a16 >>> 0) * (growth2 >>> 0) - (Math.imul((a16 >>> 0), (growth2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first7 = Math.imul(a16, growth2);
        const second5 = (((a17 >>> 0) * (growth >>> 0) - (Math.imul((a17 >>> 0), (growth >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second6 = Math.imul(a17, growth);
        const fraction7 = (first7 + second6) | 0;
        const a18 = (first6 + second5 + ((fraction7 >>> 0) < (first7 >>> 0) ? 1 : 0)) | 0;
        const b13 = (((a17 >>> 0) * (growth2 >>> 0) - (Math.imul((a17 >>> 0), (growth2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction8 = (fraction7 + b13) | 0;
        const next = (a18 + whole8 + ((fraction8 >>> 0) < (fraction7 >>> 0) ? 1 : 0)) | 0;
        fineness = next;
        fineness2 = fraction8;
        const operand8 = amplitude;
        amplitude = (((operand8 >>> 0) * (decay >>> 0) - (Math.imul((operand8 >>> 0), (decay >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    }
    const sum2 = sum;
    const capped = sum2 < 0x1000000 ? sum2 : 0x1000000;
    const value5 = (kind & 4) === 0 ? capped : (0x1000000 - capped) | 0;
    floats[0] = value5 * (1.0 / 16777216.0);
}

function farNoise3dSteps() {
    const origin = words[0];
    const origin2 = words[1];
    const origin3 = words[2];
    const p = floats[3];
    const p2 = floats[4];
    const p3 = floats[5];
    const seed = words[6];
    const kind = words[7];
    const octaves = words[8];
    const frequency = floats[9];
    const gain = floats[10];
    const lacunarity = floats[11];
    const x = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole = x | 0;
    const steps = Math.floor(((x - whole) * 16777216.0)) | 0;
    const at = (whole + (steps >> 24)) | 0;
    const at2 = steps & 0xffffff;
    const x2 = (origin + at) | 0;
    const x3 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole2 = x3 | 0;
    const steps2 = Math.floor(((x3 - whole2) * 16777216.0)) | 0;
    const at3 = (whole2 + (steps2 >> 24)) | 0;
    const at4 = steps2 & 0xffffff;
    const y = (origin2 + at3) | 0;
    const x4 = Math.abs(p3) < 2 ** 31 ? p3 : 0;
    const whole3 = x4 | 0;
    const steps3 = Math.floor(((x4 - whole3) * 16777216.0)) | 0;
    const at5 = (whole3 + (steps3 >> 24)) | 0;
    const at6 = steps3 & 0xffffff;
    const z = (origin3 + at5) | 0;
    const operand = fromBits(bits(lacunarity) & 0x7fffffff);
    const x5 = Math.abs(operand) < 2 ** 31 ? operand : 0;
    const whole4 = x5 | 0;
    const growth = whole4;
    const growth2 = (((x5 - whole4) * 2147483648.0) | 0) << 1;
    const a = (((bits(gain) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(gain) : 0;
    const floatSaturate = (a >>> 31) === 0 ? Math.min(a >>> 0, 0x3f800000) : 0;
    const factor = fromBits(floatSaturate);
    const operand2 = fromBits(bits(factor) & 0x7fffffff);
    const x6 = Math.abs(operand2) < 2 ** 31 ? operand2 : 0;
    const whole5 = x6 | 0;
    const wide = whole5;
    const wide2 = (((x6 - whole5) * 2147483648.0) | 0) << 1;
    const decay = wide === 0 ? wide2 : 0xffffffff | 0;
    const operand3 = fromBits(bits(frequency) & 0x7fffffff);
    const x7 = Math.abs(operand3) < 2 ** 31 ? operand3 : 0;
    const whole6 = x7 | 0;
    let fineness = whole6;
    let fineness2 = (((x7 - whole6) * 2147483648.0) | 0) << 1;
    let total = 0x8000000;
    for (let octave = 1; (octave >>> 0) < Math.min(octaves >>> 0, 16); octave++) {
        const operand4 = total;
        total = (0x8000000 + ((((operand4 >>> 0) * (decay >>> 0) - (Math.imul((operand4 >>> 0), (decay >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
            | 0;
    }
    const divisor = Math.max((total + 255) >>> 8, 1);
    const high = (0x80000000 / divisor) | 0;
    const middle = (0x80000000 % divisor) << 6;
    let amplitude = ((high << 12) + ((((middle >>> 0) / divisor) | 0) << 6) + ((((((middle >>> 0) % divisor) << 6) >>> 0) / divisor) | 0) - 1)
        | 0;
    let sum = 0;
    for (let octave2 = 0; (octave2 >>> 0) < Math.min(Math.max(octaves >>> 0, 1) >>> 0, 16); octave2++) {
        const frequency2 = fineness;
        const frequency3 = fineness2;
        const octave3 = octave2;
        const a2 = at2 << 8;
        const whole7 = (Math.imul(x2, frequency2) - ((x2 >> 31) & frequency3)) | 0;
        const first = (((x2 >>> 0) * (frequency3 >>> 0) - (Math.imul((x2 >>> 0), (frequency3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first2 = Math.imul(x2, frequency3);
        const second = (((a2 >>> 0) * (frequency2 >>> 0) - (Math.imul((a2 >>> 0), (frequency2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second2 = Math.imul(a2, frequency2);
        const fraction = (first2 + second2) | 0;
        const a3 = (first + second + ((fraction >>> 0) < (first2 >>> 0) ? 1 : 0)) | 0;
        const b = (((a2 >>> 0) * (frequency3 >>> 0) - (Math.imul((a2 >>> 0), (frequency3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction2 = (fraction + b) | 0;
        const a4 = (a3 + whole7 + ((fraction2 >>> 0) < (fraction >>> 0) ? 1 : 0)) | 0;
        const b2 = Math.imul(octave3, 0xd1b54a32);
        const fraction3 = (fraction2 + b2) | 0;
        const moved = (a4 + ((fraction3 >>> 0) < (fraction2 >>> 0) ? 1 : 0)) | 0;
        const u = fraction3 >>> 8;
        const frequency4 = fineness;
        const frequency5 = fineness2;
        const octave4 = octave2;
        const a5 = at4 << 8;
        const whole8 = (Math.imul(y, frequency4) - ((y >> 31) & frequency5)) | 0;
        const first3 = (((y >>> 0) * (frequency5 >>> 0) - (Math.imul((y >>> 0), (frequency5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first4 = Math.imul(y, frequency5);
        const second3 = (((a5 >>> 0) * (frequency4 >>> 0) - (Math.imul((a5 >>> 0), (frequency4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second4 = Math.imul(a5, frequency4);
        const fraction4 = (first4 + second4) | 0;
        const a6 = (first3 + second3 + ((fraction4 >>> 0) < (first4 >>> 0) ? 1 : 0)) | 0;
        const b3 = (((a5 >>> 0) * (frequency5 >>> 0) - (Math.imul((a5 >>> 0), (frequency5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction5 = (fraction4 + b3) | 0;
        const a7 = (a6 + whole8 + ((fraction5 >>> 0) < (fraction4 >>> 0) ? 1 : 0)) | 0;
        const b4 = Math.imul(octave4, 0xabc98388);
        const fraction6 = (fraction5 + b4) | 0;
        const moved2 = (a7 + ((fraction6 >>> 0) < (fraction5 >>> 0) ? 1 : 0)) | 0;
        const v = fraction6 >>> 8;
        const frequency6 = fineness;
        const frequency7 = fineness2;
        const octave5 = octave2;
        const a8 = at6 << 8;
        const whole9 = (Math.imul(z, frequency6) - ((z >> 31) & frequency7)) | 0;
        const first5 = (((z >>> 0) * (frequency7 >>> 0) - (Math.imul((z >>> 0), (frequency7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first6 = Math.imul(z, frequency7);
        const second5 = (((a8 >>> 0) * (frequency6 >>> 0) - (Math.imul((a8 >>> 0), (frequency6 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second6 = Math.imul(a8, frequency6);
        const fraction7 = (first6 + second6) | 0;
        const a9 = (first5 + second5 + ((fraction7 >>> 0) < (first6 >>> 0) ? 1 : 0)) | 0;
        const b5 = (((a8 >>> 0) * (frequency7 >>> 0) - (Math.imul((a8 >>> 0), (frequency7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction8 = (fraction7 + b5) | 0;
        const a10 = (a9 + whole9 + ((fraction8 >>> 0) < (fraction7 >>> 0) ? 1 : 0)) | 0;
        const b6 = Math.imul(octave5, 0x8cb92ba7);
        const fraction9 = (fraction8 + b6) | 0;
        const moved3 = (a10 + ((fraction9 >>> 0) < (fraction8 >>> 0) ? 1 : 0)) | 0;
        const w = fraction9 >>> 8;
        const octave6 = octave2;
        const seed2 = (seed + Math.imul(octave6, 0x9e3779b9)) | 0;
        const amplitude2 = amplitude;
        let value = 0;
        if ((kind & 3) === 0) {
            const t = u << 8;
            const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor2 = (Math.imul(6, square >>> 4) - Math.imul(15, t >>> 4) + 0xa0000000) | 0;
            const operand5 = (((square >>> 0) * (t >>> 0) - (Math.imul((square >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const t2 = v << 8;
            const square2 = (((t2 >>> 0) * (t2 >>> 0) - (Math.imul((t2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor3 = (Math.imul(6, square2 >>> 4) - Math.imul(15, t2 >>> 4) + 0xa0000000)
                | 0;
            const operand6 = (((square2 >>> 0) * (t2 >>> 0) - (Math.imul((square2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const weights = ((((operand5 >>> 0) * (factor2 >>> 0) - (Math.imul((operand5 >>> 0), (factor2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const weights2 = ((((operand6 >>> 0) * (factor3 >>> 0) - (Math.imul((operand6 >>> 0), (factor3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const x1 = (moved + 1) | 0;
            const y1 = (moved2 + 1) | 0;
            const sum2 = (moved + moved2 + moved3 + seed2) | 0;
            const x8 = Math.imul(sum2, 0x7feb352d);
            const xorshift = x8 ^ (x8 >>> 15);
            const v2 = (xorshift + moved3) | 0;
            const key = (Math.imul(seed2, 0xbb67ae85) + 0x6a09e667) | 0;
            const row = (Math.imul(moved2, 0x9e3779b9) + key) | 0;
            let h = (v2 + row) | 0;
            const x9 = h;
            const xorshift2 = x9 ^ (x9 >>> 17);
            h = (Math.imul(xorshift2, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x10 = h;
            const xorshift3 = x10 ^ (x10 >>> 11);
            h = (Math.imul(xorshift3, 0xac4c1b51) + row) | 0;
            const x11 = h;
            const xorshift4 = x11 ^ (x11 >>> 15);
            h = Math.imul(xorshift4, 0x31848bab);
            const x12 = h;
            const sum3 = (x1 + moved2 + moved3 + seed2) | 0;
            const x13 = Math.imul(sum3, 0x7feb352d);
            const xorshift5 = x13 ^ (x13 >>> 15);
            const v3 = (xorshift5 + moved3) | 0;
            let h2 = (v3 + row) | 0;
            const x14 = h2;
            const xorshift6 = x14 ^ (x14 >>> 17);
            h2 = (Math.imul(xorshift6, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x15 = h2;
            const xorshift7 = x15 ^ (x15 >>> 11);
            h2 = (Math.imul(xorshift7, 0xac4c1b51) + row) | 0;
            const x16 = h2;
            const xorshift8 = x16 ^ (x16 >>> 15);
            h2 = Math.imul(xorshift8, 0x31848bab);
            const x17 = h2;
            const a11 = x12 ^ (x12 >>> 14);
            const b7 = x17 ^ (x17 >>> 14);
            const difference = ((b7 >>> 1) + 0x80000000 - (a11 >>> 1)) | 0;
            const row0 = ((a11 >>> 1) + ((((difference >>> 0) * (weights >>> 0) - (Math.imul((difference >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
                << 1;
            const sum4 = (moved + y1 + moved3 + seed2) | 0;
            const x18 = Math.imul(sum4, 0x7feb352d);
            const xorshift9 = x18 ^ (x18 >>> 15);
            const v4 = (xorshift9 + moved3) | 0;
            const row2 = (Math.imul(y1, 0x9e3779b9) + key) | 0;
            let h3 = (v4 + row2) | 0;
            const x19 = h3;
            const xorshift10 = x19 ^ (x19 >>> 17);
            h3 = (Math.imul(xorshift10, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x20 = h3;
            const xorshift11 = x20 ^ (x20 >>> 11);
            h3 = (Math.imul(xorshift11, 0xac4c1b51) + row2) | 0;
            const x21 = h3;
            const xorshift12 = x21 ^ (x21 >>> 15);
            h3 = Math.imul(xorshift12, 0x31848bab);
            const x22 = h3;
            const sum5 = (x1 + y1 + moved3 + seed2) | 0;
            const x23 = Math.imul(sum5, 0x7feb352d);
            const xorshift13 = x23 ^ (x23 >>> 15);
            const v5 = (xorshift13 + moved3) | 0;
            let h4 = (v5 + row2) | 0;
            const x24 = h4;
            const xorshift14 = x24 ^ (x24 >>> 17);
            h4 = (Math.imul(xorshift14, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x25 = h4;
            const xorshift15 = x25 ^ (x25 >>> 11);
            h4 = (Math.imul(xorshift15, 0xac4c1b51) + row2) | 0;
            const x26 = h4;
            const xorshift16 = x26 ^ (x26 >>> 15);
            h4 = Math.imul(xorshift16, 0x31848bab);
            const x27 = h4;
            const a12 = x22 ^ (x22 >>> 14);
            const b8 = x27 ^ (x27 >>> 14);
            const difference2 = ((b8 >>> 1) + 0x80000000 - (a12 >>> 1)) | 0;
            const row1 = ((a12 >>> 1) + ((((difference2 >>> 0) * (weights >>> 0) - (Math.imul((difference2 >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
                << 1;
            const difference3 = ((row1 >>> 1) + 0x80000000 - (row0 >>> 1)) | 0;
            const layer0 = ((row0 >>> 1) + ((((difference3 >>> 0) * (weights2 >>> 0) - (Math.imul((difference3 >>> 0), (weights2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights2 >>> 1))
                << 1;
            const v6 = (moved3 + 1) | 0;
            const sum6 = (moved + moved2 + v6 + seed2) | 0;
            const x28 = Math.imul(sum6, 0x7feb352d);
            const xorshift17 = x28 ^ (x28 >>> 15);
            const v7 = (xorshift17 + v6) | 0;
            let h5 = (v7 + row) | 0;
            const x29 = h5;
            const xorshift18 = x29 ^ (x29 >>> 17);
            h5 = (Math.imul(xorshift18, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x30 = h5;
            const xorshift19 = x30 ^ (x30 >>> 11);
            h5 = (Math.imul(xorshift19, 0xac4c1b51) + row) | 0;
            const x31 = h5;
            const xorshift20 = x31 ^ (x31 >>> 15);
            h5 = Math.imul(xorshift20, 0x31848bab);
            const x32 = h5;
            const sum7 = (x1 + moved2 + v6 + seed2) | 0;
            const x33 = Math.imul(sum7, 0x7feb352d);
            const xorshift21 = x33 ^ (x33 >>> 15);
            const v8 = (xorshift21 + v6) | 0;
            let h6 = (v8 + row) | 0;
            const x34 = h6;
            const xorshift22 = x34 ^ (x34 >>> 17);
            h6 = (Math.imul(xorshift22, 0xed5ad4bb) + moved2 + (key << 1)) | 0;
            const x35 = h6;
            const xorshift23 = x35 ^ (x35 >>> 11);
            h6 = (Math.imul(xorshift23, 0xac4c1b51) + row) | 0;
            const x36 = h6;
            const xorshift24 = x36 ^ (x36 >>> 15);
            h6 = Math.imul(xorshift24, 0x31848bab);
            const x37 = h6;
            const a13 = x32 ^ (x32 >>> 14);
            const b9 = x37 ^ (x37 >>> 14);
            const difference4 = ((b9 >>> 1) + 0x80000000 - (a13 >>> 1)) | 0;
            const row0_2 = ((a13 >>> 1) + ((((difference4 >>> 0) * (weights >>> 0) - (Math.imul((difference4 >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
                << 1;
            const sum8 = (moved + y1 + v6 + seed2) | 0;
            const x38 = Math.imul(sum8, 0x7feb352d);
            const xorshift25 = x38 ^ (x38 >>> 15);
            const v9 = (xorshift25 + v6) | 0;
            let h7 = (v9 + row2) | 0;
            const x39 = h7;
            const xorshift26 = x39 ^ (x39 >>> 17);
            h7 = (Math.imul(xorshift26, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x40 = h7;
            const xorshift27 = x40 ^ (x40 >>> 11);
            h7 = (Math.imul(xorshift27, 0xac4c1b51) + row2) | 0;
            const x41 = h7;
            const xorshift28 = x41 ^ (x41 >>> 15);
            h7 = Math.imul(xorshift28, 0x31848bab);
            const x42 = h7;
            const sum9 = (x1 + y1 + v6 + seed2) | 0;
            const x43 = Math.imul(sum9, 0x7feb352d);
            const xorshift29 = x43 ^ (x43 >>> 15);
            const v10 = (xorshift29 + v6) | 0;
            let h8 = (v10 + row2) | 0;
            const x44 = h8;
            const xorshift30 = x44 ^ (x44 >>> 17);
            h8 = (Math.imul(xorshift30, 0xed5ad4bb) + y1 + (key << 1)) | 0;
            const x45 = h8;
            const xorshift31 = x45 ^ (x45 >>> 11);
            h8 = (Math.imul(xorshift31, 0xac4c1b51) + row2) | 0;
            const x46 = h8;
            const xorshift32 = x46 ^ (x46 >>> 15);
            h8 = Math.imul(xorshift32, 0x31848bab);
            const x47 = h8;
            const a14 = x42 ^ (x42 >>> 14);
            const b10 = x47 ^ (x47 >>> 14);
            const difference5 = ((b10 >>> 1) + 0x80000000 - (a14 >>> 1)) | 0;
            const row1_2 = ((a14 >>> 1) + ((((difference5 >>> 0) * (weights >>> 0) - (Math.imul((difference5 >>> 0), (weights >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights >>> 1))
                << 1;
            const difference6 = ((row1_2 >>> 1) + 0x80000000 - (row0_2 >>> 1)) | 0;
            const layer1 = ((row0_2 >>> 1) + ((((difference6 >>> 0) * (weights2 >>> 0) - (Math.imul((difference6 >>> 0), (weights2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weights2 >>> 1))
                << 1;
            const t3 = w << 8;
            const square3 = (((t3 >>> 0) * (t3 >>> 0) - (Math.imul((t3 >>> 0), (t3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const factor4 = (Math.imul(6, square3 >>> 4) - Math.imul(15, t3 >>> 4) + 0xa0000000)
                | 0;
            const operand7 = (((square3 >>> 0) * (t3 >>> 0) - (Math.imul((square3 >>> 0), (t3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
            const weight = ((((operand7 >>> 0) * (factor4 >>> 0) - (Math.imul((operand7 >>> 0), (factor4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
                << 4;
            const difference7 = ((layer1 >>> 1) + 0x80000000 - (layer0 >>> 1)) | 0;
            const valueOctave3d = ((layer0 >>> 1) + ((((difference7 >>> 0) * (weight >>> 0) - (Math.imul((difference7 >>> 0), (weight >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) - (weight >>> 1))
                << 1;
            const operand8 = (amplitude2 + 1) | 0;
            value = (value + ((((valueOctave3d >>> 0) * (operand8 >>> 0) - (Math.imul((valueOctave3d >>> 0), (operand8 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
                | 0;
        } else if ((kind & 3) === 1) {
            const amplitude3 = amplitude2 | 1;
            const lineKey = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x48 = Math.imul(moved + lineKey, 0x9e3779b1);
            const h9 = x48 ^ (x48 >>> 15);
            const x49 = Math.imul(h9, 0x2c1b3c6d);
            const xorshift33 = x49 ^ (x49 >>> 15);
            const line = (moved + 1) | 0;
            const x50 = Math.imul(line + lineKey, 0x9e3779b1);
            const h10 = x50 ^ (x50 >>> 15);
            const x51 = Math.imul(h10, 0x2c1b3c6d);
            const xorshift34 = x51 ^ (x51 >>> 15);
            const lineKey2 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x52 = Math.imul(moved2 + lineKey2, 0x85ebca77);
            const h11 = x52 ^ (x52 >>> 15);
            const x53 = Math.imul(h11, 0x2c1b3c6d);
            const xorshift35 = x53 ^ (x53 >>> 15);
            const line2 = (moved2 + 1) | 0;
            const x54 = Math.imul(line2 + lineKey2, 0x85ebca77);
            const h12 = x54 ^ (x54 >>> 15);
            const x55 = Math.imul(h12, 0x2c1b3c6d);
            const xorshift36 = x55 ^ (x55 >>> 15);
            const lineKey3 = Math.imul(seed2 + 0x6a09e667, 0xc2b2ae3d);
            const x56 = Math.imul(moved3 + lineKey3, 0xc2b2ae3d);
            const h13 = x56 ^ (x56 >>> 15);
            const x57 = Math.imul(h13, 0x2c1b3c6d);
            const xorshift37 = x57 ^ (x57 >>> 15);
            const line3 = (moved3 + 1) | 0;
            const x58 = Math.imul(line3 + lineKey3, 0xc2b2ae3d);
            const h14 = x58 ^ (x58 >>> 15);
            const x59 = Math.imul(h14, 0x2c1b3c6d);
            const xorshift38 = x59 ^ (x59 >>> 15);
            const one = (4043000 * amplitude3 * 2 ** -24 + ROUND) | 0;
            const t4 = u | 1;
            const s = (t4 - 0x800000) | 0;
            const z2 = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w2 = (t4 + Math.imul(2, (Math.imul(3, ((z2 * z2 * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
                | 0;
            const ofT = (one * t4 * 2 ** -24 + ROUND) | 0;
            const ofW = (one * w2 * 2 ** -24 + ROUND) | 0;
            const ofBoth = (ofT * w2 * 2 ** -24 + ROUND) | 0;
            const t5 = v | 1;
            const s2 = (t5 - 0x800000) | 0;
            const z3 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w3 = (t5 + Math.imul(2, (Math.imul(3, ((z3 * z3 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const both = Math.imul(2, ((t5 >> 1) * w3 * 2 ** -24 + ROUND) | 0);
            const t6 = w | 1;
            const s3 = (t6 - 0x800000) | 0;
            const z4 = (((s3 * s3 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
            const w4 = (t6 + Math.imul(2, (Math.imul(3, ((z4 * z4 * 2 ** -24 + ROUND) | 0) - 466034) * s3 * 2 ** -24 + ROUND) | 0))
                | 0;
            const both2 = Math.imul(2, ((t6 >> 1) * w4 * 2 ** -24 + ROUND) | 0);
            const x60 = xorshift33 | 1;
            const x61 = xorshift34 | 1;
            const y2 = xorshift35 | 1;
            const y3 = xorshift36 | 1;
            const z5 = xorshift37 | 1;
            const z6 = xorshift38 | 1;
            const wx = (ofT - ofBoth) | 0;
            const wx2 = (ofBoth - ofW) | 0;
            const wy = (t5 - both) | 0;
            const wy2 = (both - w3) | 0;
            const wz = (t6 - both2) | 0;
            const wz2 = (both2 - w4) | 0;
            const line4 = Math.imul(y2, z5);
            const hash = Math.imul(x60, line4);
            const at7 = (Math.imul(hash >>> 2, 3) >>> 27) & 30;
            const x62 = (0x77770000 << at7) >> 30;
            const y4 = (0x5f007700 << at7) >> 30;
            const z7 = (0x005f5f00 << at7) >> 30;
            const hash2 = Math.imul(x61, line4);
            const at8 = (Math.imul(hash2 >>> 2, 3) >>> 27) & 30;
            const x63 = (0x77770000 << at8) >> 30;
            const y5 = (0x5f007700 << at8) >> 30;
            const z8 = (0x005f5f00 << at8) >> 30;
            const rest = (one - ofW) | 0;
            const value2 = (Math.imul(x62, wx) + Math.imul(x63, wx2)) | 0;
            const alongY = (Math.imul(y4, rest) + Math.imul(y5, ofW)) | 0;
            const alongZ = (Math.imul(z7, rest) + Math.imul(z8, ofW)) | 0;
            const line5 = Math.imul(y2, z6);
            const hash3 = Math.imul(x60, line5);
            const at9 = (Math.imul(hash3 >>> 2, 3) >>> 27) & 30;
            const x64 = (0x77770000 << at9) >> 30;
            const y6 = (0x5f007700 << at9) >> 30;
            const z9 = (0x005f5f00 << at9) >> 30;
            const hash4 = Math.imul(x61, line5);
            const at10 = (Math.imul(hash4 >>> 2, 3) >>> 27) & 30;
            const x65 = (0x77770000 << at10) >> 30;
            const y7 = (0x5f007700 << at10) >> 30;
            const z10 = (0x005f5f00 << at10) >> 30;
            const value3 = (Math.imul(x64, wx) + Math.imul(x65, wx2)) | 0;
            const alongY2 = (Math.imul(y6, rest) + Math.imul(y7, ofW)) | 0;
            const alongZ2 = (Math.imul(z9, rest) + Math.imul(z10, ofW)) | 0;
            const slopes = (((alongZ * wz * 2 ** -24 + ROUND) | 0) + ((alongZ2 * wz2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const line6 = Math.imul(y3, z5);
            const hash5 = Math.imul(x60, line6);
            const at11 = (Math.imul(hash5 >>> 2, 3) >>> 27) & 30;
            const x66 = (0x77770000 << at11) >> 30;
            const y8 = (0x5f007700 << at11) >> 30;
            const z11 = (0x005f5f00 << at11) >> 30;
            const hash6 = Math.imul(x61, line6);
            const at12 = (Math.imul(hash6 >>> 2, 3) >>> 27) & 30;
            const x67 = (0x77770000 << at12) >> 30;
            const y9 = (0x5f007700 << at12) >> 30;
            const z12 = (0x005f5f00 << at12) >> 30;
            const value4 = (Math.imul(x66, wx) + Math.imul(x67, wx2)) | 0;
            const alongY3 = (Math.imul(y8, rest) + Math.imul(y9, ofW)) | 0;
            const alongZ3 = (Math.imul(z11, rest) + Math.imul(z12, ofW)) | 0;
            const line7 = Math.imul(y3, z6);
            const hash7 = Math.imul(x60, line7);
            const at13 = (Math.imul(hash7 >>> 2, 3) >>> 27) & 30;
            const x68 = (0x77770000 << at13) >> 30;
            const y10 = (0x5f007700 << at13) >> 30;
            const z13 = (0x005f5f00 << at13) >> 30;
            const hash8 = Math.imul(x61, line7);
            const at14 = (Math.imul(hash8 >>> 2, 3) >>> 27) & 30;
            const x69 = (0x77770000 << at14) >> 30;
            const y11 = (0x5f007700 << at14) >> 30;
            const z14 = (0x005f5f00 << at14) >> 30;
            const value5 = (Math.imul(x68, wx) + Math.imul(x69, wx2)) | 0;
            const alongY4 = (Math.imul(y10, rest) + Math.imul(y11, ofW)) | 0;
            const alongZ4 = (Math.imul(z13, rest) + Math.imul(z14, ofW)) | 0;
            const slopes2 = (((alongZ3 * wz * 2 ** -24 + ROUND) | 0) + ((alongZ4 * wz2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const a15 = (value2 + ((((value3 - value2) | 0) * w4 * 2 ** -24 + ROUND) | 0) + slopes)
                | 0;
            const a16 = (alongY + ((((alongY2 - alongY) | 0) * w4 * 2 ** -24 + ROUND) | 0)) | 0;
            const b11 = (value4 + ((((value5 - value4) | 0) * w4 * 2 ** -24 + ROUND) | 0) + slopes2)
                | 0;
            const b12 = (alongY3 + ((((alongY4 - alongY3) | 0) * w4 * 2 ** -24 + ROUND) | 0)) | 0;
            const slopes3 = (((a16 * wy * 2 ** -24 + ROUND) | 0) + ((b12 * wy2 * 2 ** -24 + ROUND) | 0))
                | 0;
            const gradientOctave3d = (a15 + ((((b11 - a15) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes3)
                | 0;
            value = (value + Math.imul(4, gradientOctave3d)) | 0;
        } else if ((kind & 3) === 2) {
            const amplitude4 = amplitude2 | 1;
            const cells = (moved + moved2 + moved3 + 0x80000001) | 0;
            const third = ((cells >>> 0) / 3) | 0;
            const rest2 = (((cells - Math.imul(3, third)) << 24) + u + v + w) | 0;
            const skew = (third - 0x2aaaaaab) | 0;
            const skew2 = ((rest2 >>> 0) / 3) | 0;
            const moved4 = (u + skew2) | 0;
            const moved5 = (v + skew2) | 0;
            const moved6 = (w + skew2) | 0;
            const line8 = (moved + skew + (moved4 >>> 24)) | 0;
            const lineKey4 = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x70 = Math.imul(line8 + lineKey4, 0x9e3779b1);
            const h15 = x70 ^ (x70 >>> 15);
            const x71 = Math.imul(h15, 0x2c1b3c6d);
            const xorshift39 = x71 ^ (x71 >>> 15);
            const line9 = (line8 + 1) | 0;
            const x72 = Math.imul(line9 + lineKey4, 0x9e3779b1);
            const h16 = x72 ^ (x72 >>> 15);
            const x73 = Math.imul(h16, 0x2c1b3c6d);
            const xorshift40 = x73 ^ (x73 >>> 15);
            const hx = xorshift39 | 1;
            const hx2 = xorshift40 | 1;
            const line10 = (moved2 + skew + (moved5 >>> 24)) | 0;
            const lineKey5 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x74 = Math.imul(line10 + lineKey5, 0x85ebca77);
            const h17 = x74 ^ (x74 >>> 15);
            const x75 = Math.imul(h17, 0x2c1b3c6d);
            const xorshift41 = x75 ^ (x75 >>> 15);
            const line11 = (line10 + 1) | 0;
            const x76 = Math.imul(line11 + lineKey5, 0x85ebca77);
            const h18 = x76 ^ (x76 >>> 15);
            const x77 = Math.imul(h18, 0x2c1b3c6d);
            const xorshift42 = x77 ^ (x77 >>> 15);
            const hy = xorshift41 | 1;
            const hy2 = xorshift42 | 1;
            const line12 = (moved3 + skew + (moved6 >>> 24)) | 0;
            const lineKey6 = Math.imul(seed2 + 0x6a09e667, 0xc2b2ae3d);
            const x78 = Math.imul(line12 + lineKey6, 0xc2b2ae3d);
            const h19 = x78 ^ (x78 >>> 15);
            const x79 = Math.imul(h19, 0x2c1b3c6d);
            const xorshift43 = x79 ^ (x79 >>> 15);
            const line13 = (line12 + 1) | 0;
            const x80 = Math.imul(line13 + lineKey6, 0xc2b2ae3d);
            const h20 = x80 ^ (x80 >>> 15);
            const x81 = Math.imul(h20, 0x2c1b3c6d);
            const xorshift44 = x81 ^ (x81 >>> 15);
            const hz = xorshift43 | 1;
            const hz2 = xorshift44 | 1;
            const u2 = (moved4 & 0xffffff) >> 2;
            const v11 = (moved5 & 0xffffff) >> 2;
            const w5 = (moved6 & 0xffffff) >> 2;
            const mid = (u2 + v11 + w5) >> 1;
            const d = (mid - u2) | 0;
            const d2 = (mid - v11) | 0;
            const d3 = (mid - w5) | 0;
            const square4 = (((d * Math.imul(4, d) * 2 ** -24 + ROUND) | 0) + ((d2 * Math.imul(4, d2) * 2 ** -24 + ROUND) | 0) + ((d3 * Math.imul(4, d3) * 2 ** -24 + ROUND) | 0))
                | 0;
            const uv = u2 >= v11 ? 1 : 0;
            const uw = u2 >= w5 ? 1 : 0;
            const vw = v11 >= w5 ? 1 : 0;
            const once = uv & uw;
            const once2 = (uv ^ 1) & vw;
            const once3 = (uw | vw) ^ 1;
            const twice = uv | uw;
            const twice2 = (uv ^ 1) | vw;
            const twice3 = (uw & vw) ^ 1;
            const square1 = (square4 - Math.imul(2, Math.max(Math.max(u2, v11), w5)) + mid + 0x300000)
                | 0;
            const square2_2 = (square4 + Math.imul(2, Math.min(Math.min(u2, v11), w5) - mid) + 0x400000)
                | 0;
            const square3_2 = (square4 - mid + 0x300000) | 0;
            const hash9 = Math.imul(Math.imul(hx, hy), hz);
            const at15 = (Math.imul(hash9 >>> 2, 3) >>> 27) & 30;
            const x82 = (0x77770000 << at15) >> 30;
            const y12 = (0x5f007700 << at15) >> 30;
            const z15 = (0x005f5f00 << at15) >> 30;
            const ramp = (Math.imul(x82, d) + Math.imul(y12, d2) + Math.imul(z15, d3)) | 0;
            const reach = Math.imul(2, square4);
            const left = (0x3ffff0 - reach) | 0;
            const inside = left > 0 ? left : 0;
            const square5 = (inside * Math.imul(4, inside) * 2 ** -24 + ROUND) | 0;
            let sum10 = (ramp * ((Math.imul(4, (square5 * Math.imul(4, square5) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            const column = once === 0 ? hx : hx2;
            const row3 = once2 === 0 ? hy : hy2;
            const hash10 = Math.imul(Math.imul(column, row3), once3 === 0 ? hz : hz2);
            const at16 = (Math.imul(hash10 >>> 2, 3) >>> 27) & 30;
            const x83 = (0x77770000 << at16) >> 30;
            const y13 = (0x5f007700 << at16) >> 30;
            const z16 = (0x005f5f00 << at16) >> 30;
            const halfSteps = Math.imul(once + once2 + once3, 0x200000);
            const x84 = (d + Math.imul(once, 0x400000) - halfSteps) | 0;
            const y14 = (d2 + Math.imul(once2, 0x400000) - halfSteps) | 0;
            const z17 = (d3 + Math.imul(once3, 0x400000) - halfSteps) | 0;
            const ramp2 = (Math.imul(x83, x84) + Math.imul(y13, y14) + Math.imul(z16, z17)) | 0;
            const reach2 = Math.imul(2, square1);
            const left2 = (0x3ffff0 - reach2) | 0;
            const inside2 = left2 > 0 ? left2 : 0;
            const square6 = (inside2 * Math.imul(4, inside2) * 2 ** -24 + ROUND) | 0;
            const simplexCorner3d = (ramp2 * ((Math.imul(4, (square6 * Math.imul(4, square6) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            sum10 = (sum10 + simplexCorner3d) | 0;
            const column2 = twice === 0 ? hx : hx2;
            const row4 = twice2 === 0 ? hy : hy2;
            const hash11 = Math.imul(Math.imul(column2, row4), twice3 === 0 ? hz : hz2);
            const at17 = (Math.imul(hash11 >>> 2, 3) >>> 27) & 30;
            const x85 = (0x77770000 << at17) >> 30;
            const y15 = (0x5f007700 << at17) >> 30;
            const z18 = (0x005f5f00 << at17) >> 30;
            const halfSteps2 = Math.imul(twice + twice2 + twice3, 0x200000);
            const x86 = (d + Math.imul(twice, 0x400000) - halfSteps2) | 0;
            const y16 = (d2 + Math.imul(twice2, 0x400000) - halfSteps2) | 0;
            const z19 = (d3 + Math.imul(twice3, 0x400000) - halfSteps2) | 0;
            const ramp3 = (Math.imul(x85, x86) + Math.imul(y15, y16) + Math.imul(z18, z19)) | 0;
            const reach3 = Math.imul(2, square2_2);
            const left3 = (0x3ffff0 - reach3) | 0;
            const inside3 = left3 > 0 ? left3 : 0;
            const square7 = (inside3 * Math.imul(4, inside3) * 2 ** -24 + ROUND) | 0;
            const simplexCorner3d2 = (ramp3 * ((Math.imul(4, (square7 * Math.imul(4, square7) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            sum10 = (sum10 + simplexCorner3d2) | 0;
            const hash12 = Math.imul(Math.imul(hx2, hy2), hz2);
            const at18 = (Math.imul(hash12 >>> 2, 3) >>> 27) & 30;
            const x87 = (0x77770000 << at18) >> 30;
            const y17 = (0x5f007700 << at18) >> 30;
            const z20 = (0x005f5f00 << at18) >> 30;
            const x88 = (d + 0x400000 - 0x600000) | 0;
            const y18 = (d2 + 0x400000 - 0x600000) | 0;
            const z21 = (d3 + 0x400000 - 0x600000) | 0;
            const ramp4 = (Math.imul(x87, x88) + Math.imul(y17, y18) + Math.imul(z20, z21)) | 0;
            const reach4 = Math.imul(2, square3_2);
            const left4 = (0x3ffff0 - reach4) | 0;
            const inside4 = left4 > 0 ? left4 : 0;
            const square8 = (inside4 * Math.imul(4, inside4) * 2 ** -24 + ROUND) | 0;
            const simplexCorner3d3 = (ramp4 * ((Math.imul(4, (square8 * Math.imul(4, square8) * 2 ** -24 + ROUND) | 0) + 1) | 0) * 2 ** -24 + ROUND) | 0;
            sum10 = (sum10 + simplexCorner3d3) | 0;
            const simplexWeight = (Math.imul(4, (2516500 * amplitude4 * 2 ** -24 + ROUND) | 0) + 1)
                | 0;
            const simplexOctave3d = (Math.imul(8, sum10) * simplexWeight * 2 ** -24 + ROUND) | 0;
            value = (value + Math.imul(4, simplexOctave3d)) | 0;
        } else {
            const amplitude5 = amplitude2 | 1;
            const f = w >> 3;
            const top = f >> 8;
            const square9 = (Math.imul(Math.imul(2, top), top) + (Math.imul(f & 255, f + (top << 8)) >>> 15))
                | 0;
            const line14 = (moved3 + -1) | 0;
            const lineKey7 = Math.imul(seed2 + 0x6a09e667, 0xc2b2ae3d);
            const x89 = Math.imul(line14 + lineKey7, 0xc2b2ae3d);
            const h21 = x89 ^ (x89 >>> 15);
            const x90 = Math.imul(h21, 0x2c1b3c6d);
            const xorshift45 = x90 ^ (x90 >>> 15);
            const z22 = xorshift45 | 1;
            const z23 = (Math.imul(-1, 0x400000) - Math.imul(2, f)) | 0;
            const z24 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f) + square9)
                | 0;
            const f2 = v >> 3;
            const top2 = f2 >> 8;
            const square10 = (Math.imul(Math.imul(2, top2), top2) + (Math.imul(f2 & 255, f2 + (top2 << 8)) >>> 15))
                | 0;
            const line15 = (moved2 + -1) | 0;
            const lineKey8 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
            const x91 = Math.imul(line15 + lineKey8, 0x85ebca77);
            const h22 = x91 ^ (x91 >>> 15);
            const x92 = Math.imul(h22, 0x2c1b3c6d);
            const xorshift46 = x92 ^ (x92 >>> 15);
            const y19 = xorshift46 | 1;
            const y20 = (Math.imul(-1, 0x400000) - Math.imul(2, f2)) | 0;
            const y21 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f2) + square10)
                | 0;
            const f3 = u >> 3;
            const top3 = f3 >> 8;
            const square11 = (Math.imul(Math.imul(2, top3), top3) + (Math.imul(f3 & 255, f3 + (top3 << 8)) >>> 15))
                | 0;
            const line16 = (moved + -1) | 0;
            const lineKey9 = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
            const x93 = Math.imul(line16 + lineKey9, 0x9e3779b1);
            const h23 = x93 ^ (x93 >>> 15);
            const x94 = Math.imul(h23, 0x2c1b3c6d);
            const xorshift47 = x94 ^ (x94 >>> 15);
            const x95 = xorshift47 | 1;
            const x96 = (Math.imul(-1, 0x400000) - Math.imul(2, f3)) | 0;
            const x97 = (Math.imul(Math.imul(-1, -1), 0x8000000) - Math.imul(Math.imul(-1, 128), f3) + square11)
                | 0;
            const hash13 = Math.imul(x95, Math.imul(y19, z22));
            const jitter = hash13 >>> 26;
            const cellularSquare = (Math.imul(jitter, (jitter << 15) + x96) + x97) | 0;
            const jitter2 = (hash13 >>> 15) & 63;
            const cellularSquare2 = (Math.imul(jitter2, (jitter2 << 15) + y20) + y21) | 0;
            const inLayer = (cellularSquare + cellularSquare2) | 0;
            const jitter3 = (hash13 >>> 9) & 63;
            const cellularSquare3 = (Math.imul(jitter3, (jitter3 << 15) + z23) + z24) | 0;
            const left5 = (inLayer + cellularSquare3) | 0;
            const x98 = Math.imul(moved + lineKey9, 0x9e3779b1);
            const h24 = x98 ^ (x98 >>> 15);
            const x99 = Math.imul(h24, 0x2c1b3c6d);
            const xorshift48 = x99 ^ (x99 >>> 15);
            const x100 = xorshift48 | 1;
            const x101 = (0 - Math.imul(2, f3)) | 0;
            const x102 = square11;
            const hash14 = Math.imul(x100, Math.imul(y19, z22));
            const jitter4 = hash14 >>> 26;
            const cellularSquare4 = (Math.imul(jitter4, (jitter4 << 15) + x101) + x102) | 0;
            const jitter5 = (hash14 >>> 15) & 63;
            const cellularSquare5 = (Math.imul(jitter5, (jitter5 << 15) + y20) + y21) | 0;
            const inLayer2 = (cellularSquare4 + cellularSquare5) | 0;
            const jitter6 = (hash14 >>> 9) & 63;
            const cellularSquare6 = (Math.imul(jitter6, (jitter6 << 15) + z23) + z24) | 0;
            const own = (inLayer2 + cellularSquare6) | 0;
            const line17 = (moved + 1) | 0;
            const x103 = Math.imul(line17 + lineKey9, 0x9e3779b1);
            const h25 = x103 ^ (x103 >>> 15);
            const x104 = Math.imul(h25, 0x2c1b3c6d);
            const xorshift49 = x104 ^ (x104 >>> 15);
            const x105 = xorshift49 | 1;
            const x106 = (0x400000 - Math.imul(2, f3)) | 0;
            const x107 = (0x8000000 - Math.imul(128, f3) + square11) | 0;
            const hash15 = Math.imul(x105, Math.imul(y19, z22));
            const jitter7 = hash15 >>> 26;
            const cellularSquare7 = (Math.imul(jitter7, (jitter7 << 15) + x106) + x107) | 0;
            const jitter8 = (hash15 >>> 15) & 63;
            const cellularSquare8 = (Math.imul(jitter8, (jitter8 << 15) + y20) + y21) | 0;
            const inLayer3 = (cellularSquare7 + cellularSquare8) | 0;
            const jitter9 = (hash15 >>> 9) & 63;
            const cellularSquare9 = (Math.imul(jitter9, (jitter9 << 15) + z23) + z24) | 0;
            const right = (inLayer3 + cellularSquare9) | 0;
            const below = Math.min(Math.min(left5 >>> 0, own >>> 0) >>> 0, right >>> 0) | 0;
            const x108 = Math.imul(moved2 + lineKey8, 0x85ebca77);
            const h26 = x108 ^ (x108 >>> 15);
            const x109 = Math.imul(h26, 0x2c1b3c6d);
            const xorshift50 = x109 ^ (x109 >>> 15);
            const y22 = xorshift50 | 1;
            const y23 = (0 - Math.imul(2, f2)) | 0;
            const y24 = square10;
            const hash16 = Math.imul(x95, Math.imul(y22, z22));
            const jitter10 = hash16 >>> 26;
            const cellularSquare10 = (Math.imul(jitter10, (jitter10 << 15) + x96) + x97) | 0;
            const jitter11 = (hash16 >>> 15) & 63;
            const cellularSquare11 = (Math.imul(jitter11, (jitter11 << 15) + y23) + y24) | 0;
            const inLayer4 = (cellularSquare10 + cellularSquare11) | 0;
            const jitter12 = (hash16 >>> 9) & 63;
            const cellularSquare12 = (Math.imul(jitter12, (jitter12 << 15) + z23) + z24) | 0;
            const left6 = (inLayer4 + cellularSquare12) | 0;
            const hash17 = Math.imul(x100, Math.imul(y22, z22));
            const jitter13 = hash17 >>> 26;
            const cellularSquare13 = (Math.imul(jitter13, (jitter13 << 15) + x101) + x102) | 0;
            const jitter14 = (hash17 >>> 15) & 63;
            const cellularSquare14 = (Math.imul(jitter14, (jitter14 << 15) + y23) + y24) | 0;
            const inLayer5 = (cellularSquare13 + cellularSquare14) | 0;
            const jitter15 = (hash17 >>> 9) & 63;
            const cellularSquare15 = (Math.imul(jitter15, (jitter15 << 15) + z23) + z24) | 0;
            const own2 = (inLayer5 + cellularSquare15) | 0;
            const hash18 = Math.imul(x105, Math.imul(y22, z22));
            const jitter16 = hash18 >>> 26;
            const cellularSquare16 = (Math.imul(jitter16, (jitter16 << 15) + x106) + x107) | 0;
            const jitter17 = (hash18 >>> 15) & 63;
            const cellularSquare17 = (Math.imul(jitter17, (jitter17 << 15) + y23) + y24) | 0;
            const inLayer6 = (cellularSquare16 + cellularSquare17) | 0;
            const jitter18 = (hash18 >>> 9) & 63;
            const cellularSquare18 = (Math.imul(jitter18, (jitter18 << 15) + z23) + z24) | 0;
            const right2 = (inLayer6 + cellularSquare18) | 0;
            const own3 = Math.min(Math.min(left6 >>> 0, own2 >>> 0) >>> 0, right2 >>> 0) | 0;
            const line18 = (moved2 + 1) | 0;
            const x110 = Math.imul(line18 + lineKey8, 0x85ebca77);
            const h27 = x110 ^ (x110 >>> 15);
            const x111 = Math.imul(h27, 0x2c1b3c6d);
            const xorshift51 = x111 ^ (x111 >>> 15);
            const y25 = xorshift51 | 1;
            const y26 = (0x400000 - Math.imul(2, f2)) | 0;
            const y27 = (0x8000000 - Math.imul(128, f2) + square10) | 0;
            const hash19 = Math.imul(x95, Math.imul(y25, z22));
            const jitter19 = hash19 >>> 26;
            const cellularSquare19 = (Math.imul(jitter19, (jitter19 << 15) + x96) + x97) | 0;
            const jitter20 = (hash19 >>> 15) & 63;
            const cellularSquare20 = (Math.imul(jitter20, (jitter20 << 15) + y26) + y27) | 0;
            const inLayer7 = (cellularSquare19 + cellularSquare20) | 0;
            const jitter21 = (hash19 >>> 9) & 63;
            const cellularSquare21 = (Math.imul(jitter21, (jitter21 << 15) + z23) + z24) | 0;
            const left7 = (inLayer7 + cellularSquare21) | 0;
            const hash20 = Math.imul(x100, Math.imul(y25, z22));
            const jitter22 = hash20 >>> 26;
            const cellularSquare22 = (Math.imul(jitter22, (jitter22 << 15) + x101) + x102) | 0;
            const jitter23 = (hash20 >>> 15) & 63;
            const cellularSquare23 = (Math.imul(jitter23, (jitter23 << 15) + y26) + y27) | 0;
            const inLayer8 = (cellularSquare22 + cellularSquare23) | 0;
            const jitter24 = (hash20 >>> 9) & 63;
            const cellularSquare24 = (Math.imul(jitter24, (jitter24 << 15) + z23) + z24) | 0;
            const own4 = (inLayer8 + cellularSquare24) | 0;
            const hash21 = Math.imul(x105, Math.imul(y25, z22));
            const jitter25 = hash21 >>> 26;
            const cellularSquare25 = (Math.imul(jitter25, (jitter25 << 15) + x106) + x107) | 0;
            const jitter26 = (hash21 >>> 15) & 63;
            const cellularSquare26 = (Math.imul(jitter26, (jitter26 << 15) + y26) + y27) | 0;
            const inLayer9 = (cellularSquare25 + cellularSquare26) | 0;
            const jitter27 = (hash21 >>> 9) & 63;
            const cellularSquare27 = (Math.imul(jitter27, (jitter27 << 15) + z23) + z24) | 0;
            const right3 = (inLayer9 + cellularSquare27) | 0;
            const above = Math.min(Math.min(left7 >>> 0, own4 >>> 0) >>> 0, right3 >>> 0) | 0;
            let least = Math.min(Math.min(below >>> 0, own3 >>> 0) >>> 0, above >>> 0) | 0;
            const x112 = Math.imul(moved3 + lineKey7, 0xc2b2ae3d);
            const h28 = x112 ^ (x112 >>> 15);
            const x113 = Math.imul(h28, 0x2c1b3c6d);
            const xorshift52 = x113 ^ (x113 >>> 15);
            const z25 = xorshift52 | 1;
            const z26 = (0 - Math.imul(2, f)) | 0;
            const z27 = square9;
            const hash22 = Math.imul(x95, Math.imul(y19, z25));
            const jitter28 = hash22 >>> 26;
            const cellularSquare28 = (Math.imul(jitter28, (jitter28 << 15) + x96) + x97) | 0;
            const jitter29 = (hash22 >>> 15) & 63;
            const cellularSquare29 = (Math.imul(jitter29, (jitter29 << 15) + y20) + y21) | 0;
            const inLayer10 = (cellularSquare28 + cellularSquare29) | 0;
            const jitter30 = (hash22 >>> 9) & 63;
            const cellularSquare30 = (Math.imul(jitter30, (jitter30 << 15) + z26) + z27) | 0;
            const left8 = (inLayer10 + cellularSquare30) | 0;
            const hash23 = Math.imul(x100, Math.imul(y19, z25));
            const jitter31 = hash23 >>> 26;
            const cellularSquare31 = (Math.imul(jitter31, (jitter31 << 15) + x101) + x102) | 0;
            const jitter32 = (hash23 >>> 15) & 63;
            const cellularSquare32 = (Math.imul(jitter32, (jitter32 << 15) + y20) + y21) | 0;
            const inLayer11 = (cellularSquare31 + cellularSquare32) | 0;
            const jitter33 = (hash23 >>> 9) & 63;
            const cellularSquare33 = (Math.imul(jitter33, (jitter33 << 15) + z26) + z27) | 0;
            const own5 = (inLayer11 + cellularSquare33) | 0;
            const hash24 = Math.imul(x105, Math.imul(y19, z25));
            const jitter34 = hash24 >>> 26;
            const cellularSquare34 = (Math.imul(jitter34, (jitter34 << 15) + x106) + x107) | 0;
            const jitter35 = (hash24 >>> 15) & 63;
            const cellularSquare35 = (Math.imul(jitter35, (jitter35 << 15) + y20) + y21) | 0;
            const inLayer12 = (cellularSquare34 + cellularSquare35) | 0;
            const jitter36 = (hash24 >>> 9) & 63;
            const cellularSquare36 = (Math.imul(jitter36, (jitter36 << 15) + z26) + z27) | 0;
            const right4 = (inLayer12 + cellularSquare36) | 0;
            const below2 = Math.min(Math.min(left8 >>> 0, own5 >>> 0) >>> 0, right4 >>> 0) | 0;
            const hash25 = Math.imul(x95, Math.imul(y22, z25));
            const jitter37 = hash25 >>> 26;
            const cellularSquare37 = (Math.imul(jitter37, (jitter37 << 15) + x96) + x97) | 0;
            const jitter38 = (hash25 >>> 15) & 63;
            const cellularSquare38 = (Math.imul(jitter38, (jitter38 << 15) + y23) + y24) | 0;
            const inLayer13 = (cellularSquare37 + cellularSquare38) | 0;
            const jitter39 = (hash25 >>> 9) & 63;
            const cellularSquare39 = (Math.imul(jitter39, (jitter39 << 15) + z26) + z27) | 0;
            const left9 = (inLayer13 + cellularSquare39) | 0;
            const hash26 = Math.imul(x100, Math.imul(y22, z25));
            const jitter40 = hash26 >>> 26;
            const cellularSquare40 = (Math.imul(jitter40, (jitter40 << 15) + x101) + x102) | 0;
            const jitter41 = (hash26 >>> 15) & 63;
            const cellularSquare41 = (Math.imul(jitter41, (jitter41 << 15) + y23) + y24) | 0;
            const inLayer14 = (cellularSquare40 + cellularSquare41) | 0;
            const jitter42 = (hash26 >>> 9) & 63;
            const cellularSquare42 = (Math.imul(jitter42, (jitter42 << 15) + z26) + z27) | 0;
            const own6 = (inLayer14 + cellularSquare42) | 0;
            const hash27 = Math.imul(x105, Math.imul(y22, z25));
            const jitter43 = hash27 >>> 26;
            const cellularSquare43 = (Math.imul(jitter43, (jitter43 << 15) + x106) + x107) | 0;
            const jitter44 = (hash27 >>> 15) & 63;
            const cellularSquare44 = (Math.imul(jitter44, (jitter44 << 15) + y23) + y24) | 0;
            const inLayer15 = (cellularSquare43 + cellularSquare44) | 0;
            const jitter45 = (hash27 >>> 9) & 63;
            const cellularSquare45 = (Math.imul(jitter45, (jitter45 << 15) + z26) + z27) | 0;
            const right5 = (inLayer15 + cellularSquare45) | 0;
            const own7 = Math.min(Math.min(left9 >>> 0, own6 >>> 0) >>> 0, right5 >>> 0) | 0;
            const hash28 = Math.imul(x95, Math.imul(y25, z25));
            const jitter46 = hash28 >>> 26;
            const cellularSquare46 = (Math.imul(jitter46, (jitter46 << 15) + x96) + x97) | 0;
            const jitter47 = (hash28 >>> 15) & 63;
            const cellularSquare47 = (Math.imul(jitter47, (jitter47 << 15) + y26) + y27) | 0;
            const inLayer16 = (cellularSquare46 + cellularSquare47) | 0;
            const jitter48 = (hash28 >>> 9) & 63;
            const cellularSquare48 = (Math.imul(jitter48, (jitter48 << 15) + z26) + z27) | 0;
            const left10 = (inLayer16 + cellularSquare48) | 0;
            const hash29 = Math.imul(x100, Math.imul(y25, z25));
            const jitter49 = hash29 >>> 26;
            const cellularSquare49 = (Math.imul(jitter49, (jitter49 << 15) + x101) + x102) | 0;
            const jitter50 = (hash29 >>> 15) & 63;
            const cellularSquare50 = (Math.imul(jitter50, (jitter50 << 15) + y26) + y27) | 0;
            const inLayer17 = (cellularSquare49 + cellularSquare50) | 0;
            const jitter51 = (hash29 >>> 9) & 63;
            const cellularSquare51 = (Math.imul(jitter51, (jitter51 << 15) + z26) + z27) | 0;
            const own8 = (inLayer17 + cellularSquare51) | 0;
            const hash30 = Math.imul(x105, Math.imul(y25, z25));
            const jitter52 = hash30 >>> 26;
            const cellularSquare52 = (Math.imul(jitter52, (jitter52 << 15) + x106) + x107) | 0;
            const jitter53 = (hash30 >>> 15) & 63;
            const cellularSquare53 = (Math.imul(jitter53, (jitter53 << 15) + y26) + y27) | 0;
            const inLayer18 = (cellularSquare52 + cellularSquare53) | 0;
            const jitter54 = (hash30 >>> 9) & 63;
            const cellularSquare54 = (Math.imul(jitter54, (jitter54 << 15) + z26) + z27) | 0;
            const right6 = (inLayer18 + cellularSquare54) | 0;
            const above2 = Math.min(Math.min(left10 >>> 0, own8 >>> 0) >>> 0, right6 >>> 0) | 0;
            const nearestInLayer = Math.min(Math.min(below2 >>> 0, own7 >>> 0) >>> 0, above2 >>> 0)
                | 0;
            least = Math.min(least >>> 0, nearestInLayer >>> 0) | 0;
            const line19 = (moved3 + 1) | 0;
            const x114 = Math.imul(line19 + lineKey7, 0xc2b2ae3d);
            const h29 = x114 ^ (x114 >>> 15);
            const x115 = Math.imul(h29, 0x2c1b3c6d);
            const xorshift53 = x115 ^ (x115 >>> 15);
            const z28 = xorshift53 | 1;
            const z29 = (0x400000 - Math.imul(2, f)) | 0;
            const z30 = (0x8000000 - Math.imul(128, f) + square9) | 0;
            const hash31 = Math.imul(x95, Math.imul(y19, z28));
            const jitter55 = hash31 >>> 26;
            const cellularSquare55 = (Math.imul(jitter55, (jitter55 << 15) + x96) + x97) | 0;
            const jitter56 = (hash31 >>> 15) & 63;
            const cellularSquare56 = (Math.imul(jitter56, (jitter56 << 15) + y20) + y21) | 0;
            const inLayer19 = (cellularSquare55 + cellularSquare56) | 0;
            const jitter57 = (hash31 >>> 9) & 63;
            const cellularSquare57 = (Math.imul(jitter57, (jitter57 << 15) + z29) + z30) | 0;
            const left11 = (inLayer19 + cellularSquare57) | 0;
            const hash32 = Math.imul(x100, Math.imul(y19, z28));
            const jitter58 = hash32 >>> 26;
            const cellularSquare58 = (Math.imul(jitter58, (jitter58 << 15) + x101) + x102) | 0;
            const jitter59 = (hash32 >>> 15) & 63;
            const cellularSquare59 = (Math.imul(jitter59, (jitter59 << 15) + y20) + y21) | 0;
            const inLayer20 = (cellularSquare58 + cellularSquare59) | 0;
            const jitter60 = (hash32 >>> 9) & 63;
            const cellularSquare60 = (Math.imul(jitter60, (jitter60 << 15) + z29) + z30) | 0;
            const own9 = (inLayer20 + cellularSquare60) | 0;
            const hash33 = Math.imul(x105, Math.imul(y19, z28));
            const jitter61 = hash33 >>> 26;
            const cellularSquare61 = (Math.imul(jitter61, (jitter61 << 15) + x106) + x107) | 0;
            const jitter62 = (hash33 >>> 15) & 63;
            const cellularSquare62 = (Math.imul(jitter62, (jitter62 << 15) + y20) + y21) | 0;
            const inLayer21 = (cellularSquare61 + cellularSquare62) | 0;
            const jitter63 = (hash33 >>> 9) & 63;
            const cellularSquare63 = (Math.imul(jitter63, (jitter63 << 15) + z29) + z30) | 0;
            const right7 = (inLayer21 + cellularSquare63) | 0;
            const below3 = Math.min(Math.min(left11 >>> 0, own9 >>> 0) >>> 0, right7 >>> 0) | 0;
            const hash34 = Math.imul(x95, Math.imul(y22, z28));
            const jitter64 = hash34 >>> 26;
            const cellularSquare64 = (Math.imul(jitter64, (jitter64 << 15) + x96) + x97) | 0;
            const jitter65 = (hash34 >>> 15) & 63;
            const cellularSquare65 = (Math.imul(jitter65, (jitter65 << 15) + y23) + y24) | 0;
            const inLayer22 = (cellularSquare64 + cellularSquare65) | 0;
            const jitter66 = (hash34 >>> 9) & 63;
            const cellularSquare66 = (Math.imul(jitter66, (jitter66 << 15) + z29) + z30) | 0;
            const left12 = (inLayer22 + cellularSquare66) | 0;
            const hash35 = Math.imul(x100, Math.imul(y22, z28));
            const jitter67 = hash35 >>> 26;
            const cellularSquare67 = (Math.imul(jitter67, (jitter67 << 15) + x101) + x102) | 0;
            const jitter68 = (hash35 >>> 15) & 63;
            const cellularSquare68 = (Math.imul(jitter68, (jitter68 << 15) + y23) + y24) | 0;
            const inLayer23 = (cellularSquare67 + cellularSquare68) | 0;
            const jitter69 = (hash35 >>> 9) & 63;
            const cellularSquare69 = (Math.imul(jitter69, (jitter69 << 15) + z29) + z30) | 0;
            const own10 = (inLayer23 + cellularSquare69) | 0;
            const hash36 = Math.imul(x105, Math.imul(y22, z28));
            const jitter70 = hash36 >>> 26;
            const cellularSquare70 = (Math.imul(jitter70, (jitter70 << 15) + x106) + x107) | 0;
            const jitter71 = (hash36 >>> 15) & 63;
            const cellularSquare71 = (Math.imul(jitter71, (jitter71 << 15) + y23) + y24) | 0;
            const inLayer24 = (cellularSquare70 + cellularSquare71) | 0;
            const jitter72 = (hash36 >>> 9) & 63;
            const cellularSquare72 = (Math.imul(jitter72, (jitter72 << 15) + z29) + z30) | 0;
            const right8 = (inLayer24 + cellularSquare72) | 0;
            const own11 = Math.min(Math.min(left12 >>> 0, own10 >>> 0) >>> 0, right8 >>> 0) | 0;
            const hash37 = Math.imul(x95, Math.imul(y25, z28));
            const jitter73 = hash37 >>> 26;
            const cellularSquare73 = (Math.imul(jitter73, (jitter73 << 15) + x96) + x97) | 0;
            const jitter74 = (hash37 >>> 15) & 63;
            const cellularSquare74 = (Math.imul(jitter74, (jitter74 << 15) + y26) + y27) | 0;
            const inLayer25 = (cellularSquare73 + cellularSquare74) | 0;
            const jitter75 = (hash37 >>> 9) & 63;
            const cellularSquare75 = (Math.imul(jitter75, (jitter75 << 15) + z29) + z30) | 0;
            const left13 = (inLayer25 + cellularSquare75) | 0;
            const hash38 = Math.imul(x100, Math.imul(y25, z28));
            const jitter76 = hash38 >>> 26;
            const cellularSquare76 = (Math.imul(jitter76, (jitter76 << 15) + x101) + x102) | 0;
            const jitter77 = (hash38 >>> 15) & 63;
            const cellularSquare77 = (Math.imul(jitter77, (jitter77 << 15) + y26) + y27) | 0;
            const inLayer26 = (cellularSquare76 + cellularSquare77) | 0;
            const jitter78 = (hash38 >>> 9) & 63;
            const cellularSquare78 = (Math.imul(jitter78, (jitter78 << 15) + z29) + z30) | 0;
            const own12 = (inLayer26 + cellularSquare78) | 0;
            const hash39 = Math.imul(x105, Math.imul(y25, z28));
            const jitter79 = hash39 >>> 26;
            const cellularSquare79 = (Math.imul(jitter79, (jitter79 << 15) + x106) + x107) | 0;
            const jitter80 = (hash39 >>> 15) & 63;
            const cellularSquare80 = (Math.imul(jitter80, (jitter80 << 15) + y26) + y27) | 0;
            const inLayer27 = (cellularSquare79 + cellularSquare80) | 0;
            const jitter81 = (hash39 >>> 9) & 63;
            const cellularSquare81 = (Math.imul(jitter81, (jitter81 << 15) + z29) + z30) | 0;
            const right9 = (inLayer27 + cellularSquare81) | 0;
            const above3 = Math.min(Math.min(left13 >>> 0, own12 >>> 0) >>> 0, right9 >>> 0) | 0;
            const nearestInLayer2 = Math.min(Math.min(below3 >>> 0, own11 >>> 0) >>> 0, above3 >>> 0)
                | 0;
            least = Math.min(least >>> 0, nearestInLayer2 >>> 0) | 0;
            const cellularRest = Math.imul(u >> 3, u >> 3) & 0x7fff;
            const cellularRest2 = Math.imul(v >> 3, v >> 3) & 0x7fff;
            const cellularRest3 = Math.imul(w >> 3, w >> 3) & 0x7fff;
            const rest3 = (cellularRest + cellularRest2 + cellularRest3) | 0;
            const square12 = least;
            const high2 = Math.min(square12 >>> 0, 0x12000000);
            const word = ((high2 << 15) + rest3) | 0;
            const shift = high2 < 0x8000 ? 0 : 7;
            const n = high2 < 0x8000 ? word : (Math.imul(2, high2) + (rest3 >> 14)) | 0;
            const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
            const logarithm = (bits((n >>> dropped) & 0xffffff) + (dropped << 23)) | 0;
            const guess = ((fromBits(((logarithm >>> 1) + 0x1fbd1df5) >>> 0) | 0) + 1) | 0;
            const closer = (guess + (((n >>> 0) / (Math.max(guess >>> 0, 1) >>> 0)) | 0)) >>> 1;
            const root = (closer + (((n >>> 0) / Math.max(closer, 1)) | 0)) >>> 1;
            const wordRoot = (Math.imul(root, root) >>> 0) > (n >>> 0) ? ((root - 1) | 0) : root;
            const top4 = wordRoot << shift;
            const root2 = (top4 + ((((word - Math.imul(top4, top4)) >>> 0) / (Math.max(Math.imul(2, top4) >>> 0, 1) >>> 0)) | 0))
                | 0;
            const wideRoot = (root2 - ((word - Math.imul(root2, root2)) >>> 31)) | 0;
            const cellularDistance = Math.imul(2, Math.min(wideRoot >>> 0, 0x200000));
            const cellularOctave3d = (cellularDistance * amplitude5 * 2 ** -24 + ROUND) | 0;
            value = (value + Math.imul(4, cellularOctave3d)) | 0;
        }
        const value6 = value;
        const centred = (kind & 3) === 0 ? ((Math.imul(2, value6) - amplitude2 - 1) | 0) : value6;
        const folded = centred < 0 ? (-centred | 0) : centred;
        const octaveOf3d = (kind & 4) === 0 ? value6 : folded;
        sum = (sum + octaveOf3d) | 0;
        const a17 = fineness;
        const a18 = fineness2;
        const whole10 = (Math.imul(a17, growth) - ((a17 >> 31) & growth2)) | 0;
        const first7 = (((a17 >>> 0) * (growth2 >>> 0) - (Math.imul((a17 >>> 0), (growth2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const first8 = Math.imul(a17, growth2);
        const second7 = (((a18 >>> 0) * (growth >>> 0) - (Math.imul((a18 >>> 0), (growth >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const second8 = Math.imul(a18, growth);
        const fraction10 = (first8 + second8) | 0;
        const a19 = (first7 + second7 + ((fraction10 >>> 0) < (first8 >>> 0) ? 1 : 0)) | 0;
        const b13 = (((a18 >>> 0) * (growth2 >>> 0) - (Math.imul((a18 >>> 0), (growth2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const fraction11 = (fraction10 + b13) | 0;
        const next = (a19 + whole10 + ((fraction11 >>> 0) < (fraction10 >>> 0) ? 1 : 0)) | 0;
        fineness = next;
        fineness2 = fraction11;
        const operand9 = amplitude;
        amplitude = (((operand9 >>> 0) * (decay >>> 0) - (Math.imul((operand9 >>> 0), (decay >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    }
    const sum11 = sum;
    const capped = sum11 < 0x1000000 ? sum11 : 0x1000000;
    const value7 = (kind & 4) === 0 ? capped : (0x1000000 - capped) | 0;
    floats[0] = value7 * (1.0 / 16777216.0);
}

function warpSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const seed = words[2];
    const frequency = floats[3];
    const reach = floats[4];
    const operand = fromBits(bits(frequency) & 0x7fffffff);
    const x = Math.abs(operand) < 2 ** 31 ? operand : 0;
    const whole = x | 0;
    const fineness = whole;
    const fineness2 = (((x - whole) * 2147483648.0) | 0) << 1;
    const x2 = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole2 = x2 | 0;
    const steps = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const at = (whole2 + (steps >> 24)) | 0;
    const at2 = steps & 0xffffff;
    const a = at2 << 8;
    const whole3 = (Math.imul(at, fineness) - ((at >> 31) & fineness2)) | 0;
    const first = (((at >>> 0) * (fineness2 >>> 0) - (Math.imul((at >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const first2 = Math.imul(at, fineness2);
    const second = (((a >>> 0) * (fineness >>> 0) - (Math.imul((a >>> 0), (fineness >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const second2 = Math.imul(a, fineness);
    const fraction = (first2 + second2) | 0;
    const a2 = (first + second + ((fraction >>> 0) < (first2 >>> 0) ? 1 : 0)) | 0;
    const b = (((a >>> 0) * (fineness2 >>> 0) - (Math.imul((a >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const fraction2 = (fraction + b) | 0;
    const a3 = (a2 + whole3 + ((fraction2 >>> 0) < (fraction >>> 0) ? 1 : 0)) | 0;
    const b2 = Math.imul(16, 0xd1b54a32);
    const fraction3 = (fraction2 + b2) | 0;
    const moved = (a3 + ((fraction3 >>> 0) < (fraction2 >>> 0) ? 1 : 0)) | 0;
    const x3 = fraction3 >>> 8;
    const x4 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole4 = x4 | 0;
    const steps2 = Math.floor(((x4 - whole4) * 16777216.0)) | 0;
    const at3 = (whole4 + (steps2 >> 24)) | 0;
    const at4 = steps2 & 0xffffff;
    const a4 = at4 << 8;
    const whole5 = (Math.imul(at3, fineness) - ((at3 >> 31) & fineness2)) | 0;
    const first3 = (((at3 >>> 0) * (fineness2 >>> 0) - (Math.imul((at3 >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const first4 = Math.imul(at3, fineness2);
    const second3 = (((a4 >>> 0) * (fineness >>> 0) - (Math.imul((a4 >>> 0), (fineness >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const second4 = Math.imul(a4, fineness);
    const fraction4 = (first4 + second4) | 0;
    const a5 = (first3 + second3 + ((fraction4 >>> 0) < (first4 >>> 0) ? 1 : 0)) | 0;
    const b3 = (((a4 >>> 0) * (fineness2 >>> 0) - (Math.imul((a4 >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const fraction5 = (fraction4 + b3) | 0;
    const a6 = (a5 + whole5 + ((fraction5 >>> 0) < (fraction4 >>> 0) ? 1 : 0)) | 0;
    const b4 = Math.imul(16, 0xabc98388);
    const fraction6 = (fraction5 + b4) | 0;
    const moved2 = (a6 + ((fraction6 >>> 0) < (fraction5 >>> 0) ? 1 : 0)) | 0;
    const y = fraction6 >>> 8;
    const seed2 = (seed + Math.imul(16, 0x9e3779b9)) | 0;
    const lineKey = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
    const x5 = Math.imul(moved + lineKey, 0x9e3779b1);
    const h = x5 ^ (x5 >>> 15);
    const x6 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x6 ^ (x6 >>> 15);
    const line = (moved + 1) | 0;
    const x7 = Math.imul(line + lineKey, 0x9e3779b1);
    const h2 = x7 ^ (x7 >>> 15);
    const x8 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x8 ^ (x8 >>> 15);
    const lineKey2 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
    const x9 = Math.imul(moved2 + lineKey2, 0x85ebca77);
    const h3 = x9 ^ (x9 >>> 15);
    const x10 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x10 ^ (x10 >>> 15);
    const line2 = (moved2 + 1) | 0;
    const x11 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h4 = x11 ^ (x11 >>> 15);
    const x12 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x12 ^ (x12 >>> 15);
    const one = (3316400 * 0xffffff * 2 ** -24 + ROUND) | 0;
    const t = x3 | 1;
    const s = (t - 0x800000) | 0;
    const z = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w = (t + Math.imul(2, (Math.imul(3, ((z * z * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT = (one * t * 2 ** -24 + ROUND) | 0;
    const ofW = (one * w * 2 ** -24 + ROUND) | 0;
    const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
    const t2 = y | 1;
    const s2 = (t2 - 0x800000) | 0;
    const z2 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w2 = (t2 + Math.imul(2, (Math.imul(3, ((z2 * z2 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both = Math.imul(2, ((t2 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
    const x13 = xorshift | 1;
    const x14 = xorshift2 | 1;
    const y2 = xorshift3 | 1;
    const y3 = xorshift4 | 1;
    const wx = (ofT - ofBoth) | 0;
    const wx2 = (ofBoth - ofW) | 0;
    const wy = (t2 - both) | 0;
    const wy2 = (both - w2) | 0;
    const hash = Math.imul(x13, y2);
    const at5 = (hash >>> 27) & 28;
    const a7 = (0x73d99d37 << at5) >> 28;
    const a8 = (0x3773d99d << at5) >> 28;
    const hash2 = Math.imul(x14, y2);
    const at6 = (hash2 >>> 27) & 28;
    const b5 = (0x73d99d37 << at6) >> 28;
    const b6 = (0x3773d99d << at6) >> 28;
    const value = (Math.imul(a7, wx) + Math.imul(b5, wx2)) | 0;
    const farShare = ofW >> 2;
    const hash3 = Math.imul(x13, y3);
    const at7 = (hash3 >>> 27) & 28;
    const a9 = (0x73d99d37 << at7) >> 28;
    const a10 = (0x3773d99d << at7) >> 28;
    const hash4 = Math.imul(x14, y3);
    const at8 = (hash4 >>> 27) & 28;
    const b7 = (0x73d99d37 << at8) >> 28;
    const b8 = (0x3773d99d << at8) >> 28;
    const value2 = (Math.imul(a9, wx) + Math.imul(b7, wx2)) | 0;
    const a11 = value >> 2;
    const a12 = (Math.imul(a8, (one >> 2) - farShare) + Math.imul(b6, farShare)) | 0;
    const b9 = value2 >> 2;
    const b10 = (Math.imul(a10, (one >> 2) - farShare) + Math.imul(b8, farShare)) | 0;
    const slopes = (((a12 * wy * 2 ** -24 + ROUND) | 0) + ((b10 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const value3 = (a11 + ((((b9 - a11) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes) | 0;
    const a13 = value3 * (1.0 / 4194304.0);
    const a14 = (((bits(a13) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(a13) : 0;
    const b11 = (((bits(reach) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(reach) : 0;
    const floatDigits = (a14 << 1) === 0 ? 0 : ((a14 & 0x7fffff) + 0x800000) | 0;
    const left = floatDigits << 7;
    const floatDigits2 = (b11 << 1) === 0 ? 0 : ((b11 & 0x7fffff) + 0x800000) | 0;
    const right = floatDigits2 << 8;
    const digits = ((((left >>> 0) * (right >>> 0) - (Math.imul((left >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left, right) >>> 0, 1);
    const floatExponent = (a14 >>> 23) & 255;
    const floatExponent2 = (b11 >>> 23) & 255;
    const signedAs = a14 ^ b11;
    const exponent = (floatExponent + floatExponent2 - 156) | 0;
    const dropped = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = (signedAs & 0x80000000) | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent + top) | 0) > 0 ? word : 0;
    const a15 = digits === 0 ? 0 : normal;
    const b12 = (((bits(p) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p) : 0;
    const larger = ((a15 << 1) >>> 0) > ((b12 << 1) >>> 0) ? a15 : b12;
    const smaller = a15 ^ b12 ^ larger;
    const floatExponent3 = (larger >>> 23) & 255;
    const floatExponent4 = (smaller >>> 23) & 255;
    const apart = Math.min((floatExponent3 - floatExponent4) >>> 0, 31);
    const floatDigits3 = (smaller << 1) === 0 ? 0 : ((smaller & 0x7fffff) + 0x800000) | 0;
    const whole6 = floatDigits3 << 6;
    const moved3 = (whole6 >>> apart) | Math.min((whole6 - ((whole6 >>> apart) << apart)) >>> 0, 1);
    const floatDigits4 = (larger << 1) === 0 ? 0 : ((larger & 0x7fffff) + 0x800000) | 0;
    const first5 = floatDigits4 << 6;
    const digits2 = ((a15 ^ b12) >>> 31) === 0 ? ((first5 + moved3) | 0) : (first5 - moved3) | 0;
    const exponent2 = (floatExponent3 - 29) | 0;
    const dropped2 = (digits2 >>> 0) > 0xffffff ? 8 : 0;
    const top2 = (((bits((digits2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned2 = digits2 << ((30 - top2) & 31);
    const rounded2 = (aligned2 + 0x3f + ((aligned2 >>> 7) & 1)) >>> 7;
    const magnitude2 = ((Math.min((exponent2 + top2 - 1) >>> 0, 255) << 23) + rounded2) | 0;
    const word2 = (larger & 0x80000000) | Math.min(magnitude2 >>> 0, 0x7f7fffff);
    const normal2 = ((exponent2 + top2) | 0) > 0 ? word2 : 0;
    const floatAdd = digits2 === 0 ? 0 : normal2;
    const b13 = Math.imul(17, 0xd1b54a32);
    const fraction7 = (fraction2 + b13) | 0;
    const moved4 = (a3 + ((fraction7 >>> 0) < (fraction2 >>> 0) ? 1 : 0)) | 0;
    const x15 = fraction7 >>> 8;
    const b14 = Math.imul(17, 0xabc98388);
    const fraction8 = (fraction5 + b14) | 0;
    const moved5 = (a6 + ((fraction8 >>> 0) < (fraction5 >>> 0) ? 1 : 0)) | 0;
    const y4 = fraction8 >>> 8;
    const seed3 = (seed + Math.imul(17, 0x9e3779b9)) | 0;
    const lineKey3 = Math.imul(seed3 + 0x6a09e667, 0x9e3779b1);
    const x16 = Math.imul(moved4 + lineKey3, 0x9e3779b1);
    const h5 = x16 ^ (x16 >>> 15);
    const x17 = Math.imul(h5, 0x2c1b3c6d);
    const xorshift5 = x17 ^ (x17 >>> 15);
    const line3 = (moved4 + 1) | 0;
    const x18 = Math.imul(line3 + lineKey3, 0x9e3779b1);
    const h6 = x18 ^ (x18 >>> 15);
    const x19 = Math.imul(h6, 0x2c1b3c6d);
    const xorshift6 = x19 ^ (x19 >>> 15);
    const lineKey4 = Math.imul(seed3 + 0x6a09e667, 0x85ebca77);
    const x20 = Math.imul(moved5 + lineKey4, 0x85ebca77);
    const h7 = x20 ^ (x20 >>> 15);
    const x21 = Math.imul(h7, 0x2c1b3c6d);
    const xorshift7 = x21 ^ (x21 >>> 15);
    const line4 = (moved5 + 1) | 0;
    const x22 = Math.imul(line4 + lineKey4, 0x85ebca77);
    const h8 = x22 ^ (x22 >>> 15);
    const x23 = Math.imul(h8, 0x2c1b3c6d);
    const xorshift8 = x23 ^ (x23 >>> 15);
    const t3 = x15 | 1;
    const s3 = (t3 - 0x800000) | 0;
    const z3 = (((s3 * s3 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w3 = (t3 + Math.imul(2, (Math.imul(3, ((z3 * z3 * 2 ** -24 + ROUND) | 0) - 466034) * s3 * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT2 = (one * t3 * 2 ** -24 + ROUND) | 0;
    const ofW2 = (one * w3 * 2 ** -24 + ROUND) | 0;
    const ofBoth2 = (ofT2 * w3 * 2 ** -24 + ROUND) | 0;
    const t4 = y4 | 1;
    const s4 = (t4 - 0x800000) | 0;
    const z4 = (((s4 * s4 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w4 = (t4 + Math.imul(2, (Math.imul(3, ((z4 * z4 * 2 ** -24 + ROUND) | 0) - 466034) * s4 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both2 = Math.imul(2, ((t4 >> 1) * w4 * 2 ** -24 + ROUND) | 0);
    const x24 = xorshift5 | 1;
    const x25 = xorshift6 | 1;
    const y5 = xorshift7 | 1;
    const y6 = xorshift8 | 1;
    const wx3 = (ofT2 - ofBoth2) | 0;
    const wx4 = (ofBoth2 - ofW2) | 0;
    const wy3 = (t4 - both2) | 0;
    const wy4 = (both2 - w4) | 0;
    const hash5 = Math.imul(x24, y5);
    const at9 = (hash5 >>> 27) & 28;
    const a16 = (0x73d99d37 << at9) >> 28;
    const a17 = (0x3773d99d << at9) >> 28;
    const hash6 = Math.imul(x25, y5);
    const at10 = (hash6 >>> 27) & 28;
    const b15 = (0x73d99d37 << at10) >> 28;
    const b16 = (0x3773d99d << at10) >> 28;
    const value4 = (Math.imul(a16, wx3) + Math.imul(b15, wx4)) | 0;
    const farShare2 = ofW2 >> 2;
    const hash7 = Math.imul(x24, y6);
    const at11 = (hash7 >>> 27) & 28;
    const a18 = (0x73d99d37 << at11) >> 28;
    const a19 = (0x3773d99d << at11) >> 28;
    const hash8 = Math.imul(x25, y6);
    const at12 = (hash8 >>> 27) & 28;
    const b17 = (0x73d99d37 << at12) >> 28;
    const b18 = (0x3773d99d << at12) >> 28;
    const value5 = (Math.imul(a18, wx3) + Math.imul(b17, wx4)) | 0;
    const a20 = value4 >> 2;
    const a21 = (Math.imul(a17, (one >> 2) - farShare2) + Math.imul(b16, farShare2)) | 0;
    const b19 = value5 >> 2;
    const b20 = (Math.imul(a19, (one >> 2) - farShare2) + Math.imul(b18, farShare2)) | 0;
    const slopes2 = (((a21 * wy3 * 2 ** -24 + ROUND) | 0) + ((b20 * wy4 * 2 ** -24 + ROUND) | 0))
        | 0;
    const value6 = (a20 + ((((b19 - a20) | 0) * w4 * 2 ** -24 + ROUND) | 0) + slopes2) | 0;
    const a22 = value6 * (1.0 / 4194304.0);
    const a23 = (((bits(a22) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(a22) : 0;
    const floatDigits5 = (a23 << 1) === 0 ? 0 : ((a23 & 0x7fffff) + 0x800000) | 0;
    const left2 = floatDigits5 << 7;
    const digits3 = ((((left2 >>> 0) * (right >>> 0) - (Math.imul((left2 >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left2, right) >>> 0, 1);
    const floatExponent5 = (a23 >>> 23) & 255;
    const signedAs2 = a23 ^ b11;
    const exponent3 = (floatExponent5 + floatExponent2 - 156) | 0;
    const dropped3 = (digits3 >>> 0) > 0xffffff ? 8 : 0;
    const top3 = (((bits((digits3 >>> dropped3) & 0xffffff) >>> 23) & 255) - 127 + dropped3) | 0;
    const aligned3 = digits3 << ((30 - top3) & 31);
    const rounded3 = (aligned3 + 0x3f + ((aligned3 >>> 7) & 1)) >>> 7;
    const magnitude3 = ((Math.min((exponent3 + top3 - 1) >>> 0, 255) << 23) + rounded3) | 0;
    const word3 = (signedAs2 & 0x80000000) | Math.min(magnitude3 >>> 0, 0x7f7fffff);
    const normal3 = ((exponent3 + top3) | 0) > 0 ? word3 : 0;
    const a24 = digits3 === 0 ? 0 : normal3;
    const b21 = (((bits(p2) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p2) : 0;
    const larger2 = ((a24 << 1) >>> 0) > ((b21 << 1) >>> 0) ? a24 : b21;
    const smaller2 = a24 ^ b21 ^ larger2;
    const floatExponent6 = (larger2 >>> 23) & 255;
    const floatExponent7 = (smaller2 >>> 23) & 255;
    const apart2 = Math.min((floatExponent6 - floatExponent7) >>> 0, 31);
    const floatDigits6 = (smaller2 << 1) === 0 ? 0 : ((smaller2 & 0x7fffff) + 0x800000) | 0;
    const whole7 = floatDigits6 << 6;
    const moved6 = (whole7 >>> apart2)
        | Math.min((whole7 - ((whole7 >>> apart2) << apart2)) >>> 0, 1);
    const floatDigits7 = (larger2 << 1) === 0 ? 0 : ((larger2 & 0x7fffff) + 0x800000) | 0;
    const first6 = floatDigits7 << 6;
    const digits4 = ((a24 ^ b21) >>> 31) === 0 ? ((first6 + moved6) | 0) : (first6 - moved6) | 0;
    const exponent4 = (floatExponent6 - 29) | 0;
    const dropped4 = (digits4 >>> 0) > 0xffffff ? 8 : 0;
    const top4 = (((bits((digits4 >>> dropped4) & 0xffffff) >>> 23) & 255) - 127 + dropped4) | 0;
    const aligned4 = digits4 << ((30 - top4) & 31);
    const rounded4 = (aligned4 + 0x3f + ((aligned4 >>> 7) & 1)) >>> 7;
    const magnitude4 = ((Math.min((exponent4 + top4 - 1) >>> 0, 255) << 23) + rounded4) | 0;
    const word4 = (larger2 & 0x80000000) | Math.min(magnitude4 >>> 0, 0x7f7fffff);
    const normal4 = ((exponent4 + top4) | 0) > 0 ? word4 : 0;
    const floatAdd2 = digits4 === 0 ? 0 : normal4;
    floats[0] = fromBits(floatAdd >>> 0);
    floats[1] = fromBits(floatAdd2 >>> 0);
}

function warp3dSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const seed = words[3];
    const frequency = floats[4];
    const reach = floats[5];
    const operand = fromBits(bits(frequency) & 0x7fffffff);
    const x = Math.abs(operand) < 2 ** 31 ? operand : 0;
    const whole = x | 0;
    const fineness = whole;
    const fineness2 = (((x - whole) * 2147483648.0) | 0) << 1;
    const x2 = Math.abs(p) < 2 ** 31 ? p : 0;
    const whole2 = x2 | 0;
    const steps = Math.floor(((x2 - whole2) * 16777216.0)) | 0;
    const at = (whole2 + (steps >> 24)) | 0;
    const at2 = steps & 0xffffff;
    const a = at2 << 8;
    const whole3 = (Math.imul(at, fineness) - ((at >> 31) & fineness2)) | 0;
    const first = (((at >>> 0) * (fineness2 >>> 0) - (Math.imul((at >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const first2 = Math.imul(at, fineness2);
    const second = (((a >>> 0) * (fineness >>> 0) - (Math.imul((a >>> 0), (fineness >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const second2 = Math.imul(a, fineness);
    const fraction = (first2 + second2) | 0;
    const a2 = (first + second + ((fraction >>> 0) < (first2 >>> 0) ? 1 : 0)) | 0;
    const b = (((a >>> 0) * (fineness2 >>> 0) - (Math.imul((a >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const fraction2 = (fraction + b) | 0;
    const a3 = (a2 + whole3 + ((fraction2 >>> 0) < (fraction >>> 0) ? 1 : 0)) | 0;
    const b2 = Math.imul(16, 0xd1b54a32);
    const fraction3 = (fraction2 + b2) | 0;
    const moved = (a3 + ((fraction3 >>> 0) < (fraction2 >>> 0) ? 1 : 0)) | 0;
    const x3 = fraction3 >>> 8;
    const x4 = Math.abs(p2) < 2 ** 31 ? p2 : 0;
    const whole4 = x4 | 0;
    const steps2 = Math.floor(((x4 - whole4) * 16777216.0)) | 0;
    const at3 = (whole4 + (steps2 >> 24)) | 0;
    const at4 = steps2 & 0xffffff;
    const a4 = at4 << 8;
    const whole5 = (Math.imul(at3, fineness) - ((at3 >> 31) & fineness2)) | 0;
    const first3 = (((at3 >>> 0) * (fineness2 >>> 0) - (Math.imul((at3 >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const first4 = Math.imul(at3, fineness2);
    const second3 = (((a4 >>> 0) * (fineness >>> 0) - (Math.imul((a4 >>> 0), (fineness >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const second4 = Math.imul(a4, fineness);
    const fraction4 = (first4 + second4) | 0;
    const a5 = (first3 + second3 + ((fraction4 >>> 0) < (first4 >>> 0) ? 1 : 0)) | 0;
    const b3 = (((a4 >>> 0) * (fineness2 >>> 0) - (Math.imul((a4 >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const fraction5 = (fraction4 + b3) | 0;
    const a6 = (a5 + whole5 + ((fraction5 >>> 0) < (fraction4 >>> 0) ? 1 : 0)) | 0;
    const b4 = Math.imul(16, 0xabc98388);
    const fraction6 = (fraction5 + b4) | 0;
    const moved2 = (a6 + ((fraction6 >>> 0) < (fraction5 >>> 0) ? 1 : 0)) | 0;
    const y = fraction6 >>> 8;
    const x5 = Math.abs(p3) < 2 ** 31 ? p3 : 0;
    const whole6 = x5 | 0;
    const steps3 = Math.floor(((x5 - whole6) * 16777216.0)) | 0;
    const at5 = (whole6 + (steps3 >> 24)) | 0;
    const at6 = steps3 & 0xffffff;
    const a7 = at6 << 8;
    const whole7 = (Math.imul(at5, fineness) - ((at5 >> 31) & fineness2)) | 0;
    const first5 = (((at5 >>> 0) * (fineness2 >>> 0) - (Math.imul((at5 >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const first6 = Math.imul(at5, fineness2);
    const second5 = (((a7 >>> 0) * (fineness >>> 0) - (Math.imul((a7 >>> 0), (fineness >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const second6 = Math.imul(a7, fineness);
    const fraction7 = (first6 + second6) | 0;
    const a8 = (first5 + second5 + ((fraction7 >>> 0) < (first6 >>> 0) ? 1 : 0)) | 0;
    const b5 = (((a7 >>> 0) * (fineness2 >>> 0) - (Math.imul((a7 >>> 0), (fineness2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const fraction8 = (fraction7 + b5) | 0;
    const a9 = (a8 + whole7 + ((fraction8 >>> 0) < (fraction7 >>> 0) ? 1 : 0)) | 0;
    const b6 = Math.imul(16, 0x8cb92ba7);
    const fraction9 = (fraction8 + b6) | 0;
    const moved3 = (a9 + ((fraction9 >>> 0) < (fraction8 >>> 0) ? 1 : 0)) | 0;
    const z = fraction9 >>> 8;
    const seed2 = (seed + Math.imul(16, 0x9e3779b9)) | 0;
    const lineKey = Math.imul(seed2 + 0x6a09e667, 0x9e3779b1);
    const x6 = Math.imul(moved + lineKey, 0x9e3779b1);
    const h = x6 ^ (x6 >>> 15);
    const x7 = Math.imul(h, 0x2c1b3c6d);
    const xorshift = x7 ^ (x7 >>> 15);
    const line = (moved + 1) | 0;
    const x8 = Math.imul(line + lineKey, 0x9e3779b1);
    const h2 = x8 ^ (x8 >>> 15);
    const x9 = Math.imul(h2, 0x2c1b3c6d);
    const xorshift2 = x9 ^ (x9 >>> 15);
    const lineKey2 = Math.imul(seed2 + 0x6a09e667, 0x85ebca77);
    const x10 = Math.imul(moved2 + lineKey2, 0x85ebca77);
    const h3 = x10 ^ (x10 >>> 15);
    const x11 = Math.imul(h3, 0x2c1b3c6d);
    const xorshift3 = x11 ^ (x11 >>> 15);
    const line2 = (moved2 + 1) | 0;
    const x12 = Math.imul(line2 + lineKey2, 0x85ebca77);
    const h4 = x12 ^ (x12 >>> 15);
    const x13 = Math.imul(h4, 0x2c1b3c6d);
    const xorshift4 = x13 ^ (x13 >>> 15);
    const lineKey3 = Math.imul(seed2 + 0x6a09e667, 0xc2b2ae3d);
    const x14 = Math.imul(moved3 + lineKey3, 0xc2b2ae3d);
    const h5 = x14 ^ (x14 >>> 15);
    const x15 = Math.imul(h5, 0x2c1b3c6d);
    const xorshift5 = x15 ^ (x15 >>> 15);
    const line3 = (moved3 + 1) | 0;
    const x16 = Math.imul(line3 + lineKey3, 0xc2b2ae3d);
    const h6 = x16 ^ (x16 >>> 15);
    const x17 = Math.imul(h6, 0x2c1b3c6d);
    const xorshift6 = x17 ^ (x17 >>> 15);
    const one = (4043000 * 0xffffff * 2 ** -24 + ROUND) | 0;
    const t = x3 | 1;
    const s = (t - 0x800000) | 0;
    const z2 = (((s * s * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w = (t + Math.imul(2, (Math.imul(3, ((z2 * z2 * 2 ** -24 + ROUND) | 0) - 466034) * s * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT = (one * t * 2 ** -24 + ROUND) | 0;
    const ofW = (one * w * 2 ** -24 + ROUND) | 0;
    const ofBoth = (ofT * w * 2 ** -24 + ROUND) | 0;
    const t2 = y | 1;
    const s2 = (t2 - 0x800000) | 0;
    const z3 = (((s2 * s2 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w2 = (t2 + Math.imul(2, (Math.imul(3, ((z3 * z3 * 2 ** -24 + ROUND) | 0) - 466034) * s2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both = Math.imul(2, ((t2 >> 1) * w2 * 2 ** -24 + ROUND) | 0);
    const t3 = z | 1;
    const s3 = (t3 - 0x800000) | 0;
    const z4 = (((s3 * s3 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w3 = (t3 + Math.imul(2, (Math.imul(3, ((z4 * z4 * 2 ** -24 + ROUND) | 0) - 466034) * s3 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both2 = Math.imul(2, ((t3 >> 1) * w3 * 2 ** -24 + ROUND) | 0);
    const x18 = xorshift | 1;
    const x19 = xorshift2 | 1;
    const y2 = xorshift3 | 1;
    const y3 = xorshift4 | 1;
    const z5 = xorshift5 | 1;
    const z6 = xorshift6 | 1;
    const wx = (ofT - ofBoth) | 0;
    const wx2 = (ofBoth - ofW) | 0;
    const wy = (t2 - both) | 0;
    const wy2 = (both - w2) | 0;
    const wz = (t3 - both2) | 0;
    const wz2 = (both2 - w3) | 0;
    const line4 = Math.imul(y2, z5);
    const hash = Math.imul(x18, line4);
    const at7 = (Math.imul(hash >>> 2, 3) >>> 27) & 30;
    const x20 = (0x77770000 << at7) >> 30;
    const y4 = (0x5f007700 << at7) >> 30;
    const z7 = (0x005f5f00 << at7) >> 30;
    const hash2 = Math.imul(x19, line4);
    const at8 = (Math.imul(hash2 >>> 2, 3) >>> 27) & 30;
    const x21 = (0x77770000 << at8) >> 30;
    const y5 = (0x5f007700 << at8) >> 30;
    const z8 = (0x005f5f00 << at8) >> 30;
    const rest = (one - ofW) | 0;
    const value = (Math.imul(x20, wx) + Math.imul(x21, wx2)) | 0;
    const alongY = (Math.imul(y4, rest) + Math.imul(y5, ofW)) | 0;
    const alongZ = (Math.imul(z7, rest) + Math.imul(z8, ofW)) | 0;
    const line5 = Math.imul(y2, z6);
    const hash3 = Math.imul(x18, line5);
    const at9 = (Math.imul(hash3 >>> 2, 3) >>> 27) & 30;
    const x22 = (0x77770000 << at9) >> 30;
    const y6 = (0x5f007700 << at9) >> 30;
    const z9 = (0x005f5f00 << at9) >> 30;
    const hash4 = Math.imul(x19, line5);
    const at10 = (Math.imul(hash4 >>> 2, 3) >>> 27) & 30;
    const x23 = (0x77770000 << at10) >> 30;
    const y7 = (0x5f007700 << at10) >> 30;
    const z10 = (0x005f5f00 << at10) >> 30;
    const value2 = (Math.imul(x22, wx) + Math.imul(x23, wx2)) | 0;
    const alongY2 = (Math.imul(y6, rest) + Math.imul(y7, ofW)) | 0;
    const alongZ2 = (Math.imul(z9, rest) + Math.imul(z10, ofW)) | 0;
    const slopes = (((alongZ * wz * 2 ** -24 + ROUND) | 0) + ((alongZ2 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const line6 = Math.imul(y3, z5);
    const hash5 = Math.imul(x18, line6);
    const at11 = (Math.imul(hash5 >>> 2, 3) >>> 27) & 30;
    const x24 = (0x77770000 << at11) >> 30;
    const y8 = (0x5f007700 << at11) >> 30;
    const z11 = (0x005f5f00 << at11) >> 30;
    const hash6 = Math.imul(x19, line6);
    const at12 = (Math.imul(hash6 >>> 2, 3) >>> 27) & 30;
    const x25 = (0x77770000 << at12) >> 30;
    const y9 = (0x5f007700 << at12) >> 30;
    const z12 = (0x005f5f00 << at12) >> 30;
    const value3 = (Math.imul(x24, wx) + Math.imul(x25, wx2)) | 0;
    const alongY3 = (Math.imul(y8, rest) + Math.imul(y9, ofW)) | 0;
    const alongZ3 = (Math.imul(z11, rest) + Math.imul(z12, ofW)) | 0;
    const line7 = Math.imul(y3, z6);
    const hash7 = Math.imul(x18, line7);
    const at13 = (Math.imul(hash7 >>> 2, 3) >>> 27) & 30;
    const x26 = (0x77770000 << at13) >> 30;
    const y10 = (0x5f007700 << at13) >> 30;
    const z13 = (0x005f5f00 << at13) >> 30;
    const hash8 = Math.imul(x19, line7);
    const at14 = (Math.imul(hash8 >>> 2, 3) >>> 27) & 30;
    const x27 = (0x77770000 << at14) >> 30;
    const y11 = (0x5f007700 << at14) >> 30;
    const z14 = (0x005f5f00 << at14) >> 30;
    const value4 = (Math.imul(x26, wx) + Math.imul(x27, wx2)) | 0;
    const alongY4 = (Math.imul(y10, rest) + Math.imul(y11, ofW)) | 0;
    const alongZ4 = (Math.imul(z13, rest) + Math.imul(z14, ofW)) | 0;
    const slopes2 = (((alongZ3 * wz * 2 ** -24 + ROUND) | 0) + ((alongZ4 * wz2 * 2 ** -24 + ROUND) | 0))
        | 0;
    const a10 = (value + ((((value2 - value) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes) | 0;
    const a11 = (alongY + ((((alongY2 - alongY) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const b7 = (value3 + ((((value4 - value3) | 0) * w3 * 2 ** -24 + ROUND) | 0) + slopes2) | 0;
    const b8 = (alongY3 + ((((alongY4 - alongY3) | 0) * w3 * 2 ** -24 + ROUND) | 0)) | 0;
    const slopes3 = (((a11 * wy * 2 ** -24 + ROUND) | 0) + ((b8 * wy2 * 2 ** -24 + ROUND) | 0)) | 0;
    const value5 = (a10 + ((((b7 - a10) | 0) * w2 * 2 ** -24 + ROUND) | 0) + slopes3) | 0;
    const a12 = value5 * (1.0 / 4194304.0);
    const a13 = (((bits(a12) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(a12) : 0;
    const b9 = (((bits(reach) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(reach) : 0;
    const floatDigits = (a13 << 1) === 0 ? 0 : ((a13 & 0x7fffff) + 0x800000) | 0;
    const left = floatDigits << 7;
    const floatDigits2 = (b9 << 1) === 0 ? 0 : ((b9 & 0x7fffff) + 0x800000) | 0;
    const right = floatDigits2 << 8;
    const digits = ((((left >>> 0) * (right >>> 0) - (Math.imul((left >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left, right) >>> 0, 1);
    const floatExponent = (a13 >>> 23) & 255;
    const floatExponent2 = (b9 >>> 23) & 255;
    const signedAs = a13 ^ b9;
    const exponent = (floatExponent + floatExponent2 - 156) | 0;
    const dropped = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = (signedAs & 0x80000000) | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent + top) | 0) > 0 ? word : 0;
    const a14 = digits === 0 ? 0 : normal;
    const b10 = (((bits(p) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p) : 0;
    const larger = ((a14 << 1) >>> 0) > ((b10 << 1) >>> 0) ? a14 : b10;
    const smaller = a14 ^ b10 ^ larger;
    const floatExponent3 = (larger >>> 23) & 255;
    const floatExponent4 = (smaller >>> 23) & 255;
    const apart = Math.min((floatExponent3 - floatExponent4) >>> 0, 31);
    const floatDigits3 = (smaller << 1) === 0 ? 0 : ((smaller & 0x7fffff) + 0x800000) | 0;
    const whole8 = floatDigits3 << 6;
    const moved4 = (whole8 >>> apart) | Math.min((whole8 - ((whole8 >>> apart) << apart)) >>> 0, 1);
    const floatDigits4 = (larger << 1) === 0 ? 0 : ((larger & 0x7fffff) + 0x800000) | 0;
    const first7 = floatDigits4 << 6;
    const digits2 = ((a14 ^ b10) >>> 31) === 0 ? ((first7 + moved4) | 0) : (first7 - moved4) | 0;
    const exponent2 = (floatExponent3 - 29) | 0;
    const dropped2 = (digits2 >>> 0) > 0xffffff ? 8 : 0;
    const top2 = (((bits((digits2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned2 = digits2 << ((30 - top2) & 31);
    const rounded2 = (aligned2 + 0x3f + ((aligned2 >>> 7) & 1)) >>> 7;
    const magnitude2 = ((Math.min((exponent2 + top2 - 1) >>> 0, 255) << 23) + rounded2) | 0;
    const word2 = (larger & 0x80000000) | Math.min(magnitude2 >>> 0, 0x7f7fffff);
    const normal2 = ((exponent2 + top2) | 0) > 0 ? word2 : 0;
    const floatAdd = digits2 === 0 ? 0 : normal2;
    const b11 = Math.imul(17, 0xd1b54a32);
    const fraction10 = (fraction2 + b11) | 0;
    const moved5 = (a3 + ((fraction10 >>> 0) < (fraction2 >>> 0) ? 1 : 0)) | 0;
    const x28 = fraction10 >>> 8;
    const b12 = Math.imul(17, 0xabc98388);
    const fraction11 = (fraction5 + b12) | 0;
    const moved6 = (a6 + ((fraction11 >>> 0) < (fraction5 >>> 0) ? 1 : 0)) | 0;
    const y12 = fraction11 >>> 8;
    const b13 = Math.imul(17, 0x8cb92ba7);
    const fraction12 = (fraction8 + b13) | 0;
    const moved7 = (a9 + ((fraction12 >>> 0) < (fraction8 >>> 0) ? 1 : 0)) | 0;
    const z15 = fraction12 >>> 8;
    const seed3 = (seed + Math.imul(17, 0x9e3779b9)) | 0;
    const lineKey4 = Math.imul(seed3 + 0x6a09e667, 0x9e3779b1);
    const x29 = Math.imul(moved5 + lineKey4, 0x9e3779b1);
    const h7 = x29 ^ (x29 >>> 15);
    const x30 = Math.imul(h7, 0x2c1b3c6d);
    const xorshift7 = x30 ^ (x30 >>> 15);
    const line8 = (moved5 + 1) | 0;
    const x31 = Math.imul(line8 + lineKey4, 0x9e3779b1);
    const h8 = x31 ^ (x31 >>> 15);
    const x32 = Math.imul(h8, 0x2c1b3c6d);
    const xorshift8 = x32 ^ (x32 >>> 15);
    const lineKey5 = Math.imul(seed3 + 0x6a09e667, 0x85ebca77);
    const x33 = Math.imul(moved6 + lineKey5, 0x85ebca77);
    const h9 = x33 ^ (x33 >>> 15);
    const x34 = Math.imul(h9, 0x2c1b3c6d);
    const xorshift9 = x34 ^ (x34 >>> 15);
    const line9 = (moved6 + 1) | 0;
    const x35 = Math.imul(line9 + lineKey5, 0x85ebca77);
    const h10 = x35 ^ (x35 >>> 15);
    const x36 = Math.imul(h10, 0x2c1b3c6d);
    const xorshift10 = x36 ^ (x36 >>> 15);
    const lineKey6 = Math.imul(seed3 + 0x6a09e667, 0xc2b2ae3d);
    const x37 = Math.imul(moved7 + lineKey6, 0xc2b2ae3d);
    const h11 = x37 ^ (x37 >>> 15);
    const x38 = Math.imul(h11, 0x2c1b3c6d);
    const xorshift11 = x38 ^ (x38 >>> 15);
    const line10 = (moved7 + 1) | 0;
    const x39 = Math.imul(line10 + lineKey6, 0xc2b2ae3d);
    const h12 = x39 ^ (x39 >>> 15);
    const x40 = Math.imul(h12, 0x2c1b3c6d);
    const xorshift12 = x40 ^ (x40 >>> 15);
    const t4 = x28 | 1;
    const s4 = (t4 - 0x800000) | 0;
    const z16 = (((s4 * s4 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w4 = (t4 + Math.imul(2, (Math.imul(3, ((z16 * z16 * 2 ** -24 + ROUND) | 0) - 466034) * s4 * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT2 = (one * t4 * 2 ** -24 + ROUND) | 0;
    const ofW2 = (one * w4 * 2 ** -24 + ROUND) | 0;
    const ofBoth2 = (ofT2 * w4 * 2 ** -24 + ROUND) | 0;
    const t5 = y12 | 1;
    const s5 = (t5 - 0x800000) | 0;
    const z17 = (((s5 * s5 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w5 = (t5 + Math.imul(2, (Math.imul(3, ((z17 * z17 * 2 ** -24 + ROUND) | 0) - 466034) * s5 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both3 = Math.imul(2, ((t5 >> 1) * w5 * 2 ** -24 + ROUND) | 0);
    const t6 = z15 | 1;
    const s6 = (t6 - 0x800000) | 0;
    const z18 = (((s6 * s6 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w6 = (t6 + Math.imul(2, (Math.imul(3, ((z18 * z18 * 2 ** -24 + ROUND) | 0) - 466034) * s6 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both4 = Math.imul(2, ((t6 >> 1) * w6 * 2 ** -24 + ROUND) | 0);
    const x41 = xorshift7 | 1;
    const x42 = xorshift8 | 1;
    const y13 = xorshift9 | 1;
    const y14 = xorshift10 | 1;
    const z19 = xorshift11 | 1;
    const z20 = xorshift12 | 1;
    const wx3 = (ofT2 - ofBoth2) | 0;
    const wx4 = (ofBoth2 - ofW2) | 0;
    const wy3 = (t5 - both3) | 0;
    const wy4 = (both3 - w5) | 0;
    const wz3 = (t6 - both4) | 0;
    const wz4 = (both4 - w6) | 0;
    const line11 = Math.imul(y13, z19);
    const hash9 = Math.imul(x41, line11);
    const at15 = (Math.imul(hash9 >>> 2, 3) >>> 27) & 30;
    const x43 = (0x77770000 << at15) >> 30;
    const y15 = (0x5f007700 << at15) >> 30;
    const z21 = (0x005f5f00 << at15) >> 30;
    const hash10 = Math.imul(x42, line11);
    const at16 = (Math.imul(hash10 >>> 2, 3) >>> 27) & 30;
    const x44 = (0x77770000 << at16) >> 30;
    const y16 = (0x5f007700 << at16) >> 30;
    const z22 = (0x005f5f00 << at16) >> 30;
    const rest2 = (one - ofW2) | 0;
    const value6 = (Math.imul(x43, wx3) + Math.imul(x44, wx4)) | 0;
    const alongY5 = (Math.imul(y15, rest2) + Math.imul(y16, ofW2)) | 0;
    const alongZ5 = (Math.imul(z21, rest2) + Math.imul(z22, ofW2)) | 0;
    const line12 = Math.imul(y13, z20);
    const hash11 = Math.imul(x41, line12);
    const at17 = (Math.imul(hash11 >>> 2, 3) >>> 27) & 30;
    const x45 = (0x77770000 << at17) >> 30;
    const y17 = (0x5f007700 << at17) >> 30;
    const z23 = (0x005f5f00 << at17) >> 30;
    const hash12 = Math.imul(x42, line12);
    const at18 = (Math.imul(hash12 >>> 2, 3) >>> 27) & 30;
    const x46 = (0x77770000 << at18) >> 30;
    const y18 = (0x5f007700 << at18) >> 30;
    const z24 = (0x005f5f00 << at18) >> 30;
    const value7 = (Math.imul(x45, wx3) + Math.imul(x46, wx4)) | 0;
    const alongY6 = (Math.imul(y17, rest2) + Math.imul(y18, ofW2)) | 0;
    const alongZ6 = (Math.imul(z23, rest2) + Math.imul(z24, ofW2)) | 0;
    const slopes4 = (((alongZ5 * wz3 * 2 ** -24 + ROUND) | 0) + ((alongZ6 * wz4 * 2 ** -24 + ROUND) | 0))
        | 0;
    const line13 = Math.imul(y14, z19);
    const hash13 = Math.imul(x41, line13);
    const at19 = (Math.imul(hash13 >>> 2, 3) >>> 27) & 30;
    const x47 = (0x77770000 << at19) >> 30;
    const y19 = (0x5f007700 << at19) >> 30;
    const z25 = (0x005f5f00 << at19) >> 30;
    const hash14 = Math.imul(x42, line13);
    const at20 = (Math.imul(hash14 >>> 2, 3) >>> 27) & 30;
    const x48 = (0x77770000 << at20) >> 30;
    const y20 = (0x5f007700 << at20) >> 30;
    const z26 = (0x005f5f00 << at20) >> 30;
    const value8 = (Math.imul(x47, wx3) + Math.imul(x48, wx4)) | 0;
    const alongY7 = (Math.imul(y19, rest2) + Math.imul(y20, ofW2)) | 0;
    const alongZ7 = (Math.imul(z25, rest2) + Math.imul(z26, ofW2)) | 0;
    const line14 = Math.imul(y14, z20);
    const hash15 = Math.imul(x41, line14);
    const at21 = (Math.imul(hash15 >>> 2, 3) >>> 27) & 30;
    const x49 = (0x77770000 << at21) >> 30;
    const y21 = (0x5f007700 << at21) >> 30;
    const z27 = (0x005f5f00 << at21) >> 30;
    const hash16 = Math.imul(x42, line14);
    const at22 = (Math.imul(hash16 >>> 2, 3) >>> 27) & 30;
    const x50 = (0x77770000 << at22) >> 30;
    const y22 = (0x5f007700 << at22) >> 30;
    const z28 = (0x005f5f00 << at22) >> 30;
    const value9 = (Math.imul(x49, wx3) + Math.imul(x50, wx4)) | 0;
    const alongY8 = (Math.imul(y21, rest2) + Math.imul(y22, ofW2)) | 0;
    const alongZ8 = (Math.imul(z27, rest2) + Math.imul(z28, ofW2)) | 0;
    const slopes5 = (((alongZ7 * wz3 * 2 ** -24 + ROUND) | 0) + ((alongZ8 * wz4 * 2 ** -24 + ROUND) | 0))
        | 0;
    const a15 = (value6 + ((((value7 - value6) | 0) * w6 * 2 ** -24 + ROUND) | 0) + slopes4) | 0;
    const a16 = (alongY5 + ((((alongY6 - alongY5) | 0) * w6 * 2 ** -24 + ROUND) | 0)) | 0;
    const b14 = (value8 + ((((value9 - value8) | 0) * w6 * 2 ** -24 + ROUND) | 0) + slopes5) | 0;
    const b15 = (alongY7 + ((((alongY8 - alongY7) | 0) * w6 * 2 ** -24 + ROUND) | 0)) | 0;
    const slopes6 = (((a16 * wy3 * 2 ** -24 + ROUND) | 0) + ((b15 * wy4 * 2 ** -24 + ROUND) | 0))
        | 0;
    const value10 = (a15 + ((((b14 - a15) | 0) * w5 * 2 ** -24 + ROUND) | 0) + slopes6) | 0;
    const a17 = value10 * (1.0 / 4194304.0);
    const a18 = (((bits(a17) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(a17) : 0;
    const floatDigits5 = (a18 << 1) === 0 ? 0 : ((a18 & 0x7fffff) + 0x800000) | 0;
    const left2 = floatDigits5 << 7;
    const digits3 = ((((left2 >>> 0) * (right >>> 0) - (Math.imul((left2 >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left2, right) >>> 0, 1);
    const floatExponent5 = (a18 >>> 23) & 255;
    const signedAs2 = a18 ^ b9;
    const exponent3 = (floatExponent5 + floatExponent2 - 156) | 0;
    const dropped3 = (digits3 >>> 0) > 0xffffff ? 8 : 0;
    const top3 = (((bits((digits3 >>> dropped3) & 0xffffff) >>> 23) & 255) - 127 + dropped3) | 0;
    const aligned3 = digits3 << ((30 - top3) & 31);
    const rounded3 = (aligned3 + 0x3f + ((aligned3 >>> 7) & 1)) >>> 7;
    const magnitude3 = ((Math.min((exponent3 + top3 - 1) >>> 0, 255) << 23) + rounded3) | 0;
    const word3 = (signedAs2 & 0x80000000) | Math.min(magnitude3 >>> 0, 0x7f7fffff);
    const normal3 = ((exponent3 + top3) | 0) > 0 ? word3 : 0;
    const a19 = digits3 === 0 ? 0 : normal3;
    const b16 = (((bits(p2) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p2) : 0;
    const larger2 = ((a19 << 1) >>> 0) > ((b16 << 1) >>> 0) ? a19 : b16;
    const smaller2 = a19 ^ b16 ^ larger2;
    const floatExponent6 = (larger2 >>> 23) & 255;
    const floatExponent7 = (smaller2 >>> 23) & 255;
    const apart2 = Math.min((floatExponent6 - floatExponent7) >>> 0, 31);
    const floatDigits6 = (smaller2 << 1) === 0 ? 0 : ((smaller2 & 0x7fffff) + 0x800000) | 0;
    const whole9 = floatDigits6 << 6;
    const moved8 = (whole9 >>> apart2)
        | Math.min((whole9 - ((whole9 >>> apart2) << apart2)) >>> 0, 1);
    const floatDigits7 = (larger2 << 1) === 0 ? 0 : ((larger2 & 0x7fffff) + 0x800000) | 0;
    const first8 = floatDigits7 << 6;
    const digits4 = ((a19 ^ b16) >>> 31) === 0 ? ((first8 + moved8) | 0) : (first8 - moved8) | 0;
    const exponent4 = (floatExponent6 - 29) | 0;
    const dropped4 = (digits4 >>> 0) > 0xffffff ? 8 : 0;
    const top4 = (((bits((digits4 >>> dropped4) & 0xffffff) >>> 23) & 255) - 127 + dropped4) | 0;
    const aligned4 = digits4 << ((30 - top4) & 31);
    const rounded4 = (aligned4 + 0x3f + ((aligned4 >>> 7) & 1)) >>> 7;
    const magnitude4 = ((Math.min((exponent4 + top4 - 1) >>> 0, 255) << 23) + rounded4) | 0;
    const word4 = (larger2 & 0x80000000) | Math.min(magnitude4 >>> 0, 0x7f7fffff);
    const normal4 = ((exponent4 + top4) | 0) > 0 ? word4 : 0;
    const floatAdd2 = digits4 === 0 ? 0 : normal4;
    const b17 = Math.imul(18, 0xd1b54a32);
    const fraction13 = (fraction2 + b17) | 0;
    const moved9 = (a3 + ((fraction13 >>> 0) < (fraction2 >>> 0) ? 1 : 0)) | 0;
    const x51 = fraction13 >>> 8;
    const b18 = Math.imul(18, 0xabc98388);
    const fraction14 = (fraction5 + b18) | 0;
    const moved10 = (a6 + ((fraction14 >>> 0) < (fraction5 >>> 0) ? 1 : 0)) | 0;
    const y23 = fraction14 >>> 8;
    const b19 = Math.imul(18, 0x8cb92ba7);
    const fraction15 = (fraction8 + b19) | 0;
    const moved11 = (a9 + ((fraction15 >>> 0) < (fraction8 >>> 0) ? 1 : 0)) | 0;
    const z29 = fraction15 >>> 8;
    const seed4 = (seed + Math.imul(18, 0x9e3779b9)) | 0;
    const lineKey7 = Math.imul(seed4 + 0x6a09e667, 0x9e3779b1);
    const x52 = Math.imul(moved9 + lineKey7, 0x9e3779b1);
    const h13 = x52 ^ (x52 >>> 15);
    const x53 = Math.imul(h13, 0x2c1b3c6d);
    const xorshift13 = x53 ^ (x53 >>> 15);
    const line15 = (moved9 + 1) | 0;
    const x54 = Math.imul(line15 + lineKey7, 0x9e3779b1);
    const h14 = x54 ^ (x54 >>> 15);
    const x55 = Math.imul(h14, 0x2c1b3c6d);
    const xorshift14 = x55 ^ (x55 >>> 15);
    const lineKey8 = Math.imul(seed4 + 0x6a09e667, 0x85ebca77);
    const x56 = Math.imul(moved10 + lineKey8, 0x85ebca77);
    const h15 = x56 ^ (x56 >>> 15);
    const x57 = Math.imul(h15, 0x2c1b3c6d);
    const xorshift15 = x57 ^ (x57 >>> 15);
    const line16 = (moved10 + 1) | 0;
    const x58 = Math.imul(line16 + lineKey8, 0x85ebca77);
    const h16 = x58 ^ (x58 >>> 15);
    const x59 = Math.imul(h16, 0x2c1b3c6d);
    const xorshift16 = x59 ^ (x59 >>> 15);
    const lineKey9 = Math.imul(seed4 + 0x6a09e667, 0xc2b2ae3d);
    const x60 = Math.imul(moved11 + lineKey9, 0xc2b2ae3d);
    const h17 = x60 ^ (x60 >>> 15);
    const x61 = Math.imul(h17, 0x2c1b3c6d);
    const xorshift17 = x61 ^ (x61 >>> 15);
    const line17 = (moved11 + 1) | 0;
    const x62 = Math.imul(line17 + lineKey9, 0xc2b2ae3d);
    const h18 = x62 ^ (x62 >>> 15);
    const x63 = Math.imul(h18, 0x2c1b3c6d);
    const xorshift18 = x63 ^ (x63 >>> 15);
    const t7 = x51 | 1;
    const s7 = (t7 - 0x800000) | 0;
    const z30 = (((s7 * s7 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w7 = (t7 + Math.imul(2, (Math.imul(3, ((z30 * z30 * 2 ** -24 + ROUND) | 0) - 466034) * s7 * 2 ** -24 + ROUND) | 0))
        | 0;
    const ofT3 = (one * t7 * 2 ** -24 + ROUND) | 0;
    const ofW3 = (one * w7 * 2 ** -24 + ROUND) | 0;
    const ofBoth3 = (ofT3 * w7 * 2 ** -24 + ROUND) | 0;
    const t8 = y23 | 1;
    const s8 = (t8 - 0x800000) | 0;
    const z31 = (((s8 * s8 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w8 = (t8 + Math.imul(2, (Math.imul(3, ((z31 * z31 * 2 ** -24 + ROUND) | 0) - 466034) * s8 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both5 = Math.imul(2, ((t8 >> 1) * w8 * 2 ** -24 + ROUND) | 0);
    const t9 = z29 | 1;
    const s9 = (t9 - 0x800000) | 0;
    const z32 = (((s9 * s9 * 2 ** -24 + ROUND) | 0) - 6990505) | 0;
    const w9 = (t9 + Math.imul(2, (Math.imul(3, ((z32 * z32 * 2 ** -24 + ROUND) | 0) - 466034) * s9 * 2 ** -24 + ROUND) | 0))
        | 0;
    const both6 = Math.imul(2, ((t9 >> 1) * w9 * 2 ** -24 + ROUND) | 0);
    const x64 = xorshift13 | 1;
    const x65 = xorshift14 | 1;
    const y24 = xorshift15 | 1;
    const y25 = xorshift16 | 1;
    const z33 = xorshift17 | 1;
    const z34 = xorshift18 | 1;
    const wx5 = (ofT3 - ofBoth3) | 0;
    const wx6 = (ofBoth3 - ofW3) | 0;
    const wy5 = (t8 - both5) | 0;
    const wy6 = (both5 - w8) | 0;
    const wz5 = (t9 - both6) | 0;
    const wz6 = (both6 - w9) | 0;
    const line18 = Math.imul(y24, z33);
    const hash17 = Math.imul(x64, line18);
    const at23 = (Math.imul(hash17 >>> 2, 3) >>> 27) & 30;
    const x66 = (0x77770000 << at23) >> 30;
    const y26 = (0x5f007700 << at23) >> 30;
    const z35 = (0x005f5f00 << at23) >> 30;
    const hash18 = Math.imul(x65, line18);
    const at24 = (Math.imul(hash18 >>> 2, 3) >>> 27) & 30;
    const x67 = (0x77770000 << at24) >> 30;
    const y27 = (0x5f007700 << at24) >> 30;
    const z36 = (0x005f5f00 << at24) >> 30;
    const rest3 = (one - ofW3) | 0;
    const value11 = (Math.imul(x66, wx5) + Math.imul(x67, wx6)) | 0;
    const alongY9 = (Math.imul(y26, rest3) + Math.imul(y27, ofW3)) | 0;
    const alongZ9 = (Math.imul(z35, rest3) + Math.imul(z36, ofW3)) | 0;
    const line19 = Math.imul(y24, z34);
    const hash19 = Math.imul(x64, line19);
    const at25 = (Math.imul(hash19 >>> 2, 3) >>> 27) & 30;
    const x68 = (0x77770000 << at25) >> 30;
    const y28 = (0x5f007700 << at25) >> 30;
    const z37 = (0x005f5f00 << at25) >> 30;
    const hash20 = Math.imul(x65, line19);
    const at26 = (Math.imul(hash20 >>> 2, 3) >>> 27) & 30;
    const x69 = (0x77770000 << at26) >> 30;
    const y29 = (0x5f007700 << at26) >> 30;
    const z38 = (0x005f5f00 << at26) >> 30;
    const value12 = (Math.imul(x68, wx5) + Math.imul(x69, wx6)) | 0;
    const alongY10 = (Math.imul(y28, rest3) + Math.imul(y29, ofW3)) | 0;
    const alongZ10 = (Math.imul(z37, rest3) + Math.imul(z38, ofW3)) | 0;
    const slopes7 = (((alongZ9 * wz5 * 2 ** -24 + ROUND) | 0) + ((alongZ10 * wz6 * 2 ** -24 + ROUND) | 0))
        | 0;
    const line20 = Math.imul(y25, z33);
    const hash21 = Math.imul(x64, line20);
    const at27 = (Math.imul(hash21 >>> 2, 3) >>> 27) & 30;
    const x70 = (0x77770000 << at27) >> 30;
    const y30 = (0x5f007700 << at27) >> 30;
    const z39 = (0x005f5f00 << at27) >> 30;
    const hash22 = Math.imul(x65, line20);
    const at28 = (Math.imul(hash22 >>> 2, 3) >>> 27) & 30;
    const x71 = (0x77770000 << at28) >> 30;
    const y31 = (0x5f007700 << at28) >> 30;
    const z40 = (0x005f5f00 << at28) >> 30;
    const value13 = (Math.imul(x70, wx5) + Math.imul(x71, wx6)) | 0;
    const alongY11 = (Math.imul(y30, rest3) + Math.imul(y31, ofW3)) | 0;
    const alongZ11 = (Math.imul(z39, rest3) + Math.imul(z40, ofW3)) | 0;
    const line21 = Math.imul(y25, z34);
    const hash23 = Math.imul(x64, line21);
    const at29 = (Math.imul(hash23 >>> 2, 3) >>> 27) & 30;
    const x72 = (0x77770000 << at29) >> 30;
    const y32 = (0x5f007700 << at29) >> 30;
    const z41 = (0x005f5f00 << at29) >> 30;
    const hash24 = Math.imul(x65, line21);
    const at30 = (Math.imul(hash24 >>> 2, 3) >>> 27) & 30;
    const x73 = (0x77770000 << at30) >> 30;
    const y33 = (0x5f007700 << at30) >> 30;
    const z42 = (0x005f5f00 << at30) >> 30;
    const value14 = (Math.imul(x72, wx5) + Math.imul(x73, wx6)) | 0;
    const alongY12 = (Math.imul(y32, rest3) + Math.imul(y33, ofW3)) | 0;
    const alongZ12 = (Math.imul(z41, rest3) + Math.imul(z42, ofW3)) | 0;
    const slopes8 = (((alongZ11 * wz5 * 2 ** -24 + ROUND) | 0) + ((alongZ12 * wz6 * 2 ** -24 + ROUND) | 0))
        | 0;
    const a20 = (value11 + ((((value12 - value11) | 0) * w9 * 2 ** -24 + ROUND) | 0) + slopes7) | 0;
    const a21 = (alongY9 + ((((alongY10 - alongY9) | 0) * w9 * 2 ** -24 + ROUND) | 0)) | 0;
    const b20 = (value13 + ((((value14 - value13) | 0) * w9 * 2 ** -24 + ROUND) | 0) + slopes8) | 0;
    const b21 = (alongY11 + ((((alongY12 - alongY11) | 0) * w9 * 2 ** -24 + ROUND) | 0)) | 0;
    const slopes9 = (((a21 * wy5 * 2 ** -24 + ROUND) | 0) + ((b21 * wy6 * 2 ** -24 + ROUND) | 0))
        | 0;
    const value15 = (a20 + ((((b20 - a20) | 0) * w8 * 2 ** -24 + ROUND) | 0) + slopes9) | 0;
    const a22 = value15 * (1.0 / 4194304.0);
    const a23 = (((bits(a22) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(a22) : 0;
    const floatDigits8 = (a23 << 1) === 0 ? 0 : ((a23 & 0x7fffff) + 0x800000) | 0;
    const left3 = floatDigits8 << 7;
    const digits5 = ((((left3 >>> 0) * (right >>> 0) - (Math.imul((left3 >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left3, right) >>> 0, 1);
    const floatExponent8 = (a23 >>> 23) & 255;
    const signedAs3 = a23 ^ b9;
    const exponent5 = (floatExponent8 + floatExponent2 - 156) | 0;
    const dropped5 = (digits5 >>> 0) > 0xffffff ? 8 : 0;
    const top5 = (((bits((digits5 >>> dropped5) & 0xffffff) >>> 23) & 255) - 127 + dropped5) | 0;
    const aligned5 = digits5 << ((30 - top5) & 31);
    const rounded5 = (aligned5 + 0x3f + ((aligned5 >>> 7) & 1)) >>> 7;
    const magnitude5 = ((Math.min((exponent5 + top5 - 1) >>> 0, 255) << 23) + rounded5) | 0;
    const word5 = (signedAs3 & 0x80000000) | Math.min(magnitude5 >>> 0, 0x7f7fffff);
    const normal5 = ((exponent5 + top5) | 0) > 0 ? word5 : 0;
    const a24 = digits5 === 0 ? 0 : normal5;
    const b22 = (((bits(p3) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(p3) : 0;
    const larger3 = ((a24 << 1) >>> 0) > ((b22 << 1) >>> 0) ? a24 : b22;
    const smaller3 = a24 ^ b22 ^ larger3;
    const floatExponent9 = (larger3 >>> 23) & 255;
    const floatExponent10 = (smaller3 >>> 23) & 255;
    const apart3 = Math.min((floatExponent9 - floatExponent10) >>> 0, 31);
    const floatDigits9 = (smaller3 << 1) === 0 ? 0 : ((smaller3 & 0x7fffff) + 0x800000) | 0;
    const whole10 = floatDigits9 << 6;
    const moved12 = (whole10 >>> apart3)
        | Math.min((whole10 - ((whole10 >>> apart3) << apart3)) >>> 0, 1);
    const floatDigits10 = (larger3 << 1) === 0 ? 0 : ((larger3 & 0x7fffff) + 0x800000) | 0;
    const first9 = floatDigits10 << 6;
    const digits6 = ((a24 ^ b22) >>> 31) === 0 ? ((first9 + moved12) | 0) : (first9 - moved12) | 0;
    const exponent6 = (floatExponent9 - 29) | 0;
    const dropped6 = (digits6 >>> 0) > 0xffffff ? 8 : 0;
    const top6 = (((bits((digits6 >>> dropped6) & 0xffffff) >>> 23) & 255) - 127 + dropped6) | 0;
    const aligned6 = digits6 << ((30 - top6) & 31);
    const rounded6 = (aligned6 + 0x3f + ((aligned6 >>> 7) & 1)) >>> 7;
    const magnitude6 = ((Math.min((exponent6 + top6 - 1) >>> 0, 255) << 23) + rounded6) | 0;
    const word6 = (larger3 & 0x80000000) | Math.min(magnitude6 >>> 0, 0x7f7fffff);
    const normal6 = ((exponent6 + top6) | 0) > 0 ? word6 : 0;
    const floatAdd3 = digits6 === 0 ? 0 : normal6;
    floats[0] = fromBits(floatAdd >>> 0);
    floats[1] = fromBits(floatAdd2 >>> 0);
    floats[2] = fromBits(floatAdd3 >>> 0);
}

function betweenSteps() {
    const h = words[0];
    const low = words[1];
    const high = words[2];
    const count = (high - low + 1) | 0;
    const offset = count === 0 ? h : (((h >>> 0) * (count >>> 0) - (Math.imul((h >>> 0), (count >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    words[0] = high < low ? low : (low + offset) | 0;
}

function toRangeSteps() {
    const h = words[0];
    const low = floats[1];
    const high = floats[2];
    const start = (((bits(low) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(low) : 0;
    const end = (((bits(high) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(high) : 0;
    const b = start ^ 0x80000000;
    const larger = ((end << 1) >>> 0) > ((b << 1) >>> 0) ? end : b;
    const smaller = end ^ b ^ larger;
    const floatExponent = (larger >>> 23) & 255;
    const floatExponent2 = (smaller >>> 23) & 255;
    const apart = Math.min((floatExponent - floatExponent2) >>> 0, 31);
    const floatDigits = (smaller << 1) === 0 ? 0 : ((smaller & 0x7fffff) + 0x800000) | 0;
    const whole = floatDigits << 6;
    const moved = (whole >>> apart) | Math.min((whole - ((whole >>> apart) << apart)) >>> 0, 1);
    const floatDigits2 = (larger << 1) === 0 ? 0 : ((larger & 0x7fffff) + 0x800000) | 0;
    const first = floatDigits2 << 6;
    const digits = ((end ^ b) >>> 31) === 0 ? ((first + moved) | 0) : (first - moved) | 0;
    const exponent = (floatExponent - 29) | 0;
    const dropped = (digits >>> 0) > 0xffffff ? 8 : 0;
    const top = (((bits((digits >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const aligned = digits << ((30 - top) & 31);
    const rounded = (aligned + 0x3f + ((aligned >>> 7) & 1)) >>> 7;
    const magnitude = ((Math.min((exponent + top - 1) >>> 0, 255) << 23) + rounded) | 0;
    const word = (larger & 0x80000000) | Math.min(magnitude >>> 0, 0x7f7fffff);
    const normal = ((exponent + top) | 0) > 0 ? word : 0;
    const width = digits === 0 ? 0 : normal;
    const toUnit = (h >>> 8) * (1.0 / 16777216.0);
    const a = bits(toUnit);
    const floatDigits3 = (a << 1) === 0 ? 0 : ((a & 0x7fffff) + 0x800000) | 0;
    const left = floatDigits3 << 7;
    const floatDigits4 = (width << 1) === 0 ? 0 : ((width & 0x7fffff) + 0x800000) | 0;
    const right = floatDigits4 << 8;
    const digits2 = ((((left >>> 0) * (right >>> 0) - (Math.imul((left >>> 0), (right >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        | Math.min(Math.imul(left, right) >>> 0, 1);
    const floatExponent3 = (a >>> 23) & 255;
    const floatExponent4 = (width >>> 23) & 255;
    const signedAs = a ^ width;
    const exponent2 = (floatExponent3 + floatExponent4 - 156) | 0;
    const dropped2 = (digits2 >>> 0) > 0xffffff ? 8 : 0;
    const top2 = (((bits((digits2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const aligned2 = digits2 << ((30 - top2) & 31);
    const rounded2 = (aligned2 + 0x3f + ((aligned2 >>> 7) & 1)) >>> 7;
    const magnitude2 = ((Math.min((exponent2 + top2 - 1) >>> 0, 255) << 23) + rounded2) | 0;
    const word2 = (signedAs & 0x80000000) | Math.min(magnitude2 >>> 0, 0x7f7fffff);
    const normal2 = ((exponent2 + top2) | 0) > 0 ? word2 : 0;
    const b2 = digits2 === 0 ? 0 : normal2;
    const larger2 = ((start << 1) >>> 0) > ((b2 << 1) >>> 0) ? start : b2;
    const smaller2 = start ^ b2 ^ larger2;
    const floatExponent5 = (larger2 >>> 23) & 255;
    const floatExponent6 = (smaller2 >>> 23) & 255;
    const apart2 = Math.min((floatExponent5 - floatExponent6) >>> 0, 31);
    const floatDigits5 = (smaller2 << 1) === 0 ? 0 : ((smaller2 & 0x7fffff) + 0x800000) | 0;
    const whole2 = floatDigits5 << 6;
    const moved2 = (whole2 >>> apart2)
        | Math.min((whole2 - ((whole2 >>> apart2) << apart2)) >>> 0, 1);
    const floatDigits6 = (larger2 << 1) === 0 ? 0 : ((larger2 & 0x7fffff) + 0x800000) | 0;
    const first2 = floatDigits6 << 6;
    const digits3 = ((start ^ b2) >>> 31) === 0 ? ((first2 + moved2) | 0) : (first2 - moved2) | 0;
    const exponent3 = (floatExponent5 - 29) | 0;
    const dropped3 = (digits3 >>> 0) > 0xffffff ? 8 : 0;
    const top3 = (((bits((digits3 >>> dropped3) & 0xffffff) >>> 23) & 255) - 127 + dropped3) | 0;
    const aligned3 = digits3 << ((30 - top3) & 31);
    const rounded3 = (aligned3 + 0x3f + ((aligned3 >>> 7) & 1)) >>> 7;
    const magnitude3 = ((Math.min((exponent3 + top3 - 1) >>> 0, 255) << 23) + rounded3) | 0;
    const word3 = (larger2 & 0x80000000) | Math.min(magnitude3 >>> 0, 0x7f7fffff);
    const normal3 = ((exponent3 + top3) | 0) > 0 ? word3 : 0;
    let value = digits3 === 0 ? 0 : normal3;
    if (width === 0x7f7fffff) {
        const b3 = (((bits(toUnit) & 0x7fffffff) - 0x800000) >>> 0) < 0x7f000000 ? bits(toUnit) : 0;
        const b4 = b3 ^ 0x80000000;
        const larger3 = ((0x3f800000 << 1) >>> 0) > ((b4 << 1) >>> 0) ? 0x3f800000 : b4;
        const smaller3 = 0x3f800000 ^ b4 ^ larger3;
        const floatExponent7 = (larger3 >>> 23) & 255;
        const floatExponent8 = (smaller3 >>> 23) & 255;
        const apart3 = Math.min((floatExponent7 - floatExponent8) >>> 0, 31);
        const floatDigits7 = (smaller3 << 1) === 0 ? 0 : ((smaller3 & 0x7fffff) + 0x800000) | 0;
        const whole3 = floatDigits7 << 6;
        const moved3 = (whole3 >>> apart3)
            | Math.min((whole3 - ((whole3 >>> apart3) << apart3)) >>> 0, 1);
        const floatDigits8 = (larger3 << 1) === 0 ? 0 : ((larger3 & 0x7fffff) + 0x800000) | 0;
        const first3 = floatDigits8 << 6;
        const digits4 = ((0x3f800000 ^ b4) >>> 31) === 0 ? ((first3 + moved3) | 0) : (first3 - moved3) | 0;
        const exponent4 = (floatExponent7 - 29) | 0;
        const dropped4 = (digits4 >>> 0) > 0xffffff ? 8 : 0;
        const top4 = (((bits((digits4 >>> dropped4) & 0xffffff) >>> 23) & 255) - 127 + dropped4)
            | 0;
        const aligned4 = digits4 << ((30 - top4) & 31);
        const rounded4 = (aligned4 + 0x3f + ((aligned4 >>> 7) & 1)) >>> 7;
        const magnitude4 = ((Math.min((exponent4 + top4 - 1) >>> 0, 255) << 23) + rounded4) | 0;
        const word4 = (larger3 & 0x80000000) | Math.min(magnitude4 >>> 0, 0x7f7fffff);
        const normal4 = ((exponent4 + top4) | 0) > 0 ? word4 : 0;
        const b5 = digits4 === 0 ? 0 : normal4;
        const floatDigits9 = (start << 1) === 0 ? 0 : ((start & 0x7fffff) + 0x800000) | 0;
        const left2 = floatDigits9 << 7;
        const floatDigits10 = (b5 << 1) === 0 ? 0 : ((b5 & 0x7fffff) + 0x800000) | 0;
        const right2 = floatDigits10 << 8;
        const digits5 = ((((left2 >>> 0) * (right2 >>> 0) - (Math.imul((left2 >>> 0), (right2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
            | Math.min(Math.imul(left2, right2) >>> 0, 1);
        const floatExponent9 = (start >>> 23) & 255;
        const floatExponent10 = (b5 >>> 23) & 255;
        const signedAs2 = start ^ b5;
        const exponent5 = (floatExponent9 + floatExponent10 - 156) | 0;
        const dropped5 = (digits5 >>> 0) > 0xffffff ? 8 : 0;
        const top5 = (((bits((digits5 >>> dropped5) & 0xffffff) >>> 23) & 255) - 127 + dropped5)
            | 0;
        const aligned5 = digits5 << ((30 - top5) & 31);
        const rounded5 = (aligned5 + 0x3f + ((aligned5 >>> 7) & 1)) >>> 7;
        const magnitude5 = ((Math.min((exponent5 + top5 - 1) >>> 0, 255) << 23) + rounded5) | 0;
        const word5 = (signedAs2 & 0x80000000) | Math.min(magnitude5 >>> 0, 0x7f7fffff);
        const normal5 = ((exponent5 + top5) | 0) > 0 ? word5 : 0;
        const ofA = digits5 === 0 ? 0 : normal5;
        const floatDigits11 = (end << 1) === 0 ? 0 : ((end & 0x7fffff) + 0x800000) | 0;
        const left3 = floatDigits11 << 7;
        const floatDigits12 = (b3 << 1) === 0 ? 0 : ((b3 & 0x7fffff) + 0x800000) | 0;
        const right3 = floatDigits12 << 8;
        const digits6 = ((((left3 >>> 0) * (right3 >>> 0) - (Math.imul((left3 >>> 0), (right3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
            | Math.min(Math.imul(left3, right3) >>> 0, 1);
        const floatExponent11 = (end >>> 23) & 255;
        const floatExponent12 = (b3 >>> 23) & 255;
        const signedAs3 = end ^ b3;
        const exponent6 = (floatExponent11 + floatExponent12 - 156) | 0;
        const dropped6 = (digits6 >>> 0) > 0xffffff ? 8 : 0;
        const top6 = (((bits((digits6 >>> dropped6) & 0xffffff) >>> 23) & 255) - 127 + dropped6)
            | 0;
        const aligned6 = digits6 << ((30 - top6) & 31);
        const rounded6 = (aligned6 + 0x3f + ((aligned6 >>> 7) & 1)) >>> 7;
        const magnitude6 = ((Math.min((exponent6 + top6 - 1) >>> 0, 255) << 23) + rounded6) | 0;
        const word6 = (signedAs3 & 0x80000000) | Math.min(magnitude6 >>> 0, 0x7f7fffff);
        const normal6 = ((exponent6 + top6) | 0) > 0 ? word6 : 0;
        const b6 = digits6 === 0 ? 0 : normal6;
        const larger4 = ((ofA << 1) >>> 0) > ((b6 << 1) >>> 0) ? ofA : b6;
        const smaller4 = ofA ^ b6 ^ larger4;
        const floatExponent13 = (larger4 >>> 23) & 255;
        const floatExponent14 = (smaller4 >>> 23) & 255;
        const apart4 = Math.min((floatExponent13 - floatExponent14) >>> 0, 31);
        const floatDigits13 = (smaller4 << 1) === 0 ? 0 : ((smaller4 & 0x7fffff) + 0x800000) | 0;
        const whole4 = floatDigits13 << 6;
        const moved4 = (whole4 >>> apart4)
            | Math.min((whole4 - ((whole4 >>> apart4) << apart4)) >>> 0, 1);
        const floatDigits14 = (larger4 << 1) === 0 ? 0 : ((larger4 & 0x7fffff) + 0x800000) | 0;
        const first4 = floatDigits14 << 6;
        const digits7 = ((ofA ^ b6) >>> 31) === 0 ? ((first4 + moved4) | 0) : (first4 - moved4) | 0;
        const exponent7 = (floatExponent13 - 29) | 0;
        const dropped7 = (digits7 >>> 0) > 0xffffff ? 8 : 0;
        const top7 = (((bits((digits7 >>> dropped7) & 0xffffff) >>> 23) & 255) - 127 + dropped7)
            | 0;
        const aligned7 = digits7 << ((30 - top7) & 31);
        const rounded7 = (aligned7 + 0x3f + ((aligned7 >>> 7) & 1)) >>> 7;
        const magnitude7 = ((Math.min((exponent7 + top7 - 1) >>> 0, 255) << 23) + rounded7) | 0;
        const word7 = (larger4 & 0x80000000) | Math.min(magnitude7 >>> 0, 0x7f7fffff);
        const normal7 = ((exponent7 + top7) | 0) > 0 ? word7 : 0;
        const floatAdd = digits7 === 0 ? 0 : normal7;
        const mix = fromBits(floatAdd >>> 0);
        value = bits(mix);
    }
    const a2 = value;
    const size = a2 & 0x7fffffff;
    const floatRank = (a2 >>> 31) === 0 ? size : -size | 0;
    const size2 = end & 0x7fffffff;
    const floatRank2 = (end >>> 31) === 0 ? size2 : -size2 | 0;
    const nearerZero = (end >>> 0) > 0x800000 ? ((end - 1) | 0) : 0;
    const inside = floatRank < floatRank2 ? value : end > 0 ? nearerZero : Math.max((end + 1) >>> 0, 0x80800000) | 0;
    const size3 = start & 0x7fffffff;
    const floatRank3 = (start >>> 31) === 0 ? size3 : -size3 | 0;
    floats[0] = fromBits((floatRank3 < floatRank2 ? inside : start) >>> 0);
}

function chanceSteps() {
    const h = words[0];
    const probability = floats[1];
    const halvings = (126 - (bits(probability) >>> 23)) | 0;
    const fraction = (((bits(probability) << 8) | 0x80000000) >>> Math.min(halvings >>> 0, 31)) | 0;
    const end = ((bits(probability) - 0x3f800000) >>> 0) <= 0x40000000 ? (0xffffffff | 0) : 0;
    const fromUnit = (halvings >>> 0) < 32 ? fraction : end;
    words[0] = (Math.min(h >>> 0, 0xfffffffe) >>> 0) < (fromUnit >>> 0) ? 1 : 0;
}

function aliasSlotSteps() {
    const h = words[0];
    const count = words[1];
    words[0] = (((h >>> 0) * (count >>> 0) - (Math.imul((h >>> 0), (count >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
}

function aliasPickSteps() {
    const h = words[0];
    const count = words[1];
    const entry = words[2];
    const entry2 = words[3];
    words[0] = (Math.imul(h, count) >>> 0) < (entry >>> 0) ? ((((h >>> 0) * (count >>> 0) - (Math.imul((h >>> 0), (count >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) : entry2;
}

function toNormalSteps() {
    const h = words[0];
    const odds = ((h ^ (h >> 31)) << 1) | 1;
    const dropped = (odds >>> 0) > 0xffffff ? 8 : 0;
    const topBit = (((bits((odds >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const top = topBit & 31;
    const afterTopBit = (odds << (31 - top)) << 1;
    const t = afterTopBit & 0xfffffc00;
    const low = NORMAL_PIECES[Math.imul(Math.imul(2, top), 4)];
    const low2 = NORMAL_PIECES[(Math.imul(Math.imul(2, top), 4) + 1) | 0];
    const low3 = NORMAL_PIECES[(Math.imul(Math.imul(2, top), 4) + 2) | 0];
    const low4 = NORMAL_PIECES[(Math.imul(Math.imul(2, top), 4) + 3) | 0];
    const high = NORMAL_PIECES[Math.imul(Math.imul(2, top) + 1, 4)];
    const high2 = NORMAL_PIECES[(Math.imul(Math.imul(2, top) + 1, 4) + 1) | 0];
    const high3 = NORMAL_PIECES[(Math.imul(Math.imul(2, top) + 1, 4) + 2) | 0];
    const high4 = NORMAL_PIECES[(Math.imul(Math.imul(2, top) + 1, 4) + 3) | 0];
    const operand = (high3 - ((((t >>> 0) * (high4 >>> 0) - (Math.imul((t >>> 0), (high4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    let sum = (high2 - ((((t >>> 0) * (operand >>> 0) - (Math.imul((t >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = sum;
    const operand3 = (high - ((((t >>> 0) * (operand2 >>> 0) - (Math.imul((t >>> 0), (operand2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    sum = (low4 - ((((t >>> 0) * (operand3 >>> 0) - (Math.imul((t >>> 0), (operand3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand4 = sum;
    const operand5 = (low3 - ((((t >>> 0) * (operand4 >>> 0) - (Math.imul((t >>> 0), (operand4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand6 = (low2 - ((((t >>> 0) * (operand5 >>> 0) - (Math.imul((t >>> 0), (operand5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    sum = (low - ((((t >>> 0) * (operand6 >>> 0) - (Math.imul((t >>> 0), (operand6 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const size = Math.max((sum + 128) >>> 8, 1);
    const steps = (h >>> 31) === 0 ? (-size | 0) : size;
    floats[0] = steps * (1.0 / 2097152.0);
}

function toExponentialSteps() {
    const h = words[0];
    const odds = ~h | 1;
    const dropped = (odds >>> 0) > 0xffffff ? 8 : 0;
    const topBit = (((bits((odds >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const top = topBit & 31;
    const afterTopBit = (odds << (31 - top)) << 1;
    const t = afterTopBit & 0xfffffe00;
    const operand = (0x02f7aa53 - ((((t >>> 0) * 0x007af74b - (Math.imul((t >>> 0), 0x007af74b) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    let sum = (0x0896a765 - ((((t >>> 0) * (operand >>> 0) - (Math.imul((t >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = sum;
    const operand3 = (0x10283f31 - ((((t >>> 0) * (operand2 >>> 0) - (Math.imul((t >>> 0), (operand2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    sum = (0x17bee4bd - ((((t >>> 0) * (operand3 >>> 0) - (Math.imul((t >>> 0), (operand3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand4 = sum;
    const operand5 = (0x1f957bf5 - ((((t >>> 0) * (operand4 >>> 0) - (Math.imul((t >>> 0), (operand4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    sum = (0x2a9d22a5 - ((((t >>> 0) * (operand5 >>> 0) - (Math.imul((t >>> 0), (operand5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand6 = sum;
    const operand7 = (0x3fff30de - ((((t >>> 0) * (operand6 >>> 0) - (Math.imul((t >>> 0), (operand6 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand8 = (0x7ffffc40 - ((((t >>> 0) * (operand7 >>> 0) - (Math.imul((t >>> 0), (operand7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    sum = (((t >>> 0) * (operand8 >>> 0) - (Math.imul((t >>> 0), (operand8 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const wait = (Math.imul(32 - top, 0x058b90c0) - (sum >>> 4)) | 0;
    const dropped2 = (wait >>> 0) > 0xffffff ? 8 : 0;
    const topBit2 = (((bits((wait >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const spare = (Math.max(topBit2 & 31, 23) - 23) | 0;
    floats[0] = ((wait >>> spare) >>> 0) * fromBits(((100 + spare) << 23) >>> 0);
}

function toTriangularSteps() {
    const h = words[0];
    const n = ((h ^ (h >> 31)) << 1) | 1;
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const topBit = (((bits((n >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const shift = (31 - topBit) & 30;
    const m = n << shift;
    const operand = (0xd23d70a4 - ((((m >>> 0) * 0x68ded289 - (Math.imul((m >>> 0), 0x68ded289) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const guess = (0xaae147ae - ((((m >>> 0) * (operand >>> 0) - (Math.imul((m >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = (((m >>> 0) * (guess >>> 0) - (Math.imul((m >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand3 = (0xc0000000 - (((((operand2 >>> 0) * (guess >>> 0) - (Math.imul((operand2 >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y = ((((guess >>> 0) * (operand3 >>> 0) - (Math.imul((guess >>> 0), (operand3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand4 = (((m >>> 0) * (y >>> 0) - (Math.imul((m >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand5 = (0xc0000000 - (((((operand4 >>> 0) * (y >>> 0) - (Math.imul((operand4 >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y2 = ((((y >>> 0) * (operand5 >>> 0) - (Math.imul((y >>> 0), (operand5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand6 = (((m >>> 0) * (y2 >>> 0) - (Math.imul((m >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand7 = (0xc0000000 - (((((operand6 >>> 0) * (y2 >>> 0) - (Math.imul((operand6 >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y3 = ((((y2 >>> 0) * (operand7 >>> 0) - (Math.imul((y2 >>> 0), (operand7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const root = (((((m >>> 0) * (y3 >>> 0) - (Math.imul((m >>> 0), (y3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) + 4)
        >>> (4 + (shift >> 1));
    const fractionRoot = (root - (((n << 20) - Math.imul(root, root)) >>> 31)) | 0;
    const size = (0x1000000 - (fractionRoot >>> 2)) | 0;
    const steps = (h >>> 31) === 0 ? (-size | 0) : size;
    floats[0] = steps * (1.0 / 16777216.0);
}

function toCircleSteps() {
    const h = words[0];
    const phase = (h + 0x40000000) | 0;
    const within = phase & 0x7fffffff;
    const t = Math.min(Math.min(within, (0x80000000 - within) >>> 0), 0x3fffffff) << 2;
    const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand = (0x00992b6b - ((((square >>> 0) * 0x0004f858 - (Math.imul((square >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner = (0x0a334a39 - ((((square >>> 0) * (operand >>> 0) - (Math.imul((square >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = (0x52aef1c8 - ((((square >>> 0) * (inner >>> 0) - (Math.imul((square >>> 0), (inner >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer = (0xc90fdaa2 - ((((square >>> 0) * (operand2 >>> 0) - (Math.imul((square >>> 0), (operand2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand3 = (((outer >>> 0) * (t >>> 0) - (Math.imul((outer >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size = (((operand3 >>> 0) * 0x80000000 - (Math.imul((operand3 >>> 0), 0x80000000) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps = (size + 32) >>> 6;
    const whole = (phase >>> 31) === 0 ? steps : -steps | 0;
    const within2 = h & 0x7fffffff;
    const t2 = Math.min(Math.min(within2, (0x80000000 - within2) >>> 0), 0x3fffffff) << 2;
    const square2 = (((t2 >>> 0) * (t2 >>> 0) - (Math.imul((t2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand4 = (0x00992b6b - ((((square2 >>> 0) * 0x0004f858 - (Math.imul((square2 >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner2 = (0x0a334a39 - ((((square2 >>> 0) * (operand4 >>> 0) - (Math.imul((square2 >>> 0), (operand4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand5 = (0x52aef1c8 - ((((square2 >>> 0) * (inner2 >>> 0) - (Math.imul((square2 >>> 0), (inner2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer2 = (0xc90fdaa2 - ((((square2 >>> 0) * (operand5 >>> 0) - (Math.imul((square2 >>> 0), (operand5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand6 = (((outer2 >>> 0) * (t2 >>> 0) - (Math.imul((outer2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size2 = (((operand6 >>> 0) * 0x80000000 - (Math.imul((operand6 >>> 0), 0x80000000) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps2 = (size2 + 32) >>> 6;
    const whole2 = (h >>> 31) === 0 ? steps2 : -steps2 | 0;
    floats[0] = whole * (1.0 / 16777216.0);
    floats[1] = whole2 * (1.0 / 16777216.0);
}

function toDiscSteps() {
    const a = words[0];
    const b = words[1];
    const n = b | 1;
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const topBit = (((bits((n >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const shift = (31 - topBit) & 30;
    const m = n << shift;
    const operand = (0xd23d70a4 - ((((m >>> 0) * 0x68ded289 - (Math.imul((m >>> 0), 0x68ded289) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const guess = (0xaae147ae - ((((m >>> 0) * (operand >>> 0) - (Math.imul((m >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = (((m >>> 0) * (guess >>> 0) - (Math.imul((m >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand3 = (0xc0000000 - (((((operand2 >>> 0) * (guess >>> 0) - (Math.imul((operand2 >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y = ((((guess >>> 0) * (operand3 >>> 0) - (Math.imul((guess >>> 0), (operand3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand4 = (((m >>> 0) * (y >>> 0) - (Math.imul((m >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand5 = (0xc0000000 - (((((operand4 >>> 0) * (y >>> 0) - (Math.imul((operand4 >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y2 = ((((y >>> 0) * (operand5 >>> 0) - (Math.imul((y >>> 0), (operand5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand6 = (((m >>> 0) * (y2 >>> 0) - (Math.imul((m >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand7 = (0xc0000000 - (((((operand6 >>> 0) * (y2 >>> 0) - (Math.imul((operand6 >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y3 = ((((y2 >>> 0) * (operand7 >>> 0) - (Math.imul((y2 >>> 0), (operand7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const root = (((((m >>> 0) * (y3 >>> 0) - (Math.imul((m >>> 0), (y3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) + 4)
        >>> (4 + (shift >> 1));
    const fractionRoot = (root - (((n << 20) - Math.imul(root, root)) >>> 31)) | 0;
    const radius = Math.min((fractionRoot << 5) >>> 0, 0x7fffff00);
    const phase = (a + 0x40000000) | 0;
    const within = phase & 0x7fffffff;
    const t = Math.min(Math.min(within, (0x80000000 - within) >>> 0), 0x3fffffff) << 2;
    const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand8 = (0x00992b6b - ((((square >>> 0) * 0x0004f858 - (Math.imul((square >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner = (0x0a334a39 - ((((square >>> 0) * (operand8 >>> 0) - (Math.imul((square >>> 0), (operand8 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand9 = (0x52aef1c8 - ((((square >>> 0) * (inner >>> 0) - (Math.imul((square >>> 0), (inner >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer = (0xc90fdaa2 - ((((square >>> 0) * (operand9 >>> 0) - (Math.imul((square >>> 0), (operand9 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand10 = (((outer >>> 0) * (t >>> 0) - (Math.imul((outer >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size = (((operand10 >>> 0) * radius - (Math.imul((operand10 >>> 0), radius) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps = (size + 32) >>> 6;
    const whole = (phase >>> 31) === 0 ? steps : -steps | 0;
    const within2 = a & 0x7fffffff;
    const t2 = Math.min(Math.min(within2, (0x80000000 - within2) >>> 0), 0x3fffffff) << 2;
    const square2 = (((t2 >>> 0) * (t2 >>> 0) - (Math.imul((t2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand11 = (0x00992b6b - ((((square2 >>> 0) * 0x0004f858 - (Math.imul((square2 >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner2 = (0x0a334a39 - ((((square2 >>> 0) * (operand11 >>> 0) - (Math.imul((square2 >>> 0), (operand11 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand12 = (0x52aef1c8 - ((((square2 >>> 0) * (inner2 >>> 0) - (Math.imul((square2 >>> 0), (inner2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer2 = (0xc90fdaa2 - ((((square2 >>> 0) * (operand12 >>> 0) - (Math.imul((square2 >>> 0), (operand12 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand13 = (((outer2 >>> 0) * (t2 >>> 0) - (Math.imul((outer2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size2 = (((operand13 >>> 0) * radius - (Math.imul((operand13 >>> 0), radius) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps2 = (size2 + 32) >>> 6;
    const whole2 = (a >>> 31) === 0 ? steps2 : -steps2 | 0;
    floats[0] = whole * (1.0 / 16777216.0);
    floats[1] = whole2 * (1.0 / 16777216.0);
}

function toSphereSteps() {
    const a = words[0];
    const b = words[1];
    const v = b | 1;
    const rest = (0 - v) | 0;
    const n = ((((v >>> 0) * (rest >>> 0) - (Math.imul((v >>> 0), (rest >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const topBit = (((bits((n >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const shift = (31 - topBit) & 30;
    const m = n << shift;
    const operand = (0xd23d70a4 - ((((m >>> 0) * 0x68ded289 - (Math.imul((m >>> 0), 0x68ded289) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const guess = (0xaae147ae - ((((m >>> 0) * (operand >>> 0) - (Math.imul((m >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = (((m >>> 0) * (guess >>> 0) - (Math.imul((m >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand3 = (0xc0000000 - (((((operand2 >>> 0) * (guess >>> 0) - (Math.imul((operand2 >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y = ((((guess >>> 0) * (operand3 >>> 0) - (Math.imul((guess >>> 0), (operand3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand4 = (((m >>> 0) * (y >>> 0) - (Math.imul((m >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand5 = (0xc0000000 - (((((operand4 >>> 0) * (y >>> 0) - (Math.imul((operand4 >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y2 = ((((y >>> 0) * (operand5 >>> 0) - (Math.imul((y >>> 0), (operand5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand6 = (((m >>> 0) * (y2 >>> 0) - (Math.imul((m >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand7 = (0xc0000000 - (((((operand6 >>> 0) * (y2 >>> 0) - (Math.imul((operand6 >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y3 = ((((y2 >>> 0) * (operand7 >>> 0) - (Math.imul((y2 >>> 0), (operand7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const root = (((((m >>> 0) * (y3 >>> 0) - (Math.imul((m >>> 0), (y3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) + 4)
        >>> (4 + (shift >> 1));
    const fractionRoot = (root - (((n << 20) - Math.imul(root, root)) >>> 31)) | 0;
    const operand8 = fractionRoot << 5;
    const radius = (((operand8 >>> 0) * 0xffffffff - (Math.imul((operand8 >>> 0), 0xffffffff) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const phase = (a + 0x40000000) | 0;
    const within = phase & 0x7fffffff;
    const t = Math.min(Math.min(within, (0x80000000 - within) >>> 0), 0x3fffffff) << 2;
    const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand9 = (0x00992b6b - ((((square >>> 0) * 0x0004f858 - (Math.imul((square >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner = (0x0a334a39 - ((((square >>> 0) * (operand9 >>> 0) - (Math.imul((square >>> 0), (operand9 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand10 = (0x52aef1c8 - ((((square >>> 0) * (inner >>> 0) - (Math.imul((square >>> 0), (inner >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer = (0xc90fdaa2 - ((((square >>> 0) * (operand10 >>> 0) - (Math.imul((square >>> 0), (operand10 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand11 = (((outer >>> 0) * (t >>> 0) - (Math.imul((outer >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size = (((operand11 >>> 0) * (radius >>> 0) - (Math.imul((operand11 >>> 0), (radius >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps = (size + 32) >>> 6;
    const whole = (phase >>> 31) === 0 ? steps : -steps | 0;
    const within2 = a & 0x7fffffff;
    const t2 = Math.min(Math.min(within2, (0x80000000 - within2) >>> 0), 0x3fffffff) << 2;
    const square2 = (((t2 >>> 0) * (t2 >>> 0) - (Math.imul((t2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand12 = (0x00992b6b - ((((square2 >>> 0) * 0x0004f858 - (Math.imul((square2 >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner2 = (0x0a334a39 - ((((square2 >>> 0) * (operand12 >>> 0) - (Math.imul((square2 >>> 0), (operand12 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand13 = (0x52aef1c8 - ((((square2 >>> 0) * (inner2 >>> 0) - (Math.imul((square2 >>> 0), (inner2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer2 = (0xc90fdaa2 - ((((square2 >>> 0) * (operand13 >>> 0) - (Math.imul((square2 >>> 0), (operand13 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand14 = (((outer2 >>> 0) * (t2 >>> 0) - (Math.imul((outer2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size2 = (((operand14 >>> 0) * (radius >>> 0) - (Math.imul((operand14 >>> 0), (radius >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps2 = (size2 + 32) >>> 6;
    const whole2 = (a >>> 31) === 0 ? steps2 : -steps2 | 0;
    const xy = whole * (1.0 / 16777216.0);
    const xy2 = whole2 * (1.0 / 16777216.0);
    const operand15 = (Math.max(v >>> 0, rest >>> 0) - 0x80000000) | 0;
    const size3 = ((((operand15 >>> 0) * 0xffffffff - (Math.imul((operand15 >>> 0), 0xffffffff) >>> 0)) * 2 ** -32 + ROUND) | 0)
        >>> 1;
    const steps3 = (size3 + 32) >>> 6;
    const whole3 = (v >>> 31) === 0 ? steps3 : -steps3 | 0;
    floats[0] = xy;
    floats[1] = xy2;
    floats[2] = whole3 * (1.0 / 16777216.0);
}

function toBallSteps() {
    const a = words[0];
    const b = words[1];
    const c = words[2];
    const n = c | 1;
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const topBit = (((bits((n >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const thirds = Math.min(Math.imul((31 - topBit) & 31, 11) >> 5, 10);
    const m = n << Math.imul(3, thirds);
    const y = (0x78000000 - (m >>> 2)) | 0;
    const operand = (((m >>> 0) * y - (Math.imul((m >>> 0), y) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand2 = ((((operand >>> 0) * y - (Math.imul((operand >>> 0), y) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const cubed = ((((operand2 >>> 0) * y - (Math.imul((operand2 >>> 0), y) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const operand3 = (0 - cubed) | 0;
    const operand4 = (((operand3 >>> 0) * 0x55555555 - (Math.imul((operand3 >>> 0), 0x55555555) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const y2 = ((((operand4 >>> 0) * y - (Math.imul((operand4 >>> 0), y) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const operand5 = (((m >>> 0) * (y2 >>> 0) - (Math.imul((m >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand6 = ((((operand5 >>> 0) * (y2 >>> 0) - (Math.imul((operand5 >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const cubed2 = ((((operand6 >>> 0) * (y2 >>> 0) - (Math.imul((operand6 >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const operand7 = (0 - cubed2) | 0;
    const operand8 = (((operand7 >>> 0) * 0x55555555 - (Math.imul((operand7 >>> 0), 0x55555555) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const close = ((((operand8 >>> 0) * (y2 >>> 0) - (Math.imul((operand8 >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const operand9 = (((m >>> 0) * (close >>> 0) - (Math.imul((m >>> 0), (close >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand10 = ((((operand9 >>> 0) * (close >>> 0) - (Math.imul((operand9 >>> 0), (close >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const cubed3 = ((((operand10 >>> 0) * (close >>> 0) - (Math.imul((operand10 >>> 0), (close >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const operand11 = (0 - cubed3) | 0;
    const operand12 = (((operand11 >>> 0) * 0x55555555 - (Math.imul((operand11 >>> 0), 0x55555555) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const y3 = ((((operand12 >>> 0) * (close >>> 0) - (Math.imul((operand12 >>> 0), (close >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const operand13 = (((m >>> 0) * (y3 >>> 0) - (Math.imul((m >>> 0), (y3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand14 = ((((operand13 >>> 0) * (y3 >>> 0) - (Math.imul((operand13 >>> 0), (y3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const cubed4 = ((((operand14 >>> 0) * (y3 >>> 0) - (Math.imul((operand14 >>> 0), (y3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const operand15 = (0 - cubed4) | 0;
    const operand16 = (((operand15 >>> 0) * 0x55555555 - (Math.imul((operand15 >>> 0), 0x55555555) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const y4 = ((((operand16 >>> 0) * (y3 >>> 0) - (Math.imul((operand16 >>> 0), (y3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const operand17 = ((((m >>> 0) * (y4 >>> 0) - (Math.imul((m >>> 0), (y4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const fractionCubeRoot = ((((((operand17 >>> 0) * (y4 >>> 0) - (Math.imul((operand17 >>> 0), (y4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2) >>> thirds)
        | 0;
    const radius = Math.min(fractionCubeRoot >>> 0, 0x7fffff00) << 1;
    const v = b | 1;
    const rest = (0 - v) | 0;
    const n2 = ((((v >>> 0) * (rest >>> 0) - (Math.imul((v >>> 0), (rest >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 2;
    const dropped2 = (n2 >>> 0) > 0xffffff ? 8 : 0;
    const topBit2 = (((bits((n2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const shift = (31 - topBit2) & 30;
    const m2 = n2 << shift;
    const operand18 = (0xd23d70a4 - ((((m2 >>> 0) * 0x68ded289 - (Math.imul((m2 >>> 0), 0x68ded289) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const guess = (0xaae147ae - ((((m2 >>> 0) * (operand18 >>> 0) - (Math.imul((m2 >>> 0), (operand18 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand19 = (((m2 >>> 0) * (guess >>> 0) - (Math.imul((m2 >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand20 = (0xc0000000 - (((((operand19 >>> 0) * (guess >>> 0) - (Math.imul((operand19 >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y5 = ((((guess >>> 0) * (operand20 >>> 0) - (Math.imul((guess >>> 0), (operand20 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand21 = (((m2 >>> 0) * (y5 >>> 0) - (Math.imul((m2 >>> 0), (y5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand22 = (0xc0000000 - (((((operand21 >>> 0) * (y5 >>> 0) - (Math.imul((operand21 >>> 0), (y5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y6 = ((((y5 >>> 0) * (operand22 >>> 0) - (Math.imul((y5 >>> 0), (operand22 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand23 = (((m2 >>> 0) * (y6 >>> 0) - (Math.imul((m2 >>> 0), (y6 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand24 = (0xc0000000 - (((((operand23 >>> 0) * (y6 >>> 0) - (Math.imul((operand23 >>> 0), (y6 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y7 = ((((y6 >>> 0) * (operand24 >>> 0) - (Math.imul((y6 >>> 0), (operand24 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const root = (((((m2 >>> 0) * (y7 >>> 0) - (Math.imul((m2 >>> 0), (y7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) + 4)
        >>> (4 + (shift >> 1));
    const fractionRoot = (root - (((n2 << 20) - Math.imul(root, root)) >>> 31)) | 0;
    const operand25 = fractionRoot << 5;
    const radius2 = (((operand25 >>> 0) * (radius >>> 0) - (Math.imul((operand25 >>> 0), (radius >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const phase = (a + 0x40000000) | 0;
    const within = phase & 0x7fffffff;
    const t = Math.min(Math.min(within, (0x80000000 - within) >>> 0), 0x3fffffff) << 2;
    const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand26 = (0x00992b6b - ((((square >>> 0) * 0x0004f858 - (Math.imul((square >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner = (0x0a334a39 - ((((square >>> 0) * (operand26 >>> 0) - (Math.imul((square >>> 0), (operand26 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand27 = (0x52aef1c8 - ((((square >>> 0) * (inner >>> 0) - (Math.imul((square >>> 0), (inner >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer = (0xc90fdaa2 - ((((square >>> 0) * (operand27 >>> 0) - (Math.imul((square >>> 0), (operand27 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand28 = (((outer >>> 0) * (t >>> 0) - (Math.imul((outer >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size = (((operand28 >>> 0) * (radius2 >>> 0) - (Math.imul((operand28 >>> 0), (radius2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps = (size + 32) >>> 6;
    const whole = (phase >>> 31) === 0 ? steps : -steps | 0;
    const within2 = a & 0x7fffffff;
    const t2 = Math.min(Math.min(within2, (0x80000000 - within2) >>> 0), 0x3fffffff) << 2;
    const square2 = (((t2 >>> 0) * (t2 >>> 0) - (Math.imul((t2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand29 = (0x00992b6b - ((((square2 >>> 0) * 0x0004f858 - (Math.imul((square2 >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner2 = (0x0a334a39 - ((((square2 >>> 0) * (operand29 >>> 0) - (Math.imul((square2 >>> 0), (operand29 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand30 = (0x52aef1c8 - ((((square2 >>> 0) * (inner2 >>> 0) - (Math.imul((square2 >>> 0), (inner2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer2 = (0xc90fdaa2 - ((((square2 >>> 0) * (operand30 >>> 0) - (Math.imul((square2 >>> 0), (operand30 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand31 = (((outer2 >>> 0) * (t2 >>> 0) - (Math.imul((outer2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size2 = (((operand31 >>> 0) * (radius2 >>> 0) - (Math.imul((operand31 >>> 0), (radius2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps2 = (size2 + 32) >>> 6;
    const whole2 = (a >>> 31) === 0 ? steps2 : -steps2 | 0;
    const xy = whole * (1.0 / 16777216.0);
    const xy2 = whole2 * (1.0 / 16777216.0);
    const operand32 = (Math.max(v >>> 0, rest >>> 0) - 0x80000000) | 0;
    const size3 = ((((operand32 >>> 0) * (radius >>> 0) - (Math.imul((operand32 >>> 0), (radius >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        >>> 1;
    const steps3 = (size3 + 32) >>> 6;
    const whole3 = (v >>> 31) === 0 ? steps3 : -steps3 | 0;
    floats[0] = xy;
    floats[1] = xy2;
    floats[2] = whole3 * (1.0 / 16777216.0);
}

function toCosineHemisphereSteps() {
    const a = words[0];
    const b = words[1];
    const n = b | 1;
    const dropped = (n >>> 0) > 0xffffff ? 8 : 0;
    const topBit = (((bits((n >>> dropped) & 0xffffff) >>> 23) & 255) - 127 + dropped) | 0;
    const shift = (31 - topBit) & 30;
    const m = n << shift;
    const operand = (0xd23d70a4 - ((((m >>> 0) * 0x68ded289 - (Math.imul((m >>> 0), 0x68ded289) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const guess = (0xaae147ae - ((((m >>> 0) * (operand >>> 0) - (Math.imul((m >>> 0), (operand >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand2 = (((m >>> 0) * (guess >>> 0) - (Math.imul((m >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand3 = (0xc0000000 - (((((operand2 >>> 0) * (guess >>> 0) - (Math.imul((operand2 >>> 0), (guess >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y = ((((guess >>> 0) * (operand3 >>> 0) - (Math.imul((guess >>> 0), (operand3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand4 = (((m >>> 0) * (y >>> 0) - (Math.imul((m >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand5 = (0xc0000000 - (((((operand4 >>> 0) * (y >>> 0) - (Math.imul((operand4 >>> 0), (y >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y2 = ((((y >>> 0) * (operand5 >>> 0) - (Math.imul((y >>> 0), (operand5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand6 = (((m >>> 0) * (y2 >>> 0) - (Math.imul((m >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand7 = (0xc0000000 - (((((operand6 >>> 0) * (y2 >>> 0) - (Math.imul((operand6 >>> 0), (y2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y3 = ((((y2 >>> 0) * (operand7 >>> 0) - (Math.imul((y2 >>> 0), (operand7 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const root = (((((m >>> 0) * (y3 >>> 0) - (Math.imul((m >>> 0), (y3 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) + 4)
        >>> (4 + (shift >> 1));
    const fractionRoot = (root - (((n << 20) - Math.imul(root, root)) >>> 31)) | 0;
    const radius = fractionRoot << 5;
    const phase = (a + 0x40000000) | 0;
    const within = phase & 0x7fffffff;
    const t = Math.min(Math.min(within, (0x80000000 - within) >>> 0), 0x3fffffff) << 2;
    const square = (((t >>> 0) * (t >>> 0) - (Math.imul((t >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand8 = (0x00992b6b - ((((square >>> 0) * 0x0004f858 - (Math.imul((square >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner = (0x0a334a39 - ((((square >>> 0) * (operand8 >>> 0) - (Math.imul((square >>> 0), (operand8 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand9 = (0x52aef1c8 - ((((square >>> 0) * (inner >>> 0) - (Math.imul((square >>> 0), (inner >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer = (0xc90fdaa2 - ((((square >>> 0) * (operand9 >>> 0) - (Math.imul((square >>> 0), (operand9 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand10 = (((outer >>> 0) * (t >>> 0) - (Math.imul((outer >>> 0), (t >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size = (((operand10 >>> 0) * (radius >>> 0) - (Math.imul((operand10 >>> 0), (radius >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps = (size + 32) >>> 6;
    const whole = (phase >>> 31) === 0 ? steps : -steps | 0;
    const within2 = a & 0x7fffffff;
    const t2 = Math.min(Math.min(within2, (0x80000000 - within2) >>> 0), 0x3fffffff) << 2;
    const square2 = (((t2 >>> 0) * (t2 >>> 0) - (Math.imul((t2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand11 = (0x00992b6b - ((((square2 >>> 0) * 0x0004f858 - (Math.imul((square2 >>> 0), 0x0004f858) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const inner2 = (0x0a334a39 - ((((square2 >>> 0) * (operand11 >>> 0) - (Math.imul((square2 >>> 0), (operand11 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand12 = (0x52aef1c8 - ((((square2 >>> 0) * (inner2 >>> 0) - (Math.imul((square2 >>> 0), (inner2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const outer2 = (0xc90fdaa2 - ((((square2 >>> 0) * (operand12 >>> 0) - (Math.imul((square2 >>> 0), (operand12 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand13 = (((outer2 >>> 0) * (t2 >>> 0) - (Math.imul((outer2 >>> 0), (t2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const size2 = (((operand13 >>> 0) * (radius >>> 0) - (Math.imul((operand13 >>> 0), (radius >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const steps2 = (size2 + 32) >>> 6;
    const whole2 = (a >>> 31) === 0 ? steps2 : -steps2 | 0;
    const xy = whole * (1.0 / 16777216.0);
    const xy2 = whole2 * (1.0 / 16777216.0);
    const n2 = ~b | 1;
    const dropped2 = (n2 >>> 0) > 0xffffff ? 8 : 0;
    const topBit2 = (((bits((n2 >>> dropped2) & 0xffffff) >>> 23) & 255) - 127 + dropped2) | 0;
    const shift2 = (31 - topBit2) & 30;
    const m2 = n2 << shift2;
    const operand14 = (0xd23d70a4 - ((((m2 >>> 0) * 0x68ded289 - (Math.imul((m2 >>> 0), 0x68ded289) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const guess2 = (0xaae147ae - ((((m2 >>> 0) * (operand14 >>> 0) - (Math.imul((m2 >>> 0), (operand14 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0))
        | 0;
    const operand15 = (((m2 >>> 0) * (guess2 >>> 0) - (Math.imul((m2 >>> 0), (guess2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand16 = (0xc0000000 - (((((operand15 >>> 0) * (guess2 >>> 0) - (Math.imul((operand15 >>> 0), (guess2 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y4 = ((((guess2 >>> 0) * (operand16 >>> 0) - (Math.imul((guess2 >>> 0), (operand16 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand17 = (((m2 >>> 0) * (y4 >>> 0) - (Math.imul((m2 >>> 0), (y4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand18 = (0xc0000000 - (((((operand17 >>> 0) * (y4 >>> 0) - (Math.imul((operand17 >>> 0), (y4 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y5 = ((((y4 >>> 0) * (operand18 >>> 0) - (Math.imul((y4 >>> 0), (operand18 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const operand19 = (((m2 >>> 0) * (y5 >>> 0) - (Math.imul((m2 >>> 0), (y5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
    const operand20 = (0xc0000000 - (((((operand19 >>> 0) * (y5 >>> 0) - (Math.imul((operand19 >>> 0), (y5 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) << 2))
        | 0;
    const y6 = ((((y5 >>> 0) * (operand20 >>> 0) - (Math.imul((y5 >>> 0), (operand20 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0)
        << 1;
    const root2 = (((((m2 >>> 0) * (y6 >>> 0) - (Math.imul((m2 >>> 0), (y6 >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0) + 4)
        >>> (4 + (shift2 >> 1));
    const fractionRoot2 = (root2 - (((n2 << 20) - Math.imul(root2, root2)) >>> 31)) | 0;
    const size3 = fractionRoot2 << 4;
    const steps3 = (size3 + 32) >>> 6;
    floats[0] = xy;
    floats[1] = xy2;
    floats[2] = steps3 * (1.0 / 16777216.0);
}

function permuteSteps() {
    const index = words[0];
    const count = words[1];
    const seed = words[2];
    let at = index;
    for (let turn = 0; (turn >>> 0) < 32; turn++) {
        const turn2 = turn;
        const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
        const row = (Math.imul(0x510e527f, 0x9e3779b9) + key) | 0;
        let h = (turn2 + row) | 0;
        const x = h;
        const xorshift = x ^ (x >>> 17);
        h = (Math.imul(xorshift, 0xed5ad4bb) + 0x510e527f + (key << 1)) | 0;
        const x2 = h;
        const xorshift2 = x2 ^ (x2 >>> 11);
        h = (Math.imul(xorshift2, 0xac4c1b51) + row) | 0;
        const x3 = h;
        const xorshift3 = x3 ^ (x3 >>> 15);
        h = Math.imul(xorshift3, 0x31848bab);
        const x4 = h;
        const at2 = at;
        const key2 = x4 ^ (x4 >>> 14);
        const sum = (((key2 >>> 0) * (count >>> 0) - (Math.imul((key2 >>> 0), (count >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const partner = (sum - at2 + ((sum >>> 0) < (at2 >>> 0) ? count : 0)) | 0;
        const x5 = Math.imul(Math.max(at2 >>> 0, partner >>> 0) ^ key2, 0x7feb352d);
        const mixed = x5 ^ (x5 >>> 15);
        const swaps = Math.imul(mixed, 0x846ca68b) >> 31;
        at = at2 ^ ((at2 ^ partner) & swaps);
    }
    words[0] = (index >>> 0) < (count >>> 0) ? at : index;
}

function unpermuteSteps() {
    const index = words[0];
    const count = words[1];
    const seed = words[2];
    let at = index;
    for (let turn = 0; (turn >>> 0) < 32; turn++) {
        const turn2 = (31 - turn) | 0;
        const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
        const row = (Math.imul(0x510e527f, 0x9e3779b9) + key) | 0;
        let h = (turn2 + row) | 0;
        const x = h;
        const xorshift = x ^ (x >>> 17);
        h = (Math.imul(xorshift, 0xed5ad4bb) + 0x510e527f + (key << 1)) | 0;
        const x2 = h;
        const xorshift2 = x2 ^ (x2 >>> 11);
        h = (Math.imul(xorshift2, 0xac4c1b51) + row) | 0;
        const x3 = h;
        const xorshift3 = x3 ^ (x3 >>> 15);
        h = Math.imul(xorshift3, 0x31848bab);
        const x4 = h;
        const at2 = at;
        const key2 = x4 ^ (x4 >>> 14);
        const sum = (((key2 >>> 0) * (count >>> 0) - (Math.imul((key2 >>> 0), (count >>> 0)) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const partner = (sum - at2 + ((sum >>> 0) < (at2 >>> 0) ? count : 0)) | 0;
        const x5 = Math.imul(Math.max(at2 >>> 0, partner >>> 0) ^ key2, 0x7feb352d);
        const mixed = x5 ^ (x5 >>> 15);
        const swaps = Math.imul(mixed, 0x846ca68b) >> 31;
        at = at2 ^ ((at2 ^ partner) & swaps);
    }
    words[0] = (index >>> 0) < (count >>> 0) ? at : index;
}

function ditherSteps() {
    const pixel = words[0];
    const pixel2 = words[1];
    const frame = words[2];
    const place = (Math.imul(pixel, 3242174889) + Math.imul(pixel2, 2447445413)) | 0;
    const h = (place + Math.imul(frame, 2654435769)) ^ 0x80000000;
    floats[0] = (h >>> 8) * (1.0 / 16777216.0);
}

function scatterSteps() {
    const v = words[0];
    const v2 = words[1];
    const seed = words[2];
    const key = seed ^ 0x5be0cd19;
    const key2 = (Math.imul(key, 0xbb67ae85) + 0x6a09e667) | 0;
    const row = (Math.imul(v2, 0x9e3779b9) + key2) | 0;
    let h = (v + row) | 0;
    const x = h;
    const xorshift = x ^ (x >>> 17);
    h = (Math.imul(xorshift, 0xed5ad4bb) + v2 + (key2 << 1)) | 0;
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 11);
    h = (Math.imul(xorshift2, 0xac4c1b51) + row) | 0;
    const x3 = h;
    const xorshift3 = x3 ^ (x3 >>> 15);
    h = Math.imul(xorshift3, 0x31848bab);
    const x4 = h;
    const own = x4 ^ (x4 >>> 14);
    let claims = 0;
    for (let up = -1; up < 2; up++) {
        for (let right = -1; right < 2; right++) {
            const v3 = (v + right) | 0;
            const v4 = (v2 + up) | 0;
            const row2 = (Math.imul(v4, 0x9e3779b9) + key2) | 0;
            let h2 = (v3 + row2) | 0;
            const x5 = h2;
            const xorshift4 = x5 ^ (x5 >>> 17);
            h2 = (Math.imul(xorshift4, 0xed5ad4bb) + v4 + (key2 << 1)) | 0;
            const x6 = h2;
            const xorshift5 = x6 ^ (x6 >>> 11);
            h2 = (Math.imul(xorshift5, 0xac4c1b51) + row2) | 0;
            const x7 = h2;
            const xorshift6 = x7 ^ (x7 >>> 15);
            h2 = Math.imul(xorshift6, 0x31848bab);
            const x8 = h2;
            const other = x8 ^ (x8 >>> 14);
            const dx = (Math.imul(1024, right) + (other & 1023) - (own & 1023)) | 0;
            const dy = (Math.imul(1024, up) + ((other >>> 10) & 1023) - ((own >>> 10) & 1023)) | 0;
            const clashes = ((Math.imul(dx, dx) + Math.imul(dy, dy)) | 0) < 0x100000 ? 1 : 0;
            claims = (claims + ((other >>> 0) < (own >>> 0) ? 0 : clashes)) | 0;
        }
    }
    const kept = claims === 1 ? own : 0;
    const isHeld = claims === 1 ? 1.0 : 0.0;
    const h3 = kept << 22;
    const h4 = (kept >>> 10) << 22;
    floats[0] = (h3 >>> 8) * (1.0 / 16777216.0);
    floats[1] = (h4 >>> 8) * (1.0 / 16777216.0);
    floats[2] = isHeld;
}

function shortCellHashSteps() {
    const v = words[0];
    const v2 = words[1];
    const seed = words[2];
    let x = v;
    let y = v2;
    const key = (seed + 0x9e37) | 0;
    for (let i = 0; (i >>> 0) < 4; i++) {
        const x2 = (Math.imul(x + y, 0xe15b) + key) | 0;
        const low = x2 & 0xffff;
        x = low ^ (low >> 9);
        const x3 = (Math.imul(x + y, 0xe15b) + key) | 0;
        const low2 = x3 & 0xffff;
        y = low2 ^ (low2 >> 6);
    }
    words[0] = y;
}

function shortHashSteps() {
    const x = words[0];
    const low = x & 0xffff;
    const shortXorshift = low ^ (low >> 7);
    let h = Math.imul(shortXorshift, 0x2993);
    const x2 = h;
    const low2 = x2 & 0xffff;
    const shortXorshift2 = low2 ^ (low2 >> 5);
    h = Math.imul(shortXorshift2, 0xe877);
    const x3 = h;
    const low3 = x3 & 0xffff;
    const shortXorshift3 = low3 ^ (low3 >> 9);
    h = Math.imul(shortXorshift3, 0x0235);
    const x4 = h;
    const low4 = x4 & 0xffff;
    words[0] = low4 ^ (low4 >> 10);
}

function shortToUnitSteps() {
    const h = words[0];
    floats[0] = ((h & 0xffff) >> 6) * (1.0 / 1024.0);
}

function pcgSteps() {
    const x = words[0];
    const state = (Math.imul(x, 747796405) + 2891336453) | 0;
    const bits_ = ((state >>> 28) + 4) | 0;
    const xorshift = state ^ (state >>> bits_);
    const word = Math.imul(xorshift, 277803737);
    words[0] = word ^ (word >>> 22);
}

function pcg2Steps() {
    const v = words[0];
    const v2 = words[1];
    const state = (Math.imul(v2, 747796405) + 2891336453) | 0;
    const bits_ = ((state >>> 28) + 4) | 0;
    const xorshift = state ^ (state >>> bits_);
    const word = Math.imul(xorshift, 277803737);
    const pcg = word ^ (word >>> 22);
    const x = (v + pcg) | 0;
    const state2 = (Math.imul(x, 747796405) + 2891336453) | 0;
    const bits2 = ((state2 >>> 28) + 4) | 0;
    const xorshift2 = state2 ^ (state2 >>> bits2);
    const word2 = Math.imul(xorshift2, 277803737);
    words[0] = word2 ^ (word2 >>> 22);
}

function pcg3Steps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = words[2];
    const state = (Math.imul(v3, 747796405) + 2891336453) | 0;
    const bits_ = ((state >>> 28) + 4) | 0;
    const xorshift = state ^ (state >>> bits_);
    const word = Math.imul(xorshift, 277803737);
    const pcg = word ^ (word >>> 22);
    const x = (v2 + pcg) | 0;
    const state2 = (Math.imul(x, 747796405) + 2891336453) | 0;
    const bits2 = ((state2 >>> 28) + 4) | 0;
    const xorshift2 = state2 ^ (state2 >>> bits2);
    const word2 = Math.imul(xorshift2, 277803737);
    const pcg2 = word2 ^ (word2 >>> 22);
    const x2 = (v + pcg2) | 0;
    const state3 = (Math.imul(x2, 747796405) + 2891336453) | 0;
    const bits3 = ((state3 >>> 28) + 4) | 0;
    const xorshift3 = state3 ^ (state3 >>> bits3);
    const word3 = Math.imul(xorshift3, 277803737);
    words[0] = word3 ^ (word3 >>> 22);
}

function pcg4Steps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = words[2];
    const v4 = words[3];
    const state = (Math.imul(v4, 747796405) + 2891336453) | 0;
    const bits_ = ((state >>> 28) + 4) | 0;
    const xorshift = state ^ (state >>> bits_);
    const word = Math.imul(xorshift, 277803737);
    const pcg = word ^ (word >>> 22);
    const x = (v3 + pcg) | 0;
    const state2 = (Math.imul(x, 747796405) + 2891336453) | 0;
    const bits2 = ((state2 >>> 28) + 4) | 0;
    const xorshift2 = state2 ^ (state2 >>> bits2);
    const word2 = Math.imul(xorshift2, 277803737);
    const pcg2 = word2 ^ (word2 >>> 22);
    const x2 = (v2 + pcg2) | 0;
    const state3 = (Math.imul(x2, 747796405) + 2891336453) | 0;
    const bits3 = ((state3 >>> 28) + 4) | 0;
    const xorshift3 = state3 ^ (state3 >>> bits3);
    const word3 = Math.imul(xorshift3, 277803737);
    const pcg3 = word3 ^ (word3 >>> 22);
    const x3 = (v + pcg3) | 0;
    const state4 = (Math.imul(x3, 747796405) + 2891336453) | 0;
    const bits4 = ((state4 >>> 28) + 4) | 0;
    const xorshift4 = state4 ^ (state4 >>> bits4);
    const word4 = Math.imul(xorshift4, 277803737);
    words[0] = word4 ^ (word4 >>> 22);
}

function pcg2dSteps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = (Math.imul(v, 1664525) + 1013904223) | 0;
    const v4 = (Math.imul(v2, 1664525) + 1013904223) | 0;
    const x = (v3 + Math.imul(v4, 1664525)) | 0;
    const y = (v4 + Math.imul(x, 1664525)) | 0;
    const v5 = x ^ (x >>> 16);
    const v6 = y ^ (y >>> 16);
    const x2 = (v5 + Math.imul(v6, 1664525)) | 0;
    const y2 = (v6 + Math.imul(x2, 1664525)) | 0;
    words[0] = x2 ^ (x2 >>> 16);
    words[1] = y2 ^ (y2 >>> 16);
}

function pcg3dSteps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = words[2];
    let h = (Math.imul(v, 1664525) + 1013904223) | 0;
    let h2 = (Math.imul(v2, 1664525) + 1013904223) | 0;
    let h3 = (Math.imul(v3, 1664525) + 1013904223) | 0;
    const v4 = h;
    const v5 = h2;
    const v6 = h3;
    const x = (v4 + Math.imul(v5, v6)) | 0;
    const y = (v5 + Math.imul(v6, x)) | 0;
    const z = (v6 + Math.imul(x, y)) | 0;
    h = x;
    h2 = y;
    h3 = z;
    const x2 = h;
    const x3 = h2;
    const x4 = h3;
    const next = x2 ^ (x2 >>> 16);
    const next2 = x3 ^ (x3 >>> 16);
    const next3 = x4 ^ (x4 >>> 16);
    h = next;
    h2 = next2;
    h3 = next3;
    const v7 = h;
    const v8 = h2;
    const v9 = h3;
    const x5 = (v7 + Math.imul(v8, v9)) | 0;
    const y2 = (v8 + Math.imul(v9, x5)) | 0;
    const z2 = (v9 + Math.imul(x5, y2)) | 0;
    words[0] = x5;
    words[1] = y2;
    words[2] = z2;
}

function pcg4dSteps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = words[2];
    const v4 = words[3];
    let h = (Math.imul(v, 1664525) + 1013904223) | 0;
    let h2 = (Math.imul(v2, 1664525) + 1013904223) | 0;
    let h3 = (Math.imul(v3, 1664525) + 1013904223) | 0;
    let h4 = (Math.imul(v4, 1664525) + 1013904223) | 0;
    const v5 = h;
    const v6 = h2;
    const v7 = h3;
    const v8 = h4;
    const x = (v5 + Math.imul(v6, v8)) | 0;
    const y = (v6 + Math.imul(v7, x)) | 0;
    const z = (v7 + Math.imul(x, y)) | 0;
    const w = (v8 + Math.imul(y, z)) | 0;
    h = x;
    h2 = y;
    h3 = z;
    h4 = w;
    const x2 = h;
    const x3 = h2;
    const x4 = h3;
    const x5 = h4;
    const next = x2 ^ (x2 >>> 16);
    const next2 = x3 ^ (x3 >>> 16);
    const next3 = x4 ^ (x4 >>> 16);
    const next4 = x5 ^ (x5 >>> 16);
    h = next;
    h2 = next2;
    h3 = next3;
    h4 = next4;
    const v9 = h;
    const v10 = h2;
    const v11 = h3;
    const v12 = h4;
    const x6 = (v9 + Math.imul(v10, v12)) | 0;
    const y2 = (v10 + Math.imul(v11, x6)) | 0;
    const z2 = (v11 + Math.imul(x6, y2)) | 0;
    const w2 = (v12 + Math.imul(y2, z2)) | 0;
    words[0] = x6;
    words[1] = y2;
    words[2] = z2;
    words[3] = w2;
}

function pcg3d16Steps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = words[2];
    let h = (Math.imul(v, 12829) + 47989) | 0;
    let h2 = (Math.imul(v2, 12829) + 47989) | 0;
    let h3 = (Math.imul(v3, 12829) + 47989) | 0;
    const v4 = h;
    const v5 = h2;
    const v6 = h3;
    const x = (v4 + Math.imul(v5, v6)) | 0;
    const y = (v5 + Math.imul(v6, x)) | 0;
    const z = (v6 + Math.imul(x, y)) | 0;
    const x2 = (x + Math.imul(y, z)) | 0;
    const y2 = (y + Math.imul(z, x2)) | 0;
    const z2 = (z + Math.imul(x2, y2)) | 0;
    h = x2;
    h2 = y2;
    h3 = z2;
    words[0] = h >>> 16;
    words[1] = h2 >>> 16;
    words[2] = h3 >>> 16;
}

function pcgNextSteps() {
    let state = words[0];
    const x = state;
    const state2 = (Math.imul(x, 747796405) + 2891336453) | 0;
    const bits_ = ((state2 >>> 28) + 4) | 0;
    const xorshift = state2 ^ (state2 >>> bits_);
    const word = Math.imul(xorshift, 277803737);
    const value = word ^ (word >>> 22);
    const state3 = state;
    state = (Math.imul(state3, 747796405) + 2891336453) | 0;
    words[0] = value;
    words[1] = state;
}

function mcgNextSteps() {
    let state = words[0];
    state = Math.imul(state, 747796405);
    words[0] = state;
    words[1] = state;
}

function lcgNextSteps() {
    let state = words[0];
    const state2 = state;
    state = (Math.imul(state2, 747796405) + 2891336453) | 0;
    words[0] = state;
    words[1] = state;
}

function lcgXs24NextSteps() {
    let state = words[0];
    const state2 = state;
    const x = (Math.imul(state2, 747796405) + 2891336453) | 0;
    state = x ^ (x >>> 14);
    words[0] = state >>> 8;
    words[1] = state;
}

function lcgXs24NextUnitSteps() {
    let state = words[0];
    const state2 = state;
    const x = (Math.imul(state2, 747796405) + 2891336453) | 0;
    state = x ^ (x >>> 14);
    const h = state;
    floats[0] = (h >>> 8) * (1.0 / 16777216.0);
    words[1] = state;
}

function pixelIndexSteps() {
    const x = words[0];
    const y = words[1];
    const width = words[2];
    words[0] = (x + Math.imul(y, width)) | 0;
}

function scrambleSeedSteps() {
    const seed = words[0];
    let h = seed;
    for (let i = 0; (i >>> 0) < 3; i++) {
        const x = (Math.imul(h, 2654435761) + 1692572869) | 0;
        h = x ^ (x >>> 18);
    }
    words[0] = h;
}

function wangSteps() {
    const x = words[0];
    const xorshift = x ^ (x >>> 16);
    let h = Math.imul(xorshift ^ 61, 9);
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 4);
    h = Math.imul(xorshift2, 0x27d4eb2d);
    const x3 = h;
    words[0] = x3 ^ (x3 >>> 15);
}

function iqint1Steps() {
    const x = words[0];
    const n = x ^ (x << 13);
    const square = (Math.imul(Math.imul(n, n), 15731) + 789221) | 0;
    words[0] = (Math.imul(n, square) + 1376312589) | 0;
}

function iqint2Steps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = words[2];
    let h = v;
    let h2 = v2;
    let h3 = v3;
    for (let i = 0; (i >>> 0) < 3; i++) {
        const x = Math.imul((h >>> 8) ^ h2, 1103515245);
        const y = Math.imul((h2 >>> 8) ^ h3, 1103515245);
        const z = Math.imul((h3 >>> 8) ^ h, 1103515245);
        h = x;
        h2 = y;
        h3 = z;
    }
    words[0] = h;
    words[1] = h2;
    words[2] = h3;
}

function iqint3Steps() {
    const v = words[0];
    const v2 = words[1];
    const x = Math.imul((v >>> 1) ^ v2, 1103515245);
    const y = Math.imul((v2 >>> 1) ^ v, 1103515245);
    words[0] = Math.imul(x ^ (y >>> 3), 1103515245);
}

function xxhash32Steps() {
    const x = words[0];
    const h = (x + 374761393) | 0;
    const rotateLeft = (h << 17) | (h >>> 15);
    const state = Math.imul(rotateLeft, 668265263);
    const xorshift = state ^ (state >>> 15);
    let h2 = Math.imul(xorshift, 2246822519);
    const x2 = h2;
    const xorshift2 = x2 ^ (x2 >>> 13);
    h2 = Math.imul(xorshift2, 3266489917);
    const x3 = h2;
    words[0] = x3 ^ (x3 >>> 16);
}

function xxhash32_2Steps() {
    const v = words[0];
    const v2 = words[1];
    const h = (v2 + 374761393) | 0;
    const x = (h + Math.imul(v, 3266489917)) | 0;
    const rotateLeft = (x << 17) | (x >>> 15);
    const state = Math.imul(rotateLeft, 668265263);
    const xorshift = state ^ (state >>> 15);
    let h2 = Math.imul(xorshift, 2246822519);
    const x2 = h2;
    const xorshift2 = x2 ^ (x2 >>> 13);
    h2 = Math.imul(xorshift2, 3266489917);
    const x3 = h2;
    words[0] = x3 ^ (x3 >>> 16);
}

function xxhash32_3Steps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = words[2];
    const h = (v3 + 374761393) | 0;
    const x = (h + Math.imul(v, 3266489917)) | 0;
    const rotateLeft = (x << 17) | (x >>> 15);
    const h2 = Math.imul(rotateLeft, 668265263);
    const x2 = (h2 + Math.imul(v2, 3266489917)) | 0;
    const rotateLeft2 = (x2 << 17) | (x2 >>> 15);
    const state = Math.imul(rotateLeft2, 668265263);
    const xorshift = state ^ (state >>> 15);
    let h3 = Math.imul(xorshift, 2246822519);
    const x3 = h3;
    const xorshift2 = x3 ^ (x3 >>> 13);
    h3 = Math.imul(xorshift2, 3266489917);
    const x4 = h3;
    words[0] = x4 ^ (x4 >>> 16);
}

function xxhash32_4Steps() {
    const v = words[0];
    const v2 = words[1];
    const v3 = words[2];
    const v4 = words[3];
    const h = (v4 + 374761393) | 0;
    const x = (h + Math.imul(v, 3266489917)) | 0;
    const rotateLeft = (x << 17) | (x >>> 15);
    let h2 = Math.imul(rotateLeft, 668265263);
    const h3 = h2;
    const x2 = (h3 + Math.imul(v2, 3266489917)) | 0;
    const rotateLeft2 = (x2 << 17) | (x2 >>> 15);
    h2 = Math.imul(rotateLeft2, 668265263);
    const h4 = h2;
    const x3 = (h4 + Math.imul(v3, 3266489917)) | 0;
    const rotateLeft3 = (x3 << 17) | (x3 >>> 15);
    const state = Math.imul(rotateLeft3, 668265263);
    const xorshift = state ^ (state >>> 15);
    let h5 = Math.imul(xorshift, 2246822519);
    const x4 = h5;
    const xorshift2 = x4 ^ (x4 >>> 13);
    h5 = Math.imul(xorshift2, 3266489917);
    const x5 = h5;
    words[0] = x5 ^ (x5 >>> 16);
}

function lowbias32Steps() {
    const x = words[0];
    const xorshift = x ^ (x >>> 16);
    let h = Math.imul(xorshift, 0x7feb352d);
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 15);
    h = Math.imul(xorshift2, 0x846ca68b);
    const x3 = h;
    words[0] = x3 ^ (x3 >>> 16);
}

function triple32Steps() {
    const x = words[0];
    const xorshift = x ^ (x >>> 17);
    let h = Math.imul(xorshift, 0xed5ad4bb);
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 11);
    h = Math.imul(xorshift2, 0xac4c1b51);
    const x3 = h;
    const xorshift3 = x3 ^ (x3 >>> 15);
    h = Math.imul(xorshift3, 0x31848bab);
    const x4 = h;
    words[0] = x4 ^ (x4 >>> 14);
}

function childSeedSteps() {
    const seed = words[0];
    const key = words[1];
    const x = seed ^ 0x9b05688c;
    const xorshift = x ^ (x >>> 17);
    let h = Math.imul(xorshift, 0xed5ad4bb);
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 11);
    h = Math.imul(xorshift2, 0xac4c1b51);
    const x3 = h;
    const xorshift3 = x3 ^ (x3 >>> 15);
    h = Math.imul(xorshift3, 0x31848bab);
    const x4 = h;
    const triple32 = x4 ^ (x4 >>> 14);
    const x5 = key ^ 0x1f83d9ab;
    const xorshift4 = x5 ^ (x5 >>> 17);
    let h2 = Math.imul(xorshift4, 0xed5ad4bb);
    const x6 = h2;
    const xorshift5 = x6 ^ (x6 >>> 11);
    h2 = Math.imul(xorshift5, 0xac4c1b51);
    const x7 = h2;
    const xorshift6 = x7 ^ (x7 >>> 15);
    h2 = Math.imul(xorshift6, 0x31848bab);
    const x8 = h2;
    const triple32_2 = x8 ^ (x8 >>> 14);
    const x9 = (triple32 + triple32_2) | 0;
    const xorshift7 = x9 ^ (x9 >>> 17);
    let h3 = Math.imul(xorshift7, 0xed5ad4bb);
    const x10 = h3;
    const xorshift8 = x10 ^ (x10 >>> 11);
    h3 = Math.imul(xorshift8, 0xac4c1b51);
    const x11 = h3;
    const xorshift9 = x11 ^ (x11 >>> 15);
    h3 = Math.imul(xorshift9, 0x31848bab);
    const x12 = h3;
    words[0] = x12 ^ (x12 >>> 14);
}

function foldSeedSteps() {
    const low = words[0];
    const high = words[1];
    const xorshift = high ^ (high >>> 17);
    let h = Math.imul(xorshift, 0xed5ad4bb);
    const x = h;
    const xorshift2 = x ^ (x >>> 11);
    h = Math.imul(xorshift2, 0xac4c1b51);
    const x2 = h;
    const xorshift3 = x2 ^ (x2 >>> 15);
    h = Math.imul(xorshift3, 0x31848bab);
    const x3 = h;
    const triple32 = x3 ^ (x3 >>> 14);
    words[0] = low ^ triple32;
}

function philox4x32Steps() {
    const counter = words[0];
    const counter2 = words[1];
    const counter3 = words[2];
    const counter4 = words[3];
    const key = words[4];
    const key2 = words[5];
    let a = counter;
    let b = counter2;
    let c = counter3;
    let d = counter4;
    let k0 = key;
    let k1 = key2;
    for (let i = 0; (i >>> 0) < 10; i++) {
        const operand = a;
        const highA = (((operand >>> 0) * 0xd2511f53 - (Math.imul((operand >>> 0), 0xd2511f53) >>> 0)) * 2 ** -32 + ROUND) | 0;
        const lowA = Math.imul(a, 0xd2511f53);
        const operand2 = c;
        a = ((((operand2 >>> 0) * 0xcd9e8d57 - (Math.imul((operand2 >>> 0), 0xcd9e8d57) >>> 0)) * 2 ** -32 + ROUND) | 0) ^ b
            ^ k0;
        b = Math.imul(c, 0xcd9e8d57);
        c = highA ^ d ^ k1;
        d = lowA;
        k0 = (k0 + 0x9e3779b9) | 0;
        k1 = (k1 + 0xbb67ae85) | 0;
    }
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = d;
}

function threefry2x32Steps() {
    const counter = words[0];
    const counter2 = words[1];
    const key = words[2];
    const key2 = words[3];
    const k2 = key ^ key2 ^ 0x1bd11bda;
    let h = (counter + key) | 0;
    let h2 = (counter2 + key2) | 0;
    const v = h;
    const v2 = h2;
    const key1 = (k2 + 1) | 0;
    const sum = (v + v2) | 0;
    const rotateLeft = (v2 << 13) | (v2 >>> 19);
    let h3 = sum;
    let h4 = rotateLeft ^ sum;
    const v3 = h3;
    const v4 = h4;
    const sum2 = (v3 + v4) | 0;
    const rotateLeft2 = (v4 << 15) | (v4 >>> 17);
    const next = rotateLeft2 ^ sum2;
    h3 = sum2;
    h4 = next;
    const v5 = h3;
    const v6 = h4;
    const sum3 = (v5 + v6) | 0;
    const rotateLeft3 = (v6 << 26) | (v6 >>> 6);
    const next2 = rotateLeft3 ^ sum3;
    h3 = sum3;
    h4 = next2;
    const v7 = h3;
    const v8 = h4;
    const sum4 = (v7 + v8) | 0;
    const rotateLeft4 = (v8 << 6) | (v8 >>> 26);
    const next3 = rotateLeft4 ^ sum4;
    h3 = sum4;
    h4 = next3;
    const next4 = (h3 + key2) | 0;
    const next5 = (h4 + key1) | 0;
    h = next4;
    h2 = next5;
    const v9 = h;
    const v10 = h2;
    const key1_2 = (key + 2) | 0;
    const sum5 = (v9 + v10) | 0;
    const rotateLeft5 = (v10 << 17) | (v10 >>> 15);
    let h5 = sum5;
    let h6 = rotateLeft5 ^ sum5;
    const v11 = h5;
    const v12 = h6;
    const sum6 = (v11 + v12) | 0;
    const rotateLeft6 = (v12 << 29) | (v12 >>> 3);
    const next6 = rotateLeft6 ^ sum6;
    h5 = sum6;
    h6 = next6;
    const v13 = h5;
    const v14 = h6;
    const sum7 = (v13 + v14) | 0;
    const rotateLeft7 = (v14 << 16) | (v14 >>> 16);
    const next7 = rotateLeft7 ^ sum7;
    h5 = sum7;
    h6 = next7;
    const v15 = h5;
    const v16 = h6;
    const sum8 = (v15 + v16) | 0;
    const rotateLeft8 = (v16 << 24) | (v16 >>> 8);
    const next8 = rotateLeft8 ^ sum8;
    h5 = sum8;
    h6 = next8;
    const next9 = (h5 + k2) | 0;
    const next10 = (h6 + key1_2) | 0;
    h = next9;
    h2 = next10;
    const v17 = h;
    const v18 = h2;
    const key1_3 = (key2 + 3) | 0;
    const sum9 = (v17 + v18) | 0;
    const rotateLeft9 = (v18 << 13) | (v18 >>> 19);
    let h7 = sum9;
    let h8 = rotateLeft9 ^ sum9;
    const v19 = h7;
    const v20 = h8;
    const sum10 = (v19 + v20) | 0;
    const rotateLeft10 = (v20 << 15) | (v20 >>> 17);
    const next11 = rotateLeft10 ^ sum10;
    h7 = sum10;
    h8 = next11;
    const v21 = h7;
    const v22 = h8;
    const sum11 = (v21 + v22) | 0;
    const rotateLeft11 = (v22 << 26) | (v22 >>> 6);
    const next12 = rotateLeft11 ^ sum11;
    h7 = sum11;
    h8 = next12;
    const v23 = h7;
    const v24 = h8;
    const sum12 = (v23 + v24) | 0;
    const rotateLeft12 = (v24 << 6) | (v24 >>> 26);
    const next13 = rotateLeft12 ^ sum12;
    h7 = sum12;
    h8 = next13;
    const next14 = (h7 + key) | 0;
    const next15 = (h8 + key1_3) | 0;
    h = next14;
    h2 = next15;
    const v25 = h;
    const v26 = h2;
    const key1_4 = (k2 + 4) | 0;
    const sum13 = (v25 + v26) | 0;
    const rotateLeft13 = (v26 << 17) | (v26 >>> 15);
    let h9 = sum13;
    let h10 = rotateLeft13 ^ sum13;
    const v27 = h9;
    const v28 = h10;
    const sum14 = (v27 + v28) | 0;
    const rotateLeft14 = (v28 << 29) | (v28 >>> 3);
    const next16 = rotateLeft14 ^ sum14;
    h9 = sum14;
    h10 = next16;
    const v29 = h9;
    const v30 = h10;
    const sum15 = (v29 + v30) | 0;
    const rotateLeft15 = (v30 << 16) | (v30 >>> 16);
    const next17 = rotateLeft15 ^ sum15;
    h9 = sum15;
    h10 = next17;
    const v31 = h9;
    const v32 = h10;
    const sum16 = (v31 + v32) | 0;
    const rotateLeft16 = (v32 << 24) | (v32 >>> 8);
    const next18 = rotateLeft16 ^ sum16;
    h9 = sum16;
    h10 = next18;
    const next19 = (h9 + key2) | 0;
    const next20 = (h10 + key1_4) | 0;
    h = next19;
    h2 = next20;
    const v33 = h;
    const v34 = h2;
    const key1_5 = (key + 5) | 0;
    const sum17 = (v33 + v34) | 0;
    const rotateLeft17 = (v34 << 13) | (v34 >>> 19);
    let h11 = sum17;
    let h12 = rotateLeft17 ^ sum17;
    const v35 = h11;
    const v36 = h12;
    const sum18 = (v35 + v36) | 0;
    const rotateLeft18 = (v36 << 15) | (v36 >>> 17);
    const next21 = rotateLeft18 ^ sum18;
    h11 = sum18;
    h12 = next21;
    const v37 = h11;
    const v38 = h12;
    const sum19 = (v37 + v38) | 0;
    const rotateLeft19 = (v38 << 26) | (v38 >>> 6);
    const next22 = rotateLeft19 ^ sum19;
    h11 = sum19;
    h12 = next22;
    const v39 = h11;
    const v40 = h12;
    const sum20 = (v39 + v40) | 0;
    const rotateLeft20 = (v40 << 6) | (v40 >>> 26);
    const next23 = rotateLeft20 ^ sum20;
    h11 = sum20;
    h12 = next23;
    words[0] = (h11 + k2) | 0;
    words[1] = (h12 + key1_5) | 0;
}

function reverseBitsSteps() {
    const x = words[0];
    words[0] = reverse(x >>> 0);
}

function hammersleySteps() {
    const i = words[0];
    const n = words[1];
    const rx = words[2];
    const ry = words[3];
    const count = Math.min(Math.max(n >>> 0, 1) >>> 0, 0x01000000);
    let remainder = ((i >>> 0) % count) | 0;
    let fraction = 0;
    for (let j = 0; (j >>> 0) < 3; j++) {
        remainder <<= 8;
        fraction = (fraction | (((remainder >>> 0) / count) | 0)) << 8;
        remainder = ((remainder >>> 0) % count) | 0;
    }
    const h = (fraction + (rx << 16)) | 0;
    const h2 = reverse(i >>> 0) ^ ry;
    floats[0] = (h >>> 8) * (1.0 / 16777216.0);
    floats[1] = (h2 >>> 8) * (1.0 / 16777216.0);
}

function r2Steps() {
    const i = words[0];
    const x = (Math.imul(i, 3242174889) + 0x80000000) | 0;
    const y = (Math.imul(i, 2447445413) + 0x80000000) | 0;
    floats[0] = (x >>> 8) * (1.0 / 16777216.0);
    floats[1] = (y >>> 8) * (1.0 / 16777216.0);
}

function sobol2Steps() {
    const i = words[0];
    const seed = words[1];
    const key = (Math.imul(seed, 0xbb67ae85) + 0x6a09e667) | 0;
    let h = key;
    const x = h;
    const xorshift = x ^ (x >>> 17);
    h = (Math.imul(xorshift, 0xed5ad4bb) + (key << 1)) | 0;
    const x2 = h;
    const xorshift2 = x2 ^ (x2 >>> 11);
    h = (Math.imul(xorshift2, 0xac4c1b51) + key) | 0;
    const x3 = h;
    const xorshift3 = x3 ^ (x3 >>> 15);
    h = Math.imul(xorshift3, 0x31848bab);
    const x4 = h;
    const x5 = reverse(i >>> 0);
    const key2 = x4 ^ (x4 >>> 14);
    let h2 = x5 ^ Math.imul(x5, 0x3d20adea);
    h2 = Math.imul(h2 + key2, (key2 >>> 16) | 1);
    h2 ^= Math.imul(h2, 0x05526c56);
    const owenScramble = h2 ^ Math.imul(h2, 0x53a22864);
    const index = reverse(owenScramble >>> 0);
    let h3 = (1 + key) | 0;
    const x6 = h3;
    const xorshift4 = x6 ^ (x6 >>> 17);
    h3 = (Math.imul(xorshift4, 0xed5ad4bb) + (key << 1)) | 0;
    const x7 = h3;
    const xorshift5 = x7 ^ (x7 >>> 11);
    h3 = (Math.imul(xorshift5, 0xac4c1b51) + key) | 0;
    const x8 = h3;
    const xorshift6 = x8 ^ (x8 >>> 15);
    h3 = Math.imul(xorshift6, 0x31848bab);
    const x9 = h3;
    const key3 = x9 ^ (x9 >>> 14);
    let h4 = index ^ Math.imul(index, 0x3d20adea);
    h4 = Math.imul(h4 + key3, (key3 >>> 16) | 1);
    h4 ^= Math.imul(h4, 0x05526c56);
    const x10 = h4 ^ Math.imul(h4, 0x53a22864);
    let h5 = index ^ (index >>> 16);
    h5 ^= (h5 >>> 8) & 0x00ff00ff;
    h5 ^= (h5 >>> 4) & 0x0f0f0f0f;
    h5 ^= (h5 >>> 2) & 0x33333333;
    let h6 = (2 + key) | 0;
    const x11 = h6;
    const xorshift7 = x11 ^ (x11 >>> 17);
    h6 = (Math.imul(xorshift7, 0xed5ad4bb) + (key << 1)) | 0;
    const x12 = h6;
    const xorshift8 = x12 ^ (x12 >>> 11);
    h6 = (Math.imul(xorshift8, 0xac4c1b51) + key) | 0;
    const x13 = h6;
    const xorshift9 = x13 ^ (x13 >>> 15);
    h6 = Math.imul(xorshift9, 0x31848bab);
    const x14 = h6;
    const x15 = h5 ^ ((h5 >>> 1) & 0x55555555);
    const key4 = x14 ^ (x14 >>> 14);
    let h7 = x15 ^ Math.imul(x15, 0x3d20adea);
    h7 = Math.imul(h7 + key4, (key4 >>> 16) | 1);
    h7 ^= Math.imul(h7, 0x05526c56);
    const y = h7 ^ Math.imul(h7, 0x53a22864);
    const h8 = reverse(x10 >>> 0);
    const h9 = reverse(y >>> 0);
    floats[0] = (h8 >>> 8) * (1.0 / 16777216.0);
    floats[1] = (h9 >>> 8) * (1.0 / 16777216.0);
}

function hash11Steps() {
    const x = floats[0];
    const x2 = Math.fround(x * Math.fround(0.1031));
    let h = Math.fround(x2 - Math.floor(x2));
    h = Math.fround(h * Math.fround(h + Math.fround(33.33)));
    const x3 = Math.fround(h * Math.fround(h + h));
    floats[0] = Math.fround(x3 - Math.floor(x3));
}

function hash12Steps() {
    const p = floats[0];
    const p2 = floats[1];
    const x = Math.fround(p * Math.fround(0.1031));
    const x2 = Math.fround(p2 * Math.fround(0.1031));
    const s = Math.fround(x - Math.floor(x));
    const s2 = Math.fround(x2 - Math.floor(x2));
    const d = Math.fround(Math.fround(Math.fround(s * Math.fround(s2 + Math.fround(33.33))) + Math.fround(s2 * Math.fround(s + Math.fround(33.33)))) + Math.fround(s * Math.fround(s + Math.fround(33.33))));
    const h = Math.fround(s + d);
    const h2 = Math.fround(s2 + d);
    const x3 = Math.fround(Math.fround(h + h2) * h);
    floats[0] = Math.fround(x3 - Math.floor(x3));
}

function hash13Steps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const x = Math.fround(p * Math.fround(0.1031));
    const x2 = Math.fround(p2 * Math.fround(0.1031));
    const x3 = Math.fround(p3 * Math.fround(0.1031));
    const s = Math.fround(x - Math.floor(x));
    const s2 = Math.fround(x2 - Math.floor(x2));
    const s3 = Math.fround(x3 - Math.floor(x3));
    const d = Math.fround(Math.fround(Math.fround(s * Math.fround(s2 + Math.fround(33.33))) + Math.fround(s2 * Math.fround(s3 + Math.fround(33.33)))) + Math.fround(s3 * Math.fround(s + Math.fround(33.33))));
    const h = Math.fround(s + d);
    const h2 = Math.fround(s2 + d);
    const h3 = Math.fround(s3 + d);
    const x4 = Math.fround(Math.fround(h + h2) * h3);
    floats[0] = Math.fround(x4 - Math.floor(x4));
}

function hash21Steps() {
    const x = floats[0];
    const x2 = Math.fround(x * Math.fround(0.1031));
    const x3 = Math.fround(x * Math.fround(0.1030));
    const x4 = Math.fround(x * Math.fround(0.0973));
    const s = Math.fround(x2 - Math.floor(x2));
    const s2 = Math.fround(x3 - Math.floor(x3));
    const s3 = Math.fround(x4 - Math.floor(x4));
    const d = Math.fround(Math.fround(Math.fround(s * Math.fround(s2 + Math.fround(33.33))) + Math.fround(s2 * Math.fround(s3 + Math.fround(33.33)))) + Math.fround(s3 * Math.fround(s + Math.fround(33.33))));
    const h = Math.fround(s + d);
    const h2 = Math.fround(s2 + d);
    const h3 = Math.fround(s3 + d);
    const x5 = Math.fround(Math.fround(h + h2) * h3);
    const x6 = Math.fround(Math.fround(h + h3) * h2);
    floats[0] = Math.fround(x5 - Math.floor(x5));
    floats[1] = Math.fround(x6 - Math.floor(x6));
}

function hash22Steps() {
    const p = floats[0];
    const p2 = floats[1];
    const x = Math.fround(p * Math.fround(0.1031));
    const x2 = Math.fround(p2 * Math.fround(0.1030));
    const x3 = Math.fround(p * Math.fround(0.0973));
    const s = Math.fround(x - Math.floor(x));
    const s2 = Math.fround(x2 - Math.floor(x2));
    const s3 = Math.fround(x3 - Math.floor(x3));
    const d = Math.fround(Math.fround(Math.fround(s * Math.fround(s2 + Math.fround(33.33))) + Math.fround(s2 * Math.fround(s3 + Math.fround(33.33)))) + Math.fround(s3 * Math.fround(s + Math.fround(33.33))));
    const h = Math.fround(s + d);
    const h2 = Math.fround(s2 + d);
    const h3 = Math.fround(s3 + d);
    const x4 = Math.fround(Math.fround(h + h2) * h3);
    const x5 = Math.fround(Math.fround(h + h3) * h2);
    floats[0] = Math.fround(x4 - Math.floor(x4));
    floats[1] = Math.fround(x5 - Math.floor(x5));
}

function hash23Steps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const x = Math.fround(p * Math.fround(0.1031));
    const x2 = Math.fround(p2 * Math.fround(0.1030));
    const x3 = Math.fround(p3 * Math.fround(0.0973));
    const s = Math.fround(x - Math.floor(x));
    const s2 = Math.fround(x2 - Math.floor(x2));
    const s3 = Math.fround(x3 - Math.floor(x3));
    const d = Math.fround(Math.fround(Math.fround(s * Math.fround(s2 + Math.fround(33.33))) + Math.fround(s2 * Math.fround(s3 + Math.fround(33.33)))) + Math.fround(s3 * Math.fround(s + Math.fround(33.33))));
    const h = Math.fround(s + d);
    const h2 = Math.fround(s2 + d);
    const h3 = Math.fround(s3 + d);
    const x4 = Math.fround(Math.fround(h + h2) * h3);
    const x5 = Math.fround(Math.fround(h + h3) * h2);
    floats[0] = Math.fround(x4 - Math.floor(x4));
    floats[1] = Math.fround(x5 - Math.floor(x5));
}

function hash31Steps() {
    const x = floats[0];
    const x2 = Math.fround(x * Math.fround(0.1031));
    const x3 = Math.fround(x * Math.fround(0.1030));
    const x4 = Math.fround(x * Math.fround(0.0973));
    const s = Math.fround(x2 - Math.floor(x2));
    const s2 = Math.fround(x3 - Math.floor(x3));
    const s3 = Math.fround(x4 - Math.floor(x4));
    const d = Math.fround(Math.fround(Math.fround(s * Math.fround(s2 + Math.fround(33.33))) + Math.fround(s2 * Math.fround(s3 + Math.fround(33.33)))) + Math.fround(s3 * Math.fround(s + Math.fround(33.33))));
    const p = Math.fround(s + d);
    const p2 = Math.fround(s2 + d);
    const p3 = Math.fround(s3 + d);
    const x5 = Math.fround(Math.fround(p + p2) * p3);
    const x6 = Math.fround(Math.fround(p + p3) * p2);
    const x7 = Math.fround(Math.fround(p2 + p3) * p);
    floats[0] = Math.fround(x5 - Math.floor(x5));
    floats[1] = Math.fround(x6 - Math.floor(x6));
    floats[2] = Math.fround(x7 - Math.floor(x7));
}

function hash32Steps() {
    const p = floats[0];
    const p2 = floats[1];
    const x = Math.fround(p * Math.fround(0.1031));
    const x2 = Math.fround(p2 * Math.fround(0.1030));
    const x3 = Math.fround(p * Math.fround(0.0973));
    const s = Math.fround(x - Math.floor(x));
    const s2 = Math.fround(x2 - Math.floor(x2));
    const s3 = Math.fround(x3 - Math.floor(x3));
    const d = Math.fround(Math.fround(Math.fround(s * Math.fround(s2 + Math.fround(33.33))) + Math.fround(s2 * Math.fround(s + Math.fround(33.33)))) + Math.fround(s3 * Math.fround(s3 + Math.fround(33.33))));
    const p3 = Math.fround(s + d);
    const p4 = Math.fround(s2 + d);
    const p5 = Math.fround(s3 + d);
    const x4 = Math.fround(Math.fround(p3 + p4) * p5);
    const x5 = Math.fround(Math.fround(p3 + p5) * p4);
    const x6 = Math.fround(Math.fround(p4 + p5) * p3);
    floats[0] = Math.fround(x4 - Math.floor(x4));
    floats[1] = Math.fround(x5 - Math.floor(x5));
    floats[2] = Math.fround(x6 - Math.floor(x6));
}

function hash33Steps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const x = Math.fround(p * Math.fround(0.1031));
    const x2 = Math.fround(p2 * Math.fround(0.1030));
    const x3 = Math.fround(p3 * Math.fround(0.0973));
    const s = Math.fround(x - Math.floor(x));
    const s2 = Math.fround(x2 - Math.floor(x2));
    const s3 = Math.fround(x3 - Math.floor(x3));
    const d = Math.fround(Math.fround(Math.fround(s * Math.fround(s2 + Math.fround(33.33))) + Math.fround(s2 * Math.fround(s + Math.fround(33.33)))) + Math.fround(s3 * Math.fround(s3 + Math.fround(33.33))));
    const h = Math.fround(s + d);
    const h2 = Math.fround(s2 + d);
    const h3 = Math.fround(s3 + d);
    const x4 = Math.fround(Math.fround(h + h2) * h3);
    const x5 = Math.fround(Math.fround(h + h) * h2);
    const x6 = Math.fround(Math.fround(h2 + h) * h);
    floats[0] = Math.fround(x4 - Math.floor(x4));
    floats[1] = Math.fround(x5 - Math.floor(x5));
    floats[2] = Math.fround(x6 - Math.floor(x6));
}

function hash41Steps() {
    const x = floats[0];
    const x2 = Math.fround(x * Math.fround(0.1031));
    let x3 = Math.fround(x2 - Math.floor(x2));
    const x4 = Math.fround(x * Math.fround(0.1030));
    let y = Math.fround(x4 - Math.floor(x4));
    const x5 = Math.fround(x * Math.fround(0.0973));
    let z = Math.fround(x5 - Math.floor(x5));
    const x6 = Math.fround(x * Math.fround(0.1099));
    let w = Math.fround(x6 - Math.floor(x6));
    const d = Math.fround(Math.fround(Math.fround(Math.fround(x3 * Math.fround(w + Math.fround(33.33))) + Math.fround(y * Math.fround(z + Math.fround(33.33)))) + Math.fround(z * Math.fround(x3 + Math.fround(33.33)))) + Math.fround(w * Math.fround(y + Math.fround(33.33))));
    x3 = Math.fround(x3 + d);
    y = Math.fround(y + d);
    z = Math.fround(z + d);
    w = Math.fround(w + d);
    const x7 = Math.fround(Math.fround(x3 + y) * z);
    const x8 = Math.fround(Math.fround(x3 + z) * y);
    const x9 = Math.fround(Math.fround(y + z) * w);
    const x10 = Math.fround(Math.fround(z + w) * x3);
    floats[0] = Math.fround(x7 - Math.floor(x7));
    floats[1] = Math.fround(x8 - Math.floor(x8));
    floats[2] = Math.fround(x9 - Math.floor(x9));
    floats[3] = Math.fround(x10 - Math.floor(x10));
}

function hash42Steps() {
    const p = floats[0];
    const p2 = floats[1];
    const x = Math.fround(p * Math.fround(0.1031));
    let x2 = Math.fround(x - Math.floor(x));
    const x3 = Math.fround(p2 * Math.fround(0.1030));
    let y = Math.fround(x3 - Math.floor(x3));
    const x4 = Math.fround(p * Math.fround(0.0973));
    let z = Math.fround(x4 - Math.floor(x4));
    const x5 = Math.fround(p2 * Math.fround(0.1099));
    let w = Math.fround(x5 - Math.floor(x5));
    const d = Math.fround(Math.fround(Math.fround(Math.fround(x2 * Math.fround(w + Math.fround(33.33))) + Math.fround(y * Math.fround(z + Math.fround(33.33)))) + Math.fround(z * Math.fround(x2 + Math.fround(33.33)))) + Math.fround(w * Math.fround(y + Math.fround(33.33))));
    x2 = Math.fround(x2 + d);
    y = Math.fround(y + d);
    z = Math.fround(z + d);
    w = Math.fround(w + d);
    const x6 = Math.fround(Math.fround(x2 + y) * z);
    const x7 = Math.fround(Math.fround(x2 + z) * y);
    const x8 = Math.fround(Math.fround(y + z) * w);
    const x9 = Math.fround(Math.fround(z + w) * x2);
    floats[0] = Math.fround(x6 - Math.floor(x6));
    floats[1] = Math.fround(x7 - Math.floor(x7));
    floats[2] = Math.fround(x8 - Math.floor(x8));
    floats[3] = Math.fround(x9 - Math.floor(x9));
}

function hash43Steps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const x = Math.fround(p * Math.fround(0.1031));
    let x2 = Math.fround(x - Math.floor(x));
    const x3 = Math.fround(p2 * Math.fround(0.1030));
    let y = Math.fround(x3 - Math.floor(x3));
    const x4 = Math.fround(p3 * Math.fround(0.0973));
    let z = Math.fround(x4 - Math.floor(x4));
    const x5 = Math.fround(p * Math.fround(0.1099));
    let w = Math.fround(x5 - Math.floor(x5));
    const d = Math.fround(Math.fround(Math.fround(Math.fround(x2 * Math.fround(w + Math.fround(33.33))) + Math.fround(y * Math.fround(z + Math.fround(33.33)))) + Math.fround(z * Math.fround(x2 + Math.fround(33.33)))) + Math.fround(w * Math.fround(y + Math.fround(33.33))));
    x2 = Math.fround(x2 + d);
    y = Math.fround(y + d);
    z = Math.fround(z + d);
    w = Math.fround(w + d);
    const x6 = Math.fround(Math.fround(x2 + y) * z);
    const x7 = Math.fround(Math.fround(x2 + z) * y);
    const x8 = Math.fround(Math.fround(y + z) * w);
    const x9 = Math.fround(Math.fround(z + w) * x2);
    floats[0] = Math.fround(x6 - Math.floor(x6));
    floats[1] = Math.fround(x7 - Math.floor(x7));
    floats[2] = Math.fround(x8 - Math.floor(x8));
    floats[3] = Math.fround(x9 - Math.floor(x9));
}

function hash44Steps() {
    const p = floats[0];
    const p2 = floats[1];
    const p3 = floats[2];
    const p4 = floats[3];
    const x = Math.fround(p * Math.fround(0.1031));
    let x2 = Math.fround(x - Math.floor(x));
    const x3 = Math.fround(p2 * Math.fround(0.1030));
    let y = Math.fround(x3 - Math.floor(x3));
    const x4 = Math.fround(p3 * Math.fround(0.0973));
    let z = Math.fround(x4 - Math.floor(x4));
    const x5 = Math.fround(p4 * Math.fround(0.1099));
    let w = Math.fround(x5 - Math.floor(x5));
    const d = Math.fround(Math.fround(Math.fround(Math.fround(x2 * Math.fround(w + Math.fround(33.33))) + Math.fround(y * Math.fround(z + Math.fround(33.33)))) + Math.fround(z * Math.fround(x2 + Math.fround(33.33)))) + Math.fround(w * Math.fround(y + Math.fround(33.33))));
    x2 = Math.fround(x2 + d);
    y = Math.fround(y + d);
    z = Math.fround(z + d);
    w = Math.fround(w + d);
    const x6 = Math.fround(Math.fround(x2 + y) * z);
    const x7 = Math.fround(Math.fround(x2 + z) * y);
    const x8 = Math.fround(Math.fround(y + z) * w);
    const x9 = Math.fround(Math.fround(z + w) * x2);
    floats[0] = Math.fround(x6 - Math.floor(x6));
    floats[1] = Math.fround(x7 - Math.floor(x7));
    floats[2] = Math.fround(x8 - Math.floor(x8));
    floats[3] = Math.fround(x9 - Math.floor(x9));
}

function classicHashSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const x = Math.fround(p * Math.fround(123.34));
    const x2 = Math.fround(x - Math.floor(x));
    const x3 = Math.fround(p2 * Math.fround(345.45));
    const y = Math.fround(x3 - Math.floor(x3));
    const d = Math.fround(Math.fround(x2 * Math.fround(x2 + Math.fround(34.345))) + Math.fround(y * Math.fround(y + Math.fround(34.345))));
    const x4 = Math.fround(Math.fround(x2 + d) * Math.fround(y + d));
    floats[0] = Math.fround(x4 - Math.floor(x4));
}

function sineHashSteps() {
    const p = floats[0];
    const p2 = floats[1];
    const x = Math.fround((Math.fround(Math.sin(Math.fround(Math.fround(p * Math.fround(12.9898)) + Math.fround(p2 * Math.fround(78.233)))))) * Math.fround(43758.5453));
    floats[0] = Math.fround(x - Math.floor(x));
}

function sphereSteps() {
    const uv = floats[0];
    const uv2 = floats[1];
    const angle = Math.fround(Math.fround(uv - Math.floor(Math.fround(uv + 0.5))) * Math.fround(6.2831855));
    const z = Math.fround(1.0 - Math.fround(2.0 * uv2));
    const radius = Math.fround(2.0 * (Math.fround(Math.sqrt(Math.fround(uv2 * Math.fround(1.0 - uv2))))));
    floats[0] = Math.fround(radius * (Math.fround(Math.cos(angle))));
    floats[1] = Math.fround(radius * (Math.fround(Math.sin(angle))));
    floats[2] = z;
}

const NORMAL_PIECES = /* @__PURE__ */ new Int32Array([
    0xcad08cc8 | 0, 0x04ee7b81, 0x0267fd32, 0x01905f12, 0x011114ad, 0x00a0cd48,
    0x0040a883, 0x000c54cd, 0xc75e4a82 | 0, 0x05034fac, 0x0271aad3, 0x01968624,
    0x0115392f, 0x00a3391e, 0x0041a0ba, 0x000c8408, 0xc3dd3c49 | 0, 0x051930bb,
    0x027bcf05, 0x019cf6de, 0x01198ea2, 0x00a5c157, 0x0042a441, 0x000cb569,
    0xc04c9fd9 | 0, 0x053035dd, 0x0286736f, 0x01a3b71c, 0x011e18db, 0x00a86828,
    0x0043b3fb, 0x000ce91a, 0xbcaba1e3 | 0, 0x05487924, 0x0291a2d9, 0x01aacd64,
    0x0122dc20, 0x00ab3005, 0x0044d0e1, 0x000d1f4b, 0xb8f95be4 | 0, 0x056217fb,
    0x029d695b, 0x01b24102, 0x0127dd35, 0x00ae1bac, 0x0045fc08, 0x000d5831,
    0xb534d1a2 | 0, 0x057d33bc, 0x02a9d48d, 0x01ba1a21, 0x012d216e, 0x00b12e2b,
    0x004736a7, 0x000d9406, 0xb15cee37 | 0, 0x0599f260, 0x02b6f3c8, 0x01c261f7,
    0x0132aecb, 0x00b46af3, 0x0048821a, 0x000dd30b, 0xad70808e | 0, 0x05b87f5f,
    0x02c4d875, 0x01cb22eb, 0x01388c0e, 0x00b7d5e2, 0x0049dfeb, 0x000e158d,
    0xa96e3743 | 0, 0x05d90cb8, 0x02d39668, 0x01d468cc, 0x013ec0df, 0x00bb735b,
    0x004b51d5, 0x000e5bdd, 0xa5549ba3 | 0, 0x05fbd446, 0x02e34453, 0x01de410f,
    0x014555f6, 0x00bf4859, 0x004cd9d1, 0x000ea65c, 0xa1220bb3 | 0, 0x06211966,
    0x02f3fc53, 0x01e8bb20, 0x014c5547, 0x00c35a89, 0x004e7a1d, 0x000ef577,
    0x9cd4b2e4 | 0, 0x06492b0e, 0x0305dc9b, 0x01f3e8c1, 0x0153ca42, 0x00c7b071,
    0x0050354c, 0x000f49a9, 0x986a8125 | 0, 0x0674667b, 0x03190851, 0x01ffde84,
    0x015bc21e, 0x00cc5195, 0x00520e56, 0x000fa382, 0x93e11fd6 | 0, 0x06a33ab0,
    0x032da8a0, 0x020cb45c, 0x01644c33, 0x00d146ad, 0x005408ab, 0x001003a7,
    0x8f35e3f5 | 0, 0x06d62d06, 0x0343ee12, 0x021a8660, 0x016d7a71, 0x00d699e6,
    0x0056284d, 0x00106adc, 0x8a65bc9e | 0, 0x070ddf42, 0x035c1254, 0x022975ba,
    0x017761f3, 0x00dc5731, 0x005871ef, 0x0010da01, 0x856d1ca5 | 0, 0x074b17d3,
    0x03765a7c, 0x0239a9de, 0x01821bbc, 0x00e28cb1, 0x005aeb1e, 0x00115224,
    0x8047dd77 | 0, 0x078ecd27, 0x03931a00, 0x024b521a, 0x018dc5ae, 0x00e94b3c,
    0x005d9a78, 0x0011d482, 0x7af1189f, 0x07da358e, 0x03b2b6ab, 0x025ea7ad,
    0x019a83c6, 0x00f0a70f, 0x006087ec, 0x00126299, 0x7562f419, 0x082ede10,
    0x03d5addf, 0x0273f07c, 0x01a881c4, 0x00f8b8b4, 0x0063bd15, 0x0012fe39,
    0x6f965b59, 0x088ecbf0, 0x03fc9bb4, 0x028b82c4, 0x01b7f55d, 0x01019e33,
    0x006745b1, 0x0013a994, 0x69829b9f, 0x08fcaf70, 0x04284494, 0x02a5ca0d,
    0x01c9212b, 0x010b7cb1, 0x006b303e, 0x00146764, 0x631cd40b, 0x097c333c,
    0x0459a23e, 0x02c34dec, 0x01dc58b8, 0x0116829a, 0x006f8ed4, 0x00153b0c,
    0x5c571f07, 0x0a127da3, 0x0491f4e8, 0x02e4bb41, 0x01f205f1, 0x0122eaa1,
    0x00747847, 0x001628d3, 0x551f45d0, 0x0ac70d08, 0x04d2d856, 0x030af0d0,
    0x020ab0b1, 0x0130ffd2, 0x007a09ba, 0x0017362c, 0x4d5ca4ba, 0x0ba5460a,
    0x051e579e, 0x03371020, 0x022708ef, 0x01412326, 0x008068c7, 0x00186a1f,
    0x44ec8a9f, 0x0cbf77d9, 0x0576e6de, 0x036a938b, 0x0247f42b, 0x0153d2fa,
    0x0087c660, 0x0019cdcf, 0x3b9b7fdc, 0x0e3546b4, 0x05ded932, 0x03a76cf0,
    0x026e9db6, 0x0169b47f, 0x0090628a, 0x001b6d34, 0x311783f8, 0x10431a95,
    0x065578e4, 0x03f05689, 0x029c838d, 0x01839e87, 0x009a90a2, 0x001d57e5,
    0x24cfa981, 0x136e5dcc, 0x06c7dfc8, 0x044b5339, 0x02d327f6, 0x01a2ac64,
    0x00a6b9d0, 0x001fa21f, 0x15956b87, 0x192cbb6b, 0x06ac4ae7, 0x04e516e7,
    0x0309ff7c, 0x01cc73bf, 0x00b5db9f, 0x00234b78
]);

const TURNS_IN_A_RADIAN = /* @__PURE__ */ new Int32Array([
    0, 0, 0x28be60db, 0x9391054a | 0, 0x7f09d5f4, 0x7d4d3770,
    0x36d8a566, 0x4f10e410
]);
