// samebits: random numbers that every GPU, CPU and microcontroller agrees on.
// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from core/src/kernels by `cargo xtask generate`. Do not edit.
//
// For WebGPU and wgpu: join this text to your shader's, after any enable directives. In Bevy,
// import from it; since Bevy 0.20, save it as samebits.wesl first.
//
//     let sparkle = sb_cell_random(position, 0u);
//
// A function's class is its promise, for the same input bits:
//     exact, exact16  the same bits on every CPU and GPU
//     ordered         none in WGSL, which has no precise
//     unportable      none
// Names that start with sb_impl_ are private.

// Long multiplication in 16-bit digits. No sum here can overflow.
fn sb_impl_mul_high(a: u32, b: u32) -> u32 {
    let low = (a & 0xffffu) * (b & 0xffffu);
    let first = (a >> 16u) * (b & 0xffffu) + (low >> 16u);
    let second = (a & 0xffffu) * (b >> 16u) + (first & 0xffffu);
    return (a >> 16u) * (b >> 16u) + (first >> 16u) + (second >> 16u);
}

// Through i32, because a negative float converted to u32 gives 0.
fn sb_impl_floor_to_word(x: f32) -> u32 {
    return bitcast<u32>(i32(clamp(floor(x), -2147483648.0, 2147483520.0)));
}

fn sb_impl_floor_to_int(x: f32) -> i32 {
    return i32(floor(x));
}

// A value times a fraction of 2^24, rounded. No step here can overflow.
fn sb_impl_weigh(value: i32, weight: i32) -> i32 {
    let low = (value * (weight & 255)) >> 8u;
    let middle = (value * ((weight >> 8u) & 255) + low) >> 8u;
    return (value * (weight >> 16u) + middle + 128) >> 8u;
}

// A kind of noise for a fractal: value_noise.
const SB_NOISE_VALUE = 0u;
// A kind of noise for a fractal: gradient_noise.
const SB_NOISE_GRADIENT = 1u;
// A kind of noise for a fractal: simplex_noise.
const SB_NOISE_SIMPLEX = 2u;
// A kind of noise for a fractal: cellular_noise.
const SB_NOISE_CELLULAR = 3u;
// Add this to a kind of noise, to fold each of its octaves into ridges.
const SB_NOISE_RIDGED = 4u;

// ---- Shared steps -------------------------------------------------------------------------------

fn sb_impl_xorshift(x: u32, bits: u32) -> u32 {
    return x ^ (x >> bits);
}

// For 1 to 31 bits.
fn sb_impl_rotate_left(x: u32, bits: u32) -> u32 {
    return (x << bits) | (x >> (32u - bits));
}

// Spelled out, because a GPU's own version may round differently.
fn sb_impl_fract(x: f32) -> f32 {
    return x - floor(x);
}

// The place of the highest bit that is set, or -127 if none is.
fn sb_impl_top_bit(n: u32) -> i32 {
    // A float's exponent finds it, for which WebGL has no function.
    let dropped = select(0u, 8u, n > 0xffffffu);
    return i32((bitcast<u32>(f32((n >> dropped) & 0xffffffu)) >> 23u) & 255u) - 127i + i32(dropped);
}

// ---- Conversions --------------------------------------------------------------------------------

// A hash as a float in [0, 1): one of the 2^24 multiples of 2^-24.
//
// A float holds 24 bits, so this keeps the top 24 and never rounds. Scaling all 32 would give
// exactly 1.0 for the top 128 words.
//
// - Class: exact
// - Weakness: stored in a half, the result can round up to 1.0.
fn sb_to_unit(h: u32) -> f32 {
    return f32(h >> 8u) * (1.0 / 16777216.0);
}

// A float in [0, 1) as a word, which undoes sb_to_unit: the way from even points to a sampler.
//
// Below 0 and NaN give 0, and 1 or more gives the largest word.
//
// - Class: exact
// - Weakness: a float has 24 bits, so the word's lowest are mostly 0.
fn sb_from_unit(u: f32) -> u32 {
    let halvings = 126u - (bitcast<u32>(u) >> 23u);
    let fraction = ((bitcast<u32>(u) << 8u) | 0x80000000u) >> min(halvings, 31u);
    let end = select(0u, 0xffffffffu, bitcast<u32>(u) - 0x3f800000u <= 0x40000000u);
    return select(end, fraction, halvings < 32u);
}

// A hash as a float in [-1, 1): one of the 2^24 multiples of 2^-23.
//
// - Class: exact
// - Weakness: it can give -1 but never 1, so its mean is -2^-24.
fn sb_to_signed(h: u32) -> f32 {
    return f32(h >> 8u) * (1.0 / 8388608.0) - 1.0;
}

// A hash as a whole number from 0 to n - 1, taken from its top bits. Gives 0 when n is 0.
//
// - Class: exact
// - Weakness: some results are likelier than others, by up to one part in 2^32 / n.
fn sb_below(h: u32, n: u32) -> u32 {
    return sb_impl_mul_high(h, n);
}

// The cell that holds a position, as a word to hash: -0.5 is in cell -1, or 0xffffffff.
//
// Casting a negative float straight to an unsigned integer gives different results on different
// GPUs. This clamps the floor to the range of a signed word. On CPUs, NaN gives 0.
//
// - Class: exact
// - Weakness: beyond 2^24 a float cannot name every cell.
fn sb_cell(p: f32) -> u32 {
    return sb_impl_floor_to_word(p);
}

// sb_cell of each lane of a 2-D position.
fn sb_cell2(p: vec2f) -> vec2u {
    return vec2u(sb_cell(p.x), sb_cell(p.y));
}

// sb_cell of each lane of a 3-D position.
fn sb_cell3(p: vec3f) -> vec3u {
    return vec3u(sb_cell(p.x), sb_cell(p.y), sb_cell(p.z));
}

// sb_cell of each lane of a 4-D position.
fn sb_cell4(p: vec4f) -> vec4u {
    return vec4u(sb_cell(p.x), sb_cell(p.y), sb_cell(p.z), sb_cell(p.w));
}

// ---- Cells and noise ----------------------------------------------------------------------------

// Hashes a cell and a seed to one word, good in every bit. The hash to reach for first.
//
// No row, column or seed is a shifted copy of another.
//
// - Class: exact
// - Source: samebits, around the steps of Chris Wellons' sb_triple32.
// - Weakness: cells at a few exact, distant offsets have related words.
fn sb_cell_hash(v: vec2u, seed: u32) -> u32 {
    let x = v.x;
    let y = v.y;
    let key = seed * 0xbb67ae85u + 0x6a09e667u;
    let row = y * 0x9e3779b9u + key;
    var h = x + row;
    // y and the seed enter twice more, so that no shift along x can stand in for them.
    h = sb_impl_xorshift(h, 17u) * 0xed5ad4bbu + y + (key << 1u);
    h = sb_impl_xorshift(h, 11u) * 0xac4c1b51u + row;
    h = sb_impl_xorshift(h, 15u) * 0x31848babu;
    return sb_impl_xorshift(h, 14u);
}

// Hashes a 3-D cell and a seed to one word, good in every bit.
//
// No row, column, layer or seed is a shifted copy of another.
//
// - Class: exact
// - Source: samebits.
// - Weakness: cells at a few exact, distant offsets have related words.
fn sb_cell_hash3d(v: vec3u, seed: u32) -> u32 {
    let x = v.x;
    let y = v.y;
    let z = v.z;
    let sum = x + y + z + seed;
    return sb_cell_hash(vec2u(sb_impl_xorshift(sum * 0x7feb352du, 15u) + z, y), seed);
}

// A float in [0, 1) for the cell that holds a position: the one call from position to random.
//
// - Class: exact
// - Source: samebits.
// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash integers there.
fn sb_cell_random(p: vec2f, seed: u32) -> f32 {
    return sb_to_unit(sb_cell_hash(vec2u(sb_cell(p.x), sb_cell(p.y)), seed));
}

// A float in [0, 1) for the 3-D cell that holds a position.
//
// - Class: exact
// - Source: samebits.
// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash3d integers there.
fn sb_cell_random3d(p: vec3f, seed: u32) -> f32 {
    return sb_to_unit(sb_cell_hash3d(vec3u(sb_cell(p.x), sb_cell(p.y), sb_cell(p.z)), seed));
}

// p's cell, and the way across it as a fraction of 2^24.
fn sb_impl_value_place(p: f32) -> vec2u {
    var t = 0u;
    // From 2^23 on every float is whole, and scaling one could overflow.
    if (sb_cell(p) + 0x00800000u < 0x01000000u) {
        // Nothing here rounds, whereas p - floor(p) does just below 0.
        t = sb_cell(floor(p * 16777216.0) - floor(p) * 16777216.0);
    }
    return vec2u(sb_cell(p), t);
}

// 6t^5 - 15t^4 + 10t^3 of the way t across a cell, as a fraction of 2^32.
fn sb_impl_noise_weight(fraction: u32) -> u32 {
    let t = fraction << 8u;
    let square = sb_impl_mul_high(t, t);
    // 10 - 15t + 6t^2, with four bits before the point.
    let factor = 6u * (square >> 4u) - 15u * (t >> 4u) + 0xa0000000u;
    return sb_impl_mul_high(sb_impl_mul_high(square, t), factor) << 4u;
}

// Goes from a towards b by a fraction of 2^32. The lowest bits of a and b do not count.
fn sb_impl_noise_blend(a: u32, b: u32, weight: u32) -> u32 {
    // Adding 2^31 keeps the difference positive, and adds half the weight to the product.
    let difference = (b >> 1u) + 0x80000000u - (a >> 1u);
    return ((a >> 1u) + sb_impl_mul_high(difference, weight) - (weight >> 1u)) << 1u;
}

fn sb_impl_value_octave(x: vec2u, y: vec2u, seed: u32) -> u32 {
    let x1 = x.x + 1u;
    let y1 = y.x + 1u;
    let along_x = sb_impl_noise_weight(x.y);
    let row0 = sb_impl_noise_blend(
        sb_cell_hash(vec2u(x.x, y.x), seed),
        sb_cell_hash(vec2u(x1, y.x), seed),
        along_x);
    let row1 = sb_impl_noise_blend(
        sb_cell_hash(vec2u(x.x, y1), seed),
        sb_cell_hash(vec2u(x1, y1), seed),
        along_x);
    return sb_impl_noise_blend(row0, row1, sb_impl_noise_weight(y.y));
}

// Smooth noise in [0, 1), which equals sb_cell_random at whole positions.
//
// It blends in fixed point, so the same position bits give the same result bits. Scaling either
// by a power of two is exact; other arithmetic of yours may round differently in a shader.
//
// - Class: exact
// - Source: samebits, with the quintic fade of Ken Perlin 2002.
// - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
fn sb_value_noise(p: vec2f, seed: u32) -> f32 {
    return sb_to_unit(
        sb_impl_value_octave(sb_impl_value_place(p.x), sb_impl_value_place(p.y), seed));
}

// Blends the four corners of a cell's face at one z.
fn sb_impl_noise_layer(v: vec3u, weights: vec2u, seed: u32) -> u32 {
    let x0 = v.x;
    let y0 = v.y;
    let z = v.z;
    let x1 = x0 + 1u;
    let y1 = y0 + 1u;
    let row0 = sb_impl_noise_blend(
        sb_cell_hash3d(vec3u(x0, y0, z), seed),
        sb_cell_hash3d(vec3u(x1, y0, z), seed),
        weights.x);
    let row1 = sb_impl_noise_blend(
        sb_cell_hash3d(vec3u(x0, y1, z), seed),
        sb_cell_hash3d(vec3u(x1, y1, z), seed),
        weights.x);
    return sb_impl_noise_blend(row0, row1, weights.y);
}

fn sb_impl_value_octave3d(x: vec2u, y: vec2u, z: vec2u, seed: u32) -> u32 {
    let weights = vec2u(sb_impl_noise_weight(x.y), sb_impl_noise_weight(y.y));
    let layer0 = sb_impl_noise_layer(vec3u(x.x, y.x, z.x), weights, seed);
    let layer1 = sb_impl_noise_layer(vec3u(x.x, y.x, z.x + 1u), weights, seed);
    return sb_impl_noise_blend(layer0, layer1, sb_impl_noise_weight(z.y));
}

// Smooth 3-D noise in [0, 1), which equals sb_cell_random3d at whole positions.
//
// - Class: exact
// - Source: samebits, with the quintic fade of Ken Perlin 2002.
// - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
fn sb_value_noise3d(p: vec3f, seed: u32) -> f32 {
    return sb_to_unit(
        sb_impl_value_octave3d(
            sb_impl_value_place(p.x),
            sb_impl_value_place(p.y),
            sb_impl_value_place(p.z),
            seed));
}

// ---- Steps of arithmetic ------------------------------------------------------------------------

// The bits of a float, or 0 for NaN, infinity, -0 and the subnormals.
fn sb_impl_float_word(x: f32) -> u32 {
    return select(0u, bitcast<u32>(x), (bitcast<u32>(x) & 0x7fffffffu) - 0x800000u < 0x7f000000u);
}

fn sb_impl_float_exponent(a: u32) -> i32 {
    return i32((a >> 23u) & 255u);
}

// With its leading 1, so 24 bits, or else 0.
fn sb_impl_float_digits(a: u32) -> u32 {
    return select((a & 0x7fffffu) + 0x800000u, 0u, (a << 1u) == 0u);
}

// The float nearest to digits 2^(exponent - 127), with the sign of `signed_as`. Digits is below
// 2^31, and odd if bits were lost below it.
fn sb_impl_float_rounded(signed_as: u32, exponent: i32, digits: u32) -> u32 {
    let top = sb_impl_top_bit(digits);
    let aligned = digits << u32((30i - top) & 31i);
    let rounded = (aligned + 0x3fu + ((aligned >> 7u) & 1u)) >> 7u;
    let magnitude = (min(u32(exponent + top - 1i), 255u) << 23u) + rounded;
    let word = (signed_as & 0x80000000u) | min(magnitude, 0x7f7fffffu);
    let normal = select(0u, word, exponent + top > 0i);
    return select(normal, 0u, digits == 0u);
}

fn sb_impl_float_mul(a: u32, b: u32) -> u32 {
    let left = sb_impl_float_digits(a) << 7u;
    let right = sb_impl_float_digits(b) << 8u;
    let digits = sb_impl_mul_high(left, right) | min(left * right, 1u);
    return sb_impl_float_rounded(
        a ^ b,
        sb_impl_float_exponent(a) + sb_impl_float_exponent(b) - 156i,
        digits);
}

fn sb_impl_float_add(a: u32, b: u32) -> u32 {
    let larger = select(b, a, (a << 1u) > (b << 1u));
    let smaller = a ^ b ^ larger;
    let apart = min(u32(sb_impl_float_exponent(larger) - sb_impl_float_exponent(smaller)), 31u);
    let whole = sb_impl_float_digits(smaller) << 6u;
    let moved = (whole >> apart) | min(whole - ((whole >> apart) << apart), 1u);
    let first = sb_impl_float_digits(larger) << 6u;
    let digits = select(first - moved, first + moved, ((a ^ b) >> 31u) == 0u);
    return sb_impl_float_rounded(larger, sb_impl_float_exponent(larger) - 29i, digits);
}

fn sb_impl_float_sub(a: u32, b: u32) -> u32 {
    return sb_impl_float_add(a, b ^ 0x80000000u);
}

// Anything but 0, over 0, gives the largest float of its sign.
fn sb_impl_float_div(a: u32, b: u32) -> u32 {
    let divisor = max(sb_impl_float_digits(b), 0x800000u);
    let first = sb_impl_float_digits(a) << 7u;
    let second = (first % divisor) << 7u;
    let third = (second % divisor) << 7u;
    let fourth = (third % divisor) << 7u;
    let high = ((first / divisor) << 21u) + ((second / divisor) << 14u);
    let digits = (high + ((third / divisor) << 7u) + fourth / divisor) | min(fourth % divisor, 1u);
    let exponent = select(
        sb_impl_float_exponent(a) - sb_impl_float_exponent(b) + 99i,
        255i,
        b == 0u);
    return sb_impl_float_rounded(a ^ b, exponent, digits);
}

// Clamped to [0, 1].
fn sb_impl_float_saturate(a: u32) -> u32 {
    return select(0u, min(a, 0x3f800000u), (a >> 31u) == 0u);
}

// A number that is in the floats' order.
fn sb_impl_float_rank(a: u32) -> i32 {
    let size = i32(a & 0x7fffffffu);
    return select(-size, size, (a >> 31u) == 0u);
}

// The next float down, past the subnormals.
fn sb_impl_float_before(a: u32) -> u32 {
    let nearer_zero = select(0u, a - 1u, a > 0x800000u);
    return select(max(a + 1u, 0x80800000u), nearer_zero, i32(a) > 0i);
}

// ---- Exact arithmetic ---------------------------------------------------------------------------

// a * b + c, not fused, with the same bits everywhere.
//
// Each step of this family rounds to the nearest float, as strict IEEE 754 does, but is done in
// integers, which no compiler may fuse or reorder. NaN, infinity and subnormals count as 0, -0
// becomes 0, and an overflow gives the largest float.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
fn sb_mul_add(a: f32, b: f32, c: f32) -> f32 {
    return bitcast<f32>(
        sb_impl_float_add(
            sb_impl_float_mul(sb_impl_float_word(a), sb_impl_float_word(b)),
            sb_impl_float_word(c)));
}

// A position times a factor, rounded as in sb_mul_add.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
fn sb_scale(p: vec2f, factor: f32) -> vec2f {
    let by = sb_impl_float_word(factor);
    return vec2f(
        bitcast<f32>(sb_impl_float_mul(sb_impl_float_word(p.x), by)),
        bitcast<f32>(sb_impl_float_mul(sb_impl_float_word(p.y), by)));
}

// sb_scale in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
fn sb_scale3d(p: vec3f, factor: f32) -> vec3f {
    let xy = sb_scale(vec2f(p.x, p.y), factor);
    return vec3f(
        xy.x,
        xy.y,
        bitcast<f32>(sb_impl_float_mul(sb_impl_float_word(p.z), sb_impl_float_word(factor))));
}

// a * (1 - t) + b * t, rounded as in sb_mul_add.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
fn sb_mix(a: f32, b: f32, t: f32) -> f32 {
    let of_a = sb_impl_float_mul(
        sb_impl_float_word(a),
        sb_impl_float_sub(0x3f800000u, sb_impl_float_word(t)));
    return bitcast<f32>(
        sb_impl_float_add(of_a, sb_impl_float_mul(sb_impl_float_word(b), sb_impl_float_word(t))));
}

// (x - low) / (high - low)
fn sb_impl_way_between(low: f32, high: f32, x: f32) -> u32 {
    let start = sb_impl_float_word(low);
    return sb_impl_float_div(
        sb_impl_float_sub(sb_impl_float_word(x), start),
        sb_impl_float_sub(sb_impl_float_word(high), start));
}

// Takes x from one range to another: sb_mix of the new ends by (x - low) / (high - low).
//
// It does not clamp.
//
// - Class: exact
// - Source: samebits.
// - Weakness: if low equals high, the quotient is 0 there, and elsewhere the largest float.
fn sb_remap(x: f32, low: f32, high: f32, new_low: f32, new_high: f32) -> f32 {
    return sb_mix(new_low, new_high, bitcast<f32>(sb_impl_way_between(low, high, x)));
}

// t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].
//
// The edges may be in either order. Equal ones make a step.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
fn sb_smoothstep(low: f32, high: f32, x: f32) -> f32 {
    let t = sb_impl_float_saturate(sb_impl_way_between(low, high, x));
    return bitcast<f32>(
        sb_impl_float_saturate(
            sb_impl_float_mul(
                sb_impl_float_mul(t, t),
                sb_impl_float_sub(0x40400000u, sb_impl_float_add(t, t)))));
}

// ---- Steps of samplers --------------------------------------------------------------------------

// Newton's step towards 1 / sqrt(m), in units of 2^-30. It needs no division.
fn sb_impl_root_step(m: u32, y: u32) -> u32 {
    return sb_impl_mul_high(y, 0xc0000000u - (sb_impl_mul_high(sb_impl_mul_high(m, y), y) << 2u))
        << 1u;
}

// The square root of n 2^20, rounded down: from units of 2^-32 to units of 2^-26.
fn sb_impl_fraction_root(n: u32) -> u32 {
    let shift = u32(31i - sb_impl_top_bit(n)) & 30u;
    let m = n << shift;
    let guess = 0xaae147aeu - sb_impl_mul_high(m, 0xd23d70a4u - sb_impl_mul_high(m, 0x68ded289u));
    let y = sb_impl_root_step(m, sb_impl_root_step(m, sb_impl_root_step(m, guess)));
    // This is right or 1 too many, and the low words of the squares tell which.
    let root = (sb_impl_mul_high(m, y) + 4u) >> (4u + (shift >> 1u));
    return root - (((n << 20u) - root * root) >> 31u);
}

// Newton's step towards 1 / cbrt(m), in units of 2^-30.
fn sb_impl_cube_root_step(m: u32, y: u32) -> u32 {
    let cubed = sb_impl_mul_high(sb_impl_mul_high(sb_impl_mul_high(m, y), y) << 2u, y) << 2u;
    return sb_impl_mul_high(sb_impl_mul_high(0u - cubed, 0x55555555u), y) << 2u;
}

// From units of 2^-32 to units of 2^-31. n is not 0.
fn sb_impl_fraction_cube_root(n: u32) -> u32 {
    let thirds = min(((u32(31i - sb_impl_top_bit(n)) & 31u) * 11u) >> 5u, 10u);
    let m = n << (3u * thirds);
    let close = sb_impl_cube_root_step(m, sb_impl_cube_root_step(m, 0x78000000u - (m >> 2u)));
    let y = sb_impl_cube_root_step(m, sb_impl_cube_root_step(m, close));
    return (sb_impl_mul_high(sb_impl_mul_high(m, y) << 1u, y) << 2u) >> thirds;
}

// A size in units of 2^-30, up to 1, to the nearest 2^-24. It takes the top bit of `signed_as`.
fn sb_impl_fraction_to_float(size: u32, signed_as: u32) -> f32 {
    let steps = i32((size + 32u) >> 6u);
    let whole = select(-steps, steps, (signed_as >> 31u) == 0u);
    return f32(whole) * (1.0 / 16777216.0);
}

// A radius, in units of 2^-31, times the sine of a phase.
fn sb_impl_scaled_sine(radius: u32, phase: u32) -> f32 {
    let within = phase & 0x7fffffffu;
    let t = min(min(within, 0x80000000u - within), 0x3fffffffu) << 2u;
    let square = sb_impl_mul_high(t, t);
    // sin(t pi / 2) / t, as the polynomial in t^2 that meets it at Lobatto's five points.
    let inner = 0x0a334a39u
        - sb_impl_mul_high(square, 0x00992b6bu - sb_impl_mul_high(square, 0x0004f858u));
    let outer = 0xc90fdaa2u
        - sb_impl_mul_high(square, 0x52aef1c8u - sb_impl_mul_high(square, inner));
    return sb_impl_fraction_to_float(sb_impl_mul_high(sb_impl_mul_high(outer, t), radius), phase);
}

// ---- Exact functions ----------------------------------------------------------------------------

// The phase of a float's size. As in Payne and Hanek's method, it skips the bits that make whole
// turns, so the largest angle is as accurate as any.
fn sb_impl_radians_to_phase(a: u32) -> u32 {
    let SB_IMPL_TURNS_IN_A_RADIAN = array<u32, 8>(
        0u, 0u, 0x28be60dbu, 0x9391054au, 0x7f09d5f4u, 0x7d4d3770u, 0x36d8a566u,
        0x4f10e410u
    );
    let skipped = max(u32(sb_impl_float_exponent(a)), 86u) - 86u;
    let first = SB_IMPL_TURNS_IN_A_RADIAN[min(skipped >> 5u, 5u)];
    let second = SB_IMPL_TURNS_IN_A_RADIAN[min(skipped >> 5u, 5u) + 1u];
    let third = SB_IMPL_TURNS_IN_A_RADIAN[min(skipped >> 5u, 5u) + 2u];
    let shift = skipped & 31u;
    let high = (first << shift) | ((second >> 1u) >> (31u - shift));
    let low = (second << shift) | ((third >> 1u) >> (31u - shift));
    return sb_impl_float_digits(a) * high + sb_impl_mul_high(sb_impl_float_digits(a), low);
}

// The sine of x radians, within 5e-8 for every float. NaN and infinity count as 0.
//
// - Class: exact
// - Source: samebits.
// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
fn sb_sine(x: f32) -> f32 {
    let SB_IMPL_UNIT_RADIUS = 0x80000000u;
    let a = sb_impl_float_word(x);
    return sb_impl_scaled_sine(
        SB_IMPL_UNIT_RADIUS,
        sb_impl_radians_to_phase(a) ^ (a & 0x80000000u));
}

// The cosine of x radians, as accurate as sb_sine.
//
// - Class: exact
// - Source: samebits.
// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
fn sb_cosine(x: f32) -> f32 {
    let SB_IMPL_UNIT_RADIUS = 0x80000000u;
    let SB_IMPL_QUARTER_TURN = 0x40000000u;
    return sb_impl_scaled_sine(
        SB_IMPL_UNIT_RADIUS,
        sb_impl_radians_to_phase(sb_impl_float_word(x)) + SB_IMPL_QUARTER_TURN);
}

// The square root, rounded to the nearest float as IEEE 754 demands, and GPUs do not.
//
// - Class: exact
// - Source: samebits.
// - Weakness: negative numbers, subnormals, NaN and infinity all give 0.
fn sb_square_root(x: f32) -> f32 {
    let a = sb_impl_float_word(x);
    let exponent = sb_impl_float_exponent(a);
    let root = sb_impl_fraction_root(sb_impl_float_digits(a) << u32(8i - (exponent & 1i)));
    let rounded = sb_impl_float_rounded(0u, ((exponent + 1i) >> 1u) + 38i, root | 1u);
    return bitcast<f32>(select(0u, rounded, i32(a) > 0i));
}

// ---- Steps of noise -----------------------------------------------------------------------------

// 0 in place of NaN, and of anything that a signed word cannot hold.
fn sb_impl_within_words(x: f32) -> f32 {
    return bitcast<f32>(select(0u, bitcast<u32>(x), (bitcast<u32>(x) & 0x7fffffffu) < 0x4f000000u));
}

// A coordinate's place: its cell, and the way across that as a fraction of 2^24.
fn sb_impl_place(p: f32) -> vec2u {
    let x = sb_impl_within_words(p);
    let whole = i32(x);
    let steps = sb_impl_floor_to_int((x - f32(whole)) * 16777216.0);
    return vec2u(u32(whole + (steps >> 24u)), u32(steps) & 0xffffffu);
}

// A seed moves each axis by another amount.
fn sb_impl_line_key(axis: u32, seed: u32) -> u32 {
    return (seed + 0x6a09e667u) * axis;
}

// An odd word for one line of a lattice. A corner's hash is the product of its lines' words.
fn sb_impl_line_hash(line: u32, axis: u32, seed: u32) -> u32 {
    let h = sb_impl_xorshift((line + sb_impl_line_key(axis, seed)) * axis, 15u);
    // Without this second round, about one line in a thousand shows as a streak.
    return sb_impl_xorshift(h * 0x2c1b3c6du, 15u) | 1u;
}

// Of the lines on both sides of a cell.
fn sb_impl_line_hashes(line: u32, axis: u32, seed: u32) -> vec2u {
    return vec2u(sb_impl_line_hash(line, axis, seed), sb_impl_line_hash(line + 1u, axis, seed));
}

// One of the 8 gradients like (7, 3), none of which follows an axis.
fn sb_impl_gradient(hash: u32) -> vec2i {
    // Each word is a table of 4-bit numbers, which a GPU reads faster than an array.
    let at = (hash >> 27u) & 28u;
    return vec2i(i32(0x73d99d37u << at) >> 28u, i32(0x3773d99du << at) >> 28u);
}

// One of the 12 gradients like (1, 1, 0), all equally likely.
fn sb_impl_gradient3d(hash: u32) -> vec3i {
    let SB_IMPL_EDGES_X = 0x77770000u;
    let SB_IMPL_EDGES_Y = 0x5f007700u;
    let SB_IMPL_EDGES_Z = 0x005f5f00u;
    let at = (((hash >> 2u) * 3u) >> 27u) & 30u;
    let x = i32(SB_IMPL_EDGES_X << at) >> 30u;
    let y = i32(SB_IMPL_EDGES_Y << at) >> 30u;
    let z = i32(SB_IMPL_EDGES_Z << at) >> 30u;
    return vec3i(x, y, z);
}

// Noise is worked out in units of 2^-22.
fn sb_impl_noise_to_float(value: i32) -> f32 {
    return f32(value) * (1.0 / 4194304.0);
}

// 6t^5 - 15t^4 + 10t^3. Both are odd fractions of 2^24.
fn sb_impl_fade(t: i32) -> i32 {
    // With s = t - 1/2, this is t + 6s ((s^2 - 5/12)^2 - 1/36). The constants keep both ends.
    let s = t - 0x800000i;
    let z = sb_impl_weigh(s, s) - 6990505i;
    return t + 2i * sb_impl_weigh(3i * (sb_impl_weigh(z, z) - 466034i), s);
}

// How much a value, its change across the cell and the slope on each side count, the way t across.
// They are 1, and in 2^-24ths: the fade w, t (1 - w) and (t - 1) w.
fn sb_impl_axis_weights(fraction: u32) -> vec4i {
    let t = i32(fraction) | 1i;
    let w = sb_impl_fade(t);
    let both = 2i * sb_impl_weigh(t >> 1u, w);
    return vec4i(1i, w, t - both, both - w);
}

// The same in units of `one`. The amplitude enters here, to spare a grid a product a sample.
fn sb_impl_first_axis_weights(fraction: u32, one: i32) -> vec4i {
    let t = i32(fraction) | 1i;
    let w = sb_impl_fade(t);
    let of_t = sb_impl_weigh(one, t);
    let of_w = sb_impl_weigh(one, w);
    let of_both = sb_impl_weigh(of_t, w);
    return vec4i(one, of_w, of_t - of_both, of_both - of_w);
}

// Along the first axis, on one line of the lattice: the value, and the slope along y.
fn sb_impl_gradient_edge(x: vec2u, line: u32, weights: vec4i) -> vec2i {
    let a = sb_impl_gradient(x.x * line);
    let b = sb_impl_gradient(x.y * line);
    let value = a.x * weights.z + b.x * weights.w;
    // The weights have two spare bits, or a gradient of 7 would turn their rounding into streaks.
    let far_share = weights.y >> 2u;
    return vec2i(value >> 2u, a.y * ((weights.x >> 2u) - far_share) + b.y * far_share);
}

// The value, and the slopes along y and z.
fn sb_impl_gradient_edge3d(x: vec2u, line: u32, weights: vec4i) -> vec3i {
    let a = sb_impl_gradient3d(x.x * line);
    let b = sb_impl_gradient3d(x.y * line);
    let rest = weights.x - weights.y;
    let value = a.x * weights.z + b.x * weights.w;
    let along_y = a.y * rest + b.y * weights.y;
    let along_z = a.z * rest + b.z * weights.y;
    return vec3i(value, along_y, along_z);
}

// Between a value and a slope on each side of a cell.
fn sb_impl_gradient_blend(a: vec2i, b: vec2i, weights: vec4i) -> i32 {
    let slopes = sb_impl_weigh(a.y, weights.z) + sb_impl_weigh(b.y, weights.w);
    return a.x * weights.x + sb_impl_weigh(b.x - a.x, weights.y) + slopes;
}

// x and y are the hashes of the lines around the cell.
fn sb_impl_gradient_square(x: vec2u, y: vec2u, wx: vec4i, wy: vec4i) -> i32 {
    return sb_impl_gradient_blend(
        sb_impl_gradient_edge(x, y.x, wx),
        sb_impl_gradient_edge(x, y.y, wx),
        wy);
}

// On the face at one y: the value, and the slope along y.
fn sb_impl_gradient_face(x: vec2u, y: u32, z: vec2u, wx: vec4i, wz: vec4i) -> vec2i {
    let a = sb_impl_gradient_edge3d(x, y * z.x, wx);
    let b = sb_impl_gradient_edge3d(x, y * z.y, wx);
    return vec2i(
        sb_impl_gradient_blend(vec2i(a.x, a.z), vec2i(b.x, b.z), wz),
        a.y * wz.x + sb_impl_weigh(b.y - a.y, wz.y));
}

// y comes last, so that a grid blends the rows of one slice.
fn sb_impl_gradient_cube(x: vec2u, y: vec2u, z: vec2u, wx: vec4i, wy: vec4i, wz: vec4i) -> i32 {
    return sb_impl_gradient_blend(
        sb_impl_gradient_face(x, y.x, z, wx, wz),
        sb_impl_gradient_face(x, y.y, z, wx, wz),
        wy);
}

fn sb_impl_gradient_octave(x: vec2u, y: vec2u, seed: u32, amplitude: i32) -> i32 {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let SB_IMPL_GRADIENT_SCALE = 3316400i;
    return sb_impl_gradient_square(
        sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed),
        sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed),
        sb_impl_first_axis_weights(x.y, sb_impl_weigh(SB_IMPL_GRADIENT_SCALE, amplitude)),
        sb_impl_axis_weights(y.y));
}

fn sb_impl_gradient_octave3d(x: vec2u, y: vec2u, z: vec2u, seed: u32, amplitude: i32) -> i32 {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    let SB_IMPL_GRADIENT_SCALE_3D = 4043000i;
    return sb_impl_gradient_cube(
        sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed),
        sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed),
        sb_impl_line_hashes(z.x, SB_IMPL_AXIS_Z, seed),
        sb_impl_first_axis_weights(x.y, sb_impl_weigh(SB_IMPL_GRADIENT_SCALE_3D, amplitude)),
        sb_impl_axis_weights(y.y),
        sb_impl_axis_weights(z.y));
}

fn sb_impl_simplex_weight(scale: i32, amplitude: i32) -> i32 {
    return 4i * sb_impl_weigh(scale, amplitude) + 1i;
}

// A corner's ramp, times (1 - reach)^4. Reach is its squared distance over its squared radius.
fn sb_impl_simplex_falloff(ramp: i32, reach: i32) -> i32 {
    let SB_IMPL_ONE = 0x400000i;
    // Rounding can take reach just below 0.
    let left = SB_IMPL_ONE - 16i - reach;
    let inside = select(0i, left, left > 0i);
    let square = sb_impl_weigh(inside, 4i * inside);
    return sb_impl_weigh(ramp, 4i * sb_impl_weigh(square, 4i * square) + 1i);
}

// Its squared radius is 0.8.
fn sb_impl_simplex_corner(hash: u32, x: i32, y: i32, square: i32) -> i32 {
    let g = sb_impl_gradient(hash);
    return sb_impl_simplex_falloff((g.x * x + g.y * y) >> 3u, square + (square >> 2u));
}

// Each row of the lattice lies half a cell left of the last, so no irrational skew is needed.
fn sb_impl_simplex_octave(x: vec2u, y: vec2u, seed: u32, amplitude: i32) -> i32 {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let SB_IMPL_ONE = 0x400000i;
    let SB_IMPL_SIMPLEX_SCALE = 2615800i;
    let skewed = x.y + ((((y.x & 1u) << 24u) + y.y) >> 1u);
    let column = x.x + u32(i32(y.x) >> 1u) + (skewed >> 24u);
    let columns = sb_impl_line_hashes(column, SB_IMPL_AXIS_X, seed);
    let rows = sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed);
    let u = i32((skewed & 0xffffffu) >> 2u);
    let dy = i32(y.y >> 2u);
    let dx = u - (dy >> 1u);
    let square = sb_impl_weigh(dx, 4i * dx) + sb_impl_weigh(dy, 4i * dy);
    // The other corners' squared distances follow from the first's.
    let above = square - 2i * dy + 0x500000i;
    let first = sb_impl_simplex_corner(columns.x * rows.x, dx, dy, square);
    let middle = sb_impl_simplex_corner(
        select(columns.x * rows.y, columns.y * rows.x, u > dy),
        select(dx + (SB_IMPL_ONE >> 1u), dx - SB_IMPL_ONE, u > dy),
        select(dy - SB_IMPL_ONE, dy, u > dy),
        select(above + dx, square - 2i * dx + SB_IMPL_ONE, u > dy));
    let last = sb_impl_simplex_corner(
        columns.y * rows.y,
        dx - (SB_IMPL_ONE >> 1u),
        dy - SB_IMPL_ONE,
        above - dx);
    return sb_impl_weigh(
        8i * (first + middle + last),
        sb_impl_simplex_weight(SB_IMPL_SIMPLEX_SCALE, amplitude));
}

// Its squared radius is 0.5. It is a step of 0 or 1 along each axis from the first corner.
fn sb_impl_simplex_corner3d(hash: u32, first: vec3i, corner: vec3i, square: i32) -> i32 {
    let SB_IMPL_ONE = 0x400000i;
    let g = sb_impl_gradient3d(hash);
    let half_steps = (corner.x + corner.y + corner.z) * (SB_IMPL_ONE >> 1u);
    let x = first.x + corner.x * SB_IMPL_ONE - half_steps;
    let y = first.y + corner.y * SB_IMPL_ONE - half_steps;
    let z = first.z + corner.z * SB_IMPL_ONE - half_steps;
    return sb_impl_simplex_falloff(g.x * x + g.y * y + g.z * z, 2i * square);
}

fn sb_impl_corner_hash(x: vec2u, y: vec2u, z: vec2u, corner: vec3i) -> u32 {
    let column = select(x.y, x.x, corner.x == 0i);
    let row = select(y.y, y.x, corner.y == 0i);
    return column * row * select(z.y, z.x, corner.z == 0i);
}

// A third of x + y + z, in cells and in fractions of 2^24.
fn sb_impl_simplex_skew(x: vec2u, y: vec2u, z: vec2u) -> vec2u {
    // Adding this multiple of 3 makes a signed sum positive.
    let cells = x.x + y.x + z.x + 0x80000001u;
    let third = cells / 3u;
    let rest = ((cells - 3u * third) << 24u) + x.y + y.y + z.y;
    return vec2u(third - 0x2aaaaaabu, rest / 3u);
}

fn sb_impl_simplex_octave3d(x: vec2u, y: vec2u, z: vec2u, seed: u32, amplitude: i32) -> i32 {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    let SB_IMPL_ONE = 0x400000i;
    let SB_IMPL_SIMPLEX_SCALE_3D = 2516500i;
    let skew = sb_impl_simplex_skew(x, y, z);
    let moved = vec3u(x.y + skew.y, y.y + skew.y, z.y + skew.y);
    let hx = sb_impl_line_hashes(x.x + skew.x + (moved.x >> 24u), SB_IMPL_AXIS_X, seed);
    let hy = sb_impl_line_hashes(y.x + skew.x + (moved.y >> 24u), SB_IMPL_AXIS_Y, seed);
    let hz = sb_impl_line_hashes(z.x + skew.x + (moved.z >> 24u), SB_IMPL_AXIS_Z, seed);
    let u = (moved.x & 0xffffffu) >> 2u;
    let v = (moved.y & 0xffffffu) >> 2u;
    let w = (moved.z & 0xffffffu) >> 2u;
    // In these axes, which are turned from the caller's, the lattice is body-centred cubic.
    let mid = i32((u + v + w) >> 1u);
    let d = vec3i(mid - i32(u), mid - i32(v), mid - i32(w));
    let square = sb_impl_weigh(d.x, 4i * d.x) + sb_impl_weigh(d.y, 4i * d.y)
        + sb_impl_weigh(d.z, 4i * d.z);
    // The corners step along the axes from that of the largest fraction to that of the least.
    let uv = select(0i, 1i, u >= v);
    let uw = select(0i, 1i, u >= w);
    let vw = select(0i, 1i, v >= w);
    let once = vec3i(uv & uw, (uv ^ 1i) & vw, (uw | vw) ^ 1i);
    let twice = vec3i(uv | uw, (uv ^ 1i) | vw, (uw & vw) ^ 1i);
    let square1 = square - 2i * i32(max(max(u, v), w)) + mid + 0x300000i;
    let square2 = square + 2i * (i32(min(min(u, v), w)) - mid) + SB_IMPL_ONE;
    let square3 = square - mid + 0x300000i;
    let start = vec3i(0i, 0i, 0i);
    let end = vec3i(1i, 1i, 1i);
    var sum = sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, start), d, start, square);
    sum += sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, once), d, once, square1);
    sum += sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, twice), d, twice, square2);
    sum += sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, end), d, end, square3);
    return sb_impl_weigh(8i * sum, sb_impl_simplex_weight(SB_IMPL_SIMPLEX_SCALE_3D, amplitude));
}

// The square root of a word below 2^31, rounded down.
fn sb_impl_word_root(n: u32) -> u32 {
    // To halve a float's bits gives its root to 4%. Two of Newton's steps leave at most 1 too many.
    let dropped = select(0u, 8u, n > 0xffffffu);
    let logarithm = bitcast<u32>(f32((n >> dropped) & 0xffffffu)) + (dropped << 23u);
    let guess = u32(i32(bitcast<f32>((logarithm >> 1u) + 0x1fbd1df5u))) + 1u;
    let closer = (guess + n / max(guess, 1u)) >> 1u;
    let root = (closer + n / max(closer, 1u)) >> 1u;
    return select(root, root - 1u, root * root > n);
}

// The square root of 2^15 high + low, rounded down. It is below 2^22.
fn sb_impl_wide_root(high: u32, low: u32) -> u32 {
    let word = (high << 15u) + low;
    let shift = select(7u, 0u, high < 0x8000u);
    let top = sb_impl_word_root(select(2u * high + (low >> 14u), word, high < 0x8000u)) << shift;
    // What is left over is small, so the low words give it.
    let root = top + (word - top * top) / max(2u * top, 1u);
    return root - ((word - root * root) >> 31u);
}

// The line `shift` cells from the sample's: its hash, and the two terms of `cellular_square`.
fn sb_impl_cellular_line(at: vec2u, shift: i32, axis: u32, seed: u32) -> vec3u {
    let f = at.y >> 3u;
    let top = f >> 8u;
    let square = 2u * top * top + (((f & 255u) * (f + (top << 8u))) >> 15u);
    return vec3u(
        sb_impl_line_hash(at.x + u32(shift), axis, seed),
        u32(shift * 0x400000i - 2i * i32(f)),
        u32(shift * shift * 0x8000000i - shift * 128i * i32(f) + i32(square)));
}

// The squared distance along one axis to a point `jitter` 64ths into its cell, in units of 2^-27.
// The bits below those are the same for every point, so the nearest is found exactly.
fn sb_impl_cellular_square(jitter: u32, line: vec3u) -> u32 {
    return jitter * ((jitter << 15u) + line.y) + line.z;
}

// The bits that `cellular_square` leaves out.
fn sb_impl_cellular_rest(at: vec2u) -> u32 {
    return ((at.y >> 3u) * (at.y >> 3u)) & 0x7fffu;
}

fn sb_impl_cellular_point(x: vec3u, y: vec3u) -> u32 {
    let hash = x.x * y.x;
    return sb_impl_cellular_square(hash >> 26u, x)
        + sb_impl_cellular_square((hash >> 15u) & 63u, y);
}

fn sb_impl_cellular_point3d(x: vec3u, y: vec3u, z: vec3u) -> u32 {
    let hash = x.x * (y.x * z.x);
    let in_layer = sb_impl_cellular_square(hash >> 26u, x)
        + sb_impl_cellular_square((hash >> 15u) & 63u, y);
    return in_layer + sb_impl_cellular_square((hash >> 9u) & 63u, z);
}

// No point beyond the cells that were searched is nearer than `limit`, in units of 2^-21, so to
// stop there leaves no seam.
fn sb_impl_cellular_distance(square: u32, rest: u32, limit: u32) -> i32 {
    return 2i * i32(min(sb_impl_wide_root(min(square, 0x12000000u), rest), limit));
}

fn sb_impl_nearest_in_row(left: vec3u, own: vec3u, right: vec3u, y: vec3u) -> u32 {
    return min(
        min(sb_impl_cellular_point(left, y), sb_impl_cellular_point(own, y)),
        sb_impl_cellular_point(right, y));
}

fn sb_impl_cellular_octave(x: vec2u, y: vec2u, seed: u32, amplitude: i32) -> i32 {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let left = sb_impl_cellular_line(x, -1i, SB_IMPL_AXIS_X, seed);
    let own = sb_impl_cellular_line(x, 0i, SB_IMPL_AXIS_X, seed);
    let right = sb_impl_cellular_line(x, 1i, SB_IMPL_AXIS_X, seed);
    var least = sb_impl_nearest_in_row(
        left,
        own,
        right,
        sb_impl_cellular_line(y, -1i, SB_IMPL_AXIS_Y, seed));
    least = min(
        least,
        sb_impl_nearest_in_row(
            left,
            own,
            right,
            sb_impl_cellular_line(y, 0i, SB_IMPL_AXIS_Y, seed)));
    least = min(
        least,
        sb_impl_nearest_in_row(
            left,
            own,
            right,
            sb_impl_cellular_line(y, 1i, SB_IMPL_AXIS_Y, seed)));
    return sb_impl_weigh(
        sb_impl_cellular_distance(
            least,
            sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y),
            0x200000u),
        amplitude);
}

fn sb_impl_nearest_in_row3d(x: vec2u, y: vec3u, z: vec3u, seed: u32) -> u32 {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let left = sb_impl_cellular_point3d(sb_impl_cellular_line(x, -1i, SB_IMPL_AXIS_X, seed), y, z);
    let own = sb_impl_cellular_point3d(sb_impl_cellular_line(x, 0i, SB_IMPL_AXIS_X, seed), y, z);
    let right = sb_impl_cellular_point3d(sb_impl_cellular_line(x, 1i, SB_IMPL_AXIS_X, seed), y, z);
    return min(min(left, own), right);
}

fn sb_impl_nearest_in_layer(x: vec2u, y: vec2u, z: vec3u, seed: u32) -> u32 {
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let below = sb_impl_nearest_in_row3d(
        x,
        sb_impl_cellular_line(y, -1i, SB_IMPL_AXIS_Y, seed),
        z,
        seed);
    let own = sb_impl_nearest_in_row3d(
        x,
        sb_impl_cellular_line(y, 0i, SB_IMPL_AXIS_Y, seed),
        z,
        seed);
    let above = sb_impl_nearest_in_row3d(
        x,
        sb_impl_cellular_line(y, 1i, SB_IMPL_AXIS_Y, seed),
        z,
        seed);
    return min(min(below, own), above);
}

fn sb_impl_cellular_octave3d(x: vec2u, y: vec2u, z: vec2u, seed: u32, amplitude: i32) -> i32 {
    let SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    var least = sb_impl_nearest_in_layer(
        x,
        y,
        sb_impl_cellular_line(z, -1i, SB_IMPL_AXIS_Z, seed),
        seed);
    least = min(
        least,
        sb_impl_nearest_in_layer(x, y, sb_impl_cellular_line(z, 0i, SB_IMPL_AXIS_Z, seed), seed));
    least = min(
        least,
        sb_impl_nearest_in_layer(x, y, sb_impl_cellular_line(z, 1i, SB_IMPL_AXIS_Z, seed), seed));
    let rest = sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y) + sb_impl_cellular_rest(z);
    return sb_impl_weigh(sb_impl_cellular_distance(least, rest, 0x200000u), amplitude);
}

// A factor's magnitude as a wide number: a whole part, and a fraction of 2^32.
fn sb_impl_wide_factor(factor: f32) -> vec2u {
    let x = sb_impl_within_words(bitcast<f32>(bitcast<u32>(factor) & 0x7fffffffu));
    let whole = i32(x);
    return vec2u(u32(whole), u32(i32((x - f32(whole)) * 2147483648.0)) << 1u);
}

fn sb_impl_wide_add(a: vec2u, b: vec2u) -> vec2u {
    let fraction = a.y + b.y;
    return vec2u(a.x + b.x + select(0u, 1u, fraction < a.y), fraction);
}

// Only a has a sign. The whole part wraps, as the lattice does.
fn sb_impl_wide_mul(a: vec2u, b: vec2u) -> vec2u {
    let whole = a.x * b.x - (u32(i32(a.x) >> 31u) & b.y);
    let first = vec2u(sb_impl_mul_high(a.x, b.y), a.x * b.y);
    let second = vec2u(sb_impl_mul_high(a.y, b.x), a.y * b.x);
    return sb_impl_wide_add(
        sb_impl_wide_add(first, second),
        vec2u(whole, sb_impl_mul_high(a.y, b.y)));
}

// The place in an octave's lattice of a place in the world.
fn sb_impl_octave_place(at: vec2u, frequency: vec2u, octave: u32, offset: u32) -> vec2u {
    let moved = sb_impl_wide_add(
        sb_impl_wide_mul(vec2u(at.x, at.y << 8u), frequency),
        vec2u(0u, octave * offset));
    return vec2u(moved.x, moved.y >> 8u);
}

fn sb_impl_octave_seed(seed: u32, octave: u32) -> u32 {
    return seed + octave * 0x9e3779b9u;
}

// A gain from 0 to 1, as a fraction of 2^32.
fn sb_impl_gain_fraction(gain: f32) -> u32 {
    let wide = sb_impl_wide_factor(bitcast<f32>(sb_impl_float_saturate(sb_impl_float_word(gain))));
    return select(0xffffffffu, wide.y, wide.x == 0u);
}

// The first octave's share of them all, as a weight.
fn sb_impl_first_amplitude(octaves: u32, gain: u32) -> u32 {
    var total = 0x8000000u;
    for (var _octave = 1u; _octave < min(octaves, 16u); _octave++) {
        total = 0x8000000u + sb_impl_mul_high(total, gain);
    }
    // 2^24 over the total, by long division.
    let divisor = max((total + 255u) >> 8u, 1u);
    let high = 0x80000000u / divisor;
    let middle = (0x80000000u % divisor) << 6u;
    return (high << 12u) + ((middle / divisor) << 6u) + ((middle % divisor) << 6u) / divisor - 1u;
}

// What an octave adds, in units of 2^-24. Value noise is folded at its middle, and the rest at 0.
fn sb_impl_octave_share(kind: u32, value: i32, amplitude: u32) -> i32 {
    let SB_IMPL_NOISE_VALUE = 0u;
    let SB_IMPL_NOISE_RIDGED = 4u;
    let centred = select(
        value,
        2i * value - i32(amplitude) - 1i,
        (kind & 3u) == SB_IMPL_NOISE_VALUE);
    let folded = select(centred, -centred, centred < 0i);
    return select(folded, value, (kind & SB_IMPL_NOISE_RIDGED) == 0u);
}

fn sb_impl_fractal_to_float(kind: u32, sum: i32) -> f32 {
    let SB_IMPL_NOISE_RIDGED = 4u;
    // Cellular octaves can each round up.
    let capped = select(0x1000000i, sum, sum < 0x1000000i);
    let value = select(0x1000000i - capped, capped, (kind & SB_IMPL_NOISE_RIDGED) == 0u);
    return f32(value) * (1.0 / 16777216.0);
}

// ---- Noise --------------------------------------------------------------------------------------

// Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.
//
// In all noise but value noise, a coordinate that is NaN or beyond 2^31 counts as 0.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
fn sb_gradient_noise(p: vec2f, seed: u32) -> f32 {
    let SB_IMPL_FULL = 0xffffffi;
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave(sb_impl_place(p.x), sb_impl_place(p.y), seed, SB_IMPL_FULL));
}

// sb_gradient_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
fn sb_gradient_noise3d(p: vec3f, seed: u32) -> f32 {
    let SB_IMPL_FULL = 0xffffffi;
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave3d(
            sb_impl_place(p.x),
            sb_impl_place(p.y),
            sb_impl_place(p.z),
            seed,
            SB_IMPL_FULL));
}

// Smooth noise on triangles, which shows its axes less than sb_gradient_noise.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2001, on the lattice of Gustavson and McEwan 2022.
// - Weakness: its grids take as long as its points.
fn sb_simplex_noise(p: vec2f, seed: u32) -> f32 {
    let SB_IMPL_FULL = 0xffffffi;
    return sb_impl_noise_to_float(
        sb_impl_simplex_octave(sb_impl_place(p.x), sb_impl_place(p.y), seed, SB_IMPL_FULL));
}

// sb_simplex_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2001.
// - Weakness: it has a seam where x + y + z passes 2^31.
fn sb_simplex_noise3d(p: vec3f, seed: u32) -> f32 {
    let SB_IMPL_FULL = 0xffffffi;
    return sb_impl_noise_to_float(
        sb_impl_simplex_octave3d(
            sb_impl_place(p.x),
            sb_impl_place(p.y),
            sb_impl_place(p.z),
            seed,
            SB_IMPL_FULL));
}

// The distance to the nearest point, where each cell holds one: stones, scales and bubbles.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: a distance over 1, which is rare, gives 1.
fn sb_cellular_noise(p: vec2f, seed: u32) -> f32 {
    let SB_IMPL_FULL = 0xffffffi;
    return sb_impl_noise_to_float(
        sb_impl_cellular_octave(sb_impl_place(p.x), sb_impl_place(p.y), seed, SB_IMPL_FULL));
}

// sb_cellular_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: a distance over 1, which is rare, gives 1.
fn sb_cellular_noise3d(p: vec3f, seed: u32) -> f32 {
    let SB_IMPL_FULL = 0xffffffi;
    return sb_impl_noise_to_float(
        sb_impl_cellular_octave3d(
            sb_impl_place(p.x),
            sb_impl_place(p.y),
            sb_impl_place(p.z),
            seed,
            SB_IMPL_FULL));
}

// The step to the nth of four lines of cells, which reach 1.5 or more to each side of the sample.
fn sb_impl_voronoi_step(at: vec2u, nth: u32) -> i32 {
    return i32((nth & 3u) + (at.y >> 23u)) - 2i;
}

// From the two least squared distances, the bits that they leave out, and the nearest cell's hash.
fn sb_impl_voronoi_result(least: u32, second: u32, rest: u32, hash: u32) -> vec3f {
    return vec3f(
        sb_impl_noise_to_float(sb_impl_cellular_distance(least, rest, 0x200000u)),
        sb_impl_noise_to_float(sb_impl_cellular_distance(second, rest, 0x300000u)),
        sb_to_unit(hash));
}

// sb_cellular_noise, the second distance, and the nearest point's number.
//
// That number is sb_cell_random of the point's cell. The two distances meet
// at the borders between regions.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: it searches 16 cells, where the first distance alone needs 9.
fn sb_voronoi(p: vec2f, seed: u32) -> vec3f {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let x = sb_impl_place(p.x);
    let y = sb_impl_place(p.y);
    var least = 0xffffffffu;
    var second = 0xffffffffu;
    var nearest = 0u;
    for (var nth = 0u; nth < 16u; nth++) {
        let square = sb_impl_cellular_point(
            sb_impl_cellular_line(x, sb_impl_voronoi_step(x, nth), SB_IMPL_AXIS_X, seed),
            sb_impl_cellular_line(y, sb_impl_voronoi_step(y, nth >> 2u), SB_IMPL_AXIS_Y, seed));
        nearest = select(nearest, nth, square < least);
        second = min(second, max(least, square));
        least = min(least, square);
    }
    let column = x.x + u32(sb_impl_voronoi_step(x, nearest));
    let row = y.x + u32(sb_impl_voronoi_step(y, nearest >> 2u));
    let rest = sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y);
    return sb_impl_voronoi_result(least, second, rest, sb_cell_hash(vec2u(column, row), seed));
}

// sb_voronoi in 3-D.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: it searches 64 cells, where the first distance alone needs 27.
fn sb_voronoi3d(p: vec3f, seed: u32) -> vec3f {
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let x = sb_impl_place(p.x);
    let y = sb_impl_place(p.y);
    let z = sb_impl_place(p.z);
    var least = 0xffffffffu;
    var second = 0xffffffffu;
    var nearest = 0u;
    for (var pair = 0u; pair < 16u; pair++) {
        let along_y = sb_impl_cellular_line(y, sb_impl_voronoi_step(y, pair), SB_IMPL_AXIS_Y, seed);
        let along_z = sb_impl_cellular_line(
            z,
            sb_impl_voronoi_step(z, pair >> 2u),
            SB_IMPL_AXIS_Z,
            seed);
        for (var nth = 0u; nth < 4u; nth++) {
            let along_x = sb_impl_cellular_line(
                x,
                sb_impl_voronoi_step(x, nth),
                SB_IMPL_AXIS_X,
                seed);
            let square = sb_impl_cellular_point3d(along_x, along_y, along_z);
            nearest = select(nearest, 4u * pair + nth, square < least);
            second = min(second, max(least, square));
            least = min(least, square);
        }
    }
    let column = x.x + u32(sb_impl_voronoi_step(x, nearest));
    let row = y.x + u32(sb_impl_voronoi_step(y, nearest >> 2u));
    let layer = z.x + u32(sb_impl_voronoi_step(z, nearest >> 4u));
    let rest = sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y) + sb_impl_cellular_rest(z);
    return sb_impl_voronoi_result(
        least,
        second,
        rest,
        sb_cell_hash3d(vec3u(column, row, layer), seed));
}

// Of the lines on both sides of a cell, in a lattice that repeats.
fn sb_impl_tiled_hashes(line: u32, period: u32, axis: u32, seed: u32) -> vec2u {
    // For a negative line this is -1 - line, whose remainder counts back from the period.
    let flip = u32(i32(line) >> 31u);
    let wrapped = (((line ^ flip) % max(period, 1u)) ^ flip) + (period & flip);
    let first = select(wrapped, line, period == 0u);
    let next = first + 1u;
    return vec2u(
        sb_impl_line_hash(first, axis, seed),
        sb_impl_line_hash(select(next, 0u, next == period), axis, seed));
}

// sb_gradient_noise that repeats after a number of cells on each axis.
//
// An axis with a period of 0 does not repeat.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
fn sb_tiled_noise(p: vec2f, period: vec2u, seed: u32) -> f32 {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let SB_IMPL_GRADIENT_SCALE = 3316400i;
    let period_x = period.x;
    let period_y = period.y;
    let x = sb_impl_place(p.x);
    let y = sb_impl_place(p.y);
    return sb_impl_noise_to_float(
        sb_impl_gradient_square(
            sb_impl_tiled_hashes(x.x, period_x, SB_IMPL_AXIS_X, seed),
            sb_impl_tiled_hashes(y.x, period_y, SB_IMPL_AXIS_Y, seed),
            sb_impl_first_axis_weights(x.y, SB_IMPL_GRADIENT_SCALE),
            sb_impl_axis_weights(y.y)));
}

// sb_tiled_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
fn sb_tiled_noise3d(p: vec3f, period: vec3u, seed: u32) -> f32 {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    let SB_IMPL_GRADIENT_SCALE_3D = 4043000i;
    let period_x = period.x;
    let period_y = period.y;
    let period_z = period.z;
    let x = sb_impl_place(p.x);
    let y = sb_impl_place(p.y);
    let z = sb_impl_place(p.z);
    return sb_impl_noise_to_float(
        sb_impl_gradient_cube(
            sb_impl_tiled_hashes(x.x, period_x, SB_IMPL_AXIS_X, seed),
            sb_impl_tiled_hashes(y.x, period_y, SB_IMPL_AXIS_Y, seed),
            sb_impl_tiled_hashes(z.x, period_z, SB_IMPL_AXIS_Z, seed),
            sb_impl_first_axis_weights(x.y, SB_IMPL_GRADIENT_SCALE_3D),
            sb_impl_axis_weights(y.y),
            sb_impl_axis_weights(z.y)));
}

// A quarter of the derivative of each of `axis_weights`.
fn sb_impl_slope_weights(fraction: u32) -> vec4i {
    // The fade's derivative is 30 (t (1 - t))^2.
    let t = i32(fraction) | 1i;
    let arch = 0x400000i - sb_impl_weigh(t - 0x800000i, t - 0x800000i);
    let change = (15i * sb_impl_weigh(arch, arch)) >> 1u;
    let first = ((0x1000000i - sb_impl_fade(t)) >> 2u) - sb_impl_weigh(change, t);
    return vec4i(0i, change | 1i, first | 1i, (0x400000i - change - first) | 1i);
}

fn sb_impl_first_slope_weights(fraction: u32, one: i32) -> vec4i {
    let weights = sb_impl_slope_weights(fraction);
    return vec4i(
        0i,
        sb_impl_weigh(one, weights.y),
        sb_impl_weigh(one, weights.z),
        sb_impl_weigh(one, weights.w));
}

// sb_gradient_noise, and then its derivatives along x and y, for normals.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
fn sb_sloped_noise(p: vec2f, seed: u32) -> vec3f {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let SB_IMPL_GRADIENT_SCALE = 3316400i;
    let x = sb_impl_place(p.x);
    let y = sb_impl_place(p.y);
    let hx = sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed);
    let hy = sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed);
    let wx = sb_impl_first_axis_weights(x.y, SB_IMPL_GRADIENT_SCALE);
    let wy = sb_impl_axis_weights(y.y);
    let dx = sb_impl_first_slope_weights(x.y, SB_IMPL_GRADIENT_SCALE);
    return vec3f(
        sb_impl_noise_to_float(sb_impl_gradient_square(hx, hy, wx, wy)),
        sb_impl_noise_to_float(4i * sb_impl_gradient_square(hx, hy, dx, wy)),
        sb_impl_noise_to_float(
            4i * sb_impl_gradient_square(hx, hy, wx, sb_impl_slope_weights(y.y))));
}

// sb_gradient_noise3d, and then its derivatives along x, y and z.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
fn sb_sloped_noise3d(p: vec3f, seed: u32) -> vec4f {
    let SB_IMPL_AXIS_X = 0x9e3779b1u;
    let SB_IMPL_AXIS_Y = 0x85ebca77u;
    let SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    let SB_IMPL_GRADIENT_SCALE_3D = 4043000i;
    let x = sb_impl_place(p.x);
    let y = sb_impl_place(p.y);
    let z = sb_impl_place(p.z);
    let hx = sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed);
    let hy = sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed);
    let hz = sb_impl_line_hashes(z.x, SB_IMPL_AXIS_Z, seed);
    let wx = sb_impl_first_axis_weights(x.y, SB_IMPL_GRADIENT_SCALE_3D);
    let wy = sb_impl_axis_weights(y.y);
    let wz = sb_impl_axis_weights(z.y);
    let dx = sb_impl_first_slope_weights(x.y, SB_IMPL_GRADIENT_SCALE_3D);
    return vec4f(
        sb_impl_noise_to_float(sb_impl_gradient_cube(hx, hy, hz, wx, wy, wz)),
        sb_impl_noise_to_float(4i * sb_impl_gradient_cube(hx, hy, hz, dx, wy, wz)),
        sb_impl_noise_to_float(
            4i * sb_impl_gradient_cube(hx, hy, hz, wx, sb_impl_slope_weights(y.y), wz)),
        sb_impl_noise_to_float(
            4i * sb_impl_gradient_cube(hx, hy, hz, wx, wy, sb_impl_slope_weights(z.y))));
}

// ---- Fractal noise ------------------------------------------------------------------------------

// In units of 2^-24.
fn sb_impl_octave_of(kind: u32, x: vec2u, y: vec2u, seed: u32, amplitude: u32) -> i32 {
    let SB_IMPL_NOISE_VALUE = 0u;
    let SB_IMPL_NOISE_GRADIENT = 1u;
    let SB_IMPL_NOISE_SIMPLEX = 2u;
    var value = 0i;
    if ((kind & 3u) == SB_IMPL_NOISE_VALUE) {
        value += i32(sb_impl_mul_high(sb_impl_value_octave(x, y, seed), amplitude + 1u));
    } else if ((kind & 3u) == SB_IMPL_NOISE_GRADIENT) {
        value += 4i * sb_impl_gradient_octave(x, y, seed, i32(amplitude) | 1i);
    } else if ((kind & 3u) == SB_IMPL_NOISE_SIMPLEX) {
        value += 4i * sb_impl_simplex_octave(x, y, seed, i32(amplitude) | 1i);
    } else {
        value += 4i * sb_impl_cellular_octave(x, y, seed, i32(amplitude) | 1i);
    }
    return sb_impl_octave_share(kind, value, amplitude);
}

fn sb_impl_octave_of3d(kind: u32, x: vec2u, y: vec2u, z: vec2u, seed: u32, amplitude: u32) -> i32 {
    let SB_IMPL_NOISE_VALUE = 0u;
    let SB_IMPL_NOISE_GRADIENT = 1u;
    let SB_IMPL_NOISE_SIMPLEX = 2u;
    var value = 0i;
    if ((kind & 3u) == SB_IMPL_NOISE_VALUE) {
        value += i32(sb_impl_mul_high(sb_impl_value_octave3d(x, y, z, seed), amplitude + 1u));
    } else if ((kind & 3u) == SB_IMPL_NOISE_GRADIENT) {
        value += 4i * sb_impl_gradient_octave3d(x, y, z, seed, i32(amplitude) | 1i);
    } else if ((kind & 3u) == SB_IMPL_NOISE_SIMPLEX) {
        value += 4i * sb_impl_simplex_octave3d(x, y, z, seed, i32(amplitude) | 1i);
    } else {
        value += 4i * sb_impl_cellular_octave3d(x, y, z, seed, i32(amplitude) | 1i);
    }
    return sb_impl_octave_share(kind, value, amplitude);
}

fn sb_impl_far_place(origin: u32, p: f32) -> vec2u {
    let at = sb_impl_place(p);
    return vec2u(origin + at.x, at.y);
}

// sb_fractal_noise of origin + p, as smooth a billion cells out as at 0.
//
// The origin is a signed cell. p is the fraction, or any other offset from it.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
fn sb_far_noise(
    origin: vec2u, p: vec2f, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32
) -> f32 {
    let SB_IMPL_OFFSET_X = 0xd1b54a32u;
    let SB_IMPL_OFFSET_Y = 0xabc98388u;
    let origin_x = origin.x;
    let origin_y = origin.y;
    let x = sb_impl_far_place(origin_x, p.x);
    let y = sb_impl_far_place(origin_y, p.y);
    let growth = sb_impl_wide_factor(lacunarity);
    let decay = sb_impl_gain_fraction(gain);
    var fineness = sb_impl_wide_factor(frequency);
    var amplitude = sb_impl_first_amplitude(octaves, decay);
    var sum = 0i;
    for (var octave = 0u; octave < min(max(octaves, 1u), 16u); octave++) {
        let u = sb_impl_octave_place(x, fineness, octave, SB_IMPL_OFFSET_X);
        let v = sb_impl_octave_place(y, fineness, octave, SB_IMPL_OFFSET_Y);
        sum += sb_impl_octave_of(kind, u, v, sb_impl_octave_seed(seed, octave), amplitude);
        fineness = sb_impl_wide_mul(fineness, growth);
        amplitude = sb_impl_mul_high(amplitude, decay);
    }
    return sb_impl_fractal_to_float(kind, sum);
}

// Octaves of one kind of noise, summed (fBm) or folded into ridges: terrain, clouds and caves.
//
// The first octave is that noise of p * frequency. Each next one has lacunarity times the
// frequency and gain times the amplitude, and a seed and an origin of its own. The sum keeps the
// range of its kind, and ridges lie in [0, 1]. Octaves are clamped to 1 to 16, and gain to [0, 1].
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
fn sb_fractal_noise(
    p: vec2f, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32
) -> f32 {
    return sb_far_noise(vec2u(0u, 0u), p, seed, kind, octaves, frequency, gain, lacunarity);
}

// sb_far_noise in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
fn sb_far_noise3d(
    origin: vec3u, p: vec3f, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32
) -> f32 {
    let SB_IMPL_OFFSET_X = 0xd1b54a32u;
    let SB_IMPL_OFFSET_Y = 0xabc98388u;
    let SB_IMPL_OFFSET_Z = 0x8cb92ba7u;
    let origin_x = origin.x;
    let origin_y = origin.y;
    let origin_z = origin.z;
    let x = sb_impl_far_place(origin_x, p.x);
    let y = sb_impl_far_place(origin_y, p.y);
    let z = sb_impl_far_place(origin_z, p.z);
    let growth = sb_impl_wide_factor(lacunarity);
    let decay = sb_impl_gain_fraction(gain);
    var fineness = sb_impl_wide_factor(frequency);
    var amplitude = sb_impl_first_amplitude(octaves, decay);
    var sum = 0i;
    for (var octave = 0u; octave < min(max(octaves, 1u), 16u); octave++) {
        let u = sb_impl_octave_place(x, fineness, octave, SB_IMPL_OFFSET_X);
        let v = sb_impl_octave_place(y, fineness, octave, SB_IMPL_OFFSET_Y);
        let w = sb_impl_octave_place(z, fineness, octave, SB_IMPL_OFFSET_Z);
        sum += sb_impl_octave_of3d(kind, u, v, w, sb_impl_octave_seed(seed, octave), amplitude);
        fineness = sb_impl_wide_mul(fineness, growth);
        amplitude = sb_impl_mul_high(amplitude, decay);
    }
    return sb_impl_fractal_to_float(kind, sum);
}

// sb_fractal_noise in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
fn sb_fractal_noise3d(
    p: vec3f, seed: u32, kind: u32, octaves: u32, frequency: f32, gain: f32, lacunarity: f32
) -> f32 {
    return sb_far_noise3d(vec3u(0u, 0u, 0u), p, seed, kind, octaves, frequency, gain, lacunarity);
}

// Each axis takes an octave that no fractal has, so one seed can serve both.
fn sb_impl_warp_noise(p: vec2f, seed: u32, frequency: vec2u, octave: u32) -> f32 {
    let SB_IMPL_OFFSET_X = 0xd1b54a32u;
    let SB_IMPL_OFFSET_Y = 0xabc98388u;
    let SB_IMPL_FULL = 0xffffffi;
    let x = sb_impl_octave_place(sb_impl_place(p.x), frequency, octave, SB_IMPL_OFFSET_X);
    let y = sb_impl_octave_place(sb_impl_place(p.y), frequency, octave, SB_IMPL_OFFSET_Y);
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave(x, y, sb_impl_octave_seed(seed, octave), SB_IMPL_FULL));
}

// Moves a position by gradient noise, as far as reach along each axis, to bend another noise.
//
// - Class: exact
// - Source: samebits.
// - Weakness: the result is a float, and so only as fine as the position.
fn sb_warp(p: vec2f, seed: u32, frequency: f32, reach: f32) -> vec2f {
    let fineness = sb_impl_wide_factor(frequency);
    return vec2f(
        sb_mul_add(sb_impl_warp_noise(p, seed, fineness, 16u), reach, p.x),
        sb_mul_add(sb_impl_warp_noise(p, seed, fineness, 17u), reach, p.y));
}

fn sb_impl_warp_noise3d(p: vec3f, seed: u32, frequency: vec2u, octave: u32) -> f32 {
    let SB_IMPL_OFFSET_X = 0xd1b54a32u;
    let SB_IMPL_OFFSET_Y = 0xabc98388u;
    let SB_IMPL_OFFSET_Z = 0x8cb92ba7u;
    let SB_IMPL_FULL = 0xffffffi;
    let x = sb_impl_octave_place(sb_impl_place(p.x), frequency, octave, SB_IMPL_OFFSET_X);
    let y = sb_impl_octave_place(sb_impl_place(p.y), frequency, octave, SB_IMPL_OFFSET_Y);
    let z = sb_impl_octave_place(sb_impl_place(p.z), frequency, octave, SB_IMPL_OFFSET_Z);
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave3d(x, y, z, sb_impl_octave_seed(seed, octave), SB_IMPL_FULL));
}

// sb_warp in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: the result is a float, and so only as fine as the position.
fn sb_warp3d(p: vec3f, seed: u32, frequency: f32, reach: f32) -> vec3f {
    let fineness = sb_impl_wide_factor(frequency);
    return vec3f(
        sb_mul_add(sb_impl_warp_noise3d(p, seed, fineness, 16u), reach, p.x),
        sb_mul_add(sb_impl_warp_noise3d(p, seed, fineness, 17u), reach, p.y),
        sb_mul_add(sb_impl_warp_noise3d(p, seed, fineness, 18u), reach, p.z));
}

// ---- Ranges and choices -------------------------------------------------------------------------

// A hash as a signed whole number from low to high, both included: a die is (h, 1, 6).
//
// An empty range gives low.
//
// - Class: exact
// - Needs: low <= high
// - Weakness: some of n results are likelier than others, by up to one part in 2^32 / n.
fn sb_between(h: u32, low: i32, high: i32) -> i32 {
    let count = u32(high) - u32(low) + 1u;
    let offset = select(sb_impl_mul_high(h, count), h, count == 0u);
    return select(i32(u32(low) + offset), low, high < low);
}

// A hash as a float from low up to high, which it never reaches.
//
// It is low + sb_to_unit * (high - low), rounded as in sb_mul_add, or else the
// last float below high. An empty range gives low.
//
// - Class: exact
// - Needs: low < high
// - Weakness: in a range of a few floats, the first has half a share and the last one and a half.
fn sb_to_range(h: u32, low: f32, high: f32) -> f32 {
    let start = sb_impl_float_word(low);
    let end = sb_impl_float_word(high);
    let width = sb_impl_float_sub(end, start);
    var value = sb_impl_float_add(start, sb_impl_float_mul(bitcast<u32>(sb_to_unit(h)), width));
    // The width may have overflowed.
    if (width == 0x7f7fffffu) {
        value = bitcast<u32>(sb_mix(low, high, sb_to_unit(h)));
    }
    let inside = select(
        sb_impl_float_before(end),
        value,
        sb_impl_float_rank(value) < sb_impl_float_rank(end));
    return bitcast<f32>(select(start, inside, sb_impl_float_rank(start) < sb_impl_float_rank(end)));
}

// 1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.
//
// - Class: exact
// - Needs: 0 <= probability <= 1
// - Weakness: the probability is rounded down to a multiple of 2^-32.
fn sb_chance(h: u32, probability: f32) -> u32 {
    return select(0u, 1u, min(h, 0xfffffffeu) < sb_from_unit(probability));
}

// Which of an alias table's count entries to fetch for sb_alias_pick. A count of 0 gives 0.
//
// - Class: exact
// - Needs: 0 < count
// - Source: Walker 1977.
// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
fn sb_alias_slot(h: u32, count: u32) -> u32 {
    return sb_impl_mul_high(h, count);
}

// The weighted choice, from the same hash and count as sb_alias_slot, and the entry at that slot.
//
// Rust, C and Python build the table with alias_table.
//
// - Class: exact
// - Needs: 0 < count
// - Source: Walker 1977.
// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
fn sb_alias_pick(h: u32, count: u32, entry: vec2u) -> u32 {
    let threshold = entry.x;
    let alias_ = entry.y;
    // The product's high word is the slot, and its low word the way across that.
    return select(alias_, sb_alias_slot(h, count), h * count < threshold);
}

// ---- Distributions ------------------------------------------------------------------------------

// Twice the odds of a word further from the middle than h, in units of 2^-32. It is odd.
fn sb_impl_tail_odds(h: u32) -> u32 {
    return ((h ^ u32(i32(h) >> 31u)) << 1u) | 1u;
}

// The bits after the top one of n, as a fraction of 2^32.
fn sb_impl_after_top_bit(n: u32, top: u32) -> u32 {
    return (n << (31u - top)) << 1u;
}

// A hash as a standard Gaussian: mean 0, deviation 1, and tails to 6.3.
//
// A larger word never gives a smaller result, and the word's complement gives its negative.
//
// - Class: exact
// - Source: samebits: the inverse distribution function, to within 6e-7.
// - Weakness: results are multiples of 2^-21, and never 0.
fn sb_to_normal(h: u32) -> f32 {
    let SB_IMPL_NORMAL_PIECES = array<vec4u, 64>(
        vec4u(0xcad08cc8u, 0x04ee7b81u, 0x0267fd32u, 0x01905f12u),
        vec4u(0x011114adu, 0x00a0cd48u, 0x0040a883u, 0x000c54cdu),
        vec4u(0xc75e4a82u, 0x05034facu, 0x0271aad3u, 0x01968624u),
        vec4u(0x0115392fu, 0x00a3391eu, 0x0041a0bau, 0x000c8408u),
        vec4u(0xc3dd3c49u, 0x051930bbu, 0x027bcf05u, 0x019cf6deu),
        vec4u(0x01198ea2u, 0x00a5c157u, 0x0042a441u, 0x000cb569u),
        vec4u(0xc04c9fd9u, 0x053035ddu, 0x0286736fu, 0x01a3b71cu),
        vec4u(0x011e18dbu, 0x00a86828u, 0x0043b3fbu, 0x000ce91au),
        vec4u(0xbcaba1e3u, 0x05487924u, 0x0291a2d9u, 0x01aacd64u),
        vec4u(0x0122dc20u, 0x00ab3005u, 0x0044d0e1u, 0x000d1f4bu),
        vec4u(0xb8f95be4u, 0x056217fbu, 0x029d695bu, 0x01b24102u),
        vec4u(0x0127dd35u, 0x00ae1bacu, 0x0045fc08u, 0x000d5831u),
        vec4u(0xb534d1a2u, 0x057d33bcu, 0x02a9d48du, 0x01ba1a21u),
        vec4u(0x012d216eu, 0x00b12e2bu, 0x004736a7u, 0x000d9406u),
        vec4u(0xb15cee37u, 0x0599f260u, 0x02b6f3c8u, 0x01c261f7u),
        vec4u(0x0132aecbu, 0x00b46af3u, 0x0048821au, 0x000dd30bu),
        vec4u(0xad70808eu, 0x05b87f5fu, 0x02c4d875u, 0x01cb22ebu),
        vec4u(0x01388c0eu, 0x00b7d5e2u, 0x0049dfebu, 0x000e158du),
        vec4u(0xa96e3743u, 0x05d90cb8u, 0x02d39668u, 0x01d468ccu),
        vec4u(0x013ec0dfu, 0x00bb735bu, 0x004b51d5u, 0x000e5bddu),
        vec4u(0xa5549ba3u, 0x05fbd446u, 0x02e34453u, 0x01de410fu),
        vec4u(0x014555f6u, 0x00bf4859u, 0x004cd9d1u, 0x000ea65cu),
        vec4u(0xa1220bb3u, 0x06211966u, 0x02f3fc53u, 0x01e8bb20u),
        vec4u(0x014c5547u, 0x00c35a89u, 0x004e7a1du, 0x000ef577u),
        vec4u(0x9cd4b2e4u, 0x06492b0eu, 0x0305dc9bu, 0x01f3e8c1u),
        vec4u(0x0153ca42u, 0x00c7b071u, 0x0050354cu, 0x000f49a9u),
        vec4u(0x986a8125u, 0x0674667bu, 0x03190851u, 0x01ffde84u),
        vec4u(0x015bc21eu, 0x00cc5195u, 0x00520e56u, 0x000fa382u),
        vec4u(0x93e11fd6u, 0x06a33ab0u, 0x032da8a0u, 0x020cb45cu),
        vec4u(0x01644c33u, 0x00d146adu, 0x005408abu, 0x001003a7u),
        vec4u(0x8f35e3f5u, 0x06d62d06u, 0x0343ee12u, 0x021a8660u),
        vec4u(0x016d7a71u, 0x00d699e6u, 0x0056284du, 0x00106adcu),
        vec4u(0x8a65bc9eu, 0x070ddf42u, 0x035c1254u, 0x022975bau),
        vec4u(0x017761f3u, 0x00dc5731u, 0x005871efu, 0x0010da01u),
        vec4u(0x856d1ca5u, 0x074b17d3u, 0x03765a7cu, 0x0239a9deu),
        vec4u(0x01821bbcu, 0x00e28cb1u, 0x005aeb1eu, 0x00115224u),
        vec4u(0x8047dd77u, 0x078ecd27u, 0x03931a00u, 0x024b521au),
        vec4u(0x018dc5aeu, 0x00e94b3cu, 0x005d9a78u, 0x0011d482u),
        vec4u(0x7af1189fu, 0x07da358eu, 0x03b2b6abu, 0x025ea7adu),
        vec4u(0x019a83c6u, 0x00f0a70fu, 0x006087ecu, 0x00126299u),
        vec4u(0x7562f419u, 0x082ede10u, 0x03d5addfu, 0x0273f07cu),
        vec4u(0x01a881c4u, 0x00f8b8b4u, 0x0063bd15u, 0x0012fe39u),
        vec4u(0x6f965b59u, 0x088ecbf0u, 0x03fc9bb4u, 0x028b82c4u),
        vec4u(0x01b7f55du, 0x01019e33u, 0x006745b1u, 0x0013a994u),
        vec4u(0x69829b9fu, 0x08fcaf70u, 0x04284494u, 0x02a5ca0du),
        vec4u(0x01c9212bu, 0x010b7cb1u, 0x006b303eu, 0x00146764u),
        vec4u(0x631cd40bu, 0x097c333cu, 0x0459a23eu, 0x02c34decu),
        vec4u(0x01dc58b8u, 0x0116829au, 0x006f8ed4u, 0x00153b0cu),
        vec4u(0x5c571f07u, 0x0a127da3u, 0x0491f4e8u, 0x02e4bb41u),
        vec4u(0x01f205f1u, 0x0122eaa1u, 0x00747847u, 0x001628d3u),
        vec4u(0x551f45d0u, 0x0ac70d08u, 0x04d2d856u, 0x030af0d0u),
        vec4u(0x020ab0b1u, 0x0130ffd2u, 0x007a09bau, 0x0017362cu),
        vec4u(0x4d5ca4bau, 0x0ba5460au, 0x051e579eu, 0x03371020u),
        vec4u(0x022708efu, 0x01412326u, 0x008068c7u, 0x00186a1fu),
        vec4u(0x44ec8a9fu, 0x0cbf77d9u, 0x0576e6deu, 0x036a938bu),
        vec4u(0x0247f42bu, 0x0153d2fau, 0x0087c660u, 0x0019cdcfu),
        vec4u(0x3b9b7fdcu, 0x0e3546b4u, 0x05ded932u, 0x03a76cf0u),
        vec4u(0x026e9db6u, 0x0169b47fu, 0x0090628au, 0x001b6d34u),
        vec4u(0x311783f8u, 0x10431a95u, 0x065578e4u, 0x03f05689u),
        vec4u(0x029c838du, 0x01839e87u, 0x009a90a2u, 0x001d57e5u),
        vec4u(0x24cfa981u, 0x136e5dccu, 0x06c7dfc8u, 0x044b5339u),
        vec4u(0x02d327f6u, 0x01a2ac64u, 0x00a6b9d0u, 0x001fa21fu),
        vec4u(0x15956b87u, 0x192cbb6bu, 0x06ac4ae7u, 0x04e516e7u),
        vec4u(0x0309ff7cu, 0x01cc73bfu, 0x00b5db9fu, 0x00234b78u)
    );
    let odds = sb_impl_tail_odds(h);
    let top = u32(sb_impl_top_bit(odds)) & 31u;
    // With 22 bits, a step of t outweighs the rounding below, so the curve never turns back.
    let t = sb_impl_after_top_bit(odds, top) & 0xfffffc00u;
    let low = SB_IMPL_NORMAL_PIECES[2u * top];
    let high = SB_IMPL_NORMAL_PIECES[2u * top + 1u];
    var sum = high.y - sb_impl_mul_high(t, high.z - sb_impl_mul_high(t, high.w));
    sum = low.w - sb_impl_mul_high(t, high.x - sb_impl_mul_high(t, sum));
    sum = low.x
        - sb_impl_mul_high(t, low.y - sb_impl_mul_high(t, low.z - sb_impl_mul_high(t, sum)));
    let size = i32(max((sum + 128u) >> 8u, 1u));
    let steps = select(size, -size, (h >> 31u) == 0u);
    return f32(steps) * (1.0 / 2097152.0);
}

// A hash as an exponential of mean 1: the wait for an event that comes once in a unit of time.
//
// A larger word never gives a smaller result, and none gives 0.
//
// - Class: exact
// - Source: samebits: the inverse distribution function, -ln(1 - u).
// - Weakness: results near 0 are about 6e-8 apart.
fn sb_to_exponential(h: u32) -> f32 {
    let odds = ~h | 1u;
    let top = u32(sb_impl_top_bit(odds)) & 31u;
    let t = sb_impl_after_top_bit(odds, top) & 0xfffffe00u;
    // ln(1 + t) in units of 2^-31, as the polynomial that meets it at Lobatto's ten points.
    var sum = 0x0896a765u - sb_impl_mul_high(t, 0x02f7aa53u - sb_impl_mul_high(t, 0x007af74bu));
    sum = 0x17bee4bdu - sb_impl_mul_high(t, 0x10283f31u - sb_impl_mul_high(t, sum));
    sum = 0x2a9d22a5u - sb_impl_mul_high(t, 0x1f957bf5u - sb_impl_mul_high(t, sum));
    sum = sb_impl_mul_high(
        t,
        0x7ffffc40u - sb_impl_mul_high(t, 0x3fff30deu - sb_impl_mul_high(t, sum)));
    let wait = (32u - top) * 0x058b90c0u - (sum >> 4u);
    let spare = max(u32(sb_impl_top_bit(wait)) & 31u, 23u) - 23u;
    return f32(wait >> spare) * bitcast<f32>((100u + spare) << 23u);
}

// A hash as triangular noise: add one step's worth before rounding, and banding becomes even grain.
//
// A larger word never gives a smaller result, so it keeps the pattern of a dither.
//
// - Class: exact
// - Source: the inverse distribution function of the sum of two uniform numbers.
// - Weakness: within a step of black or white, clamping shifts its mean.
fn sb_to_triangular(h: u32) -> f32 {
    let size = i32(0x1000000u - (sb_impl_fraction_root(sb_impl_tail_odds(h)) >> 2u));
    let steps = select(size, -size, (h >> 31u) == 0u);
    return f32(steps) * (1.0 / 16777216.0);
}

// ---- Points in shapes ---------------------------------------------------------------------------

// For a radius in units of 2^-31.
fn sb_impl_on_circle(radius: u32, phase: u32) -> vec2f {
    let SB_IMPL_QUARTER_TURN = 0x40000000u;
    return vec2f(
        sb_impl_scaled_sine(radius, phase + SB_IMPL_QUARTER_TURN),
        sb_impl_scaled_sine(radius, phase));
}

// For a radius in units of 2^-32. Equal steps of height hold equal areas.
fn sb_impl_on_sphere(radius: u32, phase: u32, depth: u32) -> vec3f {
    let v = depth | 1u;
    let rest = 0u - v;
    let xy = sb_impl_on_circle(
        sb_impl_mul_high(sb_impl_fraction_root(sb_impl_mul_high(v, rest) << 2u) << 5u, radius),
        phase);
    return vec3f(
        xy.x,
        xy.y,
        sb_impl_fraction_to_float(sb_impl_mul_high(max(v, rest) - 0x80000000u, radius) >> 1u, v));
}

// A hash as a point on the unit circle: the cosine and sine of that fraction of a turn.
//
// Like all of this family, it rejects nothing, so even inputs give even points.
//
// - Class: exact
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
fn sb_to_circle(h: u32) -> vec2f {
    let SB_IMPL_UNIT_RADIUS = 0x80000000u;
    return sb_impl_on_circle(SB_IMPL_UNIT_RADIUS, h);
}

// Two hashes as a point inside the unit disc: a gives the angle, and b the squared radius.
//
// - Class: exact
// - Weakness: strata have equal areas, but are slivers near the centre.
fn sb_to_disc(a: u32, b: u32) -> vec2f {
    let SB_IMPL_INSIDE_RADIUS = 0x7fffff00u;
    return sb_impl_on_circle(min(sb_impl_fraction_root(b | 1u) << 5u, SB_IMPL_INSIDE_RADIUS), a);
}

// Two hashes as a direction: a gives the angle about z, and b takes z from 1 to -1.
//
// - Class: exact
// - Source: Archimedes' projection of a cylinder onto a sphere.
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
fn sb_to_sphere(a: u32, b: u32) -> vec3f {
    return sb_impl_on_sphere(0xffffffffu, a, b);
}

// Three hashes as a point inside the unit ball: sb_to_sphere of a and b, and c the cubed radius.
//
// - Class: exact
// - Weakness: strata have equal volumes, but are slivers near the centre.
fn sb_to_ball(a: u32, b: u32, c: u32) -> vec3f {
    let SB_IMPL_INSIDE_RADIUS = 0x7fffff00u;
    return sb_impl_on_sphere(
        min(sb_impl_fraction_cube_root(c | 1u), SB_IMPL_INSIDE_RADIUS) << 1u,
        a,
        b);
}

// Two hashes as a direction above z = 0, as likely as its z: where a matte surface sends light.
//
// - Class: exact
// - Source: Malley's method, which lifts sb_to_disc.
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
fn sb_to_cosine_hemisphere(a: u32, b: u32) -> vec3f {
    let xy = sb_impl_on_circle(sb_impl_fraction_root(b | 1u) << 5u, a);
    return vec3f(xy.x, xy.y, sb_impl_fraction_to_float(sb_impl_fraction_root(~b | 1u) << 4u, 0u));
}

// ---- Shuffles -----------------------------------------------------------------------------------

fn sb_impl_shuffle_key(turn: u32, seed: u32) -> u32 {
    return sb_cell_hash(vec2u(turn, 0x510e527fu), seed);
}

// The key pairs the places off, and a coin that both of a pair see says whether they swap.
fn sb_impl_swap_or_not(at: u32, count: u32, key: u32) -> u32 {
    let sum = sb_impl_mul_high(key, count);
    let partner = sum - at + select(0u, count, sum < at);
    let mixed = sb_impl_xorshift((max(at, partner) ^ key) * 0x7feb352du, 15u);
    // A mask, because a CPU would mispredict half of these branches.
    let swaps = u32(i32(mixed * 0x846ca68bu) >> 31u);
    return at ^ ((at ^ partner) & swaps);
}

// The item at one place in a shuffle of the numbers below count, with no memory: one for each seed.
//
// An index that is not below count is given back.
//
// - Class: exact
// - Needs: index < count
// - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
// - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
fn sb_permute(index: u32, count: u32, seed: u32) -> u32 {
    let SB_IMPL_SHUFFLE_TURNS = 32u;
    var at = index;
    for (var turn = 0u; turn < SB_IMPL_SHUFFLE_TURNS; turn++) {
        at = sb_impl_swap_or_not(at, count, sb_impl_shuffle_key(turn, seed));
    }
    return select(index, at, index < count);
}

// The place of one item in that shuffle: the inverse of sb_permute.
//
// - Class: exact
// - Needs: index < count
// - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
// - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
fn sb_unpermute(index: u32, count: u32, seed: u32) -> u32 {
    let SB_IMPL_SHUFFLE_TURNS = 32u;
    var at = index;
    for (var turn = 0u; turn < SB_IMPL_SHUFFLE_TURNS; turn++) {
        at = sb_impl_swap_or_not(
            at,
            count,
            sb_impl_shuffle_key(SB_IMPL_SHUFFLE_TURNS - 1u - turn, seed));
    }
    return select(index, at, index < count);
}

// ---- Even patterns ------------------------------------------------------------------------------

// A threshold in [0, 1) for a pixel, far from those of its neighbours and of the frames before.
//
// - Class: exact
// - Source: Martin Roberts' R2 dither of 2018, stepped by the golden ratio for each frame.
// - Weakness: it is a lattice, which shows as a fine weave in a still picture.
fn sb_dither(pixel: vec2u, frame: u32) -> f32 {
    let x = pixel.x;
    let y = pixel.y;
    let place = x * 3242174889u + y * 2447445413u;
    return sb_to_unit((place + frame * 2654435769u) ^ 0x80000000u);
}

// The point that a cell holds, as its offset in the cell and then 1, or else three zeros.
//
// No two points are less than one cell's width apart. Offsets are multiples of 2^-10.
//
// - Class: exact
// - Source: samebits, after Matern's second hard-core process.
// - Weakness: 36% of cells hold a point, so it leaves gaps where another would fit.
fn sb_scatter(v: vec2u, seed: u32) -> vec3f {
    let x = v.x;
    let y = v.y;
    let key = seed ^ 0x5be0cd19u;
    // Each cell offers a point. A hash's low bits place it, and of two that clash the lower loses.
    let own = sb_cell_hash(v, key);
    var claims = 0u;
    for (var up = -1i; up < 2i; up++) {
        for (var right = -1i; right < 2i; right++) {
            let other = sb_cell_hash(vec2u(x + u32(right), y + u32(up)), key);
            let dx = 1024i * right + i32(other & 1023u) - i32(own & 1023u);
            let dy = 1024i * up + i32((other >> 10u) & 1023u) - i32((own >> 10u) & 1023u);
            let clashes = select(0u, 1u, dx * dx + dy * dy < 0x100000i);
            claims += select(clashes, 0u, other < own);
        }
    }
    // One claim is the point's own.
    let kept = select(0u, own, claims == 1u);
    let is_held = select(0.0, 1.0, claims == 1u);
    return vec3f(sb_to_unit(kept << 22u), sb_to_unit((kept >> 10u) << 22u), is_held);
}

// ---- Safe at 16 bits ----------------------------------------------------------------------------

fn sb_impl_short_xorshift(x: u32, bits: u32) -> u32 {
    let low = x & 0xffffu;
    return low ^ (low >> bits);
}

// Hashes a cell and a seed to 16 bits, and gives the same bits where integers have only 16.
//
// No row, column or seed is a shifted copy of another.
//
// - Class: exact16
// - Source: samebits.
// - Weakness: it repeats every 65536 cells, since only the low 16 bits of each input count, and
//   in rows that wide it fails PractRand at 1 GB.
fn sb_short_cell_hash(v: vec2u, seed: u32) -> u32 {
    var x = v.x;
    var y = v.y;
    let key = seed + 0x9e37u;
    for (var i = 0u; i < 4u; i++) {
        x = sb_impl_short_xorshift((x + y) * 0xe15bu + key, 9u);
        y = sb_impl_short_xorshift((x + y) * 0xe15bu + key, 6u);
    }
    return y;
}

// Hashes 16 bits to 16 bits. No two inputs below 65536 give the same result.
//
// - Class: exact16
// - Source: Chris Wellons, hash-prospector (hash16_xm3).
// - Weakness: 0 hashes to 0, and nesting it for x and y repeats rows; use sb_short_cell_hash.
fn sb_short_hash(x: u32) -> u32 {
    var h = sb_impl_short_xorshift(x, 7u) * 0x2993u;
    h = sb_impl_short_xorshift(h, 5u) * 0xe877u;
    h = sb_impl_short_xorshift(h, 9u) * 0x0235u;
    return sb_impl_short_xorshift(h, 10u);
}

// A 16-bit hash as a float in [0, 1): one of the 1024 multiples of 2^-10, all exact in a half.
//
// - Class: exact16
// - Weakness: it has only 1024 values.
fn sb_short_to_unit(h: u32) -> f32 {
    return f32((h & 0xffffu) >> 6u) * (1.0 / 1024.0);
}

// ---- PCG ----------------------------------------------------------------------------------------

// The linear congruential generator under PCG.
fn sb_impl_pcg_step(state: u32) -> u32 {
    let SB_IMPL_PCG_MULTIPLIER = 747796405u;
    return state * SB_IMPL_PCG_MULTIPLIER + 2891336453u;
}

// Hashes one word. No two words give the same result.
//
// - Class: exact
// - Source: O'Neill 2014 (RXS-M-XS), as a hash by Jarzynski and Olano 2020.
// - Weakness: fails 30 of BigCrush's 160 tests, and 146 when fed a weighted sum of x and y.
fn sb_pcg(x: u32) -> u32 {
    let state = sb_impl_pcg_step(x);
    let word = sb_impl_xorshift(state, (state >> 28u) + 4u) * 277803737u;
    return sb_impl_xorshift(word, 22u);
}

// Hashes two words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other; row 1733 is row 201 moved by 124 cells.
fn sb_pcg2(v: vec2u) -> u32 {
    return sb_pcg(v.x + sb_pcg(v.y));
}

// Hashes three words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other.
fn sb_pcg3(v: vec3u) -> u32 {
    return sb_pcg(v.x + sb_pcg2(vec2u(v.y, v.z)));
}

// Hashes four words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other.
fn sb_pcg4(v: vec4u) -> u32 {
    return sb_pcg(v.x + sb_pcg3(vec3u(v.y, v.z, v.w)));
}

// The first step of every lane in the hashes with several outputs.
fn sb_impl_lane_step(x: u32) -> u32 {
    return x * 1664525u + 1013904223u;
}

fn sb_impl_pcg2d_round(v: vec2u) -> vec2u {
    let x = v.x + v.y * 1664525u;
    let y = v.y + x * 1664525u;
    return vec2u(sb_impl_xorshift(x, 16u), sb_impl_xorshift(y, 16u));
}

// Hashes two words to two.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: fails 35 of BigCrush's 160 tests; sb_pcg3d fails one.
fn sb_pcg2d(v: vec2u) -> vec2u {
    return sb_impl_pcg2d_round(
        sb_impl_pcg2d_round(vec2u(sb_impl_lane_step(v.x), sb_impl_lane_step(v.y))));
}

fn sb_impl_pcg3d_mix(v: vec3u) -> vec3u {
    let x = v.x + v.y * v.z;
    let y = v.y + v.z * x;
    let z = v.z + x * y;
    return vec3u(x, y, z);
}

// Hashes three words to three.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: its low bits ignore the inputs' high bits. Use the top bits, and do not feed it
//   the bit patterns of floats.
fn sb_pcg3d(v: vec3u) -> vec3u {
    var h = vec3u(sb_impl_lane_step(v.x), sb_impl_lane_step(v.y), sb_impl_lane_step(v.z));
    h = sb_impl_pcg3d_mix(h);
    h = vec3u(sb_impl_xorshift(h.x, 16u), sb_impl_xorshift(h.y, 16u), sb_impl_xorshift(h.z, 16u));
    return sb_impl_pcg3d_mix(h);
}

fn sb_impl_pcg4d_mix(v: vec4u) -> vec4u {
    let x = v.x + v.y * v.w;
    let y = v.y + v.z * x;
    let z = v.z + x * y;
    let w = v.w + y * z;
    return vec4u(x, y, z, w);
}

// Hashes four words to four.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: as in sb_pcg3d, its low bits ignore the inputs' high bits.
fn sb_pcg4d(v: vec4u) -> vec4u {
    var h = vec4u(
        sb_impl_lane_step(v.x),
        sb_impl_lane_step(v.y),
        sb_impl_lane_step(v.z),
        sb_impl_lane_step(v.w));
    h = sb_impl_pcg4d_mix(h);
    h = vec4u(
        sb_impl_xorshift(h.x, 16u),
        sb_impl_xorshift(h.y, 16u),
        sb_impl_xorshift(h.z, 16u),
        sb_impl_xorshift(h.w, 16u));
    return sb_impl_pcg4d_mix(h);
}

fn sb_impl_pcg3d16_step(x: u32) -> u32 {
    return x * 12829u + 47989u;
}

// Hashes three words to three numbers of 16 bits.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: needs 32-bit arithmetic despite its name, and fails 41 of BigCrush's 160 tests.
fn sb_pcg3d16(v: vec3u) -> vec3u {
    var h = vec3u(sb_impl_pcg3d16_step(v.x), sb_impl_pcg3d16_step(v.y), sb_impl_pcg3d16_step(v.z));
    h = sb_impl_pcg3d_mix(sb_impl_pcg3d_mix(h));
    return vec3u(h.x >> 16u, h.y >> 16u, h.z >> 16u);
}

// ---- Streams ------------------------------------------------------------------------------------

// Draws a word from a PCG stream, and advances its state. The period is 2^32.
//
// - Class: exact
// - Source: O'Neill 2014 (RXS-M-XS with 32 bits of state).
// - Weakness: all states lie on one cycle, so long streams from many seeds overlap.
fn sb_pcg_next(state: ptr<function, u32>) -> u32 {
    let value = sb_pcg(*state);
    *state = sb_impl_pcg_step(*state);
    return value;
}

// Draws a word from a multiplicative generator: one multiply for each value.
//
// - Class: exact
// - Source: Lehmer's generator, with O'Neill's multiplier.
// - Weakness: a state of 0 stays at 0, and the lowest two bits never change.
fn sb_mcg_next(state: ptr<function, u32>) -> u32 {
    let SB_IMPL_PCG_MULTIPLIER = 747796405u;
    *state *= SB_IMPL_PCG_MULTIPLIER;
    return *state;
}

// Draws a word from a linear congruential generator. The period is 2^32.
//
// - Class: exact
// - Source: the generator under PCG (O'Neill 2014).
// - Weakness: the low k bits repeat every 2^k draws, and nearby seeds give related values.
fn sb_lcg_next(state: ptr<function, u32>) -> u32 {
    *state = sb_impl_pcg_step(*state);
    return *state;
}

// Draws 24 bits from a linear congruential generator whose state is xorshifted at each step.
//
// - Class: exact
// - Weakness: it has 23 cycles, some tiny: state 256852605 has period 2, and 3041199 has 127.
fn sb_lcg_xs_24_next(state: ptr<function, u32>) -> u32 {
    *state = sb_impl_xorshift(sb_impl_pcg_step(*state), 14u);
    return *state >> 8u;
}

// Draws a float in [0, 1) from the stream of sb_lcg_xs_24_next.
//
// - Class: exact
// - Weakness: it has the short cycles of sb_lcg_xs_24_next.
fn sb_lcg_xs_24_next_unit(state: ptr<function, u32>) -> f32 {
    *state = sb_impl_xorshift(sb_impl_pcg_step(*state), 14u);
    return sb_to_unit(*state);
}

// Numbers the pixels of an image row by row, to seed a stream for each.
//
// - Class: exact
// - Weakness: a simple stream shows a pattern in its first value; sb_scramble_seed removes it.
fn sb_pixel_index(x: u32, y: u32, width: u32) -> u32 {
    return x + y * width;
}

// Scatters consecutive seeds, so that their streams start far apart.
//
// - Class: exact
// - Weakness: it prepares seeds, and is not tuned to be a hash.
fn sb_scramble_seed(seed: u32) -> u32 {
    var h = seed;
    for (var i = 0u; i < 3u; i++) {
        h = sb_impl_xorshift(h * 2654435761u + 1692572869u, 18u);
    }
    return h;
}

// ---- Other integer hashes -----------------------------------------------------------------------

// Hashes one word: the Wang hash of many older shaders.
//
// - Class: exact
// - Source: Thomas Wang.
// - Weakness: it mixes far less evenly than sb_lowbias32, which costs about the same.
fn sb_wang(x: u32) -> u32 {
    var h = (sb_impl_xorshift(x, 16u) ^ 61u) * 9u;
    h = sb_impl_xorshift(h, 4u) * 0x27d4eb2du;
    return sb_impl_xorshift(h, 15u);
}

// Hashes one word with a cubic polynomial.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash I.
// - Weakness: fails 112 of BigCrush's 160 tests; no bit depends on a higher input bit.
fn sb_iqint1(x: u32) -> u32 {
    let n = x ^ (x << 13u);
    let square = n * n * 15731u + 789221u;
    return n * square + 1376312589u;
}

// Hashes three words to three.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash II.
// - Weakness: fails 44 of BigCrush's 160 tests; equal inputs give equal outputs.
fn sb_iqint2(v: vec3u) -> vec3u {
    let SB_IMPL_IQ_MULTIPLIER = 1103515245u;
    var h = v;
    for (var i = 0u; i < 3u; i++) {
        let x = ((h.x >> 8u) ^ h.y) * SB_IMPL_IQ_MULTIPLIER;
        let y = ((h.y >> 8u) ^ h.z) * SB_IMPL_IQ_MULTIPLIER;
        let z = ((h.z >> 8u) ^ h.x) * SB_IMPL_IQ_MULTIPLIER;
        h = vec3u(x, y, z);
    }
    return h;
}

// Hashes two words to one.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash III.
// - Weakness: fails 84 of BigCrush's 160 tests.
fn sb_iqint3(v: vec2u) -> u32 {
    let SB_IMPL_IQ_MULTIPLIER = 1103515245u;
    let x = ((v.x >> 1u) ^ v.y) * SB_IMPL_IQ_MULTIPLIER;
    let y = ((v.y >> 1u) ^ v.x) * SB_IMPL_IQ_MULTIPLIER;
    return (x ^ (y >> 3u)) * SB_IMPL_IQ_MULTIPLIER;
}

fn sb_impl_xxhash_round(h: u32, word: u32) -> u32 {
    return sb_impl_rotate_left(h + word * 3266489917u, 17u) * 668265263u;
}

fn sb_impl_xxhash_finish(state: u32) -> u32 {
    var h = sb_impl_xorshift(state, 15u) * 2246822519u;
    h = sb_impl_xorshift(h, 13u) * 3266489917u;
    return sb_impl_xorshift(h, 16u);
}

// Hashes two words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and y, so every row is a shift of every other.
fn sb_xxhash32_2(v: vec2u) -> u32 {
    let SB_IMPL_XXHASH_START = 374761393u;
    return sb_impl_xxhash_finish(sb_impl_xxhash_round(v.y + SB_IMPL_XXHASH_START, v.x));
}

// Hashes one word with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: fails 22 of BigCrush's 160 tests.
fn sb_xxhash32(x: u32) -> u32 {
    return sb_xxhash32_2(vec2u(0u, x));
}

// Hashes three words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and z, so a change of z only shifts x.
fn sb_xxhash32_3(v: vec3u) -> u32 {
    let SB_IMPL_XXHASH_START = 374761393u;
    let h = sb_impl_xxhash_round(v.z + SB_IMPL_XXHASH_START, v.x);
    return sb_impl_xxhash_finish(sb_impl_xxhash_round(h, v.y));
}

// Hashes four words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and w, so a change of w only shifts x.
fn sb_xxhash32_4(v: vec4u) -> u32 {
    let SB_IMPL_XXHASH_START = 374761393u;
    var h = sb_impl_xxhash_round(v.w + SB_IMPL_XXHASH_START, v.x);
    h = sb_impl_xxhash_round(h, v.y);
    return sb_impl_xxhash_finish(sb_impl_xxhash_round(h, v.z));
}

// Hashes one word, very evenly for two multiplies. No two words give the same result.
//
// - Class: exact
// - Source: Chris Wellons, hash-prospector.
// - Weakness: 0 hashes to 0.
fn sb_lowbias32(x: u32) -> u32 {
    var h = sb_impl_xorshift(x, 16u) * 0x7feb352du;
    h = sb_impl_xorshift(h, 15u) * 0x846ca68bu;
    return sb_impl_xorshift(h, 16u);
}

// Hashes one word as evenly as a random shuffle would. No two words give the same result.
//
// - Class: exact
// - Source: Chris Wellons, hash-prospector.
// - Weakness: 0 hashes to 0.
fn sb_triple32(x: u32) -> u32 {
    var h = sb_impl_xorshift(x, 17u) * 0xed5ad4bbu;
    h = sb_impl_xorshift(h, 11u) * 0xac4c1b51u;
    h = sb_impl_xorshift(h, 15u) * 0x31848babu;
    return sb_impl_xorshift(h, 14u);
}

// ---- Seeds --------------------------------------------------------------------------------------

// An unrelated seed for each key: one for the trees and one for the caves, or one for each draw.
//
// Under one seed no two keys share a child, and under one key no two seeds do.
//
// - Class: exact
// - Source: samebits, from Chris Wellons' sb_triple32.
// - Weakness: among 77,000 children of different seeds and keys, two are likely to be equal.
fn sb_child_seed(seed: u32, key: u32) -> u32 {
    return sb_triple32(sb_triple32(seed ^ 0x9b05688cu) + sb_triple32(key ^ 0x1f83d9abu));
}

// A seed from both words of a 64-bit number. One that fits the low word keeps its value.
//
// - Class: exact
// - Source: samebits, from Chris Wellons' sb_triple32.
// - Weakness: among 77,000 numbers that differ in both words, two are likely to share a seed.
fn sb_fold_seed(low: u32, high: u32) -> u32 {
    return low ^ sb_triple32(high);
}

// ---- Counter-based generators -------------------------------------------------------------------

// Philox4x32-10: four words of simulation quality from a counter and a key.
//
// - Class: exact
// - Source: Salmon, Moraes, Dror and Shaw 2011.
// - Weakness: its 20 wide multiplies are slow in WGSL, HLSL and GLSL ES 3.00, which have none.
fn sb_philox4x32(counter: vec4u, key: vec2u) -> vec4u {
    let SB_IMPL_PHILOX_MULTIPLIER_0 = 0xd2511f53u;
    let SB_IMPL_PHILOX_MULTIPLIER_1 = 0xcd9e8d57u;
    let SB_IMPL_PHILOX_BUMP_0 = 0x9e3779b9u;
    let SB_IMPL_PHILOX_BUMP_1 = 0xbb67ae85u;
    var a = counter.x;
    var b = counter.y;
    var c = counter.z;
    var d = counter.w;
    var k0 = key.x;
    var k1 = key.y;
    for (var i = 0u; i < 10u; i++) {
        let high_a = sb_impl_mul_high(a, SB_IMPL_PHILOX_MULTIPLIER_0);
        let low_a = a * SB_IMPL_PHILOX_MULTIPLIER_0;
        a = sb_impl_mul_high(c, SB_IMPL_PHILOX_MULTIPLIER_1) ^ b ^ k0;
        b = c * SB_IMPL_PHILOX_MULTIPLIER_1;
        c = high_a ^ d ^ k1;
        d = low_a;
        k0 += SB_IMPL_PHILOX_BUMP_0;
        k1 += SB_IMPL_PHILOX_BUMP_1;
    }
    return vec4u(a, b, c, d);
}

fn sb_impl_threefry_round(v: vec2u, rotation: u32) -> vec2u {
    let sum = v.x + v.y;
    return vec2u(sum, sb_impl_rotate_left(v.y, rotation) ^ sum);
}

// Four rounds, and then a pair of keys is added.
fn sb_impl_threefry_group(v: vec2u, rotations: vec4u, key0: u32, key1: u32) -> vec2u {
    var h = sb_impl_threefry_round(v, rotations.x);
    h = sb_impl_threefry_round(h, rotations.y);
    h = sb_impl_threefry_round(h, rotations.z);
    h = sb_impl_threefry_round(h, rotations.w);
    return vec2u(h.x + key0, h.y + key1);
}

// Threefry2x32-20: two words of simulation quality from a counter and a key, with no multiply.
//
// - Class: exact
// - Source: Salmon, Moraes, Dror and Shaw 2011.
// - Weakness: 20 rounds are far more than a picture needs.
fn sb_threefry2x32(counter: vec2u, key: vec2u) -> vec2u {
    let a = counter.x;
    let b = counter.y;
    let k0 = key.x;
    let k1 = key.y;
    let k2 = k0 ^ k1 ^ 0x1bd11bdau;
    let odd = vec4u(13u, 15u, 26u, 6u);
    let even = vec4u(17u, 29u, 16u, 24u);
    var h = vec2u(a + k0, b + k1);
    h = sb_impl_threefry_group(h, odd, k1, k2 + 1u);
    h = sb_impl_threefry_group(h, even, k2, k0 + 2u);
    h = sb_impl_threefry_group(h, odd, k0, k1 + 3u);
    h = sb_impl_threefry_group(h, even, k1, k2 + 4u);
    return sb_impl_threefry_group(h, odd, k2, k0 + 5u);
}

// ---- Low discrepancy ----------------------------------------------------------------------------

// The 32 bits of a word in reverse order. Through sb_to_unit, the van der Corput sequence.
//
// - Class: exact
// - Weakness: it spreads points evenly, and is no hash.
fn sb_reverse_bits(x: u32) -> u32 {
    return reverseBits(x);
}

// Point i of n spread evenly over the unit square; rx and ry scramble the set.
//
// n is clamped to between 1 and 2^24, and only the low 16 bits of rx count.
//
// - Class: exact
// - Source: Hammersley's point set, scrambled as in Unreal Engine.
// - Weakness: n must be the true number of samples; fewer cover only a part of the square.
fn sb_hammersley(i: u32, n: u32, rx: u32, ry: u32) -> vec2f {
    let count = min(max(n, 1u), 0x01000000u);
    // i / n in fixed point, because GPUs do not divide floats exactly. Eight bits at a time fit a word.
    var remainder = i % count;
    var fraction = 0u;
    for (var j = 0u; j < 3u; j++) {
        remainder <<= 8u;
        fraction = (fraction | (remainder / count)) << 8u;
        remainder %= count;
    }
    return vec2f(sb_to_unit(fraction + (rx << 16u)), sb_to_unit(reverseBits(i) ^ ry));
}

// Point i of an endless sequence that covers the unit square evenly at every length.
//
// - Class: exact
// - Source: Martin Roberts 2018.
// - Weakness: its points form a lattice, which can alias with a regular pattern.
fn sb_r2(i: u32) -> vec2f {
    let x = i * 3242174889u + 0x80000000u;
    let y = i * 2447445413u + 0x80000000u;
    return vec2f(sb_to_unit(x), sb_to_unit(y));
}

// An Owen scramble of reversed bits: each bit is flipped by a hash of those below it.
fn sb_impl_owen_scramble(x: u32, key: u32) -> u32 {
    var h = x ^ (x * 0x3d20adeau);
    h = (h + key) * ((key >> 16u) | 1u);
    h ^= h * 0x05526c56u;
    return h ^ (h * 0x53a22864u);
}

// Sobol's second dimension, with its bits reversed. Its matrix is Pascal's triangle mod 2.
fn sb_impl_sobol_second(index: u32) -> u32 {
    var h = index ^ (index >> 16u);
    h ^= (h >> 8u) & 0x00ff00ffu;
    h ^= (h >> 4u) & 0x0f0f0f0fu;
    h ^= (h >> 2u) & 0x33333333u;
    return h ^ ((h >> 1u) & 0x55555555u);
}

// Point i of an endless, randomised Sobol sequence over the unit square: one sequence per seed.
//
// Each aligned run of 2^k points has one point in every box of a 2^a by 2^(k - a) grid.
//
// - Class: exact
// - Source: Sobol 1967, shuffled and scrambled as in Burley 2020, with Nathan Vegdahl's hash.
// - Weakness: it is most even when the number of samples is a power of two.
fn sb_sobol2(i: u32, seed: u32) -> vec2f {
    let index = reverseBits(
        sb_impl_owen_scramble(reverseBits(i), sb_cell_hash(vec2u(0u, 0u), seed)));
    let x = sb_impl_owen_scramble(index, sb_cell_hash(vec2u(1u, 0u), seed));
    let y = sb_impl_owen_scramble(sb_impl_sobol_second(index), sb_cell_hash(vec2u(2u, 0u), seed));
    return vec2f(sb_to_unit(reverseBits(x)), sb_to_unit(reverseBits(y)));
}

// ---- Hash without Sine --------------------------------------------------------------------------

fn sb_impl_scale_lanes(p: vec3f) -> vec3f {
    return vec3f(
        sb_impl_fract(p.x * 0.1031),
        sb_impl_fract(p.y * 0.1030),
        sb_impl_fract(p.z * 0.0973));
}

// Adds dot(p, partner + 33.33) to every lane.
fn sb_impl_stir(p: vec3f, partner: vec3f) -> vec3f {
    let d = p.x * (partner.x + 33.33) + p.y * (partner.y + 33.33) + p.z * (partner.z + 33.33);
    return vec3f(p.x + d, p.y + d, p.z + d);
}

fn sb_impl_fold_lanes(p: vec3f) -> vec3f {
    let x = p.x;
    let y = p.y;
    let z = p.z;
    return vec3f(
        sb_impl_fract((x + y) * z),
        sb_impl_fract((x + z) * y),
        sb_impl_fract((y + z) * x));
}

// Hashes one float to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash11(x: f32) -> f32 {
    var h = sb_impl_fract(x * 0.1031);
    h *= h + 33.33;
    return sb_impl_fract(h * (h + h));
}

// Hashes three floats to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash13(p: vec3f) -> f32 {
    let s = vec3f(
        sb_impl_fract(p.x * 0.1031),
        sb_impl_fract(p.y * 0.1031),
        sb_impl_fract(p.z * 0.1031));
    let h = sb_impl_stir(s, vec3f(s.y, s.z, s.x));
    return sb_impl_fract((h.x + h.y) * h.z);
}

// Hashes two floats to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash12(p: vec2f) -> f32 {
    return sb_hash13(vec3f(p.x, p.y, p.x));
}

// Hashes three floats to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash23(p: vec3f) -> vec2f {
    let s = sb_impl_scale_lanes(p);
    let h = sb_impl_stir(s, vec3f(s.y, s.z, s.x));
    return vec2f(sb_impl_fract((h.x + h.y) * h.z), sb_impl_fract((h.x + h.z) * h.y));
}

// Hashes one float to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash21(x: f32) -> vec2f {
    return sb_hash23(vec3f(x, x, x));
}

// Hashes two floats to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash22(p: vec2f) -> vec2f {
    return sb_hash23(vec3f(p.x, p.y, p.x));
}

// Hashes one float to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash31(x: f32) -> vec3f {
    let s = sb_impl_scale_lanes(vec3f(x, x, x));
    return sb_impl_fold_lanes(sb_impl_stir(s, vec3f(s.y, s.z, s.x)));
}

// Hashes two floats to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash32(p: vec2f) -> vec3f {
    let s = sb_impl_scale_lanes(vec3f(p.x, p.y, p.x));
    return sb_impl_fold_lanes(sb_impl_stir(s, vec3f(s.y, s.x, s.z)));
}

// Hashes three floats to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash33(p: vec3f) -> vec3f {
    let s = sb_impl_scale_lanes(p);
    let h = sb_impl_stir(s, vec3f(s.y, s.x, s.z));
    return vec3f(
        sb_impl_fract((h.x + h.y) * h.z),
        sb_impl_fract((h.x + h.x) * h.y),
        sb_impl_fract((h.y + h.x) * h.x));
}

// Hashes four floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash44(p: vec4f) -> vec4f {
    var x = sb_impl_fract(p.x * 0.1031);
    var y = sb_impl_fract(p.y * 0.1030);
    var z = sb_impl_fract(p.z * 0.0973);
    var w = sb_impl_fract(p.w * 0.1099);
    let d = x * (w + 33.33) + y * (z + 33.33) + z * (x + 33.33) + w * (y + 33.33);
    x += d;
    y += d;
    z += d;
    w += d;
    return vec4f(
        sb_impl_fract((x + y) * z),
        sb_impl_fract((x + z) * y),
        sb_impl_fract((y + z) * w),
        sb_impl_fract((z + w) * x));
}

// Hashes one float to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash41(x: f32) -> vec4f {
    return sb_hash44(vec4f(x, x, x, x));
}

// Hashes two floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash42(p: vec2f) -> vec4f {
    return sb_hash44(vec4f(p.x, p.y, p.x, p.y));
}

// Hashes three floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_hash43(p: vec3f) -> vec4f {
    return sb_hash44(vec4f(p.x, p.y, p.z, p.x));
}

// Hashes two floats to one in [0, 1): the snippet that circulates under the name "hash21".
//
// - Class: ordered
// - Source: shader folklore.
// - Weakness: collapses in half precision, and coarsens far from the origin.
fn sb_classic_hash(p: vec2f) -> f32 {
    let x = sb_impl_fract(p.x * 123.34);
    let y = sb_impl_fract(p.y * 345.45);
    let d = x * (x + 34.345) + y * (y + 34.345);
    return sb_impl_fract((x + d) * (y + d));
}

// ---- Unportable ---------------------------------------------------------------------------------

// The sine hash of countless shaders, here to reproduce and to diagnose them.
//
// - Class: unportable
// - Source: shader folklore.
// - Weakness: it magnifies the error of a GPU's sine 43758 times, so no two GPUs agree.
fn sb_sine_hash(p: vec2f) -> f32 {
    return sb_impl_fract(sin(p.x * 12.9898 + p.y * 78.233) * 43758.5453);
}

// Maps a point of the unit square to a direction, so that even points give even directions.
//
// - Class: unportable
// - Source: Archimedes' projection of a cylinder onto a sphere.
// - Weakness: GPUs agree only to about 2^-11, and v must be within [0, 1].
fn sb_sphere(uv: vec2f) -> vec3f {
    let u = uv.x;
    let v = uv.y;
    // GPUs promise an accurate sine only between -pi and pi.
    let angle = (u - floor(u + 0.5)) * 6.2831855;
    let z = 1.0 - 2.0 * v;
    // The root of 1 - z * z, without its cancellation at the poles.
    let radius = 2.0 * sqrt(v * (1.0 - v));
    return vec3f(radius * cos(angle), radius * sin(angle), z);
}
