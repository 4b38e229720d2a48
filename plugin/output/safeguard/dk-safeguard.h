/* Sees to it that a job changes nothing away from where it acts.  A layer whose live filters would
 * not follow the job's moves is turned into plain pixels, as they are seen. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job.h"

/* Starts zeroed. */
typedef struct
{
  GPtrArray *later; /* the layers that are merged after the job, since the job needs them */
  DkPoint origin;   /* of the new canvas, in the old one's coordinates */
} DkSafeguard;

/* Asks first, if the context can, so false with no error means that the user said no.  If this
 * opens the delivery's transaction, layers have changed, and the call must be read again. */
bool dk_safeguard_begin (DkSafeguard *safeguard, DkDelivery *delivery, GError **error);

/* @result is the job's layer, or NULL if the job failed.  Returns the layer that now holds that. */
GimpLayer *dk_safeguard_end (DkSafeguard *safeguard, DkDelivery *delivery, GimpLayer *result);
