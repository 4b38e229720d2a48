/* The solid that a job has made of an outline, kept for as long as that and its form stay. */
#pragma once

#include "render/dk-job-run.h"

/* Starts zeroed. */
typedef struct
{
  DkSolidSettings form;
  DkModel *model; /* NULL when the outline has changed */
} DkSolidCache;

/* The cache keeps the model. */
const DkModel *dk_solid_cache_get (DkSolidCache *cache,
                                   const DkPath *outline,
                                   const DkSolidSettings *form,
                                   GCancellable *cancellable,
                                   GError **error);

/* The edge of what @source shows: along @paths, which may be NULL, if they have all of it. */
DkPath *dk_solid_trace_source (const DkSource *source, const GPtrArray *paths, GError **error);

/* The typical width of the strokes of @source, in pixels; 0 if it is empty. */
double dk_source_measure_strokes (const DkSource *source);
