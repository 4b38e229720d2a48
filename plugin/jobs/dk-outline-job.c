#include "jobs/dk-recipe-job.h"

#include "tear/dk-outline-options.h"

typedef struct
{
  DkOutlineSettings outline;
  gboolean grow_canvas;
} Settings;

static const DkOptionSpec rows[] = { { DK_GROW_CANVAS_OPTION (FALSE), .group = N_ ("Outline") } };
static const DkOptionTable options = DK_OPTION_TABLE (rows);

static bool
prepare (const DkOrder *order,
         DkStage *stage,
         const DkShot *shot,
         DkArtwork *artwork,
         GError **error)
{
  const Settings *settings = dk_order_get_settings (order);

  artwork->used_selection = settings->outline.region == DK_OUTLINE_REGION_SELECTION;
  if (artwork->used_selection)
    artwork->region = dk_stage_get_selection_region (stage, error);
  if ((artwork->used_selection && artwork->region == NULL)
      || !dk_artwork_follow_recipe (artwork, &settings->outline, order, stage, shot, error))
    return false;

  if (settings->grow_canvas)
    dk_artwork_grow_canvas (artwork, stage, shot);
  return true;
}

static void
greet (GObject *config, const DkStage *stage)
{
  g_object_set (config, "region", stage->selection.buffer != NULL ? "selection" : "alpha", NULL);
}

const DkJob dk_outline_job = {
  .procedure = "plug-in-deckle-outline",
  .title = N_ ("Outline"),
  .menu_label = N_ ("_Outline…"),
  .blurb = N_ ("Draw an even line round a layer, a text or the selection"),
  .help = N_ ("Outlines a layer’s alpha or the selection, to a fraction of a pixel and at any "
              "width. The layer grows to hold the line."),
  .sections = { DK_SECTION (dk_outline_options, Settings, outline),
                DK_SECTION (options, Settings, grow_canvas),
                DK_COMMON_SECTIONS (dk_filter_output_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .recipe = &dk_outline_recipe,
  .prepare = prepare,
  .greet = greet,
};
