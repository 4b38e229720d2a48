#include "contour/dk-union.h"

#include "base/dk-failure.h"
#include "contour/dk-corners.h"
#include "contour/dk-region-private.h"
#include "geometry/dk-flatten.h"

/* In steps.  The grid lies between round numbers, so that upright edges miss its nodes. */
#define GRID_OFFSET 0.5

/* In steps: no node farther from the border than this has a part in placing it. */
#define FAR 2.0

typedef struct
{
  DkSegments *list; /* in steps */
  int count;
  DkFillRule rule;
  DkCombine combine;
} Union;

/* The distance from the border, which is positive inside. */
static double
measure (void *data, DkPoint point)
{
  const Union *shapes = data;
  double level = -FAR;

  for (int i = 0; i < shapes->count; i++)
    {
      int winding = dk_segments_wind (&shapes->list[i], point);
      bool is_inside = (shapes->rule == DK_FILL_RULE_EVEN_ODD ? winding % 2 : winding) != 0;
      double distance =
        dk_min (fabs (dk_segments_find_within (&shapes->list[i], point, FAR).distance), FAR) + 1e-6;
      double own = is_inside ? distance : -distance;

      if (i == 0 || shapes->combine == DK_COMBINE_UNITE)
        level = dk_max (level, own);
      else
        level = dk_min (level, shapes->combine == DK_COMBINE_SUBTRACT ? -own : own);
    }
  return level;
}

static void
seed_along (DkLevelTracer *tracer, const DkSegments *segments)
{
  const double spacing = 16;
  double until_seed = 0;

  for (int i = 0; i < segments->list.length; i++)
    {
      const DkSegment *segment = &segments->list.items[i];
      double length = dk_point_length (segment->along);

      if (segment->before != i - 1)
        until_seed = 0;
      while (until_seed < length)
        {
          dk_level_seed (tracer,
                         dk_point_advance (segment->from, segment->along, until_seed / length));
          until_seed += spacing;
        }
      until_seed -= length;
    }
}

static bool
trace (Union shapes,
       const DkPolygon *polygons,
       double step,
       DkPolygon *border,
       GCancellable *cancellable,
       GError **error)
{
  int count = shapes.count;
  DkLevelTracer tracer = { measure, &shapes, 1, cancellable };
  g_auto (DkPolygon) blunt = { 0 };
  g_auto (DkPolygon) sharp = { 0 };
  bool done = true;

  shapes.list = g_new0 (DkSegments, (gsize) count);
  for (int i = 0; i < count && done; i++)
    {
      g_auto (DkPolygon) scaled = { 0 };

      dk_polygon_append (&scaled, &polygons[i], (DkPoint) { 0, 0 });
      dk_polygon_transform (&scaled,
                            (DkMatrix) { 1 / step, 0, 0, 1 / step, GRID_OFFSET, GRID_OFFSET });
      done = dk_segments_build (&shapes.list[i], &scaled, error);
    }
  for (int i = 0; i < count && done; i++)
    seed_along (&tracer, &shapes.list[i]);
  done = done && dk_level_finish (&tracer, &blunt, error);
  for (int i = 0; i < count; i++)
    dk_segments_clear (&shapes.list[i]);
  g_free (shapes.list);

  for (int i = 0; i < blunt.ends.length; i++)
    dk_corners_restore (dk_polygon_get_contour (&blunt, i), &sharp);
  dk_polygon_transform (&sharp,
                        (DkMatrix) { step, 0, 0, step, -GRID_OFFSET * step, -GRID_OFFSET * step });
  dk_polygon_append (border, &sharp, (DkPoint) { 0, 0 });
  return done && (!dk_polygon_failed (&sharp) || dk_fail_memory (error));
}

bool
dk_union_trace (const DkPolygon *polygons,
                int count,
                DkFillRule rule,
                double step,
                DkPolygon *border,
                GCancellable *cancellable,
                GError **error)
{
  return trace ((Union) { NULL, count, rule, DK_COMBINE_UNITE }, polygons, step, border,
                cancellable, error);
}

bool
dk_union_combine (const DkPolygon *polygons,
                  int count,
                  DkFillRule rule,
                  DkCombine combine,
                  DkPolygon *border,
                  GError **error)
{
  return trace ((Union) { NULL, count, rule, combine }, polygons, DK_UNION_STEP, border, NULL,
                error);
}

bool
dk_union_check_bounds (const DkPath *path, GError **error)
{
  return path->points.length == 0
         || dk_box_contains (dk_box_grow ((DkBox) { 0 }, DK_MAX_CANVAS), path->bounds)
         || dk_fail (error, DK_ERROR_LIMIT, _ ("The canvas reaches beyond %d pixels."),
                     DK_MAX_CANVAS);
}

/* @area may be NULL. */
static DkRegion *
trace_paths (const DkPath *const *paths,
             int n_paths,
             DkFillRule rule,
             const DkRect *area,
             GError **error)
{
  g_autofree DkPolygon *polygons = g_new0 (DkPolygon, (gsize) n_paths);
  g_auto (DkPolygon) border = { 0 };
  DkMatrix identity = dk_matrix_identity ();
  bool done = true;

  for (int i = 0; i < n_paths && done; i++)
    {
      done = dk_path_check (paths[i], error) && dk_union_check_bounds (paths[i], error);
      if (done)
        dk_flatten (dk_path_get_view (paths[i]), &identity, paths[i]->bounds, &polygons[i]);
      if (done && area != NULL)
        dk_polygon_confine (&polygons[i], dk_box_from_rect (*area));
    }
  done = done && dk_union_trace (polygons, n_paths, rule, DK_UNION_STEP, &border, NULL, error);
  for (int i = 0; i < n_paths; i++)
    dk_polygon_clear (&polygons[i]);
  return done ? dk_region_new_from_polygon (&border, error) : NULL;
}

DkRegion *
dk_region_new_from_outlines (const DkPath *const *paths,
                             int n_paths,
                             DkFillRule rule,
                             GError **error)
{
  g_return_val_if_fail (paths != NULL && n_paths >= 0, NULL);

  return trace_paths (paths, n_paths, rule, NULL, error);
}

DkRegion *
dk_region_new_from_paths (const DkPath *const *paths,
                          int n_paths,
                          DkFillRule rule,
                          DkRect area,
                          GError **error)
{
  g_return_val_if_fail (paths != NULL && n_paths >= 0, NULL);

  return trace_paths (paths, n_paths, rule, &area, error);
}
