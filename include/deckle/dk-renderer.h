/* Turns any rectangle of a scene into pixels. */
#pragma once

#include <deckle/dk-sampling.h>
#include <deckle/dk-scene.h>
#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct DkRenderer DkRenderer;

/**
 * dk_renderer_new:
 * @view: from the scene's coordinates to pixels
 * @canvas: all the pixels that may be asked for
 * @settings: (nullable): NULL for the defaults
 *
 * Flattens and strokes the part of @scene that @canvas shows.
 */
DK_API DkRenderer *dk_renderer_new (DkScene *scene,
                                    DkMatrix view,
                                    DkRect canvas,
                                    const DkRenderSettings *settings,
                                    GCancellable *cancellable,
                                    GError **error);
DK_API void dk_renderer_free (DkRenderer *renderer);

/**
 * dk_renderer_render:
 * @area: the pixels wanted, within the canvas
 * @pixels: (out caller-allocates): overwritten, starting with @area's corner
 * @stride: distance between rows of @pixels, in bytes
 *
 * A pixel's bits do not depend on @area, the threads or the processor.
 * Several threads may call this at once.
 */
DK_API gboolean dk_renderer_render (DkRenderer *renderer,
                                    DkRect area,
                                    DkFormat format,
                                    void *pixels,
                                    gsize stride,
                                    GCancellable *cancellable,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkRenderer, dk_renderer_free)

G_END_DECLS
