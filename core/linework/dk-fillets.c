/* A patch's normals give its curvature.  A file's say little, but a made thing is cut into faces as
 * finely as it bends, so a fillet shows as a narrow face beside a wide one. */
#include "linework/dk-fillets.h"

#include "base/dk-failure.h"
#include "base/dk-sets.h"

/* In radii of the model. */
#define LARGEST_RADIUS 0.06
#define LEAST_RADIUS 0.002 /* a tighter one is a sliver that a cut has left */
#define NARROWEST_FACE 0.03

/* How many times as curved as its neighbour a fillet is, or as narrow. */
#define CONTRAST 8.0

/* The cosines of faces that are one plane, and of those that differ enough to start a fillet. */
#define COPLANAR 0.99999
#define BENT 0.99995

/* A triangle, as it is seen from one of its sides. */
typedef struct
{
  DkVector normal;
  double length; /* of that side */
  double altitude;
} Flap;

static Flap
get_flap (const DkTriangleMesh *mesh, int side)
{
  DkVector from = dk_triangle_mesh_get_vertex (mesh, side, 0)->position;
  DkVector base = dk_vector_subtract (dk_triangle_mesh_get_vertex (mesh, side, 1)->position, from);
  DkVector face =
    dk_vector_cross (base,
                     dk_vector_subtract (dk_triangle_mesh_get_vertex (mesh, side, 2)->position,
                                         from));
  double length = dk_vector_length (base);

  return (Flap) { dk_vector_normalize (face), length, dk_vector_length (face) / length };
}

/* At right angles to the side. */
static double
get_curvature (const DkTriangleMesh *mesh, int side)
{
  const DkSpaceVertex *from = dk_triangle_mesh_get_vertex (mesh, side, 0);
  const DkSpaceVertex *to = dk_triangle_mesh_get_vertex (mesh, side, 1);
  const DkSpaceVertex *apex = dk_triangle_mesh_get_vertex (mesh, side, 2);
  DkVector base = dk_vector_subtract (to->position, from->position);
  double foot = dk_vector_dot (base, dk_vector_subtract (apex->position, from->position))
                / dk_vector_dot (base, base);

  return dk_vector_distance (apex->normal,
                             dk_vector_normalize (dk_vector_mix (from->normal, to->normal, foot)))
         / get_flap (mesh, side).altitude;
}

static void
add_side (DkFeatures *features, const DkTriangleMesh *mesh, int side)
{
  dk_array_push (&features->pieces,
                 (DkPiece) { { dk_triangle_mesh_get_vertex (mesh, side, 0)->position,
                               dk_triangle_mesh_get_vertex (mesh, side, 1)->position } });
}

static void
add_seams (DkFeatures *features, const DkTriangleMesh *mesh, const DkWelds *welds)
{
  for (int side = 0; side < welds->count; side++)
    {
      int twin = dk_welds_get_twin (welds, side);

      if (twin < 0 || dk_triangle_mesh_shares_vertices (mesh, side, twin))
        continue;

      double own = get_curvature (mesh, side);
      double other = get_curvature (mesh, twin);

      if (dk_max (own, other) > dk_max (1 / LARGEST_RADIUS, CONTRAST * dk_min (own, other)))
        add_side (features, mesh, side);
    }
}

/* Triangles that lie in one plane and hang together. */
typedef struct
{
  double area;
  double perimeter;
} Plane;

static void
find_planes (const DkTriangleMesh *mesh, const DkWelds *welds, int *owners, Plane *planes)
{
  dk_sets_init (owners, mesh->triangles.length);
  for (int side = 0; side < welds->count; side++)
    {
      int twin = dk_welds_get_twin (welds, side);
      Flap own = get_flap (mesh, side);

      planes[side / 3].area += own.length * own.altitude / 6;
      planes[side / 3].perimeter += own.length;
      if (twin >= 0 && dk_vector_dot (own.normal, get_flap (mesh, twin).normal) > COPLANAR)
        {
          dk_sets_unite (owners, side / 3, twin / 3);
          planes[side / 3].perimeter -= 2 * own.length;
        }
    }
  for (int triangle = 0; triangle < mesh->triangles.length; triangle++)
    {
      owners[triangle] = dk_sets_find (owners, triangle);
      if (owners[triangle] == triangle)
        continue;
      planes[owners[triangle]].area += planes[triangle].area;
      planes[owners[triangle]].perimeter += planes[triangle].perimeter;
    }
}

/* How far a face reaches from an edge.  A wide plane may well start with a sliver. */
static double
get_depth (const Flap *flap, const Plane *plane)
{
  return dk_max (2 * plane->area / plane->perimeter, flap->altitude);
}

/* A fillet's first face turns by half of its step. */
static bool
starts_fillet (const Flap flaps[2], const double depths[2])
{
  double cosine = dk_vector_dot (flaps[0].normal, flaps[1].normal);
  double narrow = dk_min (depths[0], depths[1]);
  double radius = narrow / (2 * sqrt (1 - cosine * cosine));

  return cosine > 0 && cosine < BENT && radius > LEAST_RADIUS && radius < LARGEST_RADIUS
         && dk_max (depths[0], depths[1]) > dk_max (CONTRAST * narrow, NARROWEST_FACE);
}

static bool
add_tangent_edges (DkFeatures *features,
                   const DkTriangleMesh *mesh,
                   const DkWelds *welds,
                   GError **error)
{
  g_autofree int *owners = g_try_new0 (int, (gsize) mesh->triangles.length + 1);
  g_autofree Plane *planes = g_try_new0 (Plane, (gsize) mesh->triangles.length + 1);

  if (owners == NULL || planes == NULL)
    return dk_fail_memory (error);
  find_planes (mesh, welds, owners, planes);
  for (int side = 0; side < welds->count; side++)
    {
      int twin = dk_welds_get_twin (welds, side);

      if (twin < 0 || owners[side / 3] == owners[twin / 3])
        continue;

      Flap flaps[] = { get_flap (mesh, side), get_flap (mesh, twin) };
      double depths[] = { get_depth (&flaps[0], &planes[owners[side / 3]]),
                          get_depth (&flaps[1], &planes[owners[twin / 3]]) };

      if (starts_fillet (flaps, depths))
        add_side (features, mesh, side);
    }
  return true;
}

bool
dk_fillets_find (DkFeatures *features,
                 const DkTriangleMesh *mesh,
                 const DkWelds *welds,
                 GError **error)
{
  if (mesh->divisions[0] > 0)
    add_seams (features, mesh, welds);
  else if (mesh->is_faceted && !mesh->is_scan && !add_tangent_edges (features, mesh, welds, error))
    return false;
  return !features->pieces.failed || dk_fail_memory (error);
}
