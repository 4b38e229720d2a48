/* librsvg does the language and Deckle the pixels.  The document is lowered
 * by drawing it on cairo's SVG surface, which leaves paths, matrices and
 * paints; CSS, text, markers and units are gone.
 */
#include <deckle/dk-svg.h>

#include <cairo-svg.h>
#include <librsvg/rsvg.h>

#include "base/dk-failure.h"
#include "formats/dk-file.h"
#include "formats/dk-svg-reader.h"
#include "formats/dk-svg-signs.h"

enum
{
  DOTS_PER_INCH = 96,

  /* Cairo snaps to 1/256 of a unit, so a document is lowered magnified.  Its
   * coordinates end at 2^23, and shapes may reach well beyond the page.
   */
  FINEST_SCALE = 64,
  LARGEST_SURFACE = 1 << 18,
  LARGEST_COORDINATE = 8000000,
  SMALL_FILE = 1 << 20,

  MAX_LOWERED_BYTES = 1 << 30,
};

struct DkSvg
{
  RsvgHandle *handle;
  char *name;
  DkPoint size;
  bool has_rasters;
  double reach; /* of the paths from the origin, if it was worth measuring */
  DkSvgSource source;
};

typedef DK_ARRAY (char) Text;

/* With no base URI nothing else is opened: a file that included itself
 * would overflow librsvg's stack.
 */
static RsvgHandle *
parse (GBytes *bytes, GCancellable *cancellable, GError **error)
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

static bool
lower (const DkSvg *svg, DkPoint size, double scale, DkXml *xml, GError **error)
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

static double
find_farthest (const DkElement *top, DkPath *path)
{
  double farthest = 0;

  for (const DkElement *element = top->first_child; element != NULL;
       element = dk_element_walk (element))
    {
      DkMatrix matrix = dk_matrix_identity ();

      if (!dk_element_is (element, "path") || dk_element_is (element->parent, "clipPath")
          || !dk_svg_get_path (element, path) || path->points.length == 0)
        continue;
      dk_svg_get_matrix (element, "transform", &matrix);

      DkBox box = dk_path_get_bounds (path);

      /* Cairo writes a matrix under 1e-18 as zeros.  What still has a size then is far enough. */
      box = dk_matrix_get_stretch (&matrix) > 0
              ? dk_box_transform (box, &matrix)
              : (DkBox) { 0, 0, box.right - box.left, box.bottom - box.top };
      farthest =
        dk_max (farthest, dk_max (dk_max (-box.left, -box.top), dk_max (box.right, box.bottom)));
    }
  return farthest;
}

/* How far paths lie from the origin, if the page is drawn @side long; 0 if too near to tell. */
static double
measure_copy (const DkSvg *svg, double side)
{
  double scale = side / dk_max (svg->size.x, svg->size.y);
  g_autoptr (DkPath) path = dk_path_new ();
  g_auto (DkXml) xml = { 0 };
  double farthest = lower (svg, dk_point_scale (svg->size, scale), 1, &xml, NULL)
                      ? find_farthest (&xml.top, path)
                      : 0;

  return farthest > 1 ? farthest / scale : 0;
}

/* librsvg silently leaves out a path that passes cairo's range, so paths are
 * measured in ever smaller copies.  Only a file with long numbers needs many. */
static double
measure_reach (const DkSvg *svg, GBytes *bytes)
{
  /* Otherwise cairo would walk every dash of the longest line. */
  static const guint8 undashed[] = "* { stroke-dasharray: none !important }";
  /* A long thin shape loses its area in a small copy, and cairo would drop it. */
  static const guint8 stroked[] = "* { stroke-dasharray: none !important; stroke: red !important; "
                                  "stroke-width: 1 !important; vector-effect: non-scaling-stroke "
                                  "!important }";

  int digits = dk_svg_count_most_digits (bytes);
  int n_copies = digits >= 8 ? 6 : g_bytes_get_size (bytes) < SMALL_FILE || digits >= 5;
  double reach = 0;
  g_autoptr (GObject) handle = n_copies > 0 ? G_OBJECT (parse (bytes, NULL, NULL)) : NULL;
  DkSvg copy = { RSVG_HANDLE (handle), svg->name, svg->size };

  if (handle == NULL
      || !rsvg_handle_set_stylesheet (copy.handle, undashed, sizeof undashed - 1, NULL))
    return 0;

  for (int i = 0; i < n_copies; i++)
    {
      if (i == 1)
        rsvg_handle_set_stylesheet (copy.handle, stroked, sizeof stroked - 1, NULL);
      reach = dk_max (reach, measure_copy (&copy, ldexp (16, -20 * i)));
    }
  return reach;
}

static DkPoint
measure (RsvgHandle *handle)
{
  DkPoint size;
  gboolean has_view_box;
  RsvgRectangle box = { 0 };

  if (rsvg_handle_get_intrinsic_size_in_pixels (handle, &size.x, &size.y))
    return size;
  rsvg_handle_get_intrinsic_dimensions (handle, NULL, NULL, NULL, NULL, &has_view_box, &box);
  if (has_view_box)
    return (DkPoint) { box.width, box.height };

  /* With no size at all, the page reaches as far as the ink. */
  rsvg_handle_get_geometry_for_layer (handle, NULL, &(RsvgRectangle) { 0, 0, 100, 100 }, &box, NULL,
                                      NULL);
  return (DkPoint) { box.x + box.width, box.y + box.height };
}

DkSvg *
dk_svg_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GBytes) original = dk_file_load (file, cancellable, error);
  g_autoptr (DkSvg) svg = g_new0 (DkSvg, 1);

  dk_svg_source_init (&svg->source);
  svg->source.cancellable = cancellable;

  g_autoptr (GBytes) bytes =
    original != NULL ? dk_svg_source_rewrite (&svg->source, file, original, error) : NULL;

  if (bytes == NULL)
    return NULL;
  g_ptr_array_add (svg->source.warnings, NULL);

  g_autoptr (GError) fault = NULL;

  svg->name = dk_file_get_name (file);
  svg->handle = parse (bytes, cancellable, &fault);
  if (svg->handle == NULL)
    {
      if (!g_cancellable_set_error_if_cancelled (cancellable, error))
        dk_fail (error, DK_ERROR_FORMAT, _ ("“%s” is not a valid SVG file: %s"), svg->name,
                 g_strchomp (fault->message));
      return NULL;
    }

  svg->size = measure (svg->handle);
  svg->has_rasters = dk_svg_may_have_rasters (bytes);
  if (!(svg->size.x > 0 && svg->size.y > 0))
    {
      dk_fail (error, DK_ERROR_FORMAT, _ ("“%s” has no width or no height."), svg->name);
      return NULL;
    }
  svg->reach = measure_reach (svg, bytes);
  return g_steal_pointer (&svg);
}

void
dk_svg_free (DkSvg *svg)
{
  if (svg == NULL)
    return;
  g_clear_object (&svg->handle);
  dk_svg_source_clear (&svg->source);
  g_free (svg->name);
  g_free (svg);
}

DkPoint
dk_svg_get_size (const DkSvg *svg)
{
  g_return_val_if_fail (svg != NULL, (DkPoint) { 0 });

  return svg->size;
}

const char *const *
dk_svg_get_warnings (const DkSvg *svg)
{
  g_return_val_if_fail (svg != NULL, NULL);

  return (const char *const *) svg->source.warnings->pdata;
}

DkScene *
dk_svg_to_scene (DkSvg *svg, DkPoint size, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (svg != NULL, NULL);

  if (!(size.x > 0 && size.y > 0 && dk_max (size.x, size.y) <= DK_MAX_CANVAS))
    {
      dk_fail (error, DK_ERROR_LIMIT,
               _ ("The width and height of an SVG must be above 0 and at most %d."), DK_MAX_CANVAS);
      return NULL;
    }

  double reach = svg->reach * dk_max (size.x / svg->size.x, size.y / svg->size.y);

  if (reach > LARGEST_COORDINATE)
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("At this size, “%s” reaches beyond %d pixels."), svg->name,
               LARGEST_COORDINATE);
      return NULL;
    }

  double scale = svg->has_rasters ? 1 : FINEST_SCALE;
  g_auto (DkXml) xml = { 0 };

  /* A stroke reaches further than its path. */
  while (scale > 1
         && (scale * dk_max (size.x, size.y) > LARGEST_SURFACE
             || 4 * scale * reach > LARGEST_COORDINATE))
    scale /= 2;

  if (!lower (svg, size, scale, &xml, error))
    return NULL;
  return dk_svg_read (&xml, svg->source.stand_ins, dk_matrix_scaling (1 / scale, 1 / scale),
                      (DkBox) { 0, 0, size.x, size.y }, cancellable, error);
}
