/* Surface's options, and the effect that they give. */
#pragma once

#include "render/dk-render-cache.h"

extern const DkJobEngine dk_surface_engine;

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
  DkModel *net; /* replaces the model; may be NULL */
  int frames;
  DkTurn turn;
} DkSurfaceJobSettings;

/* The model that was last loaded from a file.  Starts zeroed. */
typedef struct
{
  DkFileKey file;
  DkModel *model;
} DkModelCache;

void dk_model_cache_clear (void *cache);

/* A new reference to the edited net, if there is one, or else to the chosen model. */
DkModel *dk_surface_engine_get_model (const DkJobCall *call,
                                      DkModelCache *cache,
                                      GCancellable *cancellable,
                                      GError **error);

DkPlacement dk_surface_engine_get_placement (const DkJobCall *call, const DkSnapshot *snapshot);

/* A word that tells the chosen model from others, which an edited net carries. */
char *dk_surface_engine_name_model (GObject *config);
