/* Where the parts of a layer go when a band is taken out of the image.  An edited cut first gives
 * back the band that it had taken.  All is in the job's coordinates. */
#pragma once

#include "jobs/dk-job.h"

typedef struct
{
  DkRect bounds;  /* empty if the layer must stay as it is */
  bool is_whole;  /* a text or a drawing, which can only move */
  DkPoint anchor; /* the point that such a layer stays with */
  bool has_alpha;
} DkBandLayer;

/* A part of a layer that moves as one. */
typedef struct
{
  DkRect area;
  DkPoint shift;
} DkBandRun;

enum
{
  DK_MAX_BAND_RUNS = 4,
};

/* Returns how many there are. */
int dk_band_list_runs (const DkBandLayer *layer,
                       const DkImageContext *context,
                       const DkJobResult *result,
                       DkBandRun runs[DK_MAX_BAND_RUNS]);

/* How far a point of a path, a guide or a text moves. */
DkPoint dk_band_get_shift (DkPoint point, const DkImageContext *context, const DkJobResult *result);

/* Allocates @image, and gives it @area of what the @runs make of @source, at @scale.  Between two
 * runs, what is the same on both sides carries on, and so does all of a layer that has no alpha. */
bool dk_band_read_closed (const DkSource *source,
                          const DkBandRun *runs,
                          int count,
                          bool has_alpha,
                          DkRect area,
                          double scale,
                          DkImage *image,
                          GError **error);
