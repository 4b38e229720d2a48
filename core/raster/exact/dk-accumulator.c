#include "raster/exact/dk-accumulator.h"

#include "base/dk-hash.h"

enum
{
  SHARP_SAMPLES = 16,
  ROWS_AHEAD = 6,
  CACHE_LINE = 64,
};

static gsize
plane_size (const DkPlane *plane)
{
  return ((gsize) plane->stride * sizeof (DkRgba) + sizeof (guint64)) * DK_TILE;
}

static void
open_plane (DkAccumulator *accumulator, int index)
{
  DkPlane *plane = &accumulator->planes[index];

  plane->filter = accumulator->filter;
  plane->stride = DK_TILE + 4 * accumulator->filter->reach + 2;
  plane->height = accumulator->compositor->cell->tile.height;
  if (plane->cells == NULL)
    plane->cells = g_try_malloc0 (plane_size (plane));
  plane->touched =
    plane->cells != NULL ? (guint64 *) (plane->cells + (gssize) plane->stride * DK_TILE) : NULL;
  accumulator->overflowed |= plane->cells == NULL;
}

void
dk_accumulator_start (DkAccumulator *accumulator)
{
  accumulator->n_stacks = 0;
  accumulator->entries.length = 0;
  accumulator->overflowed = false;
  open_plane (accumulator, 0);
}

static int
find_stack (DkAccumulator *accumulator, const DkStackEntry *entries, int count)
{
  int index = accumulator->n_stacks;
  guint64 hash = 0;

  for (int i = 0; i < count; i++)
    hash = dk_hash (hash + (guint64) entries[i].layer);
  for (int i = 0; i < index; i++)
    if (accumulator->stacks[i].hash == hash)
      return i;

  accumulator->overflowed |=
    index == DK_MAX_SHADED_STACKS
    || !dk_array_reserve (&accumulator->entries, accumulator->entries.length + count)
    || !dk_array_reserve (&accumulator->ramps, accumulator->entries.length + count);
  if (!accumulator->overflowed)
    open_plane (accumulator, 1 + index / 4);
  if (accumulator->overflowed)
    return DK_FLAT;

  int first = accumulator->entries.length;
  bool has_ramps =
    dk_stack_get_ramps (accumulator->compositor, entries, count, accumulator->ramps.items + first);

  accumulator->stacks[index] = (DkShadedStack) { hash, first, count, has_ramps };
  for (int i = 0; i < count; i++)
    dk_array_push (&accumulator->entries, entries[i]);
  return accumulator->n_stacks++;
}

DkGapFill
dk_accumulator_get_fill (DkAccumulator *accumulator, const DkStackEntry *entries, int count)
{
  const DkLayer *layers = accumulator->compositor->cell->layers.items;
  DkGapFill fill = { DK_TRANSPARENT, DK_FLAT };
  bool grouped = false;

  for (int i = 0; i < count; i++)
    {
      const DkLayer *layer = &layers[entries[i].layer];

      if (layer->kind != DK_LAYER_SOLID)
        return (DkGapFill) { DK_TRANSPARENT, find_stack (accumulator, entries, count) };
      grouped |= layer->group != DK_ROOT_GROUP;
      fill.color = dk_rgba_over (fill.color, layer->color);
    }
  if (grouped)
    dk_stack_shade (accumulator->compositor, entries, count, &(DkPoint) { 0 }, 1, &fill.color);
  else if (count > 0)
    fill.color = dk_light_from_encoded (accumulator->compositor->curve, fill.color);
  return fill;
}

void
dk_accumulator_add (DkAccumulator *accumulator,
                    DkPoint from,
                    const DkPoint *first,
                    const DkPoint *end,
                    DkPoint to,
                    const DkGapFill *left,
                    const DkGapFill *right)
{
  const DkKernels *kernels = accumulator->kernels;
  __typeof__ (kernels->accumulate_box) accumulate =
    accumulator->filter->reach == 0 ? kernels->accumulate_box : kernels->accumulate_wide;

  if (!dk_rgba_equal (left->color, right->color))
    accumulate (&accumulator->planes[0], from, first, end, to, right->color - left->color);
  if (left->stack == right->stack)
    return;

  for (int side = 0; side < 2; side++)
    {
      int stack = side == 0 ? left->stack : right->stack;
      DkRgba change = DK_TRANSPARENT;

      if (stack == DK_FLAT)
        continue;
      change[stack % 4] = side == 0 ? -1 : 1;
      accumulate (&accumulator->planes[1 + stack / 4], from, first, end, to, change);
    }
}

static void
shade_stack (DkAccumulator *accumulator, int index, int row, const DkRgba *coverage, DkRgba *pixels)
{
  const DkCell *cell = accumulator->compositor->cell;
  const DkShadedStack *stack = &accumulator->stacks[index];
  const DkStackEntry *entries = accumulator->entries.items + stack->first;
  int columns[DK_TILE];
  int count = 0;

  for (int x = 0; x < cell->tile.width; x++)
    {
      if (fabsf (coverage[x][index % 4]) > DK_UNCOVERED)
        columns[count++] = x;
    }
  if (count == 0)
    return;

  int n_samples = dk_stack_is_sharp (cell, entries, stack->count) ? SHARP_SAMPLES : 1;

  for (int sample = 0; sample < n_samples; sample++)
    {
      DkPoint offset = { ((sample * 7 + 3) % n_samples + 0.5) / n_samples,
                         (sample + 0.5) / n_samples };
      DkPoint points[DK_TILE];
      DkRgba colors[DK_TILE];

      for (int i = 0; i < count; i++)
        points[i] =
          dk_point_add ((DkPoint) { cell->tile.x + columns[i], cell->tile.y + row }, offset);
      dk_stack_shade (accumulator->compositor, entries, stack->count, points, count, colors);
      for (int i = 0; i < count; i++)
        pixels[columns[i]] += colors[i] * (coverage[columns[i]][index % 4] / (float) n_samples);
    }
}

/* Adds the four stacks from @first, which share a plane. */
static void
shade_plane (DkAccumulator *accumulator, int first, int row, DkRgba *pixels)
{
  DkRampStack ramps[4] = { 0 };
  DkRgba coverage[DK_TILE];
  bool has_ramps = false;

  accumulator->kernels->integrate (&accumulator->planes[1 + first / 4], row, coverage);
  for (int i = first; i < MIN (first + 4, accumulator->n_stacks); i++)
    {
      const DkShadedStack *stack = &accumulator->stacks[i];

      has_ramps |= stack->has_ramps;
      if (stack->has_ramps)
        ramps[i - first] = (DkRampStack) { accumulator->ramps.items + stack->first, stack->count };
      else
        shade_stack (accumulator, i, row, coverage, pixels);
    }
  if (has_ramps)
    accumulator->kernels->add_ramps (ramps, row, coverage, pixels);
}

void
dk_accumulator_resolve_row (DkAccumulator *accumulator, int row, DkRgba *pixels)
{
  accumulator->kernels->integrate (&accumulator->planes[0], row, pixels);
  for (int first = 0; first < accumulator->n_stacks; first += 4)
    shade_plane (accumulator, first, row, pixels);
}

bool
dk_accumulator_resolve_bytes (DkAccumulator *accumulator,
                              const DkByteTable *table,
                              guint8 *target,
                              gsize stride)
{
  DkRect tile = accumulator->compositor->cell->tile;

  if (accumulator->n_stacks > 0 || tile.width != DK_TILE
      || accumulator->compositor->curve.space != DK_LIGHT_LINEAR)
    return false;
  for (int row = 0; row < tile.height; row++, target += stride)
    {
      /* A tile's rows lie too far apart for the processor to foresee them. */
      for (int i = 0; row + ROWS_AHEAD < tile.height && i <= 4 * DK_TILE; i += CACHE_LINE)
        __builtin_prefetch (target + ROWS_AHEAD * stride + i, 1);
      accumulator->kernels->integrate_bytes (&accumulator->planes[0], row, table, target);
    }
  return true;
}

void
dk_accumulator_discard (DkAccumulator *accumulator)
{
  for (int i = 0; i <= (accumulator->n_stacks + 3) / 4; i++)
    if (accumulator->planes[i].cells != NULL)
      memset (accumulator->planes[i].cells, 0, plane_size (&accumulator->planes[i]));
}

void
dk_accumulator_clear (DkAccumulator *accumulator)
{
  for (gsize i = 0; i < G_N_ELEMENTS (accumulator->planes); i++)
    g_free (accumulator->planes[i].cells);
  dk_array_clear (&accumulator->entries);
  dk_array_clear (&accumulator->ramps);
}
