/* Where a record's boxes lie, now that its layer has been moved and scaled by some matrix.  The job
 * then works in its first coordinates, scaled about their origin. */
#pragma once

#include "result/dk-layer-history.h"
#include "result/dk-record.h"

/* To whole pixels, and never empty.  @matrix must only scale and move. */
DkRect dk_rect_map (DkRect rect, DkMatrix matrix);

/* From the image's coordinates to the job's. */
DkPoint dk_record_get_shift (const DkRecord *record, DkMatrix matrix);

/* Where the source belongs under the result, wherever either has been moved.  It lies at @bounds in
 * the job's coordinates. */
DkRect dk_record_place_source (const DkRecord *record,
                               const DkLayerHistory *history,
                               DkRect bounds);

/* Rounds the band's ends as the handles do. */
DkCut dk_cut_scale (DkCut cut, DkMatrix matrix);

/* The stored selection, moved by @matrix.  It has no buffer if there is none. */
DkSource dk_record_get_selection (const DkRecord *record, DkMatrix matrix, const Babl *space);
void dk_record_set_selection (DkRecord *record, const DkSource *selection, DkRect bounds);
