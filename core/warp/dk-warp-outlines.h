/* A warp of a picture that is known as outlines, which stays sharp however far it is stretched. */
#pragma once

#include "scene/dk-mesh.h"
#include "warp/dk-warp-grid.h"

/* Whether outlines would do better than the pixels that @mesh shows.  They would not where nothing
 * is enlarged, and cannot show a fold. */
bool dk_warp_suits_outlines (const DkWarpGrid *grid, const DkMesh *mesh);

DkScene *dk_warp_outlines_to_scene (const DkWarpGrid *grid,
                                    const DkVectorPicture *picture,
                                    GError **error);
