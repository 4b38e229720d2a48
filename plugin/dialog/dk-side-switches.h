/* A switch on each side of the layer in Tear's preview, which says whether that side is torn. */
#pragma once

#include "dialog/dk-preview.h"

/* They last as long as the preview's widget. */
void dk_side_switches_add (GObject *config, const DkImageContext *context, DkPreview *preview);
