/* Rectangles of pixels in memory. */
#pragma once

#include <deckle/dk-paint.h>
#include <deckle/dk-sampling.h>

G_BEGIN_DECLS

/** A rectangle of the canvas, as DK_FORMAT_LINEAR_FLOAT with no gaps between rows. */
typedef struct
{
  DkRect area;
  float *pixels;
} DkImage;

/** A rectangle of the canvas in any format, in memory that the caller owns. */
typedef struct
{
  DkRect area;
  DkFormat format;
  void *data;
  gsize stride; /* bytes from one row to the next */
} DkPixels;

/** Describes the memory of @image. */
DK_API DkPixels dk_image_as_pixels (const DkImage *image);

/** Allocates transparent pixels, which dk_image_clear() frees. */
DK_API gboolean dk_image_init (DkImage *image, DkRect area, GError **error);

/** Frees the pixels of @image, which may have none. */
DK_API void dk_image_clear (DkImage *image);

/** Overwrites @image with @pixels of any @format, whose rows are @stride bytes apart. */
DK_API void dk_image_set_pixels (const DkImage *image,
                                 DkFormat format,
                                 const void *pixels,
                                 gsize stride);

/** Copies @image into such @pixels.  Bytes are rounded as the renderer rounds them. */
DK_API void dk_image_get_pixels (const DkImage *image, DkFormat format, void *pixels, gsize stride);

/** Allocates @image at the origin, and gives it the picture in the file at @path: a PNG, a JPEG, or
 * whatever else GdkPixbuf reads.  The picture is turned upright, and taken to be sRGB. */
DK_API gboolean dk_image_load (DkImage *image, const char *path, GError **error);

/** Writes @image to @path as a PNG file of 8 bits with alpha. */
DK_API gboolean dk_image_save_png (const DkImage *image, const char *path, GError **error);

/** Puts @front over @image where their areas meet, at an @opacity from 0 to 1.  Colours mix in
 * the light of @settings, or in linear light if that is NULL. */
DK_API void dk_image_composite (const DkImage *image,
                                const DkImage *front,
                                double opacity,
                                const DkRenderSettings *settings);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkImage, dk_image_clear)

G_END_DECLS
