/* A model cut into flat triangles, still in its own space. */
#pragma once

#include <deckle/dk-surface.h>

#include "scene/dk-mesh.h"
#include "surface/dk-patch.h"

typedef struct
{
  DkVector position;
  DkVector normal; /* on the front */
  DkPoint texture;
} DkSpaceVertex;

/* Triangles run anticlockwise, seen from the front.  Where two parts meet,
 * their positions have the same bits.  Starts zeroed. */
typedef struct
{
  DK_ARRAY (DkSpaceVertex) vertices;
  DK_ARRAY (DkTriangle) triangles;
  DkLinks wires;
} DkTriangleMesh;

void dk_triangle_mesh_clear (DkTriangleMesh *mesh);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTriangleMesh, dk_triangle_mesh_clear)

/* Unless two of its corners are in one place. */
void dk_triangle_mesh_add_triangle (DkTriangleMesh *mesh, int a, int b, int c);
bool dk_triangle_mesh_check_size (gint64 n_triangles, GError **error);
