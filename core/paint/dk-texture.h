/* Images in linear, premultiplied light, with mip levels. */
#pragma once

#include <deckle/dk-image.h>

#include "base/dk-rgba.h"

enum
{
  DK_MAX_LEVELS = 32,
  DK_MAX_TEXTURE_PROBES = 32, /* along a footprint's long axis */
};

typedef struct
{
  DkRgba *texels;
  int width;
  int height;
  DkPoint scale; /* the whole level's size over level 0's */
  int left;      /* where these texels start, if the texture holds only a part of a picture */
  int top;
} DkLevel;

struct DkTexture
{
  DkLevel levels[DK_MAX_LEVELS];
  int n_levels;
  bool opaque;
  float brightest; /* straight */

  /* For a tile that is averaged exactly: at each corner of a texel, the sum of all that lie above
   * and left of it, less their `mean`.  Otherwise NULL. */
  DkRgba *sums;
  DkRgba mean;
};

/* A pixel's place in a texture, in texels of level 0. */
typedef struct
{
  DkPoint center;
  DkPoint across; /* the move for one pixel to the right */
  DkPoint down;
} DkFootprint;

typedef struct
{
  DkPixelSampling pixels;
  DkLevelSampling levels;
  double spacing;          /* between shaded points, in pixels */
  const DkTexture *source; /* the picture that an effect is being applied to, or NULL */
} DkTextureMode;

/* The part of a picture of @width x @height that @pixels hold.  With DK_WRAP_CLAMP it reads as the
 * whole picture would, except near a side that is not the picture's.  It has the levels for
 * footprints up to @coarsest texels across. */
DkTexture *dk_texture_new_part (const DkPixels *pixels,
                                int width,
                                int height,
                                double coarsest,
                                GError **error);

/* Mixes the four texels round @point by their encoded colours.  The result is linear. */
DkRgba dk_texture_mix_encoded (const DkTexture *texture, DkWrap wrap, DkPoint point);

/* The same with sixteen texels. */
DkRgba dk_texture_mix_encoded_bicubic (const DkTexture *texture, DkWrap wrap, DkPoint point);

/* How a footprint is read: a row of evenly spaced readings, in one level or between two. */
typedef struct
{
  const DkTexture *texture;
  DkPixelSampling pixels;
  DkWrap wrap;
  DkPoint span; /* in texels of level 0 */
  int count;
  double depth;
} DkProbes;

/* Only the footprint's sides count, so one plan serves a whole flat triangle. */
DkProbes dk_texture_plan_probes (const DkTexture *texture,
                                 const DkTextureMode *mode,
                                 DkWrap wrap,
                                 const DkFootprint *footprint);
DkRgba dk_texture_probe (const DkProbes *probes, DkPoint center);

/* Both steps at once. */
DkRgba dk_texture_sample (const DkTexture *texture,
                          const DkTextureMode *mode,
                          DkWrap wrap,
                          const DkFootprint *footprint);

/* Readies a new @texture for dk_texture_average(). */
bool dk_texture_add_sums (DkTexture *texture, GError **error);

/* The mean of the repeated @texture over a @footprint, which may be of any size. */
DkRgba dk_texture_average (const DkTexture *texture, const DkFootprint *footprint);
