/* The silhouette of a smooth surface is where the interpolated normal turns from the eye (Hertzmann
 * and Zorin, 2000).  A file's normals can be far from its faces', and that line would then stray or
 * break, so a faceted mesh gets the edges between its front and back faces. */
#include "linework/dk-features.h"

#include "base/dk-failure.h"
#include "base/dk-sets.h"

/* In pixels. */
#define LEAST_LIFT 0.4

/* A face that is seen exactly edge on counts as turned away, whatever the rounding. */
#define EDGE_ON 1e-9

/* A faceted mesh is creased where its faces meet with a lower cosine, whatever its normals say. */
#define FOLDED 0.3

enum
{
  MOST_TWINS = 8, /* that are compared, of the many faces that may share one edge */
};

typedef struct
{
  DkFeatures *features;
  const DkCamera *camera;
  const DkTriangleMesh *mesh;
  double least_cosine; /* of faces that meet without a crease */
} Finder;

/* One of the faces along an edge.  All are given the first one's direction and front. */
typedef struct
{
  const DkSpaceVertex *ends[2];
  double sign; /* on its normals */
  int side;
} Wing;

static double
get_facing (const Finder *finder, DkVector position, DkVector normal)
{
  return dk_vector_dot (normal, dk_camera_get_eye (finder->camera, position)) - EDGE_ON;
}

/* How far the smooth surface stands over the middle of a chord, as in Phong tessellation. */
static double
get_bulge (const DkVector ends[2], const DkVector normals[2])
{
  return dk_vector_dot (dk_vector_subtract (ends[1], ends[0]),
                        dk_vector_subtract (normals[1], normals[0]))
         / 8;
}

/* Two chords lie four times as close to the curve as one. */
static void
add_halves (const Finder *finder, DkPiece piece)
{
  DkVector normal = dk_vector_normalize (dk_vector_add (piece.normals[0], piece.normals[1]));
  DkVector middle = dk_vector_advance (dk_vector_mix (piece.ends[0], piece.ends[1], 0.5), normal,
                                       get_bulge (piece.ends, piece.normals));

  for (int i = 0; i < 2; i++)
    dk_array_push (&finder->features->pieces, (DkPiece) { { piece.ends[i], middle },
                                                          { piece.normals[i], normal },
                                                          piece.lift });
}

static void
add_silhouette (const Finder *finder, const int indices[3])
{
  const DkSpaceVertex *corners[3];
  double facing[3];
  DkPiece piece = { .lift = LEAST_LIFT };
  int count = 0;

  for (int i = 0; i < 3; i++)
    {
      corners[i] = &finder->mesh->vertices.items[indices[i]];
      facing[i] = get_facing (finder, corners[i]->position, corners[i]->normal);
    }
  for (int i = 0; i < 3 && count < 2; i++)
    {
      int next = (i + 1) % 3;

      if ((facing[i] > 0) == (facing[next] > 0))
        continue;

      double t = facing[i] / (facing[i] - facing[next]);
      double bulge = get_bulge ((DkVector[]) { corners[i]->position, corners[next]->position },
                                (DkVector[]) { corners[i]->normal, corners[next]->normal });
      DkVector normal =
        dk_vector_normalize (dk_vector_mix (corners[i]->normal, corners[next]->normal, t));
      DkVector position = dk_vector_mix (corners[i]->position, corners[next]->position, t);

      piece.ends[count] = dk_vector_advance (position, normal, 4 * t * (1 - t) * bulge);
      piece.normals[count++] = normal;
      piece.lift +=
        fabs (bulge) * finder->camera->scale * dk_camera_magnify (finder->camera, position) / 2;
    }
  if (count == 2)
    add_halves (finder, piece);
}

static Wing
get_wing (const DkTriangleMesh *mesh, int side)
{
  return (Wing) { { dk_triangle_mesh_get_vertex (mesh, side, 0),
                    dk_triangle_mesh_get_vertex (mesh, side, 1) },
                  1,
                  side };
}

/* Faces that are wound alike run along their edge in opposite directions. */
static Wing
get_other_wing (const DkTriangleMesh *mesh, int side, DkVector start)
{
  Wing wing = get_wing (mesh, side);

  if (dk_vector_compare (wing.ends[0]->position, start) == 0)
    return (Wing) { { wing.ends[0], wing.ends[1] }, -1, side };
  return (Wing) { { wing.ends[1], wing.ends[0] }, 1, side };
}

static DkVector
get_face_normal (const DkTriangleMesh *mesh, const Wing *wing)
{
  DkVector origin = dk_triangle_mesh_get_vertex (mesh, wing->side, 0)->position;
  DkVector normal = dk_vector_cross (
    dk_vector_subtract (dk_triangle_mesh_get_vertex (mesh, wing->side, 1)->position, origin),
    dk_vector_subtract (dk_triangle_mesh_get_vertex (mesh, wing->side, 2)->position, origin));

  return dk_vector_scale (dk_vector_normalize (normal), wing->sign);
}

static DkVector
get_mean_normal (const Wing *wing)
{
  return dk_vector_scale (dk_vector_normalize (
                            dk_vector_add (wing->ends[0]->normal, wing->ends[1]->normal)),
                          wing->sign);
}

static bool
changes_material (const Wing *own, const Wing *other)
{
  return memcmp (&own->ends[0]->finish, &other->ends[0]->finish, sizeof (DkFinish)) != 0
         && memcmp (&own->ends[1]->finish, &other->ends[1]->finish, sizeof (DkFinish)) != 0;
}

/* A sliver that has flipped over within a smooth stretch is turned back, or it would be a speck. */
static void
get_face_normals (const Finder *finder, const Wing *own, const Wing *other, DkVector faces[2])
{
  DkVector smooth = get_mean_normal (own);

  faces[0] = get_face_normal (finder->mesh, own);
  faces[1] = get_face_normal (finder->mesh, other);
  for (int i = 0; i < 2; i++)
    if (dk_vector_dot (faces[i], smooth) < -FOLDED && dk_vector_dot (faces[!i], smooth) > FOLDED)
      faces[i] = dk_vector_scale (faces[i], -1);
}

static bool
is_silhouette (const Finder *finder, DkVector position, const DkVector faces[2])
{
  return (get_facing (finder, position, faces[0]) > 0)
         != (get_facing (finder, position, faces[1]) > 0);
}

/* A file may have each face twice, once for each of its sides. */
static bool
is_double (const DkTriangleMesh *mesh, const Wing *own, const Wing *other)
{
  return dk_vector_compare (dk_triangle_mesh_get_vertex (mesh, own->side, 2)->position,
                            dk_triangle_mesh_get_vertex (mesh, other->side, 2)->position)
         == 0;
}

/* For two of the many faces on one edge. */
static bool
is_branch (const Finder *finder, const Wing *own, const Wing *other)
{
  const DkTriangleMesh *mesh = finder->mesh;
  DkVector faces[] = { get_face_normal (mesh, own), get_face_normal (mesh, other) };

  return !is_double (mesh, own, other)
         && (fabs (dk_vector_dot (faces[0], faces[1])) < finder->least_cosine
             || is_silhouette (finder, own->ends[0]->position, faces));
}

/* A face with no area has no normal, and makes no line. */
static bool
is_drawn_whole (const Finder *finder, const Wing *own, const Wing *other)
{
  DkVector normals[] = { get_mean_normal (own), get_mean_normal (other) };
  double cosine = dk_vector_dot (normals[0], normals[1]);

  if (changes_material (own, other))
    return true;
  if (dk_vector_length (normals[0]) == 0 || dk_vector_length (normals[1]) == 0)
    return false;

  /* A file's normals may also be right where its winding is not. */
  if ((own->sign == other->sign ? cosine : fabs (cosine)) < finder->least_cosine)
    return true;
  if (!finder->mesh->is_faceted)
    return false;

  DkVector faces[2];

  get_face_normals (finder, own, other, faces);
  return dk_vector_dot (faces[0], faces[1]) < dk_min (FOLDED, finder->least_cosine)
         || is_silhouette (finder, own->ends[0]->position, faces);
}

/* Where the normals of two faces differ a little, their silhouettes reach the edge at different
 * places.  This is the stretch between, on which only one of them faces the eye. */
static void
add_kink (const Finder *finder, const Wing wings[2])
{
  double facing[2][2];
  double cuts[] = { 0, 0, 0, 1 };

  for (int i = 0; i < 2; i++)
    {
      for (int end = 0; end < 2; end++)
        facing[i][end] = get_facing (finder, wings[i].ends[end]->position,
                                     dk_vector_scale (wings[i].ends[end]->normal, wings[i].sign));
      cuts[1 + i] = dk_clamp (facing[i][0] / (facing[i][0] - facing[i][1]), 0, 1);
    }
  dk_sort_numbers (cuts + 1, 2);
  for (int i = 0; i < 3; i++)
    {
      double t = (cuts[i] + cuts[i + 1]) / 2;
      bool differ = (facing[0][0] + t * (facing[0][1] - facing[0][0]) > 0)
                    != (facing[1][0] + t * (facing[1][1] - facing[1][0]) > 0);

      if (!differ || cuts[i + 1] - cuts[i] < 1e-6)
        continue;

      DkVector from = wings[0].ends[0]->position;
      DkVector to = wings[0].ends[1]->position;
      DkVector normal = dk_vector_normalize (
        dk_vector_add (get_mean_normal (&wings[0]), get_mean_normal (&wings[1])));

      dk_array_push (&finder->features->pieces,
                     (DkPiece) {
                       { dk_vector_mix (from, to, cuts[i]), dk_vector_mix (from, to, cuts[i + 1]) },
                       { normal, normal },
                       LEAST_LIFT });
    }
}

/* For the edge whose last side is @last. */
static void
add_edge (const Finder *finder, const DkWelds *welds, int last)
{
  Wing own = get_wing (finder->mesh, last);
  Wing wings[] = { own, own };
  bool has_two = dk_welds_get_twin (welds, last) >= 0;
  bool is_border = true;
  bool is_drawn = false;

  for (int i = 0, side = welds->next[last]; i < MOST_TWINS && side != last && !is_drawn;
       i++, side = welds->next[side])
    {
      wings[1] = get_other_wing (finder->mesh, side, own.ends[0]->position);
      is_drawn = (has_two ? is_drawn_whole : is_branch) (finder, &wings[0], &wings[1]);
      is_border &= is_double (finder->mesh, &wings[0], &wings[1]);
    }
  if (is_drawn || is_border)
    dk_array_push (&finder->features->pieces,
                   (DkPiece) { { wings[0].ends[0]->position, wings[0].ends[1]->position } });
  else if (!finder->mesh->is_faceted && has_two
           && dk_vector_dot (get_mean_normal (&wings[0]), get_mean_normal (&wings[1])) > 0)
    add_kink (finder, wings);
}

static void
add_edges (const Finder *finder, const DkWelds *welds)
{
  const DkTriangleMesh *mesh = finder->mesh;

  for (int side = 0; side < welds->count; side++)
    {
      int twin = dk_welds_get_twin (welds, side);

      if (twin >= 0 && !mesh->is_faceted && dk_triangle_mesh_shares_vertices (mesh, side, twin))
        continue;
      if (dk_welds_is_last (welds, side))
        add_edge (finder, welds, side);
      dk_sets_unite (finder->features->parts, dk_triangle_mesh_get_index (mesh, side, 0),
                     dk_triangle_mesh_get_index (mesh, welds->next[side], 0));
    }
}

bool
dk_features_find (DkFeatures *features, const DkSight *sight, const DkWelds *welds, GError **error)
{
  const DkTriangleMesh *mesh = sight->mesh;
  Finder finder = { features, sight->camera, mesh,
                    dk_crease_get_least_cosine (mesh->crease_angle) };

  features->parts = g_try_new0 (int, (gsize) mesh->vertices.length + 1);
  if (features->parts == NULL)
    return dk_fail_memory (error);

  dk_sets_init (features->parts, mesh->vertices.length);
  for (int triangle = 0; triangle < mesh->triangles.length; triangle++)
    {
      const int *corners = mesh->triangles.items[triangle].corners;

      dk_sets_unite (features->parts, corners[0], corners[1]);
      dk_sets_unite (features->parts, corners[0], corners[2]);
      if (!mesh->is_faceted)
        add_silhouette (&finder, corners);
    }
  add_edges (&finder, welds);
  for (int i = 0; i < mesh->vertices.length; i++)
    features->parts[i] = dk_sets_find (features->parts, i);
  return !features->pieces.failed || dk_fail_memory (error);
}

void
dk_features_clear (DkFeatures *features)
{
  dk_array_clear (&features->pieces);
  g_free (features->parts);
}
