export type NoiseOptions = {
    /**
     * A `NOISE_` constant, perhaps plus `NOISE_RIDGED`. Gradient by default.
     */
    kind?: number;
    /**
     * The first sample's whole position, from x on. Default: 0.
     */
    origin?: readonly number[];
    /**
     * Any 32-bit integer. Default: 0.
     */
    seed?: number;
    /**
     * From 1 to 16. Default: 1.
     */
    octaves?: number;
    /**
     * The first octave's cells for each sample. Default: 1 / 64.
     */
    frequency?: number;
    /**
     * Each octave's amplitude over the last one's, to 1. Default: 0.5.
     */
    gain?: number;
    /**
     * Each octave's frequency over the last one's. Default: 2.
     */
    lacunarity?: number;
};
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
export declare function noiseGrid<T extends Float32Array>(out: T, size: readonly number[], options?: NoiseOptions): T;
