/* Where a pixel is sampled. */
#pragma once

#include <deckle/dk-sampling.h>

enum
{
  DK_MAX_SAMPLES = 64,
}; /* the bits in a mask */

/* Positions from a pixel's top-left corner, in [0, 1). */
typedef struct
{
  float x[DK_MAX_SAMPLES];
  float y[DK_MAX_SAMPLES];
  int count;
} DkSamples;

/* What stands in for exact coverage where depth decides, or past the work budget. */
void dk_samples_init_finest (DkSamples *samples);

static inline guint64
dk_samples_get_mask (const DkSamples *samples)
{
  return G_MAXUINT64 >> (DK_MAX_SAMPLES - samples->count);
}
