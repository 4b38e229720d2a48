/* Triangles can cut each other only if they share a cell of the occlusion's grid.  They are
 * compared in the picture's space, with the nearness in pixels as z, where planes are still planes.
 */
#include "linework/dk-crossings.h"

#include "base/dk-failure.h"
#include "base/dk-parallel.h"
#include "geometry/dk-polygon.h"

/* Faces of one part that agree with a higher cosine are neighbours, and need no closer look. */
#define ALIKE 0.7F

/* In pixels: a corner that is this near a plane counts as below it. */
#define FLUSH 1e-7

enum
{
  N_TASKS = 16,
  MOST_IN_CELL = 1024,
  SPARE_PAIRS = 20000000,
  PAIRS_PER_TRIANGLE = 100,
  MOST_PIECES = 2000000,
};

typedef struct
{
  DkVector corners[3];
  DkVector normal;
} Facet;

/* What rules nearly all pairs out. */
typedef struct
{
  float low[3]; /* the corners of its box, in space */
  float high[3];
  float normal[3];
  int part;
  int triangle;
} Summary;

static Facet
get_facet (const DkSight *sight, int triangle)
{
  const DkMesh *mesh = sight->occlusion->mesh;
  Facet facet;

  for (int i = 0; i < 3; i++)
    {
      const DkVertex *vertex = &mesh->vertices.items[mesh->triangles.items[triangle].corners[i]];

      facet.corners[i] =
        (DkVector) { vertex->point.x, vertex->point.y, vertex->nearness * sight->camera->scale };
    }
  facet.normal =
    dk_vector_normalize (dk_vector_cross (dk_vector_subtract (facet.corners[1], facet.corners[0]),
                                          dk_vector_subtract (facet.corners[2], facet.corners[0])));
  return facet;
}

static Summary
summarize (const DkFeatures *features, const DkSight *sight, int triangle)
{
  Facet facet = get_facet (sight, triangle);
  Summary summary = { { INFINITY, INFINITY, INFINITY },
                      { -INFINITY, -INFINITY, -INFINITY },
                      { (float) facet.normal.x, (float) facet.normal.y, (float) facet.normal.z },
                      G_MAXINT,
                      triangle };

  for (int i = 0; i < 3; i++)
    {
      float corner[] = { (float) facet.corners[i].x, (float) facet.corners[i].y,
                         (float) facet.corners[i].z };

      for (int axis = 0; axis < 3; axis++)
        {
          summary.low[axis] = MIN (summary.low[axis], corner[axis]);
          summary.high[axis] = MAX (summary.high[axis], corner[axis]);
        }

      /* A corner that the near plane made is a part by itself, with a higher number. */
      summary.part =
        MIN (summary.part,
             features->parts[sight->occlusion->mesh->triangles.items[triangle].corners[i]]);
    }
  return summary;
}

static bool
may_cross (const Summary *a, const Summary *b)
{
  float cosine =
    a->normal[0] * b->normal[0] + a->normal[1] * b->normal[1] + a->normal[2] * b->normal[2];

  return (a->part != b->part || cosine < ALIKE) && a->low[0] <= b->high[0]
         && b->low[0] <= a->high[0] && a->low[1] <= b->high[1] && b->low[1] <= a->high[1];
}

static bool
share_corner (const DkMesh *mesh, int first, int second)
{
  for (int i = 0; i < 9; i++)
    {
      const DkVertex *a = &mesh->vertices.items[mesh->triangles.items[first].corners[i / 3]];
      const DkVertex *b = &mesh->vertices.items[mesh->triangles.items[second].corners[i % 3]];

      if (dk_point_equal (a->point, b->point) && a->nearness == b->nearness)
        return true;
    }
  return false;
}

/* Finds where @facet passes through the plane of @other, with the @ends in order along @direction.
 */
static bool
cut (const Facet *facet, const Facet *other, DkVector direction, DkVector ends[2])
{
  double heights[3];
  int count = 0;

  for (int i = 0; i < 3; i++)
    heights[i] =
      dk_vector_dot (dk_vector_subtract (facet->corners[i], other->corners[0]), other->normal)
      - FLUSH;
  for (int i = 0; i < 3 && count < 2; i++)
    {
      int next = (i + 1) % 3;

      if ((heights[i] > 0) != (heights[next] > 0))
        ends[count++] = dk_vector_mix (facet->corners[i], facet->corners[next],
                                       heights[i] / (heights[i] - heights[next]));
    }
  if (count == 2 && dk_vector_dot (dk_vector_subtract (ends[1], ends[0]), direction) < 0)
    {
      DkVector later = ends[0];

      ends[0] = ends[1];
      ends[1] = later;
    }
  return count == 2;
}

static DkVector
unproject (const DkCamera *camera, DkVector place)
{
  double nearness = place.z / camera->scale;

  return dk_camera_unproject (camera, (DkPoint) { place.x, place.y }, nearness,
                              1 + nearness * camera->inverse_distance);
}

/* Two triangles may share many cells.  Only the one that holds the piece's middle adds it. */
static void
add_crossing (DkPieces *pieces, const DkSight *sight, int cell, const Facet *a, const Facet *b)
{
  /* Faces that lie in one plane, but for the rounding in a file, do not cut each other. */
  const double least_sine = 2e-3;
  DkVector direction = dk_vector_cross (a->normal, b->normal);
  DkVector first[2];
  DkVector second[2];

  if (dk_vector_length (direction) < least_sine || !cut (a, b, direction, first)
      || !cut (b, a, direction, second))
    return;

  DkVector from =
    dk_vector_dot (dk_vector_subtract (first[0], second[0]), direction) > 0 ? first[0] : second[0];
  DkVector to =
    dk_vector_dot (dk_vector_subtract (first[1], second[1]), direction) < 0 ? first[1] : second[1];
  DkPoint points[] = { { from.x, from.y }, { to.x, to.y } };

  if (dk_vector_dot (dk_vector_subtract (to, from), direction) > 0
      && dk_line_clip (&points[0], &points[1], sight->box)
      && dk_occlusion_find_cell (sight->occlusion, dk_point_mix (points[0], points[1], 0.5))
           == cell)
    dk_array_push (pieces, (DkPiece) {
                             { unproject (sight->camera, from), unproject (sight->camera, to) } });
}

/* Of two triangles that are sorted by depth, the later one can start only within the other. */
static void
search_cell (DkPieces *pieces, const DkSight *sight, const Summary *summaries, int cell, int count)
{
  int first = sight->occlusion->starts.items[cell];
  const Summary *sorted[MOST_IN_CELL];

  for (int i = 0; i < count; i++)
    {
      const Summary *summary = &summaries[sight->occlusion->members.items[first + i]];
      int place = i;

      for (; place > 0 && sorted[place - 1]->low[2] > summary->low[2]; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = summary;
    }
  for (int i = 0; i < count; i++)
    for (int k = i + 1; k < count && sorted[k]->low[2] <= sorted[i]->high[2]; k++)
      if (may_cross (sorted[i], sorted[k])
          && (sorted[i]->part != sorted[k]->part
              || !share_corner (sight->occlusion->mesh, sorted[i]->triangle, sorted[k]->triangle)))
        {
          Facet a = get_facet (sight, MIN (sorted[i]->triangle, sorted[k]->triangle));
          Facet b = get_facet (sight, MAX (sorted[i]->triangle, sorted[k]->triangle));

          add_crossing (pieces, sight, cell, &a, &b);
        }
}

typedef struct
{
  const DkSight *sight;
  const Summary *summaries;
  DkPieces found[N_TASKS];
} Search;

/* A task takes every so many rows, and has its share of the limits. */
static bool
search_rows (void *data, int task, int worker, GError **error)
{
  Search *search = data;
  const DkOcclusion *grid = search->sight->occlusion;
  gint64 pairs_left =
    (SPARE_PAIRS + (gint64) PAIRS_PER_TRIANGLE * grid->mesh->triangles.length) / N_TASKS;
  DkPieces *pieces = &search->found[task];

  for (int row = task; row < grid->side; row += N_TASKS)
    for (int cell = row * grid->side;
         cell < (row + 1) * grid->side && pairs_left > 0 && pieces->length < MOST_PIECES / N_TASKS;
         cell++)
      {
        int count = grid->starts.items[cell + 1] - grid->starts.items[cell];

        if (count > MOST_IN_CELL)
          continue;
        pairs_left -= count * (count - 1) / 2;
        search_cell (pieces, search->sight, search->summaries, cell, count);
      }
  return !pieces->failed || dk_fail_memory (error);
}

bool
dk_crossings_find (DkFeatures *features, const DkSight *sight, GError **error)
{
  int n_triangles = sight->occlusion->mesh->triangles.length;
  g_autofree Summary *summaries = g_try_new0 (Summary, (gsize) n_triangles + 1);
  Search search = { sight, summaries };

  if (summaries == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < n_triangles; i++)
    summaries[i] = summarize (features, sight, i);

  bool done = dk_parallel_run (N_TASKS, dk_parallel_count_workers (sight->threads), search_rows,
                               &search, sight->cancellable, error);

  for (int task = 0; task < N_TASKS; task++)
    {
      for (int i = 0; i < search.found[task].length; i++)
        dk_array_push (&features->pieces, search.found[task].items[i]);
      dk_array_clear (&search.found[task]);
    }
  return done && (!features->pieces.failed || dk_fail_memory (error));
}
