/* An effect whose finished picture is moved and turned.  A move by whole pixels keeps every bit,
 * and anything else is resampled with the Catmull-Rom cubic. */
#include "effect/dk-effect-private.h"
#include "effect/dk-turned-effect.h"

typedef struct
{
  DkEffect base;
  DkEffect *inner;
  DkMatrix matrix; /* in canvas pixels */
  DkMatrix turn;   /* in the effect's pixels */
  DkMatrix back;
  bool is_exact;
} PlacedEffect;

static DkRect
map_area (const PlacedEffect *self, DkRect area, const DkMatrix *matrix)
{
  DkRect mapped = dk_rect_around (dk_box_transform (dk_box_from_rect (area), matrix));

  return dk_rect_is_empty (area) ? area
                                 : dk_rect_grow (mapped, self->is_exact ? 0 : DK_CUBIC_REACH);
}

static DkRect
get_source_area (const DkEffect *effect, DkRect area)
{
  const PlacedEffect *self = (const PlacedEffect *) effect;

  return dk_effect_get_source_area (self->inner, map_area (self, area, &self->back));
}

static DkRect
get_changed_area (const DkEffect *effect, DkRect area)
{
  const PlacedEffect *self = (const PlacedEffect *) effect;

  return map_area (self, dk_effect_get_changed_area (self->inner, area), &self->turn);
}

static DkAreaKind
classify_area (const DkEffect *effect, DkRect area)
{
  const PlacedEffect *self = (const PlacedEffect *) effect;

  return dk_effect_classify_area (self->inner, map_area (self, area, &self->back)) == DK_AREA_CLEAR
           ? DK_AREA_CLEAR
           : DK_AREA_CHANGED;
}

static bool
render (const DkEffect *effect,
        const DkPixels *source,
        const DkPixels *target,
        GCancellable *cancellable,
        GError **error)
{
  const PlacedEffect *self = (const PlacedEffect *) effect;
  DkPixels upright_pixels = *target;
  g_auto (DkImage) upright = { 0 };
  g_auto (DkImage) turned = { 0 };

  upright_pixels.area = map_area (self, target->area, &self->back);
  if (self->is_exact)
    return dk_effect_render_pixels (self->inner, source, &upright_pixels, cancellable, error);
  if (!dk_image_allocate (&upright, upright_pixels.area, error)
      || !dk_image_allocate (&turned, target->area, error))
    return false;
  upright_pixels = dk_image_as_pixels (&upright);
  if (!dk_effect_render_pixels (self->inner, source, &upright_pixels, cancellable, error))
    return false;
  dk_image_read_turned (&upright, &self->back, &turned);
  dk_pixels_write (target, &turned);
  return true;
}

static bool
add_outlines (const DkEffect *effect, DkPath *path, GCancellable *cancellable, GError **error)
{
  const PlacedEffect *self = (const PlacedEffect *) effect;
  g_autoptr (DkPath) upright = dk_effect_get_outlines (self->inner, cancellable, error);

  if (upright != NULL)
    dk_path_add_path (path, upright, self->matrix);
  return upright != NULL;
}

static void
clear (DkEffect *effect)
{
  dk_effect_free (((PlacedEffect *) effect)->inner);
}

DkEffect *
dk_effect_new_placed (DkEffect *inner, DkMatrix matrix, GError **error)
{
  static const DkEffectClass class = { render,          classify_area,    add_outlines,
                                       get_source_area, get_changed_area, clear };

  g_return_val_if_fail (inner != NULL, NULL);

  DkEffectInputs inputs = { .scale = inner->scale };
  PlacedEffect *self = dk_effect_new (&class, sizeof (PlacedEffect), &inputs);
  g_autoptr (DkEffect) effect = &self->base;

  self->inner = inner;
  self->matrix = matrix;
  self->turn = matrix;
  self->turn.x0 *= inner->scale;
  self->turn.y0 *= inner->scale;
  self->is_exact = matrix.xx == 1 && matrix.yy == 1 && matrix.xy == 0 && matrix.yx == 0
                   && self->turn.x0 == round (self->turn.x0)
                   && self->turn.y0 == round (self->turn.y0);

  DkBox reach = dk_box_transform (dk_box_from_rect (inner->extent), &self->turn);

  if (!dk_matrix_invert (self->turn, &self->back)
      || !dk_box_contains (dk_box_grow ((DkBox) { 0 }, DK_MAX_CANVAS), reach))
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("The canvas reaches beyond %d pixels."), DK_MAX_CANVAS);
      return NULL;
    }
  dk_effect_set_extent (effect, dk_rect_grow (dk_rect_around (reach), self->is_exact ? 0 : 1),
                        &inputs);
  return g_steal_pointer (&effect);
}
