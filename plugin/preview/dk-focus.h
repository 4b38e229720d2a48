/* The place that is worth seeing at full size: the result's middle, or for a tear its edge. */
#pragma once

#include "render/dk-job-run.h"

/* On any thread.  Returns false if the call gives no result. */
bool dk_focus_find (const DkJobCall *call,
                    const DkSnapshot *snapshot,
                    DkRenderCache *cache,
                    DkPoint *focus);
