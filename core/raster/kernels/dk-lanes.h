/* For the files that are compiled once for each instruction set.  No sum runs
 * across lanes, and nothing is fused or reordered, so the width of the vectors
 * cannot change a result.
 */
#pragma once

#include "base/dk-rgba.h"

#ifdef DK_KERNELS_AVX2
#include <immintrin.h>
#define DK_VARIANT(name) name##_avx2
#define DK_VARIANT_NAME "avx2"
#define DK_LANES 8
#else
#define DK_VARIANT(name) name##_portable
#define DK_VARIANT_NAME "portable"
#define DK_LANES 4
#endif

typedef float DkFloats __attribute__ ((vector_size (4 * DK_LANES), aligned (4)));
typedef gint32 DkIntegers __attribute__ ((vector_size (4 * DK_LANES), aligned (4)));

/* Gathering and interleaving work on each group of four lanes by itself. */
#ifdef DK_KERNELS_AVX2
#define dk_lanes_get_bits(condition) ((guint64) _mm256_movemask_ps ((DkFloats) (condition)))
#define dk_lanes_repeat_pixel(pixel) __builtin_shufflevector (pixel, pixel, 0, 1, 2, 3, 0, 1, 2, 3)
#define dk_lanes_gather_pixels(pixels)                                                             \
  __builtin_shufflevector ((pixels)[0], (pixels)[4], 0, 1, 2, 3, 4, 5, 6, 7)
#define dk_lanes_interleave(a, b, i)                                                               \
  __builtin_shufflevector (a, b, i, (i) + 8, (i) + 1, (i) + 9, (i) + 4, (i) + 12, (i) + 5, (i) + 13)
#else
#define dk_lanes_get_bits(condition) ((guint64) dk_rgba_lanes (condition))
#define dk_lanes_repeat_pixel(pixel) (pixel)
#define dk_lanes_gather_pixels(pixels) ((pixels)[0])
#define dk_lanes_interleave(a, b, i) __builtin_shufflevector (a, b, i, (i) + 4, (i) + 1, (i) + 5)
#endif

/* A lane that is no number gives @least. */
static inline DkFloats
dk_lanes_clamp (DkFloats value, float least, float most)
{
  DkFloats floor = (DkFloats) { 0 } + least;
  DkFloats ceiling = (DkFloats) { 0 } + most;

#ifdef DK_KERNELS_AVX2
  return _mm256_min_ps (_mm256_max_ps (value, floor), ceiling);
#else
  return dk_rgba_min (dk_rgba_max (value, floor), ceiling);
#endif
}

__typeof__ (*dk_kernels_portable.accumulate_wide) DK_VARIANT (dk_accumulate_wide);
__typeof__ (*dk_kernels_portable.integrate) DK_VARIANT (dk_integrate);
__typeof__ (*dk_kernels_portable.integrate_bytes) DK_VARIANT (dk_integrate_bytes);
__typeof__ (*dk_kernels_portable.finish_floats) DK_VARIANT (dk_finish_floats);
__typeof__ (*dk_kernels_portable.finish_bytes) DK_VARIANT (dk_finish_bytes);
__typeof__ (*dk_kernels_portable.add_bilinear) DK_VARIANT (dk_add_bilinear);
__typeof__ (*dk_kernels_portable.read_cubic) DK_VARIANT (dk_read_cubic);
__typeof__ (*dk_kernels_portable.blur_row) DK_VARIANT (dk_blur_row);
