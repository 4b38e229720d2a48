/* Turns a layer into plain pixels, as they are seen. */
#pragma once

#include <deckle/deckle.h>
#include <libgimp/gimp.h>
#include <stdbool.h>

/* Merges the visible filters into @layer.  A group or a layer with dormant text gives way to a new
 * layer, which is returned in its place.  The filters' selections were last right before the
 * canvas's origin moved to @origin.  Call this within a transaction. */
GimpLayer *dk_layer_make_plain (GimpLayer *layer, DkPoint origin, const Babl *space);

/* Puts @heir above @former, and makes it like that in all but its pixels and filters.  The second
 * function then removes @former, and passes its name on. */
void dk_layer_add_heir (GimpLayer *former, GimpLayer *heir);
void dk_layer_give_way (GimpLayer *layer, GimpLayer *heir);
