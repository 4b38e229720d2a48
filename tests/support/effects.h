/* Effects applied to plain pictures. */
#pragma once

#include "contour/dk-region-private.h"
#include "image/dk-image-private.h"
#include "support/picture.h"

/* At full size, for the picture at @bounds.  @region may be NULL for a tear. */
DkEffect *tear_new (const DkTearSettings *settings, DkRect bounds, const DkRegion *region);
DkEffect *outline_new (const DkOutlineSettings *settings, DkRect bounds, const DkRegion *region);

/* @area of a white picture at @bounds, after @effect, which is freed. */
Picture *picture_from_effect (DkEffect *effect, DkRect bounds, DkRect area);
Picture *picture_apply_effect (DkEffect *effect, const Picture *source);

/* What @path fills in @area, traced from its pixels as a layer's alpha is. */
DkRegion *region_from_pixels_of (const DkPath *path, DkRect area);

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
