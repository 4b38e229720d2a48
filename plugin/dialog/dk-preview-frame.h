/* One picture for the preview: the image as it will be after OK. */
#pragma once

#include <cairo.h>

#include "dialog/dk-backdrop.h"

typedef struct
{
  DkJobCall *call; /* owned */
  DkImageContext *context;
  DkBackdrop *backdrop;
  DkRenderRequest request;
  DkRect window;       /* in the request's pixels */
  float opacity;       /* of the result */
  bool shows_original; /* the job's source, in place of its result */

  const GSList *added; /* the backdrop's list as it was when the frame began */

  /* The outcome. */
  GArray *parts;            /* of DkJobRun, for a job that makes a group */
  GArray *layers;           /* of DkPreviewLayer, until they are composited */
  cairo_surface_t *surface; /* covers `area`; NULL if that is empty */
  DkRect area;
  DkRect canvas; /* as it will be */
  DkFrame frame;
  GError *error;
  char *warning;
  char **outside_links; /* that the job's file may not read; NULL if there are none */
} DkPreviewFrame;

/* Runs on any thread. */
void dk_preview_frame_render (DkPreviewFrame *frame);

/* Then this does, on the main thread, what only GIMP can. */
void dk_preview_frame_finish (DkPreviewFrame *frame);

void dk_preview_frame_free (DkPreviewFrame *frame);
