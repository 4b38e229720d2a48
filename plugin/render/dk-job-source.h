/* The pixels that a job works on.  That is the layer as it is seen, with two exceptions: a filter
 * reads what lies below it, and a layer that is changed in place keeps its live filters on top. */
#pragma once

#include "render/dk-render-cache.h"

/* The snapshot or the cache owns these pixels. */
typedef struct
{
  const DkSource *source; /* what the effect reads */
  const DkSource *whole;  /* the same, before a selected part was taken from it */
  DkRect bounds;          /* of the part of the source that the job works on */
  bool lifted_selection;  /* the source is the selected part, which has left a hole in the whole */
  bool used_mask;         /* the source is the pixels as their mask shows them */
} DkJobSource;

/* Whether the layer's mask goes through the job beside its pixels, and is not applied to them. */
bool dk_job_call_moves_mask (const DkJobCall *call, const DkSnapshot *snapshot);

/* Where the part of the source lies that the job works on. */
DkRect dk_job_call_get_source_bounds (const DkJobCall *call, const DkSnapshot *snapshot);

bool dk_job_call_find_source (const DkJobCall *call,
                              const DkSnapshot *snapshot,
                              DkRenderCache *cache,
                              DkJobSource *found,
                              GError **error);

/* Fails if the selection misses a layer at @bounds. */
bool dk_snapshot_check_selection_meets (const DkSnapshot *snapshot, DkRect bounds, GError **error);
