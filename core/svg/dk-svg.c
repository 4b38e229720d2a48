#include <deckle/dk-svg.h>

#include "base/dk-file.h"
#include "svg/draw/dk-svg-draw.h"
#include "svg/elements/dk-svg-page.h"
#include "svg/load/dk-svg-bundle.h"

enum
{
  /* An element can make several nodes, one inside the other. */
  MAX_NODE_DEPTH = 2 * DK_MAX_NESTING,
};

struct DkSvg
{
  DkSvgTree tree;
  DkSvgPage page;
  GPtrArray *warnings;
  DkLinkScope links;
  DkSvgPalette palette;
  int threads;
};

static bool
check_node (const DkSvgNode *node, GError **error)
{
  if (node != NULL && node->depth > MAX_NODE_DEPTH)
    return dk_fail (error, DK_ERROR_LIMIT, _ ("The picture is nested more than %d deep."),
                    DK_MAX_NESTING);
  return node == NULL || node->weight <= DK_MAX_SHAPES
         || dk_fail (error, DK_ERROR_LIMIT, _ ("The picture has more than %d shapes."),
                     DK_MAX_SHAPES);
}

static bool
check_page (DkSvgReader *reader, const DkSvgPage *page, const char *name)
{
  DkBox box = { 0, 0, page->size.x, page->size.y };

  if (!dk_box_has_area (box) || !dk_is_coordinate (page->size.x + page->size.y))
    return dk_fail (&reader->error, DK_ERROR_FORMAT, _ ("“%s” has no width or no height."), name);
  for (int i = 0; i < page->n_layers; i++)
    if (!check_node (page->layers[i].node, &reader->error))
      return false;
  if (page->node == NULL || !dk_box_has_area (dk_box_intersect (page->node->ink, box)))
    dk_svg_warn (reader, _ ("“%s” draws nothing on its page."), name);
  return check_node (page->node, &reader->error);
}

static DkSvg *
svg_new (void)
{
  DkSvg *svg = g_new0 (DkSvg, 1);

  svg->warnings = g_ptr_array_new_with_free_func (g_free);
  dk_svg_tree_init (&svg->tree);
  dk_link_scope_init (&svg->links);
  return svg;
}

/* Links start from @base, and messages name the file @shown. */
static bool
read_document (DkSvg *svg,
               GBytes *bytes,
               GFile *base,
               GFile *shown,
               GCancellable *cancellable,
               GError **error)
{
  g_autofree char *name = dk_file_get_name (shown);
  g_auto (DkSvgReader) reader = { 0 };

  dk_svg_reader_init (&reader, &svg->tree, svg->warnings, &svg->links, cancellable);
  reader.palette = &svg->palette;

  const DkSvgDocument *document = dk_svg_document_read (&reader, base, name, bytes);

  if (document != NULL)
    svg->page = dk_svg_read_page (&(DkSvgScope) { &reader, &svg->tree }, document, true);
  if (!dk_svg_charge (&reader, 0) || !check_page (&reader, &svg->page, name))
    {
      g_propagate_error (error, g_steal_pointer (&reader.error));
      return false;
    }
  g_ptr_array_add (svg->warnings, NULL);
  return true;
}

DkSvg *
dk_svg_new_from_bytes (GBytes *bytes,
                       GFile *file,
                       GFile *link_folder,
                       GCancellable *cancellable,
                       GError **error)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  /* No link can be resolved against a place that is not local. */
  g_autoptr (GFile) base = file != NULL ? g_object_ref (file) : g_file_new_for_uri ("memory:/SVG");
  g_autoptr (DkSvg) svg = svg_new ();

  dk_link_scope_allow (&svg->links, file, link_folder);
  return read_document (svg, bytes, base, base, cancellable, error) ? g_steal_pointer (&svg) : NULL;
}

DkSvg *
dk_svg_open (const DkFileSource *source,
             const DkColorSwap *swaps,
             int n_swaps,
             GCancellable *cancellable,
             GError **error)
{
  g_return_val_if_fail (source != NULL && G_IS_FILE (source->file), NULL);

  g_autoptr (DkSvg) svg = svg_new ();
  g_autoptr (GBytes) bytes = dk_link_scope_open (&svg->links, source, cancellable, error);

  svg->palette.swaps = swaps;
  svg->palette.n_swaps = n_swaps;
  if (bytes == NULL
      || !read_document (svg, bytes, svg->links.main, source->file, cancellable, error))
    return NULL;
  return g_steal_pointer (&svg);
}

DkSvg *
dk_svg_load (GFile *file, GCancellable *cancellable, GError **error)
{
  return dk_svg_load_with_links (file, NULL, cancellable, error);
}

DkSvg *
dk_svg_load_with_links (GFile *file, GFile *link_folder, GCancellable *cancellable, GError **error)
{
  return dk_svg_open (&(DkFileSource) { file, link_folder }, NULL, 0, cancellable, error);
}

void
dk_svg_set_threads (DkSvg *svg, int threads)
{
  g_return_if_fail (svg != NULL && threads >= 0);

  svg->threads = threads;
}

void
dk_svg_free (DkSvg *svg)
{
  if (svg == NULL)
    return;
  dk_svg_tree_clear (&svg->tree);
  g_ptr_array_unref (svg->warnings);
  dk_link_scope_clear (&svg->links);
  g_free (svg);
}

DkPoint
dk_svg_get_size (const DkSvg *svg)
{
  g_return_val_if_fail (svg != NULL, (DkPoint) { 0 });

  return svg->page.size;
}

DkPoint
dk_svg_get_size_at (const DkSvg *svg, double pixels_per_inch)
{
  g_return_val_if_fail (svg != NULL && pixels_per_inch > 0, (DkPoint) { 0 });

  return dk_point_add (svg->page.size,
                       dk_point_scale (svg->page.physical, pixels_per_inch / 96 - 1));
}

const guint32 *
dk_svg_get_colors (const DkSvg *svg, int *count)
{
  g_return_val_if_fail (svg != NULL && count != NULL, NULL);
  *count = svg->palette.n_colors;
  return svg->palette.colors;
}

gint64
dk_svg_get_file_size (const DkSvg *svg)
{
  g_return_val_if_fail (svg != NULL, 0);
  return svg->links.n_bytes;
}

GVariant *
dk_svg_to_bundle (const DkSvg *svg, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (svg != NULL, NULL);
  return dk_bundle_gather (&svg->links, dk_svg_clean_file, cancellable, error);
}

const char *const *
dk_svg_get_warnings (const DkSvg *svg)
{
  g_return_val_if_fail (svg != NULL, NULL);

  return (const char *const *) svg->warnings->pdata;
}

const char *const *
dk_svg_get_outside_links (const DkSvg *svg)
{
  g_return_val_if_fail (svg != NULL, NULL);

  return (const char *const *) svg->links.outside->pdata;
}

const DkSvgLayer *
dk_svg_get_layer (const DkSvg *svg, int index)
{
  g_return_val_if_fail (svg != NULL, NULL);

  return index >= 0 && index < svg->page.n_layers ? &svg->page.layers[index].layer : NULL;
}

static DkScene *
draw (const DkSvg *svg,
      const DkSvgNode *node,
      DkPoint size,
      GCancellable *cancellable,
      GError **error)
{
  if (!(size.x > 0 && size.y > 0 && dk_max (size.x, size.y) <= DK_MAX_CANVAS))
    {
      dk_fail (error, DK_ERROR_LIMIT,
               _ ("The width and height of an SVG must be above 0 and at most %d."), DK_MAX_CANVAS);
      return NULL;
    }
  return dk_svg_draw (node,
                      dk_matrix_scaling (size.x / svg->page.size.x, size.y / svg->page.size.y),
                      (DkBox) { 0, 0, size.x, size.y }, svg->threads, cancellable, error);
}

DkScene *
dk_svg_to_scene (DkSvg *svg, DkPoint size, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (svg != NULL, NULL);

  return draw (svg, svg->page.node, size, cancellable, error);
}

DkScene *
dk_svg_layer_to_scene (DkSvg *svg,
                       int index,
                       DkPoint size,
                       GCancellable *cancellable,
                       GError **error)
{
  g_return_val_if_fail (dk_svg_get_layer (svg, index) != NULL, NULL);

  return draw (svg, svg->page.layers[index].node, size, cancellable, error);
}
