/* What the sampling page shows: where the samples lie, the filter's shape, and
 * a magnified chart beside the exact one. */
#pragma once

#include <libgimp/gimpui.h>

#include "render/dk-job-call.h"

GtkWidget *dk_sampling_view_new (void);

/* Takes @call. */
void dk_sampling_view_show (GtkWidget *widget, DkJobCall *call);
