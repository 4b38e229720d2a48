/* From a model to a scene: cut into triangles, clip, project, and attach a material. */
#include <deckle/dk-surface.h>

#include "base/dk-failure.h"
#include "linework/dk-contours.h"
#include "linework/dk-inking.h"
#include "linework/dk-wires.h"
#include "model/dk-projection.h"
#include "model/tessellate/dk-tessellate.h"
#include "options/dk-options-private.h"
#include "paint/dk-paint-private.h"
#include "scene/dk-scene-private.h"
#include "shading/dk-ground.h"
#include "shading/dk-material.h"
#include "shading/dk-studio.h"

/* In pixels. */
#define SHORTEST_INK 3.0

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

/* Glass lets some light through. */
static DkRgba
get_shadow_color (const DkSurfaceSettings *settings)
{
  bool is_glass = dk_shading_get_body_material (&settings->shading) == DK_MATERIAL_GLASS;

  return dk_rgba_premultiply (dk_color_to_safe_rgba (settings->shadow_color))
         * (float) (settings->shadow_opacity / 100 * (is_glass ? 0.8 : 1));
}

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
  if (!dk_ground_init (&ground, settings->ground_kind, viewed, camera,
                       dk_studio_get_light (settings->shading.light_azimuth,
                                            settings->shading.light_elevation),
                       error))
    return false;
  if (!dk_ground_is_seen (&ground, camera) || ground.mesh.triangles.length == 0)
    return true;

  g_autoptr (DkMesh) projected = dk_projection_clip (camera, &ground.mesh, error);

  if (projected == NULL || !dk_projection_finish (camera, &ground.mesh, true, projected, error))
    return false;
  dk_ground_attach (&ground, projected, get_shadow_color (settings));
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

  g_autoptr (DkMesh) projected = dk_projection_clip (camera, viewed, error);
  DkSubject subject = { viewed,
                        model,
                        camera,
                        &settings->shading,
                        settings->ground_shadow && settings->ground_kind == DK_GROUND_FLOOR,
                        settings->threads };

  if (projected == NULL || !dk_material_attach (projected, &subject, error)
      || !dk_projection_finish (camera, viewed, has_lines (settings), projected, error))
    return NULL;

  /* Every way of hiding is sampled, so that the ways differ in nothing else. */
  projected->is_sampled = true;
  projected->ordered = settings->hiding != DK_HIDING_DEPTH_BUFFER;
  projected->has_normals = !projected->ordered;
  if (!projected->ordered)
    dk_projection_put_front_first (projected, dk_model_is_solid (model) && projected->opaque
                                                && !has_lines (settings));
  else if (settings->hiding == DK_HIDING_SORT)
    g_qsort_with_data (projected->triangles.items, projected->triangles.length, sizeof (DkTriangle),
                       compare_depths, projected->vertices.items);
  return g_steal_pointer (&projected);
}

static bool
add_ink (DkSceneBuilder *builder,
         const DkSight *sight,
         const DkSurfaceSettings *settings,
         GError **error)
{
  const DkLineStyle *style = &settings->lines;
  DkContourSettings wanted = { .shortest = SHORTEST_INK,
                               .with_hidden = settings->hiding == DK_HIDING_OFF };
  DkInking inking = { .widths = { style->ink_width, style->ink_width, style->ink_width },
                      .color = style->ink_color,
                      .roughness = style->ink_roughness,
                      .seed = style->seed };
  g_auto (DkLines) lines = { 0 };

  if (!dk_contours_find (sight, &wanted, &lines, error))
    return false;
  dk_inking_shape_lines (&inking, &lines);
  return dk_inking_draw (&inking, &lines, builder, error);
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
  dk_projection_view (&camera, &mesh);

  /* A zoomed surface reaches past its box, and its lines go with it. */
  DkPoint size = dk_box_size (box);
  DkSight sight = { .camera = &camera,
                    .mesh = &mesh,
                    .occlusion = &occlusion,
                    .box = dk_box_grow (box, dk_max (size.x, size.y)),
                    .threads = settings->threads,
                    .cancellable = cancellable };
  g_autoptr (DkMesh) projected = picture_mesh (builder, &mesh, model, &camera, settings, error);

  if (projected == NULL
      || (has_lines (settings) && !dk_occlusion_build (&occlusion, projected, sight.box, error)))
    return NULL;

  /* The occlusion reads the projected mesh, which the builder frees if it refuses it. */
  if (settings->show_surface)
    dk_scene_builder_add_mesh (builder, g_steal_pointer (&projected));
  if (dk_scene_builder_failed (builder))
    return dk_scene_builder_finish (builder, error);

  if (settings->tessellation.show_wires)
    dk_wires_add (builder, &sight, &settings->lines, settings->hiding != DK_HIDING_OFF);
  if (settings->lines.ink_width > 0 && !add_ink (builder, &sight, settings, error))
    return NULL;
  if (settings->view.show_net)
    dk_wires_add_net (builder, &camera, model);
  return dk_scene_builder_finish (builder, error);
}
