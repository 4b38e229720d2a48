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
  DkRgba color; /* linear and straight */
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
  const float *given = point->attributes + DK_ATTRIBUTE_NORMAL;
  DkRgba normal = { given[0], given[1], given[2], 0 };
  float length = sqrtf (dot (normal, normal));

  if (!(length > 1e-6F))
    return (DkRgba) { 0, 0, 1, 0 };
  return normal / (point->clockwise ? -length : length);
}

static DkRgba
shade_lit (const void *data, const DkSurfacePoint *point)
{
  const Material *material = data;
  DkRgba normal = get_normal (point);
  float ambient = 0.1F + 0.05F * normal[1];
  float diffuse =
    0.85F * MAX (dot (normal, key_light), 0) + 0.14F * MAX (dot (normal, fill_light), 0);
  float gloss = MAX (dot (normal, highlight), 0.5F);
  DkRgba color;

  for (int i = 0; i < 6; i++)
    gloss *= gloss;
  color =
    dk_rgba_mix (material->color * MIN (ambient + diffuse, 1), dk_rgba_splat (1), 0.35F * gloss);
  return dk_rgba_premultiply (dk_rgba_with_alpha (color, material->color[DK_ALPHA]));
}

void
dk_material_attach (DkMesh *mesh, const DkSurfaceSettings *settings)
{
  Material *material = g_new0 (Material, 1);

  material->color = dk_light_decode_straight (dk_color_to_rgba (settings->color));
  mesh->material = material;
  mesh->free_material = g_free;
  mesh->shade = shade_lit;
  mesh->opaque = settings->color.alpha >= 1;
}
