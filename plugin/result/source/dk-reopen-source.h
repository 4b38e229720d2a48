/* Gives a reopened result its source again. */
#pragma once

#include "image/dk-image-context.h"
#include "result/dk-layer-history.h"
#include "result/dk-record.h"
#include "result/dk-reopen-notes.h"

/* Shifts @context to the job's coordinates, and puts the source, as it is seen, under the result.
 * That has had this @history.  If the context has another design, that is left to be read. */
bool dk_reopen_source (DkImageContext *context,
                       const DkRecord *record,
                       const DkLayerHistory *history,
                       DkReopenMode mode,
                       DkReopenNotes *notes,
                       GError **error);

/* Fetches any underlay that the result needs, and takes it by @back to where it first lay. */
void dk_reopen_underlay (DkImageContext *context, const DkRecord *record, DkMatrix back);
