/* Lettering's options, and the effect that they give. */
#pragma once

#include "render/dk-job-call.h"

extern const DkJobEngine dk_lettering_engine;

typedef struct
{
  DkLetteringSettings lettering;
  const DkPointList *points; /* of a curve that was drawn in the preview; may be NULL */
  gboolean place_path;
} DkLetteringJobSettings;

/* The curves that a call with its objects follows, where they are drawn.  NULL if it has none. */
DkPath *dk_lettering_engine_get_curves (const DkJobCall *call);
