/* The colours of a sheet, whose coverage the exact leaf has found. */
#pragma once

#include "raster/dk-compositor.h"

/* Linear, premultiplied light at up to DK_TILE @points of the canvas, which lie in one row. Samples
 * weigh the triangles within a pixel, and a pixel in which none is hit takes the nearest. */
void dk_sheet_shade (const DkCompositor *compositor,
                     const DkLayer *sheet,
                     const DkPoint *points,
                     int count,
                     DkRgba *colors);
