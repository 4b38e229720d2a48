/* The lines that hands would rip a picture along. */
#pragma once

#include "tear/rip/dk-rip-plan.h"

/* Tears the picture in two, and then each part across its length, until there are enough. */
bool dk_rip_plan_tear_by_hand (DkRipPlan *plan,
                               const DkRipSettings *settings,
                               int seed,
                               GError **error);

/* Makes the tears of @model in a fresh @plan, stretched to its bounds, and with their ends moved by
 * two @shifts each, if there are any.  So moving one tear leaves the others where they were. */
bool dk_rip_plan_repeat_tears (DkRipPlan *plan,
                               const DkRipPlan *model,
                               const DkPoint *shifts,
                               GError **error);
