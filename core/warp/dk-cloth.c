#include "warp/dk-cloth.h"

#include "base/dk-hash.h"

static double
get_phase (int seed, int index)
{
  return (double) (dk_hash ((guint64) seed << 8 | (guint) index) >> 40) * (2 * G_PI / (1 << 24));
}

double
dk_cloth_get_height (const DkWarpSettings *settings, DkPoint at)
{
  double even = G_PI * settings->waves * at.x;
  double irregularity = dk_cloth_get_irregularity (settings);

  if (irregularity == 0)
    return sin (even);

  int seed = settings->seed;
  double from_pole = (at.x + 1) / 2;

  /* The folds fan out from the top of the pole, and wander. */
  double phase = even - (0.5 + 0.35 * settings->waves * (1 - 0.5 * from_pole)) * at.y
                 + 0.9 * sin (0.37 * even + 1.1 * at.y + get_phase (seed, 0)) + get_phase (seed, 1);
  double size = 0.75 + 0.25 * sin (0.43 * even - 1.7 * at.y + get_phase (seed, 2));
  double ripple = sin (2.3 * phase + 1.9 * at.y + get_phase (seed, 3))
                  * (0.12 + 0.1 * sin (0.6 * even + 2.6 * at.y + get_phase (seed, 4)));
  double cloth = (size * sin (phase) + ripple) * (1 - exp (-4 * from_pole));

  return (sin (even) + irregularity * (cloth - sin (even))) / pow (settings->waves, 0.75);
}
