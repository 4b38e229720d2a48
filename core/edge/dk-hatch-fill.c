#include "edge/dk-hatch-fill.h"

#include "base/dk-failure.h"
#include "base/dk-hash.h"
#include "geometry/dk-path-private.h"

/* In spacings, at a wobble of 100%: how far a line's ends and its middle stray. */
#define STRAY 0.45

bool
dk_hatch_check_spacing (double spacing, double area, GError **error)
{
  const double finest = 0.5;
  const double most_length = 1.2e7;
  double least = dk_max (area / most_length, finest);

  return spacing >= least
         || dk_fail (error, DK_ERROR_LIMIT,
                     _ ("The hatching is too fine to draw. At this size, “Hatch spacing” must be "
                        "at least %.1f px."),
                     ceil (10 * least) / 10);
}

static int
count_sets (const DkHatchFill *hatch)
{
  return hatch->fill->type == DK_FILL_CROSS_HATCH ? 2 : 1;
}

/* A line is counted as at least 100 px long, since a short one is not free. */
bool
dk_hatch_fill_check (const DkHatchFill *hatch, DkBox bounds, GError **error)
{
  const double least_side = 100;
  DkPoint size = dk_box_size (bounds);

  return bounds.left > bounds.right
         || dk_hatch_check_spacing (hatch->fill->hatch_spacing,
                                    count_sets (hatch) * dk_max (size.x, least_side)
                                      * dk_max (size.y, least_side),
                                    error);
}

static void
add_line (const DkHatchFill *hatch, DkPoint from, DkPoint to, guint64 *hash, DkPath *lines)
{
  DkPoint across = dk_point_left (dk_point_normalize (dk_point_subtract (to, from)));
  double stray = hatch->wobble / 100 * STRAY
                 * dk_min (hatch->fill->hatch_spacing, dk_point_distance (from, to) / 8);
  DkPoint middle =
    dk_point_advance (dk_point_mix (from, to, 0.5), across, 2 * stray * dk_hash_draw_signed (hash));

  dk_path_move_to (lines, dk_point_advance (from, across, stray * dk_hash_draw_signed (hash)));
  if (stray == 0)
    dk_path_line_to (lines, to);
  else
    dk_path_quadratic_to (lines, middle,
                          dk_point_advance (to, across, stray * dk_hash_draw_signed (hash)));
}

/* A hand stops its lines at different distances from a label. */
static void
add_round_clearing (const DkHatchFill *hatch, DkPoint from, DkPoint to, guint64 hash, DkPath *lines)
{
  double caution =
    hatch->fill->hatch_width / 2
    + hatch->wobble / 100 * hatch->fill->hatch_spacing * fabs (dk_hash_draw_signed (&hash));
  DkPoint entry = from;
  DkPoint exit = to;

  if (!dk_box_has_area (hatch->clearing)
      || !dk_line_clip (&entry, &exit, dk_box_grow (hatch->clearing, caution)))
    {
      add_line (hatch, from, to, &hash, lines);
      return;
    }
  if (!dk_point_equal (from, entry))
    add_line (hatch, from, entry, &hash, lines);
  if (!dk_point_equal (exit, to))
    add_line (hatch, exit, to, &hash, lines);
}

static void
add_set (const DkHatchFill *hatch, int set, DkBox box, DkPath *lines)
{
  double spacing = hatch->fill->hatch_spacing;
  DkPoint along =
    dk_matrix_apply (dk_matrix_rotation (hatch->fill->angle + 90 * set), (DkPoint) { 1, 0 });
  DkPoint across = dk_point_left (along);
  DkPoint center = dk_box_center (box);
  double radius = dk_point_length (dk_box_size (box)) / 2;
  double offset = dk_point_dot (dk_point_subtract (center, hatch->origin), across);

  for (int i = (int) ceil ((offset - radius) / spacing); i * spacing <= offset + radius; i++)
    {
      DkPoint middle = dk_point_advance (center, across, i * spacing - offset);
      DkPoint from = dk_point_advance (middle, along, -radius);
      DkPoint to = dk_point_advance (middle, along, radius);

      if (dk_line_clip (&from, &to, box))
        add_round_clearing (hatch, from, to, dk_hash_position ((guint64) hatch->seed, set, i),
                            lines);
    }
}

void
dk_hatch_fill_draw (const DkHatchFill *hatch,
                    const DkPath *path,
                    DkFillRule rule,
                    DkPaint *paint,
                    DkSceneBuilder *builder)
{
  g_autoptr (DkPath) lines = dk_path_new ();
  DkStroke stroke = dk_stroke_default ();

  if (!dk_box_has_area (path->bounds))
    return;
  stroke.width = hatch->fill->hatch_width;
  stroke.cap = DK_CAP_ROUND;
  for (int set = 0; set < count_sets (hatch); set++)
    add_set (hatch, set,
             dk_box_grow (path->bounds, dk_min (stroke.width, 1000 * hatch->fill->hatch_spacing)),
             lines);
  dk_scene_builder_push_clip (builder, path, rule);
  dk_scene_builder_stroke (builder, lines, &stroke, paint);
  dk_scene_builder_pop (builder);
}
