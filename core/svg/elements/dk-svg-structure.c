/* switch, use, symbol, and an svg inside another. */
#include "svg/elements/dk-svg-elements.h"

DkSvgNode *
dk_svg_read_switch (DkSvgScope *scope)
{
  for (const DkElement *child = scope->element->first_child;
       child != NULL && dk_svg_charge (scope->reader, 0.125); child = child->next)
    if (dk_svg_is_drawable (child))
      return dk_svg_read_element (scope, child);
  return NULL;
}

static bool
leads_back (const DkSvgScope *use, const DkElement *target)
{
  for (const DkSvgScope *outer = use; outer != NULL; outer = outer->parent)
    if (outer->element == target)
      return true;
  for (const DkElement *above = use->element; above != NULL; above = above->parent)
    if (above == target)
      return true;
  return false;
}

static DkSvgNode *
read_copy (const DkSvgScope *use, const DkElement *target, DkSvgContext *context)
{
  g_autoptr (DkSvgScope) scope = dk_svg_scope_enter (use, target);

  if (scope == NULL)
    return NULL;
  scope->context = context;
  if (dk_element_is (target, "symbol") || dk_element_is (target, "svg"))
    {
      if (!dk_length_is_auto (use->style.width))
        scope->style.width = use->style.width;
      if (!dk_length_is_auto (use->style.height))
        scope->style.height = use->style.height;
    }
  return dk_svg_read_entered (scope);
}

DkSvgNode *
dk_svg_read_use (DkSvgScope *scope)
{
  const DkElement *target =
    dk_svg_find_kind (scope->reader, dk_svg_get_href (scope->element), NULL);
  DkSvgContext context = { scope, scope->context, DK_BOX_EMPTY };

  if (target == NULL)
    return NULL;
  if (leads_back (scope, target))
    {
      dk_svg_warn_of_cycle (scope->reader, scope->element);
      return NULL;
    }

  DkSvgNode *node = read_copy (scope, target, &context);

  if (node == NULL || !context.bounds_used)
    return node;

  /* A gradient that comes from the context spans the whole copy, whose box is known only now. */
  context.bounds = node->bounds;
  return read_copy (scope, target, &context);
}

DkSvgNode *
dk_svg_read_viewport (DkSvgScope *scope)
{
  DkBox viewport = dk_svg_get_box (scope, scope->viewport);
  DkPoint size = dk_box_size (viewport);
  DkBox view_box = { 0, 0, size.x, size.y };
  DkPoint outer_viewport = scope->viewport;
  DkMatrix outer_to_page = scope->to_page;

  dk_svg_parse_view_box (dk_element_get (scope->element, "viewBox"), &view_box);
  if (!dk_box_has_area (viewport) || !dk_box_has_area (view_box))
    return NULL;

  DkMatrix matrix =
    dk_svg_fit (view_box, viewport, dk_element_get (scope->element, "preserveAspectRatio"));

  scope->viewport = dk_box_size (view_box);
  dk_svg_scope_transform (scope, matrix);

  DkSvgNode *node = dk_svg_node_transform (scope->tree, dk_svg_read_children (scope), matrix);

  /* The element's own effects lie outside its viewport. */
  scope->viewport = outer_viewport;
  scope->to_page = outer_to_page;
  return scope->style.clips_overflow ? dk_svg_node_clip_to_box (scope->tree, node, viewport) : node;
}

/* Definitions count only where they are used.  A cycle counts once, and too deep a chain is left
 * for the reading to refuse. */
static float
count_drawn (const DkElement *element, int depth)
{
  DkSvgNotes *notes = dk_svg_get_notes (element);
  const char *url = dk_element_is (element, "use") ? dk_svg_get_href (element).text : NULL;
  const DkElement *target =
    url != NULL && *url == '#' ? g_hash_table_lookup (notes->document->ids, url + 1) : NULL;
  double count = 1;

  if (notes->n_drawn > 0 || depth > DK_MAX_NESTING)
    return notes->n_drawn;
  notes->n_drawn = 1;
  if (target != NULL)
    count += count_drawn (target, depth + 1);
  for (const DkElement *child = element->first_child; child != NULL; child = child->next)
    if (dk_svg_is_drawable (child) && !dk_element_is (child, "symbol"))
      count += count_drawn (child, depth + 1);
  notes->n_drawn = (float) dk_min (count, 1e30);
  return notes->n_drawn;
}

bool
dk_svg_check_copies (DkSvgReader *reader, const DkElement *root)
{
  double count = count_drawn (root, 0);

  return dk_svg_charge (reader, count > reader->work ? count : 0);
}
