/* Surface's options, and the effect that they give. */
#pragma once

#include "jobs/common/dk-model-source.h"
#include "jobs/common/dk-turntable.h"

extern const DkJobEngine dk_surface_engine;

typedef struct
{
  DkModelSource source;
  DkSurfaceSettings surface;
  DkTurntable turntable;
} DkSurfaceJobSettings;

/* A word that tells the chosen model from others, which an edited net carries. */
char *dk_surface_engine_name_model (GObject *config);
