/* Rip's entry in the menu, and its dialog. */
#include "dialog/dk-editor.h"
#include "jobs/common/dk-torn-look.h"
#include "jobs/rip/dk-line-tool.h"
#include "jobs/rip/dk-piece-tool.h"
#include "jobs/rip/dk-rip-engine.h"
#include "result/dk-graph.h"
#include "result/dk-reopen.h"

/* GIMP selects an image's first path by itself, so a selected cutting line is not the user's
 * choice. */
static bool
has_selected_paths (const DkImageContext *context)
{
  g_autofree GimpPath **selected = gimp_image_get_selected_paths (context->image);

  return selected[0] != NULL
         && (selected[1] != NULL || dk_graph_find_line_owner (selected[0]) == NULL);
}

static void
suit_image (GObject *config, const DkImageContext *context)
{
  double gap = 0;

  g_object_get (config, "gap", &gap, NULL);
  if (gap == dk_rip_settings_default ().gap)
    gap *= dk_snapshot_get_preset_scale (&context->snapshot);
  g_object_set (config, "lines", "", "shifts", "", "line-shifts", "", "stretch", 100.0, "use-paths",
                has_selected_paths (context), "gap", gap, NULL);
  dk_torn_look_choose_resolution (config, &context->snapshot);
}

static void
clear_lines (GObject *config)
{
  g_object_set (config, "lines", "", "shifts", "", "line-shifts", "", NULL);
}

static void
add_tools (DkEditor *editor)
{
  DkCanvas *canvas = editor->canvas;
  bool *moves_pieces = dk_piece_tool_add (&canvas->toolbox);
  GtkWidget *button = gtk_button_new_with_label (_ ("Reset lines"));

  dk_line_tool_add (&canvas->toolbox, moves_pieces);
  dk_canvas_add_switch (canvas, _ ("Move pieces"),
                        _ ("A drag then moves a piece, rather than a line"), moves_pieces);
  dk_canvas_add_button (
    canvas, button, _ ("Removes the lines that you have drawn, and puts back what you have moved"),
    G_CALLBACK (clear_lines), editor->config, GTK_PACK_START);
  gtk_widget_set_tooltip_text (
    dk_canvas_add_hint (canvas, _ ("Drag a line, or draw across the picture to rip it there.")),
    _ ("Shift draws a straight line. A line that ends where it began "
       "tears out a hole. A double click removes a line that you have drawn"));
}

/* @name holds lists of points, with a semicolon between two. */
static void
stretch_points (GObject *config, const char *name, DkPoint factors)
{
  g_autofree char *text = NULL;

  g_object_get (config, name, &text, NULL);

  g_auto (GStrv) lists = g_strsplit (text, ";", -1);

  for (char **part = lists; *part != NULL; part++)
    {
      g_autofree DkPointList *list = dk_point_list_parse (*part, name, NULL);

      if (list == NULL)
        return;

      g_autofree DkPoint *points = g_new (DkPoint, (gsize) list->count + 1);

      for (int i = 0; i < list->count; i++)
        points[i] = (DkPoint) { list->points[i].x * factors.x, list->points[i].y * factors.y };
      g_free (*part);
      *part = dk_point_list_to_text (&(DkPointList) { points, list->count }, 1);
    }

  g_autofree char *stretched = g_strjoinv (";", lists);

  g_object_set (config, name, stretched, NULL);
}

/* Lengths have been scaled evenly, and the lines must stretch with the picture.  A scaled piece's
 * sides are rounded, so a slight unevenness is none. */
static void
restore (const DkReopening *reopening)
{
  const double least_unevenness = 0.02;
  double ratio = reopening->matrix.yy / reopening->matrix.xx;
  DkPoint factors = { 1 / sqrt (ratio), sqrt (ratio) };
  double stretch = 100;

  if (fabs (log (ratio)) < least_unevenness)
    return;
  g_object_get (reopening->config, "stretch", &stretch, NULL);
  g_object_set (reopening->config, "stretch", CLAMP (stretch * ratio, 0.1, 10000), NULL);
  stretch_points (reopening->config, "lines", factors);
  stretch_points (reopening->config, "shifts", factors);
  stretch_points (reopening->config, "line-shifts", factors);
}

static const DkPage pages[] = {
  { N_ ("Rip"), "presets pieces gap turn depth seed" },
  { N_ ("Look"), "pitch " DK_TORN_LOOK_CONTROLS },
  { N_ ("Shadow"), "shadow " DK_SHADOW_CONTROLS },
  { N_ ("Area"), "angle clip-line grow-canvas use-paths path" },
  { 0 },
};

const DkJob dk_rip_job = {
  .procedure = "plug-in-deckle-rip",
  .section = DK_MENU_EDGES,
  .title = N_ ("Rip"),
  .menu_label = N_ ("_Rip…"),
  .blurb = N_ ("Rip a layer into pieces"),
  .help = N_ ("Rips a layer along lines or paths or, with neither, into a number of pieces. Hides "
              "the layer, and returns a group that has a layer for each piece."),
  .engine = &dk_rip_engine,
  .pages = pages,
  .methods = DK_TORN_METHOD_CONTROLS,
  .sample = { "gap=18", 0.8, { -6, -10, 140, 116 } },
  .layer_name = N_ ("%s, ripped"),
  .first_preset = 2,
  .takes_selected_paths = has_selected_paths,
  .suit_image = suit_image,
  .add_tools = add_tools,
  .restore = restore,
};
