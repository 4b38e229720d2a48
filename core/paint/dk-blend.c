#include "paint/dk-blend.h"

#include <math.h>

static float
hard_light (float front, float back)
{
  return front <= 0.5F ? 2 * front * back : 1 - 2 * (1 - front) * (1 - back);
}

static float
soft_light (float front, float back)
{
  float lifted = back <= 0.25F ? ((16 * back - 12) * back + 4) * back : sqrtf (back);

  return back + (2 * front - 1) * (front <= 0.5F ? back * (1 - back) : lifted - back);
}

static float
dodge (float front, float back)
{
  if (back <= 0)
    return 0;
  return back >= 1 - front ? 1 : back / (1 - front);
}

static float
blend_channel (DkBlend mode, float front, float back)
{
  switch (mode)
    {
    case DK_BLEND_MULTIPLY:
      return front * back;
    case DK_BLEND_SCREEN:
      return front + back - front * back;
    case DK_BLEND_OVERLAY:
      return hard_light (back, front); // NOLINT(readability-suspicious-call-argument)
    case DK_BLEND_DARKEN:
      return MIN (front, back);
    case DK_BLEND_LIGHTEN:
      return MAX (front, back);
    case DK_BLEND_COLOR_DODGE:
      return dodge (front, back);
    case DK_BLEND_COLOR_BURN:
      return 1 - dodge (1 - front, 1 - back);
    case DK_BLEND_HARD_LIGHT:
      return hard_light (front, back);
    case DK_BLEND_SOFT_LIGHT:
      return soft_light (front, back);
    case DK_BLEND_DIFFERENCE:
      return fabsf (front - back);
    default:
      return front + back - 2 * front * back;
    }
}

static float
luminosity (DkRgba color)
{
  return 0.3F * color[0] + 0.59F * color[1] + 0.11F * color[2];
}

static float
lowest (DkRgba color)
{
  return fminf (fminf (color[0], color[1]), color[2]);
}

static float
highest (DkRgba color)
{
  return fmaxf (fmaxf (color[0], color[1]), color[2]);
}

static DkRgba
with_luminosity_of (DkRgba color, DkRgba model)
{
  float level = fminf (fmaxf (luminosity (model), 0), 1);

  color += level - luminosity (color);
  if (lowest (color) < 0)
    color = level + (color - level) * (level / (level - lowest (color)));
  if (highest (color) > 1)
    color = level + (color - level) * ((1 - level) / (highest (color) - level));
  return color;
}

static DkRgba
with_saturation_of (DkRgba color, DkRgba model)
{
  float range = highest (color) - lowest (color);

  if (range <= 1e-6F)
    return DK_TRANSPARENT;
  return (color - lowest (color)) * ((highest (model) - lowest (model)) / range);
}

static DkRgba
blend_straight (DkBlend mode, DkRgba front, DkRgba back)
{
  switch (mode)
    {
    case DK_BLEND_HUE:
      return with_luminosity_of (with_saturation_of (front, back), back);
    case DK_BLEND_SATURATION:
      return with_luminosity_of (with_saturation_of (back, front), back);
    case DK_BLEND_COLOR:
      return with_luminosity_of (front, back);
    case DK_BLEND_LUMINOSITY:
      return with_luminosity_of (back, front);
    default:
      for (int i = 0; i < DK_ALPHA; i++)
        front[i] = blend_channel (mode, front[i], back[i]);
      return front;
    }
}

DkRgba
dk_blend (DkBlend mode, DkRgba front, DkRgba back)
{
  if (mode == DK_BLEND_NORMAL)
    return dk_rgba_over (front, back);

  DkRgba both = dk_rgba_with_alpha (blend_straight (mode, dk_rgba_unpremultiply (front),
                                                    dk_rgba_unpremultiply (back)),
                                    1);

  return both * (front[DK_ALPHA] * back[DK_ALPHA]) + front * (1 - back[DK_ALPHA])
         + back * (1 - front[DK_ALPHA]);
}

DkRgba
dk_mask_apply (DkMaskMode mode, DkRgba mask, DkRgba color)
{
  if (mode == DK_MASK_ALPHA)
    return color * mask[DK_ALPHA];
  return color * fminf (0.2125F * mask[0] + 0.7154F * mask[1] + 0.0721F * mask[2], 1);
}
