/* Writes the whole image once for each design in a folder. */
#pragma once

#include "image/dk-image-context.h"

/* Adds the arguments that dk_batch_run() reads. */
void dk_batch_add_arguments (GimpProcedure *procedure);

/* The image stays as it is.  With a @confirm, false and no error mean that the user said no. */
bool dk_batch_run (GObject *options, GimpLayer *layer, DkConfirm confirm, GError **error);
