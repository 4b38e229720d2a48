/* Draws the lines of a rip, shows them, and lets them be dragged. */
#pragma once

#include "canvas/dk-toolbox.h"

/* The lines are hidden while @is_off holds. */
void dk_line_tool_add (DkToolbox *toolbox, const bool *is_off);
