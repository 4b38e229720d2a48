/* Rip's options, and the effect that they give. */
#pragma once

#include "render/dk-job-call.h"

extern const DkJobEngine dk_rip_engine;

/* Of DkPointList; NULL if the text of the lines cannot be read. */
const GPtrArray *dk_rip_engine_get_lines (const DkJobCall *call);
