#include "jobs/dk-placement.h"
#include "jobs/dk-torn-look.h"

typedef struct
{
  DkCut cut;
  DkTearSettings tear;
  gboolean all_layers;
} Settings;

#define FIELD(member) .offset = offsetof (Settings, member), .group = N_ ("Band")

static const DkChoice directions[] = {
  { "rows", N_ ("Rows") },
  { "columns", N_ ("Columns") },
  { 0 },
};

static const DkOption rows[] = {
  { "direction", N_ ("Remove"), N_ ("Whether the band runs across or down"), FIELD (cut.direction),
    DK_ROW_CHOICE (directions) },
  { "start", N_ ("Start"), N_ ("The band’s first row or column in the image"), FIELD (cut.start),
    DK_ROW_INT (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .unit = DK_UNIT_PIXELS, .usual = { 0, 2000 },
    .when = { { "length", DK_WHEN_SET } } },
  { "length", N_ ("Length"),
    N_ ("How many rows or columns go; 0 takes the selection’s or, with none, the middle third"),
    FIELD (cut.length), DK_ROW_INT (0, 0, DK_MAX_CANVAS), .unit = DK_UNIT_PIXELS,
    .usual = { 0, 2000 } },
  { "gap", N_ ("Gap"),
    N_ ("How many clear rows or columns are left in the band’s place. The edges are torn back from "
        "there"),
    FIELD (cut.gap), DK_ROW_INT (4, 0, 10000), .unit = DK_UNIT_PIXELS, .usual = { 0, 100 } },
  { "all-layers", N_ ("Close up all layers"),
    N_ ("Takes the band out of the other layers too, and moves text, shapes, paths and guides with "
        "the picture"),
    FIELD (all_layers), DK_ROW_BOOLEAN (TRUE) },
};

static DK_DEFINE_TABLE (get_options, rows)

static DkCut
choose_cut (DkCut cut, const DkImageContext *context)
{
  bool selected = context->selection.buffer != NULL;
  DkRect band = selected ? context->frame : context->pixels.bounds;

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
close_up (const DkJobCall *call, const DkImageContext *context, DkCut cut, DkJobResult *result)
{
  bool across = cut.direction == DK_CUT_ROWS;
  DkRect *canvas = &result->canvas;

  if (!call->replaces_source)
    return;

  *canvas = dk_image_context_get_whole_canvas (context);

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
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  DkTearSettings tear = ((const Settings *) dk_job_call_get_settings (call))->tear;
  DkEffectInputs inputs = dk_job_call_get_inputs (call, request, result->source->bounds);
  DkCut cut = choose_cut (((const Settings *) dk_job_call_get_settings (call))->cut, context);
  DkRect band = result->source->bounds;

  if (request->for_mask)
    {
      tear.style = DK_TEAR_STYLE_STRAIGHT;
      tear.line_width = 0;
      tear.shadow = FALSE;
    }
  if (cut.direction == DK_CUT_ROWS)
    band = (DkRect) { band.x, cut.start, band.width, cut.length };
  else
    band = (DkRect) { cut.start, band.y, cut.length, band.height };

  result->frame = (DkFrame) { cut.direction == DK_CUT_ROWS ? DK_FRAME_ROWS : DK_FRAME_COLUMNS,
                              dk_box_from_rect (band) };
  result->used_selection = true;
  if (!check_band (cut, context->source_band, error))
    return false;
  result->effect = dk_cut_out_prepare (&tear, cut, &inputs, error);
  close_up (call, context, cut, result);
  return result->effect != NULL;
}

static void
complete_values (DkJobCall *call, const DkImageContext *context)
{
  dk_torn_look_complete (&((Settings *) dk_job_call_edit_settings (call))->tear, context);
}

static void
set_frame (GObject *config, const DkFrame *frame)
{
  bool across = gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "direction")
                == DK_CUT_ROWS;
  double start = round (across ? frame->box.top : frame->box.left);
  double length = round (across ? frame->box.bottom : frame->box.right) - start;

  g_object_set (config, "start", (int) CLAMP (start, -DK_MAX_CANVAS, DK_MAX_CANVAS), "length",
                (int) CLAMP (length, 1, DK_MAX_CANVAS), NULL);
}

/* A selection that is wide for its image means rows.  Without one, an earlier band stays if it
 * fits. */
static void
set_initial_values (GObject *config, const DkImageContext *context)
{
  bool wide = (gint64) context->frame.width * context->canvas.height
              >= (gint64) context->frame.height * context->canvas.width;

  GimpProcedureConfig *arguments = GIMP_PROCEDURE_CONFIG (config);
  DkCut cut = { (DkCutDirection) gimp_procedure_config_get_choice_id (arguments, "direction") };
  DkRect layer = context->pixels.bounds;

  g_object_get (config, "start", &cut.start, "length", &cut.length, NULL);
  if (context->source_band.length > 0)
    cut = context->source_band;
  else if (context->selection.buffer != NULL)
    cut = (DkCut) { wide ? DK_CUT_ROWS : DK_CUT_COLUMNS };

  int first = cut.direction == DK_CUT_ROWS ? layer.y : layer.x;

  if (cut.start <= first
      || cut.start + cut.length
           >= first + (cut.direction == DK_CUT_ROWS ? layer.height : layer.width))
    cut.length = 0;
  cut = choose_cut (cut, context);
  g_object_set (config, "direction", directions[cut.direction].nick, "start", cut.start, "length",
                cut.length, NULL);
  dk_torn_look_set_initial_values (config, context);
}

const DkJob dk_cut_out_job = {
  .procedure = "plug-in-deckle-cut-out",
  .title = N_ ("Cut Out"),
  .menu_label = N_ ("_Cut Out…"),
  .blurb = N_ ("Remove a band of rows or columns, and close up"),
  .help = N_ ("Removes a band from a layer, marks the cut with two matching edges, and shrinks the "
              "image to fit. The band is gone from the hidden original too, and the other layers, "
              "masks and channels close up."),
  .sections = { { get_options, offsetof (DkJobCall, settings) },
                DK_SECTION (dk_tear_get_options, Settings, tear),
                DK_OUTPUT_SECTION,
                DK_RENDER_SECTION,
                DK_PLACEMENT_SECTION (dk_placement_get_altering_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .moves_pixels = true,
  .closes_up = true,
  .pages = { { "Band", "direction start length gap all-layers" },
             { "Edge", "preset-menu style paper-kind depth pitch seed line-width line-color "
                       "shadow" },
             DK_TORN_LOOK_PAGE,
             DK_TORN_METHOD_PAGE ("") },
  .prepare = prepare,
  .complete_values = complete_values,
  .set_initial_values = set_initial_values,
  .set_frame = set_frame,
};
