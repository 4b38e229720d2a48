/* Warp's options, and the effect that they give. */
#pragma once

#include "render/dk-job-call.h"
#include "render/dk-job.h"

extern const DkJobEngine dk_warp_engine;

/* @settings with only the bend: not moved, scaled or turned, and with no shadow or folds. */
DkWarpSettings dk_warp_engine_get_bend (const DkWarpSettings *settings);

/* Takes the canvas under the bent picture at @bounds to where @settings place it. */
DkMatrix dk_warp_engine_get_matrix (const DkWarpSettings *settings, DkRect bounds);

/* Whether @call reads what lies beneath the layer. */
bool dk_warp_engine_needs_underlay (const DkJobCall *call);

/* Moves any cup of @settings by @matrix.  It then lies in @list and @points. */
void dk_warp_engine_move_cup (DkWarpSettings *settings,
                              DkMatrix matrix,
                              DkPointList *list,
                              DkPoint points[DK_WARP_ELLIPSE_POINTS]);
