/* The objects that a call names, as a record stores them, and found again. */
#pragma once

#include "image/dk-image-context.h"
#include "result/dk-record.h"
#include "result/dk-reopen-notes.h"

/* Gives @record a link for each object that @call uses. */
void dk_links_store (DkRecord *record,
                     const DkJobCall *call,
                     GObject *config,
                     const DkImageContext *context);

/* Sets the record's linked objects in @config, which may be NULL, and keeps the paths and the
 * gradient's colours in @context.  The @notes get whatever is missing. */
void dk_links_restore (const DkRecord *record,
                       GObject *config,
                       DkImageContext *context,
                       DkReopenNotes *notes);
