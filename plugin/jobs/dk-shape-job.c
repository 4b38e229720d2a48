#include "jobs/dk-job.h"

typedef struct
{
  DkShapeSettings shape;
} Settings;

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  const Settings *settings = dk_job_call_get_settings (call);
  DkShapeInputs inputs = { .frame = dk_box_from_rect (context->frame), .texture = call->texture };

  /* With nothing to fit, a polygon or star is not stretched across the image. */
  if (context->selection.buffer == NULL && settings->shape.width == 0 && settings->shape.height == 0
      && (settings->shape.kind == DK_SHAPE_POLYGON || settings->shape.kind == DK_SHAPE_STAR))
    {
      DkPoint center = dk_box_get_middle (inputs.frame);

      double side = 2 * fmin (center.x, center.y);

      inputs.frame = dk_box_from_middle (center, (DkPoint) { side, side });
    }
  if (call->paths != NULL)
    {
      inputs.paths = (const DkPath *const *) call->paths->pdata;
      inputs.n_paths = (int) call->paths->len;
    }
  if (call->stops != NULL)
    {
      inputs.stops = (const void *) call->stops->data;
      inputs.n_stops = (int) call->stops->len;
    }

  g_autoptr (DkScene) scene = dk_shape_to_scene (&settings->shape, &inputs, error);

  return scene != NULL
         && dk_job_result_set_scene (result, scene, dk_matrix_identity (), context->canvas, call,
                                     request, error);
}

/* With no path to draw, the dialog would open on an error. */
static void
set_initial_values (GObject *config, const DkImageContext *context)
{
  g_autofree GimpPath **paths = gimp_image_get_paths (context->image);

  if (paths[0] == NULL
      && gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "shape")
           == DK_SHAPE_PATH)
    g_object_set (config, "shape", "star", NULL);
}

const DkJob dk_shape_job = {
  .procedure = "plug-in-deckle-shape",
  .title = N_ ("Shape"),
  .menu_label = N_ ("_Shape…"),
  .blurb = N_ ("Fill and stroke paths or a ready-made shape, without seams"),
  .help = N_ ("Draws the image’s paths, or a rectangle, ellipse, polygon, star, line or arrow, "
              "with exact antialiasing. Paths drawn in one call meet without a seam."),
  .sections = { DK_SECTION (dk_shape_get_options, Settings, shape),
                DK_OUTPUT_SECTION (dk_output_get_drawing_options), DK_RENDER_SECTION },
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .set_initial_values = set_initial_values,
};
