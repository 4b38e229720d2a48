#include "image/dk-decode.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/dk-failure.h"

DkTexture *
dk_decode_image (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GdkPixbuf) decoded = gdk_pixbuf_new_from_stream (stream, cancellable, error);
  g_autoptr (GdkPixbuf) pixels =
    decoded != NULL ? gdk_pixbuf_add_alpha (decoded, FALSE, 0, 0, 0) : NULL;

  if (decoded != NULL && pixels == NULL)
    dk_fail_memory (error);
  if (pixels == NULL)
    return NULL;

  return dk_texture_new (gdk_pixbuf_read_pixels (pixels), DK_FORMAT_SRGB_8,
                         gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels),
                         (gsize) gdk_pixbuf_get_rowstride (pixels), error);
}
