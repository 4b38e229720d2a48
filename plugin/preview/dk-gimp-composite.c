#include "preview/dk-gimp-composite.h"

#include "image/dk-filter-copy.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"
#include "preview/dk-composite.h"

static void
set_blending (GimpLayer *target, const DkBlending *blending)
{
  DkLayerMode mode =
    blending->is_normal ? (DkLayerMode) { GIMP_LAYER_MODE_NORMAL } : blending->mode;
  bool is_linear = mode.composite_space == GIMP_LAYER_COLOR_SPACE_AUTO
                   || mode.composite_space == GIMP_LAYER_COLOR_SPACE_RGB_LINEAR;

  if (blending->multiplies)
    mode = (DkLayerMode) { GIMP_LAYER_MODE_MULTIPLY, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL,
                           .composite_mode = GIMP_LAYER_COMPOSITE_UNION };
  if (is_linear && blending->light != DK_LIGHT_LINEAR)
    mode.composite_space = GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL;
  gimp_layer_set_mode (target, (GimpLayerMode) mode.mode);
  gimp_layer_set_opacity (target, 100 * blending->opacity);
  if (mode.blend_space != GIMP_LAYER_COLOR_SPACE_AUTO)
    gimp_layer_set_blend_space (target, (GimpLayerColorSpace) mode.blend_space);
  if (mode.composite_space != GIMP_LAYER_COLOR_SPACE_AUTO)
    gimp_layer_set_composite_space (target, (GimpLayerColorSpace) mode.composite_space);
  if (mode.composite_mode != GIMP_LAYER_COMPOSITE_AUTO)
    gimp_layer_set_composite_mode (target, (GimpLayerCompositeMode) mode.composite_mode);
}

static void
set_style (GimpLayer *target, const DkPreviewLayer *layer, DkRect canvas, double scale)
{
  DkLayerMove move = { (int) layer->filter_shift.x, (int) layer->filter_shift.y, scale };

  set_blending (target, &layer->blending);
  if (layer->mask != NULL
      && gimp_layer_add_mask (target, gimp_layer_create_mask (target, GIMP_ADD_MASK_WHITE)))
    {
      DkRect bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (target));
      GeglRectangle area =
        dk_rect_to_gegl (layer->image.area, canvas.x + bounds.x, canvas.y + bounds.y);
      g_autoptr (GeglBuffer) buffer =
        gimp_drawable_get_buffer (GIMP_DRAWABLE (gimp_layer_get_mask (target)));

      gegl_buffer_set (buffer, &area, 0, babl_format ("Y float"), layer->mask, GEGL_AUTO_ROWSTRIDE);
    }
  if (layer->filtered_like != NULL && gimp_item_is_valid (GIMP_ITEM (layer->filtered_like)))
    {
      g_autoptr (GPtrArray) copies =
        dk_filter_copies_new (layer->filtered_like, layer->first_filter, G_MAXINT, target, move);

      dk_filter_copies_append (copies, target);
    }
}

static GimpLayer *
new_layer (GimpImage *image, const DkImage *pixels, DkRect canvas, const Babl *format)
{
  GimpLayer *layer = gimp_layer_new (image, "", pixels->area.width, pixels->area.height,
                                     GIMP_RGBA_IMAGE, 100, GIMP_LAYER_MODE_NORMAL);
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));

  gegl_buffer_set (buffer, gegl_buffer_get_extent (buffer), 0, format, pixels->pixels,
                   GEGL_AUTO_ROWSTRIDE);
  gimp_layer_set_offsets (layer, pixels->area.x - canvas.x, pixels->area.y - canvas.y);
  return layer;
}

static void
composite (const DkPreviewRender *render, GimpImage **spare, const DkImage *picture)
{
  const GArray *layers = render->layers;
  const Babl *format = dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, render->snapshot->space);
  DkRect canvas = picture->area;
  GimpLayer *parent = NULL;

  if (*spare == NULL)
    {
      *spare = gimp_image_new_with_precision (1, 1, GIMP_RGB, GIMP_PRECISION_FLOAT_LINEAR);
      gimp_image_undo_disable (*spare);
    }

  GimpImage *image = *spare;

  gimp_image_resize (image, canvas.width, canvas.height, 0, 0);
  for (guint i = 0; i < layers->len; i++)
    {
      const DkPreviewLayer *layer = &g_array_index (layers, DkPreviewLayer, i);
      GimpLayer *target = parent;

      if (layer->kind == DK_PLANE_GROUP_END)
        parent = GIMP_LAYER (gimp_item_get_parent (GIMP_ITEM (parent)));
      else if (layer->kind == DK_PLANE_GROUP_START || !dk_rect_is_empty (layer->image.area))
        {
          target = layer->kind == DK_PLANE_GROUP_START
                     ? GIMP_LAYER (gimp_group_layer_new (image, ""))
                     : new_layer (image, &layer->image, canvas, format);
          gimp_image_insert_layer (image, target, parent, 0);
        }
      else
        continue;

      if (layer->kind == DK_PLANE_GROUP_START)
        parent = target;
      else
        set_style (target, layer, canvas, render->request.scale);
    }

  GimpLayer *merged = gimp_layer_new_from_visible (image, image, "");
  GeglBuffer *buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (merged));

  gegl_buffer_get (buffer, gegl_buffer_get_extent (buffer), 1, format, picture->pixels,
                   GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  g_object_unref (buffer);
  gimp_item_delete (GIMP_ITEM (merged));
  dk_scratch_empty_image (image);
}

void
dk_gimp_composite_finish (DkPreviewRender *render, GimpImage **spare)
{
  g_auto (DkImage) picture = { 0 };

  if (render->layers == NULL || !dk_image_init (&picture, render->area, NULL))
    return;
  composite (render, spare, &picture);
  dk_preview_render_set_picture (render, &picture);
}
