/* What a solid is made from, as straight edges. */
#pragma once

#include <deckle/dk-extrude.h>

#include "geometry/dk-polygon.h"

/* In pixels: how far a solid's mesh may lie from the true solid. */
#define DK_SOLID_TOLERANCE 0.08

/* Appends contours along @source, which are to be filled by the nonzero rule. */
bool dk_solid_outline_flatten (const DkSolidOutline *source, DkPolygon *polygon, GError **error);

/* Shares the contours out among polygons that do not touch each other.  The array frees them. */
GArray *dk_solid_outline_divide (const DkPolygon *polygon);
