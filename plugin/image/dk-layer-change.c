#include "image/dk-layer-change.h"

#include "image/dk-filter-copy.h"
#include "image/dk-items.h"

static void
resize (GimpLayer *layer, DkRect old, DkRect bounds)
{
  if (!dk_rect_equal (old, bounds))
    gimp_layer_resize (layer, bounds.width, bounds.height, old.x - bounds.x, old.y - bounds.y);
}

/* GIMP 3.0 cannot undo the resizing of a layer in a duplicated image, or of one that a script has
 * copied.  It can undo a scale, and one to the same size brings all of the layer back. */
static void
resize_undoably (GimpLayer *layer, DkRect old, DkRect bounds)
{
  if (!dk_rect_equal (old, bounds))
    {
      gimp_context_push ();
      gimp_context_set_interpolation (GIMP_INTERPOLATION_NONE);
      gimp_layer_scale (layer, old.width, old.height, TRUE);
      gimp_context_pop ();
    }
  resize (layer, old, bounds);
}

static GimpDrawable *
get_mask (GimpLayer *layer)
{
  return GIMP_DRAWABLE (gimp_layer_get_mask (layer));
}

/* GIMP fills the new part of a mask with black, which would hide the line or shadow. */
static void
reveal_growth (GimpLayer *layer, DkRect old, DkRect bounds)
{
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (get_mask (layer));
  GeglRectangle kept = dk_rect_to_gegl (old, bounds.x, bounds.y);
  GeglRectangle parts[4];
  int count = gegl_rectangle_subtract (parts, gegl_buffer_get_extent (buffer), &kept);

  for (int i = 0; i < count; i++)
    gegl_buffer_set_color_from_pixel (buffer, &parts[i], &(float) { 1 }, babl_format ("Y float"));
}

void
dk_layer_change_init (DkLayerChange *change, GimpLayer *layer, DkRect bounds, bool add_alpha)
{
  *change = (DkLayerChange) { layer, dk_drawable_get_bounds (GIMP_DRAWABLE (layer)), bounds };
  change->moves_filters =
    !dk_rect_equal (change->old, bounds) && dk_filters_can_be_copied (layer, 0);

  dk_scratch_init (&change->scratch, gimp_item_get_image (GIMP_ITEM (layer)));
  change->copy = dk_scratch_get_copy (&change->scratch, layer);
  dk_filters_delete (change->copy, 0);
  if (add_alpha)
    gimp_layer_add_alpha (change->copy);
  resize (change->copy, change->old, bounds);

  change->changes_mask = get_mask (layer) != NULL && !dk_rect_equal (change->old, bounds);
  if (change->changes_mask)
    reveal_growth (change->copy, change->old, bounds);
}

void
dk_layer_change_clear (DkLayerChange *change)
{
  dk_scratch_clear (&change->scratch);
}

void
dk_layer_change_write (DkLayerChange *change,
                       GeglBuffer *pixels,
                       const GArray *areas,
                       GeglBuffer *mask)
{
  g_autoptr (GeglBuffer) target = gimp_drawable_get_buffer (GIMP_DRAWABLE (change->copy));

  change->has_pixels = true;
  for (guint i = 0; i < areas->len; i++)
    {
      const GeglRectangle *area = &g_array_index (areas, GeglRectangle, i);

      gegl_buffer_copy (pixels, area, GEGL_ABYSS_NONE, target, area);
    }
  if (mask == NULL)
    return;

  if (get_mask (change->copy) == NULL)
    gimp_layer_add_mask (change->copy, gimp_layer_create_mask (change->copy, GIMP_ADD_MASK_WHITE));

  g_autoptr (GeglBuffer) target_mask = gimp_drawable_get_buffer (get_mask (change->copy));

  gegl_buffer_copy (mask, NULL, GEGL_ABYSS_NONE, target_mask, NULL);
  change->changes_mask = true;
}

void
dk_drawable_replace_pixels (GimpDrawable *drawable, GeglBuffer *pixels)
{
  g_autoptr (GeglBuffer) shadow = gimp_drawable_get_shadow_buffer (drawable);

  gegl_buffer_copy (pixels, NULL, GEGL_ABYSS_NONE, shadow, NULL);
  gegl_buffer_flush (shadow);
  gimp_drawable_merge_shadow (drawable, TRUE);
  gimp_drawable_update (drawable, 0, 0, gimp_drawable_get_width (drawable),
                        gimp_drawable_get_height (drawable));
}

void
dk_layer_replace_pixels (GimpLayer *layer, DkRect bounds, GeglBuffer *pixels, GeglBuffer *mask)
{
  DkRect old = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  bool moves_filters = !dk_rect_equal (old, bounds) && dk_filters_can_be_copied (layer, 0);
  gboolean alpha_locked = gimp_layer_get_lock_alpha (layer);
  g_autoptr (GPtrArray) filters =
    dk_filter_copies_new (layer, 0, moves_filters ? G_MAXINT : 0, layer,
                          (DkLayerMove) { bounds.x - old.x, bounds.y - old.y, 1, .resized = true });

  if (moves_filters)
    dk_filters_delete (layer, 0);
  if (alpha_locked)
    gimp_layer_set_lock_alpha (layer, FALSE);
  resize_undoably (layer, old, bounds);
  dk_drawable_replace_pixels (GIMP_DRAWABLE (layer), pixels);
  if (mask != NULL)
    dk_drawable_replace_pixels (get_mask (layer), mask);
  if (alpha_locked)
    gimp_layer_set_lock_alpha (layer, TRUE);
  dk_filter_copies_append (filters, layer);
}

/* Both drawables have one size.  Merging GIMP's own Replace mode as a filter only shares the tiles.
 * That would also take in the box of any other filter, so then the pixels go by the shadow buffer.
 */
static void
take_over (GimpDrawable *drawable, GimpDrawable *copy)
{
  g_autofree GimpDrawableFilter **others = gimp_drawable_get_filters (drawable);
  GimpDrawableFilter *replace =
    others[0] == NULL ? gimp_drawable_filter_new (drawable, "gimp:replace", "Deckle") : NULL;

  if (replace != NULL)
    {
      gimp_drawable_filter_set_aux_input (replace, "aux", copy);
      gimp_drawable_merge_filter (drawable, replace);
    }
  else
    {
      g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (copy);
      dk_drawable_replace_pixels (drawable, pixels);
    }
  gimp_drawable_update (drawable, 0, 0, gimp_drawable_get_width (drawable),
                        gimp_drawable_get_height (drawable));
}

/* The layer first grows to hold both pictures, so that it shows one of them after every call. */
void
dk_layer_change_commit (DkLayerChange *change)
{
  GimpLayer *layer = change->layer;
  DkRect both = dk_rect_union (change->old, change->bounds);
  DkLayerMove move = { change->bounds.x - change->old.x, change->bounds.y - change->old.y, 1,
                       .resized = true };
  g_autoptr (GPtrArray) filters =
    dk_filter_copies_new (layer, 0, change->moves_filters ? G_MAXINT : 0, layer, move);

  resize (change->copy, change->bounds, both);
  if (change->moves_filters)
    dk_filters_delete (layer, 0);
  if (gimp_drawable_has_alpha (GIMP_DRAWABLE (change->copy)))
    gimp_layer_add_alpha (layer);
  if (change->changes_mask && get_mask (layer) == NULL)
    gimp_layer_add_mask (layer, gimp_layer_create_mask (layer, GIMP_ADD_MASK_WHITE));

  resize_undoably (layer, change->old, both);
  if (change->has_pixels)
    take_over (GIMP_DRAWABLE (layer), GIMP_DRAWABLE (change->copy));
  if (change->changes_mask)
    take_over (get_mask (layer), get_mask (change->copy));
  resize_undoably (layer, both, change->bounds);
  dk_filter_copies_append (filters, layer);
}

void
dk_layer_forget_words (GimpLayer *layer)
{
  if (dk_item_is_text (GIMP_ITEM (layer)))
    gimp_text_layer_set_text (GIMP_TEXT_LAYER (layer), "");
}

/* GIMP 3.0 cannot undo the resizing of a copied channel either, so each is first scaled to its own
 * size. */
void
dk_image_resize_canvas (GimpImage *image, DkRect canvas)
{
  g_autofree GimpChannel **channels = gimp_image_get_channels (image);

  gimp_context_push ();
  gimp_context_set_interpolation (GIMP_INTERPOLATION_NONE);
  for (GimpChannel **channel = channels; *channel != NULL; channel++)
    {
      GimpItem *item = GIMP_ITEM (*channel);
      gboolean content_locked = gimp_item_get_lock_content (item);
      gboolean position_locked = gimp_item_get_lock_position (item);

      gimp_item_set_lock_content (item, FALSE);
      gimp_item_set_lock_position (item, FALSE);
      gimp_item_transform_scale (item, 0, 0, gimp_image_get_width (image),
                                 gimp_image_get_height (image));
      gimp_item_set_lock_content (item, content_locked);
      gimp_item_set_lock_position (item, position_locked);
    }
  gimp_context_pop ();
  gimp_image_resize (image, canvas.width, canvas.height, -canvas.x, -canvas.y);
}
