/* A warp cut into one grid of triangles, fine enough to look curved. */
#pragma once

#include "scene/dk-mesh.h"
#include "warp/dk-envelope.h"

/* Starts zeroed. */
typedef struct
{
  DkEnvelope envelope;
  DkRect bounds;               /* of the picture */
  DkRect extent;               /* of the result */
  DK_ARRAY (double) places[2]; /* of the grid's columns and rows, from 0 to 1 */
} DkWarpGrid;

bool dk_warp_grid_init (DkWarpGrid *grid,
                        const DkWarpSettings *settings,
                        DkRect bounds,
                        GError **error);
void dk_warp_grid_clear (DkWarpGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkWarpGrid, dk_warp_grid_clear)

/* A mesh with no shader yet, whose triangles go cell by cell and row by row.  The picture
 * covers @texels of its texture.  Attribute 0 is how much a vertex is darkened. */
DkMesh *dk_warp_grid_to_mesh (const DkWarpGrid *grid, DkBox texels);

/* The colour of @picture at a @point of that mesh. */
DkRgba dk_warp_grid_shade (const void *picture, const DkSurfacePoint *point);
