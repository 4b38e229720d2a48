/* GIMP's paths, gradients, patterns and layers, in the core's terms.  Each
 * function returns a new reference, and takes NULL for what is active. */
#pragma once

#include "context/dk-image-context.h"

/* An array of GimpPath, back to front: @chosen, or the edited result's, or the selected ones. */
GPtrArray *dk_resources_list_paths (const DkImageContext *context, GimpPath *chosen);

/* Changes whenever one of these GimpPath is edited. */
char *dk_resources_checksum_paths (const GPtrArray *sources);

/* Has @stops stand for @gradient, until another is chosen. */
void dk_resources_keep_stops (DkImageContext *context, GimpGradient *gradient, GArray *stops);

/* An array of DkPath, back to front.  If none is selected, all are taken. */
GPtrArray *dk_resources_get_paths (DkImageContext *context, GimpPath *path, GError **error);

/* An array of DkStop. */
GArray *dk_resources_get_stops (DkImageContext *context, GimpGradient *gradient);

DkTexture *dk_resources_get_pattern (DkImageContext *context, GimpPattern *pattern, GError **error);
DkTexture *dk_resources_get_texture (DkImageContext *context,
                                     GimpDrawable *drawable,
                                     GError **error);
