/* What all outputs check of the image. */
#pragma once

#include "image/dk-image-context.h"

/* Fails if the selected layer cannot take the call's output. */
bool dk_output_check (const DkJobCall *call, const DkImageContext *context, GError **error);

/* Fails if a layer that @config names is the edited result, or is made from it. */
bool dk_output_check_layers (const DkJobCall *call,
                             GObject *config,
                             const DkImageContext *context,
                             GError **error);

/* Fails if GIMP could not hold @count layers of these @bounds. */
bool dk_output_check_size (DkRect bounds, int count, GError **error);

/* Fails if the selected layer cannot be given these @bounds. */
bool dk_output_check_bounds (const DkImageContext *context, DkRect bounds, GError **error);
