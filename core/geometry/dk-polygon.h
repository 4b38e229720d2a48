/* Closed contours of straight edges: what every shape is reduced to. */
#pragma once

#include "geometry/dk-vector.h"

typedef struct
{
  DkPoints points;     /* each contour repeats its first point at its end */
  DK_ARRAY (int) ends; /* one past each contour's last point */
  DkPoints spare;
} DkPolygon;

void dk_polygon_reset (DkPolygon *polygon);
void dk_polygon_clear (DkPolygon *polygon);
bool dk_polygon_failed (const DkPolygon *polygon);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkPolygon, dk_polygon_clear)

/* A view of one contour, with its repeated point. */
typedef struct
{
  DkPoint *points;
  int count;
} DkContour;

static inline DkContour
dk_polygon_get_contour (const DkPolygon *polygon, int index)
{
  int start = index > 0 ? polygon->ends.items[index - 1] : 0;

  return (DkContour) { polygon->points.items + start, polygon->ends.items[index] - start };
}

void dk_polygon_append (DkPolygon *polygon, const DkPolygon *other, DkPoint shift);

/* Positive if it runs clockwise. */
double dk_contour_get_area (DkContour contour);

void dk_polygon_add_contour (DkPolygon *polygon, DkContour contour);
void dk_polygon_transform (DkPolygon *polygon, DkMatrix matrix);

/* Appends @other with only the points that it needs to stay within @tolerance. */
void dk_polygon_append_simplified (DkPolygon *polygon, const DkPolygon *other, double tolerance);

/* Clockwise. */
void dk_polygon_add_box (DkPolygon *polygon, DkBox box);

/* Makes a contour of the points pushed since the last one. */
void dk_polygon_close (DkPolygon *polygon);

/* Presses whatever lies outside @box onto its sides.  Windings inside are
 * unchanged, and later arithmetic sees only moderate numbers.
 */
void dk_polygon_confine (DkPolygon *polygon, DkBox box);

/* Where the line through @a and @b has this x, or this y.  The result is
 * accurate however far away they are, and the same if they are swapped.
 */
double dk_line_y_at (DkPoint a, DkPoint b, double x);
double dk_line_x_at (DkPoint a, DkPoint b, double y);

/* Shortens a segment to its part in @box.  Returns false if it has none. */
bool dk_line_clip (DkPoint *from, DkPoint *to, DkBox box);

/* The part of a triangle that lies between the heights @top and @bottom has this box, which is
 * empty if there is none. */
DkBox dk_triangle_get_band (const DkPoint corners[3], double top, double bottom);
