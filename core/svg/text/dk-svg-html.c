/* The HTML labels in a foreignObject: as much of CSS's block and flex layout as diagram tools use.
 * A box that shrinks to its content is measured first, and then laid out at that width. */
#include "svg/text/dk-svg-text.h"

/* A block's node starts at the corner of the block's margins. */
typedef struct
{
  DkSvgNode *node;
  DkPoint size; /* with its margins */
  double top_margin;
  double bottom_margin;
  double alignment; /* in a block, from 0 at the left to 1 at the right */
} Box;

typedef DK_ARRAY (Box) Boxes;

typedef struct
{
  DkPoint room; /* a height that nothing gives is NaN */
  bool shrinks;
  bool paints;
} Request;

static Box lay_out_content (DkSvgScope *scope, DkPoint room, bool paints);

static DkSvgNode *
move (const DkSvgScope *scope, DkSvgNode *node, double x, double y)
{
  return dk_svg_node_transform (scope->tree, node, dk_matrix_translation (x, y));
}

/* @first and @end are children of @scope's element. */
static Box
lay_out_paragraph (DkSvgScope *scope, const DkElement *first, const DkElement *end, Request request)
{
  g_auto (DkSvgText) text = { 0 };

  dk_svg_text_init (&text, scope, true);
  if (!dk_svg_text_collect (&text, first, end) || text.characters.length == 0)
    return (Box) { 0 };

  DkPoint size = dk_svg_text_wrap (&text, (DkPoint) { request.room.x, INFINITY });

  if (!request.paints)
    return (Box) { NULL, size };
  if (request.shrinks)
    dk_svg_text_wrap (&text, (DkPoint) { size.x, INFINITY });
  return (Box) { dk_svg_text_paint (&text), { request.shrinks ? size.x : request.room.x, size.y } };
}

/* The bullet ends where the item's content starts. */
static DkSvgNode *
paint_bullet (DkSvgScope *scope)
{
  enum
  {
    DISC,
    DECIMAL,
    NONE
  };

  g_autofree char *mark = scope->style.list_style == DECIMAL
                            ? g_strdup_printf ("%d.\u00a0", scope->element->position)
                            : g_strdup ("\u2022\u00a0\u00a0");
  g_auto (DkSvgText) text = { 0 };

  dk_svg_text_init (&text, scope, true);
  if (scope->style.list_style == NONE
      || !dk_svg_text_collect (&text, &(DkElement) { "", mark }, NULL))
    return NULL;

  double width = dk_svg_text_wrap (&text, (DkPoint) { 0, INFINITY }).x;

  return move (scope, dk_svg_text_paint (&text), -width, 0);
}

static DkSvgNode *
paint_box (DkSvgScope *scope, DkSvgNode *content, DkPoint size, DkPoint inset)
{
  const DkSvgStyle *style = &scope->style;
  DkColor color = dk_svg_style_get_color (scope->reader->palette, style, &style->background, 1);
  DkBox box = { 0, 0, size.x, size.y };
  DkSvgList list = { 0 };

  if (color.alpha > 0 && !style->invisible)
    dk_svg_list_add (&list, dk_svg_shape_new (scope->tree, dk_svg_tree_keep_box (scope->tree, box),
                                              dk_paint_new_solid (color)));
  if (style->display == DK_SVG_LIST_ITEM)
    dk_svg_list_add (&list, move (scope, paint_bullet (scope), inset.x, inset.y));
  dk_svg_list_add (&list, move (scope, content, inset.x, inset.y));
  content = dk_svg_list_finish (scope->tree, &list);
  return dk_svg_apply_effects (scope, style->clips_overflow
                                        ? dk_svg_node_clip_to_box (scope->tree, content, box)
                                        : content);
}

static DkBox
resolve_sides (const DkLength sides[4], double width)
{
  return (DkBox) { dk_length_resolve_or (sides[DK_SVG_LEFT_SIDE], width, 0),
                   dk_length_resolve_or (sides[DK_SVG_TOP_SIDE], width, 0),
                   dk_length_resolve_or (sides[DK_SVG_RIGHT_SIDE], width, 0),
                   dk_length_resolve_or (sides[DK_SVG_BOTTOM_SIDE], width, 0) };
}

static Box
lay_out_box (DkSvgScope *scope, Request request)
{
  const DkSvgStyle *style = &scope->style;
  DkBox margin = resolve_sides (style->margin, request.room.x);
  DkBox padding = resolve_sides (style->padding, request.room.x);
  DkPoint padded = { padding.left + padding.right, padding.top + padding.bottom };
  DkPoint inner =
    dk_point_subtract ((DkPoint) { dk_length_resolve (style->width, request.room.x),
                                   dk_length_resolve (style->height, request.room.y) },
                       style->border_box ? padded : (DkPoint) { 0, 0 });
  bool fits_content = isnan (inner.x) && (request.shrinks || !request.paints);

  if (isnan (inner.x))
    inner.x = request.room.x - margin.left - margin.right - padded.x;
  inner.x =
    dk_clamp (inner.x, 0, dk_length_resolve_or (style->max_width, request.room.x, INFINITY));

  Box content = lay_out_content (scope, inner, request.paints && !fits_content);

  if (fits_content)
    inner.x = content.size.x;
  if (fits_content && request.paints)
    content = lay_out_content (scope, inner, true);

  DkPoint size = { inner.x + padded.x, (isnan (inner.y) ? content.size.y : inner.y) + padded.y };
  DkSvgNode *node =
    request.paints ? paint_box (scope, content.node, size, (DkPoint) { padding.left, padding.top })
                   : NULL;
  bool pushed[] = { dk_length_is_auto (style->margin[DK_SVG_LEFT_SIDE]),
                    dk_length_is_auto (style->margin[DK_SVG_RIGHT_SIDE]) };

  return (Box) { move (scope, node, margin.left, margin.top),
                 { size.x + margin.left + margin.right, size.y + margin.top + margin.bottom },
                 margin.top,
                 margin.bottom,
                 pushed[0] / (1.0 + pushed[1]) };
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
          && dk_css_read_keyword (&name, "p|div|ul|ol|table|pre|h1|h2|h3|h4|h5|h6") == 0)
        return true;
    }
  return false;
}

static void
add_box (Boxes *boxes, Box box, bool in_row, Request *request)
{
  if (box.node != NULL || box.size.x != 0 || box.size.y != 0)
    dk_array_push (boxes, box);
  if (in_row)
    request->room.x = dk_max (request->room.x - box.size.x, 0);
}

static void
collect_boxes (DkSvgScope *scope, Request request, bool in_row, Boxes *boxes)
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
      Box box = lay_out_box (inner, (Request) { request.room,
                                                request.shrinks || display == DK_SVG_INLINE
                                                  || display == DK_SVG_INLINE_BLOCK
                                                  || display == DK_SVG_TABLE,
                                                request.paints });

      if (display == DK_SVG_INLINE || display == DK_SVG_INLINE_BLOCK)
        box.alignment = dk_svg_get_text_alignment (&scope->style);
      add_box (boxes, box, in_row, &request);
      first = child->next;
    }
  if (first != NULL)
    add_box (boxes, lay_out_paragraph (scope, first, NULL, request), in_row, &request);
}

/* Stacks the boxes.  With x and y swapped by @in_row, that makes a row. */
static Box
arrange (const DkSvgScope *scope, const Boxes *boxes, DkPoint room, bool in_row)
{
  bool flexes = scope->style.display == DK_SVG_FLEX;
  g_autofree double *starts = g_new (double, (gsize) boxes->length);
  DkPoint needed = { 0, 0 };
  DkSvgList list = { 0 };

  for (int i = 0; i < boxes->length; i++)
    {
      const Box *box = &boxes->items[i];

      starts[i] =
        needed.y
        - (i > 0 && !flexes ? dk_max (dk_min (box->top_margin, box[-1].bottom_margin), 0) : 0);
      needed = (DkPoint) { dk_max (needed.x, in_row ? box->size.y : box->size.x),
                           starts[i] + (in_row ? box->size.x : box->size.y) };
    }

  double breadth = in_row ? room.y : room.x;
  double length = in_row ? room.x : room.y;
  double lead =
    flexes && !isnan (length) ? (length - needed.y) * scope->style.justify_content / 2 : 0;

  for (int i = 0; i < boxes->length; i++)
    {
      const Box *box = &boxes->items[i];
      double spare = (isnan (breadth) ? needed.x : breadth) - (in_row ? box->size.y : box->size.x);
      double across =
        flexes ? spare * scope->style.align_items / 2 : dk_max (spare, 0) * box->alignment;

      dk_svg_list_add (&list, in_row ? move (scope, box->node, lead + starts[i], across)
                                     : move (scope, box->node, across, lead + starts[i]));
    }
  return (Box) { dk_svg_list_finish (scope->tree, &list),
                 in_row ? (DkPoint) { needed.y, needed.x } : needed };
}

static Box
lay_out_content (DkSvgScope *scope, DkPoint room, bool paints)
{
  bool flexes = scope->style.display == DK_SVG_FLEX;
  bool in_row = flexes && !scope->style.flex_column;
  Boxes boxes = { 0 };

  collect_boxes (scope,
                 (Request) { room, in_row || (flexes && scope->style.align_items != DK_SVG_START),
                             paints },
                 in_row, &boxes);

  Box box = arrange (scope, &boxes, room, in_row);

  scope->tree->failed |= boxes.failed;
  dk_array_clear (&boxes);
  return box;
}

DkSvgNode *
dk_svg_read_foreign_object (DkSvgScope *scope)
{
  DkBox box = dk_svg_get_box (scope, (DkPoint) { 0, 0 });
  DkSvgNode *node =
    move (scope, lay_out_content (scope, dk_box_size (box), true).node, box.left, box.top);

  if (scope->style.clips_overflow)
    node = dk_svg_node_clip_to_box (scope->tree, node, box);
  if (node != NULL)
    node->bounds = node->stroke_bounds = box;
  return node;
}
