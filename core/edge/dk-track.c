#include "edge/dk-track.h"

void
dk_track_clear (DkTrack *track)
{
  dk_array_clear (&track->stations);
}

/* Stations fall on a grid of the canvas, so that a side which grows or slides
 * keeps the very same points.
 */
static void
add_side (DkTrack *track, DkPoint from, DkPoint to, DkPoint normal)
{
  DkPoint tangent = { -normal.y, normal.x };
  DkPoint base = dk_point_scale (normal, dk_point_dot (from, normal));
  gint64 first = (gint64) floor (dk_point_dot (from, tangent) / track->spacing) + 1;
  gint64 end = (gint64) ceil (dk_point_dot (to, tangent) / track->spacing);

  for (gint64 i = first; i < end; i++)
    dk_array_push (&track->stations,
                   (DkStation) { dk_point_advance (base, tangent, (double) i * track->spacing),
                                 normal });
}

static void
add_corner (DkTrack *track, DkPoint center, double radius, DkPoint from, DkPoint to)
{
  /* The edge may lie twice as far out, and a line round it further still. */
  int steps = (int) ceil (G_PI * radius / track->spacing) + 16;

  for (int i = 0; i <= steps; i++)
    {
      DkPoint normal = dk_point_advance (dk_point_scale (from, sin (G_PI_2 * (steps - i) / steps)),
                                         to, sin (G_PI_2 * i / steps));

      dk_array_push (&track->stations,
                     (DkStation) { dk_point_advance (center, normal, radius), normal });
    }
}

void
dk_track_add_box (DkTrack *track, DkBox box, double corner_radius, const bool torn[DK_SIDES])
{
  static const DkPoint normals[DK_SIDES] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  DkBox core = dk_box_grow (box, -corner_radius);
  DkPoint centers[DK_SIDES] = { { core.left, core.top },
                                { core.right, core.top },
                                { core.right, core.bottom },
                                { core.left, core.bottom } };

  for (int side = 0; side < DK_SIDES; side++)
    {
      int next = (side + 1) % DK_SIDES;

      if (torn[side])
        add_side (track, dk_point_advance (centers[side], normals[side], corner_radius),
                  dk_point_advance (centers[next], normals[side], corner_radius), normals[side]);
      add_corner (track, centers[next], corner_radius, normals[side], normals[next]);
    }
  if (track->stations.length > 0)
    dk_array_last (&track->stations).last = true;
}

/* Looking a few stations each way smooths over the edges of a traced contour. */
static void
set_normals (DkStation *loop, int count)
{
  int reach = MIN (3, (count - 1) / 2);

  for (int i = 0; i < count; i++)
    {
      const DkStation *after = &loop[(i + reach) % count];
      const DkStation *before = &loop[(i + count - reach) % count];

      if (after->hidden != before->hidden && !loop[i].hidden)
        *(after->hidden ? &after : &before) = &loop[i];
      loop[i].normal =
        dk_point_left (dk_point_normalize (dk_point_subtract (after->point, before->point)));
    }
  loop[count - 1].last = true;
}

static void
add_edge (DkTrack *track, DkPoint from, DkPoint to, DkBox view)
{
  DkPoint start = from;
  DkPoint end = to;
  bool seen = dk_box_contains (view, dk_box_around ((DkPoint[]) { from, to }, 2))
              || dk_line_clip (&start, &end, view);
  int steps = seen ? (int) ceil (dk_point_distance (start, end) / track->spacing) : 0;

  if (!seen || !dk_point_equal (start, from))
    dk_array_push (&track->stations, (DkStation) { from, .hidden = true });
  for (int step = 0; step < steps; step++)
    dk_array_push (&track->stations,
                   (DkStation) { dk_point_mix (start, end, (double) step / steps) });
  if (seen && !dk_point_equal (end, to))
    dk_array_push (&track->stations, (DkStation) { end, .hidden = true });
}

void
dk_track_add_polygon_within (DkTrack *track, const DkPolygon *polygon, DkBox view)
{
  for (int index = 0; index < polygon->ends.length; index++)
    {
      DkContour contour = dk_polygon_get_contour (polygon, index);
      int first = track->stations.length;

      for (int i = 1; i < contour.count && !track->stations.failed; i++)
        {
          track->stations.failed |= track->stations.length > DK_MAX_CONTOUR_POINTS;
          add_edge (track, contour.points[i - 1], contour.points[i], view);
        }
      if (track->stations.length > first)
        set_normals (track->stations.items + first, track->stations.length - first);
    }
}

void
dk_track_add_polygon (DkTrack *track, const DkPolygon *polygon)
{
  dk_track_add_polygon_within (track, polygon,
                               (DkBox) { -INFINITY, -INFINITY, INFINITY, INFINITY });
}

void
dk_track_set_phases (DkTrack *track, double pitch)
{
  DkStation *stations = track->stations.items;

  for (int first = 0, i = 0; i < track->stations.length; i++)
    {
      stations[i].phase =
        i > first ? stations[i - 1].phase
                      + dk_point_distance (stations[i - 1].point, stations[i].point) / pitch
                  : 0;
      if (!stations[i].last)
        continue;

      double teeth =
        stations[i].phase + dk_point_distance (stations[i].point, stations[first].point) / pitch;

      for (; first <= i; first++)
        stations[first].phase *= teeth > 0 ? dk_max (1, round (teeth)) / teeth : 0;
    }
}

void
dk_track_move (DkTrack *track, DkPoint shift)
{
  for (int i = 0; i < track->stations.length; i++)
    track->stations.items[i].point = dk_point_add (track->stations.items[i].point, shift);
}

void
dk_track_reverse (DkTrack *track)
{
  DkStation *stations = track->stations.items;
  int count = track->stations.length;

  for (int i = 0; i < count / 2; i++)
    {
      DkStation swapped = stations[i];

      stations[i] = stations[count - 1 - i];
      stations[count - 1 - i] = swapped;
    }
  for (int i = 0; i < count; i++)
    {
      stations[i].normal = dk_point_scale (stations[i].normal, -1);
      stations[i].last = i + 1 == count || stations[i + 1].last;
    }
}

/* A straight side becomes one edge. */
void
dk_track_to_polygon (const DkTrack *track, DkPolygon *polygon)
{
  const DkStation *stations = track->stations.items;

  for (int i = 0; i < track->stations.length; i++)
    {
      bool amid = i > 0 && !stations[i].hidden && !stations[i - 1].last && !stations[i].last
                  && dk_point_equal (stations[i - 1].normal, stations[i].normal)
                  && dk_point_equal (stations[i + 1].normal, stations[i].normal);

      if (!amid)
        dk_array_push (&polygon->points, stations[i].point);
      if (stations[i].last)
        dk_polygon_close (polygon);
    }
}
