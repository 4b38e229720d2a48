#include "canvas/dk-file-prompt.h"

static void
suggest (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);

  gtk_file_chooser_set_current_folder_file (chooser, folder, NULL);
  gtk_file_chooser_set_current_name (chooser, name);
}

GFile *
dk_prompt_for_file (GtkWidget *parent,
                    const char *title,
                    GtkFileChooserAction action,
                    GFile *present)
{
  g_autoptr (GtkFileChooserNative) chooser =
    gtk_file_chooser_native_new (title,
                                 parent != NULL ? GTK_WINDOW (gtk_widget_get_toplevel (parent))
                                                : NULL,
                                 action, NULL, NULL);

  gtk_file_chooser_set_do_overwrite_confirmation (GTK_FILE_CHOOSER (chooser), TRUE);
  if (present != NULL && g_file_is_native (present) && g_file_query_exists (present, NULL))
    gtk_file_chooser_set_file (GTK_FILE_CHOOSER (chooser), present, NULL);
  else if (present != NULL && action == GTK_FILE_CHOOSER_ACTION_SAVE)
    suggest (GTK_FILE_CHOOSER (chooser), present);
  else if (action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
    {
      /* Among its recent files, GTK does not take a folder that is typed. */
      gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), g_get_home_dir ());
    }
  if (gtk_native_dialog_run (GTK_NATIVE_DIALOG (chooser)) != GTK_RESPONSE_ACCEPT)
    return NULL;
  return gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));
}
