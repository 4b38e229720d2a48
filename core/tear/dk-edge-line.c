/* Three ways to find all that lies within the line's width of a torn edge. */
#include "tear/dk-edge-line.h"

#include "base/dk-failure.h"
#include "edge/dk-offset-texture.h"

/* Offset textures are computed for a straight track.  They are given up where
 * it bends by more than this over the ripples' height or the line's width. */
#define TIGHT 0.5

enum
{
  MAX_APPROACHES = 48,
};

/* From @station to the next; positive round a bulge, and 0 unless that is tight. */
static int
get_tight_bend (const DkTornEdge *torn, const DkStation *station, double width)
{
  if (station->last || station[0].hidden || station[1].hidden)
    return 0;

  double turn = dk_point_cross (station[0].normal, station[1].normal)
                * dk_max (dk_torn_edge_get_amplitude (torn), width);
  double most = TIGHT * dk_point_distance (station[0].point, station[1].point) + 1e-9;

  return (turn > most) - (turn < -most);
}

static bool
has_tight_hollow (const DkTornEdge *torn, double width)
{
  for (int i = 0; i < torn->track.stations.length; i++)
    if (get_tight_bend (torn, &torn->track.stations.items[i], width) < 0)
      return true;
  return false;
}

/* Marks the stations within @width of a tight bend.  Going round twice joins a loop's ends. */
static void
mark_tight (const DkTornEdge *torn, double width, bool *marks)
{
  const DkStation *stations = torn->track.stations.items;
  int count = torn->track.stations.length;

  for (int way = 0; way < 2; way++)
    {
      DkPoint bend = { INFINITY, INFINITY };

      for (int step = 0; step < 2 * count; step++)
        {
          int i = way == 0 ? step % count : count - 1 - step % count;

          if (get_tight_bend (torn, &stations[i], width) != 0)
            bend = stations[i].point;
          marks[i] |= dk_point_distance (bend, stations[i].point) <= width + 1;
        }
    }
}

/* Comes in along the normal from outside, by as much as is sure to be clear. */
static double
approach (const DkTornEdge *torn, const DkSegments *edge, const DkStation *station, double width)
{
  double height = dk_torn_edge_get_amplitude (torn) + width;
  DkNearest nearest = { .distance = INFINITY };

  for (int i = 0; i < MAX_APPROACHES && fabs (nearest.distance) > width + 1e-3; i++)
    {
      nearest = dk_segments_find (edge, dk_point_advance (station->point, station->normal, height),
                                  nearest.segment);
      height -= dk_max (fabs (nearest.distance) - width, 0);
    }
  return height;
}

static double
look_up (const DkTornEdge *torn, DkOffsetTexture *textures, double blend, const DkStation *station)
{
  DkPoint place = dk_ripple_locate (&torn->ripple, station->point);
  DkPoint tangent = dk_point_left (station->normal);
  double offset = dk_offset_texture_look_up (&textures[0], place, tangent);

  if (blend > 0)
    offset += blend * (dk_offset_texture_look_up (&textures[1], place, tangent) - offset);
  return offset * torn->ripple.zoom;
}

static bool
trace_by_textures (const DkTornEdge *torn, DkPolygon *line, GError **error)
{
  double width = dk_line_width_at_zoom (torn->settings, torn->ripple.zoom);
  DkZoomLevels levels = dk_zoom_levels_find (torn->ripple.zoom);
  g_autofree DkOffsetTexture *textures = g_new (DkOffsetTexture, 2);
  g_autofree bool *tight = g_try_new0 (bool, (gsize) torn->track.stations.length + 1);
  g_auto (DkSegments) edge = { 0 };

  if (tight == NULL)
    return dk_fail_memory (error);
  if (!dk_segments_build (&edge, &torn->edge, error))
    return false;

  /* A reduced picture, such as a preview, needs no texels finer than its own pixels. */
  double reduction = dk_max (torn->track.spacing / DK_STATION_SPACING, 1);

  mark_tight (torn, width, tight);
  for (int i = 0; i < 2; i++)
    dk_offset_texture_init (&textures[i], &torn->ripple,
                            dk_line_width_at_level (torn->settings, levels.finer + i),
                            ldexp (reduction, levels.finer + i), torn->settings->orientations);

  for (int i = 0; i < torn->track.stations.length; i++)
    {
      const DkStation *station = &torn->track.stations.items[i];

      if (g_cancellable_set_error_if_cancelled (torn->cancellable, error))
        return false;
      dk_array_push (&line->points,
                     dk_point_advance (station->point, station->normal,
                                       station->hidden ? 0
                                       : tight[i]
                                         ? approach (torn, &edge, station, width)
                                         : look_up (torn, textures, levels.blend, station)));
      if (station->last)
        dk_polygon_close (line);
    }
  dk_torn_edge_enclose (torn, line);
  return true;
}

static void
add_shifted_copies (DkTornEdge *torn, double width)
{
  for (int i = 0; i < torn->settings->orientations; i++)
    dk_polygon_append (&torn->line, &torn->edge,
                       dk_matrix_apply (dk_matrix_rotation (360.0 * i
                                                            / torn->settings->orientations),
                                        (DkPoint) { width, 0 }));
}

/* The band round the edge, and the piece itself. */
static bool
trace_by_distance (DkTornEdge *torn, double width, GError **error)
{
  g_auto (DkSegments) edge = { 0 };

  if (!dk_segments_build (&edge, &torn->edge, error)
      || !dk_level_offset_within (&edge, DK_OFFSET_BAND, width,
                                  torn->track.spacing / (width < torn->track.spacing ? 2 : 1),
                                  dk_box_grow (torn->clip, 2), &torn->line, torn->cancellable,
                                  error))
    return false;
  dk_polygon_append (&torn->line, &torn->edge, (DkPoint) { 0, 0 });
  return true;
}

bool
dk_edge_line_trace (DkTornEdge *torn, GError **error)
{
  const DkTearSettings *settings = torn->settings;
  double width = dk_line_width_at_zoom (settings, torn->ripple.zoom);

  if (width == 0)
    return true;
  if (settings->line_method == DK_LINE_METHOD_MULTI_PASS)
    {
      add_shifted_copies (torn, width);
      return true;
    }
  if (settings->line_method == DK_LINE_METHOD_OFFSET_TEXTURE
      && settings->style == DK_TEAR_STYLE_BREAK_LINE && !dk_torn_edge_is_scattered (torn)
      && !has_tight_hollow (torn, width))
    return trace_by_textures (torn, &torn->line, error);
  return trace_by_distance (torn, width, error);
}
