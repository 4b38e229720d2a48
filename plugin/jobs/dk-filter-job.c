#include "jobs/dk-filter-job.h"

const DkRegion *
dk_filter_job_trace_alpha (const DkSource *source,
                           double threshold,
                           DkImageContext *context,
                           GError **error)
{
  g_autofree char *key = g_strdup_printf ("alpha %p %a", (const void *) source, threshold);
  DkRegion *region = dk_memo_find (&context->input, key);

  return region != NULL
           ? region
           : dk_memo_keep (&context->input, key,
                           dk_source_to_region (source, source->bounds, "A u8", threshold, error),
                           (GDestroyNotify) dk_region_free);
}

/* Where a path leaves the layer, a tear follows the layer's side. */
static DkRegion *
trace_paths (DkRegionOrigin origin, const DkSource *source, const DkJobCall *call, GError **error)
{
  const DkPath *const *paths = (const DkPath *const *) call->paths->pdata;
  DkFillRule rule = origin == DK_REGION_FROM_PATH ? DK_FILL_RULE_EVEN_ODD : DK_FILL_RULE_NONZERO;

  if (call->job->filter != &dk_tear_filter)
    return dk_region_new_from_outlines (paths, (int) call->paths->len, rule, error);

  /* A filter stores its region as rounded text, and every output must have the same tear. */
  g_autoptr (DkRegion) exact =
    dk_region_new_from_paths (paths, (int) call->paths->len, rule, source->bounds, error);
  g_autofree char *text = exact != NULL ? dk_region_to_text (exact) : NULL;

  return text != NULL ? dk_region_new_from_text (text, error) : NULL;
}

/* The context keeps the region, so that a preview traces it once. */
static const DkRegion *
get_region (DkRegionOrigin origin,
            const DkSource *source,
            const DkJobCall *call,
            DkImageContext *context,
            GError **error)
{
  g_autofree char *paths = call->paths != NULL ? dk_paths_get_checksum (call->paths) : NULL;
  g_autofree char *key = g_strdup_printf ("%d %p %d %s", origin, (const void *) source,
                                          call->output, paths != NULL ? paths : "");
  DkRegion *region = dk_memo_find (&context->input, key);

  if (origin == context->kept_origin && context->kept_region != NULL && call->paths == NULL)
    return context->kept_region;
  if (region != NULL)
    return region;

  if (call->paths != NULL)
    region = trace_paths (origin, source, call, error);
  else if (origin == DK_REGION_FROM_ALPHA)
    return dk_filter_job_trace_alpha (source,
                                      dk_filter_type_get_threshold (call->job->filter,
                                                                    call->settings),
                                      context, error);
  else if (dk_image_context_need_selection (context, error))
    region = dk_source_to_region (&context->selection, context->frame, "Y u8", 50, error);
  return dk_memo_keep (&context->input, key, region, (GDestroyNotify) dk_region_free);
}

bool
dk_filter_job_prepare (const void *settings,
                       const DkJobCall *call,
                       DkImageContext *context,
                       const DkRenderRequest *request,
                       DkJobResult *result,
                       GError **error)
{
  const DkFilterType *type = call->job->filter;
  DkRegionOrigin origin = type->get_region_origin (settings, &call->render);

  DkEffectInputs inputs = dk_job_call_get_inputs (call, request, result->source->bounds);

  if (origin != DK_REGION_FROM_NOTHING)
    {
      inputs.region = get_region (origin, result->source, call, context, error);
      if (inputs.region == NULL)
        return false;
    }

  /* With a window the extent would be an estimate, and the canvas must fit the true one. */
  inputs.window = NULL;
  inputs.underlay = request->underlay;
  inputs.region_is_alpha = origin == DK_REGION_FROM_ALPHA;
  result->region = inputs.region_is_alpha ? NULL : inputs.region;
  result->used_selection |= origin == DK_REGION_FROM_SELECTION || dk_job_call_gives_edge (call);

  /* An edited filter must open as it shows, even on a layer that has become too small for it. */
  result->effect = context->edited_filter != DK_NO_FILTER
                     ? dk_filter_type_prepare_leniently (type, settings, &inputs, error)
                     : type->prepare (settings, &inputs, error);
  return result->effect != NULL;
}

void
dk_filter_job_grow_canvas (DkJobResult *result,
                           const DkImageContext *context,
                           const DkRenderRequest *request)
{
  DkRect reached =
    dk_rect_move (dk_rect_scale (dk_effect_get_extent (result->effect), 1 / request->scale),
                  (int) result->shift.x, (int) result->shift.y);
  DkBox layer = dk_box_from_rect (result->source->bounds);
  DkBox canvas = dk_box_from_rect (context->canvas);
  DkBox grown = dk_box_from_rect (dk_rect_union (context->canvas, reached));

  if (context->selection.buffer != NULL && !result->used_selection)
    return;
  result->canvas =
    dk_rect_around ((DkBox) { layer.left < canvas.left ? canvas.left : grown.left,
                              layer.top < canvas.top ? canvas.top : grown.top,
                              layer.right > canvas.right ? canvas.right : grown.right,
                              layer.bottom > canvas.bottom ? canvas.bottom : grown.bottom });
}
