#include "jobs/outline/dk-outline-filter.h"

#include "common/dk-refusal.h"

static DkRegionOrigin
get_outline_origin (const void *settings, const DkRenderSettings *render)
{
  static const DkRegionOrigin origins[] = { [DK_OUTLINE_REGION_ALPHA] = DK_REGION_FROM_ALPHA,
                                            [DK_OUTLINE_REGION_SELECTION] =
                                              DK_REGION_FROM_SELECTION,
                                            [DK_OUTLINE_REGION_PATH] = DK_REGION_FROM_PATH };

  return origins[((const DkOutlineSettings *) settings)->region];
}

static bool
outline_prepares_by_window (const void *data)
{
  const DkOutlineSettings *settings = data;

  return !settings->fill_holes
         && settings->smoothing + settings->smoothing_2 + settings->smoothing_3 == 0;
}

static DkEffect *
prepare_outline (const void *settings, const DkEffectInputs *inputs, GError **error)
{
  return dk_outline_prepare (settings, inputs, error);
}

static double
get_threshold (const void *settings)
{
  return ((const DkOutlineSettings *) settings)->threshold;
}

static void
drop_paint (void *settings)
{
  ((DkOutlineSettings *) settings)->fill_style.type = DK_FILL_COLOR;
}

const DkFilterType dk_outline_filter = {
  .operation = "deckle:outline",
  .type_name = "DeckleOutline",
  .title = N_ ("Outline"),
  .sections = (const DkSection[]) { { dk_outline_get_options, 0 }, { 0 } },
  .settings_size = sizeof (DkOutlineSettings),
  .stores_region = true,
  .mask_refusal = N_ ("The layer’s mask would hide the outline. Set the output to the selected "
                      "layer or a new one, and the outline follows the mask."),
  .get_threshold = get_threshold,
  .drop_paint = drop_paint,
  .prepares_by_window = outline_prepares_by_window,
  .get_region_origin = get_outline_origin,
  .prepare = prepare_outline,
};
