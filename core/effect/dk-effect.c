#include "base/dk-failure.h"
#include "base/dk-parallel.h"
#include "effect/dk-effect-private.h"
#include "sampling/dk-render-options.h"
#include "paint/dk-paint-private.h"

enum
{
  CELL_SHIFT = 5,
  ROWS_PER_JOB = 32,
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
      DkBox reach =
        dk_box_grow (dk_box_transform (matte->edges.items[i], view),
                     dk_shadows_get_margin (&effect->shadows) + DK_MAX_FILTER_REACH + 1);
      DkRect cells = dk_rect_intersect (cells_under (dk_rect_around (reach)), effect->cells);

      for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
          *mark_at (effect, column, row) = 1;
    }
  return true;
}

DkEffectTarget
dk_effect_target_new (DkRect bounds, const DkRenderSettings *render, GCancellable *cancellable)
{
  return (DkEffectTarget) { bounds, 1, render != NULL ? *render : dk_render_settings_default (),
                            cancellable };
}

bool
dk_effect_target_check (const DkEffectTarget *target, GError **error)
{
  if (dk_rect_is_empty (target->bounds)
      || !dk_box_contains (dk_box_grow ((DkBox) { 0 }, DK_MAX_CANVAS),
                           dk_box_from_rect (target->bounds)))
    return dk_fail (error, DK_ERROR_LIMIT, _ ("The canvas reaches beyond %d pixels."),
                    DK_MAX_CANVAS);
  return dk_options_check (&dk_render_options, &target->render, error);
}

DkEffect *
dk_effect_new (const DkEffectRule *rule,
               void *data,
               DkColor line_color,
               const DkEffectTarget *target)
{
  DkEffect *effect = g_new0 (DkEffect, 1);
  DkRgba color = dk_rgba_min (dk_rgba_max (dk_color_to_rgba (line_color), DK_TRANSPARENT),
                              (DkRgba) { 1000, 1000, 1000, 1 });

  *effect = (DkEffect) { rule, data, target->scale,
                         .n_workers = dk_parallel_count_workers (target->render.threads),
                         .light = { target->render.light, (float) target->render.gamma } };
  effect->line_color = dk_light_from_encoded (effect->light, dk_rgba_premultiply (color));
  return effect;
}

bool
dk_effect_set_matte (DkEffect *effect,
                     DkMatte *matte,
                     DkBox limit,
                     const DkEffectTarget *target,
                     GError **error)
{
  g_autoptr (DkScene) scene = dk_scene_builder_finish (matte->builder, error);
  DkMatrix view = dk_matrix_scaling (target->scale, target->scale);
  DkRenderSettings render = target->render;

  /* A contour may overshoot a pixel's side by a rounding error, and a wide filter spreads it. */
  bool crisp = render.filter == DK_FILTER_BOX && render.filter_radius <= 0.5;
  DkBox reach = dk_box_grow (dk_box_transform (matte->bounds, &view),
                             dk_shadows_get_margin (&effect->shadows)
                               + (crisp ? 0 : DK_MAX_FILTER_REACH - 1) - 0.002);
  DkBox bounds = dk_box_from_rect (target->bounds);

  if (scene == NULL)
    return false;
  effect->extent =
    dk_rect_around (dk_box_intersect (dk_box_union (reach, dk_box_transform (bounds, &view)),
                                      dk_box_transform (limit, &view)));

  /* Only in linear light are the matte's channels plain areas. */
  render.light = DK_LIGHT_LINEAR;
  effect->matte =
    dk_renderer_new (scene, view, effect->extent, &render, target->cancellable, error);
  return effect->matte != NULL && mark_edges (effect, matte, &view, error);
}

void
dk_effect_free (DkEffect *effect)
{
  if (effect == NULL)
    return;

  if (effect->data != NULL)
    effect->rule->free_data (effect->data);
  dk_renderer_free (effect->matte);
  g_free (effect->marks);
  g_free (effect);
}

DkRect
dk_effect_get_extent (const DkEffect *effect)
{
  g_return_val_if_fail (effect != NULL, (DkRect) { 0 });

  return effect->extent;
}

/* The part of @area before the cut or, with @after, the part after its gap. */
static DkRect
get_side_of_cut (const DkCut *cut, DkRect area, bool after)
{
  DkBox side = DK_EVERYWHERE;

  if (cut->length == 0)
    return after ? (DkRect) { 0 } : area;
  if (after)
    *(cut->direction == DK_CUT_ROWS ? &side.top : &side.left) = cut->start + cut->gap;
  else
    *(cut->direction == DK_CUT_ROWS ? &side.bottom : &side.right) = cut->start;
  return dk_rect_intersect (area, dk_rect_around (side));
}

/* From the result's place after the cut to the source's, @times over. */
static DkRect
cross_cut (const DkCut *cut, DkRect area, int times)
{
  *(cut->direction == DK_CUT_ROWS ? &area.y : &area.x) += times * (cut->length - cut->gap);
  return area;
}

DkRect
dk_effect_get_source_area (const DkEffect *effect, DkRect area)
{
  DkRect needed = dk_rect_grow (area, dk_shadows_get_margin (&effect->shadows));

  return dk_rect_union (get_side_of_cut (&effect->cut, needed, false),
                        cross_cut (&effect->cut, get_side_of_cut (&effect->cut, needed, true), 1));
}

DkEffectAction
dk_effect_classify (const DkEffect *effect, DkRect area)
{
  DkRect inside = dk_rect_intersect (area, effect->extent);
  DkRect cells = cells_under (inside);
  DkRgba matte;

  if (dk_rect_is_empty (inside))
    return DK_EFFECT_CLEARS;
  if (!dk_rect_is_empty (get_side_of_cut (&effect->cut, inside, true)))
    return DK_EFFECT_CHANGES;

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      if (*mark_at (effect, column, row))
        return DK_EFFECT_CHANGES;

  /* With no edge near, one pixel speaks for all. */
  if (!dk_renderer_render (effect->matte, (DkRect) { inside.x, inside.y, 1, 1 },
                           DK_FORMAT_LINEAR_FLOAT, &matte, sizeof matte, NULL, NULL))
    return DK_EFFECT_CHANGES;
  return effect->rule->judge (effect, matte, area);
}

static void
close_up (const DkCut *cut, const DkImage *source, const DkImage *picture)
{
  DkImage moved = { cross_cut (cut, source->area, -1), source->pixels };

  dk_image_copy (source, picture, get_side_of_cut (cut, picture->area, false));
  dk_image_copy (&moved, picture, get_side_of_cut (cut, picture->area, true));
}

typedef struct
{
  const DkEffect *effect;
  DkImage matte;
  DkImage picture;
} Composition;

static bool
compose_rows (void *data, int job, int worker, GError **error)
{
  const Composition *work = data;
  DkRect area = work->picture.area;

  for (int y = area.y + job * ROWS_PER_JOB;
       y < area.y + MIN (area.height, (job + 1) * ROWS_PER_JOB); y++)
    {
      const DkRgba *matte = dk_image_at (&work->matte, area.x, y);
      DkRgba *pixels = dk_image_at (&work->picture, area.x, y);

      for (int x = 0; x < area.width; x++)
        pixels[x] = work->effect->rule->compose (work->effect, matte[x], pixels[x], area.x + x, y);
    }
  return true;
}

gboolean
dk_effect_render (const DkEffect *effect,
                  const DkImage *source,
                  const DkImage *result,
                  GCancellable *cancellable,
                  GError **error)
{
  g_return_val_if_fail (effect != NULL && source != NULL && result != NULL, FALSE);

  DkRect area = dk_rect_intersect (result->area, effect->extent);
  DkRect needed = dk_rect_grow (area, dk_shadows_get_margin (&effect->shadows));
  DkRect drawn = dk_rect_intersect (needed, effect->extent);
  g_auto (DkImage) matte = { 0 };
  g_auto (DkImage) picture = { 0 };

  memset (result->pixels, 0, dk_image_count_pixels (result) * sizeof (DkRgba));
  if (dk_rect_is_empty (area))
    return TRUE;
  if (!dk_image_init (&matte, needed, error) || !dk_image_init (&picture, needed, error)
      || !dk_renderer_render (effect->matte, drawn, DK_FORMAT_LINEAR_FLOAT,
                              dk_image_at (&matte, drawn.x, drawn.y), dk_image_get_stride (&matte),
                              cancellable, error))
    return FALSE;

  close_up (&effect->cut, source, &picture);
  if (!dk_parallel_run ((needed.height + ROWS_PER_JOB - 1) / ROWS_PER_JOB, effect->n_workers,
                        compose_rows, &(Composition) { effect, matte, picture }, cancellable, error)
      || (effect->shadows.count > 0
          && !dk_shadows_cast (&effect->shadows, &picture, &matte, area, error)))
    return FALSE;

  dk_image_copy (&picture, result, area);
  return TRUE;
}
