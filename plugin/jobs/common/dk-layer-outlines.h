/* The exact outlines of a layer: those of a text, or the paths of a drawing of Deckle's. */
#pragma once

#include "image/dk-image-context.h"

/* An array of DkPath in the job's coordinates, for the context's source; NULL if that has none. */
GPtrArray *dk_layer_outlines_get (DkImageContext *context);

/* The same for a text alone. */
GPtrArray *dk_layer_outlines_get_text (DkImageContext *context);
