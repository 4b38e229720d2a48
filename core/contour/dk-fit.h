/* Few curves and lines through many points. */
#pragma once

#include "geometry/dk-path-private.h"

/* Adds a subpath that stays within @tolerance of the straight pieces between @line's points, and
 * has their corners.  A @closed line ends on its first point.  Returns false if memory runs out. */
bool dk_path_add_fitted_line (DkPath *path, DkContour line, bool closed, double tolerance);
