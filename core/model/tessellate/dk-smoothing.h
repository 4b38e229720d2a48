/* Gives a model's flat triangles their normals. */
#pragma once

#include "model/dk-polygons.h"

/* Fills the empty @mesh with a triangle for each face, in order.  Corners that are alike share a
 * vertex.  Faces with no normals and no smoothing group are smoothed up to @crease_angle degrees.
 */
bool dk_polygons_smooth (const DkPolygons *polygons,
                         double crease_angle,
                         DkTriangleMesh *mesh,
                         GError **error);
