/* A run's pixels, rendered block by block on all processors while the main thread reads and writes.
 */
#pragma once

#include "render/dk-job-run.h"

/* The part of the progress bar that a picture takes. */
typedef struct
{
  double start;
  double end;
} DkProgress;

#define DK_ALL_PROGRESS ((DkProgress) { 0, 1 })

/* What becomes of @area of the layer. */
DkAreaKind dk_output_classify_area (const DkJobRun *run, DkRenderMode mode, DkRect area);

/* Fills @buffer, which must be clear and holds a layer at @bounds, and shows the progress.  @areas
 * gets a GeglRectangle for each part in which the layer changes, or in which a new one is not
 * clear. */
bool dk_output_render (const DkJobRun *run,
                       DkRenderMode mode,
                       DkRect bounds,
                       GeglBuffer *buffer,
                       GArray *areas,
                       DkProgress progress,
                       GError **error);
