#include "output/dk-new-layer.h"

GimpLayer *
dk_new_layer_create (const DkImageContext *context, const char *name, DkRect bounds)
{
  static const GimpImageType types[] = { [GIMP_RGB] = GIMP_RGBA_IMAGE,
                                         [GIMP_GRAY] = GIMP_GRAYA_IMAGE,
                                         [GIMP_INDEXED] = GIMP_INDEXEDA_IMAGE };
  GimpLayer *layer =
    gimp_layer_new (context->image, name, bounds.width, bounds.height,
                    types[gimp_image_get_base_type (context->image)], 100, GIMP_LAYER_MODE_NORMAL);

  bounds = dk_image_context_to_image (context, bounds);
  gimp_layer_set_offsets (layer, bounds.x, bounds.y);
  return layer;
}

void
dk_new_layer_insert (const DkImageContext *context, GimpLayer *layer, int position_above)
{
  GimpItem *selected = GIMP_ITEM (context->layer);
  GimpLayer *parent = selected != NULL ? GIMP_LAYER (gimp_item_get_parent (selected)) : NULL;
  int position =
    selected != NULL ? gimp_image_get_item_position (context->image, selected) - position_above : 0;
  GimpDrawable *drawable = GIMP_DRAWABLE (layer);

  /* Merging is refused within a locked group, so the layer goes there afterwards. */
  gimp_image_insert_layer (context->image, layer, NULL, 0);
  gimp_drawable_merge_shadow (drawable, FALSE);
  gimp_drawable_free_shadow (drawable);
  gimp_image_reorder_item (context->image, GIMP_ITEM (layer), GIMP_ITEM (parent), position);
  gimp_drawable_update (drawable, 0, 0, gimp_drawable_get_width (drawable),
                        gimp_drawable_get_height (drawable));
}

void
dk_new_layer_hide_source (const DkJobCall *call, const DkImageContext *context)
{
  if (call->hide_source)
    gimp_item_set_visible (GIMP_ITEM (context->layer), FALSE);
}
