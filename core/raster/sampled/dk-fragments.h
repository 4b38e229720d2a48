/* For each pixel of a row, the layers and triangles that its samples see,
 * front to back: an A-buffer (Carpenter, 1984).
 */
#pragma once

#include "raster/dk-renderer-private.h"
#include "raster/dk-stack.h"
#include "raster/sampled/dk-coverage.h"
#include "raster/sampled/dk-g-buffer.h"

typedef struct
{
  guint64 mask;
  DkStackEntry entry;
  int next; /* in the same pixel; negative at the end */
} DkFragment;

typedef struct
{
  guint8 top;
  guint8 height;
} DkRowRange;

enum
{
  DK_MAX_G_BUFFERS = 2, /* for a model and its shadow */
};

/* Starts zeroed. */
typedef struct
{
  DK_ARRAY (DkFragment) list;
  int heads[DK_MAX_CELL];
  int tails[DK_MAX_CELL];

  DkCoverage coverage;
  DK_ARRAY (DkFacet) facets;        /* one for each of the cell's triangles */
  DK_ARRAY (DkRowRange) facet_rows; /* kept apart, since every row looks at them all */
  DK_ARRAY (int) clip_rows;         /* for each clip layer, where its masks start */
  DK_ARRAY (guint64) clip_masks;

  DkGBuffer *g_buffers[DK_MAX_G_BUFFERS];
  int buffered_layers[DK_MAX_G_BUFFERS];
  int n_buffered;
} DkFragments;

/* These two functions return false when memory runs out. */
bool dk_fragments_start_cell (DkFragments *fragments,
                              const DkCell *cell,
                              const DkRenderer *renderer);
bool dk_fragments_collect (DkFragments *fragments, DkSampleRow *row);

void dk_fragments_clear (DkFragments *fragments);
