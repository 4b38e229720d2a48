#include "model/tessellate/dk-tessellate.h"

#include "base/dk-failure.h"

/* In pixels.  The bound that it is held to is about twice too cautious. */
#define SCREEN_ERROR 0.3

bool
dk_tessellate_model (DkTriangleMesh *mesh,
                     const DkModel *model,
                     const DkTessellation *tessellation,
                     const DkCamera *camera,
                     GCancellable *cancellable,
                     GError **error)
{
  double tolerance = SCREEN_ERROR * camera->unit / camera->scale;

  if (dk_model_is_solid (model))
    {
      mesh->crease_angle = tessellation->crease_angle;
      dk_triangle_mesh_append (mesh, &model->solid);
      return !(mesh->vertices.failed || mesh->triangles.failed) || dk_fail_memory (error);
    }
  return (model->patches.length > 0
            ? dk_tessellate_patches
            : dk_tessellate_polygons) (mesh, model, tessellation, tolerance, cancellable, error);
}
