#include "render/dk-region-job.h"

const DkRegion *
dk_region_job_trace_alpha (DkRenderCache *cache,
                           const DkSource *source,
                           double threshold,
                           GError **error)
{
  DkRegionKey key = { DK_REGION_FROM_ALPHA, source, threshold };
  const DkRegion *known = dk_render_cache_find_region (cache, &key);

  if (known != NULL)
    return known;
  return dk_render_cache_keep_region (cache, &key,
                                      dk_source_to_region (source, source->bounds, "A u8",
                                                           threshold, error));
}

/* For alpha, the paths are the outlines of a text. */
static DkRegion *
trace_paths (const DkJobRun *run, DkRegionOrigin origin, GError **error)
{
  const DkFilterType *type = run->call->job->engine->filter;
  const GPtrArray *paths = run->call->paths;
  const DkRect *area = type->cuts_paths ? &run->result.input.source->bounds : NULL;
  const DkPath *const *list = (const DkPath *const *) paths->pdata;
  g_autoptr (DkRegion) exact = NULL;

  if (origin == DK_REGION_FROM_PATH)
    exact = dk_region_new_from_drawing (list, (int) paths->len, area, error);
  else if (area != NULL)
    exact = dk_region_new_from_paths (list, (int) paths->len, DK_FILL_RULE_NONZERO, *area, error);
  else
    exact = dk_region_new_from_outlines (list, (int) paths->len, DK_FILL_RULE_NONZERO, error);
  if (exact == NULL || area == NULL)
    return g_steal_pointer (&exact);

  /* A filter stores its region as rounded text, and every output must have the same tear. */
  g_autofree char *text = dk_region_to_text (exact);

  return dk_region_new_from_text (text, error);
}

static const DkRegion *
get_region (const DkJobRun *run, DkRegionOrigin origin, GError **error)
{
  const DkJobCall *call = run->call;
  const DkSnapshot *snapshot = run->snapshot;
  DkRegionKey key = { origin, run->result.input.source, .paths = call->paths };
  const DkRegion *known = dk_render_cache_find_region (run->cache, &key);

  if (call->paths == NULL && origin == snapshot->edit.region_origin
      && snapshot->edit.region != NULL)
    return snapshot->edit.region;
  if (known != NULL)
    return known;
  if (call->paths != NULL && !dk_job_bends (call->job))
    return dk_render_cache_keep_region (run->cache, &key, trace_paths (run, origin, error));
  if (origin == DK_REGION_FROM_ALPHA)
    return dk_region_job_trace_alpha (run->cache, key.source,
                                      dk_filter_type_get_threshold (call->job->engine->filter,
                                                                    call->settings),
                                      error);
  if (!dk_snapshot_need_selection (snapshot, error))
    return NULL;
  return dk_render_cache_keep_region (run->cache, &key,
                                      dk_source_to_region (&snapshot->selection,
                                                           snapshot->selection_bounds, "Y u8", 50,
                                                           error));
}

bool
dk_region_job_prepare (DkJobRun *run,
                       const void *settings,
                       const DkUnderlay *underlay,
                       GError **error)
{
  const DkFilterType *type = run->call->job->engine->filter;
  DkJobResult *result = &run->result;
  DkRegionOrigin origin = type->get_region_origin (settings, &run->call->render);
  DkEffectInputs inputs = dk_job_run_get_inputs (run, result->input.bounds);

  if (origin != DK_REGION_FROM_NOTHING)
    {
      inputs.region = get_region (run, origin, error);
      if (inputs.region == NULL)
        return false;
    }

  /* With a window the extent would be an estimate, and the canvas must fit the true one. */
  inputs.window = NULL;
  inputs.underlay = underlay;
  inputs.vectors = dk_job_run_get_vectors (run);
  inputs.region_is_alpha = origin == DK_REGION_FROM_ALPHA;
  result->region = inputs.region_is_alpha ? NULL : inputs.region;
  result->used_selection |=
    origin == DK_REGION_FROM_SELECTION || dk_job_call_gives_edge (run->call);

  /* An edited filter must open as it shows, even on a layer that has become too small for it. */
  if (run->call->destination == DK_TO_EDITED_FILTER)
    result->effect = dk_filter_type_prepare_leniently (type, settings, &inputs, error);
  else
    result->effect = type->prepare (settings, &inputs, error);
  return result->effect != NULL;
}
