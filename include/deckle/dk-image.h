/* Rectangles of pixels in memory. */
#pragma once

#include <deckle/dk-paint.h>
#include <deckle/dk-sampling.h>

G_BEGIN_DECLS

/* A rectangle of the canvas, as DK_FORMAT_LINEAR_FLOAT with no gaps between rows. */
typedef struct
{
  DkRect area;
  float *pixels;
} DkImage;

/* Allocates transparent pixels, which dk_image_clear() frees. */
DK_API gboolean dk_image_init (DkImage *image, DkRect area, GError **error);
DK_API void dk_image_clear (DkImage *image);

/* @bytes are DK_FORMAT_SRGB_8 with no gaps between rows.  Both round as the renderer does. */
DK_API void dk_image_to_bytes (const DkImage *image, guint8 *bytes);
DK_API void dk_image_from_bytes (const DkImage *image, const guint8 *bytes);

/* Puts @front over @image where their areas meet, at an @opacity from 0 to 1.  Colours mix in
 * the light of @settings, or in linear light if that is NULL. */
DK_API void dk_image_composite (const DkImage *image,
                                const DkImage *front,
                                double opacity,
                                const DkRenderSettings *settings);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkImage, dk_image_clear)

G_END_DECLS
