/* The lines that the user has a picture ripped along. */
#pragma once

#include "tear/rip/dk-rip-plan.h"

/* Carries the open line in @polygon's points on to the sides of a box round it and @view, and
 * closes it clockwise along those. */
void dk_rip_line_close (DkPolygon *polygon,
                        DkPoint backward,
                        DkPoint forward,
                        DkBox view,
                        double clearance);

bool dk_rip_plan_follow_paths (DkRipPlan *plan,
                               const DkPath *const *paths,
                               int n_paths,
                               GCancellable *cancellable,
                               GError **error);
