/* The files that a job writes beside its picture. */
#pragma once

#include "image/dk-image-context.h"

/* Writes the files that @config names.  This comes before the image changes, so that a file which
 * cannot be written leaves that untouched. */
bool dk_output_export (const DkJobCall *call,
                       GObject *config,
                       DkImageContext *context,
                       GError **error);
