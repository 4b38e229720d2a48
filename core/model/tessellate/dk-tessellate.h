/* Cuts a model into flat triangles. */
#pragma once

#include "model/dk-camera.h"

/* Divisions that @tessellation leaves open are chosen to stray by at most @tolerance. */
bool dk_tessellate_patches (DkTriangleMesh *mesh,
                            const DkModel *model,
                            const DkTessellation *tessellation,
                            double tolerance,
                            GCancellable *cancellable,
                            GError **error);
bool dk_tessellate_polygons (DkTriangleMesh *mesh,
                             const DkModel *model,
                             const DkTessellation *tessellation,
                             double tolerance,
                             GCancellable *cancellable,
                             GError **error);

/* Whichever the model needs, as finely as @camera shows. */
bool dk_tessellate_model (DkTriangleMesh *mesh,
                          const DkModel *model,
                          const DkTessellation *tessellation,
                          const DkCamera *camera,
                          GCancellable *cancellable,
                          GError **error);
