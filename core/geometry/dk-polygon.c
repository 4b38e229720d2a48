#include "geometry/dk-polygon.h"

void
dk_polygon_reset (DkPolygon *polygon)
{
  polygon->points.length = 0;
  polygon->ends.length = 0;
}

void
dk_polygon_clear (DkPolygon *polygon)
{
  dk_array_clear (&polygon->points);
  dk_array_clear (&polygon->ends);
  dk_array_clear (&polygon->spare);
}

bool
dk_polygon_failed (const DkPolygon *polygon)
{
  return polygon->points.failed || polygon->ends.failed || polygon->spare.failed;
}

void
dk_polygon_close (DkPolygon *polygon)
{
  int start = polygon->ends.length > 0 ? dk_array_last (&polygon->ends) : 0;

  if (polygon->points.length - start < 3)
    {
      polygon->points.length = start;
      return;
    }

  DkPoint first = polygon->points.items[start];

  if (!dk_point_equal (first, dk_array_last (&polygon->points)))
    dk_array_push (&polygon->points, first);
  dk_array_push (&polygon->ends, polygon->points.length);
}

static DkPoint
transpose (DkPoint point)
{
  return (DkPoint) { point.y, point.x };
}

double
dk_line_y_at (DkPoint a, DkPoint b, double x)
{
  DkPoint left = a.x < b.x ? a : b;
  DkPoint right = a.x < b.x ? b : a;

  if (a.y == b.y)
    return a.y;

  /* Kahan's difference of products: the two nearly cancel when a line from
   * far away passes near the origin.
   */
  double product = left.x * right.y;
  double cross = fma (right.x, left.y, -product) - fma (left.x, right.y, -product);
  double y = (cross + x * (right.y - left.y)) / (right.x - left.x);

  return dk_clamp (y, dk_min (a.y, b.y), dk_max (a.y, b.y));
}

double
dk_line_x_at (DkPoint a, DkPoint b, double y)
{
  return dk_line_y_at (transpose (a), transpose (b), y);
}

/* Clips in x, then swaps the axes, so that two calls do both. */
static bool
clip_and_transpose (DkPoint *from, DkPoint *to, double low, double high)
{
  DkPoint ends[] = { *from, *to };

  if (dk_max (from->x, to->x) < low || dk_min (from->x, to->x) > high)
    return false;
  for (int i = 0; i < 2; i++)
    {
      double x = dk_clamp (ends[i].x, low, high);

      if (x != ends[i].x)
        ends[i] = (DkPoint) { x, dk_line_y_at (*from, *to, x) };
    }
  *from = transpose (ends[0]);
  *to = transpose (ends[1]);
  return true;
}

bool
dk_line_clip (DkPoint *from, DkPoint *to, DkBox box)
{
  return clip_and_transpose (from, to, box.left, box.right)
         && clip_and_transpose (from, to, box.top, box.bottom);
}

static void
confine_and_transpose (DkPolygon *polygon, double low, double high)
{
  DkPoints source = polygon->points;
  DkPoints *result = &polygon->points;
  int next = 0;

  *result = polygon->spare;
  result->length = 0;
  for (int contour = 0; contour < polygon->ends.length; contour++)
    {
      for (DkPoint from = source.items[next]; next < polygon->ends.items[contour]; next++)
        {
          DkPoint to = source.items[next];
          double sides[] = { from.x < to.x ? low : high, from.x < to.x ? high : low };

          for (int i = 0; i < 2; i++)
            if (dk_min (from.x, to.x) < sides[i] && sides[i] < dk_max (from.x, to.x))
              dk_array_push (result, (DkPoint) { dk_line_y_at (from, to, sides[i]), sides[i] });
          dk_array_push (result, (DkPoint) { to.y, dk_clamp (to.x, low, high) });
          from = to;
        }
      polygon->ends.items[contour] = result->length;
    }
  polygon->spare = source;
}

void
dk_polygon_confine (DkPolygon *polygon, DkBox box)
{
  if (!dk_polygon_failed (polygon))
    confine_and_transpose (polygon, box.left, box.right);
  if (!dk_polygon_failed (polygon))
    confine_and_transpose (polygon, box.top, box.bottom);
}

void
dk_polygon_append (DkPolygon *polygon, const DkPolygon *other, DkPoint shift)
{
  int start = polygon->points.length;

  for (int i = 0; i < other->points.length; i++)
    dk_array_push (&polygon->points, dk_point_add (other->points.items[i], shift));
  for (int i = 0; i < other->ends.length && !polygon->points.failed; i++)
    dk_array_push (&polygon->ends, start + other->ends.items[i]);
}

void
dk_polygon_add_box (DkPolygon *polygon, DkBox box)
{
  for (int corner = 0; corner < 4; corner++)
    dk_array_push (&polygon->points, (DkPoint) { corner == 1 || corner == 2 ? box.right : box.left,
                                                 corner < 2 ? box.top : box.bottom });
  dk_polygon_close (polygon);
}

double
dk_contour_get_area (DkContour contour)
{
  double twice = 0;

  for (int i = 2; i < contour.count; i++)
    twice += dk_point_cross (dk_point_subtract (contour.points[i - 1], contour.points[0]),
                             dk_point_subtract (contour.points[i], contour.points[0]));
  return twice / 2;
}

void
dk_polygon_add_contour (DkPolygon *polygon, DkContour contour)
{
  for (int i = 0; i < contour.count; i++)
    dk_array_push (&polygon->points, contour.points[i]);
  dk_polygon_close (polygon);
}

void
dk_polygon_transform (DkPolygon *polygon, DkMatrix matrix)
{
  for (int i = 0; i < polygon->points.length; i++)
    polygon->points.items[i] = dk_point_transform (polygon->points.items[i], &matrix);
}

/* The end of the longest chord from point @start that passes all the points between within
 * @tolerance.  Each point narrows the fan of directions that will do (Sklansky and Gonzalez, 1980).
 */
static int
find_longest_chord (DkContour contour, int start, double tolerance)
{
  DkPoint limits[2] = { 0 };
  double farthest = 0;
  int end = start + 1;

  for (int i = start + 1; i < contour.count; i++)
    {
      DkPoint chord = dk_point_subtract (contour.points[i], contour.points[start]);
      double length = dk_point_length (chord);

      if (dk_point_cross (limits[0], chord) < 0 || dk_point_cross (chord, limits[1]) < 0
          || length < farthest - tolerance)
        break;
      end = i;
      for (int side = 0; side < 2 && length > tolerance; side++)
        {
          double sign = side == 0 ? 1 : -1;
          DkPoint limit =
            dk_point_advance (chord, dk_point_left (chord), sign * tolerance / length);

          if (sign * dk_point_cross (limits[side], limit) >= 0)
            limits[side] = limit;
        }
      farthest = dk_max (farthest, length);
    }
  return end;
}

void
dk_polygon_append_simplified (DkPolygon *polygon, const DkPolygon *other, double tolerance)
{
  polygon->points.failed |= dk_polygon_failed (other);
  for (int index = 0; index < other->ends.length; index++)
    {
      DkContour contour = dk_polygon_get_contour (other, index);

      for (int i = 0; i < contour.count - 1; i = find_longest_chord (contour, i, tolerance))
        dk_array_push (&polygon->points, contour.points[i]);
      dk_polygon_close (polygon);
    }
}

DkBox
dk_triangle_get_band (const DkPoint corners[3], double top, double bottom)
{
  DkBox band = DK_BOX_EMPTY;

  for (int i = 0; i < 3; i++)
    {
      DkPoint from = corners[i];
      DkPoint to = corners[(i + 1) % 3];

      if (from.y >= top && from.y <= bottom)
        band = dk_box_include (band, from);
      if ((from.y < top) != (to.y < top))
        band = dk_box_include (band, (DkPoint) { dk_line_x_at (from, to, top), top });
      if ((from.y > bottom) != (to.y > bottom))
        band = dk_box_include (band, (DkPoint) { dk_line_x_at (from, to, bottom), bottom });
    }
  return band;
}
