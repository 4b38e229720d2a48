/* Coloured and textured triangles, as one mesh. */
#include "base/dk-failure.h"
#include "sampling/dk-light.h"
#include "scene/dk-scene-private.h"

/* A vertex's attributes are its colour, encoded and premultiplied. */
static DkRgba
shade (const void *texture, const DkSurfacePoint *point)
{
  if (texture != NULL)
    return dk_texture_sample (texture, point->textures, DK_WRAP_CLAMP, &point->footprint);
  return dk_light_decode (
    dk_rgba_min (dk_rgba_max (point->attributes, DK_TRANSPARENT), dk_rgba_splat (1)));
}

static bool
add_corner (DkMesh *mesh, const DkCorner *corner, const DkTexture *texture)
{
  DkRgba color = dk_color_to_rgba (corner->color);
  DkPoint size = { 0, 0 };

  if (texture != NULL)
    size = (DkPoint) { texture->levels[0].width, texture->levels[0].height };
  else
    mesh->opaque &= color[DK_ALPHA] >= 1;

  dk_array_push (&mesh->vertices,
                 (DkVertex) { corner->point,
                              0,
                              { corner->place.x * size.x, corner->place.y * size.y },
                              dk_rgba_premultiply (color),
                              (float) (1 / corner->w) });
  return corner->w > 1e-30 && corner->w < 1e30 && dk_is_coordinate (corner->place.x)
         && dk_is_coordinate (corner->place.y)
         && fabsf (color[0]) + fabsf (color[1]) + fabsf (color[2]) + fabsf (color[3]) < 1e6F;
}

void
dk_scene_builder_add_triangles (DkSceneBuilder *builder,
                                const DkCorner *corners,
                                int n_triangles,
                                DkTexture *texture)
{
  g_return_if_fail (builder != NULL && (corners != NULL || n_triangles == 0));

  g_autoptr (DkMesh) mesh = g_new0 (DkMesh, 1);
  GError *error = NULL;
  bool valid = true;

  *mesh =
    (DkMesh) { .shade = shade, .ordered = true, .opaque = texture == NULL || texture->opaque };
  if (texture != NULL)
    {
      mesh->material = dk_texture_ref (texture);
      mesh->free_material = (GDestroyNotify) dk_texture_unref;
      mesh->brightest = texture->brightest;
    }
  for (int i = 0; i < n_triangles && n_triangles <= DK_MAX_TRIANGLES; i++)
    {
      for (int corner = 3 * i; corner < 3 * i + 3; corner++)
        valid &= add_corner (mesh, &corners[corner], texture);
      dk_array_push (&mesh->triangles, (DkTriangle) { { 3 * i, 3 * i + 1, 3 * i + 2 } });
    }

  if (n_triangles > DK_MAX_TRIANGLES)
    dk_fail (&error, DK_ERROR_LIMIT, _ ("The picture has more than %d shapes."), DK_MAX_TRIANGLES);
  else if (!valid)
    dk_fail (&error, DK_ERROR_INVALID, _ ("A color or gradient has an invalid number."));

  if (error != NULL)
    dk_scene_builder_take_error (builder, error);
  else
    dk_scene_builder_add_mesh (builder, g_steal_pointer (&mesh));
}
