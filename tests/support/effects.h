/* Effects applied to plain pictures. */
#pragma once

#include "contour/dk-region-private.h"
#include "image/dk-image-private.h"
#include "support/picture.h"

/* @area of a white picture at @bounds, after @effect, which is freed. */
Picture *picture_from_effect (DkEffect *effect, DkRect bounds, DkRect area);
Picture *picture_apply_effect (DkEffect *effect, const Picture *source);

/* Where @channel is more than half. */
DkRegion *region_from_picture (const Picture *picture, int channel);

typedef struct
{
  double rms;
  double worst;
  double mean;
} WidthError;

/* How far the distance from @inner's edge to each point of @outer's is from @width. */
WidthError measure_width (const DkRegion *inner, const DkRegion *outer, double width);
