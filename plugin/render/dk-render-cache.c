#include "render/dk-render-cache.h"

void
dk_render_cache_clear (DkRenderCache *cache)
{
  g_clear_pointer (&cache->source_paths, g_ptr_array_unref);
  g_clear_pointer (&cache->vectors, dk_vector_picture_free);
  dk_source_clear (&cache->masked.pixels);
  dk_source_clear (&cache->piece.pixels);
  dk_render_cache_keep_region (cache, &(DkRegionKey) { 0 }, NULL);
  if (cache->own != NULL && cache->engine->clear_cache != NULL)
    cache->engine->clear_cache (cache->own);
  g_free (cache->own);
  *cache = (DkRenderCache) { 0 };
}

void *
dk_render_cache_get_own (DkRenderCache *cache, const DkJobEngine *engine)
{
  if (cache->own == NULL)
    {
      cache->engine = engine;
      cache->own = g_malloc0 (engine->cache_size);
    }
  g_assert (cache->engine == engine);
  return cache->own;
}

const DkSource *
dk_masked_source_get (DkMaskedSource *cached,
                      const DkSource *source,
                      const DkSource *mask,
                      DkRect bounds)
{
  if (cached->of != source)
    {
      dk_source_clear (&cached->pixels);
      *cached = (DkMaskedSource) { source, dk_source_new_masked (source, mask, bounds) };
      dk_source_keep_reduced_copy (&cached->pixels);
    }
  return &cached->pixels;
}

/* An array of paths never changes, and the cache holds a reference, so its address stands for it.
 */
const DkRegion *
dk_render_cache_find_region (const DkRenderCache *cache, const DkRegionKey *key)
{
  const DkRegionKey *known = &cache->region_key;
  bool is_same = known->origin == key->origin && known->source == key->source
                 && known->threshold == key->threshold && known->paths == key->paths;

  return is_same ? cache->region : NULL;
}

const DkRegion *
dk_render_cache_keep_region (DkRenderCache *cache, const DkRegionKey *key, DkRegion *region)
{
  if (key->paths != NULL)
    g_ptr_array_ref (key->paths);
  g_clear_pointer (&cache->region_key.paths, g_ptr_array_unref);
  dk_region_free (cache->region);
  cache->region_key = *key;
  cache->region = region;
  return region;
}

static bool
is_same_file (GFile *a, GFile *b)
{
  return a != NULL && b != NULL ? g_file_equal (a, b) : a == b;
}

bool
dk_file_key_renew (DkFileKey *key, const DkJobCall *call)
{
  bool is_same =
    is_same_file (key->file, call->file) && is_same_file (key->link_folder, call->link_folder);

  g_set_object (&key->file, call->file);
  g_set_object (&key->link_folder, call->link_folder);
  return is_same;
}

void
dk_file_key_clear (DkFileKey *key)
{
  g_clear_object (&key->file);
  g_clear_object (&key->link_folder);
}
