/* Comparing neighbouring pixels would miss whatever lies between their centres, such as a thin rim
 * or the side of a hairline.  So silhouettes, borders and creases are marked from the edges
 * themselves, and intersections from the planes' depths. */
#include "raster/sampled/dk-g-buffer.h"

/* The square of the most by which the normals differ across a smooth edge. */
#define SMOOTH_EDGE 1e-3F

/* In radians: where the normal turns more within a pixel, one shading is too few. */
#define GENTLE_BEND 0.35F

/* A reflection is blurred by the bend, so where a flat face meets a tight one it has an edge. */
#define LIKE_BEND 0.07F

/* In pixels: more than a float's error in placing a sample against an edge. */
#define SLACK 1e-3

void
dk_g_buffer_free (DkGBuffer *buffer)
{
  dk_array_clear (&buffer->sides);
  dk_array_clear (&buffer->matched);
  g_free (buffer);
}

static bool
cross_in_pixel (const DkFacet *first, const DkFacet *second, float lead)
{
  return 2 * fabsf (lead) < fabs (first->nearness.a - second->nearness.a)
                              + fabs (first->nearness.b - second->nearness.b);
}

/* Returns whether the pixel needs samples. */
static inline bool
add_hit (DkGBuffer *buffer, const DkFacet *facets, int depth, int x, int y, DkHit hit)
{
  int count = buffer->counts[y][x];
  bool is_marked = depth > 1 && count == depth;

  for (int i = 0; i < count; i++)
    {
      DkHit *held = &buffer->hits[i][y][x];
      DkHit other = *held;

      is_marked |=
        cross_in_pixel (&facets[hit.facet], &facets[other.facet], hit.nearness - other.nearness);
      if (hit.nearness >= other.nearness)
        {
          *held = hit;
          hit = other;
        }
    }
  if (count < depth)
    buffer->hits[buffer->counts[y][x]++][y][x] = hit;
  return is_marked;
}

static void
draw_facet (DkGBuffer *buffer, const DkCell *cell, const DkFacet *facets, int index)
{
  const DkFacet *facet = &facets[index];
  int depth = facet->mesh->opaque ? 1 : DK_G_BUFFER_DEPTH;

  for (int y = MAX (facet->extent.top, 0); y <= MIN (facet->extent.bottom, cell->height - 1); y++)
    {
      int first = MAX (facet->extent.left, 0);
      int end = MIN (facet->extent.right + 1, cell->width);
      double start = dk_facet_get_nearness (facet, (DkPoint) { 0.5, y + 0.5 });
      guint64 marks = 0;

      dk_facet_find_pixels (facet, y, 0, &first, &end);

      guint64 columns = dk_g_buffer_get_columns (first, end - 1);

      for (int x = first; x < end; x++)
        {
          DkHit hit = { index, (float) (start + facet->nearness.a * x) };

          marks |= (guint64) add_hit (buffer, facets, depth, x, y, hit) << (x & (DK_TILE - 1));
        }
      buffer->covered[y] |= columns;
      buffer->marks[y] |= marks;
    }
}

static float
get_square (DkRgba difference)
{
  DkRgba squares = difference * difference;

  return squares[0] + squares[1] + squares[2];
}

static const DkVertex *
get_end (const DkFacet *facets, int side, int end)
{
  return facets[side / 3].vertices[(side + 1 + end) % 3];
}

static bool
are_alike (const DkMesh *mesh, const DkVertex *a, const DkVertex *b)
{
  return a == b
         || (dk_point_equal (a->point, b->point) && a->nearness == b->nearness
             && get_square (a->attributes - b->attributes) < SMOOTH_EDGE
             && (mesh->look_alike == NULL || mesh->look_alike (mesh->material, a, b)));
}

static bool
join_smoothly (const DkFacet *facets, int side, int other)
{
  const DkMesh *mesh = facets[side / 3].mesh;

  return facets[side / 3].clockwise == facets[other / 3].clockwise
         && fabsf (facets[side / 3].bend - facets[other / 3].bend)
              < LIKE_BEND + MIN (facets[side / 3].bend, facets[other / 3].bend)
         && are_alike (mesh, get_end (facets, side, 0), get_end (facets, other, 1))
         && are_alike (mesh, get_end (facets, side, 1), get_end (facets, other, 0));
}

/* The same whichever way the edge runs. */
static guint
hash_side (const DkFacet *facets, int side)
{
  DkPoint middle =
    dk_point_add (get_end (facets, side, 0)->point, get_end (facets, side, 1)->point);
  double sum = middle.x + G_PI * middle.y;
  guint64 bits = 0;

  memcpy (&bits, &sum, sizeof bits);
  return (guint) ((bits ^ bits >> 32) * 0x9e3779b97f4a7c15U >> 32);
}

static void
match_side (DkGBuffer *buffer, const DkFacet *facets, int side)
{
  guint mask = (guint) buffer->sides.length - 1;
  guint slot = hash_side (facets, side) & mask;

  /* Many triangles on one edge would make the search long, and such an edge may as well be marked.
   */
  for (int tries = 0; tries < 16; tries++, slot = (slot + 1) & mask)
    {
      int other = buffer->sides.items[slot];

      if (other < 0)
        {
          buffer->sides.items[slot] = side;
          return;
        }
      if ((buffer->matched.items[other / 3] >> other % 3 & 1) == 0
          && join_smoothly (facets, side, other))
        {
          buffer->matched.items[side / 3] |= (guint8) (1 << side % 3);
          buffer->matched.items[other / 3] |= (guint8) (1 << other % 3);
          return;
        }
    }
}

static bool
is_hidden (const DkGBuffer *buffer, const DkFacet *facets, int x, int y, double nearness)
{
  if (buffer->counts[y][x] == 0)
    return false;

  const DkFacet *front = &facets[buffer->hits[0][y][x].facet];

  return front->mesh->opaque
         && nearness + 2 * (fabs (front->nearness.a) + fabs (front->nearness.b)) + 1e-4
              < buffer->hits[0][y][x].nearness;
}

static void
mark_side (DkGBuffer *buffer, const DkCell *cell, const DkFacet *facets, int side)
{
  const DkFacet *facet = &facets[side / 3];
  DkPoint from = dk_point_subtract (facet->points[facet->corners[(side + 1) % 3]], cell->origin);
  DkPoint to = dk_point_subtract (facet->points[facet->corners[(side + 2) % 3]], cell->origin);
  double nearest =
    dk_max (get_end (facets, side, 0)->nearness, get_end (facets, side, 1)->nearness);
  double top = dk_min (from.y, to.y);
  double bottom = dk_max (from.y, to.y);
  double slope = top < bottom ? (to.x - from.x) / (to.y - from.y) : 0;

  for (int y = (int) dk_clamp (top - SLACK, 0, DK_TILE); y < cell->height && y <= bottom + SLACK;
       y++)
    {
      double upper = from.x + slope * (dk_clamp (y - SLACK, top, bottom) - from.y);
      double lower =
        top < bottom ? from.x + slope * (dk_clamp (y + 1 + SLACK, top, bottom) - from.y) : to.x;
      double right = dk_max (upper, lower) + SLACK;

      for (int x = (int) dk_clamp (dk_min (upper, lower) - SLACK, 0, DK_TILE);
           x < cell->width && x <= right; x++)
        buffer->marks[y] |= (guint64) !is_hidden (buffer, facets, x, y, nearest) << x;
    }
}

static bool
mark_edges (DkGBuffer *buffer, const DkCell *cell, const DkFacet *facets, int first, int end)
{
  if (!dk_array_resize (&buffer->sides, (gint64) 4 << g_bit_storage ((gulong) (end - first)))
      || !dk_array_resize (&buffer->matched, end + 1))
    return false;
  memset (buffer->sides.items, -1, (gsize) buffer->sides.length * sizeof (int));
  memset (buffer->matched.items, 0, (gsize) end);

  for (int side = 3 * first; side < 3 * end; side++)
    if (facets[side / 3].mesh != NULL)
      match_side (buffer, facets, side);
  for (int i = first; i < end; i++)
    {
      if (facets[i].mesh == NULL)
        continue;

      int smooth = facets[i].bend > GENTLE_BEND ? 0 : buffer->matched.items[i];

      for (int edge = 0; edge < 3; edge++)
        if ((smooth >> edge & 1) == 0)
          mark_side (buffer, cell, facets, 3 * i + edge);
    }
  return true;
}

void
dk_g_buffer_erase (DkGBuffer *buffer)
{
  memset (buffer->marks, 0, sizeof buffer->marks);
  memset (buffer->covered, 0, sizeof buffer->covered);
  memset (buffer->counts, 0, sizeof buffer->counts);
}

bool
dk_g_buffer_draw (DkGBuffer *buffer,
                  const DkCell *cell,
                  const DkFacet *facets,
                  int first,
                  int end,
                  bool finds_edges)
{
  for (int i = first; i < end; i++)
    if (facets[i].mesh != NULL)
      draw_facet (buffer, cell, facets, i);
  return !finds_edges || mark_edges (buffer, cell, facets, first, end);
}

/* Between the centres, and beyond the outer ones, the surface may be a little further off. */
static float
find_screen (const DkGBuffer *buffer, int left, int top)
{
  guint64 columns = dk_g_buffer_get_columns (left, left + DK_G_BUFFER_BLOCK - 1);
  float least = INFINITY;
  float most = -INFINITY;

  for (int y = top; y < top + DK_G_BUFFER_BLOCK; y++)
    {
      if ((buffer->covered[y] & ~buffer->marks[y] & columns) != columns)
        return -INFINITY;
      for (int x = left; x < left + DK_G_BUFFER_BLOCK; x++)
        {
          least = MIN (least, buffer->hits[0][y][x].nearness);
          most = MAX (most, buffer->hits[0][y][x].nearness);
        }
    }
  return least - (most - least) / 2 - 1e-4F;
}

void
dk_g_buffer_raise_screens (DkGBuffer *buffer)
{
  for (int y = 0; y < DK_TILE; y += DK_G_BUFFER_BLOCK)
    for (int x = 0; x < DK_TILE; x += DK_G_BUFFER_BLOCK)
      buffer->screens[y / DK_G_BUFFER_BLOCK][x / DK_G_BUFFER_BLOCK] = find_screen (buffer, x, y);
}

bool
dk_g_buffer_hides (const DkGBuffer *buffer, DkExtent extent, double nearness)
{
  for (int y = MAX (extent.top, 0) / DK_G_BUFFER_BLOCK;
       y <= MIN (extent.bottom, DK_TILE - 1) / DK_G_BUFFER_BLOCK; y++)
    for (int x = MAX (extent.left, 0) / DK_G_BUFFER_BLOCK;
         x <= MIN (extent.right, DK_TILE - 1) / DK_G_BUFFER_BLOCK; x++)
      if (nearness >= buffer->screens[y][x])
        return false;
  return true;
}

bool
dk_g_buffer_has_marks (const DkGBuffer *buffer, DkExtent extent)
{
  guint64 marks = 0;

  for (int y = MAX (extent.top, 0); y <= MIN (extent.bottom, DK_TILE - 1); y++)
    marks |= buffer->marks[y];
  return (marks & dk_g_buffer_get_columns (extent.left, extent.right)) != 0;
}
