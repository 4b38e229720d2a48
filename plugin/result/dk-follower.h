/* Keeps a result editable while the same change is made to it and to its source. */
#pragma once

#include "render/dk-band.h"
#include "result/dk-layer-history.h"

typedef struct
{
  GimpLayer *layer;
  GimpLayer *source;
  DkPoint source_offset; /* from where that lies to its place under the result */
  DkLayerHistory history;
  DkClosing closing; /* zero unless the two close up */
} DkFollower;

/* Sets the follower's history and its source's offset.  Returns false unless each pixel of the
 * result lies on the pixel of the source that it was made from.  @canvas is the image's. */
bool dk_follower_locate_source (DkFollower *follower, const DkRecord *record, DkRect canvas);

/* Rewrites the record for a layer that now has, or is about to get, these @bounds.  Its pixels
 * count as painted on unless they were @untouched by all but the change. */
void dk_follower_renew_record (const DkFollower *follower,
                               DkRect bounds,
                               DkRect canvas,
                               bool untouched);
