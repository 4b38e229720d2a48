/* A warp's control net: a grid of bicubic patches, or four corners in
 * perspective.  Places and points both run from 0 to 1 over the picture. */
#pragma once

#include "geometry/dk-vector.h"

enum
{
  DK_MAX_NET_PATCHES = 64, /* along each axis */
};

typedef struct
{
  int counts[2];                           /* of patches across and down; 0 for four corners */
  double knots[2][DK_MAX_NET_PATCHES + 1]; /* the places where they meet */
  DkPoint points[];                        /* row by row; corners go clockwise from the top left */
} DkNet;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkNet, g_free)

/* Leaves the picture as it is. */
DkNet *dk_net_new (int columns, int rows);
DkNet *dk_net_copy (const DkNet *net);

/* Blank text gives a net that leaves the picture as it is. */
DkNet *dk_net_parse (const char *text, GError **error);
char *dk_net_to_text (const DkNet *net);

DkPoint dk_net_evaluate (const DkNet *net, DkPoint place);

/* The same shape, with patches that also meet at @place along @axis; NULL if there is no room for
 * that. */
DkNet *dk_net_split (const DkNet *net, int axis, double place);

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

/* The place that column or row @index of the points belongs to. */
double dk_net_get_place (const DkNet *net, int axis, int index);
