#include "effect/dk-matte-effect.h"

#include "effect/dk-silhouette.h"
#include "paint/dk-paint-private.h"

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
  DkRect tiles = dk_matte_tiles_find (&effect->tiles, area);
  bool is_near_edge = false;

  for (int row = tiles.y; row < tiles.y + tiles.height; row++)
    for (int column = tiles.x; column < tiles.x + tiles.width; column++)
      {
        if (dk_matte_tiles_get (&effect->tiles, column, row)->has_edge)
          return DK_AREA_CHANGED;
        is_near_edge |= dk_matte_tiles_get (&effect->tiles, column, row)->is_near_edge;
      }

  /* With no edge, the matte is the same in every pixel.  No shadow shows where it is full. */
  DkRgba matte =
    effect->tiles.flats.items[dk_matte_tiles_get (&effect->tiles, tiles.x, tiles.y)->flat];

  return is_near_edge && matte[DK_ALPHA] < 1 ? DK_AREA_CHANGED
                                             : effect->rule->classify_area (effect, matte, area);
}

static bool
read_source (const DkReader *reader, const DkImage *image, GError **error)
{
  DkPixels source =
    dk_pixels_crop (reader->source, ((const DkMatteEffect *) reader->effect)->source);

  if (!dk_rect_contains (source.area, image->area))
    memset (image->pixels, 0, dk_image_count_pixels (image) * sizeof (DkRgba));
  dk_pixels_read (&source, image);
  return true;
}

static bool
render (const DkEffect *base,
        const DkPixels *source,
        const DkPixels *target,
        GCancellable *cancellable,
        GError **error)
{
  return dk_matte_effect_render ((const DkMatteEffect *) base,
                                 &(DkReader) { read_source, base, source }, target, cancellable,
                                 error);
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
  dk_matte_tiles_clear (&effect->tiles);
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

  int margin = dk_shadows_get_margin (&effect->shadows);
  DkRect area = dk_rect_intersect (dk_rect_grow (effect->base.window, margin), extent);

  effect->matte = dk_renderer_new (scene, view, area, &settings, inputs->cancellable, error);
  return effect->matte != NULL
         && dk_matte_tiles_init (&effect->tiles, matte, inputs->scale, effect->matte, area, margin,
                                 error);
}
