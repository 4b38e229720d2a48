/* The result in the selected layer. */
#pragma once

#include "jobs/dk-job.h"

GimpLayer *dk_output_change_layer (const DkJobCall *call, DkImageContext *context, GError **error);
