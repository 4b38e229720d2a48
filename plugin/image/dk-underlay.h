/* The picture that a job's result lies on. */
#pragma once

#include "image/dk-image-context.h"

/* Merges the visible layers that @call needs, if any, into the snapshot's `underlay`, once. */
void dk_underlay_fetch (DkImageContext *context, const DkJobCall *call);
