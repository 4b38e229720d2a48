/* Images in linear, premultiplied light, with mip levels. */
#pragma once

#include <deckle/dk-paint.h>
#include <deckle/dk-sampling.h>

#include "base/dk-rgba.h"

enum
{
  DK_MAX_LEVELS = 32,
};

typedef struct
{
  DkRgba *texels;
  int width;
  int height;
  DkPoint scale; /* its size over level 0's */
} DkLevel;

struct DkTexture
{
  DkLevel levels[DK_MAX_LEVELS];
  int n_levels;
  bool opaque;
  float brightest; /* straight */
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
  double spacing; /* between shaded points, in pixels */
} DkTextureMode;

DkRgba dk_texture_sample (const DkTexture *texture,
                          const DkTextureMode *mode,
                          DkWrap wrap,
                          const DkFootprint *footprint);
