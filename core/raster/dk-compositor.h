/* What one worker needs to find the colours of a cell. */
#pragma once

#include "raster/dk-cell.h"

/* A facet of a sheet that is plain, and so is shaded a row at a time. */
typedef struct
{
  bool is_plain;
  bool is_broad;
  DkPlainLook look;
  DkFootprint footprint; /* at the centre of the cell's first pixel */
  float darkness;        /* likewise */
  DkPoint darkening;     /* for a pixel across, and down */
} DkPlainFacet;

typedef struct
{
  const DkCell *cell;
  const DkKernels *kernels;
  const DkScheme *scheme;
  DkRect canvas;
  DkLightCurve curve;
  DkTextureMode textures;
  DK_ARRAY (DkPlainFacet) plain_facets;           /* one for each of the cell's facets */
  DkRgba levels[DK_MAX_GROUP_DEPTH + 1][DK_TILE]; /* one for each open group */
} DkCompositor;
