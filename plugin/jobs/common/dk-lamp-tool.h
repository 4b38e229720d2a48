/* A lamp over the preview that is dragged to light a surface from there. */
#pragma once

#include "canvas/dk-handle-tool.h"

/* Whether the lamp has any effect with these arguments. */
typedef bool (*DkLampTest) (GObject *config);

/* The lamp shows with the @handles. */
void dk_lamp_tool_add (DkToolbox *toolbox, const DkHandleTool *handles, DkLampTest is_lit);
