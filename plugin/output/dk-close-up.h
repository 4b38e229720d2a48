/* Closes up the rest of the image round a band that a job has taken out of one layer. */
#pragma once

#include "call/dk-job-run.h"
#include "output/dk-band.h"

DkBandLayer dk_band_layer_describe (const DkImageContext *context, GimpLayer *layer);

/* Call this within the undo step, before any new layer goes in. */
void dk_close_up_image (const DkJobRun *run);
