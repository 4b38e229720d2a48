/* What one picture for the preview is made from, and what comes of it. */
#pragma once

#include <cairo.h>

#include "preview/dk-backdrop.h"
#include "render/dk-measurements.h"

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
  bool measures;

  /* The outcome. */
  GArray *parts;            /* of DkJobRun, for a job that makes a group */
  GArray *layers;           /* of DkPreviewLayer, until they are composited */
  cairo_surface_t *surface; /* covers `area`; NULL if that is empty */
  DkRect area;
  DkRect canvas; /* as it will be */
  DkPlacement placement;
  DkMeasurements measurements;
  guint8
    *part_map; /* for each pixel of `area`, the part that shows there or 0; NULL with no parts */
  int n_parts; /* that the job makes, though an edited group may have lost some */
  GError *error;
  char *warning;
  char **outside_links; /* that the job's file may not read; NULL if there are none */
} DkPreviewRender;
