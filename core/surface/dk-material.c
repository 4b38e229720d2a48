/* Lights travel with the eye, so that no view of a model is dark. */
#include "surface/dk-material.h"

#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"

/* Unit vectors in view space: a key light, a fill light, and midway between the key and the eye. */
static const DkRgba key_light = { -0.4558F, 0.6077F, 0.6503F, 0 };
static const DkRgba fill_light = { 0.8018F, -0.2673F, 0.5345F, 0 };
static const DkRgba highlight = { -0.2509F, 0.3345F, 0.9084F, 0 };

typedef struct
{
  DkRgba color; /* linear and premultiplied */
  DkTexture *texture;
} Material;

static float
dot (DkRgba a, DkRgba b)
{
  DkRgba product = a * b;

  return product[0] + product[1] + product[2];
}

/* The unit normal on the side that is seen. */
static DkRgba
get_normal (const DkSurfacePoint *point)
{
  DkRgba normal = point->attributes;
  float length = sqrtf (dot (normal, normal));

  if (!(length > 1e-6F))
    return (DkRgba) { 0, 0, 1, 0 };
  return normal / (point->clockwise ? -length : length);
}

static DkRgba
illuminate (DkRgba color, float light, float gloss)
{
  return dk_rgba_with_alpha (dk_rgba_mix (color * light, dk_rgba_splat (color[DK_ALPHA]), gloss),
                             color[DK_ALPHA]);
}

static DkRgba
shade_lit (const void *data, const DkSurfacePoint *point)
{
  const Material *material = data;
  const DkTexture *texture = material->texture;
  DkRgba normal = get_normal (point);
  float light = 0.1F + 0.05F * normal[1] + 0.85F * MAX (dot (normal, key_light), 0)
                + 0.14F * MAX (dot (normal, fill_light), 0);
  float gloss = MAX (dot (normal, highlight), 0.5F);

  for (int i = 0; i < 6; i++)
    gloss *= gloss;
  if (texture == NULL)
    return illuminate (material->color, MIN (light, 1), 0.35F * gloss);

  DkMatrix to_texels = dk_matrix_scaling (texture->levels[0].width, texture->levels[0].height);
  DkFootprint footprint = { dk_point_transform (point->footprint.center, &to_texels),
                            dk_point_transform (point->footprint.across, &to_texels),
                            dk_point_transform (point->footprint.down, &to_texels) };
  bool within = dk_box_contains ((DkBox) { -0.01, -0.01, 1.01, 1.01 },
                                 dk_box_around (&point->footprint.center, 1));

  return illuminate (dk_texture_sample (texture, point->textures,
                                        within ? DK_WRAP_CLAMP : DK_WRAP_REPEAT, &footprint),
                     MIN (0.1F + light, 1), 0.1F * gloss);
}

/* How much of the pixel has @light's share of the normal above @level. */
static float
threshold (const DkSurfacePoint *point, DkRgba light, float level)
{
  float width = fabsf (dot (point->slopes[0], light)) + fabsf (dot (point->slopes[1], light));

  return (float) dk_clamp (0.5
                             + (dot (get_normal (point), light) - level)
                                 / (width * point->textures->spacing + 1e-6),
                           0, 1);
}

static DkRgba
shade_toon (const void *data, const DkSurfacePoint *point)
{
  float light =
    0.32F + 0.3F * threshold (point, key_light, 0.1F) + 0.38F * threshold (point, key_light, 0.55F);

  return illuminate (((const Material *) data)->color, light,
                     0.6F * threshold (point, highlight, 0.985F));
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
  return ((const Material *) data)->color;
}

static void
material_free (gpointer data)
{
  g_clear_pointer (&((Material *) data)->texture, dk_texture_unref);
  g_free (data);
}

void
dk_material_attach (DkMesh *mesh, const DkSurfaceSettings *settings)
{
  static const DkMeshShader shaders[] = { shade_lit, shade_by_height, shade_toon, shade_lit,
                                          shade_flat };
  Material *material = g_new0 (Material, 1);

  material->color = dk_rgba_premultiply (dk_light_decode_straight (
    dk_rgba_min (dk_rgba_max (dk_color_to_rgba (settings->color), DK_TRANSPARENT),
                 dk_rgba_splat (1))));
  mesh->material = material;
  mesh->free_material = material_free;
  mesh->shade = shaders[settings->shading];
  mesh->ignores_slopes =
    settings->shading != DK_SURFACE_SHADING_TOON && settings->shading != DK_SURFACE_SHADING_TEXTURE;
  mesh->opaque = settings->color.alpha >= 1 || settings->shading == DK_SURFACE_SHADING_HEIGHT;
  if (settings->shading == DK_SURFACE_SHADING_TEXTURE && settings->texture != NULL)
    {
      material->texture = dk_texture_ref (settings->texture);
      mesh->opaque = settings->texture->opaque;
    }
}
