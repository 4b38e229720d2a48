#include "sampling/dk-filter.h"

#include <math.h>

#include "options/dk-options-private.h"

static const double natural_radii[] = {
  [DK_FILTER_BOX] = 0.5,    [DK_FILTER_TENT] = 1,        [DK_FILTER_GAUSSIAN] = 2,
  [DK_FILTER_MITCHELL] = 2, [DK_FILTER_CATMULL_ROM] = 2, [DK_FILTER_LANCZOS2] = 2,
  [DK_FILTER_LANCZOS3] = 3, [DK_FILTER_CUSTOM] = 0,
};

static bool
read_kernel (DkFilterShape *shape, const DkNumberList *kernel, GError **error)
{
  static const double tent[] = { 0, 1, 2, 1, 0 };
  double area = 0;
  double size = 0;

  if (!dk_number_list_copy (kernel != NULL ? kernel : &(DkNumberList) { tent, G_N_ELEMENTS (tent) },
                            _ ("Kernel"), shape->values, DK_MAX_KERNEL_VALUES, &shape->n_values,
                            error))
    return false;
  if (shape->n_values == 1)
    {
      shape->values[1] = shape->values[0];
      shape->n_values = 2;
    }

  for (int i = 1; i < shape->n_values; i++)
    {
      area += shape->values[i - 1] + shape->values[i];
      size += fabs (shape->values[i - 1]) + fabs (shape->values[i]);
    }
  if (!(area > size / 100))
    return dk_fail (error, DK_ERROR_FORMAT,
                    _ ("“Kernel”: the numbers must add up to clearly more than zero."));

  for (int i = 0; i < shape->n_values; i++)
    shape->values[i] /= size;
  shape->radius = fmin ((shape->n_values - 1) / 2.0, DK_MAX_FILTER_REACH);
  return true;
}

bool
dk_filter_shape_init (DkFilterShape *shape,
                      const DkRenderSettings *settings,
                      const DkScheme *scheme,
                      GError **error)
{
  DkFilter own = scheme->resolve == DK_RESOLVE_BY_TENT ? DK_FILTER_TENT : DK_FILTER_BOX;
  bool free = scheme->resolve == DK_RESOLVE_BY_FILTER;
  DkFilter filter = free ? settings->filter : own;

  *shape = (DkFilterShape) { filter, natural_radii[filter], settings->window };
  if (filter == DK_FILTER_CUSTOM && !read_kernel (shape, settings->kernel, error))
    return false;

  /* Anything narrower would leave gaps between the pixels. */
  if (free && settings->filter_radius > 0)
    shape->radius = fmax (settings->filter_radius, 0.5);
  return true;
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

/* @x runs from 0 at the centre to 1 at the end. */
static double
window (DkWindow kind, double x)
{
  switch (kind)
    {
    case DK_WINDOW_LANCZOS:
      return sinc (x);
    case DK_WINDOW_HANN:
      return 0.5 + 0.5 * cos (G_PI * x);
    case DK_WINDOW_HAMMING:
      return 0.54 + 0.46 * cos (G_PI * x);
    case DK_WINDOW_BLACKMAN:
      return 0.42 + 0.5 * cos (G_PI * x) + 0.08 * cos (2 * G_PI * x);
    default:
      return 1;
    }
}

static double
interpolate (const DkFilterShape *shape, double x)
{
  double place = (x / shape->radius + 1) / 2 * (shape->n_values - 1);
  int index = MIN ((int) place, shape->n_values - 2);

  return shape->values[index] + (shape->values[index + 1] - shape->values[index]) * (place - index);
}

/* A radius stretches a kernel, but gives a sinc more or fewer lobes. */
double
dk_filter_shape_evaluate (const DkFilterShape *shape, double offset)
{
  double x = fabs (offset) / shape->radius * natural_radii[shape->filter];

  if (fabs (offset) > shape->radius)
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
      return sinc (offset) * window (shape->window, offset / shape->radius);
    case DK_FILTER_CUSTOM:
      return interpolate (shape, offset);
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
  table->rough = shape->radius != natural_radii[shape->filter];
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

  table->area = (float) integrals[last];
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
      row->step[2 * (gsize) table->reach] = (float) (1 - previous);
    }
}

float
dk_filter_table_weigh (const DkFilterTable *table, double x)
{
  double place = (x + table->reach) * DK_FILTER_PHASES;
  int index = (int) place;

  if (table->rough || fabs (x) >= table->reach)
    return (float) dk_filter_shape_evaluate (&table->shape, x) / table->area;

  const DkFilterPhase *phase = &table->phases[DK_FILTER_PHASES - index % DK_FILTER_PHASES];
  float before = phase[0].weight[index / DK_FILTER_PHASES];

  return before + (phase[-1].weight[index / DK_FILTER_PHASES] - before) * (float) (place - index);
}
