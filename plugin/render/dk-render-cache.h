/* Costly values that one run leaves for the next, so that a preview need not make them again for
 * every change of an unrelated option.  One thread at a time uses a cache. */
#pragma once

#include "render/dk-job-call.h"

/* A source's pixels within a mask. */
typedef struct
{
  const DkSource *of; /* NULL while there are none */
  DkSource pixels;
} DkMaskedSource;

/* What a region was traced from. */
typedef struct
{
  DkRegionOrigin origin;
  const DkSource *source;
  double threshold;
  GPtrArray *paths; /* may be NULL */
} DkRegionKey;

/* Starts zeroed. */
typedef struct
{
  DkMaskedSource masked; /* within the layer's mask */
  DkMaskedSource piece;  /* the part of those pixels within the selection */
  DkRegionKey region_key;
  DkRegion *region;
  GPtrArray *source_paths;  /* that the vectors were made of */
  DkVectorPicture *vectors; /* may be NULL even so */

  const DkJobEngine *engine; /* that has its own struct here */
  void *own;
} DkRenderCache;

void dk_render_cache_clear (DkRenderCache *cache);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkRenderCache, dk_render_cache_clear)

/* The struct that @engine describes.  A cache serves one job. */
void *dk_render_cache_get_own (DkRenderCache *cache, const DkJobEngine *engine);

/* The part of @source at @bounds that @mask shows, which @cached keeps. */
const DkSource *dk_masked_source_get (DkMaskedSource *cached,
                                      const DkSource *source,
                                      const DkSource *mask,
                                      DkRect bounds);

/* NULL unless the cache has the region of @key. */
const DkRegion *dk_render_cache_find_region (const DkRenderCache *cache, const DkRegionKey *key);

/* Takes @region, which may be NULL, and returns it. */
const DkRegion *dk_render_cache_keep_region (DkRenderCache *cache,
                                             const DkRegionKey *key,
                                             DkRegion *region);

/* The file that a job has loaded, with the folder that its links could reach.  Starts zeroed. */
typedef struct
{
  GFile *file;
  GFile *link_folder;
} DkFileKey;

/* Makes @key that of the call's file.  Returns whether it was that already. */
bool dk_file_key_renew (DkFileKey *key, const DkJobCall *call);
void dk_file_key_clear (DkFileKey *key);
