/* Shape's options, and the effect that they give. */
#pragma once

#include "render/dk-job-call.h"

extern const DkJobEngine dk_shape_engine;

const DkShapeSettings *dk_shape_engine_get_shape (const DkJobCall *call);

/* Of a callout or a step that has been given none. */
DkPoint dk_shape_engine_get_usual_size (DkShapeKind kind, const DkSnapshot *snapshot);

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
