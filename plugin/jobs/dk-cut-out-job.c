#include "jobs/dk-job.h"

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
  int *size = cut.direction == DK_CUT_ROWS ? &result->canvas.height : &result->canvas.width;

  if (request->for_mask)
    {
      tear.style = DK_TEAR_STYLE_STRAIGHT;
      tear.line_width = 0;
      tear.shadow = FALSE;
    }

  result->used_selection = true;
  result->effect = dk_cut_out_prepare (&tear, cut, &inputs, error);
  if (call->output == DK_OUTPUT_LAYER && cut.start >= 0 && cut.start + cut.length <= *size)
    *size = MAX (1, *size + cut.gap - cut.length);
  return result->effect != NULL;
}

/* Notes and arrows beyond the band stay with what they point at. */
static void
move_layers (GimpItem **items, const DkImageContext *context, DkCut cut)
{
  for (GimpItem **item = items; *item != NULL; item++)
    {
      bool across = cut.direction == DK_CUT_ROWS;
      int x = 0;
      int y = 0;

      gimp_drawable_get_offsets (GIMP_DRAWABLE (*item), &x, &y);
      if (gimp_item_get_lock_position (*item))
        continue;
      if (gimp_item_is_group (*item))
        move_layers (gimp_item_get_children (*item), context, cut);
      else if ((across ? y : x) >= cut.start + cut.length)
        gimp_layer_set_offsets (GIMP_LAYER (*item), x + !across * (cut.gap - cut.length),
                                y + across * (cut.gap - cut.length));
    }
  g_free (items);
}

static void
update_image (const DkJobCall *call, const DkImageContext *context)
{
  if (call->output != DK_OUTPUT_LAYER)
    return;

  move_layers ((GimpItem **) gimp_image_get_layers (context->image), context,
               choose_cut (call, context));
  gimp_selection_none (context->image);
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
                DK_OUTPUT_SECTION (dk_output_get_altering_options), DK_RENDER_SECTION },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .moves_pixels = true,
  .prepare = prepare,
  .set_initial_values = set_initial_values,
  .update_image = update_image,
};
