/* Models, and the triangles that they are cut into. */
#pragma once

#include "model/tessellate/dk-tessellate.h"
#include "support/variation.h"

DkModel *build_model (DkModelKind kind);
DkModel *parse_model (const char *text);

DkSurfaceSettings surface_settings (const char *words);

/* As for a picture of 200 x 200. */
DkTriangleMesh cut_model (const DkModel *model, const char *words);

/* Every edge belongs to just two triangles. */
void assert_watertight (const DkTriangleMesh *mesh);
