#include "result/dk-layer-history.h"

#include "image/dk-items.h"

/* In pixels: the size of the copy on which a layer's facing is guessed. */
#define SKETCH_SIZE 256.0

/* Of 255: a thumbnail that differs by more, on average, shows another picture. */
#define MOST_DISTANCE 10.0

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

/* The layer at @box has these pixels. */
static DkLayerHistory
compare (const DkRecord *record, GeglBuffer *buffer, DkRect box, DkRect canvas, bool is_gray)
{
  const DkSignature *stored = &record->signature;
  g_autofree DkSignature *present = g_new (DkSignature, 1);
  DkRect old = record->image_box;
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
                             || !dk_signature_looks_like (stored, present, cell, is_gray) };

  history.resampled = !history.painted;
  history.with_image = resized && find_image_scaling (record, box, canvas, &history.matrix);
  if (history.with_image)
    return history;
  if (history.painted)
    history.matrix =
      dk_matrix_translation (box.x - old.x + round ((box.width - old.width) / 2.0),
                             box.y - old.y + round ((box.height - old.height) / 2.0));
  else
    history.matrix = dk_matrix_between_boxes (dk_box_from_rect (old), dk_box_from_rect (box));
  return history;
}

/* A copy of @pixels that is upright, and starts at the origin. */
static GeglBuffer *
turn_upright (GeglBuffer *pixels, DkFacing facing)
{
  DkSource source = { g_object_ref (pixels),
                      { 0, 0, gegl_buffer_get_width (pixels), gegl_buffer_get_height (pixels) } };

  dk_source_turn (&source, dk_facing_get_matrix (facing, source.bounds));
  return source.buffer;
}

static DkLayerHistory
try_facing (const DkRecord *record, GimpLayer *layer, DkRect canvas, DkFacing facing)
{
  GimpDrawable *drawable = GIMP_DRAWABLE (layer);
  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (drawable);
  g_autoptr (GeglBuffer) upright = turn_upright (pixels, facing);
  DkMatrix matrix = dk_facing_get_matrix (facing, canvas);
  DkLayerHistory history =
    compare (record, upright, dk_rect_turn (dk_drawable_get_bounds (drawable), matrix),
             dk_rect_turn (canvas, matrix), gimp_drawable_is_gray (drawable));

  history.facing = facing;
  return history;
}

DkLayerHistory
dk_layer_history_find (const DkRecord *record, GimpLayer *layer, DkRect canvas)
{
  return try_facing (record, layer, canvas, 0);
}

/* How unlike the record's thumbnail a small copy of the layer is, for each facing. */
static void
measure_distances (const DkRecord *record, GimpLayer *layer, double distances[DK_N_FACINGS])
{
  const Babl *format = babl_format ("RaGaBaA float");
  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));
  DkPoint size = { gegl_buffer_get_width (pixels), gegl_buffer_get_height (pixels) };
  double scale = fmin (SKETCH_SIZE / fmax (size.x, size.y), 1);
  GeglRectangle area = { 0, 0, (int) fmax (round (size.x * scale), 1),
                         (int) fmax (round (size.y * scale), 1) };
  g_autofree float *values = g_new (float, 4 * (gsize) area.width * (gsize) area.height);
  g_autoptr (GeglBuffer) sketch = gegl_buffer_new (&area, format);
  g_autofree DkSignature *signature = g_new (DkSignature, 1);

  gegl_buffer_get (pixels, &area, scale, format, values, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_CLAMP);
  gegl_buffer_set (sketch, &area, 0, format, values, GEGL_AUTO_ROWSTRIDE);
  for (DkFacing facing = 0; facing < DK_N_FACINGS; facing++)
    {
      g_autoptr (GeglBuffer) upright = turn_upright (sketch, facing);

      dk_signature_measure (signature, upright, NULL, &record->signature);
      distances[facing] = dk_signature_get_distance (signature, &record->signature);
    }
}

/* The checksum settles it.  After a scale, another facing must be clearly more alike. */
DkLayerHistory
dk_layer_history_find_facing (const DkRecord *record, GimpLayer *layer)
{
  const double rounding = 0.5;
  const double clear_lead = 0.8;
  DkRect canvas = dk_image_get_canvas (gimp_item_get_image (GIMP_ITEM (layer)));
  DkLayerHistory best = try_facing (record, layer, canvas, record->facing);
  double distances[DK_N_FACINGS];

  if (!best.painted && !best.resampled)
    return best;
  measure_distances (record, layer, distances);
  for (DkFacing facing = 0; facing < DK_N_FACINGS; facing++)
    {
      if (facing == record->facing
          || distances[facing] > fmin (distances[best.facing] + rounding, MOST_DISTANCE))
        continue;

      DkLayerHistory other = try_facing (record, layer, canvas, facing);

      if (!other.painted && !other.resampled)
        return other;
      if (!other.painted && distances[facing] < clear_lead * distances[best.facing])
        best = other;
    }
  return best;
}
