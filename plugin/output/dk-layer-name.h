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

/* The name that the result in @holder would now be given after its source; NULL if it has none. */
char *dk_layer_name_for_own_source (GimpLayer *holder);
