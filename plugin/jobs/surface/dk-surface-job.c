/* Surface's entry in the menu, and its dialog. */
#include "canvas/dk-net-buttons.h"
#include "dialog/dk-editor.h"
#include "jobs/common/dk-lamp-tool.h"
#include "jobs/common/dk-revolved-place.h"
#include "jobs/surface/dk-label-tool.h"
#include "jobs/surface/dk-surface-engine.h"
#include "jobs/surface/dk-surface-net.h"
#include "options/dk-arguments.h"
#include "render/dk-shared-rows.h"
#include "result/dk-record-layer.h"

/* An edited net replaces the model, so choosing another model must drop it.  The
 * dialog may open on the same file in another place, and Undo changes the two together. */
static void
reconcile_net (GObject *config)
{
  g_autofree char *name = dk_surface_engine_name_model (config);
  g_autofree char *net = NULL;

  g_object_get (config, "net", &net, NULL);

  bool is_stale = net != NULL && g_strcmp0 (net, g_object_get_data (config, "last-net")) == 0
                  && g_strcmp0 (name, g_object_get_data (config, "last-model")) != 0;

  g_object_set_data_full (config, "last-net", g_strdup (net), g_free);
  g_object_set_data_full (config, "last-model", g_strdup (name), g_free);
  if (is_stale && strstr (net, " for-") != NULL && strstr (net, name) == NULL)
    g_object_set (config, "net", "", NULL);
}

/* Choosing a label shows it, and choosing none takes it off. */
static void
reconcile_label (GObject *config)
{
  g_autoptr (GObject) label = NULL;
  bool is_shown = dk_arguments_is (config, "shading", "texture");

  g_object_get (config, "texture", &label, NULL);
  if (label == g_object_get_data (config, "last-label"))
    return;
  g_object_set_data (config, "last-label", label);
  if (is_shown != (label != NULL))
    g_object_set (config, "shading", label != NULL ? "texture" : "lit", NULL);
}

static void
reconcile_values (GObject *config)
{
  reconcile_net (config);
  reconcile_label (config);
}

/* A blank layer is no label, and nor is the picture of a model. */
static bool
is_design (const DkImageContext *context)
{
  const double side = 48;
  const DkSource *pixels = &context->snapshot.pixels;

  if (context->layer == NULL || pixels->buffer == NULL)
    return false;

  g_autoptr (DkRecord) record = dk_record_read (context->layer, NULL);
  double scale = fmin (side / MIN (pixels->bounds.width, pixels->bounds.height), 1);
  DkRect area = dk_rect_grow (dk_rect_scale (pixels->bounds, scale), scale < 1 ? -1 : 0);
  g_auto (DkImage) image = { 0 };

  if ((record != NULL && dk_job_draws_model (record->job))
      || !dk_source_read_image (pixels, area, scale, &image, NULL))
    return false;
  for (gsize i = 4; i < 4 * dk_image_get_area (&image); i++)
    if (fabsf (image.pixels[i] - image.pixels[i % 4]) > 0.002F)
      return true;
  return false;
}

/* A label is a layer of one image, so the next may have none. */
static void
suit_image (GObject *config, const DkImageContext *context)
{
  g_autoptr (GObject) label = NULL;

  dk_drawing_forget_placement (config);
  g_object_set (config, "net", "", NULL);
  if (is_design (context))
    g_object_set (config, "texture", context->layer, "shading", "texture", NULL);
  g_object_get (config, "texture", &label, NULL);
  g_object_set_data (config, "last-label", label);
  if (label == NULL && dk_arguments_is (config, "shading", "texture"))
    g_object_set (config, "shading", "lit", NULL);
}

static bool
is_lit (GObject *config)
{
  return dk_arguments_is (config, "show-surface", "true")
         && !dk_arguments_is (config, "shading", "height")
         && !dk_arguments_is (config, "shading", "flat");
}

static void
on_points (GtkToggleButton *points, bool *drags_label)
{
  *drags_label = !gtk_toggle_button_get_active (points);
}

/* A drag inside the box orbits, so the handles take only its border. */
static void
add_tools (DkEditor *editor)
{
  DkHandleTool *handles = dk_editor_add_handles (editor, DK_MOVE_BY_BORDER);

  dk_lamp_tool_add (&editor->canvas->toolbox, handles, is_lit);

  bool *drags_label = dk_label_tool_add (&editor->canvas->toolbox);
  DkNetTool *net = dk_surface_net_add (&editor->canvas->toolbox, editor->context);
  GtkWidget *points = dk_net_buttons_add_switch (editor->canvas, net);
  GtkWidget *buttons = dk_net_buttons_new (editor->canvas, net);

  gtk_container_add (GTK_CONTAINER (editor->canvas->bar), buttons);
  gtk_widget_show_all (buttons);
  gtk_widget_set_no_show_all (buttons, TRUE);
  g_object_bind_property (points, "active", buttons, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect (points, "toggled", G_CALLBACK (on_points), drags_label);
  dk_revolved_place_watch (editor);
  dk_editor_show_summary_with (editor, points);
  dk_canvas_add_hint (editor->canvas, _ ("Drag to orbit"));
}

static const DkPage pages[] = {
  { N_ ("Model"), "model presets material color texture ground-shadow file|path" },
  { N_ ("Label"), "mapping label-material label-size label-height label-turn label-wraps" },
  { N_ ("Look"),
    "shading surroundings show-surface shadow-opacity+shadow-color ink-width+ink-color "
    "ink-roughness seed show-wires wire-color back-wire-color show-net file-colors" },
  { N_ ("View"), "azimuth elevation zoom light-azimuth light-elevation projection field-angle "
                 "visual-radius up-axis frames turn" },
  { N_ ("Size"), DK_BOX_CONTROLS " fit-layer degree-u|axis-distance|body-width "
                                 "degree-v|neck-length neck-width closure+cap-color" },
  { 0 },
};

const DkJob dk_surface_job = {
  .procedure = "plug-in-deckle-surface",
  .section = DK_MENU_BEND_AND_MODEL,
  .title = N_ ("Surface"),
  .menu_label = N_ ("S_urface…"),
  .blurb = N_ ("Draw a curved surface in three dimensions"),
  .help = N_ ("Draws a ready-made model or a model file, fitted to the selection or the image."),
  .engine = &dk_surface_engine,
  .pages = pages,
  .methods = "tessellator divisions-u divisions-v export-net export-mesh hiding crease-angle "
             "curving segments detail",
  .pictured_choice = "model",
  .never_greyed = "texture",
  .sample = { "azimuth=20 elevation=22", 1, .preset_values = "model=mug zoom=1.25 show-net=0",
              .path = "60 90 90 90 64 82 64 56 96 44 92 6" },
  .first_values = "model=mug azimuth=20 elevation=18 mapping=cylindrical fit-layer=1",
  .first_preset = 5,
  .suit_image = suit_image,
  .reconcile_values = reconcile_values,
  .set_placement = dk_drawing_set_placement,
  .add_tools = add_tools,
  .design_option = "texture",
};
