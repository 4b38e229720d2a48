/* Tear as a live filter. */
#pragma once

#include "filter/dk-filter-type.h"

typedef enum
{
  DK_TEAR_BOUNDS,
  DK_TEAR_ELLIPSE,
  DK_TEAR_SELECTION,
  DK_TEAR_PATH,
  DK_TEAR_ALPHA,
} DkTearRegion;

typedef struct
{
  DkTearSettings tear;
  DkTearRegion region;
} DkTearFilterSettings;

/* Describes a DkTearFilterSettings' `region`. */
const DkOptionTable *dk_tear_filter_get_options (void);

extern const DkFilterType dk_tear_filter;
