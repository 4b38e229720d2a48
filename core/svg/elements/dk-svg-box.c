#include "svg/elements/dk-svg-box.h"

#include "markup/dk-css-color.h"
#include "svg/load/dk-svg-unhandled.h"

enum
{
  MAX_LAYERS = 32,
};

/* Corners go clockwise from the top left. */
typedef struct
{
  DkBox box;
  DkPoint radii[4];
} Outline;

static double
get_width (const DkSvgBorder *border)
{
  return border->style != DK_SVG_NO_BORDER ? border->width.pixels : 0;
}

DkBox
dk_svg_get_borders (const DkSvgStyle *style)
{
  return (DkBox) { get_width (&style->borders[DK_SVG_LEFT_SIDE]),
                   get_width (&style->borders[DK_SVG_TOP_SIDE]),
                   get_width (&style->borders[DK_SVG_RIGHT_SIDE]),
                   get_width (&style->borders[DK_SVG_BOTTOM_SIDE]) };
}

static DkPoint
get_corner (DkBox box, int corner)
{
  return (DkPoint) { corner % 3 == 0 ? box.left : box.right, corner < 2 ? box.top : box.bottom };
}

/* The outline that lies @depth of the way through the borders.  Radii that would overlap all
 * shrink alike. */
static Outline
get_outline (const DkSvgStyle *style, DkPoint size, double depth)
{
  DkBox borders = dk_svg_get_borders (style);
  Outline outline = { { depth * borders.left, depth * borders.top, size.x - depth * borders.right,
                        size.y - depth * borders.bottom } };
  DkPoint *radii = outline.radii;
  double scale = 1;

  for (int i = 0; i < 4; i++)
    radii[i] = (DkPoint) { dk_length_resolve (style->radii[i][0], size.x),
                           dk_length_resolve (style->radii[i][1], size.y) };
  for (int i = 0; i < 4; i++)
    scale = fmin (scale, i % 2 == 0 ? size.x / (radii[i].x + radii[i + 1].x)
                                    : size.y / (radii[i].y + radii[(i + 1) % 4].y));
  for (int i = 0; i < 4; i++)
    {
      radii[i] = dk_point_subtract (dk_point_scale (radii[i], scale),
                                    dk_point_scale (get_corner (borders, i), depth));
      if (!(radii[i].x > 0 && radii[i].y > 0))
        radii[i] = (DkPoint) { 0, 0 };
    }
  return outline;
}

static void
add_corner (DkPath *path, const Outline *outline, int corner, bool starts)
{
  DkPoint radii = outline->radii[corner];
  DkPoint inward = get_corner ((DkBox) { radii.x, radii.y, -radii.x, -radii.y }, corner);
  DkPoint center = dk_point_add (get_corner (outline->box, corner), inward);
  DkPoint start = corner % 2 == 0 ? (DkPoint) { center.x - inward.x, center.y }
                                  : (DkPoint) { center.x, center.y - inward.y };

  (starts ? dk_path_move_to : dk_path_line_to) (path, start);
  if (radii.x > 0)
    dk_path_arc (path, center, radii, 180 + 90 * corner, 90);
}

static void
add_outline (DkPath *path, Outline outline)
{
  if (!dk_box_has_area (outline.box))
    return;
  for (int corner = 0; corner < 4; corner++)
    add_corner (path, &outline, corner, corner == 0);
  dk_path_close (path);
}

static DkSvgArea
keep_outline (const DkSvgScope *scope, DkPoint size, double depth)
{
  dk_path_reset (scope->reader->path);
  add_outline (scope->reader->path, get_outline (&scope->style, size, depth));
  return dk_svg_tree_keep_path (scope->tree, scope->reader->path);
}

DkSvgNode *
dk_svg_clip_within_borders (const DkSvgScope *scope, DkSvgNode *node, DkPoint size)
{
  return dk_svg_node_clip (scope->tree, node, keep_outline (scope, size, 1));
}

static DkSvgNode *
fill (const DkSvgScope *scope, DkSvgArea area, const DkSvgPaint *paint)
{
  DkColor color = dk_svg_style_get_color (scope->reader->palette, &scope->style, paint, 1);

  return color.alpha > 0 ? dk_svg_shape_new (scope->tree, area, dk_paint_new_solid (color)) : NULL;
}

/* From the front.  They are fitted to what lies within the borders. */
static GPtrArray *
read_layers (const DkSvgScope *scope, DkPoint size)
{
  GPtrArray *layers = g_ptr_array_new ();
  DkBox box = get_outline (&scope->style, size, 1).box;
  const char *text = scope->style.background.layers;

  for (; text != NULL && !dk_css_at_end (text) && layers->len < MAX_LAYERS;
       dk_css_skip_comma (&text))
    {
      const char *end = dk_css_find (text, " \t\r\n,");
      g_autofree char *word = g_strndup (text, (gsize) (end - text));
      const char *rest = word;
      g_autoptr (DkPaint) paint = dk_svg_read_css_gradient (scope, &text, dk_box_size (box));

      if (paint != NULL)
        g_ptr_array_add (layers, dk_paint_new_transformed (paint, dk_matrix_translation (box.left,
                                                                                         box.top)));
      else if (!dk_svg_value_is_neutral (word) && !dk_css_accept (&rest, "no-repeat")
               && !dk_css_read_color (&rest, scope->style.color, &(DkColor) { 0 }))
        dk_svg_warn_of_value (scope->reader, "background", word);
      text = end;
    }
  return layers;
}

DkSvgNode *
dk_svg_paint_background (const DkSvgScope *scope, DkPoint size)
{
  const DkSvgBackground *background = &scope->style.background;
  DkSvgList list = { 0 };

  if (background->color.kind == DK_SVG_PAINT_NONE && background->layers == NULL)
    return NULL;

  g_autoptr (GPtrArray) layers = read_layers (scope, size);
  DkSvgArea area = keep_outline (scope, size, 0);

  dk_svg_list_add (&list, fill (scope, area, &background->color));
  for (guint i = layers->len; i-- > 0;)
    dk_svg_list_add (&list, dk_svg_shape_new (scope->tree, area, layers->pdata[i]));
  return dk_svg_list_finish (scope->tree, &list);
}

/* A side's share of the box, between the mitres of its two corners. */
static DkSvgArea
keep_wedge (const DkSvgScope *scope, DkPoint size, int side)
{
  DkBox borders = dk_svg_get_borders (&scope->style);
  DkBox outer = { 0, 0, size.x, size.y };
  DkBox inner = get_outline (&scope->style, size,
                             fmin (size.x / (borders.left + borders.right),
                                   size.y / (borders.top + borders.bottom)))
                  .box;
  int next = (side + 1) % 4;

  dk_path_reset (scope->reader->path);
  dk_path_add_polygon (scope->reader->path,
                       (DkPoint[]) { get_corner (outer, side), get_corner (outer, next),
                                     get_corner (inner, next), get_corner (inner, side) },
                       4);
  return dk_svg_tree_keep_path (scope->tree, scope->reader->path);
}

static DkSvgArea
keep_ring (const DkSvgScope *scope, DkPoint size)
{
  dk_path_reset (scope->reader->path);
  for (int depth = 0; depth < 2; depth++)
    add_outline (scope->reader->path, get_outline (&scope->style, size, depth));

  DkSvgArea area = dk_svg_tree_keep_path (scope->tree, scope->reader->path);

  area.rule = DK_FILL_RULE_EVEN_ODD;
  return area;
}

/* It reaches beyond the side's wedge. */
static DkSvgNode *
paint_side (const DkSvgScope *scope, DkPoint size, int side)
{
  const DkSvgBorder *border = &scope->style.borders[side];
  DkSvgArea ring = keep_ring (scope, size);

  if (border->style == DK_SVG_SOLID)
    return fill (scope, ring, &border->color);

  double width = border->width.pixels;
  bool dotted = border->style == DK_SVG_DOTTED;
  const double dashes[] = { dotted ? 0 : 3 * width, 2 * width };
  DkStroke stroke = { width,
                      dotted ? DK_CAP_ROUND : DK_CAP_BUTT,
                      DK_JOIN_MITER,
                      4,
                      dk_svg_tree_keep (scope->tree, dashes, sizeof dashes),
                      2 };
  Outline middle = get_outline (&scope->style, size, 0.5);

  dk_path_reset (scope->reader->path);
  add_corner (scope->reader->path, &middle, side, true);
  add_corner (scope->reader->path, &middle, (side + 1) % 4, false);

  DkSvgArea line = dk_svg_tree_keep_path (scope->tree, scope->reader->path);

  line.stroke =
    stroke.dashes != NULL ? dk_svg_tree_keep (scope->tree, &stroke, sizeof stroke) : NULL;
  return dk_svg_node_clip (scope->tree, fill (scope, line, &border->color), ring);
}

DkSvgNode *
dk_svg_paint_borders (const DkSvgScope *scope, DkPoint size)
{
  DkSvgList list = { 0 };

  for (int side = 0; side < 4; side++)
    {
      DkSvgNode *band =
        get_width (&scope->style.borders[side]) > 0 ? paint_side (scope, size, side) : NULL;

      if (band != NULL)
        dk_svg_list_add (&list,
                         dk_svg_node_clip (scope->tree, band, keep_wedge (scope, size, side)));
    }
  return dk_svg_list_finish (scope->tree, &list);
}
