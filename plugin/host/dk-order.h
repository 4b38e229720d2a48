/* From a procedure's arguments to a job's settings. */
#pragma once

#include "jobs/dk-job.h"

/* Has the plain values only, which is enough to tell which options apply. */
DkOrder *dk_order_new (const DkJob *job, GObject *config, const DkStage *stage);
void dk_order_free (DkOrder *order);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkOrder, dk_order_free)

/* Fetches the file, paths, gradient and texture that apply. */
bool dk_order_gather (DkOrder *order, GObject *config, DkStage *stage, GError **error);

/* Writes the files that the arguments name. */
bool dk_order_export (const DkOrder *order, GObject *config, DkStage *stage, GError **error);
