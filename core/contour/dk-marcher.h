/* Marching squares: the border of where values on a grid are positive, as
 * contours that run clockwise round it. */
#pragma once

#include "geometry/dk-polygon.h"

/* A step of a contour from one side of a square to another. */
typedef struct
{
  guint64 from;
  guint64 to;
  DkPoint point; /* on the first side, in the grid's units */
} DkCrossing;

/* Starts zeroed. */
typedef DK_ARRAY (DkCrossing) DkMarcher;

/* @corners run clockwise from node (@x, @y), the square's top left. */
void dk_marcher_add_square (DkMarcher *marcher, int x, int y, const float corners[4]);

/* Appends the contours, with node (x, y) at @origin + @step (x, y), and empties @marcher. */
bool dk_marcher_finish (DkMarcher *marcher,
                        DkPoint origin,
                        double step,
                        DkPolygon *polygon,
                        GError **error);
