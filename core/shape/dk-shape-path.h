/* The geometry of the ready-made shapes. */
#pragma once

#include <deckle/dk-shape.h>

/* Replaces @path with the ready-made shape, whose outline touches @box from within. */
void dk_shape_trace (const DkShapeSettings *settings, DkBox box, DkPath *path);
