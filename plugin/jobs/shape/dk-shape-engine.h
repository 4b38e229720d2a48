/* Shape's options, and the effect that they give. */
#pragma once

#include "render/dk-job-call.h"

extern const DkJobEngine dk_shape_engine;

const DkShapeSettings *dk_shape_engine_get_shape (const DkJobCall *call);

/* Of a shape that has been given no size, and does not fill the image. */
DkPoint dk_shape_engine_get_usual_size (DkShapeKind kind, const DkSnapshot *snapshot);

/* Where the call's shape lies, once it has grown to hold its text. */
DkPlacement dk_shape_engine_place (const DkJobCall *call, const DkSnapshot *snapshot);

/* The size that the call's text has in @placement; 0 if it has none. */
double dk_shape_engine_get_text_size (const DkJobCall *call, const DkPlacement *placement);

/* The part of the picture that a magnifier in @box shows, with what its interpolation reads. */
DkRect dk_magnifier_get_view (DkBox box, double magnification);

/* Whether the shape could hold something private: words, handwriting or a picture. */
bool dk_shape_engine_may_hold_secret (const DkJobCall *call);

/* Whether a shape of this kind is placed by a click, at its usual size. */
static inline bool
dk_shape_kind_is_stamp (DkShapeKind kind)
{
  return kind == DK_SHAPE_STEP || kind == DK_SHAPE_MAGNIFIER;
}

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
