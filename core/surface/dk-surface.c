/* From a model to a scene: cut into triangles, clip, project, and attach a material. */
#include <deckle/dk-surface.h>

#include "base/dk-failure.h"

#include "linework/dk-linework.h"
#include "model/formats/dk-model-file.h"
#include "model/tessellate/dk-tessellate.h"
#include "options/dk-options-private.h"
#include "scene/dk-scene-private.h"
#include "shading/dk-material.h"
#include "shading/dk-studio.h"

enum
{
  VERTICES_PER_RELEASE = 1 << 16,
};

static void
view_mesh (const DkCamera *camera, DkTriangleMesh *mesh)
{
  for (DkSpaceVertex *vertex = mesh->vertices.items;
       vertex < mesh->vertices.items + mesh->vertices.length; vertex++)
    {
      vertex->position = dk_camera_view (camera, vertex->position);
      vertex->normal = dk_camera_turn (camera, vertex->normal);
    }
}

static DkVertex
project_vertex (const DkCamera *camera, const DkSpaceVertex *vertex)
{
  double magnification = dk_camera_magnify (camera, vertex->position);
  DkVector normal = vertex->normal;

  return (DkVertex) { dk_camera_project (camera, vertex->position),
                      vertex->position.z * magnification,
                      vertex->texture,
                      { (float) normal.x, (float) normal.y, (float) normal.z,
                        (float) dk_camera_get_height (camera, vertex->position) },
                      (float) magnification };
}

/* Keeps what lies in front of the near plane.  New corners become vertices of @viewed. */
static void
add_triangle (const DkCamera *camera, DkTriangleMesh *viewed, const int *corners, DkMesh *projected)
{
  double clearances[3];
  int kept[4];
  int count = 0;

  for (int i = 0; i < 3; i++)
    clearances[i] = dk_camera_get_clearance (camera, viewed->vertices.items[corners[i]].position);

  for (int i = 0; i < 3; i++)
    {
      int inner = clearances[i] > 0 ? i : (i + 1) % 3;
      int outer = clearances[i] > 0 ? (i + 1) % 3 : i;

      if (clearances[i] > 0)
        kept[count++] = corners[i];
      if (clearances[inner] <= 0 || clearances[outer] > 0)
        continue;

      DkSpaceVertex from = viewed->vertices.items[corners[inner]];
      DkSpaceVertex to = viewed->vertices.items[corners[outer]];
      double t = clearances[inner] / (clearances[inner] - clearances[outer]);

      kept[count++] = viewed->vertices.length;
      dk_array_push (&viewed->vertices,
                     (DkSpaceVertex) { dk_vector_mix (from.position, to.position, t),
                                       dk_vector_mix (from.normal, to.normal, t),
                                       dk_point_mix (from.texture, to.texture, t), from.finish });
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

/* Triangles that face the eye hide most of the rest, which then cost little. */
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

/* Returns a mesh that has no vertices yet. */
static DkMesh *
clip (const DkCamera *camera, DkTriangleMesh *viewed, GError **error)
{
  g_autoptr (DkMesh) projected = g_new0 (DkMesh, 1);

  for (int i = 0; i < viewed->triangles.length; i++)
    add_triangle (camera, viewed, viewed->triangles.items[i].corners, projected);
  if (!viewed->vertices.failed && !projected->triangles.failed)
    return g_steal_pointer (&projected);
  dk_fail_memory (error);
  return NULL;
}

/* Unless @keeps_viewed, one mesh's vertices are freed as the other's are made. */
static bool
project (const DkCamera *camera,
         DkTriangleMesh *viewed,
         bool keeps_viewed,
         DkMesh *projected,
         GError **error)
{
  if (!dk_array_resize (&projected->vertices, viewed->vertices.length))
    return dk_fail_memory (error);
  for (int i = projected->vertices.length - 1; i >= 0; i--)
    {
      projected->vertices.items[i] = project_vertex (camera, &viewed->vertices.items[i]);
      if (!keeps_viewed && i % VERTICES_PER_RELEASE == 0)
        dk_array_shrink (&viewed->vertices, i);
    }
  return true;
}

/* From below the ground there is no shadow to see. */
static bool
add_ground_shadow (DkSceneBuilder *builder,
                   const DkTriangleMesh *viewed,
                   const DkCamera *camera,
                   const DkSurfaceSettings *settings,
                   GError **error)
{
  g_auto (DkGround) ground = { 0 };

  if (!settings->ground_shadow || viewed->triangles.length == 0)
    return true;
  if (!dk_ground_init (&ground, viewed, camera, dk_studio_get_light (&settings->shading),
                       settings->threads, error))
    return false;
  if (camera->up.z <= camera->inverse_distance
                        * dk_vector_dot (ground.mesh.vertices.items[0].position, camera->up))
    return true;

  g_autoptr (DkMesh) projected = clip (camera, &ground.mesh, error);

  if (projected == NULL || !project (camera, &ground.mesh, true, projected, error))
    return false;
  dk_material_attach_ground (projected, &ground, settings->shadow_color,
                             settings->shadow_opacity / 100);
  dk_scene_builder_add_mesh (builder, g_steal_pointer (&projected));
  return true;
}

static bool
has_lines (const DkSurfaceSettings *settings)
{
  return settings->tessellation.show_wires || settings->lines.ink_width > 0;
}

/* Adds the shadow, and returns the mesh that is to lie over it.  @viewed is used up, unless lines
 * need it. */
static DkMesh *
picture_mesh (DkSceneBuilder *builder,
              DkTriangleMesh *viewed,
              const DkModel *model,
              const DkCamera *camera,
              const DkSurfaceSettings *settings,
              GError **error)
{
  if (!add_ground_shadow (builder, viewed, camera, settings, error))
    return NULL;

  g_autoptr (DkMesh) projected = clip (camera, viewed, error);

  if (projected == NULL
      || !dk_material_attach (projected, viewed, model, camera, &settings->shading, error)
      || !project (camera, viewed, has_lines (settings), projected, error))
    return NULL;

  /* Every way of hiding is sampled, so that the ways differ in nothing else. */
  projected->is_sampled = true;
  projected->ordered = settings->hiding != DK_HIDING_DEPTH_BUFFER;
  if (!projected->ordered)
    put_front_faces_first (projected);
  else if (settings->hiding == DK_HIDING_SORT)
    g_qsort_with_data (projected->triangles.items, projected->triangles.length, sizeof (DkTriangle),
                       compare_depths, projected->vertices.items);
  return g_steal_pointer (&projected);
}

static bool
check_look (const DkSurfaceSettings *settings, GError **error)
{
  if (!settings->show_surface && !settings->tessellation.show_wires && !settings->view.show_net
      && settings->lines.ink_width == 0)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("There is nothing to draw. Show the surface, the wires or the net, or give "
                       "the ink a width."));
  if (settings->show_surface && settings->shading.mode == DK_SURFACE_SHADING_TEXTURE
      && settings->shading.texture == NULL)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The settings ask for a texture, and none is given."));
  return true;
}

DkScene *
dk_model_to_scene (const DkModel *model,
                   const DkSurfaceSettings *settings,
                   DkBox box,
                   GCancellable *cancellable,
                   GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL, NULL);

  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_auto (DkTriangleMesh) mesh = { 0 };
  g_auto (DkOcclusion) occlusion = { 0 };

  if (!check_look (settings, error)
      || !dk_options_check (dk_surface_get_options (), settings, error))
    return NULL;

  DkCamera camera = dk_camera_new (model, &settings->view, box);

  if (!dk_tessellate_model (&mesh, model, &settings->tessellation, &camera, cancellable, error))
    return NULL;
  view_mesh (&camera, &mesh);

  DkLinework linework = { .style = &settings->lines,
                          .crease_angle = settings->tessellation.crease_angle,
                          .camera = &camera,
                          .mesh = &mesh,
                          .occlusion = &occlusion,
                          .box = dk_box_grow (box, settings->lines.ink_width + 4),
                          .builder = builder };
  g_autoptr (DkMesh) projected = picture_mesh (builder, &mesh, model, &camera, settings, error);
  bool hides_lines = settings->hiding != DK_HIDING_OFF && has_lines (settings);

  if (projected == NULL
      || (hides_lines && !dk_occlusion_build (&occlusion, projected, linework.box, error)))
    return NULL;

  /* The occlusion reads the projected mesh, which the builder frees if it refuses it. */
  if (settings->show_surface)
    dk_scene_builder_add_mesh (builder, g_steal_pointer (&projected));
  if (dk_scene_builder_failed (builder))
    return dk_scene_builder_finish (builder, error);

  if (settings->tessellation.show_wires)
    dk_linework_add_wires (&linework);
  if (settings->lines.ink_width > 0 && !dk_linework_add_ink (&linework, error))
    return NULL;
  if (settings->view.show_net)
    dk_linework_add_net (&linework, model);
  return dk_scene_builder_finish (builder, error);
}

char *
dk_model_to_obj (const DkModel *model,
                 const DkSurfaceSettings *settings,
                 DkBox box,
                 GCancellable *cancellable,
                 GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL, NULL);

  g_auto (DkTriangleMesh) mesh = { 0 };

  if (!dk_options_check (dk_surface_get_options (), settings, error))
    return NULL;

  DkCamera camera = dk_camera_new (model, &settings->view, box);

  if (!dk_tessellate_model (&mesh, model, &settings->tessellation, &camera, cancellable, error))
    return NULL;
  return dk_triangle_mesh_to_obj (&mesh, model->framing.up_axis);
}

gboolean
dk_model_measure_mesh (const DkModel *model,
                       const DkSurfaceSettings *settings,
                       DkBox box,
                       DkMeshFigures *figures,
                       GCancellable *cancellable,
                       GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL && figures != NULL, FALSE);

  g_auto (DkTriangleMesh) mesh = { .wants_drift = settings->tessellation.tessellator
                                                  != DK_TESSELLATOR_DE_CASTELJAU };

  if (!dk_options_check (dk_surface_get_options (), settings, error))
    return FALSE;

  DkCamera camera = dk_camera_new (model, &settings->view, box);
  double pixels_per_unit = camera.scale / camera.unit;
  DkPoint size = dk_box_size (box);

  if (!dk_tessellate_model (&mesh, model, &settings->tessellation, &camera, cancellable, error))
    return FALSE;
  *figures = (DkMeshFigures) { .n_triangles = mesh.triangles.length,
                               .divisions = { mesh.divisions[0], mesh.divisions[1] },
                               .segments = mesh.segments,
                               .visual_radius = settings->view.zoom * dk_min (size.x, size.y) / 2
                                                / pixels_per_unit,
                               .error = mesh.drift * pixels_per_unit };
  return TRUE;
}
