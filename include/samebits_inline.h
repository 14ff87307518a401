// samebits: random numbers that every GPU, CPU and microcontroller agrees on.
// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from core/src/kernels by `cargo xtask generate`. Do not edit.
//
// The kernels for C99, C++11 and CUDA, with nothing to link. samebits.h has the same names and
// types, and adds batch calls.
//
//     sb_uint2 cell = {sb_cell(x), sb_cell(y)};
//     float sparkle = sb_to_unit(sb_pcg2(cell));
//
// A kernel's class is its promise, for the same input bits and under any optimisation flags:
//     exact       the same bits on every CPU and GPU
//     exact16     the same bits even at mediump
//     ordered     the same bits on every CPU, and on GPUs that round to nearest and honour precise
//     unportable  none; these need <math.h>, and a freestanding build leaves them out
// Under -ffast-math exact kernels keep their bits for NaN and infinity too, though your own
// arithmetic may lose such values. An ordered kernel may then give a number instead of NaN, and
// wherever subnormals are flushed, a subnormal input counts as 0.
// Names that start with sb_impl_ are private.

#if defined(SAMEBITS_H)
#error "Include samebits.h or samebits_inline.h in one file, not both: they declare the same names."
#elif !defined(SAMEBITS_INLINE_H)
#define SAMEBITS_INLINE_H

#include <stddef.h>
#include <stdint.h>

#define SB_VERSION "0.1.1"
#define SB_VERSION_MAJOR 0
#define SB_VERSION_MINOR 1
#define SB_VERSION_PATCH 1

#ifdef __CUDACC__
#define SB_INLINE static inline __host__ __device__
#else
#define SB_INLINE static inline
#endif

// Left alone, gcc calls the larger steps of noise, and passes their vectors through memory.
#if __STDC_HOSTED__ && defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define SB_IMPL_STEP SB_INLINE __attribute__((always_inline))
#else
#define SB_IMPL_STEP SB_INLINE
#endif

typedef struct { uint32_t x, y; } sb_uint2;
typedef struct { uint32_t x, y, z; } sb_uint3;
typedef struct { uint32_t x, y, z, w; } sb_uint4;
typedef struct { float x, y; } sb_float2;
typedef struct { float x, y, z; } sb_float3;
typedef struct { float x, y, z, w; } sb_float4;

// C and C++ share no syntax for a struct within an expression.

SB_INLINE sb_uint2 sb_impl_uint2(uint32_t x, uint32_t y) {
    sb_uint2 v = {x, y};
    return v;
}

SB_INLINE sb_uint3 sb_impl_uint3(uint32_t x, uint32_t y, uint32_t z) {
    sb_uint3 v = {x, y, z};
    return v;
}

SB_INLINE sb_uint4 sb_impl_uint4(uint32_t x, uint32_t y, uint32_t z, uint32_t w) {
    sb_uint4 v = {x, y, z, w};
    return v;
}

SB_INLINE sb_float2 sb_impl_float2(float x, float y) {
    sb_float2 v = {x, y};
    return v;
}

SB_INLINE sb_float3 sb_impl_float3(float x, float y, float z) {
    sb_float3 v = {x, y, z};
    return v;
}

SB_INLINE sb_float4 sb_impl_float4(float x, float y, float z, float w) {
    sb_float4 v = {x, y, z, w};
    return v;
}

// The arithmetic of ordered kernels, which must round after every step.
#ifdef __CUDA_ARCH__

SB_INLINE float sb_impl_add(float a, float b) { return __fadd_rn(a, b); }
SB_INLINE float sb_impl_sub(float a, float b) { return __fsub_rn(a, b); }
SB_INLINE float sb_impl_mul(float a, float b) { return __fmul_rn(a, b); }

#else

// Compilers fuse, reorder or widen float arithmetic, some by default and some without a macro to
// tell. None may do so across a volatile.
SB_INLINE float sb_impl_rounded(float x) {
    volatile float stored = x;
    return stored;
}

SB_INLINE float sb_impl_add(float a, float b) { return sb_impl_rounded(a + b); }
SB_INLINE float sb_impl_sub(float a, float b) { return sb_impl_rounded(a - b); }
SB_INLINE float sb_impl_mul(float a, float b) { return sb_impl_rounded(a * b); }

#endif

SB_INLINE int32_t sb_impl_truncate(float x) { return (int32_t)x; }

// For a floor that an int32_t can hold.
SB_INLINE int32_t sb_impl_floor_to_int(float x) {
    int32_t truncated = (int32_t)x;
    return truncated - ((float)truncated > x);
}

// Under -ffast-math a comparison of floats may be wrong for NaN and infinity. One of bits is not.
SB_INLINE uint32_t sb_impl_bits(float x) {
    union { float value; uint32_t bits; } both = {x};
    return both.bits;
}

SB_INLINE float sb_impl_from_bits(uint32_t bits) {
    union { uint32_t bits; float value; } both = {bits};
    return both.value;
}

// From 2^23 on, every float is whole.
SB_INLINE float sb_impl_floor(float x) {
    return (sb_impl_bits(x) & 0x7fffffffu) < 0x4b000000u ? (float)sb_impl_floor_to_int(x) : x;
}

// From 2^31 on, this clamps. Beyond infinity's bits are those of NaN.
SB_INLINE uint32_t sb_impl_floor_to_word(float x) {
    uint32_t bits = sb_impl_bits(x), magnitude = bits & 0x7fffffffu;
    if (magnitude < 0x4f000000u) {
        return (uint32_t)sb_impl_floor_to_int(x);
    }
    return magnitude > 0x7f800000u ? 0u : bits == magnitude ? 0x7fffff80u : 0x80000000u;
}

SB_INLINE uint32_t sb_impl_mul_high(uint32_t a, uint32_t b) {
#ifdef __CUDA_ARCH__
    // Only this form shares one instruction with the low word of the same product.
    return __umulhi(a, b);
#else
    return (uint32_t)(((uint64_t)a * b) >> 32u);
#endif
}

// A value times a fraction of 2^24, rounded.
SB_INLINE int32_t sb_impl_weigh(int32_t value, int32_t weight) {
    return (int32_t)(((int64_t)value * weight + 0x800000) >> 24);
}

SB_INLINE uint32_t sb_impl_reverse(uint32_t x) {
    x = ((x >> 1u) & 0x55555555u) | ((x & 0x55555555u) << 1u);
    x = ((x >> 2u) & 0x33333333u) | ((x & 0x33333333u) << 2u);
    x = ((x >> 4u) & 0x0f0f0f0fu) | ((x & 0x0f0f0f0fu) << 4u);
    x = ((x >> 8u) & 0x00ff00ffu) | ((x & 0x00ff00ffu) << 8u);
    return (x >> 16u) | (x << 16u);
}

SB_INLINE uint32_t sb_impl_min(uint32_t a, uint32_t b) { return a < b ? a : b; }

SB_INLINE uint32_t sb_impl_max(uint32_t a, uint32_t b) { return a > b ? a : b; }

typedef struct { int32_t x, y; } sb_impl_int2_t;

SB_INLINE sb_impl_int2_t sb_impl_int2(int32_t x, int32_t y) {
    sb_impl_int2_t v = {x, y};
    return v;
}

typedef struct { int32_t x, y, z; } sb_impl_int3_t;

SB_INLINE sb_impl_int3_t sb_impl_int3(int32_t x, int32_t y, int32_t z) {
    sb_impl_int3_t v = {x, y, z};
    return v;
}

typedef struct { int32_t x, y, z, w; } sb_impl_int4_t;

SB_INLINE sb_impl_int4_t sb_impl_int4(int32_t x, int32_t y, int32_t z, int32_t w) {
    sb_impl_int4_t v = {x, y, z, w};
    return v;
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

// ---- Conversions --------------------------------------------------------------------------------

// A hash as a float in [0, 1): one of the 2^24 multiples of 2^-24.
//
// A float holds 24 bits, so this keeps the top 24 and never rounds. Scaling all 32 would give
// exactly 1.0 for the top 128 words.
//
// - Class: exact
// - Weakness: stored in a half, the result can round up to 1.0.
SB_INLINE float sb_to_unit(uint32_t h) {
    return (float)(h >> 8u) * (1.0f / 16777216.0f);
}

// A float in [0, 1) as a word, which undoes sb_to_unit: the way from even points to a sampler.
//
// Below 0 and NaN give 0, and 1 or more gives the largest word.
//
// - Class: exact
// - Weakness: a float has 24 bits, so the word's lowest are mostly 0.
SB_INLINE uint32_t sb_from_unit(float u) {
    uint32_t halvings = 126u - (sb_impl_bits(u) >> 23u);
    uint32_t fraction = ((sb_impl_bits(u) << 8u) | 0x80000000u) >> sb_impl_min(halvings, 31u);
    uint32_t end = sb_impl_bits(u) - 0x3f800000u <= 0x40000000u ? 0xffffffffu : 0u;
    return halvings < 32u ? fraction : end;
}

// A hash as a float in [-1, 1): one of the 2^24 multiples of 2^-23.
//
// - Class: exact
// - Weakness: it can give -1 but never 1, so its mean is -2^-24.
SB_INLINE float sb_to_signed(uint32_t h) {
    return (float)(h >> 8u) * (1.0f / 8388608.0f) - 1.0f;
}

// A hash as a whole number from 0 to n - 1, taken from its top bits. Gives 0 when n is 0.
//
// - Class: exact
// - Weakness: some results are likelier than others, by up to one part in 2^32 / n.
SB_INLINE uint32_t sb_below(uint32_t h, uint32_t n) {
    return sb_impl_mul_high(h, n);
}

// The cell that holds a position, as a word to hash: -0.5 is in cell -1, or 0xffffffff.
//
// Casting a negative float straight to an unsigned integer gives different results on different
// GPUs. This clamps the floor to the range of a signed word. On CPUs, NaN gives 0.
//
// - Class: exact
// - Weakness: beyond 2^24 a float cannot name every cell.
SB_INLINE uint32_t sb_cell(float p) {
    return sb_impl_floor_to_word(p);
}

// ---- Shared steps -------------------------------------------------------------------------------

SB_IMPL_STEP uint32_t sb_impl_xorshift(uint32_t x, uint32_t bits) {
    return x ^ (x >> bits);
}

// ---- Cells and noise ----------------------------------------------------------------------------

// Hashes a cell and a seed to one word, good in every bit. The hash to reach for first.
//
// No row, column or seed is a shifted copy of another.
//
// - Class: exact
// - Source: samebits, around the steps of Chris Wellons' sb_triple32.
// - Weakness: cells at a few exact, distant offsets have related words.
SB_INLINE uint32_t sb_cell_hash(sb_uint2 v, uint32_t seed) {
    uint32_t x = v.x;
    uint32_t y = v.y;
    uint32_t key = seed * 0xbb67ae85u + 0x6a09e667u;
    uint32_t row = y * 0x9e3779b9u + key;
    uint32_t h = x + row;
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
SB_INLINE uint32_t sb_cell_hash3d(sb_uint3 v, uint32_t seed) {
    uint32_t x = v.x;
    uint32_t y = v.y;
    uint32_t z = v.z;
    uint32_t sum = x + y + z + seed;
    return sb_cell_hash(sb_impl_uint2(sb_impl_xorshift(sum * 0x7feb352du, 15u) + z, y), seed);
}

// A float in [0, 1) for the cell that holds a position: the one call from position to random.
//
// - Class: exact
// - Source: samebits.
// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash integers there.
SB_INLINE float sb_cell_random(sb_float2 p, uint32_t seed) {
    return sb_to_unit(sb_cell_hash(sb_impl_uint2(sb_cell(p.x), sb_cell(p.y)), seed));
}

// A float in [0, 1) for the 3-D cell that holds a position.
//
// - Class: exact
// - Source: samebits.
// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash3d integers there.
SB_INLINE float sb_cell_random3d(sb_float3 p, uint32_t seed) {
    return sb_to_unit(
        sb_cell_hash3d(sb_impl_uint3(sb_cell(p.x), sb_cell(p.y), sb_cell(p.z)), seed));
}

// 6t^5 - 15t^4 + 10t^3 of the way t across a cell, as a fraction of 2^32.
SB_IMPL_STEP uint32_t sb_impl_noise_weight(uint32_t fraction) {
    uint32_t t = fraction << 8u;
    uint32_t square = sb_impl_mul_high(t, t);
    // 10 - 15t + 6t^2, with four bits before the point.
    uint32_t factor = 6u * (square >> 4u) - 15u * (t >> 4u) + 0xa0000000u;
    return sb_impl_mul_high(sb_impl_mul_high(square, t), factor) << 4u;
}

// Goes from a towards b by a fraction of 2^32. The lowest bits of a and b do not count.
SB_IMPL_STEP uint32_t sb_impl_noise_blend(uint32_t a, uint32_t b, uint32_t weight) {
    // Adding 2^31 keeps the difference positive, and adds half the weight to the product.
    uint32_t difference = (b >> 1u) + 0x80000000u - (a >> 1u);
    return ((a >> 1u) + sb_impl_mul_high(difference, weight) - (weight >> 1u)) << 1u;
}

SB_IMPL_STEP uint32_t sb_impl_value_octave(sb_uint2 x, sb_uint2 y, uint32_t seed) {
    uint32_t x1 = x.x + 1u;
    uint32_t y1 = y.x + 1u;
    uint32_t along_x = sb_impl_noise_weight(x.y);
    uint32_t row0 = sb_impl_noise_blend(
        sb_cell_hash(sb_impl_uint2(x.x, y.x), seed),
        sb_cell_hash(sb_impl_uint2(x1, y.x), seed),
        along_x);
    uint32_t row1 = sb_impl_noise_blend(
        sb_cell_hash(sb_impl_uint2(x.x, y1), seed),
        sb_cell_hash(sb_impl_uint2(x1, y1), seed),
        along_x);
    return sb_impl_noise_blend(row0, row1, sb_impl_noise_weight(y.y));
}

// p's cell, and the way across it as a fraction of 2^24.
SB_IMPL_STEP sb_uint2 sb_impl_value_place(float p) {
    uint32_t t = 0u;
    // From 2^23 on every float is whole, and scaling one could overflow.
    if (sb_cell(p) + 0x00800000u < 0x01000000u) {
        // Nothing here rounds, whereas p - floor(p) does just below 0.
        t = sb_cell(sb_impl_floor(p * 16777216.0f) - sb_impl_floor(p) * 16777216.0f);
    }
    return sb_impl_uint2(sb_cell(p), t);
}

// Smooth noise in [0, 1), which equals sb_cell_random at whole positions.
//
// It blends in fixed point, so the same position bits give the same result bits. Scaling either
// by a power of two is exact; other arithmetic of yours may round differently in a shader.
//
// - Class: exact
// - Source: samebits, with the quintic fade of Ken Perlin 2002.
// - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
SB_INLINE float sb_value_noise(sb_float2 p, uint32_t seed) {
    return sb_to_unit(
        sb_impl_value_octave(sb_impl_value_place(p.x), sb_impl_value_place(p.y), seed));
}

// Blends the four corners of a cell's face at one z.
SB_IMPL_STEP uint32_t sb_impl_noise_layer(sb_uint3 v, sb_uint2 weights, uint32_t seed) {
    uint32_t x0 = v.x;
    uint32_t y0 = v.y;
    uint32_t z = v.z;
    uint32_t x1 = x0 + 1u;
    uint32_t y1 = y0 + 1u;
    uint32_t row0 = sb_impl_noise_blend(
        sb_cell_hash3d(sb_impl_uint3(x0, y0, z), seed),
        sb_cell_hash3d(sb_impl_uint3(x1, y0, z), seed),
        weights.x);
    uint32_t row1 = sb_impl_noise_blend(
        sb_cell_hash3d(sb_impl_uint3(x0, y1, z), seed),
        sb_cell_hash3d(sb_impl_uint3(x1, y1, z), seed),
        weights.x);
    return sb_impl_noise_blend(row0, row1, weights.y);
}

SB_IMPL_STEP uint32_t sb_impl_value_octave3d(sb_uint2 x, sb_uint2 y, sb_uint2 z, uint32_t seed) {
    sb_uint2 weights = sb_impl_uint2(sb_impl_noise_weight(x.y), sb_impl_noise_weight(y.y));
    uint32_t layer0 = sb_impl_noise_layer(sb_impl_uint3(x.x, y.x, z.x), weights, seed);
    uint32_t layer1 = sb_impl_noise_layer(sb_impl_uint3(x.x, y.x, z.x + 1u), weights, seed);
    return sb_impl_noise_blend(layer0, layer1, sb_impl_noise_weight(z.y));
}

// Smooth 3-D noise in [0, 1), which equals sb_cell_random3d at whole positions.
//
// - Class: exact
// - Source: samebits, with the quintic fade of Ken Perlin 2002.
// - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
SB_INLINE float sb_value_noise3d(sb_float3 p, uint32_t seed) {
    return sb_to_unit(
        sb_impl_value_octave3d(
            sb_impl_value_place(p.x),
            sb_impl_value_place(p.y),
            sb_impl_value_place(p.z),
            seed));
}

// ---- Steps of arithmetic ------------------------------------------------------------------------

SB_IMPL_STEP int32_t sb_impl_float_exponent(uint32_t a) {
    return (int32_t)((a >> 23u) & 255u);
}

// With its leading 1, so 24 bits, or else 0.
SB_IMPL_STEP uint32_t sb_impl_float_digits(uint32_t a) {
    return (a << 1u) == 0u ? 0u : (a & 0x7fffffu) + 0x800000u;
}

// ---- Shared steps -------------------------------------------------------------------------------

// The place of the highest bit that is set, or -127 if none is.
SB_IMPL_STEP int32_t sb_impl_top_bit(uint32_t n) {
    // A float's exponent finds it, for which WebGL has no function.
    uint32_t dropped = n > 0xffffffu ? 8u : 0u;
    return (int32_t)((sb_impl_bits((float)((n >> dropped) & 0xffffffu)) >> 23u) & 255u) - 127
        + (int32_t)dropped;
}

// ---- Steps of arithmetic ------------------------------------------------------------------------

// The float nearest to digits 2^(exponent - 127), with the sign of `signed_as`. Digits is below
// 2^31, and odd if bits were lost below it.
SB_IMPL_STEP uint32_t sb_impl_float_rounded(uint32_t signed_as, int32_t exponent, uint32_t digits) {
    int32_t top = sb_impl_top_bit(digits);
    uint32_t aligned = digits << (uint32_t)((30 - top) & 31);
    uint32_t rounded = (aligned + 0x3fu + ((aligned >> 7u) & 1u)) >> 7u;
    uint32_t magnitude = (sb_impl_min((uint32_t)(exponent + top - 1), 255u) << 23u) + rounded;
    uint32_t word = (signed_as & 0x80000000u) | sb_impl_min(magnitude, 0x7f7fffffu);
    uint32_t normal = exponent + top > 0 ? word : 0u;
    return digits == 0u ? 0u : normal;
}

SB_IMPL_STEP uint32_t sb_impl_float_add(uint32_t a, uint32_t b) {
    uint32_t larger = (a << 1u) > (b << 1u) ? a : b;
    uint32_t smaller = a ^ b ^ larger;
    uint32_t apart = sb_impl_min(
        (uint32_t)(sb_impl_float_exponent(larger) - sb_impl_float_exponent(smaller)),
        31u);
    uint32_t whole = sb_impl_float_digits(smaller) << 6u;
    uint32_t moved = (whole >> apart) | sb_impl_min(whole - ((whole >> apart) << apart), 1u);
    uint32_t first = sb_impl_float_digits(larger) << 6u;
    uint32_t digits = ((a ^ b) >> 31u) == 0u ? (first + moved) : first - moved;
    return sb_impl_float_rounded(larger, sb_impl_float_exponent(larger) - 29, digits);
}

SB_IMPL_STEP uint32_t sb_impl_float_mul(uint32_t a, uint32_t b) {
    uint32_t left = sb_impl_float_digits(a) << 7u;
    uint32_t right = sb_impl_float_digits(b) << 8u;
    uint32_t digits = sb_impl_mul_high(left, right) | sb_impl_min(left * right, 1u);
    return sb_impl_float_rounded(
        a ^ b,
        sb_impl_float_exponent(a) + sb_impl_float_exponent(b) - 156,
        digits);
}

// The bits of a float, or 0 for NaN, infinity, -0 and the subnormals.
SB_IMPL_STEP uint32_t sb_impl_float_word(float x) {
    return (sb_impl_bits(x) & 0x7fffffffu) - 0x800000u < 0x7f000000u ? sb_impl_bits(x) : 0u;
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
SB_INLINE float sb_mul_add(float a, float b, float c) {
    return sb_impl_from_bits(
        sb_impl_float_add(
            sb_impl_float_mul(sb_impl_float_word(a), sb_impl_float_word(b)),
            sb_impl_float_word(c)));
}

// A position times a factor, rounded as in sb_mul_add.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
SB_INLINE sb_float2 sb_scale(sb_float2 p, float factor) {
    uint32_t by = sb_impl_float_word(factor);
    return sb_impl_float2(
        sb_impl_from_bits(sb_impl_float_mul(sb_impl_float_word(p.x), by)),
        sb_impl_from_bits(sb_impl_float_mul(sb_impl_float_word(p.y), by)));
}

// sb_scale in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
SB_INLINE sb_float3 sb_scale3d(sb_float3 p, float factor) {
    sb_float2 xy = sb_scale(sb_impl_float2(p.x, p.y), factor);
    return sb_impl_float3(
        xy.x,
        xy.y,
        sb_impl_from_bits(sb_impl_float_mul(sb_impl_float_word(p.z), sb_impl_float_word(factor))));
}

// ---- Steps of arithmetic ------------------------------------------------------------------------

SB_IMPL_STEP uint32_t sb_impl_float_sub(uint32_t a, uint32_t b) {
    return sb_impl_float_add(a, b ^ 0x80000000u);
}

// ---- Exact arithmetic ---------------------------------------------------------------------------

// a * (1 - t) + b * t, rounded as in sb_mul_add.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
SB_INLINE float sb_mix(float a, float b, float t) {
    uint32_t of_a = sb_impl_float_mul(
        sb_impl_float_word(a),
        sb_impl_float_sub(0x3f800000u, sb_impl_float_word(t)));
    return sb_impl_from_bits(
        sb_impl_float_add(of_a, sb_impl_float_mul(sb_impl_float_word(b), sb_impl_float_word(t))));
}

// ---- Steps of arithmetic ------------------------------------------------------------------------

// Anything but 0, over 0, gives the largest float of its sign.
SB_IMPL_STEP uint32_t sb_impl_float_div(uint32_t a, uint32_t b) {
    uint32_t divisor = sb_impl_max(sb_impl_float_digits(b), 0x800000u);
    uint32_t first = sb_impl_float_digits(a) << 7u;
    uint32_t second = (first % divisor) << 7u;
    uint32_t third = (second % divisor) << 7u;
    uint32_t fourth = (third % divisor) << 7u;
    uint32_t high = ((first / divisor) << 21u) + ((second / divisor) << 14u);
    uint32_t digits = (high + ((third / divisor) << 7u) + fourth / divisor)
        | sb_impl_min(fourth % divisor, 1u);
    int32_t exponent = b == 0u ? 255 : sb_impl_float_exponent(a) - sb_impl_float_exponent(b) + 99;
    return sb_impl_float_rounded(a ^ b, exponent, digits);
}

// ---- Exact arithmetic ---------------------------------------------------------------------------

// (x - low) / (high - low)
SB_IMPL_STEP uint32_t sb_impl_way_between(float low, float high, float x) {
    uint32_t start = sb_impl_float_word(low);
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
SB_INLINE float sb_remap(float x, float low, float high, float new_low, float new_high) {
    return sb_mix(new_low, new_high, sb_impl_from_bits(sb_impl_way_between(low, high, x)));
}

// ---- Steps of arithmetic ------------------------------------------------------------------------

// Clamped to [0, 1].
SB_IMPL_STEP uint32_t sb_impl_float_saturate(uint32_t a) {
    return (a >> 31u) == 0u ? sb_impl_min(a, 0x3f800000u) : 0u;
}

// ---- Exact arithmetic ---------------------------------------------------------------------------

// t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].
//
// The edges may be in either order. Equal ones make a step.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
SB_INLINE float sb_smoothstep(float low, float high, float x) {
    uint32_t t = sb_impl_float_saturate(sb_impl_way_between(low, high, x));
    return sb_impl_from_bits(
        sb_impl_float_saturate(
            sb_impl_float_mul(
                sb_impl_float_mul(t, t),
                sb_impl_float_sub(0x40400000u, sb_impl_float_add(t, t)))));
}

// ---- Steps of samplers --------------------------------------------------------------------------

// A size in units of 2^-30, up to 1, to the nearest 2^-24. It takes the top bit of `signed_as`.
SB_IMPL_STEP float sb_impl_fraction_to_float(uint32_t size, uint32_t signed_as) {
    int32_t steps = (int32_t)((size + 32u) >> 6u);
    int32_t whole = (signed_as >> 31u) == 0u ? steps : -steps;
    return (float)whole * (1.0f / 16777216.0f);
}

// A radius, in units of 2^-31, times the sine of a phase.
SB_IMPL_STEP float sb_impl_scaled_sine(uint32_t radius, uint32_t phase) {
    uint32_t within = phase & 0x7fffffffu;
    uint32_t t = sb_impl_min(sb_impl_min(within, 0x80000000u - within), 0x3fffffffu) << 2u;
    uint32_t square = sb_impl_mul_high(t, t);
    // sin(t pi / 2) / t, as the polynomial in t^2 that meets it at Lobatto's five points.
    uint32_t inner = 0x0a334a39u
        - sb_impl_mul_high(square, 0x00992b6bu - sb_impl_mul_high(square, 0x0004f858u));
    uint32_t outer = 0xc90fdaa2u
        - sb_impl_mul_high(square, 0x52aef1c8u - sb_impl_mul_high(square, inner));
    return sb_impl_fraction_to_float(sb_impl_mul_high(sb_impl_mul_high(outer, t), radius), phase);
}

// ---- Exact functions ----------------------------------------------------------------------------

// The phase of a float's size. As in Payne and Hanek's method, it skips the bits that make whole
// turns, so the largest angle is as accurate as any.
SB_IMPL_STEP uint32_t sb_impl_radians_to_phase(uint32_t a) {
    static const uint32_t SB_IMPL_TURNS_IN_A_RADIAN[8] = {
        0u, 0u, 0x28be60dbu, 0x9391054au, 0x7f09d5f4u, 0x7d4d3770u, 0x36d8a566u,
        0x4f10e410u
    };
    uint32_t skipped = sb_impl_max((uint32_t)sb_impl_float_exponent(a), 86u) - 86u;
    uint32_t first = SB_IMPL_TURNS_IN_A_RADIAN[sb_impl_min(skipped >> 5u, 5u)];
    uint32_t second = SB_IMPL_TURNS_IN_A_RADIAN[sb_impl_min(skipped >> 5u, 5u) + 1u];
    uint32_t third = SB_IMPL_TURNS_IN_A_RADIAN[sb_impl_min(skipped >> 5u, 5u) + 2u];
    uint32_t shift = skipped & 31u;
    uint32_t high = (first << shift) | ((second >> 1u) >> (31u - shift));
    uint32_t low = (second << shift) | ((third >> 1u) >> (31u - shift));
    return sb_impl_float_digits(a) * high + sb_impl_mul_high(sb_impl_float_digits(a), low);
}

// The sine of x radians, within 5e-8 for every float. NaN and infinity count as 0.
//
// - Class: exact
// - Source: samebits.
// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
SB_INLINE float sb_sine(float x) {
    const uint32_t SB_IMPL_UNIT_RADIUS = 0x80000000u;
    uint32_t a = sb_impl_float_word(x);
    return sb_impl_scaled_sine(
        SB_IMPL_UNIT_RADIUS,
        sb_impl_radians_to_phase(a) ^ (a & 0x80000000u));
}

// The cosine of x radians, as accurate as sb_sine.
//
// - Class: exact
// - Source: samebits.
// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
SB_INLINE float sb_cosine(float x) {
    const uint32_t SB_IMPL_UNIT_RADIUS = 0x80000000u;
    const uint32_t SB_IMPL_QUARTER_TURN = 0x40000000u;
    return sb_impl_scaled_sine(
        SB_IMPL_UNIT_RADIUS,
        sb_impl_radians_to_phase(sb_impl_float_word(x)) + SB_IMPL_QUARTER_TURN);
}

// ---- Steps of samplers --------------------------------------------------------------------------

// Newton's step towards 1 / sqrt(m), in units of 2^-30. It needs no division.
SB_IMPL_STEP uint32_t sb_impl_root_step(uint32_t m, uint32_t y) {
    return sb_impl_mul_high(y, 0xc0000000u - (sb_impl_mul_high(sb_impl_mul_high(m, y), y) << 2u))
        << 1u;
}

// The square root of n 2^20, rounded down: from units of 2^-32 to units of 2^-26.
SB_IMPL_STEP uint32_t sb_impl_fraction_root(uint32_t n) {
    uint32_t shift = (uint32_t)(31 - sb_impl_top_bit(n)) & 30u;
    uint32_t m = n << shift;
    uint32_t guess = 0xaae147aeu
        - sb_impl_mul_high(m, 0xd23d70a4u - sb_impl_mul_high(m, 0x68ded289u));
    uint32_t y = sb_impl_root_step(m, sb_impl_root_step(m, sb_impl_root_step(m, guess)));
    // This is right or 1 too many, and the low words of the squares tell which.
    uint32_t root = (sb_impl_mul_high(m, y) + 4u) >> (4u + (shift >> 1u));
    return root - (((n << 20u) - root * root) >> 31u);
}

// ---- Exact functions ----------------------------------------------------------------------------

// The square root, rounded to the nearest float as IEEE 754 demands, and GPUs do not.
//
// - Class: exact
// - Source: samebits.
// - Weakness: negative numbers, subnormals, NaN and infinity all give 0.
SB_INLINE float sb_square_root(float x) {
    uint32_t a = sb_impl_float_word(x);
    int32_t exponent = sb_impl_float_exponent(a);
    uint32_t root = sb_impl_fraction_root(
        sb_impl_float_digits(a) << (uint32_t)(8 - (exponent & 1)));
    uint32_t rounded = sb_impl_float_rounded(0u, ((exponent + 1) >> 1) + 38, root | 1u);
    return sb_impl_from_bits((int32_t)a > 0 ? rounded : 0u);
}

// ---- Steps of noise -----------------------------------------------------------------------------

// Noise is worked out in units of 2^-22.
SB_IMPL_STEP float sb_impl_noise_to_float(int32_t value) {
    return (float)value * (1.0f / 4194304.0f);
}

// Between a value and a slope on each side of a cell.
SB_IMPL_STEP int32_t sb_impl_gradient_blend(
    sb_impl_int2_t a, sb_impl_int2_t b, sb_impl_int4_t weights
) {
    int32_t slopes = sb_impl_weigh(a.y, weights.z) + sb_impl_weigh(b.y, weights.w);
    return a.x * weights.x + sb_impl_weigh(b.x - a.x, weights.y) + slopes;
}

// One of the 8 gradients like (7, 3), none of which follows an axis.
SB_IMPL_STEP sb_impl_int2_t sb_impl_gradient(uint32_t hash) {
    // Each word is a table of 4-bit numbers, which a GPU reads faster than an array.
    uint32_t at = (hash >> 27u) & 28u;
    return sb_impl_int2((int32_t)(0x73d99d37u << at) >> 28, (int32_t)(0x3773d99du << at) >> 28);
}

// Along the first axis, on one line of the lattice: the value, and the slope along y.
SB_IMPL_STEP sb_impl_int2_t sb_impl_gradient_edge(
    sb_uint2 x, uint32_t line, sb_impl_int4_t weights
) {
    sb_impl_int2_t a = sb_impl_gradient(x.x * line);
    sb_impl_int2_t b = sb_impl_gradient(x.y * line);
    int32_t value = a.x * weights.z + b.x * weights.w;
    // The weights have two spare bits, or a gradient of 7 would turn their rounding into streaks.
    int32_t far_share = weights.y >> 2;
    return sb_impl_int2(value >> 2, a.y * ((weights.x >> 2) - far_share) + b.y * far_share);
}

// x and y are the hashes of the lines around the cell.
SB_IMPL_STEP int32_t sb_impl_gradient_square(
    sb_uint2 x, sb_uint2 y, sb_impl_int4_t wx, sb_impl_int4_t wy
) {
    return sb_impl_gradient_blend(
        sb_impl_gradient_edge(x, y.x, wx),
        sb_impl_gradient_edge(x, y.y, wx),
        wy);
}

// A seed moves each axis by another amount.
SB_IMPL_STEP uint32_t sb_impl_line_key(uint32_t axis, uint32_t seed) {
    return (seed + 0x6a09e667u) * axis;
}

// An odd word for one line of a lattice. A corner's hash is the product of its lines' words.
SB_IMPL_STEP uint32_t sb_impl_line_hash(uint32_t line, uint32_t axis, uint32_t seed) {
    uint32_t h = sb_impl_xorshift((line + sb_impl_line_key(axis, seed)) * axis, 15u);
    // Without this second round, about one line in a thousand shows as a streak.
    return sb_impl_xorshift(h * 0x2c1b3c6du, 15u) | 1u;
}

// Of the lines on both sides of a cell.
SB_IMPL_STEP sb_uint2 sb_impl_line_hashes(uint32_t line, uint32_t axis, uint32_t seed) {
    return sb_impl_uint2(
        sb_impl_line_hash(line, axis, seed),
        sb_impl_line_hash(line + 1u, axis, seed));
}

// 6t^5 - 15t^4 + 10t^3. Both are odd fractions of 2^24.
SB_IMPL_STEP int32_t sb_impl_fade(int32_t t) {
    // With s = t - 1/2, this is t + 6s ((s^2 - 5/12)^2 - 1/36). The constants keep both ends.
    int32_t s = t - 0x800000;
    int32_t z = sb_impl_weigh(s, s) - 6990505;
    return t + 2 * sb_impl_weigh(3 * (sb_impl_weigh(z, z) - 466034), s);
}

// The same in units of `one`. The amplitude enters here, to spare a grid a product a sample.
SB_IMPL_STEP sb_impl_int4_t sb_impl_first_axis_weights(uint32_t fraction, int32_t one) {
    int32_t t = (int32_t)fraction | 1;
    int32_t w = sb_impl_fade(t);
    int32_t of_t = sb_impl_weigh(one, t);
    int32_t of_w = sb_impl_weigh(one, w);
    int32_t of_both = sb_impl_weigh(of_t, w);
    return sb_impl_int4(one, of_w, of_t - of_both, of_both - of_w);
}

// How much a value, its change across the cell and the slope on each side count, the way t across.
// They are 1, and in 2^-24ths: the fade w, t (1 - w) and (t - 1) w.
SB_IMPL_STEP sb_impl_int4_t sb_impl_axis_weights(uint32_t fraction) {
    int32_t t = (int32_t)fraction | 1;
    int32_t w = sb_impl_fade(t);
    int32_t both = 2 * sb_impl_weigh(t >> 1, w);
    return sb_impl_int4(1, w, t - both, both - w);
}

SB_IMPL_STEP int32_t sb_impl_gradient_octave(
    sb_uint2 x, sb_uint2 y, uint32_t seed, int32_t amplitude
) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    const int32_t SB_IMPL_GRADIENT_SCALE = 3316400;
    return sb_impl_gradient_square(
        sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed),
        sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed),
        sb_impl_first_axis_weights(x.y, sb_impl_weigh(SB_IMPL_GRADIENT_SCALE, amplitude)),
        sb_impl_axis_weights(y.y));
}

// 0 in place of NaN, and of anything that a signed word cannot hold.
SB_IMPL_STEP float sb_impl_within_words(float x) {
    return sb_impl_from_bits((sb_impl_bits(x) & 0x7fffffffu) < 0x4f000000u ? sb_impl_bits(x) : 0u);
}

// A coordinate's place: its cell, and the way across that as a fraction of 2^24.
SB_IMPL_STEP sb_uint2 sb_impl_place(float p) {
    float x = sb_impl_within_words(p);
    int32_t whole = sb_impl_truncate(x);
    int32_t steps = sb_impl_floor_to_int((x - (float)whole) * 16777216.0f);
    return sb_impl_uint2((uint32_t)(whole + (steps >> 24)), (uint32_t)steps & 0xffffffu);
}

// ---- Noise --------------------------------------------------------------------------------------

// Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.
//
// In all noise but value noise, a coordinate that is NaN or beyond 2^31 counts as 0.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
SB_INLINE float sb_gradient_noise(sb_float2 p, uint32_t seed) {
    const int32_t SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave(sb_impl_place(p.x), sb_impl_place(p.y), seed, SB_IMPL_FULL));
}

// ---- Steps of noise -----------------------------------------------------------------------------

// One of the 12 gradients like (1, 1, 0), all equally likely.
SB_IMPL_STEP sb_impl_int3_t sb_impl_gradient3d(uint32_t hash) {
    const uint32_t SB_IMPL_EDGES_X = 0x77770000u;
    const uint32_t SB_IMPL_EDGES_Y = 0x5f007700u;
    const uint32_t SB_IMPL_EDGES_Z = 0x005f5f00u;
    uint32_t at = (((hash >> 2u) * 3u) >> 27u) & 30u;
    int32_t x = (int32_t)(SB_IMPL_EDGES_X << at) >> 30;
    int32_t y = (int32_t)(SB_IMPL_EDGES_Y << at) >> 30;
    int32_t z = (int32_t)(SB_IMPL_EDGES_Z << at) >> 30;
    return sb_impl_int3(x, y, z);
}

// The value, and the slopes along y and z.
SB_IMPL_STEP sb_impl_int3_t sb_impl_gradient_edge3d(
    sb_uint2 x, uint32_t line, sb_impl_int4_t weights
) {
    sb_impl_int3_t a = sb_impl_gradient3d(x.x * line);
    sb_impl_int3_t b = sb_impl_gradient3d(x.y * line);
    int32_t rest = weights.x - weights.y;
    int32_t value = a.x * weights.z + b.x * weights.w;
    int32_t along_y = a.y * rest + b.y * weights.y;
    int32_t along_z = a.z * rest + b.z * weights.y;
    return sb_impl_int3(value, along_y, along_z);
}

// On the face at one y: the value, and the slope along y.
SB_IMPL_STEP sb_impl_int2_t sb_impl_gradient_face(
    sb_uint2 x, uint32_t y, sb_uint2 z, sb_impl_int4_t wx, sb_impl_int4_t wz
) {
    sb_impl_int3_t a = sb_impl_gradient_edge3d(x, y * z.x, wx);
    sb_impl_int3_t b = sb_impl_gradient_edge3d(x, y * z.y, wx);
    return sb_impl_int2(
        sb_impl_gradient_blend(sb_impl_int2(a.x, a.z), sb_impl_int2(b.x, b.z), wz),
        a.y * wz.x + sb_impl_weigh(b.y - a.y, wz.y));
}

// y comes last, so that a grid blends the rows of one slice.
SB_IMPL_STEP int32_t sb_impl_gradient_cube(
    sb_uint2 x, sb_uint2 y, sb_uint2 z, sb_impl_int4_t wx, sb_impl_int4_t wy, sb_impl_int4_t wz
) {
    return sb_impl_gradient_blend(
        sb_impl_gradient_face(x, y.x, z, wx, wz),
        sb_impl_gradient_face(x, y.y, z, wx, wz),
        wy);
}

SB_IMPL_STEP int32_t sb_impl_gradient_octave3d(
    sb_uint2 x, sb_uint2 y, sb_uint2 z, uint32_t seed, int32_t amplitude
) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    const uint32_t SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const int32_t SB_IMPL_GRADIENT_SCALE_3D = 4043000;
    return sb_impl_gradient_cube(
        sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed),
        sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed),
        sb_impl_line_hashes(z.x, SB_IMPL_AXIS_Z, seed),
        sb_impl_first_axis_weights(x.y, sb_impl_weigh(SB_IMPL_GRADIENT_SCALE_3D, amplitude)),
        sb_impl_axis_weights(y.y),
        sb_impl_axis_weights(z.y));
}

// ---- Noise --------------------------------------------------------------------------------------

// sb_gradient_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
SB_INLINE float sb_gradient_noise3d(sb_float3 p, uint32_t seed) {
    const int32_t SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave3d(
            sb_impl_place(p.x),
            sb_impl_place(p.y),
            sb_impl_place(p.z),
            seed,
            SB_IMPL_FULL));
}

// ---- Steps of noise -----------------------------------------------------------------------------

// A corner's ramp, times (1 - reach)^4. Reach is its squared distance over its squared radius.
SB_IMPL_STEP int32_t sb_impl_simplex_falloff(int32_t ramp, int32_t reach) {
    const int32_t SB_IMPL_ONE = 0x400000;
    // Rounding can take reach just below 0.
    int32_t left = SB_IMPL_ONE - 16 - reach;
    int32_t inside = left > 0 ? left : 0;
    int32_t square = sb_impl_weigh(inside, 4 * inside);
    return sb_impl_weigh(ramp, 4 * sb_impl_weigh(square, 4 * square) + 1);
}

// Its squared radius is 0.8.
SB_IMPL_STEP int32_t sb_impl_simplex_corner(uint32_t hash, int32_t x, int32_t y, int32_t square) {
    sb_impl_int2_t g = sb_impl_gradient(hash);
    return sb_impl_simplex_falloff((g.x * x + g.y * y) >> 3, square + (square >> 2));
}

SB_IMPL_STEP int32_t sb_impl_simplex_weight(int32_t scale, int32_t amplitude) {
    return 4 * sb_impl_weigh(scale, amplitude) + 1;
}

// Each row of the lattice lies half a cell left of the last, so no irrational skew is needed.
SB_IMPL_STEP int32_t sb_impl_simplex_octave(
    sb_uint2 x, sb_uint2 y, uint32_t seed, int32_t amplitude
) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    const int32_t SB_IMPL_ONE = 0x400000;
    const int32_t SB_IMPL_SIMPLEX_SCALE = 2615800;
    uint32_t skewed = x.y + ((((y.x & 1u) << 24u) + y.y) >> 1u);
    uint32_t column = x.x + (uint32_t)((int32_t)y.x >> 1) + (skewed >> 24u);
    sb_uint2 columns = sb_impl_line_hashes(column, SB_IMPL_AXIS_X, seed);
    sb_uint2 rows = sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed);
    int32_t u = (int32_t)((skewed & 0xffffffu) >> 2u);
    int32_t dy = (int32_t)(y.y >> 2u);
    int32_t dx = u - (dy >> 1);
    int32_t square = sb_impl_weigh(dx, 4 * dx) + sb_impl_weigh(dy, 4 * dy);
    // The other corners' squared distances follow from the first's.
    int32_t above = square - 2 * dy + 0x500000;
    int32_t first = sb_impl_simplex_corner(columns.x * rows.x, dx, dy, square);
    int32_t middle = sb_impl_simplex_corner(
        u > dy ? (columns.y * rows.x) : columns.x * rows.y,
        u > dy ? (dx - SB_IMPL_ONE) : dx + (SB_IMPL_ONE >> 1),
        u > dy ? dy : dy - SB_IMPL_ONE,
        u > dy ? (square - 2 * dx + SB_IMPL_ONE) : above + dx);
    int32_t last = sb_impl_simplex_corner(
        columns.y * rows.y,
        dx - (SB_IMPL_ONE >> 1),
        dy - SB_IMPL_ONE,
        above - dx);
    return sb_impl_weigh(
        8 * (first + middle + last),
        sb_impl_simplex_weight(SB_IMPL_SIMPLEX_SCALE, amplitude));
}

// ---- Noise --------------------------------------------------------------------------------------

// Smooth noise on triangles, which shows its axes less than sb_gradient_noise.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2001, on the lattice of Gustavson and McEwan 2022.
// - Weakness: its grids take as long as its points.
SB_INLINE float sb_simplex_noise(sb_float2 p, uint32_t seed) {
    const int32_t SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_simplex_octave(sb_impl_place(p.x), sb_impl_place(p.y), seed, SB_IMPL_FULL));
}

// ---- Steps of noise -----------------------------------------------------------------------------

// A third of x + y + z, in cells and in fractions of 2^24.
SB_IMPL_STEP sb_uint2 sb_impl_simplex_skew(sb_uint2 x, sb_uint2 y, sb_uint2 z) {
    // Adding this multiple of 3 makes a signed sum positive.
    uint32_t cells = x.x + y.x + z.x + 0x80000001u;
    uint32_t third = cells / 3u;
    uint32_t rest = ((cells - 3u * third) << 24u) + x.y + y.y + z.y;
    return sb_impl_uint2(third - 0x2aaaaaabu, rest / 3u);
}

// Its squared radius is 0.5. It is a step of 0 or 1 along each axis from the first corner.
SB_IMPL_STEP int32_t sb_impl_simplex_corner3d(
    uint32_t hash, sb_impl_int3_t first, sb_impl_int3_t corner, int32_t square
) {
    const int32_t SB_IMPL_ONE = 0x400000;
    sb_impl_int3_t g = sb_impl_gradient3d(hash);
    int32_t half_steps = (corner.x + corner.y + corner.z) * (SB_IMPL_ONE >> 1);
    int32_t x = first.x + corner.x * SB_IMPL_ONE - half_steps;
    int32_t y = first.y + corner.y * SB_IMPL_ONE - half_steps;
    int32_t z = first.z + corner.z * SB_IMPL_ONE - half_steps;
    return sb_impl_simplex_falloff(g.x * x + g.y * y + g.z * z, 2 * square);
}

SB_IMPL_STEP uint32_t sb_impl_corner_hash(
    sb_uint2 x, sb_uint2 y, sb_uint2 z, sb_impl_int3_t corner
) {
    uint32_t column = corner.x == 0 ? x.x : x.y;
    uint32_t row = corner.y == 0 ? y.x : y.y;
    return column * row * (corner.z == 0 ? z.x : z.y);
}

SB_IMPL_STEP int32_t sb_impl_simplex_octave3d(
    sb_uint2 x, sb_uint2 y, sb_uint2 z, uint32_t seed, int32_t amplitude
) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    const uint32_t SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const int32_t SB_IMPL_ONE = 0x400000;
    const int32_t SB_IMPL_SIMPLEX_SCALE_3D = 2516500;
    sb_uint2 skew = sb_impl_simplex_skew(x, y, z);
    sb_uint3 moved = sb_impl_uint3(x.y + skew.y, y.y + skew.y, z.y + skew.y);
    sb_uint2 hx = sb_impl_line_hashes(x.x + skew.x + (moved.x >> 24u), SB_IMPL_AXIS_X, seed);
    sb_uint2 hy = sb_impl_line_hashes(y.x + skew.x + (moved.y >> 24u), SB_IMPL_AXIS_Y, seed);
    sb_uint2 hz = sb_impl_line_hashes(z.x + skew.x + (moved.z >> 24u), SB_IMPL_AXIS_Z, seed);
    uint32_t u = (moved.x & 0xffffffu) >> 2u;
    uint32_t v = (moved.y & 0xffffffu) >> 2u;
    uint32_t w = (moved.z & 0xffffffu) >> 2u;
    // In these axes, which are turned from the caller's, the lattice is body-centred cubic.
    int32_t mid = (int32_t)((u + v + w) >> 1u);
    sb_impl_int3_t d = sb_impl_int3(mid - (int32_t)u, mid - (int32_t)v, mid - (int32_t)w);
    int32_t square = sb_impl_weigh(d.x, 4 * d.x) + sb_impl_weigh(d.y, 4 * d.y)
        + sb_impl_weigh(d.z, 4 * d.z);
    // The corners step along the axes from that of the largest fraction to that of the least.
    int32_t uv = u >= v ? 1 : 0;
    int32_t uw = u >= w ? 1 : 0;
    int32_t vw = v >= w ? 1 : 0;
    sb_impl_int3_t once = sb_impl_int3(uv & uw, (uv ^ 1) & vw, (uw | vw) ^ 1);
    sb_impl_int3_t twice = sb_impl_int3(uv | uw, (uv ^ 1) | vw, (uw & vw) ^ 1);
    int32_t square1 = square - 2 * (int32_t)(sb_impl_max(sb_impl_max(u, v), w)) + mid + 0x300000;
    int32_t square2 = square + 2 * ((int32_t)(sb_impl_min(sb_impl_min(u, v), w)) - mid)
        + SB_IMPL_ONE;
    int32_t square3 = square - mid + 0x300000;
    sb_impl_int3_t start = sb_impl_int3(0, 0, 0);
    sb_impl_int3_t end = sb_impl_int3(1, 1, 1);
    int32_t sum = sb_impl_simplex_corner3d(
        sb_impl_corner_hash(hx, hy, hz, start),
        d,
        start,
        square);
    sum += sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, once), d, once, square1);
    sum += sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, twice), d, twice, square2);
    sum += sb_impl_simplex_corner3d(sb_impl_corner_hash(hx, hy, hz, end), d, end, square3);
    return sb_impl_weigh(8 * sum, sb_impl_simplex_weight(SB_IMPL_SIMPLEX_SCALE_3D, amplitude));
}

// ---- Noise --------------------------------------------------------------------------------------

// sb_simplex_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2001.
// - Weakness: it has a seam where x + y + z passes 2^31.
SB_INLINE float sb_simplex_noise3d(sb_float3 p, uint32_t seed) {
    const int32_t SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_simplex_octave3d(
            sb_impl_place(p.x),
            sb_impl_place(p.y),
            sb_impl_place(p.z),
            seed,
            SB_IMPL_FULL));
}

// ---- Steps of noise -----------------------------------------------------------------------------

// The line `shift` cells from the sample's: its hash, and the two terms of `cellular_square`.
SB_IMPL_STEP sb_uint3 sb_impl_cellular_line(
    sb_uint2 at, int32_t shift, uint32_t axis, uint32_t seed
) {
    uint32_t f = at.y >> 3u;
    uint32_t top = f >> 8u;
    uint32_t square = 2u * top * top + (((f & 255u) * (f + (top << 8u))) >> 15u);
    return sb_impl_uint3(
        sb_impl_line_hash(at.x + (uint32_t)shift, axis, seed),
        (uint32_t)(shift * 0x400000 - 2 * (int32_t)f),
        (uint32_t)(shift * shift * 0x8000000 - shift * 128 * (int32_t)f + (int32_t)square));
}

// The squared distance along one axis to a point `jitter` 64ths into its cell, in units of 2^-27.
// The bits below those are the same for every point, so the nearest is found exactly.
SB_IMPL_STEP uint32_t sb_impl_cellular_square(uint32_t jitter, sb_uint3 line) {
    return jitter * ((jitter << 15u) + line.y) + line.z;
}

SB_IMPL_STEP uint32_t sb_impl_cellular_point(sb_uint3 x, sb_uint3 y) {
    uint32_t hash = x.x * y.x;
    return sb_impl_cellular_square(hash >> 26u, x)
        + sb_impl_cellular_square((hash >> 15u) & 63u, y);
}

SB_IMPL_STEP uint32_t sb_impl_nearest_in_row(
    sb_uint3 left, sb_uint3 own, sb_uint3 right, sb_uint3 y
) {
    return sb_impl_min(
        sb_impl_min(sb_impl_cellular_point(left, y), sb_impl_cellular_point(own, y)),
        sb_impl_cellular_point(right, y));
}

// The square root of a word below 2^31, rounded down.
SB_IMPL_STEP uint32_t sb_impl_word_root(uint32_t n) {
    // To halve a float's bits gives its root to 4%. Two of Newton's steps leave at most 1 too many.
    uint32_t dropped = n > 0xffffffu ? 8u : 0u;
    uint32_t logarithm = sb_impl_bits((float)((n >> dropped) & 0xffffffu)) + (dropped << 23u);
    uint32_t guess = (uint32_t)(sb_impl_truncate(sb_impl_from_bits((logarithm >> 1u) + 0x1fbd1df5u)))
        + 1u;
    uint32_t closer = (guess + n / sb_impl_max(guess, 1u)) >> 1u;
    uint32_t root = (closer + n / sb_impl_max(closer, 1u)) >> 1u;
    return root * root > n ? (root - 1u) : root;
}

// The square root of 2^15 high + low, rounded down. It is below 2^22.
SB_IMPL_STEP uint32_t sb_impl_wide_root(uint32_t high, uint32_t low) {
    uint32_t word = (high << 15u) + low;
    uint32_t shift = high < 0x8000u ? 0u : 7u;
    uint32_t top = sb_impl_word_root(high < 0x8000u ? word : 2u * high + (low >> 14u)) << shift;
    // What is left over is small, so the low words give it.
    uint32_t root = top + (word - top * top) / sb_impl_max(2u * top, 1u);
    return root - ((word - root * root) >> 31u);
}

// No point beyond the cells that were searched is nearer than `limit`, in units of 2^-21, so to
// stop there leaves no seam.
SB_IMPL_STEP int32_t sb_impl_cellular_distance(uint32_t square, uint32_t rest, uint32_t limit) {
    return 2
        * (int32_t)(sb_impl_min(sb_impl_wide_root(sb_impl_min(square, 0x12000000u), rest), limit));
}

// The bits that `cellular_square` leaves out.
SB_IMPL_STEP uint32_t sb_impl_cellular_rest(sb_uint2 at) {
    return ((at.y >> 3u) * (at.y >> 3u)) & 0x7fffu;
}

SB_IMPL_STEP int32_t sb_impl_cellular_octave(
    sb_uint2 x, sb_uint2 y, uint32_t seed, int32_t amplitude
) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    sb_uint3 left = sb_impl_cellular_line(x, -1, SB_IMPL_AXIS_X, seed);
    sb_uint3 own = sb_impl_cellular_line(x, 0, SB_IMPL_AXIS_X, seed);
    sb_uint3 right = sb_impl_cellular_line(x, 1, SB_IMPL_AXIS_X, seed);
    uint32_t least = sb_impl_nearest_in_row(
        left,
        own,
        right,
        sb_impl_cellular_line(y, -1, SB_IMPL_AXIS_Y, seed));
    least = sb_impl_min(
        least,
        sb_impl_nearest_in_row(
            left,
            own,
            right,
            sb_impl_cellular_line(y, 0, SB_IMPL_AXIS_Y, seed)));
    least = sb_impl_min(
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

// ---- Noise --------------------------------------------------------------------------------------

// The distance to the nearest point, where each cell holds one: stones, scales and bubbles.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: a distance over 1, which is rare, gives 1.
SB_INLINE float sb_cellular_noise(sb_float2 p, uint32_t seed) {
    const int32_t SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_cellular_octave(sb_impl_place(p.x), sb_impl_place(p.y), seed, SB_IMPL_FULL));
}

// ---- Steps of noise -----------------------------------------------------------------------------

SB_IMPL_STEP uint32_t sb_impl_cellular_point3d(sb_uint3 x, sb_uint3 y, sb_uint3 z) {
    uint32_t hash = x.x * (y.x * z.x);
    uint32_t in_layer = sb_impl_cellular_square(hash >> 26u, x)
        + sb_impl_cellular_square((hash >> 15u) & 63u, y);
    return in_layer + sb_impl_cellular_square((hash >> 9u) & 63u, z);
}

SB_IMPL_STEP uint32_t sb_impl_nearest_in_row3d(sb_uint2 x, sb_uint3 y, sb_uint3 z, uint32_t seed) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    uint32_t left = sb_impl_cellular_point3d(
        sb_impl_cellular_line(x, -1, SB_IMPL_AXIS_X, seed),
        y,
        z);
    uint32_t own = sb_impl_cellular_point3d(
        sb_impl_cellular_line(x, 0, SB_IMPL_AXIS_X, seed),
        y,
        z);
    uint32_t right = sb_impl_cellular_point3d(
        sb_impl_cellular_line(x, 1, SB_IMPL_AXIS_X, seed),
        y,
        z);
    return sb_impl_min(sb_impl_min(left, own), right);
}

SB_IMPL_STEP uint32_t sb_impl_nearest_in_layer(sb_uint2 x, sb_uint2 y, sb_uint3 z, uint32_t seed) {
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    uint32_t below = sb_impl_nearest_in_row3d(
        x,
        sb_impl_cellular_line(y, -1, SB_IMPL_AXIS_Y, seed),
        z,
        seed);
    uint32_t own = sb_impl_nearest_in_row3d(
        x,
        sb_impl_cellular_line(y, 0, SB_IMPL_AXIS_Y, seed),
        z,
        seed);
    uint32_t above = sb_impl_nearest_in_row3d(
        x,
        sb_impl_cellular_line(y, 1, SB_IMPL_AXIS_Y, seed),
        z,
        seed);
    return sb_impl_min(sb_impl_min(below, own), above);
}

SB_IMPL_STEP int32_t sb_impl_cellular_octave3d(
    sb_uint2 x, sb_uint2 y, sb_uint2 z, uint32_t seed, int32_t amplitude
) {
    const uint32_t SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    uint32_t least = sb_impl_nearest_in_layer(
        x,
        y,
        sb_impl_cellular_line(z, -1, SB_IMPL_AXIS_Z, seed),
        seed);
    least = sb_impl_min(
        least,
        sb_impl_nearest_in_layer(x, y, sb_impl_cellular_line(z, 0, SB_IMPL_AXIS_Z, seed), seed));
    least = sb_impl_min(
        least,
        sb_impl_nearest_in_layer(x, y, sb_impl_cellular_line(z, 1, SB_IMPL_AXIS_Z, seed), seed));
    uint32_t rest = sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y) + sb_impl_cellular_rest(z);
    return sb_impl_weigh(sb_impl_cellular_distance(least, rest, 0x200000u), amplitude);
}

// ---- Noise --------------------------------------------------------------------------------------

// sb_cellular_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: a distance over 1, which is rare, gives 1.
SB_INLINE float sb_cellular_noise3d(sb_float3 p, uint32_t seed) {
    const int32_t SB_IMPL_FULL = 0xffffff;
    return sb_impl_noise_to_float(
        sb_impl_cellular_octave3d(
            sb_impl_place(p.x),
            sb_impl_place(p.y),
            sb_impl_place(p.z),
            seed,
            SB_IMPL_FULL));
}

// The step to the nth of four lines of cells, which reach 1.5 or more to each side of the sample.
SB_IMPL_STEP int32_t sb_impl_voronoi_step(sb_uint2 at, uint32_t nth) {
    return (int32_t)((nth & 3u) + (at.y >> 23u)) - 2;
}

// From the two least squared distances, the bits that they leave out, and the nearest cell's hash.
SB_IMPL_STEP sb_float3 sb_impl_voronoi_result(
    uint32_t least, uint32_t second, uint32_t rest, uint32_t hash
) {
    return sb_impl_float3(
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
SB_INLINE sb_float3 sb_voronoi(sb_float2 p, uint32_t seed) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    sb_uint2 x = sb_impl_place(p.x);
    sb_uint2 y = sb_impl_place(p.y);
    uint32_t least = 0xffffffffu;
    uint32_t second = 0xffffffffu;
    uint32_t nearest = 0u;
    for (uint32_t nth = 0u; nth < 16u; nth++) {
        uint32_t square = sb_impl_cellular_point(
            sb_impl_cellular_line(x, sb_impl_voronoi_step(x, nth), SB_IMPL_AXIS_X, seed),
            sb_impl_cellular_line(y, sb_impl_voronoi_step(y, nth >> 2u), SB_IMPL_AXIS_Y, seed));
        nearest = square < least ? nth : nearest;
        second = sb_impl_min(second, sb_impl_max(least, square));
        least = sb_impl_min(least, square);
    }
    uint32_t column = x.x + (uint32_t)(sb_impl_voronoi_step(x, nearest));
    uint32_t row = y.x + (uint32_t)(sb_impl_voronoi_step(y, nearest >> 2u));
    uint32_t rest = sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y);
    return sb_impl_voronoi_result(
        least,
        second,
        rest,
        sb_cell_hash(sb_impl_uint2(column, row), seed));
}

// sb_voronoi in 3-D.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: it searches 64 cells, where the first distance alone needs 27.
SB_INLINE sb_float3 sb_voronoi3d(sb_float3 p, uint32_t seed) {
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    const uint32_t SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    sb_uint2 x = sb_impl_place(p.x);
    sb_uint2 y = sb_impl_place(p.y);
    sb_uint2 z = sb_impl_place(p.z);
    uint32_t least = 0xffffffffu;
    uint32_t second = 0xffffffffu;
    uint32_t nearest = 0u;
    for (uint32_t pair = 0u; pair < 16u; pair++) {
        sb_uint3 along_y = sb_impl_cellular_line(
            y,
            sb_impl_voronoi_step(y, pair),
            SB_IMPL_AXIS_Y,
            seed);
        sb_uint3 along_z = sb_impl_cellular_line(
            z,
            sb_impl_voronoi_step(z, pair >> 2u),
            SB_IMPL_AXIS_Z,
            seed);
        for (uint32_t nth = 0u; nth < 4u; nth++) {
            sb_uint3 along_x = sb_impl_cellular_line(
                x,
                sb_impl_voronoi_step(x, nth),
                SB_IMPL_AXIS_X,
                seed);
            uint32_t square = sb_impl_cellular_point3d(along_x, along_y, along_z);
            nearest = square < least ? (4u * pair + nth) : nearest;
            second = sb_impl_min(second, sb_impl_max(least, square));
            least = sb_impl_min(least, square);
        }
    }
    uint32_t column = x.x + (uint32_t)(sb_impl_voronoi_step(x, nearest));
    uint32_t row = y.x + (uint32_t)(sb_impl_voronoi_step(y, nearest >> 2u));
    uint32_t layer = z.x + (uint32_t)(sb_impl_voronoi_step(z, nearest >> 4u));
    uint32_t rest = sb_impl_cellular_rest(x) + sb_impl_cellular_rest(y) + sb_impl_cellular_rest(z);
    return sb_impl_voronoi_result(
        least,
        second,
        rest,
        sb_cell_hash3d(sb_impl_uint3(column, row, layer), seed));
}

// Of the lines on both sides of a cell, in a lattice that repeats.
SB_IMPL_STEP sb_uint2 sb_impl_tiled_hashes(
    uint32_t line, uint32_t period, uint32_t axis, uint32_t seed
) {
    // For a negative line this is -1 - line, whose remainder counts back from the period.
    uint32_t flip = (uint32_t)((int32_t)line >> 31);
    uint32_t wrapped = (((line ^ flip) % sb_impl_max(period, 1u)) ^ flip) + (period & flip);
    uint32_t first = period == 0u ? line : wrapped;
    uint32_t next = first + 1u;
    return sb_impl_uint2(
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
SB_INLINE float sb_tiled_noise(sb_float2 p, sb_uint2 period, uint32_t seed) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    const int32_t SB_IMPL_GRADIENT_SCALE = 3316400;
    uint32_t period_x = period.x;
    uint32_t period_y = period.y;
    sb_uint2 x = sb_impl_place(p.x);
    sb_uint2 y = sb_impl_place(p.y);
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
SB_INLINE float sb_tiled_noise3d(sb_float3 p, sb_uint3 period, uint32_t seed) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    const uint32_t SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const int32_t SB_IMPL_GRADIENT_SCALE_3D = 4043000;
    uint32_t period_x = period.x;
    uint32_t period_y = period.y;
    uint32_t period_z = period.z;
    sb_uint2 x = sb_impl_place(p.x);
    sb_uint2 y = sb_impl_place(p.y);
    sb_uint2 z = sb_impl_place(p.z);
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
SB_IMPL_STEP sb_impl_int4_t sb_impl_slope_weights(uint32_t fraction) {
    // The fade's derivative is 30 (t (1 - t))^2.
    int32_t t = (int32_t)fraction | 1;
    int32_t arch = 0x400000 - sb_impl_weigh(t - 0x800000, t - 0x800000);
    int32_t change = (15 * sb_impl_weigh(arch, arch)) >> 1;
    int32_t first = ((0x1000000 - sb_impl_fade(t)) >> 2) - sb_impl_weigh(change, t);
    return sb_impl_int4(0, change | 1, first | 1, (0x400000 - change - first) | 1);
}

SB_IMPL_STEP sb_impl_int4_t sb_impl_first_slope_weights(uint32_t fraction, int32_t one) {
    sb_impl_int4_t weights = sb_impl_slope_weights(fraction);
    return sb_impl_int4(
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
SB_INLINE sb_float3 sb_sloped_noise(sb_float2 p, uint32_t seed) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    const int32_t SB_IMPL_GRADIENT_SCALE = 3316400;
    sb_uint2 x = sb_impl_place(p.x);
    sb_uint2 y = sb_impl_place(p.y);
    sb_uint2 hx = sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed);
    sb_uint2 hy = sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed);
    sb_impl_int4_t wx = sb_impl_first_axis_weights(x.y, SB_IMPL_GRADIENT_SCALE);
    sb_impl_int4_t wy = sb_impl_axis_weights(y.y);
    sb_impl_int4_t dx = sb_impl_first_slope_weights(x.y, SB_IMPL_GRADIENT_SCALE);
    return sb_impl_float3(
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
SB_INLINE sb_float4 sb_sloped_noise3d(sb_float3 p, uint32_t seed) {
    const uint32_t SB_IMPL_AXIS_X = 0x9e3779b1u;
    const uint32_t SB_IMPL_AXIS_Y = 0x85ebca77u;
    const uint32_t SB_IMPL_AXIS_Z = 0xc2b2ae3du;
    const int32_t SB_IMPL_GRADIENT_SCALE_3D = 4043000;
    sb_uint2 x = sb_impl_place(p.x);
    sb_uint2 y = sb_impl_place(p.y);
    sb_uint2 z = sb_impl_place(p.z);
    sb_uint2 hx = sb_impl_line_hashes(x.x, SB_IMPL_AXIS_X, seed);
    sb_uint2 hy = sb_impl_line_hashes(y.x, SB_IMPL_AXIS_Y, seed);
    sb_uint2 hz = sb_impl_line_hashes(z.x, SB_IMPL_AXIS_Z, seed);
    sb_impl_int4_t wx = sb_impl_first_axis_weights(x.y, SB_IMPL_GRADIENT_SCALE_3D);
    sb_impl_int4_t wy = sb_impl_axis_weights(y.y);
    sb_impl_int4_t wz = sb_impl_axis_weights(z.y);
    sb_impl_int4_t dx = sb_impl_first_slope_weights(x.y, SB_IMPL_GRADIENT_SCALE_3D);
    return sb_impl_float4(
        sb_impl_noise_to_float(sb_impl_gradient_cube(hx, hy, hz, wx, wy, wz)),
        sb_impl_noise_to_float(4 * sb_impl_gradient_cube(hx, hy, hz, dx, wy, wz)),
        sb_impl_noise_to_float(
            4 * sb_impl_gradient_cube(hx, hy, hz, wx, sb_impl_slope_weights(y.y), wz)),
        sb_impl_noise_to_float(
            4 * sb_impl_gradient_cube(hx, hy, hz, wx, wy, sb_impl_slope_weights(z.y))));
}

// ---- Fractal noise ------------------------------------------------------------------------------

SB_IMPL_STEP sb_uint2 sb_impl_far_place(uint32_t origin, float p) {
    sb_uint2 at = sb_impl_place(p);
    return sb_impl_uint2(origin + at.x, at.y);
}

// ---- Steps of noise -----------------------------------------------------------------------------

// A factor's magnitude as a wide number: a whole part, and a fraction of 2^32.
SB_IMPL_STEP sb_uint2 sb_impl_wide_factor(float factor) {
    float x = sb_impl_within_words(sb_impl_from_bits(sb_impl_bits(factor) & 0x7fffffffu));
    int32_t whole = sb_impl_truncate(x);
    return sb_impl_uint2(
        (uint32_t)whole,
        (uint32_t)(sb_impl_truncate((x - (float)whole) * 2147483648.0f)) << 1u);
}

// A gain from 0 to 1, as a fraction of 2^32.
SB_IMPL_STEP uint32_t sb_impl_gain_fraction(float gain) {
    sb_uint2 wide = sb_impl_wide_factor(
        sb_impl_from_bits(sb_impl_float_saturate(sb_impl_float_word(gain))));
    return wide.x == 0u ? wide.y : 0xffffffffu;
}

// The first octave's share of them all, as a weight.
SB_IMPL_STEP uint32_t sb_impl_first_amplitude(uint32_t octaves, uint32_t gain) {
    uint32_t total = 0x8000000u;
    for (uint32_t _octave = 1u; _octave < sb_impl_min(octaves, 16u); _octave++) {
        total = 0x8000000u + sb_impl_mul_high(total, gain);
    }
    // 2^24 over the total, by long division.
    uint32_t divisor = sb_impl_max((total + 255u) >> 8u, 1u);
    uint32_t high = 0x80000000u / divisor;
    uint32_t middle = (0x80000000u % divisor) << 6u;
    return (high << 12u) + ((middle / divisor) << 6u) + ((middle % divisor) << 6u) / divisor - 1u;
}

SB_IMPL_STEP sb_uint2 sb_impl_wide_add(sb_uint2 a, sb_uint2 b) {
    uint32_t fraction = a.y + b.y;
    return sb_impl_uint2(a.x + b.x + (fraction < a.y ? 1u : 0u), fraction);
}

// Only a has a sign. The whole part wraps, as the lattice does.
SB_IMPL_STEP sb_uint2 sb_impl_wide_mul(sb_uint2 a, sb_uint2 b) {
    uint32_t whole = a.x * b.x - ((uint32_t)((int32_t)a.x >> 31) & b.y);
    sb_uint2 first = sb_impl_uint2(sb_impl_mul_high(a.x, b.y), a.x * b.y);
    sb_uint2 second = sb_impl_uint2(sb_impl_mul_high(a.y, b.x), a.y * b.x);
    return sb_impl_wide_add(
        sb_impl_wide_add(first, second),
        sb_impl_uint2(whole, sb_impl_mul_high(a.y, b.y)));
}

// The place in an octave's lattice of a place in the world.
SB_IMPL_STEP sb_uint2 sb_impl_octave_place(
    sb_uint2 at, sb_uint2 frequency, uint32_t octave, uint32_t offset
) {
    sb_uint2 moved = sb_impl_wide_add(
        sb_impl_wide_mul(sb_impl_uint2(at.x, at.y << 8u), frequency),
        sb_impl_uint2(0u, octave * offset));
    return sb_impl_uint2(moved.x, moved.y >> 8u);
}

// What an octave adds, in units of 2^-24. Value noise is folded at its middle, and the rest at 0.
SB_IMPL_STEP int32_t sb_impl_octave_share(uint32_t kind, int32_t value, uint32_t amplitude) {
    const uint32_t SB_IMPL_NOISE_VALUE = 0u;
    const uint32_t SB_IMPL_NOISE_RIDGED = 4u;
    int32_t centred = (kind & 3u) == SB_IMPL_NOISE_VALUE ? (2 * value - (int32_t)amplitude - 1) : value;
    int32_t folded = centred < 0 ? (-centred) : centred;
    return (kind & SB_IMPL_NOISE_RIDGED) == 0u ? value : folded;
}

// ---- Fractal noise ------------------------------------------------------------------------------

// In units of 2^-24.
SB_IMPL_STEP int32_t sb_impl_octave_of(
    uint32_t kind, sb_uint2 x, sb_uint2 y, uint32_t seed, uint32_t amplitude
) {
    const uint32_t SB_IMPL_NOISE_VALUE = 0u;
    const uint32_t SB_IMPL_NOISE_GRADIENT = 1u;
    const uint32_t SB_IMPL_NOISE_SIMPLEX = 2u;
    int32_t value = 0;
    if ((kind & 3u) == SB_IMPL_NOISE_VALUE) {
        value += (int32_t)(sb_impl_mul_high(sb_impl_value_octave(x, y, seed), amplitude + 1u));
    } else if ((kind & 3u) == SB_IMPL_NOISE_GRADIENT) {
        value += 4 * sb_impl_gradient_octave(x, y, seed, (int32_t)amplitude | 1);
    } else if ((kind & 3u) == SB_IMPL_NOISE_SIMPLEX) {
        value += 4 * sb_impl_simplex_octave(x, y, seed, (int32_t)amplitude | 1);
    } else {
        value += 4 * sb_impl_cellular_octave(x, y, seed, (int32_t)amplitude | 1);
    }
    return sb_impl_octave_share(kind, value, amplitude);
}

// ---- Steps of noise -----------------------------------------------------------------------------

SB_IMPL_STEP uint32_t sb_impl_octave_seed(uint32_t seed, uint32_t octave) {
    return seed + octave * 0x9e3779b9u;
}

SB_IMPL_STEP float sb_impl_fractal_to_float(uint32_t kind, int32_t sum) {
    const uint32_t SB_IMPL_NOISE_RIDGED = 4u;
    // Cellular octaves can each round up.
    int32_t capped = sum < 0x1000000 ? sum : 0x1000000;
    int32_t value = (kind & SB_IMPL_NOISE_RIDGED) == 0u ? capped : 0x1000000 - capped;
    return (float)value * (1.0f / 16777216.0f);
}

// ---- Fractal noise ------------------------------------------------------------------------------

// sb_fractal_noise of origin + p, as smooth a billion cells out as at 0.
//
// The origin is a signed cell. p is the fraction, or any other offset from it.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
SB_INLINE float sb_far_noise(
    sb_uint2 origin, sb_float2 p, uint32_t seed, uint32_t kind, uint32_t octaves, float frequency, float gain, float lacunarity
) {
    const uint32_t SB_IMPL_OFFSET_X = 0xd1b54a32u;
    const uint32_t SB_IMPL_OFFSET_Y = 0xabc98388u;
    uint32_t origin_x = origin.x;
    uint32_t origin_y = origin.y;
    sb_uint2 x = sb_impl_far_place(origin_x, p.x);
    sb_uint2 y = sb_impl_far_place(origin_y, p.y);
    sb_uint2 growth = sb_impl_wide_factor(lacunarity);
    uint32_t decay = sb_impl_gain_fraction(gain);
    sb_uint2 fineness = sb_impl_wide_factor(frequency);
    uint32_t amplitude = sb_impl_first_amplitude(octaves, decay);
    int32_t sum = 0;
    for (uint32_t octave = 0u; octave < sb_impl_min(sb_impl_max(octaves, 1u), 16u); octave++) {
        sb_uint2 u = sb_impl_octave_place(x, fineness, octave, SB_IMPL_OFFSET_X);
        sb_uint2 v = sb_impl_octave_place(y, fineness, octave, SB_IMPL_OFFSET_Y);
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
SB_INLINE float sb_fractal_noise(
    sb_float2 p, uint32_t seed, uint32_t kind, uint32_t octaves, float frequency, float gain, float lacunarity
) {
    return sb_far_noise(sb_impl_uint2(0u, 0u), p, seed, kind, octaves, frequency, gain, lacunarity);
}

SB_IMPL_STEP int32_t sb_impl_octave_of3d(
    uint32_t kind, sb_uint2 x, sb_uint2 y, sb_uint2 z, uint32_t seed, uint32_t amplitude
) {
    const uint32_t SB_IMPL_NOISE_VALUE = 0u;
    const uint32_t SB_IMPL_NOISE_GRADIENT = 1u;
    const uint32_t SB_IMPL_NOISE_SIMPLEX = 2u;
    int32_t value = 0;
    if ((kind & 3u) == SB_IMPL_NOISE_VALUE) {
        value += (int32_t)(sb_impl_mul_high(sb_impl_value_octave3d(x, y, z, seed), amplitude + 1u));
    } else if ((kind & 3u) == SB_IMPL_NOISE_GRADIENT) {
        value += 4 * sb_impl_gradient_octave3d(x, y, z, seed, (int32_t)amplitude | 1);
    } else if ((kind & 3u) == SB_IMPL_NOISE_SIMPLEX) {
        value += 4 * sb_impl_simplex_octave3d(x, y, z, seed, (int32_t)amplitude | 1);
    } else {
        value += 4 * sb_impl_cellular_octave3d(x, y, z, seed, (int32_t)amplitude | 1);
    }
    return sb_impl_octave_share(kind, value, amplitude);
}

// sb_far_noise in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
SB_INLINE float sb_far_noise3d(
    sb_uint3 origin, sb_float3 p, uint32_t seed, uint32_t kind, uint32_t octaves, float frequency, float gain, float lacunarity
) {
    const uint32_t SB_IMPL_OFFSET_X = 0xd1b54a32u;
    const uint32_t SB_IMPL_OFFSET_Y = 0xabc98388u;
    const uint32_t SB_IMPL_OFFSET_Z = 0x8cb92ba7u;
    uint32_t origin_x = origin.x;
    uint32_t origin_y = origin.y;
    uint32_t origin_z = origin.z;
    sb_uint2 x = sb_impl_far_place(origin_x, p.x);
    sb_uint2 y = sb_impl_far_place(origin_y, p.y);
    sb_uint2 z = sb_impl_far_place(origin_z, p.z);
    sb_uint2 growth = sb_impl_wide_factor(lacunarity);
    uint32_t decay = sb_impl_gain_fraction(gain);
    sb_uint2 fineness = sb_impl_wide_factor(frequency);
    uint32_t amplitude = sb_impl_first_amplitude(octaves, decay);
    int32_t sum = 0;
    for (uint32_t octave = 0u; octave < sb_impl_min(sb_impl_max(octaves, 1u), 16u); octave++) {
        sb_uint2 u = sb_impl_octave_place(x, fineness, octave, SB_IMPL_OFFSET_X);
        sb_uint2 v = sb_impl_octave_place(y, fineness, octave, SB_IMPL_OFFSET_Y);
        sb_uint2 w = sb_impl_octave_place(z, fineness, octave, SB_IMPL_OFFSET_Z);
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
SB_INLINE float sb_fractal_noise3d(
    sb_float3 p, uint32_t seed, uint32_t kind, uint32_t octaves, float frequency, float gain, float lacunarity
) {
    return sb_far_noise3d(
        sb_impl_uint3(0u, 0u, 0u),
        p,
        seed,
        kind,
        octaves,
        frequency,
        gain,
        lacunarity);
}

// Each axis takes an octave that no fractal has, so one seed can serve both.
SB_IMPL_STEP float sb_impl_warp_noise(
    sb_float2 p, uint32_t seed, sb_uint2 frequency, uint32_t octave
) {
    const uint32_t SB_IMPL_OFFSET_X = 0xd1b54a32u;
    const uint32_t SB_IMPL_OFFSET_Y = 0xabc98388u;
    const int32_t SB_IMPL_FULL = 0xffffff;
    sb_uint2 x = sb_impl_octave_place(sb_impl_place(p.x), frequency, octave, SB_IMPL_OFFSET_X);
    sb_uint2 y = sb_impl_octave_place(sb_impl_place(p.y), frequency, octave, SB_IMPL_OFFSET_Y);
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave(x, y, sb_impl_octave_seed(seed, octave), SB_IMPL_FULL));
}

// Moves a position by gradient noise, as far as reach along each axis, to bend another noise.
//
// - Class: exact
// - Source: samebits.
// - Weakness: the result is a float, and so only as fine as the position.
SB_INLINE sb_float2 sb_warp(sb_float2 p, uint32_t seed, float frequency, float reach) {
    sb_uint2 fineness = sb_impl_wide_factor(frequency);
    return sb_impl_float2(
        sb_mul_add(sb_impl_warp_noise(p, seed, fineness, 16u), reach, p.x),
        sb_mul_add(sb_impl_warp_noise(p, seed, fineness, 17u), reach, p.y));
}

SB_IMPL_STEP float sb_impl_warp_noise3d(
    sb_float3 p, uint32_t seed, sb_uint2 frequency, uint32_t octave
) {
    const uint32_t SB_IMPL_OFFSET_X = 0xd1b54a32u;
    const uint32_t SB_IMPL_OFFSET_Y = 0xabc98388u;
    const uint32_t SB_IMPL_OFFSET_Z = 0x8cb92ba7u;
    const int32_t SB_IMPL_FULL = 0xffffff;
    sb_uint2 x = sb_impl_octave_place(sb_impl_place(p.x), frequency, octave, SB_IMPL_OFFSET_X);
    sb_uint2 y = sb_impl_octave_place(sb_impl_place(p.y), frequency, octave, SB_IMPL_OFFSET_Y);
    sb_uint2 z = sb_impl_octave_place(sb_impl_place(p.z), frequency, octave, SB_IMPL_OFFSET_Z);
    return sb_impl_noise_to_float(
        sb_impl_gradient_octave3d(x, y, z, sb_impl_octave_seed(seed, octave), SB_IMPL_FULL));
}

// sb_warp in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: the result is a float, and so only as fine as the position.
SB_INLINE sb_float3 sb_warp3d(sb_float3 p, uint32_t seed, float frequency, float reach) {
    sb_uint2 fineness = sb_impl_wide_factor(frequency);
    return sb_impl_float3(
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
SB_INLINE int32_t sb_between(uint32_t h, int32_t low, int32_t high) {
    uint32_t count = (uint32_t)high - (uint32_t)low + 1u;
    uint32_t offset = count == 0u ? h : sb_impl_mul_high(h, count);
    return high < low ? low : (int32_t)((uint32_t)low + offset);
}

// ---- Steps of arithmetic ------------------------------------------------------------------------

// A number that is in the floats' order.
SB_IMPL_STEP int32_t sb_impl_float_rank(uint32_t a) {
    int32_t size = (int32_t)(a & 0x7fffffffu);
    return (a >> 31u) == 0u ? size : -size;
}

// The next float down, past the subnormals.
SB_IMPL_STEP uint32_t sb_impl_float_before(uint32_t a) {
    uint32_t nearer_zero = a > 0x800000u ? (a - 1u) : 0u;
    return (int32_t)a > 0 ? nearer_zero : sb_impl_max(a + 1u, 0x80800000u);
}

// ---- Ranges and choices -------------------------------------------------------------------------

// A hash as a float from low up to high, which it never reaches.
//
// It is low + sb_to_unit * (high - low), rounded as in sb_mul_add, or else the
// last float below high. An empty range gives low.
//
// - Class: exact
// - Needs: low < high
// - Weakness: in a range of a few floats, the first has half a share and the last one and a half.
SB_INLINE float sb_to_range(uint32_t h, float low, float high) {
    uint32_t start = sb_impl_float_word(low);
    uint32_t end = sb_impl_float_word(high);
    uint32_t width = sb_impl_float_sub(end, start);
    uint32_t value = sb_impl_float_add(
        start,
        sb_impl_float_mul(sb_impl_bits(sb_to_unit(h)), width));
    // The width may have overflowed.
    if (width == 0x7f7fffffu) {
        value = sb_impl_bits(sb_mix(low, high, sb_to_unit(h)));
    }
    uint32_t inside = sb_impl_float_rank(value) < sb_impl_float_rank(end) ? value : sb_impl_float_before(end);
    return sb_impl_from_bits(sb_impl_float_rank(start) < sb_impl_float_rank(end) ? inside : start);
}

// 1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.
//
// - Class: exact
// - Needs: 0 <= probability <= 1
// - Weakness: the probability is rounded down to a multiple of 2^-32.
SB_INLINE uint32_t sb_chance(uint32_t h, float probability) {
    return sb_impl_min(h, 0xfffffffeu) < sb_from_unit(probability) ? 1u : 0u;
}

// Which of an alias table's count entries to fetch for sb_alias_pick. A count of 0 gives 0.
//
// - Class: exact
// - Needs: 0 < count
// - Source: Walker 1977.
// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
SB_INLINE uint32_t sb_alias_slot(uint32_t h, uint32_t count) {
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
SB_INLINE uint32_t sb_alias_pick(uint32_t h, uint32_t count, sb_uint2 entry) {
    uint32_t threshold = entry.x;
    uint32_t alias = entry.y;
    // The product's high word is the slot, and its low word the way across that.
    return h * count < threshold ? sb_alias_slot(h, count) : alias;
}

// ---- Distributions ------------------------------------------------------------------------------

// Twice the odds of a word further from the middle than h, in units of 2^-32. It is odd.
SB_IMPL_STEP uint32_t sb_impl_tail_odds(uint32_t h) {
    return ((h ^ (uint32_t)((int32_t)h >> 31)) << 1u) | 1u;
}

// The bits after the top one of n, as a fraction of 2^32.
SB_IMPL_STEP uint32_t sb_impl_after_top_bit(uint32_t n, uint32_t top) {
    return (n << (31u - top)) << 1u;
}

// A hash as a standard Gaussian: mean 0, deviation 1, and tails to 6.3.
//
// A larger word never gives a smaller result, and the word's complement gives its negative.
//
// - Class: exact
// - Source: samebits: the inverse distribution function, to within 6e-7.
// - Weakness: results are multiples of 2^-21, and never 0.
SB_INLINE float sb_to_normal(uint32_t h) {
    static const sb_uint4 SB_IMPL_NORMAL_PIECES[64] = {
        {0xcad08cc8u, 0x04ee7b81u, 0x0267fd32u, 0x01905f12u},
        {0x011114adu, 0x00a0cd48u, 0x0040a883u, 0x000c54cdu},
        {0xc75e4a82u, 0x05034facu, 0x0271aad3u, 0x01968624u},
        {0x0115392fu, 0x00a3391eu, 0x0041a0bau, 0x000c8408u},
        {0xc3dd3c49u, 0x051930bbu, 0x027bcf05u, 0x019cf6deu},
        {0x01198ea2u, 0x00a5c157u, 0x0042a441u, 0x000cb569u},
        {0xc04c9fd9u, 0x053035ddu, 0x0286736fu, 0x01a3b71cu},
        {0x011e18dbu, 0x00a86828u, 0x0043b3fbu, 0x000ce91au},
        {0xbcaba1e3u, 0x05487924u, 0x0291a2d9u, 0x01aacd64u},
        {0x0122dc20u, 0x00ab3005u, 0x0044d0e1u, 0x000d1f4bu},
        {0xb8f95be4u, 0x056217fbu, 0x029d695bu, 0x01b24102u},
        {0x0127dd35u, 0x00ae1bacu, 0x0045fc08u, 0x000d5831u},
        {0xb534d1a2u, 0x057d33bcu, 0x02a9d48du, 0x01ba1a21u},
        {0x012d216eu, 0x00b12e2bu, 0x004736a7u, 0x000d9406u},
        {0xb15cee37u, 0x0599f260u, 0x02b6f3c8u, 0x01c261f7u},
        {0x0132aecbu, 0x00b46af3u, 0x0048821au, 0x000dd30bu},
        {0xad70808eu, 0x05b87f5fu, 0x02c4d875u, 0x01cb22ebu},
        {0x01388c0eu, 0x00b7d5e2u, 0x0049dfebu, 0x000e158du},
        {0xa96e3743u, 0x05d90cb8u, 0x02d39668u, 0x01d468ccu},
        {0x013ec0dfu, 0x00bb735bu, 0x004b51d5u, 0x000e5bddu},
        {0xa5549ba3u, 0x05fbd446u, 0x02e34453u, 0x01de410fu},
        {0x014555f6u, 0x00bf4859u, 0x004cd9d1u, 0x000ea65cu},
        {0xa1220bb3u, 0x06211966u, 0x02f3fc53u, 0x01e8bb20u},
        {0x014c5547u, 0x00c35a89u, 0x004e7a1du, 0x000ef577u},
        {0x9cd4b2e4u, 0x06492b0eu, 0x0305dc9bu, 0x01f3e8c1u},
        {0x0153ca42u, 0x00c7b071u, 0x0050354cu, 0x000f49a9u},
        {0x986a8125u, 0x0674667bu, 0x03190851u, 0x01ffde84u},
        {0x015bc21eu, 0x00cc5195u, 0x00520e56u, 0x000fa382u},
        {0x93e11fd6u, 0x06a33ab0u, 0x032da8a0u, 0x020cb45cu},
        {0x01644c33u, 0x00d146adu, 0x005408abu, 0x001003a7u},
        {0x8f35e3f5u, 0x06d62d06u, 0x0343ee12u, 0x021a8660u},
        {0x016d7a71u, 0x00d699e6u, 0x0056284du, 0x00106adcu},
        {0x8a65bc9eu, 0x070ddf42u, 0x035c1254u, 0x022975bau},
        {0x017761f3u, 0x00dc5731u, 0x005871efu, 0x0010da01u},
        {0x856d1ca5u, 0x074b17d3u, 0x03765a7cu, 0x0239a9deu},
        {0x01821bbcu, 0x00e28cb1u, 0x005aeb1eu, 0x00115224u},
        {0x8047dd77u, 0x078ecd27u, 0x03931a00u, 0x024b521au},
        {0x018dc5aeu, 0x00e94b3cu, 0x005d9a78u, 0x0011d482u},
        {0x7af1189fu, 0x07da358eu, 0x03b2b6abu, 0x025ea7adu},
        {0x019a83c6u, 0x00f0a70fu, 0x006087ecu, 0x00126299u},
        {0x7562f419u, 0x082ede10u, 0x03d5addfu, 0x0273f07cu},
        {0x01a881c4u, 0x00f8b8b4u, 0x0063bd15u, 0x0012fe39u},
        {0x6f965b59u, 0x088ecbf0u, 0x03fc9bb4u, 0x028b82c4u},
        {0x01b7f55du, 0x01019e33u, 0x006745b1u, 0x0013a994u},
        {0x69829b9fu, 0x08fcaf70u, 0x04284494u, 0x02a5ca0du},
        {0x01c9212bu, 0x010b7cb1u, 0x006b303eu, 0x00146764u},
        {0x631cd40bu, 0x097c333cu, 0x0459a23eu, 0x02c34decu},
        {0x01dc58b8u, 0x0116829au, 0x006f8ed4u, 0x00153b0cu},
        {0x5c571f07u, 0x0a127da3u, 0x0491f4e8u, 0x02e4bb41u},
        {0x01f205f1u, 0x0122eaa1u, 0x00747847u, 0x001628d3u},
        {0x551f45d0u, 0x0ac70d08u, 0x04d2d856u, 0x030af0d0u},
        {0x020ab0b1u, 0x0130ffd2u, 0x007a09bau, 0x0017362cu},
        {0x4d5ca4bau, 0x0ba5460au, 0x051e579eu, 0x03371020u},
        {0x022708efu, 0x01412326u, 0x008068c7u, 0x00186a1fu},
        {0x44ec8a9fu, 0x0cbf77d9u, 0x0576e6deu, 0x036a938bu},
        {0x0247f42bu, 0x0153d2fau, 0x0087c660u, 0x0019cdcfu},
        {0x3b9b7fdcu, 0x0e3546b4u, 0x05ded932u, 0x03a76cf0u},
        {0x026e9db6u, 0x0169b47fu, 0x0090628au, 0x001b6d34u},
        {0x311783f8u, 0x10431a95u, 0x065578e4u, 0x03f05689u},
        {0x029c838du, 0x01839e87u, 0x009a90a2u, 0x001d57e5u},
        {0x24cfa981u, 0x136e5dccu, 0x06c7dfc8u, 0x044b5339u},
        {0x02d327f6u, 0x01a2ac64u, 0x00a6b9d0u, 0x001fa21fu},
        {0x15956b87u, 0x192cbb6bu, 0x06ac4ae7u, 0x04e516e7u},
        {0x0309ff7cu, 0x01cc73bfu, 0x00b5db9fu, 0x00234b78u}
    };
    uint32_t odds = sb_impl_tail_odds(h);
    uint32_t top = (uint32_t)sb_impl_top_bit(odds) & 31u;
    // With 22 bits, a step of t outweighs the rounding below, so the curve never turns back.
    uint32_t t = sb_impl_after_top_bit(odds, top) & 0xfffffc00u;
    sb_uint4 low = SB_IMPL_NORMAL_PIECES[2u * top];
    sb_uint4 high = SB_IMPL_NORMAL_PIECES[2u * top + 1u];
    uint32_t sum = high.y - sb_impl_mul_high(t, high.z - sb_impl_mul_high(t, high.w));
    sum = low.w - sb_impl_mul_high(t, high.x - sb_impl_mul_high(t, sum));
    sum = low.x
        - sb_impl_mul_high(t, low.y - sb_impl_mul_high(t, low.z - sb_impl_mul_high(t, sum)));
    int32_t size = (int32_t)(sb_impl_max((sum + 128u) >> 8u, 1u));
    int32_t steps = (h >> 31u) == 0u ? (-size) : size;
    return (float)steps * (1.0f / 2097152.0f);
}

// A hash as an exponential of mean 1: the wait for an event that comes once in a unit of time.
//
// A larger word never gives a smaller result, and none gives 0.
//
// - Class: exact
// - Source: samebits: the inverse distribution function, -ln(1 - u).
// - Weakness: results near 0 are about 6e-8 apart.
SB_INLINE float sb_to_exponential(uint32_t h) {
    uint32_t odds = ~h | 1u;
    uint32_t top = (uint32_t)sb_impl_top_bit(odds) & 31u;
    uint32_t t = sb_impl_after_top_bit(odds, top) & 0xfffffe00u;
    // ln(1 + t) in units of 2^-31, as the polynomial that meets it at Lobatto's ten points.
    uint32_t sum = 0x0896a765u
        - sb_impl_mul_high(t, 0x02f7aa53u - sb_impl_mul_high(t, 0x007af74bu));
    sum = 0x17bee4bdu - sb_impl_mul_high(t, 0x10283f31u - sb_impl_mul_high(t, sum));
    sum = 0x2a9d22a5u - sb_impl_mul_high(t, 0x1f957bf5u - sb_impl_mul_high(t, sum));
    sum = sb_impl_mul_high(
        t,
        0x7ffffc40u - sb_impl_mul_high(t, 0x3fff30deu - sb_impl_mul_high(t, sum)));
    uint32_t wait = (32u - top) * 0x058b90c0u - (sum >> 4u);
    uint32_t spare = sb_impl_max((uint32_t)sb_impl_top_bit(wait) & 31u, 23u) - 23u;
    return (float)(wait >> spare) * sb_impl_from_bits((100u + spare) << 23u);
}

// A hash as triangular noise: add one step's worth before rounding, and banding becomes even grain.
//
// A larger word never gives a smaller result, so it keeps the pattern of a dither.
//
// - Class: exact
// - Source: the inverse distribution function of the sum of two uniform numbers.
// - Weakness: within a step of black or white, clamping shifts its mean.
SB_INLINE float sb_to_triangular(uint32_t h) {
    int32_t size = (int32_t)(0x1000000u - (sb_impl_fraction_root(sb_impl_tail_odds(h)) >> 2u));
    int32_t steps = (h >> 31u) == 0u ? (-size) : size;
    return (float)steps * (1.0f / 16777216.0f);
}

// ---- Points in shapes ---------------------------------------------------------------------------

// For a radius in units of 2^-31.
SB_IMPL_STEP sb_float2 sb_impl_on_circle(uint32_t radius, uint32_t phase) {
    const uint32_t SB_IMPL_QUARTER_TURN = 0x40000000u;
    return sb_impl_float2(
        sb_impl_scaled_sine(radius, phase + SB_IMPL_QUARTER_TURN),
        sb_impl_scaled_sine(radius, phase));
}

// A hash as a point on the unit circle: the cosine and sine of that fraction of a turn.
//
// Like all of this family, it rejects nothing, so even inputs give even points.
//
// - Class: exact
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
SB_INLINE sb_float2 sb_to_circle(uint32_t h) {
    const uint32_t SB_IMPL_UNIT_RADIUS = 0x80000000u;
    return sb_impl_on_circle(SB_IMPL_UNIT_RADIUS, h);
}

// Two hashes as a point inside the unit disc: a gives the angle, and b the squared radius.
//
// - Class: exact
// - Weakness: strata have equal areas, but are slivers near the centre.
SB_INLINE sb_float2 sb_to_disc(uint32_t a, uint32_t b) {
    const uint32_t SB_IMPL_INSIDE_RADIUS = 0x7fffff00u;
    return sb_impl_on_circle(
        sb_impl_min(sb_impl_fraction_root(b | 1u) << 5u, SB_IMPL_INSIDE_RADIUS),
        a);
}

// For a radius in units of 2^-32. Equal steps of height hold equal areas.
SB_IMPL_STEP sb_float3 sb_impl_on_sphere(uint32_t radius, uint32_t phase, uint32_t depth) {
    uint32_t v = depth | 1u;
    uint32_t rest = 0u - v;
    sb_float2 xy = sb_impl_on_circle(
        sb_impl_mul_high(sb_impl_fraction_root(sb_impl_mul_high(v, rest) << 2u) << 5u, radius),
        phase);
    return sb_impl_float3(
        xy.x,
        xy.y,
        sb_impl_fraction_to_float(
            sb_impl_mul_high(sb_impl_max(v, rest) - 0x80000000u, radius) >> 1u,
            v));
}

// Two hashes as a direction: a gives the angle about z, and b takes z from 1 to -1.
//
// - Class: exact
// - Source: Archimedes' projection of a cylinder onto a sphere.
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
SB_INLINE sb_float3 sb_to_sphere(uint32_t a, uint32_t b) {
    return sb_impl_on_sphere(0xffffffffu, a, b);
}

// ---- Steps of samplers --------------------------------------------------------------------------

// Newton's step towards 1 / cbrt(m), in units of 2^-30.
SB_IMPL_STEP uint32_t sb_impl_cube_root_step(uint32_t m, uint32_t y) {
    uint32_t cubed = sb_impl_mul_high(sb_impl_mul_high(sb_impl_mul_high(m, y), y) << 2u, y) << 2u;
    return sb_impl_mul_high(sb_impl_mul_high(0u - cubed, 0x55555555u), y) << 2u;
}

// From units of 2^-32 to units of 2^-31. n is not 0.
SB_IMPL_STEP uint32_t sb_impl_fraction_cube_root(uint32_t n) {
    uint32_t thirds = sb_impl_min((((uint32_t)(31 - sb_impl_top_bit(n)) & 31u) * 11u) >> 5u, 10u);
    uint32_t m = n << (3u * thirds);
    uint32_t close = sb_impl_cube_root_step(m, sb_impl_cube_root_step(m, 0x78000000u - (m >> 2u)));
    uint32_t y = sb_impl_cube_root_step(m, sb_impl_cube_root_step(m, close));
    return (sb_impl_mul_high(sb_impl_mul_high(m, y) << 1u, y) << 2u) >> thirds;
}

// ---- Points in shapes ---------------------------------------------------------------------------

// Three hashes as a point inside the unit ball: sb_to_sphere of a and b, and c the cubed radius.
//
// - Class: exact
// - Weakness: strata have equal volumes, but are slivers near the centre.
SB_INLINE sb_float3 sb_to_ball(uint32_t a, uint32_t b, uint32_t c) {
    const uint32_t SB_IMPL_INSIDE_RADIUS = 0x7fffff00u;
    return sb_impl_on_sphere(
        sb_impl_min(sb_impl_fraction_cube_root(c | 1u), SB_IMPL_INSIDE_RADIUS) << 1u,
        a,
        b);
}

// Two hashes as a direction above z = 0, as likely as its z: where a matte surface sends light.
//
// - Class: exact
// - Source: Malley's method, which lifts sb_to_disc.
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
SB_INLINE sb_float3 sb_to_cosine_hemisphere(uint32_t a, uint32_t b) {
    sb_float2 xy = sb_impl_on_circle(sb_impl_fraction_root(b | 1u) << 5u, a);
    return sb_impl_float3(
        xy.x,
        xy.y,
        sb_impl_fraction_to_float(sb_impl_fraction_root(~b | 1u) << 4u, 0u));
}

// ---- Shuffles -----------------------------------------------------------------------------------

// The key pairs the places off, and a coin that both of a pair see says whether they swap.
SB_IMPL_STEP uint32_t sb_impl_swap_or_not(uint32_t at, uint32_t count, uint32_t key) {
    uint32_t sum = sb_impl_mul_high(key, count);
    uint32_t partner = sum - at + (sum < at ? count : 0u);
    uint32_t mixed = sb_impl_xorshift((sb_impl_max(at, partner) ^ key) * 0x7feb352du, 15u);
    // A mask, because a CPU would mispredict half of these branches.
    uint32_t swaps = (uint32_t)((int32_t)(mixed * 0x846ca68bu) >> 31);
    return at ^ ((at ^ partner) & swaps);
}

SB_IMPL_STEP uint32_t sb_impl_shuffle_key(uint32_t turn, uint32_t seed) {
    return sb_cell_hash(sb_impl_uint2(turn, 0x510e527fu), seed);
}

// The item at one place in a shuffle of the numbers below count, with no memory: one for each seed.
//
// An index that is not below count is given back.
//
// - Class: exact
// - Needs: index < count
// - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
// - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
SB_INLINE uint32_t sb_permute(uint32_t index, uint32_t count, uint32_t seed) {
    const uint32_t SB_IMPL_SHUFFLE_TURNS = 32u;
    uint32_t at = index;
    for (uint32_t turn = 0u; turn < SB_IMPL_SHUFFLE_TURNS; turn++) {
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
SB_INLINE uint32_t sb_unpermute(uint32_t index, uint32_t count, uint32_t seed) {
    const uint32_t SB_IMPL_SHUFFLE_TURNS = 32u;
    uint32_t at = index;
    for (uint32_t turn = 0u; turn < SB_IMPL_SHUFFLE_TURNS; turn++) {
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
SB_INLINE float sb_dither(sb_uint2 pixel, uint32_t frame) {
    uint32_t x = pixel.x;
    uint32_t y = pixel.y;
    uint32_t place = x * 3242174889u + y * 2447445413u;
    return sb_to_unit((place + frame * 2654435769u) ^ 0x80000000u);
}

// The point that a cell holds, as its offset in the cell and then 1, or else three zeros.
//
// No two points are less than one cell's width apart. Offsets are multiples of 2^-10.
//
// - Class: exact
// - Source: samebits, after Matern's second hard-core process.
// - Weakness: 36% of cells hold a point, so it leaves gaps where another would fit.
SB_INLINE sb_float3 sb_scatter(sb_uint2 v, uint32_t seed) {
    uint32_t x = v.x;
    uint32_t y = v.y;
    uint32_t key = seed ^ 0x5be0cd19u;
    // Each cell offers a point. A hash's low bits place it, and of two that clash the lower loses.
    uint32_t own = sb_cell_hash(v, key);
    uint32_t claims = 0u;
    for (int32_t up = -1; up < 2; up++) {
        for (int32_t right = -1; right < 2; right++) {
            uint32_t other = sb_cell_hash(
                sb_impl_uint2(x + (uint32_t)right, y + (uint32_t)up),
                key);
            int32_t dx = 1024 * right + (int32_t)(other & 1023u) - (int32_t)(own & 1023u);
            int32_t dy = 1024 * up + (int32_t)((other >> 10u) & 1023u)
                - (int32_t)((own >> 10u) & 1023u);
            uint32_t clashes = dx * dx + dy * dy < 0x100000 ? 1u : 0u;
            claims += other < own ? 0u : clashes;
        }
    }
    // One claim is the point's own.
    uint32_t kept = claims == 1u ? own : 0u;
    float is_held = claims == 1u ? 1.0f : 0.0f;
    return sb_impl_float3(sb_to_unit(kept << 22u), sb_to_unit((kept >> 10u) << 22u), is_held);
}

// ---- Safe at 16 bits ----------------------------------------------------------------------------

SB_IMPL_STEP uint32_t sb_impl_short_xorshift(uint32_t x, uint32_t bits) {
    uint32_t low = x & 0xffffu;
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
SB_INLINE uint32_t sb_short_cell_hash(sb_uint2 v, uint32_t seed) {
    uint32_t x = v.x;
    uint32_t y = v.y;
    uint32_t key = seed + 0x9e37u;
    for (uint32_t i = 0u; i < 4u; i++) {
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
SB_INLINE uint32_t sb_short_hash(uint32_t x) {
    uint32_t h = sb_impl_short_xorshift(x, 7u) * 0x2993u;
    h = sb_impl_short_xorshift(h, 5u) * 0xe877u;
    h = sb_impl_short_xorshift(h, 9u) * 0x0235u;
    return sb_impl_short_xorshift(h, 10u);
}

// A 16-bit hash as a float in [0, 1): one of the 1024 multiples of 2^-10, all exact in a half.
//
// - Class: exact16
// - Weakness: it has only 1024 values.
SB_INLINE float sb_short_to_unit(uint32_t h) {
    return (float)((h & 0xffffu) >> 6u) * (1.0f / 1024.0f);
}

// ---- PCG ----------------------------------------------------------------------------------------

// The linear congruential generator under PCG.
SB_IMPL_STEP uint32_t sb_impl_pcg_step(uint32_t state) {
    const uint32_t SB_IMPL_PCG_MULTIPLIER = 747796405u;
    return state * SB_IMPL_PCG_MULTIPLIER + 2891336453u;
}

// Hashes one word. No two words give the same result.
//
// - Class: exact
// - Source: O'Neill 2014 (RXS-M-XS), as a hash by Jarzynski and Olano 2020.
// - Weakness: fails 30 of BigCrush's 160 tests, and 146 when fed a weighted sum of x and y.
SB_INLINE uint32_t sb_pcg(uint32_t x) {
    uint32_t state = sb_impl_pcg_step(x);
    uint32_t word = sb_impl_xorshift(state, (state >> 28u) + 4u) * 277803737u;
    return sb_impl_xorshift(word, 22u);
}

// Hashes two words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other; row 1733 is row 201 moved by 124 cells.
SB_INLINE uint32_t sb_pcg2(sb_uint2 v) {
    return sb_pcg(v.x + sb_pcg(v.y));
}

// Hashes three words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other.
SB_INLINE uint32_t sb_pcg3(sb_uint3 v) {
    return sb_pcg(v.x + sb_pcg2(sb_impl_uint2(v.y, v.z)));
}

// Hashes four words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other.
SB_INLINE uint32_t sb_pcg4(sb_uint4 v) {
    return sb_pcg(v.x + sb_pcg3(sb_impl_uint3(v.y, v.z, v.w)));
}

SB_IMPL_STEP sb_uint2 sb_impl_pcg2d_round(sb_uint2 v) {
    uint32_t x = v.x + v.y * 1664525u;
    uint32_t y = v.y + x * 1664525u;
    return sb_impl_uint2(sb_impl_xorshift(x, 16u), sb_impl_xorshift(y, 16u));
}

// The first step of every lane in the hashes with several outputs.
SB_IMPL_STEP uint32_t sb_impl_lane_step(uint32_t x) {
    return x * 1664525u + 1013904223u;
}

// Hashes two words to two.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: fails 35 of BigCrush's 160 tests; sb_pcg3d fails one.
SB_INLINE sb_uint2 sb_pcg2d(sb_uint2 v) {
    return sb_impl_pcg2d_round(
        sb_impl_pcg2d_round(sb_impl_uint2(sb_impl_lane_step(v.x), sb_impl_lane_step(v.y))));
}

SB_IMPL_STEP sb_uint3 sb_impl_pcg3d_mix(sb_uint3 v) {
    uint32_t x = v.x + v.y * v.z;
    uint32_t y = v.y + v.z * x;
    uint32_t z = v.z + x * y;
    return sb_impl_uint3(x, y, z);
}

// Hashes three words to three.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: its low bits ignore the inputs' high bits. Use the top bits, and do not feed it
//   the bit patterns of floats.
SB_INLINE sb_uint3 sb_pcg3d(sb_uint3 v) {
    sb_uint3 h = sb_impl_uint3(
        sb_impl_lane_step(v.x),
        sb_impl_lane_step(v.y),
        sb_impl_lane_step(v.z));
    h = sb_impl_pcg3d_mix(h);
    h = sb_impl_uint3(
        sb_impl_xorshift(h.x, 16u),
        sb_impl_xorshift(h.y, 16u),
        sb_impl_xorshift(h.z, 16u));
    return sb_impl_pcg3d_mix(h);
}

SB_IMPL_STEP sb_uint4 sb_impl_pcg4d_mix(sb_uint4 v) {
    uint32_t x = v.x + v.y * v.w;
    uint32_t y = v.y + v.z * x;
    uint32_t z = v.z + x * y;
    uint32_t w = v.w + y * z;
    return sb_impl_uint4(x, y, z, w);
}

// Hashes four words to four.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: as in sb_pcg3d, its low bits ignore the inputs' high bits.
SB_INLINE sb_uint4 sb_pcg4d(sb_uint4 v) {
    sb_uint4 h = sb_impl_uint4(
        sb_impl_lane_step(v.x),
        sb_impl_lane_step(v.y),
        sb_impl_lane_step(v.z),
        sb_impl_lane_step(v.w));
    h = sb_impl_pcg4d_mix(h);
    h = sb_impl_uint4(
        sb_impl_xorshift(h.x, 16u),
        sb_impl_xorshift(h.y, 16u),
        sb_impl_xorshift(h.z, 16u),
        sb_impl_xorshift(h.w, 16u));
    return sb_impl_pcg4d_mix(h);
}

SB_IMPL_STEP uint32_t sb_impl_pcg3d16_step(uint32_t x) {
    return x * 12829u + 47989u;
}

// Hashes three words to three numbers of 16 bits.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: needs 32-bit arithmetic despite its name, and fails 41 of BigCrush's 160 tests.
SB_INLINE sb_uint3 sb_pcg3d16(sb_uint3 v) {
    sb_uint3 h = sb_impl_uint3(
        sb_impl_pcg3d16_step(v.x),
        sb_impl_pcg3d16_step(v.y),
        sb_impl_pcg3d16_step(v.z));
    h = sb_impl_pcg3d_mix(sb_impl_pcg3d_mix(h));
    return sb_impl_uint3(h.x >> 16u, h.y >> 16u, h.z >> 16u);
}

// ---- Streams ------------------------------------------------------------------------------------

// Draws a word from a PCG stream, and advances its state. The period is 2^32.
//
// - Class: exact
// - Source: O'Neill 2014 (RXS-M-XS with 32 bits of state).
// - Weakness: all states lie on one cycle, so long streams from many seeds overlap.
SB_INLINE uint32_t sb_pcg_next(uint32_t *state) {
    uint32_t value = sb_pcg(*state);
    *state = sb_impl_pcg_step(*state);
    return value;
}

// Draws a word from a multiplicative generator: one multiply for each value.
//
// - Class: exact
// - Source: Lehmer's generator, with O'Neill's multiplier.
// - Weakness: a state of 0 stays at 0, and the lowest two bits never change.
SB_INLINE uint32_t sb_mcg_next(uint32_t *state) {
    const uint32_t SB_IMPL_PCG_MULTIPLIER = 747796405u;
    *state *= SB_IMPL_PCG_MULTIPLIER;
    return *state;
}

// Draws a word from a linear congruential generator. The period is 2^32.
//
// - Class: exact
// - Source: the generator under PCG (O'Neill 2014).
// - Weakness: the low k bits repeat every 2^k draws, and nearby seeds give related values.
SB_INLINE uint32_t sb_lcg_next(uint32_t *state) {
    *state = sb_impl_pcg_step(*state);
    return *state;
}

// Draws 24 bits from a linear congruential generator whose state is xorshifted at each step.
//
// - Class: exact
// - Weakness: it has 23 cycles, some tiny: state 256852605 has period 2, and 3041199 has 127.
SB_INLINE uint32_t sb_lcg_xs_24_next(uint32_t *state) {
    *state = sb_impl_xorshift(sb_impl_pcg_step(*state), 14u);
    return *state >> 8u;
}

// Draws a float in [0, 1) from the stream of sb_lcg_xs_24_next.
//
// - Class: exact
// - Weakness: it has the short cycles of sb_lcg_xs_24_next.
SB_INLINE float sb_lcg_xs_24_next_unit(uint32_t *state) {
    *state = sb_impl_xorshift(sb_impl_pcg_step(*state), 14u);
    return sb_to_unit(*state);
}

// Numbers the pixels of an image row by row, to seed a stream for each.
//
// - Class: exact
// - Weakness: a simple stream shows a pattern in its first value; sb_scramble_seed removes it.
SB_INLINE uint32_t sb_pixel_index(uint32_t x, uint32_t y, uint32_t width) {
    return x + y * width;
}

// Scatters consecutive seeds, so that their streams start far apart.
//
// - Class: exact
// - Weakness: it prepares seeds, and is not tuned to be a hash.
SB_INLINE uint32_t sb_scramble_seed(uint32_t seed) {
    uint32_t h = seed;
    for (uint32_t i = 0u; i < 3u; i++) {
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
SB_INLINE uint32_t sb_wang(uint32_t x) {
    uint32_t h = (sb_impl_xorshift(x, 16u) ^ 61u) * 9u;
    h = sb_impl_xorshift(h, 4u) * 0x27d4eb2du;
    return sb_impl_xorshift(h, 15u);
}

// Hashes one word with a cubic polynomial.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash I.
// - Weakness: fails 112 of BigCrush's 160 tests; no bit depends on a higher input bit.
SB_INLINE uint32_t sb_iqint1(uint32_t x) {
    uint32_t n = x ^ (x << 13u);
    uint32_t square = n * n * 15731u + 789221u;
    return n * square + 1376312589u;
}

// Hashes three words to three.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash II.
// - Weakness: fails 44 of BigCrush's 160 tests; equal inputs give equal outputs.
SB_INLINE sb_uint3 sb_iqint2(sb_uint3 v) {
    const uint32_t SB_IMPL_IQ_MULTIPLIER = 1103515245u;
    sb_uint3 h = v;
    for (uint32_t i = 0u; i < 3u; i++) {
        uint32_t x = ((h.x >> 8u) ^ h.y) * SB_IMPL_IQ_MULTIPLIER;
        uint32_t y = ((h.y >> 8u) ^ h.z) * SB_IMPL_IQ_MULTIPLIER;
        uint32_t z = ((h.z >> 8u) ^ h.x) * SB_IMPL_IQ_MULTIPLIER;
        h = sb_impl_uint3(x, y, z);
    }
    return h;
}

// Hashes two words to one.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash III.
// - Weakness: fails 84 of BigCrush's 160 tests.
SB_INLINE uint32_t sb_iqint3(sb_uint2 v) {
    const uint32_t SB_IMPL_IQ_MULTIPLIER = 1103515245u;
    uint32_t x = ((v.x >> 1u) ^ v.y) * SB_IMPL_IQ_MULTIPLIER;
    uint32_t y = ((v.y >> 1u) ^ v.x) * SB_IMPL_IQ_MULTIPLIER;
    return (x ^ (y >> 3u)) * SB_IMPL_IQ_MULTIPLIER;
}

SB_IMPL_STEP uint32_t sb_impl_xxhash_finish(uint32_t state) {
    uint32_t h = sb_impl_xorshift(state, 15u) * 2246822519u;
    h = sb_impl_xorshift(h, 13u) * 3266489917u;
    return sb_impl_xorshift(h, 16u);
}

// ---- Shared steps -------------------------------------------------------------------------------

// For 1 to 31 bits.
SB_IMPL_STEP uint32_t sb_impl_rotate_left(uint32_t x, uint32_t bits) {
    return (x << bits) | (x >> (32u - bits));
}

// ---- Other integer hashes -----------------------------------------------------------------------

SB_IMPL_STEP uint32_t sb_impl_xxhash_round(uint32_t h, uint32_t word) {
    return sb_impl_rotate_left(h + word * 3266489917u, 17u) * 668265263u;
}

// Hashes two words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and y, so every row is a shift of every other.
SB_INLINE uint32_t sb_xxhash32_2(sb_uint2 v) {
    const uint32_t SB_IMPL_XXHASH_START = 374761393u;
    return sb_impl_xxhash_finish(sb_impl_xxhash_round(v.y + SB_IMPL_XXHASH_START, v.x));
}

// Hashes one word with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: fails 22 of BigCrush's 160 tests.
SB_INLINE uint32_t sb_xxhash32(uint32_t x) {
    return sb_xxhash32_2(sb_impl_uint2(0u, x));
}

// Hashes three words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and z, so a change of z only shifts x.
SB_INLINE uint32_t sb_xxhash32_3(sb_uint3 v) {
    const uint32_t SB_IMPL_XXHASH_START = 374761393u;
    uint32_t h = sb_impl_xxhash_round(v.z + SB_IMPL_XXHASH_START, v.x);
    return sb_impl_xxhash_finish(sb_impl_xxhash_round(h, v.y));
}

// Hashes four words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and w, so a change of w only shifts x.
SB_INLINE uint32_t sb_xxhash32_4(sb_uint4 v) {
    const uint32_t SB_IMPL_XXHASH_START = 374761393u;
    uint32_t h = sb_impl_xxhash_round(v.w + SB_IMPL_XXHASH_START, v.x);
    h = sb_impl_xxhash_round(h, v.y);
    return sb_impl_xxhash_finish(sb_impl_xxhash_round(h, v.z));
}

// Hashes one word, very evenly for two multiplies. No two words give the same result.
//
// - Class: exact
// - Source: Chris Wellons, hash-prospector.
// - Weakness: 0 hashes to 0.
SB_INLINE uint32_t sb_lowbias32(uint32_t x) {
    uint32_t h = sb_impl_xorshift(x, 16u) * 0x7feb352du;
    h = sb_impl_xorshift(h, 15u) * 0x846ca68bu;
    return sb_impl_xorshift(h, 16u);
}

// Hashes one word as evenly as a random shuffle would. No two words give the same result.
//
// - Class: exact
// - Source: Chris Wellons, hash-prospector.
// - Weakness: 0 hashes to 0.
SB_INLINE uint32_t sb_triple32(uint32_t x) {
    uint32_t h = sb_impl_xorshift(x, 17u) * 0xed5ad4bbu;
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
SB_INLINE uint32_t sb_child_seed(uint32_t seed, uint32_t key) {
    return sb_triple32(sb_triple32(seed ^ 0x9b05688cu) + sb_triple32(key ^ 0x1f83d9abu));
}

// A seed from both words of a 64-bit number. One that fits the low word keeps its value.
//
// - Class: exact
// - Source: samebits, from Chris Wellons' sb_triple32.
// - Weakness: among 77,000 numbers that differ in both words, two are likely to share a seed.
SB_INLINE uint32_t sb_fold_seed(uint32_t low, uint32_t high) {
    return low ^ sb_triple32(high);
}

// ---- Counter-based generators -------------------------------------------------------------------

// Philox4x32-10: four words of simulation quality from a counter and a key.
//
// - Class: exact
// - Source: Salmon, Moraes, Dror and Shaw 2011.
// - Weakness: its 20 wide multiplies are slow in WGSL, HLSL and GLSL ES 3.00, which have none.
SB_INLINE sb_uint4 sb_philox4x32(sb_uint4 counter, sb_uint2 key) {
    const uint32_t SB_IMPL_PHILOX_MULTIPLIER_0 = 0xd2511f53u;
    const uint32_t SB_IMPL_PHILOX_MULTIPLIER_1 = 0xcd9e8d57u;
    const uint32_t SB_IMPL_PHILOX_BUMP_0 = 0x9e3779b9u;
    const uint32_t SB_IMPL_PHILOX_BUMP_1 = 0xbb67ae85u;
    uint32_t a = counter.x;
    uint32_t b = counter.y;
    uint32_t c = counter.z;
    uint32_t d = counter.w;
    uint32_t k0 = key.x;
    uint32_t k1 = key.y;
    for (uint32_t i = 0u; i < 10u; i++) {
        uint32_t high_a = sb_impl_mul_high(a, SB_IMPL_PHILOX_MULTIPLIER_0);
        uint32_t low_a = a * SB_IMPL_PHILOX_MULTIPLIER_0;
        a = sb_impl_mul_high(c, SB_IMPL_PHILOX_MULTIPLIER_1) ^ b ^ k0;
        b = c * SB_IMPL_PHILOX_MULTIPLIER_1;
        c = high_a ^ d ^ k1;
        d = low_a;
        k0 += SB_IMPL_PHILOX_BUMP_0;
        k1 += SB_IMPL_PHILOX_BUMP_1;
    }
    return sb_impl_uint4(a, b, c, d);
}

SB_IMPL_STEP sb_uint2 sb_impl_threefry_round(sb_uint2 v, uint32_t rotation) {
    uint32_t sum = v.x + v.y;
    return sb_impl_uint2(sum, sb_impl_rotate_left(v.y, rotation) ^ sum);
}

// Four rounds, and then a pair of keys is added.
SB_IMPL_STEP sb_uint2 sb_impl_threefry_group(
    sb_uint2 v, sb_uint4 rotations, uint32_t key0, uint32_t key1
) {
    sb_uint2 h = sb_impl_threefry_round(v, rotations.x);
    h = sb_impl_threefry_round(h, rotations.y);
    h = sb_impl_threefry_round(h, rotations.z);
    h = sb_impl_threefry_round(h, rotations.w);
    return sb_impl_uint2(h.x + key0, h.y + key1);
}

// Threefry2x32-20: two words of simulation quality from a counter and a key, with no multiply.
//
// - Class: exact
// - Source: Salmon, Moraes, Dror and Shaw 2011.
// - Weakness: 20 rounds are far more than a picture needs.
SB_INLINE sb_uint2 sb_threefry2x32(sb_uint2 counter, sb_uint2 key) {
    uint32_t a = counter.x;
    uint32_t b = counter.y;
    uint32_t k0 = key.x;
    uint32_t k1 = key.y;
    uint32_t k2 = k0 ^ k1 ^ 0x1bd11bdau;
    sb_uint4 odd = sb_impl_uint4(13u, 15u, 26u, 6u);
    sb_uint4 even = sb_impl_uint4(17u, 29u, 16u, 24u);
    sb_uint2 h = sb_impl_uint2(a + k0, b + k1);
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
SB_INLINE uint32_t sb_reverse_bits(uint32_t x) {
    return sb_impl_reverse(x);
}

// Point i of n spread evenly over the unit square; rx and ry scramble the set.
//
// n is clamped to between 1 and 2^24, and only the low 16 bits of rx count.
//
// - Class: exact
// - Source: Hammersley's point set, scrambled as in Unreal Engine.
// - Weakness: n must be the true number of samples; fewer cover only a part of the square.
SB_INLINE sb_float2 sb_hammersley(uint32_t i, uint32_t n, uint32_t rx, uint32_t ry) {
    uint32_t count = sb_impl_min(sb_impl_max(n, 1u), 0x01000000u);
    // i / n in fixed point, because GPUs do not divide floats exactly. Eight bits at a time fit a word.
    uint32_t remainder = i % count;
    uint32_t fraction = 0u;
    for (uint32_t j = 0u; j < 3u; j++) {
        remainder <<= 8u;
        fraction = (fraction | (remainder / count)) << 8u;
        remainder %= count;
    }
    return sb_impl_float2(sb_to_unit(fraction + (rx << 16u)), sb_to_unit(sb_impl_reverse(i) ^ ry));
}

// Point i of an endless sequence that covers the unit square evenly at every length.
//
// - Class: exact
// - Source: Martin Roberts 2018.
// - Weakness: its points form a lattice, which can alias with a regular pattern.
SB_INLINE sb_float2 sb_r2(uint32_t i) {
    uint32_t x = i * 3242174889u + 0x80000000u;
    uint32_t y = i * 2447445413u + 0x80000000u;
    return sb_impl_float2(sb_to_unit(x), sb_to_unit(y));
}

// An Owen scramble of reversed bits: each bit is flipped by a hash of those below it.
SB_IMPL_STEP uint32_t sb_impl_owen_scramble(uint32_t x, uint32_t key) {
    uint32_t h = x ^ (x * 0x3d20adeau);
    h = (h + key) * ((key >> 16u) | 1u);
    h ^= h * 0x05526c56u;
    return h ^ (h * 0x53a22864u);
}

// Sobol's second dimension, with its bits reversed. Its matrix is Pascal's triangle mod 2.
SB_IMPL_STEP uint32_t sb_impl_sobol_second(uint32_t index) {
    uint32_t h = index ^ (index >> 16u);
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
SB_INLINE sb_float2 sb_sobol2(uint32_t i, uint32_t seed) {
    uint32_t index = sb_impl_reverse(
        sb_impl_owen_scramble(sb_impl_reverse(i), sb_cell_hash(sb_impl_uint2(0u, 0u), seed)));
    uint32_t x = sb_impl_owen_scramble(index, sb_cell_hash(sb_impl_uint2(1u, 0u), seed));
    uint32_t y = sb_impl_owen_scramble(
        sb_impl_sobol_second(index),
        sb_cell_hash(sb_impl_uint2(2u, 0u), seed));
    return sb_impl_float2(sb_to_unit(sb_impl_reverse(x)), sb_to_unit(sb_impl_reverse(y)));
}

// ---- Shared steps -------------------------------------------------------------------------------

// Spelled out, because a GPU's own version may round differently.
SB_IMPL_STEP float sb_impl_fract(float x) {
    return sb_impl_sub(x, sb_impl_floor(x));
}

// ---- Hash without Sine --------------------------------------------------------------------------

// Hashes one float to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE float sb_hash11(float x) {
    float h = sb_impl_fract(sb_impl_mul(x, 0.1031f));
    h = sb_impl_mul(h, sb_impl_add(h, 33.33f));
    return sb_impl_fract(sb_impl_mul(h, sb_impl_add(h, h)));
}

// Adds dot(p, partner + 33.33) to every lane.
SB_IMPL_STEP sb_float3 sb_impl_stir(sb_float3 p, sb_float3 partner) {
    float d = sb_impl_add(
        sb_impl_add(
            sb_impl_mul(p.x, sb_impl_add(partner.x, 33.33f)),
            sb_impl_mul(p.y, sb_impl_add(partner.y, 33.33f))),
        sb_impl_mul(p.z, sb_impl_add(partner.z, 33.33f)));
    return sb_impl_float3(sb_impl_add(p.x, d), sb_impl_add(p.y, d), sb_impl_add(p.z, d));
}

// Hashes three floats to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE float sb_hash13(sb_float3 p) {
    sb_float3 s = sb_impl_float3(
        sb_impl_fract(sb_impl_mul(p.x, 0.1031f)),
        sb_impl_fract(sb_impl_mul(p.y, 0.1031f)),
        sb_impl_fract(sb_impl_mul(p.z, 0.1031f)));
    sb_float3 h = sb_impl_stir(s, sb_impl_float3(s.y, s.z, s.x));
    return sb_impl_fract(sb_impl_mul(sb_impl_add(h.x, h.y), h.z));
}

// Hashes two floats to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE float sb_hash12(sb_float2 p) {
    return sb_hash13(sb_impl_float3(p.x, p.y, p.x));
}

SB_IMPL_STEP sb_float3 sb_impl_scale_lanes(sb_float3 p) {
    return sb_impl_float3(
        sb_impl_fract(sb_impl_mul(p.x, 0.1031f)),
        sb_impl_fract(sb_impl_mul(p.y, 0.1030f)),
        sb_impl_fract(sb_impl_mul(p.z, 0.0973f)));
}

// Hashes three floats to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float2 sb_hash23(sb_float3 p) {
    sb_float3 s = sb_impl_scale_lanes(p);
    sb_float3 h = sb_impl_stir(s, sb_impl_float3(s.y, s.z, s.x));
    return sb_impl_float2(
        sb_impl_fract(sb_impl_mul(sb_impl_add(h.x, h.y), h.z)),
        sb_impl_fract(sb_impl_mul(sb_impl_add(h.x, h.z), h.y)));
}

// Hashes one float to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float2 sb_hash21(float x) {
    return sb_hash23(sb_impl_float3(x, x, x));
}

// Hashes two floats to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float2 sb_hash22(sb_float2 p) {
    return sb_hash23(sb_impl_float3(p.x, p.y, p.x));
}

SB_IMPL_STEP sb_float3 sb_impl_fold_lanes(sb_float3 p) {
    float x = p.x;
    float y = p.y;
    float z = p.z;
    return sb_impl_float3(
        sb_impl_fract(sb_impl_mul(sb_impl_add(x, y), z)),
        sb_impl_fract(sb_impl_mul(sb_impl_add(x, z), y)),
        sb_impl_fract(sb_impl_mul(sb_impl_add(y, z), x)));
}

// Hashes one float to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float3 sb_hash31(float x) {
    sb_float3 s = sb_impl_scale_lanes(sb_impl_float3(x, x, x));
    return sb_impl_fold_lanes(sb_impl_stir(s, sb_impl_float3(s.y, s.z, s.x)));
}

// Hashes two floats to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float3 sb_hash32(sb_float2 p) {
    sb_float3 s = sb_impl_scale_lanes(sb_impl_float3(p.x, p.y, p.x));
    return sb_impl_fold_lanes(sb_impl_stir(s, sb_impl_float3(s.y, s.x, s.z)));
}

// Hashes three floats to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float3 sb_hash33(sb_float3 p) {
    sb_float3 s = sb_impl_scale_lanes(p);
    sb_float3 h = sb_impl_stir(s, sb_impl_float3(s.y, s.x, s.z));
    return sb_impl_float3(
        sb_impl_fract(sb_impl_mul(sb_impl_add(h.x, h.y), h.z)),
        sb_impl_fract(sb_impl_mul(sb_impl_add(h.x, h.x), h.y)),
        sb_impl_fract(sb_impl_mul(sb_impl_add(h.y, h.x), h.x)));
}

// Hashes four floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float4 sb_hash44(sb_float4 p) {
    float x = sb_impl_fract(sb_impl_mul(p.x, 0.1031f));
    float y = sb_impl_fract(sb_impl_mul(p.y, 0.1030f));
    float z = sb_impl_fract(sb_impl_mul(p.z, 0.0973f));
    float w = sb_impl_fract(sb_impl_mul(p.w, 0.1099f));
    float d = sb_impl_add(
        sb_impl_add(
            sb_impl_add(
                sb_impl_mul(x, sb_impl_add(w, 33.33f)),
                sb_impl_mul(y, sb_impl_add(z, 33.33f))),
            sb_impl_mul(z, sb_impl_add(x, 33.33f))),
        sb_impl_mul(w, sb_impl_add(y, 33.33f)));
    x = sb_impl_add(x, d);
    y = sb_impl_add(y, d);
    z = sb_impl_add(z, d);
    w = sb_impl_add(w, d);
    return sb_impl_float4(
        sb_impl_fract(sb_impl_mul(sb_impl_add(x, y), z)),
        sb_impl_fract(sb_impl_mul(sb_impl_add(x, z), y)),
        sb_impl_fract(sb_impl_mul(sb_impl_add(y, z), w)),
        sb_impl_fract(sb_impl_mul(sb_impl_add(z, w), x)));
}

// Hashes one float to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float4 sb_hash41(float x) {
    return sb_hash44(sb_impl_float4(x, x, x, x));
}

// Hashes two floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float4 sb_hash42(sb_float2 p) {
    return sb_hash44(sb_impl_float4(p.x, p.y, p.x, p.y));
}

// Hashes three floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE sb_float4 sb_hash43(sb_float3 p) {
    return sb_hash44(sb_impl_float4(p.x, p.y, p.z, p.x));
}

// Hashes two floats to one in [0, 1): the snippet that circulates under the name "hash21".
//
// - Class: ordered
// - Source: shader folklore.
// - Weakness: collapses in half precision, and coarsens far from the origin.
SB_INLINE float sb_classic_hash(sb_float2 p) {
    float x = sb_impl_fract(sb_impl_mul(p.x, 123.34f));
    float y = sb_impl_fract(sb_impl_mul(p.y, 345.45f));
    float d = sb_impl_add(
        sb_impl_mul(x, sb_impl_add(x, 34.345f)),
        sb_impl_mul(y, sb_impl_add(y, 34.345f)));
    return sb_impl_fract(sb_impl_mul(sb_impl_add(x, d), sb_impl_add(y, d)));
}

// The seed for a name that a player typed: the 32-bit FNV-1a hash of `length` bytes of UTF-8.
SB_INLINE uint32_t sb_text_seed(const char *text, size_t length) {
    uint32_t hash = 0x811c9dc5u;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ (unsigned char)text[i]) * 0x01000193u;
    }
    return hash;
}

#if __STDC_HOSTED__

#include <math.h>

// ---- Unportable ---------------------------------------------------------------------------------

// The sine hash of countless shaders, here to reproduce and to diagnose them.
//
// - Class: unportable
// - Source: shader folklore.
// - Weakness: it magnifies the error of a GPU's sine 43758 times, so no two GPUs agree.
SB_INLINE float sb_sine_hash(sb_float2 p) {
    return sb_impl_fract(sinf(p.x * 12.9898f + p.y * 78.233f) * 43758.5453f);
}

// Maps a point of the unit square to a direction, so that even points give even directions.
//
// - Class: unportable
// - Source: Archimedes' projection of a cylinder onto a sphere.
// - Weakness: GPUs agree only to about 2^-11, and v must be within [0, 1].
SB_INLINE sb_float3 sb_sphere(sb_float2 uv) {
    float u = uv.x;
    float v = uv.y;
    // GPUs promise an accurate sine only between -pi and pi.
    float angle = (u - sb_impl_floor(u + 0.5f)) * 6.2831855f;
    float z = 1.0f - 2.0f * v;
    // The root of 1 - z * z, without its cancellation at the poles.
    float radius = 2.0f * sqrtf(v * (1.0f - v));
    return sb_impl_float3(radius * cosf(angle), radius * sinf(angle), z);
}

#endif // __STDC_HOSTED__

#undef SB_INLINE
#undef SB_IMPL_STEP

#endif // SAMEBITS_INLINE_H
