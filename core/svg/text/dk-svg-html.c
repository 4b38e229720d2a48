/* An HTML element's box: its size, its place, and what is painted of it. */
#include "svg/text/dk-svg-html.h"

#include "svg/elements/dk-svg-box.h"
#include "svg/load/dk-svg-cascade.h"
#include "svg/load/dk-svg-properties.h"

/* A missing font's substitute shrinks in steps of this share, until its label fits. */
#define SHRINK_STEP 0.03

enum
{
  MAX_SHRINK_STEPS = 10,
};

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

  return dk_html_move (scope, dk_svg_text_paint (&text), -width, 0);
}

static DkBox
resolve_sides (const DkLength sides[4], double width)
{
  return (DkBox) { dk_length_resolve_or (sides[DK_SVG_LEFT_SIDE], width, 0),
                   dk_length_resolve_or (sides[DK_SVG_TOP_SIDE], width, 0),
                   dk_length_resolve_or (sides[DK_SVG_RIGHT_SIDE], width, 0),
                   dk_length_resolve_or (sides[DK_SVG_BOTTOM_SIDE], width, 0) };
}

static DkPoint
sum_sides (DkBox sides)
{
  return (DkPoint) { sides.left + sides.right, sides.top + sides.bottom };
}

/* A side that is "auto" is NaN. */
static DkBox
resolve_insets (const DkSvgStyle *style, DkPoint room)
{
  return (DkBox) { dk_length_resolve (style->insets[DK_SVG_LEFT_SIDE], room.x),
                   dk_length_resolve (style->insets[DK_SVG_TOP_SIDE], room.y),
                   dk_length_resolve (style->insets[DK_SVG_RIGHT_SIDE], room.x),
                   dk_length_resolve (style->insets[DK_SVG_BOTTOM_SIDE], room.y) };
}

/* Where a box starts, between two insets that leave it @spare. */
static double
find_start (double before, double after, double spare)
{
  if (!isnan (before))
    return before;
  return isnan (after) ? 0 : spare - after;
}

static DkSvgNode *
pin_box (DkSvgScope *scope, DkPoint room)
{
  DkSvgStyle *style = &scope->style;
  DkBox insets = resolve_insets (style, room);
  DkPoint between =
    dk_point_subtract (room, dk_point_add (sum_sides (insets),
                                           sum_sides (resolve_sides (style->margin, room.x))));

  /* Two insets give a size to the whole box. */
  if (dk_length_is_auto (style->width) && !isnan (between.x))
    {
      style->width = (DkLength) { between.x };
      style->border_box |= dk_length_is_auto (style->height);
    }
  if (dk_length_is_auto (style->height) && !isnan (between.y))
    {
      style->height = (DkLength) { between.y };
      style->border_box |= dk_length_is_auto (style->width);
    }

  DkHtmlBox box = dk_html_lay_out_box (scope, (DkHtmlRequest) { room, true, true });

  return dk_html_move (scope, box.node, find_start (insets.left, insets.right, room.x - box.size.x),
                       find_start (insets.top, insets.bottom, room.y - box.size.y));
}

static bool
holds_pinned (const DkSvgStyle *style)
{
  return style->position != DK_SVG_STATIC && style->display != DK_SVG_INLINE;
}

/* Adds the elements below @scope's whose positions are measured from a box of the size @room. */
static void
add_pinned (const DkSvgScope *scope, DkPoint room, DkSvgList *list)
{
  for (const DkElement *child = scope->element->first_child;
       child != NULL && dk_svg_charge (scope->reader, 0.125); child = child->next)
    {
      g_autoptr (DkSvgScope) inner = child->text == NULL && child->space == DK_NAMESPACE_HTML
                                       ? dk_svg_scope_enter (scope, child)
                                       : NULL;

      if (inner == NULL || inner->style.display == DK_SVG_HIDDEN)
        continue;
      if (dk_svg_is_pinned (inner))
        dk_svg_list_add (list, pin_box (inner, room));
      else if (!holds_pinned (&inner->style) && inner->style.position != DK_SVG_ABSOLUTE)
        add_pinned (inner, room, list);
    }
}

static DkSvgNode *
join_pinned (const DkSvgScope *scope, DkSvgNode *content, DkBox box)
{
  DkSvgList pinned = { 0 };
  DkSvgList list = { 0 };

  add_pinned (scope, dk_box_size (box), &pinned);
  dk_svg_list_add (&list, content);
  dk_svg_list_add (&list, dk_html_move (scope, dk_svg_list_finish (scope->tree, &pinned), box.left,
                                        box.top));
  return dk_svg_list_finish (scope->tree, &list);
}

/* @content starts at @inset from the corner of the borders. */
static DkSvgNode *
paint_box (DkSvgScope *scope, DkSvgNode *content, DkPoint size, DkPoint inset)
{
  const DkSvgStyle *style = &scope->style;
  DkBox borders = dk_svg_get_borders (style);
  DkSvgList list = { 0 };

  content = dk_html_move (scope, content, inset.x, inset.y);
  if (holds_pinned (style) || style->position == DK_SVG_ABSOLUTE)
    content = join_pinned (scope, content,
                           (DkBox) { borders.left, borders.top, size.x - borders.right,
                                     size.y - borders.bottom });
  if (!style->invisible)
    {
      dk_svg_list_add (&list, dk_svg_paint_background (scope, size));
      dk_svg_list_add (&list, dk_svg_paint_borders (scope, size));
    }
  if (style->display == DK_SVG_LIST_ITEM)
    dk_svg_list_add (&list, dk_html_move (scope, paint_bullet (scope), inset.x, inset.y));
  dk_svg_list_add (&list, style->clips_overflow ? dk_svg_clip_within_borders (scope, content, size)
                                                : content);

  DkSvgNode *node = dk_svg_list_finish (scope->tree, &list);

  if (node == NULL)
    return NULL;
  node->bounds = node->stroke_bounds = (DkBox) { 0, 0, size.x, size.y };

  DkMatrix matrix = dk_svg_get_transform (scope, node);

  return dk_svg_node_transform (scope->tree, dk_svg_apply_effects (scope, node), matrix);
}

/* Keeps a side of the content within the least and the most, which count @counted of its frame. */
static double
limit_side (const DkSvgStyle *style, double side, int axis, double room, double counted)
{
  double most = dk_length_resolve (style->max_size[axis], room) - counted;
  double least = dk_length_resolve (style->min_size[axis], room) - counted;

  return isnan (side) ? NAN : fmax (fmin (side, most), fmax (least, 0));
}

DkHtmlBox
dk_html_lay_out_box (DkSvgScope *scope, DkHtmlRequest request)
{
  const DkSvgStyle *style = &scope->style;
  DkPoint room = request.room;
  DkBox margin = resolve_sides (style->margin, room.x);
  DkBox padding = resolve_sides (style->padding, room.x);
  DkBox borders = dk_svg_get_borders (style);
  DkPoint frame = dk_point_add (sum_sides (padding), sum_sides (borders));
  DkPoint counted = style->border_box ? frame : (DkPoint) { 0, 0 };
  DkPoint inner = { dk_length_resolve (style->width, room.x) - counted.x,
                    dk_length_resolve (style->height, room.y) - counted.y };
  bool fits_content = isnan (inner.x) && (request.shrinks || !request.paints);

  inner.x = limit_side (style, isnan (inner.x) ? room.x - sum_sides (margin).x - frame.x : inner.x,
                        0, room.x, counted.x);
  if (isnan (inner.y) && style->aspect_ratio > 0)
    inner.y = (inner.x + counted.x) / style->aspect_ratio - counted.y;
  inner.y = limit_side (style, inner.y, 1, room.y, counted.y);

  DkHtmlBox content = dk_html_lay_out_content (scope, inner, request.paints && !fits_content);

  if (fits_content)
    inner.x = fmax (content.size.x, limit_side (style, 0, 0, room.x, counted.x));
  if (fits_content && request.paints)
    content = dk_html_lay_out_content (scope, inner, true);
  if (isnan (inner.y))
    inner.y = limit_side (style, content.size.y, 1, room.y, counted.y);

  DkPoint size = dk_point_add (inner, frame);
  DkSvgNode *node =
    request.paints
      ? paint_box (scope, content.node, size,
                   (DkPoint) { borders.left + padding.left, borders.top + padding.top })
      : NULL;
  DkBox shift = style->position == DK_SVG_RELATIVE ? resolve_insets (style, room) : (DkBox) { 0 };
  bool pushed[] = { dk_length_is_auto (style->margin[DK_SVG_LEFT_SIDE]),
                    dk_length_is_auto (style->margin[DK_SVG_RIGHT_SIDE]) };

  return (DkHtmlBox) { dk_html_move (scope, node,
                                     margin.left + find_start (shift.left, shift.right, 0),
                                     margin.top + find_start (shift.top, shift.bottom, 0)),
                       dk_point_add (size, sum_sides (margin)), margin.top, margin.bottom,
                       pushed[0] / (1.0 + pushed[1]) };
}

static double
measure_overflow (DkSvgScope *scope, DkPoint room, int n_steps)
{
  scope->reader->substitute_scale = 1 - SHRINK_STEP * n_steps;

  DkPoint size = dk_html_lay_out_content (scope, room, false).size;

  return dk_max (size.x - room.x, 0) + dk_max (size.y - room.y, 0);
}

/* A label's box was measured with its own font, and cuts off a wider substitute.  That shrinks for
 * as long as it helps. */
static void
fit_substitutes (DkSvgScope *scope, DkPoint room)
{
  double least = measure_overflow (scope, room, MAX_SHRINK_STEPS);

  for (int n_steps = 0;
       n_steps <= MAX_SHRINK_STEPS && measure_overflow (scope, room, n_steps) > least + 0.25;)
    n_steps++;
}

DkSvgNode *
dk_svg_read_foreign_object (DkSvgScope *scope)
{
  DkSvgReader *reader = scope->reader;
  DkBox box = dk_svg_get_box (scope, (DkPoint) { 0, 0 });
  DkPoint room = dk_box_size (box);
  gint64 n_substitutes = reader->n_substitutes;
  DkSvgNode *content = dk_html_lay_out_content (scope, room, true).node;
  DkSvgList list = { 0 };

  if (reader->n_substitutes > n_substitutes && scope->style.clips_overflow && content != NULL
      && !dk_box_contains ((DkBox) { 0, 0, room.x, room.y }, content->ink))
    {
      fit_substitutes (scope, room);
      content = dk_html_lay_out_content (scope, room, true).node;
      reader->substitute_scale = 1;
    }
  dk_svg_warn_of_properties (reader, scope->element, DK_SVG_FRAMES_BOX);
  dk_svg_list_add (&list, scope->style.invisible ? NULL : dk_svg_paint_background (scope, room));
  dk_svg_list_add (&list, join_pinned (scope, content, (DkBox) { 0, 0, room.x, room.y }));

  DkSvgNode *node =
    dk_html_move (scope, dk_svg_list_finish (scope->tree, &list), box.left, box.top);

  if (scope->style.clips_overflow)
    node = dk_svg_node_clip_to_box (scope->tree, node, box);
  if (node != NULL)
    node->bounds = node->stroke_bounds = box;
  return node;
}
