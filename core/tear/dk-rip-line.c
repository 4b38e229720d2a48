/* Three ways to find all that lies within the line's width of a torn edge. */
#include "tear/dk-rip.h"

#include "base/dk-failure.h"
#include "tear/dk-offset-texture.h"

/* Offset textures are baked for a straight track.  They are given up where
 * it bends by more than this over the ripples' height or the line's width. */
#define TIGHT 0.5

enum
{
  MAX_APPROACHES = 48,
};

/* The mip levels on either side of a zoom.  Magnifying stays on level 0. */
typedef struct
{
  int finer;
  double blend;
} Levels;

static Levels
find_levels (double zoom)
{
  double level = dk_max (0, -log2 (zoom));

  return (Levels) { (int) level, level - floor (level) };
}

/* In the field's units. */
static double
get_radius (const DkTearSettings *settings, int level)
{
  return settings->line_width * exp2 (level * (1 - settings->line_scaling));
}

double
dk_rip_get_line_width (const DkTearSettings *settings, double zoom)
{
  Levels levels = find_levels (zoom);

  if (settings->style == DK_TEAR_STYLE_PAPER)
    return 0;
  return zoom
         * ((1 - levels.blend) * get_radius (settings, levels.finer)
            + levels.blend * get_radius (settings, levels.finer + 1));
}

/* From @station to the next; positive round a bulge, and 0 unless that is tight. */
static int
get_tight_bend (const DkRip *rip, const DkStation *station, double width)
{
  if (station->last)
    return 0;

  double turn = dk_point_cross (station[0].normal, station[1].normal)
                * dk_max (dk_rip_get_amplitude (rip), width);
  double most = TIGHT * dk_point_distance (station[0].point, station[1].point) + 1e-9;

  return (turn > most) - (turn < -most);
}

static bool
has_tight_hollow (const DkRip *rip, double width)
{
  for (int i = 0; i < rip->track.stations.length; i++)
    if (get_tight_bend (rip, &rip->track.stations.items[i], width) < 0)
      return true;
  return false;
}

/* Marks the stations within @width of a tight bend.  Going round twice joins a loop's ends. */
static void
mark_tight (const DkRip *rip, double width, bool *marks)
{
  const DkStation *stations = rip->track.stations.items;
  int count = rip->track.stations.length;

  for (int way = 0; way < 2; way++)
    {
      DkPoint bend = { INFINITY, INFINITY };

      for (int step = 0; step < 2 * count; step++)
        {
          int i = way == 0 ? step % count : count - 1 - step % count;

          if (get_tight_bend (rip, &stations[i], width) != 0)
            bend = stations[i].point;
          marks[i] |= dk_point_distance (bend, stations[i].point) <= width + 1;
        }
    }
}

/* Comes in along the normal from outside, by as much as is sure to be clear. */
static double
approach (const DkRip *rip, const DkSegments *edge, const DkStation *station, double width)
{
  double height = dk_rip_get_amplitude (rip) + width;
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
look_up (const DkRip *rip, DkOffsetTexture *textures, double blend, const DkStation *station)
{
  DkPoint place = dk_ripple_locate (&rip->ripple, station->point);
  DkPoint tangent = dk_point_left (station->normal);
  double offset = dk_offset_texture_look_up (&textures[0], place, tangent);

  if (blend > 0)
    offset += blend * (dk_offset_texture_look_up (&textures[1], place, tangent) - offset);
  return offset * rip->ripple.zoom;
}

static bool
trace_by_textures (const DkRip *rip, DkPolygon *line, GError **error)
{
  double width = dk_rip_get_line_width (rip->settings, rip->ripple.zoom);
  Levels levels = find_levels (rip->ripple.zoom);
  g_autofree DkOffsetTexture *textures = g_new (DkOffsetTexture, 2);
  g_autofree bool *tight = g_try_new0 (bool, (gsize) rip->track.stations.length + 1);
  g_auto (DkSegments) edge = { 0 };

  if (tight == NULL)
    return dk_fail_memory (error);
  if (!dk_segments_build (&edge, &rip->edge, error))
    return false;

  mark_tight (rip, width, tight);
  for (int i = 0; i < 2; i++)
    dk_offset_texture_init (&textures[i], &rip->ripple,
                            get_radius (rip->settings, levels.finer + i),
                            ldexp (1, levels.finer + i), rip->settings->orientations);

  for (int i = 0; i < rip->track.stations.length; i++)
    {
      const DkStation *station = &rip->track.stations.items[i];

      if (g_cancellable_set_error_if_cancelled (rip->cancellable, error))
        return false;
      dk_array_push (&line->points,
                     dk_point_advance (station->point, station->normal,
                                       tight[i] ? approach (rip, &edge, station, width)
                                                : look_up (rip, textures, levels.blend, station)));
      if (station->last)
        dk_polygon_close (line);
    }
  dk_rip_enclose (rip, line);
  return true;
}

static void
add_shifted_copies (const DkRip *rip, double width, DkMatte *matte)
{
  g_auto (DkPolygon) copy = { 0 };

  for (int i = 0; i < rip->settings->orientations; i++)
    {
      dk_polygon_reset (&copy);
      dk_polygon_append (&copy, &rip->edge,
                         dk_matrix_apply (dk_matrix_rotation (360.0 * i
                                                              / rip->settings->orientations),
                                          (DkPoint) { width, 0 }));
      dk_matte_add (matte, DK_MATTE_LINE, &copy, rip->clip);
    }
}

bool
dk_rip_add_line (const DkRip *rip, DkMatte *matte, GError **error)
{
  const DkTearSettings *settings = rip->settings;
  double width = dk_rip_get_line_width (settings, rip->ripple.zoom);
  g_auto (DkSegments) edge = { 0 };
  g_auto (DkPolygon) line = { 0 };

  if (width == 0)
    return true;

  if (settings->line_method == DK_LINE_METHOD_MULTI_PASS)
    add_shifted_copies (rip, width, matte);
  else if (settings->line_method == DK_LINE_METHOD_OFFSET_TEXTURE
           && settings->style == DK_TEAR_STYLE_BREAK_LINE && !dk_rip_is_scattered (rip)
           && !has_tight_hollow (rip, width))
    {
      if (!trace_by_textures (rip, &line, error))
        return false;
    }
  else if (!dk_segments_build (&edge, &rip->edge, error)
           || !dk_level_offset (&edge, DK_OFFSET_BAND, width,
                                rip->track.spacing / (width < rip->track.spacing ? 2 : 1), &line,
                                rip->cancellable, error))
    return false;

  dk_matte_add (matte, DK_MATTE_LINE, &line, rip->clip);
  return true;
}
