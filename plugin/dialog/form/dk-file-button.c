#include "dialog/form/dk-file-button.h"

#include <libgimp/gimpui.h>

#include "canvas/dk-file-prompt.h"
#include "common/dk-refusal.h"

typedef struct
{
  GObject *config;
  GParamSpec *spec;
  GtkFileChooserAction action;
  GtkWidget *label;
  const char *suggestion;
} Button;

static void
show_file (GtkWidget *widget)
{
  const Button *button = g_object_get_data (G_OBJECT (widget), "button");
  g_autoptr (GFile) file = NULL;

  g_object_get (button->config, button->spec->name, &file, NULL);

  g_autofree char *base = file != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *name = base != NULL ? g_filename_display_name (base) : g_strdup (_ ("Choose…"));

  gtk_label_set_text (GTK_LABEL (button->label), name);
}

static void
on_clicked (GtkWidget *widget, const Button *button)
{
  g_autoptr (GFile) present = NULL;

  g_object_get (button->config, button->spec->name, &present, NULL);
  if (present == NULL && button->suggestion != NULL)
    present = g_file_new_build_filename (g_get_home_dir (), button->suggestion, NULL);

  g_autoptr (GFile) file =
    dk_prompt_for_file (widget, g_param_spec_get_nick (button->spec), button->action, present);

  if (file != NULL)
    g_object_set (button->config, button->spec->name, file, NULL);
}

GtkWidget *
dk_file_button_new (GObject *config, const char *name, GtkFileChooserAction action)
{
  GtkWidget *widget = gtk_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  Button *button = g_new (Button, 1);
  g_autofree char *signal = g_strconcat ("notify::", name, NULL);

  *button =
    (Button) { config, g_object_class_find_property (G_OBJECT_GET_CLASS (config), name), action,
               g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                             "max-width-chars", 1, NULL) };
  gtk_box_pack_start (GTK_BOX (box), button->label, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (box),
                     gtk_image_new_from_icon_name (GIMP_ICON_DOCUMENT_OPEN, GTK_ICON_SIZE_MENU));
  gtk_container_add (GTK_CONTAINER (widget), box);
  g_object_set_data_full (G_OBJECT (widget), "button", button, g_free);
  g_signal_connect (widget, "clicked", G_CALLBACK (on_clicked), button);
  g_signal_connect_object (config, signal, G_CALLBACK (show_file), widget, G_CONNECT_SWAPPED);
  show_file (widget);
  return widget;
}

GtkWidget *
dk_file_button_new_for_saving (GObject *config, const char *name, const char *suggestion)
{
  GtkWidget *widget = dk_file_button_new (config, name, GTK_FILE_CHOOSER_ACTION_SAVE);
  Button *button = g_object_get_data (G_OBJECT (widget), "button");

  button->suggestion = suggestion;
  return widget;
}
