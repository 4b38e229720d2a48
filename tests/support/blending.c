#include "support/blending.h"

#include <math.h>

static double
blend_channel (DkBlend mode, double source, double backdrop)
{
  double lifted =
    backdrop <= 0.25 ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : sqrt (backdrop);
  double results[] = {
    [DK_BLEND_NORMAL] = source,
    [DK_BLEND_MULTIPLY] = backdrop * source,
    [DK_BLEND_SCREEN] = 1 - (1 - backdrop) * (1 - source),
    [DK_BLEND_OVERLAY] =
      backdrop <= 0.5 ? 2 * backdrop * source : 1 - 2 * (1 - backdrop) * (1 - source),
    [DK_BLEND_DARKEN] = fmin (backdrop, source),
    [DK_BLEND_LIGHTEN] = fmax (backdrop, source),
    [DK_BLEND_COLOR_DODGE] = backdrop == 0 ? 0 : fmin (1, backdrop / fmax (1 - source, 1e-300)),
    [DK_BLEND_COLOR_BURN] =
      backdrop >= 1 ? 1 : 1 - fmin (1, (1 - backdrop) / fmax (source, 1e-300)),
    [DK_BLEND_HARD_LIGHT] =
      source <= 0.5 ? 2 * backdrop * source : 1 - 2 * (1 - backdrop) * (1 - source),
    [DK_BLEND_SOFT_LIGHT] = source <= 0.5 ? backdrop - (1 - 2 * source) * backdrop * (1 - backdrop)
                                          : backdrop + (2 * source - 1) * (lifted - backdrop),
    [DK_BLEND_DIFFERENCE] = fabs (backdrop - source),
    [DK_BLEND_EXCLUSION] = backdrop + source - 2 * backdrop * source,
  };

  return results[mode];
}

static double
get_luminosity (Light color)
{
  return 0.3 * color.channels[0] + 0.59 * color.channels[1] + 0.11 * color.channels[2];
}

static double
get_extreme (double (*choose) (double, double), Light color)
{
  return choose (choose (color.channels[0], color.channels[1]), color.channels[2]);
}

/* The colour that has the hue, the saturation and the luminosity of these three. */
static Light
combine (Light hue, Light saturation, Light luminosity)
{
  double least = get_extreme (fmin, hue);
  double range = get_extreme (fmax, hue) - least;
  double level = get_luminosity (luminosity);

  for (int i = 0; i < 3; i++)
    hue.channels[i] = range > 1e-6
                        ? (hue.channels[i] - least) / range
                            * (get_extreme (fmax, saturation) - get_extreme (fmin, saturation))
                        : 0;

  double own = get_luminosity (hue);
  double below = own - get_extreme (fmin, hue);
  double above = get_extreme (fmax, hue) - own;
  double fit =
    fmin (below > level ? level / below : 1, above > 1 - level ? (1 - level) / above : 1);

  for (int i = 0; i < 3; i++)
    hue.channels[i] = level + (hue.channels[i] - own) * fit;
  return hue;
}

static Light
straighten (Light color)
{
  for (int i = 0; i < 3; i++)
    color.channels[i] = color.channels[3] > 0 ? color.channels[i] / color.channels[3] : 0;
  return color;
}

Light
light_blend (DkBlend mode, Light front, double opacity, Light back)
{
  Light source = straighten (front);
  Light backdrop = straighten (back);
  Light mixed = combine (mode == DK_BLEND_HUE || mode == DK_BLEND_COLOR ? source : backdrop,
                         mode == DK_BLEND_SATURATION || mode == DK_BLEND_COLOR ? source : backdrop,
                         mode == DK_BLEND_LUMINOSITY ? source : backdrop);
  double alpha = front.channels[3] * opacity;

  for (int i = 0; i < 3; i++)
    {
      double both = mode < DK_BLEND_HUE
                      ? blend_channel (mode, source.channels[i], backdrop.channels[i])
                      : mixed.channels[i];

      back.channels[i] =
        alpha * (source.channels[i] + (both - source.channels[i]) * back.channels[3])
        + (1 - alpha) * back.channels[i];
    }
  back.channels[3] = alpha + (1 - alpha) * back.channels[3];
  return back;
}

Light
light_mask (DkMaskMode mode, Light mask, Light color)
{
  double luminance =
    0.2125 * mask.channels[0] + 0.7154 * mask.channels[1] + 0.0721 * mask.channels[2];

  for (int i = 0; i < 4; i++)
    color.channels[i] *= mode == DK_MASK_ALPHA ? mask.channels[3] : luminance;
  return color;
}
