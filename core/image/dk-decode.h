/* Picture files as textures. */
#pragma once

#include <deckle/dk-paint.h>
#include <gio/gio.h>

/* From any format that GdkPixbuf reads. */
DkTexture *dk_decode_image (GBytes *bytes, GCancellable *cancellable, GError **error);
