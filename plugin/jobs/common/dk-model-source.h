/* Where a job that pictures a model gets it from.  The functions that take a run or a call suit the
 * hooks of its engine, whose cache must be a DkModelCache. */
#pragma once

#include "render/dk-render-cache.h"

/* Such a job's settings start with this. */
typedef struct
{
  DkModelSettings model;
  DkModel *net; /* replaces the model; may be NULL */
} DkModelSource;

/* The model that was last loaded from a file.  Starts zeroed. */
typedef struct
{
  DkFileKey file;
  DkModel *model;
} DkModelCache;

void dk_model_cache_clear (void *cache);

/* A new reference to the edited net, if there is one, or else to the chosen model. */
DkModel *dk_model_cache_get (DkModelCache *cache,
                             const DkJobCall *call,
                             GCancellable *cancellable,
                             GError **error);

/* The same, through the run's own cache. */
DkModel *dk_model_source_load (const DkJobRun *run, GError **error);

/* Loads the model, and gives the run's result its placement, and what is known of the file. */
DkModel *dk_model_source_begin (DkJobRun *run, GError **error);

DkPlacement dk_model_source_get_placement (const DkJobCall *call, const DkSnapshot *snapshot);
char *dk_model_source_name (const DkJobCall *call);
const char *const *dk_model_source_list_outside_links (const DkJobRun *run);
GVariant *dk_model_source_make_bundle (const DkJobRun *run, GError **error);
