#include "render/dk-job-source.h"

#include "common/dk-refusal.h"

static bool
lifts_selection (const DkJobCall *call, const DkSnapshot *snapshot)
{
  return dk_job_bends (call->job) && snapshot->selection.buffer != NULL
         && !dk_job_call_is_filter (call) && !snapshot->edit.selection_clips;
}

bool
dk_job_call_moves_mask (const DkJobCall *call, const DkSnapshot *snapshot)
{
  if (!dk_job_moves_pixels (call->job) || snapshot->mask.buffer == NULL
      || lifts_selection (call, snapshot))
    return false;

  /* A reopened source has kept its mask only if the result has that mask too. */
  if (snapshot->edit.is_layer)
    return true;
  if (call->destination == DK_TO_SELECTED_LAYER && dk_job_rearranges (call->job))
    return !snapshot->mask_applies;
  return !dk_job_call_fills_own_layer (call);
}

static const DkSource *
get_unmasked (const DkJobCall *call, const DkSnapshot *snapshot)
{
  bool keeps_filters = call->destination == DK_TO_SELECTED_LAYER && !snapshot->merges_filters;

  if (dk_job_call_filters_in_place (call))
    return dk_rect_is_empty (snapshot->filter_input.bounds) ? &snapshot->pixels
                                                            : &snapshot->filter_input;
  return snapshot->filtered.buffer != NULL && !keeps_filters ? &snapshot->filtered
                                                             : &snapshot->pixels;
}

static bool
takes_piece (const DkJobCall *call, const DkSnapshot *snapshot)
{
  return call->destination == DK_TO_PIECE_FILTER || lifts_selection (call, snapshot);
}

static DkRect
get_piece_bounds (const DkJobCall *call, const DkSnapshot *snapshot)
{
  DkRect whole = get_unmasked (call, snapshot)->bounds;
  DkRect piece = dk_rect_intersect (whole, snapshot->selection_bounds);

  return takes_piece (call, snapshot) && !dk_rect_is_empty (piece) ? piece : whole;
}

/* A pixel's room round the content lets its edge be interpolated as it would be in the whole. */
DkRect
dk_job_call_get_source_bounds (const DkJobCall *call, const DkSnapshot *snapshot)
{
  const DkSource *source = get_unmasked (call, snapshot);
  DkRect bounds = get_piece_bounds (call, snapshot);

  if (!call->fit_content || dk_job_call_is_filter (call) || source->buffer == NULL)
    return bounds;

  DkRect content = dk_rect_intersect (dk_source_get_content (source), bounds);

  return dk_rect_is_empty (content) ? bounds
                                    : dk_rect_intersect (dk_rect_grow (content, 1), bounds);
}

bool
dk_snapshot_check_selection_meets (const DkSnapshot *snapshot, DkRect bounds, GError **error)
{
  return dk_rect_overlaps (bounds, snapshot->selection_bounds)
         || dk_refuse (error,
                       _ ("The selection misses the layer. Select none, or an area on the layer."));
}

bool
dk_job_call_find_source (const DkJobCall *call,
                         const DkSnapshot *snapshot,
                         DkRenderCache *cache,
                         DkJobSource *found,
                         GError **error)
{
  const DkSource *whole = get_unmasked (call, snapshot);

  found->used_mask = dk_job_reads_source (call->job) && snapshot->mask_applies
                     && !dk_job_call_filters_in_place (call)
                     && !dk_job_call_moves_mask (call, snapshot);
  if (found->used_mask)
    whole = dk_masked_source_get (&cache->masked, whole, &snapshot->mask, whole->bounds);
  found->whole = whole;
  found->source = whole;
  found->bounds = dk_job_call_get_source_bounds (call, snapshot);
  if (!takes_piece (call, snapshot))
    return true;

  if (!dk_snapshot_need_selection (snapshot, error)
      || !dk_snapshot_check_selection_meets (snapshot, whole->bounds, error))
    return false;
  found->source = dk_masked_source_get (&cache->piece, whole, &snapshot->selection,
                                        get_piece_bounds (call, snapshot));
  found->lifted_selection = call->destination != DK_TO_PIECE_FILTER;
  return true;
}
