/* Shows the curves that lettering follows.  Along a path, it drags the text, or draws another
 * curve. */
#pragma once

#include "canvas/dk-handle-tool.h"

/* The @handles give way to it where there is a path. */
void dk_curve_tool_add (DkToolbox *toolbox, DkHandleTool *handles);
