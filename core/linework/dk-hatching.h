/* Shade made of lines, on a model and on the ground under it. */
#pragma once

#include <deckle/dk-shading.h>

#include "linework/dk-sight.h"

typedef struct
{
  DkHatchStyle style;
  DkVector light;   /* the way to the lamp, in view space */
  double roughness; /* percent: how unevenly the lines end */
  bool has_patches;
} DkHatcher;

/* In square pixels: what the lines must cover, with the hidden parts, and once for each set. */
double dk_hatcher_estimate_area (const DkHatcher *hatcher, const DkSight *sight);

/* Both append lines whose shares are their widths in pixels. */
bool dk_hatcher_shade_model (const DkHatcher *hatcher,
                             const DkSight *sight,
                             DkLines *lines,
                             GError **error);
bool dk_hatcher_shade_ground (const DkHatcher *hatcher,
                              const DkSight *sight,
                              DkLines *lines,
                              GError **error);
