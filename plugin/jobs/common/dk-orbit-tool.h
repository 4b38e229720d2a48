/* A drag over the preview takes the eye round a model, and the wheel zooms. */
#pragma once

#include "canvas/dk-toolbox.h"

/* The azimuth and the elevation. */
DkPoint dk_orbit_get_angles (const DkToolbox *toolbox);

/* Sets the angles for a drag by @shift, in canvas pixels, that began at @angles. */
void dk_orbit_turn (const DkToolbox *toolbox, DkPoint angles, DkPoint shift);
void dk_orbit_zoom (const DkToolbox *toolbox, int direction);

/* The tool takes every press, so add it last. */
void dk_orbit_tool_add (DkToolbox *toolbox);
