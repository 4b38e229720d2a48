#include "jobs/common/dk-placed-paths.h"

#include "image/dk-resources.h"
#include "result/dk-reopen.h"

static bool
boxes_agree (DkBox a, DkBox b, double tolerance)
{
  return fmax (fmax (fabs (a.left - b.left), fabs (a.top - b.top)),
               fmax (fabs (a.right - b.right), fabs (a.bottom - b.bottom)))
         <= tolerance;
}

/* Paths move with the image, but not with a layer, and may have been edited too. */
static void
restore_paths (const DkReopening *reopening)
{
  const double rounding = 1e-3;
  const DkRecord *record = reopening->record;
  DkRect canvas = reopening->context->snapshot.canvas;
  g_autoptr (GPtrArray) paths = dk_resources_get_paths (reopening->context, NULL, NULL);

  if (paths == NULL)
    return;

  DkBox present = dk_paths_get_bounds (paths);
  DkBox moved = dk_matrix_apply_to_box (reopening->matrix, record->path_box);
  bool is_same_canvas =
    canvas.width == record->canvas.width && canvas.height == record->canvas.height;
  bool moved_too = boxes_agree (moved, present, 1)
                   || (!is_same_canvas && !boxes_agree (record->path_box, present, rounding));
  DkPlacement placement = dk_placement_transform (&record->placement, reopening->matrix);
  DkMatrix fitting = dk_matrix_between_boxes (moved_too ? moved : record->path_box, placement.box);

  placement.box = dk_matrix_apply_to_box (fitting, present);
  record->job->set_placement (reopening->config, &placement);
  g_object_set (reopening->config, "place-path", !boxes_agree (placement.box, present, rounding),
                NULL);
}

void
dk_placed_paths_restore (const DkReopening *reopening)
{
  if (reopening->context->kept_paths != NULL && reopening->context->kept_paths->len > 0)
    restore_paths (reopening);
  else
    dk_reopening_move_placement (reopening);
}
