/* The samples of a pixel that see the same fragments form a class, which is
 * shaded once.  Most pixels are one class, whatever the number of samples.
 */
#include "raster/dk-sampler.h"

#include "raster/dk-fragments.h"

enum
{
  MAX_SIDE = 2 * DK_MAX_FILTER_REACH + 1,
};

struct DkSampler
{
  DkCompositor *compositor;
  const DkKernels *kernels;
  const DkFilterTable *filter;
  DkSamples samples;
  DkFragments fragments;
  DK_ARRAY (DkStackEntry) stack;

  /* What each sample gives to the pixels round its own, and then their sum. */
  float weights[DK_MAX_SAMPLES + 1][MAX_SIDE * MAX_SIDE];
};

static void
weigh_samples (DkSampler *sampler)
{
  const DkSamples *samples = &sampler->samples;
  int reach = sampler->filter->reach;
  int side = 2 * reach + 1;
  double total = 0;

  for (int sample = 0; sample < samples->count; sample++)
    for (int tap = 0; tap < side * side; tap++)
      {
        int column = tap % side - reach;
        int row = tap / side - reach;
        double weight =
          dk_filter_shape_evaluate (&sampler->filter->shape, column + 0.5 - samples->x[sample])
          * dk_filter_shape_evaluate (&sampler->filter->shape, row + 0.5 - samples->y[sample]);

        sampler->weights[sample][tap] = (float) weight;
        total += weight;
      }
  for (int sample = 0; sample < samples->count; sample++)
    for (int tap = 0; tap < side * side; tap++)
      {
        sampler->weights[sample][tap] /= (float) total;
        sampler->weights[DK_MAX_SAMPLES][tap] += sampler->weights[sample][tap];
      }
}

DkSampler *
dk_sampler_new (DkCompositor *compositor, const DkKernels *kernels, const DkFilterTable *filter)
{
  DkSampler *sampler = g_try_new0 (DkSampler, 1);

  if (sampler == NULL)
    return NULL;
  sampler->compositor = compositor;
  sampler->kernels = kernels;
  sampler->filter = filter;
  dk_samples_init_finest (&sampler->samples);
  weigh_samples (sampler);
  return sampler;
}

void
dk_sampler_free (DkSampler *sampler)
{
  dk_fragments_clear (&sampler->fragments);
  dk_array_clear (&sampler->stack);
  g_free (sampler);
}

/* Spreads @color, seen by the samples in @mask of the cell's pixel (@x, @y). */
static void
splat (const DkSampler *sampler, int x, int y, guint64 mask, DkRgba color, DkRgba *pixels)
{
  DkRect tile = sampler->compositor->cell->tile;
  int reach = sampler->filter->reach;
  int side = 2 * reach + 1;
  const float *weights = sampler->weights[DK_MAX_SAMPLES];
  float partial[MAX_SIDE * MAX_SIDE];

  if (reach == 0)
    {
      pixels[y * DK_TILE + x] +=
        color * ((float) __builtin_popcountll (mask) / (float) sampler->samples.count);
      return;
    }
  if (mask != dk_samples_get_mask (&sampler->samples))
    {
      memset (partial, 0, sizeof partial);
      for (; mask != 0; mask &= mask - 1)
        for (int tap = 0; tap < side * side; tap++)
          partial[tap] += sampler->weights[__builtin_ctzll (mask)][tap];
      weights = partial;
    }
  for (int row = MAX (0, y - 2 * reach); row <= MIN (y, tile.height - 1); row++)
    for (int column = MAX (0, x - 2 * reach); column <= MIN (x, tile.width - 1); column++)
      pixels[row * DK_TILE + column] +=
        color * weights[(row - y + 2 * reach) * side + column - x + 2 * reach];
}

/* Lists what the first of @candidates sees, and returns those that see the same. */
static guint64
take_class (DkSampler *sampler, int x, guint64 candidates)
{
  const DkFragment *list = sampler->fragments.list.items;
  guint64 first = candidates & -candidates;

  sampler->stack.length = 0;
  for (int i = sampler->fragments.heads[x]; i >= 0; i = list[i].next)
    {
      bool seen = (list[i].mask & first) != 0;

      candidates &= seen ? list[i].mask : ~list[i].mask;
      if (seen)
        dk_array_push (&sampler->stack, list[i].entry);
    }
  return candidates;
}

static void
resolve_pixel (DkSampler *sampler, int x, int y, DkRgba *pixels)
{
  DkPoint center = dk_point_add (sampler->compositor->cell->origin, (DkPoint) { x + 0.5, y + 0.5 });

  for (guint64 remaining = dk_samples_get_mask (&sampler->samples); remaining != 0;)
    {
      guint64 class = take_class (sampler, x, remaining);
      DkRgba color;

      remaining &= ~class;
      if (sampler->stack.length == 0)
        continue;
      dk_stack_shade (sampler->compositor, sampler->stack.items, sampler->stack.length, &center, 1,
                      &color);
      splat (sampler, x, y, class, color, pixels);
    }
}

bool
dk_sampler_run (DkSampler *sampler, DkRgba *pixels)
{
  const DkCell *cell = sampler->compositor->cell;
  DkSampleRow row = { .cell = cell, .kernels = sampler->kernels };

  if (!dk_fragments_start_cell (&sampler->fragments, cell))
    return false;
  memset (pixels, 0, sizeof (DkRgba[DK_TILE][DK_TILE]));
  for (int x = 0; x < cell->width; x++)
    row.samples[x] = &sampler->samples;

  for (row.y = 0; row.y < cell->height; row.y++)
    {
      if (!dk_fragments_collect (&sampler->fragments, &row))
        return false;
      for (int x = 0; x < cell->width; x++)
        resolve_pixel (sampler, x, row.y, pixels);
    }
  return !sampler->stack.failed;
}
