#include "shape/dk-pointers.h"

#include "base/dk-failure.h"
#include "edge/dk-pen.h"
#include "shape/dk-shape-path.h"

/* In thicknesses of an arrow's shaft. */
#define USUAL_LENGTH 16.0

/* Half the width of a tail's base, as a share of the body's shorter side. */
#define TAIL_BASE 0.17

bool
dk_shape_get_points (const DkShapeSettings *settings, DkPointList *points, GError **error)
{
  bool is_callout = settings->kind == DK_SHAPE_CALLOUT || settings->kind == DK_SHAPE_SPEECH;
  bool is_line = settings->kind == DK_SHAPE_LINE || settings->kind == DK_SHAPE_ARROW;
  bool is_freehand = settings->kind == DK_SHAPE_FREEHAND;

  if (is_freehand && (settings->points == NULL || settings->points->count == 0))
    return dk_fail (error, DK_ERROR_INVALID, _ ("A freehand line needs points to pass through."));
  if ((!is_callout && !is_line && !is_freehand) || settings->points == NULL)
    return true;
  *points = *settings->points;

  int count = 2 * points->count;

  if (is_callout && count != 0 && count != 2)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The points of a callout are two numbers, the x and y of its tip, and not "
                       "%d."),
                    count);
  if (is_line && count != 0 && count != 4 && count != 6)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The points of a line or an arrow are four numbers, or six with a bend, and "
                       "not %d."),
                    count);

  if (count > 0
      && !dk_box_contains (dk_box_grow ((DkBox) { 0 }, DK_MAX_CANVAS),
                           dk_box_around (points->points, points->count)))
    return dk_fail (error, DK_ERROR_LIMIT, _ ("The points reach beyond %d pixels."), DK_MAX_CANVAS);
  if (is_line && count > 0
      && dk_point_distance (points->points[0], points->points[points->count - 1]) < 0.01)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The points put the tail and the tip in the same place."));
  return true;
}

void
dk_pointer_trace_line (const DkPointList *points, DkPath *path)
{
  const DkPoint *list = points->points;

  dk_path_move_to (path, list[0]);
  if (points->count == 2)
    dk_path_line_to (path, list[1]);
  else
    dk_path_quadratic_to (path,
                          dk_point_advance (dk_point_scale (list[1], 2),
                                            dk_point_add (list[0], list[2]), -0.5),
                          list[2]);
}

double
dk_pointer_get_thickness (const DkShapeSettings *settings, const DkPointList *points)
{
  g_autoptr (DkPath) spine = dk_path_new ();
  g_auto (DkPolyline) line = { 0 };

  if (settings->thickness > 0)
    return settings->thickness;
  dk_pointer_trace_line (points, spine);
  return dk_polyline_init (&line, dk_path_get_view (spine), INFINITY, NULL)
           ? line.length / USUAL_LENGTH
           : 0;
}

/* How far a stroke reaches past a corner whose half angle has this @sine. */
static double
get_overshoot (const DkStroke *stroke, double sine)
{
  if (stroke->join == DK_JOIN_ROUND)
    return stroke->width / 2;
  return stroke->width / 2
         * (stroke->join == DK_JOIN_MITER && sine * stroke->miter_limit >= 1 ? 1 / sine : sine);
}

/* One side of the shaft, at @side times its half thickness, towards the head or away from it. */
static void
add_shaft (const DkShapeSettings *settings,
           const DkPolyline *line,
           double neck,
           double side,
           DkPoint heading,
           DkPath *path)
{
  int last = dk_polyline_find (line, neck);

  for (int k = 0; k <= last + 1; k++)
    {
      int i = side > 0 ? k : last + 1 - k;
      double place = dk_min (line->places.items[i], neck);
      DkPoint own =
        dk_point_normalize (dk_point_add (dk_polyline_get_direction (line, MAX (i - 1, 0)),
                                          dk_polyline_get_direction (line, MIN (i, last))));

      dk_path_line_to (path, dk_point_advance (dk_polyline_get_point (line, place),
                                               dk_point_left (i > last ? heading : own),
                                               side
                                                 * dk_pen_get_taper (&settings->stroke_style,
                                                                     neck > 0 ? place / neck : 1)));
    }
}

bool
dk_pointer_trace_arrow (const DkShapeSettings *settings,
                        const DkStroke *stroke,
                        const DkPointList *points,
                        DkPath *path,
                        GError **error)
{
  g_autoptr (DkPath) spine = dk_path_new ();
  g_auto (DkPolyline) line = { 0 };
  DkPoint tip = points->points[points->count - 1];

  dk_pointer_trace_line (points, spine);
  if (!dk_polyline_init (&line, dk_path_get_view (spine),
                         settings->stroke_style.taper_both
                           ? dk_point_distance (points->points[0], tip) / 50
                           : INFINITY,
                         error))
    return false;

  double overshoot =
    dk_min (get_overshoot (stroke, sin (atan2 (DK_HEAD_WIDTH / 2, DK_HEAD_LENGTH))),
            line.length / 2);
  double thickness = dk_min (dk_pointer_get_thickness (settings, points),
                             (line.length - overshoot) / DK_HEAD_LENGTH);
  double neck = dk_max (line.length - overshoot - DK_HEAD_LENGTH * thickness, 0);
  DkPoint base = dk_polyline_get_point (&line, neck);
  DkPoint heading = dk_point_normalize (dk_point_subtract (tip, base));

  add_shaft (settings, &line, neck, thickness / 2, heading, path);
  dk_path_line_to (path,
                   dk_point_advance (base, dk_point_left (heading), DK_HEAD_WIDTH * thickness / 2));
  dk_path_line_to (path, dk_point_advance (tip, heading, -overshoot));
  dk_path_line_to (path, dk_point_advance (base, dk_point_left (heading),
                                           -DK_HEAD_WIDTH * thickness / 2));
  add_shaft (settings, &line, neck, -thickness / 2, heading, path);
  dk_path_close (path);
  return true;
}

/* Where the tail's own corner lies, between sides that come from @first and @second. */
static DkPoint
pull_back (const DkStroke *stroke, DkPoint tip, DkPoint first, DkPoint second)
{
  DkPoint sides[] = { dk_point_normalize (dk_point_subtract (first, tip)),
                      dk_point_normalize (dk_point_subtract (second, tip)) };
  double sine = dk_point_distance (sides[0], sides[1]) / 2;

  return dk_point_advance (tip, dk_point_normalize (dk_point_add (sides[0], sides[1])),
                           dk_min (get_overshoot (stroke, sine),
                                   dk_point_distance (tip, first) / 2));
}

/* The tail leaves the side that the tip is farthest beyond. */
static void
trace_box (const DkStroke *stroke, DkBox body, double radius, DkPoint tip, DkPath *path)
{
  static const DkPoint normals[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  DkBox core = dk_box_grow (body, -radius);
  DkPoint centers[] = { { core.left, core.top },
                        { core.right, core.top },
                        { core.right, core.bottom },
                        { core.left, core.bottom } };
  double beyond[] = { body.top - tip.y, tip.x - body.right, tip.y - body.bottom,
                      body.left - tip.x };
  DkPoint size = dk_box_size (body);
  int tailed = 0;

  for (int side = 1; side < 4; side++)
    tailed = beyond[side] > beyond[tailed] ? side : tailed;
  for (int side = 0; side < 4; side++)
    {
      DkPoint start = dk_point_advance (centers[side], normals[side], radius);
      DkPoint along = normals[(side + 1) % 4];
      double length = dk_point_distance (centers[side], centers[(side + 1) % 4]);
      double half = dk_min (TAIL_BASE * dk_min (size.x, size.y), length / 2);
      double middle =
        dk_clamp ((length / 2 + dk_point_dot (dk_point_subtract (tip, start), along)) / 2, half,
                  length - half);
      DkPoint base[] = { dk_point_advance (start, along, middle - half),
                         dk_point_advance (start, along, middle + half) };

      if (radius > 0)
        dk_path_arc (path, centers[side], (DkPoint) { radius, radius }, 180 + 90 * side, 90);
      else
        dk_path_line_to (path, start);
      if (side != tailed || beyond[side] <= 0)
        continue;
      dk_path_line_to (path, base[0]);
      dk_path_line_to (path, pull_back (stroke, tip, base[0], base[1]));
      dk_path_line_to (path, base[1]);
    }
}

/* The tail curls a little, as in a comic. */
static void
trace_bubble (const DkStroke *stroke, DkBox body, DkPoint tip, DkPath *path)
{
  DkPoint center = dk_box_center (body);
  DkPoint radii = dk_point_scale (dk_box_size (body), 0.5);
  DkPoint own = { (tip.x - center.x) / radii.x, (tip.y - center.y) / radii.y };
  double angle = atan2 (own.y, own.x);
  double half = 2 * TAIL_BASE * dk_min (radii.x, radii.y)
                / hypot (radii.x * sin (angle), radii.y * cos (angle));
  DkPoint base[2];

  if (!(dk_point_length (own) > 1.1))
    {
      dk_path_add_ellipse (path, body);
      return;
    }
  for (int i = 0; i < 2; i++)
    base[i] = (DkPoint) { center.x + radii.x * cos (angle + (2 * i - 1) * half),
                          center.y + radii.y * sin (angle + (2 * i - 1) * half) };

  DkPoint curl =
    dk_point_scale (dk_point_left (dk_point_subtract (tip, dk_point_mix (base[0], base[1], 0.5))),
                    own.x * own.y < 0 ? 0.14 : -0.14);
  DkPoint controls[] = { dk_point_add (dk_point_mix (base[0], tip, 0.5), curl),
                         dk_point_add (dk_point_mix (base[1], tip, 0.5), curl) };

  dk_path_arc (path, center, radii, (angle + half) / DK_RADIANS_PER_DEGREE,
               360 - 2 * half / DK_RADIANS_PER_DEGREE);
  dk_path_quadratic_to (path, controls[0], pull_back (stroke, tip, controls[0], controls[1]));
  dk_path_quadratic_to (path, controls[1], base[1]);
}

/* Every side keeps a straight part for the tail. */
void
dk_pointer_trace_callout (const DkShapeSettings *settings,
                          const DkStroke *stroke,
                          DkBox body,
                          DkPoint tip,
                          DkPath *path)
{
  DkPoint size = dk_box_size (body);

  if (settings->kind == DK_SHAPE_SPEECH)
    trace_bubble (stroke, body, tip, path);
  else
    trace_box (stroke, body, dk_min (settings->corner_radius, 0.4 * dk_min (size.x, size.y)), tip,
               path);
  dk_path_close (path);
}
