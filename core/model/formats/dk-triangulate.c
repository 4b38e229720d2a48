#include "model/formats/dk-triangulate.h"

static double
get_turn (DkVector a, DkVector b, DkVector c, DkVector normal)
{
  return dk_vector_dot (dk_vector_cross (dk_vector_subtract (b, a), dk_vector_subtract (c, a)),
                        normal);
}

static bool
is_ear (const DkSpaceVertex *vertices, const int *ring, int count, int tip, DkVector normal)
{
  DkVector a = vertices[ring[tip - 1]].position;
  DkVector b = vertices[ring[tip]].position;
  DkVector c = vertices[ring[(tip + 1) % count]].position;

  for (int i = 2; i < count - 1; i++)
    {
      DkVector other = vertices[ring[(tip + i) % count]].position;

      if (get_turn (a, b, other, normal) > 0 && get_turn (b, c, other, normal) > 0
          && get_turn (c, a, other, normal) >= 0)
        return false;
    }
  return get_turn (a, b, c, normal) > 0;
}

/* Clips ears, which makes a fan of a convex polygon.  The search goes on from
 * the last ear, and gives up after one round, so the work is at most a square. */
void
dk_triangulate (DkTriangleMesh *mesh, int first, int count)
{
  const DkSpaceVertex *vertices = mesh->vertices.items;
  DkVector normal = { 0, 0, 0 };
  int ring[DK_MAX_FACE_CORNERS] = { 0 };
  int patience = 4 * count;

  for (int i = 0; i < count; i++)
    {
      ring[i] = first + i;
      normal = dk_vector_add (
        normal, dk_vector_cross (dk_vector_subtract (vertices[first + i].position,
                                                     vertices[first].position),
                                 dk_vector_subtract (vertices[first + (i + 1) % count].position,
                                                     vertices[first].position)));
    }

  for (int tip = 1; count >= 3; tip = tip >= count ? 1 : tip)
    {
      if (count > 3 && patience > 0 && !is_ear (vertices, ring, count, tip, normal))
        {
          patience--;
          tip++;
          continue;
        }
      dk_triangle_mesh_add_triangle (mesh, ring[tip - 1], ring[tip], ring[(tip + 1) % count]);
      memmove (ring + tip, ring + tip + 1, (gsize) (--count - tip) * sizeof (int));
    }
}
