/* What becomes of each layer when a cut closes up the image.
 *
 * What is cut out is gone, so the band also leaves the hidden sources of every result that loses
 * it.  A tear or an outline lies on its source, and stays editable.  Where the band cannot be found
 * in a source, as under a warp, the result is made final.
 */
#pragma once

#include "result/dk-follower.h"
#include "result/dk-rearranger.h"

/* All is in the image's coordinates. */
typedef struct
{
  DkRearrangement base;
  DkClosing closing;
  GArray *followers;  /* of DkFollower */
  bool closes_source; /* the cut's own source loses the band */
} DkBandPlan;

/* NULL if @run closes nothing up. */
DkRearrangement *dk_band_plan_new (const DkJobRun *run, const DkImageContext *context);
void dk_band_plan_free (DkRearrangement *plan);

/* How a layer that is no hidden source takes part, in the job's coordinates. */
DkBandLayer dk_band_layer_describe (const DkImageContext *context, GimpLayer *layer);
