/* How a surface is coloured. */
#pragma once

#include <deckle/dk-surface.h>

#include "scene/dk-mesh.h"

/* A vertex's attributes are its normal, in view space, and its height, from -1 to 1. */
void dk_material_attach (DkMesh *mesh, const DkSurfaceSettings *settings);
