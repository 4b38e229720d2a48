/* The names of the layers that hold results. */
#pragma once

#include "output/dk-delivery.h"

/* For the delivery's prepared run: after its content, or after the layer that it is made from. */
char *dk_layer_name_for_result (const DkDelivery *delivery);

/* The same for the group that holds a result's pieces. */
char *dk_layer_name_for_source (const DkDelivery *delivery);

/* Lets an edited layer's name follow its new content, unless the user has renamed it.  Call
 * this while the layer still has its old record. */
void dk_layer_name_follow_edit (const DkDelivery *delivery);

/* Whether @layer's result is still named after its source.  If so, the second function renames it
 * once it has other words or another design. */
bool dk_layer_is_named_for_source (GimpLayer *layer);
void dk_layer_name_follow_source (GimpLayer *layer);

/* Renames a @text that is named for its @old words.  GIMP does so only until it is first scaled. */
void dk_layer_name_follow_words (GimpLayer *text, const char *old, const char *words);
