/* What a camera has done to a picture: the colour of its light, its softness and its grain. */
#pragma once

#include <deckle/dk-effect.h>

#include "image/dk-image-private.h"

/* Noise is even in the square root of linear light, once this much has been added to that. */
#define DK_GRAIN_FLOOR 0.02F

typedef struct
{
  double size;  /* pixels: the deviation of the blur that white noise has had */
  double light; /* the deviation that the channels share */
  double color; /* and that each has by itself */
} DkGrain;

/* A factor for each channel, of which the largest is 1. */
DkRgba dk_photo_measure_light (const DkUnderlay *underlay);

/* The deviation, in pixels, of the blur that its sharp edges have beyond a pixel's own. */
bool dk_photo_measure_softness (const DkUnderlay *underlay, double *softness, GError **error);

bool dk_photo_measure_grain (const DkUnderlay *underlay, DkGrain *grain, GError **error);

/* Allocates @noise over at least @area.  Each channel has a deviation of 1, and depends only on the
 * place and the @seed. */
bool dk_photo_make_noise (DkImage *noise, DkRect area, double size, int seed, GError **error);
