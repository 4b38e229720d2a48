/* The arguments of a call that are not plain values: files, paths, layers and resources. */
#pragma once

#include "jobs/dk-job.h"

/* Fetches the file, paths, gradient and texture that the call uses. */
bool dk_job_call_fetch_objects (DkJobCall *call,
                                GObject *config,
                                DkImageContext *context,
                                GError **error);

/* Writes the files that the arguments name. */
bool dk_job_call_export (const DkJobCall *call,
                         GObject *config,
                         DkImageContext *context,
                         GError **error);
