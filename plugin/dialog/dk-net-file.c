#include "dialog/dk-net-file.h"

#include "common/dk-refusal.h"

enum
{
  MAX_MEGABYTES = 256,
};

static GFile *
choose_file (GtkWidget *parent, const char *title, GtkFileChooserAction action)
{
  g_autoptr (GtkFileChooserNative) chooser =
    gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_toplevel (parent)), action, NULL,
                                 NULL);

  gtk_file_chooser_set_do_overwrite_confirmation (GTK_FILE_CHOOSER (chooser), TRUE);
  if (gtk_native_dialog_run (GTK_NATIVE_DIALOG (chooser)) != GTK_RESPONSE_ACCEPT)
    return NULL;
  return gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));
}

static bool
read_text (GFile *file, char **text, GError **error)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, "standard::*", G_FILE_QUERY_INFO_NONE, NULL, error);
  gsize size = 0;

  if (info == NULL)
    return false;
  if (g_file_info_get_size (info) > MAX_MEGABYTES << 20)
    return dk_refuse (error, _ ("It holds more than %d MB."), MAX_MEGABYTES);
  if (!g_file_load_contents (file, NULL, text, &size, NULL, error))
    return false;
  if (strlen (*text) != size)
    return dk_refuse (error,
                      _ ("“%s” has zero bytes, as UTF-16 and binary files do. Save it as UTF-8 "
                         "text."),
                      g_file_info_get_display_name (info));
  return size > 0 || dk_refuse (error, _ ("The file is empty."));
}

char *
dk_net_file_load (GtkWidget *parent, GError **error)
{
  g_autoptr (GFile) file = choose_file (parent, _ ("Load a net"), GTK_FILE_CHOOSER_ACTION_OPEN);
  g_autofree char *text = NULL;

  return file != NULL && read_text (file, &text, error) ? g_utf8_make_valid (text, -1) : NULL;
}

void
dk_net_file_save (GtkWidget *parent, const char *text, GError **error)
{
  g_autoptr (GFile) file = choose_file (parent, _ ("Save the net"), GTK_FILE_CHOOSER_ACTION_SAVE);

  if (file != NULL)
    g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                             error);
}
