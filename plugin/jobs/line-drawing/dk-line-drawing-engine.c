#include "jobs/line-drawing/dk-line-drawing-engine.h"

#include "jobs/common/dk-model-source.h"
#include "jobs/common/dk-solid-source.h"
#include "options/dk-option-value.h"
#include "render/dk-job-run.h"
#include "render/dk-measurements.h"
#include "render/dk-shared-rows.h"

/* A draft's lines are found at this share of the size at which they are seen. */
#define DRAFT_DETAIL 0.3

typedef struct
{
  DkModelSource source;
  DkLineDrawingSettings drawing;
  gboolean extrudes;
  DkSolidSettings solid;
} Settings;

typedef struct
{
  DkModelCache file;
  GPtrArray *outline; /* that the solid was made of */
  DkSolidCache solid;
} Cache;

static const DkOption rows[] = {
  { "extrude", N_ ("Draw a layer as a solid"),
    N_ ("Draws what Extrude makes of a layer, in place of the model"),
    .offset = DK_SETTING (extrudes), DK_ROW_BOOLEAN (FALSE) },
  { "solid-layer", N_ ("Layer"), N_ ("The text, shape or picture to extrude"),
    .kind = DK_OPTION_LAYER, .role = DK_ROLE_OUTLINE, .when = { { "extrude", DK_WHEN_SET } } },
  { "export-svg", N_ ("Export the lines"),
    N_ ("An SVG file to write the lines to, as curves for a drawing program or a plotter"),
    .kind = DK_OPTION_OUTPUT_FILE, .example = "lines.svg" },
  DK_LINK_FOLDER_ROW,
  DK_DRAWING_ROWS (DK_OUTPUT_BIT (PATH)),
};

static DK_DEFINE_TABLE (get_options, rows)

static const DkLineDrawingSettings *
get_drawing (const DkJobCall *call)
{
  return &((const Settings *) dk_job_call_get_settings (call))->drawing;
}

static void
clear_cache (void *data)
{
  Cache *cache = data;

  dk_model_cache_clear (&cache->file);
  g_clear_pointer (&cache->outline, g_ptr_array_unref);
  g_clear_pointer (&cache->solid.model, dk_model_unref);
}

static bool
extrudes (const DkJobCall *call)
{
  return ((const Settings *) dk_job_call_get_settings (call))->extrudes;
}

static DkModel *
load_model (const DkJobRun *run, GError **error)
{
  const Settings *settings = dk_job_call_get_settings (run->call);
  GPtrArray *outline = run->call->source_paths;
  Cache *cache = dk_job_run_get_cache (run);

  if (outline == NULL)
    return dk_model_source_load (run, error);
  if (cache->outline != outline)
    {
      clear_cache (cache);
      cache->outline = g_ptr_array_ref (outline);
    }

  const DkModel *model = dk_solid_cache_get (&cache->solid, outline->pdata[0], &settings->solid,
                                             run->request.cancellable, error);

  return model != NULL ? dk_model_ref ((DkModel *) model) : NULL;
}

static char *
name_result (const DkJobCall *call)
{
  return extrudes (call) ? g_strdup (_ ("Line Drawing")) : dk_model_source_name (call);
}

/* A scene's outlines are the paths that it strokes. */
static DkScene *
stroke_center_lines (const DkJobRun *run, const DkModel *model, GError **error)
{
  g_autoptr (DkPath) path =
    dk_line_drawing_to_path (model, get_drawing (run->call), run->result.placement.box,
                             run->request.cancellable, error);
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPaint) ink = dk_paint_new_solid ((DkColor) { 0, 0, 0, 1 });
  DkStroke stroke = dk_stroke_default ();

  if (path == NULL)
    return NULL;
  dk_scene_builder_stroke (builder, path, &stroke, ink);
  return dk_scene_builder_finish (builder, error);
}

static bool
prepare (DkJobRun *run, GError **error)
{
  g_autoptr (DkModel) model = load_model (run, error);
  const DkPlacement *placement = &run->result.placement;
  double detail = run->request.scale * (run->request.draft ? DRAFT_DETAIL : 1);

  if (!dk_model_source_begin (run, model))
    return false;

  g_autoptr (DkScene) scene =
    run->call->destination == DK_TO_PATH
      ? stroke_center_lines (run, model, error)
      : dk_line_drawing_to_scene (model, get_drawing (run->call), placement->box, detail,
                                  run->request.cancellable, error);

  return scene != NULL
         && dk_job_run_set_scene (
           run, scene, dk_placement_get_matrix (placement),
           dk_job_run_get_drawing_bounds (run, dk_placement_get_bounds (placement), 0), error);
}

static void
measure (const DkJobRun *run, DkMeasurements *measurements)
{
  g_autoptr (DkModel) model = load_model (run, NULL);

  if (model != NULL)
    dk_measurements_set (measurements, "visual-radius",
                         dk_model_get_visual_radius (model, &get_drawing (run->call)->view));
}

static bool
has_fine_lines (const DkJobCall *call)
{
  return true;
}

static char *
export_text (const DkJobRun *run, const char *name, GFile *file, GError **error)
{
  DkPlacement placement = dk_model_source_get_placement (run->call, run->snapshot);
  g_autoptr (DkModel) model = load_model (run, error);

  if (model == NULL)
    return NULL;
  return dk_line_drawing_to_svg (model, get_drawing (run->call), placement.box,
                                 dk_placement_get_matrix (&placement),
                                 dk_placement_get_bounds (&placement), NULL, error);
}

static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  const Settings *settings = dk_job_call_get_settings (call);

  if (dk_options_find (dk_solid_get_options (), name) != NULL && !settings->extrudes)
    return DK_OPTION_SWITCHED_OFF;
  if (dk_options_find (dk_model_get_options (), name) != NULL && settings->extrudes
      && usual == DK_OPTION_IN_USE)
    return DK_OPTION_SWITCHED_OFF;
  if (dk_name_is_among (name, "curving file-colors")
      && settings->source.model.kind != DK_MODEL_FILE)
    return DK_OPTION_IRRELEVANT;

  /* The shadow on the ground is always hatched. */
  if (dk_name_is_among (name, "hatch-spacing hatch-darkness hatch-swell")
      && settings->drawing.ground_shadow)
    return DK_OPTION_IN_USE;
  return usual;
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_model_get_options, DK_SETTING (source.model) },
  { dk_line_drawing_get_options, DK_SETTING (drawing) },
  { dk_solid_get_options, DK_SETTING (solid) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_line_drawing_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .cache_size = sizeof (Cache),
  .clear_cache = clear_cache,
  .get_option_use = get_option_use,
  .name_result = name_result,
  .measure = measure,
  .has_fine_lines = has_fine_lines,
  .list_outside_links = dk_model_source_list_outside_links,
  .make_bundle = dk_model_source_make_bundle,
  .export_text = export_text,
};
