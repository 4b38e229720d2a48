/* A colour as one vector, and arithmetic that gives the same bits on every
 * processor.
 */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

/* Aligned as floats are, so that it can point into any caller's pixels.  A vector aliases its
 * elements already, and with may_alias GCC 14 fails on Arm. */
typedef float DkRgba __attribute__ ((vector_size (16), aligned (4)));
typedef gint32 DkRgbaBits __attribute__ ((vector_size (16), aligned (4)));

enum
{
  DK_ALPHA = 3,
};

#define DK_TRANSPARENT ((DkRgba) { 0, 0, 0, 0 })

static inline DkRgba
dk_rgba_splat (float value)
{
  return (DkRgba) { value, value, value, value };
}

/* @condition is a vector comparison. */
static inline DkRgba
dk_rgba_select (DkRgbaBits condition, DkRgba yes, DkRgba no)
{
  return (DkRgba) ((condition & (DkRgbaBits) yes) | (~condition & (DkRgbaBits) no));
}

static inline DkRgba
dk_rgba_min (DkRgba a, DkRgba b)
{
#ifdef __SSE2__
  return __builtin_ia32_minps (a, b);
#else
  return dk_rgba_select (a < b, a, b);
#endif
}

static inline DkRgba
dk_rgba_max (DkRgba a, DkRgba b)
{
#ifdef __SSE2__
  return __builtin_ia32_maxps (a, b);
#else
  return dk_rgba_select (a > b, a, b);
#endif
}

static inline DkRgba
dk_rgba_sqrt (DkRgba a)
{
#ifdef __SSE2__
  return __builtin_ia32_sqrtps (a);
#else
  return (DkRgba) { sqrtf (a[0]), sqrtf (a[1]), sqrtf (a[2]), sqrtf (a[3]) };
#endif
}

/* One bit for each lane in which @condition holds. */
static inline unsigned
dk_rgba_lanes (DkRgbaBits condition)
{
#ifdef __SSE2__
  return (unsigned) __builtin_ia32_movmskps ((DkRgba) condition);
#else
  DkRgbaBits bits = condition & (DkRgbaBits) { 1, 2, 4, 8 };

  return (unsigned) (bits[0] + bits[1] + bits[2] + bits[3]);
#endif
}

static inline bool
dk_rgba_equal (DkRgba a, DkRgba b)
{
  return dk_rgba_lanes (a != b) == 0;
}

static inline DkRgba
dk_rgba_with_alpha (DkRgba color, float alpha)
{
  color[DK_ALPHA] = alpha;
  return color;
}

static inline DkRgba
dk_rgba_premultiply (DkRgba straight)
{
  return dk_rgba_with_alpha (straight * straight[DK_ALPHA], straight[DK_ALPHA]);
}

static inline DkRgba
dk_rgba_unpremultiply (DkRgba color)
{
  float alpha = color[DK_ALPHA];

  return alpha > 0 ? dk_rgba_with_alpha (color / alpha, alpha) : DK_TRANSPARENT;
}

/* Holds alpha from 0 to 1, and each colour from 0 to alpha.  NaN becomes 0. */
static inline DkRgba
dk_rgba_clamp_premultiplied (DkRgba color)
{
  color = dk_rgba_min (dk_rgba_max (color, DK_TRANSPARENT), dk_rgba_splat (1));
  return dk_rgba_min (color, dk_rgba_splat (color[DK_ALPHA]));
}

static inline DkRgba
dk_rgba_over (DkRgba front, DkRgba back)
{
  return front + back * (1 - front[DK_ALPHA]);
}

static inline DkRgba
dk_rgba_mix (DkRgba from, DkRgba to, float amount)
{
  return from + (to - from) * amount;
}

/* The weights of four values in a row, at @t between the middle two. */
static inline DkRgba
dk_rgba_catmull_rom (float t)
{
  return (((DkRgba) { -0.5F, 1.5F, -1.5F, 0.5F } * t + (DkRgba) { 1, -2.5F, 2, -0.5F }) * t
          + (DkRgba) { -0.5F, 0, 0.5F, 0 })
           * t
         + (DkRgba) { 0, 1, 0, 0 };
}
