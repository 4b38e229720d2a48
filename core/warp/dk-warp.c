/* A warp as a scene, which holds the whole picture as a texture. */
#include "scene/dk-scene-private.h"
#include "warp/dk-warp-grid.h"

gboolean
dk_warp_get_extent (const DkWarpSettings *settings, DkRect bounds, DkRect *extent, GError **error)
{
  g_return_val_if_fail (settings != NULL && extent != NULL && !dk_rect_is_empty (bounds), FALSE);

  g_auto (DkWarpGrid) grid = { 0 };

  if (!dk_warp_grid_init (&grid, settings, bounds, error))
    return FALSE;
  *extent = grid.extent;
  return TRUE;
}

DkScene *
dk_warp_to_scene (const DkWarpSettings *settings, DkTexture *picture, DkRect bounds, GError **error)
{
  g_return_val_if_fail (settings != NULL && picture != NULL && !dk_rect_is_empty (bounds), NULL);

  g_auto (DkWarpGrid) grid = { 0 };

  if (!dk_warp_grid_init (&grid, settings, bounds, error))
    return NULL;

  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  DkMesh *mesh = dk_warp_grid_to_mesh (&grid, (DkBox) { 0, 0, picture->levels[0].width,
                                                        picture->levels[0].height });

  mesh->shade = dk_warp_grid_shade;
  mesh->material = dk_texture_ref (picture);
  mesh->free_material = (GDestroyNotify) dk_texture_unref;
  mesh->opaque = picture->opaque;
  mesh->brightest = picture->brightest;
  dk_scene_builder_add_mesh (builder, mesh);
  return dk_scene_builder_finish (builder, error);
}

DkNet *
dk_warp_to_net (const DkWarpSettings *settings, DkPoint size, gboolean keep_corners, GError **error)
{
  g_return_val_if_fail (settings != NULL && size.x > 0 && size.y > 0, NULL);

  g_auto (DkEnvelope) envelope = { 0 };

  if (!dk_envelope_init (&envelope, settings, size, error))
    return NULL;
  if (envelope.net != NULL && (keep_corners || envelope.net->counts[0] > 0))
    return g_steal_pointer (&envelope.net);
  return dk_envelope_to_net (&envelope);
}
