/* The ripple field: how far a torn edge lies outside its track.  It is tied
 * to the canvas, so an edge that slides along itself keeps its shape
 * (Kujala and Lukka, 2003).
 */
#pragma once

#include "tear/dk-noise.h"

typedef struct
{
  DkNoise noise;
  double amplitude; /* no height is greater */
} DkRipple;

void dk_ripple_init (DkRipple *ripple, guint64 seed, double depth, double pitch);

/* Leaves out detail finer than @spacing. */
double dk_ripple_height (const DkRipple *ripple, DkPoint point, double spacing);
