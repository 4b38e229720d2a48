/* A patch's points on a grid.  Each evaluator works on curves, and is applied along one axis and
 * then the other. */
#pragma once

#include <deckle/dk-surface.h>

#include "surface/dk-patch.h"

enum
{
  DK_MAX_DIVISIONS = 300,
};

/* The parameters at[i] / cells, from 0 to 1. */
typedef struct
{
  int cells;
  int count;
  guint16 at[DK_MAX_DIVISIONS + 1];
} DkKnots;

DkKnots dk_knots_new_even (int cells);

/* Steps of one or two @cells, an even number: two wherever a cubic @patch strays by under
 * @tolerance. */
DkKnots dk_knots_new_adaptive (const DkPatch *patch, DkPatchAxis axis, int cells, double tolerance);

/* Fails if @tessellator cannot handle @patch's degree. */
bool dk_tessellator_check (DkTessellator tessellator, const DkPatch *patch, GError **error);

/* Fills @grid with u running fastest.  Only the adaptive evaluator takes uneven knots. */
bool dk_patch_evaluate_grid (const DkPatch *patch,
                             DkTessellator tessellator,
                             const DkKnots *u,
                             const DkKnots *v,
                             DkVector *grid,
                             GError **error);
