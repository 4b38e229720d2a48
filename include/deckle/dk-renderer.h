/* Turns any rectangle of a scene into pixels. */
#pragma once

#include <deckle/dk-sampling.h>
#include <deckle/dk-scene.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/** A scene that is laid out on a canvas. */
typedef struct DkRenderer DkRenderer;

/** Flattens and strokes the part of @scene that @canvas shows.  @view takes the scene's coordinates
 * to pixels, and @canvas holds all the pixels that may be asked for.  @settings may be NULL. */
DK_API DkRenderer *dk_renderer_new (DkScene *scene,
                                    DkMatrix view,
                                    DkRect canvas,
                                    const DkRenderSettings *settings,
                                    GCancellable *cancellable,
                                    GError **error);

/** Frees @renderer, which may be NULL. */
DK_API void dk_renderer_free (DkRenderer *renderer);

/** Overwrites @pixels, whose rows are @stride bytes apart, with an @area of the canvas.  A pixel's
 * bits do not depend on @area, the threads or the processor.  Several threads may call this at
 * once. */
DK_API gboolean dk_renderer_render (DkRenderer *renderer,
                                    DkRect area,
                                    DkFormat format,
                                    void *pixels,
                                    gsize stride,
                                    GCancellable *cancellable,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkRenderer, dk_renderer_free)

G_END_DECLS
