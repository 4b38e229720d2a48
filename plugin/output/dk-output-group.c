#include "output/dk-output-group.h"

#include "context/dk-items.h"
#include "output/dk-layer-change.h"
#include "output/dk-new-layer.h"
#include "output/dk-output-image.h"
#include "output/dk-pictures.h"
#include "output/dk-transaction.h"
#include "record/dk-record-layer.h"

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
add_group (const DkJobRun *run)
{
  const DkImageContext *context = run->context;
  GimpItem *source = GIMP_ITEM (context->layer);
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (context->image, _ (run->call->job->title)));

  gimp_image_insert_layer (context->image, group, GIMP_LAYER (gimp_item_get_parent (source)),
                           gimp_image_get_item_position (context->image, source));
  dk_new_layer_copy_blending (group, context->layer);
  dk_item_attach_text (GIMP_ITEM (group), DK_GROUP_PARASITE, run->call->job->procedure);
  dk_new_layer_hide_source (run->call, context);
  return group;
}

/* Returns the layer that now has the picture. */
static GimpLayer *
put_in (const DkJobRun *run, DkPicture *picture, GimpLayer *group)
{
  if (picture->replaces != NULL)
    {
      dk_layer_replace_pixels (picture->replaces,
                               dk_image_context_to_image (run->context, picture->bounds),
                               picture->pixels, NULL);
      return picture->replaces;
    }
  dk_picture_make_layer (picture, run);
  dk_new_layer_insert_at (run->context->image, picture->layer, GIMP_ITEM (group), 0);
  return g_steal_pointer (&picture->layer);
}

GimpLayer *
dk_output_make_group (const DkJobCall *call,
                      GObject *config,
                      DkImageContext *context,
                      GError **error)
{
  const GArray *old = context->edited_parts;
  g_auto (DkJobRun) run = { call, context };

  g_autoptr (GArray) pictures =
    check_unlocked (old, error) ? dk_pictures_render (&run, config, error) : NULL;

  if (pictures == NULL)
    return NULL;

  g_autofree GimpLayer **layers = g_new (GimpLayer *, pictures->len);
  DkTransaction transaction = dk_transaction_begin (context->image);

  gimp_image_freeze_layers (context->image);

  GimpLayer *group = old != NULL ? context->layer : add_group (&run);

  for (guint i = 0; i < pictures->len; i++)
    layers[i] = put_in (&run, &g_array_index (pictures, DkPicture, i), group);
  for (guint i = pictures->len; old != NULL && i < old->len; i++)
    gimp_image_remove_layer (context->image, g_array_index (old, DkPart, i).layer);
  gimp_image_thaw_layers (context->image);
  dk_output_update_image (&run);
  for (guint i = 0; i < pictures->len; i++)
    dk_record_attach (g_array_index (pictures, DkPicture, i).record, &run, config, layers[i]);
  dk_transaction_end (&transaction, group);
  dk_output_warn (&run);
  return group;
}
