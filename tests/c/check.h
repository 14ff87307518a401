/* The whole test of one tier: a platform defines `print` and calls `check_everything`.
 *
 * A few vectors can miss a fused multiply, so it also prints a digest of each kernel over many
 * inputs, for the suite to compare between builds. */

#include "harness.h"
#ifdef LIBRARY
#include "check_batches.h"
#endif

enum { DIGEST_SAMPLES = 2000, LONGEST_FIELD = 32 };

/* Moves the next field of the line into `field`. False at the line's end. */
static bool take_field(const char **line, char *field) {
    size_t length = 0;
    while (**line == ' ') {
        ++*line;
    }
    while (**line > ' ' && length < LONGEST_FIELD - 1) {
        field[length++] = *(*line)++;
    }
    field[length] = '\0';
    return length > 0;
}

/* Reads hex words up to the arrow or the line's end, and counts them. */
static size_t take_words(const char **line, uint32_t *words) {
    char field[LONGEST_FIELD];
    size_t count = 0;
    for (; take_field(line, field) && field[0] != '-' && count < MOST_WORDS; count++) {
        for (const char *digit = field; *digit; digit++) {
            words[count] = words[count] << 4 | (uint32_t)(*digit - (*digit < 'a' ? '0' : 'a' - 10));
        }
    }
    return count;
}

static void check_stream_vector(const uint32_t *in, uint32_t expected) {
    uint64_t seed = (uint64_t)in[1] << 32 | in[0], index = (uint64_t)in[3] << 32 | in[2];
    expect(stream_word(seed, index) == expected, "random_bits", "a vector, through philox4x32");
#ifdef LIBRARY
    bool is_right = sb_random_bits(seed, index, target, LONGEST) == SB_OK && target[0] == expected;
    expect(is_right, "random_bits", "a vector");
#endif
}

static void check_vector(const char *line, bool *has_vector) {
    char name[LONGEST_FIELD];
    uint32_t in[MOST_WORDS] = {0}, expected[MOST_WORDS] = {0}, out[MOST_WORDS] = {0};
    take_field(&line, name);
    size_t inputs = take_words(&line, in), outputs = take_words(&line, expected);
    if (same_text(name, "random_bits")) {
        check_stream_vector(in, expected[0]);
        return;
    }
    for (int k = 0; k < KERNEL_COUNT; k++) {
        if (same_text(name, KERNELS[k].name)) {
            has_vector[k] = true;
            CALL_KERNEL(k, in, out);
            bool is_right = outputs == KERNELS[k].outputs && same_words(out, expected, outputs);
            expect(is_right, name, "a vector, whose inputs follow");
            for (size_t i = 0; !is_right && i < inputs; i++) {
                print_word(in[i]);
                print(i + 1 < inputs ? "" : "\n");
            }
#ifdef LIBRARY
            if (KERNELS[k].lanes > 0) {
                check_batch(k, in, 67, target, 0);
            }
#endif
            return;
        }
    }
    expect(false, name, "a vector names a kernel");
}

static void check_vectors(const char *text) {
    bool has_vector[KERNEL_COUNT] = {false};
    for (bool starts_line = true; *text; starts_line = *text++ == '\n') {
        if (starts_line && *text > ' ' && *text != '#') {
            check_vector(text, has_vector);
        }
    }
    for (int k = 0; k < KERNEL_COUNT; k++) {
        expect(has_vector[k] || KERNELS[k].flags & UNPORTABLE, KERNELS[k].name, "has vectors");
    }
}

static void print_digest(int k) {
    uint32_t state = 1, digest = 0, in[MOST_WORDS] = {0}, out[MOST_WORDS] = {0};
    for (int sample = 0; sample < DIGEST_SAMPLES; sample++) {
        random_inputs(&KERNELS[k], &state, in);
        CALL_KERNEL(k, in, out);
        for (size_t i = 0; i < KERNELS[k].outputs; i++) {
            digest = (digest ^ digest >> 15 ^ out[i]) * 0x2c1b3c6du;
        }
    }
    print(KERNELS[k].name);
    print_word(digest);
    print(KERNELS[k].flags & UNPORTABLE ? " unportable\n" : "\n");
}

/* Takes the text of tests/vectors.txt, and gives an exit code. */
static int check_everything(const char *vectors) {
    check_vectors(vectors);
    expect(sb_text_seed("\xc3\x8e" "le \xe5\xb3\xb6", 8) == 0xbe2a43bdu, "text_seed", "beyond ASCII");
    expect(sb_text_seed(NULL, 0) == 0x811c9dc5u, "text_seed", "of nothing");
#ifdef LIBRARY
    check_batches();
#endif
    for (int k = 0; k < KERNEL_COUNT; k++) {
        print_digest(k);
    }
    return failures > 0;
}
