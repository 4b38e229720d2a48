/* A result that is a group.  The group itself has only a mark, and each of its parts a record. */
#pragma once

#include "image/dk-image-context.h"
#include "result/dk-layer-history.h"

/* The group that @layer is, or is a part of; otherwise NULL. */
GimpLayer *dk_parts_find_group (GimpLayer *layer);

/* For such a group its first part, and otherwise @layer. */
GimpLayer *dk_parts_find_first (GimpLayer *layer);

/* Makes @group the context's layer, and lists its parts there.  Returns the one that has moved
 * least, which the others' places are counted from.  @worst gets what has happened to any. */
GimpLayer *dk_parts_reopen (DkImageContext *context, GimpLayer *group, DkLayerHistory *worst);
