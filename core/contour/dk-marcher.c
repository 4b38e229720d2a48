#include "contour/dk-marcher.h"

#include "base/dk-failure.h"

/* Sides are top, right, bottom, left.  Each is named by its upper or left node. */
static const int side_x[] = { 0, 1, 0, 0 };
static const int side_y[] = { 0, 0, 1, 0 };

/* Never 0, which marks a crossing as used. */
static guint64
name_side (int x, int y, int side)
{
  const int bias = 1 << 30;

  return (guint64) (y + side_y[side] + bias) << 32 | (guint64) (x + side_x[side] + bias) << 1
         | (guint64) (side % 2);
}

void
dk_marcher_add_square (DkMarcher *marcher, int x, int y, const float corners[4])
{
  bool joined = corners[0] + corners[1] + corners[2] + corners[3] > 0;

  for (int side = 0; side < 4; side++)
    {
      if (corners[side] <= 0 || corners[(side + 1) % 4] > 0
          || marcher->length > DK_MAX_CONTOUR_POINTS)
        continue;

      /* Only at a saddle does it matter which way the search goes. */
      int exit = side;

      do
        exit = (exit + (joined ? 1 : 3)) % 4;
      while (corners[exit] > 0 || corners[(exit + 1) % 4] <= 0);

      double first = corners[side < 2 ? side : (side + 1) % 4];
      double second = corners[side < 2 ? side + 1 : side];
      double t = first / (first - second);

      dk_array_push (marcher, (DkCrossing) { name_side (x, y, side),
                                             name_side (x, y, exit),
                                             { x + side_x[side] + (side % 2 == 0 ? t : 0),
                                               y + side_y[side] + (side % 2 == 1 ? t : 0) } });
    }
}

static int
compare_crossings (const void *first, const void *second)
{
  const DkCrossing *a = first;
  const DkCrossing *b = second;

  return (a->from > b->from) - (a->from < b->from);
}

static void
link_crossings (const DkMarcher *marcher, DkPoint origin, double step, DkPolygon *polygon)
{
  qsort (marcher->items, (gsize) marcher->length, sizeof (DkCrossing), compare_crossings);
  for (int i = 0; i < marcher->length; i++)
    {
      for (DkCrossing *at = &marcher->items[i]; at != NULL && at->to != 0;)
        {
          DkCrossing wanted = { at->to };

          dk_array_push (&polygon->points, dk_point_advance (origin, at->point, step));
          at->to = 0;
          at = bsearch (&wanted, marcher->items, (gsize) marcher->length, sizeof (DkCrossing),
                        compare_crossings);
        }
      dk_polygon_close (polygon);
    }
}

bool
dk_marcher_finish (DkMarcher *marcher,
                   DkPoint origin,
                   double step,
                   DkPolygon *polygon,
                   GError **error)
{
  bool too_many = marcher->length > DK_MAX_CONTOUR_POINTS;
  bool failed = marcher->failed;

  if (marcher->length > 0 && !too_many && !failed)
    link_crossings (marcher, origin, step, polygon);
  dk_array_clear (marcher);

  if (too_many)
    return dk_fail (error, DK_ERROR_LIMIT, _ ("The edge has more than %d points."),
                    DK_MAX_CONTOUR_POINTS);
  return !(failed || dk_polygon_failed (polygon)) || dk_fail_memory (error);
}
