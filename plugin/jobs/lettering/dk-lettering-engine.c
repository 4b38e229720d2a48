#include "jobs/lettering/dk-lettering-engine.h"

#include "jobs/common/dk-stroke-options.h"
#include "render/dk-job-run.h"
#include "render/dk-measurements.h"
#include "render/dk-shared-rows.h"

typedef DkLetteringJobSettings Settings;

/* The share of the canvas that a ready-made shape takes, if nothing else says. */
#define USUAL_SHARE 0.8

static gpointer
parse_points (const char *text, const char *label, GError **error)
{
  return *text != '\0' ? dk_point_list_parse (text, label, error) : NULL;
}

/* The points need no scaling, since a result's are fitted into its box. */
static const DkSyntax points_syntax = { parse_points, g_free };

static const DkOption rows[] = {
  { "points", N_ ("Points"),
    N_ ("As “x y x y”: the points of a curve that stands in for a path. The editor writes this"),
    .offset = DK_SETTING (points), DK_ROW_PARSED (points_syntax, ""), .example = "20 90 80 30" },
  { "place-path", N_ ("Fit the path into the box"),
    N_ ("Moves and scales the path’s picture into the box above. The path itself stays"),
    DK_ROW_BOOLEAN (FALSE), .offset = DK_SETTING (place_path) },
  DK_DRAWING_ROWS (DK_OUTPUT_BIT (PATH)),
};

static DK_DEFINE_TABLE (get_options, rows)

static bool
fills_mold (const DkLetteringSettings *lettering)
{
  return lettering->layout == DK_LAYOUT_SHAPE && lettering->mold != DK_MOLD_PATH;
}

static bool
has_own_curves (const DkJobCall *call)
{
  const Settings *settings = dk_job_call_get_settings (call);

  return settings->lettering.layout == DK_LAYOUT_PATH && settings->points != NULL
         && settings->points->count > 0;
}

DkPath *
dk_lettering_engine_get_curves (const DkJobCall *call)
{
  const Settings *settings = dk_job_call_get_settings (call);

  if (call->paths == NULL && !has_own_curves (call))
    return NULL;

  g_autoptr (DkPath) curves =
    call->paths != NULL ? dk_paths_join (call->paths, dk_matrix_identity ()) : dk_path_new ();

  if (call->paths == NULL)
    dk_path_add_curve_through (curves, settings->points->points, settings->points->count);

  DkBox own = dk_path_get_bounds (curves);

  if (!settings->place_path)
    return g_steal_pointer (&curves);
  return dk_path_new_transformed (
    curves, dk_matrix_between_boxes (own, dk_placement_settings_get_box (&call->placement, own)));
}

static DkBox
get_box (const DkJobCall *call, const DkSnapshot *snapshot)
{
  const DkLetteringSettings *lettering = dk_job_call_get_settings (call);
  DkBox usual = dk_box_from_rect (snapshot->selection_bounds);
  DkPoint size = dk_point_scale (dk_box_size (usual), USUAL_SHARE);

  /* A heart keeps its proportions, and the others are as wide as a word is. */
  size.x = fmin (size.x, (lettering->mold == DK_MOLD_HEART ? 1.1 : 3) * size.y);
  size.y = fmin (size.y, size.x / (lettering->mold == DK_MOLD_HEART ? 1.1 : 2));
  if (!fills_mold (lettering))
    return usual;
  if (!dk_snapshot_has_selection (snapshot))
    usual = dk_box_from_center (dk_box_center (usual), size);
  return dk_placement_settings_get_box (&call->placement, usual);
}

/* The handles lie round a circle's baseline, and turning them moves the text along it. */
static DkPlacement
get_placement (const DkJobCall *call,
               const DkShapeInputs *inputs,
               const DkLetteringMetrics *metrics)
{
  const DkLetteringSettings *lettering = dk_job_call_get_settings (call);

  if (lettering->layout == DK_LAYOUT_CIRCLE)
    return (DkPlacement) { DK_PLACEMENT_BOX,
                           dk_box_grow (dk_box_around (&metrics->center, 1), metrics->radius),
                           remainder (lettering->offset / metrics->radius * 180 / G_PI, 360) };
  if (fills_mold (lettering))
    return (DkPlacement) { DK_PLACEMENT_BOX, inputs->box, call->placement.angle };
  return inputs->n_paths > 0
           ? (DkPlacement) { DK_PLACEMENT_BOX, dk_path_get_bounds (inputs->paths[0]) }
           : (DkPlacement) { DK_PLACEMENT_NONE };
}

static double
get_margin (const DkLetteringSettings *lettering, DkBox letters)
{
  double shadow = lettering->shadow
                    ? 3 * lettering->shadow_style.blur + fabs (lettering->shadow_style.offset)
                    : 0;

  return 2 + dk_stroke_style_get_reach (&lettering->stroke_style, letters)
         + lettering->long_shadow.length + shadow;
}

/* The cache holds the metrics of the latest run. */
static bool
prepare (DkJobRun *run, GError **error)
{
  const DkJobCall *call = run->call;
  const DkLetteringSettings *lettering = dk_job_call_get_settings (call);
  DkLetteringMetrics *metrics = dk_job_run_get_cache (run);
  g_autoptr (DkPath) curves = dk_lettering_engine_get_curves (call);
  DkShapeInputs shape_inputs = { get_box (call, run->snapshot), (const DkPath *[]) { curves },
                                 curves != NULL, call->pattern, call->font };
  bool fits = dk_lettering_measure (lettering, &shape_inputs, metrics, error);

  run->result.placement = get_placement (call, &shape_inputs, metrics);
  if (!fits)
    return false;

  DkMatrix matrix = fills_mold (lettering) ? dk_placement_get_matrix (&run->result.placement)
                                           : dk_matrix_identity ();
  DkEffectInputs inputs =
    dk_job_run_get_inputs (run,
                           dk_job_run_get_drawing_bounds (run,
                                                          dk_matrix_apply_to_box (matrix,
                                                                                  metrics->bounds),
                                                          get_margin (lettering, metrics->bounds)));

  /* The selection only says where, and must cut no letter off. */
  run->result.used_selection = true;
  run->result.effect = dk_lettering_prepare (lettering, &shape_inputs, matrix, &inputs, error);
  return run->result.effect != NULL;
}

static void
measure (const DkJobRun *run, DkMeasurements *measurements)
{
  const DkLetteringMetrics *metrics = dk_job_run_get_cache (run);

  dk_measurements_set (measurements, "text-size", metrics->text_size);
  dk_measurements_set (measurements, "center-x", metrics->center.x);
  dk_measurements_set (measurements, "center-y", metrics->center.y);
  dk_measurements_set (measurements, "radius", metrics->radius);
}

static char *
name_result (const DkJobCall *call)
{
  const DkLetteringSettings *lettering = dk_job_call_get_settings (call);

  return dk_text_to_layer_name (lettering->text[0] != '\0' ? lettering->text
                                                           : lettering->lower_text);
}

static bool
is_irrelevant (const Settings *settings, const char *name)
{
  const DkLetteringSettings *lettering = &settings->lettering;
  bool has_paths = lettering->layout != DK_LAYOUT_CIRCLE && !fills_mold (lettering);

  if (dk_name_is_among (name, "path place-path"))
    return !has_paths;
  if (dk_name_is_among (name, "x y width height"))
    return !fills_mold (lettering) && !(has_paths && settings->place_path);
  if (g_str_equal (name, "frame-angle"))
    return !fills_mold (lettering);
  return g_str_equal (name, "points") && lettering->layout != DK_LAYOUT_PATH;
}

static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  const Settings *settings = dk_job_call_get_settings (call);

  if (is_irrelevant (settings, name))
    return DK_OPTION_IRRELEVANT;
  return dk_stroke_style_uses (&settings->lettering.stroke_style, name) ? DK_OPTION_IN_USE : usual;
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_lettering_get_options, DK_SETTING (lettering) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_lettering_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .cache_size = sizeof (DkLetteringMetrics),
  .get_option_use = get_option_use,
  .has_own_curves = has_own_curves,
  .paths_are_outlines = true,
  .name_result = name_result,
  .measure = measure,
};
