#include "edge/dk-pen.h"

#include "base/dk-failure.h"
#include "edge/dk-ink.h"
#include "geometry/dk-dash.h"
#include "geometry/dk-flatten.h"

/* Markers, in widths of the stroke. */
#define ARROW_LENGTH 4.2
#define ARROW_HALF_WIDTH 1.9
#define DOT_RADIUS 1.6
#define BAR_HALF_LENGTH 2.2
#define DIAMOND_RADIUS 2.1

/* The cosine of the least turn that takes a join. */
#define SMOOTH 0.98

enum
{
  MOST_DASHES = 100000,
  TAPER_STEPS = 100,
};

struct DkPen
{
  const DkStrokeStyle *style;
  const DkStroke *stroke;
  DkInkTexture *texture; /* NULL unless it is rough */
  DkPolygon *ink;
  DkPolyline line;
  double ends[2]; /* of the part that is stroked, between the markers */

  /* Of the subpath's own points, if they have shares of the width. */
  DkPolyline corners;
  const double *shares;
};

bool
dk_pen_is_needed (const DkStrokeStyle *style)
{
  return style->roughness > 0 || style->wobble > 0 || style->taper != 0
         || style->start_marker != DK_MARKER_NONE || style->end_marker != DK_MARKER_NONE;
}

double
dk_pen_get_taper (const DkStrokeStyle *style, double t)
{
  double loss = style->taper_both ? (2 * t - 1) * (2 * t - 1) : style->taper > 0 ? t : 1 - t;

  return 1 - fabs (style->taper) / 100 * loss;
}

static double
get_share (const DkPen *pen, double place)
{
  if (pen->shares == NULL)
    return dk_pen_get_taper (pen->style, place / pen->line.length);

  int piece = dk_polyline_find (&pen->corners, place);
  const double *places = pen->corners.places.items + piece;
  double t = dk_clamp ((place - places[0]) / (places[1] - places[0]), 0, 1);

  return pen->shares[piece] + t * (pen->shares[piece + 1] - pen->shares[piece]);
}

/* Half the width at @place, on the side that @normal points to. */
static double
get_reach (const DkPen *pen, double place, DkPoint point, DkPoint normal)
{
  double half = pen->stroke->width / 2;

  if (pen->texture != NULL)
    half +=
      dk_ink_texture_look_up (pen->texture, dk_point_advance (point, normal, pen->style->pitch / 4),
                              dk_point_left (normal));
  return get_share (pen, place) * dk_max (half, 0);
}

/* Closes the latest contour, and makes it run clockwise, so that windings never cancel. */
static void
close_clockwise (DkPolygon *ink)
{
  int count = ink->ends.length;

  dk_polygon_close (ink);
  if (ink->ends.length > count && !dk_polygon_failed (ink)
      && dk_contour_get_area (dk_polygon_get_contour (ink, count)) < 0)
    dk_points_reverse (dk_polygon_get_contour (ink, count).points,
                       dk_polygon_get_contour (ink, count).count);
}

static void
add_convex (DkPolygon *ink, const DkPoint *points, int count)
{
  for (int i = 0; i < count; i++)
    dk_array_push (&ink->points, points[i]);
  close_clockwise (ink);
}

static void
add_disc (DkPolygon *ink, DkPoint center, double radius)
{
  int steps = (int) dk_clamp (ceil (G_PI * sqrt (radius / (2 * DK_FLATNESS))), 8, 2000);

  for (int i = 0; i < steps; i++)
    dk_array_push (&ink->points, dk_point_advance (center,
                                                   (DkPoint) { cos (2 * G_PI * i / steps),
                                                               sin (2 * G_PI * i / steps) },
                                                   radius));
  close_clockwise (ink);
}

/* The disc that touches both sides of the stroke. */
static void
add_round (const DkPen *pen, double place, DkPoint point, DkPoint normal)
{
  double left = get_reach (pen, place, point, normal);
  double right = get_reach (pen, place, point, dk_point_scale (normal, -1));

  add_disc (pen->ink, dk_point_advance (point, normal, (left - right) / 2), (left + right) / 2);
}

/* The stretch between two places that have no corner between them. */
static void
add_run (const DkPen *pen, double from, double to)
{
  const DkPolyline *line = &pen->line;
  int first = dk_polyline_find (line, from);
  int last = dk_polyline_find (line, to);

  if (last > first && line->places.items[last] >= to)
    last--;
  for (int side = 1; side >= -1; side -= 2)
    for (int k = first; k <= last + 1; k++)
      {
        int i = side > 0 ? k : first + last + 1 - k;
        double place = dk_clamp (line->places.items[i], from, to);
        DkPoint before = dk_polyline_get_direction (line, MAX (i - 1, first));
        DkPoint after = dk_polyline_get_direction (line, MIN (i, last));
        DkPoint normal =
          dk_point_scale (dk_point_left (dk_point_normalize (dk_point_add (before, after))), side);
        DkPoint point =
          i > first && i <= last ? line->points.items[i] : dk_polyline_get_point (line, place);

        dk_array_push (&pen->ink->points,
                       dk_point_advance (point, normal, get_reach (pen, place, point, normal)));
      }
  close_clockwise (pen->ink);
}

static void
add_join (const DkPen *pen, double place, DkPoint before, DkPoint after)
{
  DkPoint point = dk_polyline_get_point (&pen->line, place);
  double side = dk_point_cross (before, after) > 0 ? 1 : -1;
  DkPoint normals[] = { dk_point_scale (dk_point_left (before), side),
                        dk_point_scale (dk_point_left (after), side) };
  double reaches[] = { get_reach (pen, place, point, normals[0]),
                       get_reach (pen, place, point, normals[1]) };
  double cosine = dk_point_dot (before, after);
  bool is_mitred = pen->stroke->join == DK_JOIN_MITER
                   && (1 + cosine) * pen->stroke->miter_limit * pen->stroke->miter_limit >= 2;
  DkPoint tip = is_mitred ? dk_point_advance (point, dk_point_add (normals[0], normals[1]),
                                              (reaches[0] + reaches[1]) / 2 / (1 + cosine))
                          : dk_point_advance (point, normals[1], reaches[1]);

  add_convex (pen->ink,
              (DkPoint[]) { point, dk_point_advance (point, normals[0], reaches[0]), tip,
                            dk_point_advance (point, normals[1], reaches[1]) },
              4);
  if (pen->stroke->join == DK_JOIN_ROUND && cosine < SMOOTH)
    add_round (pen, place, point, normals[0]);
}

/* @way is -1 at a start and 1 at an end. */
static void
add_cap (const DkPen *pen, double place, int way)
{
  DkPoint point = dk_polyline_get_point (&pen->line, place);
  DkPoint along =
    dk_point_scale (dk_polyline_get_direction (&pen->line,
                                               dk_polyline_find (&pen->line, place - way * 1e-9)),
                    way);
  DkPoint normal = dk_point_left (along);
  DkPoint left = dk_point_advance (point, normal, get_reach (pen, place, point, normal));
  DkPoint right =
    dk_point_advance (point, normal, -get_reach (pen, place, point, dk_point_scale (normal, -1)));
  double half = dk_point_distance (left, right) / 2;

  if (pen->stroke->cap == DK_CAP_ROUND)
    add_round (pen, place, point, normal);
  if (pen->stroke->cap == DK_CAP_SQUARE)
    add_convex (pen->ink,
                (DkPoint[]) { left, dk_point_advance (left, along, half),
                              dk_point_advance (right, along, half), right },
                4);
}

static void
add_dash (const DkPen *pen, double from, double to)
{
  const DkPolyline *line = &pen->line;
  bool is_loop = line->closed && from <= 0 && to >= line->length;
  double start = from;

  for (int i = dk_polyline_find (line, from) + 1;
       i < line->points.length - 1 && line->places.items[i] < to; i++)
    {
      DkPoint before = dk_polyline_get_direction (line, i - 1);
      DkPoint after = dk_polyline_get_direction (line, i);

      if (dk_point_dot (before, after) >= SMOOTH)
        continue;
      add_run (pen, start, line->places.items[i]);
      add_join (pen, line->places.items[i], before, after);
      start = line->places.items[i];
    }
  add_run (pen, start, to);
  if (is_loop)
    add_join (pen, 0, dk_polyline_get_direction (line, line->points.length - 2),
              dk_polyline_get_direction (line, 0));
  if (!is_loop && (from > pen->ends[0] || pen->ends[0] == 0))
    add_cap (pen, from, -1);
  if (!is_loop && (to < pen->ends[1] || pen->ends[1] == line->length))
    add_cap (pen, to, 1);
}

static bool
add_dashes (const DkPen *pen, GError **error)
{
  const DkStroke *stroke = pen->stroke;
  double period = dk_dash_get_period (stroke);

  if (period == 0)
    {
      add_dash (pen, pen->ends[0], pen->ends[1]);
      return true;
    }
  if (pen->line.length / period * stroke->n_dashes > MOST_DASHES)
    return dk_fail (error, DK_ERROR_LIMIT,
                    _ ("A stroke has more than %d dashes. Make them longer."), MOST_DASHES);

  double place = period * floor (stroke->dash_offset / period) - stroke->dash_offset;

  for (int i = 0; place < pen->ends[1]; i++)
    {
      double end = place + stroke->dashes[i % stroke->n_dashes];

      if (i % 2 == 0 && (end > pen->ends[0] || place == pen->ends[0]))
        add_dash (pen, dk_max (place, pen->ends[0]), dk_min (end, pen->ends[1]));
      place = end;
    }
  return true;
}

/* Returns how much of the line the marker takes the place of.  A short line gets a smaller head. */
static double
add_marker (const DkPen *pen, DkMarker marker, bool at_end, double room)
{
  const DkPolyline *line = &pen->line;
  double width = marker == DK_MARKER_ARROW ? dk_min (pen->stroke->width, room / ARROW_LENGTH)
                                           : pen->stroke->width;
  double back = dk_min (width * (marker == DK_MARKER_ARROW ? ARROW_LENGTH : 1), room);
  DkPoint tip = line->points.items[at_end ? line->points.length - 1 : 0];
  DkPoint along =
    dk_point_scale (dk_point_normalize (dk_point_subtract (
                      tip, dk_polyline_get_point (line, at_end ? line->length - back : back))),
                    width);
  DkMatrix place = { along.x, along.y, -along.y, along.x, tip.x, tip.y };
  DkPoint corners[][4] = {
    [DK_MARKER_ARROW] = { { 0, 0 },
                          { -ARROW_LENGTH, ARROW_HALF_WIDTH },
                          { -0.85 * ARROW_LENGTH, 0 },
                          { -ARROW_LENGTH, -ARROW_HALF_WIDTH } },
    [DK_MARKER_BAR] = { { 0, BAR_HALF_LENGTH },
                        { -1, BAR_HALF_LENGTH },
                        { -1, -BAR_HALF_LENGTH },
                        { 0, -BAR_HALF_LENGTH } },
    [DK_MARKER_DIAMOND] = { { DIAMOND_RADIUS, 0 },
                            { 0, DIAMOND_RADIUS },
                            { -DIAMOND_RADIUS, 0 },
                            { 0, -DIAMOND_RADIUS } },
  };

  if (marker == DK_MARKER_NONE)
    return 0;
  for (int i = 0; i < 4; i++)
    corners[marker][i] = dk_point_transform (corners[marker][i], &place);
  if (marker == DK_MARKER_DOT)
    add_disc (pen->ink, tip, DOT_RADIUS * width);
  else
    add_convex (pen->ink, corners[marker], 4);
  return back * (marker == DK_MARKER_ARROW ? 0.7 : 0.5);
}

static double
get_spacing (const DkStrokeStyle *style)
{
  return dk_max (style->pitch / 24, 0.5);
}

DkPen *
dk_pen_new (const DkStrokeStyle *style, const DkStroke *stroke, DkPolygon *ink)
{
  DkInk look = { stroke->width * style->roughness / 100, style->pitch, style->seed, 1 };
  DkPen *pen = g_new (DkPen, 1);

  *pen = (DkPen) { style, stroke, look.depth > 0 ? dk_ink_texture_new (&look) : NULL, ink };
  return pen;
}

void
dk_pen_free (DkPen *pen)
{
  dk_polyline_clear (&pen->line);
  dk_polyline_clear (&pen->corners);
  g_free (pen->texture);
  g_free (pen);
}

static bool
measure_corners (DkPen *pen, DkPathView subpath, GError **error)
{
  DkPolyline *corners = &pen->corners;

  if (!dk_array_resize (&corners->places, subpath.n_points))
    return dk_fail_memory (error);
  corners->length = 0;
  for (int i = 0; i < subpath.n_points; i++)
    {
      corners->length += dk_point_distance (subpath.points[MAX (i - 1, 0)], subpath.points[i]);
      corners->places.items[i] = corners->length;
    }
  return true;
}

bool
dk_pen_draw (DkPen *pen, DkPathView subpath, const double *shares, GError **error)
{
  const DkStrokeStyle *style = pen->style;
  DkPoint size = dk_box_size (dk_path_view_get_extent (subpath));
  double spacing = style->taper_both ? dk_point_length (size) / TAPER_STEPS + 0.1 : INFINITY;

  if (style->roughness > 0)
    spacing = get_spacing (style);
  dk_polyline_clear (&pen->line);
  pen->line = (DkPolyline) { 0 };
  pen->shares = shares;
  if (!dk_polyline_init (&pen->line, subpath, spacing, error)
      || (shares != NULL && !measure_corners (pen, subpath, error)))
    return false;
  if (pen->line.points.length < 2)
    return true;

  double room =
    pen->line.length
    / (style->start_marker != DK_MARKER_NONE && style->end_marker != DK_MARKER_NONE ? 2 : 1);

  pen->ends[0] = pen->line.closed ? 0 : add_marker (pen, style->start_marker, false, room);
  pen->ends[1] =
    pen->line.length - (pen->line.closed ? 0 : add_marker (pen, style->end_marker, true, room));
  return add_dashes (pen, error) && (!dk_polygon_failed (pen->ink) || dk_fail_memory (error));
}

bool
dk_pen_stroke (const DkStrokeStyle *style,
               const DkStroke *stroke,
               const DkPath *path,
               DkPolygon *ink,
               GError **error)
{
  g_autoptr (DkPen) pen = dk_pen_new (style, stroke, ink);
  DkPathView rest = dk_path_get_view (path);

  for (DkPathView subpath; dk_path_view_take_subpath (&rest, &subpath);)
    if (!dk_pen_draw (pen, subpath, NULL, error))
      return false;
  return true;
}

DkWaver
dk_waver_new (const DkStrokeStyle *style)
{
  double wavelength = 4 * style->pitch;
  DkWaver waver = { .amplitude = style->roughness / 100 * style->pitch / 16 };

  for (guint64 i = 0; i < 2; i++)
    dk_noise_init (&waver.noises[i], 2 * (guint64) style->seed + i + 1, wavelength, wavelength / 4,
                   1.3);
  return waver;
}

DkPoint
dk_waver_get_shift (const DkWaver *waver, DkPoint point)
{
  return (DkPoint) { waver->amplitude * dk_noise_at (&waver->noises[0], point, 0),
                     waver->amplitude * dk_noise_at (&waver->noises[1], point, 0) };
}

bool
dk_pen_waver (const DkStrokeStyle *style, double width, DkPath *path, GError **error)
{
  DkInk look = { style->roughness / 100 * style->pitch / 10, style->pitch, style->seed, 1 };
  g_autofree DkInkTexture *texture = width == 0 ? dk_ink_texture_new (&look) : NULL;
  g_autoptr (DkPath) wavering = dk_path_new ();
  DkPathView rest = dk_path_get_view (path);
  DkWaver waver = dk_waver_new (style);

  for (DkPathView subpath; dk_path_view_take_subpath (&rest, &subpath);)
    {
      g_auto (DkPolyline) line = { 0 };

      if (!dk_polyline_init (&line, subpath, get_spacing (style), error))
        return false;
      for (int i = 0; i < line.points.length - line.closed && line.points.length > 1; i++)
        {
          DkPoint point = line.points.items[i];
          DkPoint along = dk_polyline_get_direction (&line, MIN (i, line.points.length - 2));
          double freedom =
            line.closed ? 1
                        : dk_min (dk_min (line.places.items[i], line.length - line.places.items[i])
                                    / style->pitch,
                                  1);
          DkPoint stray = dk_waver_get_shift (&waver, point);

          if (texture != NULL)
            point = dk_point_advance (point, dk_point_left (along),
                                      dk_ink_texture_look_up (texture, point, along));
          (i == 0 ? dk_path_move_to : dk_path_line_to) (wavering,
                                                        dk_point_advance (point, stray, freedom));
        }
      if (line.closed)
        dk_path_close (wavering);
    }
  dk_path_reset (path);
  dk_path_add_path (path, wavering, dk_matrix_identity ());
  return dk_path_check (wavering, error);
}
