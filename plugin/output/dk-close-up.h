/* Closes up the rest of the image round a band that a job has taken out of one layer. */
#pragma once

#include "output/dk-band-plan.h"
#include "output/dk-transaction.h"

/* Carries out @plan, which may be NULL, before the job's own layer changes or goes in.  Gives the
 * run's result its source band, and a warning that names the layers which still hold the band. */
void dk_close_up_image (DkJobRun *run, const DkBandPlan *plan, DkTransaction *transaction);

/* The mask of an edited cut's own layer, closed up for that layer's new @bounds; NULL if it has
 * none.
 */
GeglBuffer *dk_close_up_own_mask (const DkJobRun *run, DkRect bounds);
