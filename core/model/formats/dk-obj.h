/* Wavefront OBJ: vertices, faces and materials. */
#pragma once

#include "model/dk-model.h"

/* @source names @text in messages. */
bool dk_obj_read (DkModel *model,
                  const char *source,
                  const char *text,
                  GCancellable *cancellable,
                  GError **error);
