#include "tear/dk-ripple.h"

/* Chosen by eye, so that teeth are about one pitch apart and use most of the depth. */
#define LONGEST_WAVE 0.8
#define SHORTEST_WAVE 0.2
#define SMOOTHNESS 0.55
#define GAIN 0.75

void
dk_ripple_init (DkRipple *ripple, guint64 seed, double depth, double pitch)
{
  *ripple = (DkRipple) { .amplitude = depth / 2 };
  dk_noise_init (&ripple->noise, seed, LONGEST_WAVE * pitch, SHORTEST_WAVE * pitch, SMOOTHNESS);
}

double
dk_ripple_height (const DkRipple *ripple, DkPoint point, double spacing)
{
  return ripple->amplitude * dk_soft_limit (GAIN * dk_noise_at (&ripple->noise, point, spacing));
}
