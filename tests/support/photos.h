/* Made-up photographs, whose light, softness and grain are known. */
#pragma once

#include "support/effects.h"

typedef struct
{
  DkRgba light;
  double softness; /* the deviation of the blur, in pixels */
  double grain;    /* the deviation of white noise, in the square root of the light */
} Camera;

typedef struct
{
  DkUnderlay underlay;
  DkImage detail;
} Photo;

/* Light and dark grey stripes, 80 px wide, over @area. */
void photo_init (Photo *photo, DkRect area, Camera camera);
void photo_clear (Photo *photo);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Photo, photo_clear)

/* Warm, soft and noisy. */
#define POOR_CAMERA ((Camera) { { 1, 0.85F, 0.7F, 1 }, 1.5, 0.02 })
