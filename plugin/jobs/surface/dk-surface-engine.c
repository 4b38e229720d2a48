#include "jobs/surface/dk-surface-engine.h"

#include "options/dk-option-value.h"
#include "render/dk-job-run.h"
#include "render/dk-measurements.h"
#include "render/dk-shared-rows.h"

typedef DkSurfaceJobSettings Settings;

#define FIELD(member) .offset = DK_SETTING (member)

/* How far the shadow on the ground can pass the box, as a share of its size. */
#define SHADOW_REACH 0.5

static gpointer
parse_net (const char *text, const char *label, GError **error)
{
  return *text != '\0' ? dk_model_parse_net (text, error) : NULL;
}

static const DkSyntax net_syntax = { parse_net, (GDestroyNotify) dk_model_unref };

static const DkOption rows[] = {
  { "net", N_ ("Net"), N_ ("Patches as .bpt text, which replace the model. The editor writes this"),
    FIELD (source.net), DK_ROW_PARSED (net_syntax, ""), .multiline = TRUE },
  { "export-net", N_ ("Export the net"), N_ ("A .bpt file to write the control points to"),
    .kind = DK_OPTION_OUTPUT_FILE, .example = "net.bpt" },
  DK_EXPORT_MESH_ROW,
  DK_LINK_FOLDER_ROW,
  DK_DRAWING_ROWS (0),
};

static DK_DEFINE_TABLE (get_options, rows)

char *
dk_surface_engine_name_model (GObject *config)
{
  g_autofree char *nick = NULL;
  g_autoptr (GFile) file = NULL;
  int degrees[2];

  g_object_get (config, "model", &nick, "degree-u", &degrees[0], "degree-v", &degrees[1], NULL);

  int kind = dk_option_find_choice (dk_options_find (dk_model_get_options (), "model"), nick);

  if (kind == DK_MODEL_FILE)
    g_object_get (config, "file", &file, NULL);

  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : g_strdup ("");

  return g_strdup_printf ("for-%d-%d-%d-%x", kind, degrees[0], degrees[1], g_str_hash (uri));
}

static int
count_frames (const DkJobCall *call)
{
  return ((const Settings *) dk_job_call_get_settings (call))->turntable.frames;
}

static bool
has_fine_lines (const DkJobCall *call)
{
  const DkSurfaceSettings *surface = &((const Settings *) dk_job_call_get_settings (call))->surface;

  return surface->tessellation.show_wires || surface->view.show_net || surface->lines.ink_width > 0;
}

static bool
prepare (DkJobRun *run, GError **error)
{
  const Settings *settings = dk_job_call_get_settings (run->call);
  DkSurfaceSettings surface = settings->surface;
  g_autoptr (DkModel) model = dk_model_source_load (run, error);

  if (!dk_model_source_begin (run, model))
    return false;
  surface.shading.texture = run->call->texture;
  surface.shading.surroundings = run->call->surroundings;
  surface.view = dk_turntable_turn_view (&settings->turntable, surface.view, run->request.time);

  /* A draft is tessellated for half the size at which it is seen.  Lines need the true size. */
  double unit = run->request.draft && !has_fine_lines (run->call) ? 2 / run->request.scale : 1;
  DkPlacement placement = run->result.placement;
  DkBox box = dk_matrix_apply_to_box (dk_matrix_scaling (1 / unit, 1 / unit), placement.box);
  DkMatrix matrix =
    dk_matrix_multiply (dk_placement_get_matrix (&placement), dk_matrix_scaling (unit, unit));
  DkPoint size = dk_box_size (placement.box);
  double margin =
    surface.lines.ink_width + (surface.ground_shadow ? SHADOW_REACH * fmin (size.x, size.y) : 0);
  DkRect bounds = dk_job_run_get_drawing_bounds (run, dk_placement_get_bounds (&placement), margin);
  g_autoptr (DkScene) scene =
    dk_model_to_scene (model, &surface, box, run->request.cancellable, error);

  return scene != NULL && dk_job_run_set_scene (run, scene, matrix, bounds, error);
}

static void
measure (const DkJobRun *run, DkMeasurements *measurements)
{
  const Settings *settings = dk_job_call_get_settings (run->call);
  g_autoptr (DkModel) model = dk_model_source_load (run, NULL);
  DkSurfaceSettings surface = settings->surface;
  DkMeshFigures figures;

  surface.shading.texture = run->call->texture;
  if (model == NULL
      || !dk_model_measure_mesh (model, &surface, run->result.placement.box, &figures,
                                 run->request.cancellable, NULL))
    return;
  dk_measurements_set (measurements, "divisions-u", figures.divisions[0]);
  dk_measurements_set (measurements, "divisions-v", figures.divisions[1]);
  dk_measurements_set (measurements, "segments", figures.segments);
  dk_measurements_set (measurements, "visual-radius", figures.visual_radius);
  dk_measurements_set (measurements, "label-turning", figures.label.turning);
  dk_measurements_set (measurements, "label-rising", figures.label.rising);
  if (figures.label.n_points > 0)
    dk_measurements_add_line (measurements,
                              (DkPointList) { figures.label.border, figures.label.n_points });
  measurements->summary =
    figures.divisions[0] > 0
      ? g_strdup_printf (_ ("Triangles: %d. Error against de Casteljau: %.2g px"),
                         figures.n_triangles, figures.error)
      : g_strdup_printf (_ ("Triangles: %d"), figures.n_triangles);
}

static char *
export_text (const DkJobRun *run, const char *name, GFile *file, GError **error)
{
  const Settings *settings = dk_job_call_get_settings (run->call);
  DkBox box = dk_model_source_get_placement (run->call, run->snapshot).box;
  g_autoptr (DkModel) model = dk_model_source_load (run, error);

  if (model == NULL)
    return NULL;
  if (g_str_equal (name, "export-mesh"))
    return dk_model_source_export_mesh (model, &settings->surface, box, file, error);

  char *text = dk_model_to_bpt (model);

  if (text == NULL)
    dk_refuse (error, _ ("This model has polygons and no net. Export its mesh instead."));
  return text;
}

static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  const Settings *settings = dk_job_call_get_settings (call);
  const DkShading *shading = &settings->surface.shading;
  bool has_label = settings->surface.show_surface && shading->mode == DK_SURFACE_SHADING_TEXTURE
                   && shading->mapping != DK_MAPPING_OWN;

  if (g_str_equal (name, "path") && settings->source.net != NULL)
    return DK_OPTION_IRRELEVANT;
  if (dk_name_is_among (name, "curving segments detail file-colors")
      && settings->source.model.kind != DK_MODEL_FILE)
    return DK_OPTION_IRRELEVANT;
  if (g_str_equal (name, "cap-color")
      && dk_job_call_get_option_use (call, "closure") != DK_OPTION_IN_USE)
    return DK_OPTION_IRRELEVANT;
  if (g_str_equal (name, "cap-color") && !settings->source.model.has_closure)
    return DK_OPTION_SWITCHED_OFF;
  if (g_str_equal (name, "label-wraps") && settings->source.model.kind != DK_MODEL_BOX
      && settings->source.model.kind != DK_MODEL_FILE)
    return DK_OPTION_IRRELEVANT;

  /* A label lies over the surface's colour. */
  return g_str_equal (name, "color") && has_label ? DK_OPTION_IN_USE
                                                  : dk_turntable_get_option_use (call, name, usual);
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_turntable_get_options, DK_SETTING (turntable) },
  { dk_model_get_options, DK_SETTING (source.model) },
  { dk_surface_get_options, DK_SETTING (surface) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_surface_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .cache_size = sizeof (DkModelCache),
  .clear_cache = dk_model_cache_clear,
  .get_option_use = get_option_use,
  .name_result = dk_model_source_name,
  .measure = measure,
  .has_fine_lines = has_fine_lines,
  .count_frames = count_frames,
  .list_outside_links = dk_model_source_list_outside_links,
  .make_bundle = dk_model_source_make_bundle,
  .export_text = export_text,
};
