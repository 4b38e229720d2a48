#include "model/tessellate/dk-tessellate.h"

#include "model/dk-camera.h"
#include "options/dk-options-private.h"

/* In pixels.  The bound that it is held to is about twice too cautious. */
#define SCREEN_ERROR 0.3

bool
dk_tessellate_model (DkTriangleMesh *mesh,
                     const DkModel *model,
                     const DkSurfaceSettings *settings,
                     DkBox frame,
                     GCancellable *cancellable,
                     GError **error)
{
  if (!dk_options_check (dk_surface_get_options (), settings, error))
    return false;

  DkCamera camera = dk_camera_new (model, settings, frame);
  double tolerance = SCREEN_ERROR * camera.unit / camera.scale;

  return (model->patches.length > 0
            ? dk_tessellate_patches
            : dk_tessellate_polygons) (mesh, model, settings, tolerance, cancellable, error);
}
