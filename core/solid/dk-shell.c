#include "solid/dk-shell.h"

#include "base/dk-failure.h"
#include "solid/dk-balloon.h"

/* Normals that agree this well share a vertex. */
#define SAME_NORMAL 0.9998

typedef struct
{
  DkTriangleMesh *mesh;
  const DkRim *rim;
  const DkShellPlan *plan;
  DkFace face;
  DkVector *balloon; /* NULL for a bevel */
  int segment;       /* of the rim, that was found last */

  int *latest;            /* for each point, its latest vertex plus 1 */
  DK_ARRAY (int) earlier; /* for each vertex, the one before it at the same point, plus 1 */
} Builder;

static void
builder_clear (Builder *builder)
{
  dk_face_clear (&builder->face);
  g_free (builder->balloon);
  g_free (builder->latest);
  dk_array_clear (&builder->earlier);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Builder, builder_clear)

/* From 1 on the border to 0 where the bevel ends. */
static double
get_slant (const Builder *builder, int point)
{
  double bevel = builder->plan->face.bevel;

  return bevel > 0 ? 1 - dk_min (builder->face.points.items[point].depth / bevel, 1) : 0;
}

static double
get_height (const Builder *builder, int point)
{
  double slant = get_slant (builder, point);

  if (builder->balloon != NULL)
    return sqrt (dk_max (builder->balloon[point].z, 0));
  return builder->plan->rise
         * (builder->plan->face.profile == DK_PROFILE_CHISEL ? 1 - slant
                                                             : sqrt (1 - slant * slant));
}

static DkSpaceVertex
make_vertex (const Builder *builder, int point, DkVector normal)
{
  DkPoint place = builder->face.points.items[point].point;
  DkBox picture = builder->plan->picture;

  return (DkSpaceVertex) { { place.x, -place.y, builder->plan->wall + get_height (builder, point) },
                           dk_vector_normalize ((DkVector) { normal.x, -normal.y, normal.z }),
                           { (place.x - picture.left) / (picture.right - picture.left),
                             (place.y - picture.top) / (picture.bottom - picture.top) } };
}

/* Returns the index of @vertex, or of its like at the same @point. */
static int
add_vertex (Builder *builder, int point, DkSpaceVertex vertex)
{
  DkTriangleMesh *mesh = builder->mesh;

  for (int i = builder->latest[point] - 1; i >= 0; i = builder->earlier.items[i] - 1)
    if (mesh->vertices.items[i].finish.kind == vertex.finish.kind
        && dk_vector_dot (mesh->vertices.items[i].normal, vertex.normal) > SAME_NORMAL)
      return i;
  dk_array_push (&mesh->vertices, vertex);
  dk_array_push (&builder->earlier, builder->latest[point]);
  mesh->vertices.failed |= builder->earlier.failed;
  if (!mesh->vertices.failed)
    builder->latest[point] = mesh->vertices.length;
  return mesh->vertices.length - 1;
}

static DkPoint
get_point (const Builder *builder, int point)
{
  return builder->face.points.items[point].point;
}

static bool
is_flat (const Builder *builder, const int corners[3])
{
  const DkFacePlan *plan = &builder->plan->face;
  double least = plan->bevel - dk_min (3 * plan->tolerance, plan->bevel / 2);

  for (int i = 0; i < 3; i++)
    if (builder->face.points.items[corners[i]].depth < least)
      return false;
  return builder->balloon == NULL;
}

static bool
touches_border (const Builder *builder, const int corners[3])
{
  const DkFacePoint *points = builder->face.points.items;

  return points[corners[0]].depth == 0 || points[corners[1]].depth == 0
         || points[corners[2]].depth == 0;
}

/* In the canvas's directions, and of any length.  The triangle's @middle tells the sides of a
 * crease apart. */
static DkVector
find_normal (const Builder *builder, int point, DkPoint middle)
{
  const DkShellPlan *plan = builder->plan;
  double slant = get_slant (builder, point);

  if (builder->balloon != NULL && builder->face.points.items[point].depth > 0)
    return (DkVector) { -builder->balloon[point].x, -builder->balloon[point].y,
                        2 * get_height (builder, point) + 1e-9 };

  DkPoint inward =
    dk_rim_find_inward (builder->rim, builder->segment, get_point (builder, point), middle);

  if (builder->balloon != NULL)
    return (DkVector) { -inward.x, -inward.y, 0 };
  if (plan->face.profile == DK_PROFILE_CHISEL)
    return (DkVector) { -inward.x * plan->rise, -inward.y * plan->rise, plan->face.bevel };
  return (DkVector) { -inward.x * slant * plan->rise, -inward.y * slant * plan->rise,
                      sqrt (1 - slant * slant) * plan->face.bevel + 1e-9 };
}

static void
add_front (Builder *builder, const int corners[3])
{
  DkPoint middle = dk_point_mix (dk_point_mix (get_point (builder, corners[0]),
                                               get_point (builder, corners[1]), 0.5),
                                 get_point (builder, corners[2]), 1.0 / 3);
  bool flat = is_flat (builder, corners);
  DkTriangle triangle;

  if (!flat && (builder->balloon == NULL || touches_border (builder, corners)))
    builder->segment = dk_segments_find (&builder->rim->segments, middle, builder->segment).segment;

  /* Negating y turns the triangle over. */
  for (int i = 0; i < 3; i++)
    triangle.corners[2 - i] =
      add_vertex (builder, corners[i],
                  make_vertex (builder, corners[i],
                               flat ? (DkVector) { 0, 0, 1 }
                                    : find_normal (builder, corners[i], middle)));
  dk_array_push (&builder->mesh->triangles, triangle);
}

/* The front edge of a wall, from the end of the face's outer edge to its start. */
static DkLink
add_wall_top (Builder *builder, int side)
{
  const int *corners = builder->face.triangles.items[side / 3].corners;
  int ends[] = { corners[(side + 1) % 3], corners[side % 3] };
  DkPoint middle = dk_point_mix (get_point (builder, ends[0]), get_point (builder, ends[1]), 0.5);
  DkPoint along = dk_point_subtract (get_point (builder, ends[0]), get_point (builder, ends[1]));

  middle = dk_point_advance (middle, dk_point_normalize (dk_point_left (along)), -0.002);
  builder->segment = dk_segments_find (&builder->rim->segments, middle, builder->segment).segment;
  for (int i = 0; i < 2; i++)
    {
      DkPoint inward =
        dk_rim_find_inward (builder->rim, builder->segment, get_point (builder, ends[i]), middle);
      DkSpaceVertex vertex = make_vertex (builder, ends[i], (DkVector) { -inward.x, -inward.y, 0 });

      /* A wall of no height is only a seam. */
      vertex.finish.kind = builder->plan->wall > 0.05 ? DK_FINISH_SIDE : DK_FINISH_PLAIN;
      ends[i] = add_vertex (builder, ends[i], vertex);
    }
  return (DkLink) { ends[0], ends[1] };
}

/* Each vertex gets its mirror image, as many places on as there are vertices. */
static bool
add_back (DkTriangleMesh *mesh, const DkLink *walls, int n_walls)
{
  int n_vertices = mesh->vertices.length;
  int n_triangles = mesh->triangles.length;

  if (!dk_array_resize (&mesh->vertices, 2 * (gint64) n_vertices))
    return false;
  for (int i = 0; i < n_vertices; i++)
    {
      DkSpaceVertex *back = &mesh->vertices.items[n_vertices + i];

      *back = mesh->vertices.items[i];
      back->position.z = -back->position.z;
      back->normal.z = -back->normal.z;
    }
  for (const DkLink *wall = walls; wall < walls + n_walls; wall++)
    {
      dk_array_push (&mesh->triangles,
                     (DkTriangle) { { wall->to, wall->from, wall->from + n_vertices } });
      dk_array_push (&mesh->triangles,
                     (DkTriangle) { { wall->to, wall->from + n_vertices, wall->to + n_vertices } });
    }
  for (int i = 0; i < n_triangles; i++)
    {
      DkTriangle front = mesh->triangles.items[i];

      dk_array_push (&mesh->triangles,
                     (DkTriangle) { { front.corners[2] + n_vertices, front.corners[1] + n_vertices,
                                      front.corners[0] + n_vertices } });
    }
  return !mesh->triangles.failed;
}

bool
dk_shell_build (DkTriangleMesh *mesh, const DkRim *rim, const DkShellPlan *plan, GError **error)
{
  g_auto (Builder) builder = { mesh, rim, plan };
  const DkFace *face = &builder.face;
  bool is_balloon = plan->face.profile == DK_PROFILE_INFLATE;

  if (!dk_face_init (&builder.face, rim, &plan->face, error))
    return false;

  g_autofree DkLink *walls = g_try_new0 (DkLink, (gsize) face->border.length + 1);

  builder.latest = g_try_new0 (int, (gsize) face->points.length);
  builder.balloon = is_balloon ? dk_balloon_inflate (face, plan->face.cancellable) : NULL;
  if (walls == NULL || builder.latest == NULL || (is_balloon && builder.balloon == NULL))
    return dk_fail_memory (error);
  if (g_cancellable_set_error_if_cancelled (plan->face.cancellable, error))
    return false;
  for (int i = 0; i < face->triangles.length; i++)
    add_front (&builder, face->triangles.items[i].corners);
  for (int i = 0; i < face->border.length; i++)
    walls[i] = add_wall_top (&builder, face->border.items[i]);
  return (!mesh->vertices.failed && !mesh->triangles.failed
          && add_back (mesh, walls, face->border.length))
         || dk_fail_memory (error);
}
