/* Loading and saving a net through a file chooser. */
#pragma once

#include <gtk/gtk.h>

/* Returns NULL with no error if the user cancels. */
char *dk_net_file_load (GtkWidget *parent, GError **error);
void dk_net_file_save (GtkWidget *parent, const char *text, GError **error);
