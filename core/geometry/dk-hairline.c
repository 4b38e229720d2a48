#include "geometry/dk-hairline.h"

#include "base/dk-failure.h"
#include "geometry/dk-cubic.h"
#include "geometry/dk-dash.h"
#include "geometry/dk-flatten.h"

/* A line is cut this far outside the view, where rounding its new end hardly tilts it. */
#define GUARD 32768.0

/* Pieces of a curve this small skip no pixel. */
#define SMALLEST_PIECE 0.5

typedef struct
{
  DkBox view;
  DkLineAlgorithm algorithm;
  DK_ARRAY (DkPixel) pixels; /* of one segment */
  DkPolygon *polygon;
} Tracer;

bool
dk_hairline_suits (const DkStroke *stroke, const DkMatrix *matrix)
{
  const double slack = 1e-3;
  double area = fabs (matrix->xx * matrix->yy - matrix->xy * matrix->yx);

  return fabs (stroke->width * dk_matrix_get_stretch (matrix) - 1) < slack
         && fabs (stroke->width * sqrt (area) - 1) < slack;
}

static DkPixel
pixel_under (DkPoint point)
{
  return (DkPixel) { (int) floor (point.x), (int) floor (point.y) };
}

static void
flush (Tracer *tracer)
{
  for (int i = 0; i < tracer->pixels.length; i++)
    {
      DkPixel pixel = tracer->pixels.items[i];
      DkBox box = dk_box_from_rect ((DkRect) { pixel.x, pixel.y, 1, 1 });

      if (dk_box_touches (box, tracer->view))
        dk_polygon_add_box (tracer->polygon, box);
    }
  tracer->pixels.length = 0;
}

static void
trace_line (Tracer *tracer, DkPoint from, DkPoint to)
{
  if (dk_box_touches (dk_box_include (dk_box_around (&from, 1), to), tracer->view)
      && dk_line_clip (&from, &to, dk_box_grow (tracer->view, GUARD))
      && dk_array_resize (&tracer->pixels,
                          dk_bresenham_count (pixel_under (from), pixel_under (to))))
    dk_bresenham_walk (tracer->algorithm, pixel_under (from), pixel_under (to),
                       tracer->pixels.items);
}

/* A pixel whose neighbours on the curve touch each other is dropped, or the line would look lumpy.
 */
static void
visit (Tracer *tracer, DkPixel pixel)
{
  int count = tracer->pixels.length;

  if (count > 0 && dk_bresenham_count (tracer->pixels.items[count - 1], pixel) == 1)
    return;
  if (count > 1 && dk_bresenham_count (tracer->pixels.items[count - 2], pixel) == 2)
    tracer->pixels.length--;
  dk_array_push (&tracer->pixels, pixel);
}

static void
trace_curve (Tracer *tracer, DkCubic cubic, int depth)
{
  DkBox box = dk_box_around (cubic.p, 4);
  DkCubic after;

  if (!dk_box_touches (box, dk_box_grow (tracer->view, 2)) || depth == DK_MAX_HALVINGS)
    return;
  if (dk_max (box.right - box.left, box.bottom - box.top) <= SMALLEST_PIECE)
    {
      visit (tracer, pixel_under (cubic.p[0]));
      visit (tracer, pixel_under (cubic.p[3]));
      return;
    }

  dk_cubic_split (&cubic, 0.5, &cubic, &after);
  trace_curve (tracer, cubic, depth + 1);
  trace_curve (tracer, after, depth + 1);
}

static void
trace_outline (Tracer *tracer, DkPathView outline, const DkMatrix *matrix)
{
  const DkPoint *next = outline.points;
  DkPoint start = { 0, 0 };
  DkPoint at = start;

  for (int i = 0; i < outline.n_verbs && tracer->polygon->points.length <= DK_MAX_SEGMENTS; i++)
    {
      DkVerb verb = outline.verbs[i];
      DkCubic cubic = { { at, start } };
      int count = verb == DK_VERB_CUBIC ? 3 : 1;

      for (int k = 1; k <= count && verb != DK_VERB_CLOSE; k++)
        cubic.p[k] = dk_point_transform (*next++, matrix);
      at = cubic.p[count];

      if (verb == DK_VERB_MOVE)
        start = at;
      else if (verb != DK_VERB_CUBIC)
        trace_line (tracer, cubic.p[0], at);
      else
        {
          if (dk_point_precedes (at, cubic.p[0]))
            dk_points_reverse (cubic.p, 4);
          trace_curve (tracer, cubic, 0);
        }
      flush (tracer);
    }
}

bool
dk_hairline_run (DkPathView outline,
                 const DkStroke *stroke,
                 const DkMatrix *matrix,
                 DkBox view,
                 DkLineAlgorithm algorithm,
                 DkPolygon *polygon,
                 GError **error)
{
  Tracer tracer = { view, algorithm, .polygon = polygon };
  g_autoptr (DkPath) dashes = dk_path_new ();
  DkMatrix inverse;

  if (dk_dash_get_period (stroke) > 0 && dk_matrix_invert (*matrix, &inverse))
    {
      if (!dk_dash (outline, stroke, dk_box_transform (view, &inverse), DK_FLATNESS * stroke->width,
                    dashes, error))
        return false;
      outline = dk_path_get_view (dashes);
    }

  trace_outline (&tracer, outline, matrix);
  g_free (tracer.pixels.items);
  return !tracer.pixels.failed || dk_fail_memory (error);
}
