#include "jobs/tear/dk-tear-filter.h"

#include "common/dk-refusal.h"

static const DkChoice tear_regions[] = {
  { "bounds", N_ ("The layer’s sides") }, { "ellipse", N_ ("An ellipse") },
  { "selection", N_ ("The selection") },  { "path", N_ ("A path") },
  { "alpha", N_ ("The layer’s alpha") },  { 0 },
};

static const DkOption tear_rows[] = {
  { "region", N_ ("Tear along"), N_ ("The outline that the tear follows, on its inside"),
    DK_ROW_CHOICE (tear_regions), .offset = offsetof (DkTearFilterSettings, region) },
  { "path", N_ ("Path"), N_ ("The path to follow. Without one, the selected paths"),
    .kind = DK_OPTION_PATH, .when = { { "region", DK_WHEN_VALUE (DK_TEAR_PATH) } } },
};

DK_DEFINE_TABLE (dk_tear_filter_get_options, tear_rows)

static DkRegionOrigin
get_tear_origin (const void *settings, const DkRenderSettings *render)
{
  switch (((const DkTearFilterSettings *) settings)->region)
    {
    case DK_TEAR_SELECTION:
      return DK_REGION_FROM_SELECTION;
    case DK_TEAR_PATH:
      return DK_REGION_FROM_PATH;
    case DK_TEAR_ALPHA:
      return DK_REGION_FROM_ALPHA;
    default:
      return DK_REGION_FROM_NOTHING;
    }
}

static DkEffect *
prepare_tear (const void *data, const DkEffectInputs *inputs, GError **error)
{
  const DkTearFilterSettings *settings = data;

  if (settings->region != DK_TEAR_ELLIPSE)
    return dk_tear_prepare (&settings->tear, inputs, error);

  /* The ellipse fills the viewport, and so has moved with it already. */
  DkTearSettings tear = settings->tear;
  DkTearViewport viewport = { dk_box_from_rect (inputs->bounds), .zoom = 1 };
  DkEffectInputs with_ellipse = *inputs;

  if (tear.viewport != NULL)
    viewport = (DkTearViewport) { tear.viewport->box, .zoom = tear.viewport->zoom };

  g_autoptr (DkRegion) ellipse = dk_region_new_ellipse (viewport.box, error);

  tear.viewport = &viewport;
  with_ellipse.region = ellipse;
  return ellipse != NULL ? dk_tear_prepare (&tear, &with_ellipse, error) : NULL;
}

/* After a scale to a thumbnail the depth can exceed the layer.  This much of it leaves most. */
static void
relax_tear (void *data, const DkEffectInputs *inputs)
{
  const double share = 0.125;
  DkTearSettings *tear = &((DkTearFilterSettings *) data)->tear;

  tear->depth =
    MIN (tear->depth / 2, share * MIN (inputs->bounds.width, inputs->bounds.height) / tear->zoom);
}

/* A filter from release 0.1 keeps its region's place, which a scale or a crop can leave off the
 * layer.  Tearing that region out would make the layer vanish. */
static bool
ignores_region (const DkRegion *region, DkRect bounds)
{
  return !dk_rect_overlaps (dk_rect_around (dk_region_get_bounds (region)), bounds);
}

const DkFilterType dk_tear_filter = {
  .operation = "deckle:tear",
  .type_name = "DeckleTear",
  .title = N_ ("Tear"),
  .sections =
    (const DkSection[]) { { dk_tear_get_options, offsetof (DkTearFilterSettings, tear) },
                          { dk_tear_filter_get_options, 0 },
                          { dk_tear_get_side_options, offsetof (DkTearFilterSettings, tear) },
                          { 0 } },
  .settings_size = sizeof (DkTearFilterSettings),
  .stores_region = true,
  .get_region_origin = get_tear_origin,
  .prepare = prepare_tear,
  .cuts_paths = true,
  .ignores_region = ignores_region,
  .relax = relax_tear,
};
