/* The folds of a flag that is held at its left side. */
#pragma once

#include <deckle/dk-warp.h>

#include "geometry/dk-vector.h"

/* How far the cloth stands out at @at, which runs from -1 to 1 over the picture.  One wave is a
 * sine.  From two on, the folds slant, differ in size and grow away from the pole. */
double dk_cloth_get_height (const DkWarpSettings *settings, DkPoint at);

/* From 0 for a sine to 1 for cloth. */
static inline double
dk_cloth_get_irregularity (const DkWarpSettings *settings)
{
  return dk_clamp (settings->waves - 1, 0, 1);
}
