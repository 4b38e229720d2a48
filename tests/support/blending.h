/* Blend modes and masks for the slow renderer, straight from the W3C's formulas. */
#pragma once

#include <deckle/deckle.h>

/* Encoded and premultiplied. */
typedef struct
{
  double channels[4];
} Light;

Light light_blend (DkBlend mode, Light front, double opacity, Light back);
Light light_mask (DkMaskMode mode, Light mask, Light color);
