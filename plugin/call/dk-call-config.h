/* From a procedure's arguments to a job's settings. */
#pragma once

#include "jobs/dk-job.h"

/* Has the plain values only, which is enough to tell which options apply. */
DkJobCall *dk_job_call_new (const DkJob *job, GObject *config, const DkImageContext *context);
void dk_job_call_free (DkJobCall *call);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkJobCall, dk_job_call_free)

/* Fetches the file, paths, gradient and texture that apply. */
bool dk_job_call_fetch_objects (DkJobCall *call,
                                GObject *config,
                                DkImageContext *context,
                                GError **error);

/* Writes the files that the arguments name. */
bool dk_job_call_export (const DkJobCall *call,
                         GObject *config,
                         DkImageContext *context,
                         GError **error);
