/* Cuts a model into flat triangles. */
#pragma once

#include "model/dk-model.h"

/* Divisions that @settings leaves open are chosen to stray by at most @tolerance. */
bool dk_tessellate_patches (DkTriangleMesh *mesh,
                            const DkModel *model,
                            const DkSurfaceSettings *settings,
                            double tolerance,
                            GCancellable *cancellable,
                            GError **error);
bool dk_tessellate_polygons (DkTriangleMesh *mesh,
                             const DkModel *model,
                             const DkSurfaceSettings *settings,
                             double tolerance,
                             GCancellable *cancellable,
                             GError **error);

/* Whichever the model needs, as finely as @frame shows. */
bool dk_tessellate_model (DkTriangleMesh *mesh,
                          const DkModel *model,
                          const DkSurfaceSettings *settings,
                          DkBox frame,
                          GCancellable *cancellable,
                          GError **error);
