/* A filter's settings, and all that is worked out from them and kept between renders.  A change
 * of properties makes a new cache, while threads that render may still hold the old one.
 * Areas are on the canvas. */
#pragma once

#include "common/dk-source.h"
#include "filter/dk-filter-type.h"
#include "module/dk-kept-tiles.h"

typedef struct
{
  const DkFilterType *type;
  void *settings;
  DkRenderSettings render;
  GData *owned;     /* what the members of both point to */
  DkRegion *region; /* the stored selection or path, or the traced alpha */
  GArray *stops;    /* the stored gradient; may be NULL, as may the pattern */
  DkTexture *pattern;
  DkRect input;    /* the box that GEGL passes in, from the layer's corner */
  DkSource source; /* without its buffer; its bounds are those of the picture in that box */

  /* Set by dk_filter_cache_start(). */
  bool follows_alpha;
  DkEffect *areas; /* answers only about areas; NULL if the settings are refused */

  /* The lock guards the rest, and `region` if that is traced. */
  GMutex lock;
  guint8 *alpha;   /* of the source, as it was traced */
  DkRect stale;    /* where the source has changed since */
  GQueue effects;  /* prepared ones, the latest used first */
  DkRect latest;   /* the last area that was rendered, unless the source has changed since */
  gint64 repeated; /* pixels that were asked for twice in a row */
  DkKeptTiles kept;
} DkFilterCache;

/* The caller fills in the settings, the region and the source, and then starts the cache. */
DkFilterCache *dk_filter_cache_new (const DkFilterType *type);
void dk_filter_cache_start (DkFilterCache *cache);

void dk_filter_cache_unref (DkFilterCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkFilterCache, dk_filter_cache_unref)

DkRect dk_filter_cache_get_extent (const DkFilterCache *cache);

/* What dk_filter_cache_render() will read for @area. */
DkRect dk_filter_cache_get_source_area (DkFilterCache *cache, DkRect area);

/* Notes that the source has changed in @area, and returns where the result may have. */
DkRect dk_filter_cache_invalidate (DkFilterCache *cache, DkRect area);

/* If anything fails, the pixels pass through as they are. */
void dk_filter_cache_render (DkFilterCache *cache,
                             GeglBuffer *input,
                             GeglBuffer *output,
                             DkRect area);
