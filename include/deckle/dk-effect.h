/* A change to an existing picture, such as a torn edge. */
#pragma once

#include <deckle/dk-matrix.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/* A rectangle of the canvas, as DK_FORMAT_LINEAR_FLOAT with no gaps between rows. */
typedef struct
{
  DkRect area;
  float *pixels;
} DkImage;

/* Immutable, so threads share it freely. */
typedef struct DkEffect DkEffect;

DK_API void dk_effect_free (DkEffect *effect);

/* The picture's bounds, enlarged to hold any line and shadow. */
DK_API DkRect dk_effect_get_extent (const DkEffect *effect);

/* Overwrites @result, which must not overlap @source in memory.  The picture
 * is transparent beyond @source.  A pixel's bits do not depend on @result's area.
 */
DK_API gboolean dk_effect_render (const DkEffect *effect,
                                  const DkImage *source,
                                  const DkImage *result,
                                  GCancellable *cancellable,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkEffect, dk_effect_free)

G_END_DECLS
