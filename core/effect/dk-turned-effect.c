/* Resamples with the Catmull-Rom cubic, which stays sharp at the scale of 1. */
#include "effect/dk-turned-effect.h"

#include "raster/kernels/dk-kernels.h"

typedef struct
{
  DkWrapperEffect wrapper;
  DkRect source;
  DkMatrix turn; /* in the effect's pixels */
  DkMatrix back;
} TurnedEffect;

static DkRect
map_area (DkRect area, const DkMatrix *matrix)
{
  return dk_rect_grow (dk_rect_around (dk_box_transform (dk_box_from_rect (area), matrix)),
                       DK_CUBIC_REACH);
}

static DkRect
get_source_area (const DkEffect *effect, DkRect area)
{
  const TurnedEffect *self = (const TurnedEffect *) effect;

  return dk_rect_intersect (map_area (dk_effect_get_source_area (self->wrapper.inner, area),
                                      &self->back),
                            self->source);
}

static DkRect
get_changed_area (const DkEffect *effect, DkRect area)
{
  const TurnedEffect *self = (const TurnedEffect *) effect;

  return dk_effect_get_changed_area (self->wrapper.inner,
                                     map_area (dk_rect_grow (area, DK_CUBIC_REACH), &self->turn));
}

static DkAreaKind
classify_area (const DkEffect *effect, DkRect area)
{
  return dk_effect_classify_area (((const TurnedEffect *) effect)->wrapper.inner, area)
             == DK_AREA_CLEAR
           ? DK_AREA_CLEAR
           : DK_AREA_CHANGED;
}

/* Fills @image, and repeats the outermost pixels of @source beyond it. */
static void
read_extended (const DkPixels *source, const DkImage *image)
{
  DkRect known = source->area;
  DkRect area = image->area;

  if (dk_rect_contains (known, area))
    {
      dk_pixels_read (source, image);
      return;
    }

  /* The columns that are read, which is one for an area wholly beside the source. */
  int first = CLAMP (known.x - area.x, 0, area.width - 1);
  int last = CLAMP (known.x + known.width - 1 - area.x, first, area.width - 1);
  int x = CLAMP (area.x + first, known.x, known.x + known.width - 1);

  for (int y = area.y; y < area.y + area.height; y++)
    {
      DkRgba *row = dk_image_at (image, area.x, y);
      DkRect read = { x, CLAMP (y, known.y, known.y + known.height - 1), last - first + 1, 1 };

      dk_pixels_read (source, &(DkImage) { read, (float *) (row + first) });
      for (int i = 0; i < area.width; i++)
        row[i] = row[CLAMP (i, first, last)];
    }
}

/* Places are whole multiples of the steps from the canvas's origin, so they depend on no area. */
void
dk_image_read_turned (const DkImage *upright, const DkMatrix *back, const DkImage *image)
{
  DkRect area = image->area;
  DkPoint origin = dk_point_transform ((DkPoint) { 0.5, 0.5 }, back);
  DkWalk walk = { (const DkRgba *) upright->pixels, upright->area.width,
                  .step_x = dk_walk_from_pixels (back->xx),
                  .step_y = dk_walk_from_pixels (back->yx) };

  for (int y = area.y; y < area.y + area.height; y++)
    {
      walk.x = dk_walk_from_pixels (origin.x - 0.5 + y * back->xy) + area.x * walk.step_x
               - dk_walk_from_pixels (upright->area.x);
      walk.y = dk_walk_from_pixels (origin.y - 0.5 + y * back->yy) + area.x * walk.step_y
               - dk_walk_from_pixels (upright->area.y);
      dk_kernels_select ()->read_cubic (&walk, area.width, dk_image_at (image, area.x, y));
    }
}

static bool
read_turned (const DkReader *reader, const DkImage *image, GError **error)
{
  const TurnedEffect *self = (const TurnedEffect *) reader->effect;
  DkPixels source = dk_pixels_crop (reader->source, self->source);
  DkRect area = image->area;
  g_auto (DkImage) upright = { 0 };

  if (dk_rect_is_empty (source.area))
    {
      memset (image->pixels, 0, dk_image_count_pixels (image) * sizeof (DkRgba));
      return true;
    }
  if (!dk_image_allocate (&upright, map_area (area, &self->back), error))
    return false;
  read_extended (&source, &upright);

  dk_image_read_turned (&upright, &self->back, image);
  return true;
}

static bool
render (const DkEffect *effect,
        const DkPixels *source,
        const DkPixels *target,
        GCancellable *cancellable,
        GError **error)
{
  return dk_matte_effect_render ((const DkMatteEffect *) ((const TurnedEffect *) effect)
                                   ->wrapper.inner,
                                 &(DkReader) { read_turned, effect, source }, target, cancellable,
                                 error);
}

DkEffect *
dk_turned_effect_new (DkMatteEffect *inner, DkMatrix turn, const DkEffectInputs *inputs)
{
  static const DkEffectClass class = {
    render,          classify_area,    dk_wrapper_effect_add_outlines,
    get_source_area, get_changed_area, dk_wrapper_effect_clear
  };
  TurnedEffect *self = dk_effect_new (&class, sizeof (TurnedEffect), inputs);

  self->wrapper.inner = &inner->base;
  self->source = dk_rect_scale (inputs->bounds, inputs->scale);
  self->turn = (DkMatrix) {
    turn.xx, turn.yx, turn.xy, turn.yy, turn.x0 * inputs->scale, turn.y0 * inputs->scale
  };
  dk_matrix_invert (self->turn, &self->back);
  dk_effect_set_extent (&self->wrapper.base, inner->base.extent, inputs);
  return &self->wrapper.base;
}
