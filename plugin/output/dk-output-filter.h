/* The result as a filter: a new one, or in place of the one being edited. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job.h"

GimpLayer *dk_output_attach_filter (DkDelivery *delivery, GError **error);
