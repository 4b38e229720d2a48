#include "result/dk-reopen-source.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-seen-layer.h"
#include "image/dk-underlay.h"
#include "options/dk-arguments.h"
#include "result/dk-rearranger.h"
#include "result/dk-record-place.h"
#include "result/dk-sources.h"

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
  DkRect box = context->snapshot.source_box;
  bool has_shrunk = box.width < wanted.width - 1 || box.height < wanted.height - 1;
  bool lies_within = dk_rect_contains (context->snapshot.canvas, box);
  bool touches_side = !dk_rect_contains (dk_rect_grow (context->snapshot.canvas, -1), box);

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

void
dk_reopen_underlay (DkImageContext *context, const DkRecord *record, DkMatrix back)
{
  g_autoptr (DkJobCall) call = dk_job_call_read (record->job, record->arguments);

  dk_underlay_fetch (context, call);
  fit (&context->snapshot.underlay, back, DK_REOPEN_AS_MADE);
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
  DkRect placed = dk_record_place_source (record, matrix, context->snapshot.source_box);

  /* The layer's mask will be drawn again too. */
  notes->resampled |= keeps_mask;
  notes->source_cropped = !dk_rect_equal (placed, wanted) && looks_cropped (context, wanted);
  if (mode == DK_REOPEN_AS_MADE)
    placed = are_alike (placed, wanted) ? record->source_box : dk_rect_map (placed, unscaling);

  DkMatrix fitting = dk_matrix_between_boxes (dk_box_from_rect (context->snapshot.source_box),
                                              dk_box_from_rect (placed));

  fit (&context->snapshot.pixels, fitting, mode);
  fit (&context->snapshot.mask, fitting, mode);
  context->path_matrix = dk_matrix_multiply (fitting, context->path_matrix);
  context->snapshot.source_box = placed;
  context->snapshot.edit.replaces_source =
    dk_job_makes_pieces (record->job) || dk_arguments_is (record->arguments, "hide-source", "true");
  if (dk_job_rearranges (record->job))
    record->job->rearranger->reopen (&context->snapshot, record,
                                     mode == DK_REOPEN_AS_MADE ? dk_matrix_identity () : scaling);
  if (mode == DK_REOPEN_AS_MADE)
    dk_reopen_underlay (context, record, unscaling);
  return true;
}
