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
dk_image_set_pixels (const DkImage *image, DkFormat format, const void *pixels, gsize stride)
{
  g_return_if_fail (image != NULL && pixels != NULL);

  float linear[256];

  dk_byte_table_invert (linear);
  for (int y = 0; y < image->area.height; y++)
    {
      const guint8 *from = (const guint8 *) pixels + (gsize) y * stride;
      DkRgba *row = dk_image_at (image, image->area.x, image->area.y + y);

      if (format == DK_FORMAT_LINEAR_FLOAT)
        memcpy (row, from, dk_image_get_stride (image));
      else
        for (gssize x = 0; x < image->area.width; x++)
          row[x] = dk_light_from_bytes (linear, from + 4 * x);
    }
}

static void
copy_as_bytes (const DkImage *image, DkRect area, guint8 *bytes, gsize stride)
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
dk_image_export_area (const DkImage *image,
                      DkRect area,
                      DkFormat format,
                      guint8 *pixels,
                      gsize stride)
{
  if (format == DK_FORMAT_SRGB_8)
    copy_as_bytes (image, area, pixels, stride);
  else
    for (int row = 0; row < area.height; row++)
      memcpy (pixels + (gsize) row * stride, dk_image_at (image, area.x, area.y + row),
              (gsize) area.width * sizeof (DkRgba));
}

void
dk_image_get_pixels (const DkImage *image, DkFormat format, void *pixels, gsize stride)
{
  g_return_if_fail (image != NULL && pixels != NULL);

  dk_image_export_area (image, image->area, format, pixels, stride);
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
