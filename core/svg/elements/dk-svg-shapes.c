/* rect, circle, ellipse, line, polyline, polygon and path. */
#include "geometry/dk-ruler.h"
#include "svg/elements/dk-svg-elements.h"
#include "svg/elements/dk-svg-geometry.h"
#include "svg/elements/dk-svg-paint.h"

/* An element's geometry, and the text that it was read from. */
typedef struct
{
  const char *text;
  DkSvgGeometry geometry;
} Parsed;

typedef bool (*Parser) (const char *text, DkPath *path, DkSvgJoints *joints);

static DkSvgGeometry
keep_path (const DkSvgScope *scope)
{
  DkSvgArea area = dk_svg_tree_keep_path (scope->tree, scope->reader->path);

  if (scope->reader->path->invalid)
    dk_svg_warn (scope->reader,
                 _ ("The “%s” on line %d is left out, because it reaches beyond 1e100."),
                 scope->element->name, scope->element->line);
  return (DkSvgGeometry) { area, dk_path_view_get_extent (area.path) };
}

static DkSvgGeometry
parse_once (const DkSvgScope *scope, const char *text, Parser parse, bool closed)
{
  DkSvgReader *reader = scope->reader;
  DkSvgNotes *notes = dk_svg_get_notes (scope->element);
  const Parsed *known = notes->parsed;
  DkSvgJoints joints = { 0 };

  if (known != NULL && known->text == text)
    return known->geometry;
  if (text == NULL || !dk_svg_charge (reader, (double) strlen (text) / 32))
    return keep_path (scope);
  if (!parse (text, reader->path, &joints) && !g_str_equal (text, "none"))
    dk_svg_warn (reader, _ ("The “%s” on line %d is drawn only up to a fault in its data."),
                 scope->element->name, scope->element->line);
  if (closed)
    dk_path_close (reader->path);

  Parsed parsed = { text, keep_path (scope) };

  parsed.geometry.joints = dk_svg_keep (reader, joints.items, (gsize) joints.length * sizeof (int));
  parsed.geometry.n_joints = parsed.geometry.joints != NULL ? joints.length : 0;
  dk_array_clear (&joints);

  /* Only an element that something refers to is read again. */
  if (scope->context != NULL || scope->parent == NULL)
    notes->parsed = dk_svg_keep (reader, &parsed, sizeof parsed);
  return parsed.geometry;
}

DkSvgGeometry
dk_svg_read_path_geometry (const DkSvgScope *scope, const char *data)
{
  dk_path_reset (scope->reader->path);
  return parse_once (scope, data, dk_svg_parse_path_data, false);
}

static bool
parse_points (const char *text, DkPath *path, DkSvgJoints *joints)
{
  double numbers[2];
  int count = 0;

  while ((count = dk_css_read_numbers (&text, numbers, 2)) == 2)
    (path->verbs.length == 0 ? dk_path_move_to
                             : dk_path_line_to) (path, (DkPoint) { numbers[0], numbers[1] });
  return count == 0 && dk_css_at_end (text);
}

/* A radius that is "auto" takes the other's value. */
static DkPoint
get_radii (const DkSvgScope *scope)
{
  DkPoint radii = dk_svg_resolve_point (scope, scope->style.rx, scope->style.ry);

  return (DkPoint) { isnan (radii.x) ? radii.y : radii.x, isnan (radii.y) ? radii.x : radii.y };
}

static void
add_rect (const DkSvgScope *scope, DkPath *path)
{
  DkBox box = dk_svg_get_box (scope, (DkPoint) { 0, 0 });
  DkPoint radii = get_radii (scope);

  if (!dk_box_has_area (box))
    return;
  if (!(radii.x > 0 && radii.y > 0))
    {
      dk_path_add_rectangle (path, box, 0);
      return;
    }
  radii = (DkPoint) { dk_min (radii.x, (box.right - box.left) / 2),
                      dk_min (radii.y, (box.bottom - box.top) / 2) };
  dk_path_move_to (path, (DkPoint) { box.left + radii.x, box.top });
  for (int i = 0; i < 4; i++)
    dk_path_arc (path,
                 (DkPoint) { i < 2 ? box.right - radii.x : box.left + radii.x,
                             i % 3 == 0 ? box.top + radii.y : box.bottom - radii.y },
                 radii, 90 * (i - 1), 90);
  dk_path_close (path);
}

static void
add_ellipse (const DkSvgScope *scope, DkPoint radii, DkPath *path)
{
  if (!(radii.x > 0 && radii.y > 0))
    return;
  dk_path_arc (path, dk_svg_resolve_point (scope, scope->style.cx, scope->style.cy), radii, 0, 360);
  dk_path_close (path);
}

static DkPoint
get_point (const DkSvgScope *scope, const char *x, const char *y)
{
  return dk_svg_resolve_point (scope,
                               dk_svg_parse_length (scope, dk_element_get (scope->element, x),
                                                    (DkLength) { 0 }),
                               dk_svg_parse_length (scope, dk_element_get (scope->element, y),
                                                    (DkLength) { 0 }));
}

DkSvgGeometry
dk_svg_read_geometry (const DkSvgScope *scope)
{
  const DkElement *element = scope->element;
  DkPath *path = scope->reader->path;
  double radius = dk_svg_resolve (scope, scope->style.r, DK_SVG_DIAGONAL);

  if (dk_element_is (element, "path"))
    return dk_svg_read_path_geometry (scope, scope->style.path_data != NULL
                                               ? scope->style.path_data
                                               : dk_element_get (element, "d"));

  dk_path_reset (path);
  if (dk_element_is (element, "polygon") || dk_element_is (element, "polyline"))
    return parse_once (scope, dk_element_get (element, "points"), parse_points,
                       dk_element_is (element, "polygon"));
  if (dk_element_is (element, "rect"))
    add_rect (scope, path);
  else if (dk_element_is (element, "circle"))
    add_ellipse (scope, (DkPoint) { radius, radius }, path);
  else if (dk_element_is (element, "ellipse"))
    add_ellipse (scope, get_radii (scope), path);
  else if (dk_element_is (element, "line"))
    {
      dk_path_move_to (path, get_point (scope, "x1", "y1"));
      dk_path_line_to (path, get_point (scope, "x2", "y2"));
    }
  return keep_path (scope);
}

/* The real length of one unit of the element's pathLength. */
static double
get_dash_scale (const DkSvgScope *scope, const DkSvgGeometry *geometry)
{
  double stated =
    scope->style.dashes.count > 0 ? dk_svg_get_number (scope->element, "pathLength", 0) : 0;
  g_auto (DkRuler) ruler = { 0 };

  if (stated <= 0 || !dk_svg_charge (scope->reader, geometry->area.path.n_verbs))
    return 1;
  dk_ruler_init (&ruler, geometry->area.path, dk_matrix_identity ());
  return ruler.length / stated;
}

static DkSvgNode *
read_shape (const DkSvgScope *scope, bool has_vertices)
{
  DkSvgGeometry geometry = dk_svg_read_geometry (scope);

  if (geometry.area.path.n_verbs == 0)
    return NULL;
  return dk_svg_paint_shape (scope,
                             &(DkSvgShape) {
                               geometry.area, geometry.bounds, get_dash_scale (scope, &geometry),
                               has_vertices ? dk_svg_place_markers (scope, &geometry) : NULL });
}

DkSvgNode *
dk_svg_read_basic_shape (DkSvgScope *scope)
{
  return read_shape (scope, false);
}

DkSvgNode *
dk_svg_read_marked_shape (DkSvgScope *scope)
{
  return read_shape (scope, true);
}
