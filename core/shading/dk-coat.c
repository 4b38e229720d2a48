#include "shading/dk-coat.h"

#include "base/dk-failure.h"
#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"

/* Sets @path to the point in view space, and to where the next pixel across and down would be. */
static void
find_position (const DkCoat *coat, const DkSurfacePoint *point, DkVector path[3])
{
  DkVector corners[3];

  path[0] = (DkVector) { 0 };
  for (int i = 0; i < 3; i++)
    {
      const DkVertex *vertex = point->corners[i];

      corners[i] =
        dk_camera_unproject (&coat->camera, vertex->point, vertex->nearness, vertex->inverse_w);
      path[0] = dk_vector_advance (path[0], corners[i], point->weights[i]);
    }
  path[1] = path[0];
  path[2] = path[0];
  for (int i = 0; i < 3; i++)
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

DkRgba
dk_coat_get_label (const DkCoat *coat, const DkSurfacePoint *point, DkVector normal)
{
  const DkLabel *label = &coat->label;
  DkVector path[3];
  DkVector own[3];

  find_position (coat, point, path);
  for (int i = 0; i < 3; i++)
    own[i] = dk_label_turn (label, dk_vector_subtract (path[i], label->origin));

  double grip = dk_label_get_grip (label, own[0], dk_label_turn (label, normal));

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
  return sample (coat->texture, point->textures, unit, DK_WRAP_CLAMP) * (float) grip;
}

/* A solid's picture has soft edges of its own, and must reach the solid's all the same. */
static DkRgba
sample_face (const DkCoat *coat, const DkSurfacePoint *point)
{
  DkRgba picture = sample (coat->texture, point->textures, point->footprint, DK_WRAP_CLAMP);
  DkRgba sum = picture + coat->color * (0.004F * (1 - picture[DK_ALPHA]));

  return sum / MAX (sum[DK_ALPHA], 1e-9F);
}

static DkRgba
decode (DkRgba straight)
{
  return dk_rgba_premultiply (dk_light_decode_straight (
    dk_rgba_min (dk_rgba_max (straight, DK_TRANSPARENT), dk_rgba_splat (1))));
}

DkRgba
dk_coat_get_color (const DkCoat *coat, const DkSurfacePoint *point, bool *is_printed)
{
  const DkVertex *first = coat->mesh->vertices.items;
  int kind = dk_coat_get_kind (coat, point->corners[0]);
  DkRgba color;

  *is_printed = false;
  if (dk_coat_get_even_color (coat, kind, &color))
    return color;
  if (coat->texture != NULL && dk_model_is_solid (coat->model))
    return sample_face (coat, point);
  *is_printed = coat->texture != NULL && !coat->has_label;
  if (*is_printed)
    return sample_own_place (coat->texture, point);

  color = DK_TRANSPARENT;
  for (int i = 0; i < 3; i++)
    {
      const guint8 *bytes = coat->finishes[point->corners[i] - first].color;

      color +=
        (DkRgba) { bytes[0], bytes[1], bytes[2], bytes[3] } * (float) (point->weights[i] / 255);
    }
  color = decode (color);
  if (kind == DK_FINISH_COLOR)
    return color;

  const DkSkin *skin = &coat->model->skins.items[kind - DK_FINISH_SKIN];

  *is_printed = skin->color.texture != NULL;
  return color * sample_map (&skin->color, point) * sample_map (&skin->opacity, point)[DK_ALPHA];
}

bool
dk_coat_looks_alike (const DkCoat *coat, const DkVertex *first, const DkVertex *second)
{
  const DkVertex *vertices = coat->mesh->vertices.items;
  DkRgba color;

  if (coat->finishes != NULL
      && memcmp (&coat->finishes[first - vertices], &coat->finishes[second - vertices],
                 sizeof (DkFinish))
           != 0)
    return false;
  return dk_coat_get_even_color (coat, dk_coat_get_kind (coat, first), &color)
         || dk_point_distance (first->place, second->place) < 1e-9;
}

static bool
take_finishes (DkCoat *coat, const DkTriangleMesh *viewed, GError **error)
{
  coat->finishes = g_try_new (DkFinish, (gsize) viewed->vertices.length + 1);
  if (coat->finishes == NULL)
    return dk_fail_memory (error);

  for (int i = 0; i < viewed->vertices.length; i++)
    {
      DkFinish finish = viewed->vertices.items[i].finish;

      coat->finishes[i] = finish;
      if (finish.kind == DK_FINISH_TRIM || finish.kind == DK_FINISH_SIDE)
        coat->is_opaque &= coat->trim_color[DK_ALPHA] >= 1;
      else if (finish.kind != DK_FINISH_PLAIN)
        coat->is_opaque &= finish.color[DK_ALPHA] == G_MAXUINT8;
      if (finish.kind >= DK_FINISH_SKIN)
        {
          const DkSkin *skin = &coat->model->skins.items[finish.kind - DK_FINISH_SKIN];

          coat->is_opaque &= skin->opacity.texture == NULL && skin->color.texture->opaque;
        }
    }
  return true;
}

bool
dk_coat_init (DkCoat *coat, const DkMesh *projected, const DkSubject *subject, GError **error)
{
  const DkShading *shading = subject->shading;
  const DkModel *model = subject->model;
  bool is_textured = shading->mode == DK_SURFACE_SHADING_TEXTURE && shading->texture != NULL;
  bool is_covered = is_textured && shading->mapping == DK_MAPPING_OWN;

  *coat = (DkCoat) { .color = decode (dk_color_to_rgba (shading->color)),
                     .trim_color = decode (dk_color_to_rgba (shading->trim_color)),
                     .texture = is_textured ? dk_texture_ref (shading->texture) : NULL,
                     .has_label = is_textured && !is_covered,
                     .camera = *subject->camera,
                     .model = dk_model_ref ((DkModel *) model),
                     .mesh = projected,
                     .is_opaque = is_covered ? shading->texture->opaque || dk_model_is_solid (model)
                                             : shading->color.alpha >= 1 };
  if (coat->has_label)
    dk_label_init (&coat->label, subject->viewed, subject->camera, shading);
  if (model->has_trim || (model->has_finishes && shading->file_colors && !is_covered))
    return take_finishes (coat, subject->viewed, error);
  return true;
}

void
dk_coat_clear (DkCoat *coat)
{
  g_clear_pointer (&coat->texture, dk_texture_unref);
  g_clear_pointer (&coat->model, dk_model_unref);
  g_clear_pointer (&coat->finishes, g_free);
}
