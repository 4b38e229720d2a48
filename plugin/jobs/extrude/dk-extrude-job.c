/* Extrude's entry in the menu, and its dialog. */
#include "dialog/dk-editor.h"
#include "jobs/common/dk-lamp-tool.h"
#include "jobs/common/dk-layer-outlines.h"
#include "jobs/common/dk-orbit-tool.h"
#include "jobs/common/dk-solid-source.h"
#include "jobs/extrude/dk-extrude-engine.h"
#include "options/dk-arguments.h"
#include "render/dk-pose.h"
#include "render/dk-shared-rows.h"

/* As shares of the width of the source's strokes. */
#define USUAL_DEPTH 1.3
#define USUAL_BEVEL 0.2

/* A broad shape is given the depth of a stroke that is this share of its shorter side. */
#define WIDEST_STROKE 0.2

static bool
fetch (DkJobCall *call, GObject *config, DkImageContext *context, GError **error)
{
  if (dk_arguments_is (config, "region", "alpha"))
    call->source_paths = dk_layer_outlines_get (context);
  return true;
}

static void
suit_image (GObject *config, const DkImageContext *context)
{
  const DkSnapshot *snapshot = &context->snapshot;
  bool has_selection = dk_snapshot_has_selection (snapshot);

  dk_pose_forget (config);
  g_object_set (config, "region", has_selection ? "selection" : "alpha", "zoom", 1.0, NULL);
  if (snapshot->pixels.buffer == NULL)
    return;

  DkRect content =
    has_selection ? snapshot->selection_bounds : dk_source_get_content (&snapshot->pixels);
  double widest = WIDEST_STROKE * MIN (content.width, content.height);
  double stroke =
    has_selection ? widest : fmin (dk_source_measure_strokes (&snapshot->pixels), widest);
  double depth = fmax (round (USUAL_DEPTH * stroke), 2);

  g_object_set (config, "depth", dk_arguments_is (config, "profile", "inflate") ? 0 : depth,
                "bevel", fmax (round (2 * USUAL_BEVEL * stroke) / 2, 0.5), NULL);
  g_object_set_data (config, "last-depth", GINT_TO_POINTER ((int) depth));
}

/* A balloon has no depth, and any other solid needs some. */
static void
reconcile_values (GObject *config)
{
  bool was_balloon = g_object_get_data (config, "was-balloon") != NULL;
  bool is_balloon = dk_arguments_is (config, "profile", "inflate");
  double depth = 0;

  g_object_get (config, "depth", &depth, NULL);
  g_object_set_data (config, "was-balloon", GINT_TO_POINTER (is_balloon));
  if (depth >= 1 && !is_balloon)
    g_object_set_data (config, "last-depth", GINT_TO_POINTER ((int) round (depth)));
  if (was_balloon && !is_balloon && depth == 0)
    {
      int last = GPOINTER_TO_INT (g_object_get_data (config, "last-depth"));

      g_object_set (config, "depth", last > 0 ? last : dk_solid_settings_default ().depth, NULL);
    }
}

static bool
is_lit (GObject *config)
{
  return true;
}

/* A drag inside the box turns the solid, so the handles take only its border. */
static void
add_tools (DkEditor *editor)
{
  DkHandleTool *handles = dk_editor_add_handles (editor, DK_MOVE_BY_BORDER);

  dk_lamp_tool_add (&editor->canvas->toolbox, handles, is_lit);
  dk_orbit_tool_add (&editor->canvas->toolbox);
  dk_canvas_add_hint (editor->canvas, _ ("Drag to orbit"));
}

static void
complete_sample (GObject *arguments)
{
  g_object_set (arguments, "bevel", 5.0, "depth",
                dk_arguments_is (arguments, "profile", "inflate") ? 0.0 : 18.0, NULL);
}

static const DkPage pages[] = {
  { N_ ("Solid"), "presets region profile depth bevel material ground-shadow path" },
  { N_ ("Look"), "keep-picture color side-color surroundings shadow-on shadow-opacity+shadow-color "
                 "ink-width+ink-color ink-roughness seed" },
  { N_ ("View"),
    "azimuth elevation zoom light-azimuth light-elevation projection field-angle frames turn" },
  { N_ ("Place"), DK_POSE_CONTROLS " grow-canvas hide-source export-mesh" },
  { 0 },
};

const DkJob dk_extrude_job = {
  .procedure = "plug-in-deckle-extrude",
  .section = DK_MENU_BEND_AND_MODEL,
  .title = N_ ("Extrude"),
  .menu_label = N_ ("E_xtrude…"),
  .blurb = N_ ("Turn a text, a shape or the selection into a solid"),
  .help = N_ ("Gives a layer, the selection or a path depth and a bevel, or inflates it, and "
              "pictures it where it lies."),
  .engine = &dk_extrude_engine,
  .pages = pages,
  .sample = { "azimuth=24 elevation=16",
              0.8,
              { 22, 8, 84, 78 },
              true,
              .path = "30 70 64 10 98 70 30 70",
              .complete = complete_sample },
  .layer_name = N_ ("%s, extruded"),
  .fetch = fetch,
  .suit_image = suit_image,
  .reconcile_values = reconcile_values,
  .set_placement = dk_pose_set_placement,
  .add_tools = add_tools,
};
