/* Where the pointer has been during a drag, as a GArray of DkPoint at even steps. */
#pragma once

#include "canvas/dk-toolbox.h"

/* @trail must have its first point. */
void dk_trail_extend (GArray *trail, const DkToolbox *toolbox, DkPoint point);

/* A list of points that are @spacing steps apart, each averaged over @radius steps to either side.
 */
char *dk_trail_to_text (const GArray *trail, int radius, int spacing);
