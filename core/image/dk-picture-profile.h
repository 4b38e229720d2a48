/* A picture's own colour profile. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdbool.h>

/* Converts @pixels, which have alpha, from the ICC @profile to sRGB.  Returns false, and leaves
 * them, if that is damaged or is for inks. */
bool dk_picture_convert_to_srgb (GdkPixbuf *pixels, const void *profile, gsize size);
