/* The dialog that every job has: a preview beside pages of its options. */
#pragma once

#include "jobs/dk-job.h"

/* Returns false if the user cancels. */
bool dk_dialog_run (const DkJob *job,
                    GimpProcedure *procedure,
                    GimpProcedureConfig *config,
                    GimpImage *image,
                    GimpDrawable **drawables);
