/* A layer's mask, moved as a job moves the layer's pixels. */
#pragma once

#include "call/dk-job-run.h"

/* @mask gets the new one for a layer at @bounds, or NULL if there is none to move. */
bool dk_mask_render (const DkJobRun *run, DkRect bounds, GeglBuffer **mask, GError **error);

/* Gives @layer a mask if it has none.  Does nothing if @mask is NULL. */
void dk_mask_write (GimpLayer *layer, GeglBuffer *mask);
