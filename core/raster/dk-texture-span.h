/* Reading a texture for a row of pixels that have one footprint. */
#pragma once

#include "paint/dk-texture.h"
#include "raster/kernels/dk-kernels.h"

/* Gives @colors the readings of the pixels from column @first to before @end.  Column 0 lies at
 * @origin in the texture, and each next one a @step further.  A pixel's bits do not depend on the
 * range. */
void dk_texture_read_span (const DkProbes *probes,
                           const DkKernels *kernels,
                           DkPoint origin,
                           DkPoint step,
                           int first,
                           int end,
                           DkRgba *colors);
