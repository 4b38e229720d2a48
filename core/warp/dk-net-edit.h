/* The moves that an editor makes on a net.  Shifts are in the net's own units. */
#pragma once

#include "warp/dk-net.h"

/* Moves the @selected points.  A node takes its handles along.  With @smooth,
 * a handle turns the one opposite, as judged on a picture of this @size. */
void dk_net_move_points (DkNet *net,
                         const bool *selected,
                         DkPoint shift,
                         bool smooth,
                         DkPoint size);

/* Moves the surface at @place by exactly @shift, and its surroundings smoothly less. */
void dk_net_pull (DkNet *net, DkPoint place, DkPoint shift);

/* The topmost place that @net takes to @point.  Returns false if there is none. */
bool dk_net_find_place (const DkNet *net, DkPoint point, DkPoint *place);
