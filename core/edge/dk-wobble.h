/* A path as a quick hand would sketch it.  The look depends on the seed and the path's shape, and
 * not on where it lies. */
#pragma once

#include <deckle/dk-style.h>

#include "geometry/dk-path-private.h"

/* Bows the sides of @path, for a fill to follow, and appends what the pen draws instead of it. Open
 * subpaths keep their ends, and go to @lines.  The sides of closed ones, which overshoot their
 * corners, go to @flourishes, and so do the barbs of arrowheads.  @width is the stroke's. */
bool dk_wobble_sketch (const DkStrokeStyle *style,
                       double width,
                       DkPath *path,
                       DkPath *lines,
                       DkPath *flourishes,
                       GError **error);
