#include "jobs/cut-out/dk-cut-out-engine.h"

#include "jobs/common/dk-torn-look.h"
#include "render/dk-job-run.h"
#include "render/dk-shared-rows.h"

typedef struct
{
  DkCut cut;
  DkTearSettings tear;
  gboolean all_layers;
} Settings;

#define FIELD(member) .offset = DK_SETTING (member)

static const DkChoice directions[] = {
  { "rows", N_ ("Rows") },
  { "columns", N_ ("Columns") },
  { 0 },
};

static const DkOption rows[] = {
  { "direction", N_ ("Remove"), N_ ("Whether the band runs across or down"), FIELD (cut.direction),
    DK_ROW_CHOICE (directions) },
  { "start", N_ ("Start"), N_ ("The band’s first row or column in the image"), FIELD (cut.start),
    DK_ROW_INT (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .unit = DK_UNIT_PIXELS, DK_SLIDER (0, 2000),
    .when = { { "length", DK_WHEN_SET } } },
  { "length", N_ ("Length"),
    N_ ("How many rows or columns go; 0 takes the selection’s or, with none, the middle third"),
    FIELD (cut.length), DK_ROW_INT (0, 0, DK_MAX_CANVAS), .unit = DK_UNIT_PIXELS,
    DK_SLIDER (0, 2000) },
  { "gap", N_ ("Gap"),
    N_ ("How many clear rows or columns are left in the band’s place. The edges are torn back from "
        "there"),
    FIELD (cut.gap), DK_ROW_INT (4, 0, 10000), .unit = DK_UNIT_PIXELS, DK_SLIDER (0, 100) },
  { "all-layers", N_ ("Close up all layers"),
    N_ ("Takes the band out of the other layers too, and moves text, shapes, paths and guides with "
        "the picture"),
    FIELD (all_layers), DK_ROW_BOOLEAN (TRUE) },
  DK_SOURCE_ROWS (0),
};

static DK_DEFINE_TABLE (get_options, rows)

DkCut
dk_cut_out_choose_band (DkCut cut, const DkSnapshot *snapshot)
{
  bool selected = snapshot->selection.buffer != NULL;
  DkRect band = selected ? snapshot->selection_bounds : snapshot->pixels.bounds;

  if (cut.length == 0)
    {
      int size = cut.direction == DK_CUT_ROWS ? band.height : band.width;

      cut.length = selected ? size : size / 3;
      cut.start = (cut.direction == DK_CUT_ROWS ? band.y : band.x) + (size - cut.length) / 2;
    }
  return cut;
}

/* The image closes up if the result takes the layer's place. */
static void
close_up (const DkJobCall *call, const DkSnapshot *snapshot, DkCut cut, DkJobResult *result)
{
  bool across = cut.direction == DK_CUT_ROWS;
  DkRect *canvas = &result->canvas;

  if (!call->replaces_source)
    return;

  *canvas = dk_snapshot_get_whole_canvas (snapshot);

  int start = cut.start - (across ? canvas->y : canvas->x);
  int *size = across ? &canvas->height : &canvas->width;

  result->closed_band = cut;
  result->closes_all = ((const Settings *) dk_job_call_get_settings (call))->all_layers;
  if (start >= 0 && start + cut.length <= *size)
    *size = MAX (1, *size + cut.gap - cut.length);
}

/* The source has lost the band @gone. */
static bool
check_band (DkCut cut, DkCut gone, GError **error)
{
  bool holds_it = cut.direction == gone.direction && cut.start <= gone.start
                  && cut.start + cut.length >= gone.start + gone.length;

  if (gone.length == 0 || holds_it)
    return true;
  return dk_refuse (error,
                    gone.direction == DK_CUT_ROWS ? _ ("Rows %d to %d were cut out and are gone, "
                                                       "so the band can only be widened.")
                                                  : _ ("Columns %d to %d were cut out and are "
                                                       "gone, so the band can only be widened."),
                    gone.start, gone.start + gone.length - 1);
}

static bool
prepare (DkJobRun *run, GError **error)
{
  const DkJobCall *call = run->call;
  DkJobResult *result = &run->result;
  const DkSnapshot *snapshot = run->snapshot;
  const Settings *settings = dk_job_call_get_settings (call);
  DkTearSettings tear = settings->tear;
  DkEffectInputs inputs = dk_job_run_get_inputs (run, result->input.source->bounds);
  DkCut cut = dk_cut_out_choose_band (settings->cut, snapshot);
  DkRect band = result->input.source->bounds;

  if (run->request.for_mask)
    {
      tear.style = DK_TEAR_STYLE_STRAIGHT;
      tear.line_width = 0;
      tear.shadow = FALSE;
    }
  if (cut.direction == DK_CUT_ROWS)
    band = (DkRect) { band.x, cut.start, band.width, cut.length };
  else
    band = (DkRect) { cut.start, band.y, cut.length, band.height };

  result->placement =
    (DkPlacement) { cut.direction == DK_CUT_ROWS ? DK_PLACEMENT_ROWS : DK_PLACEMENT_COLUMNS,
                    dk_box_from_rect (band) };
  result->used_selection = true;
  if (!check_band (cut, snapshot->edit.source_band, error))
    return false;
  result->effect = dk_cut_out_prepare (&tear, cut, &inputs, error);
  close_up (call, snapshot, cut, result);
  return result->effect != NULL;
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_tear_get_options, DK_SETTING (tear) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_cut_out_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .source_use = DK_SOURCE_MOVED,
  .prepare = prepare,
  .resolve = dk_torn_look_resolve,
};
