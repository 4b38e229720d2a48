/* The leaf for a cell that is too dense to sweep. */
#pragma once

#include "raster/exact/dk-accumulator.h"

/* Accumulates the compositor's cell, which has no meshes.  Returns false if the cell is too dense
 * even for this; that depends on the cell alone. */
bool dk_scanlines_run (DkAccumulator *accumulator);
