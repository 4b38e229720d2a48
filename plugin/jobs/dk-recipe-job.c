#include "jobs/dk-recipe-job.h"

#include "scene/dk-scene-private.h"

const DkRegion *
dk_stage_get_selection_region (DkStage *stage, GError **error)
{
  const DkRegion *region = dk_memo_find (&stage->input, "selection");

  if (region != NULL || !dk_stage_need_selection (stage, error))
    return region;
  return dk_memo_keep (&stage->input, "selection",
                       dk_source_to_region (&stage->selection, stage->frame, "Y u8", error),
                       (GDestroyNotify) dk_region_free);
}

const DkRegion *
dk_stage_get_path_region (DkStage *stage, GPtrArray *paths, GError **error)
{
  DkRegion *region =
    dk_region_new_from_paths ((const DkPath *const *) paths->pdata, (int) paths->len,
                              DK_FILL_RULE_EVEN_ODD, stage->pixels.bounds, error);

  return dk_memo_keep (&stage->input, "paths", region, (GDestroyNotify) dk_region_free);
}

bool
dk_artwork_follow_recipe (DkArtwork *artwork,
                          const void *settings,
                          const DkOrder *order,
                          DkStage *stage,
                          const DkShot *shot,
                          GError **error)
{
  const DkRecipe *recipe = order->job->recipe;
  DkIngredients ingredients = { &stage->pixels,
                                artwork->region,
                                &stage->derived,
                                { stage->pixels.bounds, shot->scale, order->render,
                                  shot->cancellable } };
  DkDish dish = { 0 };

  if (!recipe->make (settings, &ingredients, &dish, error))
    return false;

  artwork->effect = dish.effect;
  artwork->scene = dish.scene;
  artwork->extent = recipe->get_extent (settings, stage->pixels.bounds, artwork->region);
  return true;
}

void
dk_artwork_grow_canvas (DkArtwork *artwork, const DkStage *stage, const DkShot *shot)
{
  DkBox layer = dk_box_from_rect (stage->pixels.bounds);
  DkBox canvas = dk_box_from_rect (stage->canvas);
  DkBox result =
    dk_box_from_rect (artwork->effect != NULL
                        ? dk_rect_scale (dk_effect_get_extent (artwork->effect), 1 / shot->scale)
                        : artwork->extent);
  DkBox grown = dk_box_union (canvas, result);

  if (stage->selection.buffer == NULL || artwork->used_selection)
    artwork->canvas =
      dk_rect_around ((DkBox) { layer.left < canvas.left ? canvas.left : grown.left,
                                layer.top < canvas.top ? canvas.top : grown.top,
                                layer.right > canvas.right ? canvas.right : grown.right,
                                layer.bottom > canvas.bottom ? canvas.bottom : grown.bottom });
}
