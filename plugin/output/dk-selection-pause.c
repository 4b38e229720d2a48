#include "output/dk-selection-pause.h"

GimpChannel *
dk_selection_pause (GimpImage *image)
{
  if (gimp_selection_is_empty (image))
    return NULL;

  GimpChannel *saved = gimp_selection_save (image);

  gimp_selection_none (image);
  return saved;
}

void
dk_selection_resume (GimpImage *image, GimpChannel *saved, GimpLayer *layer)
{
  if (saved == NULL)
    return;

  gimp_context_push ();
  gimp_context_set_feather (FALSE);
  gimp_image_select_item (image, GIMP_CHANNEL_OP_REPLACE, GIMP_ITEM (saved));
  gimp_context_pop ();
  gimp_image_remove_channel (image, saved);
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { layer, NULL });
}
