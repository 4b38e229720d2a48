#include "common/dk-source.h"

#include "common/dk-gegl.h"
#include "common/dk-refusal.h"

/* The core's limit, checked before the pixels are fetched. */
#define MAX_TEXELS (1 << 27)

#define MOST_REDUCED_PIXELS 2e6

enum
{
  STRIP = 128, /* rows that are read at once */
};

struct DkReducedCopy
{
  double scale;
  DkImage image;
};

void
dk_source_clear (DkSource *source)
{
  if (source->reduced != NULL)
    dk_image_clear (&source->reduced->image);
  g_clear_pointer (&source->reduced, g_free);
  g_clear_object (&source->buffer);
}

DkSource
dk_source_new_like (const DkSource *source)
{
  const Babl *format = gegl_buffer_get_format (source->buffer);
  GeglRectangle extent = dk_rect_to_gegl (source->bounds, 0, 0);

  if (babl_format_is_palette (format))
    format = babl_format ("R'G'B'A u8");
  return (DkSource) { gegl_buffer_new (&extent, format), source->bounds, 0, 0, source->space };
}

DkSource
dk_source_new_copy (const DkSource *source)
{
  DkSource copy = dk_source_new_like (source);

  dk_source_copy (source, &copy, source->bounds);
  return copy;
}

void
dk_source_copy (const DkSource *from, const DkSource *to, DkRect area)
{
  GeglRectangle there = dk_rect_to_gegl (area, from->origin_x, from->origin_y);
  GeglRectangle here = dk_rect_to_gegl (area, to->origin_x, to->origin_y);

  gegl_buffer_copy (from->buffer, &there, GEGL_ABYSS_NONE, to->buffer, &here);
}

void
dk_source_move (DkSource *source, int x, int y)
{
  source->bounds = dk_rect_move (source->bounds, x, y);
  source->origin_x += x;
  source->origin_y += y;
}

void
dk_source_fit (DkSource *source, DkRect bounds, GeglSamplerType sampler)
{
  DkRect old = source->bounds;

  if (source->buffer == NULL || (old.width == bounds.width && old.height == bounds.height))
    {
      dk_source_move (source, bounds.x - old.x, bounds.y - old.y);
      return;
    }

  dk_gegl_load_operations ();

  /* GEGL scales about the origin. */
  dk_source_move (source, -old.x, -old.y);

  g_auto (DkSource) copy = dk_source_new_copy (source);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *input =
    gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", copy.buffer, NULL);
  GeglNode *scale = gegl_node_new_child (graph, "operation", "gegl:scale-ratio", "x",
                                         (double) bounds.width / old.width, "y",
                                         (double) bounds.height / old.height, "sampler", sampler,
                                         "abyss-policy", GEGL_ABYSS_CLAMP, NULL);

  dk_source_clear (source);
  *source = dk_source_new_like (
    &(DkSource) { copy.buffer, { 0, 0, bounds.width, bounds.height }, .space = copy.space });
  gegl_node_link (input, scale);
  gegl_node_blit_buffer (scale, source->buffer, NULL, 0, GEGL_ABYSS_NONE);
  dk_source_move (source, bounds.x, bounds.y);
}

void
dk_source_pad (DkSource *source, DkRect bounds)
{
  if (dk_rect_contains (source->bounds, bounds))
    return;

  const Babl *format = gegl_buffer_get_format (source->buffer);
  DkRect both = dk_rect_union (source->bounds, bounds);
  GeglRectangle extent = dk_rect_to_gegl (both, 0, 0);
  DkSource padded = { gegl_buffer_new (&extent,
                                       babl_format_has_alpha (format)
                                         ? format
                                         : babl_format_with_space ("RGBA half", source->space)),
                      both, .space = source->space };

  dk_source_copy (source, &padded, source->bounds);
  dk_source_clear (source);
  *source = padded;
}

static int
widen (int size, double wanted)
{
  return wanted > size + 1 ? (int) fmin (round (wanted), DK_MAX_CANVAS) : size;
}

DkRect
dk_rect_enclose (DkRect rect, DkRect shape)
{
  int width = widen (rect.width, (double) rect.height * shape.width / shape.height);
  int height = widen (rect.height, (double) rect.width * shape.height / shape.width);

  return (DkRect) { rect.x - (width - rect.width) / 2, rect.y - (height - rect.height) / 2, width,
                    height };
}

void
dk_source_keep_reduced_copy (DkSource *source)
{
  source->reduced = g_new0 (struct DkReducedCopy, 1);
}

float *
dk_image_take_as_mask (DkImage *image)
{
  for (gsize i = 0; i < dk_image_get_area (image); i++)
    {
      float alpha = image->pixels[4 * i + 3];

      image->pixels[i] = alpha > 0 ? image->pixels[4 * i + 1] / alpha : 1;
    }
  return g_steal_pointer (&image->pixels);
}

static const Babl *
get_color_format (const Babl *space)
{
  return babl_format_with_space (space == babl_space ("sRGB") ? "R'G'B'A float" : "R~G~B~A float",
                                 space);
}

DkColor
dk_color_from_gegl (GeglColor *color, const Babl *space)
{
  DkColor result;

  gegl_color_get_pixel (color, get_color_format (space), &result);
  return result;
}

GeglColor *
dk_color_to_gegl (DkColor color)
{
  GeglColor *result = gegl_color_new (NULL);

  gegl_color_set_pixel (result, get_color_format (babl_space ("sRGB")), &color);
  return result;
}

void
dk_image_multiply_colors (const DkImage *front, const DkImage *back)
{
  const Babl *encode = babl_fish ("RaGaBaA float", "R'G'B'A float");
  const Babl *decode = babl_fish ("R'G'B'A float", "RaGaBaA float");
  DkRect shared = dk_rect_intersect (front->area, back->area);
  gsize count = 4 * (gsize) shared.width;
  g_autofree float *products = g_new (float, count);
  g_autofree float *factors = g_new (float, count);

  for (int y = shared.y; y < shared.y + shared.height && count > 0; y++)
    {
      float *above = dk_image_get_pixel (front, shared.x, y);
      const float *below = dk_image_get_pixel (back, shared.x, y);

      babl_process (encode, above, products, shared.width);
      babl_process (encode, below, factors, shared.width);
      for (gsize i = 0; i < count; i++)
        products[i] *= i % 4 < 3 ? factors[i] : 1;
      babl_process (decode, products, factors, shared.width);
      for (gsize i = 0; i < count; i++)
        above[i] += (factors[i] - above[i]) * below[i | 3];
    }
}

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

/* Returns false if there is no such copy to read from. */
static bool
read_reduced (const DkSource *source, double scale, const DkImage *image)
{
  struct DkReducedCopy *reduced = source->reduced;
  DkRect whole = dk_rect_scale (source->bounds, scale);

  if (reduced == NULL || scale >= 1 || source->origin_x != 0 || source->origin_y != 0
      || (double) whole.width * whole.height > MOST_REDUCED_PIXELS)
    return false;
  if (reduced->scale != scale)
    {
      dk_image_clear (&reduced->image);
      reduced->scale = dk_image_init (&reduced->image, whole, NULL) ? scale : 0;
      if (reduced->scale == 0)
        return false;
      dk_source_read (source, whole, scale,
                      dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, source->space),
                      reduced->image.pixels);
    }
  dk_image_composite (image, &reduced->image, 1, NULL);
  return true;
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

  if (source->buffer == NULL || dk_image_get_area (image) == 0
      || read_reduced (source, scale, image))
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
  dk_image_set_pixels (image, DK_FORMAT_SRGB_8, bytes, 4 * (gsize) image->area.width);
  return true;
}

bool
dk_pixels_allocate (DkPixels *pixels, DkRect area, DkFormat format, GError **error)
{
  gsize stride = (gsize) area.width * (format == DK_FORMAT_SRGB_8 ? 4 : sizeof (float[4]));

  *pixels = (DkPixels) { area, format, g_try_malloc_n ((gsize) area.height, stride), stride };
  return pixels->data != NULL || dk_refuse_for_memory (error);
}

bool
dk_source_read_pixels (const DkSource *source,
                       DkRect area,
                       double scale,
                       DkPixels *pixels,
                       GError **error)
{
  if (source->buffer == NULL || dk_rect_is_empty (area) || scale != 1
      || !holds_bytes (source->buffer, source->space))
    {
      DkImage image = { 0 };
      bool has_read = dk_source_read_image (source, area, scale, &image, error);

      *pixels = dk_image_as_pixels (&image);
      return has_read;
    }
  if (!dk_pixels_allocate (pixels, area, DK_FORMAT_SRGB_8, error))
    return false;
  dk_source_read (source, area, 1, dk_format_to_babl (DK_FORMAT_SRGB_8, source->space),
                  pixels->data);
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
    dk_image_get_pixels (image, DK_FORMAT_SRGB_8, bytes, 4 * (gsize) image->area.width);
  gegl_buffer_set (buffer, rectangle, 0,
                   dk_format_to_babl (bytes != NULL ? DK_FORMAT_SRGB_8 : DK_FORMAT_LINEAR_FLOAT,
                                      space),
                   bytes != NULL ? (void *) bytes : image->pixels, GEGL_AUTO_ROWSTRIDE);
}

DkTexture *
dk_source_to_texture (const DkSource *source, double scale, GError **error)
{
  DkRect area = dk_rect_scale (source->bounds, scale);
  g_auto (DkImage) image = { 0 };

  if ((gint64) area.width * area.height > MAX_TEXELS)
    {
      dk_refuse (error, _ ("A texture has more than %d pixels."), MAX_TEXELS);
      return NULL;
    }
  if (!dk_source_read_image (source, area, scale, &image, error))
    return NULL;

  return dk_texture_new (image.pixels, DK_FORMAT_LINEAR_FLOAT, image.area.width, image.area.height,
                         (gsize) image.area.width * 4 * sizeof (float), error);
}

DkSource
dk_source_new_masked (const DkSource *source, const DkSource *mask, DkRect bounds)
{
  bool in_bytes = holds_bytes (source->buffer, source->space);
  const Babl *format = in_bytes ? dk_format_to_babl (DK_FORMAT_SRGB_8, source->space)
                                : babl_format_with_space ("RGBA float", source->space);
  GeglRectangle extent = dk_rect_to_gegl (bounds, 0, 0);
  DkSource masked = { gegl_buffer_new (&extent, format), bounds, 0, 0, source->space };
  g_autofree void *pixels = g_malloc_n ((gsize) bounds.width * STRIP, 4 * sizeof (float));
  g_autofree float *shown = g_malloc_n ((gsize) bounds.width * STRIP, sizeof (float));
  guint8 *bytes = pixels;
  float *floats = pixels;

  for (int y = 0; y < bounds.height; y += STRIP)
    {
      DkRect rows = { bounds.x, bounds.y + y, bounds.width, MIN (STRIP, bounds.height - y) };

      dk_source_read (source, rows, 1, format, pixels);
      dk_source_read (mask, rows, 1, babl_format ("Y float"), shown);
      for (gssize i = 0; i < (gssize) rows.width * rows.height; i++)
        if (in_bytes)
          bytes[4 * i + 3] = (guint8) lrintf (bytes[4 * i + 3] * CLAMP (shown[i], 0, 1));
        else
          floats[4 * i + 3] *= shown[i];
      gegl_buffer_set (masked.buffer, GEGL_RECTANGLE (rows.x, rows.y, rows.width, rows.height), 0,
                       format, pixels, GEGL_AUTO_ROWSTRIDE);
    }
  return masked;
}

bool
dk_sources_agree (const DkSource *first, const DkSource *second, DkRect area, int most)
{
  const Babl *format = babl_format_with_space ("R~aG~aB~aA u8", first->space);
  gsize size = 4 * (gsize) MAX (area.width, 0) * STRIP;
  g_autofree guint8 *bytes = g_malloc_n (size, 2);

  for (int y = 0; y < area.height && size > 0; y += STRIP)
    {
      DkRect rows = { area.x, area.y + y, area.width, MIN (STRIP, area.height - y) };

      dk_source_read (first, rows, 1, format, bytes);
      dk_source_read (second, rows, 1, format, bytes + size);
      for (gsize i = 0; i < 4 * (gsize) rows.width * (gsize) rows.height; i++)
        if (abs (bytes[i] - bytes[size + i]) > most)
          return false;
    }
  return true;
}

DkRect
dk_source_find_content (const DkSource *source, DkRect area)
{
  DkRect content = { 0 };

  area = dk_rect_intersect (area, source->bounds);

  g_autofree guint8 *bytes = g_malloc_n ((gsize) area.width * STRIP, 4);

  for (int y = 0; y < area.height && !dk_rect_is_empty (area); y++)
    {
      const guint8 *row = bytes + (gssize) 4 * area.width * (y % STRIP);
      int first = 0;
      int end = area.width;

      if (y % STRIP == 0)
        dk_source_read (source,
                        (DkRect) { area.x, area.y + y, area.width, MIN (STRIP, area.height - y) },
                        1, dk_format_to_babl (DK_FORMAT_SRGB_8, source->space), bytes);
      while (first < end && row[4 * first + 3] == 0)
        first++;
      while (first < end && row[4 * end - 1] == 0)
        end--;
      content = dk_rect_union (content, (DkRect) { area.x + first, area.y + y, end - first, 1 });
    }
  return content;
}

/* Babl has no quick way from these pixels to their alpha. */
static void
read_alpha_bytes (const DkSource *source, DkRect area, guint8 *alpha)
{
  g_autofree guint8 *bytes = g_malloc_n ((gsize) area.width * (gsize) STRIP, 4);

  for (int y = 0; y < area.height; y += STRIP)
    {
      DkRect part = { area.x, area.y + y, area.width, MIN (STRIP, area.height - y) };

      dk_source_read (source, part, 1, dk_format_to_babl (DK_FORMAT_SRGB_8, source->space), bytes);
      for (gsize i = 0; i < (gsize) part.width * (gsize) part.height; i++)
        *alpha++ = bytes[4 * i + 3];
    }
}

DkRegion *
dk_source_to_region (const DkSource *source,
                     DkRect area,
                     const char *format,
                     double threshold,
                     GError **error)
{
  g_autofree guint8 *alpha = g_try_malloc_n ((gsize) area.width, (gsize) area.height);

  if (alpha == NULL)
    {
      dk_refuse_for_memory (error);
      return NULL;
    }
  if (g_str_equal (format, "A u8") && holds_bytes (source->buffer, source->space))
    read_alpha_bytes (source, area, alpha);
  else
    dk_source_read (source, area, 1, babl_format (format), alpha);
  return dk_region_new_from_threshold (alpha, area, threshold, error);
}

DkRect
dk_source_get_content (const DkSource *source)
{
  const char *key = "deckle-content";
  DkRect *known = g_object_get_data (G_OBJECT (source->buffer), key);
  DkRect content = known != NULL ? *known
                                 : dk_rect_move (dk_source_find_content (source, source->bounds),
                                                 -source->origin_x, -source->origin_y);

  /* Another thread may have been first, and may be reading its own. */
  known = g_memdup2 (&content, sizeof content);
  if (!g_object_replace_data (G_OBJECT (source->buffer), key, NULL, known, g_free, NULL))
    g_free (known);
  return dk_rect_move (content, source->origin_x, source->origin_y);
}
