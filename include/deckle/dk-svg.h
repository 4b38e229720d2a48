/* SVG and SVGZ documents. */
#pragma once

#include <deckle/dk-bundle.h>
#include <deckle/dk-scene.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/** A document, which one thread at a time may use. */
typedef struct DkSvg DkSvg;

/** A group directly inside the document, such as an Inkscape layer, or what lies between two. */
typedef struct
{
  const char *name; /* NULL if it has none */
  gboolean visible;
  DkBlend blend; /* with the layers behind it */
} DkSvgLayer;

/** One of a document's colours, and what is drawn in its place.  Each is sRGB, as 0xRRGGBB. */
typedef struct
{
  guint32 from;
  guint32 to;
} DkColorSwap;

/** Reads an SVG or SVGZ file.  Links reach only into the file's own folder and below.  Others are
 * left out, with a warning. */
DK_API DkSvg *dk_svg_load (GFile *file, GCancellable *cancellable, GError **error);

/** As dk_svg_load(), but links may also reach into @link_folder, which may be NULL. */
DK_API DkSvg *dk_svg_load_with_links (GFile *file,
                                      GFile *link_folder,
                                      GCancellable *cancellable,
                                      GError **error);
/** As dk_svg_load_with_links(), from a file or a bundle, and with @n_swaps of its colours replaced.
 */
DK_API DkSvg *dk_svg_open (const DkFileSource *source,
                           const DkColorSwap *swaps,
                           int n_swaps,
                           GCancellable *cancellable,
                           GError **error);

/** Reads a document that is in memory.  Its links start from @file, and reach as far as those of
 * that file would.  With no @file, only data URIs are read. */
DK_API DkSvg *dk_svg_new_from_bytes (GBytes *bytes,
                                     GFile *file,
                                     GFile *link_folder,
                                     GCancellable *cancellable,
                                     GError **error);

/** How many threads may run the document's filters as a scene is made.  0 gives one on each
 * processor. */
DK_API void dk_svg_set_threads (DkSvg *svg, int threads);

/** Frees @svg, which may be NULL.  Scenes made from it stay valid. */
DK_API void dk_svg_free (DkSvg *svg);

/** The document's own width and height in pixels, at 96 to the inch. */
DK_API DkPoint dk_svg_get_size (const DkSvg *svg);

/** The same at another resolution, which changes a size that is given in inches, millimetres or
 * points. */
DK_API DkPoint dk_svg_get_size_at (const DkSvg *svg, double pixels_per_inch);

/** The first 256 of the colours that the document paints with, as 0xRRGGBB and before any swap. */
DK_API const guint32 *dk_svg_get_colors (const DkSvg *svg, int *count);

/** How many bytes were read for @svg, from its file and the linked ones. */
DK_API gint64 dk_svg_get_file_size (const DkSvg *svg);

/** Reads the files of a loaded @svg again, as a bundle, which the caller unrefs. */
DK_API GVariant *dk_svg_to_bundle (const DkSvg *svg, GCancellable *cancellable, GError **error);

/** Says what will not be drawn, such as a linked image that is missing.  NULL ends the list. */
DK_API const char *const *dk_svg_get_warnings (const DkSvg *svg);

/** The paths of the linked files that were left out for where they lie.  NULL ends the list. */
DK_API const char *const *dk_svg_get_outside_links (const DkSvg *svg);

/** Stretches the document from the origin to @size.  Effects that can only be
 * raster get one texel for each unit of the scene.
 */
DK_API DkScene *dk_svg_to_scene (DkSvg *svg,
                                 DkPoint size,
                                 GCancellable *cancellable,
                                 GError **error);

/** The layer at @index, counted from 0 at the back.  NULL past the last. */
DK_API const DkSvgLayer *dk_svg_get_layer (const DkSvg *svg, int index);

/** As dk_svg_to_scene(), with one layer alone, even a hidden one. */
DK_API DkScene *dk_svg_layer_to_scene (DkSvg *svg,
                                       int index,
                                       DkPoint size,
                                       GCancellable *cancellable,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSvg, dk_svg_free)

G_END_DECLS
