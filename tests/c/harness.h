/* What the checks share. Freestanding, so that they also run on firmware and in WebAssembly.
 * Define LIBRARY to test samebits.h; otherwise it is samebits_inline.h. */

#include <stdbool.h>
#include <stddef.h>

#ifdef LIBRARY
#include "samebits.h"
#else
#include "samebits_inline.h"
#endif

/* Each platform defines this. */
static void print(const char *text);

enum { STREAM = 1, EXACT16 = 2, UNPORTABLE = 4, HAS_GRID = 8, HAS_UNIT_GRID = 16 };

struct kernel {
    const char *name;
    const char *inputs; /* A letter for each word: u or f. */
    size_t first;       /* The input at which an element of a batch starts. */
    size_t lanes;       /* The words in that element, or 0 if there is no batch call. */
    size_t outputs;
    int flags;
};

#include "words.h"

#include "kernels.h"

enum { KERNEL_COUNT = sizeof KERNELS / sizeof KERNELS[0] };

/* CUDA puts its own here. */
#ifndef CALL_KERNEL
#define CALL_KERNEL call_kernel
#endif

static int failures;

static void print_word(uint32_t word) {
    char text[] = " 00000000";
    for (int i = 8; i > 0; i--, word >>= 4) {
        text[i] = "0123456789abcdef"[word & 15];
    }
    print(text);
}

static void expect(bool holds, const char *name, const char *claim) {
    if (!holds) {
        failures++;
        print("FAILED ");
        print(name);
        print(": ");
        print(claim);
        print("\n");
    }
}

static bool same_words(const uint32_t *a, const uint32_t *b, size_t count) {
    while (count > 0 && a[count - 1] == b[count - 1]) {
        count--;
    }
    return count == 0;
}

static bool same_text(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++, b++;
    }
    return *a == *b;
}

/* Marsaglia's xorshift, so that inputs owe nothing to the code under test. */
static uint32_t next_word(uint32_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    return *state ^= *state << 5;
}

/* Floats get either sign, and a size from 2^-28 to 2^36 or sometimes 0. An unportable kernel's stay
 * within [0, 1), where none gives NaN. */
static void random_inputs(const struct kernel *kernel, uint32_t *state, uint32_t *in) {
    for (size_t i = 0; kernel->inputs[i]; i++) {
        in[i] = next_word(state);
        if (kernel->inputs[i] == 'f') {
            bool is_unit = kernel->flags & UNPORTABLE;
            in[i] &= is_unit ? 0x03ffffffu : 0x9fffffffu;
            in[i] += (is_unit ? 127u - 8u : 127u - 28u) << 23;
            in[i] &= in[i] % 16 == 0 ? 0x80000000u : 0xffffffffu;
        }
    }
}

/* A word of the bulk stream, by its definition. */
static uint32_t stream_word(uint64_t seed, uint64_t index) {
    sb_uint4 counter = {(uint32_t)(index >> 2), (uint32_t)(index >> 34), 0, 0};
    sb_uint2 key = {(uint32_t)seed, (uint32_t)(seed >> 32)};
    uint32_t block[4];
    put_uint4(block, sb_philox4x32(counter, key));
    return block[index % 4];
}
