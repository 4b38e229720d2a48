/* Shape's tools, and what its dialog does when another kind of shape is chosen. */
#pragma once

#include "render/dk-job.h"

void dk_shape_editor_add_tools (DkEditor *editor);
