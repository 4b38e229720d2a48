/* Points, rectangles and affine transforms.  y points down, and pixel (i, j)
 * covers [i, i + 1) x [j, j + 1).
 */
#pragma once

#include <deckle/dk-error.h>

G_BEGIN_DECLS

typedef struct
{
  double x, y;
} DkPoint;

/* Whole pixels. */
typedef struct
{
  int x, y, width, height;
} DkRect;

/* Any extent; empty when left > right. */
typedef struct
{
  double left, top, right, bottom;
} DkBox;

/* Takes (x, y) to (xx x + xy y + x0, yx x + yy y + y0).  The order is SVG's. */
typedef struct
{
  double xx, yx, xy, yy, x0, y0;
} DkMatrix;

DK_API DkMatrix dk_matrix_identity (void);
DK_API DkMatrix dk_matrix_translation (double x, double y);
DK_API DkMatrix dk_matrix_scaling (double x, double y);

/* A positive angle turns the x axis towards the y axis. */
DK_API DkMatrix dk_matrix_rotation (double degrees);

/* The transform that applies @inner first. */
DK_API DkMatrix dk_matrix_multiply (DkMatrix outer, DkMatrix inner);

/* Returns FALSE, leaving @inverse alone, if @matrix collapses the plane. */
DK_API gboolean dk_matrix_invert (DkMatrix matrix, DkMatrix *inverse);

DK_API DkPoint dk_matrix_apply (DkMatrix matrix, DkPoint point);

G_END_DECLS
