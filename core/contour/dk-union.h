/* The border of what several polygons fill, however they cross and overlap.  It is the zero level
 * of the distance to their edges, signed by their windings. */
#pragma once

#include <deckle/dk-shape.h>

#include "contour/dk-level.h"
#include "geometry/dk-path-private.h"

/* In pixels: a step with which the border is within 0.02 of the true one, away from creases. */
#define DK_UNION_STEP 0.25

/* Appends contours that run clockwise round the inside, and do not cross. */
bool dk_union_trace (const DkPolygon *polygons,
                     int count,
                     DkFillRule rule,
                     double step,
                     DkPolygon *border,
                     GCancellable *cancellable,
                     GError **error);

/* As dk_union_trace(), for what the later polygons leave of the first, or make with it. */
bool dk_union_combine (const DkPolygon *polygons,
                       int count,
                       DkFillRule rule,
                       DkCombine combine,
                       DkPolygon *border,
                       GError **error);

/* Fails if @path reaches beyond the largest canvas. */
bool dk_union_check_bounds (const DkPath *path, GError **error);
