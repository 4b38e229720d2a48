#include "sampling/dk-filter.h"

#include <math.h>

static const double natural_radii[] = {
  [DK_FILTER_BOX] = 0.5,    [DK_FILTER_TENT] = 1,        [DK_FILTER_GAUSSIAN] = 2,
  [DK_FILTER_MITCHELL] = 2, [DK_FILTER_CATMULL_ROM] = 2, [DK_FILTER_LANCZOS2] = 2,
  [DK_FILTER_LANCZOS3] = 3,
};

DkFilterShape
dk_filter_shape_from_settings (const DkRenderSettings *settings)
{
  return (DkFilterShape) { settings->filter, natural_radii[settings->filter] };
}

static double
sinc (double x)
{
  return x == 0 ? 1 : sin (G_PI * x) / (G_PI * x);
}

/* Mitchell and Netravali, "Reconstruction filters in computer graphics" (1988). */
static double
cubic (double x, double b, double c)
{
  if (x < 1)
    return (((12 - 9 * b - 6 * c) * x + (12 * b + 6 * c - 18)) * x * x + (6 - 2 * b)) / 6;
  return ((((-b - 6 * c) * x + (6 * b + 30 * c)) * x - (12 * b + 48 * c)) * x + (8 * b + 24 * c))
         / 6;
}

double
dk_filter_shape_evaluate (const DkFilterShape *shape, double x)
{
  x = fabs (x);
  if (x > shape->radius)
    return 0;

  switch (shape->filter)
    {
    case DK_FILTER_TENT:
      return 1 - x;
    case DK_FILTER_GAUSSIAN:
      return exp (-2 * x * x);
    case DK_FILTER_MITCHELL:
      return cubic (x, 1.0 / 3, 1.0 / 3);
    case DK_FILTER_CATMULL_ROM:
      return cubic (x, 0, 0.5);
    case DK_FILTER_LANCZOS2:
    case DK_FILTER_LANCZOS3:
      return sinc (x) * sinc (x / shape->radius);
    default:
      return 1;
    }
}

void
dk_filter_table_init (DkFilterTable *table, const DkFilterShape *shape)
{
  const double pitch = 1.0 / DK_FILTER_PHASES;
  const double gauss_offset = pitch / (2 * sqrt (3));
  double integrals[DK_FILTER_TAPS * DK_FILTER_PHASES + 1] = { 0 };

  table->shape = *shape;
  table->reach =
    shape->filter == DK_FILTER_BOX && shape->radius == 0.5 ? 0 : (int) ceil (shape->radius);
  if (table->reach == 0)
    return;

  int last = 2 * table->reach * DK_FILTER_PHASES;

  for (int i = 0; i < last; i++)
    {
      double middle = (i + 0.5) * pitch - table->reach;
      double sum = dk_filter_shape_evaluate (shape, middle - gauss_offset)
                   + dk_filter_shape_evaluate (shape, middle + gauss_offset);

      integrals[i + 1] = integrals[i] + sum * pitch / 2;
    }

  memset (table->phases, 0, sizeof table->phases);
  for (int phase = 0; phase <= DK_FILTER_PHASES; phase++)
    {
      DkFilterPhase *row = &table->phases[phase];
      double previous = 0;

      for (int tap = 0; tap < 2 * table->reach; tap++)
        {
          int index = (tap + 1) * DK_FILTER_PHASES - phase;
          double integral = integrals[index] / integrals[last];

          row->weight[tap] = (float) (dk_filter_shape_evaluate (shape, index * pitch - table->reach)
                                      / integrals[last]);
          row->integral[tap] = (float) integral;
          row->step[tap] = (float) (integral - previous);
          previous = integral;
        }
      row->step[2 * table->reach] = (float) (1 - previous);
    }
}
