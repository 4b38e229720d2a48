/* As in a camera, the light comes first, then the lens, and then the sensor's noise. */
#include "warp/dk-matched-effect.h"

#include "effect/dk-effect-private.h"
#include "image/dk-blur.h"
#include "warp/dk-photo.h"

/* Lengths are in the effect's pixels. */
typedef struct
{
  DkWrapperEffect wrapper;
  DkRgba light;
  double softness;
  int reach; /* of that blur */
  DkGrain grain;
  int seed;
} MatchedEffect;

static DkRect
get_source_area (const DkEffect *effect, DkRect area)
{
  const MatchedEffect *self = (const MatchedEffect *) effect;

  return dk_effect_get_source_area (self->wrapper.inner, dk_rect_grow (area, self->reach));
}

static DkRect
get_changed_area (const DkEffect *effect, DkRect area)
{
  const MatchedEffect *self = (const MatchedEffect *) effect;
  DkRect changed = dk_effect_get_changed_area (self->wrapper.inner, area);

  return dk_rect_is_empty (changed) ? changed : dk_rect_grow (changed, self->reach);
}

static DkAreaKind
classify_area (const DkEffect *effect, DkRect area)
{
  const MatchedEffect *self = (const MatchedEffect *) effect;

  return dk_effect_classify_area (self->wrapper.inner, dk_rect_grow (area, self->reach));
}

static DkRgba
add_grain (DkRgba pixel, DkRgba noise, DkGrain grain)
{
  DkRgba color = dk_rgba_unpremultiply (pixel);

  for (int i = 0; i < 3; i++)
    {
      float root = sqrtf (MAX (color[i], 0) + DK_GRAIN_FLOOR)
                   + (float) (grain.light * noise[3] + grain.color * noise[i]);

      pixel[i] =
        CLAMP (root * fabsf (root) - DK_GRAIN_FLOOR, 0, MAX (color[i], 1)) * pixel[DK_ALPHA];
    }
  return pixel;
}

static bool
render (const DkEffect *effect,
        const DkPixels *source,
        const DkPixels *target,
        GCancellable *cancellable,
        GError **error)
{
  const MatchedEffect *self = (const MatchedEffect *) effect;
  bool has_grain = self->grain.light + self->grain.color > 0;
  DkRect area = target->area;
  g_auto (DkImage) soft = { 0 };
  g_auto (DkImage) noise = { 0 };
  g_auto (DkImage) result = { 0 };

  if (!dk_image_allocate (&soft, dk_rect_grow (area, self->reach), error)
      || !dk_image_allocate (&result, area, error))
    return false;

  DkPixels sharp = dk_image_as_pixels (&soft);

  if (!dk_effect_render_pixels (self->wrapper.inner, source, &sharp, cancellable, error)
      || !dk_image_soften (&soft, self->softness, error)
      || (has_grain && !dk_photo_make_noise (&noise, area, self->grain.size, self->seed, error)))
    return false;
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        DkRgba pixel = *dk_image_at (&soft, x, y) * self->light;

        *dk_image_at (&result, x, y) =
          has_grain ? add_grain (pixel, *dk_image_at (&noise, x, y), self->grain) : pixel;
      }
  dk_pixels_write (target, &result);
  return true;
}

bool
dk_matched_effect_is_wanted (const DkWarpSettings *settings, const DkEffectInputs *inputs)
{
  return settings->tint + settings->softness + settings->grain > 0 && inputs->underlay != NULL
         && inputs->underlay->image.pixels != NULL;
}

/* A smaller picture averages several grains in a pixel. */
static DkGrain
scale_grain (DkGrain grain, double amount, double scale)
{
  amount *= dk_min (scale * (1 + 2 * grain.size), 1);
  return (DkGrain) { grain.size * scale, grain.light * amount, grain.color * amount };
}

DkEffect *
dk_matched_effect_new (DkEffect *inner,
                       const DkWarpSettings *settings,
                       const DkEffectInputs *inputs,
                       GError **error)
{
  static const DkEffectClass class = {
    render,          classify_area,    dk_wrapper_effect_add_outlines,
    get_source_area, get_changed_area, dk_wrapper_effect_clear
  };
  MatchedEffect *self = dk_effect_new (&class, sizeof (MatchedEffect), inputs);
  g_autoptr (DkEffect) effect = &self->wrapper.base;

  self->wrapper.inner = inner;
  self->light = dk_photo_measure_light (inputs->underlay);
  for (int i = 0; i < 3; i++)
    self->light[i] = powf (self->light[i], (float) settings->tint / 100);
  if ((settings->softness > 0
       && !dk_photo_measure_softness (inputs->underlay, &self->softness, error))
      || (settings->grain > 0 && !dk_photo_measure_grain (inputs->underlay, &self->grain, error)))
    return NULL;
  self->softness *= settings->softness / 100 * inputs->scale;
  self->reach = (int) ceil (DK_BLUR_REACH * self->softness);
  self->grain = scale_grain (self->grain, settings->grain / 100, inputs->scale);
  self->seed = settings->seed;
  dk_effect_set_extent (effect, dk_rect_grow (inner->extent, self->reach), inputs);
  return g_steal_pointer (&effect);
}
