#include "result/source/dk-reopen-source.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-seen-layer.h"
#include "image/dk-underlay.h"
#include "options/dk-arguments.h"
#include "result/dk-rearranger.h"
#include "result/dk-record-place.h"
#include "result/dk-sources.h"
#include "result/source/dk-design.h"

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
static GeglSamplerType
choose_sampler (DkRect from, DkRect to, DkReopenMode mode)
{
  if (mode != DK_REOPEN_AS_MADE)
    return GEGL_SAMPLER_CUBIC;
  return to.width >= from.width && to.height >= from.height ? GEGL_SAMPLER_NEAREST
                                                            : GEGL_SAMPLER_LINEAR;
}

void
dk_reopen_underlay (DkImageContext *context, const DkRecord *record, DkMatrix back)
{
  g_autoptr (DkJobCall) call = dk_job_call_read (record->job, record->arguments);

  dk_underlay_fetch (context, call);

  DkSource *underlay = &context->snapshot.underlay;
  DkRect bounds = dk_rect_map (underlay->bounds, back);

  if (underlay->buffer != NULL)
    dk_source_fit (underlay, bounds, choose_sampler (underlay->bounds, bounds, DK_REOPEN_AS_MADE));
}

/* The paths follow the source to its place. */
static void
place_source (DkImageContext *context,
              const DkRecord *record,
              const DkLayerHistory *history,
              DkReopenMode mode,
              DkReopenNotes *notes)
{
  DkMatrix matrix = history->matrix;
  DkRect own = context->snapshot.source_box;
  DkRect wanted = dk_rect_map (record->source_box, dk_matrix_scaling (matrix.xx, matrix.yy));
  DkRect placed = dk_record_place_source (record, history, own);

  notes->source_cropped = !dk_rect_equal (placed, wanted) && looks_cropped (context, wanted);
  if (mode == DK_REOPEN_AS_MADE)
    placed = are_alike (placed, wanted)
               ? record->source_box
               : dk_rect_map (placed, dk_matrix_scaling (1 / matrix.xx, 1 / matrix.yy));
  context->path_matrix =
    dk_matrix_multiply (dk_matrix_between_boxes (dk_box_from_rect (own), dk_box_from_rect (placed)),
                        context->path_matrix);

  /* Blocks would give a solid a jagged edge. */
  dk_design_place (context, placed,
                   dk_job_pictures_source (record->job) ? GEGL_SAMPLER_CUBIC
                                                        : choose_sampler (own, placed, mode));
}

static void
read_source (DkImageContext *context,
             const DkRecord *record,
             GimpLayer *source,
             DkReopenNotes *notes)
{
  bool keeps_mask = record->has_moved_mask && gimp_layer_get_mask (context->layer) != NULL
                    && gimp_layer_get_mask (source) != NULL && dk_rect_is_empty (record->footprint);

  dk_image_context_set_source (context, source);
  dk_seen_layer_replace_pixels (context, !keeps_mask);

  /* The layer's mask will be drawn again too. */
  notes->resampled |= keeps_mask;
}

bool
dk_reopen_source (DkImageContext *context,
                  const DkRecord *record,
                  const DkLayerHistory *history,
                  DkReopenMode mode,
                  DkReopenNotes *notes,
                  GError **error)
{
  GimpLayer *source = dk_record_find_source (record, context->image);
  DkMatrix matrix = history->matrix;
  DkMatrix scaling =
    mode == DK_REOPEN_AS_MADE ? dk_matrix_identity () : dk_matrix_scaling (matrix.xx, matrix.yy);
  DkPoint shift = dk_record_get_shift (record, matrix);

  notes->lacks_source = source == NULL || source == context->layer;
  if (notes->lacks_source && context->design == NULL)
    return dk_refuse (error,
                      _ ("The layer that this one was made from is no longer in the image."));
  dk_image_context_shift (context, (int) shift.x, (int) shift.y);
  context->snapshot.edit.replaces_source =
    dk_job_makes_pieces (record->job) || dk_arguments_is (record->arguments, "hide-source", "true");
  context->fits_design = !dk_rect_is_empty (record->footprint);
  context->footprint =
    dk_rect_map (context->fits_design ? record->footprint : record->source_box, scaling);
  if (context->design != NULL)
    return true;
  read_source (context, record, source, notes);
  if (context->fits_design)
    dk_design_fit (context, record->job,
                   choose_sampler (context->snapshot.source_box, context->footprint, mode));
  else
    place_source (context, record, history, mode, notes);
  if (dk_job_rearranges (record->job))
    record->job->rearranger->reopen (&context->snapshot, record, scaling);
  if (mode == DK_REOPEN_AS_MADE)
    dk_reopen_underlay (context, record, dk_matrix_scaling (1 / matrix.xx, 1 / matrix.yy));
  return true;
}
