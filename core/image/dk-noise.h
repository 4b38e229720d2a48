/* Noise as a function of seed and place.  All kinds have zero mean and a
 * variance near 1.
 */
#pragma once

#include "geometry/dk-vector.h"

enum
{
  DK_MAX_OCTAVES = 10,
};

/* Octaves of random heights on a lattice of triangles, joined by flat facets,
 * so that a cut through it has straight runs and kinks, as a tear does.
 */
typedef struct
{
  struct
  {
    DkMatrix to_lattice;
    guint64 seed;
    double wavelength;
    double amplitude;
  } octaves[DK_MAX_OCTAVES];

  int n_octaves;
} DkNoise;

/* Wavelengths halve from @longest to @shortest; amplitude follows wavelength
 * to the power @smoothness.
 */
void dk_noise_init (DkNoise *noise,
                    guint64 seed,
                    double longest,
                    double shortest,
                    double smoothness);

/* Makes the noise @factor times as long in the direction @angle, in degrees from the x axis. */
void dk_noise_stretch (DkNoise *noise, double angle, double factor);

/* Fades out the octaves that samples @spacing apart could not show. */
double dk_noise_at (const DkNoise *noise, DkPoint point, double spacing);

/* Presses any value smoothly into (-1, 1). */
static inline double
dk_soft_limit (double value)
{
  return value / sqrt (1 + value * value);
}
