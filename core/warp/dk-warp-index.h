/* Which texels of a warped picture each part of the result reads, and the other way round. */
#pragma once

#include "scene/dk-mesh.h"

/* Some neighbouring triangles, which a search can pass over together. */
typedef struct
{
  DkBox pixels;
  DkBox texels; /* all that they can read */
} DkTriangleRun;

/* All members but the last must be set. */
typedef struct
{
  const DkMesh *mesh;
  double scale;        /* from the mesh's points to pixels */
  double most_stretch; /* texels for each pixel, at which a footprint is cut off */
  DkRenderSettings render;
  double blur; /* in texels: the size of the footprint with which a shadow is shaded */

  DK_ARRAY (DkTriangleRun) runs;
} DkWarpIndex;

bool dk_warp_index_build (DkWarpIndex *index, GError **error);
void dk_warp_index_clear (DkWarpIndex *index);

/* Each box is empty if no triangle is near.  @coarsest gets the size of the largest texels that are
 * read. */
DkBox dk_warp_index_find_texels (const DkWarpIndex *index, DkBox pixels, double *coarsest);
DkBox dk_warp_index_find_pixels (const DkWarpIndex *index, DkBox texels);
