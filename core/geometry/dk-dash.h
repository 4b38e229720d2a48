/* Cuts a path into dashes, which are still curves. */
#pragma once

#include <deckle/dk-stroke.h>

#include "geometry/dk-path-private.h"

/* 0 for a solid stroke. */
double dk_dash_get_period (const DkStroke *stroke);

/* Replaces @dashes with those that touch @view.  @tolerance is a length too
 * small to see.
 */
bool dk_dash (DkPathView outline,
              const DkStroke *stroke,
              DkBox view,
              double tolerance,
              DkPath *dashes,
              GError **error);
