#include "output/dk-output-image.h"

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
check_writable (const DkJobCall *call, const DkImageContext *context, GError **error)
{
  GimpItem *item = GIMP_ITEM (context->layer);
  g_autofree char *name = gimp_item_get_name (item);

  if (dk_item_is_locked (item, gimp_item_get_lock_content))
    return dk_refuse (error,
                      _ ("The pixels of “%s” are locked. Unlock them, or set the output to a new "
                         "layer."),
                      name);
  if (call->output == DK_OUTPUT_LAYER && gimp_item_is_group (item))
    return dk_refuse (error,
                      _ ("“%s” is a layer group. Select a layer in it, or choose another output."),
                      name);
  if (call->job->alters_layer && context->alpha_locked)
    return dk_refuse (error,
                      _ ("The alpha channel of “%s” is locked. Unlock it, or set the output to a "
                         "new "
                         "layer."),
                      name);
  return true;
}

bool
dk_output_check (const DkJobCall *call, const DkImageContext *context, GError **error)
{
  bool writes = call->output != DK_OUTPUT_NEW_LAYER;

  if (!writes && !call->job->alters_layer)
    return true;

  return dk_image_context_need_layer (context, error)
         && (!writes || check_writable (call, context, error));
}

bool
dk_output_check_size (DkRect bounds, int count, GError **error)
{
  if (dk_rect_is_empty (bounds))
    return dk_refuse (error, _ ("The result would have no pixels."));
  if (MAX (bounds.width, bounds.height) > GIMP_MAX_IMAGE_SIZE
      || (gint64) bounds.width * bounds.height * count > (gint64) MAX_MEGAPIXELS * 1000000)
    return dk_refuse (error,
                      _ ("The result would be %d × %d pixels. The limit is %d on a side, and %d "
                         "megapixels over all frames."),
                      bounds.width, bounds.height, GIMP_MAX_IMAGE_SIZE, MAX_MEGAPIXELS);
  return true;
}

void
dk_output_finish (const DkJobRun *run)
{
  const DkImageContext *context = run->context;
  DkRect canvas = run->result.canvas;

  if (run->call->job->update_image != NULL)
    run->call->job->update_image (run->call, context);
  if (!dk_rect_equal (canvas, context->canvas))
    gimp_image_resize (context->image, canvas.width, canvas.height, -canvas.x, -canvas.y);
  gimp_image_undo_group_end (context->image);
  if (run->result.warning != NULL)
    gimp_message (run->result.warning);
}
