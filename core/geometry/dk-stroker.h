/* A stroke as a polygon to fill by the nonzero rule. */
#pragma once

#include <deckle/dk-stroke.h>

#include "geometry/dk-polygon.h"
#include "geometry/dk-spine.h"

/* Memory that is reused from one stroke to the next.  Starts zeroed. */
typedef struct
{
  DkSpine spine;
  DkPath *dashes;
} DkStroker;

void dk_stroker_clear (DkStroker *stroker);

/* Appends the stroke of @outline, transformed to pixels.  Only what touches
 * @view is accurate.
 */
bool dk_stroker_run (DkStroker *stroker,
                     DkPathView outline,
                     const DkStroke *stroke,
                     const DkMatrix *matrix,
                     DkBox view,
                     DkPolygon *polygon,
                     GError **error);

bool dk_stroke_check (const DkStroke *stroke, GError **error);

/* How far the stroke can extend from its path. */
double dk_stroke_get_reach (const DkStroke *stroke);
