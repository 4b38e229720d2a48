/* Affine transforms. */
#pragma once

#include <deckle/dk-point.h>

G_BEGIN_DECLS

/** Takes (x, y) to (xx x + xy y + x0, yx x + yy y + y0).  The order is SVG's. */
typedef struct
{
  double xx, yx, xy, yy, x0, y0;
} DkMatrix;

/** The transform that moves nothing. */
DK_API DkMatrix dk_matrix_identity (void);

/** Moves by (@x, @y). */
DK_API DkMatrix dk_matrix_translation (double x, double y);

/** Scales about the origin, by a factor for each axis. */
DK_API DkMatrix dk_matrix_scaling (double x, double y);

/** Turns about the origin.  A positive angle turns the x axis towards the y axis. */
DK_API DkMatrix dk_matrix_rotation (double degrees);

/** The transform that applies @inner first. */
DK_API DkMatrix dk_matrix_multiply (DkMatrix outer, DkMatrix inner);

/** Returns FALSE, leaving @inverse alone, if @matrix collapses the plane. */
DK_API gboolean dk_matrix_invert (DkMatrix matrix, DkMatrix *inverse);

/** Where @matrix takes @point. */
DK_API DkPoint dk_matrix_apply (DkMatrix matrix, DkPoint point);

/** The smallest box that holds what @matrix makes of @box. */
DK_API DkBox dk_matrix_apply_to_box (DkMatrix matrix, DkBox box);

/** Scales and moves @from onto @to.  Along an axis on which @from has no size, it only moves. */
DK_API DkMatrix dk_matrix_between_boxes (DkBox from, DkBox to);

G_END_DECLS
