// samebits: random numbers that every GPU, CPU and microcontroller agrees on.
// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from core/src/kernels by `cargo xtask generate`. Do not edit.
//
// The compiled library: link with -lsamebits -lm. samebits_inline.h has the same kernels with
// nothing to link, but no batch calls.
//
// A kernel's class is its promise, for the same input bits:
//     exact       the same bits on every CPU and GPU
//     exact16     the same bits even at mediump
//     ordered     the same bits on every CPU, and on GPUs that round to nearest and honour precise
//     unportable  the same bits on every CPU that uses this library
//
// The calls that return an sb_status use the widest vector unit that the processor has. They check
// their arguments first, and write nothing on an error. A buffer of length 0 may be NULL. A _batch
// call may work in place if the array's elements have the size of the results. For noise,
// sb_noise_points and sb_noise_grid are faster than _batch, and for a shuffle, sb_permutation is.
//
// Every call is thread-safe, and none allocates.

#if defined(SAMEBITS_INLINE_H)
#error "Include samebits.h or samebits_inline.h in one file, not both: they declare the same names."
#elif !defined(SAMEBITS_H)
#define SAMEBITS_H

#include <stddef.h>
#include <stdint.h>

#define SB_VERSION "0.1.1"
#define SB_VERSION_MAJOR 0
#define SB_VERSION_MINOR 1
#define SB_VERSION_PATCH 1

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

// What a batch call returns. A call that fails has written nothing.
typedef enum {
    // Every output is written.
    SB_OK = 0,
    // A buffer is NULL, and its length is not 0.
    SB_ERROR_NULL = 1,
    // A buffer would be larger than memory can address.
    SB_ERROR_OVERFLOW = 2,
    // A grid's stride is shorter than a row.
    SB_ERROR_STRIDE = 3,
    // Two buffers overlap, and not exactly in place.
    SB_ERROR_OVERLAP = 4,
    // An address or a stride is not a multiple of 4 bytes.
    SB_ERROR_ALIGNMENT = 5,
    // A fractal's kind is none of the `SB_NOISE_` constants, with or without `SB_NOISE_RIDGED`.
    SB_ERROR_KIND = 6,
    // A fractal's octaves are not from 1 to 16.
    SB_ERROR_OCTAVES = 7,
    // A fractal's frequency is not from 0 to below 2^31.
    SB_ERROR_FREQUENCY = 8,
    // A fractal's gain is not from 0 to 1.
    SB_ERROR_GAIN = 9,
    // A fractal's lacunarity is not from 0 to below 2^31.
    SB_ERROR_LACUNARITY = 10,
    // A coordinate is NaN, or 2^31 or more in size.
    SB_ERROR_POSITION = 11,
    // An argument is not what its kernel needs: a range is empty, a count is 0, an index is not
    // below its count, or a probability is not from 0 to 1.
    SB_ERROR_NEEDS = 12,
    // A weight is negative, infinite or NaN.
    SB_ERROR_WEIGHT = 13,
    // No weight is above 0, or a table is empty.
    SB_ERROR_NO_WEIGHT = 14,
} sb_status;

typedef struct {
    uint32_t x;
    uint32_t y;
} sb_uint2;

// A rectangle of cells, and how its rows lie in memory.
//
// The element in row r and column c is that of the cell (x + c, y + r). Coordinates wrap,
// except in `sb_noise_grid`.
typedef struct {
    int32_t x;
    int32_t y;
    size_t width;
    size_t height;
    // From the start of one row to the next: 4 * width, or a mapped texture's row pitch. The
    // padding is never touched, and the last row needs none.
    size_t stride_bytes;
} sb_grid;

typedef struct {
    uint32_t x;
    uint32_t y;
    uint32_t z;
} sb_uint3;

typedef struct {
    float x;
    float y;
} sb_float2;

typedef struct {
    float x;
    float y;
    float z;
} sb_float3;

typedef struct {
    float x;
    float y;
    float z;
    float w;
} sb_float4;

typedef struct {
    uint32_t x;
    uint32_t y;
    uint32_t z;
    uint32_t w;
} sb_uint4;

// The arguments of `sb_fractal_noise` that all samples share, in its order.
//
// The plain noise is {seed, kind, 1, 1.0f, 0.5f, 2.0f}.
typedef struct {
    uint32_t seed;
    // Such as `SB_NOISE_GRADIENT`, perhaps plus `SB_NOISE_RIDGED`.
    uint32_t kind;
    // From 1 to 16.
    uint32_t octaves;
    // From 0 to below 2^31.
    float frequency;
    // From 0 to 1.
    float gain;
    // From 0 to below 2^31.
    float lacunarity;
} sb_fractal;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The version of the library that is linked, to compare with `SB_VERSION`.
const char *sb_version(void);

// Writes `count` words of the stream `seed`, from index `offset` on.
//
// Word i is word i % 4 of `sb_philox4x32` with the counter i / 4 and the key `seed`, each low
// word first. So any slice can be made alone, on any thread or device. Indices wrap at 2^64.
sb_status sb_random_bits(uint64_t seed, uint64_t offset, uint32_t *out, size_t count);

// Writes `count` floats in [0, 1): `sb_to_unit` of each word of `sb_random_bits`.
sb_status sb_random(uint64_t seed, uint64_t offset, float *out, size_t count);

// A hash as a float in [0, 1): one of the 2^24 multiples of 2^-24.
//
// A float holds 24 bits, so this keeps the top 24 and never rounds. Scaling all 32 would give
// exactly 1.0 for the top 128 words.
//
// - Class: exact
// - Weakness: stored in a half, the result can round up to 1.0.
float sb_to_unit(uint32_t h);

// out[k] = sb_to_unit(h[k]), for each k below count.
sb_status sb_to_unit_batch(const uint32_t *h, float *out, size_t count);

// A float in [0, 1) as a word, which undoes sb_to_unit: the way from even points to a sampler.
//
// Below 0 and NaN give 0, and 1 or more gives the largest word.
//
// - Class: exact
// - Weakness: a float has 24 bits, so the word's lowest are mostly 0.
uint32_t sb_from_unit(float u);

// out[k] = sb_from_unit(u[k]), for each k below count.
sb_status sb_from_unit_batch(const float *u, uint32_t *out, size_t count);

// A hash as a float in [-1, 1): one of the 2^24 multiples of 2^-23.
//
// - Class: exact
// - Weakness: it can give -1 but never 1, so its mean is -2^-24.
float sb_to_signed(uint32_t h);

// out[k] = sb_to_signed(h[k]), for each k below count.
sb_status sb_to_signed_batch(const uint32_t *h, float *out, size_t count);

// A hash as a whole number from 0 to n - 1, taken from its top bits. Gives 0 when n is 0.
//
// - Class: exact
// - Weakness: some results are likelier than others, by up to one part in 2^32 / n.
uint32_t sb_below(uint32_t h, uint32_t n);

// out[k] = sb_below(h[k], n), for each k below count.
sb_status sb_below_batch(const uint32_t *h, uint32_t n, uint32_t *out, size_t count);

// The cell that holds a position, as a word to hash: -0.5 is in cell -1, or 0xffffffff.
//
// Casting a negative float straight to an unsigned integer gives different results on different
// GPUs. This clamps the floor to the range of a signed word. On CPUs, NaN gives 0.
//
// - Class: exact
// - Weakness: beyond 2^24 a float cannot name every cell.
uint32_t sb_cell(float p);

// out[k] = sb_cell(p[k]), for each k below count.
sb_status sb_cell_batch(const float *p, uint32_t *out, size_t count);

// Hashes a cell and a seed to one word, good in every bit. The hash to reach for first.
//
// No row, column or seed is a shifted copy of another.
//
// - Class: exact
// - Source: samebits, around the steps of Chris Wellons' sb_triple32.
// - Weakness: cells at a few exact, distant offsets have related words.
uint32_t sb_cell_hash(sb_uint2 v, uint32_t seed);

// out[k] = sb_cell_hash(v[k], seed), for each k below count.
sb_status sb_cell_hash_batch(const sb_uint2 *v, uint32_t seed, uint32_t *out, size_t count);

// Writes sb_cell_hash({x, y}, seed) for each cell (x, y) of the grid.
sb_status sb_cell_hash_grid(sb_grid grid, uint32_t seed, uint32_t *out);

// Writes sb_to_unit(sb_cell_hash({x, y}, seed)) for each cell (x, y) of the grid.
sb_status sb_cell_hash_unit_grid(sb_grid grid, uint32_t seed, float *out);

// Hashes a 3-D cell and a seed to one word, good in every bit.
//
// No row, column, layer or seed is a shifted copy of another.
//
// - Class: exact
// - Source: samebits.
// - Weakness: cells at a few exact, distant offsets have related words.
uint32_t sb_cell_hash3d(sb_uint3 v, uint32_t seed);

// out[k] = sb_cell_hash3d(v[k], seed), for each k below count.
sb_status sb_cell_hash3d_batch(const sb_uint3 *v, uint32_t seed, uint32_t *out, size_t count);

// A float in [0, 1) for the cell that holds a position: the one call from position to random.
//
// - Class: exact
// - Source: samebits.
// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash integers there.
float sb_cell_random(sb_float2 p, uint32_t seed);

// out[k] = sb_cell_random(p[k], seed), for each k below count.
sb_status sb_cell_random_batch(const sb_float2 *p, uint32_t seed, float *out, size_t count);

// Writes sb_cell_random({x, y}, seed) for each cell (x, y) of the grid.
sb_status sb_cell_random_grid(sb_grid grid, uint32_t seed, float *out);

// A float in [0, 1) for the 3-D cell that holds a position.
//
// - Class: exact
// - Source: samebits.
// - Weakness: beyond 2^24 a float cannot name every cell; give sb_cell_hash3d integers there.
float sb_cell_random3d(sb_float3 p, uint32_t seed);

// out[k] = sb_cell_random3d(p[k], seed), for each k below count.
sb_status sb_cell_random3d_batch(const sb_float3 *p, uint32_t seed, float *out, size_t count);

// Smooth noise in [0, 1), which equals sb_cell_random at whole positions.
//
// It blends in fixed point, so the same position bits give the same result bits. Scaling either
// by a power of two is exact; other arithmetic of yours may round differently in a shader.
//
// - Class: exact
// - Source: samebits, with the quintic fade of Ken Perlin 2002.
// - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
float sb_value_noise(sb_float2 p, uint32_t seed);

// out[k] = sb_value_noise(p[k], seed), for each k below count.
sb_status sb_value_noise_batch(const sb_float2 *p, uint32_t seed, float *out, size_t count);

// Writes sb_value_noise({x, y}, seed) for each cell (x, y) of the grid.
sb_status sb_value_noise_grid(sb_grid grid, uint32_t seed, float *out);

// Smooth 3-D noise in [0, 1), which equals sb_cell_random3d at whole positions.
//
// - Class: exact
// - Source: samebits, with the quintic fade of Ken Perlin 2002.
// - Weakness: as in all value noise, the grid's axes show; and it is only as fine as the position.
float sb_value_noise3d(sb_float3 p, uint32_t seed);

// out[k] = sb_value_noise3d(p[k], seed), for each k below count.
sb_status sb_value_noise3d_batch(const sb_float3 *p, uint32_t seed, float *out, size_t count);

// a * b + c, not fused, with the same bits everywhere.
//
// Each step of this family rounds to the nearest float, as strict IEEE 754 does, but is done in
// integers, which no compiler may fuse or reorder. NaN, infinity and subnormals count as 0, -0
// becomes 0, and an overflow gives the largest float.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
float sb_mul_add(float a, float b, float c);

// out[k] = sb_mul_add(a[k], b, c), for each k below count.
sb_status sb_mul_add_batch(const float *a, float b, float c, float *out, size_t count);

// A position times a factor, rounded as in sb_mul_add.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
sb_float2 sb_scale(sb_float2 p, float factor);

// out[k] = sb_scale(p[k], factor), for each k below count.
sb_status sb_scale_batch(const sb_float2 *p, float factor, sb_float2 *out, size_t count);

// sb_scale in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
sb_float3 sb_scale3d(sb_float3 p, float factor);

// out[k] = sb_scale3d(p[k], factor), for each k below count.
sb_status sb_scale3d_batch(const sb_float3 *p, float factor, sb_float3 *out, size_t count);

// a * (1 - t) + b * t, rounded as in sb_mul_add.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
float sb_mix(float a, float b, float t);

// Takes x from one range to another: sb_mix of the new ends by (x - low) / (high - low).
//
// It does not clamp.
//
// - Class: exact
// - Source: samebits.
// - Weakness: if low equals high, the quotient is 0 there, and elsewhere the largest float.
float sb_remap(float x, float low, float high, float new_low, float new_high);

// out[k] = sb_remap(x[k], low, high, new_low, new_high), for each k below count.
sb_status sb_remap_batch(const float *x,
                         float low,
                         float high,
                         float new_low,
                         float new_high,
                         float *out,
                         size_t count);

// t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].
//
// The edges may be in either order. Equal ones make a step.
//
// - Class: exact
// - Source: samebits.
// - Weakness: each step takes about 30 integer operations.
float sb_smoothstep(float low, float high, float x);

// out[k] = sb_smoothstep(low, high, x[k]), for each k below count.
sb_status sb_smoothstep_batch(float low, float high, const float *x, float *out, size_t count);

// The sine of x radians, within 5e-8 for every float. NaN and infinity count as 0.
//
// - Class: exact
// - Source: samebits.
// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
float sb_sine(float x);

// out[k] = sb_sine(x[k]), for each k below count.
sb_status sb_sine_batch(const float *x, float *out, size_t count);

// The cosine of x radians, as accurate as sb_sine.
//
// - Class: exact
// - Source: samebits.
// - Weakness: results are multiples of 2^-24, so a tiny one has few digits.
float sb_cosine(float x);

// out[k] = sb_cosine(x[k]), for each k below count.
sb_status sb_cosine_batch(const float *x, float *out, size_t count);

// The square root, rounded to the nearest float as IEEE 754 demands, and GPUs do not.
//
// - Class: exact
// - Source: samebits.
// - Weakness: negative numbers, subnormals, NaN and infinity all give 0.
float sb_square_root(float x);

// out[k] = sb_square_root(x[k]), for each k below count.
sb_status sb_square_root_batch(const float *x, float *out, size_t count);

// Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.
//
// In all noise but value noise, a coordinate that is NaN or beyond 2^31 counts as 0.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
float sb_gradient_noise(sb_float2 p, uint32_t seed);

// out[k] = sb_gradient_noise(p[k], seed), for each k below count.
sb_status sb_gradient_noise_batch(const sb_float2 *p, uint32_t seed, float *out, size_t count);

// sb_gradient_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
float sb_gradient_noise3d(sb_float3 p, uint32_t seed);

// out[k] = sb_gradient_noise3d(p[k], seed), for each k below count.
sb_status sb_gradient_noise3d_batch(const sb_float3 *p, uint32_t seed, float *out, size_t count);

// Smooth noise on triangles, which shows its axes less than sb_gradient_noise.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2001, on the lattice of Gustavson and McEwan 2022.
// - Weakness: its grids take as long as its points.
float sb_simplex_noise(sb_float2 p, uint32_t seed);

// out[k] = sb_simplex_noise(p[k], seed), for each k below count.
sb_status sb_simplex_noise_batch(const sb_float2 *p, uint32_t seed, float *out, size_t count);

// sb_simplex_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2001.
// - Weakness: it has a seam where x + y + z passes 2^31.
float sb_simplex_noise3d(sb_float3 p, uint32_t seed);

// out[k] = sb_simplex_noise3d(p[k], seed), for each k below count.
sb_status sb_simplex_noise3d_batch(const sb_float3 *p, uint32_t seed, float *out, size_t count);

// The distance to the nearest point, where each cell holds one: stones, scales and bubbles.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: a distance over 1, which is rare, gives 1.
float sb_cellular_noise(sb_float2 p, uint32_t seed);

// out[k] = sb_cellular_noise(p[k], seed), for each k below count.
sb_status sb_cellular_noise_batch(const sb_float2 *p, uint32_t seed, float *out, size_t count);

// sb_cellular_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: a distance over 1, which is rare, gives 1.
float sb_cellular_noise3d(sb_float3 p, uint32_t seed);

// out[k] = sb_cellular_noise3d(p[k], seed), for each k below count.
sb_status sb_cellular_noise3d_batch(const sb_float3 *p, uint32_t seed, float *out, size_t count);

// sb_cellular_noise, the second distance, and the nearest point's number.
//
// That number is sb_cell_random of the point's cell. The two distances meet
// at the borders between regions.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: it searches 16 cells, where the first distance alone needs 9.
sb_float3 sb_voronoi(sb_float2 p, uint32_t seed);

// out[k] = sb_voronoi(p[k], seed), for each k below count.
sb_status sb_voronoi_batch(const sb_float2 *p, uint32_t seed, sb_float3 *out, size_t count);

// sb_voronoi in 3-D.
//
// - Class: exact
// - Source: samebits, after Steven Worley 1996.
// - Weakness: it searches 64 cells, where the first distance alone needs 27.
sb_float3 sb_voronoi3d(sb_float3 p, uint32_t seed);

// out[k] = sb_voronoi3d(p[k], seed), for each k below count.
sb_status sb_voronoi3d_batch(const sb_float3 *p, uint32_t seed, sb_float3 *out, size_t count);

// sb_gradient_noise that repeats after a number of cells on each axis.
//
// An axis with a period of 0 does not repeat.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
float sb_tiled_noise(sb_float2 p, sb_uint2 period, uint32_t seed);

// out[k] = sb_tiled_noise(p[k], period, seed), for each k below count.
sb_status sb_tiled_noise_batch(const sb_float2 *p,
                               sb_uint2 period,
                               uint32_t seed,
                               float *out,
                               size_t count);

// sb_tiled_noise in 3-D.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
float sb_tiled_noise3d(sb_float3 p, sb_uint3 period, uint32_t seed);

// out[k] = sb_tiled_noise3d(p[k], period, seed), for each k below count.
sb_status sb_tiled_noise3d_batch(const sb_float3 *p,
                                 sb_uint3 period,
                                 uint32_t seed,
                                 float *out,
                                 size_t count);

// sb_gradient_noise, and then its derivatives along x and y, for normals.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
sb_float3 sb_sloped_noise(sb_float2 p, uint32_t seed);

// out[k] = sb_sloped_noise(p[k], seed), for each k below count.
sb_status sb_sloped_noise_batch(const sb_float2 *p, uint32_t seed, sb_float3 *out, size_t count);

// sb_gradient_noise3d, and then its derivatives along x, y and z.
//
// - Class: exact
// - Source: samebits, after Ken Perlin 2002.
// - Weakness: it is 0 at every whole position.
sb_float4 sb_sloped_noise3d(sb_float3 p, uint32_t seed);

// out[k] = sb_sloped_noise3d(p[k], seed), for each k below count.
sb_status sb_sloped_noise3d_batch(const sb_float3 *p, uint32_t seed, sb_float4 *out, size_t count);

// Octaves of one kind of noise, summed (fBm) or folded into ridges: terrain, clouds and caves.
//
// The first octave is that noise of p * frequency. Each next one has lacunarity times the
// frequency and gain times the amplitude, and a seed and an origin of its own. The sum keeps the
// range of its kind, and ridges lie in [0, 1]. Octaves are clamped to 1 to 16, and gain to [0, 1].
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
float sb_fractal_noise(sb_float2 p,
                       uint32_t seed,
                       uint32_t kind,
                       uint32_t octaves,
                       float frequency,
                       float gain,
                       float lacunarity);

// out[k] = sb_fractal_noise(p[k], seed, kind, octaves, frequency, gain, lacunarity), for each k below count.
sb_status sb_fractal_noise_batch(const sb_float2 *p,
                                 uint32_t seed,
                                 uint32_t kind,
                                 uint32_t octaves,
                                 float frequency,
                                 float gain,
                                 float lacunarity,
                                 float *out,
                                 size_t count);

// sb_fractal_noise in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
float sb_fractal_noise3d(sb_float3 p,
                         uint32_t seed,
                         uint32_t kind,
                         uint32_t octaves,
                         float frequency,
                         float gain,
                         float lacunarity);

// out[k] = sb_fractal_noise3d(p[k], seed, kind, octaves, frequency, gain, lacunarity), for each k below count.
sb_status sb_fractal_noise3d_batch(const sb_float3 *p,
                                   uint32_t seed,
                                   uint32_t kind,
                                   uint32_t octaves,
                                   float frequency,
                                   float gain,
                                   float lacunarity,
                                   float *out,
                                   size_t count);

// sb_fractal_noise of origin + p, as smooth a billion cells out as at 0.
//
// The origin is a signed cell. p is the fraction, or any other offset from it.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
float sb_far_noise(sb_uint2 origin,
                   sb_float2 p,
                   uint32_t seed,
                   uint32_t kind,
                   uint32_t octaves,
                   float frequency,
                   float gain,
                   float lacunarity);

// out[k] = sb_far_noise(origin, p[k], seed, kind, octaves, frequency, gain, lacunarity), for each k below count.
sb_status sb_far_noise_batch(sb_uint2 origin,
                             const sb_float2 *p,
                             uint32_t seed,
                             uint32_t kind,
                             uint32_t octaves,
                             float frequency,
                             float gain,
                             float lacunarity,
                             float *out,
                             size_t count);

// sb_far_noise in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: frequency and lacunarity lose their signs, and their bits below 2^-31.
float sb_far_noise3d(sb_uint3 origin,
                     sb_float3 p,
                     uint32_t seed,
                     uint32_t kind,
                     uint32_t octaves,
                     float frequency,
                     float gain,
                     float lacunarity);

// out[k] = sb_far_noise3d(origin, p[k], seed, kind, octaves, frequency, gain, lacunarity), for each k below count.
sb_status sb_far_noise3d_batch(sb_uint3 origin,
                               const sb_float3 *p,
                               uint32_t seed,
                               uint32_t kind,
                               uint32_t octaves,
                               float frequency,
                               float gain,
                               float lacunarity,
                               float *out,
                               size_t count);

// Moves a position by gradient noise, as far as reach along each axis, to bend another noise.
//
// - Class: exact
// - Source: samebits.
// - Weakness: the result is a float, and so only as fine as the position.
sb_float2 sb_warp(sb_float2 p, uint32_t seed, float frequency, float reach);

// out[k] = sb_warp(p[k], seed, frequency, reach), for each k below count.
sb_status sb_warp_batch(const sb_float2 *p,
                        uint32_t seed,
                        float frequency,
                        float reach,
                        sb_float2 *out,
                        size_t count);

// sb_warp in 3-D.
//
// - Class: exact
// - Source: samebits.
// - Weakness: the result is a float, and so only as fine as the position.
sb_float3 sb_warp3d(sb_float3 p, uint32_t seed, float frequency, float reach);

// out[k] = sb_warp3d(p[k], seed, frequency, reach), for each k below count.
sb_status sb_warp3d_batch(const sb_float3 *p,
                          uint32_t seed,
                          float frequency,
                          float reach,
                          sb_float3 *out,
                          size_t count);

// A hash as a signed whole number from low to high, both included: a die is (h, 1, 6).
//
// An empty range gives low.
//
// - Class: exact
// - Needs: low <= high
// - Weakness: some of n results are likelier than others, by up to one part in 2^32 / n.
int32_t sb_between(uint32_t h, int32_t low, int32_t high);

// out[k] = sb_between(h[k], low, high), for each k below count.
sb_status sb_between_batch(const uint32_t *h,
                           int32_t low,
                           int32_t high,
                           int32_t *out,
                           size_t count);

// A hash as a float from low up to high, which it never reaches.
//
// It is low + sb_to_unit * (high - low), rounded as in sb_mul_add, or else the
// last float below high. An empty range gives low.
//
// - Class: exact
// - Needs: low < high
// - Weakness: in a range of a few floats, the first has half a share and the last one and a half.
float sb_to_range(uint32_t h, float low, float high);

// out[k] = sb_to_range(h[k], low, high), for each k below count.
sb_status sb_to_range_batch(const uint32_t *h, float low, float high, float *out, size_t count);

// 1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.
//
// - Class: exact
// - Needs: 0 <= probability <= 1
// - Weakness: the probability is rounded down to a multiple of 2^-32.
uint32_t sb_chance(uint32_t h, float probability);

// out[k] = sb_chance(h[k], probability), for each k below count.
sb_status sb_chance_batch(const uint32_t *h, float probability, uint32_t *out, size_t count);

// Which of an alias table's count entries to fetch for sb_alias_pick. A count of 0 gives 0.
//
// - Class: exact
// - Needs: 0 < count
// - Source: Walker 1977.
// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
uint32_t sb_alias_slot(uint32_t h, uint32_t count);

// out[k] = sb_alias_slot(h[k], count), for each k below length.
sb_status sb_alias_slot_batch(const uint32_t *h, uint32_t count, uint32_t *out, size_t length);

// The weighted choice, from the same hash and count as sb_alias_slot, and the entry at that slot.
//
// Rust, C and Python build the table with alias_table.
//
// - Class: exact
// - Needs: 0 < count
// - Source: Walker 1977.
// - Weakness: one word picks and decides, so each entry's share is right only to 2^-32.
uint32_t sb_alias_pick(uint32_t h, uint32_t count, sb_uint2 entry);

// A hash as a standard Gaussian: mean 0, deviation 1, and tails to 6.3.
//
// A larger word never gives a smaller result, and the word's complement gives its negative.
//
// - Class: exact
// - Source: samebits: the inverse distribution function, to within 6e-7.
// - Weakness: results are multiples of 2^-21, and never 0.
float sb_to_normal(uint32_t h);

// out[k] = sb_to_normal(h[k]), for each k below count.
sb_status sb_to_normal_batch(const uint32_t *h, float *out, size_t count);

// A hash as an exponential of mean 1: the wait for an event that comes once in a unit of time.
//
// A larger word never gives a smaller result, and none gives 0.
//
// - Class: exact
// - Source: samebits: the inverse distribution function, -ln(1 - u).
// - Weakness: results near 0 are about 6e-8 apart.
float sb_to_exponential(uint32_t h);

// out[k] = sb_to_exponential(h[k]), for each k below count.
sb_status sb_to_exponential_batch(const uint32_t *h, float *out, size_t count);

// A hash as triangular noise: add one step's worth before rounding, and banding becomes even grain.
//
// A larger word never gives a smaller result, so it keeps the pattern of a dither.
//
// - Class: exact
// - Source: the inverse distribution function of the sum of two uniform numbers.
// - Weakness: within a step of black or white, clamping shifts its mean.
float sb_to_triangular(uint32_t h);

// out[k] = sb_to_triangular(h[k]), for each k below count.
sb_status sb_to_triangular_batch(const uint32_t *h, float *out, size_t count);

// A hash as a point on the unit circle: the cosine and sine of that fraction of a turn.
//
// Like all of this family, it rejects nothing, so even inputs give even points.
//
// - Class: exact
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
sb_float2 sb_to_circle(uint32_t h);

// out[k] = sb_to_circle(h[k]), for each k below count.
sb_status sb_to_circle_batch(const uint32_t *h, sb_float2 *out, size_t count);

// Two hashes as a point inside the unit disc: a gives the angle, and b the squared radius.
//
// - Class: exact
// - Weakness: strata have equal areas, but are slivers near the centre.
sb_float2 sb_to_disc(uint32_t a, uint32_t b);

// out[k] = sb_to_disc(h[k].x, h[k].y), for each k below count.
sb_status sb_to_disc_batch(const sb_uint2 *h, sb_float2 *out, size_t count);

// Two hashes as a direction: a gives the angle about z, and b takes z from 1 to -1.
//
// - Class: exact
// - Source: Archimedes' projection of a cylinder onto a sphere.
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
sb_float3 sb_to_sphere(uint32_t a, uint32_t b);

// out[k] = sb_to_sphere(h[k].x, h[k].y), for each k below count.
sb_status sb_to_sphere_batch(const sb_uint2 *h, sb_float3 *out, size_t count);

// Three hashes as a point inside the unit ball: sb_to_sphere of a and b, and c the cubed radius.
//
// - Class: exact
// - Weakness: strata have equal volumes, but are slivers near the centre.
sb_float3 sb_to_ball(uint32_t a, uint32_t b, uint32_t c);

// out[k] = sb_to_ball(h[k].x, h[k].y, h[k].z), for each k below count.
sb_status sb_to_ball_batch(const sb_uint3 *h, sb_float3 *out, size_t count);

// Two hashes as a direction above z = 0, as likely as its z: where a matte surface sends light.
//
// - Class: exact
// - Source: Malley's method, which lifts sb_to_disc.
// - Weakness: coordinates are multiples of 2^-24, so a length is off by up to 1e-7.
sb_float3 sb_to_cosine_hemisphere(uint32_t a, uint32_t b);

// out[k] = sb_to_cosine_hemisphere(h[k].x, h[k].y), for each k below count.
sb_status sb_to_cosine_hemisphere_batch(const sb_uint2 *h, sb_float3 *out, size_t count);

// The item at one place in a shuffle of the numbers below count, with no memory: one for each seed.
//
// An index that is not below count is given back.
//
// - Class: exact
// - Needs: index < count
// - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
// - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
uint32_t sb_permute(uint32_t index, uint32_t count, uint32_t seed);

// out[k] = sb_permute(index[k], count, seed), for each k below length.
sb_status sb_permute_batch(const uint32_t *index,
                           uint32_t count,
                           uint32_t seed,
                           uint32_t *out,
                           size_t length);

// The place of one item in that shuffle: the inverse of sb_permute.
//
// - Class: exact
// - Needs: index < count
// - Source: the swap-or-not shuffle of Hoang, Morris and Rogaway 2012.
// - Weakness: it takes 32 turns, and 2^32 seeds cannot reach every order of 13 items or more.
uint32_t sb_unpermute(uint32_t index, uint32_t count, uint32_t seed);

// out[k] = sb_unpermute(index[k], count, seed), for each k below length.
sb_status sb_unpermute_batch(const uint32_t *index,
                             uint32_t count,
                             uint32_t seed,
                             uint32_t *out,
                             size_t length);

// A threshold in [0, 1) for a pixel, far from those of its neighbours and of the frames before.
//
// - Class: exact
// - Source: Martin Roberts' R2 dither of 2018, stepped by the golden ratio for each frame.
// - Weakness: it is a lattice, which shows as a fine weave in a still picture.
float sb_dither(sb_uint2 pixel, uint32_t frame);

// out[k] = sb_dither(pixel[k], frame), for each k below count.
sb_status sb_dither_batch(const sb_uint2 *pixel, uint32_t frame, float *out, size_t count);

// The point that a cell holds, as its offset in the cell and then 1, or else three zeros.
//
// No two points are less than one cell's width apart. Offsets are multiples of 2^-10.
//
// - Class: exact
// - Source: samebits, after Matern's second hard-core process.
// - Weakness: 36% of cells hold a point, so it leaves gaps where another would fit.
sb_float3 sb_scatter(sb_uint2 v, uint32_t seed);

// out[k] = sb_scatter(v[k], seed), for each k below count.
sb_status sb_scatter_batch(const sb_uint2 *v, uint32_t seed, sb_float3 *out, size_t count);

// Hashes a cell and a seed to 16 bits, and gives the same bits where integers have only 16.
//
// No row, column or seed is a shifted copy of another.
//
// - Class: exact16
// - Source: samebits.
// - Weakness: it repeats every 65536 cells, since only the low 16 bits of each input count, and
//   in rows that wide it fails PractRand at 1 GB.
uint32_t sb_short_cell_hash(sb_uint2 v, uint32_t seed);

// out[k] = sb_short_cell_hash(v[k], seed), for each k below count.
sb_status sb_short_cell_hash_batch(const sb_uint2 *v, uint32_t seed, uint32_t *out, size_t count);

// Writes sb_short_cell_hash({x, y}, seed) for each cell (x, y) of the grid.
sb_status sb_short_cell_hash_grid(sb_grid grid, uint32_t seed, uint32_t *out);

// Writes sb_short_to_unit(sb_short_cell_hash({x, y}, seed)) for each cell (x, y) of the grid.
sb_status sb_short_cell_hash_unit_grid(sb_grid grid, uint32_t seed, float *out);

// Hashes 16 bits to 16 bits. No two inputs below 65536 give the same result.
//
// - Class: exact16
// - Source: Chris Wellons, hash-prospector (hash16_xm3).
// - Weakness: 0 hashes to 0, and nesting it for x and y repeats rows; use sb_short_cell_hash.
uint32_t sb_short_hash(uint32_t x);

// out[k] = sb_short_hash(x[k]), for each k below count.
sb_status sb_short_hash_batch(const uint32_t *x, uint32_t *out, size_t count);

// A 16-bit hash as a float in [0, 1): one of the 1024 multiples of 2^-10, all exact in a half.
//
// - Class: exact16
// - Weakness: it has only 1024 values.
float sb_short_to_unit(uint32_t h);

// out[k] = sb_short_to_unit(h[k]), for each k below count.
sb_status sb_short_to_unit_batch(const uint32_t *h, float *out, size_t count);

// Hashes one word. No two words give the same result.
//
// - Class: exact
// - Source: O'Neill 2014 (RXS-M-XS), as a hash by Jarzynski and Olano 2020.
// - Weakness: fails 30 of BigCrush's 160 tests, and 146 when fed a weighted sum of x and y.
uint32_t sb_pcg(uint32_t x);

// out[k] = sb_pcg(x[k]), for each k below count.
sb_status sb_pcg_batch(const uint32_t *x, uint32_t *out, size_t count);

// Hashes two words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other; row 1733 is row 201 moved by 124 cells.
uint32_t sb_pcg2(sb_uint2 v);

// out[k] = sb_pcg2(v[k]), for each k below count.
sb_status sb_pcg2_batch(const sb_uint2 *v, uint32_t *out, size_t count);

// Writes sb_pcg2({x, y}) for each cell (x, y) of the grid.
sb_status sb_pcg2_grid(sb_grid grid, uint32_t *out);

// Writes sb_to_unit(sb_pcg2({x, y})) for each cell (x, y) of the grid.
sb_status sb_pcg2_unit_grid(sb_grid grid, float *out);

// Hashes three words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other.
uint32_t sb_pcg3(sb_uint3 v);

// out[k] = sb_pcg3(v[k]), for each k below count.
sb_status sb_pcg3_batch(const sb_uint3 *v, uint32_t *out, size_t count);

// Writes sb_pcg3({x, y, seed}) for each cell (x, y) of the grid.
sb_status sb_pcg3_grid(sb_grid grid, uint32_t seed, uint32_t *out);

// Writes sb_to_unit(sb_pcg3({x, y, seed})) for each cell (x, y) of the grid.
sb_status sb_pcg3_unit_grid(sb_grid grid, uint32_t seed, float *out);

// Hashes four words to one, by nesting sb_pcg.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: every row is a shift of every other.
uint32_t sb_pcg4(sb_uint4 v);

// out[k] = sb_pcg4(v[k]), for each k below count.
sb_status sb_pcg4_batch(const sb_uint4 *v, uint32_t *out, size_t count);

// Hashes two words to two.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: fails 35 of BigCrush's 160 tests; sb_pcg3d fails one.
sb_uint2 sb_pcg2d(sb_uint2 v);

// out[k] = sb_pcg2d(v[k]), for each k below count.
sb_status sb_pcg2d_batch(const sb_uint2 *v, sb_uint2 *out, size_t count);

// Hashes three words to three.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: its low bits ignore the inputs' high bits. Use the top bits, and do not feed it
//   the bit patterns of floats.
sb_uint3 sb_pcg3d(sb_uint3 v);

// out[k] = sb_pcg3d(v[k]), for each k below count.
sb_status sb_pcg3d_batch(const sb_uint3 *v, sb_uint3 *out, size_t count);

// Hashes four words to four.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: as in sb_pcg3d, its low bits ignore the inputs' high bits.
sb_uint4 sb_pcg4d(sb_uint4 v);

// out[k] = sb_pcg4d(v[k]), for each k below count.
sb_status sb_pcg4d_batch(const sb_uint4 *v, sb_uint4 *out, size_t count);

// Hashes three words to three numbers of 16 bits.
//
// - Class: exact
// - Source: Jarzynski and Olano 2020.
// - Weakness: needs 32-bit arithmetic despite its name, and fails 41 of BigCrush's 160 tests.
sb_uint3 sb_pcg3d16(sb_uint3 v);

// out[k] = sb_pcg3d16(v[k]), for each k below count.
sb_status sb_pcg3d16_batch(const sb_uint3 *v, sb_uint3 *out, size_t count);

// Draws a word from a PCG stream, and advances its state. The period is 2^32.
//
// - Class: exact
// - Source: O'Neill 2014 (RXS-M-XS with 32 bits of state).
// - Weakness: all states lie on one cycle, so long streams from many seeds overlap.
uint32_t sb_pcg_next(uint32_t *state);

// out[k] = sb_pcg_next(&state[k]), for each k below count.
sb_status sb_pcg_next_batch(uint32_t *state, uint32_t *out, size_t count);

// Draws a word from a multiplicative generator: one multiply for each value.
//
// - Class: exact
// - Source: Lehmer's generator, with O'Neill's multiplier.
// - Weakness: a state of 0 stays at 0, and the lowest two bits never change.
uint32_t sb_mcg_next(uint32_t *state);

// out[k] = sb_mcg_next(&state[k]), for each k below count.
sb_status sb_mcg_next_batch(uint32_t *state, uint32_t *out, size_t count);

// Draws a word from a linear congruential generator. The period is 2^32.
//
// - Class: exact
// - Source: the generator under PCG (O'Neill 2014).
// - Weakness: the low k bits repeat every 2^k draws, and nearby seeds give related values.
uint32_t sb_lcg_next(uint32_t *state);

// out[k] = sb_lcg_next(&state[k]), for each k below count.
sb_status sb_lcg_next_batch(uint32_t *state, uint32_t *out, size_t count);

// Draws 24 bits from a linear congruential generator whose state is xorshifted at each step.
//
// - Class: exact
// - Weakness: it has 23 cycles, some tiny: state 256852605 has period 2, and 3041199 has 127.
uint32_t sb_lcg_xs_24_next(uint32_t *state);

// out[k] = sb_lcg_xs_24_next(&state[k]), for each k below count.
sb_status sb_lcg_xs_24_next_batch(uint32_t *state, uint32_t *out, size_t count);

// Draws a float in [0, 1) from the stream of sb_lcg_xs_24_next.
//
// - Class: exact
// - Weakness: it has the short cycles of sb_lcg_xs_24_next.
float sb_lcg_xs_24_next_unit(uint32_t *state);

// out[k] = sb_lcg_xs_24_next_unit(&state[k]), for each k below count.
sb_status sb_lcg_xs_24_next_unit_batch(uint32_t *state, float *out, size_t count);

// Numbers the pixels of an image row by row, to seed a stream for each.
//
// - Class: exact
// - Weakness: a simple stream shows a pattern in its first value; sb_scramble_seed removes it.
uint32_t sb_pixel_index(uint32_t x, uint32_t y, uint32_t width);

// out[k] = sb_pixel_index(x[k], y, width), for each k below count.
sb_status sb_pixel_index_batch(const uint32_t *x,
                               uint32_t y,
                               uint32_t width,
                               uint32_t *out,
                               size_t count);

// Scatters consecutive seeds, so that their streams start far apart.
//
// - Class: exact
// - Weakness: it prepares seeds, and is not tuned to be a hash.
uint32_t sb_scramble_seed(uint32_t seed);

// out[k] = sb_scramble_seed(seed[k]), for each k below count.
sb_status sb_scramble_seed_batch(const uint32_t *seed, uint32_t *out, size_t count);

// Hashes one word: the Wang hash of many older shaders.
//
// - Class: exact
// - Source: Thomas Wang.
// - Weakness: it mixes far less evenly than sb_lowbias32, which costs about the same.
uint32_t sb_wang(uint32_t x);

// out[k] = sb_wang(x[k]), for each k below count.
sb_status sb_wang_batch(const uint32_t *x, uint32_t *out, size_t count);

// Hashes one word with a cubic polynomial.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash I.
// - Weakness: fails 112 of BigCrush's 160 tests; no bit depends on a higher input bit.
uint32_t sb_iqint1(uint32_t x);

// out[k] = sb_iqint1(x[k]), for each k below count.
sb_status sb_iqint1_batch(const uint32_t *x, uint32_t *out, size_t count);

// Hashes three words to three.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash II.
// - Weakness: fails 44 of BigCrush's 160 tests; equal inputs give equal outputs.
sb_uint3 sb_iqint2(sb_uint3 v);

// out[k] = sb_iqint2(v[k]), for each k below count.
sb_status sb_iqint2_batch(const sb_uint3 *v, sb_uint3 *out, size_t count);

// Hashes two words to one.
//
// - Class: exact
// - Source: Inigo Quilez, Integer Hash III.
// - Weakness: fails 84 of BigCrush's 160 tests.
uint32_t sb_iqint3(sb_uint2 v);

// out[k] = sb_iqint3(v[k]), for each k below count.
sb_status sb_iqint3_batch(const sb_uint2 *v, uint32_t *out, size_t count);

// Writes sb_iqint3({x, y}) for each cell (x, y) of the grid.
sb_status sb_iqint3_grid(sb_grid grid, uint32_t *out);

// Writes sb_to_unit(sb_iqint3({x, y})) for each cell (x, y) of the grid.
sb_status sb_iqint3_unit_grid(sb_grid grid, float *out);

// Hashes one word with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: fails 22 of BigCrush's 160 tests.
uint32_t sb_xxhash32(uint32_t x);

// out[k] = sb_xxhash32(x[k]), for each k below count.
sb_status sb_xxhash32_batch(const uint32_t *x, uint32_t *out, size_t count);

// Hashes two words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and y, so every row is a shift of every other.
uint32_t sb_xxhash32_2(sb_uint2 v);

// out[k] = sb_xxhash32_2(v[k]), for each k below count.
sb_status sb_xxhash32_2_batch(const sb_uint2 *v, uint32_t *out, size_t count);

// Writes sb_xxhash32_2({x, y}) for each cell (x, y) of the grid.
sb_status sb_xxhash32_2_grid(sb_grid grid, uint32_t *out);

// Writes sb_to_unit(sb_xxhash32_2({x, y})) for each cell (x, y) of the grid.
sb_status sb_xxhash32_2_unit_grid(sb_grid grid, float *out);

// Hashes three words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and z, so a change of z only shifts x.
uint32_t sb_xxhash32_3(sb_uint3 v);

// out[k] = sb_xxhash32_3(v[k]), for each k below count.
sb_status sb_xxhash32_3_batch(const sb_uint3 *v, uint32_t *out, size_t count);

// Writes sb_xxhash32_3({x, y, seed}) for each cell (x, y) of the grid.
sb_status sb_xxhash32_3_grid(sb_grid grid, uint32_t seed, uint32_t *out);

// Writes sb_to_unit(sb_xxhash32_3({x, y, seed})) for each cell (x, y) of the grid.
sb_status sb_xxhash32_3_unit_grid(sb_grid grid, uint32_t seed, float *out);

// Hashes four words to one with the steps of xxHash.
//
// - Class: exact
// - Source: Yann Collet, in the shader form of Jarzynski and Olano 2020.
// - Weakness: it starts from a weighted sum of x and w, so a change of w only shifts x.
uint32_t sb_xxhash32_4(sb_uint4 v);

// out[k] = sb_xxhash32_4(v[k]), for each k below count.
sb_status sb_xxhash32_4_batch(const sb_uint4 *v, uint32_t *out, size_t count);

// Hashes one word, very evenly for two multiplies. No two words give the same result.
//
// - Class: exact
// - Source: Chris Wellons, hash-prospector.
// - Weakness: 0 hashes to 0.
uint32_t sb_lowbias32(uint32_t x);

// out[k] = sb_lowbias32(x[k]), for each k below count.
sb_status sb_lowbias32_batch(const uint32_t *x, uint32_t *out, size_t count);

// Hashes one word as evenly as a random shuffle would. No two words give the same result.
//
// - Class: exact
// - Source: Chris Wellons, hash-prospector.
// - Weakness: 0 hashes to 0.
uint32_t sb_triple32(uint32_t x);

// out[k] = sb_triple32(x[k]), for each k below count.
sb_status sb_triple32_batch(const uint32_t *x, uint32_t *out, size_t count);

// An unrelated seed for each key: one for the trees and one for the caves, or one for each draw.
//
// Under one seed no two keys share a child, and under one key no two seeds do.
//
// - Class: exact
// - Source: samebits, from Chris Wellons' sb_triple32.
// - Weakness: among 77,000 children of different seeds and keys, two are likely to be equal.
uint32_t sb_child_seed(uint32_t seed, uint32_t key);

// out[k] = sb_child_seed(seed, key[k]), for each k below count.
sb_status sb_child_seed_batch(uint32_t seed, const uint32_t *key, uint32_t *out, size_t count);

// A seed from both words of a 64-bit number. One that fits the low word keeps its value.
//
// - Class: exact
// - Source: samebits, from Chris Wellons' sb_triple32.
// - Weakness: among 77,000 numbers that differ in both words, two are likely to share a seed.
uint32_t sb_fold_seed(uint32_t low, uint32_t high);

// out[k] = sb_fold_seed(v[k].x, v[k].y), for each k below count.
sb_status sb_fold_seed_batch(const sb_uint2 *v, uint32_t *out, size_t count);

// Philox4x32-10: four words of simulation quality from a counter and a key.
//
// - Class: exact
// - Source: Salmon, Moraes, Dror and Shaw 2011.
// - Weakness: its 20 wide multiplies are slow in WGSL, HLSL and GLSL ES 3.00, which have none.
sb_uint4 sb_philox4x32(sb_uint4 counter, sb_uint2 key);

// out[k] = sb_philox4x32(counter[k], key), for each k below count.
sb_status sb_philox4x32_batch(const sb_uint4 *counter, sb_uint2 key, sb_uint4 *out, size_t count);

// Threefry2x32-20: two words of simulation quality from a counter and a key, with no multiply.
//
// - Class: exact
// - Source: Salmon, Moraes, Dror and Shaw 2011.
// - Weakness: 20 rounds are far more than a picture needs.
sb_uint2 sb_threefry2x32(sb_uint2 counter, sb_uint2 key);

// out[k] = sb_threefry2x32(counter[k], key), for each k below count.
sb_status sb_threefry2x32_batch(const sb_uint2 *counter, sb_uint2 key, sb_uint2 *out, size_t count);

// The 32 bits of a word in reverse order. Through sb_to_unit, the van der Corput sequence.
//
// - Class: exact
// - Weakness: it spreads points evenly, and is no hash.
uint32_t sb_reverse_bits(uint32_t x);

// out[k] = sb_reverse_bits(x[k]), for each k below count.
sb_status sb_reverse_bits_batch(const uint32_t *x, uint32_t *out, size_t count);

// Point i of n spread evenly over the unit square; rx and ry scramble the set.
//
// n is clamped to between 1 and 2^24, and only the low 16 bits of rx count.
//
// - Class: exact
// - Source: Hammersley's point set, scrambled as in Unreal Engine.
// - Weakness: n must be the true number of samples; fewer cover only a part of the square.
sb_float2 sb_hammersley(uint32_t i, uint32_t n, uint32_t rx, uint32_t ry);

// out[k] = sb_hammersley(i[k], n, rx, ry), for each k below count.
sb_status sb_hammersley_batch(const uint32_t *i,
                              uint32_t n,
                              uint32_t rx,
                              uint32_t ry,
                              sb_float2 *out,
                              size_t count);

// Point i of an endless sequence that covers the unit square evenly at every length.
//
// - Class: exact
// - Source: Martin Roberts 2018.
// - Weakness: its points form a lattice, which can alias with a regular pattern.
sb_float2 sb_r2(uint32_t i);

// out[k] = sb_r2(i[k]), for each k below count.
sb_status sb_r2_batch(const uint32_t *i, sb_float2 *out, size_t count);

// Point i of an endless, randomised Sobol sequence over the unit square: one sequence per seed.
//
// Each aligned run of 2^k points has one point in every box of a 2^a by 2^(k - a) grid.
//
// - Class: exact
// - Source: Sobol 1967, shuffled and scrambled as in Burley 2020, with Nathan Vegdahl's hash.
// - Weakness: it is most even when the number of samples is a power of two.
sb_float2 sb_sobol2(uint32_t i, uint32_t seed);

// out[k] = sb_sobol2(i[k], seed), for each k below count.
sb_status sb_sobol2_batch(const uint32_t *i, uint32_t seed, sb_float2 *out, size_t count);

// Hashes one float to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
float sb_hash11(float x);

// out[k] = sb_hash11(x[k]), for each k below count.
sb_status sb_hash11_batch(const float *x, float *out, size_t count);

// Hashes two floats to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
float sb_hash12(sb_float2 p);

// out[k] = sb_hash12(p[k]), for each k below count.
sb_status sb_hash12_batch(const sb_float2 *p, float *out, size_t count);

// Writes sb_hash12({x, y}) for each cell (x, y) of the grid.
sb_status sb_hash12_grid(sb_grid grid, float *out);

// Hashes three floats to one in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
float sb_hash13(sb_float3 p);

// out[k] = sb_hash13(p[k]), for each k below count.
sb_status sb_hash13_batch(const sb_float3 *p, float *out, size_t count);

// Hashes one float to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float2 sb_hash21(float x);

// out[k] = sb_hash21(x[k]), for each k below count.
sb_status sb_hash21_batch(const float *x, sb_float2 *out, size_t count);

// Hashes two floats to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float2 sb_hash22(sb_float2 p);

// out[k] = sb_hash22(p[k]), for each k below count.
sb_status sb_hash22_batch(const sb_float2 *p, sb_float2 *out, size_t count);

// Hashes three floats to two in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float2 sb_hash23(sb_float3 p);

// out[k] = sb_hash23(p[k]), for each k below count.
sb_status sb_hash23_batch(const sb_float3 *p, sb_float2 *out, size_t count);

// Hashes one float to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float3 sb_hash31(float x);

// out[k] = sb_hash31(x[k]), for each k below count.
sb_status sb_hash31_batch(const float *x, sb_float3 *out, size_t count);

// Hashes two floats to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float3 sb_hash32(sb_float2 p);

// out[k] = sb_hash32(p[k]), for each k below count.
sb_status sb_hash32_batch(const sb_float2 *p, sb_float3 *out, size_t count);

// Hashes three floats to three in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float3 sb_hash33(sb_float3 p);

// out[k] = sb_hash33(p[k]), for each k below count.
sb_status sb_hash33_batch(const sb_float3 *p, sb_float3 *out, size_t count);

// Hashes one float to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float4 sb_hash41(float x);

// out[k] = sb_hash41(x[k]), for each k below count.
sb_status sb_hash41_batch(const float *x, sb_float4 *out, size_t count);

// Hashes two floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float4 sb_hash42(sb_float2 p);

// out[k] = sb_hash42(p[k]), for each k below count.
sb_status sb_hash42_batch(const sb_float2 *p, sb_float4 *out, size_t count);

// Hashes three floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float4 sb_hash43(sb_float3 p);

// out[k] = sb_hash43(p[k]), for each k below count.
sb_status sb_hash43_batch(const sb_float3 *p, sb_float4 *out, size_t count);

// Hashes four floats to four in [0, 1).
//
// - Class: ordered
// - Source: David Hoskins 2014, Hash without Sine.
// - Weakness: collapses in half precision, and coarsens far from the origin.
sb_float4 sb_hash44(sb_float4 p);

// out[k] = sb_hash44(p[k]), for each k below count.
sb_status sb_hash44_batch(const sb_float4 *p, sb_float4 *out, size_t count);

// Hashes two floats to one in [0, 1): the snippet that circulates under the name "hash21".
//
// - Class: ordered
// - Source: shader folklore.
// - Weakness: collapses in half precision, and coarsens far from the origin.
float sb_classic_hash(sb_float2 p);

// out[k] = sb_classic_hash(p[k]), for each k below count.
sb_status sb_classic_hash_batch(const sb_float2 *p, float *out, size_t count);

// Writes sb_classic_hash({x, y}) for each cell (x, y) of the grid.
sb_status sb_classic_hash_grid(sb_grid grid, float *out);

// The sine hash of countless shaders, here to reproduce and to diagnose them.
//
// - Class: unportable
// - Source: shader folklore.
// - Weakness: it magnifies the error of a GPU's sine 43758 times, so no two GPUs agree.
float sb_sine_hash(sb_float2 p);

// out[k] = sb_sine_hash(p[k]), for each k below count.
sb_status sb_sine_hash_batch(const sb_float2 *p, float *out, size_t count);

// Writes sb_sine_hash({x, y}) for each cell (x, y) of the grid.
sb_status sb_sine_hash_grid(sb_grid grid, float *out);

// Maps a point of the unit square to a direction, so that even points give even directions.
//
// - Class: unportable
// - Source: Archimedes' projection of a cylinder onto a sphere.
// - Weakness: GPUs agree only to about 2^-11, and v must be within [0, 1].
sb_float3 sb_sphere(sb_float2 uv);

// out[k] = sb_sphere(uv[k]), for each k below count.
sb_status sb_sphere_batch(const sb_float2 *uv, sb_float3 *out, size_t count);

// Writes `sb_fractal_noise` of (x[k], y[k]), for each k below count.
sb_status sb_noise_points(sb_fractal fractal,
                          const float *x,
                          const float *y,
                          float *out,
                          size_t count);

// Writes `sb_fractal_noise3d` of (x[k], y[k], z[k]), for each k below count.
sb_status sb_noise_points3d(sb_fractal fractal,
                            const float *x,
                            const float *y,
                            const float *z,
                            float *out,
                            size_t count);

// Writes `sb_far_noise` of each cell (x, y) of the grid, which must not reach past INT32_MAX.
//
// Up to 2^24 that is `sb_fractal_noise` of each. A 64-bit processor needs 80 KB of stack, and
// 16 KB more if the rows have padding.
sb_status sb_noise_grid(sb_fractal fractal, sb_grid grid, float *out);

// `sb_noise_grid` in 3-D: width * height * depth floats from (x, y, z), with no padding.
sb_status sb_noise_grid3d(sb_fractal fractal,
                          int32_t x,
                          int32_t y,
                          int32_t z,
                          size_t width,
                          size_t height,
                          size_t depth,
                          float *out);

// Writes `count` standard Gaussians: `sb_to_normal` of each word of `sb_random_bits`.
sb_status sb_random_normal(uint64_t seed, uint64_t offset, float *out, size_t count);

// out[k] = sb_permute(offset + k, count, seed), for each k below length: a shuffle, or a part.
sb_status sb_permutation(uint32_t count,
                         uint32_t seed,
                         uint32_t offset,
                         uint32_t *out,
                         size_t length);

// Writes a threshold and an alias for each weight, for `sb_weighted_choice` or `sb_alias_pick`.
//
// Every platform builds the same table, and a weight of 0 is never picked.
sb_status sb_alias_table(const float *weights, sb_uint2 *table, size_t count);

// out[k] is the index that h[k] picks from the table of `sb_alias_table`, for each k below count.
//
// It does not work in place.
sb_status sb_weighted_choice(const uint32_t *h,
                             const sb_uint2 *table,
                             size_t entries,
                             uint32_t *out,
                             size_t count);

// The seed for a name that a player typed: the 32-bit FNV-1a hash of `length` bytes of UTF-8.
//
// `text` may be NULL only if `length` is 0.
uint32_t sb_text_seed(const char *text, size_t length);

// Describes an `sb_status` in English. The text is static, and never NULL for any number.
const char *sb_status_text(uint32_t status);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif // SAMEBITS_H
