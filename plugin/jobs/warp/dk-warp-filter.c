#include "jobs/warp/dk-warp-filter.h"

#include "common/dk-refusal.h"

static DkRegionOrigin
get_warp_origin (const void *settings, const DkRenderSettings *render)
{
  return render->sampling == DK_SAMPLING_TRANSPARENCY_ADAPTIVE ? DK_REGION_FROM_ALPHA
                                                               : DK_REGION_FROM_NOTHING;
}

static DkEffect *
prepare_warp (const void *settings, const DkEffectInputs *inputs, GError **error)
{
  return dk_warp_prepare (settings, inputs, error);
}

const DkFilterType dk_warp_filter = {
  .operation = "deckle:warp",
  .type_name = "DeckleWarp",
  .title = N_ ("Warp"),
  .sections = (const DkSection[]) { { dk_warp_get_options, 0 }, { 0 } },
  .settings_size = sizeof (DkWarpSettings),
  .omitted = DK_WARP_MATCHING_OPTIONS,
  .get_region_origin = get_warp_origin,
  .prepare = prepare_warp,
};
