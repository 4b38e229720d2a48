/* A one-pixel stroke as whole pixels, for pixel art. */
#pragma once

#include <deckle/dk-stroke.h>

#include "geometry/dk-bresenham.h"
#include "geometry/dk-path-private.h"

/* Whether @matrix makes @stroke one pixel wide in every direction. */
bool dk_hairline_suits (const DkStroke *stroke, const DkMatrix *matrix);

/* Appends a square for each pixel in @view. */
bool dk_hairline_run (DkPathView outline,
                      const DkStroke *stroke,
                      const DkMatrix *matrix,
                      DkBox view,
                      DkLineAlgorithm algorithm,
                      DkPolygon *polygon,
                      GError **error);
