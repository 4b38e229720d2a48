/* A text layer that is scaled or painted on passes for an ordinary one, but GIMP still saves its
 * words, and lets no plug-in clear them. */
#pragma once

#include <libgimp/gimp.h>
#include <stdbool.h>

bool dk_layer_has_dormant_text (GimpLayer *layer);

/* A text layer that has those words in their first size times @factor, in a new image that the
 * caller deletes; NULL if @layer has none. */
GimpLayer *dk_dormant_text_wake (GimpLayer *layer, double factor);
