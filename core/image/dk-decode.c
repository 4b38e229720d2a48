#include "image/dk-decode.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/dk-failure.h"
#include "base/dk-limits.h"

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

DkTexture *
dk_decode_image (GBytes *bytes, GError **error)
{
  /* GdkPixbuf would hand XML to another SVG renderer. */
  if (dk_bytes_look_like_xml (bytes))
    return NULL;

  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  bool too_large = false;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &too_large);

  bool written =
    g_bytes_get_size (bytes) > 0 && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  bool closed = gdk_pixbuf_loader_close (loader, NULL);

  if (too_large)
    dk_fail (error, DK_ERROR_LIMIT, _ ("A texture has more than %d pixels."), DK_MAX_TEXELS);
  if (too_large || !written || !closed || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;

  g_autoptr (GdkPixbuf) turned =
    gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  g_autoptr (GdkPixbuf) pixels =
    turned != NULL ? gdk_pixbuf_add_alpha (turned, FALSE, 0, 0, 0) : NULL;

  if (pixels == NULL)
    {
      dk_fail_memory (error);
      return NULL;
    }
  return dk_texture_new (gdk_pixbuf_read_pixels (pixels), DK_FORMAT_SRGB_8,
                         gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels),
                         (gsize) gdk_pixbuf_get_rowstride (pixels), error);
}
