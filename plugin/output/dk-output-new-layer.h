/* The result as a new layer, or as one for each frame. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job.h"

GimpLayer *dk_output_add_layers (DkDelivery *delivery, GError **error);
