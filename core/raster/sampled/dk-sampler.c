/* The samples of a pixel that see the same fragments form a class.  Most pixels
 * are one class, and a class of flat colours is shaded once, whatever the scheme. */
#include "raster/sampled/dk-sampler.h"

#include "raster/sampled/dk-film.h"
#include "raster/sampled/dk-fragments.h"
#include "raster/sampled/dk-shading-queue.h"

struct DkSampler
{
  const DkRenderer *renderer;
  DkCompositor *compositor;
  const DkKernels *kernels;
  const DkScheme *scheme;
  DkRect canvas;

  DkFragments fragments;
  DK_ARRAY (DkStackEntry) stack;
  DkFilm film;
  DkShadingQueue queues[DK_MAX_G_BUFFERS];
  DkSamples fresh[DK_MAX_CELL];
};

DkSampler *
dk_sampler_new (DkCompositor *compositor, const DkRenderer *renderer)
{
  DkSampler *sampler = g_try_new0 (DkSampler, 1);

  if (sampler == NULL)
    return NULL;

  sampler->renderer = renderer;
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

/* Where a class is shaded once.  A surface's sliver may miss the pixel's centre by far, and the
 * nearest point by its weights then lies far along it, so its own samples are taken. */
static DkPoint
find_shading_point (const DkSampler *sampler, guint64 class)
{
  const DkFilm *film = &sampler->film;
  DkPoint center = { film->x + 0.5, film->y + 0.5 };

  for (int i = 0; i < sampler->stack.length && sampler->scheme->sampling == DK_SAMPLING_EXACT; i++)
    {
      const DkFacet *facet = sampler->stack.items[i].facet;

      if (facet != NULL && facet->mesh->shade_batch != NULL && !dk_facet_reaches (facet, center))
        return get_centroid (film, class);
    }
  return center;
}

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

      DkPoint point = shading == DK_SHADE_PER_PIXEL ? find_shading_point (sampler, class)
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

/* The queue of G-buffer @index, with room for @count more panes in the current row. */
static inline DkShadingQueue *
get_queue (DkSampler *sampler, int index, int count)
{
  DkShadingQueue *queue = &sampler->queues[index];

  if (queue->batch.count + count > DK_BATCH_SIZE)
    dk_shading_queue_flush (queue, sampler->compositor, &sampler->film, sampler->film.y);
  return queue;
}

static bool
can_queue (const DkSampler *sampler, int layer)
{
  const DkCell *cell = sampler->compositor->cell;

  return cell->layers.items[layer].group == DK_ROOT_GROUP
         && cell->layout->scene->items.items[cell->layers.items[layer].item].mesh->shade_batch
              != NULL;
}

/* Returns false unless the class sees just one of the meshes that have a G-buffer. */
static bool
queue_class (DkSampler *sampler, guint64 class)
{
  const DkStackEntry *stack = sampler->stack.items;
  const DkFilm *film = &sampler->film;
  int count = sampler->stack.length;

  for (int i = 0; i < sampler->fragments.n_buffered && count <= DK_BATCH_SIZE; i++)
    {
      int layer = sampler->fragments.buffered_layers[i];

      if (stack[0].layer != layer || stack[count - 1].layer != layer || !can_queue (sampler, layer))
        continue;

      DkShadingQueue *queue = get_queue (sampler, i, count);
      DkPoint point = find_shading_point (sampler, class);

      for (int k = 0; k < count; k++)
        dk_facet_batch_add (&queue->batch, stack[k].facet, point);
      dk_shading_queue_end_pixel (queue, film->x, __builtin_popcountll (class));
      return true;
    }
  return false;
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
      if (filtered && (sampler->stack.length == 0 || queue_class (sampler, class)))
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

/* Whether all that the cell shows is in G-buffers. */
static bool
is_all_buffered (const DkSampler *sampler)
{
  int count = sampler->compositor->cell->layers.length;

  for (int i = 0; i < count && count == sampler->fragments.n_buffered; i++)
    if (!can_queue (sampler, i))
      return false;
  return count == sampler->fragments.n_buffered;
}

/* Queues the pixels of row @y in which one mesh alone is seen, and needs no samples.  Returns the
 * columns that are left. */
static guint64
queue_plain_pixels (DkSampler *sampler, int y)
{
  const DkCell *cell = sampler->compositor->cell;
  const DkFragments *fragments = &sampler->fragments;
  guint64 open = G_MAXUINT64;
  guint64 left = 0;

  for (int i = 0; i < fragments->n_buffered; i++)
    {
      const DkGBuffer *buffer = fragments->g_buffers[i];
      const DkLayer *layer = &cell->layers.items[i];
      const DkFacet *facets = fragments->facets.items;
      guint64 behind = 0;

      for (int k = i + 1; k < fragments->n_buffered && !layer->hides; k++)
        behind |= fragments->g_buffers[k]->covered[y] | fragments->g_buffers[k]->marks[y];
      left |= open & (buffer->marks[y] | (buffer->covered[y] & behind));

      for (guint64 plain = open & buffer->covered[y] & ~left; plain != 0; plain &= plain - 1)
        {
          int x = __builtin_ctzll (plain);
          int count = buffer->counts[y][x];
          DkShadingQueue *queue = get_queue (sampler, i, count);

          for (int k = 0; k < count; k++)
            dk_facet_batch_add (&queue->batch, &facets[buffer->hits[k][y][x].facet],
                                (DkPoint) { x + 0.5, y + 0.5 });
          dk_shading_queue_end_pixel (queue, x, sampler->scheme->count);
        }
      open &= ~(left | buffer->covered[y]);
    }
  return left;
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

  sampler->film.y = row->y;
  row->left_out = is_all_buffered (sampler) ? ~queue_plain_pixels (sampler, row->y) : 0;
  if (row->left_out != G_MAXUINT64)
    {
      if (!dk_fragments_collect (&sampler->fragments, row))
        return false;
      for (int x = 0; x < cell->width; x++)
        {
          dk_film_enter (&sampler->film, x, row->y, row->samples[x]);
          if (sampler->fragments.heads[x] >= 0)
            resolve_pixel (sampler);
        }
    }
  for (int i = 0; i < sampler->fragments.n_buffered; i++)
    dk_shading_queue_flush (&sampler->queues[i], sampler->compositor, &sampler->film, row->y);
  return true;
}

bool
dk_sampler_run (DkSampler *sampler, DkRgba *pixels)
{
  const DkCell *cell = sampler->compositor->cell;
  DkSampleRow row = { .cell = cell,
                      .kernels = sampler->kernels,
                      .one_depth = sampler->scheme->shading == DK_SHADE_PER_FRAGMENT };

  if (!dk_fragments_start_cell (&sampler->fragments, cell, sampler->renderer))
    return false;

  dk_film_start (&sampler->film, cell->tile, pixels);
  for (int pass = 0; pass < sampler->scheme->n_passes; pass++)
    for (row.y = 0; row.y < cell->height; row.y++)
      if (!sample_row (sampler, &row, pass))
        return false;
  dk_film_finish (&sampler->film);
  return !sampler->stack.failed;
}
