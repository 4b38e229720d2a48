/* The files that a job writes beside its picture. */
#pragma once

#include "image/dk-image-context.h"

/* Writes the files that @config names.  Returns false, with no error, if the user keeps one. */
bool dk_output_export (const DkJobCall *call,
                       GObject *config,
                       DkImageContext *context,
                       GError **error);
