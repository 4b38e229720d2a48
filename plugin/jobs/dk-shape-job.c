#include "jobs/dk-job.h"

#include "figure/dk-figure.h"
#include "figure/dk-figure-options.h"
#include "scene/dk-scene-private.h"

typedef struct
{
  DkFigureSettings figure;
} Settings;

static bool
prepare (const DkOrder *order,
         DkStage *stage,
         const DkShot *shot,
         DkArtwork *artwork,
         GError **error)
{
  const Settings *settings = dk_order_get_settings (order);
  DkFigureInputs inputs = { .frame = dk_box_from_rect (stage->frame), .texture = order->texture };

  /* With nothing to fit, a polygon or star is not stretched across the image. */
  if (stage->selection.buffer == NULL && settings->figure.width == 0 && settings->figure.height == 0
      && (settings->figure.kind == DK_FIGURE_POLYGON || settings->figure.kind == DK_FIGURE_STAR))
    {
      DkPoint center = dk_box_center (inputs.frame);

      inputs.frame = dk_box_grow (dk_box_around (&center, 1), dk_min (center.x, center.y));
    }
  if (order->paths != NULL)
    {
      inputs.paths = (const DkPath *const *) order->paths->pdata;
      inputs.n_paths = (int) order->paths->len;
    }
  if (order->stops != NULL)
    {
      inputs.stops = (const void *) order->stops->data;
      inputs.n_stops = (int) order->stops->len;
    }

  artwork->scene = dk_figure_to_scene (&settings->figure, &inputs, error);
  return artwork->scene != NULL;
}

/* With no path to draw, the dialog would open on an error. */
static void
greet (GObject *config, const DkStage *stage)
{
  g_autofree GimpPath **paths = gimp_image_get_paths (stage->image);

  if (paths[0] == NULL
      && gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "shape")
           == DK_FIGURE_PATH)
    g_object_set (config, "shape", "star", NULL);
}

const DkJob dk_shape_job = {
  .procedure = "plug-in-deckle-shape",
  .title = N_ ("Shape"),
  .menu_label = N_ ("_Shape…"),
  .blurb = N_ ("Fill and stroke paths or a ready-made shape, without seams"),
  .help = N_ ("Draws the image’s paths, or a rectangle, ellipse, polygon, star, line or arrow, "
              "with exact antialiasing. Paths drawn in one call meet without a seam."),
  .sections = { DK_SECTION (dk_figure_options, Settings, figure),
                DK_COMMON_SECTIONS (dk_drawing_output_options) },
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .greet = greet,
};
