#include "jobs/dk-job.h"

#include "options/dk-tear-options.h"
#include "tear/dk-tear-private.h"

typedef struct
{
  DkTearSettings tear;
} Settings;

static bool
prepare (const DkOrder *order,
         DkStage *stage,
         const DkShot *shot,
         DkArtwork *artwork,
         GError **error)
{
  const Settings *settings = dk_order_get_settings (order);
  DkEffectTarget target = { stage->pixels.bounds, shot->scale, order->render, shot->cancellable };

  artwork->effect = dk_tear_new_for_target (&settings->tear, &target, error);
  return artwork->effect != NULL;
}

const DkJob dk_tear_job = {
  .procedure = "plug-in-deckle-tear",
  .title = N_ ("Tear"),
  .menu_label = N_ ("_Tear…"),
  .blurb = N_ ("Give a layer a torn edge"),
  .help = N_ ("Tears the edge of a layer, as a break line or as paper. The tear is tied to the "
              "canvas and to the seed, so the same call gives the same edge."),
  .sections = { DK_SECTION (dk_tear_options, Settings, tear),
                DK_COMMON_SECTIONS (dk_altering_output_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .prepare = prepare,
};
