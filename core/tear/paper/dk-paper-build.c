/* The numbers here were chosen by eye. */
#include "base/dk-hash.h"
#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"
#include "tear/paper/dk-fiber.h"
#include "tear/paper/dk-paper-private.h"

#define MILLIMETERS_PER_INCH 25.4

/* In millimetres. */
#define FIBER_WIDTH 0.03
#define LEAST_DEPTH 0.6

static const DkPaperTraits kinds[] = {
  [DK_PAPER_KIND_PHOTO] = { { 1, 1, 1, 1 }, 0.5, 1, 3, 0.05, 0.2, 9, 0.045, 0.03, 0, 0.3, 1 },
  [DK_PAPER_KIND_NEWSPRINT] = { { 0.91F, 0.89F, 0.83F, 1 },
                                0.2,
                                1,
                                1,
                                0.1,
                                0.3,
                                14,
                                0.06,
                                0.13,
                                0.1,
                                0.35,
                                7 },
  [DK_PAPER_KIND_KRAFT] = { { 0.8F, 0.65F, 0.47F, 1 },
                            0.42,
                            0.9,
                            2,
                            0.12,
                            0.45,
                            12,
                            0.12,
                            0.16,
                            0.08,
                            0.45,
                            1 },
  [DK_PAPER_KIND_HANDMADE] = { { 0.99F, 0.97F, 0.93F, 1 },
                               1.2,
                               0.45,
                               0,
                               0.14,
                               0.3,
                               7,
                               0.025,
                               0.1,
                               0.8,
                               0,
                               1 },
};

static double
get_millimeter (const DkTearSettings *settings, double zoom)
{
  return zoom * dk_max (settings->resolution, 1) / MILLIMETERS_PER_INCH;
}

static double
get_usual_width (const DkTearSettings *settings, double zoom)
{
  return kinds[settings->paper_kind].core * settings->core_width / 100
         * dk_max (settings->depth * zoom, LEAST_DEPTH * get_millimeter (settings, zoom));
}

double
dk_paper_get_fiber_reach (const DkTearSettings *settings, double zoom)
{
  return kinds[settings->paper_kind].fiber_length * DK_LONGEST_FIBER / 3
         * get_millimeter (settings, zoom);
}

double
dk_paper_get_core_reach (const DkTearSettings *settings, double zoom)
{
  const DkPaperTraits *kind = &kinds[settings->paper_kind];

  return DK_CORE_REACH * get_usual_width (settings, zoom)
         + (3 * kind->feather + 2 * kind->rim + 0.4) * get_millimeter (settings, zoom);
}

void
dk_paper_shape_ripple (const DkTearSettings *settings, DkRipple *ripple)
{
  const DkPaperTraits *kind = &kinds[settings->paper_kind];
  double millimeter = get_millimeter (settings, 1);
  double longest = 6.4 * settings->pitch / sqrt (sqrt (kind->grain));

  dk_noise_init (&ripple->noise, (guint64) settings->seed, longest,
                 dk_min (settings->pitch / 8, millimeter), 0.86);
  dk_noise_stretch (&ripple->noise, 90 + settings->grain_angle * (kind->grain > 1), kind->grain);
  dk_noise_init (&ripple->detail, dk_hash ((guint64) settings->seed), millimeter, millimeter / 8,
                 0.5);
  ripple->gain = 0.8;
  ripple->detail_gain =
    dk_min (1.5 * kind->roughness * millimeter / dk_max (ripple->amplitude, 1e-3), 1);
}

/* Each small cell of the canvas that the edge crosses may hold a fibre, so they keep still in an
 * animation.  They come in tufts. */
void
dk_paper_grow_fibers (DkTornEdge *torn)
{
  const DkTearSettings *settings = torn->settings;
  const DkPaperTraits *kind = &kinds[settings->paper_kind];
  double millimeter = get_millimeter (settings, torn->ripple.zoom);
  double length = kind->fiber_length * millimeter;
  double cell = dk_max (0.3 / kind->fibers, 0.5 / millimeter);
  guint64 seed = dk_hash ((guint64) settings->seed) + torn->inverted;
  guint64 previous = 0;

  /* A deeper tear breaks the sheet over a wider band. */
  double density =
    0.5 * cell * kind->fibers * settings->fibers / 100
    * dk_clamp (pow (settings->depth * torn->ripple.zoom / (3 * millimeter), 0.25), 0.7, 1.5);
  DkNoise tufts;

  dk_noise_init (&tufts, seed, 4, 0.5, 0.3);
  for (int index = 0; index < torn->edge.ends.length && length > torn->track.spacing; index++)
    {
      DkContour contour = dk_polygon_get_contour (&torn->edge, index);
      int reach = (int) ceil (length / torn->track.spacing);

      for (int i = 0; i < contour.count - 1; i++)
        {
          DkPoint place = dk_point_scale (dk_ripple_locate (&torn->ripple, contour.points[i]),
                                          torn->ripple.zoom / millimeter);
          guint64 hash = dk_hash_position (seed, (int) (gint64) floor (place.x / cell),
                                           (int) (gint64) floor (place.y / cell));
          bool is_new = hash != previous;

          previous = hash;
          if (!is_new
              || dk_hash_to_unit (hash) >= density * exp (0.8 * dk_noise_at (&tufts, place, 0)))
            continue;

          DkPoint normal = dk_point_left (dk_point_normalize (
            dk_point_subtract (contour.points[MIN (i + reach, contour.count - 1)],
                               contour.points[MAX (i - reach, 0)])));

          /* Fibres lie in the sheet at any angle, so most leave the edge at a slant. */
          dk_fiber_add (&torn->fibers, dk_point_advance (contour.points[i], normal, -0.25 * length),
                        dk_matrix_apply (dk_matrix_rotation (hash % 2 == 0 ? 40 : -40), normal),
                        length / 3, FIBER_WIDTH * millimeter, hash);
        }
    }
}

DkPaper *
dk_paper_new (const DkTearSettings *settings, double zoom)
{
  DkPaper *paper = g_new0 (DkPaper, 1);
  const DkPaperTraits *kind = &kinds[settings->paper_kind];
  guint64 seed = dk_hash ((guint64) settings->seed);
  double millimeter = get_millimeter (settings, 1);
  double depth = dk_max (settings->depth, LEAST_DEPTH * millimeter);

  *paper = (DkPaper) { kind,
                       zoom,
                       millimeter * zoom,
                       get_usual_width (settings, zoom),
                       dk_paper_get_core_reach (settings, zoom),
                       dk_min (settings->fibers / 100, 1),
                       dk_light_decode_straight (dk_color_to_rgba (settings->core_color)
                                                 * dk_color_to_rgba (kind->tint)) };
  dk_noise_init (&paper->swell, seed + 1, 9 * depth, depth, 0.95);
  for (guint64 i = 0; i <= DK_MAX_PLIES; i++)
    dk_noise_init (&paper->ragged[i], seed + 2 + i, (i == 0 ? 1.2 : 3) * depth, millimeter / 3,
                   i == 0 ? 0.62 : 0.8);
  for (guint64 i = 0; i < DK_STREAK_DIRECTIONS; i++)
    {
      dk_noise_init (&paper->felt[i], seed + 10 + i, DK_FELT_WIDTH, DK_FELT_WIDTH, 1);
      dk_noise_stretch (&paper->felt[i],
                        kind->grain > 1 ? settings->grain_angle + 50 + 20.0 * (double) i
                                        : 7 + 36.0 * (double) i,
                        9);
    }
  for (guint64 i = 0; i < 2; i++)
    dk_noise_init (&paper->curl[i], seed + 20 + i, 0.9, 0.9, 1);
  dk_noise_init (&paper->mottle, seed + 22, 2.4, 0.3, 0.4);
  dk_noise_init (&paper->flakes, seed + 23, 0.4, 0.2, 0.6);
  return paper;
}

DkRgba
dk_paper_get_fiber_color (const DkPaper *paper)
{
  return dk_rgba_premultiply (paper->color
                              * (DkRgba) { 0.9F, 0.9F, 0.9F, paper->kind->rim > 0 ? 0.5F : 0.25F });
}
