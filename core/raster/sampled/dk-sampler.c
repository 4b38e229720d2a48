/* The samples of a pixel that see the same fragments form a class.  Most pixels
 * are one class, and a class of flat colours is shaded once, whatever the scheme. */
#include "raster/sampled/dk-sampler.h"

#include "raster/sampled/dk-film.h"
#include "raster/sampled/dk-fragments.h"

struct DkSampler
{
  DkCompositor *compositor;
  const DkKernels *kernels;
  const DkScheme *scheme;
  DkRect canvas;

  DkFragments fragments;
  DK_ARRAY (DkStackEntry) stack;
  DkFilm film;
  DkSamples fresh[DK_MAX_CELL];
};

DkSampler *
dk_sampler_new (DkCompositor *compositor, const DkRenderer *renderer)
{
  DkSampler *sampler = g_try_new0 (DkSampler, 1);

  if (sampler == NULL)
    return NULL;

  sampler->compositor = compositor;
  sampler->kernels = renderer->kernels;
  sampler->scheme = &renderer->scheme;
  sampler->canvas = renderer->canvas;
  dk_film_init (&sampler->film, &renderer->scheme, &renderer->filter);
  return sampler;
}

void
dk_sampler_free (DkSampler *sampler)
{
  dk_fragments_clear (&sampler->fragments);
  dk_array_clear (&sampler->stack);
  g_free (sampler);
}

/* From the cell's corner. */
static DkPoint
locate (const DkFilm *film, int sample)
{
  return (DkPoint) { film->x + (double) film->samples->x[sample],
                     film->y + (double) film->samples->y[sample] };
}

static DkPoint
get_centroid (const DkFilm *film, guint64 mask)
{
  double share = 1.0 / __builtin_popcountll (mask);
  DkPoint centroid = { 0, 0 };

  for (; mask != 0; mask &= mask - 1)
    centroid = dk_point_advance (centroid, locate (film, __builtin_ctzll (mask)), share);
  return centroid;
}

/* A translucent mesh keeps all its triangles, which come in no order. */
static void
push_entry (DkSampler *sampler, DkStackEntry entry, int sample)
{
  int hole = sampler->stack.length;

  if (!dk_array_resize (&sampler->stack, hole + 1))
    return;

  for (DkStackEntry *stack = sampler->stack.items; hole > 0 && stack[hole - 1].layer == entry.layer;
       hole--)
    {
      DkPoint point = locate (&sampler->film, sample);

      if (dk_facet_get_nearness (stack[hole - 1].facet, point)
          > dk_facet_get_nearness (entry.facet, point))
        break;
      stack[hole] = stack[hole - 1];
    }
  sampler->stack.items[hole] = entry;
}

/* Lists what the first of @candidates sees, and returns those that see the same. */
static guint64
take_class (DkSampler *sampler, guint64 candidates)
{
  const DkFragment *list = sampler->fragments.list.items;
  int first = __builtin_ctzll (candidates);

  sampler->stack.length = 0;
  for (int i = sampler->fragments.heads[sampler->film.x]; i >= 0; i = list[i].next)
    {
      bool seen = (list[i].mask >> first & 1) != 0;

      candidates &= seen ? list[i].mask : ~list[i].mask;
      if (seen)
        push_entry (sampler, list[i].entry, first);
    }
  return candidates;
}

static DkShadingRate
choose_shading (const DkSampler *sampler)
{
  const DkCell *cell = sampler->compositor->cell;
  DkShadingRate shading = sampler->scheme->shading;
  bool varies = false;
  bool cut_out = false;

  if (shading == DK_SHADE_PER_PIXEL)
    return shading;

  for (int i = 0; i < sampler->stack.length; i++)
    {
      const DkLayer *layer = &cell->layers.items[sampler->stack.items[i].layer];
      const DkItem *item = &cell->layout->scene->items.items[layer->item];

      varies |= layer->kind != DK_LAYER_SOLID;
      cut_out |= layer->kind != DK_LAYER_SOLID
                 && !(item->mesh != NULL ? item->mesh->opaque : item->paint->opaque);
    }
  if (shading == DK_SHADE_ADAPTIVELY)
    return cut_out ? DK_SHADE_PER_SAMPLE : DK_SHADE_PER_PIXEL;
  return varies ? shading : DK_SHADE_PER_PIXEL;
}

/* A class, cut into the parts that are shaded at one point each. */
typedef struct
{
  guint64 masks[DK_MAX_SAMPLES];
  DkPoint points[DK_MAX_SAMPLES];
  DkRgba colors[DK_MAX_SAMPLES];
  int count;
} Parts;

static void
shade_class (DkSampler *sampler, guint64 class, Parts *parts)
{
  const DkFilm *film = &sampler->film;
  DkCompositor *compositor = sampler->compositor;
  DkShadingRate shading = choose_shading (sampler);
  int length = shading == DK_SHADE_PER_SAMPLE ? 1 : sampler->scheme->row_length;

  parts->count = 0;
  compositor->textures.spacing =
    shading == DK_SHADE_PER_SAMPLE ? 1 / sqrt (sampler->scheme->count) : 1;
  while (class != 0)
    {
      guint64 group = class;

      if (shading == DK_SHADE_PER_SAMPLE || shading == DK_SHADE_PER_ROW)
        group = (((guint64) 1 << length) - 1) << (__builtin_ctzll (class) / length * length);

      DkPoint point = shading == DK_SHADE_PER_PIXEL ? (DkPoint) { film->x + 0.5, film->y + 0.5 }
                                                    : get_centroid (film, group);

      parts->masks[parts->count] = group & class;
      parts->points[parts->count++] = dk_point_add (compositor->cell->origin, point);
      class &= ~group;
    }
  dk_stack_shade (compositor, sampler->stack.items, sampler->stack.length, parts->points,
                  parts->count, parts->colors);
}

static void
record_values (const DkSampler *sampler, const Parts *parts, DkSampleValue *values)
{
  const DkFacet *facet = sampler->stack.length > 0 ? sampler->stack.items[0].facet : NULL;

  for (int i = 0; i < parts->count; i++)
    for (guint64 mask = parts->masks[i]; mask != 0; mask &= mask - 1)
      {
        int sample = __builtin_ctzll (mask);

        values[sample] = (DkSampleValue) {
          parts->colors[i],
          facet != NULL ? dk_facet_get_inverse_depth (facet, locate (&sampler->film, sample)) : 0,
          __builtin_ctzll (parts->masks[0])
        };
      }
}

static void
resolve_pixel (DkSampler *sampler)
{
  const DkFilm *film = &sampler->film;
  guint64 all = dk_samples_get_mask (film->samples);
  bool filtered = sampler->scheme->resolve <= DK_RESOLVE_BY_TENT;
  DkSampleValue values[DK_MAX_SAMPLES];
  Parts parts;

  for (guint64 remaining = all; remaining != 0;)
    {
      guint64 class = take_class (sampler, remaining);

      remaining &= ~class;
      if (filtered && sampler->stack.length == 0)
        continue;

      shade_class (sampler, class, &parts);
      for (int i = 0; filtered && i < parts.count; i++)
        dk_film_add (film, parts.masks[i], parts.colors[i]);
      if (!filtered)
        record_values (sampler, &parts, values);
    }
  if (!filtered)
    dk_film_add (film, all, dk_scheme_resolve (sampler->scheme, film->samples, values));
}

static bool
sample_row (DkSampler *sampler, DkSampleRow *row, int pass)
{
  const DkCell *cell = row->cell;
  int left = sampler->canvas.x + (int) cell->origin.x;
  int top = sampler->canvas.y + (int) cell->origin.y;

  for (int x = 0; x < cell->width && (row->y == 0 || sampler->scheme->period != 1); x++)
    row->samples[x] =
      dk_scheme_get_samples (sampler->scheme, left + x, top + row->y, pass, &sampler->fresh[x]);
  if (!dk_fragments_collect (&sampler->fragments, row))
    return false;

  for (int x = 0; x < cell->width; x++)
    {
      dk_film_enter (&sampler->film, x, row->y, row->samples[x]);
      if (sampler->fragments.heads[x] >= 0)
        resolve_pixel (sampler);
    }
  return true;
}

bool
dk_sampler_run (DkSampler *sampler, DkRgba *pixels)
{
  const DkCell *cell = sampler->compositor->cell;
  DkSampleRow row = { .cell = cell,
                      .kernels = sampler->kernels,
                      .one_depth = sampler->scheme->shading == DK_SHADE_PER_FRAGMENT };

  if (!dk_fragments_start_cell (&sampler->fragments, cell))
    return false;

  dk_film_start (&sampler->film, cell->tile, pixels);
  for (int pass = 0; pass < sampler->scheme->n_passes; pass++)
    for (row.y = 0; row.y < cell->height; row.y++)
      if (!sample_row (sampler, &row, pass))
        return false;
  dk_film_finish (&sampler->film);
  return !sampler->stack.failed;
}
