/* What a control net holds. */
#pragma once

#include <deckle/dk-net.h>

#include "geometry/dk-vector.h"

enum
{
  DK_MAX_NET_PATCHES = 64, /* along each axis */
};

struct DkNet
{
  int counts[2];                           /* of patches across and down; 0 for four corners */
  double knots[2][DK_MAX_NET_PATCHES + 1]; /* the places where they meet */
  DkPoint points[];                        /* row by row; corners go clockwise from the top left */
};

/* Leaves the picture as it is. */
DkNet *dk_net_new (int columns, int rows);

static inline int
dk_net_get_width (const DkNet *net)
{
  return 3 * net->counts[0] + 1;
}

static inline int
dk_net_count_points (const DkNet *net)
{
  return net->counts[0] == 0 ? 4 : dk_net_get_width (net) * (3 * net->counts[1] + 1);
}
