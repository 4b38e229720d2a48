/* The sampled leaf. */
#pragma once

#include "raster/dk-renderer-private.h"
#include "raster/dk-stack.h"

typedef struct DkSampler DkSampler;

/* Returns NULL when memory runs out. */
DkSampler *dk_sampler_new (DkCompositor *compositor, const DkRenderer *renderer);
void dk_sampler_free (DkSampler *sampler);

/* Renders the compositor's cell into @pixels, whose rows are DK_TILE apart.
 * Returns false when memory runs out.
 */
bool dk_sampler_run (DkSampler *sampler, DkRgba *pixels);
