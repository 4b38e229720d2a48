/* A sheet is a stretch of an ordered mesh's triangles that join, and all face one way.  They do not
 * overlap, so the exact leaf treats the sheet as a polygon, and looks up a triangle to shade it. */
#pragma once

#include "raster/dk-cell.h"

/* Appends a layer like @mesh_layer for each of its sheets, from the front.  Returns false, and adds
 * none, if the mesh must be sampled. */
bool dk_cell_add_sheets (DkCell *cell, const DkLayer *mesh_layer);

/* Linear, premultiplied light at up to DK_TILE @points of the canvas, which lie in one row from the
 * left.  A point beside the sheet takes the nearest triangle. */
void dk_sheet_shade (const DkCell *cell,
                     const DkLayer *sheet,
                     const DkTextureMode *textures,
                     const DkPoint *points,
                     int count,
                     DkRgba *colors);
