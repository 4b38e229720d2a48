/* Where a warp is cut into cells, finely enough to look curved. */
#pragma once

#include "warp/dk-relief.h"

/* Starts zeroed.  A node is a place in the grid.  It is the same place of the picture, except on a
 * curled page, whose rows follow the roll, and on a ribbon, whose nth repeat runs from 2n to 2n
 * + 1. */
typedef struct
{
  DkEnvelope envelope;
  DkRelief relief;
  double scale;                /* the pixels that it is seen in, for each of the canvas */
  bool is_sampled;             /* by a scheme that is too coarse for an exact border to matter */
  DkRect bounds;               /* of the picture */
  DkRect extent;               /* of the result */
  DK_ARRAY (double) places[2]; /* of the grid's columns and rows */
} DkWarpGrid;

/* Of @inputs it reads the bounds, the scale, the sampling and the underlay. */
bool dk_warp_grid_init (DkWarpGrid *grid,
                        const DkWarpSettings *settings,
                        const DkEffectInputs *inputs,
                        GError **error);
void dk_warp_grid_clear (DkWarpGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkWarpGrid, dk_warp_grid_clear)

/* The place of the picture at @node, and where on the canvas it comes to. */
DkPoint dk_warp_grid_locate (const DkWarpGrid *grid, DkPoint node);
DkPoint dk_warp_grid_map (const DkWarpGrid *grid, DkPoint node);

/* The place that the envelope bends for @node. */
DkPoint dk_warp_grid_unfold (const DkWarpGrid *grid, DkPoint node);

/* Takes a place that is already bent to the canvas. */
DkPoint dk_warp_grid_place (const DkWarpGrid *grid, DkPoint bent);

/* In the picture's pixels; 0 if there is no shadow. */
double dk_warp_grid_get_shadow_blur (const DkWarpGrid *grid);
