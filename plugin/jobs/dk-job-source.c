#include "jobs/dk-job-source.h"

static bool
lifts_selection (const DkJobCall *call, const DkImageContext *context)
{
  return call->job->lifts_selection && context->selection.buffer != NULL
         && call->output != DK_OUTPUT_FILTER && !context->selection_clips;
}

bool
dk_job_call_moves_mask (const DkJobCall *call, const DkImageContext *context)
{
  if (!call->job->moves_pixels || context->mask.buffer == NULL || lifts_selection (call, context))
    return false;

  /* A reopened source has kept its mask only if the result has that mask too. */
  if (context->edits_layer)
    return true;
  if (call->output == DK_OUTPUT_LAYER && call->job->closes_up)
    return !context->mask_applies;
  return call->output != DK_OUTPUT_NEW_LAYER;
}

static const DkSource *
get_unmasked (const DkJobCall *call, const DkImageContext *context)
{
  bool keeps_filters = call->output == DK_OUTPUT_LAYER && !context->merges_filters;

  if (call->output == DK_OUTPUT_FILTER && !call->cuts_piece)
    return dk_rect_is_empty (context->filter_input.bounds) ? &context->pixels
                                                           : &context->filter_input;
  return context->filtered.buffer != NULL && !keeps_filters ? &context->filtered : &context->pixels;
}

static bool
takes_piece (const DkJobCall *call, const DkImageContext *context)
{
  return call->cuts_piece || lifts_selection (call, context);
}

DkRect
dk_job_call_get_source_bounds (const DkJobCall *call, const DkImageContext *context)
{
  DkRect whole = get_unmasked (call, context)->bounds;
  DkRect piece = dk_rect_intersect (whole, context->frame);

  return takes_piece (call, context) && !dk_rect_is_empty (piece) ? piece : whole;
}

static void
source_free (gpointer source)
{
  dk_source_clear (source);
  g_free (source);
}

static const DkSource *
get_masked (const DkSource *source, const DkSource *mask, DkRect bounds, DkMemo *memo)
{
  g_autofree char *key = g_strdup_printf ("%p", (const void *) source);
  DkSource *masked = dk_memo_find (memo, key);

  if (masked != NULL)
    return masked;
  masked = g_new (DkSource, 1);
  *masked = dk_source_new_masked (source, mask, bounds);
  dk_source_keep_reduced_copy (masked);
  return dk_memo_keep (memo, key, masked, source_free);
}

bool
dk_job_call_find_source (const DkJobCall *call,
                         DkImageContext *context,
                         DkJobResult *result,
                         GError **error)
{
  const DkSource *whole = get_unmasked (call, context);

  result->used_mask = call->job->alters_layer && context->mask_applies
                      && (call->output != DK_OUTPUT_FILTER || call->cuts_piece)
                      && !dk_job_call_moves_mask (call, context);
  if (result->used_mask)
    whole = get_masked (whole, &context->mask, whole->bounds, &context->masked);
  result->whole = whole;
  result->source = whole;
  if (!takes_piece (call, context))
    return true;

  if (!dk_image_context_need_selection (context, error))
    return false;
  if (!dk_rect_overlaps (whole->bounds, context->frame))
    return dk_refuse (error, _ ("The selection misses the layer. Select none, or an area on the "
                                "layer."));
  result->source = get_masked (whole, &context->selection,
                               dk_job_call_get_source_bounds (call, context), &context->piece);
  result->used_selection = true;
  result->lifted_selection = !call->cuts_piece;
  return true;
}
