/* Drawing the lines of a rip across its preview. */
#pragma once

#include "canvas/dk-toolbox.h"

void dk_line_tool_add (DkToolbox *toolbox);
