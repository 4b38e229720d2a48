#include "warp/dk-net-edit.h"

/* The reach of a pull, in patches. */
#define PULL_WIDTH 0.6

enum
{
  SEARCH_CELLS = 96,
};

/* Moves a handle, or a node, and the inner points that hang on it. */
static void
move_with_followers (DkNet *net, int column, int row, DkPoint shift)
{
  int reach_x = column % 3 == 0;
  int reach_y = row % 3 == 0;

  for (int j = MAX (0, row - reach_y); j <= MIN (3 * net->counts[1], row + reach_y); j++)
    for (int i = MAX (0, column - reach_x); i <= MIN (3 * net->counts[0], column + reach_x); i++)
      net->points[j * dk_net_get_width (net) + i] =
        dk_point_add (net->points[j * dk_net_get_width (net) + i], shift);
}

static void
align_opposite (DkNet *net, int column, int row, DkPoint size)
{
  int width = dk_net_get_width (net);
  int other_column = (column + 1) / 3 * 6 - column;
  int other_row = (row + 1) / 3 * 6 - row;

  if (other_column < 0 || other_column >= width || other_row < 0 || other_row > 3 * net->counts[1])
    return;

  DkPoint node = net->points[(row + other_row) / 2 * width + (column + other_column) / 2];
  DkPoint other = dk_point_subtract (net->points[other_row * width + other_column], node);
  DkPoint away = dk_point_subtract (node, net->points[row * width + column]);
  double length = hypot (away.x * size.x, away.y * size.y);

  if (length > 0)
    move_with_followers (net, other_column, other_row,
                         dk_point_subtract (dk_point_scale (away, hypot (other.x * size.x,
                                                                         other.y * size.y)
                                                                    / length),
                                            other));
}

void
dk_net_move_points (DkNet *net, const bool *selected, DkPoint shift, bool smooth, DkPoint size)
{
  int width = dk_net_get_width (net);

  for (int index = 0; index < dk_net_count_points (net); index++)
    {
      int column = index % width;
      int row = index / width;

      if (selected[index] && net->counts[0] == 0)
        net->points[index] = dk_point_add (net->points[index], shift);
      if (!selected[index] || net->counts[0] == 0)
        continue;

      int node = (row + 1) / 3 * 3 * width + (column + 1) / 3 * 3;

      if (node == index || !selected[node])
        move_with_followers (net, column, row, shift);
      if (smooth && !selected[node])
        align_opposite (net, column, row, size);
    }
}

/* A bell round @place, flattened to its tangent at each node so that smooth nodes stay smooth. */
static double
get_pull (const DkNet *net, int axis, int index, double place)
{
  double node = dk_net_get_place (net, axis, (index + 1) / 3 * 3);
  double width = PULL_WIDTH / net->counts[axis];
  double away = (node - place) / width;

  return exp (-away * away / 2) * (1 - away * (dk_net_get_place (net, axis, index) - node) / width);
}

void
dk_net_pull (DkNet *net, DkPoint place, DkPoint shift)
{
  g_autoptr (DkNet) pulls = dk_net_copy (net);
  int width = dk_net_get_width (net);

  for (int i = 0; i < dk_net_count_points (net); i++)
    pulls->points[i].x = net->counts[0] > 0 ? get_pull (net, 0, i % width, place.x)
                                                * get_pull (net, 1, i / width, place.y)
                                            : 1;

  double felt = net->counts[0] > 0 ? dk_max (dk_net_evaluate (pulls, place).x, 0.1) : 1;

  for (int i = 0; i < dk_net_count_points (net); i++)
    net->points[i] = dk_point_advance (net->points[i], shift, pulls->points[i].x / felt);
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
        DkPoint offset = dk_point_subtract (point, origin);
        DkPoint within = dk_point_scale ((DkPoint) { dk_point_cross (offset, down),
                                                     dk_point_cross (across, offset) },
                                         1 / dk_point_cross (across, down));

        if (fabs (within.x - 0.5) <= 0.55 && fabs (within.y - 0.5) <= 0.55)
          {
            *place = dk_point_advance (corner, within, cell);
            return true;
          }
      }
  return false;
}
