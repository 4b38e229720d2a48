#include "jobs/warp/dk-net-edit.h"

/* The reach of a pull, in patches. */
#define PULL_WIDTH 0.6

enum
{
  SEARCH_CELLS = 96,
};

DkNetGrid
dk_net_grid_new (DkNet *net)
{
  DkNetGrid grid = { .width = 3 * dk_net_count_patches (net, DK_AXIS_X) + 1,
                     .height = 3 * dk_net_count_patches (net, DK_AXIS_Y) + 1 };

  grid.points = dk_net_get_points (net, &grid.count);
  return grid;
}

/* Moves a handle, or a node, and the inner points that hang on it. */
static void
move_with_followers (const DkNetGrid *grid, int column, int row, DkPoint shift)
{
  int reach_x = column % 3 == 0;
  int reach_y = row % 3 == 0;

  for (int j = MAX (0, row - reach_y); j <= MIN (grid->height - 1, row + reach_y); j++)
    for (int i = MAX (0, column - reach_x); i <= MIN (grid->width - 1, column + reach_x); i++)
      grid->points[j * grid->width + i] = dk_point_add (grid->points[j * grid->width + i], shift);
}

static void
align_opposite (const DkNetGrid *grid, int column, int row, DkPoint size)
{
  int other_column = 2 * dk_net_grid_find_node (column) - column;
  int other_row = 2 * dk_net_grid_find_node (row) - row;

  if (other_column < 0 || other_column >= grid->width || other_row < 0 || other_row >= grid->height)
    return;

  DkPoint node =
    grid->points[dk_net_grid_find_node (row) * grid->width + dk_net_grid_find_node (column)];
  DkPoint other = dk_point_subtract (grid->points[other_row * grid->width + other_column], node);
  DkPoint away = dk_point_subtract (node, grid->points[row * grid->width + column]);
  double length = hypot (away.x * size.x, away.y * size.y);

  if (length > 0)
    move_with_followers (grid, other_column, other_row,
                         dk_point_subtract (dk_point_scale (away, hypot (other.x * size.x,
                                                                         other.y * size.y)
                                                                    / length),
                                            other));
}

void
dk_net_move_points (DkNet *net, const bool *selected, DkPoint shift, bool smooth, DkPoint size)
{
  DkNetGrid grid = dk_net_grid_new (net);

  for (int index = 0; index < grid.count; index++)
    {
      int column = index % grid.width;
      int row = index / grid.width;

      if (selected[index] && grid.width == 1)
        grid.points[index] = dk_point_add (grid.points[index], shift);
      if (!selected[index] || grid.width == 1)
        continue;

      int node = dk_net_grid_find_node (row) * grid.width + dk_net_grid_find_node (column);

      if (node == index || !selected[node])
        move_with_followers (&grid, column, row, shift);
      if (smooth && !selected[node])
        align_opposite (&grid, column, row, size);
    }
}

void
dk_net_transform_nodes (DkNet *net, const bool *selected, DkMatrix matrix)
{
  DkNetGrid grid = dk_net_grid_new (net);

  for (int i = 0; i < grid.count; i++)
    if (selected[grid.width == 1 ? i
                                 : dk_net_grid_find_node (i / grid.width) * grid.width
                                     + dk_net_grid_find_node (i % grid.width)])
      grid.points[i] = dk_matrix_apply (matrix, grid.points[i]);
}

/* A bell round @place, flattened to its tangent at each node so that smooth nodes stay smooth. */
static double
get_pull (const DkNet *net, DkAxis axis, int index, double place)
{
  double node = dk_net_get_place (net, axis, dk_net_grid_find_node (index));
  double width = PULL_WIDTH / dk_net_count_patches (net, axis);
  double away = (node - place) / width;

  return exp (-away * away / 2) * (1 - away * (dk_net_get_place (net, axis, index) - node) / width);
}

void
dk_net_pull (DkNet *net, DkPoint place, DkPoint shift)
{
  g_autoptr (DkNet) weights = dk_net_copy (net);
  DkNetGrid grid = dk_net_grid_new (net);
  DkPoint *pulls = dk_net_grid_new (weights).points;

  for (int i = 0; i < grid.count; i++)
    pulls[i].x = grid.width > 1 ? get_pull (net, DK_AXIS_X, i % grid.width, place.x)
                                    * get_pull (net, DK_AXIS_Y, i / grid.width, place.y)
                                : 1;

  double at_place = grid.width > 1 ? fmax (dk_net_evaluate (weights, place).x, 0.1) : 1;

  for (int i = 0; i < grid.count; i++)
    grid.points[i] = dk_point_advance (grid.points[i], shift, pulls[i].x / at_place);
}

bool
dk_net_find_place (const DkNet *net, DkPoint point, DkPoint *place)
{
  const double cell = 1.0 / SEARCH_CELLS;

  for (int j = SEARCH_CELLS - 1; j >= 0; j--)
    for (int i = SEARCH_CELLS - 1; i >= 0; i--)
      {
        DkPoint corner = { i * cell, j * cell };
        DkPoint origin = dk_net_evaluate (net, corner);
        DkPoint across =
          dk_point_subtract (dk_net_evaluate (net, (DkPoint) { corner.x + cell, corner.y }),
                             origin);
        DkPoint down =
          dk_point_subtract (dk_net_evaluate (net, (DkPoint) { corner.x, corner.y + cell }),
                             origin);
        DkMatrix to_cell;

        if (!dk_matrix_invert ((DkMatrix) { across.x, across.y, down.x, down.y, origin.x,
                                            origin.y },
                               &to_cell))
          continue;

        DkPoint within = dk_matrix_apply (to_cell, point);

        if (fabs (within.x - 0.5) <= 0.55 && fabs (within.y - 0.5) <= 0.55)
          {
            *place = dk_point_advance (corner, within, cell);
            return true;
          }
      }
  return false;
}
