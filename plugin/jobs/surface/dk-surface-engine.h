/* Surface's options, and the effect that they give. */
#pragma once

#include "jobs/common/dk-model-source.h"

extern const DkJobEngine dk_surface_engine;

typedef enum
{
  DK_TURN_AZIMUTH,
  DK_TURN_ELEVATION,
  DK_TURN_BOTH,
} DkTurn;

typedef struct
{
  DkModelSource source;
  DkSurfaceSettings surface;
  int frames;
  DkTurn turn;
} DkSurfaceJobSettings;

/* A word that tells the chosen model from others, which an edited net carries. */
char *dk_surface_engine_name_model (GObject *config);
