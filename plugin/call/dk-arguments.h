/* From a job's option tables to a procedure's arguments. */
#pragma once

#include "jobs/dk-job.h"

/* Saved with the arguments, but not one of them.  0 until a dialog has set its own first values. */
#define DK_DIALOG_VERSION "dialog-version"

void dk_arguments_register (GimpProcedure *procedure, const DkJob *job);
