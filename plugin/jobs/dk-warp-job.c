#include "jobs/dk-recipe-job.h"

#include "warp/dk-warp-options.h"

typedef struct
{
  DkWarpSettings warp;
  gboolean grow_canvas;
} Settings;

static const DkOptionSpec rows[] = { { DK_GROW_CANVAS_OPTION (FALSE), .group = N_ ("Warp") } };
static const DkOptionTable options = DK_OPTION_TABLE (rows);

static bool
prepare (const DkOrder *order,
         DkStage *stage,
         const DkShot *shot,
         DkArtwork *artwork,
         GError **error)
{
  Settings settings = *(const Settings *) dk_order_get_settings (order);

  if (shot->for_mask)
    settings.warp.shading = 0;
  if (!dk_artwork_follow_recipe (artwork, &settings.warp, order, stage, shot, error))
    return false;

  if (settings.grow_canvas)
    dk_artwork_grow_canvas (artwork, stage, shot);
  return true;
}

const DkJob dk_warp_job = {
  .procedure = "plug-in-deckle-warp",
  .title = N_ ("Warp"),
  .menu_label = N_ ("_Warp…"),
  .blurb = N_ ("Bend a layer into an arc, round a cylinder or onto a net"),
  .help = N_ ("Warps a layer and its mask by a preset shape, or by a net of Bézier patches. The "
              "layer grows to hold the result."),
  .sections = { DK_SECTION (dk_warp_options, Settings, warp),
                DK_SECTION (options, Settings, grow_canvas),
                DK_COMMON_SECTIONS (dk_filter_output_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .moves_mask = true,
  .recipe = &dk_warp_recipe,
  .prepare = prepare,
};
