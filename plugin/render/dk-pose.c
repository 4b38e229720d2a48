#include "render/dk-pose.h"

#include "common/dk-refusal.h"

static bool
can_be_posed (const DkJobCall *call)
{
  return call->job->engine->can_pose && dk_job_call_fills_own_layer (call)
         && dk_job_call_count_frames (call) == 1;
}

DkOptionUse
dk_pose_get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  return dk_name_is_among (name, DK_POSE_CONTROLS " cutting-line") && !can_be_posed (call)
           ? DK_OPTION_SWITCHED_OFF
           : usual;
}

bool
dk_job_call_is_posed (const DkJobCall *call)
{
  return can_be_posed (call)
         && (call->pose.offset.x != 0 || call->pose.offset.y != 0 || call->pose.rotation != 0);
}

void
dk_pose_keep_shadow (const DkJobCall *call, DkShadowStyle *shadow)
{
  if (dk_job_call_is_posed (call))
    shadow->angle = remainder (shadow->angle - call->pose.rotation, 360);
}

DkMatrix
dk_pose_get_matrix (const DkPlacement *placement)
{
  DkPoint offset =
    dk_point_subtract (dk_box_center (placement->box), dk_box_center (placement->home));

  return dk_matrix_multiply (dk_placement_get_matrix (placement),
                             dk_matrix_translation (round (offset.x), round (offset.y)));
}

/* The offset is rounded, so that a result that is only moved keeps its pixels. */
bool
dk_pose_place (DkJobRun *run, DkBox home, GError **error)
{
  const DkJobCall *call = run->call;
  DkJobResult *result = &run->result;
  DkMatrix move = dk_matrix_translation (round (call->pose.offset.x), round (call->pose.offset.y));

  if (!can_be_posed (call))
    return true;
  if (dk_job_run_is_limited (run))
    return !dk_job_call_is_posed (call)
           || dk_refuse (error, _ ("The selection limits the result, so that cannot be moved or "
                                   "turned. Select none, or follow the selection."));
  result->placement = (DkPlacement) { DK_PLACEMENT_BOX, dk_matrix_apply_to_box (move, home),
                                      call->pose.rotation, .home = home, .is_rigid = true };
  return true;
}

bool
dk_pose_apply (DkJobRun *run, GError **error)
{
  DkJobResult *result = &run->result;
  DkBox home = result->region != NULL ? dk_region_get_bounds (result->region)
                                      : dk_box_from_rect (result->input.source->bounds);

  if (!dk_pose_place (run, home, error))
    return false;
  if (dk_job_call_is_posed (run->call))
    result->effect =
      dk_effect_new_placed (result->effect, dk_pose_get_matrix (&result->placement), error);
  return result->effect != NULL;
}

void
dk_pose_set_placement (GObject *config, const DkPlacement *placement)
{
  DkPoint offset =
    dk_point_subtract (dk_box_center (placement->box), dk_box_center (placement->home));

  g_object_set (config, "offset-x", CLAMP (round (offset.x), -DK_MAX_CANVAS, DK_MAX_CANVAS),
                "offset-y", CLAMP (round (offset.y), -DK_MAX_CANVAS, DK_MAX_CANVAS), "rotation",
                placement->angle, NULL);
}

void
dk_pose_forget (GObject *config)
{
  g_object_set (config, "offset-x", 0.0, "offset-y", 0.0, "rotation", 0.0, NULL);
}
