/* Filters that work along rows and then along columns.  All outside the image counts as clear. */
#pragma once

#include <gio/gio.h>

#include "image/dk-image-private.h"

/* A Gaussian blur reaches this many deviations, past which less than 1e-4 of it lies. */
#define DK_BLUR_REACH 3.75

/* A Gaussian with this @deviation along each axis, in pixels.  Its time does not depend on that. */
bool dk_image_blur (const DkImage *image,
                    DkPoint deviation,
                    int threads,
                    GCancellable *cancellable,
                    GError **error);

/* The same by a plain sum, for a small @deviation.  Values may have any sign, and the bits of a
 * pixel that lies its reach within the image do not depend on the image's area. */
bool dk_image_soften (const DkImage *image, double deviation, GError **error);

/* Gives each channel its greatest value within the radii, or with @erode its least. */
bool dk_image_dilate (const DkImage *image,
                      int radius_x,
                      int radius_y,
                      bool erode,
                      int threads,
                      GCancellable *cancellable,
                      GError **error);
