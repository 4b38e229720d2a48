#include "jobs/shape/dk-shape-engine.h"

#include "jobs/common/dk-stroke-options.h"
#include "render/dk-measurements.h"
#include "render/dk-shared-rows.h"

enum
{
  LONGEST_STEP = 9,
  INTERPOLATION_REACH = 3, /* pixels */
};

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
  if (kind == DK_SHAPE_MAGNIFIER)
    size = (DkPoint) { 140, 140 };
  if (kind == DK_SHAPE_HIGHLIGHT || kind == DK_SHAPE_REDACT)
    size.y = 28;
  return dk_point_scale (size, dk_snapshot_get_preset_scale (snapshot));
}

/* A freehand line's points are fitted into its box. */
static bool
has_own_points (const DkShapeSettings *shape)
{
  return shape->kind == DK_SHAPE_FREEHAND && shape->points != NULL && shape->points->count > 0;
}

static bool
is_upright (DkShapeKind kind)
{
  return kind == DK_SHAPE_MAGNIFIER || kind == DK_SHAPE_REDACT;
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
  bool is_small = dk_shape_kind_is_callout (kind) || dk_shape_kind_is_stamp (kind)
                  || kind == DK_SHAPE_HIGHLIGHT || kind == DK_SHAPE_REDACT;

  if (kind == DK_SHAPE_PATH && !settings->place_path)
    return usual;
  if (has_own_points (&settings->shape))
    usual = dk_box_around (settings->shape.points->points, settings->shape.points->count);
  else if (!dk_snapshot_has_selection (snapshot) && is_small)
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

DkPlacement
dk_shape_engine_place (const DkJobCall *call, const DkSnapshot *snapshot)
{
  const DkShapeSettings *shape = dk_shape_engine_get_shape (call);
  DkShapeInputs inputs = { .box = get_box (call, snapshot), .font = call->font };
  DkPlacement placement = { DK_PLACEMENT_BOX, dk_shape_make_room_for_text (shape, &inputs),
                            is_upright (shape->kind) ? 0 : call->placement.angle };

  place_points (shape, &placement);
  return placement;
}

DkRect
dk_magnifier_get_view (DkBox box, double magnification)
{
  DkPoint size = dk_point_scale (dk_box_size (box), 1 / magnification);

  return dk_rect_grow (dk_rect_around (dk_box_from_center (dk_box_center (box), size)),
                       INTERPOLATION_REACH);
}

bool
dk_shape_engine_may_hold_secret (const DkJobCall *call)
{
  const DkShapeSettings *shape = dk_shape_engine_get_shape (call);
  const char *rest =
    shape->text + (shape->kind == DK_SHAPE_STEP ? MIN (strspn (shape->text, "0123456789"), 2) : 0);
  bool is_textured = shape->fill_style.type == DK_FILL_LAYER
                     || shape->fill_style.type == DK_FILL_PATTERN
                     || shape->stroke_style.type == DK_FILL_PATTERN;

  return *rest != '\0' || is_textured || shape->kind == DK_SHAPE_PATH
         || shape->kind == DK_SHAPE_FREEHAND;
}

static char *
name_result (const DkJobCall *call)
{
  const DkShapeSettings *shape = dk_shape_engine_get_shape (call);
  const DkChoice *kinds = dk_options_find (dk_shape_get_options (), "shape")->choices;
  g_autofree char *text = dk_text_to_layer_name (shape->text);
  glong length = shape->kind != DK_SHAPE_REDACT ? g_utf8_strlen (text, -1) : 0;

  if (shape->kind == DK_SHAPE_STEP && length <= LONGEST_STEP)
    return g_strdup_printf (_ ("Step %s"), length > 0 ? text : "1");
  if (length > 0)
    return g_steal_pointer (&text);
  return g_strdup (shape->kind == DK_SHAPE_PATH ? _ ("Shape") : _ (kinds[shape->kind].label));
}

static DkRect
get_bounds (const DkJobRun *run, const DkShapeSettings *shape)
{
  const DkPlacement *placement = &run->result.placement;
  DkBox box = dk_placement_get_bounds (placement);
  double margin = dk_stroke_style_get_reach (&shape->stroke_style, box);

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

/* The core's description of a call's shape, with all that it points to.  It must not be moved. */
typedef struct
{
  DkShapeSettings shape;
  DkShapeInputs inputs;
  GPtrArray *paths;
  DkPoint *points;
  DkPointList point_list;
} Drawing;

static void
drawing_clear (Drawing *drawing)
{
  g_clear_pointer (&drawing->paths, g_ptr_array_unref);
  g_clear_pointer (&drawing->inputs.picture, dk_texture_unref);
  g_free (drawing->points);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Drawing, drawing_clear)

static void
move_points (Drawing *drawing, const DkPlacement *placement)
{
  const DkPointList *given = drawing->shape.points;
  int count = placement->n_points == 1 ? 1 : given->count;

  drawing->points = g_new (DkPoint, (gsize) count);
  drawing->point_list = (DkPointList) { drawing->points, count };
  drawing->shape.points = &drawing->point_list;
  if (placement->n_points == 1)
    {
      drawing->points[0] = unturn_tip (placement);
      return;
    }

  DkMatrix matrix = dk_matrix_between_boxes (dk_box_around (given->points, count), placement->box);

  for (int i = 0; i < count; i++)
    drawing->points[i] = dk_matrix_apply (matrix, given->points[i]);
}

static void
drawing_init (Drawing *drawing, const DkJobCall *call, const DkPlacement *placement)
{
  const Settings *settings = dk_job_call_get_settings (call);

  *drawing =
    (Drawing) { settings->shape,
                { .box = placement->box, .stroke_texture = call->pattern, .font = call->font } };
  if (call->paths != NULL)
    {
      drawing->paths = settings->place_path ? place_paths (call->paths, placement->box)
                                            : g_ptr_array_ref (call->paths);
      drawing->inputs.paths = (const DkPath *const *) drawing->paths->pdata;
      drawing->inputs.n_paths = (int) drawing->paths->len;
    }
  if (placement->n_points == 1 || has_own_points (&settings->shape))
    move_points (drawing, placement);
}

static bool
read_magnified_picture (Drawing *drawing, const DkSource *underlay, GError **error)
{
  DkSource view = *underlay;

  view.bounds = dk_magnifier_get_view (drawing->inputs.box, drawing->shape.magnification);
  drawing->inputs.picture_origin = (DkPoint) { view.bounds.x, view.bounds.y };
  drawing->inputs.picture = dk_source_to_texture (&view, 1, error);
  return drawing->inputs.picture != NULL;
}

static bool
prepare (DkJobRun *run, GError **error)
{
  DkJobResult *result = &run->result;
  g_auto (Drawing) drawing = { 0 };

  result->placement = dk_shape_engine_place (run->call, run->snapshot);
  drawing_init (&drawing, run->call, &result->placement);

  DkShapeKind kind = drawing.shape.kind;
  DkEffectInputs inputs = dk_job_run_get_inputs (run, get_bounds (run, &drawing.shape));

  if (kind == DK_SHAPE_MAGNIFIER
      && !read_magnified_picture (&drawing, &run->snapshot->underlay, error))
    return false;

  /* A tail or a tip is meant to reach out of a selection, and a redaction covers all that it
   * erases. */
  result->used_selection = result->placement.n_points > 0 || kind == DK_SHAPE_STEP
                           || kind == DK_SHAPE_FREEHAND || kind == DK_SHAPE_REDACT;
  result->blend = kind == DK_SHAPE_HIGHLIGHT ? DK_BLEND_MULTIPLY : DK_BLEND_NORMAL;
  result->is_final = kind == DK_SHAPE_REDACT;
  if (result->is_final)
    result->hint =
      _ ("OK erases this area from every layer beneath it. A redaction cannot be edited later.");
  result->effect = dk_shape_prepare (&drawing.shape, &drawing.inputs,
                                     dk_placement_get_matrix (&result->placement), &inputs, error);
  return result->effect != NULL;
}

/* Zero if the shape cannot be drawn.  Combining paths is costly, and only their text is left open.
 */
static DkShapeMetrics
get_metrics (const DkJobCall *call, const DkPlacement *placement)
{
  g_auto (Drawing) drawing = { 0 };
  DkShapeMetrics metrics = { 0 };

  drawing_init (&drawing, call, placement);
  if (drawing.shape.kind != DK_SHAPE_PATH || drawing.shape.text[0] != '\0')
    dk_shape_measure (&drawing.shape, &drawing.inputs, &metrics, NULL);
  return metrics;
}

double
dk_shape_engine_get_text_size (const DkJobCall *call, const DkPlacement *placement)
{
  return get_metrics (call, placement).text_size;
}

static void
measure (const DkJobRun *run, DkMeasurements *measurements)
{
  DkShapeMetrics metrics = get_metrics (run->call, &run->result.placement);

  dk_measurements_set (measurements, "thickness", metrics.thickness);
  dk_measurements_set (measurements, "text-size", metrics.text_size);
}

static DkUnderlayUse
get_underlay_use (const DkJobCall *call)
{
  return dk_shape_engine_get_shape (call)->kind == DK_SHAPE_MAGNIFIER ? DK_UNDERLAY_ALL
                                                                      : DK_UNDERLAY_NONE;
}

/* A redaction's edge must fall between pixels. */
static void
resolve (DkJobCall *call, const DkSnapshot *snapshot)
{
  if (dk_shape_engine_get_shape (call)->kind == DK_SHAPE_REDACT)
    g_object_set (call->arguments, "sampling", "exact", "filter", "box", "filter-radius", 0.0,
                  NULL);
}

static bool
is_irrelevant (const Settings *settings, const char *name)
{
  const DkShapeSettings *shape = &settings->shape;
  bool has_ends =
    dk_shape_kind_is_line (shape->kind) && shape->points != NULL && shape->points->count > 0;

  if (shape->kind == DK_SHAPE_REDACT)
    return !dk_name_is_among (name, "shape fill-color x y width height fit-layer output");
  if (shape->kind == DK_SHAPE_MAGNIFIER
      && dk_name_is_among (name, "fill fill-type fill-color texture frame-angle"))
    return true;
  if (dk_name_is_among (name, "text-color text-size text-padding text-bold font"))
    return shape->text[0] == '\0' && shape->kind != DK_SHAPE_STEP;
  if (dk_name_is_among (name, "x y width height"))
    return has_ends || (shape->kind == DK_SHAPE_PATH && !settings->place_path);
  if (dk_name_is_among (name, "rotation frame-angle"))
    return has_ends;
  return g_str_equal (name, "place-path") && shape->kind != DK_SHAPE_PATH;
}

static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  const Settings *settings = dk_job_call_get_settings (call);

  if (is_irrelevant (settings, name))
    return DK_OPTION_IRRELEVANT;
  if (settings->shape.kind == DK_SHAPE_REDACT)
    return DK_OPTION_IN_USE;
  return dk_stroke_style_uses (&settings->shape.stroke_style, name) ? DK_OPTION_IN_USE : usual;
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
  .resolve = resolve,
  .get_underlay_use = get_underlay_use,
  .paths_are_outlines = true,
  .name_result = name_result,
  .measure = measure,
};
