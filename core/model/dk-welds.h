/* Which sides of a mesh's triangles are in the same place.
 * Corner c is corner c % 3 of triangle c / 3, and side c runs from it to the next. */
#pragma once

#include "model/dk-triangle-mesh.h"

/* The sides that are one edge form a ring, in rising order.  Starts zeroed. */
typedef struct
{
  int *next; /* for each side; that of a border is itself */
  int count;
} DkWelds;

bool dk_welds_find (DkWelds *welds, const DkTriangleMesh *mesh, GError **error);
void dk_welds_clear (DkWelds *welds);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkWelds, dk_welds_clear)

/* Each edge has one last side, whose next is its first. */
static inline bool
dk_welds_is_last (const DkWelds *welds, int side)
{
  return welds->next[side] <= side;
}

/* For an edge between just two faces, and only from its last side: the other side.  Otherwise -1.
 */
static inline int
dk_welds_get_twin (const DkWelds *welds, int side)
{
  int first = welds->next[side];

  return first < side && welds->next[first] == side ? first : -1;
}

/* The vertex at the corner that is @turn on from @corner. */
static inline int
dk_triangle_mesh_get_index (const DkTriangleMesh *mesh, int corner, int turn)
{
  return mesh->triangles.items[corner / 3].corners[(corner + turn) % 3];
}

static inline const DkSpaceVertex *
dk_triangle_mesh_get_vertex (const DkTriangleMesh *mesh, int corner, int turn)
{
  return &mesh->vertices.items[dk_triangle_mesh_get_index (mesh, corner, turn)];
}

/* Whether two welded sides have the very same vertices, and so lie within one smooth stretch. */
static inline bool
dk_triangle_mesh_shares_vertices (const DkTriangleMesh *mesh, int side, int twin)
{
  return dk_triangle_mesh_get_index (mesh, side, 0) == dk_triangle_mesh_get_index (mesh, twin, 1)
         && dk_triangle_mesh_get_index (mesh, side, 1)
              == dk_triangle_mesh_get_index (mesh, twin, 0);
}
