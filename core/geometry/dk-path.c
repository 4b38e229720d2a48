#include "base/dk-failure.h"
#include "geometry/dk-path-private.h"

static const int points_of_verb[] = { 1, 1, 3, 0 };

DkPath *
dk_path_new (void)
{
  DkPath *path = g_new0 (DkPath, 1);

  dk_path_reset (path);
  return path;
}

void
dk_path_free (DkPath *path)
{
  if (path == NULL)
    return;
  dk_array_clear (&path->verbs);
  dk_array_clear (&path->points);
  g_free (path);
}

void
dk_path_reset (DkPath *path)
{
  path->verbs.length = 0;
  path->points.length = 0;
  path->bounds = DK_BOX_EMPTY;
  path->invalid = false;
}

static void
append (DkPath *path, DkVerb verb, const DkPoint *points, int count)
{
  if (!dk_array_reserve (&path->points, (gint64) path->points.length + count))
    return;
  dk_array_push (&path->verbs, (guint8) verb);
  for (int i = 0; i < count; i++)
    {
      path->invalid |= !dk_is_coordinate (points[i].x) || !dk_is_coordinate (points[i].y);
      path->bounds = dk_box_include (path->bounds, points[i]);
      path->points.items[path->points.length++] = points[i];
    }
}

static bool
is_open (const DkPath *path)
{
  return path->verbs.length > 0 && dk_array_last (&path->verbs) != DK_VERB_CLOSE;
}

/* Makes sure of an open subpath, and returns its current point. */
static DkPoint
open_subpath (DkPath *path, DkPoint first)
{
  if (is_open (path))
    return dk_array_last (&path->points);
  dk_path_move_to (path, path->verbs.length > 0 ? path->subpath_start : first);
  return path->subpath_start;
}

void
dk_path_move_to (DkPath *path, DkPoint to)
{
  g_return_if_fail (path != NULL);

  path->subpath_start = to;
  append (path, DK_VERB_MOVE, &to, 1);
}

void
dk_path_line_to (DkPath *path, DkPoint to)
{
  g_return_if_fail (path != NULL);

  open_subpath (path, to);
  append (path, DK_VERB_LINE, &to, 1);
}

void
dk_path_quadratic_to (DkPath *path, DkPoint control, DkPoint to)
{
  g_return_if_fail (path != NULL);

  DkPoint from = open_subpath (path, control);

  dk_path_cubic_to (path, dk_point_mix (from, control, 2.0 / 3),
                    dk_point_mix (to, control, 2.0 / 3), to);
}

void
dk_path_cubic_to (DkPath *path, DkPoint first, DkPoint second, DkPoint to)
{
  g_return_if_fail (path != NULL);

  DkPoint from = open_subpath (path, first);

  /* GIMP stores a straight segment as a cubic with its handles drawn in. */
  if (dk_point_equal (from, first) && dk_point_equal (second, to))
    append (path, DK_VERB_LINE, &to, 1);
  else
    append (path, DK_VERB_CUBIC, (DkPoint[]) { first, second, to }, 3);
}

/* From the unit circle, turned to @degrees, onto the ellipse. */
static DkMatrix
get_arc_axes (DkPoint center, DkPoint radii, double degrees)
{
  DkMatrix ellipse = { .xx = radii.x, .yy = radii.y, .x0 = center.x, .y0 = center.y };

  return dk_matrix_multiply (ellipse, dk_matrix_rotation (fmod (degrees, 360)));
}

void
dk_path_arc (DkPath *path, DkPoint center, DkPoint radii, double start, double sweep)
{
  g_return_if_fail (path != NULL);

  path->invalid |= !isfinite (sweep);
  sweep = dk_clamp (sweep, -360, 360);

  int count = (int) ceil (fabs (sweep) / DK_DEGREES_PER_CUBIC);
  double handle = 4.0 / 3 * tan (sweep / MAX (count, 1) * DK_RADIANS_PER_DEGREE / 4);
  DkMatrix from = get_arc_axes (center, radii, start);

  if (is_open (path))
    dk_path_line_to (path, dk_matrix_apply (from, (DkPoint) { 1, 0 }));
  else
    dk_path_move_to (path, dk_matrix_apply (from, (DkPoint) { 1, 0 }));

  for (int i = 1; i <= count; i++)
    {
      DkMatrix to = get_arc_axes (center, radii, start + sweep * i / count);

      dk_path_cubic_to (path, dk_matrix_apply (from, (DkPoint) { 1, handle }),
                        dk_matrix_apply (to, (DkPoint) { 1, -handle }),
                        dk_matrix_apply (to, (DkPoint) { 1, 0 }));
      from = to;
    }
}

void
dk_path_close (DkPath *path)
{
  g_return_if_fail (path != NULL);

  if (is_open (path))
    append (path, DK_VERB_CLOSE, NULL, 0);
}

void
dk_path_add_polygon (DkPath *path, const DkPoint *points, int count)
{
  for (int i = 0; i < count; i++)
    {
      if (i == 0)
        dk_path_move_to (path, points[i]);
      else
        dk_path_line_to (path, points[i]);
    }
  dk_path_close (path);
}

void
dk_path_add_rectangle (DkPath *path, DkBox box, double corner_radius)
{
  g_return_if_fail (path != NULL);

  double radius =
    dk_clamp (corner_radius, 0, dk_min (box.right - box.left, box.bottom - box.top) / 2);
  DkBox inner = radius > 0 ? dk_box_grow (box, -radius) : box;
  DkPoint corners[] = { { inner.left, inner.top },
                        { inner.right, inner.top },
                        { inner.right, inner.bottom },
                        { inner.left, inner.bottom } };

  path->invalid |= isnan (corner_radius);
  if (radius <= 0)
    {
      dk_path_add_polygon (path, corners, 4);
      return;
    }
  dk_path_move_to (path, (DkPoint) { inner.left, inner.top - radius });
  for (int i = 1; i <= 4; i++)
    dk_path_arc (path, corners[i % 4], (DkPoint) { radius, radius }, 180 + 90 * i, 90);
  dk_path_close (path);
}

void
dk_path_add_ellipse (DkPath *path, DkBox box)
{
  DkPoint center = dk_box_center (box);
  DkPoint radii = { (box.right - box.left) / 2, (box.bottom - box.top) / 2 };

  g_return_if_fail (path != NULL);

  dk_path_move_to (path, (DkPoint) { center.x + radii.x, center.y });
  dk_path_arc (path, center, radii, 0, 360);
  dk_path_close (path);
}

DkBox
dk_path_get_bounds (const DkPath *path)
{
  g_return_val_if_fail (path != NULL, DK_BOX_EMPTY);

  return path->bounds;
}

DkPathView
dk_path_get_view (const DkPath *path)
{
  return (DkPathView) { path->verbs.items, path->points.items, path->verbs.length,
                        path->points.length };
}

bool
dk_path_check (const DkPath *path, GError **error)
{
  if (path->verbs.failed || path->points.failed)
    return dk_fail_memory (error);
  if (path->invalid)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("A path has a coordinate that is not a number or is beyond 1e100."));
  return true;
}

bool
dk_path_view_take_subpath (DkPathView *rest, DkPathView *subpath)
{
  int n_verbs = 1;
  int n_points = 1;

  if (rest->n_verbs == 0)
    return false;
  while (n_verbs < rest->n_verbs && rest->verbs[n_verbs] != DK_VERB_MOVE)
    n_points += points_of_verb[rest->verbs[n_verbs++]];

  *subpath = (DkPathView) { rest->verbs, rest->points, n_verbs, n_points };
  *rest = (DkPathView) { rest->verbs + n_verbs, rest->points + n_points, rest->n_verbs - n_verbs,
                         rest->n_points - n_points };
  return true;
}

void
dk_path_transform (DkPath *path, const DkMatrix *matrix)
{
  for (int i = 0; i < path->points.length; i++)
    path->points.items[i] = dk_point_transform (path->points.items[i], matrix);
  path->subpath_start = dk_point_transform (path->subpath_start, matrix);
  path->bounds = dk_box_around (path->points.items, path->points.length);
  path->invalid |= !dk_matrix_is_valid (matrix);
}

void
dk_path_add_contours (DkPath *path, const DkPolygon *polygon)
{
  path->points.failed |= dk_polygon_failed (polygon);
  for (int i = 0, start = 0; i < polygon->ends.length; start = polygon->ends.items[i++])
    dk_path_add_polygon (path, polygon->points.items + start, polygon->ends.items[i] - start - 1);
}

void
dk_path_add_view (DkPath *path, DkPathView view, DkMatrix matrix)
{
  for (int i = 0; i < view.n_verbs; i++)
    {
      DkPoint points[3] = { 0 };

      for (int k = 0; k < points_of_verb[view.verbs[i]]; k++)
        points[k] = dk_point_transform (*view.points++, &matrix);
      if (view.verbs[i] == DK_VERB_MOVE)
        path->subpath_start = points[0];
      append (path, view.verbs[i], points, points_of_verb[view.verbs[i]]);
    }
}

bool
dk_path_view_equal (DkPathView a, DkPathView b)
{
  bool equal = a.n_verbs == b.n_verbs && a.n_points == b.n_points;

  for (int i = 0; equal && i < a.n_verbs; i++)
    equal = a.verbs[i] == b.verbs[i];
  for (int i = 0; equal && i < a.n_points; i++)
    equal = dk_point_equal (a.points[i], b.points[i]);
  return equal;
}

void
dk_path_foreach (const DkPath *path, DkPathFunc visit, gpointer data)
{
  g_return_if_fail (path != NULL && visit != NULL);

  const DkPoint *points = path->points.items;

  for (int i = 0; i < path->verbs.length; i++)
    {
      visit (path->verbs.items[i], points, data);
      points += points_of_verb[path->verbs.items[i]];
    }
}

void
dk_path_view_foreach_segment (DkPathView view,
                              void (*visit) (DkVerb verb, const DkCubic *cubic, void *data),
                              void *data)
{
  DkPoint start = { 0, 0 };
  DkPoint from = start;

  for (int i = 0; i < view.n_verbs; view.points += points_of_verb[view.verbs[i++]])
    {
      DkVerb verb = view.verbs[i];

      if (verb == DK_VERB_MOVE)
        start = from = view.points[0];

      DkPoint to = verb == DK_VERB_CLOSE ? start : view.points[points_of_verb[verb] - 1];
      DkCubic cubic = verb == DK_VERB_CUBIC
                        ? (DkCubic) { { from, view.points[0], view.points[1], to } }
                        : (DkCubic) { { from, dk_point_mix (from, to, 1.0 / 3),
                                        dk_point_mix (to, from, 1.0 / 3), to } };

      visit (verb, &cubic, data);
      from = to;
    }
}

DkBox
dk_path_view_get_extent (DkPathView view)
{
  DkBox box = DK_BOX_EMPTY;

  for (int i = 0; i < view.n_verbs; view.points += points_of_verb[view.verbs[i++]])
    {
      const DkPoint *p = view.points;

      if (view.verbs[i] == DK_VERB_CUBIC)
        box = dk_cubic_extend_box (&(DkCubic) { { p[-1], p[0], p[1], p[2] } }, box);
      else if (view.verbs[i] == DK_VERB_LINE)
        box = dk_box_include (dk_box_include (box, p[-1]), p[0]);
    }
  return box;
}

void
dk_path_add_path (DkPath *path, const DkPath *other, DkMatrix matrix)
{
  g_return_if_fail (path != NULL && other != NULL && path != other);

  dk_path_add_view (path, dk_path_get_view (other), matrix);
}

DkPath *
dk_path_new_transformed (const DkPath *path, DkMatrix matrix)
{
  DkPath *copy = dk_path_new ();

  dk_path_add_path (copy, path, matrix);
  return copy;
}

/* Each handle is a third of its own chord long, so uneven steps make no loops. */
void
dk_path_add_curve_through (DkPath *path, const DkPoint *points, int count)
{
  g_return_if_fail (path != NULL && points != NULL && count > 0);

  int last = count - 1;

  dk_path_move_to (path, points[0]);
  if (last == 0)
    dk_path_line_to (path, points[0]);
  for (int i = 0; i < last; i++)
    {
      double reach = dk_point_distance (points[i], points[i + 1]) / 3;
      DkPoint leaving =
        dk_point_normalize (dk_point_subtract (points[i + 1], points[MAX (i - 1, 0)]));
      DkPoint arriving =
        dk_point_normalize (dk_point_subtract (points[MIN (i + 2, last)], points[i]));

      dk_path_cubic_to (path, dk_point_advance (points[i], leaving, reach),
                        dk_point_advance (points[i + 1], arriving, -reach), points[i + 1]);
    }
}
