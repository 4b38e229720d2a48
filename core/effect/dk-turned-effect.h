/* An effect whose source is turned before it is read. */
#pragma once

#include "effect/dk-matte-effect.h"

enum
{
  DK_CUBIC_REACH = 3, /* pixels */
};

/* Fills @image from the places in @upright that @back takes its pixels to.  @upright must reach
 * DK_CUBIC_REACH beyond those. */
void dk_image_read_turned (const DkImage *upright, const DkMatrix *back, const DkImage *image);

/* Takes @inner.  @turn, in canvas pixels, must keep lengths.  The source's outermost pixels
 * repeat, so @inner must give the picture its sides. */
DkEffect *dk_turned_effect_new (DkMatteEffect *inner, DkMatrix turn, const DkEffectInputs *inputs);
