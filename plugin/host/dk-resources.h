/* GIMP's paths, gradients, patterns and layers, in the core's terms.  Each
 * function returns a new reference, and takes NULL for what is active. */
#pragma once

#include "host/dk-stage.h"

/* An array of DkPath, back to front.  If none is selected, all are taken. */
GPtrArray *dk_resources_get_paths (DkStage *stage, GimpPath *path, GError **error);

/* An array of DkStop. */
GArray *dk_resources_get_stops (DkStage *stage, GimpGradient *gradient);

DkTexture *dk_resources_get_pattern (DkStage *stage, GimpPattern *pattern, GError **error);
DkTexture *dk_resources_get_texture (DkStage *stage, GimpDrawable *drawable, GError **error);
