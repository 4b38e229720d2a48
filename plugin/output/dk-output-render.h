/* A job's pixels at full size, where that is more than rendering its blocks. */
#pragma once

#include "output/dk-output-blocks.h"

/* A new layer's bounds: the result's extent or, if the call fits the layer, what is drawn. */
bool dk_output_find_bounds (const DkJobRun *run, DkRect *bounds, GError **error);

/* As dk_output_render(), for the selected layer, if the job has used its mask.  @mask gets one that
 * is white wherever the job changes what shows.  Elsewhere the hidden pixels stay. */
bool dk_output_render_through_mask (const DkJobRun *run,
                                    DkRect bounds,
                                    GeglBuffer *buffer,
                                    GArray *areas,
                                    GeglBuffer **mask,
                                    GError **error);

/* @mask gets the source's mask, moved as the pixels are, or NULL if there is none to move. */
bool dk_output_render_mask (const DkJobRun *run, DkRect bounds, GeglBuffer **mask, GError **error);
