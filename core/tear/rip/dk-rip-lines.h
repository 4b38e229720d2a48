/* The lines that a picture is ripped along: the user's, or those that hands would make. */
#pragma once

#include "tear/rip/dk-rip-plan.h"

bool dk_rip_plan_follow_paths (DkRipPlan *plan,
                               const DkPath *const *paths,
                               int n_paths,
                               GCancellable *cancellable,
                               GError **error);

/* Tears the picture in two, and then each part across its length, until there are enough. */
bool dk_rip_plan_tear_by_hand (DkRipPlan *plan,
                               const DkRipSettings *settings,
                               int seed,
                               GError **error);
