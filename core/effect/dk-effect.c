#include "base/dk-failure.h"
#include "effect/dk-effect-private.h"
#include "paint/dk-paint-private.h"
#include "sampling/dk-filter.h"

enum
{
  CELL_SHIFT = 6,
};

static DkRect
cells_under (DkRect area)
{
  int left = area.x >> CELL_SHIFT;
  int top = area.y >> CELL_SHIFT;

  return (DkRect) { left, top, ((area.x + area.width - 1) >> CELL_SHIFT) - left + 1,
                    ((area.y + area.height - 1) >> CELL_SHIFT) - top + 1 };
}

static guint8 *
mark_at (const DkEffect *effect, int column, int row)
{
  return effect->marks + (gssize) (row - effect->cells.y) * effect->cells.width
         + (column - effect->cells.x);
}

static bool
mark_edges (DkEffect *effect, const DkMatte *matte, const DkMatrix *view, GError **error)
{
  effect->cells = cells_under (effect->extent);
  effect->marks = g_try_malloc0_n ((gsize) effect->cells.width, (gsize) effect->cells.height);
  if (effect->marks == NULL || matte->edges.failed)
    return dk_fail_memory (error);

  for (int i = 0; i < matte->edges.length; i++)
    {
      DkBox reach = dk_box_grow (dk_box_transform (matte->edges.items[i], view),
                                 effect->margin + DK_MAX_FILTER_REACH + 1);
      DkRect cells = dk_rect_intersect (cells_under (dk_rect_around (reach)), effect->cells);

      for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
          *mark_at (effect, column, row) = 1;
    }
  return true;
}

DkEffect *
dk_effect_new (DkMatte *matte, DkColor line_color, const DkEffectTarget *target, GError **error)
{
  g_autoptr (DkScene) scene = dk_scene_builder_finish (matte->builder, error);
  g_autoptr (DkEffect) effect = g_new0 (DkEffect, 1);
  DkMatrix view = dk_matrix_scaling (target->scale, target->scale);
  DkRenderSettings render = target->render;

  if (scene == NULL)
    return NULL;

  effect->extent = dk_rect_around (
    dk_box_transform (dk_box_union (matte->bounds, dk_box_from_rect (target->bounds)), &view));
  effect->light = (DkLightCurve) { render.light, (float) render.gamma };
  effect->line_color =
    dk_light_from_encoded (effect->light, dk_rgba_premultiply (dk_color_to_rgba (line_color)));

  /* Only in linear light are the matte's channels plain areas. */
  render.light = DK_LIGHT_LINEAR;
  effect->matte =
    dk_renderer_new (scene, view, effect->extent, &render, target->cancellable, error);
  if (effect->matte == NULL || !mark_edges (effect, matte, &view, error))
    return NULL;
  return g_steal_pointer (&effect);
}

void
dk_effect_free (DkEffect *effect)
{
  if (effect == NULL)
    return;
  dk_renderer_free (effect->matte);
  g_free (effect->marks);
  g_free (effect);
}

DkRect
dk_effect_get_extent (const DkEffect *effect)
{
  return effect->extent;
}

DkEffectAction
dk_effect_classify (const DkEffect *effect, DkRect area)
{
  DkRect inside = dk_rect_intersect (area, effect->extent);
  DkRect cells = cells_under (inside);
  DkRgba matte;

  if (dk_rect_is_empty (inside))
    return DK_EFFECT_CLEARS;
  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      if (*mark_at (effect, column, row))
        return DK_EFFECT_CHANGES;

  /* With no edge near, one pixel speaks for all. */
  if (!dk_renderer_render (effect->matte, (DkRect) { inside.x, inside.y, 1, 1 },
                           DK_FORMAT_LINEAR_FLOAT, &matte, sizeof matte, NULL, NULL))
    return DK_EFFECT_CHANGES;
  if (matte[DK_ALPHA] == 0)
    return DK_EFFECT_CLEARS;
  return matte[DK_MATTE_PICTURE] == 1 ? DK_EFFECT_KEEPS : DK_EFFECT_CHANGES;
}

static DkRgba
apply_matte (const DkEffect *effect, DkRgba matte, DkRgba picture)
{
  DkRgba mixed;

  if (matte[DK_ALPHA] == 0)
    return DK_TRANSPARENT;
  if (matte[DK_MATTE_PICTURE] >= 1 - 3e-6F)
    return picture;
  mixed = dk_light_from_linear (effect->light, picture) * matte[DK_MATTE_PICTURE]
          + effect->line_color * matte[DK_MATTE_LINE];
  return dk_light_to_linear (effect->light, dk_rgba_with_alpha (mixed, MIN (mixed[DK_ALPHA], 1)));
}

gboolean
dk_effect_render (const DkEffect *effect,
                  const DkImage *source,
                  const DkImage *result,
                  GCancellable *cancellable,
                  GError **error)
{
  DkRect area = dk_rect_intersect (result->area, effect->extent);
  g_auto (DkImage) matte = { 0 };

  memset (result->pixels, 0, dk_image_count_pixels (result) * sizeof (DkRgba));
  if (dk_rect_is_empty (area))
    return TRUE;
  if (!dk_image_init (&matte, area, error)
      || !dk_renderer_render (effect->matte, area, DK_FORMAT_LINEAR_FLOAT, matte.pixels,
                              dk_image_get_stride (&matte), cancellable, error))
    return FALSE;

  dk_image_copy (source, result);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      *dk_image_at (result, x, y) =
        apply_matte (effect, *dk_image_at (&matte, x, y), *dk_image_at (result, x, y));
  return TRUE;
}

DkRect
dk_effect_get_source_area (const DkEffect *effect, DkRect area)
{
  return dk_rect_grow (area, effect->margin);
}
