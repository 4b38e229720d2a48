/* PNG, JPEG and whatever else GdkPixbuf reads. */
#pragma once

#include <deckle/dk-image.h>
#include <stdbool.h>

bool dk_bytes_look_like_xml (GBytes *bytes);

/* Returns NULL without an error if @bytes are no picture that can be read. */
DkTexture *dk_decode_image (GBytes *bytes, GError **error);
