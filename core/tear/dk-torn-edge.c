#include "tear/dk-torn-edge.h"

#include "base/dk-failure.h"

void
dk_torn_edge_clear (DkTornEdge *torn)
{
  dk_track_clear (&torn->track);
  dk_segments_clear (&torn->spine);
  dk_polygon_clear (&torn->edge);
  dk_polygon_clear (&torn->line);
  dk_polygon_clear (&torn->print);
  dk_polygon_clear (&torn->fibers);
}

void
dk_torn_edge_invert (DkTornEdge *torn)
{
  dk_track_reverse (&torn->track);
  torn->ripple.amplitude = -torn->ripple.amplitude;
  torn->inverted = !torn->inverted;
}

bool
dk_torn_edge_is_scattered (const DkTornEdge *torn)
{
  return torn->settings->scatter > 0 && torn->ripple.amplitude != 0
         && torn->settings->style <= DK_TEAR_STYLE_PAPER;
}

void
dk_torn_edge_enclose (const DkTornEdge *torn, DkPolygon *polygon)
{
  if (!torn->inverted)
    return;

  DkBox held = torn->spine.list.length > 0 ? dk_box_union (torn->clip, torn->spine.boxes.items[1])
                                           : torn->clip;

  dk_polygon_add_box (polygon,
                      dk_box_grow (held,
                                   dk_torn_edge_get_amplitude (torn) + torn->core_reach
                                     + 2 * dk_line_width_at_zoom (torn->settings, torn->ripple.zoom)
                                     + 4));
}

static double
get_height (const DkTornEdge *torn, const DkStation *station)
{
  double amplitude = torn->ripple.amplitude * torn->ripple.zoom;

  if (station->hidden)
    return 0;
  if (torn->settings->style == DK_TEAR_STYLE_ZIGZAG)
    return amplitude * (1 - 4 * fabs (station->phase - round (station->phase)));
  if (torn->settings->style == DK_TEAR_STYLE_WAVE)
    return amplitude * cos (2 * G_PI * station->phase);
  return dk_ripple_at (&torn->ripple, station->point);
}

static void
trace_connected (DkTornEdge *torn)
{
  int guess = 0;

  DK_FOR_EACH (const DkStation, station, &torn->track.stations)
    {
      double height = get_height (torn, station);
      DkPoint point = dk_point_advance (station->point, station->normal, height);
      DkNearest nearest = dk_segments_find (&torn->spine, point, guess);

      /* In a crease the envelope overlaps itself, and the edge would loop. */
      guess = nearest.segment;
      if (fabs (nearest.distance) > 0.995 * fabs (height) - torn->track.spacing / 20)
        dk_array_push (&torn->edge.points, point);
      if (station->last)
        dk_polygon_close (&torn->edge);
    }
}

typedef struct
{
  const DkTornEdge *torn;
  int guess;
} Scatter;

static double
measure_scattered (void *data, DkPoint point)
{
  Scatter *scatter = data;
  DkNearest nearest = dk_segments_find (&scatter->torn->spine, point, scatter->guess);

  scatter->guess = nearest.segment;
  return dk_ripple_at (&scatter->torn->ripple,
                       dk_torn_edge_get_reading (scatter->torn, nearest.point, point))
         - nearest.distance;
}

/* Islands may lie anywhere in the envelope, so all of it is searched. */
static bool
trace_scattered (DkTornEdge *torn, GError **error)
{
  double amplitude = dk_torn_edge_get_amplitude (torn);
  Scatter scatter = { torn };
  DkLevelTracer tracer = { measure_scattered, &scatter,
                           torn->track.spacing * exp2 (floor (log2 (dk_max (1, amplitude / 8)))),
                           torn->cancellable };
  int reach = (int) ceil (amplitude / (2 * tracer.step));
  int stride = (int) (tracer.step / torn->track.spacing);

  for (int i = 0; i < torn->track.stations.length; i += stride)
    for (int k = -reach; k <= reach; k++)
      dk_level_seed (&tracer,
                     dk_point_advance (torn->track.stations.items[i].point,
                                       torn->track.stations.items[i].normal, 2 * tracer.step * k));
  return dk_level_finish (&tracer, &torn->edge, error);
}

bool
dk_torn_edge_trace (DkTornEdge *torn, GError **error)
{
  g_auto (DkPolygon) spine = { 0 };

  if (torn->track.stations.failed)
    return dk_fail_memory (error);

  dk_track_to_polygon (&torn->track, &spine);
  if (!dk_segments_build (&torn->spine, &spine, error))
    return false;

  dk_polygon_reset (&torn->edge);
  if (!dk_torn_edge_is_scattered (torn))
    trace_connected (torn);
  else if (!trace_scattered (torn, error))
    return false;

  dk_torn_edge_enclose (torn, &torn->edge);
  return !g_cancellable_set_error_if_cancelled (torn->cancellable, error);
}
