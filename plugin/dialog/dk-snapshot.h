/* One picture for the preview: the job's result among the image's layers. */
#pragma once

#include <cairo.h>

#include "dialog/dk-backdrop.h"
#include "jobs/dk-job.h"

typedef struct
{
  DkOrder *order; /* owned */
  DkStage *stage;
  const DkBackdrop *backdrop;
  DkShot shot;
  DkRect window; /* in the shot's pixels */
  float opacity; /* of the result */

  /* The outcome. */
  cairo_surface_t *surface; /* covers `area`; NULL if that is empty */
  DkRect area;
  DkRect canvas; /* as it will be */
  GError *error;
  char *warning;
} DkSnapshot;

/* Runs on any thread. */
void dk_snapshot_take (DkSnapshot *snapshot);
void dk_snapshot_free (DkSnapshot *snapshot);
