/* Warp as a live filter. */
#pragma once

#include "filter/dk-filter-type.h"

extern const DkFilterType dk_warp_filter;
