/* The result as a filter: a new one, or in place of the one being edited. */
#pragma once

#include "jobs/dk-job.h"

GimpLayer *dk_output_attach_filter (const DkJobCall *call,
                                    GObject *config,
                                    DkImageContext *context,
                                    GError **error);
