/* Whether a layer's live filters follow when its pixels or the canvas move.
 *
 * GIMP cannot move the selection that limits a filter, and does not say which filters have one.  So
 * the move is tried on a duplicate, and the picture compared with the old one, moved.
 */
#pragma once

#include "image/dk-relocation.h"

/* @canvas is the new one, in the image's present coordinates. */
bool dk_filters_follow (const DkRelocation *relocation, DkRect canvas, const Babl *space);

/* As dk_filters_follow(), for a shift of the whole layer, which only a limited filter fails to
 * follow. */
bool dk_filters_follow_shift (GimpLayer *layer, const Babl *space);

/* As dk_filters_follow_shift(), for any move at all, such as a warp. */
bool dk_filters_follow_any_move (GimpLayer *layer, const Babl *space);
