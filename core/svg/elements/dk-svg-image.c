#include "paint/dk-paint-private.h"
#include "svg/elements/dk-svg-elements.h"
#include "svg/elements/dk-svg-page.h"

/* A document's page is read once, and kept with its root. */
static DkSvgPage
read_document (const DkSvgScope *scope, const DkSvgDocument *document)
{
  DkSvgNotes *notes = dk_svg_get_notes (document->root);

  if (notes->parsed != NULL)
    return *(const DkSvgPage *) notes->parsed;
  scope->reader->link_depth++;

  DkSvgPage page = dk_svg_read_page (scope, document, false);

  scope->reader->link_depth--;
  if (!notes->open)
    notes->parsed = dk_svg_keep (scope->reader, &page, sizeof page);
  return page;
}

static DkSvgNode *
read_picture (const DkSvgScope *scope, const DkSvgLinked *linked, DkPoint *size)
{
  if (linked->document != NULL)
    {
      DkSvgPage page = read_document (scope, linked->document);

      *size = page.size;
      return dk_svg_node_composite (scope->tree, dk_svg_node_share (scope->tree, page.node), 1,
                                    DK_BLEND_NORMAL);
    }
  if (linked->texture == NULL)
    return NULL;

  DkPaint *paint = dk_paint_new_texture (linked->texture, DK_WRAP_CLAMP);

  paint->enlarging =
    dk_element_is (scope->element, "feImage") ? DK_ENLARGE_BICUBIC : DK_ENLARGE_ENCODED;
  if (scope->style.pixelated)
    paint->enlarging = DK_ENLARGE_PIXELATED;
  *size = (DkPoint) { linked->texture->levels[0].width, linked->texture->levels[0].height };
  return dk_svg_shape_new (scope->tree,
                           dk_svg_tree_keep_box (scope->tree, (DkBox) { 0, 0, size->x, size->y }),
                           paint);
}

DkSvgNode *
dk_svg_place_picture (DkSvgScope *scope, DkPoint corner, DkPoint size)
{
  DkSvgLink url = dk_svg_get_href (scope->element);
  DkPoint own = { 0, 0 };
  DkSvgNode *node =
    url.text != NULL
      ? read_picture (scope, dk_svg_follow_link (scope->reader, url.base, url.text), &own)
      : NULL;

  if (isnan (size.x))
    size.x = isnan (size.y) ? own.x : size.y * own.x / own.y;
  if (isnan (size.y))
    size.y = size.x * own.y / own.x;

  DkBox viewport = { corner.x, corner.y, corner.x + size.x, corner.y + size.y };

  if (node == NULL || !dk_box_has_area (viewport))
    return NULL;
  node = dk_svg_node_transform (scope->tree, node,
                                dk_svg_fit ((DkBox) { 0, 0, own.x, own.y }, viewport,
                                            dk_element_get (scope->element, "preserveAspectRati"
                                                                            "o")));
  node = dk_svg_node_clip_to_box (scope->tree, node, viewport);
  if (node != NULL)
    node->bounds = node->stroke_bounds = viewport;
  return node;
}

DkSvgNode *
dk_svg_read_image (DkSvgScope *scope)
{
  const DkSvgStyle *style = &scope->style;

  return style->invisible
           ? NULL
           : dk_svg_place_picture (scope, dk_svg_resolve_point (scope, style->x, style->y),
                                   dk_svg_resolve_point (scope, style->width, style->height));
}
