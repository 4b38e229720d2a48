#include "tear/dk-track.h"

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
}
