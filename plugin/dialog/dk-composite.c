#include "dialog/dk-composite.h"

static void
clear_layer (gpointer data)
{
  DkPreviewLayer *layer = data;

  dk_image_clear (&layer->image);
  g_free (layer->mask);
}

GArray *
dk_preview_layers_new (void)
{
  GArray *layers = g_array_new (FALSE, TRUE, sizeof (DkPreviewLayer));

  g_array_set_clear_func (layers, clear_layer);
  return layers;
}

bool
dk_composite_needs_gimp (const GArray *layers)
{
  for (guint i = 0; i < layers->len; i++)
    {
      const DkPreviewLayer *layer = &g_array_index (layers, DkPreviewLayer, i);
      DkLight light;

      if (layer->filtered_like != NULL || !dk_blending_is_normal (&layer->blending, &light))
        return true;
    }
  return false;
}

static void
put_over (const DkImage *back, const DkPreviewLayer *layer, const DkImage *front)
{
  DkRenderSettings settings = { 0 };

  for (gsize i = 0; layer->mask != NULL && i < 4 * dk_image_get_area (front); i++)
    front->pixels[i] *= layer->mask[i / 4];
  dk_blending_is_normal (&layer->blending, &settings.light);
  dk_image_composite (back, front, layer->blending.opacity, &settings);
}

/* From @next up to the end of the group, which it is left at. */
static bool
composite_group (const GArray *layers, guint *next, const DkImage *picture, GError **error)
{
  for (; *next < layers->len; ++*next)
    {
      const DkPreviewLayer *layer = &g_array_index (layers, DkPreviewLayer, *next);
      g_auto (DkImage) group = { 0 };

      if (layer->kind == DK_PLANE_GROUP_END)
        return true;
      if (layer->kind != DK_PLANE_GROUP_START)
        {
          put_over (picture, layer, &layer->image);
          continue;
        }
      ++*next;
      if (!dk_image_init (&group, picture->area, error)
          || !composite_group (layers, next, &group, error))
        return false;
      put_over (picture, &g_array_index (layers, DkPreviewLayer, *next), &group);
    }
  return true;
}

bool
dk_composite_here (const GArray *layers, const DkImage *picture, GError **error)
{
  return composite_group (layers, &(guint) { 0 }, picture, error);
}

static void
set_style (GimpLayer *target, const DkPreviewLayer *layer, DkRect canvas)
{
  const DkBlending *blending = &layer->blending;

  gimp_layer_set_mode (target, blending->mode);
  gimp_layer_set_opacity (target, 100 * blending->opacity);
  if (blending->blend_space != GIMP_LAYER_COLOR_SPACE_AUTO)
    gimp_layer_set_blend_space (target, blending->blend_space);
  if (blending->composite_space != GIMP_LAYER_COLOR_SPACE_AUTO)
    gimp_layer_set_composite_space (target, blending->composite_space);
  if (blending->composite_mode != GIMP_LAYER_COMPOSITE_AUTO)
    gimp_layer_set_composite_mode (target, blending->composite_mode);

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
        dk_filter_copies_new (layer->filtered_like, layer->first_filter, G_MAXINT, target,
                              layer->move);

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

void
dk_composite_in_gimp (const GArray *layers,
                      const DkImageContext *context,
                      GimpImage **spare,
                      const DkImage *picture)
{
  const Babl *format = dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, context->space);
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
        set_style (target, layer, canvas);
    }

  GimpLayer *merged = gimp_layer_new_from_visible (image, image, "");
  GeglBuffer *buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (merged));

  gegl_buffer_get (buffer, gegl_buffer_get_extent (buffer), 1, format, picture->pixels,
                   GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  g_object_unref (buffer);
  gimp_item_delete (GIMP_ITEM (merged));
  dk_scratch_empty_image (image);
}
