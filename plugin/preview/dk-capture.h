/* Copies the image into a backdrop, a little at a time. */
#pragma once

#include "image/dk-image-context.h"
#include "image/dk-scratch.h"
#include "preview/dk-backdrop.h"

/* Starts zeroed. */
typedef struct
{
  DkBackdrop backdrop;
  GQueue pending; /* what is yet to be copied */
  DkScratch scratch;
} DkCapture;

/* The snapshot's buffers are swapped for copies too. */
void dk_capture_init (DkCapture *capture, const DkJob *job, DkImageContext *context);

/* Copies a little more, so that the dialog stays alive.  Returns false when all is there. */
bool dk_capture_load (DkCapture *capture);

void dk_capture_clear (DkCapture *capture);

/* How @layer meets what lies below it. */
DkBlending dk_layer_get_blending (GimpLayer *layer);
