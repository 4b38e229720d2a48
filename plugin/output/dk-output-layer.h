/* The result in the selected layer. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job.h"

/* Alters the layer's pixels or draws over them. */
GimpLayer *dk_output_change_layer (DkDelivery *delivery, GError **error);

/* Replaces the content of a layer that Deckle made, and its stored settings. */
GimpLayer *dk_output_update_layer (DkDelivery *delivery, GError **error);
