#include "tear/rip/dk-rip-plan.h"

#include "base/dk-failure.h"
#include "contour/dk-marcher.h"
#include "contour/dk-region-private.h"

enum
{
  MOST_CELLS = 256, /* on a side */
  LEAST_PART = 6,   /* cells; fewer may only look apart because the grid is coarse */
  BORDER = 2,       /* cells by which a separating loop reaches past the picture */
};

static void
measure (DkRipPlan *plan, int index, DkRect within)
{
  DkRipNode *node = &plan->nodes.items[index];
  DkPoint sum = { 0, 0 };

  for (int y = within.y; y < within.y + within.height; y++)
    for (int x = within.x; x < within.x + within.width; x++)
      {
        if (plan->owners[y * plan->columns + x] != index)
          continue;
        node->cells = dk_rect_union (node->cells, (DkRect) { x, y, 1, 1 });
        node->weight += plan->has_picture[y * plan->columns + x];
        sum = dk_point_advance (sum, (DkPoint) { x, y }, plan->has_picture[y * plan->columns + x]);
      }
  node->center = dk_rip_plan_get_cell_center (plan, sum.x / MAX (node->weight, 1),
                                              sum.y / MAX (node->weight, 1));
}

void
dk_rip_plan_init (DkRipPlan *plan, DkRect bounds, const DkRegion *region, double clearance)
{
  int columns = MIN (bounds.width, MOST_CELLS);
  int rows = MIN (bounds.height, MOST_CELLS);
  gsize count = (gsize) columns * (gsize) rows;
  gsize n_filled = 0;

  *plan = (DkRipPlan) { .bounds = dk_box_from_rect (bounds),
                        .clearance = clearance,
                        .columns = columns,
                        .rows = rows,
                        .owners = g_new0 (int, count),
                        .has_picture = g_new0 (bool, count) };
  for (int y = 0; y < rows && region != NULL; y++)
    for (int x = 0; x < columns; x++)
      {
        plan->has_picture[y * columns + x] =
          dk_segments_wind (&region->segments, dk_rip_plan_get_cell_center (plan, x, y)) != 0;
        n_filled += plan->has_picture[y * columns + x];
      }

  /* Thin or faint drawings fall between the cells. */
  if (n_filled < count / 50 + 1)
    memset (plan->has_picture, true, count);
  dk_array_push (&plan->nodes, (DkRipNode) { -1, .is_piece = true });
  if (!plan->nodes.failed)
    measure (plan, 0, (DkRect) { 0, 0, columns, rows });
}

void
dk_rip_plan_clear (DkRipPlan *plan)
{
  for (int i = 0; i < plan->loops.length; i++)
    dk_polygon_clear (&plan->loops.items[i].polygon);
  dk_array_clear (&plan->hand_tears);
  dk_array_clear (&plan->loops);
  dk_array_clear (&plan->nodes);
  g_clear_pointer (&plan->owners, g_free);
  g_clear_pointer (&plan->has_picture, g_free);
}

/* By the latest loop. */
static bool
split_piece (DkRipPlan *plan, const DkSegments *loop, int index)
{
  DkRect cells = plan->nodes.items[index].cells;
  int first = plan->nodes.length;

  if (!dk_array_reserve (&plan->nodes, first + 2))
    return false;
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      if (plan->owners[y * plan->columns + x] == index)
        plan->owners[y * plan->columns + x] =
          first + (dk_segments_wind (loop, dk_rip_plan_get_cell_center (plan, x, y)) == 0);
  for (int side = 0; side < 2; side++)
    {
      dk_array_push (&plan->nodes, (DkRipNode) { index, plan->loops.length - 1, side == 1, true });
      measure (plan, first + side, cells);
    }
  if (plan->nodes.items[first].weight > 0 && plan->nodes.items[first + 1].weight > 0)
    {
      plan->nodes.items[index].is_piece = false;
      return true;
    }

  plan->nodes.length = first;
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      if (plan->owners[y * plan->columns + x] >= first)
        plan->owners[y * plan->columns + x] = index;
  return false;
}

int
dk_rip_plan_find_owner (const DkRipPlan *plan, DkPoint point)
{
  DkPoint size = dk_box_size (plan->bounds);
  double x = floor ((point.x - plan->bounds.left) / size.x * plan->columns);
  double y = floor ((point.y - plan->bounds.top) / size.y * plan->rows);

  if (!(x >= 0 && x < plan->columns && y >= 0 && y < plan->rows))
    return -1;
  return plan->owners[(int) y * plan->columns + (int) x];
}

int
dk_rip_plan_split (DkRipPlan *plan, DkRipLoop *loop, int only, GError **error)
{
  g_auto (DkSegments) segments = { 0 };
  int n_nodes = plan->nodes.length;
  int count = 0;

  if (!dk_segments_build (&segments, &loop->polygon, error))
    return -1;
  dk_array_push (&plan->loops, *loop);
  if (!plan->loops.failed)
    loop->polygon = (DkPolygon) { 0 };
  for (int i = 0; i < n_nodes && !plan->loops.failed; i++)
    count +=
      plan->nodes.items[i].is_piece && (only < 0 || i == only) && split_piece (plan, &segments, i);

  if (plan->loops.failed || plan->nodes.failed)
    dk_fail_memory (error);
  else if (plan->nodes.length >= 2 * DK_MAX_PIECES)
    dk_fail (error, DK_ERROR_LIMIT, _ ("The lines make more than %d pieces."), DK_MAX_PIECES);
  else
    return count;
  return -1;
}

/* Spreads the labels of the first @count cells in @queue to unlabelled neighbours: those of piece
 * @owner or, if that is -1, all.  Returns the queue's new length. */
static int
spread (const DkRipPlan *plan, int owner, int *labels, int *queue, int count)
{
  for (int next = 0; next < count; next++)
    {
      int cell = queue[next];
      int x = cell % plan->columns;
      int neighbors[] = { x > 0 ? cell - 1 : -1, x + 1 < plan->columns ? cell + 1 : -1,
                          cell - plan->columns, cell + plan->columns };

      for (int i = 0; i < 4; i++)
        if (neighbors[i] >= 0 && neighbors[i] < plan->columns * plan->rows
            && labels[neighbors[i]] == 0 && (owner < 0 || plan->owners[neighbors[i]] == owner))
          {
            labels[neighbors[i]] = labels[cell];
            queue[count++] = neighbors[i];
          }
    }
  return count;
}

/* Labels each cell 1 if the first part of the piece is nearest to it, and 2 if another is.  Returns
 * false if there is no other. */
static bool
label_parts (const DkRipPlan *plan, int index, int *labels)
{
  int n_cells = plan->columns * plan->rows;
  g_autofree int *queue = g_new (int, (gsize) n_cells);
  g_autofree bool *is_small = g_new0 (bool, (gsize) n_cells);
  int n_parts = 0;
  int length = 0;

  for (int cell = 0; cell < n_cells; cell++)
    {
      if (plan->owners[cell] != index || labels[cell] != 0)
        continue;
      labels[cell] = MIN (n_parts + 1, 2);
      queue[length] = cell;

      int count = spread (plan, index, labels, queue + length, 1);
      int weight = 0;

      for (int i = length; i < length + count; i++)
        weight += plan->has_picture[queue[i]];
      for (int i = length; i < length + count; i++)
        is_small[queue[i]] = weight < LEAST_PART;
      n_parts += weight >= LEAST_PART;
      length += weight >= LEAST_PART ? count : 0;
    }
  for (int cell = 0; cell < n_cells; cell++)
    labels[cell] *= !is_small[cell];
  if (n_parts > 1)
    spread (plan, -1, labels, queue, length);
  return n_parts > 1;
}

static float
read_label (const DkRipPlan *plan, const int *labels, int x, int y)
{
  bool within =
    x >= -BORDER && y >= -BORDER && x < plan->columns + BORDER && y < plan->rows + BORDER;

  return within
             && labels[CLAMP (y, 0, plan->rows - 1) * plan->columns
                       + CLAMP (x, 0, plan->columns - 1)]
                  == 1
           ? 1
           : -1;
}

static bool
separate_piece (DkRipPlan *plan, int index, GError **error)
{
  g_autofree int *labels = g_new0 (int, (gsize) plan->columns *(gsize) plan->rows);
  DkPoint origin = dk_rip_plan_get_cell_center (plan, 0, 0);
  DkPoint step = dk_point_subtract (dk_rip_plan_get_cell_center (plan, 1, 1), origin);
  DkRipLoop loop = { .view = plan->bounds };
  DkMarcher marcher = { 0 };

  if (!label_parts (plan, index, labels))
    return true;
  for (int y = -BORDER - 1; y < plan->rows + BORDER; y++)
    for (int x = -BORDER - 1; x < plan->columns + BORDER; x++)
      dk_marcher_add_square (&marcher, x, y,
                             (float[]) { read_label (plan, labels, x, y),
                                         read_label (plan, labels, x + 1, y),
                                         read_label (plan, labels, x + 1, y + 1),
                                         read_label (plan, labels, x, y + 1) });

  bool done = dk_marcher_finish (&marcher, (DkPoint) { 0, 0 }, 1, &loop.polygon, error);

  dk_polygon_transform (&loop.polygon, (DkMatrix) { step.x, 0, 0, step.y, origin.x, origin.y });
  done = done && dk_rip_plan_split (plan, &loop, index, error) >= 0;
  dk_polygon_clear (&loop.polygon);
  return done;
}

bool
dk_rip_plan_separate (DkRipPlan *plan, GError **error)
{
  for (int i = 0; i < plan->nodes.length; i++)
    if (plan->nodes.items[i].is_piece && !separate_piece (plan, i, error))
      return false;
  return true;
}
