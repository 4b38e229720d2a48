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

static DkBox
get_box (const Settings *settings, const DkJobCall *call, const DkImageContext *context)
{
  const DkShapeSettings *shape = &settings->shape;
  DkBox usual =
    call->paths != NULL ? dk_paths_get_bounds (call->paths) : dk_box_from_rect (context->frame);
  DkPoint size = dk_box_get_size (usual);

  if (shape->kind == DK_SHAPE_PATH && !settings->place_path)
    return usual;

  /* With nothing to fit, a polygon or star is not stretched across the image. */
  if (context->selection.buffer == NULL && shape->width == 0 && shape->height == 0
      && (shape->kind == DK_SHAPE_POLYGON || shape->kind == DK_SHAPE_STAR))
    return dk_box_from_middle (dk_box_get_middle (usual),
                               (DkPoint) { fmin (size.x, size.y), fmin (size.x, size.y) });
  return dk_placement_get_box (shape->x, shape->y, shape->width, shape->height, usual);
}

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  const Settings *settings = dk_job_call_get_settings (call);
  DkShapeInputs inputs = { .frame = get_box (settings, call, context), .texture = call->texture };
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

  g_autoptr (DkScene) scene = dk_shape_to_scene (&settings->shape, &inputs, error);
  DkRect bounds =
    dk_placement_get_bounds (call, context, &result->frame,
                             settings->shape.stroke_width * settings->shape.miter_limit);

  return scene != NULL
         && dk_job_result_set_scene (result, scene, dk_frame_get_matrix (&result->frame), bounds,
                                     call, request, error);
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
  g_object_set (config, "place-path", FALSE, NULL);
  dk_placement_forget_stale_frame (config, context);
}

static void
set_frame (GObject *config, const DkFrame *frame)
{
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

  if (settings->shape.kind != DK_SHAPE_PATH)
    return option == rows;
  return !settings->place_path
         && g_strv_contains ((const char *[]) { "x", "y", "width", "height", NULL }, option->name);
}

const DkJob dk_shape_job = {
  .procedure = "plug-in-deckle-shape",
  .title = N_ ("Shape"),
  .menu_label = N_ ("_Shape…"),
  .blurb = N_ ("Fill and stroke paths or a ready-made shape, without seams"),
  .help = N_ ("Draws the image’s paths, or a rectangle, ellipse, polygon, star, line or arrow, "
              "with exact antialiasing. Paths drawn in one call meet without a seam."),
  .sections = { DK_SECTION (dk_shape_get_options, Settings, shape),
                DK_OUTPUT_SECTION (dk_output_get_drawing_options),
                DK_RENDER_SECTION,
                DK_PLACEMENT_SECTION (dk_placement_get_drawing_options),
                { get_options, offsetof (DkJobCall, settings) } },
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .set_initial_values = set_initial_values,
  .set_frame = set_frame,
  .scale_values = scale_values,
  .option_is_unused = option_is_unused,
};
