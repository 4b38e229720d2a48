/* Copies of the image for the preview's thread, which may not talk to GIMP. */
#pragma once

#include "context/dk-image-context.h"

typedef struct
{
  DkSource below; /* the visible layers, merged */
  DkSource above;
  float opacity;  /* of the selected layer */
  GQueue pending; /* what is yet to be copied */
  GimpImage *scratch;
} DkBackdrop;

/* With @apart, the selected layer is left out of what lies below.  The
 * context's buffers are swapped for copies too. */
void dk_backdrop_init (DkBackdrop *backdrop, DkImageContext *context, bool apart);

/* Copies a little more, so that the dialog stays alive.  Returns false when all is there. */
bool dk_backdrop_load (DkBackdrop *backdrop);
void dk_backdrop_clear (DkBackdrop *backdrop);
