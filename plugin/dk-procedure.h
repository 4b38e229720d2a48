/* From a job's option tables to a procedure's arguments. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job.h"

void dk_procedure_add_options (GimpProcedure *procedure, const DkJob *job);
void dk_procedure_add_option (GimpProcedure *procedure, const DkOption *option);
