/* Pixels blunt a corner.  It is found again where two straight runs nearly meet. */
#pragma once

#include "geometry/dk-polygon.h"

/* In pixels: how far along a contour a change can alter what is found. */
#define DK_CORNER_REACH 64

/* Appends @contour with its corners sharp and its straight runs as one edge each. */
void dk_corners_restore (DkContour contour, DkPolygon *polygon);

/* The unit direction in which @contour leaves point @index, going forward if
 * @way is 1 and backward if -1, judged over as long a straight run as there is. */
DkPoint dk_corners_get_run (DkContour contour, int index, int way);
