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
                       DkReopenMode mode,
                       GObject *config,
                       DkImageContext *context,
                       DkReopenNotes *notes);

/* Where the record's file lies now, found without reading it; NULL if nowhere. */
GFile *dk_links_locate_file (const DkRecord *record, GimpImage *image);

/* Has @config draw the kept copy of the selected layer's file.  Returns false if there is none. */
bool dk_links_use_kept_file (DkImageContext *context, GObject *config);
