/* A path's stroke, with all that a hand does to it. */
#pragma once

#include "edge/dk-pen.h"

/* Appends the stroke's @ink, and changes @path into what a fill should cover.  The stroke's width
 * may be 0. */
bool dk_hand_draw (const DkStrokeStyle *style,
                   const DkStroke *stroke,
                   DkPath *path,
                   DkPolygon *ink,
                   GError **error);
