/* A loose fibre: a curled sliver that tapers to its tip. */
#pragma once

#include "geometry/dk-polygon.h"

/* In units.  Half of all fibres are shorter than 3. */
#define DK_LONGEST_FIBER 10.0

/* Adds one contour, which starts beside @root and heads roughly along @normal. */
void dk_fiber_add (DkPolygon *fibers,
                   DkPoint root,
                   DkPoint normal,
                   double unit,
                   double width,
                   guint64 hash);
