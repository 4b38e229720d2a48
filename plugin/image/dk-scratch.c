#include "image/dk-scratch.h"

#include "image/dk-components.h"
#include "image/dk-items.h"

/* Emptied images that are still to be deleted.  NULL unless deletion is postponed. */
static GPtrArray *postponed;
static GSList *held;

void
dk_scratch_postpone_deletion (void)
{
  postponed = g_ptr_array_new ();
}

void
dk_scratch_delete_postponed (void)
{
  for (guint i = 0; i < postponed->len; i++)
    gimp_image_delete (postponed->pdata[i]);
  g_clear_pointer (&postponed, g_ptr_array_unref);
}

GimpImage *
dk_scratch_hold (GimpImage *image)
{
  gimp_image_undo_disable (image);
  held = g_slist_prepend (held, image);
  return image;
}

void
dk_scratch_delete_held (void)
{
  for (const GSList *link = held; link != NULL; link = link->next)
    gimp_image_delete (link->data);
  g_clear_pointer (&held, g_slist_free);
}

void
dk_scratch_empty_image (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  for (GimpLayer **layer = layers; layer != NULL && *layer != NULL; layer++)
    gimp_image_remove_layer (image, *layer);
}

/* GIMP 3.0 duplicates a group without its mask if a member's filter reaches past that group. */
static void
restore_mask (GimpLayer *original, GimpLayer *copy)
{
  GimpLayerMask *mask = gimp_layer_get_mask (original);

  if (mask == NULL || gimp_layer_get_mask (copy) != NULL)
    return;
  gimp_layer_add_mask (copy, gimp_layer_create_mask (copy, GIMP_ADD_MASK_WHITE));
  gimp_layer_set_apply_mask (copy, gimp_layer_get_apply_mask (original));

  GimpDrawable *restored = GIMP_DRAWABLE (gimp_layer_get_mask (copy));
  g_autoptr (GeglBuffer) from = gimp_drawable_get_buffer (GIMP_DRAWABLE (mask));
  g_autoptr (GeglBuffer) to = gimp_drawable_get_buffer (restored);

  gegl_buffer_copy (from, NULL, GEGL_ABYSS_NONE, to, NULL);
  gegl_buffer_flush (to);
  gimp_drawable_update (restored, 0, 0, gegl_buffer_get_width (to), gegl_buffer_get_height (to));
}

void
dk_scratch_init (DkScratch *scratch, GimpImage *image)
{
  scratch->image = gimp_image_duplicate (image);
  scratch->originals = dk_items_list_layers (image);
  scratch->copies = dk_items_list_layers (scratch->image);
  scratch->canvas = dk_image_get_canvas (image);
  gimp_image_undo_disable (scratch->image);
  gimp_selection_none (scratch->image);
  dk_components_activate (scratch->image);
  dk_components_show (scratch->image);

  for (guint i = 0; i < scratch->copies->len; i++)
    {
      gimp_item_set_lock_content (scratch->copies->pdata[i], FALSE);
      gimp_item_set_lock_position (scratch->copies->pdata[i], FALSE);
      gimp_item_set_lock_visibility (scratch->copies->pdata[i], FALSE);
      if (GIMP_IS_GROUP_LAYER (scratch->copies->pdata[i]))
        restore_mask (scratch->originals->pdata[i], scratch->copies->pdata[i]);
    }
}

void
dk_scratch_clear (DkScratch *scratch)
{
  if (scratch->image != NULL && postponed != NULL)
    {
      dk_scratch_empty_image (scratch->image);
      g_ptr_array_add (postponed, g_steal_pointer (&scratch->image));
    }
  else if (scratch->image != NULL)
    gimp_image_delete (g_steal_pointer (&scratch->image));
  g_clear_pointer (&scratch->originals, g_ptr_array_unref);
  g_clear_pointer (&scratch->copies, g_ptr_array_unref);
}

GimpLayer *
dk_scratch_get_copy (const DkScratch *scratch, GimpLayer *original)
{
  guint index = 0;

  g_ptr_array_find (scratch->originals, original, &index);
  return scratch->copies->pdata[MIN (index, scratch->copies->len - 1)];
}

void
dk_scratch_make_normal (GimpLayer *copy)
{
  gimp_layer_set_mode (copy, GIMP_LAYER_MODE_NORMAL);
  gimp_layer_set_composite_mode (copy, GIMP_LAYER_COMPOSITE_UNION);
  gimp_layer_set_opacity (copy, 100);
}

void
dk_scratch_strip (GimpLayer *copy, int n_filters)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (copy));
  int count = (int) gimp_core_object_array_get_length ((GObject **) filters);

  for (int i = 0; i < count - n_filters; i++)
    gimp_drawable_filter_delete (filters[i]);
  if (gimp_layer_get_mask (copy) != NULL)
    gimp_layer_remove_mask (copy, GIMP_MASK_DISCARD);
  dk_scratch_make_normal (copy);
}

DkSource
dk_scratch_read_visible (const DkScratch *scratch, const Babl *space)
{
  GimpLayer *merged = gimp_layer_new_from_visible (scratch->image, scratch->image, "");
  DkRect area = scratch->canvas;

  /* Inserted, it is freed with the image. */
  gimp_item_set_visible (GIMP_ITEM (merged), FALSE);
  gimp_image_insert_layer (scratch->image, merged, NULL, 0);
  return (DkSource) { gimp_drawable_get_buffer (GIMP_DRAWABLE (merged)), area, area.x, area.y,
                      space };
}

DkSource
dk_scratch_merge (DkScratch *scratch,
                  GimpLayer *const *copies,
                  guint count,
                  DkRect area,
                  const Babl *space)
{
  g_autofree GimpLayer **roots = gimp_image_get_layers (scratch->image);

  for (GimpLayer **root = roots; *root != NULL; root++)
    gimp_item_set_visible (GIMP_ITEM (*root), FALSE);
  for (guint i = 0; i < count; i++)
    {
      gimp_image_reorder_item (scratch->image, GIMP_ITEM (copies[i]), NULL, 0);
      gimp_item_set_visible (GIMP_ITEM (copies[i]), TRUE);
    }
  if (!dk_rect_equal (area, scratch->canvas))
    gimp_image_resize (scratch->image, area.width, area.height, scratch->canvas.x - area.x,
                       scratch->canvas.y - area.y);
  scratch->canvas = area;
  return dk_scratch_read_visible (scratch, space);
}

static bool
has_filtered_member (GimpLayer *layer)
{
  g_autoptr (GPtrArray) layers = dk_items_list_with_members (layer);
  bool found = false;

  for (guint i = 1; i < layers->len && !found; i++)
    {
      g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (layers->pdata[i]);

      found = filters[0] != NULL;
    }
  return found;
}

DkSource
dk_scratch_read (GimpLayer *layer, int n_filters, DkRect area, const Babl *space)
{
  DkRect bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  g_auto (DkScratch) scratch = { 0 };

  /* Where a member's filter reaches past its group, GIMP sends that group's tiles in sizes that
   * end the plug-in. */
  if (n_filters == 0 && !has_filtered_member (layer))
    return (DkSource) { gimp_drawable_get_buffer (GIMP_DRAWABLE (layer)), area, 0, 0, space };

  dk_scratch_init (&scratch, gimp_item_get_image (GIMP_ITEM (layer)));

  GimpLayer *copy = dk_scratch_get_copy (&scratch, layer);

  dk_scratch_strip (copy, n_filters);

  g_auto (DkSource) merged =
    dk_scratch_merge (&scratch, &copy, 1, dk_rect_move (area, bounds.x, bounds.y), space);
  DkSource pixels = dk_source_new_like (&merged);

  dk_source_copy (&merged, &pixels, merged.bounds);
  dk_source_move (&pixels, -bounds.x, -bounds.y);
  return pixels;
}
