/* Whether two pictures are one, apart from what resampling does. */
#pragma once

#include "common/dk-source.h"

/* Both lie at the same bounds.  Resampling moves an edge by a fraction of a pixel, and can halve a
 * thin line's contrast.  Paint gives a colour that the other picture has nowhere near, and a blur
 * takes far more contrast away. */
bool dk_sources_look_alike (const DkSource *first, const DkSource *second);
