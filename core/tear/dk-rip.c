#include "tear/dk-rip.h"

#include "base/dk-failure.h"

void
dk_rip_clear (DkRip *rip)
{
  dk_track_clear (&rip->track);
  dk_segments_clear (&rip->spine);
  dk_polygon_clear (&rip->edge);
}

void
dk_rip_invert (DkRip *rip)
{
  dk_track_reverse (&rip->track);
  rip->ripple.amplitude = -rip->ripple.amplitude;
  rip->inverted = !rip->inverted;
}

bool
dk_rip_is_scattered (const DkRip *rip)
{
  return rip->settings->scatter > 0 && rip->ripple.amplitude != 0
         && rip->settings->style <= DK_TEAR_STYLE_PAPER;
}

void
dk_rip_enclose (const DkRip *rip, DkPolygon *polygon)
{
  if (!rip->inverted)
    return;

  DkBox held =
    rip->spine.list.length > 0 ? dk_box_union (rip->clip, rip->spine.boxes.items[1]) : rip->clip;

  dk_polygon_add_box (polygon,
                      dk_box_grow (held,
                                   dk_rip_get_amplitude (rip)
                                     + 2 * dk_rip_get_line_width (rip->settings, rip->ripple.zoom)
                                     + 4));
}

static double
get_height (const DkRip *rip, const DkStation *station)
{
  double amplitude = rip->ripple.amplitude * rip->ripple.zoom;

  if (rip->settings->style == DK_TEAR_STYLE_ZIGZAG)
    return amplitude * (1 - 4 * fabs (station->phase - round (station->phase)));
  if (rip->settings->style == DK_TEAR_STYLE_WAVE)
    return amplitude * cos (2 * G_PI * station->phase);
  return dk_ripple_at (&rip->ripple, station->point);
}

static void
trace_connected (DkRip *rip)
{
  int guess = 0;

  for (const DkStation *station = rip->track.stations.items;
       station < rip->track.stations.items + rip->track.stations.length; station++)
    {
      double height = get_height (rip, station);
      DkPoint point = dk_point_advance (station->point, station->normal, height);
      DkNearest nearest = dk_segments_find (&rip->spine, point, guess);

      /* In a crease the envelope overlaps itself, and the edge would loop. */
      guess = nearest.segment;
      if (fabs (nearest.distance) > 0.995 * fabs (height) - rip->track.spacing / 20)
        dk_array_push (&rip->edge.points, point);
      if (station->last)
        dk_polygon_close (&rip->edge);
    }
}

typedef struct
{
  const DkRip *rip;
  int guess;
} Scatter;

static double
measure_scattered (void *data, DkPoint point)
{
  Scatter *scatter = data;
  DkNearest nearest = dk_segments_find (&scatter->rip->spine, point, scatter->guess);

  scatter->guess = nearest.segment;
  return dk_ripple_at (&scatter->rip->ripple,
                       dk_rip_get_reading (scatter->rip, nearest.point, point))
         - nearest.distance;
}

/* Islands may lie anywhere in the envelope, so all of it is searched. */
static bool
trace_scattered (DkRip *rip, GError **error)
{
  double amplitude = dk_rip_get_amplitude (rip);
  Scatter scatter = { rip };
  DkLevelTracer tracer = { measure_scattered, &scatter,
                           rip->track.spacing * exp2 (floor (log2 (dk_max (1, amplitude / 8)))),
                           rip->cancellable };
  int reach = (int) ceil (amplitude / (2 * tracer.step));
  int stride = (int) (tracer.step / rip->track.spacing);

  for (int i = 0; i < rip->track.stations.length; i += stride)
    for (int k = -reach; k <= reach; k++)
      dk_level_seed (&tracer,
                     dk_point_advance (rip->track.stations.items[i].point,
                                       rip->track.stations.items[i].normal, 2 * tracer.step * k));
  return dk_level_finish (&tracer, &rip->edge, error);
}

bool
dk_rip_trace (DkRip *rip, GError **error)
{
  g_auto (DkPolygon) spine = { 0 };

  if (rip->track.stations.failed)
    return dk_fail_memory (error);

  dk_track_to_polygon (&rip->track, &spine);
  if (!dk_segments_build (&rip->spine, &spine, error))
    return false;

  dk_polygon_reset (&rip->edge);
  if (!dk_rip_is_scattered (rip))
    trace_connected (rip);
  else if (!trace_scattered (rip, error))
    return false;

  dk_rip_enclose (rip, &rip->edge);
  return !g_cancellable_set_error_if_cancelled (rip->cancellable, error);
}
