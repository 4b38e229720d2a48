/* The triangles of one mesh that each pixel's centre sees.  Within a smooth stretch of a surface
 * those stand for the whole pixel.  The other pixels are marked, and get their samples. */
#pragma once

#include "raster/dk-cell.h"

enum
{
  DK_G_BUFFER_DEPTH = 6, /* of a translucent mesh; an opaque one needs only the nearest */
  DK_G_BUFFER_BLOCK = 4, /* pixels */
};

typedef struct
{
  int facet;
  float nearness;
} DkHit;

/* Starts zeroed.  Its cell has no apron. */
typedef struct
{
  guint64 marks[DK_TILE];   /* a bit for each column of each row */
  guint64 covered[DK_TILE]; /* likewise, where the count is not 0 */
  guint8 counts[DK_TILE][DK_TILE];
  DkHit hits[DK_G_BUFFER_DEPTH][DK_TILE][DK_TILE]; /* from the nearest */

  /* For each block, the nearness below which nothing shows in it. */
  float screens[DK_TILE / DK_G_BUFFER_BLOCK][DK_TILE / DK_G_BUFFER_BLOCK];

  DK_ARRAY (int) sides;      /* a hash table of three times a facet plus its edge; -1 is free */
  DK_ARRAY (guint8) matched; /* for each facet, a bit for each edge with a smooth neighbour */
} DkGBuffer;

void dk_g_buffer_erase (DkGBuffer *buffer);

/* Draws those of the @facets from @first to before @end that have a mesh.  Without @finds_edges
 * only intersections are marked.  Returns false when memory runs out. */
bool dk_g_buffer_draw (DkGBuffer *buffer,
                       const DkCell *cell,
                       const DkFacet *facets,
                       int first,
                       int end,
                       bool finds_edges);

/* Readies dk_g_buffer_hides(), for an opaque mesh. */
void dk_g_buffer_raise_screens (DkGBuffer *buffer);

/* Quick, and true only if nothing within @extent shows at this @nearness. */
bool dk_g_buffer_hides (const DkGBuffer *buffer, DkExtent extent, double nearness);

/* Whether a pixel within @extent is marked. */
bool dk_g_buffer_has_marks (const DkGBuffer *buffer, DkExtent extent);

void dk_g_buffer_free (DkGBuffer *buffer);

/* The bits of the columns from @first to @last, as far as they lie in a tile. */
static inline guint64
dk_g_buffer_get_columns (int first, int last)
{
  first = MAX (first, 0);
  last = MIN (last, DK_TILE - 1);
  return (((guint64) 2 << ((last - first) & 63)) - 1) << (first & 63) & -(guint64) (first <= last);
}
