/* A patch's points on an even grid. */
#pragma once

#include "surface/dk-patch.h"

enum
{
  DK_MAX_DIVISIONS = 300,
};

/* Fills (@cells_u + 1) (@cells_v + 1) points, with u running fastest. */
bool dk_patch_evaluate_grid (const DkPatch *patch,
                             int cells_u,
                             int cells_v,
                             DkVector *grid,
                             GError **error);
