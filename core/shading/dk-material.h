/* The colour of each point of a surface. */
#pragma once

#include "shading/dk-subject.h"

/* The material that the body is drawn in, which only lit and labelled shading leave to choice. */
DkMaterial dk_shading_get_body_material (const DkShading *shading);

/* Gives @projected its shader.  It has its triangles, and is to have a vertex for each of the
 * @subject's. */
bool dk_material_attach (DkMesh *projected, const DkSubject *subject, GError **error);
