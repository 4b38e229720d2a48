#include "gegl/dk-baking.h"

enum
{
  BLOCK = 256,
};

DkBaking *
dk_baking_new (const DkRecipe *recipe)
{
  DkBaking *baking = g_atomic_rc_box_new0 (DkBaking);

  baking->recipe = recipe;
  baking->settings = g_malloc0 (recipe->settings_size);
  baking->strings = g_ptr_array_new_with_free_func (g_free);
  g_mutex_init (&baking->lock);
  return baking;
}

static void
clear_dish (DkDish *dish)
{
  g_clear_pointer (&dish->effect, dk_effect_free);
  g_clear_pointer (&dish->scene, dk_scene_unref);
}

static void
clear_baking (gpointer data)
{
  DkBaking *baking = data;

  clear_dish (&baking->dish);
  dk_region_free (baking->region);
  g_ptr_array_unref (baking->strings);
  g_free (baking->settings);
  g_mutex_clear (&baking->lock);
}

void
dk_baking_unref (DkBaking *baking)
{
  g_atomic_rc_box_release_full (baking, clear_baking);
}

static void
make (const DkBaking *baking, const DkSource *source, DkDish *dish)
{
  DkMemo memo = { 0 };
  DkIngredients ingredients = {
    source, baking->region, &memo, { source->bounds, 1, baking->render }
  };

  if (!dk_rect_is_empty (source->bounds)
      && !baking->recipe->make (baking->settings, &ingredients, dish, NULL))
    clear_dish (dish);
  dk_memo_clear (&memo);
}

typedef struct
{
  DkSource source;
  const DkEffect *effect;
  DkRenderer *renderer;
  GeglBuffer *output;
} Pass;

static bool
render_block (const Pass *pass, DkImage *result, DkRect block)
{
  g_auto (DkImage) source = { 0 };

  if (pass->renderer != NULL)
    return dk_image_init (result, block, NULL)
           && dk_renderer_render (pass->renderer, block, DK_FORMAT_LINEAR_FLOAT, result->pixels,
                                  dk_image_get_stride (result), NULL, NULL);

  return pass->effect != NULL && dk_effect_classify (pass->effect, block) != DK_EFFECT_KEEPS
         && dk_image_init (result, block, NULL)
         && dk_source_read_image (&pass->source, dk_effect_get_source_area (pass->effect, block), 1,
                                  &source, NULL)
         && dk_effect_render (pass->effect, &source, result, NULL, NULL);
}

static void
process_block (const Pass *pass, DkRect block)
{
  GeglRectangle rectangle = dk_rect_to_gegl (block, pass->source.origin_x, pass->source.origin_y);
  g_auto (DkImage) result = { 0 };

  if (render_block (pass, &result, block))
    gegl_buffer_set (pass->output, &rectangle, 0,
                     dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, pass->source.space), result.pixels,
                     GEGL_AUTO_ROWSTRIDE);
  else
    gegl_buffer_copy (pass->source.buffer, &rectangle, GEGL_ABYSS_NONE, pass->output, &rectangle);
}

void
dk_baking_process (DkBaking *baking, GeglBuffer *input, GeglBuffer *output, DkRect area)
{
  Pass pass = { baking->source, .output = output };
  DkDish own = { 0 };

  /* What is made from the pixels is made afresh, since they may have been painted on. */
  pass.source.buffer = input;
  if (baking->recipe->get_reach (baking->settings) < 0)
    make (baking, &pass.source, &own);
  else
    {
      g_mutex_lock (&baking->lock);
      if (!baking->made)
        make (baking, &pass.source, &baking->dish);
      baking->made = true;
      g_mutex_unlock (&baking->lock);
    }

  pass.effect = own.effect != NULL ? own.effect : baking->dish.effect;
  if (own.scene != NULL)
    pass.renderer = dk_renderer_new (own.scene, dk_matrix_identity (), baking->extent,
                                     &baking->render, NULL, NULL);

  for (int y = 0; y < area.height; y += BLOCK)
    for (int x = 0; x < area.width; x += BLOCK)
      process_block (&pass,
                     dk_rect_intersect ((DkRect) { area.x + x, area.y + y, BLOCK, BLOCK }, area));

  dk_renderer_free (pass.renderer);
  clear_dish (&own);
}
