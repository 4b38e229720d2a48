#include "raster/sampled/dk-fragments.h"

enum
{
  BATCH = 256,
};

/* Returns whether the triangle has any area. */
static bool
set_up_facet (DkFragments *fragments, const DkCell *cell, const DkMesh *mesh, int index)
{
  DkFacet *facet = &fragments->facets.items[index];
  bool drawn = dk_facet_init (facet, mesh, cell->triangles.items[index], cell->origin);
  int top = drawn ? MAX (0, facet->extent.top) : 0;

  fragments->facet_rows.items[index] =
    (DkRowRange) { (guint8) top,
                   (guint8) (drawn ? MIN (facet->extent.bottom + 1, cell->height) - top : 0) };
  return drawn;
}

static bool
is_hidden (const DkGBuffer *buffer, const DkCell *cell, const DkMesh *mesh, const DkRun *run)
{
  const int *corners = mesh->triangles.items[run->triangle].corners;
  const DkVertex *vertices = mesh->vertices.items;
  int x = (int) cell->origin.x;
  int y = (int) cell->origin.y;

  return dk_g_buffer_hides (buffer,
                            (DkExtent) { run->extent.left - x, run->extent.top - y,
                                         run->extent.right - x, run->extent.bottom - y },
                            dk_max (dk_max (vertices[corners[0]].nearness,
                                            vertices[corners[1]].nearness),
                                    vertices[corners[2]].nearness));
}

/* The triangles that face the eye come first, and hide most of the rest.  Only those that touch a
 * marked pixel are left to be sampled. */
static bool
buffer_layer (DkFragments *fragments, const DkCell *cell, int index, bool finds_edges)
{
  const DkLayer *layer = &cell->layers.items[index];
  const DkMesh *mesh = cell->layout->scene->items.items[layer->item].mesh;
  DkFacet *facets = fragments->facets.items;
  DkGBuffer *buffer = fragments->g_buffers[fragments->n_buffered];
  int back = layer->first_chain;

  if (buffer == NULL)
    buffer = fragments->g_buffers[fragments->n_buffered] = g_try_new0 (DkGBuffer, 1);
  if (buffer == NULL)
    return false;
  fragments->buffered_layers[fragments->n_buffered++] = index;
  dk_g_buffer_erase (buffer);
  while (back < layer->end_chain
         && !(set_up_facet (fragments, cell, mesh, back) && facets[back].clockwise && mesh->opaque))
    back++;
  if (!dk_g_buffer_draw (buffer, cell, facets, layer->first_chain, back, finds_edges))
    return false;

  if (back < layer->end_chain)
    dk_g_buffer_raise_screens (buffer);
  for (int i = back; i < layer->end_chain; i++)
    if (is_hidden (buffer, cell, mesh, cell->triangles.items[i]))
      facets[i].mesh = NULL;
    else
      set_up_facet (fragments, cell, mesh, i);
  if (!dk_g_buffer_draw (buffer, cell, facets, back, layer->end_chain, finds_edges))
    return false;

  for (int i = layer->first_chain; i < layer->end_chain; i++)
    if (facets[i].mesh == NULL || !dk_g_buffer_has_marks (buffer, facets[i].extent))
      fragments->facet_rows.items[i].height = 0;
  return true;
}

bool
dk_fragments_start_cell (DkFragments *fragments, const DkCell *cell, const DkRenderer *renderer)
{
  DkSampling sampling = renderer->scheme.sampling;

  /* The classic schemes sample every pixel, and so does a wide filter. */
  bool may_buffer = cell->layout->apron == 0 && !renderer->always_sample
                    && (sampling == DK_SAMPLING_EXACT || sampling == DK_SAMPLING_NONE);
  gint64 n_masks = 0;

  fragments->n_buffered = 0;
  if (!dk_array_resize (&fragments->facets, cell->triangles.length)
      || !dk_array_resize (&fragments->facet_rows, cell->triangles.length)
      || !dk_array_resize (&fragments->clip_rows, cell->layers.length))
    return false;

  for (int index = 0; index < cell->layers.length; index++)
    {
      const DkLayer *layer = &cell->layers.items[index];
      const DkMesh *mesh = cell->layout->scene->items.items[layer->item].mesh;

      fragments->clip_rows.items[index] = (int) n_masks;
      n_masks += layer->kind == DK_LAYER_CLIP ? cell->width : 0;

      bool is_buffered =
        may_buffer && mesh != NULL && mesh->has_normals && fragments->n_buffered < DK_MAX_G_BUFFERS;

      if (is_buffered && !buffer_layer (fragments, cell, index, sampling == DK_SAMPLING_EXACT))
        return false;
      for (int i = layer->first_chain; mesh != NULL && !is_buffered && i < layer->end_chain; i++)
        set_up_facet (fragments, cell, mesh, i);
    }
  return dk_array_resize (&fragments->clip_masks, n_masks);
}

static const guint64 *
get_clip_masks (const DkFragments *fragments, int layer)
{
  return layer == DK_NO_CLIP ? NULL
                             : fragments->clip_masks.items + fragments->clip_rows.items[layer];
}

static void
append (DkFragments *fragments, int x, guint64 mask, DkStackEntry entry)
{
  int index = fragments->list.length;

  if (mask == 0 || !dk_array_reserve (&fragments->list, index + 1))
    return;
  fragments->list.items[fragments->list.length++] = (DkFragment) { mask, entry, -1 };
  if (fragments->heads[x] < 0)
    fragments->heads[x] = index;
  else
    fragments->list.items[fragments->tails[x]].next = index;
  fragments->tails[x] = index;
}

static void
add_polygon (DkFragments *fragments, DkSampleRow *row, int index)
{
  const DkLayer *layer = &row->cell->layers.items[index];
  const guint64 *clip = get_clip_masks (fragments, layer->clip);
  guint64 masks[DK_MAX_CELL];
  bool touched = dk_coverage_scan (&fragments->coverage, row, layer, masks);

  if (!touched && layer->kind == DK_LAYER_CLIP)
    memset (masks, 0, sizeof masks);
  for (int x = 0; touched && x < row->cell->width; x++)
    {
      masks[x] &= clip != NULL ? clip[x] & row->open[x] : row->open[x];
      if (layer->kind != DK_LAYER_CLIP)
        append (fragments, x, masks[x], (DkStackEntry) { index, NULL });
      if (layer->hides)
        row->open[x] &= ~masks[x];
    }
  if (layer->kind == DK_LAYER_CLIP)
    memcpy (fragments->clip_masks.items + fragments->clip_rows.items[index], masks,
            (gsize) row->cell->width * sizeof *masks);
}

/* Gives each sample of @mask to the nearest of @facet and its rivals, the
 * fragments from @rival on.  Returns those that @facet wins.
 */
static guint64
test_depth (DkFragments *fragments,
            const DkSampleRow *row,
            int x,
            int rival,
            const DkFacet *facet,
            guint64 mask)
{
  for (; rival >= 0 && mask != 0; rival = fragments->list.items[rival].next)
    {
      DkFragment *other = &fragments->list.items[rival];

      if ((other->mask & mask) == 0)
        continue;

      DkPoint center = { x + 0.5, row->y + 0.5 };
      guint64 nearer =
        row->one_depth
          ? -(guint64) (dk_facet_get_nearness (facet, center)
                        >= dk_facet_get_nearness (other->entry.facet, center))
          : dk_facet_hide (facet, other->entry.facet, row->kernels, row->samples[x], x, row->y);

      other->mask &= ~(mask & nearer);
      mask &= ~other->mask;
    }
  return mask;
}

/* One mesh in one row. */
typedef struct
{
  int layer;
  bool is_buffered;
  guint64 marks;             /* the columns that its G-buffer leaves to be sampled */
  guint64 open[DK_MAX_CELL]; /* and within its clip */
  guint64 covered[DK_MAX_CELL];
  double farthest[DK_MAX_CELL]; /* of all that covers the pixel */
  int rivals[DK_MAX_CELL];      /* its first fragment there */
} MeshRow;

static void
add_facet (DkFragments *fragments, const DkSampleRow *row, MeshRow *mesh, const DkFacet *facet)
{
  bool culls = facet->mesh->opaque && !row->one_depth;
  int first = MAX (0, facet->extent.left);
  int last = MIN (row->cell->width - 1, facet->extent.right);
  guint64 masks[DK_MAX_CELL];

  if (mesh->is_buffered)
    {
      guint64 marks = mesh->marks & dk_g_buffer_get_columns (first, last);

      if (marks == 0)
        return;
      first = __builtin_ctzll (marks);
      last = DK_TILE - 1 - __builtin_clzll (marks);
    }

  /* Where the facet lies behind all of a full pixel, it need not be tested. */
  // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): the row's width is set.
  while (culls && first <= last && mesh->covered[first] == mesh->open[first]
         && facet->nearest < mesh->farthest[first])
    first++;
  if (first > last)
    return;

  dk_facet_narrow (facet, row->y, &first, &last);
  for (int x = first; x <= last; x++)
    masks[x] = culls && facet->nearest < mesh->farthest[x] ? mesh->open[x] & ~mesh->covered[x]
                                                           : mesh->open[x];
  dk_facet_cover (facet, row->kernels, row->samples, row->y, first, last, masks);

  for (int x = first; x <= last && !fragments->list.failed; x++)
    {
      guint64 mask = masks[x];

      if ((mask & mesh->covered[x]) != 0 && facet->mesh->opaque)
        mask = test_depth (fragments, row, x, mesh->rivals[x], facet, mask);
      if (mask == 0)
        continue;
      if (mesh->covered[x] == 0)
        mesh->rivals[x] = fragments->list.length;
      append (fragments, x, mask, (DkStackEntry) { mesh->layer, facet });
      mesh->covered[x] |= mask;
      mesh->farthest[x] = dk_min (mesh->farthest[x], facet->farthest);
    }
}

/* Gives each pixel that needs no samples what its centre sees, and closes it to the facets. */
static void
add_hits (DkFragments *fragments, DkSampleRow *row, MeshRow *mesh, const DkGBuffer *buffer)
{
  const DkLayer *layer = &row->cell->layers.items[mesh->layer];
  const DkFacet *facets = fragments->facets.items;

  mesh->is_buffered = true;
  mesh->marks = buffer->marks[row->y] & ~row->left_out;
  for (guint64 plain =
         dk_g_buffer_get_columns (0, row->cell->width - 1) & ~row->left_out & ~mesh->marks;
       plain != 0; plain &= plain - 1)
    {
      int x = __builtin_ctzll (plain);
      int count = buffer->counts[row->y][x];

      for (int i = 0; i < count; i++)
        append (fragments, x, mesh->open[x],
                (DkStackEntry) { mesh->layer, &facets[buffer->hits[i][row->y][x].facet] });
      if (count > 0 && layer->hides)
        row->open[x] &= ~mesh->open[x];
      mesh->open[x] = 0;
    }
}

static void
add_mesh (DkFragments *fragments, DkSampleRow *row, int index)
{
  const DkLayer *layer = &row->cell->layers.items[index];
  const guint64 *clip = get_clip_masks (fragments, layer->clip);
  int width = row->cell->width;
  MeshRow mesh;

  mesh.layer = index;
  mesh.is_buffered = false;
  mesh.marks = 0;
  for (int x = 0; x < width; x++)
    {
      mesh.open[x] = clip != NULL ? clip[x] & row->open[x] : row->open[x];
      mesh.covered[x] = 0;
      mesh.farthest[x] = INFINITY;
    }
  for (int i = 0; i < fragments->n_buffered; i++)
    if (fragments->buffered_layers[i] == index)
      add_hits (fragments, row, &mesh, fragments->g_buffers[i]);
  if (mesh.is_buffered && mesh.marks == 0)
    return;

  for (int next = layer->first_chain; next < layer->end_chain;)
    {
      int found[BATCH];
      int count = 0;

      /* Which facets meet the row is unpredictable, so they are listed without a branch. */
      for (int end = MIN (next + BATCH, layer->end_chain); next < end; next++)
        {
          found[count] = next;
          count += (unsigned) (row->y - fragments->facet_rows.items[next].top)
                   < fragments->facet_rows.items[next].height;
        }
      for (int i = 0; i < count; i++)
        add_facet (fragments, row, &mesh, &fragments->facets.items[found[i]]);
    }
  for (int x = 0; layer->hides && x < width; x++)
    row->open[x] &= ~mesh.covered[x];
}

bool
dk_fragments_collect (DkFragments *fragments, DkSampleRow *row)
{
  const DkCell *cell = row->cell;

  fragments->list.length = 0;
  for (int x = 0; x < cell->width; x++)
    {
      fragments->heads[x] = -1;
      row->open[x] =
        (row->left_out >> x % DK_TILE & 1) != 0 ? 0 : dk_samples_get_mask (row->samples[x]);
    }
  for (int i = 0; i < cell->layers.length; i++)
    {
      if (cell->layers.items[i].kind == DK_LAYER_MESH)
        add_mesh (fragments, row, i);
      else
        add_polygon (fragments, row, i);
    }
  return !(fragments->list.failed || fragments->coverage.listed.failed
           || fragments->coverage.steps.failed || fragments->coverage.pieces.failed);
}

void
dk_fragments_clear (DkFragments *fragments)
{
  dk_array_clear (&fragments->list);
  dk_array_clear (&fragments->facets);
  dk_array_clear (&fragments->facet_rows);
  dk_array_clear (&fragments->clip_rows);
  dk_array_clear (&fragments->clip_masks);
  dk_coverage_clear (&fragments->coverage);
  for (int i = 0; i < DK_MAX_G_BUFFERS; i++)
    g_clear_pointer (&fragments->g_buffers[i], dk_g_buffer_free);
}
