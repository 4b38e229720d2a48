/* Cuts a face into triangles. */
#pragma once

#include "model/dk-polygons.h"

enum
{
  DK_MAX_CONCAVE_CORNERS = 1000,
};

/* Adds faces like @look between the @count @corners, which are used up.  Returns false if the face
 * is concave and has too many. */
bool dk_triangulate (DkPolygons *polygons, DkPolygonFace look, DkPolygonCorner *corners, int count);
