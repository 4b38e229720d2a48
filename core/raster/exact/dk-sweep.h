/* The exact leaf. */
#pragma once

#include "raster/exact/dk-accumulator.h"

typedef struct DkSweep DkSweep;

/* Returns NULL when memory runs out. */
DkSweep *dk_sweep_new (DkAccumulator *accumulator);
void dk_sweep_free (DkSweep *sweep);

/* Accumulates the compositor's cell, which has no meshes.  Returns
 * false if the cell is too dense; that depends on the cell alone.
 */
bool dk_sweep_run (DkSweep *sweep);
