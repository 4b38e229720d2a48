/* Cut Out's entry in the menu, and its dialog. */
#include "dialog/dk-editor.h"
#include "jobs/common/dk-torn-look.h"
#include "jobs/cut-out/dk-close-up.h"
#include "jobs/cut-out/dk-cut-out-engine.h"
#include "options/dk-arguments.h"
#include "result/dk-reopen.h"

static void
set_placement (GObject *config, const DkPlacement *placement)
{
  bool across = dk_arguments_is (config, "direction", "rows");
  double start = round (across ? placement->box.top : placement->box.left);
  double length = round (across ? placement->box.bottom : placement->box.right) - start;

  g_object_set (config, "start", (int) CLAMP (start, -DK_MAX_CANVAS, DK_MAX_CANVAS), "length",
                (int) CLAMP (length, 1, DK_MAX_CANVAS), NULL);
}

static bool
lies_within (DkCut cut, DkRect layer)
{
  int first = cut.direction == DK_CUT_ROWS ? layer.y : layer.x;
  int size = cut.direction == DK_CUT_ROWS ? layer.height : layer.width;

  return cut.start > first && cut.start + cut.length < first + size;
}

/* A selection that is wide for its image means rows.  The last band's place is forgotten. */
static void
suit_image (GObject *config, const DkImageContext *context)
{
  const DkSnapshot *snapshot = &context->snapshot;
  DkRect selected = snapshot->selection_bounds;
  bool is_wide = (gint64) selected.width * snapshot->canvas.height
                 >= (gint64) selected.height * snapshot->canvas.width;
  DkCut cut = { dk_arguments_is (config, "direction", "rows") ? DK_CUT_ROWS : DK_CUT_COLUMNS };

  if (snapshot->edit.source_band.length > 0)
    cut = snapshot->edit.source_band;
  else if (dk_snapshot_has_selection (snapshot))
    cut = (DkCut) { is_wide ? DK_CUT_ROWS : DK_CUT_COLUMNS };
  if (!lies_within (cut, snapshot->pixels.bounds))
    cut.length = 0;
  cut = dk_cut_out_choose_band (cut, snapshot);
  g_object_set (config, "direction", cut.direction == DK_CUT_ROWS ? "rows" : "columns", "start",
                cut.start, "length", cut.length, NULL);
  dk_torn_look_choose_resolution (config, snapshot);
}

static void
add_tools (DkEditor *editor)
{
  dk_editor_add_handles (editor, DK_MOVE_BY_INSIDE);
  dk_canvas_add_hint (editor->canvas, _ ("Point at the picture to move the band."));
}

static const char *
describe_original (const DkJobCall *call)
{
  if (call->destination == DK_TO_SELECTED_LAYER)
    return _ ("What is cut out is gone, as with Crop.");
  return _ ("What is cut out is gone. The rest of the original is kept as a hidden layer.");
}

/* The job's coordinates move with the layer, so the band is only scaled. */
static void
restore (const DkReopening *reopening)
{
  DkMatrix scaling = dk_matrix_scaling (reopening->matrix.xx, reopening->matrix.yy);
  DkPlacement band = { .box = dk_matrix_apply_to_box (scaling, reopening->record->placement.box) };

  set_placement (reopening->config, &band);
}

static const DkPage pages[] = {
  { N_ ("Cut"), "presets direction gap depth" },
  { N_ ("Look"), "pitch seed " DK_TORN_LOOK_CONTROLS },
  { N_ ("Shadow"), "shadow " DK_SHADOW_CONTROLS },
  { N_ ("Area"), "start length clip-line all-layers hide-source" },
  { 0 },
};

const DkJob dk_cut_out_job = {
  .procedure = "plug-in-deckle-cut-out",
  .section = DK_MENU_EDGES,
  .title = N_ ("Cut Out"),
  .menu_label = N_ ("_Cut Out…"),
  .blurb = N_ ("Remove a band of rows or columns, and close up"),
  .help = N_ ("Removes a band from a layer, marks the cut with two matching edges, and shrinks the "
              "image to fit. The band is gone from the hidden original too, and the other layers, "
              "masks and channels close up."),
  .engine = &dk_cut_out_engine,
  .pages = pages,
  .methods = DK_TORN_METHOD_CONTROLS,
  .sample = { "start=40 length=16 gap=16", 0.7, { -20, 0, 168, 96 } },
  .layer_name = N_ ("%s, shortened"),
  .suit_image = suit_image,
  .set_placement = set_placement,
  .add_tools = add_tools,
  .describe_original = describe_original,
  .restore = restore,
  .rearranger = &dk_cut_out_rearranger,
};
