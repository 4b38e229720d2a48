#include "result/dk-follower.h"

#include "image/dk-items.h"
#include "render/dk-pose.h"
#include "result/dk-record-layer.h"
#include "result/dk-record-place.h"

/* A cut lies on its source once that has lost the same band. */
static bool
lies_on_source (const DkRecord *record)
{
  const DkJob *job = record->job;
  g_autoptr (DkJobCall) call = dk_job_call_read (job, record->arguments);

  if (dk_job_makes_pieces (job) || dk_job_pictures_source (job) || record->has_moved_mask
      || dk_job_call_is_posed (call) || !dk_rect_is_empty (record->footprint))
    return false;
  if (!dk_job_rearranges (job))
    return !dk_job_moves_pixels (job);
  return record->closed_band.length > 0
         && memcmp (&record->source_band, &record->closed_band, sizeof (DkCut)) == 0;
}

bool
dk_follower_locate_source (DkFollower *follower, const DkRecord *record, DkRect canvas)
{
  follower->history = dk_layer_history_find (record, follower->layer, canvas);

  DkPoint shift = dk_record_get_shift (record, follower->history.matrix);
  DkRect bounds = dk_rect_move (dk_drawable_get_bounds (GIMP_DRAWABLE (follower->source)),
                                (int) shift.x, (int) shift.y);
  DkRect placed = dk_record_place_source (record, &follower->history, bounds);

  follower->source_offset = (DkPoint) { placed.x - bounds.x, placed.y - bounds.y };
  return placed.width == bounds.width && placed.height == bounds.height
         && !follower->history.painted && lies_on_source (record);
}

/* @closing is in the job's coordinates. */
static void
close_selection (DkRecord *record, DkMatrix scaling, const DkClosing *closing)
{
  g_auto (DkSource) selection = dk_record_get_selection (record, scaling, babl_space ("sRGB"));

  if (selection.buffer == NULL)
    return;

  g_auto (DkSource) closed = dk_band_close_source (&selection, closing, DK_BAND_GAP_FILLED);

  if (!dk_rect_is_empty (closed.bounds))
    dk_record_set_selection (record, &closed, closed.bounds);
}

/* For a result that is an earlier cut.  Edit takes the band from the placement. */
static void
move_band (DkRecord *record, DkMatrix scaling, const DkClosing *closing)
{
  DkCut *band = &record->closed_band;

  if (band->length == 0)
    return;
  *band = dk_cut_scale (*band, scaling);

  DkPoint shift = dk_closing_get_shift (closing, (DkPoint) { band->start, band->start });

  band->start += (int) (band->direction == DK_CUT_ROWS ? shift.y : shift.x);
  record->source_band = *band;
  record->placement.box =
    (DkBox) { band->start, band->start, band->start + band->length, band->start + band->length };
}

void
dk_follower_renew_record (const DkFollower *follower, DkRect bounds, DkRect canvas, bool untouched)
{
  g_autoptr (DkRecord) record = dk_record_read (follower->layer, NULL);

  if (record == NULL)
    return;

  DkMatrix matrix = follower->history.matrix;
  DkMatrix scaling = dk_matrix_scaling (matrix.xx, matrix.yy);
  DkPoint shift = dk_record_get_shift (record, matrix);
  DkPoint source_shift = dk_point_add (shift, follower->source_offset);
  DkClosing closing = dk_closing_move (follower->closing, (int) shift.x, (int) shift.y);
  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (GIMP_DRAWABLE (follower->layer));

  dk_record_scale_arguments (record, matrix);
  close_selection (record, scaling, &closing);
  move_band (record, scaling, &closing);
  record->canvas = canvas;
  record->facing = 0;
  record->source_place = dk_drawable_get_bounds (GIMP_DRAWABLE (follower->source));
  record->image_box = bounds;
  record->box = dk_rect_move (bounds, (int) shift.x, (int) shift.y);
  record->source_box = dk_rect_move (dk_drawable_get_bounds (GIMP_DRAWABLE (follower->source)),
                                     (int) source_shift.x, (int) source_shift.y);

  /* The old signature's thumbnail shows what is gone. */
  if (untouched)
    dk_signature_measure (&record->signature, pixels, NULL, NULL);
  else
    dk_signature_forget (&record->signature);
  dk_record_write (record, follower->layer);
}
