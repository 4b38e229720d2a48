/* Drawing shapes in the preview, one after another: buttons for the usual marks, and "Add and
 * next". */
#pragma once

#include "render/dk-job.h"

/* Adds the handles too. */
void dk_mark_tool_add (DkEditor *editor);
