/* A layer as the user sees it.  GIMP's own buffer has neither its filters nor its mask. */
#pragma once

#include "image/dk-image-context.h"

bool dk_layer_has_visible_filter (GimpLayer *layer);

/* A copy of @layer after its filters and its members', but without its mask, in the image's
 * coordinates.  It has no buffer if there are no such filters. */
DkSource dk_layer_read_filtered (GimpLayer *layer, const Babl *space);

/* Sets the context's `filtered`, once. */
void dk_seen_layer_load (DkImageContext *context);

/* Sets the context's `pixels` to the source with its filters and, if @applies_mask, its mask. */
void dk_seen_layer_replace_pixels (DkImageContext *context, bool applies_mask);

/* Fails if no one layer could show what the source layer does. */
bool dk_seen_layer_check (const DkImageContext *context, GError **error);

/* @drawable with its filters and its mask, in the job's coordinates. */
DkSource dk_seen_layer_read (const DkImageContext *context, GimpDrawable *drawable);

/* A new reference.  @drawable may be of another image. */
DkTexture *dk_seen_layer_get_texture (DkImageContext *context,
                                      GimpDrawable *drawable,
                                      GError **error);

/* The same for a picture that is only mirrored, which needs no more than a few megapixels. */
DkTexture *dk_seen_layer_get_surroundings (DkImageContext *context,
                                           GimpDrawable *drawable,
                                           GError **error);
