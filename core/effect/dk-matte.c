#include "effect/dk-matte.h"

/* Edges are recorded in boxes of about this size. */
#define RUN_LENGTH 16.0

void
dk_matte_init (DkMatte *matte)
{
  *matte = (DkMatte) { .builder = dk_scene_builder_new (),
                       .bounds = DK_BOX_EMPTY,
                       .matrix = dk_matrix_identity () };
}

void
dk_matte_clear (DkMatte *matte)
{
  g_clear_pointer (&matte->builder, dk_scene_builder_free);
  dk_array_clear (&matte->edges);
}

static void
record_contour (DkMatte *matte, const DkPoint *points, int count)
{
  DkBox run = dk_box_around (points, 1);

  for (int i = 1; i < count; i++)
    {
      int steps = (int) (dk_point_distance (points[i - 1], points[i]) / RUN_LENGTH) + 1;

      for (int step = 1; step <= steps; step++)
        {
          DkPoint point = dk_point_mix (points[i - 1], points[i], (double) step / steps);

          run = dk_box_include (run, point);
          if (dk_max (run.right - run.left, run.bottom - run.top) >= RUN_LENGTH)
            {
              dk_array_push (&matte->edges, run);
              run = dk_box_around (&point, 1);
            }
        }
    }
  dk_array_push (&matte->edges, run);
}

static DkPath *
record_polygon (DkMatte *matte, const DkPolygon *polygon, DkBox clip)
{
  DkPath *path = dk_path_new ();
  g_auto (DkPolygon) clipped = { 0 };

  dk_polygon_append (&clipped, polygon, (DkPoint) { 0, 0 });
  dk_polygon_confine (&clipped, clip);
  dk_polygon_transform (&clipped, matte->matrix);
  if (dk_polygon_failed (polygon) || dk_polygon_failed (&clipped))
    {
      matte->edges.failed = true;
      return path;
    }
  for (int i = 0; i < clipped.ends.length; i++)
    {
      DkContour contour = dk_polygon_get_contour (&clipped, i);

      record_contour (matte, contour.points, contour.count);
    }
  matte->bounds =
    dk_box_union (matte->bounds, dk_box_around (clipped.points.items, clipped.points.length));
  dk_path_add_contours (path, &clipped);
  return path;
}

void
dk_matte_add (DkMatte *matte, DkMatteChannel channel, const DkPolygon *polygon, DkBox clip)
{
  g_autoptr (DkPath) path = record_polygon (matte, polygon, clip);
  g_autoptr (DkPaint) paint = dk_paint_new_solid ((DkColor) {
    channel == DK_MATTE_PICTURE, channel == DK_MATTE_LINE, channel == DK_MATTE_CORE, 1 });

  /* Only by this rule are two pieces with one edge exact complements, whatever tiny loops it has.
   */
  dk_scene_builder_fill (matte->builder, path,
                         channel == DK_MATTE_PICTURE ? DK_FILL_RULE_EVEN_ODD : DK_FILL_RULE_NONZERO,
                         paint);
}

void
dk_matte_push_clip (DkMatte *matte, const DkPolygon *polygon, DkFillRule rule, DkBox clip)
{
  g_autoptr (DkPath) path = record_polygon (matte, polygon, clip);

  dk_scene_builder_push_clip (matte->builder, path, rule);
}

void
dk_matte_widen_edges (DkMatte *matte, int first, double distance)
{
  for (int i = first; i < matte->edges.length; i++)
    matte->edges.items[i] = dk_box_grow (matte->edges.items[i], distance);
}
