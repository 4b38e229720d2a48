/* The result as a new layer, or as one for each frame. */
#pragma once

#include "jobs/dk-job.h"

GimpLayer *dk_output_add_layers (const DkJobCall *call,
                                 GObject *config,
                                 DkImageContext *context,
                                 GError **error);
