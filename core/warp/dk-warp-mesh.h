/* The triangles of a warp, and their colours. */
#pragma once

#include "scene/dk-mesh.h"
#include "warp/dk-warp-grid.h"

/* A vertex's attributes. */
enum
{
  DK_WARP_DARKNESS,
  DK_WARP_AREA,      /* only while the darkness is being worked out */
  DK_WARP_OPACITY,   /* of a shadow */
  DK_WARP_IS_SHADOW, /* which is drawn in place of the picture */
};

/* What the shader needs beside the picture. */
typedef struct
{
  bool curls;
  DkRgba back;         /* of a curled page: linear and premultiplied */
  DkBox texels;        /* that the picture covers */
  double soften;       /* a shadow's blur, in texels; 0 if there is none */
  double most_stretch; /* texels for each pixel; without limit unless the caller sets it */
} DkWarpLook;

/* A mesh with no shader yet, whose triangles go cell by cell and row by row.  The picture covers
 * @texels of its texture. */
DkMesh *dk_warp_mesh_new (const DkWarpGrid *grid, DkBox texels, DkWarpLook *look);

/* Cuts each side of @footprint off at @most texels, or sooner on a sliver of a triangle. */
DkFootprint dk_warp_limit_footprint (DkFootprint footprint, double most);

/* The colour at a @point of that mesh.  With no @picture it is white, and casts no shadow. */
DkRgba dk_warp_mesh_shade (const DkWarpLook *look,
                           const DkTexture *picture,
                           const DkSurfacePoint *point);

/* As a DkMeshDescriber, for that shader. */
bool dk_warp_mesh_describe (const DkWarpLook *look,
                            const DkTexture *picture,
                            const DkSurfacePoint *point,
                            DkPlainLook *plain);
