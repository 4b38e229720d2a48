/* Puts a job's result into the image.  Cancel kills a plug-in outright, so all is rendered out
 * of sight first, and the image changes in one short undo step. */
#pragma once

#include "jobs/dk-job.h"

/* Carries out the call that @config holds.  Returns the layer that has the result. */
GimpLayer *dk_output_deliver (const DkJob *job,
                              GObject *config,
                              DkImageContext *context,
                              GError **error);
