/* Layers that are filled before they are in the image.
 *
 * GIMP never frees a layer that a killed plug-in has not inserted, but it does free that layer's
 * shadow buffer.  So the pixels wait there, and the layer itself stays empty until it goes in.
 */
#pragma once

#include "image/dk-image-context.h"

/* An empty layer with alpha, at @bounds in the job's coordinates. */
GimpLayer *dk_new_layer_create (const DkImageContext *context, const char *name, DkRect bounds);

/* As dk_new_layer_create(), in the image's coordinates. */
GimpLayer *dk_new_layer_create_in (GimpImage *image, const char *name, DkRect bounds);

/* Inserts @layer, with the pixels that were drawn for it.  There must be no selection. */
void dk_new_layer_insert (const DkImageContext *context, GimpLayer *layer, int position_above);

void dk_new_layer_insert_at (GimpImage *image, GimpLayer *layer, GimpItem *parent, int position);

/* Hides the layer that the result was made from, if @call asks for that. */
void dk_new_layer_hide_source (const DkJobCall *call, const DkImageContext *context);

/* Where to draw @layer before it is inserted. */
GeglBuffer *dk_new_layer_get_buffer (GimpLayer *layer);

/* Gives @layer the mode that is nearest to @blend. */
void dk_new_layer_set_blend (GimpLayer *layer, DkBlend blend);

/* Gives @layer the opacity and the mode of @model, whose place it takes. */
void dk_new_layer_copy_blending (GimpLayer *layer, GimpLayer *model);
