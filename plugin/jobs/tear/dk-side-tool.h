/* A switch on each side of the layer, which says whether that side is torn. */
#pragma once

#include "canvas/dk-toolbox.h"

void dk_side_tool_add (DkToolbox *toolbox);
