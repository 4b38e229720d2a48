#include "output/dk-cutting-line.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-resources.h"
#include "result/dk-graph.h"
#include "result/dk-record-layer.h"

/* In pixels.  The traced edge may itself be off by a few hundredths. */
#define FITTING_TOLERANCE 0.16

/* An XCF file keeps a path's points as floats. */
#define SHAPE_TOLERANCE 0.0005

DkPath *
dk_cutting_line_trace (const DkJobRun *run, GError **error)
{
  g_autoptr (DkPath) edge = dk_effect_get_outlines (run->result.effect, NULL, error);

  return edge != NULL && dk_job_reads_source (run->call->job)
           ? dk_path_new_fitted (edge, FITTING_TOLERANCE, error)
           : g_steal_pointer (&edge);
}

/* A sum over the points within their own box, each with another weight.  So it changes when one of
 * them is moved, but not when all are moved, scaled or turned with the image. */
static DkPoint
measure_shape (GimpPath *path, const DkSnapshot *snapshot)
{
  gsize n_strokes = 0;
  g_autofree int *strokes = gimp_path_get_strokes (path, &n_strokes);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (DkPoint));
  DkMatrix upright = dk_snapshot_get_matrix (snapshot);
  DkBox box = DK_BOX_EMPTY;
  DkPoint sum = { 0, 0 };

  for (gsize i = 0; i < n_strokes; i++)
    {
      g_autofree double *numbers = NULL;
      gsize count = 0;

      gimp_path_stroke_get_points (path, strokes[i], &count, &numbers, &(gboolean) { FALSE });
      g_array_append_vals (points, numbers, (guint) count / 2);
    }
  for (guint i = 0; i < points->len; i++)
    box = dk_box_include (box, dk_matrix_apply (upright, g_array_index (points, DkPoint, i)));

  DkMatrix matrix =
    dk_matrix_multiply (dk_matrix_between_boxes (box, (DkBox) { 0, 0, 1, 1 }), upright);

  for (guint i = 0; i < points->len; i++)
    sum = dk_point_advance (sum, dk_matrix_apply (matrix, g_array_index (points, DkPoint, i)),
                            1 + sin (i) / 2);
  return isfinite (sum.x + sum.y)
           ? (DkPoint) { fmod (sum.x, DK_MAX_CANVAS), fmod (sum.y, DK_MAX_CANVAS) }
           : (DkPoint) { 0, 0 };
}

/* The edited result's line, if that is as Deckle drew it, and belongs to no other copy of the
 * layer. */
static GimpPath *
find_own_line (const DkImageContext *context)
{
  g_autoptr (DkRecord) record =
    context->snapshot.edit.is_layer ? dk_record_read (context->layer, NULL) : NULL;
  GimpPath *path = record != NULL ? dk_record_find_cutting_line (record, context->image) : NULL;

  if (path == NULL || gimp_item_get_lock_content (GIMP_ITEM (path))
      || gimp_item_get_lock_position (GIMP_ITEM (path))
      || dk_graph_find_line_owner (path) != context->layer)
    return NULL;
  return dk_point_distance (measure_shape (path, &context->snapshot), record->line_shape)
             < SHAPE_TOLERANCE
           ? path
           : NULL;
}

static void
remove_strokes (GimpPath *path)
{
  gsize count = 0;
  g_autofree int *strokes = gimp_path_get_strokes (path, &count);

  for (gsize i = 0; i < count; i++)
    gimp_path_remove_stroke (path, strokes[i]);
}

DkCuttingLine
dk_cutting_line_renew (const DkJobRun *run, const DkImageContext *context)
{
  GimpPath *own = run->call->job->engine->can_pose ? find_own_line (context) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (DkPath) edge =
    dk_job_call_makes_line (run->call) ? dk_cutting_line_trace (run, &error) : NULL;

  if (error != NULL)
    gimp_message (error->message);
  if (edge == NULL && own != NULL)
    gimp_image_remove_path (context->image, own);
  if (edge == NULL)
    return (DkCuttingLine) { 0 };

  GimpPath *path = own != NULL ? own : gimp_path_new (context->image, _ ("Cutting line"));

  remove_strokes (path);
  dk_resources_write_path (context, edge, path);

  DkCuttingLine line = { dk_item_get_lasting_name (GIMP_ITEM (path)),
                         measure_shape (path, &context->snapshot) };

  if (own == NULL)
    {
      g_autofree GimpPath **selected = gimp_image_get_selected_paths (context->image);

      gimp_item_set_visible (GIMP_ITEM (path), TRUE);
      gimp_image_insert_path (context->image, path, NULL, 0);

      /* The next job would follow a selected path.  GIMP cannot be told to select none. */
      if (selected[0] != NULL)
        gimp_image_set_selected_paths (context->image, (const GimpPath **) selected);
    }
  return line;
}
