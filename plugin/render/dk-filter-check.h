/* Whether GIMP could show and save a prepared result as a live filter. */
#pragma once

#include "render/dk-job-run.h"

/* Fails if it could not.  If GIMP will clip a part of the result, sets a warning. */
bool dk_job_run_check_filter (DkJobRun *run, GError **error);

/* GIMP clips a filter to its layer's mask, so a masked layer must grow to hold the result. */
bool dk_job_run_filter_needs_room (const DkJobRun *run);
