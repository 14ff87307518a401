import { checkFloat, checkInteger, checkOut, wrongType } from "./arguments.js";
import { NOISE_GRADIENT } from "./kernels.js";
import { fillStrip, STRIP } from "./strip.js";

/**
 * The arguments of `fractalNoise` that all samples share, and where the samples start.
 * @typedef {object} NoiseOptions
 * @property {number} [kind] A `NOISE_` constant, perhaps plus `NOISE_RIDGED`. Gradient by default.
 * @property {readonly number[]} [origin] The first sample's whole position, from x on. Default: 0.
 * @property {number} [seed] Any 32-bit integer. Default: 0.
 * @property {number} [octaves] From 1 to 16. Default: 1.
 * @property {number} [frequency] The first octave's cells for each sample. Default: 1 / 64.
 * @property {number} [gain] Each octave's amplitude over the last one's, to 1. Default: 0.5.
 * @property {number} [lacunarity] Each octave's frequency over the last one's. Default: 2.
 */

/** The last float below 2^31. */
const LARGEST_FACTOR = 2147483520;

/**
 * Fills a 2-D or 3-D grid with noise. Each sample is `farNoise` of its whole position, which up to
 * 2^24 is `fractalNoise` of it. So grids that touch join without a seam.
 * @template {Float32Array} T
 * @param {T} out One element for each sample. x varies fastest, as in a texture.
 * @param {readonly number[]} size [width, height], or [width, height, depth].
 * @param {NoiseOptions} [options]
 * @returns {T} `out`
 * @throws {TypeError | RangeError} For a wrong argument, before anything is written.
 */
export function noiseGrid(out, size, options = {}) {
    const fractal = checkedFractal(options);
    const { origin } = options;
    checkGrid(out, size, origin);
    for (let left = 0; left < size[0] && out.length > 0; left += STRIP) {
        fillStrip(out, size, origin ?? [0, 0, 0], left, fractal);
    }
    return out;
}

/** @param {NoiseOptions} options */
function checkedFractal(options) {
    if (typeof options !== "object" || options === null) {
        throw wrongType("options", "an object", options);
    }
    const { kind = NOISE_GRADIENT, seed = 0, octaves = 1 } = options;
    const { frequency = 1 / 64, gain = 0.5, lacunarity = 2 } = options;
    const fractal = { kind, seed, octaves, frequency, gain, lacunarity };
    const known = ["origin", ...Object.keys(fractal)];
    const unknown = Object.keys(options).find((name) => !known.includes(name));
    if (unknown !== undefined) {
        throw new TypeError(`there is no option "${unknown}": there are ${known.join(", ")}`);
    }
    if (typeof kind !== "number") throw wrongType("kind", "a NOISE_ constant", kind);
    checkInteger("kind", kind, 0, 7);
    checkInteger("seed", seed, -(2 ** 31), 2 ** 32 - 1);
    checkInteger("octaves", octaves, 1, 16);
    checkFloat("frequency", frequency, LARGEST_FACTOR);
    checkFloat("gain", gain, 1);
    checkFloat("lacunarity", lacunarity, LARGEST_FACTOR);
    return fractal;
}

/**
 * @param {Float32Array} out
 * @param {readonly number[]} size
 * @param {readonly number[] | undefined} origin
 */
function checkGrid(out, size, origin) {
    checkOut(out, "Float32Array");
    if (!Array.isArray(size)) throw wrongType("size", "an array", size);
    if (size.length !== 2 && size.length !== 3) {
        throw new RangeError(`size must have 2 or 3 axes, not ${size.length}`);
    }
    if (origin !== undefined && !Array.isArray(origin)) {
        throw wrongType("origin", "an array", origin);
    }
    if (origin !== undefined && origin.length !== size.length) {
        throw new RangeError(
            `origin must have the ${size.length} axes of size, not ${origin.length}`,
        );
    }
    for (const [axis, length] of size.entries()) {
        checkInteger(`size[${axis}]`, length, 0, 2 ** 31);
        if (origin) checkInteger(`origin[${axis}]`, origin[axis], -(2 ** 31), 2 ** 31 - length);
    }
    const samples = size.reduce((product, length) => product * length);
    if (out.length !== samples) {
        const grid = `a grid of ${size.join(" × ")}`;
        throw new RangeError(`out has ${out.length} elements, where ${grid} needs ${samples}`);
    }
}
