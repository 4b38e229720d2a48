/* The shapes that point at something: lines and arrows between points, and callouts. */
#pragma once

#include <deckle/dk-shape.h>

#include "geometry/dk-path-private.h"

/* Checks the settings' points.  @points stays empty if the kind has no use for any. */
bool dk_shape_get_points (const DkShapeSettings *settings, DkPointList *points, GError **error);

/* From the first point to the last, through any between them. */
void dk_pointer_trace_line (const DkPointList *points, DkPath *path);

/* The shaft of an arrow between @points: the settings' own, or one that suits its length. */
double dk_pointer_get_thickness (const DkShapeSettings *settings, const DkPointList *points);

/* In both of these the tip of the @stroke round the shape lands on the point. */
bool dk_pointer_trace_arrow (const DkShapeSettings *settings,
                             const DkStroke *stroke,
                             const DkPointList *points,
                             DkPath *path,
                             GError **error);
void dk_pointer_trace_callout (const DkShapeSettings *settings,
                               const DkStroke *stroke,
                               DkBox body,
                               DkPoint tip,
                               DkPath *path);
