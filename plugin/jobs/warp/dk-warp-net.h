/* Editing a warp.  A preset shows as the net that fits it, and the first change makes that the
 * custom one. */
#pragma once

#include "canvas/dk-net-tool.h"
#include "dialog/dk-editor.h"

DkNetTool *dk_warp_net_add (DkToolbox *toolbox, DkHandleTool *handles);

/* Adds a page with the buttons that change the net. */
void dk_warp_net_add_page (DkEditor *editor, DkNetTool *tool);
