/* Tear's options, and the effect that they give. */
#pragma once

#include "render/dk-job.h"

extern const DkJobEngine dk_tear_engine;

#define DK_TEAR_ANIMATION_OPTIONS "frames viewport-size travel-x travel-y travel-zoom"
