/* Every batch call against its scalar kernel, and against bad arguments. */

/* Two tiles and a remainder, which takes every loop of a vector back end. */
enum { LONGEST = 131, BUFFER_WORDS = LONGEST * MOST_LANES + 1 };
static const uint32_t UNTOUCHED = 0xdeadbeefu;

static uint32_t source[BUFFER_WORDS], target[BUFFER_WORDS];

static void poison_buffers(void) {
    for (size_t i = 0; i < BUFFER_WORDS; i++) {
        source[i] = target[i] = UNTOUCHED;
    }
}

static bool is_untouched(const uint32_t *buffer, size_t from) {
    while (from < BUFFER_WORDS && buffer[from] == UNTOUCHED) {
        from++;
    }
    return from == BUFFER_WORDS;
}

/* The words in each element of `out`. A stream's other output, its state, stays in `source`. */
static size_t out_words(const struct kernel *kernel) {
    return kernel->flags & STREAM ? 1 : kernel->outputs;
}

/* Element 0 is `given`; the others vary the batch's array, where the kernel accepts that. */
static void element(const struct kernel *kernel, const uint32_t *given, size_t i, uint32_t *in) {
    uint32_t state = (uint32_t)i * 0x9e3779b9u, varied[MOST_WORDS];
    random_inputs(kernel, &state, varied);
    copy_bytes(in, given, MOST_WORDS * sizeof *in);
    copy_bytes(in + kernel->first, varied + kernel->first, i == 0 ? 0 : kernel->lanes * sizeof *in);
    copy_bytes(in, given, meets_needs((int)(kernel - KERNELS), in) ? 0 : MOST_WORDS * sizeof *in);
}

/* The input is at the start of `source`, and the output `skip` words into `buffer`. */
static void check_batch(int k, const uint32_t *given, size_t count, uint32_t *buffer, size_t skip) {
    const struct kernel *kernel = &KERNELS[k];
    uint32_t in[MOST_WORDS], expected[MOST_WORDS] = {0}, *out = buffer + skip;
    poison_buffers();
    for (size_t i = 0; i < count; i++) {
        element(kernel, given, i, in);
        copy_bytes(source + i * kernel->lanes, in + kernel->first, kernel->lanes * sizeof *in);
    }
    sb_status status = call_batch(k, source, given, out, count);
    if (!meets_needs(k, given)) {
        expect(status == SB_ERROR_NEEDS && is_untouched(target, 0), kernel->name, "a refusal");
        return;
    }
    bool is_right = status == SB_OK;
    for (size_t i = 0; i < count; i++) {
        element(kernel, given, i, in);
        call_kernel(k, in, expected);
        is_right &= same_words(out + i * out_words(kernel), expected, out_words(kernel));
        is_right &= !(kernel->flags & STREAM) || source[i] == expected[1];
    }
    is_right &= is_untouched(buffer, skip + count * out_words(kernel));
    expect(is_right, kernel->name, out == source ? "a batch in place" : "a batch");
}

/* Both buffers must be poisoned beforehand. */
#define EXPECT_NO_WRITE(name, call, status) \
    expect((call) == (status) && is_untouched(source, 0) && is_untouched(target, 0), name, #call)

/* An address from which two words would wrap round. It is never followed. */
#define LAST_WORD ((uint32_t *)(UINTPTR_MAX - 3))

static void check_batch_arguments(int k, const uint32_t *in) {
    const struct kernel *kernel = &KERNELS[k];
    const char *name = kernel->name;
    size_t lanes = kernel->lanes, words = out_words(kernel);
    poison_buffers();
    EXPECT_NO_WRITE(name, call_batch(k, NULL, in, NULL, 0), SB_OK);
    EXPECT_NO_WRITE(name, call_batch(k, NULL, in, target, 1), SB_ERROR_NULL);
    EXPECT_NO_WRITE(name, call_batch(k, source, in, NULL, 1), SB_ERROR_NULL);
    EXPECT_NO_WRITE(name, call_batch(k, source, in, target, SIZE_MAX), SB_ERROR_OVERFLOW);
    EXPECT_NO_WRITE(name, call_batch(k, source, in, target, SIZE_MAX / 4 + 2), SB_ERROR_OVERFLOW);
    EXPECT_NO_WRITE(name, call_batch(k, source, in, LAST_WORD, 2), SB_ERROR_OVERFLOW);
    EXPECT_NO_WRITE(name, call_batch(k, (char *)source + 2, in, target, 1), SB_ERROR_ALIGNMENT);
    EXPECT_NO_WRITE(name, call_batch(k, source, in, (char *)target + 1, 1), SB_ERROR_ALIGNMENT);
    EXPECT_NO_WRITE(name, call_batch(k, source, in, source + 8 * lanes - 1, 8), SB_ERROR_OVERLAP);
    EXPECT_NO_WRITE(name, call_batch(k, source + 8 * words - 1, in, source, 8), SB_ERROR_OVERLAP);
    if (lanes == words && !(kernel->flags & STREAM)) {
        check_batch(k, in, LONGEST, source, 0);
    } else {
        EXPECT_NO_WRITE(name, call_batch(k, source, in, source, 8), SB_ERROR_OVERLAP);
    }
    check_batch(k, in, 8, source, 8 * lanes);
}

static void check_grid(int k, const uint32_t *given, bool is_unit, sb_grid grid) {
    const struct kernel *kernel = &KERNELS[k];
    size_t stride = grid.stride_bytes / 4;
    uint32_t in[MOST_WORDS], expected[MOST_WORDS] = {0};
    copy_bytes(in, given, sizeof in);
    poison_buffers();
    bool is_right = (is_unit ? call_unit_grid : call_grid)(k, grid, in, target) == SB_OK;
    for (size_t i = 0; i < stride * grid.height; i++) {
        in[0] = (uint32_t)grid.x + (uint32_t)(i % stride);
        in[1] = (uint32_t)grid.y + (uint32_t)(i / stride);
        if (kernel->inputs[0] == 'f') {
            put_float(in, (float)(int32_t)in[0]);
            put_float(in + 1, (float)(int32_t)in[1]);
        }
        call_kernel(k, in, expected);
        if (is_unit) {
            /* A short hash keeps its top ten bits, of sixteen. */
            uint32_t word = kernel->flags & EXACT16 ? expected[0] >> 6 << 22 : expected[0];
            put_float(expected, sb_to_unit(word));
        }
        is_right &= target[i] == (i % stride < grid.width ? expected[0] : UNTOUCHED);
    }
    is_right &= is_untouched(target, stride * grid.height);
    expect(is_right, kernel->name, is_unit ? "a unit grid" : "a grid");
}

static sb_grid sized(size_t width, size_t height, size_t stride_bytes) {
    sb_grid grid = {-40, -1, width, height, stride_bytes};
    return grid;
}

static void check_grids(int k, const uint32_t *in, bool is_unit) {
    sb_grid wrapping = {INT32_MAX - 9, INT32_MAX - 1, 31, 4, 128};
    check_grid(k, in, is_unit, wrapping);
    check_grid(k, in, is_unit, sized(95, 3, 380));
    check_grid(k, in, is_unit, sized(95, 3, 512));

    const char *name = KERNELS[k].name;
    sb_status (*fill)(int, sb_grid, const uint32_t *, void *) = is_unit ? call_unit_grid : call_grid;
    poison_buffers();
    EXPECT_NO_WRITE(name, fill(k, sized(0, SIZE_MAX, 0), in, NULL), SB_OK);
    EXPECT_NO_WRITE(name, fill(k, sized(4, 0, 16), in, NULL), SB_OK);
    EXPECT_NO_WRITE(name, fill(k, sized(4, 4, 16), in, NULL), SB_ERROR_NULL);
    EXPECT_NO_WRITE(name, fill(k, sized(4, 4, 12), in, target), SB_ERROR_STRIDE);
    EXPECT_NO_WRITE(name, fill(k, sized(4, 4, 0), in, target), SB_ERROR_STRIDE);
    EXPECT_NO_WRITE(name, fill(k, sized(4, 4, 18), in, target), SB_ERROR_ALIGNMENT);
    EXPECT_NO_WRITE(name, fill(k, sized(4, 4, 16), in, (char *)target + 2), SB_ERROR_ALIGNMENT);
    EXPECT_NO_WRITE(name, fill(k, sized(SIZE_MAX / 4 + 2, 1, 16), in, target), SB_ERROR_OVERFLOW);
    EXPECT_NO_WRITE(name, fill(k, sized(4, SIZE_MAX / 4 + 2, 16), in, target), SB_ERROR_OVERFLOW);
    EXPECT_NO_WRITE(name, fill(k, sized(4, 2, SIZE_MAX - 15), in, target), SB_ERROR_OVERFLOW);
}

static void check_random(void) {
    const uint64_t seed = 0xfedcba9876543210u, offset = UINT64_MAX - 70;
    poison_buffers();
    EXPECT_NO_WRITE("random", sb_random(seed, 0, NULL, 0), SB_OK);
    EXPECT_NO_WRITE("random", sb_random(seed, 0, NULL, 1), SB_ERROR_NULL);
    EXPECT_NO_WRITE("random", sb_random_bits(seed, 0, NULL, 1), SB_ERROR_NULL);
    EXPECT_NO_WRITE("random", sb_random_bits(seed, 0, target, SIZE_MAX / 4), SB_ERROR_OVERFLOW);

    enum { COUNT = BUFFER_WORDS - 2 };
    bool is_right = sb_random_bits(seed, offset, source, COUNT) == SB_OK;
    is_right &= sb_random(seed, offset, (float *)(void *)target, COUNT) == SB_OK;
    for (size_t i = 0; i < COUNT; i++) {
        uint32_t word = stream_word(seed, offset + i), unit;
        put_float(&unit, sb_to_unit(word));
        is_right &= source[i] == word && target[i] == unit;
    }
    is_right &= is_untouched(source, COUNT) && is_untouched(target, COUNT);
    expect(is_right, "random", "a slice that wraps at 2^64");
}

static bool is_noise(const float *found, sb_fractal f, sb_float3 p, bool is_3d) {
    sb_float2 flat = {p.x, p.y};
#define SETTINGS f.seed, f.kind, f.octaves, f.frequency, f.gain, f.lacunarity
    return *found == (is_3d ? sb_fractal_noise3d(p, SETTINGS) : sb_fractal_noise(flat, SETTINGS));
#undef SETTINGS
}

static void check_noise(void) {
    enum { WIDTH = 35, HEIGHT = 2, COUNT = WIDTH * HEIGHT * 2 };
    static float x[COUNT], y[COUNT], z[COUNT], grid[COUNT], points[COUNT];
    for (int i = 0; i < COUNT; i++) {
        x[i] = (float)(i % WIDTH - 20);
        y[i] = (float)(i / WIDTH % HEIGHT + 7);
        z[i] = (float)(i / WIDTH / HEIGHT - 1);
    }
    for (uint32_t kind = 0; kind < 2 * SB_NOISE_RIDGED; kind++) {
        const sb_fractal f = {7, kind, 3, 0.11f, 0.6f, 1.9f};
        const sb_grid cells = {-20, 7, WIDTH, HEIGHT, 4 * WIDTH};
        bool is_right = sb_noise_grid(f, cells, grid) == SB_OK;
        is_right &= sb_noise_points(f, x, y, points, COUNT) == SB_OK;
        for (int i = 0; i < COUNT / 2; i++) {
            sb_float3 p = {x[i], y[i], 0};
            is_right &= is_noise(grid + i, f, p, false) && points[i] == grid[i];
        }
        is_right &= sb_noise_grid3d(f, -20, 7, -1, WIDTH, HEIGHT, 2, grid) == SB_OK;
        is_right &= sb_noise_points3d(f, x, y, z, points, COUNT) == SB_OK;
        for (int i = 0; i < COUNT; i++) {
            sb_float3 p = {x[i], y[i], z[i]};
            is_right &= is_noise(grid + i, f, p, true) && points[i] == grid[i];
        }
        expect(is_right, "noise", "grids and points have the bits of one call");
    }
}

/* Each is longer than a tile one way, and ends at the last cell. */
static void check_padded_noise(void) {
    const sb_fractal f = {7, SB_NOISE_GRADIENT, 3, 0.11f, 0.6f, 1.9f};
    const sb_grid grids[] = {{INT32_MAX - 69, -1, 70, 3, 300}, {-1, INT32_MAX - 69, 3, 70, 20}};
    for (const sb_grid *grid = grids; grid < grids + 2; grid++) {
        size_t stride = grid->stride_bytes / 4;
        poison_buffers();
        bool is_right = sb_noise_grid(f, *grid, (float *)(void *)target) == SB_OK;
        for (size_t i = 0; i < stride * grid->height; i++) {
            sb_uint2 cell = {(uint32_t)grid->x + (uint32_t)(i % stride),
                             (uint32_t)grid->y + (uint32_t)(i / stride)};
            sb_float2 corner = {0, 0};
            uint32_t expected;
            put_float(&expected, sb_far_noise(cell, corner, f.seed, f.kind, f.octaves, f.frequency,
                                              f.gain, f.lacunarity));
            is_right &= target[i] == (i % stride < grid->width ? expected : UNTOUCHED);
        }
        is_right &= is_untouched(target, stride * grid->height);
        expect(is_right, "noise", "a grid with padding");
    }
}

static void check_noise_arguments(void) {
    const sb_fractal sound = {7, SB_NOISE_GRADIENT, 1, 1.0f, 0.5f, 2.0f};
    const sb_fractal bad[] = {
        {7, 8, 1, 1.0f, 0.5f, 2.0f},
        {7, 0, 17, 1.0f, 0.5f, 2.0f},
        {7, 0, 1, -1.0f, 0.5f, 2.0f},
        {7, 0, 1, 1.0f, 1.5f, 2.0f},
        {7, 0, 1, 1.0f, 0.5f, -2.0f},
    };
    const sb_grid too_long[] = {
        {INT32_MAX, 0, 2, 2, 8},
        {INT32_MAX - 68, 0, 70, 2, 300},
        {0, INT32_MAX - 68, 2, 70, 12},
    };
    const float near_by[] = {0.5f}, too_far[] = {3e9f};
    float *out = (float *)(void *)target;
    poison_buffers();
    for (int i = 0; i < 5; i++) {
        sb_status named = (sb_status)(SB_ERROR_KIND + i);
        EXPECT_NO_WRITE("noise", sb_noise_grid(bad[i], sized(2, 2, 8), out), named);
        EXPECT_NO_WRITE("noise", sb_noise_grid(bad[i], sized(2, 2, 12), out), named);
    }
    for (int i = 0; i < 3; i++) {
        EXPECT_NO_WRITE("noise", sb_noise_grid(sound, too_long[i], out), SB_ERROR_POSITION);
    }
    EXPECT_NO_WRITE("noise", sb_noise_grid(sound, sized(0, SIZE_MAX, 0), NULL), SB_OK);
    EXPECT_NO_WRITE("noise", sb_noise_grid(sound, sized(2, 2, 8), NULL), SB_ERROR_NULL);
    EXPECT_NO_WRITE("noise", sb_noise_grid(sound, sized(2, SIZE_MAX, 8), out), SB_ERROR_OVERFLOW);
    EXPECT_NO_WRITE("noise", sb_noise_grid(sound, sized(2, 2, 4), out), SB_ERROR_STRIDE);
    EXPECT_NO_WRITE("noise", sb_noise_grid(sound, sized(2, 2, 10), out), SB_ERROR_ALIGNMENT);
    EXPECT_NO_WRITE("noise", sb_noise_points(sound, NULL, NULL, NULL, 0), SB_OK);
    EXPECT_NO_WRITE("noise", sb_noise_points(sound, near_by, NULL, out, 1), SB_ERROR_NULL);
    EXPECT_NO_WRITE("noise", sb_noise_points(sound, near_by, out, out, 1), SB_ERROR_OVERLAP);
    EXPECT_NO_WRITE("noise", sb_noise_points(sound, near_by, too_far, out, 1), SB_ERROR_POSITION);
}

static void check_samplers(void) {
    enum { COUNT = BUFFER_WORDS - 2 };
    poison_buffers();
    EXPECT_NO_WRITE("normal", sb_random_normal(7, 0, NULL, 1), SB_ERROR_NULL);
    EXPECT_NO_WRITE("permutation", sb_permutation(9, 7, 0, NULL, 1), SB_ERROR_NULL);
    EXPECT_NO_WRITE("permutation", sb_permutation(0, 7, 0, NULL, 0), SB_ERROR_NEEDS);
    EXPECT_NO_WRITE("permutation", sb_permutation(9, 7, 5, target, 5), SB_ERROR_NEEDS);
    bool is_right = sb_random_normal(7, 3, (float *)(void *)source, COUNT) == SB_OK;
    is_right &= sb_permutation(COUNT + 5, 7, 5, target, COUNT) == SB_OK;
    for (uint32_t i = 0; i < COUNT; i++) {
        is_right &= get_float(source + i) == sb_to_normal(stream_word(7, i + 3));
        is_right &= target[i] == sb_permute(i + 5, COUNT + 5, 7);
    }
    is_right &= is_untouched(source, COUNT) && is_untouched(target, COUNT);
    expect(is_right, "samplers", "Gaussians and a shuffle have the bits of one call");
}

/* Rust and Python expect the same table. */
static void check_weights(void) {
    static const float weights[] = {70, 0, 25, 4.5f, 0.5f}, negative[] = {1, -1};
    static const uint32_t expected[] = {
        0xc0000000u, 2, 0x00000000u, 0, 0xffffffffu, 2, 0x39999999u, 0, 0x06666667u, 0,
    };
    sb_uint2 table[5], *out = (sb_uint2 *)(void *)target;
    poison_buffers();
    EXPECT_NO_WRITE("weights", sb_alias_table(negative, out, 2), SB_ERROR_WEIGHT);
    EXPECT_NO_WRITE("weights", sb_alias_table(weights + 1, out, 1), SB_ERROR_NO_WEIGHT);
    EXPECT_NO_WRITE("weights", sb_alias_table(NULL, NULL, 0), SB_ERROR_NO_WEIGHT);
    EXPECT_NO_WRITE("weights", sb_alias_table((float *)(void *)target, out, 2), SB_ERROR_OVERLAP);
    EXPECT_NO_WRITE("weights", sb_weighted_choice(source, NULL, 0, target, 1), SB_ERROR_NO_WEIGHT);
    EXPECT_NO_WRITE("weights", sb_weighted_choice(source, out, 2, target, 1), SB_ERROR_OVERLAP);
    bool is_right = sb_alias_table(weights, table, 5) == SB_OK;
    for (int i = 0; i < 5; i++) {
        is_right &= table[i].x == expected[2 * i] && table[i].y == expected[2 * i + 1];
    }
    is_right &= sb_random_bits(7, 0, source, LONGEST) == SB_OK;
    is_right &= sb_weighted_choice(source, table, 5, target, LONGEST) == SB_OK;
    for (int i = 0; i < LONGEST; i++) {
        is_right &= target[i] == sb_alias_pick(source[i], 5, table[sb_alias_slot(source[i], 5)]);
    }
    expect(is_right, "weights", "the table is the model's, and choices follow it");
}

static void check_texts(void) {
    expect(same_text(sb_version(), SB_VERSION), "sb_version", "is SB_VERSION");
    const uint32_t unknown = SB_ERROR_NO_WEIGHT + 1;
    for (uint32_t a = 0; a < unknown; a++) {
        for (uint32_t b = a + 1; b <= unknown; b++) {
            expect(!same_text(sb_status_text(a), sb_status_text(b)), "sb_status_text", "differs");
        }
    }
    expect(same_text(sb_status_text(unknown), sb_status_text(UINT32_MAX)), "sb_status_text",
           "has one text for every unknown number");
}

static void check_batches(void) {
    uint32_t state = 1, in[MOST_WORDS] = {0};
    for (int k = 0; k < KERNEL_COUNT; k++) {
        do {
            random_inputs(&KERNELS[k], &state, in);
        } while (!meets_needs(k, in));
        if (KERNELS[k].lanes > 0) {
            check_batch(k, in, 1, target, 0);
            check_batch(k, in, 31, target, 0);
            check_batch(k, in, LONGEST, target, 1);
            check_batch_arguments(k, in);
        }
        if (KERNELS[k].flags & HAS_GRID) {
            check_grids(k, in, false);
        }
        if (KERNELS[k].flags & HAS_UNIT_GRID) {
            check_grids(k, in, true);
        }
    }
    check_random();
    check_noise();
    check_padded_noise();
    check_noise_arguments();
    check_samplers();
    check_weights();
    check_texts();
}
