/* The result's edge as a path, the selection or a layer mask.  The pixels stay as they are. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job.h"

GimpLayer *dk_output_hand_on_edge (DkDelivery *delivery, GError **error);
