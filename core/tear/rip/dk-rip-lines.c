#include "tear/rip/dk-rip-lines.h"

#include "base/dk-failure.h"
#include "contour/dk-union.h"
#include "geometry/dk-flatten.h"

/* In pixels. */
#define FLATNESS 0.02

enum
{
  TRACED_STEPS = 2000, /* along the longer side of a loop that crosses itself */
};

/* Where a ray leaves @box.  @side gets 0 for the top, and on clockwise. */
static DkPoint
leave_box (DkBox box, DkPoint from, DkPoint direction, int *side)
{
  double across =
    direction.x != 0 ? ((direction.x > 0 ? box.right : box.left) - from.x) / direction.x : INFINITY;
  double down =
    direction.y != 0 ? ((direction.y > 0 ? box.bottom : box.top) - from.y) / direction.y : INFINITY;

  *side = across < down ? (direction.x > 0 ? 1 : 3) : (direction.y > 0 ? 2 : 0);
  return dk_point_advance (from, direction, dk_min (across, down));
}

void
dk_rip_line_close (DkPolygon *polygon,
                   DkPoint backward,
                   DkPoint forward,
                   DkBox view,
                   double clearance)
{
  DkPoints *points = &polygon->points;

  if (points->length == 0)
    return;

  DkBox box =
    dk_box_grow (dk_box_union (view, dk_box_around (points->items, points->length)), clearance);
  DkPoint corners[] = { { box.right, box.top },
                        { box.right, box.bottom },
                        { box.left, box.bottom },
                        { box.left, box.top } };
  int side = 0;
  int last_side = 0;
  DkPoint end = leave_box (box, dk_array_last (points), forward, &side);
  DkPoint start = leave_box (box, points->items[0], backward, &last_side);
  bool goes_round =
    side == last_side
    && dk_point_distance (end, corners[side]) < dk_point_distance (start, corners[side]);

  dk_array_push (points, end);
  for (; side != last_side || goes_round; side = (side + 1) % 4, goes_round = false)
    dk_array_push (points, corners[side]);
  dk_array_push (points, start);
  dk_polygon_close (polygon);
}

/* The direction in which a line leaves its end at @index.  A hand wobbles there, so this is judged
 * over a part of its length. */
static DkPoint
get_heading (const DkPoints *points, int index, int way)
{
  DkPoint size = dk_box_size (dk_box_around (points->items, points->length));
  double reach = 0.04 * dk_point_length (size);
  int other = index + way;

  while (other + way >= 0 && other + way < points->length
         && dk_point_distance (points->items[index], points->items[other]) < reach)
    other += way;
  return dk_point_normalize (dk_point_subtract (points->items[index], points->items[other]));
}

static bool
touches (const DkPoints *points, DkBox box)
{
  for (int i = 1; i < points->length; i++)
    {
      DkPoint ends[] = { points->items[i - 1], points->items[i] };

      if (dk_line_clip (&ends[0], &ends[1], box))
        return true;
    }
  return false;
}

static bool
fail_to_meet (GError **error)
{
  return dk_fail (error, DK_ERROR_INVALID,
                  _ ("A line misses the layer. Draw it across the picture."));
}

static bool
follow_subpath (DkRipPlan *plan, DkPathView subpath, GCancellable *cancellable, GError **error)
{
  g_auto (DkPolygon) drawn = { 0 };
  g_auto (DkPolygon) traced = { 0 };
  DkPoints *points = &drawn.points;
  DkRipLoop loop = { .view = dk_box_grow (plan->bounds, plan->clearance), .is_torn = true };

  dk_flatten_line (subpath, FLATNESS, points);
  if (points->length < 2)
    return !points->failed || dk_fail_memory (error);
  if (!touches (points, plan->bounds))
    return fail_to_meet (error);
  if (subpath.verbs[subpath.n_verbs - 1] == DK_VERB_CLOSE
      || dk_point_equal (points->items[0], dk_array_last (points)))
    dk_polygon_close (&drawn);
  else
    dk_rip_line_close (&drawn, get_heading (points, 0, 1),
                       get_heading (points, points->length - 1, -1), loop.view, plan->clearance);

  /* The line may cross itself, and a track must not. */
  DkBox room = dk_box_grow (loop.view, plan->clearance);
  double step =
    dk_max (dk_max (room.right - room.left, room.bottom - room.top) / TRACED_STEPS, 0.25);

  dk_polygon_confine (&drawn, room);
  if (!dk_union_trace (&drawn, 1, DK_FILL_RULE_EVEN_ODD, step, &traced, cancellable, error))
    return false;
  dk_polygon_append_simplified (&loop.polygon, &traced, 0.01);

  int count = dk_rip_plan_split (plan, &loop, -1, error);

  dk_polygon_clear (&loop.polygon);
  return count >= 0;
}

bool
dk_rip_plan_follow_paths (DkRipPlan *plan,
                          const DkPath *const *paths,
                          int n_paths,
                          GCancellable *cancellable,
                          GError **error)
{
  int n_lines = 0;

  for (int i = 0; i < n_paths; i++)
    {
      DkPathView rest = dk_path_get_view (paths[i]);

      if (!dk_path_check (paths[i], error) || !dk_union_check_bounds (paths[i], error))
        return false;
      for (DkPathView subpath; dk_path_view_take_subpath (&rest, &subpath);)
        {
          if (++n_lines > DK_MAX_PIECES)
            return dk_fail (error, DK_ERROR_LIMIT, _ ("The lines make more than %d pieces."),
                            DK_MAX_PIECES);
          if (!follow_subpath (plan, subpath, cancellable, error))
            return false;
        }
    }
  return plan->nodes.length > 1 ? dk_rip_plan_separate (plan, error) : fail_to_meet (error);
}
