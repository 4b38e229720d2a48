/* A tear displaces a smooth track by the ripple field, within an envelope
 * that lies just inside the picture.
 */
#include "options/dk-tear-options.h"
#include "tear/dk-offset-texture.h"
#include "tear/dk-tear-private.h"
#include "tear/dk-track.h"

#define STATION_SPACING 0.5
#define CORNER_RADIUS 0.75 /* in depths; below 0.5 the envelope would overlap itself */
#define ORIENTATIONS 8

/* Untorn sides move out of sight, and @clip cuts the result straight there. */
static bool
lay_track (const DkTearSettings *settings,
           DkBox bounds,
           DkTrack *track,
           DkBox *clip,
           GError **error)
{
  bool torn[DK_SIDES] = { settings->top, settings->right, settings->bottom, settings->left };
  double inset = settings->depth / 2;
  double radius = CORNER_RADIUS * settings->depth;
  double away = -(radius + settings->depth + 1);
  double room = settings->line_width + 1;
  DkBox box = { bounds.left + (settings->left ? inset : away),
                bounds.top + (settings->top ? inset : away),
                bounds.right - (settings->right ? inset : away),
                bounds.bottom - (settings->bottom ? inset : away) };

  if (bounds.right - bounds.left <= settings->depth * (torn[DK_SIDE_LEFT] + torn[DK_SIDE_RIGHT])
      || bounds.bottom - bounds.top <= settings->depth * (torn[DK_SIDE_TOP] + torn[DK_SIDE_BOTTOM]))
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The picture is too small for a tear this deep. Reduce the depth."));

  *clip = (DkBox) { bounds.left - room * torn[DK_SIDE_LEFT], bounds.top - room * torn[DK_SIDE_TOP],
                    bounds.right + room * torn[DK_SIDE_RIGHT],
                    bounds.bottom + room * torn[DK_SIDE_BOTTOM] };
  dk_track_add_box (track, box,
                    dk_min (radius, dk_min (box.right - box.left, box.bottom - box.top) / 2), torn);
  return !track->stations.failed || dk_fail_memory (error);
}

DkEffect *
dk_tear_new_for_target (const DkTearSettings *settings,
                        const DkEffectTarget *target,
                        GError **error)
{
  g_auto (DkTrack) track = { .spacing = STATION_SPACING };
  g_auto (DkPolygon) edge = { 0 };
  g_auto (DkPolygon) line = { 0 };
  g_auto (DkMatte) matte = { 0 };
  DkRipple ripple;
  DkOffsetTexture offsets;
  DkBox clip = DK_BOX_EMPTY;

  if (!dk_options_check (&dk_tear_options, settings, error)
      || !lay_track (settings, dk_box_from_rect (target->bounds), &track, &clip, error))
    return NULL;

  dk_ripple_init (&ripple, (guint64) settings->seed, settings->depth, settings->pitch);
  dk_offset_texture_init (&offsets, &ripple, settings->line_width, 1, ORIENTATIONS);
  for (int i = 0; i < track.stations.length; i++)
    {
      DkStation station = track.stations.items[i];

      dk_array_push (&edge.points, dk_point_advance (station.point, station.normal,
                                                     dk_ripple_height (&ripple, station.point, 1)));
      if (settings->line_width > 0)
        dk_array_push (&line.points,
                       dk_point_advance (station.point, station.normal,
                                         dk_offset_texture_look_up (&offsets, station.point,
                                                                    dk_point_left (
                                                                      station.normal))));
    }
  dk_polygon_close (&edge);
  dk_polygon_close (&line);

  dk_matte_init (&matte);
  dk_matte_add (&matte, DK_MATTE_LINE, &line, clip);
  dk_matte_add (&matte, DK_MATTE_PICTURE, &edge, clip);
  return dk_effect_new (&matte, settings->line_color, target, error);
}

DkEffect *
dk_tear_new (const DkTearSettings *settings,
             DkRect bounds,
             const DkRenderSettings *render,
             GCancellable *cancellable,
             GError **error)
{
  DkEffectTarget target = { bounds, 1, render != NULL ? *render : dk_render_settings_default (),
                            cancellable };

  return dk_tear_new_for_target (settings, &target, error);
}
