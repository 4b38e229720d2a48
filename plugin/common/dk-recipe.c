#include "common/dk-recipe.h"

#include "contour/dk-region-private.h"
#include "tear/dk-outline-options.h"
#include "tear/dk-tear-options.h"
#include "warp/dk-warp-options.h"

DkRegion *
dk_source_to_region (const DkSource *source, DkRect area, const char *format, GError **error)
{
  g_autofree guint8 *alpha = g_try_malloc_n ((gsize) area.width, (gsize) area.height);

  if (alpha == NULL)
    {
      dk_fail_memory (error);
      return NULL;
    }
  dk_source_read (source, area, 1, babl_format (format), alpha);
  return dk_region_new_from_alpha (alpha, area, error);
}

static const DkRegion *
get_alpha (const DkIngredients *ingredients, GError **error)
{
  const DkRegion *region = dk_memo_find (ingredients->memo, "alpha");

  if (region != NULL)
    return region;
  return dk_memo_keep (ingredients->memo, "alpha",
                       dk_source_to_region (ingredients->pixels, ingredients->pixels->bounds,
                                            "A u8", error),
                       (GDestroyNotify) dk_region_free);
}

static const DkRegion *
get_given (const DkIngredients *ingredients, GError **error)
{
  if (ingredients->region == NULL)
    dk_fail (error, DK_ERROR_INVALID, _ ("There is no selection. Select an area first."));
  return ingredients->region;
}

static const DkChoice tear_regions[] = {
  { "bounds", N_ ("The layer’s sides") }, { "ellipse", N_ ("An ellipse") },
  { "selection", N_ ("The selection") },  { "path", N_ ("A path") },
  { "alpha", N_ ("The layer’s alpha") },  { 0 },
};

static const DkOptionSpec tear_region_rows[] = {
  { "region", N_ ("Tear along"), N_ ("The outline that the tear follows, on its inside"),
    N_ ("Area"), DK_CHOICE (tear_regions), .offset = offsetof (DkTearRecipe, region) },
  { "path", N_ ("Path"), N_ ("The path to follow. Without one, the selected paths"), N_ ("Area"),
    .kind = DK_OPTION_PATH, .when = { { "region", DK_ONE (DK_TEAR_PATH) } } },
};

const DkOptionTable dk_tear_region_options = DK_OPTION_TABLE (tear_region_rows);

static bool
make_tear (const void *settings, const DkIngredients *ingredients, DkDish *dish, GError **error)
{
  const DkTearRecipe *recipe = settings;
  g_autoptr (DkRegion) ellipse = NULL;
  const DkRegion *region = NULL;
  DkTearWindow window =
    recipe->window != NULL
      ? *recipe->window
      : (DkTearWindow) { dk_box_from_rect (ingredients->target.bounds), { 0, 0 }, 1 };

  if (recipe->region == DK_TEAR_ELLIPSE)
    {
      ellipse = dk_region_new_ellipse (window.box, error);
      region = ellipse;
      window.shift = (DkPoint) { 0, 0 };
    }
  else if (recipe->region != DK_TEAR_BOUNDS)
    region = (recipe->region == DK_TEAR_ALPHA ? get_alpha : get_given) (ingredients, error);

  if (region != NULL || recipe->region == DK_TEAR_BOUNDS)
    dish->effect =
      dk_tear_new_for_target (&recipe->tear, region, &window, &ingredients->target, error);
  return dish->effect != NULL;
}

static DkRect
get_tear_extent (const void *settings, DkRect bounds, const DkRegion *region)
{
  return dk_rect_grow (bounds, dk_tear_get_reach (&((const DkTearRecipe *) settings)->tear));
}

static int
get_tear_reach (const void *settings)
{
  const DkTearRecipe *recipe = settings;

  return recipe->region == DK_TEAR_ALPHA ? -1 : dk_tear_get_reach (&recipe->tear);
}

const DkRecipe dk_tear_recipe = {
  "deckle:tear",
  N_ ("Tear"),
  { { &dk_tear_options, offsetof (DkTearRecipe, tear) },
    { &dk_tear_region_options, 0 },
    { &dk_tear_side_options, offsetof (DkTearRecipe, tear) } },
  sizeof (DkTearRecipe),
  true,
  make_tear,
  get_tear_extent,
  get_tear_reach,
};

static bool
make_outline (const void *data, const DkIngredients *ingredients, DkDish *dish, GError **error)
{
  const DkOutlineSettings *settings = data;
  const DkRegion *region =
    (settings->region == DK_OUTLINE_REGION_ALPHA ? get_alpha : get_given) (ingredients, error);

  if (region != NULL)
    dish->effect = dk_outline_new_for_target (settings, region, &ingredients->target, error);
  return dish->effect != NULL;
}

static DkRect
get_outline_extent (const void *settings, DkRect bounds, const DkRegion *region)
{
  if (region != NULL && region->segments.list.length > 0)
    bounds = dk_rect_union (bounds, dk_rect_around (region->segments.boxes.items[1]));
  return dk_rect_grow (bounds, dk_outline_get_reach (settings));
}

static int
get_outline_reach (const void *settings)
{
  return ((const DkOutlineSettings *) settings)->region == DK_OUTLINE_REGION_ALPHA ? -1 : 0;
}

const DkRecipe dk_outline_recipe = {
  "deckle:outline",
  N_ ("Outline"),
  { { &dk_outline_options, 0 } },
  sizeof (DkOutlineSettings),
  true,
  make_outline,
  get_outline_extent,
  get_outline_reach,
};

static bool
make_warp (const void *settings, const DkIngredients *ingredients, DkDish *dish, GError **error)
{
  DkTexture *picture = dk_memo_find (ingredients->memo, "picture");

  if (picture == NULL)
    picture =
      dk_memo_keep (ingredients->memo, "picture", dk_source_to_texture (ingredients->pixels, error),
                    (GDestroyNotify) dk_texture_unref);
  if (picture != NULL)
    dish->scene = dk_warp_to_scene (settings, picture, ingredients->target.bounds, error);
  return dish->scene != NULL;
}

static DkRect
get_warp_extent (const void *settings, DkRect bounds, const DkRegion *region)
{
  DkRect extent;

  return dk_warp_get_extent (settings, bounds, &extent, NULL) ? extent : bounds;
}

static int
get_warp_reach (const void *settings)
{
  return -1;
}

const DkRecipe dk_warp_recipe = {
  "deckle:warp",           N_ ("Warp"),    { { &dk_warp_options, 0 } },
  sizeof (DkWarpSettings), false,          make_warp,
  get_warp_extent,         get_warp_reach,
};
