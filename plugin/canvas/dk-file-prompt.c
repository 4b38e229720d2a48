#include "canvas/dk-file-prompt.h"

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
  else if (action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
    {
      /* Among its recent files, GTK does not take a folder that is typed. */
      gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), g_get_home_dir ());
    }
  if (gtk_native_dialog_run (GTK_NATIVE_DIALOG (chooser)) != GTK_RESPONSE_ACCEPT)
    return NULL;
  return gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));
}
