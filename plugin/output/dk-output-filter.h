/* The result as a filter on the selected layer. */
#pragma once

#include "jobs/dk-job.h"

GimpLayer *dk_output_attach_filter (const DkJobCall *call,
                                    GObject *config,
                                    DkImageContext *context,
                                    GError **error);
