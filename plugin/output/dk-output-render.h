/* A job's pixels at full size, block by block, for a layer at some bounds. */
#pragma once

#include "render/dk-job-run.h"

/* A new layer's bounds: the result's extent or, if the call fits the layer, what is drawn. */
bool dk_output_find_bounds (const DkJobRun *run, DkRect *bounds, GError **error);

/* The part of the progress bar that one picture fills. */
typedef struct
{
  double start;
  double end;
} DkProgress;

#define DK_ALL_PROGRESS ((DkProgress) { 0, 1 })

/* Fills @buffer, which must be clear, and shows the progress.  @areas gets a GeglRectangle for each
 * part in which the layer changes, or in which a new one is not clear. */
bool dk_output_render (const DkJobRun *run,
                       DkRenderMode mode,
                       DkRect bounds,
                       GeglBuffer *buffer,
                       GArray *areas,
                       DkProgress progress,
                       GError **error);

/* As dk_output_render(), for the selected layer, if the job has used its mask.  @mask gets one that
 * is white wherever the job changes what shows.  Elsewhere the hidden pixels stay. */
bool dk_output_render_through_mask (const DkJobRun *run,
                                    DkRect bounds,
                                    GeglBuffer *buffer,
                                    GArray *areas,
                                    GeglBuffer **mask,
                                    GError **error);

/* @mask gets the source's mask, moved as the pixels are, or NULL if there is none to move. */
bool dk_output_render_mask (const DkJobRun *run, DkRect bounds, GeglBuffer **mask, GError **error);
