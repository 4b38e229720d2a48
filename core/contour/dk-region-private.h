#pragma once

#include <deckle/dk-region.h>

#include "contour/dk-segments.h"

enum
{
  DK_REGION_CELL = 32,
};

struct DkRegion
{
  DkPolygon polygon; /* clockwise round the inside */
  DkSegments segments;

  /* If it came from alpha, a byte for each cell of that area: whether all its pixels were opaque.
   */
  DkRect area;
  GBytes *opaque;
};

DkRegion *dk_region_new_ellipse (DkBox box, GError **error);

/* Whether the alpha that a region came from was opaque all over @part. */
bool dk_region_was_opaque (GBytes *opaque, DkRect area, DkRect part);

/* For a filter to store: a line of x and y pairs for each contour, in 256ths of a pixel. */
char *dk_region_to_text (const DkRegion *region);
DkRegion *dk_region_new_from_text (const char *text, GError **error);
