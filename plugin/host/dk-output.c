#include "host/dk-output.h"

/* Past this, GEGL sends tiles on to GIMP or to its swap file, whatever the image's size. */
#define TILE_CACHE_BYTES ((guint64) 96 << 20)

enum
{
  MAX_MEGAPIXELS = 2000,
};

bool
dk_item_is_locked (GimpItem *item, gboolean (*get_lock) (GimpItem *item))
{
  while (item != NULL && !get_lock (item))
    item = gimp_item_get_parent (item);
  return item != NULL;
}

static bool
check_writable (const DkOrder *order, const DkStage *stage, GError **error)
{
  GimpItem *item = GIMP_ITEM (stage->layer);
  g_autofree char *name = gimp_item_get_name (item);

  if (dk_item_is_locked (item, gimp_item_get_lock_content))
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The pixels of “%s” are locked. Unlock them, or set the output to a new "
                       "layer."),
                    name);
  if (order->output == DK_OUTPUT_LAYER && gimp_item_is_group (item))
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("“%s” is a layer group. Select a layer in it, or choose another output."),
                    name);
  if (order->job->alters_layer && stage->alpha_locked)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The alpha channel of “%s” is locked. Unlock it, or set the output to a new "
                       "layer."),
                    name);
  return true;
}

bool
dk_output_check (const DkOrder *order, const DkStage *stage, GError **error)
{
  bool writes = order->output != DK_OUTPUT_NEW_LAYER;

  if (!writes && !order->job->alters_layer)
    return true;

  return dk_stage_need_layer (stage, error) && (!writes || check_writable (order, stage, error));
}

bool
dk_output_check_size (DkRect bounds, int count, GError **error)
{
  if (dk_rect_is_empty (bounds))
    return dk_fail (error, DK_ERROR_INVALID, _ ("The result would have no pixels."));
  if (MAX (bounds.width, bounds.height) > GIMP_MAX_IMAGE_SIZE
      || (gint64) bounds.width * bounds.height * count > (gint64) MAX_MEGAPIXELS * 1000000)
    return dk_fail (error, DK_ERROR_LIMIT,
                    _ ("The result would be %d × %d pixels. The limit is %d on a side, and %d "
                       "megapixels over all frames."),
                    bounds.width, bounds.height, GIMP_MAX_IMAGE_SIZE, MAX_MEGAPIXELS);
  return true;
}

void
dk_output_finish (const DkProof *proof)
{
  const DkStage *stage = proof->stage;
  DkRect canvas = proof->artwork.canvas;

  if (proof->order->job->finish != NULL)
    proof->order->job->finish (proof->order, stage);
  if (!dk_rect_equal (canvas, stage->canvas))
    gimp_image_resize (stage->image, canvas.width, canvas.height, -canvas.x, -canvas.y);
  gimp_image_undo_group_end (stage->image);
  if (proof->artwork.warning != NULL)
    gimp_message (proof->artwork.warning);
}

GimpLayer *
dk_output_deliver (const DkOrder *order, GObject *config, DkStage *stage, GError **error)
{
  GimpLayer *layer;

  g_object_set (gegl_config (), "tile-cache-size", TILE_CACHE_BYTES, NULL);
  gimp_progress_init (_ (order->job->title));

  if (order->output == DK_OUTPUT_NEW_LAYER)
    layer = dk_output_add_layers (order, stage, error);
  else if (order->output == DK_OUTPUT_FILTER)
    layer = dk_output_attach_filter (order, config, stage, error);
  else
    layer = dk_output_change_layer (order, stage, error);

  gimp_progress_end ();
  return layer;
}
