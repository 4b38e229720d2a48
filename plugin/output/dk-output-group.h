/* The result as a group, with a layer for each part. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job.h"

/* Makes the group or, if one is being edited, renews the layers in it. */
GimpLayer *dk_output_make_group (DkDelivery *delivery, GError **error);
