/* The objects that a call names, as a record stores them, and found again. */
#pragma once

#include "image/dk-image-context.h"
#include "result/dk-record.h"
#include "result/dk-reopen-notes.h"

/* Gives @record a link for each object that @call uses.  The @earlier record, which may be NULL, is
 * that of the selected layer. */
void dk_links_store (DkRecord *record,
                     const DkRecord *earlier,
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

/* The kept copy of the file of @layer, whose @record it is; NULL if there is none. */
GFile *dk_links_open_kept_file (const DkRecord *record, GimpLayer *layer);
