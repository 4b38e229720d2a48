#include "jobs/common/dk-model-source.h"

#include "render/dk-job-run.h"
#include "render/dk-shared-rows.h"

void
dk_model_cache_clear (void *cache)
{
  DkModelCache *self = cache;

  dk_file_key_clear (&self->file);
  g_clear_pointer (&self->model, dk_model_unref);
}

bool
dk_job_draws_model (const DkJob *job)
{
  for (DkOptionIter iter = dk_job_iterate (job); dk_option_iter_next (&iter);)
    if (iter.table == dk_model_get_options ())
      return true;
  return false;
}

DkPlacement
dk_model_source_get_placement (const DkJobCall *call, const DkSnapshot *snapshot)
{
  DkBox usual = dk_box_from_rect (snapshot->selection_bounds);

  return (DkPlacement) { DK_PLACEMENT_BOX, dk_placement_settings_get_box (&call->placement, usual),
                         call->placement.angle };
}

static DkModel *
revolve_paths (const GPtrArray *paths, double axis_distance, GError **error)
{
  g_autoptr (DkPath) profile =
    paths != NULL ? dk_paths_join (paths, dk_matrix_identity ()) : dk_path_new ();

  return dk_model_new_revolved (profile, axis_distance, error);
}

DkModel *
dk_model_cache_get (DkModelCache *cache,
                    const DkJobCall *call,
                    GCancellable *cancellable,
                    GError **error)
{
  const DkModelSource *settings = dk_job_call_get_settings (call);

  if (settings->net != NULL)
    return dk_model_ref (settings->net);
  if (settings->model.kind == DK_MODEL_REVOLVE)
    return revolve_paths (call->paths, settings->model.axis_distance, error);
  if (settings->model.kind != DK_MODEL_FILE)
    return dk_model_new_builtin (&settings->model, error);
  if (!dk_file_key_renew (&cache->file, call) || cache->model == NULL)
    {
      g_clear_pointer (&cache->model, dk_model_unref);
      cache->model =
        dk_model_open ((DkFileSource[]) { dk_job_call_get_file_source (call) }, cancellable, error);
    }
  return cache->model != NULL ? dk_model_ref (cache->model) : NULL;
}

DkModel *
dk_model_source_load (const DkJobRun *run, GError **error)
{
  return dk_model_cache_get (dk_job_run_get_cache (run), run->call, run->request.cancellable,
                             error);
}

/* The cache or the call keeps the model, and so its list. */
const char *const *
dk_model_source_list_outside_links (const DkJobRun *run)
{
  g_autoptr (DkModel) model = dk_model_source_load (run, NULL);

  return model != NULL ? dk_model_get_outside_links (model) : NULL;
}

GVariant *
dk_model_source_make_bundle (const DkJobRun *run, GError **error)
{
  g_autoptr (DkModel) model = dk_model_source_load (run, error);

  return model != NULL ? dk_model_to_bundle (model, NULL, error) : NULL;
}

char *
dk_model_source_name (const DkJobCall *call)
{
  const DkModelSource *settings = dk_job_call_get_settings (call);
  const DkChoice *models = dk_options_find (dk_model_get_options (), "model")->choices;
  g_autofree char *name = call->file != NULL ? g_file_get_basename (call->file) : NULL;

  if (name != NULL)
    return g_filename_display_name (name);
  if (settings->model.kind == DK_MODEL_REVOLVE)
    return g_strdup (_ ("Revolved path"));
  return g_strdup (_ (models[settings->model.kind].label));
}

bool
dk_model_source_begin (DkJobRun *run, const DkModel *model)
{
  run->result.placement = dk_model_source_get_placement (run->call, run->snapshot);
  if (model == NULL)
    return false;
  run->result.file_bytes = dk_model_get_file_size (model);
  if (*dk_model_get_warnings (model) != NULL)
    run->result.warning = g_strjoinv ("\n", (char **) dk_model_get_warnings (model));
  return true;
}

char *
dk_model_source_export_mesh (const DkModel *model,
                             const DkSurfaceSettings *settings,
                             DkBox box,
                             GFile *file,
                             GError **error)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *lower = g_ascii_strdown (uri, -1);

  return (g_str_has_suffix (lower, ".stl") ? dk_model_to_stl : dk_model_to_obj) (model, settings,
                                                                                 box, NULL, error);
}
