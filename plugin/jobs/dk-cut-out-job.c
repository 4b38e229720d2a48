#include "context/dk-items.h"
#include "jobs/dk-placement.h"

typedef struct
{
  DkCut cut;
  DkTearSettings tear;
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

static DK_DEFINE_TABLE (get_options, rows)

static DkCut
choose_cut (const DkJobCall *call, const DkImageContext *context)
{
  DkCut cut = ((const Settings *) dk_job_call_get_settings (call))->cut;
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
  DkCut cut = choose_cut (call, context);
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

static int *
get_start (DkRect *bounds, const DkCut *cut)
{
  return cut->direction == DK_CUT_ROWS ? &bounds->y : &bounds->x;
}

/* Notes and arrows beyond the band stay with what they point at.  An edited cut first gives back
 * what it had closed up. */
static DkPoint
get_layer_shift (const DkJobResult *result, const DkImageContext *context, DkRect bounds)
{
  const DkCut *old = &context->closed_band;
  const DkCut *cut = &result->closed_band;
  DkRect moved = bounds;

  if (old->length > 0 && *get_start (&moved, old) >= old->start + old->gap)
    *get_start (&moved, old) += old->length - old->gap;
  if (cut->length > 0 && *get_start (&moved, cut) >= cut->start + cut->length)
    *get_start (&moved, cut) += cut->gap - cut->length;
  return (DkPoint) { moved.x - bounds.x, moved.y - bounds.y };
}

static void
update_image (const DkJobResult *result, const DkImageContext *context)
{
  if (result->closed_band.length == 0)
    return;

  g_autoptr (GPtrArray) layers = dk_items_list_layers (context->image);

  for (guint i = 0; i < layers->len; i++)
    {
      DkRect bounds = dk_drawable_get_bounds (layers->pdata[i]);
      DkPoint shift = get_layer_shift (result, context,
                                       dk_rect_move (bounds, context->shift_x, context->shift_y));

      if ((shift.x != 0 || shift.y != 0) && !gimp_item_is_group (layers->pdata[i])
          && !dk_item_is_locked (layers->pdata[i], gimp_item_get_lock_position))
        gimp_layer_set_offsets (layers->pdata[i], bounds.x + (int) shift.x,
                                bounds.y + (int) shift.y);
    }
  if (!context->edits_layer)
    gimp_selection_none (context->image);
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

/* A selection that is wide for its image means rows. */
static void
set_initial_values (GObject *config, const DkImageContext *context)
{
  bool wide = (gint64) context->frame.width * context->canvas.height
              >= (gint64) context->frame.height * context->canvas.width;

  if (context->selection.buffer != NULL)
    g_object_set (config, "direction", wide ? "rows" : "columns", "length", 0, NULL);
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
                DK_PLACEMENT_SECTION (dk_placement_get_altering_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .moves_pixels = true,
  .prepare = prepare,
  .set_initial_values = set_initial_values,
  .set_frame = set_frame,
  .get_layer_shift = get_layer_shift,
  .update_image = update_image,
};
