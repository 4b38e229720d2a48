#include <deckle/dk-svg.h>

#include "base/dk-failure.h"
#include "base/dk-file.h"
#include "svg/dk-svg-reader.h"
#include "svg/dk-svg-signs.h"
#include "svg/dk-svg-survey.h"

enum
{
  /* Cairo snaps to 1/256 of a unit, so a document is lowered magnified.  Its
   * coordinates end at 2^23, and shapes may reach well beyond the page.
   */
  FINEST_SCALE = 64,
  LARGEST_SURFACE = 1 << 18,
  LARGEST_COORDINATE = 8000000,
};

struct DkSvg
{
  DkSvgDocument document;
  bool has_rasters;
  double reach; /* of the paths from the origin, if it was worth measuring */
  DkSvgSource source;
};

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

  svg->document.name = dk_file_get_name (file);
  svg->document.handle = dk_svg_parse (bytes, cancellable, &fault);
  if (svg->document.handle == NULL)
    {
      if (!g_cancellable_set_error_if_cancelled (cancellable, error))
        dk_fail (error, DK_ERROR_FORMAT, _ ("“%s” is not a valid SVG file: %s"), svg->document.name,
                 g_strchomp (fault->message));
      return NULL;
    }

  svg->document.size = measure (svg->document.handle);
  svg->has_rasters = dk_svg_may_have_rasters (bytes);
  if (!(svg->document.size.x > 0 && svg->document.size.y > 0))
    {
      dk_fail (error, DK_ERROR_FORMAT, _ ("“%s” has no width or no height."), svg->document.name);
      return NULL;
    }
  if (!dk_svg_survey (&svg->document, bytes, &svg->reach, error))
    return NULL;
  return g_steal_pointer (&svg);
}

void
dk_svg_free (DkSvg *svg)
{
  if (svg == NULL)
    return;
  g_clear_object (&svg->document.handle);
  dk_svg_source_clear (&svg->source);
  g_free (svg->document.name);
  g_free (svg);
}

DkPoint
dk_svg_get_size (const DkSvg *svg)
{
  g_return_val_if_fail (svg != NULL, (DkPoint) { 0 });

  return svg->document.size;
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

  const DkSvgDocument *document = &svg->document;
  double reach = svg->reach * dk_max (size.x / document->size.x, size.y / document->size.y);

  if (reach > LARGEST_COORDINATE)
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("At this size, “%s” reaches beyond %d pixels."),
               document->name, LARGEST_COORDINATE);
      return NULL;
    }

  double scale = svg->has_rasters ? 1 : FINEST_SCALE;
  g_auto (DkXml) xml = { 0 };

  /* A stroke reaches further than its path. */
  while (scale > 1
         && (scale * dk_max (size.x, size.y) > LARGEST_SURFACE
             || 4 * scale * reach > LARGEST_COORDINATE))
    scale /= 2;

  if (!dk_svg_lower (document, size, scale, &xml, error))
    return NULL;
  return dk_svg_read (&xml, svg->source.stand_ins, dk_matrix_scaling (1 / scale, 1 / scale),
                      (DkBox) { 0, 0, size.x, size.y }, cancellable, error);
}
