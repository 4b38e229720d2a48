#include "contour/dk-corners.h"

/* All in pixels.  The blunting reaches this far along each side. */
#define BLUNT 1.5
#define RUN 3.0
#define LONGEST_RUN 48.0

/* Interpolating coverage misplaces a straight edge by up to 0.09. */
#define STRAIGHTNESS 0.13

/* How much of a right angle the pixels cut off; a rounded corner of radius 2 loses 0.83. */
#define RIGHT_ANGLE_LOSS 0.68
#define LARGEST_LOSS 2.5
#define SHALLOW_LOSS 1.3
#define LEAST_TURN_COSINE 0.8
#define COLLINEAR 0.01

/* A power of two, so that a point prints exactly. */
#define PLACES_PER_PIXEL 256

static DkPoint
point_at (DkContour contour, int index)
{
  int count = contour.count - 1;

  return contour.points[(index % count + count) % count];
}

/* The first point at least @distance from point @index. */
static int
reach (DkContour contour, int index, int way, double distance)
{
  int end = index + way;

  while (abs (end - index) < MIN (contour.count / 2, 256)
         && dk_point_distance (point_at (contour, index), point_at (contour, end)) < distance)
    end += way;
  return end;
}

static bool
is_straight (DkContour contour, int first, int last, double tolerance)
{
  DkPoint start = point_at (contour, first);
  DkPoint direction = dk_point_normalize (dk_point_subtract (point_at (contour, last), start));

  for (int i = MIN (first, last) + 1; i < MAX (first, last); i++)
    if (fabs (dk_point_cross (direction, dk_point_subtract (point_at (contour, i), start)))
        > tolerance)
      return false;
  return true;
}

/* Carries @end on, up to @distance from point @index, for as long as the run stays straight. */
static int
extend_run (DkContour contour, int index, int end, double distance)
{
  int way = end > index ? 1 : -1;
  int farthest = reach (contour, index, way, distance);

  while ((farthest - end) * way > 0 && is_straight (contour, index, end + way, 1.6 * STRAIGHTNESS))
    end += way;
  return end;
}

DkPoint
dk_corners_get_run (DkContour contour, int index, int way)
{
  int end = extend_run (contour, index, index + way, LONGEST_RUN);

  return dk_point_normalize (
    dk_point_subtract (point_at (contour, end), point_at (contour, index)));
}

typedef struct
{
  DkPoint point;
  int before; /* the points between these two give way to it */
  int after;
  double loss; /* infinite if there is no corner */
} Corner;

static Corner
find_corner (DkContour contour, int index)
{
  Corner corner = { .before = reach (contour, index, -1, BLUNT),
                    .after = reach (contour, index, 1, BLUNT),
                    .loss = INFINITY };
  int first = reach (contour, corner.before, -1, RUN);
  int last = reach (contour, corner.after, 1, RUN);
  DkPoint start = point_at (contour, corner.before);
  DkPoint end = point_at (contour, corner.after);
  DkPoint incoming = dk_point_normalize (dk_point_subtract (start, point_at (contour, first)));
  DkPoint outgoing = dk_point_normalize (dk_point_subtract (point_at (contour, last), end));
  double cosine = dk_point_dot (incoming, outgoing);
  double sine = dk_point_cross (incoming, outgoing);

  if (cosine > LEAST_TURN_COSINE || fabs (sine) < 0.2
      || !is_straight (contour, first, corner.before, STRAIGHTNESS)
      || !is_straight (contour, corner.after, last, STRAIGHTNESS))
    return corner;

  /* Longer runs give truer directions. */
  incoming = dk_point_normalize (
    dk_point_subtract (start,
                       point_at (contour, extend_run (contour, corner.before, first, 4 * RUN))));
  outgoing = dk_point_normalize (
    dk_point_subtract (point_at (contour, extend_run (contour, corner.after, last, 4 * RUN)), end));
  sine = dk_point_cross (incoming, outgoing);
  corner.point =
    dk_point_advance (start, incoming,
                      dk_point_cross (dk_point_subtract (end, start), outgoing) / sine);

  double loss = dk_point_distance (corner.point, point_at (contour, index));
  double sharpness = (1 - cosine) / fabs (sine);

  /* A shallow corner loses little.  Two chords of an arc also look like one, but lose more. */
  if (loss <= dk_min (dk_clamp (RIGHT_ANGLE_LOSS * sharpness, RIGHT_ANGLE_LOSS, LARGEST_LOSS),
                      SHALLOW_LOSS * sharpness))
    corner.loss = loss;
  return corner;
}

/* Points that give way to a corner are moved onto it. */
static void
sharpen (DkContour contour, DkPoint *sharp)
{
  int count = contour.count - 1;

  for (int i = 0; i < count; i++)
    {
      Corner best = find_corner (contour, i);

      if (isinf (best.loss))
        continue;
      for (int end = best.after; i + 1 < end; i++)
        {
          Corner next = find_corner (contour, i + 1);

          best = next.loss < best.loss ? next : best;
        }
      for (int k = best.before + 1; k < best.after; k++)
        sharp[(k + count) % count] = best.point;
    }
  sharp[count] = sharp[0];
}

void
dk_corners_restore (DkContour contour, DkPolygon *polygon)
{
  /* Looking back further than this along a straight run would cost its square. */
  const int longest_edge = 64;

  if (!dk_array_resize (&polygon->spare, contour.count))
    return;

  DkContour sharp = { memcpy (polygon->spare.items, contour.points,
                              (gsize) contour.count * sizeof (DkPoint)),
                      contour.count };

  if (contour.count > 4 * (BLUNT + RUN))
    sharpen (contour, sharp.points);

  for (int start = 0, end = 1; start < sharp.count - 1; start = end++)
    {
      DkPoint point = dk_point_scale (sharp.points[start], PLACES_PER_PIXEL);

      dk_array_push (&polygon->points, (DkPoint) { round (point.x) / PLACES_PER_PIXEL,
                                                   round (point.y) / PLACES_PER_PIXEL });
      while (end < sharp.count - 1
             && (dk_point_equal (sharp.points[end], sharp.points[end + 1])
                 || (end - start < longest_edge && is_straight (sharp, start, end + 1, COLLINEAR))))
        end++;
    }
  dk_polygon_close (polygon);
}
