#include "model/tessellate/dk-smoothing.h"

#include "base/dk-failure.h"

/* In degrees: a scan is creased only where it folds back. */
#define SCAN_CREASE_ANGLE 110.0

/* The share of the points on sharp edges at which those end, above which they are noise. */
#define RAGGED 0.2

enum
{
  /* A point with more faces than this is smoothed with so many, spread evenly among them. */
  MOST_NEIGHBORS = 256,

  /* How many of a point's latest vertices a corner is compared with. */
  MOST_RECALLED = 8,

  /* A mesh is told from a scan by so many of its points, if they have few faces. */
  MOST_PROBES = 50000,
  MOST_PROBED_FACES = 12,
  FEWEST_SCAN_POINTS = 1000,
};

typedef struct
{
  DkVector normal; /* whose length is the corner's angle */
  double angle;
  int group;
} Neighbor;

static Neighbor
weigh_corner (const DkPolygons *polygons, int corner)
{
  DkVector origin = dk_polygons_get_position (polygons, corner, 0);
  DkVector first = dk_vector_subtract (dk_polygons_get_position (polygons, corner, 1), origin);
  DkVector second = dk_vector_subtract (dk_polygons_get_position (polygons, corner, 2), origin);
  DkVector normal = dk_vector_cross (first, second);
  double angle = atan2 (dk_vector_length (normal), dk_vector_dot (first, second));

  return (Neighbor) { dk_vector_scale (dk_vector_normalize (normal), angle), angle,
                      polygons->faces.items[corner / 3].group };
}

/* The faces round one point. */
typedef struct
{
  const int *corners;
  int count;
  Neighbor neighbors[MOST_NEIGHBORS];
  int n_neighbors; /* 0 until they are needed */
} Fan;

/* @least is the cosine of the crease angle. */
static DkVector
find_normal (const DkPolygons *polygons, Fan *fan, int index, double least)
{
  int given = dk_polygons_get_corner (polygons, fan->corners[index], 0).normal;
  DkVector sum = given != DK_NO_INDEX ? polygons->normals.items[given] : (DkVector) { 0 };

  if (dk_vector_length (sum) > 0)
    return dk_vector_normalize (sum);
  for (int count = MIN (fan->count, MOST_NEIGHBORS); fan->n_neighbors < count; fan->n_neighbors++)
    fan->neighbors[fan->n_neighbors] =
      weigh_corner (polygons, fan->corners[(gint64) fan->n_neighbors * fan->count / count]);

  Neighbor own = fan->count <= MOST_NEIGHBORS ? fan->neighbors[index]
                                              : weigh_corner (polygons, fan->corners[index]);
  DkVector flat = dk_vector_normalize (own.normal);

  for (const Neighbor *other = fan->neighbors;
       own.group != DK_SMOOTH_NEVER && other < fan->neighbors + fan->n_neighbors; other++)
    {
      bool is_sharp = own.group == DK_SMOOTH_BY_ANGLE
                      && dk_vector_dot (flat, other->normal) < least * other->angle;

      /* At the tip of a fine cone, a mean would tilt the normal and so bend the straight sides. */
      if (is_sharp && fan->count > MOST_NEIGHBORS)
        return flat;
      if (other->group == own.group && !is_sharp)
        sum = dk_vector_add (sum, other->normal);
    }
  return dk_vector_length (sum) > 0 ? dk_vector_normalize (sum) : flat;
}

static bool
is_tinted (const DkPolygons *polygons, int position)
{
  return position < polygons->tints.length
         && polygons->tints.items[position].kind != DK_FINISH_PLAIN;
}

/* A point's own colour takes the place of a material's, but not of its pictures. */
static DkSpaceVertex
make_vertex (const DkPolygons *polygons, int corner, DkVector normal)
{
  DkPolygonCorner indices = dk_polygons_get_corner (polygons, corner, 0);
  DkFinish finish = polygons->faces.items[corner / 3].finish;

  /* A corner with no colour, beside one that has a colour, is white. */
  for (int i = 1; i < 3 && finish.kind == DK_FINISH_PLAIN; i++)
    if (is_tinted (polygons, dk_polygons_get_corner (polygons, corner, i).position))
      finish = dk_finish_new (DK_FINISH_COLOR, (double[]) { 1, 1, 1 }, 1);
  if (finish.kind < DK_FINISH_SKIN && is_tinted (polygons, indices.position))
    finish = polygons->tints.items[indices.position];
  return (DkSpaceVertex) { polygons->positions.items[indices.position], normal,
                           indices.place != DK_NO_INDEX ? polygons->places.items[indices.place]
                                                        : (DkPoint) { 0, 1 },
                           finish };
}

static bool
are_alike (const DkSpaceVertex *a, const DkSpaceVertex *b)
{
  return dk_vector_compare (a->normal, b->normal) == 0 && dk_point_equal (a->texture, b->texture)
         && memcmp (&a->finish, &b->finish, sizeof (DkFinish)) == 0;
}

static void
add_fan (const DkPolygons *polygons, Fan *fan, double least, DkTriangleMesh *mesh)
{
  int first = mesh->vertices.length;

  for (int i = 0; i < fan->count; i++)
    {
      int corner = fan->corners[i];
      DkSpaceVertex vertex = make_vertex (polygons, corner, find_normal (polygons, fan, i, least));
      int index = MAX (first, mesh->vertices.length - MOST_RECALLED);

      while (index < mesh->vertices.length && !are_alike (&mesh->vertices.items[index], &vertex))
        index++;
      if (index == mesh->vertices.length)
        dk_array_push (&mesh->vertices, vertex);
      mesh->triangles.items[corner / 3].corners[corner % 3] = index;
    }
}

static int
count_sharp_edges (const DkPolygons *polygons, const int *corners, int count, double least)
{
  DkVector normals[MOST_PROBED_FACES];
  int n_sharp = 0;

  for (int i = 0; i < count; i++)
    {
      if (polygons->faces.items[corners[i] / 3].group != DK_SMOOTH_BY_ANGLE
          || dk_polygons_get_corner (polygons, corners[i], 0).normal != DK_NO_INDEX)
        return 0;
      normals[i] = dk_vector_normalize (weigh_corner (polygons, corners[i]).normal);
    }
  for (int i = 0; i < count; i++)
    for (int k = 0; k < count; k++)
      n_sharp += dk_vector_dot (normals[i], normals[k]) < least
                 && dk_vector_compare (dk_polygons_get_position (polygons, corners[i], 1),
                                       dk_polygons_get_position (polygons, corners[k], 2))
                      == 0;
  return n_sharp;
}

/* The creases of a made thing run on, and meet.  A scan or a sculpture has sharp edges here and
 * there that lead nowhere, and would show as scratches. */
static bool
is_scan (const DkPolygons *polygons, const int *starts, const int *corners, double least)
{
  int n_points = 0;
  int n_on_creases = 0;
  int n_loose_ends = 0;

  for (int i = 0; i < polygons->positions.length; i += polygons->positions.length / MOST_PROBES + 1)
    {
      int count = starts[i + 1] - starts[i];
      int n_sharp = count <= MOST_PROBED_FACES
                      ? count_sharp_edges (polygons, corners + starts[i], count, least)
                      : 0;

      n_points += count > 0;
      n_on_creases += n_sharp > 0;

      /* On a border a crease ends for want of faces. */
      n_loose_ends += n_sharp == 1 && count >= 5;
    }
  return n_points >= FEWEST_SCAN_POINTS && n_loose_ends > RAGGED * n_on_creases;
}

bool
dk_polygons_smooth (const DkPolygons *polygons,
                    double crease_angle,
                    DkTriangleMesh *mesh,
                    GError **error)
{
  int n_corners = 3 * polygons->faces.length;
  g_autofree int *twins = dk_polygons_find_twins (polygons);
  g_autofree int *starts = g_try_new0 (int, (gsize) polygons->positions.length + 2);
  g_autofree int *corners = g_try_new0 (int, (gsize) n_corners + 1);
  g_autofree Fan *fan = g_new (Fan, 1);

  if (twins == NULL || starts == NULL || corners == NULL
      || !dk_array_resize (&mesh->triangles, polygons->faces.length))
    return dk_fail_memory (error);

  /* A counting sort of the corners by their points. */
  for (int i = 0; i < n_corners; i++)
    starts[twins[dk_polygons_get_corner (polygons, i, 0).position] + 2]++;
  for (int i = 0; i < polygons->positions.length; i++)
    starts[i + 2] += starts[i + 1];
  for (int i = 0; i < n_corners; i++)
    corners[starts[twins[dk_polygons_get_corner (polygons, i, 0).position] + 1]++] = i;

  mesh->is_scan = is_scan (polygons, starts, corners, dk_crease_get_least_cosine (crease_angle));
  mesh->crease_angle = dk_max (crease_angle, mesh->is_scan ? SCAN_CREASE_ANGLE : 0);

  double least = dk_crease_get_least_cosine (mesh->crease_angle);

  for (int i = 0; i < polygons->positions.length; i++)
    {
      fan->corners = corners + starts[i];
      fan->count = starts[i + 1] - starts[i];
      fan->n_neighbors = 0;
      add_fan (polygons, fan, least, mesh);
    }
  return !mesh->vertices.failed || dk_fail_memory (error);
}
