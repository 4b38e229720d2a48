#include "common/dk-source.h"

/* The core's limit, checked before the pixels are fetched. */
#define MAX_TEXELS (1 << 27)

const Babl *
dk_space_for_format (const Babl *format)
{
  const Babl *space = babl_format_get_space (format);

  return babl_space_is_rgb (space) ? space : babl_space ("sRGB");
}

const Babl *
dk_format_to_babl (DkFormat format, const Babl *space)
{
  if (format == DK_FORMAT_LINEAR_FLOAT)
    return babl_format_with_space ("RaGaBaA float", space);

  /* For sRGB both names mean the same, but only one is copied without converting. */
  return babl_format_with_space (space == babl_space ("sRGB") ? "R'G'B'A u8" : "R~G~B~A u8", space);
}

DkColor
dk_color_from_gegl (GeglColor *color, const Babl *space)
{
  DkColor result;

  gegl_color_get_pixel (color,
                        babl_format_with_space (space == babl_space ("sRGB") ? "R'G'B'A float"
                                                                             : "R~G~B~A float",
                                                space),
                        &result);
  return result;
}

GeglColor *
dk_color_to_gegl (DkColor color)
{
  GeglColor *result = gegl_color_new (NULL);

  gegl_color_set_pixel (result, babl_format ("R'G'B'A float"), &color);
  return result;
}

void
dk_source_read (const DkSource *source, DkRect area, double scale, const Babl *format, void *pixels)
{
  GeglRectangle rectangle = dk_rect_to_gegl (area, source->origin_x, source->origin_y);

  gegl_buffer_get (source->buffer, &rectangle, scale, format, pixels, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE | (scale > 1 ? GEGL_BUFFER_FILTER_BILINEAR : 0));
}

/* Babl picks among conversions by timing them, and they round differently.  So
 * that the same settings give the same bytes, the common format bypasses it. */
static bool
holds_bytes (GeglBuffer *buffer, const Babl *space)
{
  const Babl *format = gegl_buffer_get_format (buffer);

  return format == dk_format_to_babl (DK_FORMAT_SRGB_8, space)
         || format == babl_format ("R'G'B' u8");
}

bool
dk_source_read_image (const DkSource *source,
                      DkRect area,
                      double scale,
                      DkImage *image,
                      GError **error)
{
  if (!dk_image_init (image, area, error))
    return false;

  if (source->buffer == NULL || dk_image_get_area (image) == 0)
    return true;

  if (scale != 1 || !holds_bytes (source->buffer, source->space))
    {
      dk_source_read (source, area, scale,
                      dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, source->space), image->pixels);
      return true;
    }

  g_autofree guint8 *bytes = g_try_malloc_n (dk_image_get_area (image), 4);

  if (bytes == NULL)
    return dk_refuse_for_memory (error);
  dk_source_read (source, area, 1, dk_format_to_babl (DK_FORMAT_SRGB_8, source->space), bytes);
  dk_image_from_bytes (image, bytes);
  return true;
}

void
dk_buffer_write_image (GeglBuffer *buffer,
                       const GeglRectangle *rectangle,
                       const DkImage *image,
                       const Babl *space)
{
  g_autofree guint8 *bytes =
    holds_bytes (buffer, space) ? g_new (guint8, 4 * dk_image_get_area (image)) : NULL;

  if (bytes != NULL)
    dk_image_to_bytes (image, bytes);
  gegl_buffer_set (buffer, rectangle, 0,
                   dk_format_to_babl (bytes != NULL ? DK_FORMAT_SRGB_8 : DK_FORMAT_LINEAR_FLOAT,
                                      space),
                   bytes != NULL ? (void *) bytes : image->pixels, GEGL_AUTO_ROWSTRIDE);
}

DkTexture *
dk_source_to_texture (const DkSource *source, GError **error)
{
  g_auto (DkImage) image = { 0 };

  if ((gint64) source->bounds.width * source->bounds.height > MAX_TEXELS)
    {
      dk_refuse (error, _ ("A texture has more than %d pixels."), MAX_TEXELS);
      return NULL;
    }
  if (!dk_source_read_image (source, source->bounds, 1, &image, error))
    return NULL;

  return dk_texture_new (image.pixels, DK_FORMAT_LINEAR_FLOAT, image.area.width, image.area.height,
                         (gsize) image.area.width * 4 * sizeof (float), error);
}

DkRegion *
dk_source_to_region (const DkSource *source, DkRect area, const char *format, GError **error)
{
  g_autofree guint8 *alpha = g_try_malloc_n ((gsize) area.width, (gsize) area.height);

  if (alpha == NULL)
    {
      dk_refuse_for_memory (error);
      return NULL;
    }
  dk_source_read (source, area, 1, babl_format (format), alpha);
  return dk_region_new_from_alpha (alpha, area, error);
}

bool
dk_source_apply_effect (const DkSource *source,
                        double scale,
                        const DkEffect *effect,
                        DkRect area,
                        DkFormat format,
                        void *pixels,
                        GCancellable *cancellable,
                        GError **error)
{
  gsize stride = (gsize) area.width * (format == DK_FORMAT_SRGB_8 ? 4 : 4 * sizeof (float));
  g_auto (DkImage) needed = { 0 };

  return dk_source_read_image (source, dk_effect_get_source_area (effect, area), scale, &needed,
                               error)
         && dk_effect_render_pixels (effect, &needed, area, format, pixels, stride, cancellable,
                                     error);
}
