/* WebP, and PNG, JPEG and whatever else GdkPixbuf reads. */
#pragma once

#include <deckle/dk-image.h>
#include <stdbool.h>

bool dk_bytes_look_like_xml (GBytes *bytes);

/* A warning's format, for the name of a picture that @lacks_profile. */
#define DK_PROFILE_WARNING                                                                         \
  _ ("The color profile of “%s” is left out, because it is damaged or is for inks.")

/* Returns NULL without an error if @bytes are no picture that can be read.  Sets @lacks_profile if
 * its colours could not be converted. */
DkTexture *dk_decode_image (GBytes *bytes, bool *lacks_profile, GError **error);
