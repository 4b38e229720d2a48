#include "shading/dk-material.h"

#include "base/dk-failure.h"
#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"
#include "shading/dk-label.h"
#include "shading/dk-studio.h"

typedef struct
{
  DkMaterial kind;
  DkRgba color; /* linear and premultiplied */
  DkTexture *texture;
  bool has_label;
  DkLabel label;
  DkStudio studio;
  DkShadowMap shadows;
  DkCamera camera;

  /* If the model's own colours are shown. */
  DkModel *model;
  DkFinish *finishes; /* for each vertex */
  const DkMesh *mesh;
} Material;

/* The unit normal on the side that is seen. */
static DkRgba
get_normal (const DkSurfacePoint *point)
{
  DkRgba normal = point->attributes;
  float length = sqrtf (dk_direction_dot (normal, normal));

  if (!(length > 1e-6F))
    return (DkRgba) { 0, 0, 1, 0 };
  return normal / (point->clockwise ? -length : length);
}

static DkVector
to_vector (DkRgba direction)
{
  return (DkVector) { direction[0], direction[1], direction[2] };
}

/* Sets @path to the point in view space, and to where the next pixel across and down would be. */
static void
find_position (const Material *material, const DkSurfacePoint *point, DkVector path[3])
{
  DkVector corners[3];

  path[0] = (DkVector) { 0 };
  for (int i = 0; i < 3; i++)
    {
      const DkVertex *vertex = point->corners[i];

      corners[i] =
        dk_camera_unproject (&material->camera, vertex->point, vertex->nearness, vertex->inverse_w);
      path[0] = dk_vector_advance (path[0], corners[i], point->weights[i]);
    }
  path[1] = path[0];
  path[2] = path[0];
  for (int i = 0; i < 3 && material->has_label; i++)
    {
      path[1] =
        dk_vector_advance (path[1], dk_vector_subtract (corners[i], path[0]), point->pulls[i].x);
      path[2] =
        dk_vector_advance (path[2], dk_vector_subtract (corners[i], path[0]), point->pulls[i].y);
    }
}

static DkRgba
sample (const DkTexture *texture, const DkTextureMode *mode, DkFootprint unit, DkWrap wrap)
{
  DkMatrix to_texels = dk_matrix_scaling (texture->levels[0].width, texture->levels[0].height);

  return dk_texture_sample (texture, mode, wrap,
                            &(DkFootprint) { dk_point_transform (unit.center, &to_texels),
                                             dk_point_transform (unit.across, &to_texels),
                                             dk_point_transform (unit.down, &to_texels) });
}

static DkRgba
sample_own_place (const DkTexture *texture, const DkSurfacePoint *point)
{
  bool within = dk_box_contains ((DkBox) { -0.01, -0.01, 1.01, 1.01 },
                                 dk_box_around (&point->footprint.center, 1));

  return sample (texture, point->textures, point->footprint,
                 within ? DK_WRAP_CLAMP : DK_WRAP_REPEAT);
}

/* Only a picture that is used once can be kept from bleeding in from its far side. */
static DkRgba
sample_map (const DkMap *map, const DkSurfacePoint *point)
{
  DkMatrix linear = { map->matrix.xx, 0, 0, map->matrix.yy, 0, 0 };

  if (map->texture == NULL)
    return dk_rgba_splat (1);
  if (dk_matrix_is_identity (&map->matrix) && !map->clamps)
    return sample_own_place (map->texture, point);
  return sample (map->texture, point->textures,
                 (DkFootprint) { dk_point_transform (point->footprint.center, &map->matrix),
                                 dk_point_transform (point->footprint.across, &linear),
                                 dk_point_transform (point->footprint.down, &linear) },
                 map->clamps ? DK_WRAP_CLAMP : DK_WRAP_REPEAT);
}

/* How much of a pixel @width wide at @place lies between 0 and 1. */
static double
get_cover (double place, double width)
{
  return dk_clamp (0.5 + (0.5 - fabs (place - 0.5)) / (width + 1e-12), 0, 1);
}

static DkRgba
sample_label (const Material *material,
              const DkSurfacePoint *point,
              const DkVector path[3],
              DkRgba normal)
{
  const DkLabel *label = &material->label;
  DkVector own[3];

  for (int i = 0; i < 3; i++)
    own[i] = dk_label_turn (label, dk_vector_subtract (path[i], label->origin));

  double grip = dk_label_get_grip (label, own[0], dk_label_turn (label, to_vector (normal)));

  if (grip == 0 || fabs (own[0].y) > label->size.y)
    return DK_TRANSPARENT;

  /* Behind a cylinder the angle jumps by a full turn. */
  double period = label->mapping == DK_MAPPING_CYLINDRICAL ? 2 * G_PI / label->size.x : INFINITY;
  DkFootprint unit = { dk_label_find_place (label, own[0]) };

  unit.across = dk_point_subtract (dk_label_find_place (label, own[1]), unit.center);
  unit.down = dk_point_subtract (dk_label_find_place (label, own[2]), unit.center);
  unit.across.x = remainder (unit.across.x, period);
  unit.down.x = remainder (unit.down.x, period);
  grip *=
    get_cover (unit.center.x, point->textures->spacing * hypot (unit.across.x, unit.down.x))
    * get_cover (unit.center.y, point->textures->spacing * hypot (unit.across.y, unit.down.y));
  if (grip == 0)
    return DK_TRANSPARENT;
  return sample (material->texture, point->textures, unit, DK_WRAP_CLAMP) * (float) grip;
}

/* @printed gets whether it comes from a picture. */
static DkRgba
get_body_color (const Material *material, const DkSurfacePoint *point, bool *printed)
{
  const DkVertex *first = material->mesh->vertices.items;
  DkFinish finish = material->finishes != NULL ? material->finishes[point->corners[0] - first]
                                               : (DkFinish) { { 0 } };
  DkRgba color = DK_TRANSPARENT;

  *printed = material->texture != NULL && !material->has_label;
  if (*printed)
    return sample_own_place (material->texture, point);
  if (finish.kind == DK_FINISH_PLAIN)
    return material->color;

  for (int i = 0; i < 3; i++)
    {
      const guint8 *bytes = material->finishes[point->corners[i] - first].color;

      color +=
        (DkRgba) { bytes[0], bytes[1], bytes[2], bytes[3] } * (float) (point->weights[i] / 255);
    }
  color = dk_rgba_premultiply (dk_light_decode_straight (
    dk_rgba_min (dk_rgba_max (color, DK_TRANSPARENT), dk_rgba_splat (1))));
  if (finish.kind == DK_FINISH_COLOR)
    return color;

  const DkSkin *skin = &material->model->skins.items[finish.kind - DK_FINISH_SKIN];

  *printed = skin->color.texture != NULL;
  return color * sample_map (&skin->color, point) * sample_map (&skin->opacity, point)[DK_ALPHA];
}

static DkRgba
shade_lit (const void *data, const DkSurfacePoint *point)
{
  const Material *material = data;
  float spacing = (float) point->textures->spacing;
  DkLitPoint lit = { get_normal (point),
                     { point->slopes[0] * spacing, point->slopes[1] * spacing } };
  DkRgba label = DK_TRANSPARENT;
  bool printed = false;
  DkRgba body = get_body_color (material, point, &printed);
  DkVector path[3];

  if (material->has_label || material->shadows.image.pixels != NULL)
    find_position (material, point, path);
  if (material->has_label)
    label = sample_label (material, point, path, lit.normal);
  if (material->shadows.image.pixels != NULL)
    {
      /* Looked up a little off the surface, so that it does not shade itself. */
      const double clearance = 0.035;
      DkVector eye = dk_vector_normalize (dk_camera_get_eye (&material->camera, path[0]));

      lit.eye = (DkRgba) { (float) eye.x, (float) eye.y, (float) eye.z };
      lit.unshadowed =
        dk_shadow_map_get_light (&material->shadows,
                                 dk_vector_advance (path[0], to_vector (lit.normal), clearance));
    }

  body = label[DK_ALPHA] < 1
           ? dk_studio_light (&material->studio, material->kind, body, printed, &lit)
           : DK_TRANSPARENT;
  if (label[DK_ALPHA] == 0)
    return body;

  /* Ink on metal is not itself metal. */
  return dk_rgba_over (dk_studio_light (&material->studio,
                                        material->kind == DK_MATERIAL_METAL ? DK_MATERIAL_GLOSSY
                                                                            : material->kind,
                                        label, true, &lit),
                       body);
}

/* Red to yellow on the front, and navy to sky on the back. */
static DkRgba
shade_by_height (const void *data, const DkSurfacePoint *point)
{
  static const DkRgba ends[2][2] = { { { 0.72F, 0.1F, 0.08F, 1 }, { 1, 0.92F, 0.3F, 1 } },
                                     { { 0.08F, 0.16F, 0.5F, 1 }, { 0.45F, 0.88F, 0.98F, 1 } } };

  return dk_light_decode (dk_rgba_mix (ends[point->clockwise][0], ends[point->clockwise][1],
                                       (float) dk_clamp ((point->attributes[3] + 1) / 2, 0, 1)));
}

static DkRgba
shade_flat (const void *data, const DkSurfacePoint *point)
{
  bool printed = false;

  return get_body_color (data, point, &printed);
}

static void
material_free (gpointer data)
{
  Material *material = data;

  g_clear_pointer (&material->texture, dk_texture_unref);
  dk_model_unref (material->model);
  dk_image_clear (&material->shadows.image);
  g_free (material->finishes);
  g_free (material);
}

static bool
take_finishes (Material *material,
               DkMesh *projected,
               const DkTriangleMesh *viewed,
               const DkModel *model,
               GError **error)
{
  material->model = dk_model_ref ((DkModel *) model);
  material->finishes = g_try_new (DkFinish, (gsize) viewed->vertices.length + 1);
  if (material->finishes == NULL)
    return dk_fail_memory (error);

  for (int i = 0; i < viewed->vertices.length; i++)
    {
      DkFinish finish = viewed->vertices.items[i].finish;

      material->finishes[i] = finish;
      projected->opaque &= finish.kind == DK_FINISH_PLAIN || finish.color[DK_ALPHA] == G_MAXUINT8;
      if (finish.kind >= DK_FINISH_SKIN)
        {
          const DkSkin *skin = &model->skins.items[finish.kind - DK_FINISH_SKIN];

          projected->opaque &= skin->opacity.texture == NULL && skin->color.texture->opaque;
          projected->ignores_slopes = false;
        }
    }
  return true;
}

bool
dk_material_attach (DkMesh *projected,
                    const DkTriangleMesh *viewed,
                    const DkModel *model,
                    const DkCamera *camera,
                    const DkShading *shading,
                    GError **error)
{
  static const DkMeshShader shaders[] = { shade_lit, shade_by_height, shade_lit, shade_lit,
                                          shade_flat };
  bool is_textured = shading->mode == DK_SURFACE_SHADING_TEXTURE && shading->texture != NULL;
  Material *material = g_new0 (Material, 1);

  *material = (Material) {
    .kind = shading->mode == DK_SURFACE_SHADING_TOON ? DK_MATERIAL_TOON : shading->material,
    .color = dk_rgba_premultiply (dk_light_decode_straight (
      dk_rgba_min (dk_rgba_max (dk_color_to_rgba (shading->color), DK_TRANSPARENT),
                   dk_rgba_splat (1)))),
    .texture = is_textured ? dk_texture_ref (shading->texture) : NULL,
    .has_label = is_textured && shading->mapping != DK_MAPPING_OWN,
    .studio = dk_studio_new (shading, camera->scale),
    .camera = *camera,
    .mesh = projected,
  };
  projected->material = material;
  projected->free_material = material_free;
  projected->shade = shaders[shading->mode];
  projected->ignores_slopes = material->kind != DK_MATERIAL_TOON && !is_textured;
  projected->opaque = shading->color.alpha >= 1 || shading->mode == DK_SURFACE_SHADING_HEIGHT;
  if (material->has_label)
    dk_label_init (&material->label, viewed, camera, shading);

  if (is_textured && !material->has_label)
    projected->opaque = shading->texture->opaque;
  else if (model->has_finishes && shading->file_colors && shading->mode != DK_SURFACE_SHADING_HEIGHT
           && !take_finishes (material, projected, viewed, model, error))
    return false;

  return projected->shade != shade_lit || material->kind == DK_MATERIAL_CLASSIC
         || material->kind == DK_MATERIAL_TOON
         || dk_shadow_map_init (&material->shadows, viewed,
                                dk_studio_get_light (shading->light_azimuth,
                                                     shading->light_elevation),
                                error);
}

static DkRgba
shade_ground (const void *shadow, const DkSurfacePoint *point)
{
  return dk_image_interpolate (shadow, point->footprint.center);
}

static void
image_free (gpointer image)
{
  dk_image_clear (image);
  g_free (image);
}

void
dk_material_attach_ground (DkMesh *projected, DkGround *ground, DkColor color, double opacity)
{
  DkRgba *pixels = dk_image_at (&ground->shadow, 0, 0);
  DkRgba darkest = dk_rgba_premultiply (dk_color_to_safe_rgba (color)) * (float) opacity;

  for (gsize i = 0; i < dk_image_count_pixels (&ground->shadow); i++)
    pixels[i] = darkest * pixels[i][0];
  projected->material = g_memdup2 (&ground->shadow, sizeof (DkImage));
  projected->free_material = image_free;
  projected->shade = shade_ground;
  projected->ignores_slopes = true;
  projected->ordered = true;
  ground->shadow = (DkImage) { 0 };
}
