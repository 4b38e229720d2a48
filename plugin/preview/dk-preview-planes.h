/* From the planes of the backdrop, and a job's result, to the layers that a preview composites. */
#pragma once

#include "preview/dk-preview-task.h"

/* The first of the selected layer's filters that is applied after the job. */
int dk_preview_find_first_filter (const DkPreviewRender *render, const DkPlane *plane);

/* Fills the layers of @render.  @run is NULL for the image as it stands. */
bool dk_preview_add_layers (const DkPreviewRender *render, const DkJobRun *run, GError **error);
