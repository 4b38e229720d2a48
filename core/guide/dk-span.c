#include "guide/dk-span.h"

#include "base/dk-failure.h"

/* As a share of a curve's length: it may run back so far and still count as running to the right.
 */
#define SLACK 1e-4

/* As shares of a shape's greatest height: an end that is lower is capped, up to where it is this
 * high. */
#define PINCHED 0.05
#define CAP_HEIGHT 0.5

/* As a share of its width. */
#define WIDEST_CAP 0.15

enum
{
  PROBES = 32,
  BISECTIONS = 36,
};

static DkPoint
locate_by_length (const DkGuide *side, double share)
{
  return dk_guide_locate (side, share * side->ruler.length, 0);
}

static double
get_end_x (const DkGuide *side, int index)
{
  const DkRuler *ruler = &side->ruler;

  return side->reversed ? ruler->pieces.items[ruler->pieces.length - 1 - index].cubic.p[0].x
                        : ruler->pieces.items[index].cubic.p[3].x;
}

/* For a side that runs to the right. */
static DkPoint
locate_by_x (const DkGuide *side, double share)
{
  const DkRuler *ruler = &side->ruler;
  double left = side->reversed ? dk_array_last (&ruler->pieces).cubic.p[3].x
                               : ruler->pieces.items[0].cubic.p[0].x;
  double x =
    left + dk_clamp (share, 1e-9, 1 - 1e-9) * (get_end_x (side, ruler->pieces.length - 1) - left);
  int index = 0;
  double places[] = { side->reversed, !side->reversed };

  for (int count = ruler->pieces.length; count > 1; count -= count / 2)
    index += get_end_x (side, index + count / 2 - 1) < x ? count / 2 : 0;

  DkPowers powers = dk_cubic_get_powers (
    &ruler->pieces.items[side->reversed ? ruler->pieces.length - 1 - index : index].cubic);

  for (int i = 0; i < BISECTIONS; i++)
    {
      double middle = (places[0] + places[1]) / 2;

      places[dk_powers_get_point (&powers, middle).x >= x] = middle;
    }
  return dk_powers_get_point (&powers, places[0]);
}

static DkPoint
map_straight (const DkSpan *span, DkPoint place)
{
  DkPoint (*locate) (const DkGuide *, double) = span->is_upright ? locate_by_x : locate_by_length;

  return dk_point_mix (locate (&span->sides[0], place.x), locate (&span->sides[1], place.x),
                       place.y);
}

static DkPoint
locate_from_end (const DkGuide *side, int end, double distance)
{
  return dk_guide_locate (side, end == 0 ? distance : side->ruler.length - distance, 0);
}

/* From the chord of a cap to the cap itself, the share @down of the way along both. */
static DkPoint
get_bulge (const DkSpan *span, int end, double down)
{
  const double *lengths = span->caps[end].lengths;
  double distance = down * (lengths[0] + lengths[1]) - lengths[0];

  return dk_point_subtract (locate_from_end (&span->sides[distance > 0], end, fabs (distance)),
                            dk_point_mix (locate_from_end (&span->sides[0], end, lengths[0]),
                                          locate_from_end (&span->sides[1], end, lengths[1]),
                                          down));
}

/* A Coons patch, whose caps soon lose their hold, so that stems in the middle stay straight. */
DkPoint
dk_span_map (const DkSpan *span, DkPoint place)
{
  const DkSpanCap *caps = span->caps;
  DkPoint point =
    map_straight (span, (DkPoint) { caps[0].inset + place.x * (1 - caps[0].inset - caps[1].inset),
                                    place.y });

  for (int end = 0; end < 2; end++)
    {
      double hold = dk_max (1 - 2 * fabs (place.x - end), 0);

      if (caps[end].inset > 0 && hold > 0)
        point = dk_point_advance (point, get_bulge (span, end, place.y), hold * hold);
    }
  return point;
}

static bool
runs_right (const DkGuide *side)
{
  double reached = -INFINITY;

  for (int i = 0; i < side->milestones.length; i++)
    {
      double x = dk_guide_locate (side, side->milestones.items[i].distance, 0).x;

      if (x < reached - SLACK * side->ruler.length)
        return false;
      reached = dk_max (reached, x);
    }
  return reached > locate_by_length (side, 0).x + SLACK * side->ruler.length;
}

/* How much the two sides run alike, and the area between them, which is negative for a mirror
 * image. */
static DkPoint
compare_sides (const DkSpan *span)
{
  DkPoint sums = { 0, 0 };

  for (int i = 0; i < PROBES; i++)
    {
      DkPoint starts[2];
      DkPoint steps[2];

      for (int k = 0; k < 2; k++)
        {
          starts[k] = locate_by_length (&span->sides[k], (double) i / PROBES);
          steps[k] =
            dk_point_subtract (locate_by_length (&span->sides[k], (i + 1.0) / PROBES), starts[k]);
        }
      sums.x +=
        span->sides[0].closed && span->sides[1].closed ? 0 : dk_point_dot (steps[0], steps[1]);
      sums.y +=
        dk_point_cross (dk_point_add (steps[0], steps[1]), dk_point_subtract (starts[1], starts[0]))
        / 2;
    }
  return sums;
}

/* A closed curve is to run clockwise, and an open one to the right. */
static bool
runs_backward (const DkGuide *side)
{
  return side->closed ? dk_array_last (&side->milestones).turn < 0
                      : locate_by_length (side, 1).x < locate_by_length (side, 0).x;
}

static bool
set_side (DkSpan *span, int index, DkPathView curve, bool reversed, GError **error)
{
  dk_guide_clear (&span->sides[index]);
  return dk_guide_init (&span->sides[index], curve, reversed, 0, error);
}

static bool
put_upper_first (DkSpan *span, GError **error)
{
  const double least_area = 0.01;
  double area = compare_sides (span).y;
  DkGuide first = span->sides[0];

  if (area < 0)
    {
      span->sides[0] = span->sides[1];
      span->sides[1] = first;
    }
  return fabs (area) > least_area
         || dk_fail (error, DK_ERROR_INVALID, _ ("The curves have no room between them."));
}

bool
dk_span_init_between (DkSpan *span, const DkPath *curves, bool wants_upright, GError **error)
{
  DkPathView views[2];

  if (curves == NULL || dk_guide_list_curves (curves, views, 2) < 2)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ (
                      "A second curve is missing. Choose two paths, or one that has two strokes."));
  for (int i = 0; i < 2; i++)
    if (!set_side (span, i, views[i], false, error)
        || (runs_backward (&span->sides[i]) && !set_side (span, i, views[i], true, error)))
      return false;
  if (compare_sides (span).x < 0 && !set_side (span, 1, views[1], !span->sides[1].reversed, error))
    return false;
  span->is_upright = wants_upright && runs_right (&span->sides[0]) && runs_right (&span->sides[1]);
  return put_upper_first (span, error);
}

/* The place on a closed @ring that lies furthest to the left or, with a @sign of 1, to the right.
 */
static double
find_extreme (const DkGuide *ring, double sign)
{
  const DkMilestone *milestones = ring->milestones.items;
  int last = ring->milestones.length - 1;
  int best = 0;

  for (int i = 1; i < last; i++)
    if (sign * dk_guide_locate (ring, milestones[i].distance, 0).x
        > sign * dk_guide_locate (ring, milestones[best].distance, 0).x)
      best = i;

  double ends[] = { best > 0 ? milestones[best - 1].distance
                             : milestones[last - 1].distance - ring->ruler.length,
                    milestones[best + 1].distance };

  for (int i = 0; i < BISECTIONS; i++)
    {
      double middle = (ends[0] + ends[1]) / 2;

      ends[sign * dk_guide_place (ring, middle, 0).xx <= 0] = middle;
    }
  return ends[0] < 0 ? ends[0] + ring->ruler.length : ends[0];
}

static bool
cut_side (DkSpan *span, int index, const DkGuide *ring, double from, double to, GError **error)
{
  g_autoptr (DkPath) half = dk_path_new ();

  dk_path_move_to (half, dk_guide_locate (ring, from, 0));
  dk_ruler_add_part (&ring->ruler, from, to > from ? to : ring->ruler.length, half);
  if (to <= from)
    dk_ruler_add_part (&ring->ruler, 0, to, half);
  return dk_path_check (half, error)
         && set_side (span, index, dk_path_get_view (half), index == 1, error);
}

static double
get_height (const DkSpan *span, double share)
{
  return locate_by_x (&span->sides[1], share).y - locate_by_x (&span->sides[0], share).y;
}

static DkSpanCap
find_cap (const DkSpan *span, int end)
{
  double tallest = 0;
  double insets[] = { 0, WIDEST_CAP };
  DkSpanCap cap = { 0 };

  for (int i = 0; i <= PROBES; i++)
    tallest = dk_max (tallest, get_height (span, (double) i / PROBES));
  if (get_height (span, end) > PINCHED * tallest)
    return cap;
  for (int i = 0; i < BISECTIONS; i++)
    {
      cap.inset = (insets[0] + insets[1]) / 2;
      insets[get_height (span, fabs (end - cap.inset)) > CAP_HEIGHT * tallest] = cap.inset;
    }
  for (int k = 0; k < 2; k++)
    {
      const DkGuide *side = &span->sides[k];
      double x = locate_by_x (side, fabs (end - cap.inset)).x;
      double lengths[] = { 0, side->ruler.length };

      for (int i = 0; i < BISECTIONS; i++)
        {
          cap.lengths[k] = (lengths[0] + lengths[1]) / 2;
          lengths[(locate_from_end (side, end, cap.lengths[k]).x > x) == (end == 0)] =
            cap.lengths[k];
        }
    }
  return cap;
}

bool
dk_span_init_within (DkSpan *span, const DkPath *outline, GError **error)
{
  g_auto (DkGuide) ring = { 0 };

  if (!dk_guide_init_first (&ring, outline, false, 0, error))
    return false;
  if (!ring.closed)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The path is open. Close it, or choose a ready-made shape."));

  double left = find_extreme (&ring, -1);
  double right = find_extreme (&ring, 1);

  if (!cut_side (span, 0, &ring, left, right, error)
      || !cut_side (span, 1, &ring, right, left, error))
    return false;
  span->is_upright = runs_right (&span->sides[0]) && runs_right (&span->sides[1]);
  if (!put_upper_first (span, error))
    return false;
  for (int end = 0; end < 2 && span->is_upright; end++)
    span->caps[end] = find_cap (span, end);
  return true;
}

void
dk_span_clear (DkSpan *span)
{
  dk_guide_clear (&span->sides[0]);
  dk_guide_clear (&span->sides[1]);
}
