/* How a surface is coloured. */
#pragma once

#include <deckle/dk-surface.h>

#include "scene/dk-mesh.h"

/* A vertex's attributes. */
enum
{
  DK_ATTRIBUTE_U,
  DK_ATTRIBUTE_V,
  DK_ATTRIBUTE_NORMAL, /* three, in view space */
};

void dk_material_attach (DkMesh *mesh, const DkSurfaceSettings *settings);
