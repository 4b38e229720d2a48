/* Rip's entry in the menu, and its dialog. */
#include "dialog/dk-editor.h"
#include "jobs/common/dk-torn-look.h"
#include "jobs/rip/dk-line-tool.h"
#include "jobs/rip/dk-rip-engine.h"

static void
suit_image (GObject *config, const DkImageContext *context)
{
  g_autofree GimpPath **selected = gimp_image_get_selected_paths (context->image);
  double gap = 0;

  g_object_get (config, "gap", &gap, NULL);
  if (gap == dk_rip_settings_default ().gap)
    gap *= dk_snapshot_get_preset_scale (&context->snapshot);
  g_object_set (config, "lines", "", "use-paths", selected[0] != NULL, "gap", gap, NULL);
  dk_torn_look_choose_resolution (config, &context->snapshot);
}

static void
clear_lines (GObject *config)
{
  g_object_set (config, "lines", "", NULL);
}

static gboolean
has_text (GBinding *binding, const GValue *text, GValue *result, gpointer data)
{
  g_value_set_boolean (result, g_strcmp0 (g_value_get_string (text), "") > 0);
  return TRUE;
}

static void
add_tools (DkEditor *editor)
{
  GtkWidget *hint =
    dk_canvas_add_hint (editor->canvas, _ ("Draw across the picture to rip it there."));
  GtkWidget *button = gtk_button_new_with_label (_ ("Clear lines"));

  dk_line_tool_add (&editor->canvas->toolbox);
  gtk_widget_set_tooltip_text (
    hint, _ ("Shift draws a straight line. A line that ends where it began tears out a hole"));
  dk_canvas_add_button (editor->canvas, button, _ ("Removes all the lines that you have drawn"),
                        G_CALLBACK (clear_lines), editor->config, GTK_PACK_START);
  g_object_bind_property_full (editor->config, "lines", button, "sensitive", G_BINDING_SYNC_CREATE,
                               has_text, NULL, NULL, NULL);
}

static const DkPage pages[] = {
  { N_ ("Pieces"), "preset-menu pieces angle gap turn depth seed use-paths path grow-canvas" },
  { N_ ("Edge"), "style paper-kind pitch line-width line-color shadow" },
  DK_TORN_LOOK_PAGE,
  DK_TORN_METHOD_PAGE (""),
  { 0 },
};

const DkJob dk_rip_job = {
  .procedure = "plug-in-deckle-rip",
  .title = N_ ("Rip"),
  .menu_label = N_ ("_Rip…"),
  .blurb = N_ ("Rip a layer into pieces"),
  .help = N_ ("Rips a layer along lines or paths or, with neither, into a number of pieces. Hides "
              "the layer, and returns a group that has a layer for each piece."),
  .engine = &dk_rip_engine,
  .pages = pages,
  .first_preset = 2,
  .suit_image = suit_image,
  .add_tools = add_tools,
};
