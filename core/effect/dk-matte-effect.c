#include "effect/dk-matte-effect.h"

#include "base/dk-parallel.h"
#include "effect/dk-silhouette.h"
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
cell_at (const DkMatteEffect *effect, int column, int row)
{
  return effect->has_edge + (gssize) (row - effect->cells.y) * effect->cells.width
         + (column - effect->cells.x);
}

static bool
mark_edges (DkMatteEffect *effect, const DkMatte *matte, const DkMatrix *view, GError **error)
{
  effect->cells = cells_under (effect->base.window);
  effect->has_edge = g_try_malloc0_n ((gsize) effect->cells.width, (gsize) effect->cells.height);
  if (effect->has_edge == NULL || matte->edges.failed)
    return dk_fail_memory (error);

  for (int i = 0; i < matte->edges.length; i++)
    {
      DkBox reach =
        dk_box_grow (dk_box_transform (matte->edges.items[i], view),
                     dk_shadows_get_margin (&effect->shadows) + DK_MAX_FILTER_REACH + 1);
      DkRect cells = dk_rect_intersect (cells_under (dk_rect_around (reach)), effect->cells);

      for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
          *cell_at (effect, column, row) = 1;
    }
  return true;
}

static DkRect
get_source_area (const DkEffect *base, DkRect area)
{
  const DkMatteEffect *effect = (const DkMatteEffect *) base;

  return dk_rect_intersect (dk_rect_grow (area, dk_shadows_get_margin (&effect->shadows)
                                                  + effect->source_reach),
                            effect->source);
}

static DkRect
get_changed_area (const DkEffect *base, DkRect area)
{
  const DkMatteEffect *effect = (const DkMatteEffect *) base;

  return dk_rect_grow (area, dk_shadows_get_margin (&effect->shadows)
                               + MAX (effect->alpha_reach, effect->source_reach));
}

static DkAreaKind
classify_area (const DkEffect *base, DkRect area)
{
  const DkMatteEffect *effect = (const DkMatteEffect *) base;
  DkRect cells = cells_under (area);
  DkRgba matte;

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      if (*cell_at (effect, column, row))
        return DK_AREA_CHANGED;

  /* With no edge near, the matte is the same in every pixel. */
  if (!dk_renderer_render (effect->matte, (DkRect) { area.x, area.y, 1, 1 }, DK_FORMAT_LINEAR_FLOAT,
                           &matte, sizeof matte, NULL, NULL))
    return DK_AREA_CHANGED;
  return effect->rule->classify_area (effect, matte, area);
}

typedef struct
{
  const DkMatteEffect *effect;
  DkImage matte;
  DkImage picture;
  const DkImage *source;
} Composition;

static bool
compose_rows (void *data, int job, int worker, GError **error)
{
  const Composition *work = data;
  DkRect area = work->picture.area;
  double scale = work->effect->base.scale;
  int end = area.y + MIN (area.height, (job + 1) * ROWS_PER_JOB);

  int first = area.y + job * ROWS_PER_JOB;

  if (work->effect->rule->shade != NULL)
    work->effect->rule->shade (work->effect, &work->matte, &work->picture,
                               (DkRect) { area.x, first, area.width, end - first });
  for (int y = first; y < end; y++)
    {
      const DkRgba *matte = dk_image_at (&work->matte, area.x, y);
      DkRgba *pixels = dk_image_at (&work->picture, area.x, y);

      for (int x = 0; x < area.width; x++)
        pixels[x] =
          work->effect->rule->compose (work->effect, &(DkMattePixel) { matte[x],
                                                                       pixels[x],
                                                                       { (area.x + x + 0.5) / scale,
                                                                         (y + 0.5) / scale },
                                                                       work->source });
    }
  return true;
}

static bool
render (const DkEffect *base,
        const DkImage *source,
        const DkTarget *target,
        GCancellable *cancellable,
        GError **error)
{
  const DkMatteEffect *effect = (const DkMatteEffect *) base;
  DkRect needed = dk_rect_grow (target->area, dk_shadows_get_margin (&effect->shadows));
  DkRect drawn = dk_rect_intersect (needed, effect->matte_area);
  g_auto (DkImage) matte = { 0 };
  g_auto (DkImage) picture = { 0 };

  if (!dk_image_init (&matte, needed, error) || !dk_image_init (&picture, needed, error)
      || !dk_renderer_render (effect->matte, drawn, DK_FORMAT_LINEAR_FLOAT,
                              dk_image_at (&matte, drawn.x, drawn.y), dk_image_get_stride (&matte),
                              cancellable, error))
    return false;

  dk_image_copy (source, &picture, effect->source);
  if (!dk_parallel_run ((needed.height + ROWS_PER_JOB - 1) / ROWS_PER_JOB,
                        dk_parallel_count_workers (base->threads), compose_rows,
                        &(Composition) { effect, matte, picture, source }, cancellable, error))
    return false;
  if (effect->shadows.count > 0
      && !dk_shadows_cast (&effect->shadows, &picture, &matte, target->area,
                           dk_parallel_count_workers (base->threads), error))
    return false;

  dk_target_write (target, &picture);
  return true;
}

static bool
add_outlines (const DkEffect *base, DkPath *path, GCancellable *cancellable, GError **error)
{
  const DkMatteEffect *effect = (const DkMatteEffect *) base;

  return effect->rule->add_outlines != NULL
           ? effect->rule->add_outlines (effect, path, error)
           : dk_silhouette_add (base, effect->matte, path, cancellable, error);
}

static void
clear (DkEffect *base)
{
  DkMatteEffect *effect = (DkMatteEffect *) base;

  if (effect->data != NULL)
    effect->rule->free_data (effect->data);
  dk_renderer_free (effect->matte);
  g_free (effect->has_edge);
}

DkRgba
dk_matte_effect_convert_color (const DkMatteEffect *effect, DkColor color)
{
  return dk_light_from_encoded (effect->light, dk_rgba_premultiply (dk_color_to_safe_rgba (color)));
}

DkMatteEffect *
dk_matte_effect_new (const DkMatteRule *rule,
                     void *data,
                     DkColor line_color,
                     const DkEffectInputs *inputs)
{
  static const DkEffectClass class = { render,          classify_area,    add_outlines,
                                       get_source_area, get_changed_area, clear };
  DkMatteEffect *effect = dk_effect_new (&class, sizeof (DkMatteEffect), inputs);
  DkRenderSettings settings = dk_effect_inputs_get_render (inputs);

  effect->rule = rule;
  effect->data = data;
  effect->source = dk_rect_scale (inputs->bounds, inputs->scale);
  effect->light = (DkLightCurve) { settings.light, (float) settings.gamma };
  effect->line_color = dk_matte_effect_convert_color (effect, line_color);
  return effect;
}

DkRect
dk_matte_effect_measure_matte (const DkMatteEffect *effect,
                               const DkMatte *matte,
                               const DkEffectInputs *inputs)
{
  /* A contour may overshoot a pixel's side by this rounding error. */
  const double overshoot = 0.002;
  DkMatrix view = dk_matrix_scaling (inputs->scale, inputs->scale);
  DkRenderSettings settings = dk_effect_inputs_get_render (inputs);
  bool crisp = settings.filter == DK_FILTER_BOX && settings.filter_radius <= 0.5;
  return dk_rect_around (dk_box_grow (dk_box_transform (matte->bounds, &view),
                                      dk_shadows_get_margin (&effect->shadows)
                                        + (crisp ? 0 : DK_MAX_FILTER_REACH - 1) - overshoot));
}

DkRect
dk_matte_effect_measure (const DkMatteEffect *effect,
                         const DkMatte *matte,
                         DkBox limit,
                         const DkEffectInputs *inputs)
{
  DkMatrix view = dk_matrix_scaling (inputs->scale, inputs->scale);
  DkRect reach =
    dk_rect_union (dk_matte_effect_measure_matte (effect, matte, inputs),
                   dk_rect_around (dk_box_transform (dk_box_from_rect (inputs->bounds), &view)));

  return dk_rect_around (
    dk_box_intersect (dk_box_from_rect (reach), dk_box_transform (limit, &view)));
}

bool
dk_matte_effect_finish (DkMatteEffect *effect,
                        DkMatte *matte,
                        DkRect extent,
                        const DkEffectInputs *inputs,
                        GError **error)
{
  DkMatrix view = dk_matrix_scaling (inputs->scale, inputs->scale);
  DkRenderSettings settings = dk_effect_inputs_get_render (inputs);

  dk_effect_set_extent (&effect->base, extent, inputs);
  if (dk_rect_is_empty (effect->base.window))
    return true;

  g_autoptr (DkScene) scene = dk_scene_builder_finish (matte->builder, error);

  if (scene == NULL)
    return false;

  /* Only in linear light are the matte's channels plain areas. */
  settings.light = DK_LIGHT_LINEAR;
  effect->matte_area =
    dk_rect_intersect (dk_rect_grow (effect->base.window, dk_shadows_get_margin (&effect->shadows)),
                       extent);
  effect->matte =
    dk_renderer_new (scene, view, effect->matte_area, &settings, inputs->cancellable, error);
  return effect->matte != NULL && mark_edges (effect, matte, &view, error);
}
