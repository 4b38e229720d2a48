/* The geometry of the ready-made shapes. */
#pragma once

#include <deckle/dk-shape.h>

/* Replaces @path with the ready-made shape, whose outline touches @box from within. */
void dk_shape_trace (const DkShapeSettings *settings, DkBox box, DkPath *path);

/* The shaft of an arrow across @box: the settings' own, or one that suits that box. */
double dk_shape_get_thickness (const DkShapeSettings *settings, DkBox box);

/* An arrow's head, in thicknesses of its shaft. */
#define DK_HEAD_WIDTH 3.0
#define DK_HEAD_LENGTH 2.6
