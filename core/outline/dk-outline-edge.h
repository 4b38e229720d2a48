/* An outline's outer edge as a path, which must be truer than its pixels need to be. */
#pragma once

#include "outline/dk-outline-sides.h"

/* Starts zeroed. */
typedef struct
{
  DkOutlineSide drawn; /* if the side is more than an offset, whose shape a retracing could alter */
  DkPolygon region;    /* otherwise */
  bool is_blunt;       /* that region's corners are still to be restored */
  double distance;
} DkOutlineEdge;

void dk_outline_edge_init (DkOutlineEdge *edge,
                           const DkOutlineSettings *settings,
                           const DkRegion *region,
                           const DkOutlineSides *sides);
void dk_outline_edge_clear (DkOutlineEdge *edge);

/* @scale is the effect's. */
bool dk_outline_edge_add (const DkOutlineEdge *edge, double scale, DkPath *path, GError **error);
