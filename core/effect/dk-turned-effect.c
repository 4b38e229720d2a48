/* Resamples with the Catmull-Rom cubic, which stays sharp at the scale of 1. */
#include "effect/dk-turned-effect.h"

#include "geometry/dk-vector.h"

enum
{
  CUBIC_REACH = 3,
};

typedef struct
{
  DkEffect base;
  DkEffect *inner;
  DkRect source;
  DkMatrix turn; /* in the effect's pixels */
  DkMatrix back;
} TurnedEffect;

static DkRect
map_area (DkRect area, const DkMatrix *matrix)
{
  return dk_rect_grow (dk_rect_around (dk_box_transform (dk_box_from_rect (area), matrix)),
                       CUBIC_REACH);
}

static DkRect
get_source_area (const DkEffect *effect, DkRect area)
{
  const TurnedEffect *self = (const TurnedEffect *) effect;

  return dk_rect_intersect (map_area (dk_effect_get_source_area (self->inner, area), &self->back),
                            self->source);
}

static DkRect
get_changed_area (const DkEffect *effect, DkRect area)
{
  const TurnedEffect *self = (const TurnedEffect *) effect;

  return dk_effect_get_changed_area (self->inner,
                                     map_area (dk_rect_grow (area, CUBIC_REACH), &self->turn));
}

static DkAreaKind
classify_area (const DkEffect *effect, DkRect area)
{
  return dk_effect_classify_area (((const TurnedEffect *) effect)->inner, area) == DK_AREA_CLEAR
           ? DK_AREA_CLEAR
           : DK_AREA_CHANGED;
}

typedef struct
{
  const TurnedEffect *effect;
  const DkImage *source;
  DkRect known; /* the part of the picture that the source holds */
  DkImage turned;
} Resampling;

static DkRgba
sample (const Resampling *work, DkPoint point)
{
  DkRect known = work->known;
  int left = (int) floor (point.x - 0.5) - 1;
  int top = (int) floor (point.y - 0.5) - 1;
  DkRgba across = dk_rgba_catmull_rom ((float) (point.x - 1.5 - left));
  DkRgba down = dk_rgba_catmull_rom ((float) (point.y - 1.5 - top));
  DkRgba sum = DK_TRANSPARENT;
  int columns[4];

  for (int i = 0; i < 4; i++)
    columns[i] = CLAMP (left + i - known.x, 0, known.width - 1);
  for (int i = 0; i < 4; i++)
    {
      const DkRgba *row =
        dk_image_at (work->source, known.x, CLAMP (top + i, known.y, known.y + known.height - 1));

      sum += (row[columns[0]] * across[0] + row[columns[1]] * across[1]
              + row[columns[2]] * across[2] + row[columns[3]] * across[3])
             * down[i];
    }
  sum = dk_rgba_max (sum, DK_TRANSPARENT);
  return sum / MAX (sum[DK_ALPHA], 1.0F);
}

static bool
resample_row (void *data, int row, int worker, GError **error)
{
  const Resampling *work = data;
  DkRect area = work->turned.area;
  DkRgba *pixels = dk_image_at (&work->turned, area.x, area.y + row);

  for (int x = 0; x < area.width; x++)
    pixels[x] =
      sample (work, dk_point_transform ((DkPoint) { area.x + x + 0.5, area.y + row + 0.5 },
                                        &work->effect->back));
  return true;
}

static bool
render (const DkEffect *effect,
        const DkImage *source,
        const DkTarget *target,
        GCancellable *cancellable,
        GError **error)
{
  const TurnedEffect *self = (const TurnedEffect *) effect;
  bool is_same = dk_effect_classify_area (self->inner, target->area) == DK_AREA_SAME;
  DkRect known = dk_rect_intersect (source->area, self->source);
  g_auto (DkImage) turned = { 0 };

  if (!dk_image_init (&turned,
                      is_same ? target->area
                              : dk_effect_get_source_area (self->inner, target->area),
                      error)
      || !dk_parallel_run (dk_rect_is_empty (known) ? 0 : turned.area.height,
                           dk_image_count_workers (&turned, effect->threads), resample_row,
                           &(Resampling) { self, source, known, turned }, cancellable, error))
    return false;
  if (!is_same)
    return self->inner->class->render (self->inner, &turned, target, cancellable, error);
  dk_target_write (target, &turned);
  return true;
}

static bool
add_outlines (const DkEffect *effect, DkPath *path, GCancellable *cancellable, GError **error)
{
  const DkEffect *inner = ((const TurnedEffect *) effect)->inner;

  return inner->class->add_outlines (inner, path, cancellable, error);
}

static void
clear (DkEffect *effect)
{
  dk_effect_free (((TurnedEffect *) effect)->inner);
}

DkEffect *
dk_turned_effect_new (DkEffect *inner, DkMatrix turn, const DkEffectInputs *inputs)
{
  static const DkEffectClass class = { render,          classify_area,    add_outlines,
                                       get_source_area, get_changed_area, clear };
  TurnedEffect *self = dk_effect_new (&class, sizeof (TurnedEffect), inputs);

  self->inner = inner;
  self->source = dk_rect_scale (inputs->bounds, inputs->scale);
  self->turn = (DkMatrix) {
    turn.xx, turn.yx, turn.xy, turn.yy, turn.x0 * inputs->scale, turn.y0 * inputs->scale
  };
  dk_matrix_invert (self->turn, &self->back);
  dk_effect_set_extent (&self->base, inner->extent, inputs);
  return &self->base;
}
