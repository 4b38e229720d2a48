#include "jobs/dk-placement.h"
#include "jobs/dk-torn-look.h"

typedef struct
{
  DkCut cut;
  DkTearSettings tear;
  gboolean all_layers;
} Settings;

#define FIELD(member) .offset = offsetof (DkCut, member), .group = N_ ("Band")

static const DkChoice directions[] = {
  { "rows", N_ ("Rows") },
  { "columns", N_ ("Columns") },
  { 0 },
};

static const DkOption rows[] = {
  { "direction", N_ ("Remove"), N_ ("Whether the band runs across or down"), FIELD (direction),
    DK_ROW_CHOICE (directions) },
  { "start", N_ ("Start"), N_ ("The band’s first row or column in the image"), FIELD (start),
    DK_ROW_INT (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .unit = DK_UNIT_PIXELS, .usual = { 0, 2000 },
    .when = { { "length", DK_WHEN_SET } } },
  { "length", N_ ("Length"),
    N_ ("How many rows or columns go; 0 takes the selection’s or, with none, the middle third"),
    FIELD (length), DK_ROW_INT (0, 0, DK_MAX_CANVAS), .unit = DK_UNIT_PIXELS,
    .usual = { 0, 2000 } },
  { "gap", N_ ("Gap"),
    N_ ("How many clear rows or columns are left in the band’s place. The edges are torn back from "
        "there"),
    FIELD (gap), DK_ROW_INT (4, 0, 10000), .unit = DK_UNIT_PIXELS, .usual = { 0, 100 } },
};

static const DkOption image_rows[] = {
  { "all-layers", N_ ("Close up all layers"),
    N_ ("Takes the band out of the other layers too, and moves text, shapes, paths and guides with "
        "the picture"),
    N_ ("Band"), DK_ROW_BOOLEAN (FALSE), .revision = 1 },
};

static DK_DEFINE_TABLE (get_options, rows)
static DK_DEFINE_TABLE (get_image_options, image_rows)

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

  if (call->output != DK_OUTPUT_LAYER
      && !(call->updates ? context->closed_band.length > 0 : call->hide_source))
    return;

  *canvas = dk_image_context_get_whole_canvas (context);

  int start = cut.start - (across ? canvas->y : canvas->x);
  int *size = across ? &canvas->height : &canvas->width;

  result->closed_band = cut;
  result->closes_all = ((const Settings *) dk_job_call_get_settings (call))->all_layers;
  if (start >= 0 && start + cut.length <= *size)
    *size = MAX (1, *size + cut.gap - cut.length);
}

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  DkTearSettings tear = ((const Settings *) dk_job_call_get_settings (call))->tear;
  DkEffectInputs inputs = dk_job_call_get_inputs (call, request, context->pixels.bounds);
  DkCut cut = choose_cut (((const Settings *) dk_job_call_get_settings (call))->cut, context);
  DkRect band = context->pixels.bounds;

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

  DkCut cut = { (
    DkCutDirection) gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "directio"
                                                                                         "n") };
  DkRect layer = context->pixels.bounds;

  g_object_get (config, "start", &cut.start, "length", &cut.length, NULL);
  if (context->selection.buffer != NULL)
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
              "image to fit. Layers that lie wholly beyond the band move with it."),
  .sections = { DK_SECTION (get_options, Settings, cut),
                DK_SECTION (dk_tear_get_options, Settings, tear),
                DK_OUTPUT_SECTION (dk_output_get_altering_options), DK_RENDER_SECTION,
                DK_PLACEMENT_SECTION (dk_placement_get_altering_options),
                DK_SECTION (get_image_options, Settings, all_layers) },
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
