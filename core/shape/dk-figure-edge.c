/* The edge round all that a figure covers, and the long shadow that this casts. */
#include "base/dk-failure.h"
#include "contour/dk-union.h"
#include "geometry/dk-flatten.h"
#include "geometry/dk-stroker.h"
#include "shape/dk-figure.h"

/* In pixels, for the edge of a stroke as curves. */
#define FITTING_TOLERANCE 0.05

/* Adds the fill and the stroke of @path to the two @polygons. */
static bool
flatten_path (const DkFigure *figure,
              const DkPath *path,
              DkPolygon polygons[2],
              GCancellable *cancellable,
              GError **error)
{
  DkMatrix identity = dk_matrix_identity ();
  g_auto (DkPolygon) fill = { 0 };
  DkStroker stroker = { 0 };

  if (figure->is_filled)
    dk_flatten (dk_path_get_view (path), &identity, path->bounds, &fill);

  bool done =
    dk_union_check_bounds (path, error)
    && dk_union_trace (&fill, 1, figure->rule, DK_UNION_STEP, &polygons[0], cancellable, error)
    && (figure->stroke.width == 0
        || dk_stroker_run (&stroker, dk_path_get_view (path), &figure->stroke, &identity,
                           dk_box_grow (path->bounds, dk_stroke_get_reach (&figure->stroke)),
                           &polygons[1], error));

  dk_stroker_clear (&stroker);
  return done;
}

static DkPath *
join_paths (const DkFigure *figure)
{
  DkPath *joined = dk_path_new ();

  for (guint i = 0; i < figure->paths->len; i++)
    dk_path_add_path (joined, figure->paths->pdata[i], dk_matrix_identity ());
  return joined;
}

/* Whether the figure's paths have any stretch that lies within the fill, away from its @border. */
static bool
hides_edges (const DkFigure *figure, const DkPolygon *border)
{
  const double depth = 2 * DK_UNION_STEP;
  g_autoptr (DkPath) joined = join_paths (figure);
  g_auto (DkPolygon) own = { 0 };
  g_auto (DkSegments) edge = { 0 };
  DkMatrix identity = dk_matrix_identity ();

  dk_flatten (dk_path_get_view (joined), &identity, joined->bounds, &own);
  if (!dk_segments_build (&edge, border, NULL))
    return false;
  for (int index = 0; index < own.ends.length; index++)
    {
      DkContour contour = dk_polygon_get_contour (&own, index);

      for (int i = 1; i < contour.count; i++)
        for (int step = 0,
                 steps = (int) dk_point_distance (contour.points[i - 1], contour.points[i]) + 1;
             step < steps; step++)
          {
            DkPoint point =
              dk_point_mix (contour.points[i - 1], contour.points[i], (double) step / steps);

            if (isinf (dk_segments_find_within (&edge, point, depth).distance)
                && dk_segments_wind (&edge, point) != 0)
              return true;
          }
    }
  return false;
}

DkPath *
dk_figure_get_edge (const DkFigure *figure, GCancellable *cancellable, GError **error)
{
  g_autoptr (DkPath) edge = dk_path_new ();
  g_auto (DkPolygon) border = { 0 };
  DkPolygon polygons[3] = { [2] = figure->ink };
  bool is_bare = figure->stroke.width == 0 && figure->ink.ends.length == 0;
  bool done = true;

  if (is_bare && !figure->is_filled)
    return join_paths (figure);
  for (guint i = 0; i < figure->paths->len && done; i++)
    done = flatten_path (figure, figure->paths->pdata[i], polygons, cancellable, error);
  done = done
         && dk_union_trace (polygons, 3, DK_FILL_RULE_NONZERO, DK_UNION_STEP, &border, cancellable,
                            error);
  dk_polygon_clear (&polygons[0]);
  dk_polygon_clear (&polygons[1]);
  if (done && is_bare && !hides_edges (figure, &border))
    return join_paths (figure);
  dk_path_add_contours (edge, &border);
  return done ? dk_path_new_fitted (edge, FITTING_TOLERANCE, error) : NULL;
}

/* Each stretch of @contour that faces one way sweeps a band.  All of those run clockwise, so that
 * their windings never cancel. */
static void
sweep_contour (DkContour contour, DkPoint shift, DkPolygon *bands)
{
  for (int first = 0, last = 1; last < contour.count; first = last++)
    {
      bool faces =
        dk_point_cross (dk_point_subtract (contour.points[last], contour.points[first]), shift) > 0;

      while (
        last + 1 < contour.count
        && faces
             == (dk_point_cross (dk_point_subtract (contour.points[last + 1], contour.points[last]),
                                 shift)
                 > 0))
        last++;
      for (int i = first; i <= last; i++)
        dk_array_push (&bands->points, dk_point_advance (contour.points[i], shift, !faces));
      for (int i = last; i >= first; i--)
        dk_array_push (&bands->points, dk_point_advance (contour.points[i], shift, faces));
      dk_polygon_close (bands);
    }
}

bool
dk_figure_add_long_shadow (const DkFigure *figure, DkSceneBuilder *builder, GError **error)
{
  const DkLongShadow *shadow = &figure->long_shadow;
  DkPoint shift =
    dk_matrix_apply (dk_matrix_rotation (shadow->angle), (DkPoint) { shadow->length, 0 });
  DkMatrix identity = dk_matrix_identity ();
  g_autoptr (DkPath) around = join_paths (figure);
  g_autoptr (DkPath) swept = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (shadow->color);
  g_auto (DkPolygon) casters = { 0 };
  g_auto (DkPolygon) bands = { 0 };
  DkStroker stroker = { 0 };

  dk_flatten (dk_path_get_view (around), &identity, around->bounds, &casters);
  dk_polygon_append (&casters, &figure->ink, (DkPoint) { 0, 0 });

  bool done =
    figure->stroke.width == 0
    || dk_stroker_run (&stroker, dk_path_get_view (around), &figure->stroke, &identity,
                       dk_box_grow (around->bounds, dk_stroke_get_reach (&figure->stroke)),
                       &casters, error);

  dk_stroker_clear (&stroker);
  if (!done)
    return false;
  for (int i = 0; i < casters.ends.length && !dk_polygon_failed (&casters); i++)
    sweep_contour (dk_polygon_get_contour (&casters, i), shift, &bands);
  if (dk_polygon_failed (&casters) || dk_polygon_failed (&bands))
    return dk_fail_memory (error);
  if (bands.ends.length == 0)
    return true;

  /* None of it lies within the figure, where it would show through a fill that is not opaque. */
  dk_path_add_contours (swept, &bands);
  dk_path_add_rectangle (around, dk_box_grow (swept->bounds, 1), 0);
  dk_scene_builder_push_clip (builder, around, DK_FILL_RULE_EVEN_ODD);
  dk_scene_builder_fill (builder, swept, DK_FILL_RULE_NONZERO, paint);
  dk_scene_builder_pop (builder);
  return true;
}
