/* What the jobs that can also be a filter share. */
#pragma once

#include "jobs/dk-job.h"

/* Finds the region that @settings, which are the filter type's, ask for, and prepares the effect.
 */
bool dk_filter_job_prepare (const void *settings,
                            const DkJobCall *call,
                            DkImageContext *context,
                            const DkRenderRequest *request,
                            DkJobResult *result,
                            GError **error);

/* Where @source is more opaque than @threshold.  The context keeps the region. */
const DkRegion *dk_filter_job_trace_alpha (const DkSource *source,
                                           double threshold,
                                           DkImageContext *context,
                                           GError **error);

/* Enlarges the canvas on each side where the layer was within it and the result is not. */
void dk_filter_job_grow_canvas (DkJobResult *result,
                                const DkImageContext *context,
                                const DkRenderRequest *request);

#define DK_GROW_CANVAS_OPTION(initial_value)                                                       \
  "grow-canvas", N_ ("Enlarge the canvas to fit"),                                                 \
    N_ ("Makes room in the image for what reaches past its edge"), DK_ROW_BOOLEAN (initial_value)
