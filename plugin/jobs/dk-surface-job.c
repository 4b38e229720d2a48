#include "jobs/dk-surface-job.h"

#include "jobs/dk-placement.h"

#define FIELD(member) .offset = offsetof (DkSurfaceJobSettings, member)
#define MODEL .group = N_ ("Model")

/* How far the shadow on the ground can pass the frame, as a share of that. */
#define SHADOW_REACH 0.5

static const DkChoice turns[] = {
  { "azimuth", N_ ("Azimuth") },
  { "elevation", N_ ("Elevation") },
  { "both", N_ ("Both") },
  { 0 },
};

static const DkOption rows[] = {
  { "net", N_ ("Net"), N_ ("Patches as .bpt text, which replace the model. The editor writes this"),
    MODEL, FIELD (net), DK_ROW_TEXT (""), .multiline = TRUE },
  { "frames", N_ ("Turntable frames"),
    N_ ("Two or more make new layers, in which the model turns full circle"), MODEL, FIELD (frames),
    DK_ROW_INT (0, 0, DK_MAX_FRAMES), .usual = { 0, 72 } },
  { "turn", N_ ("Turn in"), N_ ("Which of the camera’s angles goes full circle in the turntable"),
    MODEL, FIELD (turn), DK_ROW_CHOICE (turns) },
  { "export-net", N_ ("Export the net"), N_ ("A .bpt file to write the control points to"), MODEL,
    .kind = DK_OPTION_OUTPUT_FILE },
  { "export-mesh", N_ ("Export the mesh"), N_ ("An OBJ file to write the triangles to"), MODEL,
    .kind = DK_OPTION_OUTPUT_FILE },
  { DK_LINK_FOLDER_OPTION, MODEL },
  { "width", N_ ("Width"),
    N_ ("The width of the box that the model is fitted into; 0 takes the selection’s or the "
        "image’s"),
    N_ ("Place"), FIELD (width), DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS), .usual = { 0, 2000 } },
  { "height", N_ ("Height"),
    N_ ("The height of the box that the model is fitted into; 0 takes the selection’s or the "
        "image’s"),
    N_ ("Place"), FIELD (height), DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS), .usual = { 0, 2000 } },
  { "x", N_ ("Left"), N_ ("Where the box starts in the image"), N_ ("Place"), FIELD (x),
    DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .usual = { 0, 2000 },
    .when = { { "width", DK_WHEN_SET } } },
  { "y", N_ ("Top"), N_ ("Where the box starts in the image"), N_ ("Place"), FIELD (y),
    DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .usual = { 0, 2000 },
    .when = { { "height", DK_WHEN_SET } } },
};

static DK_DEFINE_TABLE (get_options, rows)

DkFrame
dk_surface_job_get_frame (const DkJobCall *call, const DkImageContext *context)
{
  const DkSurfaceJobSettings *settings = dk_job_call_get_settings (call);

  return (DkFrame) { DK_FRAME_BOX,
                     dk_placement_get_box (settings->x, settings->y, settings->width,
                                           settings->height, dk_box_from_rect (context->frame)),
                     call->frame_angle };
}

static DkModel *
revolve_paths (const GPtrArray *paths, double axis_distance, GError **error)
{
  g_autoptr (DkPath) profile = dk_path_new ();

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    dk_path_add_mapped (profile, paths->pdata[i], dk_matrix_identity ());
  return dk_model_new_revolved (profile, axis_distance, error);
}

DkModel *
dk_surface_job_get_model (const DkJobCall *call,
                          DkMemo *memo,
                          GCancellable *cancellable,
                          GError **error)
{
  const DkSurfaceJobSettings *settings = dk_job_call_get_settings (call);

  if (*settings->net != '\0')
    return dk_model_parse_net (settings->net, error);
  if (settings->model.kind == DK_MODEL_REVOLVE)
    return revolve_paths (call->paths, settings->model.axis_distance, error);
  if (settings->model.kind != DK_MODEL_FILE)
    return dk_model_new_builtin (&settings->model, error);

  g_autofree char *key = dk_job_call_identify_file (call);
  DkModel *model = dk_memo_find (memo, key);

  if (model == NULL)
    model =
      dk_memo_keep (memo, key,
                    dk_model_load_with_links (call->file, call->link_folder, cancellable, error),
                    (GDestroyNotify) dk_model_unref);
  return model != NULL ? dk_model_ref (model) : NULL;
}

/* The context keeps the model, and so its list. */
static const char *const *
list_outside_links (const DkJobCall *call, DkImageContext *context)
{
  const DkSurfaceJobSettings *settings = dk_job_call_get_settings (call);
  g_autoptr (DkModel) model =
    *settings->net == '\0' ? dk_surface_job_get_model (call, &context->input, NULL, NULL) : NULL;

  return model != NULL ? dk_model_get_outside_links (model) : NULL;
}

static int
count_frames (const DkJobCall *call)
{
  return MAX (1, ((const DkSurfaceJobSettings *) dk_job_call_get_settings (call))->frames);
}

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  const DkSurfaceJobSettings *settings = dk_job_call_get_settings (call);
  g_autoptr (DkModel) model =
    dk_surface_job_get_model (call, &context->input, request->cancellable, error);
  DkSurfaceSettings surface = settings->surface;

  /* A draft is tessellated for half the size at which it is seen.  Lines need the true size. */
  bool has_lines = surface.show_wires || surface.show_net || surface.ink_width > 0;
  double unit = request->draft && !has_lines ? 2 / request->scale : 1;

  result->frame = dk_surface_job_get_frame (call, context);

  DkBox frame = dk_box_map (result->frame.box, dk_matrix_scaling (1 / unit, 1 / unit));
  DkMatrix matrix =
    dk_matrix_multiply (dk_frame_get_matrix (&result->frame), dk_matrix_scaling (unit, unit));

  DkPoint size = dk_box_get_size (result->frame.box);
  double margin =
    surface.ink_width + (surface.ground_shadow ? SHADOW_REACH * fmin (size.x, size.y) : 0);

  if (model != NULL && *dk_model_get_warnings (model) != NULL)
    result->warning = g_strjoinv ("\n", (char **) dk_model_get_warnings (model));
  surface.texture = call->texture;
  surface.azimuth =
    fmod (surface.azimuth + (settings->turn != DK_TURN_ELEVATION ? 360 * request->time : 0), 360);
  surface.elevation =
    fmod (surface.elevation + (settings->turn != DK_TURN_AZIMUTH ? 360 * request->time : 0), 360);

  g_autoptr (DkScene) scene =
    model != NULL ? dk_model_to_scene (model, &surface, frame, request->cancellable, error) : NULL;

  return scene != NULL
         && dk_job_result_set_scene (result, scene, matrix,
                                     dk_placement_get_bounds (call, context, &result->frame,
                                                              margin),
                                     call, request, error);
}

static char *
export_text (const DkJobCall *call, DkImageContext *context, const char *name, GError **error)
{
  const DkSurfaceSettings *surface =
    &((const DkSurfaceJobSettings *) dk_job_call_get_settings (call))->surface;
  g_autoptr (DkModel) model = dk_surface_job_get_model (call, &context->input, NULL, error);

  if (model == NULL)
    return NULL;
  if (g_str_equal (name, "export-mesh"))
    return dk_model_to_obj (model, surface, dk_surface_job_get_frame (call, context).box, NULL,
                            error);

  char *text = dk_model_to_bpt (model);

  if (text == NULL)
    dk_refuse (error, _ ("This model has polygons and no net. Export its mesh instead."));
  return text;
}

char *
dk_surface_job_name_model (GObject *config)
{
  int kind = gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "model");
  g_autoptr (GFile) file = NULL;
  int degrees[2];

  g_object_get (config, "file", &file, "degree-u", &degrees[0], "degree-v", &degrees[1], NULL);

  g_autofree char *uri =
    kind == DK_MODEL_FILE && file != NULL ? g_file_get_uri (file) : g_strdup ("");

  return g_strdup_printf ("for-%d-%d-%d-%x", kind, degrees[0], degrees[1], g_str_hash (uri));
}

/* An edited net replaces the model, so choosing another model must drop it. */
static void
reconcile_values (GObject *config)
{
  g_autofree char *name = dk_surface_job_name_model (config);
  g_autofree char *net = NULL;

  g_object_get (config, "net", &net, NULL);
  if (net != NULL && strstr (net, " for-") != NULL && strstr (net, name) == NULL)
    g_object_set (config, "net", "", NULL);
}

static bool
option_is_unused (const DkJobCall *call, const DkOption *option)
{
  const DkSurfaceJobSettings *settings = dk_job_call_get_settings (call);

  if (g_str_equal (option->name, "path") && *settings->net != '\0')
    return true;
  if (call->updates && (g_str_equal (option->name, "frames") || g_str_equal (option->name, "turn")))
    return true;
  return settings->model.kind != DK_MODEL_FILE
         && g_strv_contains ((const char *[]) { "curving", "segments", "detail", "file-colors",
                                                NULL },
                             option->name);
}

/* A label lies over the surface's colour. */
static bool
option_is_also_used (const DkJobCall *call, const DkOption *option)
{
  const DkSurfaceSettings *surface =
    &((const DkSurfaceJobSettings *) dk_job_call_get_settings (call))->surface;

  return g_str_equal (option->name, "color") && surface->show_surface
         && surface->shading == DK_SURFACE_SHADING_TEXTURE && surface->mapping != DK_MAPPING_OWN;
}

const DkJob dk_surface_job = {
  .procedure = "plug-in-deckle-surface",
  .title = N_ ("Surface"),
  .menu_label = N_ ("S_urface…"),
  .blurb = N_ ("Draw a curved surface in three dimensions"),
  .help = N_ ("Draws a ready-made model or a model file, fitted to the selection or the image."),
  .sections = { DK_SECTION (dk_model_get_options, DkSurfaceJobSettings, model),
                DK_SECTION (dk_surface_get_options, DkSurfaceJobSettings, surface),
                { get_options, offsetof (DkJobCall, settings) },
                DK_OUTPUT_SECTION,
                DK_RENDER_SECTION,

                DK_PLACEMENT_SECTION (dk_placement_get_drawing_options) },
  .settings_size = sizeof (DkSurfaceJobSettings),
  .first_values = "model=mug azimuth=20 elevation=18 mapping=cylindrical fit-layer=1",
  .first_preset = 5,
  .pages = { { "Model", "model file path axis-distance degree-u degree-v preset-menu shading "
                        "texture material color file-colors ground-shadow" },
             { "Label", "mapping label-size label-height label-turn" },
             { "Look", "show-surface shadow-opacity ink-width ink-color ink-roughness show-wires "
                       "wire-color back-wire-color show-net" },
             { "View", "azimuth elevation zoom light-azimuth light-elevation projection "
                       "field-angle visual-radius up-axis frames turn" },
             { "Mesh", "divisions-u divisions-v tessellator curving segments detail crease-angle "
                       "hiding seed net export-net export-mesh" } },
  .prepare = prepare,
  .option_is_also_used = option_is_also_used,
  .set_frame = dk_placement_set_frame,
  .moves_by_border = true,
  .set_initial_values = dk_placement_forget_stale_frame,
  .count_frames = count_frames,
  .option_is_unused = option_is_unused,
  .reconcile_values = reconcile_values,
  .list_outside_links = list_outside_links,
  .export_text = export_text,
};
