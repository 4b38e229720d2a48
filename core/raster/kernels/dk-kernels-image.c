/* Resampling and blurring. */
#include "raster/kernels/dk-kernel-variants.h"
#include "raster/kernels/dk-kernels.h"

/* Two pixels side by side. */
typedef float Pair __attribute__ ((vector_size (32), aligned (4)));

typedef guint16 Shorts __attribute__ ((vector_size (2 * DK_LANES), aligned (2)));
typedef guint32 Words __attribute__ ((vector_size (4 * DK_LANES), aligned (4)));

#define GET_PAIR(pixel) (*(const Pair *) (pixel))
#define GET_LEFT(pair) __builtin_shufflevector (pair, pair, 0, 1, 2, 3)
#define GET_RIGHT(pair) __builtin_shufflevector (pair, pair, 4, 5, 6, 7)

/* The part of a fixed-point number below 1. */
static inline float
get_fraction (gint64 fixed)
{
  return (float) (int) ((guint32) fixed >> 8) * 0x1p-24F;
}

static inline const DkRgba *
find_pixel (const DkWalk *walk, gint64 x, gint64 y)
{
  return walk->pixels + (y >> 32) * walk->stride + (x >> 32);
}

static inline DkRgba
read_bilinear (const DkWalk *walk, gint64 x, gint64 y)
{
  const DkRgba *corner = find_pixel (walk, x, y);
  Pair upper = GET_PAIR (corner);
  Pair mixed = upper + (GET_PAIR (corner + walk->stride) - upper) * get_fraction (y);

  return dk_rgba_mix (GET_LEFT (mixed), GET_RIGHT (mixed), get_fraction (x));
}

void
DK_VARIANT (dk_add_bilinear) (const DkWalk *line, int count, float weight, DkRgba *sums)
{
  DkWalk walk = *line;

  for (int i = 0; i < count; i++, walk.x += walk.step_x, walk.y += walk.step_y)
    sums[i] += read_bilinear (&walk, walk.x, walk.y) * weight;
}

void
DK_VARIANT (dk_read_cubic) (const DkWalk *line, int count, DkRgba *colors)
{
  DkWalk walk = *line;

  for (int i = 0; i < count; i++, walk.x += walk.step_x, walk.y += walk.step_y)
    {
      const DkRgba *row = find_pixel (&walk, walk.x, walk.y) - walk.stride - 1;
      DkRgba across = dk_rgba_catmull_rom (get_fraction (walk.x));
      DkRgba down = dk_rgba_catmull_rom (get_fraction (walk.y));
      Pair left = GET_PAIR (row) * down[0];
      Pair right = GET_PAIR (row + 2) * down[0];

#pragma GCC unroll 3
      for (int k = 1; k < 4; k++)
        {
          left += GET_PAIR (row + k * walk.stride) * down[k];
          right += GET_PAIR (row + k * walk.stride + 2) * down[k];
        }

      Pair sums = left * __builtin_shufflevector (across, across, 0, 0, 0, 0, 1, 1, 1, 1)
                  + right * __builtin_shufflevector (across, across, 2, 2, 2, 2, 3, 3, 3, 3);
      DkRgba sum = dk_rgba_max (GET_LEFT (sums) + GET_RIGHT (sums), DK_TRANSPARENT);

      colors[i] = sum[DK_ALPHA] > 1.001F ? sum / sum[DK_ALPHA]
                                         : dk_rgba_with_alpha (sum, MIN (sum[DK_ALPHA], 1.0F));
    }
}

static inline DkIntegers
get_means (DkIntegers sums, float share)
{
  return __builtin_convertvector (__builtin_convertvector (sums, DkFloats) * share + 0.5F,
                                  DkIntegers);
}

void
DK_VARIANT (dk_blur_row) (const DkBoxBlur *blur, const guint16 *from, guint16 *to, guint16 *oldest)
{
  int size = 2 * blur->radius + 1;
  float share = 1 / (float) size;
  guint32 *totals = blur->totals;
  guint32 total = 0;

#pragma GCC unroll 8
  for (int x = 0; x < blur->width + size - 1; x++)
    totals[x + 1] = total += from[x];

  /* The lanes past the row's end would otherwise take stale totals, and overflow their sums. */
  for (int x = blur->width + size; x < blur->width + size + DK_LANES - 1; x++)
    totals[x] = total;

  for (int x = 0; x < blur->width; x += DK_LANES)
    {
      DkIntegers means =
        get_means ((DkIntegers) (*(Words *) (totals + x + size) - *(Words *) (totals + x)), share);
      DkIntegers *sums = (DkIntegers *) (blur->sums + x);

      *(Shorts *) (to + x) = __builtin_convertvector (means, Shorts);
      *sums += means;
      if (oldest == NULL)
        continue;

      DkIntegers leaving = __builtin_convertvector (*(Shorts *) (oldest + x), DkIntegers);

      *(Shorts *) (oldest + x) = __builtin_convertvector (get_means (*sums, share), Shorts);
      *sums -= leaving;
    }
}
