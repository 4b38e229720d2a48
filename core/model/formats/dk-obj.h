/* Wavefront OBJ: vertices, faces and materials. */
#pragma once

#include "model/dk-model.h"

/* @source names @text in messages.  Links start from @file, which may be NULL. */
bool dk_obj_read (DkModel *model,
                  const char *source,
                  const char *text,
                  GFile *file,
                  GCancellable *cancellable,
                  GError **error);
