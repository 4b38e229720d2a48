/* SVG and SVGZ documents. */
#pragma once

#include <deckle/dk-scene.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/* Use each from one thread at a time. */
typedef struct DkSvg DkSvg;

DK_API DkSvg *dk_svg_load (GFile *file, GCancellable *cancellable, GError **error);
DK_API void dk_svg_free (DkSvg *svg);

/* The document's own width and height in pixels, at 96 to the inch. */
DK_API DkPoint dk_svg_get_size (const DkSvg *svg);

/* Says what will not be drawn, such as a linked image that is missing.  NULL ends the list. */
DK_API const char *const *dk_svg_get_warnings (const DkSvg *svg);

/* Stretches the document from the origin to @size.  Effects that can only be
 * raster get one texel for each unit of the scene.
 */
DK_API DkScene *dk_svg_to_scene (DkSvg *svg,
                                 DkPoint size,
                                 GCancellable *cancellable,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSvg, dk_svg_free)

G_END_DECLS
