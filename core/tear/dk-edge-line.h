/* The line round a torn edge. */
#pragma once

#include "tear/dk-torn-edge.h"

/* Makes @torn's `line`. */
bool dk_edge_line_trace (DkTornEdge *torn, GError **error);
