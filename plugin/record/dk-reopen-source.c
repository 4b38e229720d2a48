#include "record/dk-reopen-source.h"

#include "call/dk-band.h"
#include "call/dk-seen-layer.h"
#include "context/dk-underlay.h"
#include "record/dk-record-place.h"
#include "record/dk-sources.h"

static bool
are_alike (DkRect a, DkRect b)
{
  return MAX (abs (a.x - b.x), abs (a.y - b.y)) <= 2
         && MAX (abs (a.width - b.width), abs (a.height - b.height)) <= 1;
}

/* Crop cuts hidden layers too, and leaves them against the canvas's side. */
static bool
looks_cropped (const DkImageContext *context, DkRect wanted)
{
  DkRect box = context->source_box;
  bool has_shrunk = box.width < wanted.width - 1 || box.height < wanted.height - 1;
  bool lies_within = dk_rect_equal (dk_rect_intersect (box, context->canvas), box);
  bool touches_side =
    !dk_rect_equal (dk_rect_intersect (box, dk_rect_grow (context->canvas, -1)), box);

  return has_shrunk && lies_within && touches_side
         && !dk_item_draws_itself (GIMP_ITEM (context->source_layer));
}

/* Back at its first size, a reduced source keeps its contrast only in plain blocks. */
static void
fit (DkSource *source, DkMatrix matrix, DkReopenMode mode)
{
  GeglSamplerType sampler = GEGL_SAMPLER_CUBIC;

  if (mode == DK_REOPEN_AS_MADE)
    sampler = fmin (matrix.xx, matrix.yy) >= 1 ? GEGL_SAMPLER_NEAREST : GEGL_SAMPLER_LINEAR;
  if (source->buffer != NULL)
    dk_source_fit (source, dk_rect_map (source->bounds, matrix), sampler);
}

static void
give_band_back (DkSource *source, DkCut band)
{
  if (source->buffer == NULL || band.length == 0)
    return;

  DkSource opened =
    dk_band_close_source (source, &(DkClosing) { .old = band, .old_all = true }, DK_BAND_GAP_CLEAR);

  dk_source_clear (source);
  *source = opened;
}

static bool
closed_all_layers (const DkRecord *record)
{
  for (DkOptionIter iter = { record->call->job }; dk_option_iter_next (&iter);)
    if (g_str_equal (iter.option->name, "all-layers"))
      return G_STRUCT_MEMBER (gboolean, record->call, iter.section->offset + iter.option->offset);
  return false;
}

static void
restore_bands (DkImageContext *context, const DkRecord *record, DkMatrix scaling)
{
  const DkJob *job = record->call->job;

  context->closed_band = dk_cut_scale (record->closed_band, scaling);
  context->source_band = dk_cut_scale (record->source_band, scaling);
  context->closed_all = closed_all_layers (record);
  context->replaces_source =
    job->closes_up ? record->closed_band.length > 0 : job->makes_group || record->call->hide_source;
  give_band_back (&context->pixels, context->source_band);
  give_band_back (&context->mask, context->source_band);
}

bool
dk_reopen_source (DkImageContext *context,
                  const DkRecord *record,
                  DkMatrix matrix,
                  DkReopenMode mode,
                  DkReopenNotes *notes,
                  GError **error)
{
  GimpLayer *source = dk_record_find_source (record, context->image);
  DkMatrix scaling = dk_matrix_scaling (matrix.xx, matrix.yy);
  DkMatrix unscaling = dk_matrix_scaling (1 / matrix.xx, 1 / matrix.yy);
  DkPoint shift = dk_record_get_shift (record, matrix);

  if (source == NULL || source == context->layer)
    return dk_refuse (error, _ ("The layer that this one was made from is no longer in the "
                                "image."));

  bool keeps_mask = record->has_moved_mask && gimp_layer_get_mask (context->layer) != NULL
                    && gimp_layer_get_mask (source) != NULL;

  dk_image_context_shift (context, (int) shift.x, (int) shift.y);
  dk_image_context_set_source (context, source);
  dk_seen_layer_replace_pixels (context, !keeps_mask);

  DkRect wanted = dk_rect_map (record->source_box, scaling);
  DkRect placed = dk_record_place_source (record, matrix, context->source_box);

  /* The layer's mask will be drawn again too. */
  notes->resampled |= keeps_mask;
  notes->source_cropped = !dk_rect_equal (placed, wanted) && looks_cropped (context, wanted);
  if (mode == DK_REOPEN_AS_MADE)
    placed = are_alike (placed, wanted) ? record->source_box : dk_rect_map (placed, unscaling);

  DkMatrix fitting =
    dk_matrix_between_boxes (dk_box_from_rect (context->source_box), dk_box_from_rect (placed));

  fit (&context->pixels, fitting, mode);
  fit (&context->mask, fitting, mode);
  context->path_matrix = dk_matrix_multiply (fitting, context->path_matrix);
  context->source_box = placed;
  restore_bands (context, record, mode == DK_REOPEN_AS_MADE ? dk_matrix_identity () : scaling);

  if (mode == DK_REOPEN_AS_MADE && record->call->job->needs_underlay != NULL
      && record->call->job->needs_underlay (record->call))
    {
      dk_underlay_fetch (context);
      fit (&context->underlay, unscaling, mode);
    }
  return true;
}
