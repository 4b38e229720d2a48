/* The colour of the layers seen at one place.  Groups and masks act here, on
 * a point rather than on a pixel's coverage, so they cannot cause seams.
 */
#pragma once

#include "raster/dk-compositor.h"

typedef struct
{
  int layer;
  const DkFacet *facet; /* the triangle seen, if the layer is a mesh */
} DkStackEntry;

/* Composites @entries, which run front to back, at up to DK_TILE points on
 * the canvas.  @colors are in the space in which pixels are averaged.
 */
void dk_stack_shade (DkCompositor *compositor,
                     const DkStackEntry *entries,
                     int n_entries,
                     const DkPoint *points,
                     int count,
                     DkRgba *colors);

/* Whether one point is too few to stand for a pixel. */
bool dk_stack_is_sharp (const DkCell *cell, const DkStackEntry *entries, int n_entries);

/* Fills one of @ramps for each entry.  Returns false if only dk_stack_shade() can shade them. */
bool dk_stack_get_ramps (const DkCompositor *compositor,
                         const DkStackEntry *entries,
                         int n_entries,
                         DkRamp *ramps);
