#include "output/dk-dormant-text.h"

#include "image/dk-items.h"

#define TEXT_PARASITE "gimp-text-layer"

/* Only saving reveals the text, as a parasite.  So one pixel of a copy is saved, and deleted again.
 */
static char *
read_saved_text (GimpLayer *layer)
{
  GimpImage *image = gimp_image_new (1, 1, GIMP_RGB);
  GimpLayer *copy = gimp_layer_new_from_drawable (GIMP_DRAWABLE (layer), image);
  g_autoptr (GFile) file = gimp_temp_file ("xcf");

  gimp_image_undo_disable (image);
  gimp_item_set_lock_content (GIMP_ITEM (copy), FALSE);
  gimp_item_set_lock_position (GIMP_ITEM (copy), FALSE);
  gimp_image_insert_layer (image, copy, NULL, 0);
  gimp_layer_resize (copy, 1, 1, 0, 0);
  gimp_file_save (GIMP_RUN_NONINTERACTIVE, image, file, NULL);
  g_file_delete (file, NULL, NULL);

  char *text = dk_parasite_to_text (gimp_item_get_parasite (GIMP_ITEM (copy), TEXT_PARASITE));

  gimp_image_delete (image);
  return text;
}

bool
dk_layer_has_dormant_text (GimpLayer *layer)
{
  if (gimp_item_is_text_layer (GIMP_ITEM (layer)) || gimp_item_is_group (GIMP_ITEM (layer))
      || !gimp_drawable_has_alpha (GIMP_DRAWABLE (layer)))
    return false;

  g_autofree char *text = read_saved_text (layer);

  return text != NULL && !g_str_has_prefix (text, "(text \"\")");
}
