#include "image/dk-picture-file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include "base/dk-failure.h"
#include "base/dk-file.h"
#include "base/dk-limits.h"
#include "image/dk-picture-metadata.h"
#include "image/dk-picture-profile.h"

/* A size of nothing makes the loader stop before it allocates the pixels. */
static void
check_size (GdkPixbufLoader *loader, int width, int height, gpointer too_large)
{
  if ((gint64) width * height <= DK_MAX_TEXELS)
    return;
  *(bool *) too_large = true;
  gdk_pixbuf_loader_set_size (loader, 0, 0);
}

bool
dk_bytes_look_like_xml (GBytes *bytes)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  gsize start = 0;

  while (start < size && strchr (" \t\r\n\xef\xbb\xbf\xff\xfe", text[start]) != NULL)
    start++;
  return start < size && text[start] == '<';
}

static bool
refuse_size (GError **error)
{
  return dk_fail (error, DK_ERROR_LIMIT, _ ("A texture has more than %d pixels."), DK_MAX_TEXELS);
}

/* An animation gives its first frame. */
static GdkPixbuf *
decode_webp (const WebPDemuxer *file, bool *lacks_profile, GError **error)
{
  int width = (int) WebPDemuxGetI (file, WEBP_FF_CANVAS_WIDTH);
  int height = (int) WebPDemuxGetI (file, WEBP_FF_CANVAS_HEIGHT);
  bool fits = (gint64) width * height <= DK_MAX_TEXELS || refuse_size (error);
  g_autoptr (GdkPixbuf) pixels =
    fits ? gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height) : NULL;
  WebPIterator frame;
  WebPChunkIterator profile;

  if (pixels == NULL || !WebPDemuxGetFrame (file, 1, &frame))
    return NULL;

  int stride = gdk_pixbuf_get_rowstride (pixels);
  gsize start = (gsize) frame.y_offset * (gsize) stride + 4 * (gsize) frame.x_offset;

  gdk_pixbuf_fill (pixels, 0);
  if (WebPDecodeRGBAInto (frame.fragment.bytes, frame.fragment.size,
                          gdk_pixbuf_get_pixels (pixels) + start,
                          gdk_pixbuf_get_byte_length (pixels) - start, stride)
      == NULL)
    return NULL;
  *lacks_profile = WebPDemuxGetChunk (file, "ICCP", 1, &profile)
                   && !dk_picture_convert_to_srgb (pixels, profile.chunk.bytes, profile.chunk.size);
  return g_steal_pointer (&pixels);
}

static GdkPixbuf *
decode_other (GBytes *bytes, bool *lacks_profile, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();

  /* A GdkPixbuf that uses glycin decodes the whole picture before it tells the size. */
  bool too_large = dk_picture_count_stated_pixels (bytes) > DK_MAX_TEXELS;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &too_large);

  bool written = !too_large && g_bytes_get_size (bytes) > 0
                 && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  bool closed = gdk_pixbuf_loader_close (loader, NULL);

  if (too_large)
    refuse_size (error);
  if (too_large || !written || !closed || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;

  g_autoptr (GdkPixbuf) turned =
    gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  GdkPixbuf *pixels = turned != NULL ? gdk_pixbuf_add_alpha (turned, FALSE, 0, 0, 0) : NULL;
  const char *base64 = gdk_pixbuf_get_option (gdk_pixbuf_loader_get_pixbuf (loader), "icc-profile");
  gsize size = 0;
  g_autofree guchar *profile = base64 != NULL ? g_base64_decode (base64, &size) : NULL;

  if (pixels == NULL)
    dk_fail_memory (error);
  *lacks_profile =
    pixels != NULL && profile != NULL && !dk_picture_convert_to_srgb (pixels, profile, size);
  return pixels;
}

/* Upright, in sRGB, and with alpha.  Returns NULL without an error if @bytes are no picture. */
static GdkPixbuf *
decode (GBytes *bytes, bool *lacks_profile, GError **error)
{
  /* GdkPixbuf would hand XML to another SVG renderer. */
  if (dk_bytes_look_like_xml (bytes))
    return NULL;

  WebPDemuxer *webp =
    WebPDemux (&(WebPData) { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) });
  GdkPixbuf *pixels = webp != NULL ? decode_webp (webp, lacks_profile, error)
                                   : decode_other (bytes, lacks_profile, error);

  WebPDemuxDelete (webp);
  return pixels;
}

DkTexture *
dk_decode_image (GBytes *bytes, bool *lacks_profile, GError **error)
{
  g_autoptr (GdkPixbuf) pixels = decode (bytes, lacks_profile, error);

  if (pixels == NULL)
    return NULL;
  return dk_texture_new (gdk_pixbuf_read_pixels (pixels), DK_FORMAT_SRGB_8,
                         gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels),
                         (gsize) gdk_pixbuf_get_rowstride (pixels), error);
}

gboolean
dk_image_load (DkImage *image, const char *path, GError **error)
{
  g_return_val_if_fail (image != NULL && path != NULL, FALSE);

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = dk_file_get_name (file);
  g_autoptr (GError) fault = NULL;
  g_autoptr (GBytes) bytes = dk_file_load (file, NULL, &fault);
  g_autoptr (GdkPixbuf) pixels = bytes != NULL ? decode (bytes, &(bool) { false }, &fault) : NULL;

  if (fault != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }
  if (pixels == NULL)
    return dk_fail (error, DK_ERROR_FORMAT, _ ("“%s” is not a picture that can be read."), name);

  DkRect area = { 0, 0, gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels) };

  if (!dk_image_init (image, area, error))
    return FALSE;
  dk_image_set_pixels (image, DK_FORMAT_SRGB_8, gdk_pixbuf_read_pixels (pixels),
                       (gsize) gdk_pixbuf_get_rowstride (pixels));
  return TRUE;
}

gboolean
dk_image_save_png (const DkImage *image, const char *path, GError **error)
{
  g_return_val_if_fail (image != NULL && path != NULL, FALSE);

  if (dk_rect_is_empty (image->area))
    return dk_fail (error, DK_ERROR_INVALID, _ ("The picture has no pixels."));

  g_autoptr (GdkPixbuf) pixels =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, image->area.width, image->area.height);
  g_autofree char *png = NULL;
  gsize size = 0;

  if (pixels == NULL)
    return dk_fail_memory (error);
  dk_image_get_pixels (image, DK_FORMAT_SRGB_8, gdk_pixbuf_get_pixels (pixels),
                       (gsize) gdk_pixbuf_get_rowstride (pixels));

  /* Encoding first leaves an existing file whole if anything fails. */
  return gdk_pixbuf_save_to_buffer (pixels, &png, &size, "png", error, NULL)
         && g_file_set_contents (path, png, (gssize) size, error);
}
