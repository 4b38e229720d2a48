/* Whether two pictures are one, apart from what resampling does. */
#pragma once

#include "common/dk-source.h"

/* Whether @source is, at each pixel, like one of two reductions of another picture.  GIMP's scaling
 * either averages the finest detail or keeps it, by where its pixels fall.  It also moves an edge
 * by a fraction of a pixel, and can halve a thin line's contrast.  Paint gives a colour that the
 * other picture has nowhere near, and a blur takes far more contrast away.  All have the same
 * bounds. */
bool dk_source_looks_like (const DkSource *source, const DkSource *smooth, const DkSource *sharp);
