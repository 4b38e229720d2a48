#include "image/dk-noise.h"

#include "base/dk-hash.h"

/* Uniform heights in [-1, 1] have variance 1/3, and facets halve it. */
#define FACET_VARIANCE (1.0 / 6)

void
dk_noise_init (DkNoise *noise, guint64 seed, double longest, double shortest, double smoothness)
{
  /* Makes the lattice's triangles equilateral. */
  const DkMatrix skew = { 1, 0, 0.57735026918962573, 1.1547005383792515, 0, 0 };
  double variance = 0;

  noise->n_octaves = (int) dk_clamp (log2 (longest / shortest) + 1.01, 1, DK_MAX_OCTAVES);
  for (int i = 0; i < noise->n_octaves; i++)
    {
      double wavelength = ldexp (longest, -i);
      guint64 own_seed = dk_hash_position (dk_hash (seed), i, 0);
      DkMatrix turn = dk_matrix_rotation (17 + 37 * i);
      DkMatrix to_lattice =
        dk_matrix_multiply (skew, dk_matrix_multiply (turn, dk_matrix_scaling (1 / wavelength,
                                                                               1 / wavelength)));

      to_lattice.x0 = dk_hash_to_unit (dk_hash (own_seed + 1));
      to_lattice.y0 = dk_hash_to_unit (dk_hash (own_seed + 2));
      noise->octaves[i].to_lattice = to_lattice;
      noise->octaves[i].seed = own_seed;
      noise->octaves[i].wavelength = wavelength;
      noise->octaves[i].amplitude = exp2 (-i * smoothness);
      variance += FACET_VARIANCE * noise->octaves[i].amplitude * noise->octaves[i].amplitude;
    }
  for (int i = 0; i < noise->n_octaves; i++)
    noise->octaves[i].amplitude /= sqrt (variance);
}

void
dk_noise_stretch (DkNoise *noise, double angle, double factor)
{
  DkMatrix squeeze =
    dk_matrix_multiply (dk_matrix_scaling (1 / factor, 1), dk_matrix_rotation (-angle));

  for (int i = 0; i < noise->n_octaves; i++)
    noise->octaves[i].to_lattice = dk_matrix_multiply (noise->octaves[i].to_lattice, squeeze);
}

/* Without a newer processor's instruction, floor() is many times slower. */
static inline gint64
round_down (double value)
{
  gint64 whole = (gint64) value;

  return whole - ((double) whole > value);
}

static inline double
height_at (guint64 seed, gint64 column, gint64 row)
{
  return 2.0 * dk_hash_to_unit (dk_hash_position (seed, (int) column, (int) row)) - 1;
}

static double
facet_at (guint64 seed, DkPoint point)
{
  gint64 column = round_down (point.x);
  gint64 row = round_down (point.y);
  double x = point.x - (double) column;
  double y = point.y - (double) row;
  double middle = height_at (seed, column + (x > y), row + (x <= y));

  return height_at (seed, column, row) * (1 - dk_max (x, y)) + middle * fabs (x - y)
         + height_at (seed, column + 1, row + 1) * dk_min (x, y);
}

double
dk_noise_at (const DkNoise *noise, DkPoint point, double spacing)
{
  double sum = 0;

  for (int i = 0; i < noise->n_octaves; i++)
    {
      double fade = noise->octaves[i].wavelength >= spacing
                      ? 1
                      : 2 * noise->octaves[i].wavelength / spacing - 1;

      if (fade <= 0)
        break;
      sum += fade * noise->octaves[i].amplitude
             * facet_at (noise->octaves[i].seed,
                         dk_point_transform (point, &noise->octaves[i].to_lattice));
    }
  return sum;
}
