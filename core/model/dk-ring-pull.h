/* What is on the lid of a can: the tab, its rivet, and the bead round the opening. */
#pragma once

#include "model/dk-model.h"

/* Adds trim on a lid at @height, whose radius is 19 times @scale. */
bool dk_ring_pull_add (DkModel *model, double height, double scale, GError **error);
