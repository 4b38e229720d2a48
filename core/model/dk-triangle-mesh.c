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
dk_triangle_mesh_append (DkTriangleMesh *mesh, const DkTriangleMesh *other)
{
  int first = mesh->vertices.length;

  if (other->vertices.length == 0
      || !dk_array_resize (&mesh->vertices, (gint64) first + other->vertices.length)
      || !dk_array_reserve (&mesh->triangles,
                            (gint64) mesh->triangles.length + other->triangles.length))
    return;
  memcpy (mesh->vertices.items + first, other->vertices.items,
          (gsize) other->vertices.length * sizeof (DkSpaceVertex));
  for (int i = 0; i < other->triangles.length; i++)
    {
      const int *corners = other->triangles.items[i].corners;

      mesh->triangles.items[mesh->triangles.length++] =
        (DkTriangle) { { first + corners[0], first + corners[1], first + corners[2] } };
    }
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
