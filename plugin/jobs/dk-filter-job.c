#include "jobs/dk-filter-job.h"

static void
source_free (gpointer source)
{
  dk_source_clear (source);
  g_free (source);
}

/* The selected part of @source, which the context keeps. */
static const DkSource *
get_piece (const DkSource *source, DkImageContext *context, GError **error)
{
  DkRect bounds = dk_rect_intersect (source->bounds, context->frame);
  DkSource *piece = dk_memo_find (&context->derived, "piece");

  if (piece != NULL || !dk_image_context_need_selection (context, error))
    return piece;
  if (dk_rect_is_empty (bounds))
    {
      dk_refuse (error, _ ("The selection misses the layer. Select none, or an area on the "
                           "layer."));
      return NULL;
    }

  const Babl *format = babl_format_with_space ("RGBA float", source->space);
  GeglRectangle extent = dk_rect_to_gegl (bounds, 0, 0);
  g_autofree float *pixels = g_new (float, 4 * (gsize) bounds.width);
  g_autofree float *selected = g_new (float, (gsize) bounds.width);

  piece = g_new (DkSource, 1);
  *piece = (DkSource) { gegl_buffer_new (&extent, format), bounds, 0, 0, source->space };
  for (DkRect row = { bounds.x, bounds.y, bounds.width, 1 }; row.y < bounds.y + bounds.height;
       row.y++)
    {
      dk_source_read (source, row, 1, format, pixels);
      dk_source_read (&context->selection, row, 1, babl_format ("Y float"), selected);
      for (gssize x = 0; x < row.width; x++)
        pixels[4 * x + 3] *= selected[x];
      gegl_buffer_set (piece->buffer, GEGL_RECTANGLE (row.x, row.y, row.width, 1), 0, format,
                       pixels, GEGL_AUTO_ROWSTRIDE);
    }
  dk_source_keep_reduced_copy (piece);
  return dk_memo_keep (&context->derived, "piece", piece, source_free);
}

/* The context keeps the region, so that a preview traces it once. */
static const DkRegion *
get_region (DkRegionOrigin origin,
            const DkSource *source,
            const DkJobCall *call,
            DkImageContext *context,
            GError **error)
{
  g_autofree char *key = g_strdup_printf ("%d %p", origin, (const void *) source);
  DkRegion *region = origin != DK_REGION_FROM_PATH ? dk_memo_find (&context->input, key) : NULL;

  if (origin == context->kept_origin && context->kept_region != NULL && call->paths == NULL)
    return context->kept_region;
  if (region != NULL)
    return region;

  if (origin == DK_REGION_FROM_PATH)
    region =
      dk_region_new_from_paths ((const DkPath *const *) call->paths->pdata, (int) call->paths->len,
                                DK_FILL_RULE_EVEN_ODD, source->bounds, error);
  else if (origin == DK_REGION_FROM_ALPHA)
    region = dk_source_to_region (source, source->bounds, "A u8", error);
  else if (dk_image_context_need_selection (context, error))
    region = dk_source_to_region (&context->selection, context->frame, "Y u8", error);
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

  if (call->cuts_piece)
    result->source = get_piece (result->source, context, error);
  if (result->source == NULL)
    return false;

  DkEffectInputs inputs = dk_job_call_get_inputs (call, request, result->source->bounds);

  if (origin != DK_REGION_FROM_NOTHING)
    {
      inputs.region = get_region (origin, result->source, call, context, error);
      if (inputs.region == NULL)
        return false;
    }

  /* With a window the extent would be an estimate, and the canvas must fit the true one. */
  inputs.window = NULL;
  inputs.region_is_alpha = origin == DK_REGION_FROM_ALPHA;
  result->region = inputs.region_is_alpha ? NULL : inputs.region;
  result->used_selection = origin == DK_REGION_FROM_SELECTION || call->cuts_piece;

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
  DkRect reached = dk_rect_scale (dk_effect_get_extent (result->effect), 1 / request->scale);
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
