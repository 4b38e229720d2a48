/* clipPath, and the shapes that CSS can clip to. */
#include "markup/dk-css-transform.h"
#include "svg/elements/dk-svg-elements.h"
#include "svg/elements/dk-svg-geometry.h"

/* Reads a function's arguments, in a box of @size that starts at the origin. */
typedef bool (*ShapeReader) (const char **text,
                             const DkCssUnits *units,
                             DkPoint size,
                             DkPath *path);

/* One shape clips exactly and cheaply.  Several clip to their union, as a mask. */
static DkSvgNode *
clip_to_content (const DkSvgScope *scope, DkSvgNode *node, const DkSvgNode *content)
{
  DkPath *path = scope->reader->path;
  DkMatrix matrix = dk_matrix_identity ();
  const DkSvgNode *shape = content;

  for (; shape != NULL && shape->next == NULL
         && (shape->kind == DK_SVG_GROUP || shape->kind == DK_SVG_TRANSFORM);
       shape = shape->content)
    if (shape->kind == DK_SVG_TRANSFORM)
      matrix = dk_matrix_multiply (matrix, shape->matrix);
  if (shape == NULL || shape->next != NULL || shape->kind != DK_SVG_SHAPE)
    return dk_svg_node_mask (scope->tree, node, content, DK_MASK_ALPHA);
  if (dk_matrix_is_identity (&matrix))
    return dk_svg_node_clip (scope->tree, node, shape->area);
  if (!dk_svg_charge (scope->reader, shape->weight))
    return NULL;

  dk_path_reset (path);
  dk_path_add_view (path, shape->area.path, matrix);

  DkSvgArea area = dk_svg_tree_keep_path (scope->tree, path);

  area.rule = shape->area.rule;
  return dk_svg_node_clip (scope->tree, node, area);
}

static DkSvgNode *
clip_to_element (const DkSvgScope *user, DkSvgNode *node, const char *url)
{
  const DkElement *element = dk_svg_find_kind (user->reader,
                                               (DkSvgLink) { dk_svg_keep_string (user->reader, url),
                                                             user->style.clip_path.base },
                                               "clipPath");
  g_autoptr (DkSvgScope) scope = element != NULL ? dk_svg_scope_refer (user, element) : NULL;

  if (scope == NULL)
    return node;

  DkMatrix matrix = dk_svg_get_transform (scope, NULL);

  if (dk_svg_get_keyword (element, "clipPathUnits", "userSpaceOnUse objectBoundingBox") == 1)
    matrix = dk_matrix_multiply (matrix, dk_matrix_from_box (node->bounds));
  scope->in_clip = true;
  node = clip_to_content (scope, node,
                          dk_svg_node_transform (scope->tree, dk_svg_read_shared (scope), matrix));
  return scope->style.clip_path.text != NULL && node != NULL ? dk_svg_apply_clip (scope, node)
                                                             : node;
}

static bool
read_resolved (const char **text, const DkCssUnits *units, double whole, double *value)
{
  DkLength length;

  if (!dk_css_read_length (text, units, &length))
    return false;
  *value = dk_length_resolve (length, whole);
  return true;
}

static bool
read_inset (const char **text, const DkCssUnits *units, DkPoint size, DkPath *path)
{
  DkLength sides[4];
  double radius = 0;

  if (!dk_css_read_length (text, units, &sides[0]))
    return false;
  for (int i = 1; i < 4; i++)
    if (!dk_css_read_length (text, units, &sides[i]))
      sides[i] = sides[i == 3];
  if (dk_css_accept (text, "round"))
    read_resolved (text, units, dk_min (size.x, size.y), &radius);

  DkBox box = { dk_length_resolve (sides[3], size.x), dk_length_resolve (sides[0], size.y),
                size.x - dk_length_resolve (sides[1], size.x),
                size.y - dk_length_resolve (sides[2], size.y) };

  if (dk_box_has_area (box))
    dk_path_add_rectangle (path, box, radius);
  return true;
}

static bool
read_round (const char **text, const DkCssUnits *units, DkPoint size, int n_radii, DkPath *path)
{
  double wholes[] = { n_radii == 1 ? dk_point_length (size) / G_SQRT2 : size.x, size.y };
  DkLength position[] = { { 0, 0.5 }, { 0, 0.5 } };
  double radii[] = { NAN, NAN };
  bool farthest[2] = { false };

  for (int i = 0; i < n_radii; i++)
    if (!read_resolved (text, units, wholes[i], &radii[i]))
      farthest[i] = dk_css_read_keyword (text, "closest-side farthest-side") == 1;
  if (dk_css_accept (text, "at") && !dk_css_read_position (text, units, position))
    return false;

  DkPoint center = { dk_length_resolve (position[0], size.x),
                     dk_length_resolve (position[1], size.y) };
  double (*choose[]) (double, double) = { farthest[0] ? fmax : fmin,
                                          farthest[n_radii - 1] ? fmax : fmin };
  double to_side[] = { choose[0](fabs (center.x), fabs (size.x - center.x)),
                       choose[1](fabs (center.y), fabs (size.y - center.y)) };

  if (n_radii == 1)
    radii[0] = radii[1] = isnan (radii[0]) ? choose[0](to_side[0], to_side[1]) : radii[0];
  for (int i = 0; i < 2; i++)
    radii[i] = isnan (radii[i]) ? to_side[i] : radii[i];
  dk_path_arc (path, center, (DkPoint) { radii[0], radii[1] }, 0, 360);
  return radii[0] >= 0 && radii[1] >= 0;
}

static bool
read_circle (const char **text, const DkCssUnits *units, DkPoint size, DkPath *path)
{
  return read_round (text, units, size, 1, path);
}

static bool
read_ellipse (const char **text, const DkCssUnits *units, DkPoint size, DkPath *path)
{
  return read_round (text, units, size, 2, path);
}

static bool
read_polygon (const char **text, const DkCssUnits *units, DkPoint size, DkPath *path)
{
  for (DkPoint point; read_resolved (text, units, size.x, &point.x)
                      && read_resolved (text, units, size.y, &point.y);
       dk_css_skip_comma (text))
    dk_path_line_to (path, point);
  return true;
}

static bool
read_path (const char **text, const DkCssUnits *units, DkPoint size, DkPath *path)
{
  g_autofree char *data = dk_css_read_string (text);

  return data != NULL && dk_svg_parse_path_data (data, path, NULL);
}

/* Leaves the shape in the reader's path. */
static bool
read_shape (const DkSvgScope *scope, const DkSvgNode *node, DkFillRule *rule)
{
  static const ShapeReader readers[] = { read_inset, read_circle, read_ellipse, read_polygon,
                                         read_path };
  static const char boxes[] = "view-box fill-box|content-box|padding-box "
                              "stroke-box|border-box|margin-box";
  const char *text = scope->style.clip_path.text;
  DkCssUnits units = dk_svg_get_units (scope);
  DkPath *path = scope->reader->path;
  int kind = dk_css_read_keyword (&text, boxes);
  int function = dk_css_read_keyword (&text, "inset( circle( ellipse( polygon( path(");
  const char *after = dk_css_find (text, ")");

  if (kind < 0 && dk_css_accept (&after, ")"))
    kind = dk_css_read_keyword (&after, boxes);

  DkBox box = dk_svg_get_reference_box (scope, node, kind >= 0 ? kind : DK_SVG_STROKE_BOX);
  DkMatrix to_corner = dk_matrix_translation (box.left, box.top);

  dk_path_reset (path);
  if (function < 0)
    {
      dk_path_add_rectangle (path, box, 0);
      return kind >= 0;
    }
  *rule = dk_css_read_keyword (&text, "nonzero evenodd") == 1 ? DK_FILL_RULE_EVEN_ODD
                                                              : DK_FILL_RULE_NONZERO;
  dk_css_skip_comma (&text);
  if (!readers[function](&text, &units, dk_box_size (box), path) || !dk_css_accept (&text, ")"))
    return false;
  dk_path_transform (path, &to_corner);
  return true;
}

DkSvgNode *
dk_svg_apply_clip (const DkSvgScope *scope, DkSvgNode *node)
{
  const char *text = scope->style.clip_path.text;
  g_autofree char *url = dk_css_read_url (&text);
  DkFillRule rule = DK_FILL_RULE_NONZERO;

  if (url != NULL)
    return clip_to_element (scope, node, url);
  if (!read_shape (scope, node, &rule))
    {
      dk_svg_warn_of_value (scope->reader, "clip-path", text);
      return node;
    }

  DkSvgArea area = dk_svg_tree_keep_path (scope->tree, scope->reader->path);

  area.rule = rule;
  return dk_svg_node_clip (scope->tree, node, area);
}
