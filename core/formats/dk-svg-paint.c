/* The leaves of a lowered document: shapes with their paints, and images. */
#include "formats/dk-svg-reader.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/dk-failure.h"
#include "geometry/dk-stroker.h"

static DkPaint *
read_gradient (const DkElement *gradient)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (DkStop));
  g_autoptr (DkPaint) paint = NULL;
  DkMatrix matrix = dk_matrix_identity ();
  DkWrap wrap = DK_WRAP_CLAMP;

  for (const DkElement *child = gradient->first_child; child != NULL; child = child->next)
    {
      DkStop stop = { dk_svg_get_number (child, "offset", 0),
                      dk_svg_get_color (child, "stop-color", "stop-opacity") };

      g_array_append_val (list, stop);
    }
  if (dk_element_has (gradient, "spreadMethod", "repeat"))
    wrap = DK_WRAP_REPEAT;
  if (dk_element_has (gradient, "spreadMethod", "reflect"))
    wrap = DK_WRAP_MIRROR;

  const DkStop *stops = (const void *) list->data;

  if (dk_element_is (gradient, "linearGradient"))
    paint =
      dk_paint_new_linear (dk_svg_get_point (gradient, "x1", "y1"),
                           dk_svg_get_point (gradient, "x2", "y2"), stops, (int) list->len, wrap);
  else
    paint =
      dk_paint_new_radial (dk_svg_get_point (gradient, "fx", "fy"), 0,
                           dk_svg_get_point (gradient, "cx", "cy"),
                           dk_svg_get_number (gradient, "r", 0), stops, (int) list->len, wrap);
  dk_svg_get_matrix (gradient, "gradientTransform", &matrix);
  return dk_paint_new_transformed (paint, matrix);
}

/* Strokes the reader's path or, with no @stroke, fills it. */
static void
paint_path (DkSvgReader *reader, const DkElement *element, const DkStroke *stroke)
{
  const char *name = stroke != NULL ? "stroke" : "fill";
  const DkElement *server = dk_xml_follow (reader->xml, element, name);
  DkFillRule rule = dk_svg_get_rule (element, "fill-rule");

  if (dk_element_is (server, "pattern"))
    {
      DkBox bounds = dk_box_grow (dk_path_get_bounds (reader->path),
                                  stroke != NULL ? dk_stroke_get_reach (stroke) : 0);

      if (stroke != NULL)
        dk_scene_builder_push_stroke_clip (reader->builder, reader->path, stroke);
      else
        dk_scene_builder_push_clip (reader->builder, reader->path, rule);
      dk_svg_draw_pattern (reader, server, bounds);
      dk_scene_builder_pop (reader->builder);
      dk_svg_get_path (element, reader->path);
      return;
    }

  g_autoptr (DkPaint) paint =
    server != NULL
      ? read_gradient (server)
      : dk_paint_new_solid (
          dk_svg_get_color (element, name, stroke != NULL ? "stroke-opacity" : "fill-opacity"));

  if (stroke != NULL)
    dk_scene_builder_stroke (reader->builder, reader->path, stroke, paint);
  else
    dk_scene_builder_fill (reader->builder, reader->path, rule, paint);
}

void
dk_svg_draw_shape (DkSvgReader *reader, const DkElement *element)
{
  if (!dk_svg_get_path (element, reader->path))
    {
      dk_svg_fail_unknown (reader, element);
      return;
    }
  if (!dk_element_has (element, "fill", "none") && !dk_element_has (element, "fill-opacity", "0"))
    paint_path (reader, element, NULL);
  if (dk_element_get (element, "stroke") != NULL && !dk_element_has (element, "stroke", "none"))
    {
      DkStroke stroke = dk_svg_get_stroke (element);

      paint_path (reader, element, &stroke);
      g_free ((double *) stroke.dashes);
    }
}

static DkPaint *
decode_image (const char *uri, GCancellable *cancellable, GError **error)
{
  const char *comma = uri != NULL ? strchr (uri, ',') : NULL;
  gsize size;
  guchar *data = g_base64_decode (comma != NULL ? comma + 1 : "", &size);
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (data, (gssize) size, g_free);
  g_autoptr (GdkPixbuf) decoded = gdk_pixbuf_new_from_stream (stream, cancellable, error);

  if (decoded == NULL)
    return NULL;

  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_add_alpha (decoded, FALSE, 0, 0, 0);

  if (pixels == NULL)
    {
      dk_fail_memory (error);
      return NULL;
    }

  g_autoptr (DkTexture) texture =
    dk_texture_new (gdk_pixbuf_read_pixels (pixels), DK_FORMAT_SRGB_8,
                    gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels),
                    (gsize) gdk_pixbuf_get_rowstride (pixels), error);

  return texture != NULL ? dk_paint_new_texture (texture, DK_WRAP_CLAMP) : NULL;
}

void
dk_svg_draw_image (DkSvgReader *reader, const DkElement *element)
{
  DkPaint *paint = g_hash_table_lookup (reader->images, element);
  GError *error = NULL;

  if (paint == NULL)
    {
      paint = decode_image (dk_element_get (element, "xlink:href"), reader->cancellable, &error);
      if (paint == NULL)
        {
          dk_scene_builder_take_error (reader->builder, error);
          return;
        }
      g_hash_table_insert (reader->images, (DkElement *) element, paint);
    }
  dk_path_reset (reader->path);
  dk_path_add_rectangle (reader->path, dk_svg_get_box (element), 0);
  dk_scene_builder_fill (reader->builder, reader->path, DK_FILL_RULE_NONZERO, paint);
}
