#include "sampling/dk-scheme.h"

/* A lattice in which no two samples share a row or a column.  Of the strides
 * prime to 64, 19 spreads them most evenly.
 */
void
dk_samples_init_finest (DkSamples *samples)
{
  samples->count = DK_MAX_SAMPLES;
  for (int i = 0; i < DK_MAX_SAMPLES; i++)
    {
      samples->x[i] = ((float) ((i * 19 + 9) % DK_MAX_SAMPLES) + 0.5F) / DK_MAX_SAMPLES;
      samples->y[i] = ((float) i + 0.5F) / DK_MAX_SAMPLES;
    }
}
