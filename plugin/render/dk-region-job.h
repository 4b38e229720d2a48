/* What the jobs that follow a region share. */
#pragma once

#include "render/dk-job-run.h"

/* For a job that can be a filter.  Finds the region that @settings, which are the filter type's,
 * ask for, and prepares the effect.  @underlay may be NULL. */
bool dk_region_job_prepare (DkJobRun *run,
                            const void *settings,
                            const DkUnderlay *underlay,
                            GError **error);

/* Where @source is more opaque than @threshold.  The cache keeps the region. */
const DkRegion *dk_region_job_trace_alpha (DkRenderCache *cache,
                                           const DkSource *source,
                                           double threshold,
                                           GError **error);
