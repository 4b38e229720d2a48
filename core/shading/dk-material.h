/* The colour of each point of a surface. */
#pragma once

#include <deckle/dk-shading.h>

#include "shading/dk-shadow-map.h"

/* Gives @projected its shader.  It has a vertex for each of @viewed, which is in view space. */
bool dk_material_attach (DkMesh *projected,
                         const DkTriangleMesh *viewed,
                         const DkModel *model,
                         const DkCamera *camera,
                         const DkShading *shading,
                         GError **error);

/* Makes @projected show @ground's shadow, which it takes.  @opacity runs from 0 to 1. */
void dk_material_attach_ground (DkMesh *projected, DkGround *ground, DkColor color, double opacity);
