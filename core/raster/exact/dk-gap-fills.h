/* From the set of layers that a gap is inside, to what fills it. */
#pragma once

#include "raster/exact/dk-accumulator.h"

enum
{
  DK_FILL_CACHE_SIZE = 512,
};

typedef struct
{
  DkGapFill fill;
  guint64 hash; /* the exclusive or of the keys of the layers that it is inside */
  int horizon;  /* no later layer can show */
} DkGapColor;

typedef struct
{
  DkAccumulator *accumulator;
  DK_ARRAY (DkStackEntry) visible;
  DkGapColor cache[DK_FILL_CACHE_SIZE];
} DkGapFills;

/* @inside has one bit for each layer.  Hashes must differ from cell to cell. */
DkGapColor dk_gap_fills_compute (DkGapFills *fills,
                                 const guint64 *inside,
                                 int n_words,
                                 guint64 hash);

static inline DkGapColor
dk_gap_fills_find (DkGapFills *fills, const guint64 *inside, int n_words, guint64 hash)
{
  DkGapColor *cached = &fills->cache[hash % DK_FILL_CACHE_SIZE];

  if (cached->hash != hash)
    *cached = dk_gap_fills_compute (fills, inside, n_words, hash);
  return *cached;
}
