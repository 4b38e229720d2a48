/* The pixels that a job works on.  That is the layer as it is seen, with two exceptions: a filter
 * reads what lies below it, and a layer that is changed in place keeps its live filters on top.
 * The context keeps all that these functions return. */
#pragma once

#include "jobs/dk-job.h"

/* Whether the layer's mask goes through the job beside its pixels, and is not applied to them. */
bool dk_job_call_moves_mask (const DkJobCall *call, const DkImageContext *context);

/* Where the source lies, found without reading it. */
DkRect dk_job_call_get_source_bounds (const DkJobCall *call, const DkImageContext *context);

/* Sets the result's `source` and `whole`, and says how those were made. */
bool dk_job_call_find_source (const DkJobCall *call,
                              DkImageContext *context,
                              DkJobResult *result,
                              GError **error);
