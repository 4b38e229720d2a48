/* Dragging a rip's pieces in the preview. */
#pragma once

#include "canvas/dk-toolbox.h"

/* Returns the flag that switches the tool on.  It then takes every press. */
bool *dk_piece_tool_add (DkToolbox *toolbox);
