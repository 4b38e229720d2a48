/* A sheet is a stretch of an ordered mesh's triangles that join, and all face one way.  They do not
 * overlap, so the exact leaf treats the sheet as a polygon. */
#include "base/dk-hash.h"
#include "raster/dk-cell.h"

enum
{
  /* With more than this in a cell, sampling is the faster. */
  MAX_SHEETS = 160,

  /* Doubles place an edge this far from the cell to within 1e-9 px. */
  FARTHEST = 1 << 20,
};

typedef struct
{
  int first; /* in the cell's facets */
  int end;
} Range;

/* The slot for the edge from vertex @low to @high, in a table whose length is a power of two. */
static DkSheetEdge *
find_edge (DkCell *cell, int sheet, int low, int high)
{
  guint mask = (guint) cell->edges.length - 1;
  guint slot = (guint) dk_hash ((guint64) low << 32 | (guint) high) & mask;
  DkSheetEdge *edges = cell->edges.items;

  while (
    edges[slot].sheet != 0
    && (edges[slot].sheet != sheet || edges[slot].ends[0] != low || edges[slot].ends[1] != high))
    slot = (slot + 1) & mask;
  return &edges[slot];
}

/* Side @side of @facet, by its lower vertex first.  Returns 1 if the side runs that way. */
static int
get_ends (const DkFacet *facet, int side, int ends[2])
{
  int from = facet->corners[side];
  int to = facet->corners[(side + 1) % 3];

  ends[0] = MIN (from, to);
  ends[1] = MAX (from, to);
  return from < to ? 1 : -1;
}

/* A vertex is entered as an edge from itself to itself. */
static bool
joins (DkCell *cell, int sheet, const DkFacet *facet)
{
  for (int i = 0; i < 3; i++)
    {
      int vertex = facet->corners[i];

      if (find_edge (cell, sheet, vertex, vertex)->sheet != 0)
        return true;
    }
  return false;
}

/* Two triangles run along the edge between them in opposite directions, so it cancels. */
static void
enter_facet (DkCell *cell, int sheet, const DkFacet *facet)
{
  for (int side = 0; side < 3; side++)
    {
      int vertex = facet->corners[side];
      int ends[2];
      int direction = get_ends (facet, side, ends);
      DkSheetEdge *edge = find_edge (cell, sheet, ends[0], ends[1]);

      *edge = (DkSheetEdge) { sheet, { ends[0], ends[1] }, edge->winding + direction };
      *find_edge (cell, sheet, vertex, vertex) = (DkSheetEdge) { sheet, { vertex, vertex } };
    }
}

static void
add_sheet (DkCell *cell, DkLayer layer, int sheet, Range range, const DkPoint *points)
{
  cell->border.length = 0;
  for (int i = 3 * range.first; i < 3 * range.end; i++)
    {
      int ends[2];
      int direction = get_ends (&cell->facets.items[i / 3], i % 3, ends);
      DkSheetEdge *edge = find_edge (cell, sheet, ends[0], ends[1]);

      if (edge->winding * direction <= 0)
        continue;
      edge->winding -= direction;
      dk_array_push (&cell->border, points[ends[direction < 0]]);
      dk_array_push (&cell->border, points[ends[direction > 0]]);
    }

  layer.kind = DK_LAYER_SHEET;
  layer.rule_bits = ~0;
  layer.first_facet = range.first;
  layer.end_facet = range.end;
  dk_cell_clip_edges (cell, cell->border.items, cell->border.length / 2, &layer);
  if (!dk_layer_is_uniform (&layer) || layer.backdrop != 0)
    dk_array_push (&cell->layers, layer);
}

static bool
add_facets (DkCell *cell, const DkLayer *mesh_layer)
{
  const DkMesh *mesh = cell->layout->scene->items.items[mesh_layer->item].mesh;

  for (int i = mesh_layer->first_chain; i < mesh_layer->end_chain; i++)
    {
      const DkRun *run = cell->triangles.items[i];
      DkFacet facet;

      for (int corner = 0; corner < 3; corner++)
        {
          DkPoint point =
            dk_point_subtract (run->points[mesh->triangles.items[run->triangle].corners[corner]],
                               cell->origin);

          if (fabs (point.x) + fabs (point.y) > FARTHEST)
            return false;
        }
      if (dk_facet_init (&facet, mesh, run, cell->origin))
        dk_array_push (&cell->facets, facet);
    }
  return !cell->facets.failed;
}

bool
dk_cell_add_sheets (DkCell *cell, const DkLayer *mesh_layer)
{
  int first = cell->facets.length;
  Range ranges[MAX_SHEETS];
  int count = 0;

  /* A triangle makes at most six entries. */
  if (!add_facets (cell, mesh_layer)
      || !dk_array_resize (&cell->edges, (gint64) 1 << g_bit_storage (
                                           7 * (gulong) (cell->facets.length - first))))
    return false;
  memset (cell->edges.items, 0, (gsize) cell->edges.length * sizeof (DkSheetEdge));

  for (int i = first; i < cell->facets.length; i++)
    {
      const DkFacet *facet = &cell->facets.items[i];

      if (count == 0 || facet->clockwise != facet[-1].clockwise || !joins (cell, count, facet))
        {
          if (count == MAX_SHEETS)
            return false;
          ranges[count++].first = i;
        }
      ranges[count - 1].end = i + 1;
      enter_facet (cell, count, facet);
    }

  for (; count > 0; count--)
    add_sheet (cell, *mesh_layer, count, ranges[count - 1],
               cell->triangles.items[mesh_layer->first_chain]->points);
  return true;
}
