#include "output/safeguard/dk-plain-layer.h"

#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-layer-change.h"
#include "image/dk-new-layer.h"
#include "image/dk-relocation.h"
#include "image/dk-seen-layer.h"
#include "output/text/dk-dormant-text.h"
#include "result/dk-sources.h"

static void
copy_mask (GimpLayer *from, GimpLayer *to)
{
  GimpLayerMask *mask = gimp_layer_get_mask (from);

  if (mask == NULL)
    return;

  g_autoptr (GeglBuffer) values = gimp_drawable_get_buffer (GIMP_DRAWABLE (mask));

  gimp_layer_add_mask (to, gimp_layer_create_mask (to, GIMP_ADD_MASK_WHITE));
  dk_drawable_replace_pixels (GIMP_DRAWABLE (gimp_layer_get_mask (to)), values);
  gimp_layer_set_apply_mask (to, gimp_layer_get_apply_mask (from));
  gimp_layer_set_edit_mask (to, FALSE);
}

/* The results that are about to be merged would leave their hidden originals behind for good. */
static void
make_members_final (GimpLayer *group)
{
  g_autofree GimpItem **members = gimp_item_get_children (GIMP_ITEM (group));
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (GimpItem **member = members; *member != NULL; member++)
    if (gimp_item_get_visible (*member))
      g_ptr_array_add (shown, *member);
  for (guint i = 0; i < shown->len; i++)
    {
      dk_result_make_final (shown->pdata[i], NULL);
      if (gimp_item_is_group (shown->pdata[i]))
        make_members_final (shown->pdata[i]);
    }
}

/* Hidden members are no part of the picture, so they move to just below the @outermost group. */
static void
move_hidden_members_out (GimpItem *group, GimpItem *outermost)
{
  GimpImage *image = gimp_item_get_image (group);
  g_autofree GimpItem **members = gimp_item_get_children (group);

  for (gsize i = gimp_core_object_array_get_length ((GObject **) members); i-- > 0;)
    if (!gimp_item_get_visible (members[i]))
      gimp_image_reorder_item (image, members[i], gimp_item_get_parent (outermost),
                               gimp_image_get_item_position (image, outermost) + 1);
    else if (gimp_item_is_group (members[i]))
      move_hidden_members_out (members[i], outermost);
}

void
dk_layer_add_heir (GimpLayer *former, GimpLayer *heir)
{
  GimpItem *item = GIMP_ITEM (former);
  GimpImage *image = gimp_item_get_image (item);

  dk_item_pass_on_lasting_name (item, GIMP_ITEM (heir));
  gimp_image_insert_layer (image, heir, GIMP_LAYER (gimp_item_get_parent (item)),
                           gimp_image_get_item_position (image, item));
  dk_new_layer_copy_blending (heir, former);
  copy_mask (former, heir);
  gimp_item_set_visible (GIMP_ITEM (heir), gimp_item_get_visible (item));
}

void
dk_layer_give_way (GimpLayer *layer, GimpLayer *heir)
{
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));

  gimp_image_remove_layer (gimp_item_get_image (GIMP_ITEM (layer)), layer);
  gimp_item_set_name (GIMP_ITEM (heir), name);
}

static GimpLayer *
replace (GimpLayer *layer)
{
  GimpLayer *heir = dk_new_layer_create_in (gimp_item_get_image (GIMP_ITEM (layer)), NULL,
                                            dk_drawable_get_bounds (GIMP_DRAWABLE (layer)));

  dk_layer_add_heir (layer, heir);
  if (gimp_item_is_group (GIMP_ITEM (layer)))
    {
      make_members_final (layer);
      move_hidden_members_out (GIMP_ITEM (layer), GIMP_ITEM (layer));
    }
  dk_layer_give_way (layer, heir);
  return heir;
}

static DkSource
read_before_move (GimpLayer *layer, DkPoint origin, const Babl *space)
{
  g_auto (DkScratch) scratch = { 0 };

  dk_scratch_init (&scratch, gimp_item_get_image (GIMP_ITEM (layer)));
  gimp_image_resize (scratch.image, scratch.canvas.width, scratch.canvas.height, (int) origin.x,
                     (int) origin.y);

  DkSource seen = dk_layer_read_filtered (dk_scratch_get_copy (&scratch, layer), space);

  dk_source_move (&seen, (int) -origin.x, (int) -origin.y);
  return seen;
}

GimpLayer *
dk_layer_make_plain (GimpLayer *layer, DkPoint origin, const Babl *space)
{
  g_auto (DkSource) seen = read_before_move (layer, origin, space);
  bool has_dormant_text = dk_layer_has_dormant_text (layer);

  if (seen.buffer == NULL && has_dormant_text)
    {
      g_auto (DkSource) own = dk_drawable_read (GIMP_DRAWABLE (layer), space);

      seen = dk_source_new_copy (&own);
    }
  if (seen.buffer == NULL)
    return layer;
  if (gimp_item_is_group (GIMP_ITEM (layer)) || has_dormant_text)
    layer = replace (layer);

  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  DkRect bounds = seen.bounds;

  for (guint i = filters->len; i-- > 0;)
    if (gimp_drawable_filter_get_visible (filters->pdata[i]))
      gimp_drawable_filter_delete (filters->pdata[i]);

  g_autoptr (GeglBuffer) pixels =
    gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height),
                     gegl_buffer_get_format (seen.buffer));

  dk_source_copy (&seen, &(DkSource) { pixels, bounds, bounds.x, bounds.y }, bounds);
  gimp_layer_add_alpha (layer);
  dk_layer_forget_words (layer);
  dk_layer_replace_pixels (layer, bounds, pixels, NULL);
  return layer;
}
