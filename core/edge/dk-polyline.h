/* One subpath as straight pieces, measured along its length. */
#pragma once

#include "geometry/dk-path-private.h"

/* Starts zeroed. */
typedef struct
{
  DkPoints points;          /* a closed one ends on its first */
  DK_ARRAY (double) places; /* how far along each point is */
  double length;
  bool closed;
} DkPolyline;

/* No piece is longer than @spacing, unless that would take very many. */
bool dk_polyline_init (DkPolyline *line, DkPathView subpath, double spacing, GError **error);
void dk_polyline_clear (DkPolyline *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkPolyline, dk_polyline_clear)

/* These need two points.  The piece that holds @place runs from the point returned to the next. */
int dk_polyline_find (const DkPolyline *line, double place);
DkPoint dk_polyline_get_point (const DkPolyline *line, double place);
DkPoint dk_polyline_get_direction (const DkPolyline *line, int piece);
