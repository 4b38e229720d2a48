#include "model/dk-differences.h"

/* Differencing sampled points would lose most digits.  These come from the
 * power basis, where the j-th difference of t^i is step^i times the number of
 * ways to map i things onto j. */
void
dk_differences_start (const DkCurve *curve, double step, DkVector *differences)
{
  DkVector work[DK_MAX_FORWARD_DEGREE + 1] = { { 0 } };
  double onto[DK_MAX_FORWARD_DEGREE + 1] = { 1 };
  double factor = 1;

  for (gssize i = 0; i <= curve->degree; i++)
    {
      work[i] = curve->points[i * curve->stride];
      differences[i] = (DkVector) { 0, 0, 0 };
    }

  for (int power = 0; power <= curve->degree; power++)
    {
      for (int j = 0; j <= power; j++)
        differences[j] = dk_vector_advance (differences[j], work[0], factor * onto[j]);

      for (int i = 0; i < curve->degree - power; i++)
        work[i] = dk_vector_subtract (work[i + 1], work[i]);
      for (int j = MIN (power + 1, curve->degree); j >= 0; j--)
        onto[j] = j > 0 ? j * (onto[j] + onto[j - 1]) : 0;
      factor *= step * (curve->degree - power) / (power + 1);
    }
}

static inline void
advance (DkVector *differences, int degree)
{
  for (int i = 0; i < degree; i++)
    differences[i] = dk_vector_add (differences[i], differences[i + 1]);
}

void
dk_differences_forward (const DkCurve *curve, int cells, DkVector *points)
{
  DkVector differences[DK_MAX_FORWARD_DEGREE + 1] = { { 0 } };

  dk_differences_start (curve, 1.0 / cells, differences);
  for (int step = 0; step <= cells; step++)
    {
      points[step] = differences[0];
      if (curve->degree <= 3)
        advance (differences, 3);
      else
        advance (differences, curve->degree);
    }
}

void
dk_differences_halve (DkVector *d)
{
  d[1] =
    dk_vector_advance (dk_vector_advance (dk_vector_scale (d[1], 0.5), d[2], -0.125), d[3], 0.0625);
  d[2] = dk_vector_advance (dk_vector_scale (d[2], 0.25), d[3], -0.125);
  d[3] = dk_vector_scale (d[3], 0.125);
}

void
dk_differences_double (DkVector *d)
{
  d[1] = dk_vector_advance (d[2], d[1], 2);
  d[2] = dk_vector_scale (dk_vector_add (d[2], d[3]), 4);
  d[3] = dk_vector_scale (d[3], 8);
}

void
dk_differences_adaptive (const DkCurve *curve, const DkKnots *knots, DkVector *points)
{
  DkVector differences[4] = { { 0 } };

  dk_differences_start (curve, 1.0 / knots->cells, differences);
  points[0] = differences[0];
  for (int i = 1, step = 1; i < knots->count; i++)
    {
      for (; step < knots->at[i] - knots->at[i - 1]; step *= 2)
        dk_differences_double (differences);
      for (; step > knots->at[i] - knots->at[i - 1]; step /= 2)
        dk_differences_halve (differences);
      advance (differences, 3);
      points[i] = differences[0];
    }
}

/* All the net's curves along the axis walk in step, so the most bent one decides. */
DkKnots
dk_knots_new_adaptive (const DkPatch *patch, DkPatchAxis axis, int cells, double tolerance)
{
  bool along_u = axis == DK_ALONG_U;
  DkVector differences[4][4] = { { { 0 } } };
  DkKnots knots = { cells, 1 };

  for (int i = 0; i <= (along_u ? patch->degree_v : patch->degree_u); i++)
    dk_differences_start (&(DkCurve) { dk_patch_at (patch, along_u ? 0 : i, along_u ? i : 0),
                                       along_u ? 1 : patch->degree_u + 1,
                                       along_u ? patch->degree_u : patch->degree_v },
                          2.0 / cells, differences[i]);

  for (int end = 2; end <= cells; end += 2)
    {
      double flatness = 0;

      for (int i = 0; i < 4; i++)
        {
          flatness =
            dk_max (flatness, dk_vector_length (
                                dk_vector_advance (differences[i][2], differences[i][3], -0.5))
                                / 8);
          advance (differences[i], 3);
        }
      if (flatness > tolerance)
        knots.at[knots.count++] = (guint16) (end - 1);
      knots.at[knots.count++] = (guint16) end;
    }
  return knots;
}

/* With a whole number of cells on each side, this is the mean of the ends less half the step
 * squared times the bend. */
static void
bisect (DkVector *points, int cells, DkVector first_bend, DkVector last_bend)
{
  int middle = cells / 2;
  double t = (double) middle / cells;

  if (cells < 2)
    return;

  DkVector bend = dk_vector_mix (first_bend, last_bend, t);

  points[middle] = dk_vector_advance (dk_vector_mix (points[0], points[cells], t),
                                      dk_vector_mix (first_bend, last_bend, (1 + t) / 3),
                                      -0.5 * middle * (cells - middle));
  bisect (points, middle, first_bend, bend);
  bisect (points + middle, cells - middle, bend, last_bend);
}

void
dk_differences_central (const DkCurve *curve, int cells, DkVector *points)
{
  const DkVector *last = curve->points + (gssize) curve->degree * curve->stride;
  DkVector bends[2] = { { 0 } };

  /* The second derivative at each end, for each cell squared. */
  for (int end = 0; end < 2 && curve->degree > 1; end++)
    {
      const DkVector *middle = end == 0 ? curve->points + curve->stride : last - curve->stride;

      bends[end] = dk_vector_scale (dk_vector_advance (dk_vector_add (middle[-curve->stride],
                                                                      middle[curve->stride]),
                                                       *middle, -2),
                                    curve->degree * (curve->degree - 1.0) / (cells * cells));
    }
  points[0] = curve->points[0];
  points[cells] = *last;
  bisect (points, cells, bends[0], bends[1]);
}
