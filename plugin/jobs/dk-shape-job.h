/* What Shape's dialog needs to know of the job. */
#pragma once

#include "jobs/dk-job.h"

const DkShapeSettings *dk_shape_job_get_shape (const DkJobCall *call);

/* Of a callout or a step that has been given none. */
DkPoint dk_shape_job_get_usual_size (DkShapeKind kind, const DkImageContext *context);

static inline bool
dk_shape_kind_is_line (DkShapeKind kind)
{
  return kind == DK_SHAPE_LINE || kind == DK_SHAPE_ARROW;
}

static inline bool
dk_shape_kind_is_callout (DkShapeKind kind)
{
  return kind == DK_SHAPE_CALLOUT || kind == DK_SHAPE_SPEECH;
}
