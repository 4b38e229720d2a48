/* A lamp over the preview that is dragged to light a surface from there. */
#pragma once

#include "dialog/dk-handles.h"

/* It shows with @handles, and lasts as long as the preview's widget. */
void dk_light_handle_add (GObject *config, DkHandles *handles, DkPreview *preview);
