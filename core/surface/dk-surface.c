/* From a model to a scene: cut into triangles, project, and attach a material. */
#include "options/dk-surface-options.h"
#include "scene/dk-scene-private.h"
#include "surface/dk-camera.h"
#include "surface/dk-material.h"
#include "surface/dk-shell.h"

/* In pixels.  The bound that it is held to is about twice too cautious. */
#define SCREEN_ERROR 0.3

static DkVertex
project_vertex (const DkCamera *camera, const DkShellVertex *vertex)
{
  DkVector viewed = dk_camera_view (camera, vertex->position);
  DkVector normal = dk_camera_turn (camera, vertex->normal);
  double magnification = dk_camera_magnify (camera, viewed);

  return (DkVertex) { dk_camera_project (camera, viewed),
                      viewed.z * magnification,
                      (float) magnification,
                      { (float) vertex->texture.x, (float) vertex->texture.y, (float) normal.x,
                        (float) normal.y, (float) normal.z } };
}

DkScene *
dk_model_to_scene (const DkModel *model,
                   const DkSurfaceSettings *settings,
                   DkBox frame,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_auto (DkShell) shell = { 0 };
  DkCamera camera = dk_camera_new (model, settings, frame);
  DkMesh *mesh;

  if (!dk_options_check (&dk_surface_options, settings, error)
      || !dk_shell_add_patches (&shell, model, settings, SCREEN_ERROR * camera.unit / camera.scale,
                                cancellable, error))
    return NULL;

  mesh = g_new0 (DkMesh, 1);
  for (int i = 0; i < shell.vertices.length; i++)
    dk_array_push (&mesh->vertices, project_vertex (&camera, &shell.vertices.items[i]));
  for (int i = 0; i < shell.triangles.length; i++)
    dk_array_push (&mesh->triangles, shell.triangles.items[i]);
  dk_material_attach (mesh, settings);
  dk_scene_builder_add_mesh (builder, mesh);
  return dk_scene_builder_finish (builder, error);
}
