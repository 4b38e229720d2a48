/* The picture that lies beneath a job's layer. */
#pragma once

#include "context/dk-image-context.h"

/* Merges the visible layers below the selected one into the context's `underlay`, once. */
void dk_underlay_fetch (DkImageContext *context);

/* Reads @area of the canvas from that, at @scale or at as much of it as is worth the memory.
 * @source gives the thumbnail, which the context keeps.  The caller clears the image. */
bool dk_underlay_read (DkUnderlay *underlay,
                       DkImageContext *context,
                       const DkSource *source,
                       DkRect area,
                       double scale,
                       GError **error);
