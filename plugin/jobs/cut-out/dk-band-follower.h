/* Keeps a result editable after it has closed up together with its source. */
#pragma once

#include "jobs/cut-out/dk-band-plan.h"

/* Rewrites the record for a layer that now has, or is about to get, these @bounds.  Its pixels
 * count as painted on unless they were @untouched by all but the closing. */
void dk_follower_renew_record (const DkFollower *follower,
                               DkRect bounds,
                               DkRect canvas,
                               bool untouched);
