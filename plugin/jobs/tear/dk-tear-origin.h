/* Ripples are tied to the canvas, whose corner moves when a tear enlarges it.  So that the other
 * piece still fits, the image remembers where its corner lies among them. */
#pragma once

#include "image/dk-image-context.h"

void dk_tear_origin_store (const DkDelivery *delivery);

/* Shifts @context to that origin.  With a @config, only if that keeps the other piece. */
void dk_tear_origin_restore (DkImageContext *context, GObject *config);
