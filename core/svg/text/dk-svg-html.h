/* The HTML labels in a foreignObject: as much of CSS's block and flex layout as diagram tools use.
 * A box that shrinks to its content is measured first, and then laid out at that width. */
#pragma once

#include "svg/text/dk-svg-text.h"

/* A block's node starts at the corner of the block's margins. */
typedef struct
{
  DkSvgNode *node;
  DkPoint size; /* with its margins */
  double top_margin;
  double bottom_margin;
  double alignment; /* in a block, from 0 at the left to 1 at the right */
} DkHtmlBox;

typedef struct
{
  DkPoint room; /* a height that nothing gives is NaN */
  bool shrinks;
  bool paints;
} DkHtmlRequest;

static inline DkSvgNode *
dk_html_move (const DkSvgScope *scope, DkSvgNode *node, double x, double y)
{
  return dk_svg_node_transform (scope->tree, node, dk_matrix_translation (x, y));
}

/* dk-svg-html.c: one element's box. */
DkHtmlBox dk_html_lay_out_box (DkSvgScope *scope, DkHtmlRequest request);

/* dk-svg-html-flow.c: an element's children, one after the other. */
DkHtmlBox dk_html_lay_out_content (DkSvgScope *scope, DkPoint room, bool paints);
