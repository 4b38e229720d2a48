/* Puts a job's result into the image.  Cancel kills a plug-in outright, so all is rendered out
 * of sight first, and the image changes in one short undo step.  Each function returns the layer
 * that has the result. */
#pragma once

#include "record/dk-reopen.h"

/* Carries out the call that @config holds, on a context that may have been reopened. */
GimpLayer *dk_output_deliver (const DkJob *job,
                              GObject *config,
                              DkImageContext *context,
                              GError **error);

/* The same for a script, which may ask to update the layer's latest result of this job. */
GimpLayer *dk_output_run_job (const DkJob *job,
                              GObject *config,
                              GimpImage *image,
                              GimpDrawable **drawables,
                              GError **error);

/* Returns a new config for the job's procedure. */
typedef GimpProcedureConfig *(*DkConfigMaker) (const DkJob *job);

/* Makes the selected layer's results again from their stored settings. */
GimpLayer *dk_output_redraw (DkConfigMaker new_config,
                             GimpImage *image,
                             GimpDrawable **drawables,
                             GError **error);
