/* The blend modes of W3C Compositing and Blending Level 1. */
#pragma once

#include "base/dk-rgba.h"

typedef enum
{
  DK_BLEND_NORMAL,
  DK_BLEND_MULTIPLY,
  DK_BLEND_SCREEN,
  DK_BLEND_OVERLAY,
  DK_BLEND_DARKEN,
  DK_BLEND_LIGHTEN,
  DK_BLEND_COLOR_DODGE,
  DK_BLEND_COLOR_BURN,
  DK_BLEND_HARD_LIGHT,
  DK_BLEND_SOFT_LIGHT,
  DK_BLEND_DIFFERENCE,
  DK_BLEND_EXCLUSION,
  DK_BLEND_HUE,
  DK_BLEND_SATURATION,
  DK_BLEND_COLOR,
  DK_BLEND_LUMINOSITY,

  DK_BLEND_MASK, /* fades what is behind by its alpha, and adds nothing */
} DkBlend;

/* Colours are encoded and premultiplied. */
DkRgba dk_blend (DkBlend mode, DkRgba front, DkRgba back);
