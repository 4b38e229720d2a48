/* Curves to straight edges. */
#pragma once

#include "geometry/dk-path-private.h"
#include "geometry/dk-polygon.h"

/* In pixels.  An edge displaced by this much along a pixel's diagonal changes
 * its coverage by 0.0035, which keeps curves within 0.004 of their true area.
 */
#define DK_FLATNESS 0.0025

enum
{
  /* Beyond this many even steps, halving a curve first pays: each half gets
   * its own count, and may be out of view.
   */
  DK_MAX_EVEN_STEPS = 24,
  DK_MAX_HALVINGS = 200,
};

/* How many even steps keep a curve of this @acceleration within @tolerance,
 * once dk_flatten_straddle() has moved the points.
 */
double dk_flatten_count_steps (double acceleration, double tolerance);

/* Moves the middle of three evenly spaced points of a curve outward, so that
 * the chords cut off as much area as they add.
 */
static inline DkPoint
dk_flatten_straddle (DkPoint before, DkPoint point, DkPoint after)
{
  DkPoint bulge =
    dk_point_add (dk_point_subtract (point, before), dk_point_subtract (point, after));

  return dk_point_advance (point, bulge, 1.0 / 12);
}

/* Appends points along @subpath, which is left open, within @tolerance.  No point repeats the one
 * before it. */
void dk_flatten_line (DkPathView subpath, double tolerance, DkPoints *points);

/* Appends @outline, transformed to pixels.  Only what touches @view is accurate. */
void dk_flatten (DkPathView outline, const DkMatrix *matrix, DkBox view, DkPolygon *polygon);
