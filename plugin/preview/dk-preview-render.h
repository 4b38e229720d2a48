/* One picture for the preview: the image as it will be after OK. */
#pragma once

#include <cairo.h>

#include "preview/dk-backdrop.h"

typedef struct
{
  DkJobCall *call; /* owned */
  const DkSnapshot *snapshot;
  DkRenderCache *cache;
  DkBackdrop backdrop; /* as it was when the render began */
  DkRenderRequest request;
  DkRect window;       /* in the request's pixels */
  float opacity;       /* of the result */
  bool shows_original; /* the job's source, in place of its result */

  /* The outcome. */
  GArray *parts;            /* of DkJobRun, for a job that makes a group */
  GArray *layers;           /* of DkPreviewLayer, until they are composited */
  cairo_surface_t *surface; /* covers `area`; NULL if that is empty */
  DkRect area;
  DkRect canvas; /* as it will be */
  DkPlacement placement;
  GError *error;
  char *warning;
  char **outside_links; /* that the job's file may not read; NULL if there are none */
} DkPreviewRender;

/* Runs on any thread.  If only GIMP can composite the layers, they are left in `layers`. */
void dk_preview_render_run (DkPreviewRender *render);

/* Makes the surface from the composited @picture, and frees the layers. */
void dk_preview_render_set_picture (DkPreviewRender *render, const DkImage *picture);
void dk_preview_render_free (DkPreviewRender *render);
