// Generated from core/src/kernels by `cargo xtask generate`. Do not edit.

static const struct kernel KERNELS[] = {
    {"to_unit", "u", 0, 1, 1, 0},
    {"from_unit", "f", 0, 1, 1, 0},
    {"to_signed", "u", 0, 1, 1, 0},
    {"below", "uu", 0, 1, 1, 0},
    {"cell", "f", 0, 1, 1, 0},
    {"cell_hash", "uuu", 0, 2, 1, HAS_GRID | HAS_UNIT_GRID},
    {"cell_hash3d", "uuuu", 0, 3, 1, 0},
    {"cell_random", "ffu", 0, 2, 1, HAS_GRID},
    {"cell_random3d", "fffu", 0, 3, 1, 0},
    {"value_noise", "ffu", 0, 2, 1, HAS_GRID},
    {"value_noise3d", "fffu", 0, 3, 1, 0},
    {"mul_add", "fff", 0, 1, 1, 0},
    {"scale", "fff", 0, 2, 2, 0},
    {"scale3d", "ffff", 0, 3, 3, 0},
    {"mix", "fff", 0, 0, 1, 0},
    {"remap", "fffff", 0, 1, 1, 0},
    {"smoothstep", "fff", 2, 1, 1, 0},
    {"sine", "f", 0, 1, 1, 0},
    {"cosine", "f", 0, 1, 1, 0},
    {"square_root", "f", 0, 1, 1, 0},
    {"gradient_noise", "ffu", 0, 2, 1, 0},
    {"gradient_noise3d", "fffu", 0, 3, 1, 0},
    {"simplex_noise", "ffu", 0, 2, 1, 0},
    {"simplex_noise3d", "fffu", 0, 3, 1, 0},
    {"cellular_noise", "ffu", 0, 2, 1, 0},
    {"cellular_noise3d", "fffu", 0, 3, 1, 0},
    {"voronoi", "ffu", 0, 2, 3, 0},
    {"voronoi3d", "fffu", 0, 3, 3, 0},
    {"tiled_noise", "ffuuu", 0, 2, 1, 0},
    {"tiled_noise3d", "fffuuuu", 0, 3, 1, 0},
    {"sloped_noise", "ffu", 0, 2, 3, 0},
    {"sloped_noise3d", "fffu", 0, 3, 4, 0},
    {"fractal_noise", "ffuuufff", 0, 2, 1, 0},
    {"fractal_noise3d", "fffuuufff", 0, 3, 1, 0},
    {"far_noise", "uuffuuufff", 2, 2, 1, 0},
    {"far_noise3d", "uuufffuuufff", 3, 3, 1, 0},
    {"warp", "ffuff", 0, 2, 2, 0},
    {"warp3d", "fffuff", 0, 3, 3, 0},
    {"between", "uuu", 0, 1, 1, 0},
    {"to_range", "uff", 0, 1, 1, 0},
    {"chance", "uf", 0, 1, 1, 0},
    {"alias_slot", "uu", 0, 1, 1, 0},
    {"alias_pick", "uuuu", 0, 0, 1, 0},
    {"to_normal", "u", 0, 1, 1, 0},
    {"to_exponential", "u", 0, 1, 1, 0},
    {"to_triangular", "u", 0, 1, 1, 0},
    {"to_circle", "u", 0, 1, 2, 0},
    {"to_disc", "uu", 0, 2, 2, 0},
    {"to_sphere", "uu", 0, 2, 3, 0},
    {"to_ball", "uuu", 0, 3, 3, 0},
    {"to_cosine_hemisphere", "uu", 0, 2, 3, 0},
    {"permute", "uuu", 0, 1, 1, 0},
    {"unpermute", "uuu", 0, 1, 1, 0},
    {"dither", "uuu", 0, 2, 1, 0},
    {"scatter", "uuu", 0, 2, 3, 0},
    {"short_cell_hash", "uuu", 0, 2, 1, EXACT16 | HAS_GRID | HAS_UNIT_GRID},
    {"short_hash", "u", 0, 1, 1, EXACT16},
    {"short_to_unit", "u", 0, 1, 1, EXACT16},
    {"pcg", "u", 0, 1, 1, 0},
    {"pcg2", "uu", 0, 2, 1, HAS_GRID | HAS_UNIT_GRID},
    {"pcg3", "uuu", 0, 3, 1, HAS_GRID | HAS_UNIT_GRID},
    {"pcg4", "uuuu", 0, 4, 1, 0},
    {"pcg2d", "uu", 0, 2, 2, 0},
    {"pcg3d", "uuu", 0, 3, 3, 0},
    {"pcg4d", "uuuu", 0, 4, 4, 0},
    {"pcg3d16", "uuu", 0, 3, 3, 0},
    {"pcg_next", "u", 0, 1, 2, STREAM},
    {"mcg_next", "u", 0, 1, 2, STREAM},
    {"lcg_next", "u", 0, 1, 2, STREAM},
    {"lcg_xs_24_next", "u", 0, 1, 2, STREAM},
    {"lcg_xs_24_next_unit", "u", 0, 1, 2, STREAM},
    {"pixel_index", "uuu", 0, 1, 1, 0},
    {"scramble_seed", "u", 0, 1, 1, 0},
    {"wang", "u", 0, 1, 1, 0},
    {"iqint1", "u", 0, 1, 1, 0},
    {"iqint2", "uuu", 0, 3, 3, 0},
    {"iqint3", "uu", 0, 2, 1, HAS_GRID | HAS_UNIT_GRID},
    {"xxhash32", "u", 0, 1, 1, 0},
    {"xxhash32_2", "uu", 0, 2, 1, HAS_GRID | HAS_UNIT_GRID},
    {"xxhash32_3", "uuu", 0, 3, 1, HAS_GRID | HAS_UNIT_GRID},
    {"xxhash32_4", "uuuu", 0, 4, 1, 0},
    {"lowbias32", "u", 0, 1, 1, 0},
    {"triple32", "u", 0, 1, 1, 0},
    {"child_seed", "uu", 1, 1, 1, 0},
    {"fold_seed", "uu", 0, 2, 1, 0},
    {"philox4x32", "uuuuuu", 0, 4, 4, 0},
    {"threefry2x32", "uuuu", 0, 2, 2, 0},
    {"reverse_bits", "u", 0, 1, 1, 0},
    {"hammersley", "uuuu", 0, 1, 2, 0},
    {"r2", "u", 0, 1, 2, 0},
    {"sobol2", "uu", 0, 1, 2, 0},
    {"hash11", "f", 0, 1, 1, 0},
    {"hash12", "ff", 0, 2, 1, HAS_GRID},
    {"hash13", "fff", 0, 3, 1, 0},
    {"hash21", "f", 0, 1, 2, 0},
    {"hash22", "ff", 0, 2, 2, 0},
    {"hash23", "fff", 0, 3, 2, 0},
    {"hash31", "f", 0, 1, 3, 0},
    {"hash32", "ff", 0, 2, 3, 0},
    {"hash33", "fff", 0, 3, 3, 0},
    {"hash41", "f", 0, 1, 4, 0},
    {"hash42", "ff", 0, 2, 4, 0},
    {"hash43", "fff", 0, 3, 4, 0},
    {"hash44", "ffff", 0, 4, 4, 0},
    {"classic_hash", "ff", 0, 2, 1, HAS_GRID},
#ifdef LIBRARY
    {"sine_hash", "ff", 0, 2, 1, UNPORTABLE | HAS_GRID},
    {"sphere", "ff", 0, 2, 3, UNPORTABLE},
#endif
};

ANYWHERE void call_kernel(int k, const uint32_t *in, uint32_t *out) {
    switch (k) {
    case 0: put_float(out, sb_to_unit(get_uint(in + 0))); break;
    case 1: put_uint(out, sb_from_unit(get_float(in + 0))); break;
    case 2: put_float(out, sb_to_signed(get_uint(in + 0))); break;
    case 3: put_uint(out, sb_below(get_uint(in + 0), get_uint(in + 1))); break;
    case 4: put_uint(out, sb_cell(get_float(in + 0))); break;
    case 5: put_uint(out, sb_cell_hash(get_uint2(in + 0), get_uint(in + 2))); break;
    case 6: put_uint(out, sb_cell_hash3d(get_uint3(in + 0), get_uint(in + 3))); break;
    case 7: put_float(out, sb_cell_random(get_float2(in + 0), get_uint(in + 2))); break;
    case 8: put_float(out, sb_cell_random3d(get_float3(in + 0), get_uint(in + 3))); break;
    case 9: put_float(out, sb_value_noise(get_float2(in + 0), get_uint(in + 2))); break;
    case 10: put_float(out, sb_value_noise3d(get_float3(in + 0), get_uint(in + 3))); break;
    case 11: put_float(out, sb_mul_add(get_float(in + 0), get_float(in + 1), get_float(in + 2))); break;
    case 12: put_float2(out, sb_scale(get_float2(in + 0), get_float(in + 2))); break;
    case 13: put_float3(out, sb_scale3d(get_float3(in + 0), get_float(in + 3))); break;
    case 14: put_float(out, sb_mix(get_float(in + 0), get_float(in + 1), get_float(in + 2))); break;
    case 15: put_float(out, sb_remap(get_float(in + 0), get_float(in + 1), get_float(in + 2), get_float(in + 3), get_float(in + 4))); break;
    case 16: put_float(out, sb_smoothstep(get_float(in + 0), get_float(in + 1), get_float(in + 2))); break;
    case 17: put_float(out, sb_sine(get_float(in + 0))); break;
    case 18: put_float(out, sb_cosine(get_float(in + 0))); break;
    case 19: put_float(out, sb_square_root(get_float(in + 0))); break;
    case 20: put_float(out, sb_gradient_noise(get_float2(in + 0), get_uint(in + 2))); break;
    case 21: put_float(out, sb_gradient_noise3d(get_float3(in + 0), get_uint(in + 3))); break;
    case 22: put_float(out, sb_simplex_noise(get_float2(in + 0), get_uint(in + 2))); break;
    case 23: put_float(out, sb_simplex_noise3d(get_float3(in + 0), get_uint(in + 3))); break;
    case 24: put_float(out, sb_cellular_noise(get_float2(in + 0), get_uint(in + 2))); break;
    case 25: put_float(out, sb_cellular_noise3d(get_float3(in + 0), get_uint(in + 3))); break;
    case 26: put_float3(out, sb_voronoi(get_float2(in + 0), get_uint(in + 2))); break;
    case 27: put_float3(out, sb_voronoi3d(get_float3(in + 0), get_uint(in + 3))); break;
    case 28: put_float(out, sb_tiled_noise(get_float2(in + 0), get_uint2(in + 2), get_uint(in + 4))); break;
    case 29: put_float(out, sb_tiled_noise3d(get_float3(in + 0), get_uint3(in + 3), get_uint(in + 6))); break;
    case 30: put_float3(out, sb_sloped_noise(get_float2(in + 0), get_uint(in + 2))); break;
    case 31: put_float4(out, sb_sloped_noise3d(get_float3(in + 0), get_uint(in + 3))); break;
    case 32: put_float(out, sb_fractal_noise(get_float2(in + 0), get_uint(in + 2), get_uint(in + 3), get_uint(in + 4), get_float(in + 5), get_float(in + 6), get_float(in + 7))); break;
    case 33: put_float(out, sb_fractal_noise3d(get_float3(in + 0), get_uint(in + 3), get_uint(in + 4), get_uint(in + 5), get_float(in + 6), get_float(in + 7), get_float(in + 8))); break;
    case 34: put_float(out, sb_far_noise(get_uint2(in + 0), get_float2(in + 2), get_uint(in + 4), get_uint(in + 5), get_uint(in + 6), get_float(in + 7), get_float(in + 8), get_float(in + 9))); break;
    case 35: put_float(out, sb_far_noise3d(get_uint3(in + 0), get_float3(in + 3), get_uint(in + 6), get_uint(in + 7), get_uint(in + 8), get_float(in + 9), get_float(in + 10), get_float(in + 11))); break;
    case 36: put_float2(out, sb_warp(get_float2(in + 0), get_uint(in + 2), get_float(in + 3), get_float(in + 4))); break;
    case 37: put_float3(out, sb_warp3d(get_float3(in + 0), get_uint(in + 3), get_float(in + 4), get_float(in + 5))); break;
    case 38: put_int(out, sb_between(get_uint(in + 0), get_int(in + 1), get_int(in + 2))); break;
    case 39: put_float(out, sb_to_range(get_uint(in + 0), get_float(in + 1), get_float(in + 2))); break;
    case 40: put_uint(out, sb_chance(get_uint(in + 0), get_float(in + 1))); break;
    case 41: put_uint(out, sb_alias_slot(get_uint(in + 0), get_uint(in + 1))); break;
    case 42: put_uint(out, sb_alias_pick(get_uint(in + 0), get_uint(in + 1), get_uint2(in + 2))); break;
    case 43: put_float(out, sb_to_normal(get_uint(in + 0))); break;
    case 44: put_float(out, sb_to_exponential(get_uint(in + 0))); break;
    case 45: put_float(out, sb_to_triangular(get_uint(in + 0))); break;
    case 46: put_float2(out, sb_to_circle(get_uint(in + 0))); break;
    case 47: put_float2(out, sb_to_disc(get_uint(in + 0), get_uint(in + 1))); break;
    case 48: put_float3(out, sb_to_sphere(get_uint(in + 0), get_uint(in + 1))); break;
    case 49: put_float3(out, sb_to_ball(get_uint(in + 0), get_uint(in + 1), get_uint(in + 2))); break;
    case 50: put_float3(out, sb_to_cosine_hemisphere(get_uint(in + 0), get_uint(in + 1))); break;
    case 51: put_uint(out, sb_permute(get_uint(in + 0), get_uint(in + 1), get_uint(in + 2))); break;
    case 52: put_uint(out, sb_unpermute(get_uint(in + 0), get_uint(in + 1), get_uint(in + 2))); break;
    case 53: put_float(out, sb_dither(get_uint2(in + 0), get_uint(in + 2))); break;
    case 54: put_float3(out, sb_scatter(get_uint2(in + 0), get_uint(in + 2))); break;
    case 55: put_uint(out, sb_short_cell_hash(get_uint2(in + 0), get_uint(in + 2))); break;
    case 56: put_uint(out, sb_short_hash(get_uint(in + 0))); break;
    case 57: put_float(out, sb_short_to_unit(get_uint(in + 0))); break;
    case 58: put_uint(out, sb_pcg(get_uint(in + 0))); break;
    case 59: put_uint(out, sb_pcg2(get_uint2(in + 0))); break;
    case 60: put_uint(out, sb_pcg3(get_uint3(in + 0))); break;
    case 61: put_uint(out, sb_pcg4(get_uint4(in + 0))); break;
    case 62: put_uint2(out, sb_pcg2d(get_uint2(in + 0))); break;
    case 63: put_uint3(out, sb_pcg3d(get_uint3(in + 0))); break;
    case 64: put_uint4(out, sb_pcg4d(get_uint4(in + 0))); break;
    case 65: put_uint3(out, sb_pcg3d16(get_uint3(in + 0))); break;
    case 66: out[1] = in[0]; put_uint(out, sb_pcg_next(out + 1)); break;
    case 67: out[1] = in[0]; put_uint(out, sb_mcg_next(out + 1)); break;
    case 68: out[1] = in[0]; put_uint(out, sb_lcg_next(out + 1)); break;
    case 69: out[1] = in[0]; put_uint(out, sb_lcg_xs_24_next(out + 1)); break;
    case 70: out[1] = in[0]; put_float(out, sb_lcg_xs_24_next_unit(out + 1)); break;
    case 71: put_uint(out, sb_pixel_index(get_uint(in + 0), get_uint(in + 1), get_uint(in + 2))); break;
    case 72: put_uint(out, sb_scramble_seed(get_uint(in + 0))); break;
    case 73: put_uint(out, sb_wang(get_uint(in + 0))); break;
    case 74: put_uint(out, sb_iqint1(get_uint(in + 0))); break;
    case 75: put_uint3(out, sb_iqint2(get_uint3(in + 0))); break;
    case 76: put_uint(out, sb_iqint3(get_uint2(in + 0))); break;
    case 77: put_uint(out, sb_xxhash32(get_uint(in + 0))); break;
    case 78: put_uint(out, sb_xxhash32_2(get_uint2(in + 0))); break;
    case 79: put_uint(out, sb_xxhash32_3(get_uint3(in + 0))); break;
    case 80: put_uint(out, sb_xxhash32_4(get_uint4(in + 0))); break;
    case 81: put_uint(out, sb_lowbias32(get_uint(in + 0))); break;
    case 82: put_uint(out, sb_triple32(get_uint(in + 0))); break;
    case 83: put_uint(out, sb_child_seed(get_uint(in + 0), get_uint(in + 1))); break;
    case 84: put_uint(out, sb_fold_seed(get_uint(in + 0), get_uint(in + 1))); break;
    case 85: put_uint4(out, sb_philox4x32(get_uint4(in + 0), get_uint2(in + 4))); break;
    case 86: put_uint2(out, sb_threefry2x32(get_uint2(in + 0), get_uint2(in + 2))); break;
    case 87: put_uint(out, sb_reverse_bits(get_uint(in + 0))); break;
    case 88: put_float2(out, sb_hammersley(get_uint(in + 0), get_uint(in + 1), get_uint(in + 2), get_uint(in + 3))); break;
    case 89: put_float2(out, sb_r2(get_uint(in + 0))); break;
    case 90: put_float2(out, sb_sobol2(get_uint(in + 0), get_uint(in + 1))); break;
    case 91: put_float(out, sb_hash11(get_float(in + 0))); break;
    case 92: put_float(out, sb_hash12(get_float2(in + 0))); break;
    case 93: put_float(out, sb_hash13(get_float3(in + 0))); break;
    case 94: put_float2(out, sb_hash21(get_float(in + 0))); break;
    case 95: put_float2(out, sb_hash22(get_float2(in + 0))); break;
    case 96: put_float2(out, sb_hash23(get_float3(in + 0))); break;
    case 97: put_float3(out, sb_hash31(get_float(in + 0))); break;
    case 98: put_float3(out, sb_hash32(get_float2(in + 0))); break;
    case 99: put_float3(out, sb_hash33(get_float3(in + 0))); break;
    case 100: put_float4(out, sb_hash41(get_float(in + 0))); break;
    case 101: put_float4(out, sb_hash42(get_float2(in + 0))); break;
    case 102: put_float4(out, sb_hash43(get_float3(in + 0))); break;
    case 103: put_float4(out, sb_hash44(get_float4(in + 0))); break;
    case 104: put_float(out, sb_classic_hash(get_float2(in + 0))); break;
#ifdef LIBRARY
    case 105: put_float(out, sb_sine_hash(get_float2(in + 0))); break;
    case 106: put_float3(out, sb_sphere(get_float2(in + 0))); break;
#endif
    }
}

#ifdef LIBRARY

static bool meets_needs(int k, const uint32_t *in) {
    switch (k) {
    case 38: return get_int(in + 1) <= get_int(in + 2);
    case 39: return holds_finite(in + 1) && holds_finite(in + 2) && get_float(in + 1) < get_float(in + 2);
    case 40: return holds_finite(in + 1) && 0 <= get_float(in + 1) && get_float(in + 1) <= 1;
    case 41: return 0 < get_uint(in + 1);
    case 42: return 0 < get_uint(in + 1);
    case 51: return get_uint(in + 0) < get_uint(in + 1);
    case 52: return get_uint(in + 0) < get_uint(in + 1);
    }
    return true;
}

// The arguments that the array's elements share are in their usual places in `in`.
static sb_status call_batch(int k, void *array, const uint32_t *in, void *out, size_t count) {
    switch (k) {
    case 0: return sb_to_unit_batch((uint32_t *)array, (float *)out, count);
    case 1: return sb_from_unit_batch((float *)array, (uint32_t *)out, count);
    case 2: return sb_to_signed_batch((uint32_t *)array, (float *)out, count);
    case 3: return sb_below_batch((uint32_t *)array, get_uint(in + 1), (uint32_t *)out, count);
    case 4: return sb_cell_batch((float *)array, (uint32_t *)out, count);
    case 5: return sb_cell_hash_batch((sb_uint2 *)array, get_uint(in + 2), (uint32_t *)out, count);
    case 6: return sb_cell_hash3d_batch((sb_uint3 *)array, get_uint(in + 3), (uint32_t *)out, count);
    case 7: return sb_cell_random_batch((sb_float2 *)array, get_uint(in + 2), (float *)out, count);
    case 8: return sb_cell_random3d_batch((sb_float3 *)array, get_uint(in + 3), (float *)out, count);
    case 9: return sb_value_noise_batch((sb_float2 *)array, get_uint(in + 2), (float *)out, count);
    case 10: return sb_value_noise3d_batch((sb_float3 *)array, get_uint(in + 3), (float *)out, count);
    case 11: return sb_mul_add_batch((float *)array, get_float(in + 1), get_float(in + 2), (float *)out, count);
    case 12: return sb_scale_batch((sb_float2 *)array, get_float(in + 2), (sb_float2 *)out, count);
    case 13: return sb_scale3d_batch((sb_float3 *)array, get_float(in + 3), (sb_float3 *)out, count);
    case 15: return sb_remap_batch((float *)array, get_float(in + 1), get_float(in + 2), get_float(in + 3), get_float(in + 4), (float *)out, count);
    case 16: return sb_smoothstep_batch(get_float(in + 0), get_float(in + 1), (float *)array, (float *)out, count);
    case 17: return sb_sine_batch((float *)array, (float *)out, count);
    case 18: return sb_cosine_batch((float *)array, (float *)out, count);
    case 19: return sb_square_root_batch((float *)array, (float *)out, count);
    case 20: return sb_gradient_noise_batch((sb_float2 *)array, get_uint(in + 2), (float *)out, count);
    case 21: return sb_gradient_noise3d_batch((sb_float3 *)array, get_uint(in + 3), (float *)out, count);
    case 22: return sb_simplex_noise_batch((sb_float2 *)array, get_uint(in + 2), (float *)out, count);
    case 23: return sb_simplex_noise3d_batch((sb_float3 *)array, get_uint(in + 3), (float *)out, count);
    case 24: return sb_cellular_noise_batch((sb_float2 *)array, get_uint(in + 2), (float *)out, count);
    case 25: return sb_cellular_noise3d_batch((sb_float3 *)array, get_uint(in + 3), (float *)out, count);
    case 26: return sb_voronoi_batch((sb_float2 *)array, get_uint(in + 2), (sb_float3 *)out, count);
    case 27: return sb_voronoi3d_batch((sb_float3 *)array, get_uint(in + 3), (sb_float3 *)out, count);
    case 28: return sb_tiled_noise_batch((sb_float2 *)array, get_uint2(in + 2), get_uint(in + 4), (float *)out, count);
    case 29: return sb_tiled_noise3d_batch((sb_float3 *)array, get_uint3(in + 3), get_uint(in + 6), (float *)out, count);
    case 30: return sb_sloped_noise_batch((sb_float2 *)array, get_uint(in + 2), (sb_float3 *)out, count);
    case 31: return sb_sloped_noise3d_batch((sb_float3 *)array, get_uint(in + 3), (sb_float4 *)out, count);
    case 32: return sb_fractal_noise_batch((sb_float2 *)array, get_uint(in + 2), get_uint(in + 3), get_uint(in + 4), get_float(in + 5), get_float(in + 6), get_float(in + 7), (float *)out, count);
    case 33: return sb_fractal_noise3d_batch((sb_float3 *)array, get_uint(in + 3), get_uint(in + 4), get_uint(in + 5), get_float(in + 6), get_float(in + 7), get_float(in + 8), (float *)out, count);
    case 34: return sb_far_noise_batch(get_uint2(in + 0), (sb_float2 *)array, get_uint(in + 4), get_uint(in + 5), get_uint(in + 6), get_float(in + 7), get_float(in + 8), get_float(in + 9), (float *)out, count);
    case 35: return sb_far_noise3d_batch(get_uint3(in + 0), (sb_float3 *)array, get_uint(in + 6), get_uint(in + 7), get_uint(in + 8), get_float(in + 9), get_float(in + 10), get_float(in + 11), (float *)out, count);
    case 36: return sb_warp_batch((sb_float2 *)array, get_uint(in + 2), get_float(in + 3), get_float(in + 4), (sb_float2 *)out, count);
    case 37: return sb_warp3d_batch((sb_float3 *)array, get_uint(in + 3), get_float(in + 4), get_float(in + 5), (sb_float3 *)out, count);
    case 38: return sb_between_batch((uint32_t *)array, get_int(in + 1), get_int(in + 2), (int32_t *)out, count);
    case 39: return sb_to_range_batch((uint32_t *)array, get_float(in + 1), get_float(in + 2), (float *)out, count);
    case 40: return sb_chance_batch((uint32_t *)array, get_float(in + 1), (uint32_t *)out, count);
    case 41: return sb_alias_slot_batch((uint32_t *)array, get_uint(in + 1), (uint32_t *)out, count);
    case 43: return sb_to_normal_batch((uint32_t *)array, (float *)out, count);
    case 44: return sb_to_exponential_batch((uint32_t *)array, (float *)out, count);
    case 45: return sb_to_triangular_batch((uint32_t *)array, (float *)out, count);
    case 46: return sb_to_circle_batch((uint32_t *)array, (sb_float2 *)out, count);
    case 47: return sb_to_disc_batch((sb_uint2 *)array, (sb_float2 *)out, count);
    case 48: return sb_to_sphere_batch((sb_uint2 *)array, (sb_float3 *)out, count);
    case 49: return sb_to_ball_batch((sb_uint3 *)array, (sb_float3 *)out, count);
    case 50: return sb_to_cosine_hemisphere_batch((sb_uint2 *)array, (sb_float3 *)out, count);
    case 51: return sb_permute_batch((uint32_t *)array, get_uint(in + 1), get_uint(in + 2), (uint32_t *)out, count);
    case 52: return sb_unpermute_batch((uint32_t *)array, get_uint(in + 1), get_uint(in + 2), (uint32_t *)out, count);
    case 53: return sb_dither_batch((sb_uint2 *)array, get_uint(in + 2), (float *)out, count);
    case 54: return sb_scatter_batch((sb_uint2 *)array, get_uint(in + 2), (sb_float3 *)out, count);
    case 55: return sb_short_cell_hash_batch((sb_uint2 *)array, get_uint(in + 2), (uint32_t *)out, count);
    case 56: return sb_short_hash_batch((uint32_t *)array, (uint32_t *)out, count);
    case 57: return sb_short_to_unit_batch((uint32_t *)array, (float *)out, count);
    case 58: return sb_pcg_batch((uint32_t *)array, (uint32_t *)out, count);
    case 59: return sb_pcg2_batch((sb_uint2 *)array, (uint32_t *)out, count);
    case 60: return sb_pcg3_batch((sb_uint3 *)array, (uint32_t *)out, count);
    case 61: return sb_pcg4_batch((sb_uint4 *)array, (uint32_t *)out, count);
    case 62: return sb_pcg2d_batch((sb_uint2 *)array, (sb_uint2 *)out, count);
    case 63: return sb_pcg3d_batch((sb_uint3 *)array, (sb_uint3 *)out, count);
    case 64: return sb_pcg4d_batch((sb_uint4 *)array, (sb_uint4 *)out, count);
    case 65: return sb_pcg3d16_batch((sb_uint3 *)array, (sb_uint3 *)out, count);
    case 66: return sb_pcg_next_batch((uint32_t *)array, (uint32_t *)out, count);
    case 67: return sb_mcg_next_batch((uint32_t *)array, (uint32_t *)out, count);
    case 68: return sb_lcg_next_batch((uint32_t *)array, (uint32_t *)out, count);
    case 69: return sb_lcg_xs_24_next_batch((uint32_t *)array, (uint32_t *)out, count);
    case 70: return sb_lcg_xs_24_next_unit_batch((uint32_t *)array, (float *)out, count);
    case 71: return sb_pixel_index_batch((uint32_t *)array, get_uint(in + 1), get_uint(in + 2), (uint32_t *)out, count);
    case 72: return sb_scramble_seed_batch((uint32_t *)array, (uint32_t *)out, count);
    case 73: return sb_wang_batch((uint32_t *)array, (uint32_t *)out, count);
    case 74: return sb_iqint1_batch((uint32_t *)array, (uint32_t *)out, count);
    case 75: return sb_iqint2_batch((sb_uint3 *)array, (sb_uint3 *)out, count);
    case 76: return sb_iqint3_batch((sb_uint2 *)array, (uint32_t *)out, count);
    case 77: return sb_xxhash32_batch((uint32_t *)array, (uint32_t *)out, count);
    case 78: return sb_xxhash32_2_batch((sb_uint2 *)array, (uint32_t *)out, count);
    case 79: return sb_xxhash32_3_batch((sb_uint3 *)array, (uint32_t *)out, count);
    case 80: return sb_xxhash32_4_batch((sb_uint4 *)array, (uint32_t *)out, count);
    case 81: return sb_lowbias32_batch((uint32_t *)array, (uint32_t *)out, count);
    case 82: return sb_triple32_batch((uint32_t *)array, (uint32_t *)out, count);
    case 83: return sb_child_seed_batch(get_uint(in + 0), (uint32_t *)array, (uint32_t *)out, count);
    case 84: return sb_fold_seed_batch((sb_uint2 *)array, (uint32_t *)out, count);
    case 85: return sb_philox4x32_batch((sb_uint4 *)array, get_uint2(in + 4), (sb_uint4 *)out, count);
    case 86: return sb_threefry2x32_batch((sb_uint2 *)array, get_uint2(in + 2), (sb_uint2 *)out, count);
    case 87: return sb_reverse_bits_batch((uint32_t *)array, (uint32_t *)out, count);
    case 88: return sb_hammersley_batch((uint32_t *)array, get_uint(in + 1), get_uint(in + 2), get_uint(in + 3), (sb_float2 *)out, count);
    case 89: return sb_r2_batch((uint32_t *)array, (sb_float2 *)out, count);
    case 90: return sb_sobol2_batch((uint32_t *)array, get_uint(in + 1), (sb_float2 *)out, count);
    case 91: return sb_hash11_batch((float *)array, (float *)out, count);
    case 92: return sb_hash12_batch((sb_float2 *)array, (float *)out, count);
    case 93: return sb_hash13_batch((sb_float3 *)array, (float *)out, count);
    case 94: return sb_hash21_batch((float *)array, (sb_float2 *)out, count);
    case 95: return sb_hash22_batch((sb_float2 *)array, (sb_float2 *)out, count);
    case 96: return sb_hash23_batch((sb_float3 *)array, (sb_float2 *)out, count);
    case 97: return sb_hash31_batch((float *)array, (sb_float3 *)out, count);
    case 98: return sb_hash32_batch((sb_float2 *)array, (sb_float3 *)out, count);
    case 99: return sb_hash33_batch((sb_float3 *)array, (sb_float3 *)out, count);
    case 100: return sb_hash41_batch((float *)array, (sb_float4 *)out, count);
    case 101: return sb_hash42_batch((sb_float2 *)array, (sb_float4 *)out, count);
    case 102: return sb_hash43_batch((sb_float3 *)array, (sb_float4 *)out, count);
    case 103: return sb_hash44_batch((sb_float4 *)array, (sb_float4 *)out, count);
    case 104: return sb_classic_hash_batch((sb_float2 *)array, (float *)out, count);
    case 105: return sb_sine_hash_batch((sb_float2 *)array, (float *)out, count);
    case 106: return sb_sphere_batch((sb_float2 *)array, (sb_float3 *)out, count);
    }
    return SB_ERROR_NULL;
}

static sb_status call_grid(int k, sb_grid grid, const uint32_t *in, void *out) {
    switch (k) {
    case 5: return sb_cell_hash_grid(grid, in[2], (uint32_t *)out);
    case 7: return sb_cell_random_grid(grid, in[2], (float *)out);
    case 9: return sb_value_noise_grid(grid, in[2], (float *)out);
    case 55: return sb_short_cell_hash_grid(grid, in[2], (uint32_t *)out);
    case 59: return sb_pcg2_grid(grid, (uint32_t *)out);
    case 60: return sb_pcg3_grid(grid, in[2], (uint32_t *)out);
    case 76: return sb_iqint3_grid(grid, (uint32_t *)out);
    case 78: return sb_xxhash32_2_grid(grid, (uint32_t *)out);
    case 79: return sb_xxhash32_3_grid(grid, in[2], (uint32_t *)out);
    case 92: return sb_hash12_grid(grid, (float *)out);
    case 104: return sb_classic_hash_grid(grid, (float *)out);
    case 105: return sb_sine_hash_grid(grid, (float *)out);
    }
    return SB_ERROR_NULL;
}

static sb_status call_unit_grid(int k, sb_grid grid, const uint32_t *in, void *out) {
    switch (k) {
    case 5: return sb_cell_hash_unit_grid(grid, in[2], (float *)out);
    case 55: return sb_short_cell_hash_unit_grid(grid, in[2], (float *)out);
    case 59: return sb_pcg2_unit_grid(grid, (float *)out);
    case 60: return sb_pcg3_unit_grid(grid, in[2], (float *)out);
    case 76: return sb_iqint3_unit_grid(grid, (float *)out);
    case 78: return sb_xxhash32_2_unit_grid(grid, (float *)out);
    case 79: return sb_xxhash32_3_unit_grid(grid, in[2], (float *)out);
    }
    return SB_ERROR_NULL;
}

#endif
