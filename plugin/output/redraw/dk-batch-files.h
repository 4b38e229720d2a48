/* The files that Batch reads and writes. */
#pragma once

#include "image/dk-image-context.h"

typedef struct
{
  GFile *design;
  GFile *target;
} DkBatchFile;

/* An array of DkBatchFile in the order of their names, for which the output folder is ready.  It
 * asks before a file would be replaced, and fails if it cannot ask.  NULL with no error means no.
 */
GArray *dk_batch_files_list (GObject *options, DkConfirm confirm, GError **error);

/* The error is a G_IO_ERROR. */
bool dk_batch_files_export (GimpImage *image, GFile *target, GError **error);
