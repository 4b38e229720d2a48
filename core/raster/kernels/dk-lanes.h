/* For the files that are compiled once for each instruction set.  No sum runs
 * across lanes, and nothing is fused or reordered, so the width of the vectors
 * cannot change a result.
 */
#pragma once

#include "raster/kernels/dk-kernels.h"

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

/* @condition is a vector comparison. */
static inline DkFloats
dk_lanes_select (DkIntegers condition, DkFloats yes, DkFloats no)
{
#ifdef DK_KERNELS_AVX2
  return _mm256_blendv_ps (no, yes, (DkFloats) condition);
#else
  return dk_rgba_select (condition, yes, no);
#endif
}

static inline DkFloats
dk_lanes_sqrt (DkFloats value)
{
#ifdef DK_KERNELS_AVX2
  return _mm256_sqrt_ps (value);
#else
  return dk_rgba_sqrt (value);
#endif
}

/* Swaps rows and columns in each square of four lanes of four vectors. */
static inline void
dk_lanes_transpose (const DkFloats *rows, DkFloats *columns)
{
  DkFloats low[] = { dk_lanes_interleave (rows[0], rows[2], 0),
                     dk_lanes_interleave (rows[1], rows[3], 0) };
  DkFloats high[] = { dk_lanes_interleave (rows[0], rows[2], 2),
                      dk_lanes_interleave (rows[1], rows[3], 2) };

  columns[0] = dk_lanes_interleave (low[0], low[1], 0);
  columns[1] = dk_lanes_interleave (low[0], low[1], 2);
  columns[2] = dk_lanes_interleave (high[0], high[1], 0);
  columns[3] = dk_lanes_interleave (high[0], high[1], 2);
}

/* Turns a vector's worth of @pixels into one vector for each channel. */
static inline void
dk_lanes_from_pixels (const DkRgba *pixels, DkFloats *channels)
{
  DkFloats rows[] = { dk_lanes_gather_pixels (pixels), dk_lanes_gather_pixels (pixels + 1),
                      dk_lanes_gather_pixels (pixels + 2), dk_lanes_gather_pixels (pixels + 3) };

  dk_lanes_transpose (rows, channels);
}

static inline void
dk_lanes_to_pixels (const DkFloats *channels, DkRgba *pixels)
{
  DkFloats rows[4];

  dk_lanes_transpose (channels, rows);
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    {
      pixels[i] = __builtin_shufflevector (rows[i], rows[i], 0, 1, 2, 3);
#ifdef DK_KERNELS_AVX2
      pixels[i + 4] = __builtin_shufflevector (rows[i], rows[i], 4, 5, 6, 7);
#endif
    }
}

static inline void
dk_lanes_add_to_pixels (const DkFloats *channels, DkRgba *pixels)
{
  DkFloats rows[4];

  dk_lanes_transpose (channels, rows);
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    {
      pixels[i] += __builtin_shufflevector (rows[i], rows[i], 0, 1, 2, 3);
#ifdef DK_KERNELS_AVX2
      pixels[i + 4] += __builtin_shufflevector (rows[i], rows[i], 4, 5, 6, 7);
#endif
    }
}
