#include "jobs/dk-job.h"

#include "tear/dk-tear-options.h"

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

static const DkOptionSpec rows[] = {
  { "direction", N_ ("Remove"), N_ ("Whether the band runs across or down"), FIELD (direction),
    DK_CHOICE (directions) },
  { "start", N_ ("Start"), N_ ("The band’s first row or column in the image"), FIELD (start),
    DK_INT (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .unit = DK_UNIT_PIXELS, .usual = { 0, 2000 },
    .when = { { "length", DK_SET } } },
  { "length", N_ ("Length"),
    N_ ("How many rows or columns go; 0 takes the selection’s or, with none, the middle third"),
    FIELD (length), DK_INT (0, 0, DK_MAX_CANVAS), .unit = DK_UNIT_PIXELS, .usual = { 0, 2000 } },
  { "gap", N_ ("Gap"),
    N_ ("How many are left in the band’s place. The edges are torn back from there"), FIELD (gap),
    DK_INT (4, 0, 10000), .unit = DK_UNIT_PIXELS, .usual = { 0, 100 } },
};

static const DkOptionTable options = DK_OPTION_TABLE (rows);

static DkCut
choose_cut (const DkOrder *order, const DkStage *stage)
{
  DkCut cut = ((const Settings *) dk_order_get_settings (order))->cut;
  bool selected = stage->selection.buffer != NULL;
  DkRect band = selected ? stage->frame : stage->pixels.bounds;

  if (cut.length == 0)
    {
      int size = cut.direction == DK_CUT_ROWS ? band.height : band.width;

      cut.length = selected ? size : size / 3;
      cut.start = (cut.direction == DK_CUT_ROWS ? band.y : band.x) + (size - cut.length) / 2;
    }
  return cut;
}

static bool
prepare (const DkOrder *order,
         DkStage *stage,
         const DkShot *shot,
         DkArtwork *artwork,
         GError **error)
{
  DkTearSettings tear = ((const Settings *) dk_order_get_settings (order))->tear;
  DkEffectTarget target = { stage->pixels.bounds, shot->scale, order->render, shot->cancellable };
  DkCut cut = choose_cut (order, stage);
  int *size = cut.direction == DK_CUT_ROWS ? &artwork->canvas.height : &artwork->canvas.width;

  if (shot->for_mask)
    {
      tear.style = DK_TEAR_STYLE_STRAIGHT;
      tear.line_width = 0;
      tear.shadow = FALSE;
    }

  artwork->used_selection = true;
  artwork->effect = dk_cut_out_new_for_target (&tear, cut, &target, error);
  if (order->output == DK_OUTPUT_LAYER && cut.start >= 0 && cut.start + cut.length <= *size)
    *size = MAX (1, *size + cut.gap - cut.length);
  return artwork->effect != NULL;
}

/* Notes and arrows beyond the band stay with what they point at. */
static void
move_layers (GimpItem **items, const DkStage *stage, DkCut cut)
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
        move_layers (gimp_item_get_children (*item), stage, cut);
      else if ((across ? y : x) >= cut.start + cut.length)
        gimp_layer_set_offsets (GIMP_LAYER (*item), x + !across * (cut.gap - cut.length),
                                y + across * (cut.gap - cut.length));
    }
  g_free (items);
}

static void
finish (const DkOrder *order, const DkStage *stage)
{
  if (order->output != DK_OUTPUT_LAYER)
    return;

  move_layers ((GimpItem **) gimp_image_get_layers (stage->image), stage,
               choose_cut (order, stage));
  gimp_selection_none (stage->image);
}

/* A selection that is wide for its image means rows. */
static void
greet (GObject *config, const DkStage *stage)
{
  bool wide = (gint64) stage->frame.width * stage->canvas.height
              >= (gint64) stage->frame.height * stage->canvas.width;

  if (stage->selection.buffer != NULL)
    g_object_set (config, "direction", wide ? "rows" : "columns", "length", 0, NULL);
}

const DkJob dk_cut_out_job = {
  .procedure = "plug-in-deckle-cut-out",
  .title = N_ ("Cut Out"),
  .menu_label = N_ ("_Cut Out…"),
  .blurb = N_ ("Remove a band of rows or columns, and close up"),
  .help = N_ ("Removes a band from a layer, marks the cut with two matching edges, and shrinks the "
              "image to fit. Layers that lie wholly beyond the band move with it."),
  .sections = { DK_SECTION (options, Settings, cut), DK_SECTION (dk_tear_options, Settings, tear),
                DK_COMMON_SECTIONS (dk_altering_output_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .moves_mask = true,
  .prepare = prepare,
  .greet = greet,
  .finish = finish,
};
