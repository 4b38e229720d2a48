/* Which sides of a mesh's triangles are in the same place.
 * Corner c is corner c % 3 of triangle c / 3, and side c runs from it to the next. */
#pragma once

#include "model/dk-triangle-mesh.h"

typedef struct
{
  guint64 key; /* the same for those that are welded */
  int corner;
} DkWeld;

/* One for each side, sorted by key.  Starts zeroed. */
typedef struct
{
  DkWeld *sides;
  int count;
} DkWelds;

bool dk_welds_find (DkWelds *welds, const DkTriangleMesh *mesh, GError **error);
void dk_welds_clear (DkWelds *welds);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkWelds, dk_welds_clear)

/* How many sides, from @first on, share its key. */
int dk_welds_count_run (const DkWelds *welds, int first);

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
