/* A solid is pictured as any model is, by a camera that leaves its middle plane where it was. */
#include <deckle/dk-extrude.h>

#include "base/dk-failure.h"
#include "image/dk-image-private.h"
#include "model/dk-model.h"
#include "options/dk-options-private.h"
#include "sampling/dk-light.h"
#include "scene/dk-scene-private.h"

/* In linear light: a picture that strays no further from its mean is one colour. */
#define EVEN 0.004F

static DkRgba
find_mean (const DkImage *image)
{
  const DkRgba *pixels = dk_image_at (image, image->area.x, image->area.y);
  double sums[4] = { 0 };

  for (gsize i = 0; i < dk_image_count_pixels (image); i++)
    for (int k = 0; k < 4; k++)
      sums[k] += pixels[i][k] * pixels[i][DK_ALPHA];
  if (!(sums[DK_ALPHA] > 0))
    return DK_TRANSPARENT;
  return (DkRgba) { (float) (sums[0] / sums[DK_ALPHA]), (float) (sums[1] / sums[DK_ALPHA]),
                    (float) (sums[2] / sums[DK_ALPHA]), 1 };
}

static bool
is_even (const DkImage *image, DkRgba color)
{
  const DkRgba *pixels = dk_image_at (image, image->area.x, image->area.y);

  for (gsize i = 0; i < dk_image_count_pixels (image); i++)
    {
      DkRgba miss = pixels[i] - color * pixels[i][DK_ALPHA];

      if (dk_rgba_lanes (miss * miss > EVEN * EVEN) != 0)
        return false;
    }
  return true;
}

gboolean
dk_extrude_settings_take_picture (DkExtrudeSettings *settings,
                                  const DkImage *image,
                                  gboolean is_cut_out,
                                  GError **error)
{
  g_return_val_if_fail (settings != NULL && image != NULL, FALSE);

  DkColor *color = &settings->shading.color;
  DkRgba backing = dk_light_decode_straight ((DkRgba) { color->red, color->green, color->blue, 1 });
  g_auto (DkImage) backed = { 0 };

  if (!dk_image_init (&backed, image->area, error))
    return FALSE;

  DkRgba *pixels = dk_image_at (&backed, image->area.x, image->area.y);

  dk_image_copy (image, &backed, image->area);
  for (gsize i = 0; i < dk_image_count_pixels (image) && !is_cut_out; i++)
    pixels[i] = dk_rgba_over (pixels[i], backing);

  DkRgba mean = find_mean (&backed);
  DkRgba encoded = dk_light_encode_straight (dk_rgba_clamp_premultiplied (mean));

  settings->shading.texture = NULL;
  if (mean[DK_ALPHA] == 0)
    return TRUE;
  *color = (DkColor) { encoded[0], encoded[1], encoded[2], 1 };
  if (is_even (&backed, mean))
    return TRUE;
  settings->shading.texture =
    dk_texture_new (pixels, DK_FORMAT_LINEAR_FLOAT, image->area.width, image->area.height,
                    dk_image_get_stride (image), error);
  return settings->shading.texture != NULL;
}

static DkSurfaceSettings
get_surface (const DkExtrudeSettings *settings)
{
  DkSurfaceSettings surface = dk_surface_settings_default ();
  DkShading *shading = &surface.shading;

  surface.view = settings->view;
  surface.view.up_axis = DK_UP_AXIS_AUTO;
  surface.view.visual_radius = 0;
  surface.lines = settings->lines;
  surface.ground_shadow = settings->ground_shadow;
  surface.ground_kind = settings->ground_kind;
  surface.shadow_opacity = settings->shadow_opacity;
  surface.shadow_color = settings->shadow_color;
  surface.threads = settings->solid.threads;

  shading->texture = settings->keeps_picture ? settings->shading.texture : NULL;
  shading->mode = shading->texture != NULL ? DK_SURFACE_SHADING_TEXTURE : DK_SURFACE_SHADING_LIT;
  shading->material = settings->shading.material;
  shading->color = settings->shading.color;
  shading->trim_color = settings->shading.trim_color;
  shading->light_azimuth = settings->shading.light_azimuth;
  shading->light_elevation = settings->shading.light_elevation;
  shading->surroundings = settings->shading.surroundings;
  return surface;
}

DkScene *
dk_extrude_to_scene (const DkModel *model,
                     const DkExtrudeSettings *settings,
                     double scale,
                     DkBox *bounds,
                     GCancellable *cancellable,
                     GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL && dk_model_is_solid (model) && scale > 0,
                        NULL);

  if (!dk_options_check (dk_extrude_get_options (), settings, error))
    return NULL;

  DkSurfaceSettings surface = get_surface (settings);
  DkPoint center = { scale * model->framing.center.x, -scale * model->framing.center.y };
  double radius = scale * dk_model_get_visual_radius (model, &surface.view);

  surface.lines.ink_width = dk_min (surface.lines.ink_width * scale, 100);

  DkScene *scene =
    dk_model_to_scene (model, &surface, dk_box_grow (dk_box_around (&center, 1), radius),
                       cancellable, error);

  if (scene != NULL && bounds != NULL)
    {
      *bounds = DK_BOX_EMPTY;
      for (int i = 0; i < scene->items.length; i++)
        *bounds = dk_box_union (*bounds, scene->items.items[i].bounds);
    }
  return scene;
}
