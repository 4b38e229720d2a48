/* Tear's entry in the menu, and its dialog. */
#include "dialog/dk-editor.h"
#include "jobs/common/dk-torn-look.h"
#include "jobs/tear/dk-side-tool.h"
#include "jobs/tear/dk-tear-engine.h"
#include "jobs/tear/dk-tear-origin.h"
#include "options/dk-arguments.h"
#include "render/dk-pose.h"

/* Someone who has selected an area most likely wants to tear it out. */
static void
suit_image (GObject *config, const DkImageContext *context)
{
  bool has_selection = dk_snapshot_has_selection (&context->snapshot);

  dk_pose_forget (config);
  dk_torn_look_choose_resolution (config, &context->snapshot);
  if (dk_arguments_is (config, "region", has_selection ? "bounds" : "selection"))
    g_object_set (config, "region", has_selection ? "selection" : "bounds", NULL);
}

static gboolean
show_for_sides (GBinding *binding, const GValue *region, GValue *visible, gpointer data)
{
  g_value_set_boolean (visible, g_strcmp0 (g_value_get_string (region), "bounds") == 0);
  return TRUE;
}

static void
add_tools (DkEditor *editor)
{
  GtkWidget *hint =
    dk_canvas_add_hint (editor->canvas,
                        _ ("Click a side to switch it. Double-click to tear only that one."));

  gtk_widget_set_no_show_all (hint, TRUE);
  dk_side_tool_add (&editor->canvas->toolbox);
  dk_editor_add_handles (editor, DK_MOVE_BY_INSIDE);
  g_object_bind_property_full (editor->config, "region", hint, "visible", G_BINDING_SYNC_CREATE,
                               show_for_sides, NULL, NULL, NULL);
}

static const DkPage pages[] = {
  { N_ ("Tear"), "presets region depth pitch seed shadow cutting-line path" },
  { N_ ("Look"), DK_TORN_LOOK_CONTROLS },
  { N_ ("Shadow"), DK_SHADOW_CONTROLS },
  { N_ ("Area"),
    "top+right+bottom+left keep clip-line " DK_POSE_CONTROLS " grow-canvas hide-source "
    "cut-to-selection " DK_TEAR_ANIMATION_OPTIONS },
  { 0 },
};

const DkJob dk_tear_job = {
  .procedure = "plug-in-deckle-tear",
  .section = DK_MENU_EDGES,
  .title = N_ ("Tear"),
  .menu_label = N_ ("_Tear…"),
  .blurb = N_ ("Give a layer a torn edge"),
  .help = N_ ("Tears the edge of a layer, as a break line or as paper. The tear is tied to the "
              "canvas and to the seed, so the same call gives the same edge."),
  .engine = &dk_tear_engine,
  .pages = pages,
  .methods = DK_TORN_METHOD_CONTROLS " ripples ripple-layer",
  .sample = { .scale = 0.8, .layer = { -20, -24, 138, 108 } },
  .layer_name = N_ ("%s, torn"),
  .first_values = "cut-to-selection=1",
  .suit_image = suit_image,
  .set_placement = dk_pose_set_placement,
  .add_tools = add_tools,
  .shift_origin = dk_tear_origin_restore,
  .commit = dk_tear_origin_store,
};
