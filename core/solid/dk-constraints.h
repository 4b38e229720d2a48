/* Lines that a triangulation must have among its edges, and the inside that they give it. */
#pragma once

#include "solid/dk-triangulation.h"

/* Adds the contours of @polygon.  Where two cross, both get a node.  Returns false if that would
 * make more than @most_nodes. */
bool dk_triangulation_add_outline (DkTriangulation *mesh, const DkPolygon *polygon, int most_nodes);

/* Fixes edges from node @from to node @to, by way of the nodes within @slack pixels of that line. A
 * stretch that would cross a fixed edge is left out. */
void dk_triangulation_add_guide (DkTriangulation *mesh, int from, int to, double slack);

/* For each triangle, whether the outline winds round it.  NULL if memory runs out. */
bool *dk_triangulation_find_inside (const DkTriangulation *mesh);
