#include "output/text/dk-dormant-text.h"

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

static char *
find_text (GimpLayer *layer)
{
  if (dk_item_is_text (GIMP_ITEM (layer)) || gimp_item_is_group (GIMP_ITEM (layer))
      || !gimp_drawable_has_alpha (GIMP_DRAWABLE (layer)))
    return NULL;

  g_autofree char *text = read_saved_text (layer);

  return text != NULL && !g_str_has_prefix (text, "(text \"\")") ? g_steal_pointer (&text) : NULL;
}

bool
dk_layer_has_dormant_text (GimpLayer *layer)
{
  g_autofree char *text = find_text (layer);

  return text != NULL;
}

static gboolean
scale_match (const GMatchInfo *match, GString *result, gpointer factor)
{
  g_autofree char *start = g_match_info_fetch (match, 1);
  g_autofree char *number = g_match_info_fetch (match, 2);
  double scaled = g_ascii_strtod (number, NULL) * *(double *) factor;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (result, start);
  g_string_append (result,
                   g_ascii_formatd (digits, sizeof digits,
                                    strchr (number, '.') != NULL || *start == '(' ? "%.4f" : "%.0f",
                                    scaled));
  return FALSE;
}

/* Scales the lengths among the properties, and those in the markup's spans. */
static char *
scale_text (const char *text, double factor)
{
  g_autoptr (GRegex) lengths =
    g_regex_new ("(?|(^\\((?:font-size|indent|line-spacing|letter-spacing|box-width|box-height|"
                 "outline-width) )(-?[0-9.]+)"
                 "|( (?:size|rise|letter_spacing)=\\\\\")(-?[0-9]+)(?=\\\\\"[^<>]*>))",
                 G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);

  return g_regex_replace_eval (lengths, text, -1, 0, 0, scale_match, &factor, NULL);
}

/* Opening a file makes a text layer of any layer that has the parasite.  Setting a property draws
 * it. */
GimpLayer *
dk_dormant_text_wake (GimpLayer *layer, double factor)
{
  g_autofree char *saved = find_text (layer);
  g_autofree char *text = saved != NULL ? scale_text (saved, factor) : NULL;
  DkPoint resolution;

  if (text == NULL)
    return NULL;

  GimpImage *image = gimp_image_new (1, 1, GIMP_RGB);
  GimpLayer *plain = gimp_layer_new (image, "", 1, 1, GIMP_RGBA_IMAGE, 100, GIMP_LAYER_MODE_NORMAL);
  g_autoptr (GFile) file = gimp_temp_file ("xcf");

  gimp_image_get_resolution (gimp_item_get_image (GIMP_ITEM (layer)), &resolution.x, &resolution.y);
  gimp_image_set_resolution (image, resolution.x, resolution.y);
  dk_item_attach_data (GIMP_ITEM (plain), TEXT_PARASITE, text, strlen (text) + 1);
  gimp_image_insert_layer (image, plain, NULL, 0);
  gimp_file_save (GIMP_RUN_NONINTERACTIVE, image, file, NULL);
  gimp_image_delete (image);
  image = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);
  g_file_delete (file, NULL, NULL);

  g_autofree GimpLayer **layers = image != NULL ? gimp_image_get_layers (image) : NULL;

  if (layers != NULL && GIMP_IS_TEXT_LAYER (layers[0]))
    {
      gimp_image_undo_disable (image);
      gimp_text_layer_set_kerning (GIMP_TEXT_LAYER (layers[0]),
                                   gimp_text_layer_get_kerning (GIMP_TEXT_LAYER (layers[0])));
      return layers[0];
    }
  if (image != NULL)
    gimp_image_delete (image);
  return NULL;
}
