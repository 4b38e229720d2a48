/* Inkscape's flowed text, wrapped in the box round its region. */
#include "svg/text/dk-svg-text.h"

typedef struct
{
  DkBox box; /* what is left of the flow's box */
  DkSvgList list;
} Flow;

static bool
is_paragraph (const DkElement *element)
{
  return dk_element_is (element, "flowPara") || dk_element_is (element, "flowDiv");
}

static void
add_paragraph (Flow *flow, DkSvgScope *scope)
{
  g_auto (DkSvgText) text = { 0 };

  dk_svg_text_init (&text, scope, true);
  if (!dk_svg_text_collect (&text, scope->element->first_child, NULL))
    return;

  double height = dk_svg_text_wrap (&text, dk_box_size (flow->box)).y;

  dk_svg_list_add (&flow->list,
                   dk_svg_node_transform (scope->tree, dk_svg_text_paint (&text),
                                          dk_matrix_translation (flow->box.left, flow->box.top)));
  flow->box.top += height;
}

static void
add_paragraphs (Flow *flow, DkSvgScope *parent)
{
  bool has_paragraphs = false;

  for (const DkElement *child = parent->element->first_child;
       child != NULL && dk_svg_charge (parent->reader, 0.125); child = child->next)
    {
      g_autoptr (DkSvgScope) scope =
        is_paragraph (child) ? dk_svg_scope_enter (parent, child) : NULL;

      has_paragraphs |= is_paragraph (child);
      if (scope != NULL && scope->style.display != DK_SVG_HIDDEN)
        add_paragraphs (flow, scope);
    }
  if (!has_paragraphs)
    add_paragraph (flow, parent);
}

DkSvgNode *
dk_svg_read_flow_root (DkSvgScope *scope)
{
  const DkElement *element = scope->element->first_child;

  while (element != NULL && !dk_element_is (element, "flowRegion"))
    element = element->next;

  g_autoptr (DkSvgScope) region = element != NULL ? dk_svg_scope_enter (scope, element) : NULL;
  const DkSvgNode *shape = region != NULL ? dk_svg_read_children (region) : NULL;
  Flow flow = { shape != NULL && dk_box_has_area (shape->bounds) ? shape->bounds : (DkBox) { 0 } };

  add_paragraphs (&flow, scope);
  return dk_svg_list_finish (scope->tree, &flow.list);
}
