/* The moves that an editor makes on a net.  Shifts are in the net's own units. */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

/* A view of a net's own points.  Four corners have a width of 1. */
typedef struct
{
  int width;
  int height;
  int count;
  DkPoint *points;
} DkNetGrid;

DkNetGrid dk_net_grid_new (DkNet *net);

/* The column or row of the node that a handle in column or row @index hangs on. */
static inline int
dk_net_grid_find_node (int index)
{
  return (index + 1) / 3 * 3;
}

/* Moves the @selected points.  A node takes its handles along.  With @smooth,
 * a handle turns the one opposite, as judged on a picture of this @size. */
void dk_net_move_points (DkNet *net,
                         const bool *selected,
                         DkPoint shift,
                         bool smooth,
                         DkPoint size);

/* Applies @matrix to the @selected nodes, and to their handles. */
void dk_net_transform_nodes (DkNet *net, const bool *selected, DkMatrix matrix);

/* Moves the surface at @place by exactly @shift, and its surroundings smoothly less. */
void dk_net_pull (DkNet *net, DkPoint place, DkPoint shift);

/* The topmost place that @net takes to @point.  Returns false if there is none. */
bool dk_net_find_place (const DkNet *net, DkPoint point, DkPoint *place);
