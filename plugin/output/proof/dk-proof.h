/* Edit discards only pixels that it can show to be its own.  After a scale or a conversion no
 * checksum can show that, so the stored result is drawn afresh, as it was made, and compared. */
#pragma once

#include "result/dk-reopen.h"

/* Settles the doubts in the @notes on @result.  Sets `painted`, and leaves `source_cropped` set,
 * unless the layer is just what its settings draw.  @config is the caller's, and is only read. */
void dk_proof_settle (DkStoredResult result,
                      GObject *config,
                      GimpImage *image,
                      GimpDrawable **drawables,
                      DkReopenNotes *notes);
