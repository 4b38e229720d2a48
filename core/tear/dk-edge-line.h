/* The line round a torn edge. */
#pragma once

#include "tear/dk-torn-edge.h"

/* Adds all that lies within the line's width of the edge. */
bool dk_edge_line_add (const DkTornEdge *torn, DkMatte *matte, GError **error);
