#include "model/dk-triangle-mesh.h"

#include "base/dk-failure.h"

void
dk_triangle_mesh_clear (DkTriangleMesh *mesh)
{
  dk_array_clear (&mesh->vertices);
  dk_array_clear (&mesh->triangles);
  dk_array_clear (&mesh->wires);
}

void
dk_triangle_mesh_add_triangle (DkTriangleMesh *mesh, int a, int b, int c)
{
  const DkSpaceVertex *vertices = mesh->vertices.items;

  if (!mesh->vertices.failed && dk_vector_compare (vertices[a].position, vertices[b].position) != 0
      && dk_vector_compare (vertices[b].position, vertices[c].position) != 0
      && dk_vector_compare (vertices[c].position, vertices[a].position) != 0)
    dk_array_push (&mesh->triangles, (DkTriangle) { { a, b, c } });
}

bool
dk_triangle_mesh_check_size (gint64 n_triangles, GError **error)
{
  return n_triangles <= DK_MAX_TRIANGLES
         || dk_fail (error, DK_ERROR_LIMIT,
                     _ ("The surface would have more than %d triangles. Use fewer divisions."),
                     DK_MAX_TRIANGLES);
}
