#include "result/dk-record-place.h"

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

DkRect
dk_record_place_source (const DkRecord *record, DkMatrix matrix, DkRect bounds)
{
  /* GIMP rounds the source's sides and the result's, each by up to a pixel. */
  const int rounding = 2;
  DkRect wanted = dk_rect_map (record->source_box, dk_matrix_scaling (matrix.xx, matrix.yy));
  bool was_scaled_too =
    abs (bounds.width - wanted.width) <= 1 && abs (bounds.height - wanted.height) <= 1;
  bool was_left_behind = MAX (abs (bounds.x - wanted.x), abs (bounds.y - wanted.y)) > rounding;

  if (bounds.width == record->source_box.width && bounds.height == record->source_box.height)
    return wanted;
  if (was_scaled_too && was_left_behind)
    return (DkRect) { wanted.x, wanted.y, bounds.width, bounds.height };

  /* A source that has changed size itself is taken as it lies. */
  return bounds;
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
