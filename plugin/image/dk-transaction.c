#include "image/dk-transaction.h"

#include "image/dk-components.h"
#include "image/progress/dk-progress.h"

void
dk_transaction_open (DkTransaction *transaction)
{
  dk_progress_end ();
  if (!transaction->is_open)
    gimp_image_undo_group_start (transaction->image);
  transaction->is_open = true;
}

void
dk_transaction_close (DkTransaction *transaction)
{
  if (transaction->is_open)
    gimp_image_undo_group_end (transaction->image);
  transaction->is_open = false;
}

void
dk_transaction_begin_writing (DkTransaction *transaction)
{
  GimpImage *image = transaction->image;

  dk_transaction_open (transaction);
  transaction->inactive_components = dk_components_activate (image);
  if (!gimp_selection_is_empty (image))
    {
      transaction->selection = gimp_selection_save (image);
      gimp_selection_none (image);
    }
}

void
dk_transaction_drop_selection (DkTransaction *transaction)
{
  if (transaction->selection != NULL)
    gimp_image_remove_channel (transaction->image, g_steal_pointer (&transaction->selection));
}

void
dk_transaction_end_writing (DkTransaction *transaction, GimpLayer *layer)
{
  GimpImage *image = transaction->image;

  if (transaction->selection != NULL)
    {
      gimp_context_push ();
      gimp_context_set_feather (FALSE);
      gimp_image_select_item (image, GIMP_CHANNEL_OP_REPLACE, GIMP_ITEM (transaction->selection));
      gimp_context_pop ();
      dk_transaction_drop_selection (transaction);
    }
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { layer, NULL });
  dk_components_deactivate (image, transaction->inactive_components);
}
