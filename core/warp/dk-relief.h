/* The light and the folds of what lies beneath a label, read from a picture of it. */
#pragma once

#include "image/dk-image-private.h"
#include "warp/dk-envelope.h"

/* Starts zeroed. */
typedef struct
{
  DkImage light;      /* a gain in channel 0, and an added highlight in 1 */
  double light_scale; /* its pixels for each canvas pixel */
  DkImage folds;      /* a height from -1 to 1 in channel 0 */
  double fold_scale;
} DkRelief;

/* For a picture at @bounds that @envelope takes to @extent.  Each image stays empty unless the
 * envelope's settings need it. */
bool dk_relief_init (DkRelief *relief,
                     const DkUnderlay *underlay,
                     const DkEnvelope *envelope,
                     DkRect bounds,
                     DkRect extent,
                     int threads,
                     GError **error);
void dk_relief_clear (DkRelief *relief);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkRelief, dk_relief_clear)

/* Where the folds take @point of the canvas, for a shift of 1 px at most. */
DkPoint dk_relief_get_shift (const DkRelief *relief, DkPoint point);

/* Lights @image, of which @scale pixels make one of the canvas. */
void dk_relief_light (const DkRelief *relief, const DkImage *image, double scale);
