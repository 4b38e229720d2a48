/* From a job's option tables to a procedure's arguments. */
#pragma once

#include "jobs/dk-job.h"

/* GIMP saves this with the arguments, though it is not one of them.  It is a DkSettingsFormat. */
#define DK_SETTINGS_FORMAT "settings-format"

typedef enum
{
  DK_SETTINGS_UNMARKED, /* the defaults, or values from release 0.2 or earlier */
  DK_SETTINGS_FORMER,   /* the mark that saved settings of those releases are given */
  DK_SETTINGS_PRESENT,
} DkSettingsFormat;

void dk_arguments_register (GimpProcedure *procedure, const DkJob *job);

/* Adds an @option that names a file or a folder. */
void dk_arguments_add_file (GimpProcedure *procedure, const DkOption *option);
