/* What the surface's editor shares with its job. */
#pragma once

#include "jobs/dk-job.h"

typedef enum
{
  DK_TURN_AZIMUTH,
  DK_TURN_ELEVATION,
  DK_TURN_BOTH,
} DkTurn;

typedef struct
{
  DkModelSettings model;
  DkSurfaceSettings surface;
  const char *net;
  int frames;
  DkTurn turn;
  double x;
  double y;
  double width;
  double height;
} DkSurfaceJobSettings;

/* The edited net, if there is one.  @memo remembers a file. */
DkModel *dk_surface_job_get_model (const DkJobCall *call,
                                   DkMemo *memo,
                                   GCancellable *cancellable,
                                   GError **error);

DkFrame dk_surface_job_get_frame (const DkJobCall *call, const DkImageContext *context);

/* A word that tells the chosen model from others, which an edited net carries. */
char *dk_surface_job_name_model (GObject *config);
