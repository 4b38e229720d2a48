/* The result in the selected layer. */
#pragma once

#include "jobs/dk-job.h"

/* Alters the layer's pixels or draws over them. */
GimpLayer *dk_output_change_layer (const DkJobCall *call, DkImageContext *context, GError **error);

/* Replaces the content of a layer that Deckle made, and its stored settings. */
GimpLayer *dk_output_update_layer (const DkJobCall *call,
                                   GObject *config,
                                   DkImageContext *context,
                                   GError **error);
