// Generated from core/src/kernels by `cargo xtask generate`. Do not edit.
//
// For a Custom Function node of type File and precision Single. Its Name is the function's, without
// _float, and its ports are the parameters, in order.
//
// A graph has only floats. So a whole number is rounded down, and is exact up to 2^24; and where a
// sampler takes a hash, its node takes a float in [0, 1), such as SbCellRandom gives.

#ifndef SAMEBITS_SHADER_GRAPH_HLSL
#define SAMEBITS_SHADER_GRAPH_HLSL

#include "samebits.hlsl"

// A float in [0, 1) for the cell that holds a position: the one call from position to random.
void SbCellRandom_float(float2 P, float Seed, out float Out) {
    Out = sb_cell_random(P, sb_cell(Seed));
}

// A float in [0, 1) for the 3-D cell that holds a position.
void SbCellRandom3d_float(float3 P, float Seed, out float Out) {
    Out = sb_cell_random3d(P, sb_cell(Seed));
}

// Smooth noise in [0, 1), which equals cell_random at whole positions.
void SbValueNoise_float(float2 P, float Seed, out float Out) {
    Out = sb_value_noise(P, sb_cell(Seed));
}

// Smooth 3-D noise in [0, 1), which equals cell_random3d at whole positions.
void SbValueNoise3d_float(float3 P, float Seed, out float Out) {
    Out = sb_value_noise3d(P, sb_cell(Seed));
}

// a * b + c, not fused, with the same bits everywhere.
void SbMulAdd_float(float A, float B, float C, out float Out) {
    Out = sb_mul_add(A, B, C);
}

// A position times a factor, rounded as in mul_add.
void SbScale_float(float2 P, float Factor, out float2 Out) {
    Out = sb_scale(P, Factor);
}

// scale in 3-D.
void SbScale3d_float(float3 P, float Factor, out float3 Out) {
    Out = sb_scale3d(P, Factor);
}

// a * (1 - t) + b * t, rounded as in mul_add.
void SbMix_float(float A, float B, float T, out float Out) {
    Out = sb_mix(A, B, T);
}

// Takes x from one range to another: mix of the new ends by (x - low) / (high - low).
void SbRemap_float(float X, float Low, float High, float NewLow, float NewHigh, out float Out) {
    Out = sb_remap(X, Low, High, NewLow, NewHigh);
}

// t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped to [0, 1].
void SbSmoothstep_float(float Low, float High, float X, out float Out) {
    Out = sb_smoothstep(Low, High, X);
}

// The sine of x radians, within 5e-8 for every float. NaN and infinity count as 0.
void SbSine_float(float X, out float Out) {
    Out = sb_sine(X);
}

// The cosine of x radians, as accurate as sine.
void SbCosine_float(float X, out float Out) {
    Out = sb_cosine(X);
}

// The square root, rounded to the nearest float as IEEE 754 demands, and GPUs do not.
void SbSquareRoot_float(float X, out float Out) {
    Out = sb_square_root(X);
}

// Perlin's noise: smooth hills and hollows about a cell wide. The noise to reach for first.
void SbGradientNoise_float(float2 P, float Seed, out float Out) {
    Out = sb_gradient_noise(P, sb_cell(Seed));
}

// gradient_noise in 3-D.
void SbGradientNoise3d_float(float3 P, float Seed, out float Out) {
    Out = sb_gradient_noise3d(P, sb_cell(Seed));
}

// Smooth noise on triangles, which shows its axes less than gradient_noise.
void SbSimplexNoise_float(float2 P, float Seed, out float Out) {
    Out = sb_simplex_noise(P, sb_cell(Seed));
}

// simplex_noise in 3-D.
void SbSimplexNoise3d_float(float3 P, float Seed, out float Out) {
    Out = sb_simplex_noise3d(P, sb_cell(Seed));
}

// The distance to the nearest point, where each cell holds one: stones, scales and bubbles.
void SbCellularNoise_float(float2 P, float Seed, out float Out) {
    Out = sb_cellular_noise(P, sb_cell(Seed));
}

// cellular_noise in 3-D.
void SbCellularNoise3d_float(float3 P, float Seed, out float Out) {
    Out = sb_cellular_noise3d(P, sb_cell(Seed));
}

// cellular_noise, the second distance, and the nearest point's number.
void SbVoronoi_float(float2 P, float Seed, out float3 Out) {
    Out = sb_voronoi(P, sb_cell(Seed));
}

// voronoi in 3-D.
void SbVoronoi3d_float(float3 P, float Seed, out float3 Out) {
    Out = sb_voronoi3d(P, sb_cell(Seed));
}

// gradient_noise that repeats after a number of cells on each axis.
void SbTiledNoise_float(float2 P, float2 Period, float Seed, out float Out) {
    Out = sb_tiled_noise(P, sb_cell2(Period), sb_cell(Seed));
}

// tiled_noise in 3-D.
void SbTiledNoise3d_float(float3 P, float3 Period, float Seed, out float Out) {
    Out = sb_tiled_noise3d(P, sb_cell3(Period), sb_cell(Seed));
}

// gradient_noise, and then its derivatives along x and y, for normals.
void SbSlopedNoise_float(float2 P, float Seed, out float3 Out) {
    Out = sb_sloped_noise(P, sb_cell(Seed));
}

// gradient_noise3d, and then its derivatives along x, y and z.
void SbSlopedNoise3d_float(float3 P, float Seed, out float4 Out) {
    Out = sb_sloped_noise3d(P, sb_cell(Seed));
}

// Octaves of one kind of noise, summed (fBm) or folded into ridges: terrain, clouds and caves.
void SbFractalNoise_float(float2 P, float Seed, float Kind, float Octaves, float Frequency, float Gain, float Lacunarity, out float Out) {
    Out = sb_fractal_noise(P, sb_cell(Seed), sb_cell(Kind), sb_cell(Octaves), Frequency, Gain, Lacunarity);
}

// fractal_noise in 3-D.
void SbFractalNoise3d_float(float3 P, float Seed, float Kind, float Octaves, float Frequency, float Gain, float Lacunarity, out float Out) {
    Out = sb_fractal_noise3d(P, sb_cell(Seed), sb_cell(Kind), sb_cell(Octaves), Frequency, Gain, Lacunarity);
}

// fractal_noise of origin + p, as smooth a billion cells out as at 0.
void SbFarNoise_float(float2 Origin, float2 P, float Seed, float Kind, float Octaves, float Frequency, float Gain, float Lacunarity, out float Out) {
    Out = sb_far_noise(sb_cell2(Origin), P, sb_cell(Seed), sb_cell(Kind), sb_cell(Octaves), Frequency, Gain, Lacunarity);
}

// far_noise in 3-D.
void SbFarNoise3d_float(float3 Origin, float3 P, float Seed, float Kind, float Octaves, float Frequency, float Gain, float Lacunarity, out float Out) {
    Out = sb_far_noise3d(sb_cell3(Origin), P, sb_cell(Seed), sb_cell(Kind), sb_cell(Octaves), Frequency, Gain, Lacunarity);
}

// Moves a position by gradient noise, as far as reach along each axis, to bend another noise.
void SbWarp_float(float2 P, float Seed, float Frequency, float Reach, out float2 Out) {
    Out = sb_warp(P, sb_cell(Seed), Frequency, Reach);
}

// warp in 3-D.
void SbWarp3d_float(float3 P, float Seed, float Frequency, float Reach, out float3 Out) {
    Out = sb_warp3d(P, sb_cell(Seed), Frequency, Reach);
}

// A hash as a signed whole number from low to high, both included: a die is (h, 1, 6).
void SbBetween_float(float H, float Low, float High, out float Out) {
    Out = float(sb_between(sb_from_unit(H), int(sb_cell(Low)), int(sb_cell(High))));
}

// A hash as a float from low up to high, which it never reaches.
void SbToRange_float(float H, float Low, float High, out float Out) {
    Out = sb_to_range(sb_from_unit(H), Low, High);
}

// 1 with this probability, and otherwise 0. Below 0 and NaN mean never, and above 1 always.
void SbChance_float(float H, float Probability, out float Out) {
    Out = float(sb_chance(sb_from_unit(H), Probability));
}

// Which of an alias table's count entries to fetch for alias_pick. A count of 0 gives 0.
void SbAliasSlot_float(float H, float Count, out float Out) {
    Out = float(sb_alias_slot(sb_from_unit(H), sb_cell(Count)));
}

// A hash as a standard Gaussian: mean 0, deviation 1, and tails to 6.3.
void SbToNormal_float(float H, out float Out) {
    Out = sb_to_normal(sb_from_unit(H));
}

// A hash as an exponential of mean 1: the wait for an event that comes once in a unit of time.
void SbToExponential_float(float H, out float Out) {
    Out = sb_to_exponential(sb_from_unit(H));
}

// A hash as triangular noise: add one step's worth before rounding, and banding becomes even grain.
void SbToTriangular_float(float H, out float Out) {
    Out = sb_to_triangular(sb_from_unit(H));
}

// A hash as a point on the unit circle: the cosine and sine of that fraction of a turn.
void SbToCircle_float(float H, out float2 Out) {
    Out = sb_to_circle(sb_from_unit(H));
}

// Two hashes as a point inside the unit disc: a gives the angle, and b the squared radius.
void SbToDisc_float(float A, float B, out float2 Out) {
    Out = sb_to_disc(sb_from_unit(A), sb_from_unit(B));
}

// Two hashes as a direction: a gives the angle about z, and b takes z from 1 to -1.
void SbToSphere_float(float A, float B, out float3 Out) {
    Out = sb_to_sphere(sb_from_unit(A), sb_from_unit(B));
}

// Three hashes as a point inside the unit ball: to_sphere of a and b, and c the cubed radius.
void SbToBall_float(float A, float B, float C, out float3 Out) {
    Out = sb_to_ball(sb_from_unit(A), sb_from_unit(B), sb_from_unit(C));
}

// Two hashes as a direction above z = 0, as likely as its z: where a matte surface sends light.
void SbToCosineHemisphere_float(float A, float B, out float3 Out) {
    Out = sb_to_cosine_hemisphere(sb_from_unit(A), sb_from_unit(B));
}

// The item at one place in a shuffle of the numbers below count, with no memory: one for each seed.
void SbPermute_float(float Index, float Count, float Seed, out float Out) {
    Out = float(sb_permute(sb_cell(Index), sb_cell(Count), sb_cell(Seed)));
}

// The place of one item in that shuffle: the inverse of permute.
void SbUnpermute_float(float Index, float Count, float Seed, out float Out) {
    Out = float(sb_unpermute(sb_cell(Index), sb_cell(Count), sb_cell(Seed)));
}

// A threshold in [0, 1) for a pixel, far from those of its neighbours and of the frames before.
void SbDither_float(float2 Pixel, float Frame, out float Out) {
    Out = sb_dither(sb_cell2(Pixel), sb_cell(Frame));
}

// The point that a cell holds, as its offset in the cell and then 1, or else three zeros.
void SbScatter_float(float2 V, float Seed, out float3 Out) {
    Out = sb_scatter(sb_cell2(V), sb_cell(Seed));
}

// Point i of n spread evenly over the unit square; rx and ry scramble the set.
void SbHammersley_float(float I, float N, float Rx, float Ry, out float2 Out) {
    Out = sb_hammersley(sb_cell(I), sb_cell(N), sb_cell(Rx), sb_cell(Ry));
}

// Point i of an endless sequence that covers the unit square evenly at every length.
void SbR2_float(float I, out float2 Out) {
    Out = sb_r2(sb_cell(I));
}

// Point i of an endless, randomised Sobol sequence over the unit square: one sequence per seed.
void SbSobol2_float(float I, float Seed, out float2 Out) {
    Out = sb_sobol2(sb_cell(I), sb_cell(Seed));
}

// Hashes one float to one in [0, 1).
void SbHash11_float(float X, out float Out) {
    Out = sb_hash11(X);
}

// Hashes two floats to one in [0, 1).
void SbHash12_float(float2 P, out float Out) {
    Out = sb_hash12(P);
}

// Hashes three floats to one in [0, 1).
void SbHash13_float(float3 P, out float Out) {
    Out = sb_hash13(P);
}

// Hashes one float to two in [0, 1).
void SbHash21_float(float X, out float2 Out) {
    Out = sb_hash21(X);
}

// Hashes two floats to two in [0, 1).
void SbHash22_float(float2 P, out float2 Out) {
    Out = sb_hash22(P);
}

// Hashes three floats to two in [0, 1).
void SbHash23_float(float3 P, out float2 Out) {
    Out = sb_hash23(P);
}

// Hashes one float to three in [0, 1).
void SbHash31_float(float X, out float3 Out) {
    Out = sb_hash31(X);
}

// Hashes two floats to three in [0, 1).
void SbHash32_float(float2 P, out float3 Out) {
    Out = sb_hash32(P);
}

// Hashes three floats to three in [0, 1).
void SbHash33_float(float3 P, out float3 Out) {
    Out = sb_hash33(P);
}

// Hashes one float to four in [0, 1).
void SbHash41_float(float X, out float4 Out) {
    Out = sb_hash41(X);
}

// Hashes two floats to four in [0, 1).
void SbHash42_float(float2 P, out float4 Out) {
    Out = sb_hash42(P);
}

// Hashes three floats to four in [0, 1).
void SbHash43_float(float3 P, out float4 Out) {
    Out = sb_hash43(P);
}

// Hashes four floats to four in [0, 1).
void SbHash44_float(float4 P, out float4 Out) {
    Out = sb_hash44(P);
}

// Hashes two floats to one in [0, 1): the snippet that circulates under the name "hash21".
void SbClassicHash_float(float2 P, out float Out) {
    Out = sb_classic_hash(P);
}

// The sine hash of countless shaders, here to reproduce and to diagnose them.
void SbSineHash_float(float2 P, out float Out) {
    Out = sb_sine_hash(P);
}

// Maps a point of the unit square to a direction, so that even points give even directions.
void SbSphere_float(float2 Uv, out float3 Out) {
    Out = sb_sphere(Uv);
}

#endif
