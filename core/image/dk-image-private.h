/* Access to the pixels of an image. */
#pragma once

#include <deckle/dk-image.h>

#include "base/dk-parallel.h"
#include "base/dk-rgba.h"
#include "geometry/dk-vector.h"

static inline gsize
dk_image_count_pixels (const DkImage *image)
{
  return (gsize) image->area.width * (gsize) image->area.height;
}

/* Starting threads costs more than one pass over a small image.  @threads is as in the render
 * settings. */
static inline int
dk_image_count_workers (const DkImage *image, int threads)
{
  return dk_image_count_pixels (image) < 40000 ? 1 : dk_parallel_count_workers (threads);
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

/* Bilinear, and with the outermost pixels repeated. */
static inline DkRgba
dk_image_interpolate (const DkImage *image, DkPoint point)
{
  DkRect area = image->area;
  double x = dk_clamp (point.x - 0.5 - area.x, 0, area.width - 1);
  double y = dk_clamp (point.y - 0.5 - area.y, 0, area.height - 1);
  const DkRgba *upper = dk_image_at (image, area.x + (int) x, area.y + (int) y);
  const DkRgba *lower = upper + ((int) y + 1 < area.height ? area.width : 0);
  int next = (int) x + 1 < area.width;
  float across = (float) (x - (int) x);

  return dk_rgba_mix (dk_rgba_mix (upper[0], upper[next], across),
                      dk_rgba_mix (lower[0], lower[next], across), (float) (y - (int) y));
}

/* Copies the part of @area that both hold. */
void dk_image_copy (const DkImage *from, const DkImage *to, DkRect area);

/* As dk_image_init(), but the pixels are undefined. */
bool dk_image_allocate (DkImage *image, DkRect area, GError **error);

static inline gsize
dk_format_get_pixel_size (DkFormat format)
{
  return format == DK_FORMAT_SRGB_8 ? 4 : sizeof (DkRgba);
}

/* The part of @pixels within @area, in the same memory. */
DkPixels dk_pixels_crop (const DkPixels *pixels, DkRect area);

void dk_pixels_erase (const DkPixels *pixels);

/* These two convert the part that the pixels and the image both hold. */
void dk_pixels_read (const DkPixels *pixels, const DkImage *image);
void dk_pixels_write (const DkPixels *pixels, const DkImage *image);
