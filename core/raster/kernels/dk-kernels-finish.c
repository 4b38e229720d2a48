/* From a plane's differences to pixels, and on to the caller's format. */
#include "raster/kernels/dk-kernel-variants.h"
#include "raster/kernels/dk-kernels.h"

/* Running sums of a few hundred floats leave about this much behind. */
#define RESIDUE 3e-6F

enum
{
  BATCH = 64, /* whole vectors */
  FEW_COLUMNS = 20,
};

/* Returns @sum after adding @count @cells; @pixels get each step. */
static inline DkRgba
add_up (const DkRgba *cells, int count, DkRgba sum, DkRgba *pixels)
{
#pragma GCC unroll 8
  for (int i = 0; i < count; i++)
    {
      sum += cells[i];
      pixels[i] = sum;
    }
  return sum;
}

static inline void
fill_block (DkRgba *pixels, DkRgba color)
{
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    ((DkFloats *) pixels)[i] = dk_lanes_repeat_pixel (color);
}

/* Under the box filter most blocks of a row have no edge, and only repeat the sum. */
static inline void
integrate_blocks (DkRgba *cells, guint64 touched, DkRgba *pixels)
{
  DkRgba sum = DK_TRANSPARENT;

  for (int i = 0; i < DK_TILE; i += DK_LANES, touched >>= DK_LANES)
    {
      if ((touched & ((1 << DK_LANES) - 1)) == 0)
        fill_block (pixels + i, sum);
      else
        {
          sum = add_up (cells + i, DK_LANES, sum, pixels + i);
          fill_block (cells + i, DK_TRANSPARENT);
        }
    }
  cells[DK_TILE] = DK_TRANSPARENT;
  cells[DK_TILE + 1] = DK_TRANSPARENT;
}

void
DK_VARIANT (dk_integrate) (const DkPlane *plane, int row, DkRgba *pixels)
{
  DkRgba *cells = plane->cells + (gssize) row * plane->stride;
  int margin = 2 * plane->filter->reach;

  if (margin == 0)
    integrate_blocks (cells, plane->touched[row], pixels);
  else
    {
      add_up (cells + margin, DK_TILE, add_up (cells, margin, DK_TRANSPARENT, pixels), pixels);
      memset (cells, 0, (gsize) plane->stride * sizeof (DkRgba));
    }
  plane->touched[row] = 0;
}

static inline DkRgba
finish (DkRgba pixel, DkLightCurve curve, float ceiling)
{
  float alpha = pixel[DK_ALPHA];

  if (!(alpha >= RESIDUE))
    return DK_TRANSPARENT;
  if (alpha > 1 - RESIDUE && alpha != 1)
    {
      pixel /= alpha;
      alpha = 1;
    }
  pixel = dk_rgba_min (dk_rgba_max (pixel, DK_TRANSPARENT), dk_rgba_splat (alpha * ceiling));
  return dk_light_to_linear (curve, pixel);
}

void
DK_VARIANT (dk_finish_floats) (const DkRgba *pixels,
                               int count,
                               DkLightCurve curve,
                               float ceiling,
                               DkRgba *result)
{
  DkRgba previous = DK_TRANSPARENT;
  DkRgba finished = DK_TRANSPARENT;

  for (int i = 0; i < count; i++)
    {
      if (!dk_rgba_equal (pixels[i], previous))
        {
          previous = pixels[i];
          finished = finish (previous, curve, ceiling);
        }
      result[i] = finished;
    }
}

/* What finish() and rounding would give, for a vector's worth of linear pixels.
 * Returns the last one's bytes.
 */
static inline __attribute__ ((always_inline)) gint32
encode_block (const DkRgba *pixels, const DkByteTable *table, guint8 *result)
{
  DkFloats channels[4];
  gint32 codes[4][DK_LANES];
  guint32 bytes = 0;

  dk_lanes_from_pixels (pixels, channels);

  DkIntegers seen = channels[DK_ALPHA] >= RESIDUE;
  DkFloats gain =
    (DkFloats) (seen & (DkIntegers) (1 / dk_lanes_clamp (channels[DK_ALPHA], RESIDUE, FLT_MAX)));

  *(DkIntegers *) codes[DK_ALPHA] =
    __builtin_convertvector (dk_lanes_clamp (channels[DK_ALPHA], 0, 1) * 255 + 0.5F, DkIntegers);
#pragma GCC unroll 3
  for (int i = 0; i < DK_ALPHA; i++)
    *(DkIntegers *) codes[i] =
      ((DkIntegers) dk_lanes_clamp (channels[i] * gain, 0x1p-13F, 1) >> DK_BYTE_TABLE_SHIFT)
      - DK_BYTE_TABLE_FIRST;

  /* Gather instructions are slower than this on many processors. */
#pragma GCC unroll 8
  for (gssize i = 0; i < DK_LANES; i++)
    {
      bytes = GUINT32_TO_LE (table->bytes[codes[0][i]] | (guint32) table->bytes[codes[1][i]] << 8
                             | (guint32) table->bytes[codes[2][i]] << 16
                             | (guint32) codes[DK_ALPHA][i] << 24);

      memcpy (result + 4 * i, &bytes, 4);
    }
  return (gint32) bytes;
}

static inline bool
is_one_color (const DkRgba *pixels, DkRgba color)
{
  const DkFloats *vectors = (const DkFloats *) pixels;
  DkFloats repeated = dk_lanes_repeat_pixel (color);

  return dk_lanes_get_bits ((vectors[0] != repeated) | (vectors[1] != repeated)
                            | (vectors[2] != repeated) | (vectors[3] != repeated))
         == 0;
}

static inline void
repeat_bytes (gint32 bytes, guint8 *result)
{
  DkIntegers block = (DkIntegers) { 0 } + bytes;

  memcpy (result, &block, sizeof block);
}

static void
encode_blocks (const DkRgba *pixels, int count, const DkByteTable *table, guint8 *result)
{
  DkRgba previous = DK_TRANSPARENT;
  gint32 previous_bytes = 0;

  for (gssize i = 0; i < count; i += DK_LANES)
    {
      if (is_one_color (pixels + i, previous))
        repeat_bytes (previous_bytes, result + 4 * i);
      else
        previous_bytes = encode_block (pixels + i, table, result + 4 * i);
      previous = pixels[i + DK_LANES - 1];
    }
}

void
DK_VARIANT (dk_finish_bytes) (const DkRgba *pixels,
                              int count,
                              DkLightCurve curve,
                              const DkByteTable *table,
                              guint8 *result)
{
  bool linear = curve.space == DK_LIGHT_LINEAR;
  int direct = linear ? count - count % DK_LANES : 0;

  encode_blocks (pixels, direct, table, result);
  for (gssize i = direct; i < count; i += BATCH)
    {
      int length = (int) MIN (count - i, BATCH);
      DkRgba batch[BATCH] = { 0 };
      guint8 bytes[4 * BATCH];

      if (linear)
        memcpy (batch, pixels + i, (gsize) length * sizeof (DkRgba));
      else
        DK_VARIANT (dk_finish_floats) (pixels + i, length, curve, 1, batch);
      encode_blocks (batch, length, table, bytes);
      memcpy (result + 4 * i, bytes, 4 * (gsize) length);
    }
}

/* The same as encode_block() gives. */
static inline gint32
encode_pixel (DkRgba pixel, const DkByteTable *table)
{
  float alpha = pixel[DK_ALPHA];
  DkRgba straight = pixel * (alpha >= RESIDUE ? 1 / alpha : 0);
  DkRgbaBits codes =
    ((DkRgbaBits) dk_rgba_min (dk_rgba_max (straight, dk_rgba_splat (0x1p-13F)), dk_rgba_splat (1))
     >> DK_BYTE_TABLE_SHIFT)
    - DK_BYTE_TABLE_FIRST;
  float level = dk_rgba_min (dk_rgba_max (pixel, DK_TRANSPARENT), dk_rgba_splat (1))[DK_ALPHA];

  return (gint32) GUINT32_TO_LE (table->bytes[codes[0]] | (guint32) table->bytes[codes[1]] << 8
                                 | (guint32) table->bytes[codes[2]] << 16
                                 | (guint32) (int) (level * 255 + 0.5F) << 24);
}

/* Each pixel that differs from the one before it is repeated up to the next such. */
static inline void
integrate_sparse_row (DkRgba *cells, guint64 touched, const DkByteTable *table, guint8 *result)
{
  guint8 row[4 * (DK_TILE + 2 * DK_LANES)];
  DkRgba sum = DK_TRANSPARENT;

  for (touched |= 1; touched != 0;)
    {
      gssize x = __builtin_ctzll (touched);

      touched &= touched - 1;
      sum += cells[x];
      cells[x] = DK_TRANSPARENT;

      gint32 bytes = encode_pixel (sum, table);

      for (gssize end = touched != 0 ? __builtin_ctzll (touched) : DK_TILE; x < end;
           x += (gssize) 2 * DK_LANES)
        {
          repeat_bytes (bytes, row + 4 * x);
          repeat_bytes (bytes, row + 4 * (x + DK_LANES));
        }
    }
  memcpy (result, row, (gsize) 4 * DK_TILE);
  cells[DK_TILE] = DK_TRANSPARENT;
  cells[DK_TILE + 1] = DK_TRANSPARENT;
}

/* Most of a row has no edge, and then costs one test and one store for each block. */
void
DK_VARIANT (dk_integrate_bytes) (const DkPlane *plane,
                                 int row,
                                 const DkByteTable *table,
                                 guint8 *result)
{
  DkRgba *cells = plane->cells + (gssize) row * plane->stride;
  int margin = 2 * plane->filter->reach;
  guint64 touched = plane->touched[row];

  plane->touched[row] = 0;
  if (margin == 0 && __builtin_popcountll (touched) <= FEW_COLUMNS)
    {
      integrate_sparse_row (cells, touched, table, result);
      return;
    }

  DkRgba pixels[MAX (DK_LANES, DK_FILTER_TAPS)];
  DkRgba sum = add_up (cells, margin, DK_TRANSPARENT, pixels);
  gint32 previous_bytes = 0;

  for (gssize i = 0; i < DK_TILE; i += DK_LANES)
    {
      DkRgba *block = cells + margin + i;

      if (i > 0 && is_one_color (block, DK_TRANSPARENT))
        {
          repeat_bytes (previous_bytes, result + 4 * i);
          continue;
        }
      sum = add_up (block, DK_LANES, sum, pixels);
      fill_block (block, DK_TRANSPARENT);
      previous_bytes = encode_block (pixels, table, result + 4 * i);
    }
  for (int i = 0; i < margin + 2; i++)
    {
      cells[i] = DK_TRANSPARENT;
      cells[margin + DK_TILE + i] = DK_TRANSPARENT;
    }
}
