// Generated from core/src/kernels by `cargo xtask generate`. Do not edit.

/** @type {string} */
const text = `// samebits: random numbers that every GPU, CPU and microcontroller agrees on.
// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from core/src/kernels by \`cargo xtask generate\`. Do not edit.
//
// Include or paste this after your #version (300 es, 330 or later), in any stage. It works under
// any default precision and changes none. Keep what it returns in highp: a plain uint is mediump
// in a GLSL ES fragment shader, and a phone may then keep only 16 of its bits.
//
//     highp float sparkle = sb_cell_random(position, 0u);
//
// A function's class is its promise, for the same input bits:
//     exact       the same bits on every CPU and GPU
//     exact16     the same bits even at mediump
//     ordered     the same bits on GPUs that round to nearest and honour precise
//     unportable  none
// Names that start with sb_impl_ are private.

#ifndef SAMEBITS_GLSL
#define SAMEBITS_GLSL

// precise stops a driver from fusing or reordering float arithmetic. On 310 es, enable
// GL_EXT_gpu_shader5 and define SB_PRECISE as precise yourself.
#ifndef SB_PRECISE
#if __VERSION__ == 320 || __VERSION__ >= 400
#define SB_PRECISE precise
#else
#define SB_PRECISE
#endif
#endif

// glslang warns of a precision qualifier in a desktop shader that has stated no defaults. These
// end with the function, so yours stay as they are.
#if defined(VULKAN) && !defined(GL_ES)
void sb_impl_quiet_glslang() {
    precision highp float;
    precision highp int;
}
#endif

// Only for Vulkan: under OpenGL, Mesa 22 gives 0 for the high word of two constants. wgpu cannot
// read these instructions in SPIR-V: for it, define SB_NO_MUL_EXTENDED. The bits are the same.
#if defined(VULKAN) && !defined(SB_NO_MUL_EXTENDED) && (__VERSION__ == 310 || __VERSION__ == 320 || __VERSION__ >= 400)

highp uint sb_impl_mul_high(highp uint a, highp uint b) {
    highp uint high;
    highp uint low;
    umulExtended(a, b, high, low);
    return high;
}

// A value times a fraction of 2^24, rounded.
highp int sb_impl_weigh(highp int value, highp int weight) {
    highp int high;
    highp int low;
    imulExtended(value << 8, weight, high, low);
    return high - (low >> 31);
}

#else

// Long multiplication in 16-bit digits. No sum here can overflow.
highp uint sb_impl_mul_high(highp uint a, highp uint b) {
    highp uint low = (a & 0xffffu) * (b & 0xffffu);
    highp uint first = (a >> 16u) * (b & 0xffffu) + (low >> 16u);
    highp uint second = (a & 0xffffu) * (b >> 16u) + (first & 0xffffu);
    return (a >> 16u) * (b >> 16u) + (first >> 16u) + (second >> 16u);
}

// A value times a fraction of 2^24, rounded. No step here can overflow.
highp int sb_impl_weigh(highp int value, highp int weight) {
    highp int low = (value * (weight & 255)) >> 8;
    highp int middle = (value * ((weight >> 8) & 255) + low) >> 8;
    return (value * (weight >> 16) + middle + 128) >> 8;
}

#endif

#if __VERSION__ == 310 || __VERSION__ == 320 || __VERSION__ >= 400

highp uint sb_impl_reverse(highp uint x) {
    return bitfieldReverse(x);
}

#else

highp uint sb_impl_reverse(highp uint x) {
    x = ((x >> 1u) & 0x55555555u) | ((x & 0x55555555u) << 1u);
    x = ((x >> 2u) & 0x33333333u) | ((x & 0x33333333u) << 2u);
    x = ((x >> 4u) & 0x0f0f0f0fu) | ((x & 0x0f0f0f0fu) << 4u);
    x = ((x >> 8u) & 0x00ff00ffu) | ((x & 0x00ff00ffu) << 8u);
    return (x >> 16u) | (x << 16u);
}

#endif

// Through int, because the cast of a negative float to uint is undefined.
highp uint sb_impl_floor_to_word(highp float x) {
    return uint(int(clamp(floor(x), -2147483648.0, 2147483520.0)));
}

highp int sb_impl_floor_to_int(highp float x) {
    return int(floor(x));
}

// A kind of noise for a fractal: value_noise.
#define SB_NOISE_VALUE 0u
// A kind of noise for a fractal: gradient_noise.
#define SB_NOISE_GRADIENT 1u
// A kind of noise for a fractal: simplex_noise.
#define SB_NOISE_SIMPLEX 2u
// A kind of noise for a fractal: cellular_noise.
#define SB_NOISE_CELLULAR 3u
// Add this to a kind of noise, to fold each of its octaves into ridges.
#define SB_NOISE_RIDGED 4u

// ---- Shared steps -------------------------------------------------------------------------------

highp uint sb_impl_xorshift(highp uint x, highp uint bits) {
    return x ^ (x >> bits);
}

// For 1 to 31 bits.
highp uint sb_impl_rotate_left(highp uint x, highp uint bits) {
    return (x << bits) | (x >> (32u - bits));
}

// Spelled out, because a GPU's own version may round differently.
highp float sb_impl_fract(highp float x) {
    SB_PRECISE highp float result = x - floor(x);
    return result;
}

// The place of the highest bit that is set, or -127 if none is.
highp int sb_impl_top_bit(highp uint n) {
    // A float's exponent finds it, for which WebGL has no function.
    highp uint dropped = n > 0xffffffu ? 8u : 0u;
    return int((floatBitsToUint(float((n >> dropped) & 0xffffffu)) >> 23u) & 255u) - 127
        + int(dropped);
}

// ---- Conversions --------------------------------------------------------------------------------

// A hash as a float in [0, 1): one of the 2^24 multiples of 2^-24.
//
// A float holds 24 bits, so this keeps the top 24 and never rounds. Scaling all 32 would give
// exactly 1.0 for the top 128 words.
//
// - Class: exact
// - Weakness: stored in a half, the result can round up to 1.0.
highp float sb_to_unit(highp uint h) {
    return float(h >> 8u) * (1.0 / 16777216.0);
}

// A float in [0, 1) as a word, which undoes sb_to_unit: the way from even points to a sampler.
//
// Below 0 and NaN give 0, and 1 or more gives the largest word.
//
// - Class: exact
// - Weakness: a float has 24 bits, so the word's lowest are mostly 0.
highp uint sb_from_unit(highp float u) {
    highp uint halvings = 126u - (floatBitsToUint(u) >> 23u);
    highp uint fraction = ((floatBitsToUint(u) << 8u) | 0x80000000u) >> min(halvings, 31u);
    highp uint end = floatBitsToUint(u) - 0x3f800000u <= 0x40000000u ? 0xffffffffu : 0u;
    return halvings < 32u ? fraction : end;
}

// A hash as a float in [-1, 1): one of the 2^24 multiples of 2^-23.
//
// - Class: exact
// - Weakness: it can give -1 but never 1, so its mean is -2^-24.
highp float sb_to_signed(highp uint h) {
    return float(h >> 8u) * (1.0 / 8388608.0) - 1.0;
}

// A hash as a whole number from 0 to n - 1, taken from its top bits. Gives 0 when n is 0.
//
// - Class: exact
// - Weakness: some results are likelier than others, by up to one part in 2^32 / n.
highp uint sb_below(highp uint h, highp uint n) {
    return sb_impl_mul_high(h, n);
}

// The cell that holds a position, as a word to hash: -0.5 is in cell -1, or 0xffffffff.
//
// Casting a negative float straight to an unsigned integer gives different results on different
// GPUs. This clamps the floor to the range of a signed word. On CPUs, NaN gives 0.
//
// - Class: exact
// - Weakness: beyond 2^24 a float cannot name every cell.
highp uint sb_cell(highp float p) {
    return sb_impl_floor_to_word(p);
}

// sb_cell of each lane of a 2-D position.
highp uvec2 sb_cell2(highp vec2 p) {
    return uvec2(sb_cell(p.x), sb_cell(p.y));
}

// sb_cell of each lane of a 3-D position.
highp uvec3 sb_cell3(highp vec3 p) {
    return uvec3(sb_cell(p.x), sb_cell(p.y), sb_cell(p.z));
}

// sb_cell of each lane of a 4-D position.
highp uvec4 sb_cell4(highp vec4 p) {
    return uvec4(sb_cell(p.x), sb_cell(p.y), sb_cell(p.z), sb_cell(p.w));
}

// ---- Cells and noise ----------------------------------------------------------------------------

// Hashes a cell and a seed to one word, good in every bit. The hash to reach for first.
//
// No row, column or seed is a shifted copy of another.
//
// - Class: exact
// - Source: samebits, around the steps of Chris Wellons' sb_triple32.
// - Weakness: cells at a few exact, distant offsets have related words.
highp uint sb_cell_hash(highp uvec2 v, highp uint seed) {
    highp uint x = v.x;
    highp uint y = v.y;
    highp uint key = seed * 0xbb67ae85u + 0x6a09e667u;
    highp uint row = y * 0x9e3779b9u + key;
    highp uint h = x + row;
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
highp uint sb_cell_hash3d(highp uvec3 v, highp uint seed) {
    highp uint x = v.x;
    highp uint y = v.y;
    highp uint z = v.z;
    highp uint sum = x + y + z + seed;
    return sb_cell_hash(uvec2(sb_impl_xorshift(sum * 0x7feb352du, 15u) + z, y), seed);
}

// A float in [0, 1) for the cell that holds a position: the one call from position to random.
//
// - Class: exact
// - Source: samebits.
// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash integers there.
highp float sb_cell_random(highp vec2 p, highp uint seed) {
    return sb_to_unit(sb_cell_hash(uvec2(sb_cell(p.x), sb_cell(p.y)), seed));
}

// A float in [0, 1) for the 3-D cell that holds a position.
//
// - Class: exact
// - Source: samebits.
// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash3d integers there.
highp float sb_cell_random3d(highp vec3 p, highp uint seed) {
    return sb_to_unit(sb_cell_hash3d(uvec3(sb_cell(p.x), sb_cell(p.y), sb_cell(p.z)), seed));
}

// p's cell, and the way across it as a fraction of 2^24.
highp uvec2 sb_impl_value_place(highp float p) {
    highp uint t = 0u;
    // From 2^23 on every float is whole, and scaling one could overflow.
    if (sb_cell(p) + 0x00800000u < 0x01000000u) {
        // Nothing here rounds, whereas p - floor(p) does just below 0.
        t = sb_cell(floor(p * 16777216.0) - floor(p) * 16777216.0);
    }
    return uvec2(sb_cell(p), t);
}

// 6t^5 - 15t^4 + 10t^3 of the way t across a cell, as a fraction of 2^32.
highp uint sb_impl_noise_weight(highp uint fraction) {
    highp uint t = fraction << 8u;
    highp uint square = sb_impl_mul_high(t, t);
    // 10 - 15t + 6t^2, with four bits before the point.
    highp uint factor = 6u * (square >> 4u) - 15u * (t >> 4u) + 0xa0000000u;
    return sb_impl_mul_high(sb_impl_mul_high(square, t), factor) << 4u;
}

// Goes from a towards b by a fraction of 2^32. The lowest bits of a and b do not count.
highp uint sb_impl_noise_blend(highp uint a, highp uint b, highp uint weight) {
    // Adding 2^31 keeps the difference positive, and adds half the weight to the product.
    highp uint difference = (b >> 1u) + 0x80000000u - (a >> 1u);
    return ((a >> 1u) + sb_impl_mul_high(difference, weight) - (weight >> 1u)) << 1u;
}

highp uint sb_impl_value_octave(highp uvec2 x, highp uvec2 y, highp uint seed) {
    highp uint x1 = x.x + 1u;
    highp uint y1 = y.x + 1u;
    highp uint along_x = sb_impl_noise_weight(x.y);
    highp uint row0 = sb_impl_noise_blend(
        sb_cell_hash(uvec2(x.x, y.x), seed),
        sb_cell_hash(uvec2(x1, y.x), seed),
        along_x);
    highp uint row1 = sb_impl_noise_blend(
        sb_cell_hash(uvec2(x.x, y1), seed),
        sb_cell_hash(uvec2(x1, y1), seed),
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
highp float sb_value_noise(highp vec2 p, highp uint seed) {
    return sb_to_unit(
        sb_impl_value_octave(sb_impl_value_place(p.x), sb_impl_value_place(p.y), seed));
}

// Blends the four corners of a cell's face at one z.
highp uint sb_impl_noise_layer(highp uvec3 v, highp uvec2 weights, highp uint seed) {
    highp uint x0 = v.x;
    highp uint y0 = v.y;
    highp uint z = v.z;
    highp uint x1 = x0 + 1u;
    highp uint y1 = y0 + 1u;
    highp uint row0 = sb_impl_noise_blend(
        sb_cell_hash3d(uvec3(x0, y0, z), seed),
        sb_cell_hash3d(uvec3(x1, y0, z), seed),
        weights.x);
    highp uint row1 = sb_impl_noise_blend(
        sb_cell_hash3d(uvec3(x0, y1, z), seed),
        sb_cell_hash3d(uvec3(x1, y1, z), seed),
        weights.x);
    return sb_impl_noise_blend(row0, row1, weights.y);
}

highp uint sb_impl_value_octave3d(highp uvec2 x, highp uvec2 y, highp uvec2 z, highp uint seed) {
    highp uvec2 weights = uvec2(sb_impl_noise_weight(x.y), sb_impl_noise_weight(y.y));
    highp uint layer0 = sb_impl_noise_layer(uvec3(x.x, y.x, z.x), weights, seed);
    highp uint layer1 = sb_impl_noise_layer(uvec3(x.x, y.x, z.x + 1u), weights, seed);
    return sb_impl_noise_blend(layer0, layer1, sb_impl_noise_weight(z.y));
}

// Smooth 3-D noise in [0, 1), which equals sb_cell_random3d at whole positions.
//
// - Class: exact
// - Source: samebits, with the quintic fade of Ken Perlin 2002.
// - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
highp float sb_value_noise3d(highp vec3 p, highp uint seed) {
    return sb_to_unit(
        sb_impl_value_octave3d(
            sb_impl_value_place(p.x),
            sb_impl_value_place(p.y),
            sb_impl_value_place(p.z),
            seed));
}

// ---- Steps of arithmetic ------------------------------------------------------------------------

// The bits of a float, or 0 for NaN, infinity, -0 and the subnormals.
highp uint sb_impl_float_word(highp float x) {
    return (floatBitsToUint(x) & 0x7fffffffu) - 0x800000u < 0x7f000000u ? floatBitsToUint(x) : 0u;
}

highp int sb_impl_float_exponent(highp uint a) {
    return int((a >> 23u) & 255u);
}

// With its leading 1, so 24 bits, or else 0.
highp uint sb_impl_float_digits(highp uint a) {
    return (a << 1u) == 0u ? 0u : (a & 0x7fffffu) + 0x800000u;
}

// The float nearest to digits 2^(exponent - 127), with the sign of \`signed_as\`. Digits is below
// 2^31, and odd if bits were lost below it.
highp uint sb_impl_float_rounded(highp uint signed_as, highp int exponent, highp uint digits) {
    highp int top = sb_impl_top_bit(digits);
    highp uint aligned = digits << uint((30 - top) & 31);
    highp uint rounded = (aligned + 0x3fu + ((aligned >> 7u) & 1u)) >> 7u;
    highp uint magnitude = (min(uint(exponent + top - 1), 255u) << 23u) + rounded;
    highp uint word = (signed_as & 0x80000000u) | min(magnitude, 0x7f7fffffu);
    highp uint normal = exponent + top > 0 ? word : 0u;
    return digits == 0u ? 0u : normal;
}

highp uint sb_impl_float_mul(highp uint a, highp uint b) {
    highp uint left = sb_impl_float_digits(a) << 7u;
    highp uint right = sb_impl_float_digits(b) << 8u;
    highp uint digits = sb_impl_mul_high(left, right) | min(left * right, 1u);
    return sb_impl_float_rounded(
        a ^ b,
        sb_impl_float_exponent(a) + sb_impl_float_exponent(b) - 156,
        digits);
}

highp uint sb_impl_float_add(highp uint a, highp uint b) {
    highp uint larger = (a << 1u) > (b << 1u) ? a : b;
    highp uint smaller = a ^ b ^ larger;
    highp uint apart = min(
        uint(sb_impl_float_exponent(larger) - sb_impl_float_exponent(smaller)),
        31u);
    highp uint whole = sb_impl_float_digits(smaller) << 6u;
    highp uint moved = (whole >> apart) | min(whole - ((whole >> apart) << apart), 1u);
    highp uint first = sb_impl_float_digits(larger) << 6u;
    highp uint digits = ((a ^ b) >> 31u) == 0u ? (first + moved) : first - moved;
    return sb_impl_float_rounded(larger, sb_impl_float_exponent(larger) - 29, digits);
}

highp uint sb_impl_float_sub(highp uint a, highp uint b) {
    return sb_impl_float_add(a, b ^ 0x80000000u);
}

// Anything but 0, over 0, gives the largest float of its sign.
highp uint sb_impl_float_div(highp uint a, highp uint b) {
    highp uint divisor = max(sb_impl_float_digits(b), 0x800000u);
    highp uint first = sb_impl_float_digits(a) << 7u;
    highp uint second = (first % divisor) << 7u;
    highp uint third = (second % divisor) << 7u;
    highp uint fourth = (third % divisor) << 7u;
    highp uint high = ((first / divisor) << 21u) + ((second / divisor) << 14u);
    highp uint digits = (high + ((third / divisor) << 7u) + fourth / divisor)
        | min(fourth % divisor, 1u);
    highp int exponent = b == 0u ? 255 : sb_impl_float_exponent(a) - sb_impl_float_exponent(b) + 99;
    return sb_impl_float_rounded(a ^ b, exponent, digits);
}

// Clamped to [0, 1].
highp uint sb_impl_float_saturate(highp uint a) {
    return (a >> 31u) == 0u ? min(a, 0x3f800000u) : 0u;
}

// A number that is in the floats' order.
highp int sb_impl_float_rank(highp uint a) {
    highp int size = int(a & 0x7fffffffu);
    return (a >> 31u) == 0u ? size : -size;
}

// The next float down, past the subnormals.
highp uint sb_impl_float_before(highp uint a) {
    highp uint nearer_zero = a > 0x800000u ? (a - 1u) : 0u;
    return int(a) > 0 ? nearer_zero : max(a + 1u, 0x80800000u);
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
highp float sb_mul_add(highp float a, highp float b, highp float c) {
    return uintBitsToFloat(
        sb_impl_float_add(
            sb_impl_float_mul(sb_impl_float_word(a), sb_impl_float_word(b)),
            sb_impl_float_word(c)));
}

// A position times a factor, rounded as in sb_mul_add.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
highp vec2 sb_scale(highp vec2 p, highp float factor) {
    highp uint by = sb_impl_float_word(factor);
    return vec2(
        uintBitsToFloat(sb_impl_float_mul(sb_impl_float_word(p.x), by)),
        uintBitsToFloat(sb_impl_float_mul(sb_impl_float_word(p.y), by)));
}

// sb_scale in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
highp vec3 sb_scale3d(highp vec3 p, highp float factor) {
    highp vec2 xy = sb_scale(vec2(p.x, p.y), factor);
    return vec3(
        xy.x,
        xy.y,
        uintBitsToFloat(sb_impl_float_mul(sb_impl_float_word(p.z), sb_impl_float_word(factor))));
}

// a * (1 - t) + b * t, rounded as in sb_mul_add.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
highp float sb_mix(highp float a, highp float b, highp float t) {
    highp uint of_a = sb_impl_float_mul(
        sb_impl_float_word(a),
        sb_impl_float_sub(0x3f800000u, sb_impl_float_word(t)));
    return uintBitsToFloat(
        sb_impl_float_add(of_a, sb_impl_float_mul(sb_impl_float_word(b), sb_impl_float_word(t))));
}

// (x - low) / (high - low)
highp uint sb_impl_way_between(highp float low, highp float high, highp float x) {
    highp uint start = sb_impl_float_word(low);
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
highp float sb_remap(
    highp float x, highp float low, highp float high, highp float new_low, highp float new_high
) {
    return sb_mix(new_low, new_high, uintBitsToFloat(sb_impl_way_between(low, high, x)));
}

// t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].
//
// The edges may be in either order. Equal ones make a step.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
highp float sb_smoothstep(highp float low, highp float high, highp float x) {
    highp uint t = sb_impl_float_saturate(sb_impl_way_between(low, high, x));
    return uintBitsToFloat(
        sb_impl_float_saturate(
            sb_impl_float_mul(
                sb_impl_float_mul(t, t),
                sb_impl_float_sub(0x40400000u, sb_impl_float_add(t, t)))));
}

// ---- Steps of samplers --------------------------------------------------------------------------

// Newton's step towards 1 / sqrt(m), in units of 2^-30. It needs no division.
highp uint sb_impl_root_step(highp uint m, highp uint y) {
    return sb_impl_mul_high(y, 0xc0000000u - (sb_impl_mul_high(sb_impl_mul_high(m, y), y) << 2u))
        << 1u;
}

// The square root of n 2^20, rounded down: from units of 2^-32 to units of 2^-26.
highp uint sb_impl_fraction_root(highp uint n) {
    highp uint shift = uint(31 - sb_impl_top_bit(n)) & 30u;
    highp uint m = n << shift;
    highp uint guess = 0xaae147aeu
        - sb_impl_mul_high(m, 0xd23d70a4u - sb_impl_mul_high(m, 0x68ded289u));
    highp uint y = sb_impl_root_step(m, sb_impl_root_step(m, sb_impl_root_step(m, guess)));
    // This is right or 1 too many, and the low words of the squares tell which.
    highp uint root = (sb_impl_mul_high(m, y) + 4u) >> (4u + (shift >> 1u));
    return root - (((n << 20u) - root * root) >> 31u);
}

// Newton's step towards 1 / cbrt(m), in units of 2^-30.
highp uint sb_impl_cube_root_step(highp uint m, highp uint y) {
    highp uint cubed = sb_impl_mul_high(sb_impl_mul_high(sb_impl_mul_high(m, y), y) << 2u, y) << 2u;
    return sb_impl_mul_high(sb_impl_mul_high(0u - cubed, 0x55555555u), y) << 2u;
}

// From units of 2^-32 to units of 2^-31. n is not 0.
highp uint sb_impl_fraction_cube_root(highp uint n) {
    highp uint thirds = min(((uint(31 - sb_impl_top_bit(n)) & 31u) * 11u) >> 5u, 10u);
    highp uint m = n << (3u * thirds);
    highp uint close = sb_impl_cube_root_step(
        m,
        sb_impl_cube_root_step(m, 0x78000000u - (m >> 2u)));
    highp uint y = sb_impl_cube_root_step(m, sb_impl_cube_root_step(m, close));
    return (sb_impl_mul_high(sb_impl_mul_high(m, y) << 1u, y) << 2u) >> thirds;
}

// A size in units of 2^-30, up to 1, to the nearest 2^-24. It takes the top bit of \`signed_as\`.
highp float sb_impl_fraction_to_float(highp uint size, highp uint signed_as) {
    highp int steps = int((size + 32u) >> 6u);
    highp int whole = (signed_as >> 31u) == 0u ? steps : -steps;
    return float(whole) * (1.0 / 16777216.0);
}

// A radius, in units of 2^-31, times the sine of a phase.
highp float sb_impl_scaled_sine(highp uint radius, highp uint phase) {
    highp uint within = phase & 0x7fffffffu;
    highp uint t = min(min(within, 0x80000000u - within), 0x3fffffffu) << 2u;
    highp uint square = sb_impl_mul_high(t, t);
    // sin(t pi / 2) / t, as the polynomial in t^2 that meets it at Lobatto's five points.
    highp uint inner = 0x0a334a39u
        - sb_impl_mul_high(square, 0x00992b6bu - sb_impl_mul_high(square, 0x0004f858u));
    highp uint outer = 0xc90fdaa2u
        - sb_impl_mul_high(square, 0x52aef1c8u - sb_impl_mul_high(square, inner));
    return sb_impl_fraction_to_float(sb_impl_mul_high(sb_impl_mul_high(outer, t), radius), phase);
}

// ---- Exact functions ----------------------------------------------------------------------------

// The phase of a float's size. As in Payne and Hanek's method, it skips the bits that make whole
// turns, so the largest angle is as accurate as any.
highp uint sb_impl_radians_to_phase(highp uint a) {
    const highp uint SB_IMPL_TURNS_IN_A_RADIAN[8] = uint[8](
        0u, 0u, 0x28be60dbu, 0x9391054au, 0x7f09d5f4u, 0x7d4d3770u, 0x36d8a566u,
        0x4f10e410u
    );
    highp uint skipped = max(uint(sb_impl_float_exponent(a)), 86u) - 86u;
    highp uint first = SB_IMPL_TURNS_IN_A_RADIAN[min(skipped >> 5u, 5u)];
    highp uint second = SB_IMPL_TURNS_IN_A_RADIAN[min(skipped >> 5u, 5u) + 1u];
    highp uint third = SB_IMPL_TURNS_IN_A_RADIAN[min(skipped >> 5u, 5u) + 2u];
    highp uint shift = skipped & 31u;
    highp uint high = (first << shift) | ((second >> 1u) >> (31u - shift));
    highp uint low = (second << shift) | ((third >> 1u) >> (31u - shift));
    return sb_impl_float_digits(a) * high + sb_impl_mul_high(sb_impl_float_digits(a), low);
}

// The sine of x radians, within 5e-8 for every float. NaN and infinity count as 0.
//
// - Class: exact
// - Source: samebits.
// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
highp float sb_sine(highp float x) {
    const highp uint SB_IMPL_UNIT_RADIUS = 0x80000000u;
    highp uint a = sb_impl_float_word(x);
    return sb_impl_scaled_sine(
        SB_IMPL_UNIT_RADIUS,
        sb_impl_radians_to_phase(a) ^ (a & 0x80000000u));
}

// The cosine of x radians, as accurate as sb_sine.
//
// - Class: exact
// - Source: samebits.
// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
highp float sb_cosine(highp float x) {
    const highp uint SB_IMPL_UNIT_RADIUS = 0x80000000u;
    const highp uint SB_IMPL_QUARTER_TURN = 0x40000000u;
    return sb_impl_scaled_sine(
        SB_IMPL_UNIT_RADIUS,
        sb_impl_radians_to_phase(sb_impl_float_word(x)) + SB_IMPL_QUARTER_TURN);
}

// The square root, rounded to the nearest float as IEEE 754 demands, and GPUs do not.
//
// - Class: exact
// - Source: samebits.
// - Weakness: negative numbers, subnormals, NaN and infinity all give 0.
highp float sb_square_root(highp float x) {
    highp uint a = sb_impl_float_word(x);
    highp int exponent = sb_impl_float_exponent(a);
    highp uint root = sb_impl_fraction_root(sb_impl_float_digits(a) << uint(8 - (exponent & 1)));
    highp uint rounded = sb_impl_float_rounded(0u, ((exponent + 1) >> 1) + 38, root | 1u);
    return uintBitsToFloat(int(a) > 0 ? rounded : 0u);
}

// ---- Steps of noise -----------------------------------------------------------------------------

// 0 in place of NaN, and of anything that a signed word cannot hold.
highp float sb_impl_within_words(highp float x) {
    return uintBitsToFloat(
        (floatBitsToUint(x) & 0x7fffffffu) < 0x4f000000u ? floatBitsToUint(x) : 0u);
}

// A coordinate's place: its cell, and the way across that as a fraction of 2^24.
highp uvec2 sb_impl_place(highp float p) {
    highp float x = sb_impl_within_words(p);
    highp int whole = int(x);
    highp int steps = sb_impl_floor_to_int((x - float(whole)) * 16777216.0);
    return uvec2(uint(whole + (steps >> 24)), uint(steps) & 0xffffffu);
}

// A seed moves each axis by another amount.
highp uint sb_impl_line_key(highp uint axis, highp uint seed) {
    return (seed + 0x6a09e667u) * axis;
}

// An odd word for one line of a lattice. A corner's hash is the product of its lines' words.
highp uint sb_impl_line_hash(highp uint line, highp uint axis, highp uint seed) {
    highp uint h = sb_impl_xorshift((line + sb_impl_line_key(axis, seed)) * axis, 15u);
    // Without this second round, about one line in a thousand shows as a streak.
    return sb_impl_xorshift(h * 0x2c1b3c6du, 15u) | 1u;
}

// Of the lines on both sides of a cell.
highp uvec2 sb_impl_line_hashes(highp uint line, highp uint axis, highp uint seed) {
    return uvec2(sb_impl_line_hash(line, axis, seed), sb_impl_line_hash(line + 1u, axis, seed));
}

// One of the 8 gradients like (7, 3), none of which follows an axis.
highp ivec2 sb_impl_gradient(highp uint hash) {
    // Each word is a table of 4-bit numbers, which a GPU reads faster than an array.
    highp uint at = (hash >> 27u) & 28u;
    return ivec2(int(0x73d99d37u << at) >> 28, int(0x3773d99du << at) >> 28);
}

// One of the 12 gradients like (1, 1, 0), all equally likely.
highp ivec3 sb_impl_gradient3d(highp uint hash) {
    const highp uint SB_IMPL_EDGES_X = 0x77770000u;
    const highp uint SB_IMPL_EDGES_Y = 0x5f007700u;
    const highp uint SB_IMPL_EDGES_Z = 0x005f5f00u;
    highp uint at = (((hash >> 2u) * 3u) >> 27u) & 30u;
    highp int x = int(SB_IMPL_EDGES_X << at) >> 30;
    highp int y = int(SB_IMPL_EDGES_Y << at) >> 30;
    highp int z = int(SB_IMPL_EDGES_Z << at) >> 30;
    return ivec3(x, y, z);
}

// Noise is worked out in units of 2^-22.
highp float sb_impl_noise_to_float(highp int value) {
    return float(value) * (1.0 / 4194304.0);
}

// 6t^5 - 15t^4 + 10t^3. Both are odd fractions of 2^24.
highp int sb_impl_fade(highp int t) {
    // With s = t - 1/2, this is t + 6s ((s^2 - 5/12)^2 - 1/36). The constants keep both ends.
    highp int s = t - 0x800000;
    highp int z = sb_impl_weigh(s, s) - 6990505;
    return t + 2 * sb_impl_weigh(3 * (sb_impl_weigh(z, z) - 466034), s);
}

// How much a value, its change across the cell and the slope on each side count, the way t across.
// They are 1, and in 2^-24ths: the fade w, t (1 - w) and (t - 1) w.
highp ivec4 sb_impl_axis_weights(highp uint fraction) {
    highp int t = int(fraction) | 1;
    highp int w = sb_impl_fade(t);
    highp int both = 2 * sb_impl_weigh(t >> 1, w);
    return ivec4(1, w, t - both, both - w);
}

// The same in units of \`one\`. The amplitude enters here, to spare a grid a product a sample.
highp ivec4 sb_impl_first_axis_weights(highp uint fraction, highp int one) {
    highp int t = int(fraction) | 1;
    highp int w = sb_impl_fade(t);
    highp int of_t = sb_impl_weigh(one, t);
    highp int of_w = sb_impl_weigh(one, w);
    highp int of_both = sb_impl_weigh(of_t, w);
    return ivec4(one, of_w, of_t - of_both, of_both - of_w);
}

// Along the first axis, on one line of the lattice: the value, and the slope along y.
highp ivec2 sb_impl_gradient_edge(highp uvec2 x, highp uint line, highp ivec4 weights) {
    highp ivec2 a = sb_impl_gradient(x.x * line);
    highp ivec2 b = sb_impl_gradient(x.y * line);
    highp int value = a.x * weights.z + b.x * weights.w;
    // The weights have two spare bits, or a gradient of 7 would turn their rounding into streaks.
    highp int far_share = weights.y >> 2;
    return ivec2(value >> 2, a.y * ((weights.x >> 2) - far_share) + b.y * far_share);
}

// The value, and the slopes along y and z.
highp ivec3 sb_impl_gradient_edge3d(highp uvec2 x, highp uint line, highp ivec4 weights) {
    highp ivec3 a = sb_impl_gradient3d(x.x * line);
    highp ivec3 b = sb_impl_gradient3d(x.y * line);
    highp int rest = weights.x - weights.y;
    highp int value = a.x * weights.z + b.x * weights.w;
    highp int along_y = a.y * rest + b.y * weights.y;
    highp int along_z = a.z * rest + b.z * weights.y;
    return ivec3(value, along_y, along_z);
}

// Between a value and a slope on each side of a cell.
highp int sb_impl_gradient_blend(highp ivec2 a, highp ivec2 b, highp ivec4 weights) {
    highp int slopes = sb_impl_weigh(a.y, weights.z) + sb_impl_weigh(b.y, weights.w);
    return a.x * weights.x + sb_impl_weigh(b.x - a.x, weights.y) + slopes;
}

// x and y are the hashes of the lines around the cell.
highp int sb_impl_gradient_square(highp uvec2 x, highp uvec2 y, highp ivec4 wx, highp ivec4 wy) {
    return sb_impl_gradient_blend(
        sb_impl_gradient_edge(x, y.x, wx),
        sb_impl_gradient_edge(x, y.y, wx),
        wy);
}

// On the face at one y: the value, and the slope along y.
highp ivec2 sb_impl_gradient_face(
    highp uvec2 x, highp uint y, highp uvec2 z, highp ivec4 wx, highp ivec4 wz
) {
    highp ivec3 a = sb_impl_gradient_edge3d(x, y * z.x, wx);
    highp ivec3 b = sb_impl_gradient_edge3d(x, y * z.y, wx);
    return ivec2(
        sb_impl_gradient_blend(ivec2(a.x, a.z), ivec2(b.x, b.z), wz),
        a.y * wz.x + sb_impl_weigh(b.y - a.y, wz.y));
}

// y comes last, so that a grid blends the rows of one slice.
highp int sb_impl_gradient_cube(
    highp uvec2 x, highp uvec2 y, highp uvec2 z, highp ivec4 wx, highp ivec4 wy, highp ivec4 wz
) {
    return sb_impl_gradient_blend(
        sb_impl_gradient_face(x, y.x, z, wx, wz),
        sb_impl_gradient_face(x, y.y, z, wx, wz),
        wy);
}

highp int sb_impl_gradient_octave(
    highp uvec2 x, highp uvec2 y, highp uint seed, highp int amplitude
) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    const highp int SB_IMPL_GRADIENT_SCALE = 3316400;
    return sb_impl_gradient_square(
        sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed),
        sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed),
        sb_impl_first_axis_weights(x.y, sb_impl_weigh(SB_IMPL_GRADIENT_SCALE, amplitude)),
        sb_impl_axis_weights(y.y));
}

highp int sb_impl_gradient_octave3d(
    highp uvec2 x, highp uvec2 y, highp uvec2 z, highp uint seed, highp int amplitude
) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    const highp uint SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const highp int SB_IMPL_GRADIENT_SCALE_3D = 4043000;
    return sb_impl_gradient_cube(
        sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed),
        sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed),
        sb_impl_line_hashes(z.x, SB_IMPL_AXIS_Z, seed),
        sb_impl_first_axis_weights(x.y, sb_impl_weigh(SB_IMPL_GRADIENT_SCALE_3D, amplitude)),
        sb_impl_axis_weights(y.y),
        sb_impl_axis_weights(z.y));
}

highp int sb_impl_simplex_weight(highp int scale, highp int amplitude) {
    return 4 * sb_impl_weigh(scale, amplitude) + 1;
}

// A corner's ramp, times (1 - reach)^4. Reach is its squared distance over its squared radius.
highp int sb_impl_simplex_falloff(highp int ramp, highp int reach) {
    const highp int SB_IMPL_ONE = 0x400000;
    // Rounding can take reach just below 0.
    highp int left = SB_IMPL_ONE - 16 - reach;
    highp int inside = left > 0 ? left : 0;
    highp int square = sb_impl_weigh(inside, 4 * inside);
    return sb_impl_weigh(ramp, 4 * sb_impl_weigh(square, 4 * square) + 1);
}

// Its squared radius is 0.8.
highp int sb_impl_simplex_corner(highp uint hash, highp int x, highp int y, highp int square) {
    highp ivec2 g = sb_impl_gradient(hash);
    return sb_impl_simplex_falloff((g.x * x + g.y * y) >> 3, square + (square >> 2));
}

// Each row of the lattice lies half a cell left of the last, so no irrational skew is needed.
highp int sb_impl_simplex_octave(
    highp uvec2 x, highp uvec2 y, highp uint seed, highp int amplitude
) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    const highp int SB_IMPL_ONE = 0x400000;
    const highp int SB_IMPL_SIMPLEX_SCALE = 2615800;
    highp uint skewed = x.y + ((((y.x & 1u) << 24u) + y.y) >> 1u);
    highp uint column = x.x + uint(int(y.x) >> 1) + (skewed >> 24u);
    highp uvec2 columns = sb_impl_line_hashes(column, SB_IMPL_AXIS_X, seed);
    highp uvec2 rows = sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed);
    highp int u = int((skewed & 0xffffffu) >> 2u);
    highp int dy = int(y.y >> 2u);
    highp int dx = u - (dy >> 1);
    highp int square = sb_impl_weigh(dx, 4 * dx) + sb_impl_weigh(dy, 4 * dy);
    // The other corners' squared distances follow from the first's.
    highp int above = square - 2 * dy + 0x500000;
    highp int first = sb_impl_simplex_corner(columns.x * rows.x, dx, dy, square);
    highp int middle = sb_impl_simplex_corner(
        u > dy ? (columns.y * rows.x) : columns.x * rows.y,
        u > dy ? (dx - SB_IMPL_ONE) : dx + (SB_IMPL_ONE >> 1),
        u > dy ? dy : dy - SB_IMPL_ONE,
        u > dy ? (square - 2 * dx + SB_IMPL_ONE) : above + dx);
    highp int last = sb_impl_simplex_corner(
        columns.y * rows.y,
        dx - (SB_IMPL_ONE >> 1),
        dy - SB_IMPL_ONE,
        above - dx);
    return sb_impl_weigh(
        8 * (first + middle + last),
        sb_impl_simplex_weight(SB_IMPL_SIMPLEX_SCALE, amplitude));
}

// Its squared radius is 0.5. It is a step of 0 or 1 along each axis from the first corner.
highp int sb_impl_simplex_corner3d(
    highp uint hash, highp ivec3 first, highp ivec3 corner, highp int square
) {
    const highp int SB_IMPL_ONE = 0x400000;
    highp ivec3 g = sb_impl_gradient3d(hash);
    highp int half_steps = (corner.x + corner.y + corner.z) * (SB_IMPL_ONE >> 1);
    highp int x = first.x + corner.x * SB_IMPL_ONE - half_steps;
    highp int y = first.y + corner.y * SB_IMPL_ONE - half_steps;
    highp int z = first.z + corner.z * SB_IMPL_ONE - half_steps;
    return sb_impl_simplex_falloff(g.x * x + g.y * y + g.z * z, 2 * square);
}

highp uint sb_impl_corner_hash(highp uvec2 x, highp uvec2 y, highp uvec2 z, highp ivec3 corner) {
    highp uint column = corner.x == 0 ? x.x : x.y;
    highp uint row = corner.y == 0 ? y.x : y.y;
    return column * row * (corner.z == 0 ? z.x : z.y);
}

// A third of x + y + z, in cells and in fractions of 2^24.
highp uvec2 sb_impl_simplex_skew(highp uvec2 x, highp uvec2 y, highp uvec2 z) {
    // Adding this multiple of 3 makes a signed sum positive.
    highp uint cells = x.x + y.x + z.x + 0x80000001u;
    highp uint third = cells / 3u;
    highp uint rest = ((cells - 3u * third) << 24u) + x.y + y.y + z.y;
    return uvec2(third - 0x2aaaaaabu, rest / 3u);
}

highp int sb_impl_simplex_octave3d(
    highp uvec2 x, highp uvec2 y, highp uvec2 z, highp uint seed, highp int amplitude
) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    const highp uint SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const highp int SB_IMPL_ONE = 0x400000;
    const highp int SB_IMPL_SIMPLEX_SCALE_3D = 2516500;
    highp uvec2 skew = sb_impl_simplex_skew(x, y, z);
    highp uvec3 moved = uvec3(x.y + skew.y, y.y + skew.y, z.y + skew.y);
    highp uvec2 hx = sb_impl_line_hashes(x.x + skew.x + (moved.x >> 24u), SB_IMPL_AXIS_X, seed);
    highp uvec2 hy = sb_impl_line_hashes(y.x + skew.x + (moved.y >> 24u), SB_IMPL_AXIS_Y, seed);
    highp uvec2 hz = sb_impl_line_hashes(z.x + skew.x + (moved.z >> 24u), SB_IMPL_AXIS_Z, seed);
    highp uint u = (moved.x & 0xffffffu) >> 2u;
    highp uint v = (moved.y & 0xffffffu) >> 2u;
    highp uint w = (moved.z & 0xffffffu) >> 2u;
    // In these axes, which are turned from the caller's, the lattice is body-centred cubic.
    highp int mid = int((u + v + w) >> 1u);
    highp ivec3 d = ivec3(mid - int(u), mid - int(v), mid - int(w));
    highp int square = sb_impl_weigh(d.x, 4 * d.x) + sb_impl_weigh(d.y, 4 * d.y)
        + sb_impl_weigh(d.z, 4 * d.z);
    // The corners step along the axes from that of the largest fraction to that of the least.
    highp int uv = u >= v ? 1 : 0;
    highp int uw = u >= w ? 1 : 0;
    highp int vw = v >= w ? 1 : 0;
    highp ivec3 once = ivec3(uv & uw, (uv ^ 1) & vw, (uw | vw) ^ 1);
    highp ivec3 twice = ivec3(uv | uw, (uv ^ 1) | vw, (uw & vw) ^ 1);
    highp int square1 = square - 2 * int(max(max(u, v), w)) + mid + 0x300000;
    highp int square2 = square + 2 * (int(min(min(u, v), w)) - mid) + SB_IMPL_ONE;
    highp int square3 = square - mid + 0x300000;
    highp ivec3 start = ivec3(0, 0, 0);
    highp ivec3 end = ivec3(1, 1, 1);
    highp int sum = sb_impl_simplex_corner3d(
        sb_impl_corner_hash(hx, hy, hz, start),
        d,
        start,
        square);
    sum += sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, once), d, once, square1);
    sum += sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, twice), d, twice, square2);
    sum += sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, end), d, end, square3);
    return sb_impl_weigh(8 * sum, sb_impl_simplex_weight(SB_IMPL_SIMPLEX_SCALE_3D, amplitude));
}

// The square root of a word below 2^31, rounded down.
highp uint sb_impl_word_root(highp uint n) {
    // To halve a float's bits gives its root to 4%. Two of Newton's steps leave at most 1 too many.
    highp uint dropped = n > 0xffffffu ? 8u : 0u;
    highp uint logarithm = floatBitsToUint(float((n >> dropped) & 0xffffffu)) + (dropped << 23u);
    highp uint guess = uint(int(uintBitsToFloat((logarithm >> 1u) + 0x1fbd1df5u))) + 1u;
    highp uint closer = (guess + n / max(guess, 1u)) >> 1u;
    highp uint root = (closer + n / max(closer, 1u)) >> 1u;
    return root * root > n ? (root - 1u) : root;
}

// The square root of 2^15 high + low, rounded down. It is below 2^22.
highp uint sb_impl_wide_root(highp uint high, highp uint low) {
    highp uint word = (high << 15u) + low;
    highp uint shift = high < 0x8000u ? 0u : 7u;
    highp uint top = sb_impl_word_root(high < 0x8000u ? word : 2u * high + (low >> 14u)) << shift;
    // What is left over is small, so the low words give it.
    highp uint root = top + (word - top * top) / max(2u * top, 1u);
    return root - ((word - root * root) >> 31u);
}

// The line \`shift\` cells from the sample's: its hash, and the two terms of \`cellular_square\`.
highp uvec3 sb_impl_cellular_line(
    highp uvec2 at, highp int shift, highp uint axis, highp uint seed
) {
    highp uint f = at.y >> 3u;
    highp uint top = f >> 8u;
    highp uint square = 2u * top * top + (((f & 255u) * (f + (top << 8u))) >> 15u);
    return uvec3(
        sb_impl_line_hash(at.x + uint(shift), axis, seed),
        uint(shift * 0x400000 - 2 * int(f)),
        uint(shift * shift * 0x8000000 - shift * 128 * int(f) + int(square)));
}

// The squared distance along one axis to a point \`jitter\` 64ths into its cell, in units of 2^-27.
// The bits below those are the same for every point, so the nearest is found exactly.
highp uint sb_impl_cellular_square(highp uint jitter, highp uvec3 line) {
    return jitter * ((jitter << 15u) + line.y) + line.z;
}

// The bits that \`cellular_square\` leaves out.
highp uint sb_impl_cellular_rest(highp uvec2 at) {
    return ((at.y >> 3u) * (at.y >> 3u)) & 0x7fffu;
}

highp uint sb_impl_cellular_point(highp uvec3 x, highp uvec3 y) {
    highp uint hash = x.x * y.x;
    return sb_impl_cellular_square(hash >> 26u, x)
        + sb_impl_cellular_square((hash >> 15u) & 63u, y);
}

highp uint sb_impl_cellular_point3d(highp uvec3 x, highp uvec3 y, highp uvec3 z) {
    highp uint hash = x.x * (y.x * z.x);
    highp uint in_layer = sb_impl_cellular_square(hash >> 26u, x)
        + sb_impl_cellular_square((hash >> 15u) & 63u, y);
    return in_layer + sb_impl_cellular_square((hash >> 9u) & 63u, z);
}

// No point beyond the cells that were searched is nearer than \`limit\`, in units of 2^-21, so to
// stop there leaves no seam.
highp int sb_impl_cellular_distance(highp uint square, highp uint rest, highp uint limit) {
    return 2 * int(min(sb_impl_wide_root(min(square, 0x12000000u), rest), limit));
}

highp uint sb_impl_nearest_in_row(
    highp uvec3 left, highp uvec3 own, highp uvec3 right, highp uvec3 y
) {
    return min(
        min(sb_impl_cellular_point(left, y), sb_impl_cellular_point(own, y)),
        sb_impl_cellular_point(right, y));
}

highp int sb_impl_cellular_octave(
    highp uvec2 x, highp uvec2 y, highp uint seed, highp int amplitude
) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    highp uvec3 left = sb_impl_cellular_line(x, -1, SB_IMPL_AXIS_X, seed);
    highp uvec3 own = sb_impl_cellular_line(x, 0, SB_IMPL_AXIS_X, seed);
    highp uvec3 right = sb_impl_cellular_line(x, 1, SB_IMPL_AXIS_X, seed);
    highp uint least = sb_impl_nearest_in_row(
        left,
        own,
        right,
        sb_impl_cellular_line(y, -1, SB_IMPL_AXIS_Y, seed));
    least = min(
        least,
        sb_impl_nearest_in_row(
            left,
            own,
            right,
            sb_impl_cellular_line(y, 0, SB_IMPL_AXIS_Y, seed)));
    least = min(
        least,
        sb_impl_nearest_in_row(
            left,
            own,
            right,
            sb_impl_cellular_line(y, 1, SB_IMPL_AXIS_Y, seed)));
    return sb_impl_weigh(
        sb_impl_cellular_distance(
            least,
            sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y),
            0x200000u),
        amplitude);
}

highp uint sb_impl_nearest_in_row3d(highp uvec2 x, highp uvec3 y, highp uvec3 z, highp uint seed) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    highp uint left = sb_impl_cellular_point3d(
        sb_impl_cellular_line(x, -1, SB_IMPL_AXIS_X, seed),
        y,
        z);
    highp uint own = sb_impl_cellular_point3d(
        sb_impl_cellular_line(x, 0, SB_IMPL_AXIS_X, seed),
        y,
        z);
    highp uint right = sb_impl_cellular_point3d(
        sb_impl_cellular_line(x, 1, SB_IMPL_AXIS_X, seed),
        y,
        z);
    return min(min(left, own), right);
}

highp uint sb_impl_nearest_in_layer(highp uvec2 x, highp uvec2 y, highp uvec3 z, highp uint seed) {
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    highp uint below = sb_impl_nearest_in_row3d(
        x,
        sb_impl_cellular_line(y, -1, SB_IMPL_AXIS_Y, seed),
        z,
        seed);
    highp uint own = sb_impl_nearest_in_row3d(
        x,
        sb_impl_cellular_line(y, 0, SB_IMPL_AXIS_Y, seed),
        z,
        seed);
    highp uint above = sb_impl_nearest_in_row3d(
        x,
        sb_impl_cellular_line(y, 1, SB_IMPL_AXIS_Y, seed),
        z,
        seed);
    return min(min(below, own), above);
}

highp int sb_impl_cellular_octave3d(
    highp uvec2 x, highp uvec2 y, highp uvec2 z, highp uint seed, highp int amplitude
) {
    const highp uint SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    highp uint least = sb_impl_nearest_in_layer(
        x,
        y,
        sb_impl_cellular_line(z, -1, SB_IMPL_AXIS_Z, seed),
        seed);
    least = min(
        least,
        sb_impl_nearest_in_layer(x, y, sb_impl_cellular_line(z, 0, SB_IMPL_AXIS_Z, seed), seed));
    least = min(
        least,
        sb_impl_nearest_in_layer(x, y, sb_impl_cellular_line(z, 1, SB_IMPL_AXIS_Z, seed), seed));
    highp uint rest = sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y)
        + sb_impl_cellular_rest(z);
    return sb_impl_weigh(sb_impl_cellular_distance(least, rest, 0x200000u), amplitude);
}

// A factor's magnitude as a wide number: a whole part, and a fraction of 2^32.
highp uvec2 sb_impl_wide_factor(highp float factor) {
    highp float x = sb_impl_within_words(uintBitsToFloat(floatBitsToUint(factor) & 0x7fffffffu));
    highp int whole = int(x);
    return uvec2(uint(whole), uint(int((x - float(whole)) * 2147483648.0)) << 1u);
}

highp uvec2 sb_impl_wide_add(highp uvec2 a, highp uvec2 b) {
    highp uint fraction = a.y + b.y;
    return uvec2(a.x + b.x + (fraction < a.y ? 1u : 0u), fraction);
}

// Only a has a sign. The whole part wraps, as the lattice does.
highp uvec2 sb_impl_wide_mul(highp uvec2 a, highp uvec2 b) {
    highp uint whole = a.x * b.x - (uint(int(a.x) >> 31) & b.y);
    highp uvec2 first = uvec2(sb_impl_mul_high(a.x, b.y), a.x * b.y);
    highp uvec2 second = uvec2(sb_impl_mul_high(a.y, b.x), a.y * b.x);
    return sb_impl_wide_add(
        sb_impl_wide_add(first, second),
        uvec2(whole, sb_impl_mul_high(a.y, b.y)));
}

// The place in an octave's lattice of a place in the world.
highp uvec2 sb_impl_octave_place(
    highp uvec2 at, highp uvec2 frequency, highp uint octave, highp uint offset
) {
    highp uvec2 moved = sb_impl_wide_add(
        sb_impl_wide_mul(uvec2(at.x, at.y << 8u), frequency),
        uvec2(0u, octave * offset));
    return uvec2(moved.x, moved.y >> 8u);
}

highp uint sb_impl_octave_seed(highp uint seed, highp uint octave) {
    return seed + octave * 0x9e3779b9u;
}

// A gain from 0 to 1, as a fraction of 2^32.
highp uint sb_impl_gain_fraction(highp float gain) {
    highp uvec2 wide = sb_impl_wide_factor(
        uintBitsToFloat(sb_impl_float_saturate(sb_impl_float_word(gain))));
    return wide.x == 0u ? wide.y : 0xffffffffu;
}

// The first octave's share of them all, as a weight.
highp uint sb_impl_first_amplitude(highp uint octaves, highp uint gain) {
    highp uint total = 0x8000000u;
    for (highp uint _octave = 1u; _octave < min(octaves, 16u); _octave++) {
        total = 0x8000000u + sb_impl_mul_high(total, gain);
    }
    // 2^24 over the total, by long division.
    highp uint divisor = max((total + 255u) >> 8u, 1u);
    highp uint high = 0x80000000u / divisor;
    highp uint middle = (0x80000000u % divisor) << 6u;
    return (high << 12u) + ((middle / divisor) << 6u) + ((middle % divisor) << 6u) / divisor - 1u;
}

// What an octave adds, in units of 2^-24. Value noise is folded at its middle, and the rest at 0.
highp int sb_impl_octave_share(highp uint kind, highp int value, highp uint amplitude) {
    const highp uint SB_IMPL_NOISE_VALUE = 0u;
    const highp uint SB_IMPL_NOISE_RIDGED = 4u;
    highp int centred = (kind & 3u) == SB_IMPL_NOISE_VALUE ? (2 * value - int(amplitude) - 1) : value;
    highp int folded = centred < 0 ? (-centred) : centred;
    return (kind & SB_IMPL_NOISE_RIDGED) == 0u ? value : folded;
}

highp float sb_impl_fractal_to_float(highp uint kind, highp int sum) {
    const highp uint SB_IMPL_NOISE_RIDGED = 4u;
    // Cellular octaves can each round up.
    highp int capped = sum < 0x1000000 ? sum : 0x1000000;
    highp int value = (kind & SB_IMPL_NOISE_RIDGED) == 0u ? capped : 0x1000000 - capped;
    return float(value) * (1.0 / 16777216.0);
}

// ---- Noise --------------------------------------------------------------------------------------

// Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.
//
// In all noise but value noise, a coordinate that is NaN or beyond 2^31 counts as 0.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
highp float sb_gradient_noise(highp vec2 p, highp uint seed) {
    const highp int SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave(sb_impl_place(p.x), sb_impl_place(p.y), seed, SB_IMPL_FULL));
}

// sb_gradient_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
highp float sb_gradient_noise3d(highp vec3 p, highp uint seed) {
    const highp int SB_IMPL_FULL = 0xffffff;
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
highp float sb_simplex_noise(highp vec2 p, highp uint seed) {
    const highp int SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_simplex_octave(sb_impl_place(p.x), sb_impl_place(p.y), seed, SB_IMPL_FULL));
}

// sb_simplex_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2001.
// - Weakness: it has a seam where x + y + z passes 2^31.
highp float sb_simplex_noise3d(highp vec3 p, highp uint seed) {
    const highp int SB_IMPL_FULL = 0xffffff;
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
highp float sb_cellular_noise(highp vec2 p, highp uint seed) {
    const highp int SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_cellular_octave(sb_impl_place(p.x), sb_impl_place(p.y), seed, SB_IMPL_FULL));
}

// sb_cellular_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: a distance over 1, which is rare, gives 1.
highp float sb_cellular_noise3d(highp vec3 p, highp uint seed) {
    const highp int SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_cellular_octave3d(
            sb_impl_place(p.x),
            sb_impl_place(p.y),
            sb_impl_place(p.z),
            seed,
            SB_IMPL_FULL));
}

// The step to the nth of four lines of cells, which reach 1.5 or more to each side of the sample.
highp int sb_impl_voronoi_step(highp uvec2 at, highp uint nth) {
    return int((nth & 3u) + (at.y >> 23u)) - 2;
}

// From the two least squared distances, the bits that they leave out, and the nearest cell's hash.
highp vec3 sb_impl_voronoi_result(
    highp uint least, highp uint second, highp uint rest, highp uint hash
) {
    return vec3(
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
highp vec3 sb_voronoi(highp vec2 p, highp uint seed) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    highp uvec2 x = sb_impl_place(p.x);
    highp uvec2 y = sb_impl_place(p.y);
    highp uint least = 0xffffffffu;
    highp uint second = 0xffffffffu;
    highp uint nearest = 0u;
    for (highp uint nth = 0u; nth < 16u; nth++) {
        highp uint square = sb_impl_cellular_point(
            sb_impl_cellular_line(x, sb_impl_voronoi_step(x, nth), SB_IMPL_AXIS_X, seed),
            sb_impl_cellular_line(y, sb_impl_voronoi_step(y, nth >> 2u), SB_IMPL_AXIS_Y, seed));
        nearest = square < least ? nth : nearest;
        second = min(second, max(least, square));
        least = min(least, square);
    }
    highp uint column = x.x + uint(sb_impl_voronoi_step(x, nearest));
    highp uint row = y.x + uint(sb_impl_voronoi_step(y, nearest >> 2u));
    highp uint rest = sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y);
    return sb_impl_voronoi_result(least, second, rest, sb_cell_hash(uvec2(column, row), seed));
}

// sb_voronoi in 3-D.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: it searches 64 cells, where the first distance alone needs 27.
highp vec3 sb_voronoi3d(highp vec3 p, highp uint seed) {
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    const highp uint SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    highp uvec2 x = sb_impl_place(p.x);
    highp uvec2 y = sb_impl_place(p.y);
    highp uvec2 z = sb_impl_place(p.z);
    highp uint least = 0xffffffffu;
    highp uint second = 0xffffffffu;
    highp uint nearest = 0u;
    for (highp uint pair = 0u; pair < 16u; pair++) {
        highp uvec3 along_y = sb_impl_cellular_line(
            y,
            sb_impl_voronoi_step(y, pair),
            SB_IMPL_AXIS_Y,
            seed);
        highp uvec3 along_z = sb_impl_cellular_line(
            z,
            sb_impl_voronoi_step(z, pair >> 2u),
            SB_IMPL_AXIS_Z,
            seed);
        for (highp uint nth = 0u; nth < 4u; nth++) {
            highp uvec3 along_x = sb_impl_cellular_line(
                x,
                sb_impl_voronoi_step(x, nth),
                SB_IMPL_AXIS_X,
                seed);
            highp uint square = sb_impl_cellular_point3d(along_x, along_y, along_z);
            nearest = square < least ? (4u * pair + nth) : nearest;
            second = min(second, max(least, square));
            least = min(least, square);
        }
    }
    highp uint column = x.x + uint(sb_impl_voronoi_step(x, nearest));
    highp uint row = y.x + uint(sb_impl_voronoi_step(y, nearest >> 2u));
    highp uint layer = z.x + uint(sb_impl_voronoi_step(z, nearest >> 4u));
    highp uint rest = sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y)
        + sb_impl_cellular_rest(z);
    return sb_impl_voronoi_result(
        least,
        second,
        rest,
        sb_cell_hash3d(uvec3(column, row, layer), seed));
}

// Of the lines on both sides of a cell, in a lattice that repeats.
highp uvec2 sb_impl_tiled_hashes(
    highp uint line, highp uint period, highp uint axis, highp uint seed
) {
    // For a negative line this is -1 - line, whose remainder counts back from the period.
    highp uint flip = uint(int(line) >> 31);
    highp uint wrapped = (((line ^ flip) % max(period, 1u)) ^ flip) + (period & flip);
    highp uint first = period == 0u ? line : wrapped;
    highp uint next = first + 1u;
    return uvec2(
        sb_impl_line_hash(first, axis, seed),
        sb_impl_line_hash(next == period ? 0u : next, axis, seed));
}

// sb_gradient_noise that repeats after a number of cells on each axis.
//
// An axis with a period of 0 does not repeat.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
highp float sb_tiled_noise(highp vec2 p, highp uvec2 period, highp uint seed) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    const highp int SB_IMPL_GRADIENT_SCALE = 3316400;
    highp uint period_x = period.x;
    highp uint period_y = period.y;
    highp uvec2 x = sb_impl_place(p.x);
    highp uvec2 y = sb_impl_place(p.y);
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
highp float sb_tiled_noise3d(highp vec3 p, highp uvec3 period, highp uint seed) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    const highp uint SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const highp int SB_IMPL_GRADIENT_SCALE_3D = 4043000;
    highp uint period_x = period.x;
    highp uint period_y = period.y;
    highp uint period_z = period.z;
    highp uvec2 x = sb_impl_place(p.x);
    highp uvec2 y = sb_impl_place(p.y);
    highp uvec2 z = sb_impl_place(p.z);
    return sb_impl_noise_to_float(
        sb_impl_gradient_cube(
            sb_impl_tiled_hashes(x.x, period_x, SB_IMPL_AXIS_X, seed),
            sb_impl_tiled_hashes(y.x, period_y, SB_IMPL_AXIS_Y, seed),
            sb_impl_tiled_hashes(z.x, period_z, SB_IMPL_AXIS_Z, seed),
            sb_impl_first_axis_weights(x.y, SB_IMPL_GRADIENT_SCALE_3D),
            sb_impl_axis_weights(y.y),
            sb_impl_axis_weights(z.y)));
}

// A quarter of the derivative of each of \`axis_weights\`.
highp ivec4 sb_impl_slope_weights(highp uint fraction) {
    // The fade's derivative is 30 (t (1 - t))^2.
    highp int t = int(fraction) | 1;
    highp int arch = 0x400000 - sb_impl_weigh(t - 0x800000, t - 0x800000);
    highp int change = (15 * sb_impl_weigh(arch, arch)) >> 1;
    highp int first = ((0x1000000 - sb_impl_fade(t)) >> 2) - sb_impl_weigh(change, t);
    return ivec4(0, change | 1, first | 1, (0x400000 - change - first) | 1);
}

highp ivec4 sb_impl_first_slope_weights(highp uint fraction, highp int one) {
    highp ivec4 weights = sb_impl_slope_weights(fraction);
    return ivec4(
        0,
        sb_impl_weigh(one, weights.y),
        sb_impl_weigh(one, weights.z),
        sb_impl_weigh(one, weights.w));
}

// sb_gradient_noise, and then its derivatives along x and y, for normals.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
highp vec3 sb_sloped_noise(highp vec2 p, highp uint seed) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    const highp int SB_IMPL_GRADIENT_SCALE = 3316400;
    highp uvec2 x = sb_impl_place(p.x);
    highp uvec2 y = sb_impl_place(p.y);
    highp uvec2 hx = sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed);
    highp uvec2 hy = sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed);
    highp ivec4 wx = sb_impl_first_axis_weights(x.y, SB_IMPL_GRADIENT_SCALE);
    highp ivec4 wy = sb_impl_axis_weights(y.y);
    highp ivec4 dx = sb_impl_first_slope_weights(x.y, SB_IMPL_GRADIENT_SCALE);
    return vec3(
        sb_impl_noise_to_float(sb_impl_gradient_square(hx, hy, wx, wy)),
        sb_impl_noise_to_float(4 * sb_impl_gradient_square(hx, hy, dx, wy)),
        sb_impl_noise_to_float(
            4 * sb_impl_gradient_square(hx, hy, wx, sb_impl_slope_weights(y.y))));
}

// sb_gradient_noise3d, and then its derivatives along x, y and z.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
highp vec4 sb_sloped_noise3d(highp vec3 p, highp uint seed) {
    const highp uint SB_IMPL_AXIS_X = 0x9e3779b1u;
    const highp uint SB_IMPL_AXIS_Y = 0x85ebca77u;
    const highp uint SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const highp int SB_IMPL_GRADIENT_SCALE_3D = 4043000;
    highp uvec2 x = sb_impl_place(p.x);
    highp uvec2 y = sb_impl_place(p.y);
    highp uvec2 z = sb_impl_place(p.z);
    highp uvec2 hx = sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed);
    highp uvec2 hy = sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed);
    highp uvec2 hz = sb_impl_line_hashes(z.x, SB_IMPL_AXIS_Z, seed);
    highp ivec4 wx = sb_impl_first_axis_weights(x.y, SB_IMPL_GRADIENT_SCALE_3D);
    highp ivec4 wy = sb_impl_axis_weights(y.y);
    highp ivec4 wz = sb_impl_axis_weights(z.y);
    highp ivec4 dx = sb_impl_first_slope_weights(x.y, SB_IMPL_GRADIENT_SCALE_3D);
    return vec4(
        sb_impl_noise_to_float(sb_impl_gradient_cube(hx, hy, hz, wx, wy, wz)),
        sb_impl_noise_to_float(4 * sb_impl_gradient_cube(hx, hy, hz, dx, wy, wz)),
        sb_impl_noise_to_float(
            4 * sb_impl_gradient_cube(hx, hy, hz, wx, sb_impl_slope_weights(y.y), wz)),
        sb_impl_noise_to_float(
            4 * sb_impl_gradient_cube(hx, hy, hz, wx, wy, sb_impl_slope_weights(z.y))));
}

// ---- Fractal noise ------------------------------------------------------------------------------

// In units of 2^-24.
highp int sb_impl_octave_of(
    highp uint kind, highp uvec2 x, highp uvec2 y, highp uint seed, highp uint amplitude
) {
    const highp uint SB_IMPL_NOISE_VALUE = 0u;
    const highp uint SB_IMPL_NOISE_GRADIENT = 1u;
    const highp uint SB_IMPL_NOISE_SIMPLEX = 2u;
    highp int value = 0;
    if ((kind & 3u) == SB_IMPL_NOISE_VALUE) {
        value += int(sb_impl_mul_high(sb_impl_value_octave(x, y, seed), amplitude + 1u));
    } else if ((kind & 3u) == SB_IMPL_NOISE_GRADIENT) {
        value += 4 * sb_impl_gradient_octave(x, y, seed, int(amplitude) | 1);
    } else if ((kind & 3u) == SB_IMPL_NOISE_SIMPLEX) {
        value += 4 * sb_impl_simplex_octave(x, y, seed, int(amplitude) | 1);
    } else {
        value += 4 * sb_impl_cellular_octave(x, y, seed, int(amplitude) | 1);
    }
    return sb_impl_octave_share(kind, value, amplitude);
}

highp int sb_impl_octave_of3d(
    highp uint kind, highp uvec2 x, highp uvec2 y, highp uvec2 z, highp uint seed, highp uint amplitude
) {
    const highp uint SB_IMPL_NOISE_VALUE = 0u;
    const highp uint SB_IMPL_NOISE_GRADIENT = 1u;
    const highp uint SB_IMPL_NOISE_SIMPLEX = 2u;
    highp int value = 0;
    if ((kind & 3u) == SB_IMPL_NOISE_VALUE) {
        value += int(sb_impl_mul_high(sb_impl_value_octave3d(x, y, z, seed), amplitude + 1u));
    } else if ((kind & 3u) == SB_IMPL_NOISE_GRADIENT) {
        value += 4 * sb_impl_gradient_octave3d(x, y, z, seed, int(amplitude) | 1);
    } else if ((kind & 3u) == SB_IMPL_NOISE_SIMPLEX) {
        value += 4 * sb_impl_simplex_octave3d(x, y, z, seed, int(amplitude) | 1);
    } else {
        value += 4 * sb_impl_cellular_octave3d(x, y, z, seed, int(amplitude) | 1);
    }
    return sb_impl_octave_share(kind, value, amplitude);
}

highp uvec2 sb_impl_far_place(highp uint origin, highp float p) {
    highp uvec2 at = sb_impl_place(p);
    return uvec2(origin + at.x, at.y);
}

// sb_fractal_noise of origin + p, as smooth a billion cells out as at 0.
//
// The origin is a signed cell. p is the fraction, or any other offset from it.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
highp float sb_far_noise(
    highp uvec2 origin, highp vec2 p, highp uint seed, highp uint kind, highp uint octaves, highp float frequency, highp float gain, highp float lacunarity
) {
    const highp uint SB_IMPL_OFFSET_X = 0xd1b54a32u;
    const highp uint SB_IMPL_OFFSET_Y = 0xabc98388u;
    highp uint origin_x = origin.x;
    highp uint origin_y = origin.y;
    highp uvec2 x = sb_impl_far_place(origin_x, p.x);
    highp uvec2 y = sb_impl_far_place(origin_y, p.y);
    highp uvec2 growth = sb_impl_wide_factor(lacunarity);
    highp uint decay = sb_impl_gain_fraction(gain);
    highp uvec2 fineness = sb_impl_wide_factor(frequency);
    highp uint amplitude = sb_impl_first_amplitude(octaves, decay);
    highp int sum = 0;
    for (highp uint octave = 0u; octave < min(max(octaves, 1u), 16u); octave++) {
        highp uvec2 u = sb_impl_octave_place(x, fineness, octave, SB_IMPL_OFFSET_X);
        highp uvec2 v = sb_impl_octave_place(y, fineness, octave, SB_IMPL_OFFSET_Y);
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
highp float sb_fractal_noise(
    highp vec2 p, highp uint seed, highp uint kind, highp uint octaves, highp float frequency, highp float gain, highp float lacunarity
) {
    return sb_far_noise(uvec2(0u, 0u), p, seed, kind, octaves, frequency, gain, lacunarity);
}

// sb_far_noise in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
highp float sb_far_noise3d(
    highp uvec3 origin, highp vec3 p, highp uint seed, highp uint kind, highp uint octaves, highp float frequency, highp float gain, highp float lacunarity
) {
    const highp uint SB_IMPL_OFFSET_X = 0xd1b54a32u;
    const highp uint SB_IMPL_OFFSET_Y = 0xabc98388u;
    const highp uint SB_IMPL_OFFSET_Z = 0x8cb92ba7u;
    highp uint origin_x = origin.x;
    highp uint origin_y = origin.y;
    highp uint origin_z = origin.z;
    highp uvec2 x = sb_impl_far_place(origin_x, p.x);
    highp uvec2 y = sb_impl_far_place(origin_y, p.y);
    highp uvec2 z = sb_impl_far_place(origin_z, p.z);
    highp uvec2 growth = sb_impl_wide_factor(lacunarity);
    highp uint decay = sb_impl_gain_fraction(gain);
    highp uvec2 fineness = sb_impl_wide_factor(frequency);
    highp uint amplitude = sb_impl_first_amplitude(octaves, decay);
    highp int sum = 0;
    for (highp uint octave = 0u; octave < min(max(octaves, 1u), 16u); octave++) {
        highp uvec2 u = sb_impl_octave_place(x, fineness, octave, SB_IMPL_OFFSET_X);
        highp uvec2 v = sb_impl_octave_place(y, fineness, octave, SB_IMPL_OFFSET_Y);
        highp uvec2 w = sb_impl_octave_place(z, fineness, octave, SB_IMPL_OFFSET_Z);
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
highp float sb_fractal_noise3d(
    highp vec3 p, highp uint seed, highp uint kind, highp uint octaves, highp float frequency, highp float gain, highp float lacunarity
) {
    return sb_far_noise3d(uvec3(0u, 0u, 0u), p, seed, kind, octaves, frequency, gain, lacunarity);
}

// Each axis takes an octave that no fractal has, so one seed can serve both.
highp float sb_impl_warp_noise(
    highp vec2 p, highp uint seed, highp uvec2 frequency, highp uint octave
) {
    const highp uint SB_IMPL_OFFSET_X = 0xd1b54a32u;
    const highp uint SB_IMPL_OFFSET_Y = 0xabc98388u;
    const highp int SB_IMPL_FULL = 0xffffff;
    highp uvec2 x = sb_impl_octave_place(sb_impl_place(p.x), frequency, octave, SB_IMPL_OFFSET_X);
    highp uvec2 y = sb_impl_octave_place(sb_impl_place(p.y), frequency, octave, SB_IMPL_OFFSET_Y);
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave(x, y, sb_impl_octave_seed(seed, octave), SB_IMPL_FULL));
}

// Moves a position by gradient noise, as far as reach along each axis, to bend another noise.
//
// - Class: exact
// - Source: samebits.
// - Weakness: the result is a float, and so only as fine as the position.
highp vec2 sb_warp(highp vec2 p, highp uint seed, highp float frequency, highp float reach) {
    highp uvec2 fineness = sb_impl_wide_factor(frequency);
    return vec2(
        sb_mul_add(sb_impl_warp_noise(p, seed, fineness, 16u), reach, p.x),
        sb_mul_add(sb_impl_warp_noise(p, seed, fineness, 17u), reach, p.y));
}

highp float sb_impl_warp_noise3d(
    highp vec3 p, highp uint seed, highp uvec2 frequency, highp uint octave
) {
    const highp uint SB_IMPL_OFFSET_X = 0xd1b54a32u;
    const highp uint SB_IMPL_OFFSET_Y = 0xabc98388u;
    const highp uint SB_IMPL_OFFSET_Z = 0x8cb92ba7u;
    const highp int SB_IMPL_FULL = 0xffffff;
    highp uvec2 x = sb_impl_octave_place(sb_impl_place(p.x), frequency, octave, SB_IMPL_OFFSET_X);
    highp uvec2 y = sb_impl_octave_place(sb_impl_place(p.y), frequency, octave, SB_IMPL_OFFSET_Y);
    highp uvec2 z = sb_impl_octave_place(sb_impl_place(p.z), frequency, octave, SB_IMPL_OFFSET_Z);
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave3d(x, y, z, sb_impl_octave_seed(seed, octave), SB_IMPL_FULL));
}

// sb_warp in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: the result is a float, and so only as fine as the position.
highp vec3 sb_warp3d(highp vec3 p, highp uint seed, highp float frequency, highp float reach) {
    highp uvec2 fineness = sb_impl_wide_factor(frequency);
    return vec3(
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
highp int sb_between(highp uint h, highp int low, highp int high) {
    highp uint count = uint(high) - uint(low) + 1u;
    highp uint offset = count == 0u ? h : sb_impl_mul_high(h, count);
    return high < low ? low : int(uint(low) + offset);
}

// A hash as a float from low up to high, which it never reaches.
//
// It is low + sb_to_unit * (high - low), rounded as in sb_mul_add, or else the
// last float below high. An empty range gives low.
//
// - Class: exact
// - Needs: low < high
// - Weakness: in a range of a few floats, the first has half a share and the last one and a half.
highp float sb_to_range(highp uint h, highp float low, highp float high) {
    highp uint start = sb_impl_float_word(low);
    highp uint end = sb_impl_float_word(high);
    highp uint width = sb_impl_float_sub(end, start);
    highp uint value = sb_impl_float_add(
        start,
        sb_impl_float_mul(floatBitsToUint(sb_to_unit(h)), width));
    // The width may have overflowed.
    if (width == 0x7f7fffffu) {
        value = floatBitsToUint(sb_mix(low, high, sb_to_unit(h)));
    }
    highp uint inside = sb_impl_float_rank(value) < sb_impl_float_rank(end) ? value : sb_impl_float_before(end);
    return uintBitsToFloat(sb_impl_float_rank(start) < sb_impl_float_rank(end) ? inside : start);
}

// 1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.
//
// - Class: exact
// - Needs: 0 <= probability <= 1
// - Weakness: the probability is rounded down to a multiple of 2^-32.
highp uint sb_chance(highp uint h, highp float probability) {
    return min(h, 0xfffffffeu) < sb_from_unit(probability) ? 1u : 0u;
}

// Which of an alias table's count entries to fetch for sb_alias_pick. A count of 0 gives 0.
//
// - Class: exact
// - Needs: 0 < count
// - Source: Walker 1977.
// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
highp uint sb_alias_slot(highp uint h, highp uint count) {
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
highp uint sb_alias_pick(highp uint h, highp uint count, highp uvec2 entry) {
    highp uint threshold = entry.x;
    highp uint alias = entry.y;
    // The product's high word is the slot, and its low word the way across that.
    return h * count < threshold ? sb_alias_slot(h, count) : alias;
}

// ---- Distributions ------------------------------------------------------------------------------

// Twice the odds of a word further from the middle than h, in units of 2^-32. It is odd.
highp uint sb_impl_tail_odds(highp uint h) {
    return ((h ^ uint(int(h) >> 31)) << 1u) | 1u;
}

// The bits after the top one of n, as a fraction of 2^32.
highp uint sb_impl_after_top_bit(highp uint n, highp uint top) {
    return (n << (31u - top)) << 1u;
}

// A hash as a standard Gaussian: mean 0, deviation 1, and tails to 6.3.
//
// A larger word never gives a smaller result, and the word's complement gives its negative.
//
// - Class: exact
// - Source: samebits: the inverse distribution function, to within 6e-7.
// - Weakness: results are multiples of 2^-21, and never 0.
highp float sb_to_normal(highp uint h) {
    const highp uvec4 SB_IMPL_NORMAL_PIECES[64] = uvec4[64](
        uvec4(0xcad08cc8u, 0x04ee7b81u, 0x0267fd32u, 0x01905f12u),
        uvec4(0x011114adu, 0x00a0cd48u, 0x0040a883u, 0x000c54cdu),
        uvec4(0xc75e4a82u, 0x05034facu, 0x0271aad3u, 0x01968624u),
        uvec4(0x0115392fu, 0x00a3391eu, 0x0041a0bau, 0x000c8408u),
        uvec4(0xc3dd3c49u, 0x051930bbu, 0x027bcf05u, 0x019cf6deu),
        uvec4(0x01198ea2u, 0x00a5c157u, 0x0042a441u, 0x000cb569u),
        uvec4(0xc04c9fd9u, 0x053035ddu, 0x0286736fu, 0x01a3b71cu),
        uvec4(0x011e18dbu, 0x00a86828u, 0x0043b3fbu, 0x000ce91au),
        uvec4(0xbcaba1e3u, 0x05487924u, 0x0291a2d9u, 0x01aacd64u),
        uvec4(0x0122dc20u, 0x00ab3005u, 0x0044d0e1u, 0x000d1f4bu),
        uvec4(0xb8f95be4u, 0x056217fbu, 0x029d695bu, 0x01b24102u),
        uvec4(0x0127dd35u, 0x00ae1bacu, 0x0045fc08u, 0x000d5831u),
        uvec4(0xb534d1a2u, 0x057d33bcu, 0x02a9d48du, 0x01ba1a21u),
        uvec4(0x012d216eu, 0x00b12e2bu, 0x004736a7u, 0x000d9406u),
        uvec4(0xb15cee37u, 0x0599f260u, 0x02b6f3c8u, 0x01c261f7u),
        uvec4(0x0132aecbu, 0x00b46af3u, 0x0048821au, 0x000dd30bu),
        uvec4(0xad70808eu, 0x05b87f5fu, 0x02c4d875u, 0x01cb22ebu),
        uvec4(0x01388c0eu, 0x00b7d5e2u, 0x0049dfebu, 0x000e158du),
        uvec4(0xa96e3743u, 0x05d90cb8u, 0x02d39668u, 0x01d468ccu),
        uvec4(0x013ec0dfu, 0x00bb735bu, 0x004b51d5u, 0x000e5bddu),
        uvec4(0xa5549ba3u, 0x05fbd446u, 0x02e34453u, 0x01de410fu),
        uvec4(0x014555f6u, 0x00bf4859u, 0x004cd9d1u, 0x000ea65cu),
        uvec4(0xa1220bb3u, 0x06211966u, 0x02f3fc53u, 0x01e8bb20u),
        uvec4(0x014c5547u, 0x00c35a89u, 0x004e7a1du, 0x000ef577u),
        uvec4(0x9cd4b2e4u, 0x06492b0eu, 0x0305dc9bu, 0x01f3e8c1u),
        uvec4(0x0153ca42u, 0x00c7b071u, 0x0050354cu, 0x000f49a9u),
        uvec4(0x986a8125u, 0x0674667bu, 0x03190851u, 0x01ffde84u),
        uvec4(0x015bc21eu, 0x00cc5195u, 0x00520e56u, 0x000fa382u),
        uvec4(0x93e11fd6u, 0x06a33ab0u, 0x032da8a0u, 0x020cb45cu),
        uvec4(0x01644c33u, 0x00d146adu, 0x005408abu, 0x001003a7u),
        uvec4(0x8f35e3f5u, 0x06d62d06u, 0x0343ee12u, 0x021a8660u),
        uvec4(0x016d7a71u, 0x00d699e6u, 0x0056284du, 0x00106adcu),
        uvec4(0x8a65bc9eu, 0x070ddf42u, 0x035c1254u, 0x022975bau),
        uvec4(0x017761f3u, 0x00dc5731u, 0x005871efu, 0x0010da01u),
        uvec4(0x856d1ca5u, 0x074b17d3u, 0x03765a7cu, 0x0239a9deu),
        uvec4(0x01821bbcu, 0x00e28cb1u, 0x005aeb1eu, 0x00115224u),
        uvec4(0x8047dd77u, 0x078ecd27u, 0x03931a00u, 0x024b521au),
        uvec4(0x018dc5aeu, 0x00e94b3cu, 0x005d9a78u, 0x0011d482u),
        uvec4(0x7af1189fu, 0x07da358eu, 0x03b2b6abu, 0x025ea7adu),
        uvec4(0x019a83c6u, 0x00f0a70fu, 0x006087ecu, 0x00126299u),
        uvec4(0x7562f419u, 0x082ede10u, 0x03d5addfu, 0x0273f07cu),
        uvec4(0x01a881c4u, 0x00f8b8b4u, 0x0063bd15u, 0x0012fe39u),
        uvec4(0x6f965b59u, 0x088ecbf0u, 0x03fc9bb4u, 0x028b82c4u),
        uvec4(0x01b7f55du, 0x01019e33u, 0x006745b1u, 0x0013a994u),
        uvec4(0x69829b9fu, 0x08fcaf70u, 0x04284494u, 0x02a5ca0du),
        uvec4(0x01c9212bu, 0x010b7cb1u, 0x006b303eu, 0x00146764u),
        uvec4(0x631cd40bu, 0x097c333cu, 0x0459a23eu, 0x02c34decu),
        uvec4(0x01dc58b8u, 0x0116829au, 0x006f8ed4u, 0x00153b0cu),
        uvec4(0x5c571f07u, 0x0a127da3u, 0x0491f4e8u, 0x02e4bb41u),
        uvec4(0x01f205f1u, 0x0122eaa1u, 0x00747847u, 0x001628d3u),
        uvec4(0x551f45d0u, 0x0ac70d08u, 0x04d2d856u, 0x030af0d0u),
        uvec4(0x020ab0b1u, 0x0130ffd2u, 0x007a09bau, 0x0017362cu),
        uvec4(0x4d5ca4bau, 0x0ba5460au, 0x051e579eu, 0x03371020u),
        uvec4(0x022708efu, 0x01412326u, 0x008068c7u, 0x00186a1fu),
        uvec4(0x44ec8a9fu, 0x0cbf77d9u, 0x0576e6deu, 0x036a938bu),
        uvec4(0x0247f42bu, 0x0153d2fau, 0x0087c660u, 0x0019cdcfu),
        uvec4(0x3b9b7fdcu, 0x0e3546b4u, 0x05ded932u, 0x03a76cf0u),
        uvec4(0x026e9db6u, 0x0169b47fu, 0x0090628au, 0x001b6d34u),
        uvec4(0x311783f8u, 0x10431a95u, 0x065578e4u, 0x03f05689u),
        uvec4(0x029c838du, 0x01839e87u, 0x009a90a2u, 0x001d57e5u),
        uvec4(0x24cfa981u, 0x136e5dccu, 0x06c7dfc8u, 0x044b5339u),
        uvec4(0x02d327f6u, 0x01a2ac64u, 0x00a6b9d0u, 0x001fa21fu),
        uvec4(0x15956b87u, 0x192cbb6bu, 0x06ac4ae7u, 0x04e516e7u),
        uvec4(0x0309ff7cu, 0x01cc73bfu, 0x00b5db9fu, 0x00234b78u)
    );
    highp uint odds = sb_impl_tail_odds(h);
    highp uint top = uint(sb_impl_top_bit(odds)) & 31u;
    // With 22 bits, a step of t outweighs the rounding below, so the curve never turns back.
    highp uint t = sb_impl_after_top_bit(odds, top) & 0xfffffc00u;
    highp uvec4 low = SB_IMPL_NORMAL_PIECES[2u * top];
    highp uvec4 high = SB_IMPL_NORMAL_PIECES[2u * top + 1u];
    highp uint sum = high.y - sb_impl_mul_high(t, high.z - sb_impl_mul_high(t, high.w));
    sum = low.w - sb_impl_mul_high(t, high.x - sb_impl_mul_high(t, sum));
    sum = low.x
        - sb_impl_mul_high(t, low.y - sb_impl_mul_high(t, low.z - sb_impl_mul_high(t, sum)));
    highp int size = int(max((sum + 128u) >> 8u, 1u));
    highp int steps = (h >> 31u) == 0u ? (-size) : size;
    return float(steps) * (1.0 / 2097152.0);
}

// A hash as an exponential of mean 1: the wait for an event that comes once in a unit of time.
//
// A larger word never gives a smaller result, and none gives 0.
//
// - Class: exact
// - Source: samebits: the inverse distribution function, -ln(1 - u).
// - Weakness: results near 0 are about 6e-8 apart.
highp float sb_to_exponential(highp uint h) {
    highp uint odds = ~h | 1u;
    highp uint top = uint(sb_impl_top_bit(odds)) & 31u;
    highp uint t = sb_impl_after_top_bit(odds, top) & 0xfffffe00u;
    // ln(1 + t) in units of 2^-31, as the polynomial that meets it at Lobatto's ten points.
    highp uint sum = 0x0896a765u
        - sb_impl_mul_high(t, 0x02f7aa53u - sb_impl_mul_high(t, 0x007af74bu));
    sum = 0x17bee4bdu - sb_impl_mul_high(t, 0x10283f31u - sb_impl_mul_high(t, sum));
    sum = 0x2a9d22a5u - sb_impl_mul_high(t, 0x1f957bf5u - sb_impl_mul_high(t, sum));
    sum = sb_impl_mul_high(
        t,
        0x7ffffc40u - sb_impl_mul_high(t, 0x3fff30deu - sb_impl_mul_high(t, sum)));
    highp uint wait = (32u - top) * 0x058b90c0u - (sum >> 4u);
    highp uint spare = max(uint(sb_impl_top_bit(wait)) & 31u, 23u) - 23u;
    return float(wait >> spare) * uintBitsToFloat((100u + spare) << 23u);
}

// A hash as triangular noise: add one step's worth before rounding, and banding becomes even grain.
//
// A larger word never gives a smaller result, so it keeps the pattern of a dither.
//
// - Class: exact
// - Source: the inverse distribution function of the sum of two uniform numbers.
// - Weakness: within a step of black or white, clamping shifts its mean.
highp float sb_to_triangular(highp uint h) {
    highp int size = int(0x1000000u - (sb_impl_fraction_root(sb_impl_tail_odds(h)) >> 2u));
    highp int steps = (h >> 31u) == 0u ? (-size) : size;
    return float(steps) * (1.0 / 16777216.0);
}

// ---- Points in shapes ---------------------------------------------------------------------------

// For a radius in units of 2^-31.
highp vec2 sb_impl_on_circle(highp uint radius, highp uint phase) {
    const highp uint SB_IMPL_QUARTER_TURN = 0x40000000u;
    return vec2(
        sb_impl_scaled_sine(radius, phase + SB_IMPL_QUARTER_TURN),
        sb_impl_scaled_sine(radius, phase));
}

// For a radius in units of 2^-32. Equal steps of height hold equal areas.
highp vec3 sb_impl_on_sphere(highp uint radius, highp uint phase, highp uint depth) {
    highp uint v = depth | 1u;
    highp uint rest = 0u - v;
    highp vec2 xy = sb_impl_on_circle(
        sb_impl_mul_high(sb_impl_fraction_root(sb_impl_mul_high(v, rest) << 2u) << 5u, radius),
        phase);
    return vec3(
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
highp vec2 sb_to_circle(highp uint h) {
    const highp uint SB_IMPL_UNIT_RADIUS = 0x80000000u;
    return sb_impl_on_circle(SB_IMPL_UNIT_RADIUS, h);
}

// Two hashes as a point inside the unit disc: a gives the angle, and b the squared radius.
//
// - Class: exact
// - Weakness: strata have equal areas, but are slivers near the centre.
highp vec2 sb_to_disc(highp uint a, highp uint b) {
    const highp uint SB_IMPL_INSIDE_RADIUS = 0x7fffff00u;
    return sb_impl_on_circle(min(sb_impl_fraction_root(b | 1u) << 5u, SB_IMPL_INSIDE_RADIUS), a);
}

// Two hashes as a direction: a gives the angle about z, and b takes z from 1 to -1.
//
// - Class: exact
// - Source: Archimedes' projection of a cylinder onto a sphere.
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
highp vec3 sb_to_sphere(highp uint a, highp uint b) {
    return sb_impl_on_sphere(0xffffffffu, a, b);
}

// Three hashes as a point inside the unit ball: sb_to_sphere of a and b, and c the cubed radius.
//
// - Class: exact
// - Weakness: strata have equal volumes, but are slivers near the centre.
highp vec3 sb_to_ball(highp uint a, highp uint b, highp uint c) {
    const highp uint SB_IMPL_INSIDE_RADIUS = 0x7fffff00u;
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
highp vec3 sb_to_cosine_hemisphere(highp uint a, highp uint b) {
    highp vec2 xy = sb_impl_on_circle(sb_impl_fraction_root(b | 1u) << 5u, a);
    return vec3(xy.x, xy.y, sb_impl_fraction_to_float(sb_impl_fraction_root(~b | 1u) << 4u, 0u));
}

// ---- Shuffles -----------------------------------------------------------------------------------

highp uint sb_impl_shuffle_key(highp uint turn, highp uint seed) {
    return sb_cell_hash(uvec2(turn, 0x510e527fu), seed);
}

// The key pairs the places off, and a coin that both of a pair see says whether they swap.
highp uint sb_impl_swap_or_not(highp uint at, highp uint count, highp uint key) {
    highp uint sum = sb_impl_mul_high(key, count);
    highp uint partner = sum - at + (sum < at ? count : 0u);
    highp uint mixed = sb_impl_xorshift((max(at, partner) ^ key) * 0x7feb352du, 15u);
    // A mask, because a CPU would mispredict half of these branches.
    highp uint swaps = uint(int(mixed * 0x846ca68bu) >> 31);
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
highp uint sb_permute(highp uint index, highp uint count, highp uint seed) {
    const highp uint SB_IMPL_SHUFFLE_TURNS = 32u;
    highp uint at = index;
    for (highp uint turn = 0u; turn < SB_IMPL_SHUFFLE_TURNS; turn++) {
        at = sb_impl_swap_or_not(at, count, sb_impl_shuffle_key(turn, seed));
    }
    return index < count ? at : index;
}

// The place of one item in that shuffle: the inverse of sb_permute.
//
// - Class: exact
// - Needs: index < count
// - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
// - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
highp uint sb_unpermute(highp uint index, highp uint count, highp uint seed) {
    const highp uint SB_IMPL_SHUFFLE_TURNS = 32u;
    highp uint at = index;
    for (highp uint turn = 0u; turn < SB_IMPL_SHUFFLE_TURNS; turn++) {
        at = sb_impl_swap_or_not(
            at,
            count,
            sb_impl_shuffle_key(SB_IMPL_SHUFFLE_TURNS - 1u - turn, seed));
    }
    return index < count ? at : index;
}

// ---- Even patterns ------------------------------------------------------------------------------

// A threshold in [0, 1) for a pixel, far from those of its neighbours and of the frames before.
//
// - Class: exact
// - Source: Martin Roberts' R2 dither of 2018, stepped by the golden ratio for each frame.
// - Weakness: it is a lattice, which shows as a fine weave in a still picture.
highp float sb_dither(highp uvec2 pixel, highp uint frame) {
    highp uint x = pixel.x;
    highp uint y = pixel.y;
    highp uint place = x * 3242174889u + y * 2447445413u;
    return sb_to_unit((place + frame * 2654435769u) ^ 0x80000000u);
}

// The point that a cell holds, as its offset in the cell and then 1, or else three zeros.
//
// No two points are less than one cell's width apart. Offsets are multiples of 2^-10.
//
// - Class: exact
// - Source: samebits, after Matern's second hard-core process.
// - Weakness: 36% of cells hold a point, so it leaves gaps where another would fit.
highp vec3 sb_scatter(highp uvec2 v, highp uint seed) {
    highp uint x = v.x;
    highp uint y = v.y;
    highp uint key = seed ^ 0x5be0cd19u;
    // Each cell offers a point. A hash's low bits place it, and of two that clash the lower loses.
    highp uint own = sb_cell_hash(v, key);
    highp uint claims = 0u;
    for (highp int up = -1; up < 2; up++) {
        for (highp int right = -1; right < 2; right++) {
            highp uint other = sb_cell_hash(uvec2(x + uint(right), y + uint(up)), key);
            highp int dx = 1024 * right + int(other & 1023u) - int(own & 1023u);
            highp int dy = 1024 * up + int((other >> 10u) & 1023u) - int((own >> 10u) & 1023u);
            highp uint clashes = dx * dx + dy * dy < 0x100000 ? 1u : 0u;
            claims += other < own ? 0u : clashes;
        }
    }
    // One claim is the point's own.
    highp uint kept = claims == 1u ? own : 0u;
    highp float is_held = claims == 1u ? 1.0 : 0.0;
    return vec3(sb_to_unit(kept << 22u), sb_to_unit((kept >> 10u) << 22u), is_held);
}

// ---- Safe at 16 bits ----------------------------------------------------------------------------

mediump uint sb_impl_short_xorshift(mediump uint x, mediump uint bits) {
    mediump uint low = x & 0xffffu;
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
mediump uint sb_short_cell_hash(mediump uvec2 v, mediump uint seed) {
    mediump uint x = v.x;
    mediump uint y = v.y;
    mediump uint key = seed + 0x9e37u;
    for (mediump uint i = 0u; i < 4u; i++) {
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
mediump uint sb_short_hash(mediump uint x) {
    mediump uint h = sb_impl_short_xorshift(x, 7u) * 0x2993u;
    h = sb_impl_short_xorshift(h, 5u) * 0xe877u;
    h = sb_impl_short_xorshift(h, 9u) * 0x0235u;
    return sb_impl_short_xorshift(h, 10u);
}

// A 16-bit hash as a float in [0, 1): one of the 1024 multiples of 2^-10, all exact in a half.
//
// - Class: exact16
// - Weakness: it has only 1024 values.
mediump float sb_short_to_unit(mediump uint h) {
    return float((h & 0xffffu) >> 6u) * (1.0 / 1024.0);
}

// ---- PCG ----------------------------------------------------------------------------------------

// The linear congruential generator under PCG.
highp uint sb_impl_pcg_step(highp uint state) {
    const highp uint SB_IMPL_PCG_MULTIPLIER = 747796405u;
    return state * SB_IMPL_PCG_MULTIPLIER + 2891336453u;
}

// Hashes one word. No two words give the same result.
//
// - Class: exact
// - Source: O'Neill 2014 (RXS-M-XS), as a hash by Jarzynski and Olano 2020.
// - Weakness: fails 30 of BigCrush's 160 tests, and 146 when fed a weighted sum of x and y.
highp uint sb_pcg(highp uint x) {
    highp uint state = sb_impl_pcg_step(x);
    highp uint word = sb_impl_xorshift(state, (state >> 28u) + 4u) * 277803737u;
    return sb_impl_xorshift(word, 22u);
}

// Hashes two words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other; row 1733 is row 201 moved by 124 cells.
highp uint sb_pcg2(highp uvec2 v) {
    return sb_pcg(v.x + sb_pcg(v.y));
}

// Hashes three words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other.
highp uint sb_pcg3(highp uvec3 v) {
    return sb_pcg(v.x + sb_pcg2(uvec2(v.y, v.z)));
}

// Hashes four words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other.
highp uint sb_pcg4(highp uvec4 v) {
    return sb_pcg(v.x + sb_pcg3(uvec3(v.y, v.z, v.w)));
}

// The first step of every lane in the hashes with several outputs.
highp uint sb_impl_lane_step(highp uint x) {
    return x * 1664525u + 1013904223u;
}

highp uvec2 sb_impl_pcg2d_round(highp uvec2 v) {
    highp uint x = v.x + v.y * 1664525u;
    highp uint y = v.y + x * 1664525u;
    return uvec2(sb_impl_xorshift(x, 16u), sb_impl_xorshift(y, 16u));
}

// Hashes two words to two.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: fails 35 of BigCrush's 160 tests; sb_pcg3d fails one.
highp uvec2 sb_pcg2d(highp uvec2 v) {
    return sb_impl_pcg2d_round(
        sb_impl_pcg2d_round(uvec2(sb_impl_lane_step(v.x), sb_impl_lane_step(v.y))));
}

highp uvec3 sb_impl_pcg3d_mix(highp uvec3 v) {
    highp uint x = v.x + v.y * v.z;
    highp uint y = v.y + v.z * x;
    highp uint z = v.z + x * y;
    return uvec3(x, y, z);
}

// Hashes three words to three.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: its low bits ignore the inputs' high bits. Use the top bits, and do not feed it
//   the bit patterns of floats.
highp uvec3 sb_pcg3d(highp uvec3 v) {
    highp uvec3 h = uvec3(sb_impl_lane_step(v.x), sb_impl_lane_step(v.y), sb_impl_lane_step(v.z));
    h = sb_impl_pcg3d_mix(h);
    h = uvec3(sb_impl_xorshift(h.x, 16u), sb_impl_xorshift(h.y, 16u), sb_impl_xorshift(h.z, 16u));
    return sb_impl_pcg3d_mix(h);
}

highp uvec4 sb_impl_pcg4d_mix(highp uvec4 v) {
    highp uint x = v.x + v.y * v.w;
    highp uint y = v.y + v.z * x;
    highp uint z = v.z + x * y;
    highp uint w = v.w + y * z;
    return uvec4(x, y, z, w);
}

// Hashes four words to four.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: as in sb_pcg3d, its low bits ignore the inputs' high bits.
highp uvec4 sb_pcg4d(highp uvec4 v) {
    highp uvec4 h = uvec4(
        sb_impl_lane_step(v.x),
        sb_impl_lane_step(v.y),
        sb_impl_lane_step(v.z),
        sb_impl_lane_step(v.w));
    h = sb_impl_pcg4d_mix(h);
    h = uvec4(
        sb_impl_xorshift(h.x, 16u),
        sb_impl_xorshift(h.y, 16u),
        sb_impl_xorshift(h.z, 16u),
        sb_impl_xorshift(h.w, 16u));
    return sb_impl_pcg4d_mix(h);
}

highp uint sb_impl_pcg3d16_step(highp uint x) {
    return x * 12829u + 47989u;
}

// Hashes three words to three numbers of 16 bits.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: needs 32-bit arithmetic despite its name, and fails 41 of BigCrush's 160 tests.
highp uvec3 sb_pcg3d16(highp uvec3 v) {
    highp uvec3 h = uvec3(
        sb_impl_pcg3d16_step(v.x),
        sb_impl_pcg3d16_step(v.y),
        sb_impl_pcg3d16_step(v.z));
    h = sb_impl_pcg3d_mix(sb_impl_pcg3d_mix(h));
    return uvec3(h.x >> 16u, h.y >> 16u, h.z >> 16u);
}

// ---- Streams ------------------------------------------------------------------------------------

// Draws a word from a PCG stream, and advances its state. The period is 2^32.
//
// - Class: exact
// - Source: O'Neill 2014 (RXS-M-XS with 32 bits of state).
// - Weakness: all states lie on one cycle, so long streams from many seeds overlap.
highp uint sb_pcg_next(inout highp uint state) {
    highp uint value = sb_pcg(state);
    state = sb_impl_pcg_step(state);
    return value;
}

// Draws a word from a multiplicative generator: one multiply for each value.
//
// - Class: exact
// - Source: Lehmer's generator, with O'Neill's multiplier.
// - Weakness: a state of 0 stays at 0, and the lowest two bits never change.
highp uint sb_mcg_next(inout highp uint state) {
    const highp uint SB_IMPL_PCG_MULTIPLIER = 747796405u;
    state *= SB_IMPL_PCG_MULTIPLIER;
    return state;
}

// Draws a word from a linear congruential generator. The period is 2^32.
//
// - Class: exact
// - Source: the generator under PCG (O'Neill 2014).
// - Weakness: the low k bits repeat every 2^k draws, and nearby seeds give related values.
highp uint sb_lcg_next(inout highp uint state) {
    state = sb_impl_pcg_step(state);
    return state;
}

// Draws 24 bits from a linear congruential generator whose state is xorshifted at each step.
//
// - Class: exact
// - Weakness: it has 23 cycles, some tiny: state 256852605 has period 2, and 3041199 has 127.
highp uint sb_lcg_xs_24_next(inout highp uint state) {
    state = sb_impl_xorshift(sb_impl_pcg_step(state), 14u);
    return state >> 8u;
}

// Draws a float in [0, 1) from the stream of sb_lcg_xs_24_next.
//
// - Class: exact
// - Weakness: it has the short cycles of sb_lcg_xs_24_next.
highp float sb_lcg_xs_24_next_unit(inout highp uint state) {
    state = sb_impl_xorshift(sb_impl_pcg_step(state), 14u);
    return sb_to_unit(state);
}

// Numbers the pixels of an image row by row, to seed a stream for each.
//
// - Class: exact
// - Weakness: a simple stream shows a pattern in its first value; sb_scramble_seed removes it.
highp uint sb_pixel_index(highp uint x, highp uint y, highp uint width) {
    return x + y * width;
}

// Scatters consecutive seeds, so that their streams start far apart.
//
// - Class: exact
// - Weakness: it prepares seeds, and is not tuned to be a hash.
highp uint sb_scramble_seed(highp uint seed) {
    highp uint h = seed;
    for (highp uint i = 0u; i < 3u; i++) {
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
highp uint sb_wang(highp uint x) {
    highp uint h = (sb_impl_xorshift(x, 16u) ^ 61u) * 9u;
    h = sb_impl_xorshift(h, 4u) * 0x27d4eb2du;
    return sb_impl_xorshift(h, 15u);
}

// Hashes one word with a cubic polynomial.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash I.
// - Weakness: fails 112 of BigCrush's 160 tests; no bit depends on a higher input bit.
highp uint sb_iqint1(highp uint x) {
    highp uint n = x ^ (x << 13u);
    highp uint square = n * n * 15731u + 789221u;
    return n * square + 1376312589u;
}

// Hashes three words to three.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash II.
// - Weakness: fails 44 of BigCrush's 160 tests; equal inputs give equal outputs.
highp uvec3 sb_iqint2(highp uvec3 v) {
    const highp uint SB_IMPL_IQ_MULTIPLIER = 1103515245u;
    highp uvec3 h = v;
    for (highp uint i = 0u; i < 3u; i++) {
        highp uint x = ((h.x >> 8u) ^ h.y) * SB_IMPL_IQ_MULTIPLIER;
        highp uint y = ((h.y >> 8u) ^ h.z) * SB_IMPL_IQ_MULTIPLIER;
        highp uint z = ((h.z >> 8u) ^ h.x) * SB_IMPL_IQ_MULTIPLIER;
        h = uvec3(x, y, z);
    }
    return h;
}

// Hashes two words to one.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash III.
// - Weakness: fails 84 of BigCrush's 160 tests.
highp uint sb_iqint3(highp uvec2 v) {
    const highp uint SB_IMPL_IQ_MULTIPLIER = 1103515245u;
    highp uint x = ((v.x >> 1u) ^ v.y) * SB_IMPL_IQ_MULTIPLIER;
    highp uint y = ((v.y >> 1u) ^ v.x) * SB_IMPL_IQ_MULTIPLIER;
    return (x ^ (y >> 3u)) * SB_IMPL_IQ_MULTIPLIER;
}

highp uint sb_impl_xxhash_round(highp uint h, highp uint word) {
    return sb_impl_rotate_left(h + word * 3266489917u, 17u) * 668265263u;
}

highp uint sb_impl_xxhash_finish(highp uint state) {
    highp uint h = sb_impl_xorshift(state, 15u) * 2246822519u;
    h = sb_impl_xorshift(h, 13u) * 3266489917u;
    return sb_impl_xorshift(h, 16u);
}

// Hashes two words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and y, so every row is a shift of every other.
highp uint sb_xxhash32_2(highp uvec2 v) {
    const highp uint SB_IMPL_XXHASH_START = 374761393u;
    return sb_impl_xxhash_finish(sb_impl_xxhash_round(v.y + SB_IMPL_XXHASH_START, v.x));
}

// Hashes one word with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: fails 22 of BigCrush's 160 tests.
highp uint sb_xxhash32(highp uint x) {
    return sb_xxhash32_2(uvec2(0u, x));
}

// Hashes three words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and z, so a change of z only shifts x.
highp uint sb_xxhash32_3(highp uvec3 v) {
    const highp uint SB_IMPL_XXHASH_START = 374761393u;
    highp uint h = sb_impl_xxhash_round(v.z + SB_IMPL_XXHASH_START, v.x);
    return sb_impl_xxhash_finish(sb_impl_xxhash_round(h, v.y));
}

// Hashes four words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and w, so a change of w only shifts x.
highp uint sb_xxhash32_4(highp uvec4 v) {
    const highp uint SB_IMPL_XXHASH_START = 374761393u;
    highp uint h = sb_impl_xxhash_round(v.w + SB_IMPL_XXHASH_START, v.x);
    h = sb_impl_xxhash_round(h, v.y);
    return sb_impl_xxhash_finish(sb_impl_xxhash_round(h, v.z));
}

// Hashes one word, very evenly for two multiplies. No two words give the same result.
//
// - Class: exact
// - Source: Chris Wellons, hash-prospector.
// - Weakness: 0 hashes to 0.
highp uint sb_lowbias32(highp uint x) {
    highp uint h = sb_impl_xorshift(x, 16u) * 0x7feb352du;
    h = sb_impl_xorshift(h, 15u) * 0x846ca68bu;
    return sb_impl_xorshift(h, 16u);
}

// Hashes one word as evenly as a random shuffle would. No two words give the same result.
//
// - Class: exact
// - Source: Chris Wellons, hash-prospector.
// - Weakness: 0 hashes to 0.
highp uint sb_triple32(highp uint x) {
    highp uint h = sb_impl_xorshift(x, 17u) * 0xed5ad4bbu;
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
highp uint sb_child_seed(highp uint seed, highp uint key) {
    return sb_triple32(sb_triple32(seed ^ 0x9b05688cu) + sb_triple32(key ^ 0x1f83d9abu));
}

// A seed from both words of a 64-bit number. One that fits the low word keeps its value.
//
// - Class: exact
// - Source: samebits, from Chris Wellons' sb_triple32.
// - Weakness: among 77,000 numbers that differ in both words, two are likely to share a seed.
highp uint sb_fold_seed(highp uint low, highp uint high) {
    return low ^ sb_triple32(high);
}

// ---- Counter-based generators -------------------------------------------------------------------

// Philox4x32-10: four words of simulation quality from a counter and a key.
//
// - Class: exact
// - Source: Salmon, Moraes, Dror and Shaw 2011.
// - Weakness: its 20 wide multiplies are slow in WGSL, HLSL and GLSL ES 3.00, which have none.
highp uvec4 sb_philox4x32(highp uvec4 counter, highp uvec2 key) {
    const highp uint SB_IMPL_PHILOX_MULTIPLIER_0 = 0xd2511f53u;
    const highp uint SB_IMPL_PHILOX_MULTIPLIER_1 = 0xcd9e8d57u;
    const highp uint SB_IMPL_PHILOX_BUMP_0 = 0x9e3779b9u;
    const highp uint SB_IMPL_PHILOX_BUMP_1 = 0xbb67ae85u;
    highp uint a = counter.x;
    highp uint b = counter.y;
    highp uint c = counter.z;
    highp uint d = counter.w;
    highp uint k0 = key.x;
    highp uint k1 = key.y;
    for (highp uint i = 0u; i < 10u; i++) {
        highp uint high_a = sb_impl_mul_high(a, SB_IMPL_PHILOX_MULTIPLIER_0);
        highp uint low_a = a * SB_IMPL_PHILOX_MULTIPLIER_0;
        a = sb_impl_mul_high(c, SB_IMPL_PHILOX_MULTIPLIER_1) ^ b ^ k0;
        b = c * SB_IMPL_PHILOX_MULTIPLIER_1;
        c = high_a ^ d ^ k1;
        d = low_a;
        k0 += SB_IMPL_PHILOX_BUMP_0;
        k1 += SB_IMPL_PHILOX_BUMP_1;
    }
    return uvec4(a, b, c, d);
}

highp uvec2 sb_impl_threefry_round(highp uvec2 v, highp uint rotation) {
    highp uint sum = v.x + v.y;
    return uvec2(sum, sb_impl_rotate_left(v.y, rotation) ^ sum);
}

// Four rounds, and then a pair of keys is added.
highp uvec2 sb_impl_threefry_group(
    highp uvec2 v, highp uvec4 rotations, highp uint key0, highp uint key1
) {
    highp uvec2 h = sb_impl_threefry_round(v, rotations.x);
    h = sb_impl_threefry_round(h, rotations.y);
    h = sb_impl_threefry_round(h, rotations.z);
    h = sb_impl_threefry_round(h, rotations.w);
    return uvec2(h.x + key0, h.y + key1);
}

// Threefry2x32-20: two words of simulation quality from a counter and a key, with no multiply.
//
// - Class: exact
// - Source: Salmon, Moraes, Dror and Shaw 2011.
// - Weakness: 20 rounds are far more than a picture needs.
highp uvec2 sb_threefry2x32(highp uvec2 counter, highp uvec2 key) {
    highp uint a = counter.x;
    highp uint b = counter.y;
    highp uint k0 = key.x;
    highp uint k1 = key.y;
    highp uint k2 = k0 ^ k1 ^ 0x1bd11bdau;
    highp uvec4 odd = uvec4(13u, 15u, 26u, 6u);
    highp uvec4 even = uvec4(17u, 29u, 16u, 24u);
    highp uvec2 h = uvec2(a + k0, b + k1);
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
highp uint sb_reverse_bits(highp uint x) {
    return sb_impl_reverse(x);
}

// Point i of n spread evenly over the unit square; rx and ry scramble the set.
//
// n is clamped to between 1 and 2^24, and only the low 16 bits of rx count.
//
// - Class: exact
// - Source: Hammersley's point set, scrambled as in Unreal Engine.
// - Weakness: n must be the true number of samples; fewer cover only a part of the square.
highp vec2 sb_hammersley(highp uint i, highp uint n, highp uint rx, highp uint ry) {
    highp uint count = min(max(n, 1u), 0x01000000u);
    // i / n in fixed point, because GPUs do not divide floats exactly. Eight bits at a time fit a word.
    highp uint remainder = i % count;
    highp uint fraction = 0u;
    for (highp uint j = 0u; j < 3u; j++) {
        remainder <<= 8u;
        fraction = (fraction | (remainder / count)) << 8u;
        remainder %= count;
    }
    return vec2(sb_to_unit(fraction + (rx << 16u)), sb_to_unit(sb_impl_reverse(i) ^ ry));
}

// Point i of an endless sequence that covers the unit square evenly at every length.
//
// - Class: exact
// - Source: Martin Roberts 2018.
// - Weakness: its points form a lattice, which can alias with a regular pattern.
highp vec2 sb_r2(highp uint i) {
    highp uint x = i * 3242174889u + 0x80000000u;
    highp uint y = i * 2447445413u + 0x80000000u;
    return vec2(sb_to_unit(x), sb_to_unit(y));
}

// An Owen scramble of reversed bits: each bit is flipped by a hash of those below it.
highp uint sb_impl_owen_scramble(highp uint x, highp uint key) {
    highp uint h = x ^ (x * 0x3d20adeau);
    h = (h + key) * ((key >> 16u) | 1u);
    h ^= h * 0x05526c56u;
    return h ^ (h * 0x53a22864u);
}

// Sobol's second dimension, with its bits reversed. Its matrix is Pascal's triangle mod 2.
highp uint sb_impl_sobol_second(highp uint index) {
    highp uint h = index ^ (index >> 16u);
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
highp vec2 sb_sobol2(highp uint i, highp uint seed) {
    highp uint index = sb_impl_reverse(
        sb_impl_owen_scramble(sb_impl_reverse(i), sb_cell_hash(uvec2(0u, 0u), seed)));
    highp uint x = sb_impl_owen_scramble(index, sb_cell_hash(uvec2(1u, 0u), seed));
    highp uint y = sb_impl_owen_scramble(
        sb_impl_sobol_second(index),
        sb_cell_hash(uvec2(2u, 0u), seed));
    return vec2(sb_to_unit(sb_impl_reverse(x)), sb_to_unit(sb_impl_reverse(y)));
}

// ---- Hash without Sine --------------------------------------------------------------------------

highp vec3 sb_impl_scale_lanes(highp vec3 p) {
    SB_PRECISE highp vec3 result = vec3(
        sb_impl_fract(p.x * 0.1031),
        sb_impl_fract(p.y * 0.1030),
        sb_impl_fract(p.z * 0.0973));
    return result;
}

// Adds dot(p, partner + 33.33) to every lane.
highp vec3 sb_impl_stir(highp vec3 p, highp vec3 partner) {
    SB_PRECISE highp float d = p.x * (partner.x + 33.33) + p.y * (partner.y + 33.33)
        + p.z * (partner.z + 33.33);
    SB_PRECISE highp vec3 result = vec3(p.x + d, p.y + d, p.z + d);
    return result;
}

highp vec3 sb_impl_fold_lanes(highp vec3 p) {
    SB_PRECISE highp float x = p.x;
    SB_PRECISE highp float y = p.y;
    SB_PRECISE highp float z = p.z;
    SB_PRECISE highp vec3 result = vec3(
        sb_impl_fract((x + y) * z),
        sb_impl_fract((x + z) * y),
        sb_impl_fract((y + z) * x));
    return result;
}

// Hashes one float to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp float sb_hash11(highp float x) {
    SB_PRECISE highp float h = sb_impl_fract(x * 0.1031);
    h *= h + 33.33;
    SB_PRECISE highp float result = sb_impl_fract(h * (h + h));
    return result;
}

// Hashes three floats to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp float sb_hash13(highp vec3 p) {
    SB_PRECISE highp vec3 s = vec3(
        sb_impl_fract(p.x * 0.1031),
        sb_impl_fract(p.y * 0.1031),
        sb_impl_fract(p.z * 0.1031));
    SB_PRECISE highp vec3 h = sb_impl_stir(s, vec3(s.y, s.z, s.x));
    SB_PRECISE highp float result = sb_impl_fract((h.x + h.y) * h.z);
    return result;
}

// Hashes two floats to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp float sb_hash12(highp vec2 p) {
    return sb_hash13(vec3(p.x, p.y, p.x));
}

// Hashes three floats to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec2 sb_hash23(highp vec3 p) {
    SB_PRECISE highp vec3 s = sb_impl_scale_lanes(p);
    SB_PRECISE highp vec3 h = sb_impl_stir(s, vec3(s.y, s.z, s.x));
    SB_PRECISE highp vec2 result = vec2(
        sb_impl_fract((h.x + h.y) * h.z),
        sb_impl_fract((h.x + h.z) * h.y));
    return result;
}

// Hashes one float to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec2 sb_hash21(highp float x) {
    return sb_hash23(vec3(x, x, x));
}

// Hashes two floats to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec2 sb_hash22(highp vec2 p) {
    return sb_hash23(vec3(p.x, p.y, p.x));
}

// Hashes one float to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec3 sb_hash31(highp float x) {
    SB_PRECISE highp vec3 s = sb_impl_scale_lanes(vec3(x, x, x));
    return sb_impl_fold_lanes(sb_impl_stir(s, vec3(s.y, s.z, s.x)));
}

// Hashes two floats to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec3 sb_hash32(highp vec2 p) {
    SB_PRECISE highp vec3 s = sb_impl_scale_lanes(vec3(p.x, p.y, p.x));
    return sb_impl_fold_lanes(sb_impl_stir(s, vec3(s.y, s.x, s.z)));
}

// Hashes three floats to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec3 sb_hash33(highp vec3 p) {
    SB_PRECISE highp vec3 s = sb_impl_scale_lanes(p);
    SB_PRECISE highp vec3 h = sb_impl_stir(s, vec3(s.y, s.x, s.z));
    SB_PRECISE highp vec3 result = vec3(
        sb_impl_fract((h.x + h.y) * h.z),
        sb_impl_fract((h.x + h.x) * h.y),
        sb_impl_fract((h.y + h.x) * h.x));
    return result;
}

// Hashes four floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec4 sb_hash44(highp vec4 p) {
    SB_PRECISE highp float x = sb_impl_fract(p.x * 0.1031);
    SB_PRECISE highp float y = sb_impl_fract(p.y * 0.1030);
    SB_PRECISE highp float z = sb_impl_fract(p.z * 0.0973);
    SB_PRECISE highp float w = sb_impl_fract(p.w * 0.1099);
    SB_PRECISE highp float d = x * (w + 33.33) + y * (z + 33.33) + z * (x + 33.33)
        + w * (y + 33.33);
    x += d;
    y += d;
    z += d;
    w += d;
    SB_PRECISE highp vec4 result = vec4(
        sb_impl_fract((x + y) * z),
        sb_impl_fract((x + z) * y),
        sb_impl_fract((y + z) * w),
        sb_impl_fract((z + w) * x));
    return result;
}

// Hashes one float to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec4 sb_hash41(highp float x) {
    return sb_hash44(vec4(x, x, x, x));
}

// Hashes two floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec4 sb_hash42(highp vec2 p) {
    return sb_hash44(vec4(p.x, p.y, p.x, p.y));
}

// Hashes three floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp vec4 sb_hash43(highp vec3 p) {
    return sb_hash44(vec4(p.x, p.y, p.z, p.x));
}

// Hashes two floats to one in [0, 1): the snippet that circulates under the name "hash21".
//
// - Class: ordered
// - Source: shader folklore.
// - Weakness: collapses in half precision, and coarsens far from the origin.
highp float sb_classic_hash(highp vec2 p) {
    SB_PRECISE highp float x = sb_impl_fract(p.x * 123.34);
    SB_PRECISE highp float y = sb_impl_fract(p.y * 345.45);
    SB_PRECISE highp float d = x * (x + 34.345) + y * (y + 34.345);
    SB_PRECISE highp float result = sb_impl_fract((x + d) * (y + d));
    return result;
}

// ---- Unportable ---------------------------------------------------------------------------------

// The sine hash of countless shaders, here to reproduce and to diagnose them.
//
// - Class: unportable
// - Source: shader folklore.
// - Weakness: it magnifies the error of a GPU's sine 43758 times, so no two GPUs agree.
highp float sb_sine_hash(highp vec2 p) {
    return sb_impl_fract(sin(p.x * 12.9898 + p.y * 78.233) * 43758.5453);
}

// Maps a point of the unit square to a direction, so that even points give even directions.
//
// - Class: unportable
// - Source: Archimedes' projection of a cylinder onto a sphere.
// - Weakness: GPUs agree only to about 2^-11, and v must be within [0, 1].
highp vec3 sb_sphere(highp vec2 uv) {
    highp float u = uv.x;
    highp float v = uv.y;
    // GPUs promise an accurate sine only between -pi and pi.
    highp float angle = (u - floor(u + 0.5)) * 6.2831855;
    highp float z = 1.0 - 2.0 * v;
    // The root of 1 - z * z, without its cancellation at the poles.
    highp float radius = 2.0 * sqrt(v * (1.0 - v));
    return vec3(radius * cos(angle), radius * sin(angle), z);
}

#endif // SAMEBITS_GLSL
`;

export default text;
