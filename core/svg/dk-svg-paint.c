/* The leaves of a lowered document: shapes with their paints, and images. */
#include "svg/dk-svg-reader.h"

#include "base/dk-failure.h"
#include "image/dk-decode.h"
#include "geometry/dk-stroker.h"

static GArray *
read_stops (const DkElement *gradient)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (DkStop));

  for (const DkElement *child = gradient->first_child; child != NULL; child = child->next)
    {
      DkStop stop = { dk_svg_get_number (child, "offset", 0),
                      dk_svg_get_color (child, "stop-color", "stop-opacity") };

      g_array_append_val (list, stop);
    }
  return list;
}

static guint
read_marker (const DkElement *stop)
{
  DkColor color = dk_svg_get_color (stop, "stop-color", "stop-opacity");

  DkRgba bytes =
    dk_rgba_min (dk_rgba_max (dk_color_to_rgba (color), DK_TRANSPARENT), dk_rgba_splat (1)) * 255
    + 0.5F;

  return (guint) bytes[0] << 16 | (guint) bytes[1] << 8 | (guint) bytes[2];
}

static const DkStandIn *
find_stand_in (const DkSvgReader *reader, const DkElement *gradient)
{
  const DkElement *first =
    dk_element_is (gradient, "linearGradient") ? gradient->first_child : NULL;

  if (first == NULL || first->next == NULL || read_marker (first) != DK_STAND_IN_MARK
      || read_marker (first->next) >= reader->stand_ins->len)
    return NULL;
  return &g_array_index (reader->stand_ins, DkStandIn, read_marker (first->next));
}

static void
draw_mesh (DkSvgReader *reader, const DkElement *gradient, const DkMeshGradient *mesh)
{
  g_autoptr (GArray) stops = read_stops (gradient);
  DkMatrix matrix = dk_matrix_identity ();

  dk_svg_get_matrix (gradient, "gradientTransform", &matrix);
  dk_scene_builder_push_transform (reader->builder, matrix);
  dk_mesh_gradient_draw (mesh, &g_array_index (stops, DkStop, 2), (int) stops->len - 2,
                         reader->builder);
  dk_scene_builder_pop (reader->builder);
}

static DkPaint *
read_gradient (const DkElement *gradient, const DkStandIn *triangle)
{
  g_autoptr (GArray) list = read_stops (gradient);
  g_autoptr (DkPaint) paint = NULL;
  DkMatrix matrix = dk_matrix_identity ();
  DkWrap wrap = DK_WRAP_CLAMP;

  if (dk_element_has (gradient, "spreadMethod", "repeat"))
    wrap = DK_WRAP_REPEAT;
  if (dk_element_has (gradient, "spreadMethod", "reflect"))
    wrap = DK_WRAP_MIRROR;

  const DkStop *stops = (const void *) list->data;

  if (triangle != NULL)
    paint = dk_paint_new_triangle (triangle->corners, triangle->texture, wrap);
  else if (dk_element_is (gradient, "linearGradient"))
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

  const DkStandIn *stand_in = find_stand_in (reader, server);

  if (dk_element_is (server, "pattern") || (stand_in != NULL && stand_in->mesh != NULL))
    {
      DkBox bounds = dk_box_grow (dk_path_get_bounds (reader->path),
                                  stroke != NULL ? dk_stroke_get_reach (stroke) : 0);

      if (stroke != NULL)
        dk_scene_builder_push_stroke_clip (reader->builder, reader->path, stroke);
      else
        dk_scene_builder_push_clip (reader->builder, reader->path, rule);
      if (stand_in != NULL)
        draw_mesh (reader, server, stand_in->mesh);
      else
        dk_svg_draw_pattern (reader, server, bounds);
      dk_scene_builder_pop (reader->builder);
      dk_svg_get_path (element, reader->path);
      return;
    }

  g_autoptr (DkPaint) paint =
    server != NULL
      ? read_gradient (server, stand_in)
      : dk_paint_new_solid (
          dk_svg_get_color (element, name, stroke != NULL ? "stroke-opacity" : "fill-opacity"));

  /* A triangle's fill opacity arrives in its markers. */
  dk_scene_builder_push_group (reader->builder,
                               stand_in != NULL
                                 ? dk_svg_get_number (server->first_child, "stop-opacity", 1)
                                 : 1);
  if (stroke != NULL)
    dk_scene_builder_stroke (reader->builder, reader->path, stroke, paint);
  else
    dk_scene_builder_fill (reader->builder, reader->path, rule, paint);
  dk_scene_builder_pop (reader->builder);
}

/* A rectangle is how cairo says "everywhere", but inside a pattern it may write one too small. */
static void
cover_page (DkSvgReader *reader)
{
  DkBox box = dk_path_get_bounds (reader->path);
  DkMatrix from_page;

  if (dk_matrix_invert (dk_scene_builder_get_matrix (reader->builder), &from_page))
    box = dk_box_union (box, dk_box_transform (dk_box_grow (reader->page, 1), &from_page));
  dk_path_reset (reader->path);
  dk_path_add_rectangle (reader->path, box, 0);
}

void
dk_svg_draw_shape (DkSvgReader *reader, const DkElement *element)
{
  if (!dk_svg_get_path (element, reader->path))
    {
      dk_svg_fail_unknown (reader, element);
      return;
    }
  if (dk_element_is (element, "rect"))
    cover_page (reader);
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
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
  g_autoptr (DkTexture) texture = dk_decode_image (bytes, cancellable, error);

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
