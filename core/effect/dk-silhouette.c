#include "effect/dk-silhouette.h"

#include "contour/dk-region-private.h"
#include "geometry/dk-path-private.h"

bool
dk_silhouette_add (const DkEffect *effect,
                   DkRenderer *renderer,
                   DkPath *path,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (DkRegion) region =
    dk_region_new_from_renderer (renderer, effect->window, cancellable, error);
  g_autoptr (DkPath) contours = dk_path_new ();

  if (region == NULL)
    return false;
  dk_path_add_contours (contours, &region->polygon);
  dk_path_add_path (path, contours, dk_matrix_scaling (1 / effect->scale, 1 / effect->scale));
  return dk_path_check (contours, error) && dk_path_check (path, error);
}
