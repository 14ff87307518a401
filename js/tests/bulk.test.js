import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { runInNewContext } from "node:vm";
import * as sb from "samebits";

const floats = (length) => new Float32Array(length);

test("each sample of a grid is the single call's", () => {
    const words = sb.randomBits(new Uint32Array(4096), 1).values();
    const pick = (...choices) => choices[sb.below(words.next().value, choices.length)];
    for (let trial = 0; trial < 256; trial++) {
        const size = [pick(1, 5, 256, 300), pick(1, 4, 11), ...(trial & 8 ? [pick(1, 3)] : [])];
        const origin = size.map((length) => pick(0, -3, 1e9, -(2 ** 31), 2 ** 31 - length));
        const fractal = {
            seed: pick(0, 7, -1, 2 ** 32 - 1),
            kind: trial & 7,
            octaves: pick(1, 2, 4, 16),
            frequency: pick(0, 0.013, 0.3, 1, 2.7, 2e9),
            gain: pick(0, 0.5, 0.9, 1),
            lacunarity: pick(0, 0.5, 2, 2.13),
        };
        const [width, height, depth = 1] = size;
        const expected = floats(width * height * depth).map((_, at) => {
            const steps = [
                at % width,
                Math.floor(at / width) % height,
                Math.floor(at / width / height),
            ];
            const cell = origin.map((first, axis) => first + steps[axis]);
            const single = size.length === 2 ? sb.farNoise : sb.farNoise3d;
            return single(...cell, ...size.map(() => 0), ...Object.values(fractal));
        });
        const found = sb.noiseGrid(floats(expected.length), size, { ...fractal, origin });
        assert.deepEqual(found, expected, JSON.stringify({ size, origin, fractal }));
    }
});

test("a grid is gradient noise at 1/64 by default, and may be empty", () => {
    const found = sb.noiseGrid(floats(6), [3, 2]);
    assert.equal(found[5], sb.gradientNoise(2 / 64, 1 / 64, 0));
    assert.equal(sb.noiseGrid(floats(0), [2 ** 31, 0]).length, 0);
});

test("the stream gives its vectors, from any offset", () => {
    const vectors = readFileSync(new URL("../../tests/vectors.txt", import.meta.url), "utf8");
    const lines = [...vectors.matchAll(/^random_bits (\w+) (\w+) (\w+) (\w+) -> (\w+)/gm)];
    assert.ok(lines.length >= 8);
    for (const [, seedLow, seedHigh, low, high, word] of lines) {
        for (let before = 0; before < 10; before++) {
            const offset = BigInt.asUintN(64, BigInt(`0x${high}${low}`) - BigInt(before));
            const found = sb.randomBits(
                new Uint32Array(10),
                BigInt(`0x${seedHigh}${seedLow}`),
                offset,
            );
            assert.equal(found[before], Number(`0x${word}`));
        }
    }
});

test("floats are the stream's words, and stay inside their view", () => {
    const words = [...sb.randomBits(new Uint32Array(9), 7, 5)];
    for (const [fill, convert] of [
        [sb.random, sb.toUnit],
        [sb.randomNormal, sb.toNormal],
    ]) {
        const whole = floats(11);
        fill(whole.subarray(1, 10), 7n, 5n);
        assert.deepEqual([...whole], [0, ...words.map((it) => convert(it)), 0]);
    }
});

test("an array from another frame will do", () => {
    assert.equal(
        sb.random(runInNewContext("new Float32Array(1)"), 7)[0],
        sb.random(floats(1), 7)[0],
    );
});

test("a text's seed is FNV-1a of its UTF-8", () => {
    const seeds = ["", "a", "foobar", "Île 🌋"].map(sb.textSeed);
    assert.deepEqual(seeds, [0x811c9dc5, 0xe40c292c, 0xbf9cf968, 0x542e45dd]);
});

test("a wrong argument is named, before anything is written", () => {
    const out = floats(6);
    const grid = (options) => () => sb.noiseGrid(out, [2, 3], options);
    for (const [call, name, message] of [
        [
            () => sb.noiseGrid(new Float64Array(6), [2, 3]),
            "TypeError",
            /a Float32Array, not Float64Array/,
        ],
        [
            () => sb.noiseGrid(out, [2, 2]),
            "RangeError",
            /6 elements, where a grid of 2 × 2 needs 4/,
        ],
        [() => sb.noiseGrid(out, 2, 3), "TypeError", /options must be an object, not number/],
        [() => sb.noiseGrid(out, [6]), "RangeError", /2 or 3 axes/],
        [() => sb.noiseGrid(out, [-2, -3]), "RangeError", /size\[0\]/],
        [grid({ origin: [0.5, 0] }), "RangeError", /origin\[0\] must be an integer/],
        [grid({ origin: [0, 2 ** 31 - 2] }), "RangeError", /origin\[1\]/],
        [grid({ origin: [0, 0, 0] }), "RangeError", /the 2 axes of size/],
        [grid({ octave: 3 }), "TypeError", /no option "octave"/],
        [grid({ kind: "simplex" }), "TypeError", /a NOISE_ constant, not string/],
        [grid({ seed: Math.PI }), "RangeError", /seed must be an integer/],
        [grid({ octaves: 17 }), "RangeError", /octaves/],
        [grid({ frequency: NaN }), "RangeError", /frequency/],
        [grid({ gain: 1.5 }), "RangeError", /gain/],
        [grid({ lacunarity: -2 }), "RangeError", /lacunarity/],
        [() => sb.random([0], 7), "TypeError", /a Float32Array, not Array/],
        [() => sb.random(out), "TypeError", /seed must be a number or a bigint, not undefined/],
        [() => sb.random(out, 2 ** 53), "RangeError", /a bigint from 2 \*\* 53 on/],
        [() => sb.randomNormal(out, 7, -1), "RangeError", /offset/],
        [() => sb.randomBits(out, 7), "TypeError", /a Uint32Array, not Float32Array/],
        [() => sb.textSeed(42), "TypeError", /a string, not number/],
    ]) {
        assert.throws(call, { name, message });
    }
    assert.deepEqual(out, floats(6));
});
