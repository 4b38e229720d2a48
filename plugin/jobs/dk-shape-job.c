#include "jobs/dk-shape-job.h"

#include "common/dk-point-list.h"
#include "jobs/dk-placement.h"

typedef struct
{
  DkShapeSettings shape;
  gboolean place_path;
} Settings;

static const DkOption rows[] = {
  { "place-path", N_ ("Fit the path into the box"),
    N_ ("Moves and scales the path’s picture into the box above. The path itself stays"),
    N_ ("Place"), DK_ROW_BOOLEAN (FALSE), .offset = offsetof (Settings, place_path) },
};

static DK_DEFINE_TABLE (get_options, rows)

const DkShapeSettings *
dk_shape_job_get_shape (const DkJobCall *call)
{
  return &((const Settings *) dk_job_call_get_settings (call))->shape;
}

DkPoint
dk_shape_job_get_usual_size (DkShapeKind kind, const DkImageContext *context)
{
  DkPoint size = kind == DK_SHAPE_STEP ? (DkPoint) { 36, 36 }
                                       : (DkPoint) { 170, kind == DK_SHAPE_SPEECH ? 96 : 64 };

  return dk_point_times (size, dk_image_context_get_preset_scale (context));
}

static DkBox
get_box (const Settings *settings, const DkJobCall *call, const DkImageContext *context)
{
  const DkShapeSettings *shape = &settings->shape;
  DkBox usual =
    call->paths != NULL ? dk_paths_get_bounds (call->paths) : dk_box_from_rect (context->frame);
  DkPoint size = dk_box_get_size (usual);

  if (shape->kind == DK_SHAPE_PATH && !settings->place_path)
    return usual;

  if (context->selection.buffer == NULL && shape->kind >= DK_SHAPE_CALLOUT)
    usual = dk_box_from_middle (dk_box_get_middle (usual),
                                dk_shape_job_get_usual_size (shape->kind, context));

  /* With nothing to fit, a polygon or star is not stretched across the image. */
  if (context->selection.buffer == NULL && shape->width == 0 && shape->height == 0
      && (shape->kind == DK_SHAPE_POLYGON || shape->kind == DK_SHAPE_STAR))
    return dk_box_from_middle (dk_box_get_middle (usual),
                               (DkPoint) { fmin (size.x, size.y), fmin (size.x, size.y) });
  return dk_placement_get_box (shape->x, shape->y, shape->width, shape->height, usual);
}

/* Gives @frame the points.  Returns them as the shape needs them, before the frame turns it. */
static char *
place_points (const DkShapeSettings *shape, DkFrame *frame, GError **error)
{
  bool is_line = dk_shape_kind_is_line (shape->kind);
  g_autoptr (GArray) points =
    dk_point_list_parse (is_line || dk_shape_kind_is_callout (shape->kind) ? shape->points : "",
                         _ ("Points"), error);
  DkPoint size = dk_box_get_size (frame->box);
  DkMatrix back;

  if (points == NULL)
    return NULL;
  if (is_line && (points->len == 2 || points->len == 3))
    *frame = (DkFrame) { DK_FRAME_POINTS, { INFINITY, INFINITY, -INFINITY, -INFINITY } };
  else if (is_line || points->len > 1 || !dk_shape_kind_is_callout (shape->kind))
    return g_strdup (shape->points);
  if (points->len == 0)
    g_array_append_vals (points,
                         (DkPoint[]) {
                           dk_matrix_apply (dk_frame_get_matrix (frame),
                                            (DkPoint) { frame->box.left + size.x / 5,
                                                        frame->box.bottom + size.y / 2 }) },
                         1);

  frame->n_points = (int) points->len;
  memcpy (frame->points, points->data, points->len * sizeof (DkPoint));
  for (int i = 0; is_line && i < frame->n_points; i++)
    frame->box = dk_box_with_point (frame->box, frame->points[i]);
  if (is_line)
    return g_strdup (shape->points);
  dk_matrix_invert (dk_frame_get_matrix (frame), &back);
  return dk_point_list_to_text ((DkPoint[]) { dk_matrix_apply (back, frame->points[0]) }, 1);
}

static char *
name_layer (const DkShapeSettings *shape)
{
  g_autofree char *number = g_strstrip (g_strdelimit (g_strdup (shape->text), "\r\n", ' '));

  if (shape->kind == DK_SHAPE_STEP && g_utf8_strlen (number, -1) < 10)
    return g_strdup_printf (_ ("Step %s"), number[0] != '\0' ? number : "1");
  return g_strdup (
    shape->kind == DK_SHAPE_PATH
      ? _ ("Shape")
      : _ (dk_options_find (dk_shape_get_options (), "shape")->choices[shape->kind].label));
}

/* What a fitted layer may cover. */
static DkRect
get_bounds (const DkShapeSettings *shape,
            const DkJobCall *call,
            const DkImageContext *context,
            const DkFrame *frame)
{
  DkFrame reach = { DK_FRAME_BOX, dk_frame_get_bounds (frame) };
  DkPoint size = dk_box_get_size (reach.box);

  for (int i = 0; i < frame->n_points; i++)
    reach.box = dk_box_with_point (reach.box, frame->points[i]);
  return dk_placement_get_bounds (call, context, &reach,
                                  shape->stroke_width * shape->miter_limit
                                    + (frame->kind == DK_FRAME_POINTS ? fmax (size.x, size.y) : 0)
                                    + (shape->shadow
                                         ? 3 * shape->shadow_blur + fabs (shape->shadow_offset)
                                         : 0));
}

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  const Settings *settings = dk_job_call_get_settings (call);
  DkShapeSettings shape = settings->shape;
  DkShapeInputs inputs = { .frame = get_box (settings, call, context),
                           .texture = call->texture,
                           .stroke_texture = call->pattern,
                           .font = call->font };
  g_autoptr (GPtrArray) placed = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free);

  if (call->paths != NULL)
    {
      DkMatrix matrix = dk_matrix_between_boxes (dk_paths_get_bounds (call->paths), inputs.frame);

      for (guint i = 0; settings->place_path && i < call->paths->len; i++)
        g_ptr_array_add (placed, dk_path_new_mapped (call->paths->pdata[i], matrix));
      inputs.paths = (const DkPath *const *) (settings->place_path ? placed : call->paths)->pdata;
      inputs.n_paths = (int) call->paths->len;
    }
  if (call->stops != NULL)
    {
      inputs.stops = (const void *) call->stops->data;
      inputs.n_stops = (int) call->stops->len;
    }
  result->frame = (DkFrame) { DK_FRAME_BOX, inputs.frame, call->frame_angle };

  g_autofree char *points = place_points (&shape, &result->frame, error);
  DkEffectInputs effect_inputs =
    dk_job_call_get_inputs (call, request, get_bounds (&shape, call, context, &result->frame));

  if (points == NULL)
    return false;
  shape.points = points;

  /* A tail or a tip is meant to reach out of a selection. */
  result->used_selection = result->frame.n_points > 0 || shape.kind == DK_SHAPE_STEP;
  result->name = name_layer (&shape);
  result->effect =
    dk_shape_prepare (&shape, &inputs, dk_frame_get_matrix (&result->frame), &effect_inputs, error);
  return result->effect != NULL;
}

static bool
draws_path (GObject *config)
{
  return gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "shape")
         == DK_SHAPE_PATH;
}

static void
set_initial_values (GObject *config, const DkImageContext *context)
{
  g_autofree GimpPath **paths = gimp_image_get_paths (context->image);

  /* With no path to draw, the dialog would open on an error. */
  if (paths[0] == NULL && draws_path (config))
    g_object_set (config, "shape", "star", NULL);
  g_object_set (config, "place-path", FALSE, "points", "", NULL);
  dk_placement_forget_stale_frame (config, context);
}

static void
set_frame (GObject *config, const DkFrame *frame)
{
  g_autofree char *points = dk_point_list_to_text (frame->points, frame->n_points);

  if (frame->n_points > 0)
    g_object_set (config, "points", points, NULL);
  if (frame->kind != DK_FRAME_POINTS)
    dk_placement_set_frame (config, frame);
  if (draws_path (config))
    g_object_set (config, "place-path", TRUE, NULL);
}

/* Dashes are lengths within a text, and a pattern's scale is a length in disguise. */
static void
scale_values (DkJobCall *call, double factor)
{
  Settings *settings = (void *) call->settings;
  DkShapeSettings *shape = &settings->shape;
  GString *dashes = g_string_new (NULL);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (const char *next = shape->dashes; *next != '\0';)
    {
      char *end = NULL;
      bool is_numerator = next == shape->dashes || next[-1] != '/';
      double length = g_ascii_isdigit (*next) || *next == '.' ? g_ascii_strtod (next, &end) : 0;

      if (end != NULL && end != next)
        g_string_append (dashes, g_ascii_formatd (number, sizeof number, "%.6g",
                                                  is_numerator ? length * factor : length));
      else
        g_string_append_c (dashes, *next);
      next = end != NULL && end != next ? end : next + 1;
    }
  shape->dashes = dashes->str;
  g_ptr_array_add (call->strings, g_string_free (dashes, FALSE));
  shape->texture_scale = CLAMP (shape->texture_scale * factor, 0.01, 100000);
}

static bool
option_is_unused (const DkJobCall *call, const DkOption *option)
{
  const Settings *settings = dk_job_call_get_settings (call);

  const DkShapeSettings *shape = &settings->shape;

  if (g_strv_contains ((const char *[]) { "text-color", "text-size", "text-bold", "font", NULL },
                       option->name))
    return shape->text[0] == '\0' && shape->kind != DK_SHAPE_STEP;
  if (dk_shape_kind_is_line (shape->kind) && shape->points[0] != '\0')
    return option == rows
           || g_strv_contains ((const char *[]) { "x", "y", "width", "height", "rotation",
                                                  "frame-angle", NULL },
                               option->name);
  if (shape->kind != DK_SHAPE_PATH)
    return option == rows;
  return !settings->place_path
         && g_strv_contains ((const char *[]) { "x", "y", "width", "height", NULL }, option->name);
}

/* The stroke shares the fill's paint, and the roughness the sampling's seed. */
static bool
option_is_also_used (const DkJobCall *call, const DkOption *option)
{
  const DkShapeSettings *shape = dk_shape_job_get_shape (call);
  DkFillType type = shape->stroke_width > 0 ? shape->stroke_type : DK_FILL_COLOR;

  if (g_str_equal (option->name, "seed"))
    return dk_options_is_used (dk_render_get_options (),
                               dk_options_find (dk_render_get_options (), "seed"), &call->render);
  if (g_str_equal (option->name, "gradient"))
    return type == DK_FILL_LINEAR || type == DK_FILL_RADIAL;
  if (g_str_equal (option->name, "fill-angle"))
    return type == DK_FILL_LINEAR || type == DK_FILL_PATTERN;
  return type == DK_FILL_PATTERN
         && g_strv_contains ((const char *[]) { "pattern", "texture-scale", "wrap", NULL },
                             option->name);
}

const DkJob dk_shape_job = {
  .procedure = "plug-in-deckle-shape",
  .title = N_ ("Shape"),
  .menu_label = N_ ("_Shape…"),
  .blurb = N_ ("Fill and stroke paths or a ready-made shape, without seams"),
  .help = N_ ("Draws the image’s paths, or a rectangle, ellipse, polygon, star, line, arrow, "
              "callout or numbered step, with exact antialiasing. Paths drawn in one call meet "
              "without a seam."),
  .sections = { DK_SECTION (dk_shape_get_options, Settings, shape),
                DK_OUTPUT_SECTION,
                DK_RENDER_SECTION,
                DK_PLACEMENT_SECTION (dk_placement_get_drawing_options),
                { get_options, offsetof (DkJobCall, settings) } },
  .settings_size = sizeof (Settings),
  .edge_outputs = 1U << DK_OUTPUT_PATH,
  .first_values = "fit-layer=1",
  .pages = { { "Shape", "preset-menu shape path corner-radius corners inner-radius thickness "
                        "rotation start-marker end-marker fill fill-color stroke-width "
                        "stroke-color text" },
             { "Place", "points width height x y frame-angle fit-layer place-path" },
             { "Paint", "fill-type stroke-type gradient pattern texture texture-scale wrap "
                        "fill-angle fill-rule shadow shadow-blur shadow-offset shadow-opacity" },
             { "Stroke", "cap join miter-limit dashes dash-offset taper taper-both roughness pitch "
                         "seed" },
             { "Text", "font text-size text-color text-bold" } },
  .prepare = prepare,
  .option_is_also_used = option_is_also_used,
  .set_initial_values = set_initial_values,
  .set_frame = set_frame,
  .scale_values = scale_values,
  .option_is_unused = option_is_unused,
};
