#include "jobs/shape/dk-shape-engine.h"

#include "render/dk-job-run.h"
#include "render/dk-shared-rows.h"

typedef struct
{
  DkShapeSettings shape;
  gboolean place_path;
} Settings;

static const DkOption rows[] = {
  { "place-path", N_ ("Fit the path into the box"),
    N_ ("Moves and scales the path’s picture into the box above. The path itself stays"),
    DK_ROW_BOOLEAN (FALSE), .offset = DK_SETTING (place_path) },
  DK_DRAWING_ROWS (DK_OUTPUT_BIT (PATH)),
};

static DK_DEFINE_TABLE (get_options, rows)

const DkShapeSettings *
dk_shape_engine_get_shape (const DkJobCall *call)
{
  return &((const Settings *) dk_job_call_get_settings (call))->shape;
}

DkPoint
dk_shape_engine_get_usual_size (DkShapeKind kind, const DkSnapshot *snapshot)
{
  DkPoint size = { 170, kind == DK_SHAPE_SPEECH ? 96 : 64 };

  if (kind == DK_SHAPE_STEP)
    size = (DkPoint) { 36, 36 };
  return dk_point_scale (size, dk_snapshot_get_preset_scale (snapshot));
}

static DkBox
get_box (const DkJobCall *call, const DkSnapshot *snapshot)
{
  const Settings *settings = dk_job_call_get_settings (call);
  DkShapeKind kind = settings->shape.kind;
  DkBox usual = call->paths != NULL ? dk_paths_get_bounds (call->paths)
                                    : dk_box_from_rect (snapshot->selection_bounds);
  double side = fmin (dk_box_size (usual).x, dk_box_size (usual).y);
  bool has_size = call->placement.width > 0 || call->placement.height > 0;
  bool is_regular = kind == DK_SHAPE_POLYGON || kind == DK_SHAPE_STAR;

  if (kind == DK_SHAPE_PATH && !settings->place_path)
    return usual;
  if (!dk_snapshot_has_selection (snapshot)
      && (dk_shape_kind_is_callout (kind) || kind == DK_SHAPE_STEP))
    usual =
      dk_box_from_center (dk_box_center (usual), dk_shape_engine_get_usual_size (kind, snapshot));

  /* With nothing to fit, a polygon or star is not stretched across the image. */
  if (!dk_snapshot_has_selection (snapshot) && is_regular && !has_size)
    usual = dk_box_from_center (dk_box_center (usual), (DkPoint) { side, side });
  return dk_placement_settings_get_box (&call->placement, usual);
}

/* Gives @placement a line's points or a callout's tip.  The core refuses a wrong number of them. */
static void
place_points (const DkShapeSettings *shape, DkPlacement *placement)
{
  const DkPointList *list = shape->points;
  int count = list != NULL ? list->count : 0;
  DkPoint size = dk_box_size (placement->box);
  DkPoint usual_tip = { placement->box.left + size.x / 5, placement->box.bottom + size.y / 2 };

  if (dk_shape_kind_is_line (shape->kind) && (count == 2 || count == 3))
    {
      *placement = (DkPlacement) { DK_PLACEMENT_POINTS, dk_box_around (list->points, count),
                                   .n_points = count };
      memcpy (placement->points, list->points, (gsize) count * sizeof (DkPoint));
    }
  else if (dk_shape_kind_is_callout (shape->kind) && count <= 1)
    {
      placement->n_points = 1;
      placement->points[0] = count > 0
                               ? list->points[0]
                               : dk_matrix_apply (dk_placement_get_matrix (placement), usual_tip);
    }
}

/* A callout's tip as the shape needs it, before its placement turns it. */
static DkPoint
unturn_tip (const DkPlacement *placement)
{
  DkMatrix back = dk_matrix_identity ();

  dk_matrix_invert (dk_placement_get_matrix (placement), &back);

  DkPoint tip = dk_matrix_apply (back, placement->points[0]);

  /* Stored callouts were drawn with their tips to a hundredth of a pixel. */
  return (DkPoint) { round (100 * tip.x) / 100, round (100 * tip.y) / 100 };
}

static char *
name_layer (const DkShapeSettings *shape)
{
  g_autofree char *number = g_strstrip (g_strdelimit (g_strdup (shape->text), "\r\n", ' '));
  const DkChoice *kinds = dk_options_find (dk_shape_get_options (), "shape")->choices;

  if (shape->kind == DK_SHAPE_STEP && g_utf8_strlen (number, -1) < 10)
    return g_strdup_printf (_ ("Step %s"), number[0] != '\0' ? number : "1");
  return g_strdup (shape->kind == DK_SHAPE_PATH ? _ ("Shape") : _ (kinds[shape->kind].label));
}

static DkRect
get_bounds (const DkJobRun *run, const DkShapeSettings *shape)
{
  const DkPlacement *placement = &run->result.placement;
  DkBox box = dk_placement_get_bounds (placement);
  double margin = shape->stroke_style.width * shape->stroke_style.miter_limit;

  /* A bent line can swing out past its points. */
  if (placement->kind == DK_PLACEMENT_POINTS)
    margin += fmax (dk_box_size (box).x, dk_box_size (box).y);
  if (shape->shadow)
    margin += 3 * shape->shadow_style.blur + fabs (shape->shadow_style.offset);
  box = dk_box_union (box, dk_box_around (placement->points, placement->n_points));
  return dk_job_run_get_drawing_bounds (run, box, margin);
}

/* Copies of the call's paths, fitted into @box. */
static GPtrArray *
place_paths (const GPtrArray *paths, DkBox box)
{
  GPtrArray *placed = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free);
  DkMatrix matrix = dk_matrix_between_boxes (dk_paths_get_bounds (paths), box);

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (placed, dk_path_new_transformed (paths->pdata[i], matrix));
  return placed;
}

static bool
prepare (DkJobRun *run, GError **error)
{
  const DkJobCall *call = run->call;
  const Settings *settings = dk_job_call_get_settings (call);
  DkJobResult *result = &run->result;
  DkShapeSettings shape = settings->shape;
  DkShapeInputs inputs = { .box = get_box (call, run->snapshot),
                           .stroke_texture = call->pattern,
                           .font = call->font };
  g_autoptr (GPtrArray) paths = NULL;

  if (call->paths != NULL)
    {
      paths = settings->place_path ? place_paths (call->paths, inputs.box)
                                   : g_ptr_array_ref (call->paths);
      inputs.paths = (const DkPath *const *) paths->pdata;
      inputs.n_paths = (int) paths->len;
    }
  result->placement = (DkPlacement) { DK_PLACEMENT_BOX, inputs.box, call->placement.angle };
  place_points (&shape, &result->placement);

  DkPoint tip = unturn_tip (&result->placement);
  DkPointList only_tip = { &tip, 1 };
  DkEffectInputs effect_inputs = dk_job_run_get_inputs (run, get_bounds (run, &shape));

  if (result->placement.n_points == 1)
    shape.points = &only_tip;

  /* A tail or a tip is meant to reach out of a selection. */
  result->used_selection = result->placement.n_points > 0 || shape.kind == DK_SHAPE_STEP;
  result->name = name_layer (&shape);
  result->effect = dk_shape_prepare (&shape, &inputs, dk_placement_get_matrix (&result->placement),
                                     &effect_inputs, error);
  return result->effect != NULL;
}

static bool
is_irrelevant (const Settings *settings, const char *name)
{
  const DkShapeSettings *shape = &settings->shape;
  bool has_ends =
    dk_shape_kind_is_line (shape->kind) && shape->points != NULL && shape->points->count > 0;

  if (dk_name_is_among (name, "text-color text-size text-bold font"))
    return shape->text[0] == '\0' && shape->kind != DK_SHAPE_STEP;
  if (dk_name_is_among (name, "x y width height"))
    return has_ends || (shape->kind == DK_SHAPE_PATH && !settings->place_path);
  if (dk_name_is_among (name, "rotation frame-angle"))
    return has_ends;
  return g_str_equal (name, "place-path") && shape->kind != DK_SHAPE_PATH;
}

/* The stroke shares the fill's gradient or pattern. */
static bool
paints_stroke (const DkStrokeStyle *stroke, const char *name)
{
  static const char *const names[] = {
    [DK_FILL_COLOR] = "",
    [DK_FILL_LINEAR] = "gradient fill-angle",
    [DK_FILL_RADIAL] = "gradient",
    [DK_FILL_PATTERN] = "pattern fill-angle texture-scale wrap",
  };

  return stroke->width > 0 && dk_name_is_among (name, names[stroke->type]);
}

static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  const Settings *settings = dk_job_call_get_settings (call);

  if (is_irrelevant (settings, name))
    return DK_OPTION_IRRELEVANT;
  return paints_stroke (&settings->shape.stroke_style, name) ? DK_OPTION_IN_USE : usual;
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_shape_get_options, DK_SETTING (shape) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_shape_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .get_option_use = get_option_use,
};
