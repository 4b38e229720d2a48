/* Images in linear, premultiplied light, with mip levels. */
#pragma once

#include <deckle/dk-paint.h>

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

DkRgba dk_texture_sample (const DkTexture *texture, DkWrap wrap, const DkFootprint *footprint);
