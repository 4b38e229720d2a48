/* A scene as an effect that reads no source. */
#include "effect/dk-silhouette.h"
#include "sampling/dk-filter.h"
#include "scene/dk-scene-private.h"

typedef struct
{
  DkEffect base;
  DkScene *scene;
  DkMatrix matrix; /* to canvas pixels */
  DkRenderer *renderer;
  DkRect drawn; /* holds every pixel that is not clear */
} SceneEffect;

static bool
render (const DkEffect *effect,
        const DkPixels *source,
        const DkPixels *target,
        GCancellable *cancellable,
        GError **error)
{
  return dk_renderer_render (((const SceneEffect *) effect)->renderer, target->area, target->format,
                             target->data, target->stride, cancellable, error);
}

static DkAreaKind
classify_area (const DkEffect *effect, DkRect area)
{
  DkRect drawn = dk_rect_intersect (area, ((const SceneEffect *) effect)->drawn);

  return dk_rect_is_empty (drawn) ? DK_AREA_CLEAR : DK_AREA_CHANGED;
}

static bool
add_outlines (const DkEffect *effect, DkPath *path, GCancellable *cancellable, GError **error)
{
  const SceneEffect *self = (const SceneEffect *) effect;
  const DkItem *items = self->scene->items.items;

  for (int i = 0; i < self->scene->items.length; i++)
    if (items[i].mesh != NULL)
      return dk_silhouette_add (effect, self->renderer, path, cancellable, error);

  for (int i = 0; i < self->scene->items.length; i++)
    {
      /* A path that is filled and then stroked counts once. */
      bool repeats = i > 0 && items[i - 1].paint != NULL && items[i].matrix == items[i - 1].matrix
                     && dk_path_view_equal (items[i].outline, items[i - 1].outline);

      if (items[i].paint != NULL && !repeats)
        dk_path_add_view (path, items[i].outline,
                          dk_matrix_multiply (self->matrix, *items[i].matrix));
    }
  return dk_path_check (path, error);
}

static void
clear (DkEffect *effect)
{
  SceneEffect *self = (SceneEffect *) effect;

  dk_renderer_free (self->renderer);
  dk_scene_unref (self->scene);
}

DkEffect *
dk_scene_prepare (DkScene *scene, DkMatrix matrix, const DkEffectInputs *inputs, GError **error)
{
  static const DkEffectClass class = { render, classify_area, add_outlines, .clear = clear };

  g_return_val_if_fail (scene != NULL && inputs != NULL, NULL);

  if (!dk_effect_inputs_check (inputs, error))
    return NULL;

  SceneEffect *self = dk_effect_new (&class, sizeof (SceneEffect), inputs);
  g_autoptr (DkEffect) effect = &self->base;
  DkMatrix view = dk_matrix_multiply (dk_matrix_scaling (inputs->scale, inputs->scale), matrix);

  self->scene = dk_scene_ref (scene);
  self->matrix = matrix;
  self->drawn = dk_rect_around (
    dk_box_grow (dk_box_transform (dk_scene_get_bounds (scene), &view), DK_MAX_FILTER_REACH + 1));
  dk_effect_set_extent (effect, dk_rect_scale (inputs->bounds, inputs->scale), inputs);
  if (dk_rect_is_empty (effect->window))
    return g_steal_pointer (&effect);

  self->renderer =
    dk_renderer_new (scene, view, effect->window, inputs->render, inputs->cancellable, error);
  return self->renderer != NULL ? g_steal_pointer (&effect) : NULL;
}
