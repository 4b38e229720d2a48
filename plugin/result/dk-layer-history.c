#include "result/dk-layer-history.h"

#include "image/dk-items.h"

/* GIMP rounds a scaled layer's sides to whole pixels. */
static bool
is_near (double expected, double found)
{
  return fabs (expected - found) < 1.01;
}

/* Where the whole image has been scaled, its size gives the factors more exactly than the layer's.
 */
static bool
find_image_scaling (const DkRecord *record, DkRect box, DkRect canvas, DkMatrix *matrix)
{
  DkMatrix scaling = dk_matrix_scaling ((double) canvas.width / record->canvas.width,
                                        (double) canvas.height / record->canvas.height);
  DkBox scaled = dk_matrix_apply_to_box (scaling, dk_box_from_rect (record->image_box));
  DkPoint size = dk_box_size (scaled);

  if ((scaling.xx == 1 && scaling.yy == 1) || !is_near (size.x, box.width)
      || !is_near (size.y, box.height))
    return false;
  scaling.x0 = is_near (scaled.left, box.x) ? 0 : round (box.x - scaled.left);
  scaling.y0 = is_near (scaled.top, box.y) ? 0 : round (box.y - scaled.top);
  *matrix = scaling;
  return true;
}

DkLayerHistory
dk_layer_history_find (const DkRecord *record, GimpLayer *layer, DkRect canvas)
{
  const DkSignature *stored = &record->signature;
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));
  g_autofree DkSignature *present = g_new (DkSignature, 1);
  DkRect old = record->image_box;
  DkRect box = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  bool resized = box.width != old.width || box.height != old.height;

  dk_signature_measure (present, buffer, NULL, stored);
  if (present->checksum == stored->checksum && present->content.width == stored->content.width)
    return (DkLayerHistory) {
      false, dk_matrix_translation (box.x + present->content.x - old.x - stored->content.x,
                                    box.y + present->content.y - old.y - stored->content.y)
    };

  /* Scaling, and a change of precision or profile, alter every pixel but not the picture. */
  double cell = fmin ((double) MIN (box.width, old.width) / stored->columns,
                      (double) MIN (box.height, old.height) / stored->rows);
  DkLayerHistory history = { !(resized || present->format != stored->format)
                             || !dk_signature_looks_like (stored, present, cell,
                                                          gimp_drawable_is_gray (
                                                            GIMP_DRAWABLE (layer))) };

  history.resampled = !history.painted;
  if (resized && find_image_scaling (record, box, canvas, &history.matrix))
    return history;
  if (history.painted)
    history.matrix =
      dk_matrix_translation (box.x - old.x + round ((box.width - old.width) / 2.0),
                             box.y - old.y + round ((box.height - old.height) / 2.0));
  else
    history.matrix = dk_matrix_between_boxes (dk_box_from_rect (old), dk_box_from_rect (box));
  return history;
}
