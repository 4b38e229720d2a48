/* From a job's option tables to a procedure's arguments. */
#pragma once

#include "jobs/dk-job.h"

void dk_arguments_register (GimpProcedure *procedure, const DkJob *job);
