#include "jobs/dk-job.h"

#include "options/dk-surface-options.h"
#include "surface/dk-model.h"

typedef struct
{
  DkModelSettings model;
  DkSurfaceSettings surface;
} Settings;

static DkModel *
get_model (const DkOrder *order, DkStage *stage, const DkShot *shot, GError **error)
{
  const Settings *settings = dk_order_get_settings (order);

  if (settings->model.kind != DK_MODEL_FILE)
    return dk_model_new_preset (&settings->model, error);

  g_autofree char *uri = g_file_get_uri (order->file);
  DkModel *model = dk_memo_find (&stage->input, uri);

  if (model == NULL)
    model = dk_memo_keep (&stage->input, uri, dk_model_load (order->file, shot->cancellable, error),
                          (GDestroyNotify) dk_model_unref);
  return model != NULL ? dk_model_ref (model) : NULL;
}

static bool
prepare (const DkOrder *order,
         DkStage *stage,
         const DkShot *shot,
         DkArtwork *artwork,
         GError **error)
{
  const Settings *settings = dk_order_get_settings (order);
  g_autoptr (DkModel) model = get_model (order, stage, shot, error);

  if (model != NULL)
    artwork->scene = dk_model_to_scene (model, &settings->surface, dk_box_from_rect (stage->frame),
                                        shot->cancellable, error);
  return artwork->scene != NULL;
}

const DkJob dk_surface_job = {
  .procedure = "plug-in-deckle-surface",
  .title = N_ ("Surface"),
  .menu_label = N_ ("S_urface…"),
  .blurb = N_ ("Draw a curved surface in three dimensions"),
  .help = N_ ("Draws a ready-made model or a model file, fitted to the selection or the image."),
  .sections = { DK_SECTION (dk_model_options, Settings, model),
                DK_SECTION (dk_surface_options, Settings, surface),
                DK_COMMON_SECTIONS (dk_drawing_output_options) },
  .settings_size = sizeof (Settings),
  .prepare = prepare,
};
