/* A warp as a scene, which holds the whole picture as a texture. */
#include "scene/dk-scene-private.h"
#include "warp/dk-warp-mesh.h"

typedef struct
{
  DkWarpLook look;
  DkTexture *picture;
} Material;

static DkRgba
shade (const void *data, const DkSurfacePoint *point)
{
  const Material *material = data;

  return dk_warp_mesh_shade (&material->look, material->picture, point);
}

static bool
describe (const void *data, const DkSurfacePoint *point, DkPlainLook *plain)
{
  const Material *material = data;

  return dk_warp_mesh_describe (&material->look, material->picture, point, plain);
}

static void
material_free (gpointer material)
{
  dk_texture_unref (((Material *) material)->picture);
  g_free (material);
}

gboolean
dk_warp_get_extent (const DkWarpSettings *settings, DkRect bounds, DkRect *extent, GError **error)
{
  g_return_val_if_fail (settings != NULL && extent != NULL && !dk_rect_is_empty (bounds), FALSE);

  g_auto (DkWarpGrid) grid = { 0 };

  if (!dk_warp_grid_init (&grid, settings, &(DkEffectInputs) { bounds, 1 }, error))
    return FALSE;
  *extent = grid.extent;
  return TRUE;
}

DkScene *
dk_warp_to_scene (const DkWarpSettings *settings, DkTexture *picture, DkRect bounds, GError **error)
{
  g_return_val_if_fail (settings != NULL && picture != NULL && !dk_rect_is_empty (bounds), NULL);

  g_auto (DkWarpGrid) grid = { 0 };

  if (!dk_warp_grid_init (&grid, settings, &(DkEffectInputs) { bounds, 1 }, error))
    return NULL;

  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  Material *material = g_new (Material, 1);
  DkMesh *mesh =
    dk_warp_mesh_new (&grid, (DkBox) { 0, 0, picture->levels[0].width, picture->levels[0].height },
                      &material->look);

  material->picture = dk_texture_ref (picture);
  mesh->shade = shade;
  mesh->describe = describe;
  mesh->material = material;
  mesh->free_material = material_free;
  mesh->opaque = picture->opaque && material->look.soften == 0;
  mesh->brightest = picture->brightest;
  dk_scene_builder_add_mesh (builder, mesh);
  return dk_scene_builder_finish (builder, error);
}

DkNet *
dk_warp_to_net (const DkWarpSettings *settings, DkPoint size, gboolean keep_corners, GError **error)
{
  g_return_val_if_fail (settings != NULL && size.x > 0 && size.y > 0, NULL);

  g_auto (DkEnvelope) envelope = { 0 };

  if (!dk_envelope_init (&envelope, settings, (DkBox) { 0, 0, size.x, size.y }, error))
    return NULL;
  if (envelope.net == NULL || (!keep_corners && envelope.net->counts[0] == 0))
    return dk_envelope_to_net (&envelope);
  for (int i = 0; i < dk_net_count_points (envelope.net); i++)
    envelope.net->points[i] = dk_envelope_place (&envelope, envelope.net->points[i]);
  return g_steal_pointer (&envelope.net);
}
