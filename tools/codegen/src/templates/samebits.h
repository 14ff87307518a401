// samebits: random numbers that every GPU, CPU and microcontroller agrees on.
// SPDX-License-Identifier: MIT OR Apache-2.0
// @NOTICE@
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

@VERSION@

@DECLARATIONS@

#endif // SAMEBITS_H
