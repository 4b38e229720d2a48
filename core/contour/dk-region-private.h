#pragma once

#include <deckle/dk-region.h>
#include <deckle/dk-renderer.h>

#include "contour/dk-segments.h"

enum
{
  DK_REGION_CELL = 32,
};

struct DkRegion
{
  DkPolygon polygon; /* clockwise round the inside */
  DkSegments segments;

  /* For a region traced from alpha, a byte for each cell of `area`: whether the cell was all opaque
   * or all clear. */
  DkRect area;
  GBytes *cells;

  /* And its contours with their corners still blunt, but with crisp edges placed by their areas. */
  DkPolygon measured;
};

/* Makes each contour clockwise, unless it lies within an odd number of others. */
bool dk_polygon_orient_as_drawn (const DkPolygon *polygon, GError **error);

/* Takes @polygon's memory. */
DkRegion *dk_region_new_from_polygon (DkPolygon *polygon, GError **error);

/* Where the alpha that @renderer gives is more than half. */
DkRegion *dk_region_new_from_renderer (DkRenderer *renderer,
                                       DkRect area,
                                       GCancellable *cancellable,
                                       GError **error);

/* Whether the alpha that a region came from was opaque all over @part. */
bool dk_region_was_opaque (GBytes *cells, DkRect area, DkRect part);

/* Whether all of @part was clear, as all beyond @area is. */
bool dk_region_was_clear (GBytes *cells, DkRect area, DkRect part);
