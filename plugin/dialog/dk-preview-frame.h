/* One picture for the preview: the job's result among the image's layers. */
#pragma once

#include <cairo.h>

#include "dialog/dk-backdrop.h"
#include "jobs/dk-job.h"

typedef struct
{
  DkJobCall *call; /* owned */
  DkImageContext *context;
  const DkBackdrop *backdrop;
  DkRenderRequest request;
  DkRect window; /* in the request's pixels */
  float opacity; /* of the result */

  /* The outcome. */
  cairo_surface_t *surface; /* covers `area`; NULL if that is empty */
  DkRect area;
  DkRect canvas; /* as it will be */
  GError *error;
  char *warning;
} DkPreviewFrame;

/* Runs on any thread. */
void dk_preview_frame_render (DkPreviewFrame *frame);
void dk_preview_frame_free (DkPreviewFrame *frame);
