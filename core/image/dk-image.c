#include "image/dk-image-private.h"

#include "base/dk-failure.h"
#include "raster/kernels/dk-kernels.h"

gboolean
dk_image_init (DkImage *image, DkRect area, GError **error)
{
  image->area = dk_rect_is_empty (area) ? (DkRect) { area.x, area.y, 0, 0 } : area;
  image->pixels = g_try_malloc0_n (MAX (dk_image_count_pixels (image), 1), sizeof (DkRgba));
  return image->pixels != NULL || dk_fail_memory (error);
}

void
dk_image_clear (DkImage *image)
{
  g_clear_pointer (&image->pixels, g_free);
}

void
dk_image_copy (const DkImage *from, const DkImage *to, DkRect area)
{
  DkRect shared = dk_rect_intersect (dk_rect_intersect (from->area, to->area), area);

  if (dk_rect_is_empty (shared))
    return;
  for (int y = shared.y; y < shared.y + shared.height; y++)
    memcpy (dk_image_at (to, shared.x, y), dk_image_at (from, shared.x, y),
            (gsize) shared.width * sizeof (DkRgba));
}

void
dk_image_from_bytes (const DkImage *image, const guint8 *bytes)
{
  float linear[256];

  dk_byte_table_invert (linear);
  for (gsize i = 0; i < dk_image_count_pixels (image); i++)
    ((DkRgba *) image->pixels)[i] = dk_light_from_bytes (linear, bytes + 4 * i);
}

void
dk_image_area_to_bytes (const DkImage *image, DkRect area, guint8 *bytes, gsize stride)
{
  const DkKernels *kernels = dk_kernels_select ();
  DkByteTable table;

  dk_byte_table_init (&table);
  for (int row = 0; row < area.height; row++)
    kernels->finish_bytes (dk_image_at (image, area.x, area.y + row), area.width,
                           (DkLightCurve) { DK_LIGHT_LINEAR }, &table,
                           bytes + (gsize) row * stride);
}

void
dk_image_to_bytes (const DkImage *image, guint8 *bytes)
{
  dk_image_area_to_bytes (image, image->area, bytes, 4 * (gsize) image->area.width);
}

static DkRgba
composite (DkLightCurve curve, DkRgba front, DkRgba back)
{
  if (front[DK_ALPHA] == 0)
    return back;
  if (front[DK_ALPHA] == 1 || back[DK_ALPHA] == 0)
    return front;
  return dk_light_to_linear (curve, dk_rgba_over (dk_light_from_linear (curve, front),
                                                  dk_light_from_linear (curve, back)));
}

void
dk_image_composite (const DkImage *image,
                    const DkImage *front,
                    double opacity,
                    const DkRenderSettings *settings)
{
  g_return_if_fail (image != NULL && front != NULL);

  DkRect shared = dk_rect_intersect (image->area, front->area);
  DkLightCurve curve = { DK_LIGHT_LINEAR };

  if (settings != NULL)
    curve = (DkLightCurve) { settings->light, (float) settings->gamma };
  for (int y = shared.y; y < shared.y + shared.height && shared.width > 0; y++)
    {
      const DkRgba *above = dk_image_at (front, shared.x, y);
      DkRgba *pixels = dk_image_at (image, shared.x, y);

      for (int x = 0; x < shared.width; x++)
        pixels[x] = composite (curve, above[x] * (float) opacity, pixels[x]);
    }
}
