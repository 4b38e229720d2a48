#include "output/dk-output-group.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-layer-change.h"
#include "image/dk-new-layer.h"
#include "output/dk-delivery.h"
#include "output/dk-layer-name.h"
#include "output/dk-pictures.h"

static bool
check_unlocked (const GArray *parts, GError **error)
{
  for (guint i = 0; parts != NULL && i < parts->len; i++)
    {
      GimpLayer *layer = g_array_index (parts, DkPart, i).layer;
      g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));

      if (gimp_item_get_lock_content (GIMP_ITEM (layer)) || gimp_layer_get_lock_alpha (layer)
          || dk_item_is_locked (GIMP_ITEM (layer), gimp_item_get_lock_position))
        return dk_refuse (error, _ ("“%s” is locked. Unlock it to change the pieces."), name);
    }
  return true;
}

static GimpLayer *
add_group (const DkDelivery *delivery)
{
  const DkJobRun *run = &delivery->run;
  const DkImageContext *context = delivery->context;
  GimpItem *source = GIMP_ITEM (context->layer);
  g_autofree char *name = dk_layer_name_for_source (delivery);
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (context->image, name));

  dk_item_attach_text (GIMP_ITEM (group), DK_GROUP_PARASITE, run->call->job->procedure);
  gimp_image_insert_layer (context->image, group, GIMP_LAYER (gimp_item_get_parent (source)),
                           gimp_image_get_item_position (context->image, source));
  dk_new_layer_copy_blending (group, context->layer);
  dk_new_layer_hide_source (run->call, context);
  return group;
}

static void
put_in (const DkDelivery *delivery, DkPicture *picture, GimpLayer *group)
{
  const DkJobRun *run = &delivery->run;

  dk_snapshot_face_buffer (run->snapshot, &picture->pixels);
  if (picture->replaces != NULL)
    {
      dk_layer_replace_pixels (picture->replaces,
                               dk_snapshot_to_image (run->snapshot, picture->bounds),
                               picture->pixels, NULL);
      return;
    }
  dk_picture_make_layer (picture, delivery);
  dk_delivery_attach_first_record (delivery, picture->record, picture->layer);
  dk_new_layer_insert_at (delivery->context->image, g_steal_pointer (&picture->layer),
                          GIMP_ITEM (group), 0);
}

GimpLayer *
dk_output_make_group (DkDelivery *delivery, GError **error)
{
  const DkImageContext *context = delivery->context;
  const GArray *old = context->snapshot.edit.parts;

  g_autoptr (GArray) pictures =
    check_unlocked (old, error) ? dk_pictures_render (delivery, error) : NULL;

  if (pictures == NULL)
    return NULL;

  dk_delivery_begin (delivery);
  gimp_image_freeze_layers (context->image);

  GimpLayer *group = old != NULL ? context->layer : add_group (delivery);

  for (guint i = 0; i < pictures->len; i++)
    put_in (delivery, &g_array_index (pictures, DkPicture, i), group);
  for (guint i = pictures->len; old != NULL && i < old->len; i++)
    gimp_image_remove_layer (context->image, g_array_index (old, DkPart, i).layer);
  gimp_image_thaw_layers (context->image);
  dk_delivery_update_image (delivery);
  for (guint i = 0; i < pictures->len; i++)
    {
      const DkPicture *picture = &g_array_index (pictures, DkPicture, i);

      if (picture->replaces != NULL)
        dk_delivery_attach_record (delivery, picture->record, picture->replaces);
    }
  dk_transaction_end_writing (&delivery->transaction, group);
  return group;
}
