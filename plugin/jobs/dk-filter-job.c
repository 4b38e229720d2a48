#include "jobs/dk-filter-job.h"

/* The context keeps the region, so that a preview traces it once. */
static const DkRegion *
get_region (DkRegionOrigin origin, const DkJobCall *call, DkImageContext *context, GError **error)
{
  const char *key = origin == DK_REGION_FROM_ALPHA ? "alpha" : "selection";
  DkRegion *region = origin != DK_REGION_FROM_PATH ? dk_memo_find (&context->input, key) : NULL;

  if (region != NULL)
    return region;

  if (origin == DK_REGION_FROM_PATH)
    region =
      dk_region_new_from_paths ((const DkPath *const *) call->paths->pdata, (int) call->paths->len,
                                DK_FILL_RULE_EVEN_ODD, context->pixels.bounds, error);
  else if (origin == DK_REGION_FROM_ALPHA)
    region = dk_source_to_region (&context->pixels, context->pixels.bounds, "A u8", error);
  else if (dk_image_context_need_selection (context, error))
    region = dk_source_to_region (&context->selection, context->frame, "Y u8", error);
  return dk_memo_keep (&context->input, origin == DK_REGION_FROM_PATH ? "paths" : key, region,
                       (GDestroyNotify) dk_region_free);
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
  DkEffectInputs inputs = dk_job_call_get_inputs (call, request, context->pixels.bounds);

  if (origin != DK_REGION_FROM_NOTHING)
    {
      inputs.region = get_region (origin, call, context, error);
      if (inputs.region == NULL)
        return false;
    }

  /* With a window the extent would be an estimate, and the canvas must fit the true one. */
  inputs.window = NULL;
  inputs.region_is_alpha = origin == DK_REGION_FROM_ALPHA;
  result->region = inputs.region_is_alpha ? NULL : inputs.region;
  result->used_selection = origin == DK_REGION_FROM_SELECTION;
  result->effect = type->prepare (settings, &inputs, error);
  return result->effect != NULL;
}

void
dk_filter_job_grow_canvas (DkJobResult *result,
                           const DkImageContext *context,
                           const DkRenderRequest *request)
{
  DkRect reached = dk_rect_scale (dk_effect_get_extent (result->effect), 1 / request->scale);
  DkBox layer = dk_box_from_rect (context->pixels.bounds);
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
