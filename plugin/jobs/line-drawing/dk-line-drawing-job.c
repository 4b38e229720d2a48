/* Line Drawing's entry in the menu, and its dialog. */
#include "dialog/dk-editor.h"
#include "jobs/common/dk-lamp-tool.h"
#include "jobs/common/dk-orbit-tool.h"
#include "jobs/line-drawing/dk-line-drawing-engine.h"
#include "options/dk-arguments.h"
#include "render/dk-shared-rows.h"

typedef struct
{
  const char *label;
  const char *tip;
  double azimuth;
  double elevation;
} View;

/* An isometric view looks along a cube's diagonal. */
static const View views[] = {
  { N_ ("Front"), N_ ("Shows the model from the front, without perspective"), 0, 0 },
  { N_ ("Side"), N_ ("Shows the model from the right, without perspective"), 90, 0 },
  { N_ ("Top"), N_ ("Shows the model from the top, without perspective"), 0, 90 },
  { N_ ("Isometric"), N_ ("Shows three sides of the model alike, without perspective"), 45,
    35.264 },
};

static void
on_view (GObject *config, GObject *button)
{
  const View *view = g_object_get_data (button, "view");

  g_object_set (config, "azimuth", view->azimuth, "elevation", view->elevation, "projection",
                "orthographic", NULL);
}

static bool
is_lit (GObject *config)
{
  return !dk_arguments_is (config, "hatching", "none")
         || dk_arguments_is (config, "ground-shadow", "true")
         || dk_arguments_is (config, "coloring", "toon");
}

/* A drag inside the box orbits, so the handles take only its border. */
static void
add_tools (DkEditor *editor)
{
  DkHandleTool *handles = dk_editor_add_handles (editor, DK_MOVE_BY_BORDER);

  dk_lamp_tool_add (&editor->canvas->toolbox, handles, is_lit);
  dk_orbit_tool_add (&editor->canvas->toolbox);
  for (const View *view = views; view < views + G_N_ELEMENTS (views); view++)
    {
      GtkWidget *button =
        dk_canvas_add_button (editor->canvas, gtk_button_new_with_label (_ (view->label)),
                              _ (view->tip), G_CALLBACK (on_view), editor->config, GTK_PACK_START);

      g_object_set_data (G_OBJECT (button), "view", (gpointer) view);
    }
  dk_canvas_add_hint (editor->canvas, _ ("Drag to orbit"));
}

static void
suit_image (GObject *config, const DkImageContext *context)
{
  dk_drawing_forget_placement (config);
}

static const DkPage pages[] = {
  { N_ ("Model"), "model presets hatching hidden-lines ground-shadow file|path export-svg" },
  { N_ ("Ink"), "outline-width line-width ink-color taper roughness seed shortest-line "
                "rounded-edges coloring color file-colors paper+paper-color" },
  { N_ ("Shade"), "hatch-spacing hatch-darkness hatch-reach hatch-swell hatch-angle light-azimuth "
                  "light-elevation" },
  { N_ ("View"), "azimuth elevation zoom projection field-angle visual-radius up-axis" },
  { N_ ("Size"), DK_BOX_CONTROLS " fit-layer degree-u|axis-distance degree-v" },
  { 0 },
};

const DkJob dk_line_drawing_job = {
  .procedure = "plug-in-deckle-line-drawing",
  .section = DK_MENU_BEND_AND_MODEL,
  .title = N_ ("Line Drawing"),
  .menu_label = N_ ("Line _Drawing…"),
  .blurb = N_ ("Draw a model in pen and ink"),
  .help = N_ ("Draws the outlines, edges and hatching of a ready-made model or a model file, "
              "fitted to the selection or the image."),
  .engine = &dk_line_drawing_engine,
  .pages = pages,
  .methods = "crease-angle curving",
  .pictured_choice = "model",
  .sample = { "azimuth=20 elevation=22", 0.55, .preset_values = "model=mug zoom=1.2",
              .path = "60 90 90 90 64 82 64 56 96 44 92 6" },
  .first_values = "model=mug fit-layer=1",
  .first_preset = 1,
  .suit_image = suit_image,
  .set_placement = dk_drawing_set_placement,
  .add_tools = add_tools,
};
