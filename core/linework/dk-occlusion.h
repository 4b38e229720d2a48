/* Whether a mesh hides a point, through a grid of its triangles on the screen. */
#pragma once

#include "scene/dk-mesh.h"

/* Starts zeroed, and then hides nothing. */
typedef struct
{
  const DkMesh *mesh;
  DkBox box;
  int side;
  DK_ARRAY (int) starts;
  DK_ARRAY (int) members;
} DkOcclusion;

/* Only points within @box will be asked about. */
bool dk_occlusion_build (DkOcclusion *occlusion, const DkMesh *mesh, DkBox box, GError **error);
void dk_occlusion_clear (DkOcclusion *occlusion);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkOcclusion, dk_occlusion_clear)

bool dk_occlusion_hides (const DkOcclusion *occlusion, DkPoint point, double nearness);
