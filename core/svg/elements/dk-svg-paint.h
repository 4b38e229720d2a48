/* Fills and strokes, with colours or with paint servers. */
#pragma once

#include "svg/elements/dk-svg-scope.h"

typedef struct
{
  DkSvgArea area;
  DkBox bounds; /* that a gradient or pattern may be fitted to */
  double dash_scale;
  DkSvgNode *markers;
} DkSvgShape;

/* What a server is asked to paint. */
typedef struct
{
  DkSvgArea area;
  DkBox bounds;
  DkMatrix to_area; /* from the coordinates of the element that named the server */
  double opacity;
} DkSvgPaintJob;

/* Returns false if the server cannot be used, so that the fallback colour is. */
typedef bool DkSvgServer (DkSvgScope *scope, const DkSvgPaintJob *job, DkSvgNode **node);

DkSvgServer dk_svg_paint_gradient, dk_svg_paint_pattern, dk_svg_paint_mesh;

/* The fill, stroke and markers in their order.  Even without paint, the node has the bounds. */
DkSvgNode *dk_svg_paint_shape (const DkSvgScope *scope, const DkSvgShape *shape);

/* Paints @area as @scope's fill or stroke would be, by @part. */
DkSvgNode *dk_svg_paint_area (const DkSvgScope *scope, int part, DkSvgArea area, DkBox bounds);

/* For a server whose @content covers the area, in the coordinates that @matrix takes to it. */
DkSvgNode *dk_svg_show_in_area (DkSvgTree *tree,
                                const DkSvgPaintJob *job,
                                DkSvgNode content,
                                DkMatrix matrix);

/* The colour of a `stop`, which inherits from where it stands. */
DkColor dk_svg_get_stop_color (const DkSvgScope *user, const DkElement *stop);
