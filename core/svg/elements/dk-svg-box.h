/* What CSS paints of a box: its background and its borders, with round corners. */
#pragma once

#include "svg/elements/dk-svg-scope.h"

/* The widths of the borders that show. */
DkBox dk_svg_get_borders (const DkSvgStyle *style);

/* For a box of @size, with its borders, that starts at the origin. */
DkSvgNode *dk_svg_paint_background (const DkSvgScope *scope, DkPoint size);
DkSvgNode *dk_svg_paint_borders (const DkSvgScope *scope, DkPoint size);
DkSvgNode *dk_svg_clip_within_borders (const DkSvgScope *scope, DkSvgNode *node, DkPoint size);

/* dk-svg-css-gradient.c: reads one such as "linear-gradient(red, blue)", or returns NULL. */
DkPaint *dk_svg_read_css_gradient (const DkSvgScope *scope, const char **text, DkPoint size);
