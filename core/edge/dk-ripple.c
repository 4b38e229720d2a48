#include "edge/dk-ripple.h"

#include "sampling/dk-light.h"

/* Chosen by eye, so that teeth are about one pitch apart and use most of the depth. */
#define LONGEST_WAVE 0.8
#define SHORTEST_WAVE 0.2
#define SMOOTHNESS 0.85
#define GAIN 0.75

void
dk_ripple_init (DkRipple *ripple, guint64 seed, double depth, double pitch)
{
  *ripple = (DkRipple) { .gain = GAIN, .amplitude = depth / 2, .zoom = 1 };
  dk_noise_init (&ripple->noise, seed, LONGEST_WAVE * pitch, SHORTEST_WAVE * pitch, SMOOTHNESS);
}

/* From -1 for black to 1 for white; what is transparent counts as mid-grey. */
static double
read_texture (const DkTexture *texture, DkPoint place, double spacing)
{
  DkTextureMode mode = { DK_PIXEL_SAMPLING_BILINEAR, DK_LEVEL_SAMPLING_LINEAR, spacing };
  DkRgba color = dk_light_encode (dk_texture_sample (texture, &mode, DK_WRAP_REPEAT,
                                                     &(DkFootprint) { place, { 1, 0 }, { 0, 1 } }));

  return dk_clamp (2 * (0.2126 * color[0] + 0.7152 * color[1] + 0.0722 * color[2])
                     - color[DK_ALPHA],
                   -1, 1);
}

double
dk_ripple_height (const DkRipple *ripple, DkPoint place, double spacing)
{
  if (ripple->texture != NULL)
    return ripple->amplitude * read_texture (ripple->texture, place, spacing);

  return ripple->amplitude
         * dk_soft_limit (ripple->gain * dk_noise_at (&ripple->noise, place, spacing)
                          + ripple->detail_gain * dk_noise_at (&ripple->detail, place, spacing));
}
