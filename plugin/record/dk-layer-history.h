/* What has happened to a layer since Deckle made it. */
#pragma once

#include "record/dk-record.h"

typedef struct
{
  bool painted;    /* or changed in any way that making it again would lose */
  DkMatrix matrix; /* how it has been moved and scaled, in the image's coordinates */
} DkLayerHistory;

/* From the image's coordinates to the job's, for a layer that has been moved by @matrix. */
static inline DkPoint
dk_record_get_shift (const DkRecord *record, DkMatrix matrix)
{
  return (DkPoint) { round ((record->box.x - record->image_box.x) * matrix.xx - matrix.x0),
                     round ((record->box.y - record->image_box.y) * matrix.yy - matrix.y0) };
}

DkLayerHistory dk_layer_history_find (const DkRecord *record, GimpLayer *layer, DkRect canvas);
