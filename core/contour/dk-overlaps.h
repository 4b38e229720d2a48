/* The outlines of a font's letters may overlap each other and themselves, which a stroke would
 * show. */
#pragma once

#include <gio/gio.h>

#include "geometry/dk-path-private.h"

/* Appends what the nonzero rule fills of @letters, an array of DkPath in their order on the line,
 * as outlines that do not overlap.  Those that did not are kept as they are. */
bool dk_overlaps_remove (const GPtrArray *letters,
                         DkPath *path,
                         GCancellable *cancellable,
                         GError **error);
