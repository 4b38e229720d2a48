/* The rules of the schemes that have their own way from samples to a pixel. */
#include <math.h>

#include "sampling/dk-scheme.h"

/* A sample off the surface counts as the row's farthest one. */
static DkRgba
resolve_row (const DkScheme *scheme, const DkSampleValue *row)
{
  DkRgba sum = DK_TRANSPARENT;
  float farthest = INFINITY;
  float total = 0;

  for (int i = 0; i < scheme->row_length; i++)
    if (row[i].inverse_depth > 0)
      farthest = MIN (farthest, row[i].inverse_depth);

  for (int i = 0; i < scheme->row_length; i++)
    {
      float weight = scheme->depth_weighting && farthest < INFINITY
                       ? MAX (row[i].inverse_depth / farthest, 1)
                       : 1;

      sum += row[i].color * weight;
      total += weight;
    }
  return sum / total;
}

/* The stored sample whose colour position @index gets: one that sees the same, or else the nearest.
 */
static int
find_stored (const DkSamples *samples, const DkSampleValue *values, int index)
{
  float least = INFINITY;
  int nearest = 0;

  for (int i = 0; i < MIN (samples->count, DK_STORED_COLORS); i++)
    {
      float across = samples->x[i] - samples->x[index];
      float down = samples->y[i] - samples->y[index];

      if (values[i].owner == values[index].owner)
        return i;
      if (across * across + down * down < least)
        {
          least = across * across + down * down;
          nearest = i;
        }
    }
  return nearest;
}

DkRgba
dk_scheme_resolve (const DkScheme *scheme, const DkSamples *samples, const DkSampleValue *values)
{
  int step = scheme->resolve == DK_RESOLVE_BY_ROWS ? scheme->row_length : 1;
  DkRgba sum = DK_TRANSPARENT;

  for (int i = 0; i < samples->count; i += step)
    sum +=
      step > 1 ? resolve_row (scheme, values + i) : values[find_stored (samples, values, i)].color;
  return sum * (float) step / (float) samples->count;
}
