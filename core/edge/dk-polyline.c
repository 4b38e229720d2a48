#include "edge/dk-polyline.h"

#include "base/dk-failure.h"
#include "geometry/dk-flatten.h"

#define MOST_PIECES 200000.0

bool
dk_polyline_init (DkPolyline *line, DkPathView subpath, double spacing, GError **error)
{
  DkPoints corners = { 0 };
  double total = 0;

  dk_flatten_line (subpath, DK_FLATNESS, &corners);
  for (int i = 1; i < corners.length; i++)
    total += dk_point_distance (corners.items[i - 1], corners.items[i]);
  spacing = dk_max (spacing, total / MOST_PIECES);
  for (int i = 0; i < corners.length; i++)
    {
      DkPoint from = corners.items[MAX (i - 1, 0)];
      double length = dk_point_distance (from, corners.items[i]);
      int steps = (int) dk_max (ceil (length / spacing), 1);

      for (int step = 1; step <= steps; step++)
        {
          dk_array_push (&line->points,
                         step < steps ? dk_point_mix (from, corners.items[i], (double) step / steps)
                                      : corners.items[i]);
          dk_array_push (&line->places, line->length + length * step / steps);
        }
      line->length += length;
    }
  line->closed = subpath.verbs[subpath.n_verbs - 1] == DK_VERB_CLOSE;
  line->points.failed |= corners.failed;
  dk_array_clear (&corners);
  return !(line->points.failed || line->places.failed) || dk_fail_memory (error);
}

void
dk_polyline_clear (DkPolyline *line)
{
  dk_array_clear (&line->points);
  dk_array_clear (&line->places);
}

int
dk_polyline_find (const DkPolyline *line, double place)
{
  int low = 0;

  for (int high = line->places.length - 1; high - low > 1;)
    {
      int middle = (low + high) / 2;

      *(line->places.items[middle] <= place ? &low : &high) = middle;
    }
  return low;
}

DkPoint
dk_polyline_get_direction (const DkPolyline *line, int piece)
{
  return dk_point_normalize (
    dk_point_subtract (line->points.items[piece + 1], line->points.items[piece]));
}

DkPoint
dk_polyline_get_point (const DkPolyline *line, double place)
{
  int piece = dk_polyline_find (line, place);

  return dk_point_advance (line->points.items[piece], dk_polyline_get_direction (line, piece),
                           place - line->places.items[piece]);
}
