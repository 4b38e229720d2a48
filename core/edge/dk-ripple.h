/* The ripple field: how far a torn edge lies outside its track.  It is tied to
 * the canvas, so an edge that slides along itself keeps its shape (Kujala and
 * Lukka, 2003). */
#pragma once

#include "image/dk-noise.h"
#include "paint/dk-texture.h"

typedef struct
{
  DkNoise noise;
  double gain;
  DkNoise detail; /* roughness that has a size of its own */
  double detail_gain;
  const DkTexture *texture; /* replaces the noise */
  double amplitude;         /* no height is greater; negative to turn the field over */

  /* A point of the canvas lies at pan + point / zoom in the field. */
  double zoom;
  DkPoint pan;
} DkRipple;

void dk_ripple_init (DkRipple *ripple, guint64 seed, double depth, double pitch);

/* In the field's own units.  Leaves out detail finer than @spacing. */
double dk_ripple_height (const DkRipple *ripple, DkPoint place, double spacing);

static inline DkPoint
dk_ripple_locate (const DkRipple *ripple, DkPoint point)
{
  return dk_point_advance (ripple->pan, point, 1 / ripple->zoom);
}

/* On the canvas. */
static inline double
dk_ripple_at (const DkRipple *ripple, DkPoint point)
{
  return ripple->zoom
         * dk_ripple_height (ripple, dk_ripple_locate (ripple, point),
                             dk_max (1, 1 / ripple->zoom));
}
