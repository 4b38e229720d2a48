/* Where a job that pictures a model gets it from.  The functions that take a run or a call suit the
 * hooks of its engine, whose cache must start with a DkModelCache. */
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

/* Gives the run's result its placement, and what is known of the file.  Returns whether there is a
 * @model. */
bool dk_model_source_begin (DkJobRun *run, const DkModel *model);

bool dk_job_draws_model (const DkJob *job);

DkPlacement dk_model_source_get_placement (const DkJobCall *call, const DkSnapshot *snapshot);
char *dk_model_source_name (const DkJobCall *call);
const char *const *dk_model_source_list_outside_links (const DkJobRun *run);
GVariant *dk_model_source_make_bundle (const DkJobRun *run, GError **error);

#define DK_EXPORT_MESH_ROW                                                                         \
  { "export-mesh", N_ ("Export the mesh"), N_ ("An OBJ or STL file to write the triangles to"),    \
    .kind = DK_OPTION_OUTPUT_FILE, .example = "mesh.stl" }

/* The text of an STL file if the name of @file says so, and otherwise of an OBJ file. */
char *dk_model_source_export_mesh (const DkModel *model,
                                   const DkSurfaceSettings *settings,
                                   DkBox box,
                                   GFile *file,
                                   GError **error);
