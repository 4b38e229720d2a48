/* Shape's entry in the menu, and its dialog. */
#include "image/dk-resources.h"
#include "jobs/shape/dk-mark-tool.h"
#include "jobs/shape/dk-shape-engine.h"
#include "options/dk-arguments.h"
#include "render/dk-shared-rows.h"
#include "result/dk-reopen.h"

static void
suit_image (GObject *config, const DkImageContext *context)
{
  g_autofree GimpPath **paths = gimp_image_get_paths (context->image);

  /* With no path to draw, the dialog would open on an error. */
  if (paths[0] == NULL && dk_arguments_is (config, "shape", "path"))
    g_object_set (config, "shape", "star", NULL);
  g_object_set (config, "place-path", FALSE, "points", "", NULL);
  dk_drawing_forget_stale_box (config, &context->snapshot);
}

static void
set_placement (GObject *config, const DkPlacement *placement)
{
  g_autofree char *points =
    dk_point_list_to_text (&(DkPointList) { placement->points, placement->n_points }, 1);

  if (placement->n_points > 0)
    g_object_set (config, "points", points, NULL);
  if (placement->kind != DK_PLACEMENT_POINTS)
    dk_drawing_set_placement (config, placement);
  if (dk_arguments_is (config, "shape", "path"))
    g_object_set (config, "place-path", TRUE, NULL);
}

static bool
boxes_agree (DkBox a, DkBox b, double tolerance)
{
  return fmax (fmax (fabs (a.left - b.left), fabs (a.top - b.top)),
               fmax (fabs (a.right - b.right), fabs (a.bottom - b.bottom)))
         <= tolerance;
}

/* Paths move with the image, but not with a layer, and may have been edited too. */
static void
restore_paths (const DkReopening *reopening)
{
  const double rounding = 1e-3;
  const DkRecord *record = reopening->record;
  DkRect canvas = reopening->context->snapshot.canvas;
  g_autoptr (GPtrArray) paths = dk_resources_get_paths (reopening->context, NULL, NULL);

  if (paths == NULL)
    return;

  DkBox present = dk_paths_get_bounds (paths);
  DkBox moved = dk_matrix_apply_to_box (reopening->matrix, record->path_box);
  bool is_same_canvas =
    canvas.width == record->canvas.width && canvas.height == record->canvas.height;
  bool moved_too = boxes_agree (moved, present, 1)
                   || (!is_same_canvas && !boxes_agree (record->path_box, present, rounding));
  DkPlacement placement = dk_placement_transform (&record->placement, reopening->matrix);
  DkMatrix fitting = dk_matrix_between_boxes (moved_too ? moved : record->path_box, placement.box);

  placement.box = dk_matrix_apply_to_box (fitting, present);
  set_placement (reopening->config, &placement);
  g_object_set (reopening->config, "place-path", !boxes_agree (placement.box, present, rounding),
                NULL);
}

static void
restore (const DkReopening *reopening)
{
  if (reopening->context->kept_paths != NULL)
    restore_paths (reopening);
  else
    dk_reopening_move_placement (reopening);
}

static const DkPage pages[] = {
  { N_ ("Shape"), "preset-menu shape path corner-radius corners inner-radius thickness rotation "
                  "start-marker end-marker fill fill-color stroke-width stroke-color text" },
  { N_ ("Place"), "points width height x y frame-angle fit-layer place-path" },
  { N_ ("Paint"),
    "fill-type stroke-type gradient pattern texture texture-scale wrap fill-angle fill-rule shadow "
    "shadow-blur shadow-offset shadow-opacity shadow-angle shadow-color" },
  { N_ ("Stroke"),
    "cap join miter-limit dashes dash-offset taper taper-both roughness pitch seed" },
  { N_ ("Text"), "font text-size text-color text-bold" },
  { 0 },
};

const DkJob dk_shape_job = {
  .procedure = "plug-in-deckle-shape",
  .title = N_ ("Shape"),
  .menu_label = N_ ("_Shape…"),
  .blurb = N_ ("Fill and stroke paths or a ready-made shape, without seams"),
  .help = N_ ("Draws the image’s paths, or a rectangle, ellipse, polygon, star, line, arrow, "
              "callout or numbered step, with exact antialiasing. Paths drawn in one call meet "
              "without a seam."),
  .engine = &dk_shape_engine,
  .pages = pages,
  .first_values = "fit-layer=1",
  .suit_image = suit_image,
  .set_placement = set_placement,
  .add_tools = dk_mark_tool_add,
  .restore = restore,
};
