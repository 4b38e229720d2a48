#include "output/dk-output-new-layer.h"

#include "image/dk-new-layer.h"
#include "image/progress/dk-progress.h"
#include "output/dk-delivery.h"
#include "output/dk-pictures.h"

/* Returns the lowest layer. */
GimpLayer *
dk_output_add_layers (DkDelivery *delivery, GError **error)
{
  g_autoptr (GArray) rendered = dk_pictures_render (delivery, error);

  if (rendered == NULL)
    return NULL;

  DkPicture *pictures = (void *) rendered->data;
  int count = (int) rendered->len;

  dk_delivery_plan (delivery);
  dk_progress_end ();
  for (int i = 0; i < count; i++)
    dk_picture_make_layer (&pictures[i], delivery);

  GimpLayer *highest = pictures[count - 1].layer;
  GimpLayer *lowest = pictures[0].layer;

  dk_delivery_begin (delivery);
  for (int i = 0; i < count; i++)
    {
      dk_delivery_attach_first_record (delivery, pictures[i].record, pictures[i].layer);
      dk_new_layer_insert (delivery->context, g_steal_pointer (&pictures[i].layer), i);
    }
  dk_new_layer_hide_source (delivery->run.call, delivery->context);
  dk_delivery_update_image (delivery);
  dk_transaction_end_writing (&delivery->transaction, highest);
  return lowest;
}
