/* Stacks of smooth gradients and flat colours, shaded a vector of pixels at a time.  Each step goes
 * over a whole row, since one long chain of steps for each vector would keep the processor waiting.
 */
#include "raster/kernels/dk-kernel-variants.h"
#include "raster/kernels/dk-kernels.h"

enum
{
  N_VECTORS = DK_TILE / DK_LANES,
};

/* For each vector of a row's pixels, one vector for each channel. */
typedef DkFloats Row[N_VECTORS][4];

static const float columns[DK_MOST_LANES] = { 0, 1, 2, 3, 4, 5, 6, 7 };

static inline DkFloats
splat (float value)
{
  return value - (DkFloats) { 0 };
}

static inline DkFloats
absolute (DkFloats value)
{
  return (DkFloats) ((DkIntegers) value & G_MAXINT32);
}

static inline DkFloats
round_down (DkFloats value)
{
  DkFloats whole = __builtin_convertvector (__builtin_convertvector (value, DkIntegers), DkFloats);

  return dk_lanes_select (whole > value, whole - 1, whole);
}

static inline DkFloats
find_offsets (const DkRamp *ramp, DkFloats x, float y)
{
  DkFloats offsets = (ramp->start[0] + y * ramp->down[0]) + x * ramp->across[0];

  if (ramp->paint->kind == DK_PAINT_RADIAL)
    {
      DkFloats beside = (ramp->start[1] + y * ramp->down[1]) + x * ramp->across[1];

      offsets = dk_lanes_sqrt (offsets * offsets + beside * beside);
    }
  if (ramp->paint->wrap == DK_WRAP_REPEAT)
    return offsets - round_down (offsets);
  if (ramp->paint->wrap == DK_WRAP_MIRROR)
    return absolute (offsets - 2 * round_down (offsets / 2 + 0.5F));
  return offsets;
}

/* The straight colours of a @stretch, whose ends go on beyond it. */
static inline __attribute__ ((always_inline)) void
shade_stretch (const DkStretch *stretch, DkFloats offsets, DkFloats *channels)
{
  DkFloats shares = dk_lanes_clamp ((offsets - stretch->offset) * stretch->steepness, 0, 1);

#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    channels[i] = stretch->color[i] + stretch->change[i] * shares;
}

static inline __attribute__ ((always_inline)) void
shade_gradient (const DkPaint *paint, DkFloats offsets, DkFloats *channels)
{
  const DkStretch *stretch = dk_paint_get_stretches (paint);
  const DkStretch *end = stretch + paint->n_stops - 1;

  /* All lanes start from the last stretch that all have reached, and each takes those that it has.
   */
  for (int count = paint->n_stops - 1; count > 1; count -= count / 2)
    if (dk_lanes_get_bits (offsets < stretch[count / 2].offset) == 0)
      stretch += count / 2;
  shade_stretch (stretch, offsets, channels);
  while (++stretch < end)
    {
      DkIntegers has_reached = offsets >= stretch->offset;
      DkFloats later[4];

      if (dk_lanes_get_bits (has_reached) == 0)
        break;
      shade_stretch (stretch, offsets, later);
#pragma GCC unroll 4
      for (int i = 0; i < 4; i++)
        channels[i] = dk_lanes_select (has_reached, later[i], channels[i]);
    }
}

/* The sRGB curve up to 1, within 5e-7: the power 2.4 is a square times a polynomial in the root. */
static inline DkFloats
decode (DkFloats encoded)
{
  DkFloats base = 1 + (encoded - 1) * (1 / 1.055F);
  DkFloats t = dk_lanes_sqrt (base) - 1;
  DkFloats square = t * t;
  DkFloats high = (0.018062633F - 0.074235514F * t) - square * (0.095435486F + 0.088757037F * t);
  DkFloats curved = base * base * (1 + t * ((0.79994888F - 0.081494321F * t) + square * high));

  return dk_lanes_select (encoded > 0.04045F, curved, encoded * (1 / 12.92F));
}

/* Puts @ramp behind the vectors of @seen that have a bit in @wanted. */
static inline void
put_behind (const DkRamp *ramp, float y, unsigned wanted, Row seen)
{
  for (; wanted != 0; wanted &= wanted - 1)
    {
      int index = __builtin_ctz (wanted);
      DkFloats x = *(const DkFloats *) columns + (float) (index * DK_LANES);
      DkFloats weight = 1 - seen[index][DK_ALPHA];
      DkFloats layer[] = { splat (ramp->color[0]), splat (ramp->color[1]), splat (ramp->color[2]),
                           splat (ramp->color[DK_ALPHA]) };

      if (ramp->paint != NULL)
        {
          shade_gradient (ramp->paint, find_offsets (ramp, x, y), layer);
          weight *= layer[DK_ALPHA];
          layer[DK_ALPHA] = splat (1);
        }
#pragma GCC unroll 4
      for (int i = 0; i < 4; i++)
        seen[index][i] += layer[i] * weight;
    }
}

static inline void
unpremultiply (DkFloats *channels)
{
  if (dk_lanes_get_bits (channels[DK_ALPHA] != 1) == 0)
    return;

  DkFloats gain = 1 / dk_lanes_clamp (channels[DK_ALPHA], FLT_MIN, 1);

#pragma GCC unroll 3
  for (int i = 0; i < DK_ALPHA; i++)
    channels[i] *= gain;
}

/* The stack's coverage is the @channel of @shares. */
static inline void
add_stack (DkRampStack stack, float y, Row shares, int channel, DkRgba *pixels)
{
  unsigned wanted = 0;
  Row seen;

  for (int index = 0; index < N_VECTORS; index++)
    wanted |= (unsigned) (dk_lanes_get_bits (shares[index][channel] != 0) != 0) << index;
  for (unsigned bits = wanted; bits != 0; bits &= bits - 1)
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
      seen[__builtin_ctz (bits)][i] = splat (0);
  for (int i = 0; i < stack.count; i++)
    put_behind (&stack.ramps[i], y, wanted, seen);
  for (unsigned bits = wanted; bits != 0; bits &= bits - 1)
    unpremultiply (seen[__builtin_ctz (bits)]);

  for (; wanted != 0; wanted &= wanted - 1)
    {
      gssize index = __builtin_ctz (wanted);
      const DkFloats *straight = seen[index];
      DkFloats alpha = straight[DK_ALPHA] * shares[index][channel];
      DkFloats light[] = { decode (straight[0]) * alpha, decode (straight[1]) * alpha,
                           decode (straight[2]) * alpha, alpha };

      dk_lanes_add_to_pixels (light, pixels + index * DK_LANES);
    }
}

void
DK_VARIANT (dk_add_ramps) (const DkRampStack *stacks,
                           int row,
                           const DkRgba *coverage,
                           DkRgba *pixels)
{
  Row shares;

  for (gssize index = 0; index < N_VECTORS; index++)
    {
      DkFloats channels[4];

      dk_lanes_from_pixels (coverage + index * DK_LANES, channels);
#pragma GCC unroll 4
      for (int i = 0; i < 4; i++)
        shares[index][i] =
          (DkFloats) ((absolute (channels[i]) > DK_UNCOVERED) & (DkIntegers) channels[i]);
    }
  for (int i = 0; i < 4; i++)
    if (stacks[i].count > 0)
      add_stack (stacks[i], (float) row, shares, i, pixels);
}
