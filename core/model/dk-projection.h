/* From a model's triangles to the picture's: view, clip, and project. */
#pragma once

#include "model/dk-camera.h"

/* Moves @mesh into view space. */
void dk_projection_view (const DkCamera *camera, DkTriangleMesh *mesh);

/* The triangles that lie in front of the near plane, in a mesh that has no vertices yet.  New
 * corners become vertices of @viewed. */
DkMesh *dk_projection_clip (const DkCamera *camera, DkTriangleMesh *viewed, GError **error);

/* Gives @projected a vertex for each of @viewed.  Unless @keeps_viewed, one mesh's vertices are
 * freed as the other's are made. */
bool dk_projection_finish (const DkCamera *camera,
                           DkTriangleMesh *viewed,
                           bool keeps_viewed,
                           DkMesh *projected,
                           GError **error);

/* Triangles that face the eye hide most of the rest, which then cost little.  In a closed mesh they
 * hide them all. */
void dk_projection_put_front_first (DkMesh *projected, bool drops_rest);
