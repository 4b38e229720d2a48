#include "model/dk-projection.h"

#include "base/dk-failure.h"

enum
{
  VERTICES_PER_RELEASE = 1 << 16,
};

void
dk_projection_view (const DkCamera *camera, DkTriangleMesh *mesh)
{
  DK_FOR_EACH (DkSpaceVertex, vertex, &mesh->vertices)
    {
      vertex->position = dk_camera_view (camera, vertex->position);
      vertex->normal = dk_camera_turn (camera, vertex->normal);
    }
}

static DkVertex
project_vertex (const DkCamera *camera, const DkSpaceVertex *vertex)
{
  double magnification = dk_camera_magnify (camera, vertex->position);
  DkVector normal = vertex->normal;

  return (DkVertex) { dk_camera_project (camera, vertex->position),
                      vertex->position.z * magnification,
                      vertex->texture,
                      { (float) normal.x, (float) normal.y, (float) normal.z,
                        (float) dk_camera_get_height (camera, vertex->position) },
                      (float) magnification };
}

/* Keeps what lies in front of the near plane.  New corners become vertices of @viewed. */
static void
add_triangle (const DkCamera *camera, DkTriangleMesh *viewed, const int *corners, DkMesh *projected)
{
  double clearances[3];
  int kept[4];
  int count = 0;

  for (int i = 0; i < 3; i++)
    clearances[i] = dk_camera_get_clearance (camera, viewed->vertices.items[corners[i]].position);

  for (int i = 0; i < 3; i++)
    {
      int inner = clearances[i] > 0 ? i : (i + 1) % 3;
      int outer = clearances[i] > 0 ? (i + 1) % 3 : i;

      if (clearances[i] > 0)
        kept[count++] = corners[i];
      if (clearances[inner] <= 0 || clearances[outer] > 0)
        continue;

      DkSpaceVertex from = viewed->vertices.items[corners[inner]];
      DkSpaceVertex to = viewed->vertices.items[corners[outer]];
      double t = clearances[inner] / (clearances[inner] - clearances[outer]);

      kept[count++] = viewed->vertices.length;
      dk_array_push (&viewed->vertices,
                     (DkSpaceVertex) { dk_vector_mix (from.position, to.position, t),
                                       dk_vector_mix (from.normal, to.normal, t),
                                       dk_point_mix (from.texture, to.texture, t), from.finish });
    }
  for (int i = 2; i < count; i++)
    dk_array_push (&projected->triangles, (DkTriangle) { { kept[0], kept[i - 1], kept[i] } });
}

DkMesh *
dk_projection_clip (const DkCamera *camera, DkTriangleMesh *viewed, GError **error)
{
  g_autoptr (DkMesh) projected = g_new0 (DkMesh, 1);

  for (int i = 0; i < viewed->triangles.length; i++)
    add_triangle (camera, viewed, viewed->triangles.items[i].corners, projected);
  if (!viewed->vertices.failed && !projected->triangles.failed)
    return g_steal_pointer (&projected);
  dk_fail_memory (error);
  return NULL;
}

bool
dk_projection_finish (const DkCamera *camera,
                      DkTriangleMesh *viewed,
                      bool keeps_viewed,
                      DkMesh *projected,
                      GError **error)
{
  if (!dk_array_resize (&projected->vertices, viewed->vertices.length))
    return dk_fail_memory (error);
  for (int i = projected->vertices.length - 1; i >= 0; i--)
    {
      projected->vertices.items[i] = project_vertex (camera, &viewed->vertices.items[i]);
      if (!keeps_viewed && i % VERTICES_PER_RELEASE == 0)
        dk_array_shrink (&viewed->vertices, i);
    }
  return true;
}

void
dk_projection_put_front_first (DkMesh *projected, bool drops_rest)
{
  DkTriangle *triangles = projected->triangles.items;
  int n_front = 0;

  for (int i = 0; i < projected->triangles.length; i++)
    {
      DkTriangle triangle = triangles[i];
      DkPoint a = projected->vertices.items[triangle.corners[0]].point;
      DkPoint b = projected->vertices.items[triangle.corners[1]].point;
      DkPoint c = projected->vertices.items[triangle.corners[2]].point;

      if (dk_point_cross (dk_point_subtract (b, a), dk_point_subtract (c, a)) < 0)
        {
          triangles[i] = triangles[n_front];
          triangles[n_front++] = triangle;
        }
    }
  if (drops_rest)
    projected->triangles.length = n_front;
}
