/* Rectangles of pixels in memory. */
#pragma once

#include <deckle/dk-effect.h>

#include "base/dk-rgba.h"

/* The pixels start transparent. */
bool dk_image_init (DkImage *image, DkRect area, GError **error);
void dk_image_clear (DkImage *image);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkImage, dk_image_clear)

static inline gsize
dk_image_count_pixels (const DkImage *image)
{
  return (gsize) image->area.width * (gsize) image->area.height;
}

static inline gsize
dk_image_get_stride (const DkImage *image)
{
  return (gsize) image->area.width * sizeof (DkRgba);
}

/* In canvas coordinates, which must lie within the image. */
static inline DkRgba *
dk_image_at (const DkImage *image, int x, int y)
{
  return (DkRgba *) image->pixels + (gssize) (y - image->area.y) * image->area.width
         + (x - image->area.x);
}

/* Copies the part of @area that both hold. */
void dk_image_copy (const DkImage *from, const DkImage *to, DkRect area);

/* To and from DK_FORMAT_SRGB_8, with rows packed. */
void dk_image_to_bytes (const DkImage *image, guint8 *bytes);
void dk_image_from_bytes (const DkImage *image, const guint8 *bytes);
