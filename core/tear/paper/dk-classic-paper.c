/* The numbers here were chosen by eye. */
#include "tear/paper/dk-classic-paper.h"

#include "base/dk-hash.h"
#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"
#include "tear/paper/dk-fiber.h"

#define FIBER_WIDTH 0.36
#define FIBER_CELL 1.2

DkClassicPaper *
dk_classic_paper_new (const DkTearSettings *settings, double zoom)
{
  DkClassicPaper *paper = g_new0 (DkClassicPaper, 1);
  guint64 seed = dk_hash ((guint64) settings->seed);

  paper->unit = zoom * dk_max (settings->depth, DK_PAPER_DEPTH / 4) / DK_PAPER_DEPTH;
  paper->color = dk_light_decode_straight (dk_color_to_rgba (settings->core_color));
  dk_noise_init (&paper->roughness, seed + 1, 50, 50, 1);
  dk_noise_init (&paper->swell, seed + 2, 110, 7, 0.85);
  dk_noise_init (&paper->flakes, seed + 3, 10, 1.25, 0.55);
  dk_noise_init (&paper->mottle, seed + 4, 12, 3, 0.5);
  for (guint64 i = 0; i < DK_FELT_DIRECTIONS; i++)
    {
      dk_noise_init (&paper->felt[i], seed + 5 + i, 0.9, 0.9, 1);
      dk_noise_stretch (&paper->felt[i], -20 - 60.0 * (double) i, 4);
    }
  return paper;
}

void
dk_classic_paper_free (DkClassicPaper *paper)
{
  dk_polygon_clear (&paper->sheets);
  dk_polygon_clear (&paper->prints);
  dk_segments_clear (&paper->sheet_edges);
  dk_segments_clear (&paper->print_edges);
  g_free (paper);
}

void
dk_classic_paper_shape_ripple (const DkTearSettings *settings, DkRipple *ripple)
{
  dk_noise_init (&ripple->noise, (guint64) settings->seed, 6.4 * settings->pitch,
                 settings->pitch / 20, 0.66);
  ripple->gain = 0.8;
}

/* In the paper's units, and tied to the ripple field. */
static DkPoint
locate (const DkClassicPaper *paper, const DkTornEdge *torn, DkPoint point)
{
  return dk_point_scale (dk_ripple_locate (&torn->ripple, point), torn->ripple.zoom / paper->unit);
}

/* In the paper's units.  Where one piece bares its core, the other took the print with it. */
static double
get_core_width (const DkClassicPaper *paper, const DkTornEdge *torn, DkPoint foot)
{
  double swell =
    dk_noise_at (&paper->swell, locate (paper, torn, foot), 0) * (torn->inverted ? -1 : 1);

  return torn->settings->core_width / 100 * 2.3
         * log1p (exp (2.3 + 7 * dk_soft_limit (0.37 * swell)));
}

typedef struct
{
  const DkClassicPaper *paper;
  const DkTornEdge *torn;
  int guess;
} Print;

static double
measure_print (void *data, DkPoint point)
{
  Print *print = data;
  const DkClassicPaper *paper = print->paper;
  const DkTornEdge *torn = print->torn;
  DkNearest nearest = dk_segments_find (&torn->spine, point, print->guess);
  double core = get_core_width (paper, torn, nearest.point);
  double roughness =
    exp (0.4 * dk_noise_at (&paper->roughness, locate (paper, torn, nearest.point), 0));
  double flakes =
    roughness
    * dk_noise_at (&paper->flakes, locate (paper, torn, point), torn->track.spacing / paper->unit);

  print->guess = nearest.segment;
  return dk_ripple_at (&torn->ripple, dk_torn_edge_get_reading (torn, nearest.point, point))
         - nearest.distance
         + paper->unit * ((0.4 + 0.09 * dk_min (core, 12)) * 4 * dk_soft_limit (flakes / 4) - core);
}

static bool
trace_print (const DkClassicPaper *paper,
             const DkTornEdge *torn,
             DkPolygon *polygon,
             GError **error)
{
  Print print = { paper, torn };
  DkLevelTracer tracer = { measure_print, &print,
                           dk_max (1.4 * torn->track.spacing, paper->unit / 3), torn->cancellable };

  for (int i = 0; i < torn->track.stations.length; i += 2)
    {
      DkStation station = torn->track.stations.items[i];

      dk_level_seed (&tracer,
                     dk_point_advance (station.point, station.normal,
                                       dk_ripple_at (&torn->ripple, station.point)
                                         - paper->unit
                                             * get_core_width (paper, torn, station.point)));
    }
  if (!dk_level_finish (&tracer, polygon, error))
    return false;

  dk_torn_edge_enclose (torn, polygon);
  return true;
}

/* Each cell of the canvas that the track crosses may hold one, so they keep still in an animation.
 */
static void
grow_fibers (const DkClassicPaper *paper, const DkTornEdge *torn, DkPolygon *fibers)
{
  guint64 previous = 0;

  for (int i = 0; i < torn->track.stations.length; i++)
    {
      DkStation station = torn->track.stations.items[i];
      DkPoint place = locate (paper, torn, station.point);
      guint64 hash = dk_hash_position (paper->flakes.octaves[0].seed + torn->inverted,
                                       (int) (gint64) floor (place.x / FIBER_CELL),
                                       (int) (gint64) floor (place.y / FIBER_CELL));
      double clump = exp (0.9 * dk_noise_at (&paper->mottle, dk_point_scale (place, 0.4), 0));

      if (hash != previous && dk_hash_to_unit (hash) < 0.4 * clump * torn->settings->fibers / 100)
        dk_fiber_add (fibers,
                      dk_point_advance (station.point, station.normal,
                                        dk_ripple_at (&torn->ripple, station.point)
                                          - 0.8 * paper->unit),
                      station.normal, paper->unit, paper->unit * FIBER_WIDTH, hash);
      previous = hash;
    }
}

bool
dk_classic_paper_trace (DkTornEdge *torn, GError **error)
{
  DkClassicPaper *paper = dk_classic_paper_new (torn->settings, torn->ripple.zoom);
  bool traced = trace_print (paper, torn, &torn->print, error);

  grow_fibers (paper, torn, &torn->fibers);
  dk_classic_paper_free (paper);
  return traced;
}

bool
dk_classic_paper_add (DkClassicPaper *paper, const DkTornEdge *torn, GError **error)
{
  dk_polygon_append (&paper->sheets, &torn->edge, (DkPoint) { 0, 0 });
  dk_polygon_append (&paper->prints, &torn->print, (DkPoint) { 0, 0 });
  return dk_segments_build (&paper->sheet_edges, &paper->sheets, error)
         && dk_segments_build (&paper->print_edges, &paper->prints, error);
}

DkRgba
dk_classic_paper_shade (const DkClassicPaper *paper, DkPoint point, double size)
{
  DkPoint place = dk_point_scale (point, 1 / paper->unit);
  DkNearest sheet = dk_segments_find (&paper->sheet_edges, point, 0);
  DkNearest print = dk_segments_find (&paper->print_edges, point, 0);
  double inward = dk_min (fabs (sheet.distance) / paper->unit, 100);
  double outward = dk_min (fabs (print.distance) / paper->unit, 100);
  double mottle = dk_noise_at (&paper->mottle, place, size / paper->unit);
  double felt = 0;

  for (int i = 0; i < DK_FELT_DIRECTIONS; i++)
    felt +=
      dk_noise_at (&paper->felt[i], place, 0.7 * size / paper->unit) / sqrt (DK_FELT_DIRECTIONS);

  /* The core slopes down to the edge, in a light from the top left.  It lies in
   * the print's shadow, and a wide one has a step where two plies parted. */
  double facing = dk_point_dot (dk_point_normalize (dk_point_subtract (sheet.point, print.point)),
                                (DkPoint) { -0.6, -0.8 });
  double step = dk_clamp ((inward + outward - 5) / 4, 0, 1)
                * exp (-pow (inward - outward + 2.2 * mottle, 2) / 2.5);
  double light = 0.88 + 0.07 * facing + 0.045 * felt + 0.04 * mottle - 0.15 * step
                 - (0.24 + 0.08 * mottle - 0.1 * facing) * exp (-outward / 0.8);
  double thinness = dk_clamp (0.38 + 0.2 * felt, 0, 0.8) * dk_clamp (1 - inward / 2.2, 0, 1)
                    * dk_min (outward / 1.5, 1);
  DkRgba color = paper->color * (float) dk_clamp (light, 0.3, 1);

  return dk_rgba_premultiply (
    dk_rgba_with_alpha (color, paper->color[DK_ALPHA] * (float) (1 - thinness)));
}
