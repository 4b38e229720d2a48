/* An offset texture is what a round nib leaves as it rolls along the ripples:
 * blunt swellings with nicks between them. */
#include "edge/dk-ink.h"

#include "base/dk-failure.h"
#include "edge/dk-offset-texture.h"
#include "edge/dk-track.h"

/* In pitches. */
#define NIB_RADIUS 0.15

struct DkInkTexture
{
  DkRipple ripple;
  DkOffsetTexture offsets;
};

DkInkTexture *
dk_ink_texture_new (const DkInk *ink)
{
  DkInkTexture *texture = g_new (DkInkTexture, 1);

  dk_ripple_init (&texture->ripple, (guint64) ink->seed, ink->depth, ink->pitch);
  dk_offset_texture_init (&texture->offsets, &texture->ripple, NIB_RADIUS * ink->pitch,
                          dk_max (1, ink->pitch / 16), 8);
  return texture;
}

double
dk_ink_texture_look_up (DkInkTexture *texture, DkPoint point, DkPoint tangent)
{
  return dk_offset_texture_look_up (&texture->offsets, point, tangent) - texture->offsets.radius;
}

bool
dk_ink_roughen (const DkInk *ink, DkPolygon *polygon, GError **error)
{
  g_autofree DkInkTexture *texture = dk_ink_texture_new (ink);
  g_auto (DkTrack) track = { .spacing = 2 * DK_STATION_SPACING / ink->scale };
  g_auto (DkSegments) smooth = { 0 };
  DkNearest nearest = { 0 };

  dk_track_add_polygon (&track, polygon);
  if (!dk_segments_build (&smooth, polygon, error))
    return false;

  dk_polygon_reset (polygon);
  for (int i = 0; i < track.stations.length && !g_cancellable_is_cancelled (ink->cancellable); i++)
    {
      DkStation station = track.stations.items[i];
      double height =
        dk_ink_texture_look_up (texture, station.point, dk_point_left (station.normal));
      DkPoint point = dk_point_advance (station.point, station.normal, height);

      /* In a crease the edge would loop. */
      nearest = dk_segments_find (&smooth, point, nearest.segment);
      if (fabs (nearest.distance) > 0.9 * fabs (height) - 0.1)
        dk_array_push (&polygon->points, point);
      if (station.last)
        dk_polygon_close (polygon);
    }
  return !g_cancellable_set_error_if_cancelled (ink->cancellable, error)
         && (!track.stations.failed || dk_fail_memory (error));
}
