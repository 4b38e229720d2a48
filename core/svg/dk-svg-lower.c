#include "svg/dk-svg-lower.h"

#include <cairo-svg.h>
#include <math.h>

#include "base/dk-array.h"
#include "base/dk-failure.h"

enum
{
  DOTS_PER_INCH = 96,
  MAX_LOWERED_BYTES = 1 << 30,
};

typedef DK_ARRAY (char) Text;

/* With no base URI nothing else is opened: a file that included itself
 * would overflow librsvg's stack.
 */
RsvgHandle *
dk_svg_parse (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  RsvgHandle *handle =
    rsvg_handle_new_from_stream_sync (stream, NULL, RSVG_HANDLE_FLAG_UNLIMITED, cancellable, error);

  if (handle != NULL)
    rsvg_handle_set_dpi (handle, DOTS_PER_INCH);
  return handle;
}

static cairo_status_t
append_text (void *closure, const unsigned char *data, unsigned int length)
{
  Text *text = closure;
  gint64 total = (gint64) text->length + length;

  if (total > MAX_LOWERED_BYTES || !dk_array_reserve (text, total))
    return CAIRO_STATUS_NO_MEMORY;
  memcpy (text->items + text->length, data, length);
  text->length = (int) total;
  return CAIRO_STATUS_SUCCESS;
}

bool
dk_svg_lower (const DkSvgDocument *svg, DkPoint size, double scale, DkXml *xml, GError **error)
{
  Text text = { 0 };
  cairo_surface_t *surface =
    cairo_svg_surface_create_for_stream (append_text, &text, ceil (size.x) * scale,
                                         ceil (size.y) * scale);
  cairo_t *context = cairo_create (surface);
  g_autoptr (GError) fault = NULL;

  cairo_surface_set_fallback_resolution (surface, 72 / scale, 72 / scale);
  cairo_scale (context, scale * size.x / svg->size.x, scale * size.y / svg->size.y);
  rsvg_handle_render_document (svg->handle, context,
                               &(RsvgRectangle) { 0, 0, svg->size.x, svg->size.y }, &fault);
  cairo_destroy (context);
  cairo_surface_finish (surface);

  cairo_status_t status = cairo_surface_status (surface);
  bool parsed = fault == NULL && status == CAIRO_STATUS_SUCCESS
                  ? dk_xml_parse (xml, text.items, (gsize) text.length, error)
                  : dk_fail (error, DK_ERROR_FORMAT, _ ("Cannot draw “%s”: %s"), svg->name,
                             fault != NULL ? fault->message : cairo_status_to_string (status));

  cairo_surface_destroy (surface);
  dk_array_clear (&text);
  return parsed;
}
