#include "dialog/form/dk-controls.h"

#include "common/dk-refusal.h"
#include "dialog/form/dk-file-button.h"
#include "dialog/form/dk-picture-menu.h"
#include "dialog/form/dk-slider.h"
#include "image/dk-items.h"

enum
{
  SPACING = 4,
  SWATCH_SIZE = 16,
  TEXT_HEIGHT = 56,
  NO_ITEM = -1,
};

static GtkWidget *
make_switch (DkControlOwner *owner, const DkOption *option)
{
  g_autofree char *label = dk_mnemonics_assign (&owner->mnemonics, _ (option->label));
  GtkWidget *button = gimp_prop_check_button_new (owner->config, option->name, label);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_bin_get_child (GTK_BIN (button))), PANGO_ELLIPSIZE_END);
  return button;
}

static void
on_new_seed (GtkSpinButton *spin)
{
  gtk_spin_button_set_value (spin, g_random_int_range (1, 100000));
}

static GtkWidget *
make_seed (const DkControlOwner *owner, const DkOption *option)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *spin = gimp_prop_spin_button_new (owner->config, option->name, 1, 10, 0);
  GtkWidget *button = gtk_button_new_from_icon_name (GIMP_ICON_VIEW_REFRESH, GTK_ICON_SIZE_MENU);

  gtk_entry_set_width_chars (GTK_ENTRY (spin), 4);
  gtk_widget_set_tooltip_text (button, _ ("Pick another seed"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_new_seed), spin);
  gtk_box_pack_start (GTK_BOX (box), spin, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (box), button, FALSE, FALSE, 0);
  return box;
}

static gboolean
item_to_id (GBinding *binding, const GValue *item, GValue *id, gpointer data)
{
  g_value_set_int (id, gimp_item_get_id (g_value_get_object (item)));
  return TRUE;
}

static gboolean
id_to_item (GBinding *binding, const GValue *id, GValue *item, gpointer data)
{
  g_value_set_object (item, gimp_item_get_by_id (g_value_get_int (id)));
  return TRUE;
}

static void
append_item (GtkWidget *combo, int id, const char *label)
{
  gimp_int_combo_box_append (GIMP_INT_COMBO_BOX (combo), GIMP_INT_STORE_VALUE, id,
                             GIMP_INT_STORE_LABEL, label, -1);
}

/* @image_name is NULL for the image that the job works on. */
static void
append_layers (GtkWidget *combo, GimpImage *image, const char *image_name)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (image);

  for (guint i = 0; i < layers->len; i++)
    {
      g_autofree char *name = gimp_item_get_name (layers->pdata[i]);
      g_autofree char *label = g_strjoin (" / ", name, image_name, NULL);

      append_item (combo, gimp_item_get_id (layers->pdata[i]), label);
    }
}

static void
list_layers (GtkWidget *combo, GimpImage *own)
{
  g_autofree GimpImage **images = gimp_get_images ();

  append_item (combo, NO_ITEM, _ ("None"));
  append_layers (combo, own, NULL);
  for (GimpImage **image = images; *image != NULL; image++)
    {
      g_autofree char *name = gimp_image_get_name (*image);

      if (*image != own)
        append_layers (combo, *image, name);
    }
}

static void
list_paths (GtkWidget *combo, const DkImageContext *context)
{
  g_autofree GimpPath **paths = gimp_image_get_paths (context->image);

  append_item (combo, NO_ITEM,
               context->kept_paths != NULL ? _ ("The same paths as before")
                                           : _ ("The selected paths"));
  for (GimpPath **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = gimp_item_get_name (GIMP_ITEM (*path));

      append_item (combo, gimp_item_get_id (GIMP_ITEM (*path)), name);
    }
}

/* GIMP's own choosers bury each name among ids, and log a critical for a floating-point layer. */
static GtkWidget *
make_item_chooser (const DkControlOwner *owner, const DkOption *option)
{
  GtkWidget *combo = g_object_new (GIMP_TYPE_INT_COMBO_BOX, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  if (option->kind == DK_OPTION_PATH)
    list_paths (combo, owner->context);
  else
    list_layers (combo, owner->context->image);
  g_object_bind_property_full (owner->config, option->name, combo, "value",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE, item_to_id,
                               id_to_item, NULL, NULL);
  return combo;
}

static GtkWidget *
make_entry (const DkControlOwner *owner, const DkOption *option)
{
  GtkWidget *entry = gimp_prop_entry_new (owner->config, option->name, -1);

  gtk_entry_set_width_chars (GTK_ENTRY (entry), 4);
  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), option->example);
  return entry;
}

GtkWidget *
dk_text_box_new (GtkTextBuffer *buffer, int height)
{
  GtkWidget *view =
    g_object_new (GTK_TYPE_TEXT_VIEW, "buffer", buffer, "wrap-mode", GTK_WRAP_WORD_CHAR,
                  "accepts-tab", FALSE, "left-margin", SPACING, "top-margin", SPACING, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "shadow-type",
                                      GTK_SHADOW_IN, "min-content-height", height, NULL);

  g_signal_connect_swapped (scroller, "mnemonic-activate",
                            G_CALLBACK (gtk_widget_mnemonic_activate), view);
  return scroller;
}

static GtkWidget *
make_text_view (const DkControlOwner *owner, const DkOption *option)
{
  g_autoptr (GtkTextBuffer) buffer = gimp_prop_text_buffer_new (owner->config, option->name, -1);

  return dk_text_box_new (buffer, TEXT_HEIGHT);
}

/* GIMP's choosers bring a label of their own, which would not line up with the rest. */
static GtkWidget *
without_label (GtkWidget *chooser)
{
  GtkWidget *label = gimp_resource_chooser_get_label (GIMP_RESOURCE_CHOOSER (chooser));

  gtk_widget_set_no_show_all (label, TRUE);
  gtk_widget_hide (label);
  return chooser;
}

GtkWidget *
dk_choice_menu_new (void)
{
  GtkWidget *combo = gtk_combo_box_text_new ();
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (combo));

  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_combo_box_set_popup_fixed_width (GTK_COMBO_BOX (combo), FALSE);
  return combo;
}

/* A script's output "update" is not offered, since that is Edit's job. */
static GtkWidget *
make_menu (const DkControlOwner *owner, const DkOption *option)
{
  bool has_pictures = g_strcmp0 (option->name, owner->job->pictured_choice) == 0;
  GtkWidget *combo =
    has_pictures ? dk_picture_menu_new (owner->job, option) : dk_choice_menu_new ();

  for (int i = 0; !has_pictures && option->choices[i].nick != NULL; i++)
    if (dk_option_takes_choice (option, i) && !g_str_equal (option->choices[i].nick, "update"))
      gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (combo), option->choices[i].nick,
                                 _ (option->choices[i].label));
  g_object_bind_property (owner->config, option->name, combo, "active-id",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  return combo;
}

static bool
slides (const DkOption *option)
{
  return (option->kind == DK_OPTION_INT || option->kind == DK_OPTION_DOUBLE)
         && option->unit != DK_UNIT_SEED;
}

bool
dk_control_has_label (const DkOption *option)
{
  return slides (option) || option->kind == DK_OPTION_BOOLEAN;
}

GtkWidget *
dk_control_new (DkControlOwner *owner, const DkOption *option)
{
  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
      return make_switch (owner, option);
    case DK_OPTION_CHOICE:
      return make_menu (owner, option);
    case DK_OPTION_COLOR:
      return gimp_prop_color_select_new (owner->config, option->name, SWATCH_SIZE, SWATCH_SIZE,
                                         GIMP_COLOR_AREA_SMALL_CHECKS);
    case DK_OPTION_TEXT:
    case DK_OPTION_PARSED:
      return option->multiline ? make_text_view (owner, option) : make_entry (owner, option);
    case DK_OPTION_FONT:
      return without_label (
        gimp_prop_font_chooser_new (owner->config, option->name, _ (option->label)));
    case DK_OPTION_FILE:
      return dk_file_button_new (owner->config, option->name, GTK_FILE_CHOOSER_ACTION_OPEN);
    case DK_OPTION_OUTPUT_FILE:
      return dk_file_button_new_for_saving (owner->config, option->name, option->example);
    case DK_OPTION_GRADIENT:
      return without_label (
        gimp_prop_gradient_chooser_new (owner->config, option->name, _ (option->label)));
    case DK_OPTION_PATTERN:
      return without_label (
        gimp_prop_pattern_chooser_new (owner->config, option->name, _ (option->label)));
    case DK_OPTION_PATH:
    case DK_OPTION_LAYER:
      return make_item_chooser (owner, option);
    default:
      return slides (option) ? dk_slider_new (owner->config, option, &owner->mnemonics)
                             : make_seed (owner, option);
    }
}
