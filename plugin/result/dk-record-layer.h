/* Storing a call with the layer that it made. */
#pragma once

#include "image/dk-image-context.h"
#include "result/dk-record.h"

/* Describes @run's result, which is @pixels at @box, clear outside @areas.  Nothing in the image
 * changes yet. */
DkRecord *dk_record_new_for_run (const DkJobRun *run,
                                 GeglBuffer *pixels,
                                 const GArray *areas,
                                 DkRect box);

/* NULL, with no error, if the layer has no record. */
DkRecord *dk_record_read (GimpLayer *layer, GError **error);

/* Completes @record with the layer's place and the items that it names, and attaches it.  @canvas
 * is the one that the image will have, in its present coordinates. */
void dk_record_attach (DkRecord *record,
                       const DkJobRun *run,
                       GObject *config,
                       const DkImageContext *context,
                       GimpLayer *layer,
                       DkRect canvas);

void dk_record_write (const DkRecord *record, GimpLayer *layer);
