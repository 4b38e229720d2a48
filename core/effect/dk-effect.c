/* Checks and clips each request, so that no kind of effect has to. */
#include "effect/dk-effect-private.h"
#include "geometry/dk-vector.h"
#include "options/dk-options-private.h"

#define MAX_SCALE 64.0

DkEffectInputs
dk_effect_inputs_default (DkRect bounds)
{
  return (DkEffectInputs) { .bounds = bounds, .scale = 1 };
}

DkRenderSettings
dk_effect_inputs_get_render (const DkEffectInputs *inputs)
{
  return inputs->render != NULL ? *inputs->render : dk_render_settings_default ();
}

bool
dk_effect_inputs_check (const DkEffectInputs *inputs, GError **error)
{
  DkBox largest = dk_box_grow ((DkBox) { 0 }, DK_MAX_CANVAS / dk_max (1, inputs->scale));

  if (!(inputs->scale > 0 && inputs->scale <= MAX_SCALE))
    return dk_fail (error, DK_ERROR_INVALID, _ ("“%s” must be between %s and %s."), "scale", "0",
                    "64");
  if (dk_rect_is_empty (inputs->bounds))
    return dk_fail (error, DK_ERROR_INVALID, _ ("The picture has no pixels."));
  if (!dk_box_contains (largest, dk_box_from_rect (inputs->bounds)))
    return dk_fail (error, DK_ERROR_LIMIT, _ ("The canvas reaches beyond %d pixels."),
                    DK_MAX_CANVAS);
  return inputs->render == NULL
         || dk_options_check (dk_render_get_options (), inputs->render, error);
}

void *
dk_effect_new (const DkEffectClass *class, gsize size, const DkEffectInputs *inputs)
{
  DkEffect *effect = g_malloc0 (size);

  effect->class = class;
  effect->scale = inputs->scale;
  effect->threads = dk_effect_inputs_get_render (inputs).threads;
  return effect;
}

void
dk_effect_set_extent (DkEffect *effect, DkRect extent, const DkEffectInputs *inputs)
{
  effect->extent = extent;
  effect->window = inputs->window != NULL ? dk_rect_intersect (extent, *inputs->window) : extent;
}

void
dk_effect_free (DkEffect *effect)
{
  if (effect == NULL)
    return;
  effect->class->clear (effect);
  g_free (effect);
}

DkRect
dk_effect_get_extent (const DkEffect *effect)
{
  g_return_val_if_fail (effect != NULL, (DkRect) { 0 });
  return effect->extent;
}

DkRect
dk_effect_get_source_area (const DkEffect *effect, DkRect area)
{
  g_return_val_if_fail (effect != NULL, (DkRect) { 0 });

  area = dk_rect_intersect (area, effect->extent);
  if (dk_rect_is_empty (area) || effect->class->get_source_area == NULL)
    return (DkRect) { 0 };
  return effect->class->get_source_area (effect, area);
}

DkRect
dk_effect_get_changed_area (const DkEffect *effect, DkRect area)
{
  g_return_val_if_fail (effect != NULL, (DkRect) { 0 });

  area = dk_rect_around (dk_box_from_rect (area));
  if (dk_rect_is_empty (area) || effect->class->get_changed_area == NULL)
    return (DkRect) { 0 };
  return dk_rect_intersect (effect->class->get_changed_area (effect, area), effect->extent);
}

DkAreaKind
dk_effect_classify_area (const DkEffect *effect, DkRect area)
{
  g_return_val_if_fail (effect != NULL, DK_AREA_CHANGED);

  area = dk_rect_intersect (area, effect->window);
  return dk_rect_is_empty (area) ? DK_AREA_CLEAR : effect->class->classify_area (effect, area);
}

gboolean
dk_effect_render_pixels (const DkEffect *effect,
                         const DkPixels *source,
                         const DkPixels *result,
                         GCancellable *cancellable,
                         GError **error)
{
  g_return_val_if_fail (effect != NULL && result != NULL, FALSE);

  DkPixels target = dk_pixels_crop (result, effect->window);

  if (!dk_rect_equal (target.area, result->area))
    dk_pixels_erase (result);
  return dk_rect_is_empty (target.area)
         || effect->class->render (effect, source != NULL ? source : &(DkPixels) { 0 }, &target,
                                   cancellable, error);
}

gboolean
dk_effect_render (const DkEffect *effect,
                  const DkImage *source,
                  const DkImage *result,
                  GCancellable *cancellable,
                  GError **error)
{
  g_return_val_if_fail (result != NULL, FALSE);

  DkPixels from = source != NULL ? dk_image_as_pixels (source) : (DkPixels) { 0 };
  DkPixels to = dk_image_as_pixels (result);

  return dk_effect_render_pixels (effect, &from, &to, cancellable, error);
}

gboolean
dk_effect_apply (const DkEffect *effect,
                 const DkImage *source,
                 DkImage *result,
                 GCancellable *cancellable,
                 GError **error)
{
  g_return_val_if_fail (effect != NULL && result != NULL, FALSE);

  if (!dk_image_init (result, effect->window, error))
    return FALSE;
  if (dk_effect_render (effect, source, result, cancellable, error))
    return TRUE;
  dk_image_clear (result);
  return FALSE;
}

DkPath *
dk_effect_get_outlines (const DkEffect *effect, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (effect != NULL, NULL);

  g_autoptr (DkPath) path = dk_path_new ();

  if (!dk_rect_is_empty (effect->window)
      && !effect->class->add_outlines (effect, path, cancellable, error))
    return NULL;
  return g_steal_pointer (&path);
}

bool
dk_wrapper_effect_add_outlines (const DkEffect *effect,
                                DkPath *path,
                                GCancellable *cancellable,
                                GError **error)
{
  const DkEffect *inner = ((const DkWrapperEffect *) effect)->inner;

  return inner->class->add_outlines (inner, path, cancellable, error);
}

void
dk_wrapper_effect_clear (DkEffect *effect)
{
  dk_effect_free (((DkWrapperEffect *) effect)->inner);
}
