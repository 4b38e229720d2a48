/* Warp as a live filter. */
#pragma once

#include "filter/dk-filter-type.h"

extern const DkFilterType dk_warp_filter;

/* The options that read what lies beneath the layer, which a filter cannot. */
#define DK_WARP_MATCHING_OPTIONS "relight displace tint softness grain"
