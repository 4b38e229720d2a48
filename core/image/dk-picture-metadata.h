/* What cameras and editors write into a picture file beside its pixels. */
#pragma once

#include <glib.h>

/* A PNG or JPEG file without its comments, Exif and XMP, but with its profile and orientation.
 * NULL for @bytes of any other kind. */
GBytes *dk_picture_strip_metadata (GBytes *bytes);

/* How many pixels the header of a PNG or JPEG file states; 0 for @bytes of any other kind. */
guint64 dk_picture_count_stated_pixels (GBytes *bytes);
