/* GIMP's paths, gradients, patterns and layers, in the core's terms.  Each
 * function returns a new reference, and takes NULL for what is active. */
#pragma once

#include "context/dk-image-context.h"

/* An array of DkPath, back to front.  If none is selected, all are taken. */
GPtrArray *dk_resources_get_paths (DkImageContext *context, GimpPath *path, GError **error);

/* An array of DkStop. */
GArray *dk_resources_get_stops (DkImageContext *context, GimpGradient *gradient);

DkTexture *dk_resources_get_pattern (DkImageContext *context, GimpPattern *pattern, GError **error);
DkTexture *dk_resources_get_texture (DkImageContext *context,
                                     GimpDrawable *drawable,
                                     GError **error);
