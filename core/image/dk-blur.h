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

/* Gives each channel its greatest value within the radii, or with @erode its least. */
bool dk_image_dilate (const DkImage *image,
                      int radius_x,
                      int radius_y,
                      bool erode,
                      int threads,
                      GCancellable *cancellable,
                      GError **error);
