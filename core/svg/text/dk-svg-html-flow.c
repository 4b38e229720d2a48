/* Stacks an HTML element's paragraphs and boxes, or sets them in a row. */
#include "svg/text/dk-svg-html.h"

typedef DK_ARRAY (DkHtmlBox) Boxes;

/* @first and @end are children of @scope's element. */
static DkHtmlBox
lay_out_paragraph (DkSvgScope *scope,
                   const DkElement *first,
                   const DkElement *end,
                   DkHtmlRequest request)
{
  g_auto (DkSvgText) text = { 0 };

  dk_svg_text_init (&text, scope, true);
  if (!dk_svg_text_collect (&text, first, end) || text.characters.length == 0)
    return (DkHtmlBox) { 0 };

  DkPoint size = dk_svg_text_wrap (&text, (DkPoint) { request.room.x, INFINITY });

  if (!request.paints)
    return (DkHtmlBox) { NULL, size };
  if (request.shrinks)
    dk_svg_text_wrap (&text, (DkPoint) { size.x, INFINITY });
  return (DkHtmlBox) { dk_svg_text_paint (&text),
                       { request.shrinks ? size.x : request.room.x, size.y } };
}

static bool
has_text_beside (const DkElement *element)
{
  const DkElement *before = element->previous;
  const DkElement *after = element->next;

  return (before != NULL && before->text != NULL && !dk_css_at_end (before->text))
         || (after != NULL && after->text != NULL && !dk_css_at_end (after->text));
}

/* An inline element that holds a block is laid out as a block itself. */
static bool
is_box (const DkSvgScope *scope)
{
  if (scope->style.position == DK_SVG_ABSOLUTE && scope->style.display != DK_SVG_HIDDEN)
    return !dk_svg_is_pinned (scope);
  if (scope->style.display == DK_SVG_INLINE_BLOCK && has_text_beside (scope->element))
    return false;
  if (scope->style.display > DK_SVG_HIDDEN)
    return true;
  for (const DkElement *inner = scope->element;
       inner != NULL && scope->style.display == DK_SVG_INLINE
       && dk_svg_charge (scope->reader, 0.125);
       inner = dk_element_get_following (inner, scope->element))
    {
      const char *name = inner->name;

      if (inner != scope->element
          && dk_css_read_keyword (&name, "p|div|hr|ul|ol|table|pre|h1|h2|h3|h4|h5|h6") == 0)
        return true;
    }
  return false;
}

static void
add_box (Boxes *boxes, DkHtmlBox box, bool in_row, DkHtmlRequest *request)
{
  if (box.node != NULL || box.size.x != 0 || box.size.y != 0)
    dk_array_push (boxes, box);
  if (in_row)
    request->room.x = dk_max (request->room.x - box.size.x, 0);
}

static void
collect_boxes (DkSvgScope *scope, DkHtmlRequest request, bool in_row, Boxes *boxes)
{
  const DkElement *first = scope->element->first_child;

  for (const DkElement *child = first; child != NULL && dk_svg_charge (scope->reader, 0.125);
       child = child->next)
    {
      g_autoptr (DkSvgScope) inner = child->text == NULL && child->space == DK_NAMESPACE_HTML
                                       ? dk_svg_scope_enter (scope, child)
                                       : NULL;

      if (inner == NULL || !is_box (inner))
        continue;
      if (first != child)
        add_box (boxes, lay_out_paragraph (scope, first, child, request), in_row, &request);

      int display = inner->style.display;
      bool floats = inner->style.position == DK_SVG_ABSOLUTE;
      DkHtmlBox box =
        dk_html_lay_out_box (inner, (DkHtmlRequest) { request.room,
                                                      request.shrinks || display == DK_SVG_INLINE
                                                        || display == DK_SVG_INLINE_BLOCK
                                                        || display == DK_SVG_TABLE || floats,
                                                      request.paints });

      if (display == DK_SVG_INLINE || display == DK_SVG_INLINE_BLOCK)
        box.alignment = dk_svg_get_text_alignment (&scope->style);
      add_box (boxes, floats ? (DkHtmlBox) { box.node } : box, in_row, &request);
      first = child->next;
    }
  if (first != NULL)
    add_box (boxes, lay_out_paragraph (scope, first, NULL, request), in_row, &request);
}

/* The share of a flex box's spare room that comes before its item at @index. */
static double
get_lead (int justification, int index, int count)
{
  const double shares[] = {
    0, 0.5, 1, index / dk_max (count - 1, 1), (index + 0.5) / count, (index + 1.0) / (count + 1)
  };

  return shares[justification];
}

/* Stacks the boxes.  With x and y swapped by @in_row, that makes a row. */
static DkHtmlBox
arrange (const DkSvgScope *scope, const Boxes *boxes, DkPoint room, bool in_row)
{
  bool flexes = scope->style.display == DK_SVG_FLEX;
  g_autofree double *starts = g_new (double, (gsize) boxes->length);
  double gap = flexes ? dk_length_resolve (scope->style.gaps[in_row], room.x) : 0;
  DkPoint needed = { 0, 0 };
  DkSvgList list = { 0 };

  for (int i = 0; i < boxes->length; i++)
    {
      const DkHtmlBox *box = &boxes->items[i];

      starts[i] =
        needed.y + (i > 0 ? gap : 0)
        - (i > 0 && !flexes ? dk_max (dk_min (box->top_margin, box[-1].bottom_margin), 0) : 0);
      needed = (DkPoint) { dk_max (needed.x, in_row ? box->size.y : box->size.x),
                           starts[i] + (in_row ? box->size.x : box->size.y) };
    }

  double breadth = in_row ? room.y : room.x;
  double length = in_row ? room.x : room.y;
  double spare_length = flexes && !isnan (length) ? length - needed.y : 0;

  for (int i = 0; i < boxes->length; i++)
    {
      const DkHtmlBox *box = &boxes->items[i];
      double spare = (isnan (breadth) ? needed.x : breadth) - (in_row ? box->size.y : box->size.x);
      double along =
        starts[i] + spare_length * get_lead (scope->style.justify_content, i, boxes->length);
      double across =
        flexes ? spare * scope->style.align_items / 2 : dk_max (spare, 0) * box->alignment;

      dk_svg_list_add (&list, in_row ? dk_html_move (scope, box->node, along, across)
                                     : dk_html_move (scope, box->node, across, along));
    }
  return (DkHtmlBox) { dk_svg_list_finish (scope->tree, &list),
                       in_row ? (DkPoint) { needed.y, needed.x } : needed };
}

DkHtmlBox
dk_html_lay_out_content (DkSvgScope *scope, DkPoint room, bool paints)
{
  bool flexes = scope->style.display == DK_SVG_FLEX;
  bool in_row = flexes && !scope->style.flex_column;
  Boxes boxes = { 0 };

  if (g_str_equal (scope->element->name, "tr") && scope->element->n_elements > 1
      && scope->element->position > 1)
    dk_svg_warn (scope->reader, _ ("The columns of an HTML table are not lined up."));
  collect_boxes (scope,
                 (DkHtmlRequest) {
                   room, in_row || (flexes && scope->style.align_items != DK_SVG_START), paints },
                 in_row, &boxes);

  DkHtmlBox box = arrange (scope, &boxes, room, in_row);

  scope->tree->failed |= boxes.failed;
  dk_array_clear (&boxes);
  return box;
}
