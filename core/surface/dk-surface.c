/* From a model to a scene: cut into triangles, clip, project, and attach a material. */
#include "base/dk-failure.h"
#include "scene/dk-scene-private.h"
#include "surface/dk-linework.h"
#include "surface/dk-material.h"
#include "surface/dk-tessellate.h"

static DkVertex
project_vertex (const DkCamera *camera, const DkSpaceVertex *vertex)
{
  DkVector viewed = dk_camera_view (camera, vertex->position);
  DkVector normal = dk_camera_turn (camera, vertex->normal);
  double magnification = dk_camera_magnify (camera, viewed);

  return (DkVertex) { dk_camera_project (camera, viewed),
                      viewed.z * magnification,
                      vertex->texture,
                      { (float) normal.x, (float) normal.y, (float) normal.z,
                        (float) dk_camera_get_height (camera, vertex->position) },
                      (float) magnification };
}

/* Keeps what lies in front of the near plane, with every attribute. */
static void
add_triangle (const DkCamera *camera,
              const DkTriangleMesh *mesh,
              const int *corners,
              DkMesh *projected)
{
  double clearances[3];
  int kept[4];
  int count = 0;

  for (int i = 0; i < 3; i++)
    clearances[i] =
      dk_camera_get_clearance (camera,
                               dk_camera_view (camera, mesh->vertices.items[corners[i]].position));

  for (int i = 0; i < 3; i++)
    {
      int inner = clearances[i] > 0 ? i : (i + 1) % 3;
      int outer = clearances[i] > 0 ? (i + 1) % 3 : i;

      if (clearances[i] > 0)
        kept[count++] = corners[i];
      if (clearances[inner] <= 0 || clearances[outer] > 0)
        continue;

      const DkSpaceVertex *from = &mesh->vertices.items[corners[inner]];
      const DkSpaceVertex *to = &mesh->vertices.items[corners[outer]];
      double t = clearances[inner] / (clearances[inner] - clearances[outer]);

      kept[count++] = projected->vertices.length;
      dk_array_push (&projected->vertices,
                     project_vertex (camera, &(DkSpaceVertex) {
                                               dk_vector_mix (from->position, to->position, t),
                                               dk_vector_mix (from->normal, to->normal, t),
                                               dk_point_mix (from->texture, to->texture, t) }));
    }
  for (int i = 2; i < count; i++)
    dk_array_push (&projected->triangles, (DkTriangle) { { kept[0], kept[i - 1], kept[i] } });
}

static int
compare_depths (gconstpointer first, gconstpointer second, gpointer data)
{
  const DkVertex *vertices = data;
  double lead = 0;

  for (int i = 0; i < 3; i++)
    lead += vertices[((const DkTriangle *) first)->corners[i]].nearness
            - vertices[((const DkTriangle *) second)->corners[i]].nearness;
  return (lead > 0) - (lead < 0);
}

/* Those that face the eye hide most of the rest, which then cost little. */
static void
put_front_faces_first (DkMesh *projected)
{
  DkTriangle *triangles = projected->triangles.items;

  for (int i = 0, n_front = 0; i < projected->triangles.length; i++)
    {
      DkTriangle triangle = triangles[i];
      DkPoint a = projected->vertices.items[triangle.corners[0]].point;
      DkPoint b = projected->vertices.items[triangle.corners[1]].point;
      DkPoint c = projected->vertices.items[triangle.corners[2]].point;

      if (dk_point_cross (dk_point_subtract (b, a), dk_point_subtract (c, a)) < 0)
        {
          triangles[i] = triangles[n_front];
          triangles[n_front++] = triangle;
        }
    }
}

static DkMesh *
project (const DkCamera *camera,
         const DkTriangleMesh *mesh,
         const DkSurfaceSettings *settings,
         GError **error)
{
  g_autoptr (DkMesh) projected = g_new0 (DkMesh, 1);

  for (int i = 0; i < mesh->vertices.length; i++)
    dk_array_push (&projected->vertices, project_vertex (camera, &mesh->vertices.items[i]));
  for (int i = 0; i < mesh->triangles.length; i++)
    add_triangle (camera, mesh, mesh->triangles.items[i].corners, projected);
  if (projected->vertices.failed || projected->triangles.failed)
    {
      dk_fail_memory (error);
      return NULL;
    }

  projected->ordered = settings->hiding != DK_HIDING_DEPTH_BUFFER;
  if (!projected->ordered)
    put_front_faces_first (projected);
  else if (settings->hiding == DK_HIDING_SORT)
    g_qsort_with_data (projected->triangles.items, projected->triangles.length, sizeof (DkTriangle),
                       compare_depths, projected->vertices.items);
  dk_material_attach (projected, settings);
  return g_steal_pointer (&projected);
}

static bool
check_look (const DkSurfaceSettings *settings, GError **error)
{
  if (!settings->show_surface && !settings->show_wires && !settings->show_net
      && settings->ink_width == 0)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("There is nothing to draw. Show the surface, the wires or the net, or give "
                       "the ink a width."));
  if (settings->show_surface && settings->shading == DK_SURFACE_SHADING_TEXTURE
      && settings->texture == NULL)
    return dk_fail (error, DK_ERROR_INVALID, _ ("Choose a layer for “%s”."), "texture");
  return true;
}

DkScene *
dk_model_to_scene (const DkModel *model,
                   const DkSurfaceSettings *settings,
                   DkBox frame,
                   GCancellable *cancellable,
                   GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL, NULL);

  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_auto (DkTriangleMesh) mesh = { 0 };
  g_auto (DkOcclusion) occlusion = { 0 };

  if (!check_look (settings, error)
      || !dk_tessellate_model (&mesh, model, settings, frame, cancellable, error))
    return NULL;

  DkCamera camera = dk_camera_new (model, settings, frame);
  DkLinework linework = {
    settings, &camera, &mesh, &occlusion, dk_box_grow (frame, settings->ink_width + 4), builder
  };
  g_autoptr (DkMesh) projected = project (&camera, &mesh, settings, error);
  bool hides_lines =
    settings->hiding != DK_HIDING_OFF && (settings->show_wires || settings->ink_width > 0);

  if (projected == NULL
      || (hides_lines && !dk_occlusion_build (&occlusion, projected, linework.frame, error)))
    return NULL;

  /* The occlusion reads the projected mesh, which the builder frees if it refuses it. */
  if (settings->show_surface)
    dk_scene_builder_add_mesh (builder, g_steal_pointer (&projected));
  if (dk_scene_builder_failed (builder))
    return dk_scene_builder_finish (builder, error);

  if (settings->show_wires)
    dk_linework_add_wires (&linework);
  if (settings->ink_width > 0 && !dk_linework_add_ink (&linework, error))
    return NULL;
  if (settings->show_net)
    dk_linework_add_net (&linework, model);
  return dk_scene_builder_finish (builder, error);
}
