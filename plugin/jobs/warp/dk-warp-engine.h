/* Warp's options, and the effect that they give. */
#pragma once

#include "render/dk-job.h"

extern const DkJobEngine dk_warp_engine;

/* @settings with only the bend: not moved, scaled or turned, and with no shadow or folds. */
DkWarpSettings dk_warp_engine_get_bend (const DkWarpSettings *settings);

/* Takes the canvas under the bent picture at @bounds to where @settings place it. */
DkMatrix dk_warp_engine_get_matrix (const DkWarpSettings *settings, DkRect bounds);
