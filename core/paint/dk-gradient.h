/* Gradients as CSS and colour fonts have them: a stop may lie at any offset, and colours mix
 * premultiplied. */
#pragma once

#include "paint/dk-paint-private.h"

/* The two ends are those of the offsets 0 and 1. */
typedef struct
{
  DkPaintKind kind;
  DkWrap wrap;       /* beyond the first and the last stop */
  DkPoint points[2]; /* a line's ends, or the circles' centres, or a conic gradient's centre */
  double sizes[2];   /* the circles' radii, or a conic gradient's turns */
} DkGradient;

DkStop dk_stop_mix (DkStop from, DkStop to, double share);

/* The @stops are in order. */
DkPaint *dk_gradient_to_paint (DkGradient gradient, const DkStop *stops, int n_stops);
