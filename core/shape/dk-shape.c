#include "effect/dk-effect-private.h"
#include "image/dk-shadow.h"
#include "shape/dk-figure.h"

typedef struct
{
  DkEffect base;
  DkFigure figure;
  DkMatrix matrix;
  DkEffect *drawing;
  DkShadows shadows;
} ShapeEffect;

static bool
render (const DkEffect *effect,
        const DkPixels *source,
        const DkPixels *target,
        GCancellable *cancellable,
        GError **error)
{
  const ShapeEffect *self = (const ShapeEffect *) effect;
  DkRect needed = dk_rect_grow (target->area, dk_shadows_get_margin (&self->shadows));
  g_auto (DkImage) picture = { 0 };
  g_auto (DkCasting) casting = { 0 };

  if (self->shadows.count == 0)
    return self->drawing->class->render (self->drawing, source, target, cancellable, error);
  if (!dk_image_init (&picture, needed, error)
      || !dk_effect_render (self->drawing, NULL, &picture, cancellable, error)
      || !dk_casting_init (&casting, &self->shadows, target->area, error))
    return false;
  dk_casting_add (&casting, &picture);
  if (!dk_casting_blur (&casting, 1, error))
    return false;
  dk_casting_darken (&casting, &picture, &picture);
  dk_pixels_write (target, &picture);
  return true;
}

static DkAreaKind
classify_area (const DkEffect *effect, DkRect area)
{
  const ShapeEffect *self = (const ShapeEffect *) effect;

  return dk_effect_classify_area (self->drawing,
                                  dk_rect_grow (area, dk_shadows_get_margin (&self->shadows)));
}

static bool
add_outlines (const DkEffect *effect, DkPath *path, GCancellable *cancellable, GError **error)
{
  const ShapeEffect *self = (const ShapeEffect *) effect;
  g_autoptr (DkPath) edge = dk_figure_get_edge (&self->figure, cancellable, error);

  if (edge != NULL)
    dk_path_add_path (path, edge, self->matrix);
  return edge != NULL && dk_path_check (path, error);
}

static void
clear (DkEffect *effect)
{
  ShapeEffect *self = (ShapeEffect *) effect;

  dk_effect_free (self->drawing);
  dk_figure_clear (&self->figure);
}

/* Drops the options that the kind has no use for.  Nothing may show through a redaction, or past
 * its edge. */
static DkShapeSettings
restrict_to_kind (const DkShapeSettings *given, DkBox *box)
{
  DkShapeSettings settings = *given;

  if (given->kind == DK_SHAPE_REDACT)
    {
      settings = dk_shape_settings_default ();
      settings.kind = DK_SHAPE_REDACT;
      settings.fill_style.color = given->fill_style.color;
      settings.fill_style.color.alpha = 1;
      *box = (DkBox) { floor (box->left), floor (box->top), ceil (box->right), ceil (box->bottom) };
    }
  if (given->kind == DK_SHAPE_MAGNIFIER)
    {
      settings.fill = TRUE;
      settings.fill_style.type = DK_FILL_COLOR;
    }
  return settings;
}

gboolean
dk_shape_measure (const DkShapeSettings *settings,
                  const DkShapeInputs *inputs,
                  DkShapeMetrics *metrics,
                  GError **error)
{
  g_return_val_if_fail (settings != NULL && inputs != NULL && metrics != NULL, FALSE);

  g_auto (DkFigure) figure = { 0 };

  if (!dk_figure_init (&figure, settings, inputs, error))
    return FALSE;
  *metrics = (DkShapeMetrics) { figure.thickness, figure.text.size };
  return TRUE;
}

DkEffect *
dk_figure_prepare (const DkShapeSettings *given,
                   const DkShapeInputs *given_inputs,
                   const DkLongShadow *long_shadow,
                   const DkSetText *pictures,
                   DkMatrix matrix,
                   const DkEffectInputs *inputs,
                   GError **error)
{
  static const DkEffectClass class = { render, classify_area, add_outlines, .clear = clear };

  DkShapeInputs shape_inputs = *given_inputs;
  DkShapeSettings settings = restrict_to_kind (given, &shape_inputs.box);
  ShapeEffect *self = dk_effect_new (&class, sizeof (ShapeEffect), inputs);
  g_autoptr (DkEffect) effect = &self->base;

  if (!dk_effect_inputs_check (inputs, error)
      || !dk_figure_init (&self->figure, &settings, &shape_inputs, error))
    return NULL;
  if (long_shadow != NULL)
    self->figure.long_shadow = *long_shadow;
  for (int i = 0; pictures != NULL && i < pictures->glyphs.length; i++)
    dk_set_text_add_picture (&self->figure.text, pictures->glyphs.items[i].glyph,
                             pictures->glyphs.items[i].matrix);

  g_autoptr (DkScene) scene =
    dk_figure_paint (&self->figure, &settings, &shape_inputs, inputs, error);

  if (scene == NULL)
    return NULL;
  self->matrix = matrix;
  self->shadows = dk_shadows_new (settings.shadow, &settings.shadow_style, inputs->scale);
  dk_effect_set_extent (effect, dk_rect_scale (inputs->bounds, inputs->scale), inputs);

  /* What lies just outside still casts its shadow in. */
  int margin = dk_shadows_get_margin (&self->shadows);
  DkRect window =
    dk_rect_is_empty (effect->window) ? effect->window : dk_rect_grow (effect->window, margin);
  DkEffectInputs own = *inputs;

  own.bounds = dk_rect_grow (inputs->bounds, (int) ceil (margin / inputs->scale));
  own.window = &window;
  self->drawing = dk_scene_prepare (scene, matrix, &own, error);
  return self->drawing != NULL ? g_steal_pointer (&effect) : NULL;
}

DkEffect *
dk_shape_prepare (const DkShapeSettings *settings,
                  const DkShapeInputs *shape_inputs,
                  DkMatrix matrix,
                  const DkEffectInputs *inputs,
                  GError **error)
{
  g_return_val_if_fail (settings != NULL && shape_inputs != NULL && inputs != NULL, NULL);

  return dk_figure_prepare (settings, shape_inputs, NULL, NULL, matrix, inputs, error);
}
