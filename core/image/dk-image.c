#include "base/dk-failure.h"
#include "image/dk-image-private.h"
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

bool
dk_image_allocate (DkImage *image, DkRect area, GError **error)
{
  image->area = dk_rect_is_empty (area) ? (DkRect) { area.x, area.y, 0, 0 } : area;
  image->pixels = g_try_malloc_n (MAX (dk_image_count_pixels (image), 1), sizeof (DkRgba));
  return image->pixels != NULL || dk_fail_memory (error);
}

DkPixels
dk_image_as_pixels (const DkImage *image)
{
  g_return_val_if_fail (image != NULL, (DkPixels) { 0 });
  return (DkPixels) { image->area, DK_FORMAT_LINEAR_FLOAT, image->pixels,
                      dk_image_get_stride (image) };
}

static guint8 *
get_row (const DkPixels *pixels, int row)
{
  return (guint8 *) pixels->data + (gsize) row * pixels->stride;
}

DkPixels
dk_pixels_crop (const DkPixels *pixels, DkRect area)
{
  DkPixels part = { dk_rect_intersect (pixels->area, area), pixels->format, NULL, pixels->stride };

  if (dk_rect_is_empty (part.area))
    part.area = (DkRect) { 0 };
  else
    part.data =
      get_row (pixels, part.area.y - pixels->area.y)
      + (gsize) (part.area.x - pixels->area.x) * dk_format_get_pixel_size (pixels->format);
  return part;
}

void
dk_pixels_erase (const DkPixels *pixels)
{
  for (int row = 0; row < pixels->area.height && pixels->area.width > 0; row++)
    memset (get_row (pixels, row), 0,
            (gsize) pixels->area.width * dk_format_get_pixel_size (pixels->format));
}

void
dk_pixels_read (const DkPixels *pixels, const DkImage *image)
{
  const DkByteTable *table = dk_byte_table_get ();
  DkPixels part = dk_pixels_crop (pixels, image->area);

  for (int row = 0; row < part.area.height; row++)
    {
      const guint8 *from = get_row (&part, row);
      DkRgba *to = dk_image_at (image, part.area.x, part.area.y + row);

      if (part.format == DK_FORMAT_LINEAR_FLOAT)
        memcpy (to, from, (gsize) part.area.width * sizeof (DkRgba));
      else
        for (gssize x = 0; x < part.area.width; x++)
          to[x] = dk_light_from_bytes (table, from + 4 * x);
    }
}

void
dk_pixels_write (const DkPixels *pixels, const DkImage *image)
{
  const DkKernels *kernels = dk_kernels_select ();
  const DkByteTable *table = dk_byte_table_get ();
  DkPixels part = dk_pixels_crop (pixels, image->area);

  for (int row = 0; row < part.area.height; row++)
    {
      const DkRgba *from = dk_image_at (image, part.area.x, part.area.y + row);

      if (part.format == DK_FORMAT_LINEAR_FLOAT)
        memcpy (get_row (&part, row), from, (gsize) part.area.width * sizeof (DkRgba));
      else
        kernels->finish_bytes (from, part.area.width, (DkLightCurve) { DK_LIGHT_LINEAR }, table,
                               get_row (&part, row));
    }
}

void
dk_image_set_pixels (const DkImage *image, DkFormat format, const void *pixels, gsize stride)
{
  g_return_if_fail (image != NULL && pixels != NULL);

  dk_pixels_read (&(DkPixels) { image->area, format, (void *) pixels, stride }, image);
}

void
dk_image_get_pixels (const DkImage *image, DkFormat format, void *pixels, gsize stride)
{
  g_return_if_fail (image != NULL && pixels != NULL);

  dk_pixels_write (&(DkPixels) { image->area, format, pixels, stride }, image);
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
