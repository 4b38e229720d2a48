/* Drawing the lines of a rip across its preview. */
#pragma once

#include "dialog/dk-preview.h"

/* It lasts as long as the preview's widget. */
void dk_line_editor_add (GObject *config, DkPreview *preview);
