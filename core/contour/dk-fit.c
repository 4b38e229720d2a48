/* Curves through a dense contour.  It is cut at its corners and at the ends of straight runs.  Each
 * stretch between is then covered by cubics that are as long as the tolerance allows, each fitted
 * by least squares between given tangents (Schneider, 1990). */
#include "contour/dk-fit.h"

#include "base/dk-failure.h"
#include "contour/dk-union.h"
#include "geometry/dk-flatten.h"

/* In tolerances. */
#define SPACING 2.5
#define STRAIGHTNESS 0.15
#define SHORTEST_LINE 60.0

/* A curve of fewer tolerances than this is held closer, down to this share. */
#define FULL_LENGTH 100.0
#define LEAST_SHARE 0.4

/* In radians.  A corner turns nearly as much over two samples as over six, and an arc does not. */
#define LEAST_CORNER 0.3
#define CORNER_SHARE 0.62

enum
{
  NEAR = 2,
  FAR = 6,
  REFINEMENTS = 8,
  MOST_FITTED = 48, /* samples that a cubic is fitted to; all of them are checked */
};

typedef struct
{
  DkPoint point;
  double length; /* along the stretch */
  bool is_corner;
} Sample;

typedef DK_ARRAY (Sample) Samples;

/* The direction at sample @at, from the widest circle through three samples that the others follow.
 */
static DkPoint
find_tangent (const Sample *samples, int count, int at, double tolerance)
{
  DkPoint tangent =
    dk_point_subtract (samples[MIN (at + 1, count - 1)].point, samples[MAX (at - 1, 0)].point);

  for (int reach = 2; reach < count; reach *= 2)
    {
      int first = MAX (at - reach, 0);
      int last = MIN (at + reach, count - 1);
      int middle = at > first && at < last ? at : (first + last) / 2;
      DkPoint before = dk_point_subtract (samples[middle].point, samples[first].point);
      DkPoint after = dk_point_subtract (samples[last].point, samples[middle].point);
      DkPoint chord = dk_point_add (before, after);
      double curvature =
        2 * sin (dk_point_get_turn (before, after)) / dk_max (dk_point_length (chord), 1e-9);
      DkPoint own =
        dk_point_normalize (dk_point_add (dk_point_scale (before, dk_point_dot (after, after)),
                                          dk_point_scale (after, dk_point_dot (before, before))));

      for (int i = first; i <= last; i += MAX (reach / 8, 1))
        {
          DkPoint offset = dk_point_subtract (samples[i].point, samples[middle].point);

          if (fabs (dk_point_cross (own, offset) - curvature * dk_point_dot (offset, offset) / 2)
                > 1.3 * tolerance
              || fabs (dk_point_get_turn (before, after)) > 0.8)
            return dk_point_normalize (tangent);
        }

      /* A chord of a circle meets it at the same angle at both ends. */
      DkPoint along = dk_point_normalize (at == last ? after : before);

      tangent = at == middle ? own
                             : dk_point_advance (dk_point_scale (own, -1), along,
                                                 2 * dk_point_dot (own, along));
    }
  return dk_point_normalize (tangent);
}

/* Moves @t towards the curve's point that is nearest to @point. */
static double
refine (const DkCubic *cubic, DkPoint point, double t)
{
  DkPoint velocity = dk_cubic_velocity (cubic, t);

  return dk_clamp (t
                     + dk_point_dot (dk_point_subtract (point, dk_cubic_point (cubic, t)), velocity)
                         / dk_max (dk_point_dot (velocity, velocity), 1e-12),
                   0, 1);
}

/* Sets the lengths of @cubic's handles.  Only the error across the curve counts in full, or the
 * parameters would take many rounds to settle. */
static void
solve_handles (DkCubic *cubic,
               const DkPoint tangents[2],
               const DkPoint *points,
               const double *places,
               int count,
               double length)
{
  double a[3] = { 0 };
  double b[2] = { 0 };

  for (int i = 0; i < count; i++)
    {
      double t = places[i];
      double weights[] = { 3 * t * (1 - t) * (1 - t), -3 * t * t * (1 - t) };
      DkPoint miss =
        dk_point_subtract (points[i], dk_point_mix (cubic->p[0], cubic->p[3], t * t * (3 - 2 * t)));
      DkPoint along = dk_point_normalize (dk_cubic_velocity (cubic, t));
      DkPoint axes[] = { dk_point_left (along), dk_point_scale (along, 0.03) };

      for (int k = 0; k < 2; k++)
        {
          double u = weights[0] * dk_point_dot (tangents[0], axes[k]);
          double v = weights[1] * dk_point_dot (tangents[1], axes[k]);

          a[0] += u * u;
          a[1] += u * v;
          a[2] += v * v;
          b[0] += u * dk_point_dot (miss, axes[k]);
          b[1] += v * dk_point_dot (miss, axes[k]);
        }
    }

  double determinant = a[0] * a[2] - a[1] * a[1];

  if (!(determinant > 1e-9 * a[0] * a[2]))
    return;
  cubic->p[1] = dk_point_advance (cubic->p[0], tangents[0],
                                  dk_clamp ((b[0] * a[2] - b[1] * a[1]) / determinant,
                                            0.05 * length, 0.7 * length));
  cubic->p[2] = dk_point_advance (cubic->p[3], tangents[1],
                                  -dk_clamp ((b[1] * a[0] - b[0] * a[1]) / determinant,
                                             0.05 * length, 0.7 * length));
}

/* Returns whether @cubic, from the first sample to the last, stays within @tolerance. */
static bool
fit_cubic (const Sample *samples,
           int count,
           const DkPoint tangents[2],
           double tolerance,
           DkCubic *cubic)
{
  double length = samples[count - 1].length - samples[0].length;
  int n_fitted = MIN (count, MOST_FITTED);
  DkPoint points[MOST_FITTED];
  double places[MOST_FITTED];
  double t = 0;

  /* A tight curve is also the one that tracing has misplaced most. */
  tolerance *= dk_clamp (length / (FULL_LENGTH * tolerance), LEAST_SHARE, 1);
  *cubic =
    (DkCubic) { { samples[0].point, dk_point_advance (samples[0].point, tangents[0], length / 3),
                  dk_point_advance (samples[count - 1].point, tangents[1], -length / 3),
                  samples[count - 1].point } };
  for (int i = 0; i < n_fitted; i++)
    {
      const Sample *sample = &samples[(gint64) i * (count - 1) / (n_fitted - 1)];

      points[i] = sample->point;
      places[i] = (sample->length - samples[0].length) / length;
    }
  for (int round = 0; round < REFINEMENTS; round++)
    {
      for (int i = 0; i < n_fitted; i++)
        places[i] = refine (cubic, points[i], places[i]);
      solve_handles (cubic, tangents, points, places, n_fitted, length);
    }

  /* The middle of each step is checked too, so that the curve cannot swing out between samples. */
  for (int i = 2; i < 2 * count - 1; i++)
    {
      DkPoint point = dk_point_mix (samples[(i - 1) / 2].point, samples[i / 2].point, 0.5);

      t = refine (cubic, point, refine (cubic, point, t));
      if (dk_point_distance (dk_cubic_point (cubic, t), point) > tolerance)
        return false;
    }
  return true;
}

/* @ends are the tangents at the stretch's ends, or zero where they are free. */
static void
add_stretch (DkPath *path,
             const Sample *samples,
             int count,
             const DkPoint ends[2],
             double tolerance)
{
  DkPoint tangents[2] = { dk_point_length (ends[0]) > 0
                            ? ends[0]
                            : find_tangent (samples, count, 0, tolerance) };

  for (int start = 0; start < count - 1;)
    {
      int good = start + 1;
      int bad = count;
      DkCubic best = { 0 };

      /* A longer curve can fit where a shorter one did not, so the search comes down from the end.
       */
      for (int end = MIN (count - 1, start + 8192); bad - good > 1 + (good - start) / 32;
           end = good > start + 1 ? (good + bad) / 2 : start + MAX ((bad - start) * 2 / 3, 2))
        {
          DkCubic cubic;

          tangents[1] = end == count - 1 && dk_point_length (ends[1]) > 0
                          ? ends[1]
                          : find_tangent (samples, count, end, tolerance);
          if (fit_cubic (samples + start, end - start + 1, tangents, tolerance, &cubic))
            {
              good = end;
              best = cubic;
            }
          else
            bad = end;
        }
      if (good > start + 1)
        dk_path_cubic_to (path, best.p[1], best.p[2], best.p[3]);
      else
        dk_path_line_to (path, samples[good].point);
      tangents[0] = find_tangent (samples, count, good, tolerance);
      start = good;
    }
}

static void
take_samples (DkContour contour, double tolerance, Samples *samples)
{
  for (int i = 0; i < contour.count - 1; i++)
    {
      double length = dk_point_distance (contour.points[i], contour.points[i + 1]);
      int steps = (int) ceil (length / (SPACING * tolerance));

      for (int step = 0; step < steps && samples->length < DK_MAX_CONTOUR_POINTS; step++)
        dk_array_push (samples, (Sample) { dk_point_mix (contour.points[i], contour.points[i + 1],
                                                         (double) step / steps) });
    }
  samples->failed |= samples->length >= DK_MAX_CONTOUR_POINTS;
}

static double
measure_turn (const Samples *samples, bool closed, int index, int reach)
{
  int count = samples->length;

  reach = closed ? MIN (reach, (count - 1) / 2) : MIN (reach, MIN (index, count - 1 - index));
  if (reach <= 0)
    return 0;

  DkPoint point = samples->items[(index + count) % count].point;

  return fabs (dk_point_get_turn (
    dk_point_subtract (point, samples->items[(index + 2 * count - reach) % count].point),
    dk_point_subtract (samples->items[(index + count + reach) % count].point, point)));
}

static void
mark_corners (Samples *samples, bool closed)
{
  for (int i = 0; i < samples->length; i++)
    {
      double turn = measure_turn (samples, closed, i, NEAR);
      bool is_corner =
        turn > LEAST_CORNER && turn > CORNER_SHARE * measure_turn (samples, closed, i, FAR);

      for (int k = 1; k <= NEAR && is_corner; k++)
        is_corner = turn > measure_turn (samples, closed, i - k, NEAR)
                    && turn >= measure_turn (samples, closed, i + k, NEAR);
      samples->items[i].is_corner = is_corner || (!closed && (i == 0 || i == samples->length - 1));
    }
}

/* The end of the straight run from sample @start, which stops at a corner. */
static int
find_line_end (const Sample *samples, int count, int start, double tolerance)
{
  double lowest = -G_PI;
  double highest = G_PI;
  DkPoint first = dk_point_subtract (samples[start + 1].point, samples[start].point);
  int end = start + 1;

  for (int i = start + 1; i < count && (i == start + 1 || !samples[i - 1].is_corner); i++)
    {
      DkPoint chord = dk_point_subtract (samples[i].point, samples[start].point);
      double angle = dk_point_get_turn (first, chord);
      double spread = tolerance / dk_max (dk_point_length (chord), 1e-9);

      if (angle < lowest || angle > highest)
        break;
      lowest = dk_max (lowest, angle - spread);
      highest = dk_min (highest, angle + spread);
      end = i;
    }
  return end;
}

/* Whether the run from @start to @end is a line, and not one chord of a wide curve. */
static bool
is_line (const Sample *samples, int count, int start, int end, double tolerance)
{
  double length = samples[end].length - samples[start].length;
  double next = end < count - 1 && !samples[end].is_corner
                  ? samples[find_line_end (samples, count, end, STRAIGHTNESS * tolerance)].length
                      - samples[end].length
                  : 0;
  DkPoint chord = dk_point_normalize (dk_point_subtract (samples[end].point, samples[start].point));
  double bulge = fabs (dk_point_cross (chord, dk_point_subtract (samples[(start + end) / 2].point,
                                                                 samples[start].point)));

  return (samples[start].is_corner && samples[end].is_corner)
         || (length > SHORTEST_LINE * tolerance && length > 4 * next
             && bulge < 0.8 * STRAIGHTNESS * tolerance);
}

/* The tangent at the first and the last sample is @closing, or zero at a corner. */
static void
add_samples (DkPath *path, const Sample *samples, int count, DkPoint closing, double tolerance)
{
  DkPoint ends[2] = { closing };
  int start = 0;

  dk_path_move_to (path, samples[0].point);
  for (int i = 0; i < count - 1;)
    {
      int end = find_line_end (samples, count, i, STRAIGHTNESS * tolerance);

      if (is_line (samples, count, i, end, tolerance))
        {
          ends[1] = dk_point_normalize (dk_point_subtract (samples[end].point, samples[i].point));
          add_stretch (path, samples + start, i - start + 1, ends, tolerance);
          dk_path_line_to (path, samples[end].point);
          ends[0] = ends[1];
          start = end;
        }
      else if (samples[end].is_corner || end == count - 1)
        {
          ends[1] = samples[end].is_corner ? (DkPoint) { 0 } : closing;
          add_stretch (path, samples + start, end - start + 1, ends, tolerance);
          start = end;
        }
      if (samples[end].is_corner)
        ends[0] = (DkPoint) { 0 };
      i = end;
    }
}

bool
dk_path_add_fitted_line (DkPath *path, DkContour line, bool closed, double tolerance)
{
  Samples taken = { 0 };
  Samples loop = { 0 };
  DkPoint closing = { 0, 0 };
  int first = 0;

  take_samples (line, tolerance, &taken);
  if (!closed)
    dk_array_push (&taken, (Sample) { line.points[line.count - 1] });
  if (taken.length >= 2 + closed && !taken.failed)
    {
      mark_corners (&taken, closed);
      while (first < taken.length && !taken.items[first].is_corner)
        first++;
      if (first == taken.length)
        {
          first /= 2;
          closing = find_tangent (taken.items, taken.length, first, tolerance);
        }
      for (int i = 0; taken.length > 0 && i < taken.length + closed; i++)
        {
          Sample sample = taken.items[(first + i) % taken.length];

          if (loop.length > 0)
            sample.length = dk_array_last (&loop).length
                            + dk_point_distance (dk_array_last (&loop).point, sample.point);
          dk_array_push (&loop, sample);
        }
    }

  bool done = !taken.failed && !loop.failed;

  if (done && loop.length > 0)
    add_samples (path, loop.items, loop.length, closing, tolerance);
  if (done && loop.length > 0 && closed)
    dk_path_close (path);
  dk_array_clear (&taken);
  dk_array_clear (&loop);
  return done;
}

DkPath *
dk_path_new_fitted (const DkPath *path, double tolerance, GError **error)
{
  g_return_val_if_fail (path != NULL && tolerance > 0, NULL);

  g_autoptr (DkPath) fitted = dk_path_new ();
  g_auto (DkPolygon) polygon = { 0 };
  g_auto (DkPolygon) simple = { 0 };
  DkMatrix identity = dk_matrix_identity ();
  const double simplification = 0.05;

  if (!dk_path_check (path, error) || !dk_union_check_bounds (path, error))
    return NULL;
  dk_flatten (dk_path_get_view (path), &identity, path->bounds, &polygon);

  /* This evens out the points, so that a count of samples stands for a distance. */
  dk_polygon_append_simplified (&simple, &polygon, simplification * tolerance);
  for (int i = 0; i < simple.ends.length && !simple.points.failed; i++)
    simple.points.failed = !dk_path_add_fitted_line (fitted, dk_polygon_get_contour (&simple, i),
                                                     true, (1 - simplification) * tolerance);
  if (dk_polygon_failed (&simple))
    {
      dk_fail_memory (error);
      return NULL;
    }
  return dk_path_check (fitted, error) ? g_steal_pointer (&fitted) : NULL;
}
