#include "image/dk-new-layer.h"

GimpLayer *
dk_new_layer_create_in (GimpImage *image, const char *name, DkRect bounds)
{
  static const GimpImageType types[] = { [GIMP_RGB] = GIMP_RGBA_IMAGE,
                                         [GIMP_GRAY] = GIMP_GRAYA_IMAGE,
                                         [GIMP_INDEXED] = GIMP_INDEXEDA_IMAGE };
  GimpLayer *layer =
    gimp_layer_new (image, name, bounds.width, bounds.height,
                    types[gimp_image_get_base_type (image)], 100, GIMP_LAYER_MODE_NORMAL);

  gimp_layer_set_offsets (layer, bounds.x, bounds.y);
  return layer;
}

GimpLayer *
dk_new_layer_create (const DkImageContext *context, const char *name, DkRect bounds)
{
  return dk_new_layer_create_in (context->image, name,
                                 dk_snapshot_to_image (&context->snapshot, bounds));
}

/* GIMP frees a shadow's pixels if the plug-in is killed.  But a grey layer gets the image's profile
 * only when it is inserted, and merging would then convert the shadow a second time. */
static bool
is_drawn_in_shadow (GimpDrawable *drawable)
{
  g_autoptr (GObject) profile =
    G_OBJECT (gimp_image_get_color_profile (gimp_item_get_image (GIMP_ITEM (drawable))));

  return profile == NULL || !gimp_drawable_is_gray (drawable);
}

GeglBuffer *
dk_new_layer_get_buffer (GimpLayer *layer)
{
  GimpDrawable *drawable = GIMP_DRAWABLE (layer);

  return is_drawn_in_shadow (drawable) ? gimp_drawable_get_shadow_buffer (drawable)
                                       : gimp_drawable_get_buffer (drawable);
}

void
dk_new_layer_set_blend (GimpLayer *layer, DkBlend blend)
{
  static const GimpLayerMode modes[] = {
    GIMP_LAYER_MODE_NORMAL,        GIMP_LAYER_MODE_MULTIPLY,    GIMP_LAYER_MODE_SCREEN,
    GIMP_LAYER_MODE_OVERLAY,       GIMP_LAYER_MODE_DARKEN_ONLY, GIMP_LAYER_MODE_LIGHTEN_ONLY,
    GIMP_LAYER_MODE_DODGE,         GIMP_LAYER_MODE_BURN,        GIMP_LAYER_MODE_HARDLIGHT,
    GIMP_LAYER_MODE_SOFTLIGHT,     GIMP_LAYER_MODE_DIFFERENCE,  GIMP_LAYER_MODE_EXCLUSION,
    GIMP_LAYER_MODE_LCH_HUE,       GIMP_LAYER_MODE_LCH_CHROMA,  GIMP_LAYER_MODE_LCH_COLOR,
    GIMP_LAYER_MODE_LCH_LIGHTNESS,
  };

  if (blend == DK_BLEND_NORMAL)
    return;
  gimp_layer_set_mode (layer, modes[blend]);
  gimp_layer_set_composite_mode (layer, GIMP_LAYER_COMPOSITE_UNION);

  /* The other modes have no choice of space. */
  if (blend < DK_BLEND_HUE && blend != DK_BLEND_DARKEN && blend != DK_BLEND_LIGHTEN)
    gimp_layer_set_blend_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
}

void
dk_new_layer_copy_blending (GimpLayer *layer, GimpLayer *model)
{
  gimp_layer_set_opacity (layer, gimp_layer_get_opacity (model));
  if (gimp_layer_get_mode (model) == GIMP_LAYER_MODE_PASS_THROUGH)
    return;
  gimp_layer_set_mode (layer, gimp_layer_get_mode (model));

  /* Some modes have no choice of these. */
  if (gimp_layer_get_blend_space (layer) != gimp_layer_get_blend_space (model))
    gimp_layer_set_blend_space (layer, gimp_layer_get_blend_space (model));
  if (gimp_layer_get_composite_space (layer) != gimp_layer_get_composite_space (model))
    gimp_layer_set_composite_space (layer, gimp_layer_get_composite_space (model));
  if (gimp_layer_get_composite_mode (layer) != gimp_layer_get_composite_mode (model))
    gimp_layer_set_composite_mode (layer, gimp_layer_get_composite_mode (model));
}

void
dk_new_layer_insert_at (GimpImage *image, GimpLayer *layer, GimpItem *parent, int position)
{
  GimpDrawable *drawable = GIMP_DRAWABLE (layer);

  /* Merging is refused within a locked group, so the layer goes there afterwards. */
  gimp_image_insert_layer (image, layer, NULL, 0);
  if (is_drawn_in_shadow (drawable))
    {
      gimp_drawable_merge_shadow (drawable, FALSE);
      gimp_drawable_free_shadow (drawable);
    }
  gimp_image_reorder_item (image, GIMP_ITEM (layer), parent, position);
  gimp_drawable_update (drawable, 0, 0, gimp_drawable_get_width (drawable),
                        gimp_drawable_get_height (drawable));
}

void
dk_new_layer_insert (const DkImageContext *context, GimpLayer *layer, int position_above)
{
  GimpItem *selected = GIMP_ITEM (context->layer);

  dk_new_layer_insert_at (context->image, layer,
                          selected != NULL ? gimp_item_get_parent (selected) : NULL,
                          selected != NULL ? gimp_image_get_item_position (context->image, selected)
                                               - position_above
                                           : 0);
}

void
dk_new_layer_hide_source (const DkJobCall *call, const DkImageContext *context)
{
  if (call->replaces_source && !dk_job_call_edits (call))
    gimp_item_set_visible (GIMP_ITEM (context->layer), FALSE);
}
