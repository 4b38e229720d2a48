/* What the warp's editor shares with its job. */
#pragma once

#include "jobs/dk-job.h"

/* @settings with only the bend: not moved, scaled or turned, and with no shadow or folds. */
DkWarpSettings dk_warp_job_get_bend (const DkWarpSettings *settings);

/* Takes the canvas under the bent picture at @bounds to where @settings place it. */
DkMatrix dk_warp_job_get_placement (const DkWarpSettings *settings, DkRect bounds);
