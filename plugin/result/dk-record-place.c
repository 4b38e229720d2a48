#include "result/dk-record-place.h"

enum
{
  ROUNDING = 2, /* pixels: GIMP rounds the source's sides and the result's, each by up to one */
};

DkRect
dk_rect_map (DkRect rect, DkMatrix matrix)
{
  DkBox box = dk_matrix_apply_to_box (matrix, dk_box_from_rect (rect));

  return dk_rect_around ((DkBox) { round (box.left), round (box.top),
                                   fmax (round (box.right), round (box.left) + 1),
                                   fmax (round (box.bottom), round (box.top) + 1) });
}

DkPoint
dk_record_get_shift (const DkRecord *record, DkMatrix matrix)
{
  return (DkPoint) { round ((record->box.x - record->image_box.x) * matrix.xx - matrix.x0),
                     round ((record->box.y - record->image_box.y) * matrix.yy - matrix.y0) };
}

/* How far a layer that has changed its size has moved: it keeps a side or its middle. */
static double
measure_drift (DkRect before, DkRect after)
{
  DkPoint first = { after.x - before.x, after.y - before.y };
  DkPoint last = { first.x + after.width - before.width, first.y + after.height - before.height };

  return fmin (fmin (fabs (first.x), fabs (last.x)), fabs (first.x + last.x) / 2)
         + fmin (fmin (fabs (first.y), fabs (last.y)), fabs (first.y + last.y) / 2);
}

/* Where a source that has changed its size would lie if it had not.  It has stayed where it was, or
 * has moved with its result, as both do when the canvas changes. */
static DkRect
find_unchanged_source (const DkRecord *record, const DkLayerHistory *history, DkRect bounds)
{
  DkMatrix matrix = history->matrix;
  DkPoint shift = dk_record_get_shift (record, matrix);
  DkRect own = history->with_image
                 ? dk_rect_map (record->source_place, dk_matrix_scaling (matrix.xx, matrix.yy))
                 : record->source_place;
  DkRect stayed = dk_rect_move (own, (int) shift.x, (int) shift.y);
  DkRect followed = dk_rect_move (stayed, (int) lround (matrix.x0), (int) lround (matrix.y0));

  return measure_drift (stayed, bounds) + ROUNDING < measure_drift (followed, bounds) ? stayed
                                                                                      : followed;
}

DkRect
dk_record_place_source (const DkRecord *record, const DkLayerHistory *history, DkRect bounds)
{
  DkMatrix scaling = dk_matrix_scaling (history->matrix.xx, history->matrix.yy);
  DkRect own = record->source_place;
  DkRect wanted = dk_rect_map (record->source_box, scaling);
  DkRect scaled = dk_rect_map (own, scaling);
  bool was_resized =
    own.width != record->source_box.width || own.height != record->source_box.height;
  bool was_scaled_too =
    abs (bounds.width - scaled.width) <= 1 && abs (bounds.height - scaled.height) <= 1;
  bool was_left_behind = MAX (abs (bounds.x - wanted.x), abs (bounds.y - wanted.y)) > ROUNDING;

  if ((bounds.width == own.width && bounds.height == own.height) || (was_scaled_too && was_resized))
    return wanted;
  if (was_scaled_too)
    return was_left_behind ? (DkRect) { wanted.x, wanted.y, bounds.width, bounds.height } : bounds;

  DkRect unchanged = find_unchanged_source (record, history, bounds);

  if (history->with_image && !was_resized)
    return dk_rect_move (bounds, wanted.x - unchanged.x, wanted.y - unchanged.y);
  return dk_rect_map (bounds, dk_matrix_between_boxes (dk_box_from_rect (unchanged),
                                                       dk_box_from_rect (wanted)));
}

DkCut
dk_cut_scale (DkCut cut, DkMatrix matrix)
{
  double along = cut.direction == DK_CUT_ROWS ? matrix.yy : matrix.xx;
  double start = CLAMP (round (cut.start * along), -DK_MAX_CANVAS, DK_MAX_CANVAS);
  double length =
    CLAMP (round (((double) cut.start + cut.length) * along) - start, 1, DK_MAX_CANVAS);
  double gap = fmin (round (cut.gap * sqrt (matrix.xx * matrix.yy)), DK_MAX_CANVAS);

  return cut.length > 0 ? (DkCut) { cut.direction, (int) start, (int) length, (int) gap } : cut;
}

DkSource
dk_record_get_selection (const DkRecord *record, DkMatrix matrix, const Babl *space)
{
  DkRect box = record->selection_box;
  GeglRectangle extent = dk_rect_to_gegl (box, 0, 0);

  if (record->selection == NULL)
    return (DkSource) { 0 };

  DkSource selection = { gegl_buffer_new (&extent, babl_format ("Y u8")), box, 0, 0, space };

  gegl_buffer_set (selection.buffer, &extent, 0, babl_format ("Y u8"), record->selection,
                   GEGL_AUTO_ROWSTRIDE);
  dk_source_fit (&selection, dk_rect_map (box, matrix), GEGL_SAMPLER_CUBIC);
  return selection;
}

void
dk_record_set_selection (DkRecord *record, const DkSource *selection, DkRect bounds)
{
  g_free (record->selection);
  record->selection_box = bounds;
  record->selection = g_malloc_n ((gsize) bounds.width, (gsize) bounds.height);
  dk_source_read (selection, bounds, 1, babl_format ("Y u8"), record->selection);
}
