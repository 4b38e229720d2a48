/* SVG's options, and the effect that they give. */
#pragma once

#include "render/dk-job-call.h"
#include "render/dk-job.h"

extern const DkJobEngine dk_svg_engine;

/* An array of DkColorSwap; NULL if the text cannot be read. */
const GArray *dk_svg_engine_get_swaps (const DkJobCall *call);
