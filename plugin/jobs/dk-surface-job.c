#include "jobs/dk-surface-job.h"

#include "formats/dk-model-file.h"
#include "surface/dk-surface-options.h"

#define FIELD(member) .offset = offsetof (DkSurfaceJobSettings, member)
#define MODEL .group = N_ ("Model")

static const DkChoice turns[] = {
  { "azimuth", N_ ("Azimuth") },
  { "elevation", N_ ("Elevation") },
  { "both", N_ ("Both") },
  { 0 },
};

static const DkOptionSpec rows[] = {
  { "net", N_ ("Net"), N_ ("Patches as .bpt text, which replace the model. The editor writes this"),
    MODEL, FIELD (net), DK_TEXT (""), .lines = true },
  { "frames", N_ ("Turntable frames"),
    N_ ("Two or more make new layers, in which the model turns full circle"), MODEL, FIELD (frames),
    DK_INT (0, 0, DK_MAX_FRAMES), .usual = { 0, 72 } },
  { "turn", N_ ("Turn in"), N_ ("Which way the turntable goes"), MODEL, FIELD (turn),
    DK_CHOICE (turns) },
  { "export-net", N_ ("Export the net"), N_ ("A .bpt file to write the control points to"), MODEL,
    .kind = DK_OPTION_EXPORT },
  { "export-mesh", N_ ("Export the mesh"), N_ ("An OBJ file to write the triangles to"), MODEL,
    .kind = DK_OPTION_EXPORT },
};

static const DkOptionTable options = DK_OPTION_TABLE (rows);

DkModel *
dk_surface_job_get_model (const DkOrder *order,
                          DkMemo *memo,
                          GCancellable *cancellable,
                          GError **error)
{
  const DkSurfaceJobSettings *settings = dk_order_get_settings (order);

  if (*settings->net != '\0')
    return dk_model_parse_net (settings->net, error);
  if (settings->model.kind != DK_MODEL_FILE)
    return dk_model_new_preset (&settings->model, error);

  g_autofree char *uri = g_file_get_uri (order->file);
  DkModel *model = dk_memo_find (memo, uri);

  if (model == NULL)
    model = dk_memo_keep (memo, uri, dk_model_load (order->file, cancellable, error),
                          (GDestroyNotify) dk_model_unref);
  return model != NULL ? dk_model_ref (model) : NULL;
}

static int
count_frames (const DkOrder *order)
{
  return MAX (1, ((const DkSurfaceJobSettings *) dk_order_get_settings (order))->frames);
}

static bool
prepare (const DkOrder *order,
         DkStage *stage,
         const DkShot *shot,
         DkArtwork *artwork,
         GError **error)
{
  const DkSurfaceJobSettings *settings = dk_order_get_settings (order);
  g_autoptr (DkModel) model =
    dk_surface_job_get_model (order, &stage->input, shot->cancellable, error);
  DkSurfaceSettings surface = settings->surface;

  /* A draft is cut for the size at which it is seen, or coarser. */
  artwork->units = shot->draft ? 2 / shot->scale : 1;
  if (surface.show_wires || surface.show_net || surface.ink_width > 0)
    artwork->units = 1;

  DkBox frame =
    dk_box_transform (dk_box_from_rect (stage->frame),
                      &(DkMatrix) { .xx = 1 / artwork->units, .yy = 1 / artwork->units });

  surface.texture = order->texture;
  surface.azimuth =
    fmod (surface.azimuth + (settings->turn != DK_TURN_ELEVATION ? 360 * shot->time : 0), 360);
  surface.elevation =
    fmod (surface.elevation + (settings->turn != DK_TURN_AZIMUTH ? 360 * shot->time : 0), 360);
  if (model != NULL)
    artwork->scene = dk_model_to_scene (model, &surface, frame, shot->cancellable, error);
  return artwork->scene != NULL;
}

static char *export (const DkOrder *order, DkStage *stage, const char *name, GError **error)
{
  const DkSurfaceSettings *surface =
    &((const DkSurfaceJobSettings *) dk_order_get_settings (order))->surface;
  g_autoptr (DkModel) model = dk_surface_job_get_model (order, &stage->input, NULL, error);
  g_auto (DkShell) shell = { 0 };

  if (model == NULL)
    return NULL;
  if (g_str_equal (name, "export-mesh"))
    return dk_shell_add_model (&shell, model, surface, dk_box_from_rect (stage->frame), NULL, error)
             ? dk_shell_to_obj (&shell, model->framing.up_axis)
             : NULL;

  if (model->patches.length == 0)
    dk_fail (error, DK_ERROR_INVALID,
             _ ("This model has polygons and no net. Export its mesh instead."));
  return model->patches.length > 0 ? dk_model_to_bpt (model) : NULL;
}

/* A remembered name would overwrite the last export unasked. */
static void
greet (GObject *config, const DkStage *stage)
{
  g_object_set (config, "export-net", NULL, "export-mesh", NULL, NULL);
}

static bool
vetoes (const DkOrder *order, const DkOptionSpec *option)
{
  const DkSurfaceJobSettings *settings = dk_order_get_settings (order);

  return settings->model.kind != DK_MODEL_FILE
         && g_strv_contains ((const char *[]) { "curving", "segments", "detail", NULL },
                             option->name);
}

const DkJob dk_surface_job = {
  .procedure = "plug-in-deckle-surface",
  .title = N_ ("Surface"),
  .menu_label = N_ ("S_urface…"),
  .blurb = N_ ("Draw a curved surface in three dimensions"),
  .help = N_ ("Draws a ready-made model or a model file, fitted to the selection or the image."),
  .sections = { DK_SECTION (dk_model_options, DkSurfaceJobSettings, model),
                DK_SECTION (dk_surface_options, DkSurfaceJobSettings, surface),
                { &options, offsetof (DkOrder, settings) },
                DK_COMMON_SECTIONS (dk_drawing_output_options) },
  .settings_size = sizeof (DkSurfaceJobSettings),
  .prepare = prepare,
  .greet = greet,
  .count_frames = count_frames,
  .vetoes = vetoes,
  .export = export,
};
