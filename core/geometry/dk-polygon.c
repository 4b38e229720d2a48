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
