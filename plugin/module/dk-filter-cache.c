#include "module/dk-filter-cache.h"

enum
{
  BLOCK = 512, /* pixels on the side of a window, and of what is rendered at once */
  MOST_WINDOWS = 64,
  MOST_REPEATED = 256 * 256, /* pixels, before tiles are kept */
  ALPHA_ROWS = 64,           /* that are read at once */
};

typedef struct
{
  DkRect window;
  DkEffect *effect; /* NULL if preparing it failed */
} Prepared;

static void
prepared_free (gpointer data)
{
  dk_effect_free (((Prepared *) data)->effect);
  g_free (data);
}

DkFilterCache *
dk_filter_cache_new (const DkFilterType *type)
{
  DkFilterCache *cache = g_atomic_rc_box_new0 (DkFilterCache);

  cache->type = type;
  cache->settings = g_malloc0 (type->settings_size);
  g_mutex_init (&cache->lock);
  return cache;
}

static void
clear_cache (gpointer data)
{
  DkFilterCache *cache = data;

  g_queue_clear_full (&cache->effects, prepared_free);
  dk_kept_tiles_clear (&cache->kept);
  dk_effect_free (cache->areas);
  dk_region_free (cache->region);
  g_clear_pointer (&cache->stops, g_array_unref);
  g_clear_pointer (&cache->pattern, dk_texture_unref);
  g_free (cache->alpha);
  g_datalist_clear (&cache->owned);
  g_free (cache->settings);
  g_mutex_clear (&cache->lock);
}

void
dk_filter_cache_unref (DkFilterCache *cache)
{
  g_atomic_rc_box_release_full (cache, clear_cache);
}

static DkEffect *
prepare (const DkFilterCache *cache, const DkRect *window)
{
  DkEffectInputs inputs = dk_effect_inputs_default (cache->source.bounds);

  inputs.window = window;
  inputs.region = cache->region;
  inputs.region_is_alpha = cache->follows_alpha;
  inputs.render = &cache->render;
  inputs.texture = cache->pattern;
  if (cache->stops != NULL)
    {
      inputs.stops = (const void *) cache->stops->data;
      inputs.n_stops = (int) cache->stops->len;
    }
  return dk_filter_type_prepare_leniently (cache->type, cache->settings, &inputs, NULL);
}

void
dk_filter_cache_start (DkFilterCache *cache)
{
  DkRegionOrigin origin = cache->type->get_region_origin (cache->settings, &cache->render);

  cache->follows_alpha = origin == DK_REGION_FROM_ALPHA;
  if (origin == DK_REGION_FROM_NOTHING || cache->follows_alpha)
    g_clear_pointer (&cache->region, dk_region_free);
  else if (cache->region == NULL)
    return;

  if (cache->region != NULL && cache->type->ignores_region != NULL
      && cache->type->ignores_region (cache->region, cache->source.bounds))
    return;

  cache->areas = prepare (cache, &(DkRect) { 0 });
  if (cache->follows_alpha && cache->areas != NULL)
    cache->stale = cache->source.bounds;
}

DkRect
dk_filter_cache_get_extent (const DkFilterCache *cache)
{
  return cache->areas != NULL ? dk_effect_get_extent (cache->areas) : cache->source.bounds;
}

DkRect
dk_filter_cache_get_source_area (DkFilterCache *cache, DkRect area)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&cache->lock);

  if (cache->areas == NULL)
    return area;
  area = dk_kept_tiles_find_missing (&cache->kept, area);
  if (dk_rect_is_empty (area))
    return cache->stale;
  return dk_rect_union (dk_effect_get_source_area (cache->areas, area), cache->stale);
}

DkRect
dk_filter_cache_invalidate (DkFilterCache *cache, DkRect area)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&cache->lock);
  const Prepared *latest = g_queue_peek_head (&cache->effects);

  if (cache->areas == NULL)
    return area;
  if (cache->follows_alpha)
    cache->stale = dk_rect_union (cache->stale, dk_rect_intersect (area, cache->source.bounds));

  /* The change may make a failed effect work, which alters all of the result. */
  DkRect changed = latest != NULL && latest->effect == NULL
                     ? dk_effect_get_extent (cache->areas)
                     : dk_effect_get_changed_area (cache->areas, area);

  dk_kept_tiles_set_valid (&cache->kept, changed, false);
  cache->latest = (DkRect) { 0 };
  return changed;
}

/* Copies the stale part of the source's alpha.  Returns whether any of it differs. */
static bool
update_alpha (DkFilterCache *cache, const DkSource *source)
{
  DkRect bounds = source->bounds;
  DkRect stale = cache->stale;
  g_autofree guint8 *rows = g_malloc_n ((gsize) stale.width, ALPHA_ROWS);
  bool differs = cache->alpha == NULL;

  if (cache->alpha == NULL)
    cache->alpha = g_try_malloc0_n ((gsize) bounds.width, (gsize) bounds.height);

  for (int y = 0; y < stale.height && cache->alpha != NULL; y++)
    {
      guint8 *kept =
        cache->alpha + (gssize) (stale.y + y - bounds.y) * bounds.width + (stale.x - bounds.x);
      const guint8 *fresh = rows + (gssize) (y % ALPHA_ROWS) * stale.width;

      if (y % ALPHA_ROWS == 0)
        dk_source_read (source,
                        (DkRect) { stale.x, stale.y + y, stale.width,
                                   MIN (ALPHA_ROWS, stale.height - y) },
                        1, babl_format ("A u8"), rows);
      differs = differs || memcmp (kept, fresh, (gsize) stale.width) != 0;
      memcpy (kept, fresh, (gsize) stale.width);
    }
  return differs && cache->alpha != NULL;
}

static void
retrace (DkFilterCache *cache, const DkSource *source)
{
  if (update_alpha (cache, source))
    {
      g_queue_clear_full (&cache->effects, prepared_free);
      dk_region_free (cache->region);
      cache->region =
        dk_region_new_from_threshold (cache->alpha, source->bounds,
                                      dk_filter_type_get_threshold (cache->type, cache->settings),
                                      NULL);
    }
  cache->stale = (DkRect) { 0 };
}

/* The effect for @block, which the cache keeps; NULL if there is none. */
static const DkEffect *
find_effect (DkFilterCache *cache, DkRect block)
{
  bool by_window =
    cache->type->prepares_by_window != NULL && cache->type->prepares_by_window (cache->settings);
  DkRect window = by_window ? block : (DkRect) { 0 };
  GList *link = cache->effects.head;

  if (cache->areas == NULL || (cache->follows_alpha && cache->region == NULL))
    return NULL;
  while (link != NULL && !dk_rect_equal (((Prepared *) link->data)->window, window))
    link = link->next;

  Prepared *prepared = link != NULL ? link->data : g_new (Prepared, 1);

  if (link != NULL)
    g_queue_delete_link (&cache->effects, link);
  else
    *prepared = (Prepared) { window, prepare (cache, by_window ? &block : NULL) };

  g_queue_push_head (&cache->effects, prepared);
  if (cache->effects.length > MOST_WINDOWS)
    prepared_free (g_queue_pop_tail (&cache->effects));
  return prepared->effect;
}

static void
render_part (const DkEffect *effect, const DkSource *source, GeglBuffer *output, DkRect part)
{
  GeglRectangle rectangle = dk_rect_to_gegl (part, source->origin_x, source->origin_y);
  DkAreaKind kind = effect != NULL ? dk_effect_classify_area (effect, part) : DK_AREA_SAME;
  g_auto (DkPixels) needed = { 0 };
  g_auto (DkPixels) result = { 0 };

  if (kind == DK_AREA_CLEAR)
    gegl_buffer_clear (output, &rectangle);
  else if (kind == DK_AREA_CHANGED
           && dk_pixels_allocate (&result, part, DK_FORMAT_LINEAR_FLOAT, NULL)
           && dk_source_read_pixels (source, dk_effect_get_source_area (effect, part), 1, &needed,
                                     NULL)
           && dk_effect_render_pixels (effect, &needed, &result, NULL, NULL))
    gegl_buffer_set (output, &rectangle, 0,
                     dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, source->space), result.data,
                     GEGL_AUTO_ROWSTRIDE);
  else
    gegl_buffer_copy (source->buffer, &rectangle, GEGL_ABYSS_NONE, output, &rectangle);
}

/* Blocks are anchored to the buffer, as GIMP's requests are. */
static int
find_block_start (int coordinate, int origin)
{
  return origin + BLOCK * (int) floor ((double) (coordinate - origin) / BLOCK);
}

static void
render_missing (DkFilterCache *cache, const DkSource *source, GeglBuffer *target, DkRect area)
{
  for (int y = find_block_start (area.y, source->origin_y); y < area.y + area.height; y += BLOCK)
    for (int x = find_block_start (area.x, source->origin_x); x < area.x + area.width; x += BLOCK)
      {
        DkRect block = { x, y, BLOCK, BLOCK };
        DkRect part = dk_kept_tiles_find_missing (&cache->kept, dk_rect_intersect (block, area));

        if (dk_rect_is_empty (part))
          continue;
        render_part (find_effect (cache, block), source, target, part);
        dk_kept_tiles_set_valid (&cache->kept, part, true);
      }
}

/* GIMP has its own cache of a filter's result, so a second one pays only where requests overlap,
 * as those from another filter do. */
static void
watch_requests (DkFilterCache *cache, DkRect area)
{
  DkRect overlap = dk_rect_intersect (area, cache->latest);

  cache->latest = area;
  cache->repeated += (gint64) overlap.width * overlap.height;
  if (cache->repeated > MOST_REPEATED && cache->areas != NULL && cache->kept.pixels.buffer == NULL)
    dk_kept_tiles_init (&cache->kept, &cache->source, dk_effect_get_extent (cache->areas));
}

void
dk_filter_cache_render (DkFilterCache *cache, GeglBuffer *input, GeglBuffer *output, DkRect area)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&cache->lock);
  DkSource source = cache->source;
  GeglRectangle rectangle = dk_rect_to_gegl (area, source.origin_x, source.origin_y);

  source.buffer = input;
  if (!dk_rect_is_empty (cache->stale))
    retrace (cache, &source);

  GeglBuffer *target = cache->kept.is_valid != NULL ? cache->kept.pixels.buffer : output;

  render_missing (cache, &source, target, area);
  if (target != output)
    gegl_buffer_copy (target, &rectangle, GEGL_ABYSS_NONE, output, &rectangle);
  watch_requests (cache, area);
}
