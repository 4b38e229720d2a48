/* What one worker needs to find the colours of a cell. */
#pragma once

#include "raster/dk-cell.h"

typedef struct
{
  const DkCell *cell;
  const DkKernels *kernels;
  const DkScheme *scheme;
  DkRect canvas;
  DkLightCurve curve;
  DkTextureMode textures;
  DkRgba levels[DK_MAX_GROUP_DEPTH + 1][DK_TILE]; /* one for each open group */
} DkCompositor;
