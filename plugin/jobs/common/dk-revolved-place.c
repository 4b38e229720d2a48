#include "jobs/common/dk-revolved-place.h"

#include "image/dk-resources.h"
#include "jobs/common/dk-model-source.h"
#include "options/dk-arguments.h"
#include "render/dk-shared-rows.h"

/* The config keeps the box that was last set here. */
#define OWN_BOX "revolved-box"

/* NULL unless the model is a revolved path. */
static DkModel *
revolve (const DkEditor *editor, DkJobCall *call)
{
  g_autoptr (GimpPath) path = NULL;

  if (!dk_arguments_is (editor->config, "model", "revolve"))
    return NULL;
  g_object_get (editor->config, "path", &path, NULL);
  call->paths = dk_resources_get_paths (editor->context, path, NULL);
  return dk_model_cache_get (&(DkModelCache) { 0 }, call, NULL, NULL);
}

static void
place (DkEditor *editor, const GParamSpec *changed)
{
  if (changed != NULL && !dk_name_is_among (changed->name, "model path axis-distance"))
    return;

  g_autoptr (DkJobCall) call = dk_job_call_read (editor->job, editor->config);
  const DkBox *own = g_object_get_data (editor->config, OWN_BOX);
  bool is_own = own != NULL && fabs (call->placement.x - own->left) < 0.1
                && fabs (call->placement.y - own->top) < 0.1
                && fabs (call->placement.width - dk_box_size (*own).x) < 0.1;

  if (call->placement.width > 0 && !is_own)
    return;

  g_autoptr (DkModel) model = revolve (editor, call);
  DkView view = { .projection = dk_arguments_is (editor->config, "projection", "perspective")
                                  ? DK_PROJECTION_PERSPECTIVE
                                  : DK_PROJECTION_ORTHOGRAPHIC };

  if (model == NULL && is_own)
    dk_drawing_forget_placement (editor->config);
  if (model == NULL)
    return;
  g_object_get (editor->config, "field-angle", &view.field_angle, "zoom", &view.zoom, NULL);

  DkPlacement placement = { DK_PLACEMENT_BOX, dk_model_get_drawn_box (model, &view) };

  g_object_set_data_full (editor->config, OWN_BOX, g_memdup2 (&placement.box, sizeof (DkBox)),
                          g_free);
  dk_drawing_set_placement (editor->config, &placement);
}

void
dk_revolved_place_watch (DkEditor *editor)
{
  if (!dk_snapshot_is_editing (&editor->context->snapshot))
    place (editor, NULL);
  dk_editor_watch_arguments (editor, G_CALLBACK (place), editor);
}
