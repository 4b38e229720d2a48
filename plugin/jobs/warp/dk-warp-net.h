/* Editing a warp.  A preset shows as the net that fits it, and the first change makes that the
 * custom one. */
#pragma once

#include "canvas/dk-canvas.h"
#include "canvas/dk-net-tool.h"

DkNetTool *dk_warp_net_add (DkToolbox *toolbox, DkHandleTool *handles);
void dk_warp_net_add_buttons (DkCanvas *canvas, DkNetTool *tool);
