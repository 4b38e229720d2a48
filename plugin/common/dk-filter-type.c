#include "common/dk-filter-type.h"

enum
{
  MOST_RELAXATIONS = 5,
};

bool
dk_filter_type_omits (const DkFilterType *type, const DkOption *option)
{
  return type->omitted != NULL && g_strv_contains (type->omitted, option->name);
}

double
dk_filter_type_get_threshold (const DkFilterType *type, const void *settings)
{
  return type == &dk_outline_filter ? ((const DkOutlineSettings *) settings)->threshold : 50;
}

DkEffect *
dk_filter_type_prepare_leniently (const DkFilterType *type,
                                  const void *settings,
                                  const DkEffectInputs *inputs,
                                  GError **error)
{
  g_autofree void *relaxed = g_memdup2 (settings, type->settings_size);
  g_autoptr (GError) fault = NULL;
  DkEffect *effect = type->prepare (settings, inputs, &fault);

  for (int i = 0; effect == NULL && type->relax != NULL && i < MOST_RELAXATIONS
                  && g_error_matches (fault, DK_ERROR, DK_ERROR_INVALID);
       i++)
    {
      type->relax (relaxed, inputs);
      effect = type->prepare (relaxed, inputs, NULL);
    }
  if (effect == NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return effect;
}

static const DkChoice tear_regions[] = {
  { "bounds", N_ ("The layer’s sides") }, { "ellipse", N_ ("An ellipse") },
  { "selection", N_ ("The selection") },  { "path", N_ ("A path") },
  { "alpha", N_ ("The layer’s alpha") },  { 0 },
};

static const DkOption tear_rows[] = {
  { "region", N_ ("Tear along"), N_ ("The outline that the tear follows, on its inside"),
    N_ ("Area"), DK_ROW_CHOICE (tear_regions), .offset = offsetof (DkTearFilterSettings, region) },
  { "path", N_ ("Path"), N_ ("The path to follow. Without one, the selected paths"), N_ ("Area"),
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

const DkFilterType dk_tear_filter = {
  .relax = relax_tear,
  .operation = "deckle:tear",
  .type_name = "DeckleTear",
  .title = N_ ("Tear"),
  .sections = { { dk_tear_get_options, offsetof (DkTearFilterSettings, tear) },
                { dk_tear_filter_get_options, 0 },
                { dk_tear_get_side_options, offsetof (DkTearFilterSettings, tear) } },
  .settings_size = sizeof (DkTearFilterSettings),
  .stores_region = true,
  .get_region_origin = get_tear_origin,
  .prepare = prepare_tear,
};

static DkRegionOrigin
get_outline_origin (const void *settings, const DkRenderSettings *render)
{
  static const DkRegionOrigin origins[] = { DK_REGION_FROM_ALPHA, DK_REGION_FROM_SELECTION,
                                            DK_REGION_FROM_PATH };

  return origins[((const DkOutlineSettings *) settings)->region];
}

static bool
outline_prepares_by_window (const void *data)
{
  const DkOutlineSettings *settings = data;

  return !settings->fill_holes && settings->smoothing == 0;
}

static DkEffect *
prepare_outline (const void *settings, const DkEffectInputs *inputs, GError **error)
{
  return dk_outline_prepare (settings, inputs, error);
}

const DkFilterType dk_outline_filter = {
  .operation = "deckle:outline",
  .type_name = "DeckleOutline",
  .title = N_ ("Outline"),
  .sections = { { dk_outline_get_options, 0 } },
  .settings_size = sizeof (DkOutlineSettings),
  .stores_region = true,
  .stores_paint = true,
  .prepares_by_window = outline_prepares_by_window,
  .get_region_origin = get_outline_origin,
  .prepare = prepare_outline,
};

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
  .sections = { { dk_warp_get_options, 0 } },
  .settings_size = sizeof (DkWarpSettings),
  .omitted = (const char *const[]) { "relight", "displace", NULL },
  .get_region_origin = get_warp_origin,
  .prepare = prepare_warp,
};
