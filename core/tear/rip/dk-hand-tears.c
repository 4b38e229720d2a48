#include "tear/rip/dk-hand-tears.h"

#include "base/dk-failure.h"
#include "base/dk-hash.h"
#include "tear/rip/dk-rip-lines.h"

/* The centres of the piece's cells that have some picture, from its own centre. */
static GArray *
list_cells (const DkRipPlan *plan, int index)
{
  const DkRipNode *node = &plan->nodes.items[index];
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (DkPoint));

  for (int y = node->cells.y; y < node->cells.y + node->cells.height; y++)
    for (int x = node->cells.x; x < node->cells.x + node->cells.width; x++)
      if (plan->owners[y * plan->columns + x] == index && plan->has_picture[y * plan->columns + x])
        g_array_append_vals (cells,
                             (DkPoint[]) {
                               dk_point_subtract (dk_rip_plan_get_cell_center (plan, x, y),
                                                  node->center) },
                             1);
  return cells;
}

/* In degrees from the x axis. */
static double
find_long_axis (const GArray *cells)
{
  DkPoint sum = { 0, 0 };

  for (guint i = 0; i < cells->len; i++)
    {
      DkPoint cell = g_array_index (cells, DkPoint, i);

      sum =
        dk_point_add (sum, (DkPoint) { cell.x * cell.x - cell.y * cell.y, 2 * cell.x * cell.y });
    }
  return atan2 (sum.y, sum.x) / 2 / DK_RADIANS_PER_DEGREE;
}

static int
compare_across (gconstpointer a, gconstpointer b)
{
  return (((const DkPoint *) a)->x > ((const DkPoint *) b)->x)
         - (((const DkPoint *) a)->x < ((const DkPoint *) b)->x);
}

/* A gentle curve at @angle from straight down, with about @share of the @cells to its left. */
static DkHandTear
draw_tear (const DkRipPlan *plan,
           int index,
           GArray *cells,
           double angle,
           double share,
           guint64 *hash)
{
  DkMatrix turn = dk_matrix_rotation (angle);
  DkMatrix back = dk_matrix_rotation (-angle);
  DkPoint *points = (void *) cells->data;
  DkHandTear tear = { index, .heading = { turn.xy, turn.yy } };

  for (guint i = 0; i < cells->len; i++)
    points[i] = dk_point_transform (points[i], &back);
  g_array_sort (cells, compare_across);

  DkBox own = dk_box_around (points, (int) cells->len);
  guint middle = CLAMP ((guint) (share * cells->len), 1, cells->len - 1);
  double across = (points[middle - 1].x + points[middle].x) / 2;
  double sway = dk_min (own.bottom - own.top, own.right - own.left);
  double bow = 0.07 * sway * dk_hash_draw_signed (hash);
  double wave = 0.035 * sway * dk_hash_draw_signed (hash);
  double phase = 3 * dk_hash_draw_signed (hash);

  for (int i = 0; i < DK_TEAR_POINTS; i++)
    {
      double t = 2.0 * i / (DK_TEAR_POINTS - 1) - 1;
      DkPoint point = { across + bow * cos (G_PI * t) + wave * sin (4.5 * t + phase),
                        dk_box_center (own).y + t * (0.6 * (own.bottom - own.top) + 1) };

      tear.points[i] =
        dk_point_add (plan->nodes.items[index].center, dk_point_transform (point, &turn));
    }
  return tear;
}

static void
find_crossing (const DkRipPlan *plan, DkHandTear *tear)
{
  tear->first = 0;
  tear->last = DK_TEAR_POINTS - 1;
  while (tear->first + 1 < tear->last
         && dk_rip_plan_find_owner (plan, tear->points[tear->first + 1]) != tear->node)
    tear->first++;
  while (tear->last - 1 > tear->first
         && dk_rip_plan_find_owner (plan, tear->points[tear->last - 1]) != tear->node)
    tear->last--;
}

/* Returns as dk_rip_plan_split() does. */
static int
split_along (DkRipPlan *plan, DkHandTear *tear, GError **error)
{
  DkRect cells = plan->nodes.items[tear->node].cells;
  DkPoint corners[] = { dk_rip_plan_get_cell_center (plan, cells.x - 3, cells.y - 3),
                        dk_rip_plan_get_cell_center (plan, cells.x + cells.width + 2,
                                                     cells.y + cells.height + 2) };
  DkRipLoop loop = { .view = dk_box_grow (dk_box_around (corners, 2), plan->clearance),
                     .is_torn = true };

  find_crossing (plan, tear);
  dk_array_push (&plan->hand_tears, *tear);
  if (plan->hand_tears.failed)
    {
      dk_fail_memory (error);
      return -1;
    }
  for (int i = 0; i < DK_TEAR_POINTS; i++)
    dk_array_push (&loop.polygon.points, tear->points[i]);
  dk_rip_line_close (&loop.polygon, dk_point_scale (tear->heading, -1), tear->heading, loop.view,
                     plan->clearance);

  int n_split = dk_rip_plan_split (plan, &loop, tear->node, error);

  dk_polygon_clear (&loop.polygon);
  return n_split;
}

static bool
tear_piece (DkRipPlan *plan, int index, int count, double first_angle, guint64 hash, GError **error)
{
  const DkRipNode node = plan->nodes.items[index];
  g_autoptr (GArray) cells = count > 1 ? list_cells (plan, index) : NULL;
  int first = plan->nodes.length;
  int n_split = 0;

  if (cells == NULL)
    return true;
  if (node.weight >= 2 * count)
    {
      int left =
        (int) dk_clamp (round (count * (0.5 + 0.2 * dk_hash_draw_signed (&hash))), 1, count - 1);
      double angle =
        index == 0 ? first_angle : find_long_axis (cells) + 32 * dk_hash_draw_signed (&hash);
      double share = (left + (index == 0 ? 0.08 : 0.25) * dk_hash_draw_signed (&hash)) / count;
      DkHandTear tear = draw_tear (plan, index, cells, angle, share, &hash);

      n_split = split_along (plan, &tear, error);
    }
  if (n_split == 0)
    return dk_fail (error, DK_ERROR_INVALID, _ ("The layer is too small for so many pieces."));
  if (n_split < 0)
    return false;

  int inside =
    (int) dk_clamp (round ((double) count * plan->nodes.items[first].weight / node.weight), 1,
                    count - 1);

  return tear_piece (plan, first, inside, 0, dk_hash (hash + 1), error)
         && tear_piece (plan, first + 1, count - inside, 0, dk_hash (hash + 2), error);
}

bool
dk_rip_plan_tear_by_hand (DkRipPlan *plan, const DkRipSettings *settings, int seed, GError **error)
{
  return tear_piece (plan, 0, settings->pieces, settings->angle, (guint64) seed, error);
}

/* The stretch that crosses the piece gets the two @shifts at its ends, and the rest swings along.
 */
static DkHandTear
move_tear (DkHandTear tear, const DkPoint *shifts)
{
  double length = dk_point_distance (tear.points[tear.first], tear.points[tear.last]);

  tear.heading = dk_point_normalize (
    dk_point_advance (dk_point_subtract (shifts[1], shifts[0]), tear.heading, length));
  for (int i = 0; i < DK_TEAR_POINTS; i++)
    tear.points[i] = dk_point_add (tear.points[i], dk_point_mix (shifts[0], shifts[1],
                                                                 (double) (i - tear.first)
                                                                   / (tear.last - tear.first)));
  return tear;
}

static DkHandTear
stretch_tear (DkHandTear tear, DkMatrix matrix)
{
  for (int i = 0; i < DK_TEAR_POINTS; i++)
    tear.points[i] = dk_point_transform (tear.points[i], &matrix);
  tear.heading =
    dk_point_normalize ((DkPoint) { tear.heading.x * matrix.xx, tear.heading.y * matrix.yy });
  return tear;
}

bool
dk_rip_plan_repeat_tears (DkRipPlan *plan,
                          const DkRipPlan *model,
                          const DkPoint *shifts,
                          GError **error)
{
  static const DkPoint unmoved[2];
  DkMatrix stretch = dk_matrix_between_boxes (model->bounds, plan->bounds);
  double farthest = dk_point_length (dk_box_size (plan->bounds));

  for (int i = 0; i < model->hand_tears.length; i++)
    {
      const DkPoint *ends = shifts != NULL ? shifts + (gssize) 2 * i : unmoved;
      DkHandTear tear = move_tear (stretch_tear (model->hand_tears.items[i], stretch), ends);
      bool is_near = dk_point_length (ends[0]) <= farthest && dk_point_length (ends[1]) <= farthest
                     && dk_point_length (tear.heading) > 0;
      int n_split = is_near ? split_along (plan, &tear, error) : 0;

      if (n_split == 0)
        return dk_fail (error, DK_ERROR_INVALID,
                        _ ("A line has been moved off the piece that it rips."));
      if (n_split < 0)
        return false;
    }
  return true;
}
