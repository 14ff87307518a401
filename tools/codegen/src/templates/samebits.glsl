// samebits: random numbers that every GPU, CPU and microcontroller agrees on.
// SPDX-License-Identifier: MIT OR Apache-2.0
// @NOTICE@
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

@KERNELS@

#endif // SAMEBITS_GLSL
