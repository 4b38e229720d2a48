/* A patch's points on a grid.  Each evaluator works on curves, and is applied along one axis and
 * then the other. */
#pragma once

#include <deckle/dk-model.h>

#include "model/dk-differences.h"

/* Fails if @tessellator cannot handle @patch's degree. */
bool dk_tessellator_check (DkTessellator tessellator, const DkPatch *patch, GError **error);

/* Fills @grid with u running fastest.  Only the adaptive evaluator takes uneven knots. */
bool dk_patch_evaluate_grid (const DkPatch *patch,
                             DkTessellator tessellator,
                             const DkKnots *u,
                             const DkKnots *v,
                             DkVector *grid,
                             GError **error);
