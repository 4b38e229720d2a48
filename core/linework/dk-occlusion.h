/* Whether a mesh hides a point, through a grid of its triangles on the screen. */
#pragma once

#include "scene/dk-mesh.h"

/* Starts zeroed. */
typedef struct
{
  const DkMesh *mesh;
  DkBox box;
  int side;               /* in cells */
  DK_ARRAY (int) starts;  /* for each cell, row by row, and one more */
  DK_ARRAY (int) members; /* the triangles of each cell in turn */
} DkOcclusion;

/* Only points within @box, or a few pixels from it, will be asked about. */
bool dk_occlusion_build (DkOcclusion *occlusion, const DkMesh *mesh, DkBox box, GError **error);
void dk_occlusion_clear (DkOcclusion *occlusion);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkOcclusion, dk_occlusion_clear)

/* The index of the cell that holds @point, or -1. */
int dk_occlusion_find_cell (const DkOcclusion *occlusion, DkPoint point);

bool dk_occlusion_hides (const DkOcclusion *occlusion, DkPoint point, double nearness);

/* Whether any triangle lies at @point. */
bool dk_occlusion_covers (const DkOcclusion *occlusion, DkPoint point);
