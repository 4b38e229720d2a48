/* Surface's entry in the menu, and its dialog. */
#include "canvas/dk-net-buttons.h"
#include "dialog/dk-editor.h"
#include "jobs/surface/dk-lamp-tool.h"
#include "jobs/surface/dk-surface-engine.h"
#include "jobs/surface/dk-surface-net.h"
#include "render/dk-shared-rows.h"

/* An edited net replaces the model, so choosing another model must drop it. */
static void
reconcile_values (GObject *config)
{
  g_autofree char *name = dk_surface_engine_name_model (config);
  g_autofree char *net = NULL;

  g_object_get (config, "net", &net, NULL);
  if (net != NULL && strstr (net, " for-") != NULL && strstr (net, name) == NULL)
    g_object_set (config, "net", "", NULL);
}

static void
suit_image (GObject *config, const DkImageContext *context)
{
  dk_drawing_forget_stale_box (config, &context->snapshot);
}

/* A drag inside the box orbits, so the handles take only its border. */
static void
add_tools (DkEditor *editor)
{
  DkHandleTool *handles = dk_editor_add_handles (editor, DK_MOVE_BY_BORDER);

  dk_lamp_tool_add (&editor->canvas->toolbox, handles);
  dk_net_buttons_add (editor->canvas,
                      dk_surface_net_add (&editor->canvas->toolbox, editor->context));
  gtk_widget_set_sensitive (dk_canvas_add_hint (editor->canvas,
                                                _ ("Drag to orbit, scroll to zoom")),
                            FALSE);
}

static const DkPage pages[] = {
  { N_ ("Model"), "model file path axis-distance degree-u degree-v preset-menu shading texture "
                  "material color file-colors ground-shadow" },
  { N_ ("Label"), "mapping label-size label-height label-turn" },
  { N_ ("Look"), "show-surface shadow-opacity shadow-color ink-width ink-color ink-roughness "
                 "show-wires wire-color back-wire-color show-net" },
  { N_ ("View"), "azimuth elevation zoom light-azimuth light-elevation projection field-angle "
                 "visual-radius up-axis frames turn" },
  { N_ ("Mesh"), "divisions-u divisions-v tessellator curving segments detail crease-angle hiding "
                 "seed net export-net export-mesh" },
  { N_ ("Place"), "width height x y frame-angle fit-layer" },
  { 0 },
};

const DkJob dk_surface_job = {
  .procedure = "plug-in-deckle-surface",
  .title = N_ ("Surface"),
  .menu_label = N_ ("S_urface…"),
  .blurb = N_ ("Draw a curved surface in three dimensions"),
  .help = N_ ("Draws a ready-made model or a model file, fitted to the selection or the image."),
  .engine = &dk_surface_engine,
  .pages = pages,
  .first_values = "model=mug azimuth=20 elevation=18 mapping=cylindrical fit-layer=1",
  .first_preset = 5,
  .suit_image = suit_image,
  .reconcile_values = reconcile_values,
  .set_placement = dk_drawing_set_placement,
  .add_tools = add_tools,
};
