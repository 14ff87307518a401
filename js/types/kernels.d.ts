/** A kind of noise for a fractal: value_noise. */
export declare const NOISE_VALUE = 0;
/** A kind of noise for a fractal: gradient_noise. */
export declare const NOISE_GRADIENT = 1;
/** A kind of noise for a fractal: simplex_noise. */
export declare const NOISE_SIMPLEX = 2;
/** A kind of noise for a fractal: cellular_noise. */
export declare const NOISE_CELLULAR = 3;
/** Add this to a kind of noise, to fold each of its octaves into ridges. */
export declare const NOISE_RIDGED = 4;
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
export declare function toUnit(h: number): number;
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
export declare function fromUnit(u: number): number;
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
export declare function toSigned(h: number): number;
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
export declare function below(h: number, n: number): number;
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
export declare function cell(p: number): number;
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
export declare function cellHash(x: number, y: number, seed: number): number;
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
export declare function cellHash3d(x: number, y: number, z: number, seed: number): number;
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
export declare function cellRandom(x: number, y: number, seed: number): number;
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
export declare function cellRandom3d(x: number, y: number, z: number, seed: number): number;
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
export declare function valueNoise(x: number, y: number, seed: number): number;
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
export declare function valueNoise3d(x: number, y: number, z: number, seed: number): number;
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
export declare function mulAdd(a: number, b: number, c: number): number;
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
export declare function scale<T extends {
    [index: number]: number;
} = [number, number]>(x: number, y: number, factor: number, out?: T): T;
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
export declare function scale3d<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, z: number, factor: number, out?: T): T;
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
export declare function mix(a: number, b: number, t: number): number;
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
export declare function remap(x: number, low: number, high: number, newLow: number, newHigh: number): number;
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
export declare function smoothstep(low: number, high: number, x: number): number;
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
export declare function sine(x: number): number;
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
export declare function cosine(x: number): number;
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
export declare function squareRoot(x: number): number;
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
export declare function gradientNoise(x: number, y: number, seed: number): number;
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
export declare function gradientNoise3d(x: number, y: number, z: number, seed: number): number;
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
export declare function simplexNoise(x: number, y: number, seed: number): number;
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
export declare function simplexNoise3d(x: number, y: number, z: number, seed: number): number;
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
export declare function cellularNoise(x: number, y: number, seed: number): number;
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
export declare function cellularNoise3d(x: number, y: number, z: number, seed: number): number;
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
export declare function voronoi<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, seed: number, out?: T): T;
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
export declare function voronoi3d<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, z: number, seed: number, out?: T): T;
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
export declare function tiledNoise(x: number, y: number, periodX: number, periodY: number, seed: number): number;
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
export declare function tiledNoise3d(x: number, y: number, z: number, periodX: number, periodY: number, periodZ: number, seed: number): number;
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
export declare function slopedNoise<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, seed: number, out?: T): T;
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
export declare function slopedNoise3d<T extends {
    [index: number]: number;
} = [number, number, number, number]>(x: number, y: number, z: number, seed: number, out?: T): T;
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
export declare function fractalNoise(x: number, y: number, seed: number, kind: number, octaves: number, frequency: number, gain: number, lacunarity: number): number;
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
export declare function fractalNoise3d(x: number, y: number, z: number, seed: number, kind: number, octaves: number, frequency: number, gain: number, lacunarity: number): number;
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
export declare function farNoise(originX: number, originY: number, x: number, y: number, seed: number, kind: number, octaves: number, frequency: number, gain: number, lacunarity: number): number;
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
export declare function farNoise3d(originX: number, originY: number, originZ: number, x: number, y: number, z: number, seed: number, kind: number, octaves: number, frequency: number, gain: number, lacunarity: number): number;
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
export declare function warp<T extends {
    [index: number]: number;
} = [number, number]>(x: number, y: number, seed: number, frequency: number, reach: number, out?: T): T;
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
export declare function warp3d<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, z: number, seed: number, frequency: number, reach: number, out?: T): T;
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
export declare function between(h: number, low: number, high: number): number;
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
export declare function toRange(h: number, low: number, high: number): number;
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
export declare function chance(h: number, probability: number): number;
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
export declare function aliasSlot(h: number, count: number): number;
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
export declare function aliasPick(h: number, count: number, threshold: number, alias: number): number;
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
export declare function toNormal(h: number): number;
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
export declare function toExponential(h: number): number;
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
export declare function toTriangular(h: number): number;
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
export declare function toCircle<T extends {
    [index: number]: number;
} = [number, number]>(h: number, out?: T): T;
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
export declare function toDisc<T extends {
    [index: number]: number;
} = [number, number]>(a: number, b: number, out?: T): T;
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
export declare function toSphere<T extends {
    [index: number]: number;
} = [number, number, number]>(a: number, b: number, out?: T): T;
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
export declare function toBall<T extends {
    [index: number]: number;
} = [number, number, number]>(a: number, b: number, c: number, out?: T): T;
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
export declare function toCosineHemisphere<T extends {
    [index: number]: number;
} = [number, number, number]>(a: number, b: number, out?: T): T;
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
export declare function permute(index: number, count: number, seed: number): number;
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
export declare function unpermute(index: number, count: number, seed: number): number;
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
export declare function dither(x: number, y: number, frame: number): number;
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
export declare function scatter<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, seed: number, out?: T): T;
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
export declare function shortCellHash(x: number, y: number, seed: number): number;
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
export declare function shortHash(x: number): number;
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
export declare function shortToUnit(h: number): number;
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
export declare function pcg(x: number): number;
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
export declare function pcg2(x: number, y: number): number;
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
export declare function pcg3(x: number, y: number, z: number): number;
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
export declare function pcg4(x: number, y: number, z: number, w: number): number;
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
export declare function pcg2d<T extends {
    [index: number]: number;
} = [number, number]>(x: number, y: number, out?: T): T;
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
export declare function pcg3d<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, z: number, out?: T): T;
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
export declare function pcg4d<T extends {
    [index: number]: number;
} = [number, number, number, number]>(x: number, y: number, z: number, w: number, out?: T): T;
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
export declare function pcg3d16<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, z: number, out?: T): T;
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
export declare function pcgNext<T extends {
    [index: number]: number;
} = [number, number]>(state: number, out?: T): T;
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
export declare function mcgNext<T extends {
    [index: number]: number;
} = [number, number]>(state: number, out?: T): T;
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
export declare function lcgNext<T extends {
    [index: number]: number;
} = [number, number]>(state: number, out?: T): T;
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
export declare function lcgXs24Next<T extends {
    [index: number]: number;
} = [number, number]>(state: number, out?: T): T;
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
export declare function lcgXs24NextUnit<T extends {
    [index: number]: number;
} = [number, number]>(state: number, out?: T): T;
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
export declare function pixelIndex(x: number, y: number, width: number): number;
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
export declare function scrambleSeed(seed: number): number;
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
export declare function wang(x: number): number;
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
export declare function iqint1(x: number): number;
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
export declare function iqint2<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, z: number, out?: T): T;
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
export declare function iqint3(x: number, y: number): number;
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
export declare function xxhash32(x: number): number;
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
export declare function xxhash32_2(x: number, y: number): number;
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
export declare function xxhash32_3(x: number, y: number, z: number): number;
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
export declare function xxhash32_4(x: number, y: number, z: number, w: number): number;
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
export declare function lowbias32(x: number): number;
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
export declare function triple32(x: number): number;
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
export declare function childSeed(seed: number, key: number): number;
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
export declare function foldSeed(low: number, high: number): number;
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
export declare function philox4x32<T extends {
    [index: number]: number;
} = [number, number, number, number]>(a: number, b: number, c: number, d: number, k0: number, k1: number, out?: T): T;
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
export declare function threefry2x32<T extends {
    [index: number]: number;
} = [number, number]>(a: number, b: number, k0: number, k1: number, out?: T): T;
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
export declare function reverseBits(x: number): number;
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
export declare function hammersley<T extends {
    [index: number]: number;
} = [number, number]>(i: number, n: number, rx: number, ry: number, out?: T): T;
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
export declare function r2<T extends {
    [index: number]: number;
} = [number, number]>(i: number, out?: T): T;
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
export declare function sobol2<T extends {
    [index: number]: number;
} = [number, number]>(i: number, seed: number, out?: T): T;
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
export declare function hash11(x: number): number;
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
export declare function hash12(x: number, y: number): number;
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
export declare function hash13(x: number, y: number, z: number): number;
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
export declare function hash21<T extends {
    [index: number]: number;
} = [number, number]>(x: number, out?: T): T;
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
export declare function hash22<T extends {
    [index: number]: number;
} = [number, number]>(x: number, y: number, out?: T): T;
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
export declare function hash23<T extends {
    [index: number]: number;
} = [number, number]>(x: number, y: number, z: number, out?: T): T;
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
export declare function hash31<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, out?: T): T;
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
export declare function hash32<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, out?: T): T;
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
export declare function hash33<T extends {
    [index: number]: number;
} = [number, number, number]>(x: number, y: number, z: number, out?: T): T;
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
export declare function hash41<T extends {
    [index: number]: number;
} = [number, number, number, number]>(x: number, out?: T): T;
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
export declare function hash42<T extends {
    [index: number]: number;
} = [number, number, number, number]>(x: number, y: number, out?: T): T;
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
export declare function hash43<T extends {
    [index: number]: number;
} = [number, number, number, number]>(x: number, y: number, z: number, out?: T): T;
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
export declare function hash44<T extends {
    [index: number]: number;
} = [number, number, number, number]>(x: number, y: number, z: number, w: number, out?: T): T;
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
export declare function classicHash(x: number, y: number): number;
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
export declare function sineHash(x: number, y: number): number;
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
export declare function sphere<T extends {
    [index: number]: number;
} = [number, number, number]>(u: number, v: number, out?: T): T;
