/* Finds places on a path by their distance along it. */
#pragma once

#include "geometry/dk-cubic.h"
#include "geometry/dk-path-private.h"

typedef struct
{
  DkCubic cubic;
  double end; /* the path's length up to here */
} DkRulerPiece;

typedef struct
{
  DK_ARRAY (DkRulerPiece) pieces;
  double length;
} DkRuler;

/* Measures @outline, moved by @matrix.  The gaps between subpaths count for nothing. */
void dk_ruler_init (DkRuler *ruler, DkPathView outline, DkMatrix matrix);
void dk_ruler_clear (DkRuler *ruler);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkRuler, dk_ruler_clear)

/* Gives a point and the unit tangent there, or returns false past either end. */
bool dk_ruler_find (const DkRuler *ruler, double distance, DkPoint *point, DkPoint *tangent);

/* Takes a glyph's line to the path.  The place @middle of that line's x axis comes to @distance,
 * and the axis to the tangent there, or against it if @reversed.  Returns false past either end. */
bool dk_ruler_place (const DkRuler *ruler,
                     double distance,
                     bool reversed,
                     double middle,
                     DkMatrix *matrix);

/* Appends the part between two distances to @path, from its current point. */
void dk_ruler_add_part (const DkRuler *ruler, double from, double to, DkPath *path);
